// The page's words: the messages of wkrules/messages, in its reader's language.
// In HTML, `data-words`, `data-title` and `data-label` name the message for a text, title and aria-label.

const root = document.documentElement;
const CHOSEN = "wkrules-lang";

let book = null;
let reader = "";  // The seat, where several share the page.

function sentenceOf(id, count) {
  const forms = book.translated[id], size = Math.abs(count);
  if (forms) return forms[forms.length > 1 ? book.plurals[size < 200 ? size : 100 + (size % 100)] : 0];
  const entry = book.english[id];
  return typeof entry === "string" ? entry : entry[count === 1 ? 0 : 1];
}

// A full-width sign, such as 。, has its own space.
const gapAfter = (sentence) => (/[\u3000-\u303f\uff01-\uff65]$/.test(sentence.textContent ?? sentence) ? "" : " ");

function written(value, form) {
  if (form in book.lists) return value.flatMap((item, at) => [at ? t(book.lists[form][Number(at === value.length - 1)]) : "", item]);
  if (form === "sentences") return value.flatMap((item, at) => [at ? gapAfter(value[at - 1]) : "", item]);
  if (form === "possessive") return [value, /s$/i.test(value.textContent ?? value) ? "'" : "'s"];
  return [form === "lower" && typeof value === "string" ? value.toLowerCase() : value];
}

// The sentence as children for `h`, so a value may be an element.
export function rich(id, values = {}) {
  return sentenceOf(id, values.count).split(/(\{\{|\}\}|\{[^{}]+\})/).flatMap((part, at) => {
    if (at % 2 === 0) return part;
    if (part.length === 2) return part[0];
    const [name, form] = part.slice(1, -1).split(":");
    return written(values[name], form);
  }).flat().filter((part) => part !== "");
}

export const t = (id, values) => rich(id, values).join("");

const ownKey = () => `${CHOSEN} ${location.pathname} ${reader}`;

// Takes up a reader's language: their own choice, or what they last read in this tab, or this browser's last choice.
// Resolves to whether it is another than before.
export async function speakTo(seat) {
  reader = seat;
  const remembered = localStorage.getItem(ownKey()) ?? sessionStorage.getItem(ownKey()) ?? localStorage.getItem(CHOSEN) ?? book?.code;
  const lang = "englishOnly" in root.dataset ? "en" : remembered ?? "", before = book?.code;
  if (lang !== before) {
    const folder = location.pathname.match(/^\/play\/[^/]+\//) ?? "/";
    book = await (await fetch(`${folder}words?${new URLSearchParams({ lang })}`)).json();
  }
  sessionStorage.setItem(ownKey(), (root.lang = book.code));
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = t(node.dataset.words);
  for (const node of document.querySelectorAll("[data-title]")) node.title = t(node.dataset.title);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = t(node.dataset.label);
  return book.code !== before;
}

// So that a game opens as this page reads, though another page has had a choice made on it since.
export const handOn = () => localStorage.getItem(CHOSEN) && localStorage.setItem(CHOSEN, book.code);

// Nothing, if there is only English. `changed` draws the page again.
export function languageMenu(changed = () => location.reload()) {
  if (book.languages.length < 2) return null;
  const menu = Object.assign(document.createElement("select"), { className: "language", ariaLabel: t("page.language"), title: t("page.language") });
  menu.dataset.label = menu.dataset.title = "page.language";
  for (const [code, name] of book.languages) menu.add(Object.assign(new Option(name, code, false, code === book.code), { lang: code }));
  menu.onchange = async () => {
    for (const key of [ownKey(), CHOSEN]) localStorage.setItem(key, menu.value);
    await speakTo(reader);
    changed();
  };
  return menu;
}

await speakTo(reader);

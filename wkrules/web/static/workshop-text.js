// The Text pane. A real textarea takes the typing, so input methods and selection are the browser's.
//
// The server is sent the text as it was and as it is, and lays the difference over whatever else has
// changed. Its answer is put in the textarea only if nothing has been typed meanwhile.

import { fill, h, sentence } from "./dom.js";
import { Completion, askAbout, placeBy } from "./workshop-completion.js";
import { commitField } from "./workshop-fields.js";
import { Mirror } from "./workshop-mirror.js";

const RETRY_MS = 2000;

function delayed(ms, action) {
  let timer = null;
  return (...values) => { clearTimeout(timer); timer = setTimeout(action, ms, ...values); };
}

const told = ({ kind, message, hint }) => h("p", { class: `told-${kind}` }, h("b", {}, sentence(message)), hint && ` Hint: ${sentence(hint)}`);

function mount(node, shop) {
  const mirror = new Mirror();
  const area = h("textarea", {
    "aria-label": "The file's text", "aria-describedby": "text-help", "aria-autocomplete": "list", "aria-controls": "completions",
    spellcheck: "false", autocapitalize: "off", autocomplete: "off",
  });
  const completion = new Completion(area, mirror, insert);
  const scroller = h("div", { class: "scroller" }, h("div", { class: "page" }, mirror.node, area));
  const usage = h("p", { class: "faint" }, "Ctrl-Space lists what may come next. Point at a word to see what it means.");
  const help = h("div", { id: "text-help" }, usage), tip = h("div", { class: "popup tip", role: "tooltip", hidden: true });
  node.classList.add("text");
  fill(node, scroller, help, completion.node, tip);

  let file = null, sent = "", composing = false, queue = Promise.resolve(), waiting = 0, pointed = null;
  const isShown = () => node.offsetParent !== null;

  function adopt(text, marks) {
    area.value = text;
    mirror.show((sent = area.value), marks);
  }

  async function exchange(force) {
    const { value: text, selectionStart, selectionEnd } = area, opened = file;
    if (text === sent && !force) return;
    const reply = await shop.ask("type", { identity: file, was: sent.toWellFormed(), text: text.toWellFormed(), selection: [selectionStart, selectionEnd] });
    if (opened !== file) return;
    sent = text;
    if (area.value !== text) return syncSoon();
    if (reply.text === text) mirror.show(text, reply.marks);
    else if (composing) return;
    else if (selectionStart !== area.selectionStart || selectionEnd !== area.selectionEnd) return syncSoon();
    else {
      completion.close();
      adopt(reply.text, reply.marks);
      area.setSelectionRange(...reply.selection);
    }
    explainCaret();
  }

  function sync(force = true) {
    waiting++;
    queue = queue.then(() => exchange(force)).catch((error) => {
      shop.say(error.status ? error.message : "The server is not answering. What you type is kept here until it does.", true);
      if (!error.status) setTimeout(syncSoon, RETRY_MS);
    }).finally(() => waiting--);
    return queue;
  }
  const syncSoon = delayed(200, () => composing || sync());
  const suggestSoon = delayed(120, (text) => text === area.value && document.activeElement === area && completion.open(false));

  function changed() {
    mirror.show(area.value);
    area.scrollTop = 0;
    tip.hidden = true;
    completion.close();
    syncSoon();
  }

  function showCaret(margin) {
    const caret = mirror.boxAt(area.selectionStart), view = scroller.getBoundingClientRect();
    scroller.scrollTop += Math.max(0, caret.bottom + margin - view.bottom) - Math.max(0, view.top + margin - caret.top);
  }

  function insert(words, start, end) {
    area.setRangeText(words, start, end, "end");
    changed();
    showCaret(10);
  }

  async function explained(at) {
    const { title, doc } = await askAbout("explain", area.value, at) ?? {};
    return [...mirror.problemsAt(at).map(told), title && h("p", {}, h("code", {}, title), doc && ` ${doc}`)].filter(Boolean);
  }

  const explainCaret = delayed(250, async () => {
    const at = area.selectionStart, words = document.activeElement === area ? await explained(at) : [];
    if (at === area.selectionStart) fill(help, words.length ? words : usage);
  });

  const explainPointer = delayed(350, async (event) => {
    const at = pointed === event ? mirror.offsetAt(event.clientX, event.clientY) : null, words = at === null ? [] : await explained(at);
    if (pointed !== event || !words.length || !completion.node.hidden) return;
    fill(tip, words);
    tip.hidden = false;
    placeBy(tip, mirror.boxAt(at));
  });

  function point(event) {
    [pointed, tip.hidden] = [event, true];
    if (event) explainPointer(event);
  }

  function onKey(event) {
    if (event.isComposing || event.keyCode === 229) return;
    const { value, selectionStart: start, selectionEnd: end } = area;
    if (event.ctrlKey && event.key === " ") completion.open(true);
    else if (completion.key(event)) event.stopPropagation();
    else if (event.key === "Enter") {
      const line = value.slice(0, start).split("\n").at(-1);
      insert(`\n${line.match(/^ */)[0]}${/(:|: [|>]-?|\{)$/.test(line) ? "  " : ""}`, start, end);
    } else return;
    event.preventDefault();
  }

  const listeners = {
    input(event) {
      changed();
      if (!composing && /^[\p{L}_.]$/u.test(event.data ?? "")) suggestSoon(area.value);
    },
    compositionstart() { composing = true; },
    compositionend() { composing = false; syncSoon(); },
    keydown: onKey,
    keyup: () => explainCaret(),
    click() { completion.close(); explainCaret(); },
    blur() { completion.close(); sync(false); },
    pointermove: point,
    pointerleave: () => point(null),
  };
  for (const [event, listener] of Object.entries(listeners)) area.addEventListener(event, listener);
  scroller.addEventListener("wheel", () => { completion.close(); point(null); }, { passive: true });
  addEventListener("beforeunload", (event) => area.value === sent || event.preventDefault());

  shop.beforeSave = () => { commitField(); return sync(false); };
  shop.onReveal = ({ here, line, column, end_line, end_column }) => {
    if (!here) return;
    shop.show("text");
    const lines = area.value.split("\n");
    const offset = (down, across) => [...lines.slice(0, down - 1), [...(lines[down - 1] ?? "")].slice(0, across - 1).join("")].join("\n").length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(offset(line, column), offset(line, end_line === line ? end_column : column));
    showCaret(120);
    explainCaret();
  };

  return {
    shown: () => sync(),
    update(state) {
      const isIdle = !isShown() && !waiting && area.value === sent;
      if (state.identity !== file || isIdle) {
        file = state.identity;
        adopt(state.text, []);
      }
      if (!isIdle && (state.text !== sent || !mirror.marks.length)) waiting || area.value !== sent ? syncSoon() : sync();
    },
  };
}

export const text = { id: "text", title: "Text", wide: true, mount };

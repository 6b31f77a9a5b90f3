// A browser that has opened the start page remembers its link. No seat's page is ever sent it.

import { ask, fill, h } from "./dom.js";
import { t } from "./words.js";

const KEY = "wkrules-host";

export const rememberHost = () => localStorage.setItem(KEY, location.pathname.split("/")[2]);

// Null for a guest, and once the server has been started again.
export async function startPage() {
  const key = localStorage.getItem(KEY);
  return key && (await ask("/is-host", { key }).catch(() => false)) ? `/host/${key}/` : null;
}

export const askTheHost = () => h("p", { class: "faint" }, t("front.ask_host"));

// What a finished game offers.
export function whatNext() {
  const node = h("div", { id: "what-next" }), link = location.pathname.split("/")[2];
  const go = (id, words, to) => h("button", { id, onclick: () => location.assign(to) }, words);
  startPage().then((start) => fill(node, start ? [go("again", t("front.again"), `${start}#again=${link}`), go("start-page", t("front.start_page"), start)] : askTheHost()));
  return node;
}

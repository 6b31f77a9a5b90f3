// The text pane's list of words that may come next.

import { ask, fill, h } from "./dom.js";

const MOST_SHOWN = 80;
const fold = (word) => word.toLowerCase().replaceAll("-", "_");

let questions = Promise.resolve();
const latest = {};

// One question at a time, and only the latest of each kind, so that typing never waits behind them.
export function askAbout(path, text, at) {
  const body = (latest[path] = { text: text.toWellFormed(), at });
  return (questions = questions.then(() => (body === latest[path] ? ask(path, {}, body) : null)).catch(() => null));
}

export class Completion {
  // `insert(words, start, end)` edits the text.
  constructor(area, mirror, insert) {
    Object.assign(this, { area, mirror, insert, items: [], at: -1, asked: 0 });
    this.list = h("div", { id: "completions", role: "listbox", "aria-label": "Completions", tabindex: 0 });
    this.about = h("small");
    this.node = h("div", { class: "popup", hidden: true, onpointerdown: (event) => event.preventDefault() }, this.list, this.about);
  }

  close() {
    this.asked++;
    this.node.hidden = true;
    this.area.removeAttribute("aria-activedescendant");
  }

  // A list that opens by itself has nothing chosen, so Enter still ends the line.
  async open(wanted) {
    const { value: text, selectionEnd: at } = this.area, asked = ++this.asked;
    const found = await askAbout("complete", text, at);
    if (asked !== this.asked || text !== this.area.value || at !== this.area.selectionEnd) return;
    const typed = fold(text.slice(found?.start, at)), place = (item) => fold(item.label).indexOf(typed);
    this.items = (found?.items ?? []).filter((item) => (wanted ? place(item) >= 0 : place(item) === 0 && fold(item.label) !== typed))
      .sort((a, b) => (place(a) > 0) - (place(b) > 0)).slice(0, MOST_SHOWN);
    if (!this.items.length) return this.close();
    this.span = [found.start, found.end];
    fill(this.list, this.items.map((item, row) => h("div", { id: `completion-${row}`, role: "option", onclick: () => this.take(row) }, item.label, h("small", {}, item.detail || item.kind))));
    this.node.hidden = false;
    this.choose(wanted ? 0 : -1);
    placeBy(this.node, this.mirror.boxAt(found.start));
  }

  choose(row) {
    this.at = row;
    [...this.list.children].forEach((option, at) => option.setAttribute("aria-selected", at === row));
    this.about.textContent = this.items[Math.max(row, 0)].doc;
    this.list.children[Math.max(row, 0)].scrollIntoView({ block: "nearest" });
    if (row >= 0) this.area.setAttribute("aria-activedescendant", `completion-${row}`);
  }

  take(row) {
    this.close();
    this.insert(this.items[row].insert, ...this.span);
  }

  // True if the key was the list's.
  key({ key, shiftKey }) {
    if (this.node.hidden) return false;
    const count = this.items.length;
    if (key === "ArrowDown") this.choose((this.at + 1) % count);
    else if (key === "ArrowUp") this.choose((Math.max(this.at, 0) + count - 1) % count);
    else if ((key === "Tab" && !shiftKey) || (key === "Enter" && this.at >= 0)) this.take(Math.max(this.at, 0));
    else {
      this.close();
      return key === "Escape";
    }
    return true;
  }
}

// Under a box, or over it where there is more room there.
export function placeBy(popup, box) {
  const isAbove = box.top > innerHeight * 0.6;
  popup.style.left = `${Math.max(8, Math.min(box.left, innerWidth - popup.offsetWidth - 8))}px`;
  popup.style.top = isAbove ? "" : `${box.bottom + 3}px`;
  popup.style.bottom = isAbove ? `${innerHeight - box.top + 3}px` : "";
}

// The coloured, numbered copy of the text that lies under the text pane's see-through textarea.

import { h } from "./dom.js";

const YAML = /"[^"]*"(?!:)|(?<comment>(?<=^|\s)#.*)|(?<key>(?<=^\s*(?:- )*)[^\s:#"'{[-][^:#"'{[]*(?=:(?:\s|$))|(?<=[{,]\s*)[^\s:,{}[\]#"']+(?=:\s))/g;

export class Mirror {
  constructor() {
    this.node = h("div", { class: "mirror", "aria-hidden": "true" });
    this.text = "";
    this.marks = [];  // Each has start, end and kind. Problems have a message too.
    this.drawn = [];
  }

  // Until the server's next marks come, those after an edit move with it.
  show(text, marks = null) {
    if (!marks) {
      const old = this.text, grown = text.length - old.length;
      let at = 0;
      while (at < old.length && old[at] === text[at]) at++;
      const moved = (offset) => (offset > at ? Math.max(at, offset + grown) : offset);
      marks = this.marks.map((mark) => ({ ...mark, start: moved(mark.start), end: moved(mark.end) }));
    }
    Object.assign(this, { text, marks });
    let start = 0;
    const lines = text.split("\n").map((words) => {
      const from = start, to = from + words.length;
      start = to + 1;
      const own = marks.filter((mark) => mark.start <= to && (mark.end > from || mark.start >= from));
      return JSON.stringify([words, own.map((mark) => [Math.max(0, mark.start - from), Math.min(to, mark.end) - from, mark.kind, Boolean(mark.message)])]);
    });
    // Only the lines between the first and last that differ are made again.
    const old = this.drawn, most = Math.min(old.length, lines.length);
    let head = 0, tail = 0;
    while (head < most && old[head] === lines[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    for (const node of [...this.node.children].slice(head, old.length - tail)) node.remove();
    const next = this.node.children[head] ?? null;
    for (const one of lines.slice(head, lines.length - tail)) this.node.insertBefore(line(...JSON.parse(one)), next);
    this.drawn = lines;
  }

  problemsAt(offset) { return this.marks.filter((mark) => mark.message && mark.start <= offset && offset <= mark.end); }

  // Where the character at an offset is on the screen, or else its line.
  boxAt(offset) {
    const above = this.text.slice(0, offset).split("\n"), row = this.node.children[above.length - 1];
    const boxes = characters(row);
    return (boxes[above.at(-1).length] ?? boxes.at(-1) ?? row).getBoundingClientRect();
  }

  offsetAt(x, y) {
    const holds = (thing) => { const box = thing.getBoundingClientRect(); return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom; };
    const rows = [...this.node.children], row = rows.findIndex(holds), column = row < 0 ? -1 : characters(rows[row]).findIndex(holds);
    return column < 0 ? null : this.text.split("\n", row).reduce((sum, words) => sum + words.length + 1, column);
  }
}

// A range for each UTF-16 unit of a line. Both halves of an astral character get the whole of it.
function characters(row) {
  return [...row.children].flatMap(({ firstChild: words }) => [...words.data.matchAll(/./gsu)].flatMap(({ 0: character, index }) => {
    const range = new Range();
    range.setStart(words, index);
    range.setEnd(words, index + character.length);
    return Array(character.length).fill(range);
  }));
}

function line(words, marks) {
  const colours = Array(words.length).fill(""), faults = [...colours];
  for (const { 0: found, index, groups } of words.matchAll(YAML)) colours.fill(groups.comment ? "comment" : groups.key ? "key" : "", index, index + found.length);
  for (const [start, end, kind, isProblem] of marks) (isProblem ? faults : colours).fill(`is-${kind}`, start, end);
  const spans = [];
  for (const { 0: character, index } of words.matchAll(/./gsu)) {
    const look = `${colours[index]} ${faults[index]}`;
    if (spans.at(-1)?.look === look) spans.at(-1).words += character;
    else spans.push({ look, words: character });
  }
  const worst = ["error", "warning"].find((kind) => marks.some((mark) => mark[3] && mark[2] === kind));
  return h("div", { class: worst && `has-${worst}` }, spans.map((span) => h("span", { class: span.look }, span.words)));
}

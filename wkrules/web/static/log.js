// The log, and the news picked out of it.

import { die } from "./dice.js";
import { $, fill, h } from "./dom.js";

// What a player must not miss, though the log may have scrolled past it.
const NEWS = ["eliminate", "battle_end", "control"];

export class Log {
  // `on` has point(hexes, route, reveal).
  constructor(colours, on) {
    Object.assign(this, { colours, on, lines: [], following: true });
    // The log keeps to its end, unless the reader has scrolled back.
    const log = $("log");
    log.addEventListener("scroll", () => { this.following = log.scrollHeight - log.scrollTop - log.clientHeight < 30; });
    new ResizeObserver(() => { log.scrollTop = log.scrollHeight; }).observe(log);
  }

  // `fresh` is where the lines begin that came after the reader's last order.
  draw(lines, fresh) {
    const log = $("log");
    let kept = 0;
    while (kept < lines.length && JSON.stringify(lines[kept]) === this.lines[kept]) kept++;
    while (log.children.length > kept) log.lastChild.remove();
    log.append(...lines.slice(kept).map((line) => this.line(line)));
    const changed = kept !== this.lines.length || kept !== lines.length;
    this.lines = [...this.lines.slice(0, kept), ...lines.slice(kept).map((line) => JSON.stringify(line))];
    [...log.children].forEach((node, at) => node.classList.toggle("fresh", at >= fresh));
    if (changed && (this.following || !log.matches(":hover"))) log.scrollTop = log.scrollHeight;
    fill($("news"), lines.slice(fresh).filter((line) => NEWS.includes(line.kind)).map((line) => this.line(line)));
    $("news").scrollTop = $("news").scrollHeight;
  }

  line({ kind, depth, parts, hexes, route }) {
    const point = (reveal) => () => this.on.point(hexes, route, reveal);
    // Not on entering: lines slide under a resting pointer, and would light hexes unasked.
    const linked = hexes.length > 0 && { onpointermove: point(false), onclick: point(true), onpointerleave: () => this.on.point([]) };
    const part = ({ text, player, bold, dice }) => (dice ? h("span", { class: "dice" }, dice.map(die))
      : h(bold ? "b" : "span", player ? { class: "who", vars: { colour: this.colours[player] } } : {}, text));
    return h("p", { class: `${kind} ${linked ? "linked" : ""}`, vars: { depth: Math.max(0, depth - 2) }, ...linked }, parts.map(part));
  }
}

// The routes to draw on the map. While moving, these are the others' latest, even if made last turn.
export function trails(lines, fresh, seat, moving) {
  const since = (start) => lines.slice(start).filter((line) => line.route && line.player !== seat);
  const [last = 0, before = last] = lines.flatMap((line, at) => (line.kind === "turn" ? [at] : [])).reverse();
  const shown = since(moving ? Math.min(fresh, last) : fresh);
  return (moving && !shown.length ? since(before) : shown).slice(-30).map((line) => line.route);
}

// The map being edited. It turns the pointer or the keys into a trail of points, for the tool in hand.
//
// A tool may have: sketch(trail, erasing), which draws what it would do; apply(trail, erasing, event), which does it;
// overlay(); and handles(size), which are buttons on the map. With no `apply`, a drag moves the view.

import { Camera } from "./camera.js";
import { $, fill, parse, s } from "./dom.js";
import { OUTLINE, cellAt, cellOf, centre, filledIn, nameOf, pointOf } from "./workshop-grid.js";

const LAYERS = ["gaps", "ground", "sent", "sketch", "cities", "pieces", "overlay", "faults", "glow", "hover", "handles"];
const PADDING = 70;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const outline = (hex, kind, scale = 0.94) => s("polygon", { class: kind, points: OUTLINE, transform: `translate(${centre(hex)}) scale(${scale})` });

// Laying out a large map takes seconds, so the parts that have not changed stay where they are.
function patch(old, wanted) {
  const kept = new Map([...old.children].map((part) => [part.outerHTML, part]));
  const parts = [...wanted.children].map((part) => {
    const same = kept.get(part.outerHTML);
    kept.delete(part.outerHTML);
    return same ?? part;
  });
  const staying = new Set(parts);
  for (const part of [...old.children]) if (!staying.has(part)) part.remove();
  let next = old.firstElementChild;
  for (const part of parts) {
    if (part === next) next = next.nextElementSibling;
    else old.insertBefore(part, next);
  }
}

export class MapView {
  constructor() {
    this.svg = $("map");
    this.camera = new Camera(this.svg);
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, s("g", { class: `layer-${name}` })]));
    // The ground has an element of its own, so that it is not painted again as the pointer moves.
    const { gaps, ground, ...above } = this.layers;
    $("printed").append(gaps, ground);
    this.svg.append(...Object.values(above));
    new MutationObserver(() => $("printed").setAttribute("viewBox", this.svg.getAttribute("viewBox"))).observe(this.svg, { attributeFilter: ["viewBox"] });
    this.map = null;
    this.tool = {};
    this.trail = null;
    this.cursor = [0, 0];
    this.drawn = {};
    // Before the camera hears of it, since the main button belongs to the tool.
    $("felt").addEventListener("pointerdown", (event) => this.press(event), true);
    addEventListener("pointermove", (event) => {
      if (event.isPrimary && (this.trail || event.target === this.svg)) this.moveTo(this.pointAt(event), event);
    });
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", () => this.abandon());
    this.svg.addEventListener("pointerleave", () => { fill(this.layers.hover); this.describe(null); });
    this.svg.addEventListener("contextmenu", (event) => event.preventDefault());
    this.svg.addEventListener("keydown", (event) => event.target === this.svg && this.key(event));
    this.svg.addEventListener("keyup", (event) => event.key === "Tab" && this.byKeys(true));
    $("zoom-in").onclick = () => this.camera.zoom(1.3);
    $("zoom-out").onclick = () => this.camera.zoom(1 / 1.3);
    $("zoom-fit").onclick = () => this.camera.fit();
  }

  // While the text has no map that can be read, the last one stays, dimmed.
  show({ map, problems, tile }) {
    $("felt").classList.toggle("stale", !map);
    if (!map) return;
    this.map = map;
    for (const [name, markup] of Object.entries(map.svg)) {
      if (markup === this.drawn[name]) continue;
      if (name === "ground" && this.drawn.ground) patch(this.layers.ground.querySelector(".ground"), parse(markup).firstChild);
      else fill(this.layers[name], parse(markup));
    }
    this.drawn = map.svg;
    const all = Array.from({ length: map.columns * map.rows }, (_, at) => nameOf(cellOf(at % map.columns, Math.floor(at / map.columns)), map));
    fill(this.layers.gaps, !map.layout && all.filter((hex) => !map.hexes[hex]).map((hex) => outline(hex, "gap", 1)));
    this.faults = problems.filter((problem) => problem.tile === tile).flatMap((problem) => problem.hexes.filter((hex) => map.hexes[hex]).map((hex) => [hex, problem]));
    fill(this.layers.faults, this.faults.toReversed().map(([hex, { severity }]) => s("g", { class: severity === "error" ? "fault" : "fault doubt" },
      outline(hex, "", 0.9), s("g", { transform: `translate(${centre(hex)}) translate(42 -44)` }, s("circle", { r: 19 }), s("text", { y: 10 }, "!")))));
    const [left, top, width, height] = map.box;
    this.size = Math.max(1, width / 1500, height / 1200);  // Handles grow with the map, to be as easy to click.
    const padding = PADDING * this.size;
    this.camera.box = [left - padding, top - padding, width + 2 * padding, height + 2 * padding];
    this.camera.show();
    this.decorate();
    this.describe(this.pointed);
  }

  clear() {
    for (const layer of Object.values(this.layers)) fill(layer);
    [this.map, this.drawn] = [null, {}];
    this.camera.fit();
  }

  use(tool) {
    this.abandon();
    this.tool = tool;
    fill(this.layers.hover);
    this.svg.classList.toggle("panning", !tool.apply);
    this.svg.classList.toggle("drawing", Boolean(tool.fadesBlocks));
    this.decorate();
  }

  decorate() {
    if (!this.map) return;
    const focused = this.layers.handles.querySelector(":focus")?.ariaLabel;
    fill(this.layers.overlay, this.tool.overlay?.());
    fill(this.layers.handles, this.tool.handles?.(this.size).map(({ at, sign, label, run }) => s("g", {
      class: "handle", transform: `translate(${at}) scale(${this.size})`, role: "button", tabindex: 0, "aria-label": label,
      onclick: run, onkeydown: (event) => ["Enter", " "].includes(event.key) && run(),
    }, s("title", {}, label), s("circle", { r: 30 }), s("text", { y: 15 }, sign))));
    [...this.layers.handles.children].find((handle) => handle.ariaLabel === focused)?.focus();
  }

  light(hexes) { fill(this.layers.glow, hexes.filter((hex) => this.map?.hexes[hex]).map((hex) => outline(hex, "lit"))); }

  // The hexes that a trail touches, each once. A gap counts only if asked for.
  hexesOn(trail, gaps = false) {
    const names = filledIn(trail).map((point) => nameOf(cellAt(point), this.map));
    return [...new Set(names)].filter((hex) => hex && (gaps || this.map.hexes[hex]));
  }

  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  press(event) {
    if (event.target !== this.svg || !this.map) return;
    this.byKeys(false);
    this.svg.focus();  // What was being typed is sent first.
    if (this.trail && !event.isPrimary) {  // A second finger: the two move the view.
      this.camera.pointers.set(this.first.pointerId, this.first);
      this.abandon();
    } else if (event.button) {
      this.camera.pointers.set(event.pointerId, event);
    } else if (event.isPrimary && this.tool.apply) {
      event.stopPropagation();
      [this.trail, this.first] = [[], event];
      this.moveTo(this.pointAt(event), event);
    }
  }

  moveTo(point, event) {
    if (!this.map) return;
    this.trail?.push(point);
    const sketch = this.tool.sketch?.(this.trail ?? [point], event.shiftKey);
    fill(this.layers.sketch, this.trail && sketch);
    fill(this.layers.hover, !this.trail && sketch, this.tool.pointer?.(point),
      event.key && s("circle", { class: "corner", r: 10, transform: `translate(${point})` }));
    this.describe(this.hexesOn([point])[0]);
  }

  describe(hex) {
    this.pointed = hex;
    if (!this.map?.hexes[hex]) return fill($("pointed"));
    const terrain = this.map.palette.terrain.find(({ id }) => id === this.map.hexes[hex]);
    const faults = this.faults.filter(([at]) => at === hex).map(([, { message }]) => message);
    fill($("pointed"), [hex, terrain?.name, this.map.cities[hex]?.name, ...faults].filter(Boolean).join(" · "));
  }

  // The sketch stays until the server's picture has come to take its place.
  async release(event) {
    if (!this.trail) return;
    const { trail } = this, sketch = s("g", {}, [...this.layers.sketch.children]);
    this.trail = null;
    this.layers.sent.append(sketch);
    await this.tool.apply(trail, event.shiftKey, event);
    sketch.remove();
  }

  abandon() {
    this.trail = null;
    fill(this.layers.sketch);
  }

  byKeys(is) {
    this.svg.classList.toggle("keyed", is);
    $("pointed").ariaLive = is ? "polite" : "off";
  }

  key(event) {
    const arrow = ARROWS[event.key];
    if (!this.map || !(arrow || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    this.byKeys(true);
    if (arrow) {
      const [x, y] = this.cursor, [dx, dy] = arrow, nudge = Math.abs(y / 3) % 2 ? -1 : 1;
      const next = this.tool.onCorners ? [x + dx, y + dy] : cellAt(pointOf([x + 2 * dx + Math.abs(dy) * nudge, y + 3 * dy]));
      if (next[0] >= -2 && next[0] <= 2 * this.map.columns + 1 && next[1] >= -3 && next[1] <= 3 * this.map.rows) this.cursor = next;
      this.camera.reveal(pointOf(this.cursor));
      return this.moveTo(pointOf(this.cursor), event);
    }
    if (!this.tool.apply) return;
    const isEnd = this.trail || event.key === "Enter";
    this.trail ??= [];
    this.moveTo(pointOf(this.cursor), event);
    if (isEnd) this.release(event);
  }
}

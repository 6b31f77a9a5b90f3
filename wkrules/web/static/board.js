// The map: the server's layers, its pieces, and the lights that show what can be clicked.

import { Camera } from "./camera.js";
import { drawing, fill, parse, s } from "./dom.js";
import { slide } from "./motion.js";
import { t } from "./words.js";

const LAYERS = ["ground", "hexes", "fights", "glow", "trail", "cities", "pieces", "marks", "odds", "pointer", "handles"];

export class Board {
  // `on` has click(hex, piece, touched, shifted), hover(hex, piece), handle(pick) and point(pick).
  constructor(svg, colours, on) {
    Object.assign(this, { svg, on, camera: new Camera(svg) });
    this.colours = colours;
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, s("g", { class: `layer-${name}` })]));
    this.ground = null;
    this.pieces = new Map();
    this.hexes = new Map();
    const head = s("marker", { id: "head", viewBox: "0 0 10 10", refX: 6, refY: 5, markerWidth: 3, markerHeight: 3, orient: "auto" },
      s("path", { d: "M0 0L10 5L0 10z" }));
    svg.append(s("defs", {}, head), ...Object.values(this.layers));
    const aim = (event) => {
      const { at, piece } = event.target.closest("[data-at]")?.dataset ?? {};
      return [at, piece];
    };
    let touched = false;
    svg.addEventListener("pointerdown", (event) => { touched = event.pointerType === "touch"; });
    svg.addEventListener("click", (event) => this.camera.dragged || event.target.closest(".handle") || on.click(...aim(event), touched, event.shiftKey));
    svg.addEventListener("pointerover", (event) => (event.pointerType === "touch" ? on.hover() : on.hover(...aim(event))));
    svg.addEventListener("pointerleave", (event) => event.pointerType === "touch" || on.hover());
  }

  centre(hex) { return this.ground.hexes[hex].at; }

  outline(hex, attributes, scale = 0.95) {
    return s("polygon", { points: this.ground.outline, transform: `translate(${this.centre(hex)}) scale(${scale})`, ...attributes });
  }

  lay(ground) {
    this.ground = ground;
    fill(this.layers.ground, parse(ground.svg));
    this.hexes = new Map(Object.keys(ground.hexes).map((hex) => [hex, this.outline(hex, { class: "hex", "data-at": hex }, 1)]));
    fill(this.layers.hexes, [...this.hexes.values()]);
    this.camera.box = ground.box;
    this.camera.show();
  }

  clear() {
    this.pieces.clear();
    for (const name of ["pieces", "marks", "odds", "pointer", "handles", "glow", "trail"]) fill(this.layers[name]);
  }

  // `moves` are the log's lines, each with a player and a route, that are new since the last drawing.
  draw(state, moves = []) {
    if (state.cities !== this.cities) fill(this.layers.cities, parse((this.cities = state.cities)));
    const standing = new Map(state.pieces.filter((piece) => piece.spot).map((piece) => [piece.id, piece]));
    for (const [id, node] of this.pieces) {
      if (!standing.has(id)) { node.remove(); this.pieces.delete(id); }
    }
    for (const piece of standing.values()) {
      // A piece keeps its node, so that it slides to its new place.
      const node = this.pieces.get(piece.id) ?? s("g", { class: "piece", "data-piece": piece.id });
      const [x, y, scale] = piece.spot;
      node.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      node.style.setProperty("--size", scale);
      node.dataset.at = piece.hex;
      fill(node, s("rect", { class: "halo", x: -33, y: -33, width: 67, height: 68, rx: 7 }), drawing(state.looks[piece.look]),
        piece.mark === "moved" && s("rect", { class: "veil", x: -30, y: -30, width: 60, height: 60, rx: 4 }),
        piece.mark === "pinned" && tag([0, 30], t("map_tag.pinned"), "alarm"));
      if (!node.parentNode) {
        this.layers.pieces.append(node);
        const move = moves.findIndex(({ player, route }) => player === piece.owner && route.at(-1) === piece.hex);
        if (move >= 0) slide(node, moves.splice(move, 1)[0].route.slice(0, -1).map((hex) => this.centre(hex)), scale);
      }
      this.pieces.set(piece.id, node);
    }
    const beside = (hex, dx, dy) => [this.centre(hex)[0] + dx, this.centre(hex)[1] + dy];
    const fighting = state.battle && !state.battle.over && state.battle.hex;
    fill(this.layers.fights, state.battles.map((hex) => this.outline(hex, { class: hex === fighting ? "fought now" : "fought" })));
    fill(this.layers.marks,
      Object.entries(state.towns).filter(([, { gold }]) => gold).map(([hex, { gold }]) => tag(beside(hex, -29, -56), t("map_tag.gold", { gold }), "gold")),
      state.crossings.map((mark) => [
        s("path", { class: "crossing", d: "M-20-5h11v-7L4 0L-9 12v-7h-11z", fill: this.colours[mark.player], transform: `translate(${mark.at}) rotate(${mark.turn})` }),
        mark.label && tag([mark.at[0], mark.at[1] - 22], mark.label, mark.full ? "alarm" : ""),
      ]),
      state.overstacked.map(({ hex, count, limit }) => tag(beside(hex, 0, -46), t("map_tag.overstacked", { count, limit }), "alarm")));
  }

  // `picks` may be clicked; `chosen` already were.
  light(picks, chosen) {
    const tones = new Map(picks.filter((pick) => pick.hex).map((pick) => [pick.hex, `${pick.tone ?? "place"} ${pick.short ? "some" : ""}`]));
    for (const pick of picks.filter((one) => one.way && one.route.length > 1)) tones.set(pick.route.at(-2), "way");
    const aiming = picks.some((pick) => pick.tone || pick.way);
    for (const [hex, node] of this.hexes) {
      const picked = chosen.some((pick) => pick.hex === hex);
      node.setAttribute("class", tones.has(hex) ? `hex lit ${tones.get(hex)}` : picked ? "hex picked" : aiming ? "hex dim" : "hex");
    }
    for (const [id, node] of this.pieces) {
      node.classList.toggle("lit", picks.some((pick) => pick.piece === id));
      node.classList.toggle("picked", chosen.some((pick) => pick.piece === id));
    }
  }

  // Buttons on the map: an arrow for each way into a hex, and one that picks the whole `stack`.
  handles(ways, stack) {
    const handle = (pick, transform, ...parts) => s("g", {
      class: `handle ${pick.way ?? ""}`, "data-key": pick.key, transform,
      onclick: () => this.camera.dragged || this.on.handle(pick), onpointermove: () => this.on.point(pick),
    }, parts);
    const sides = Map.groupBy(ways.filter((pick) => pick.route.length > 1), (pick) => {
      const [[ax, ay], [bx, by]] = pick.route.slice(-2).map((hex) => this.centre(hex));
      return `translate(${bx} ${by}) rotate(${Math.round((Math.atan2(by - ay, bx - ax) * 180) / Math.PI)})`;
    });
    const arrow = () => [s("circle", { r: 19 }), s("path", { d: "M-12-4h11v-7L13 0L-1 11v-7h-11z" })];
    const [x, y] = stack ? this.centre(stack.at) : [];
    fill(this.layers.handles,
      [...sides].map(([turned, picks]) => picks.map((pick, at) => handle(pick, `${turned} translate(-62 ${(at - (picks.length - 1) / 2) * 42})`, arrow()))),
      stack && handle(stack, `translate(${x} ${y - 62}) scale(1.5)`, tag([0, 0], t("map_tag.all", { count: stack.members.length }), "")));
  }

  // Each is at the top of its hex, where neither a neighbour's nor a stack's handle can cover it.
  odds(found) {
    fill(this.layers.odds, found.map(({ hex, tag: words }) => tag([this.centre(hex)[0], this.centre(hex)[1] - 60], words, "odds")));
  }

  // The hex that a dragged block is over.
  under(hex) { for (const [id, node] of this.hexes) node.classList.toggle("under", id === hex); }

  arrow(route, kind) {
    if (!(route?.length > 1)) return null;
    const points = route.map((hex) => this.centre(hex)), [[ax, ay], [bx, by]] = points.slice(-2);
    const short = 34 / Math.hypot(bx - ax, by - ay);
    points[points.length - 1] = [bx - (bx - ax) * short, by - (by - ay) * short];
    return s("polyline", { class: `route ${kind}`, points: points.join(" "), "marker-end": "url(#head)" });
  }

  // Where others' blocks have just gone.
  trail(routes) { fill(this.layers.trail, routes.map((route) => this.arrow(route, "past"))); }

  point(hexes = [], route = null, piece = null) {
    fill(this.layers.glow, hexes.map((hex) => this.outline(hex, { class: "pointed" })));
    fill(this.layers.pointer, this.arrow(route, ""));
    for (const [id, node] of this.pieces) node.classList.toggle("aimed", id === piece);
  }
}

function tag([x, y], words, kind) {
  // From U+2E80 on come the scripts whose characters are square.
  const width = [...words].reduce((sum, letter) => sum + (letter < "\u2e80" ? 7.2 : 13), 10);
  return s("g", { class: `tag ${kind}`, transform: `translate(${x} ${y})` },
    s("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }), s("text", { y: 4.5 }, words));
}

// What is there to be read: the bar, and the tabs of forces, score and cards.

import { brief } from "./briefing.js";
import { $, capital, fill, h, icon } from "./dom.js";

const PHASES = { setup: "Set-up", move: "Movement", combat: "Combat", build: "Building", end: "End of turn" };
const KINDS = { card: "Playing cards", unit: "Units", spell: "Spells", artifact: "Artifacts", terrain: "Terrain", hexside: "Hexsides", site: "Sites" };

export class Papers {
  constructor(about) {
    this.about = about;
    this.players = new Map(about.players.map((player) => [player.name, player]));
    fill($("tabs"), ["orders", "log", "forces", "score", "cards"].map((id) => h("button", { "data-tab": id, onclick: () => this.open(id) }, capital(id))));
    this.open("log");
    this.putAway();
    this.drawCards();
  }

  open(id) {
    $("side").dataset.open = id;
    for (const tab of $("tabs").children) tab.setAttribute("aria-pressed", tab.dataset.tab === id);
    if (id === "orders") return;
    for (const paper of $("papers").querySelectorAll(".paper")) paper.hidden = paper.id !== id;
    if (id === "log") $("log").scrollTop = $("log").scrollHeight;
  }

  // On a phone the papers lie over the orders, which have a tab of their own.
  putAway() { if ($("tabs").firstChild.offsetParent) this.open("orders"); }

  badge(name) {
    const { colour, ink, letter } = this.players.get(name);
    return h("span", { class: "badge", vars: { colour, ink }, "aria-hidden": "true" }, letter);
  }

  name(name) { return h("span", { class: "player" }, this.badge(name), name); }

  members(state, side) { return Object.keys(state.sides).filter((name) => state.sides[name] === side); }

  drawBar(state) {
    const { name, turns, target } = this.about;
    const phase = state.outcome ? "Game over" : PHASES[state.phase] ?? this.about.phases[state.phase] ?? capital(state.phase);
    fill($("bar"),
      h("h1", {}, name),
      h("span", { id: "turn" }, state.turn > 0 && `Turn ${state.turn}${turns ? ` of ${turns}` : ""} · `, h("b", {}, phase), !state.outcome && state.active && [" · ", this.name(state.active)]),
      state.cycles.map(([cycle, now]) => h("span", {}, `${cycle}: `, h("b", {}, now))),
      h("span", { id: "scores" }, target ? `Score (${target} wins)` : "Score", Object.entries(state.scores).map(([side, score]) =>
        h("span", { class: "player", title: side }, this.members(state, side).map((one) => this.badge(one)), h("span", { class: "side" }, side), h("b", {}, score)))),
      state.player && h("span", { id: "you" }, "You: ", h("b", {}, state.player)),
      h("button", { id: "brief", onclick: () => brief(this) }, "Briefing"));
  }

  card(key, ...lead) { return article([lead, this.about.cards[key].name], this.about.cards[key]); }

  drawCards() {
    const list = h("div");
    const show = (sought) => fill(list, Object.entries(KINDS).map(([kind, title]) => {
      const keys = Object.keys(this.about.cards).filter((key) => key.startsWith(`${kind} `) && this.about.cards[key].name.toLowerCase().includes(sought));
      return keys.length > 0 && [h("h2", {}, title), keys.map((key) => this.card(key))];
    }));
    fill($("cards"), h("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card", oninput: (event) => show(event.target.value.toLowerCase()) }), list);
    show("");
  }

  drawForces(state) {
    const section = (title, items) => items.length > 0 && [h("h2", {}, title), items];
    const known = state.pieces.filter((piece) => piece.cards.length);
    const entry = (piece) => h("p", {}, piece.owner && this.badge(piece.owner), ` ${piece.title}${piece.hex ? ` at ${piece.hex}` : ""}: ${piece.about}`, piece.mark && ` (${piece.mark})`);
    fill($("forces"),
      section("Turn order", state.order.map((name) => [state.unrevealed.includes(name) ? "?" : this.name(name), " "])),
      section("Counters", state.variables.map(([name, value]) => h("p", {}, `${name}: `, h("b", {}, value)))),
      section("On the map", known.filter((piece) => piece.hex).map(entry)),
      section("Waiting to enter", known.filter((piece) => !piece.hex).map(entry)),
      section("Your pool", state.pool.map(([look, name, count]) => h("span", { class: "pooled", title: name }, icon(state.looks[look]), `×${count}`))),
      section("Eliminated", state.eliminated.map(([owner, title]) => h("p", {}, this.badge(owner), ` ${title}`))));
  }

  drawScore(state) {
    fill($("score"), this.standings(state), h("h2", {}, "How it ends"), this.about.endings.map((ending) => h("p", {}, ending)));
  }

  standings(state) {
    return state.standings.map(({ side, score, parts }) => h("div", {},
      h("div", { class: "standing" }, this.members(state, side).map((name) => this.badge(name)), side, h("b", {}, `${score} point${score === 1 ? "" : "s"}`)),
      h("small", {}, parts.map(([source, points]) => `${source}\u00a0${points}`).join(" · "))));
  }

  town({ name, value, port, controller, home, gold }) {
    const facts = { Value: value, Gold: gold, "Held by": controller ?? "nobody", ...(home && { "Home of": home }) };
    return article(`${name || "A city"}${port ? ", a port" : ""}`, { facts: Object.entries(facts), entries: [] });
  }
}

function article(title, { text, facts, entries }) {
  return h("article", { class: "card" }, h("h3", {}, title),
    facts.length > 0 && h("div", { class: "facts" }, facts.map(([fact, value]) => h("span", {}, `${fact} `, h("b", {}, value)))),
    text && h("p", {}, text), entries.map(([name, words]) => h("p", {}, h("b", {}, `${name}. `), words)));
}

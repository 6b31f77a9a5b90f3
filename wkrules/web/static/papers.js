// What is there to be read: the bar, and the tabs of forces, score and cards.

import { brief, entry } from "./briefing.js";
import { $, fill, h, icon } from "./dom.js";
import { languageMenu, rich, t } from "./words.js";

const PHASES = ["setup", "initiative", "between", "move", "combat", "regroup", "build", "end"];
const KINDS = ["card", "unit", "spell", "artifact", "terrain", "hexside", "site"];

const reading = ([name, value]) => rich("page.reading", { name, value: h("b", {}, value) });

export class Papers {
  // `retell` is called when the reader has chosen another language.
  constructor(about, retell) {
    this.languageMenu = () => languageMenu(retell);
    fill($("tabs"), ["orders", "log", "forces", "score", "cards"].map((id) => h("button", { "data-tab": id, onclick: () => this.open(id) })));
    this.take(about);
    this.open("log");
    this.putAway();
  }

  // All that changes only with the language.
  take(about) {
    this.about = about;
    this.players = new Map(about.players.map((player) => [player.name, player]));
    for (const tab of $("tabs").children) tab.textContent = t(`tab.${tab.dataset.tab}`);
    fill($("language"), this.languageMenu());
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
    const phase = state.outcome ? t("bar.over") : PHASES.includes(state.phase) ? t(`bar_phase.${state.phase}`) : this.about.phases[state.phase];
    fill($("status"),
      h("h1", {}, name),
      h("span", { id: "turn" }, state.turn > 0 && [t(turns ? "bar.turn_of" : "bar.turn", { turn: state.turn, turns }), " · "], h("b", {}, phase), !state.outcome && state.active && [" · ", this.name(state.active)]),
      state.cycles.map((cycle) => h("span", {}, reading(cycle))),
      h("span", { id: "scores" }, t(target ? "bar.score_to_win" : "bar.score", { target }), Object.entries(state.scores).map(([side, score]) =>
        h("span", { class: "player", title: side }, this.members(state, side).map((one) => this.badge(one)), h("span", { class: "side" }, side), h("b", {}, score)))),
      state.player && h("span", { id: "you" }, rich("bar.you", { player: h("b", {}, state.player) })),
      h("button", { id: "brief", onclick: () => brief(this) }, t("bar.briefing")));
  }

  card(key, ...lead) { return article([lead, this.about.cards[key].name], this.about.cards[key]); }

  drawCards() {
    const list = h("div");
    const show = (sought) => fill(list, KINDS.map((kind) => {
      const keys = Object.keys(this.about.cards).filter((key) => key.startsWith(`${kind} `) && this.about.cards[key].name.toLowerCase().includes(sought));
      return keys.length > 0 && [h("h2", {}, t(`card_kind.${kind}`)), keys.map((key) => this.card(key))];
    }));
    fill($("cards"), h("input", { type: "search", placeholder: t("paper.find"), "aria-label": t("paper.find"), oninput: (event) => show(event.target.value.toLowerCase()) }), list);
    show("");
  }

  drawForces(state) {
    const section = (title, items) => items.length > 0 && [h("h2", {}, title), items];
    const known = state.pieces.filter((piece) => piece.cards.length);
    const row = ({ owner, title, hex, about, mark }) => {
      const words = t(hex ? "paper.piece_at" : "paper.piece", { piece: title, hex, about });
      return h("p", {}, owner && this.badge(owner), " ", mark ? t(mark === "pinned" ? "paper.pinned" : "paper.moved", { entry: words }) : words);
    };
    fill($("forces"),
      section(t("paper.order"), state.order.map((name) => [state.unrevealed.includes(name) ? "?" : this.name(name), " "])),
      section(t("paper.counters"), state.variables.map((variable) => h("p", {}, reading(variable)))),
      section(t("paper.on_map"), known.filter((piece) => piece.hex).map(row)),
      section(t("paper.waiting"), known.filter((piece) => !piece.hex).map(row)),
      section(t("paper.pool"), state.pool.map(([look, name, count]) => h("span", { class: "pooled", title: name }, icon(state.looks[look]), `×${count}`))),
      section(t("paper.eliminated"), state.eliminated.map(([owner, title]) => h("p", {}, this.badge(owner), ` ${title}`))));
  }

  drawScore(state) {
    fill($("score"), this.standings(state), h("h2", {}, t("paper.ending")), this.about.endings.map((ending) => h("p", {}, ending)));
  }

  standings(state) {
    return state.standings.map(({ side, score, parts }) => h("div", {},
      h("div", { class: "standing" }, this.members(state, side).map((name) => this.badge(name)), side, h("b", {}, t("paper.points", { count: score }))),
      h("small", {}, parts.map(([source, points]) => `${source}\u00a0${points}`).join(" · "))));
  }

  town({ name, value, port, controller, home, gold }) {
    const facts = [[t("column.value"), value], [t("column.gold"), gold], [t("column.held_by"), controller ?? t("cell.nobody")], home && [t("column.home_of"), home]];
    const city = name || t("paper.city");
    return article(port ? t("paper.port", { city }) : city, { facts: facts.filter(Boolean), entries: [] });
  }
}

function article(title, { text, facts, entries }) {
  return h("article", { class: "card" }, h("h3", {}, title),
    facts.length > 0 && h("div", { class: "facts" }, facts.map(([name, value]) => h("span", {}, rich("page.fact", { name, value: h("b", {}, value) })))),
    text && h("p", {}, text), entries.map(entry));
}

// What is there to be read: the bar, the briefing, the log, the forces, the cards and the battle.

import { $, capital, fill, h, icon, s } from "./dom.js";

const PHASES = { setup: "Set-up", move: "Movement", combat: "Combat", build: "Building", end: "End of turn" };
const KINDS = { unit: "Units", spell: "Spells", artifact: "Artifacts", terrain: "Terrain", hexside: "Hexsides", site: "Sites" };
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const KEYS = [
  ["↑ ↓, Enter", "Step through the orders, and pick one"], ["Esc", "Go back a pick"], ["U", "Undo"],
  ["Shift + arrows", "Pan the map"], ["+ − 0", "Zoom in, out and to fit"], ["← →", "Step through a finished game"], ["B", "This briefing"],
];

export class Papers {
  // `on` has point(hexes, route, reveal).
  constructor(about, on) {
    this.about = about;
    this.on = on;
    this.players = new Map(about.players.map((player) => [player.name, player]));
    this.lines = [];
    fill($("tabs"), ["log", "forces", "cards"].map((id) => h("button", { "data-tab": id, onclick: () => this.open(id) }, capital(id))));
    // The log keeps to its end, unless the reader has scrolled back.
    const log = $("log");
    this.following = true;
    log.addEventListener("scroll", () => { this.following = log.scrollHeight - log.scrollTop - log.clientHeight < 30; });
    new ResizeObserver(() => { log.scrollTop = log.scrollHeight; }).observe(log);
    this.open("log");
    this.drawCards();
  }

  open(id) {
    for (const tab of $("tabs").children) {
      tab.setAttribute("aria-pressed", tab.dataset.tab === id);
      $(tab.dataset.tab).hidden = tab.dataset.tab !== id;
    }
    if (id === "log") $("log").scrollTop = $("log").scrollHeight;
  }

  badge(name) {
    const { colour, ink, letter } = this.players.get(name);
    return h("span", { class: "badge", vars: { colour, ink }, "aria-hidden": "true" }, letter);
  }

  name(name) { return h("span", { class: "player" }, this.badge(name), name); }

  members(side) { return this.about.players.filter((player) => player.side === side).map((player) => player.name); }

  drawBar(state) {
    const { name, turns, target } = this.about;
    const phase = state.outcome ? "Game over" : PHASES[state.phase] ?? capital(state.phase);
    fill($("bar"),
      h("h1", {}, name),
      h("span", { id: "turn" }, state.turn > 0 && `Turn ${state.turn}${turns ? ` of ${turns}` : ""} · `, h("b", {}, phase)),
      state.cycles.map(([cycle, now]) => h("span", {}, `${cycle}: `, h("b", {}, now))),
      h("span", { id: "scores" }, target ? `Score (${target} wins)` : "Score", Object.entries(state.scores).map(([side, score]) =>
        h("span", { class: "player", title: side }, this.members(side).map((one) => this.badge(one)), h("span", { class: "side" }, side), h("b", {}, score)))),
      state.player && h("span", { id: "you" }, "You: ", h("b", {}, state.player)),
      h("button", { id: "brief", onclick: () => this.brief() }, "Briefing"));
  }

  brief() {
    const { name, text, players, special, endings } = this.about, dialog = $("briefing");
    const facts = (player) => [
      player.armies.join(" and "), player.side !== player.name && `team ${player.side}`,
      player.budget && `${player.budget} gold to raise an army`, player.automatic && "plays itself",
      this.about.seats.includes(player.name) && "yours",
    ].filter(Boolean).join(" · ");
    fill(dialog,
      h("div", { class: "sheet", tabindex: -1 },
        h("h1", {}, name),
        text && h("p", { class: "story" }, text),
        h("div", { class: "columns" },
          h("div", {},
            h("h2", {}, "Sides"), players.map((player) => h("p", {}, h("b", {}, this.name(player.name)), ": ", facts(player))),
            h("h2", {}, "How it ends"), h("ul", {}, endings.map((ending) => h("li", {}, ending))),
            special.length > 0 && h("h2", {}, "Special rules"), special.map(([rule, words]) => h("p", {}, h("b", {}, `${rule}. `), words))),
          h("div", {},
            h("h2", {}, "Reading a block"),
            h("p", {}, "The pips on top are its steps, and it rolls a die for each. A rating such as B3 says when it acts (A before B) and what hits (3 or less). Point at any block or hex for its card."),
            h("h2", {}, "Keys"), h("dl", {}, KEYS.map(([key, does]) => [h("dt", {}, key), h("dd", {}, does)]))))),
      h("footer", {}, h("button", { id: "begin", class: "primary", autofocus: true, onclick: () => dialog.close() }, "To the table")));
    if (!dialog.open) dialog.showModal();
  }

  // `fresh` is where the lines begin that came after the reader's last order.
  drawLog(lines, fresh) {
    const log = $("log");
    let kept = 0;
    while (kept < lines.length && JSON.stringify(lines[kept]) === this.lines[kept]) kept++;
    while (log.children.length > kept) log.lastChild.remove();
    log.append(...lines.slice(kept).map((line) => this.line(line)));
    const changed = kept !== this.lines.length || kept !== lines.length;
    this.lines = [...this.lines.slice(0, kept), ...lines.slice(kept).map((line) => JSON.stringify(line))];
    [...log.children].forEach((node, at) => node.classList.toggle("fresh", at >= fresh));
    if (changed && (this.following || !log.matches(":hover"))) log.scrollTop = log.scrollHeight;
  }

  line({ kind, depth, parts, hexes, route }) {
    const point = (reveal) => () => this.on.point(hexes, route, reveal);
    const linked = hexes.length > 0 && { onpointerenter: point(false), onclick: point(true), onpointerleave: () => this.on.point([]) };
    return h("p", { class: `${kind} ${linked ? "linked" : ""}`, vars: { depth: Math.max(0, depth - 2) }, ...linked },
      parts.map(({ text, player, bold }) => h(bold ? "b" : "span", player ? { class: "who", vars: { colour: this.players.get(player).colour } } : {}, text)));
  }

  card(key, ...lead) {
    const { name, text, facts, entries } = this.about.cards[key];
    return h("article", { class: "card" }, h("h3", {}, lead, name),
      facts.length > 0 && h("div", { class: "facts" }, facts.map(([fact, value]) => h("span", {}, `${fact} `, h("b", {}, value)))),
      text && h("p", {}, text), entries.map(([title, words]) => h("p", {}, h("b", {}, `${title}. `), words)));
  }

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
      section("Turn order", state.order.map((name) => [this.name(name), " "])),
      section("Counters", state.variables.map(([key, value]) => h("p", {}, `${key.replaceAll("_", " ")}: `, h("b", {}, [value ?? "none"].flat().join(", "))))),
      section("On the map", known.filter((piece) => piece.hex).map(entry)),
      section("Waiting to enter", known.filter((piece) => !piece.hex).map(entry)),
      section("Your pool", state.pool.map(([look, name, count]) => h("span", { class: "pooled", title: name }, icon(state.looks[look]), `×${count}`))),
      section("Eliminated", state.eliminated.map(([owner, name, unit]) => h("p", {}, this.badge(owner), ` ${name} (${unit})`))));
  }

  // `on` has click(name), hover(fighter) and close(). `lit` and `picked` are blocks' names.
  drawBattle(battle, looks, lit, picked, on) {
    $("battle").hidden = !battle;
    if (!battle) return fill($("battle"));
    const fighter = (one) => h("button", {
      class: ["fighter", one.fate && "out", one.acted && !battle.over && "acted", lit.includes(one.block) && "lit", picked.includes(one.block) && "picked"].filter(Boolean).join(" "),
      "data-fighter": one.block, tabindex: -1,
      onclick: () => on.click(one.block), onpointerenter: () => on.hover(one), onpointerleave: () => on.hover(),
    },
    h("span", { class: "stand" }, icon(looks[one.look]), one.turn && h("span", { class: "turn", title: "Its place in the firing order" }, one.turn),
      one.hits && h("span", { class: "hits", title: "Hits taken in this battle" }, `−${one.hits}`)),
    h("span", { class: "label" }, one.block),
    h("span", { class: "dice" }, (one.dice ?? []).map(die)),
    h("small", {}, one.fate ?? one.deed ?? ""));
    const camp = (id, title) => {
      const fighters = battle.fighters.filter((one) => one.camp === id);
      return h("div", { class: "camp" }, h("h3", {}, title, [...new Set(fighters.map((one) => one.player))].map((name) => this.name(name))), h("div", {}, fighters.map(fighter)));
    };
    fill($("battle"),
      h("header", {}, h("h2", {}, battle.title), h("b", {}, battle.stage),
        battle.over ? on.close && h("button", { onclick: on.close }, "Close") : h("small", {}, "Numbers give the firing order. Red dice hit.")),
      h("div", { class: "camps" }, camp("attackers", "Attacking"), camp("defenders", "Defending")));
  }
}

function die([face, hit]) {
  return s("svg", { class: hit ? "die hit" : "die", viewBox: "0 0 20 20", role: "img", "aria-label": `${face}, a ${hit ? "hit" : "miss"}` },
    s("rect", { x: 0.5, y: 0.5, width: 19, height: 19, rx: 4 }),
    PIPS[face]?.map((at) => s("circle", { cx: 5 + (at % 3) * 5, cy: 5 + Math.floor(at / 3) * 5, r: 1.9 })) ?? s("text", { x: 10, y: 14 }, face));
}

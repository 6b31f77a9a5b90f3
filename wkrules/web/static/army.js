// The army screen. It keeps a draft, which the server checks after each change, and gives it whole.

import { $, capital, fill, h, icon, sentence } from "./dom.js";
import { t } from "./words.js";

export class Army {
  // `on` has check(request), give(orders), undo(), say(words), cards(keys), peek(keys), seatControls() and changed().
  constructor(on, game) {
    Object.assign(this, { on, game, state: null, screen: null, asking: null, suggested: 0 });
  }

  get open() { return Boolean(this.state); }

  // A draft outlasts a reload, and a question that a pack asks while it is being given.
  get key() { return `army ${location.pathname} ${this.game} ${this.state.player}`; }

  keep(draft) { sessionStorage.setItem(this.key, JSON.stringify(draft)); }

  close() { Object.assign(this, { state: null, screen: null, asking: null }); }

  async update(state) {
    if (this.state && state.given) this.keep(this.screen.sequence.slice(state.given).map((at) => this.screen.rows[at].entry));
    if (state.decision?.kind !== "setup") return this.close();
    const same = state.token === this.state?.token;
    this.state = state;
    if (same && this.screen) return this.on.changed();
    Object.assign(this, { picked: null, place: null, draft: JSON.parse(sessionStorage.getItem(this.key)) });
    // Without a suggestion, there is still an army to raise.
    if (!(await this.check(this.draft ? { draft: this.draft } : { suggest: 0 }))) await this.check({ draft: [] });
  }

  // Only the latest request is shown. Entries stay the same objects, so a quick click finds its own.
  check(request = { draft: this.draft }) {
    const asking = (this.asking = this.on.check(request).then((screen) => {
      if (asking !== this.asking) return true;
      this.asking = null;
      if (!screen) return false;
      const sent = request.draft?.length <= screen.rows.length ? request.draft : [];
      this.draft = screen.rows.map((row, at) => (row.entry = Object.assign(sent[at] ?? {}, row.entry)));
      if (!this.draft.includes(this.picked)) this.picked = null;
      Object.assign(this, { screen, untouched: "suggest" in request });
      this.keep(this.draft);
      this.draw();
      return true;
    }));
    return asking;
  }

  change(entry, changes) {
    Object.assign(entry, changes);
    this.check();
  }

  pick(picked, place = this.place) {
    Object.assign(this, { picked, place });
    this.draw();
  }

  back() { this.pick(null, this.picked && this.place); }

  get chosen() { return this.screen.rows.find((row) => row.entry === this.picked); }

  // What the board lights, as picks: those that may be clicked, and those that were.
  get lights() {
    const { chosen, place, screen } = this;
    if (!chosen) return [screen.ground.filter((hex) => hex !== place).map((hex) => ({ hex })), place ? [{ hex: place }] : []];
    return [chosen.hexes.filter((hex) => hex !== chosen.entry.hex).map((hex) => ({ hex, tone: "place" })), [{ piece: chosen.piece.id }]];
  }

  // A click on the board. True if it was answered.
  click(hex, id) {
    if (!this.screen) return false;
    const { chosen } = this, row = this.screen.rows.find((one) => one.piece.id === id);
    if (chosen?.hexes.includes(hex) && hex !== chosen.entry.hex) this.move(chosen.entry, hex);
    else if (row) this.pick(row === chosen ? null : row.entry);
    else {
      const ours = this.screen.ground.includes(hex);
      this.pick(null, ours && hex !== this.place ? hex : null);
      if (ours) $("picks").scrollTop = 0;
      return ours;
    }
    return true;
  }

  move(entry, hex) {
    this.picked = null;
    this.change(entry, { hex });
  }

  async give() {
    while (this.asking) await this.asking;
    if (this.screen?.problems.length) this.on.say(capital(this.screen.problems[0]));
    else if (this.screen) this.on.give(this.screen.orders);
  }

  offer({ what, name, look, card, cost, left }) {
    const add = () => {
      this.draft = [...this.draft, { verb: "raise", what, hex: this.place ?? "" }];
      this.check();
    };
    return h("button", {
      class: "offer", "data-key": `pool ${what}`, "aria-label": t("army.offer", { name, cost, left }), "aria-disabled": !left && "true",
      onclick: () => (left ? add() : this.on.say(t("army.none_left", { name }))),
      onpointerenter: (event) => event.pointerType === "touch" || this.on.peek([card]), onpointerleave: () => this.on.peek([]),
    }, icon(this.screen.looks[look]), h("span", { class: "count" }, `×${left}`), h("small", {}, cost));
  }

  row({ entry, piece, most, hexes, bought, refused }) {
    const picked = entry === this.picked, name = piece.title, others = hexes.filter((hex) => hex !== entry.hex);
    const button = (sign, label, can, onclick) => h("button", {
      class: "adjust", "data-key": `${piece.id} ${sign}`, "aria-label": label, "aria-disabled": !can() && "true", onclick: () => can() && onclick(),
    }, sign);
    const step = (by) => () => this.change(entry, { steps: entry.steps + by });
    return [
      h("div", { class: `row drafted ${refused ? "refused" : ""}` },
        h("button", { class: "pick", "data-key": piece.id, "aria-expanded": String(picked), onclick: () => this.pick(picked ? null : entry) }, this.words(piece)),
        bought && h("span", { "data-repeats": true },
          button("−", t("army.weaken", { name }), () => entry.steps > 1, step(-1)), button("+", t("army.strengthen", { name }), () => entry.steps < most, step(1))),
        bought && button("×", t("army.take_back", { name }), () => true, () => this.check({ draft: (this.draft = this.draft.filter((one) => one !== entry)) }))),
      picked && h("div", { class: "opened" },
        h("div", { class: "chips" }, h("span", { class: "asks" }, t(others.length ? "army.move_to" : "army.nowhere")),
          others.map((hex) => h("button", { class: "pick chip", "data-key": `to ${hex}`, onclick: () => this.move(entry, hex) }, this.screen.names[hex]))),
        this.on.cards(piece.cards)),
    ];
  }

  words({ look, title, about }) {
    return [icon(this.screen.looks[look]), h("span", { class: "words" }, h("span", { class: "label" }, title), h("small", {}, about))];
  }

  stack([hex, title]) {
    const { rows, pieces } = this.screen, here = rows.filter((row) => row.entry.hex === hex);
    const fixed = pieces.filter((piece) => piece.hex === hex && piece.owner === this.state.player && !here.some((row) => row.piece.id === piece.id));
    return h("div", { class: "place" },
      h("h3", {}, here.length || fixed.length ? title : t("army.empty", { place: title })),
      here.map((row) => this.row(row)), fixed.map((piece) => h("div", { class: "chosen" }, this.words(piece))));
  }

  draw() {
    const { title, gold, pool, places, problems, warnings, done, unspent } = this.screen, { place } = this;
    const focused = $("orders").contains(document.activeElement) && document.activeElement.dataset.key, scrolled = $("picks").scrollTop;
    const tool = (id, words, onclick) => h("button", { id, "data-key": id, onclick }, words);
    $("orders").className = "asked";
    $("orders").dataset.kind = "setup";
    fill($("prompt"), h("h2", { class: "purse" }, title, gold && h("span", { id: "gold", class: "gold" }, gold)),
      h("p", {}, t(this.picked ? "army.pick_hex" : this.untouched ? "army.suggested" : "army.pick_block")));
    fill($("picks"),
      pool.length > 0 && !pool.some((one) => one.left) && h("small", {}, t("army.pool_used")),
      pool.some((one) => one.left) && [
        h("h3", { class: "asks" }, place ? t("army.add_at", { place: places[place] ?? place }) : t("army.add")),
        h("div", { id: "pool" }, pool.map((one) => this.offer(one))),
      ],
      // The picked place comes first, where a block that is added can be seen.
      Object.entries(places).sort(([a], [b]) => (b === place) - (a === place)).map((one) => this.stack(one)), this.on.seatControls());
    fill($("amiss"), problems.map((words) => h("p", { class: "warning" }, sentence(capital(words)))), warnings.map((words) => h("p", {}, words)));
    fill($("foot"),
      this.state.undo && tool("undo", t("orders.undo"), () => this.on.undo()),
      tool("suggest", t("army.suggest"), () => this.check({ suggest: ++this.suggested })),
      pool.length > 0 && tool("clear", t("army.clear"), () => this.check({ draft: (this.draft = []) })),
      h("button", { id: "done", class: "primary", "data-key": "done", "aria-disabled": problems.length > 0 && "true", onclick: () => this.give() }, done, unspent && h("small", {}, unspent)));
    $("picks").scrollTop = scrolled;
    $("picks").querySelector(".opened .chips")?.scrollIntoView({ block: "nearest" });
    if (focused) ([...$("orders").querySelectorAll("button")].find((one) => one.dataset.key === focused) ?? $("suggest")).focus({ preventScroll: true });
    this.on.changed();
  }
}

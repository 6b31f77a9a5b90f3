// The orders panel. It walks the server's tree of picks, and knows nothing of what they mean.

import { $, both, capital, fill, h, icon, sentence } from "./dom.js";
import { destinations, namedIn, stackAt, together } from "./stack.js";
import { t } from "./words.js";

// With nothing to do but act with one of some blocks, one of them is always picked.
const ACTING = ["battle_turn", "rout", "dispel"];

// Where one thing is done many times over, the first pick is kept for the next order.
// A recruit is the exception: it wants building up, which is done from the list.
const repeats = (kind, pick) => kind === "build" && pick?.role !== "new";

export class Orders {
  // `on` has give(order), giveTogether(blocks, hex), undo(), hint(), explain(order), picksAfter(begun), say(words), cards(keys),
  // point(pick), inTurn(name, deed), interrupters(), volleys(), seatControls(), odds() and changed().
  constructor(on) {
    this.on = on;
    this.path = [];
    this.state = null;
  }

  get menu() { return this.state?.decision?.menu ?? []; }
  get options() { return this.path.at(-1)?.next ?? this.menu; }
  get actors() { return ACTING.includes(this.state?.decision?.kind) ? this.menu.filter((pick) => pick.piece && pick.next) : []; }
  // The list behind the picked block would hold nothing else.
  get alone() { return this.path.length === 1 && this.actors.length === 1 && this.menu.every((pick) => pick === this.path[0] || pick.role === "done"); }

  // The picked blocks and hexes, with a stack as its blocks.
  get picked() { return this.path.flatMap((pick) => pick.members ?? pick); }
  get ways() { return this.options.filter((pick) => pick.way); }
  // The stack that the picked blocks are only a part of.
  get rest() {
    const [first] = this.path, all = this.path.length === 1 && destinations(first).length > 0 && this.stack(first.at);
    return all?.members?.some((pick) => !this.picked.includes(pick)) && all;
  }

  // The attacks whose odds bear on what is picked now.
  get attacks() {
    const { decision, battles, pieces, player } = this.state, blocks = this.picked.flatMap((pick) => pick.piece ?? []);
    if (this.path.length) return [this.path.at(-1), ...this.options].filter((pick) => pick.tone === "attack").map(({ hex }) => ({ hex, blocks }));
    const own = ["move", "fight"].includes(decision?.kind) ? battles.filter((hex) => pieces.some((piece) => piece.hex === hex && piece.owner === player)) : [];
    return own.map((hex) => ({ hex, blocks }));
  }

  group(members) {
    const isWhole = members.length && stackAt(this.menu, members[0].at).every((pick) => members.includes(pick));
    const held = isWhole ? this.state.pieces.filter((piece) => piece.hex === members[0].at && piece.why && piece.mark !== "moved") : [];
    return together(members, held.map((piece) => piece.id));
  }

  stack(at) { return this.group(stackAt(this.menu, at)); }

  // Put a block among those picked, or leave it out.
  toggle(pick) {
    const now = this.picked.filter((one) => one.piece && destinations(one).length);
    const group = this.group(now.includes(pick) ? now.filter((one) => one !== pick) : [...now, pick]);
    this.path = group ? [group] : [];
    this.draw();
    return true;
  }

  // The picks with these keys, as far as the menu has them.
  follow(keys) {
    const path = [];
    for (const key of keys) {
      const names = namedIn(key), level = path.length ? path.at(-1).next ?? [] : this.menu;
      const pick = names ? this.group(level.filter((one) => names.includes(one.piece) && destinations(one).length)) : level.find((one) => one.key === key);
      if (!pick) break;
      path.push(pick);
    }
    return path;
  }

  update(state, extras) {
    const decision = state.decision, same = decision?.kind === this.state?.decision?.kind && state.player === this.state?.player;
    const keys = state.token === this.state?.token ? this.path : same && repeats(decision?.kind, this.path[0]) ? this.path.slice(0, 1) : [];
    if (state.token !== this.state?.token) Object.assign(this, { notice: state.notice ?? [], hinted: [] });
    Object.assign(this, { state, extras });
    this.path = this.follow(keys.map((pick) => pick.key)).filter((pick) => pick.next);
    if (!this.path.length) this.path = this.actors.slice(0, 1);
    this.draw();
  }

  // A `remark` is shown for as long as this stays the last pick.
  choose(pick, path = this.path, remark = null) {
    this.remarked = remark && { pick, remark };
    if (pick.order) this.on.give(pick.order);
    else if (pick.blocks) this.on.giveTogether(pick.blocks, pick.hex);
    else if (!pick.next) this.fetch(pick, path);
    else {
      this.path = [...path, pick];
      this.draw();
    }
    return true;
  }

  // A button was pressed. If an order is still on its way, the same pick is looked for after it.
  press(pick, path = this.path) {
    const { state } = this, keys = [...path, pick].map((one) => one.key);
    this.on.inTurn(keys.join(), () => {
      const found = state === this.state ? [...path, pick] : this.follow(keys);
      if (found.length === keys.length) this.choose(found.at(-1), found.slice(0, -1));
    });
  }

  // Go as far as the last pick of a hint, which is left to the player.
  advise({ text, keys }) {
    const path = this.follow(keys).slice(0, keys.length - 1).filter((pick) => pick.next);
    Object.assign(this, { notice: [text], hinted: keys, path: path.length ? path : this.actors.slice(0, 1) });
    this.draw();
    $("picks").querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
    this.on.point(this.options.find((pick) => pick.key === keys.at(-1)), true);
  }

  // An order with several choices gets the picks for each from the server, once the last is made.
  async fetch(pick, path) {
    const { state, path: before } = this, reply = await this.on.picksAfter(pick.begun);
    if (!reply || before !== this.path) return;
    const known = state.looks.length;
    state.looks.push(...reply.looks);
    pick.next = reply.picks.map((one) => ("look" in one ? { ...one, look: one.look + known } : one));
    this.choose(pick, path);
  }

  back() {
    if (!this.alone) this.path = this.path.slice(0, -1);
    this.draw();
  }

  // A click on the board. A lit hex comes before the blocks that stand in it. True if it was answered.
  click(hex, id, adding = false) {
    const named = (picks) => id && picks.find((pick) => pick.piece === id);
    const piece = this.state?.pieces.find((one) => one.id === id), other = named(this.menu);
    if (destinations(other).length && (adding || (this.path[0]?.members && other.at === this.path[0].at))) return this.toggle(other);
    if (this.ways.length && hex) return this.chooseWay(hex, id);
    const placed = this.options.filter((pick) => hex && pick.hex === hex);
    const direct = named(this.options) || (placed.length === 1 && !placed[0].sure && placed[0]);
    if (direct) return this.choose(direct);
    if (placed.length) return this.choose({ key: hex, label: hex, hex, next: placed });
    if (id && this.path[0]?.piece === id && !this.actors.length) { this.path = []; this.draw(); return true; }
    const last = this.path.at(-1), probe = last?.probe;
    // The tap may have been meant for the hex that the piece stands in.
    const outOfReach = hex && hex !== this.path[0]?.at && destinations(last).length > 0;
    if (other?.next) return this.choose(other, [], outOfReach && t("orders.picked_instead", { block: this.path[0].label, hex, other: other.label }));
    if (piece?.why && !outOfReach) { this.on.say(piece.why); return false; }
    if (probe && hex && (destinations(last).length || this.state.decision.kind !== "battle_turn")) { this.on.explain(`${probe} ${hex}`); return true; }
    const elsewhere = this.menu.find((pick) => hex && pick.hex === hex && pick.next);
    this.path = elsewhere ? [elsewhere] : this.actors.length ? this.path.slice(0, 1) : [];
    this.draw();
    return Boolean(elsewhere);
  }

  // "Which way?" is answered by the hex that the block comes in from. Any other hex is a change of mind.
  chooseWay(hex, id) {
    const ways = this.ways.filter((pick) => pick.route.at(-2) === hex);
    if (ways.length === 1) return this.choose(ways[0]);
    if (ways.length || hex === this.path.at(-1).hex) { this.on.say(t("orders.pick_arrow")); return true; }
    this.path = this.path.slice(0, -1);
    this.draw();
    return this.click(hex, id);
  }

  // A block can be dragged if it has somewhere to go, or a reason why not.
  canDrag(id) {
    const reason = this.state?.pieces.find((piece) => piece.id === id)?.mark === "pinned";
    return reason || destinations(this.menu.find((pick) => pick.piece === id)).length > 0;
  }

  lift(id) {
    const pick = this.menu.find((one) => one.piece === id);
    this.path = this.picked.includes(pick) ? this.path.slice(0, 1) : pick ? [pick] : [];
    this.draw();
    const { why } = this.state.pieces.find((piece) => piece.id === id) ?? {};
    if (why) this.on.say(why);
  }

  drop(hex) {
    if (hex && this.path.length && hex !== this.path[0].at) this.click(hex);
  }

  // The picks that a click on a card in hand stands for: it is asked for now, or it can be played.
  pathToCard(kind) {
    const among = (picks) => picks?.find((pick) => pick.held === kind);
    const asked = among(this.options), play = this.menu.find((pick) => pick.key === "play");
    if (asked) return [...this.path, asked];
    return !this.options.some((pick) => pick.held) && among(play?.next) && [play, among(play.next)];
  }

  // What a click on the board would pick.
  aimed(hex, id) {
    return (id && this.options.find((pick) => pick.piece === id)) || (hex && this.options.find((pick) => (pick.way ? pick.route.at(-2) : pick.hex) === hex));
  }

  isHinted(pick, path) { return [...path, pick].every(({ key }, at) => key === this.hinted[at]); }

  button(pick, path = this.path) {
    const point = (shown) => () => this.on.point(shown && pick);
    const chip = pick.hex && !pick.at;
    return h("button", {
      class: `pick ${pick.role ?? ""} ${chip ? `chip ${pick.tone ?? ""}` : ""} ${pick.minor ? "minor" : ""} ${this.isHinted(pick, path) ? "hinted" : ""}`,
      "aria-label": pick.minor && pick.label,
      "data-key": pick.key,
      title: chip ? both(pick.note, pick.warning) || null : null,
      onclick: (event) => (event.shiftKey && destinations(pick).length ? this.toggle(pick) : this.press(pick, path)),
      onpointermove: point(true), onpointerleave: point(false),
      onfocus: (event) => event.target.matches(":focus-visible") && this.on.point(pick, true), onblur: point(false),
    },
    pick.look !== undefined && icon(this.state.looks[pick.look]),
    h("span", { class: "words" }, h("span", { class: "label" }, chip && pick.warning ? t("orders.full", { place: pick.label }) : pick.label), !chip && (pick.note ?? pick.about) && h("small", {}, pick.note ?? pick.about)),
    pick.cost && h("span", { class: "cost" }, pick.cost));
  }

  row(pick) {
    const quick = pick.next?.find((one) => one.quick);
    const shortcut = quick && h("button", {
      class: "quick", "data-key": `${pick.key} +`, "aria-label": t("orders.quick", { deed: quick.label, block: pick.label, cost: quick.cost }), onclick: () => this.press(quick, [pick]),
    }, quick.quick, h("small", {}, quick.cost));
    return h("div", { class: "row" }, this.button(pick), shortcut);
  }

  // Under a picked block, the way to its whole stack; under several, a switch for each.
  company() {
    const [first] = this.path, { rest } = this;
    if (!first?.members) return rest && h("button", { class: "pick all", onclick: () => this.press(rest, []) }, t("stack.move_together", { count: rest.members.length }));
    return h("div", { class: "chips" }, [...new Set([...stackAt(this.menu, first.at), ...first.members])].map((pick) => h("button", {
      class: "member", "data-key": pick.key, title: pick.label, "aria-label": pick.label, "aria-pressed": String(first.members.includes(pick)), onclick: () => this.toggle(pick),
    }, icon(this.state.looks[pick.look]))));
  }

  // A long run of numbers is a slider and a field, which move together.
  numbers(picks) {
    const min = picks[0].number, max = picks.at(-1).number, { token } = this.state, key = `${token} ${this.path.map((pick) => pick.key)}`;
    if (this.number?.key !== key) this.number = { key, value: min };
    const oninput = ({ target }) => { (target === field ? slider : field).value = this.number.value = target.value; };
    const both = { min, max, value: this.number.value, "aria-label": picks[0].asked, oninput };
    const field = h("input", { type: "number", required: true, ...both }), slider = h("input", { type: "range", ...both });
    const onsubmit = (event) => { event.preventDefault(); this.choose(picks[field.value - min]); };
    return h("form", { class: "number", onsubmit }, slider, field, h("button", { class: "primary" }, t("orders.choose")));
  }

  lists(all) {
    const numbers = all.filter((pick) => "number" in pick), picks = all.filter((pick) => !("number" in pick));
    const places = this.path.length ? [] : this.state.decision.places;
    const loose = picks.filter((pick) => !places.some((place) => place.at === pick.at));
    const chips = loose.filter((pick) => pick.hex && !pick.at).sort((a, b) => (b.tone === "attack") - (a.tone === "attack"));
    const minor = picks.filter((pick) => pick.minor && !loose.includes(pick));
    return [
      numbers.length > 0 && this.numbers(numbers),
      loose.filter((pick) => !chips.includes(pick)).map((pick) => this.button(pick)),
      chips.length > 0 && h("div", { class: "chips" }, chips.map((pick) => this.button(pick))),
      places.map((place) => {
        const here = picks.filter((pick) => pick.at === place.at && !pick.minor), stack = this.stack(place.at);
        return (here.length > 0 || "gold" in place) && h("div", { class: "place" },
          h("h3", {}, place.title, place.gold !== undefined && h("span", { class: "gold" }, t("page.gold", { gold: place.gold })),
            stack?.members && h("button", { class: "all", "data-key": stack.key, onclick: () => this.press(stack, []) }, t("stack.move_all", { count: stack.members.length }))),
          here.map((pick) => this.row(pick)), place.note && h("small", {}, place.note));
      }),
      minor.length > 0 && h("div", { class: "place" }, h("h3", {}, t("orders.minor")), h("div", { class: "chips" }, minor.map((pick) => this.button(pick)))),
    ];
  }

  draw() {
    const { decision, undo } = this.state, last = this.path.at(-1), options = this.options;
    const focused = $("orders").contains(document.activeElement) && document.activeElement.matches(":focus-visible") && document.activeElement;
    // Another question starts at the top of its list.
    const question = `${decision?.prompt} ${this.path.length} ${last?.members ? "" : last?.key}`, scrolled = question === this.question ? $("picks").scrollTop : 0;
    this.question = question;
    $("orders").className = decision && !this.extras ? "asked" : "";
    $("orders").dataset.kind = decision?.kind ?? "";
    const done = last?.role !== "done" && this.menu.find((pick) => pick.role === "done");
    if (decision) {
      const destination = options.some((pick) => pick.hex) && t("orders.pick_hex");
      const opening = done && options.length === 1 ? t("orders.nothing_more") : decision.hint;
      const hint = last?.ask ?? options[0].asked ?? (last ? destination : opening);
      const beginsWithName = Object.keys(this.state.sides).some((name) => decision.prompt.startsWith(`${name} `));
      fill($("prompt"), h("h2", {}, beginsWithName ? decision.prompt : capital(decision.prompt)), !last && hint && h("p", {}, hint),
        decision.alarm && h("p", { class: "alarm" }, decision.alarm));
      if (this.extras) fill($("prompt"), this.extras.prompt, h("p", {}, sentence(capital(decision.prompt))));
      const looks = this.path.findLast((pick) => pick.look !== undefined);
      const chosen = this.state.pieces.find((piece) => piece.id === last?.piece);
      const gold = decision.places.find((place) => place.at === this.path[0]?.at)?.gold;
      fill($("picks"),
        !last && this.extras?.body,
        [...this.notice, ...(last && last === this.remarked?.pick ? [this.remarked.remark] : [])].map((words) => h("p", { class: "notice", role: "status" }, words)),
        this.path.length < 2 && this.on.volleys(),
        last && h("div", { class: "chosen" },
          looks && icon(this.state.looks[looks.look]),
          h("span", { class: "words" }, h("b", {}, this.path.map((pick) => pick.label).join(" › ")), last.about && h("small", {}, last.about),
            hint && h("span", { class: last.role === "done" ? "warning" : "asks" }, sentence(hint))),
          gold !== undefined && h("span", { class: "gold" }, t("page.gold", { gold })),
          !this.alone && h("button", { id: "back", title: t("orders.back_tip"), onclick: () => this.back() }, t("orders.back"))),
        chosen?.why && this.path.length === 1 && h("p", { class: "notice" }, sentence(capital(chosen.why))),
        this.company(),
        this.lists(options.filter((pick) => pick.role !== "done")),
        this.on.odds(),
        last?.barred && h("small", { class: "barred" }, sentence(last.barred), last.reasons?.map((words) => h("div", {}, sentence(capital(words))))),
        !last && !this.extras && this.on.interrupters(),
        this.on.cards(decision.card ? [decision.card] : this.path.length === 1 && decision.kind !== "battle_turn" ? chosen?.cards ?? [] : this.path.flatMap((pick) => pick.card ?? [])),
        this.on.seatControls());
    } else {
      fill($("prompt"), this.extras.prompt);
      fill($("picks"), this.extras.body, this.on.seatControls());
    }
    fill($("foot"),
      (decision || undo) && h("button", { id: "undo", "aria-disabled": !undo && "true", title: this.state.why_no_undo || t("orders.undo_tip"), onclick: () => this.on.undo() }, t("orders.undo")),
      decision && !this.extras && h("button", { id: "hint", title: t("orders.hint_tip"), onclick: () => this.on.hint() }, t("orders.hint")),
      done && h("button", { id: "done", class: this.isHinted(done, []) ? "primary hinted" : "primary", onclick: () => this.press(done, []) }, done.label));
    $("picks").scrollTop = scrolled;
    if (focused) this.focus(focused.dataset.key);
    this.on.changed();
  }

  // The keyboard never lands by itself on the button that ends a phase.
  focus(key) {
    const kept = [...$("picks").querySelectorAll(".quick, .member, .stepper *, #volleys *")].find((one) => key && one.dataset.key === key);
    (kept ?? $("picks").querySelector("button:not(#back, .all, #volleys *, #seat-controls *), [type=number]"))?.focus();
  }

  step(by) {
    const buttons = [...$("orders").querySelectorAll("button:enabled")], at = buttons.indexOf(document.activeElement);
    if (at < 0 && by > 0) this.focus();
    if (at >= 0 || !buttons.includes(document.activeElement)) buttons.at(at < 0 ? -1 : (at + by) % buttons.length)?.focus();
  }
}

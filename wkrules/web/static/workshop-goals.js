// The Goals pane: the scenario's objectives, and a form that writes the common ones.

import { button, choice, el, field, formPane, listed, note, number, pair, prose, tick, titled } from "./workshop-fields.js";

const KINDS = [["hold", "Hold hexes"], ["eliminate", "Eliminate a block"], ["bring", "Bring a block somewhere"]];
const TIMES = [["any", "At any time"], ["by", "By a turn"], ["end", "When the game ends"]];

export const goals = formPane("goals", "Goals", (form, shop) => {
  const goal = { kind: "hold", side: null, where: null, needed: null, block: null, when: "any", turn: 5, forfeit: false };
  const set = (key) => (value) => { goal[key] = value; form.redraw(); };

  function card({ id, name, text, own, ...keys }, sides, schema) {
    if (!own) return el("section", { class: "box" }, el("h3", {}, name), el("p", {}, text), note("It comes from another file."));
    const put = (key) => form.setter(...own, key), outcome = keys.lose ? "lose" : "win";
    return el("section", { class: "box", role: "group", "aria-label": name },
      el("div", { class: "row heading" }, el("h3", {}, name), button("Remove", () => form.put([own, null]), { class: "small", "aria-label": `Remove ${name}` })),
      field("Players read", prose(text, put("text"), { rows: 2 })),
      field(`The side ${outcome}s when`, prose(keys[outcome], put(outcome), { rows: 3, class: "code", spellcheck: "false" })),
      pair(field("For", choice(listed(keys.for).join(", "), put("for"), [["", "Every side"], ...sides])),
        field("Tested", choice(keys.check ?? "turn_end", put("check"), schema.check.enum.map((one) => [one, titled(one)]))),
        Object.entries(keys.figures).map(([figure, value]) => field(titled(figure), number(value, form.setter(...own, "figures", figure))))));
  }

  return ({ players, objectives, keys }) => {
    const playing = players.filter((player) => player.seat !== "neutral"), sideOf = (player) => player.team ?? player.name;
    const sides = [...new Set(playing.map(sideOf))].map((side) => [side, side]);
    if (!sides.some(([side]) => side === goal.side)) goal.side = sides[0]?.[0];
    const blocks = players.filter((player) => (sideOf(player) === goal.side) === (goal.kind === "bring"))
      .flatMap((player) => player.blocks.flatMap((block) => block.names.map((name) => [name, name, player.name])));
    if (!blocks.some(([name]) => name === goal.block)) goal.block = blocks[0]?.[0];
    const place = goal.where && { words: listed(goal.where).join(", "), hexes: shop.state.map?.regions[goal.where] ?? listed(goal.where) };
    const lacking = (!goal.side && "Add a player first.") || (goal.kind !== "hold" && !goal.block && "Place a block for it first.") || (goal.kind !== "eliminate" && !place && "Pick its hexes first.");
    async function add() {
      form.useTool(null);
      if (await form.send({ op: "add objective", ...goal, needed: goal.kind === "hold" && place.hexes.length > 1 ? goal.needed : null })) Object.assign(goal, { where: null, needed: null });
      form.redraw();
    }
    return [
      el("h2", {}, "Goals"),
      el("section", { class: "box new", role: "group", "aria-label": "A new objective" },
        el("h3", {}, "A new objective"),
        pair(field("Side", choice(goal.side, set("side"), sides)), field("Must", choice(goal.kind, set("kind"), KINDS))),
        el("div", {}, goal.kind !== "hold" && field("Block", choice(goal.block, set("block"), blocks))),
        el("div", {}, goal.kind !== "eliminate" && form.hexes("goal", "Where", place, set("where"),
          { about: goal.kind === "hold" && "A side holds a city that it controls, and any other hex in which it has a block." }),
        goal.kind === "hold" && place?.hexes.length > 1 && field("How many of them", number(goal.needed, set("needed"), { minimum: 1, maximum: place.hexes.length, placeholder: `All ${place.hexes.length}` }))),
        pair(field("When", choice(goal.when, set("when"), TIMES)), goal.when === "by" && field("Turn", number(goal.turn, set("turn"), keys.block.turn))),
        el("div", {}, goal.when !== "any" && tick("The side loses if it has not", goal.forfeit, set("forfeit"))),
        el("div", { class: "row" }, button("Add the objective", add, { class: "primary", disabled: Boolean(lacking) }), note(lacking))),
      el("div", {}, objectives.map((one) => card(one, sides, keys.objective))),
      note("If no objective is met, the score decides: see the options under Game."),
    ];
  };
});

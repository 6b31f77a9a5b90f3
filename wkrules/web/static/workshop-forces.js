// The Forces pane: a player's starting blocks, reinforcements and pool.

import { button, choice, el, field, formPane, note, number, pair, swatch, words } from "./workshop-fields.js";

const WAYS = {
  start: "Starts on the map", at: "Appears on a turn", enter: "Marches in from a turn",
  deploy: "Is placed by its player", waiting: "Waits for an effect",
};
const wayOf = (block) => (block.way === "at" && !block.turn ? "start" : block.way);
const whereOf = ({ way, turn, place }) => (way === "waiting" ? "waiting"
  : [turn && `turn ${turn}`, way === "deploy" && "set up", way === "enter" && "enters", place?.words].filter(Boolean).join(", "));

export const forces = formPane("forces", "Forces", (form, shop) => {
  let owner = null, chosen = null, arrives = null, sought = "";
  const everyBlock = () => shop.state.outline.players?.flatMap((player) => player.blocks.map((block) => ({ ...block, owner: player.name }))) ?? [];

  function choose(block) {
    [owner, chosen] = [block?.owner ?? owner, block?.name];
    form.redraw();
    document.querySelector(".block.open")?.scrollIntoView({ block: "nearest" });
  }

  const pointer = () => ({
    hint: "Click a block to change it, and again for the next in its hex. Drag it to move it.",
    marked: () => everyBlock().find((block) => block.name === chosen)?.place?.hexes ?? [],
    stroke(hexes) {
      const here = everyBlock().filter(({ place }) => place?.hexes.length === 1 && place.hexes[0] === hexes[0]);
      const at = here.findIndex((block) => block.name === chosen), isDrag = hexes.at(-1) !== hexes[0];
      const block = here[isDrag ? Math.max(at, 0) : (at + 1) % here.length];
      choose(block);
      if (block) shop.show("forces");
      if (block && isDrag) form.send({ op: "put", sound: true, changes: [[["players", block.owner, "blocks", block.name, block.way], hexes.at(-1)]] });
    },
  });
  const placer = (unit) => () => ({
    hint: `Click a hex for each ${unit.name}. Escape ends it.`,
    click: (hex) => form.send({ op: "place block", player: owner, unit: unit.id, hex, turn: arrives }),
  });
  const layer = (kind) => () => ({
    hint: `Click a hex for each ${kind.name}. Escape ends it.`,
    click: (hex) => form.send({ op: "place artifact", player: owner, artifact: kind.id, hex }),
  });
  form.shown = () => form.tool || form.useTool("pointer", pointer());

  function editor(block, units, keys) {
    const path = ["players", owner, "blocks", block.name], set = (key) => form.setter(...path, key), way = wayOf(block);
    async function setWay(to) {
      const key = to === "start" ? "at" : to, known = block.place?.hexes ?? [];
      const hexes = known.length || ["deploy", "waiting"].includes(to) ? known : [await shop.pickHex(`Click where ${block.name} comes on.`)];
      if (hexes[0] === null) return form.redraw();
      const value = to === "waiting" || !hexes.length || (to === "start" || hexes.length === 1 ? hexes[0] : hexes);
      const turn = to === "at" || to === "enter" ? block.turn ?? 2 : null;
      form.put([[...path, key], value], [[...path, "turn"], turn], ...(block.way && block.way !== key ? [[[...path, block.way], null]] : []));
    }
    const rename = async (to) => { if (await form.send({ op: "change name", path, to })) choose({ name: to }); };
    const most = units.find((unit) => unit.id === block.unit)?.steps ?? keys.steps.maximum;
    return el("div", { class: "editor" },
      pair(field("Name", words(block.name, rename)), field("Unit", choice(block.unit, set("unit"), units.map((unit) => [unit.id, unit.name, unit.group])))),
      pair(field("Steps", number(block.steps, set("steps"), { ...keys.steps, maximum: most, placeholder: most })),
        field("How many", number(block.count, (to) => set("count")(to > 1 ? to : null), { ...keys.count, placeholder: 1 })),
        field("Turn", number(block.turn, set("turn"), { ...keys.turn, disabled: !["at", "enter"].includes(block.way) }))),
      field("How it comes", choice(way, setWay, Object.entries(WAYS))),
      block.way && way !== "waiting" && form.hexes(`block ${block.name}`, "Where", block.place,
        (to) => (to || way === "deploy" ? set(block.way)(to ?? true) : null), { one: way === "start", empty: "On its player's ground" }),
      button("Remove this block", () => form.put([path, null]), { class: "small" }));
  }

  return ({ players, pieces, artifacts, keys }) => {
    const player = players.find((one) => one.name === owner) ?? players[0];
    if (!player) return [el("h2", {}, "Forces"), el("p", {}, "There is no player yet."), button("Go to Players", () => shop.show("players"))];
    owner = player.name;
    // The player's own armies come first.
    const isOwn = (piece) => piece.armies.some((army) => player.army.includes(army));
    const sorted = pieces.map((piece) => (isOwn(piece) ? { ...piece, group: `${owner}'s army` } : piece)).sort((a, b) => isOwn(b) - isOwn(a));
    const units = sorted.filter((piece) => piece.kind === "unit"), nameOf = (id) => pieces.find((piece) => piece.id === id)?.name ?? id;
    const palette = [...Map.groupBy(units.filter((unit) => unit.name.toLowerCase().includes(sought)), (unit) => unit.group)].map(([group, some]) => [
      el("h4", {}, group),
      some.map((unit) => form.toolButton(`place ${unit.id}`, [el("b", {}, unit.name), el("small", {}, unit.facts)], placer(unit), { title: unit.text })),
    ]);
    const row = (block) => el("div", { class: `block ${block.name === chosen ? "open" : ""}`, role: "group", "aria-label": block.name },
      button([el("b", {}, block.name), el("span", { class: "faint" }, nameOf(block.unit), block.count && ` ×${block.count}`), el("span", { class: "where" }, whereOf(block))],
        () => choose(block.name === chosen ? null : block), { "aria-expanded": String(block.name === chosen), ...form.lighting(block.place?.hexes ?? []) }),
      block.name === chosen && editor(block, units, keys.block));
    const list = (title, blocks, empty) => [el("h3", {}, title), el("div", {}, blocks.length ? blocks.map(row) : note(empty))];
    const isLate = (block) => block.turn || block.way === "enter" || block.way === "waiting";
    const kinds = sorted.filter((piece) => piece.kind === "artifact" && piece.name.toLowerCase().includes(sought));
    const pooled = (id) => form.setter("players", owner, "pool", id);
    const search = el("input", { type: "search", value: sought, placeholder: "Any unit", oninput: ({ target }) => { sought = target.value.toLowerCase(); form.redraw(); } });
    return [
      el("h2", {}, "Forces"),
      el("div", { class: "chips", role: "group", "aria-label": "Player" }, players.map(({ name }) =>
        button([swatch(shop.state.map?.players[name]), name], () => choose({ owner: name }), { "aria-pressed": String(name === owner) }))),
      el("div", { class: "row heading" }, el("h3", {}, "Place blocks"), form.toolButton("pointer", "Select and drag", pointer, { class: "small" })),
      units.length > 0 ? el("div", {},
        pair(field("Find", search), field("Arriving on turn", number(arrives, (to) => { arrives = to; }, { ...keys.block.turn, placeholder: "At the start" }))),
        el("div", { class: "units", role: "group", "aria-label": "Units" }, palette),
        note("Choose a unit, then click the map."))
        : el("div", {}, el("p", {}, "The packs in use have no units. Give a player an army first."), button("Go to Players", () => shop.show("players"))),
      list("At the start", player.blocks.filter((block) => !isLate(block)), "No blocks yet."),
      list("Reinforcements", player.blocks.filter(isLate), "None. Give a turn above before you place a block."),
      el("div", { hidden: !kinds.length && !artifacts.length },
        el("h3", {}, "Artifacts"),
        el("div", { class: "units", role: "group", "aria-label": "Artifacts" },
          kinds.map((kind) => form.toolButton(`lay ${kind.id}`, el("b", {}, kind.name), layer(kind), { title: kind.text }))),
        note(`Choose one, then click the map. A block of ${owner}'s that stands there carries it.`),
        artifacts.map(({ name, path, artifact, at, carrier }) => el("div", { class: "row pooled" },
          el("span", {}, `${nameOf(artifact)}, ${carrier ? `carried by ${carrier}` : `at ${at}`}`),
          button("Remove", () => form.put([path, null]), { class: "small", "aria-label": `Remove ${name}` })))),
      el("h3", {}, "Pool"),
      note(keys.player.pool.description),
      el("div", {}, Object.entries(player.pool).map(([id, count]) => el("div", { class: "row pooled" },
        el("label", { class: "row" }, el("span", {}, nameOf(id)), number(count, pooled(id), keys.player.pool)),
        button("Remove", () => pooled(id)(null), { class: "small", "aria-label": `Remove ${nameOf(id)} from the pool` })))),
      choice("", (id) => pooled(id)((player.pool[id] ?? 0) + 1), [["", "Add to the pool…"], ...sorted.map((piece) => [piece.id, piece.name, piece.group])], { "aria-label": "Add to the pool" }),
    ];
  };
});

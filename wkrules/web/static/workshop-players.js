// The Players pane: who plays, on which team, with which armies and how much gold.

import { button, choice, el, field, formPane, note, number, pair, several, swatch, titled, words } from "./workshop-fields.js";

export const players = formPane("players", "Players", (form, shop) => {
  form.shown = () => form.findPacks();
  return (outline) => build(form, shop, outline);
});

function build(form, shop, { players: all, armies, keys }) {
  // An army whose pack is not in use yet brings that pack with it.
  const further = form.offered.flatMap((pack) => pack.armies.map((army) => ({ ...army, pack: pack.written }))).filter((army) => armies.every(({ id }) => id !== army.id));
  const setArmies = (name, ids) => form.send([
    ...further.filter(({ id }) => ids.includes(id)).slice(0, 1).map(({ pack }) => ({ op: "add pack", pack })),
    { op: "put", changes: [[["players", name, "army"], ids.length > 1 ? ids : ids[0] ?? null]] },
  ]);
  const card = (player) => {
    const { name } = player, set = (key) => form.setter("players", name, key), colour = shop.state.map?.players[name];
    return el("section", { class: "box", role: "group", "aria-label": name },
      el("div", { class: "row heading" }, swatch(colour), el("h3", {}, name),
        button("Remove", () => form.send({ op: "remove player", player: name }), { class: "small", "aria-label": `Remove ${name}` })),
      pair(
        field("Name", words(name, (to) => form.send({ op: "change name", path: ["players", name], to }))),
        field("Team", words(player.team, set("team"), { placeholder: "None", list: "teams" }))),
      several("Army", player.army, (to) => setArmies(name, to), [...armies, ...further].map((army) => [army.id, army.name])),
      pair(
        field("Budget", number(player.budget, set("budget"), { ...keys.player.budget, placeholder: "None" })),
        field("Seat", choice(player.seat ?? keys.player.seat.enum[0], (to) => set("seat")(to === keys.player.seat.enum[0] ? null : to), keys.player.seat.enum.map((id) => [id, titled(id)]))),
        field("Colour", el("input", { type: "color", value: player.colour ?? colour, onchange: ({ target }) => set("colour")(target.value) }))),
      form.hexes(`ground ${name}`, "Sets up in", player.ground, set("ground"), { empty: "Its home cities" }));
  };
  return [
    el("h2", {}, "Players"),
    el("div", {}, all.map(card)),
    button("Add a player", () => form.send({ op: "add player" })),
    el("datalist", { id: "teams" }, [...new Set(all.map((player) => player.team ?? player.name))].map((value) => el("option", { value }))),
    el("div", { class: "legend" }, ["team", "army", "budget", "seat"].map((key) => note(`${titled(key)}: ${keys.player[key].description}`))),
  ];
}

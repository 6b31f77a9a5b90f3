// The Game pane: the name and briefing, the packs in use, and their options.

import { choice, el, field, formPane, listed, note, number, prose, several, tick, titled, words } from "./workshop-fields.js";

function option(form, { id, name: label, text, type, many, choices, value, place, usual, optional, ...limits }) {
  const set = form.setter("rules", id), now = value ?? usual;
  const setList = (values) => set(values.length || listed(usual).length ? values : null);
  if (type === "hex") return form.hexes(`option ${id}`, label, place, (to) => set(many ? to && hexesOf(form, to) : to), { one: !many, about: text });
  if (many && choices) return several(label, listed(now), setList, choices, text);
  if (many) return field(label, words(listed(now).join(", "), (to) => setList(to?.split(/\s*,\s*/) ?? []), { placeholder: "With commas between" }), text);
  if (choices) return field(label, choice(value, set, [["", `As usual (${choices.find(([one]) => one === usual)?.[1] ?? usual ?? "none"})`], ...choices]), text);
  if (type === "flag") return el("div", { class: "entry" }, tick(label, now, (on) => set(on === usual ? null : on)), note(text));
  if (type !== "number") return field(label, words(value, set, { placeholder: usual }), text);
  return el("div", { class: "entry" },
    el("div", { class: "row ends" },
      field(label, number(value === "none" ? null : value, set, { ...limits, placeholder: value === "none" ? value : usual })),
      optional && usual !== "none" && tick("None", value === "none", (on) => set(on ? "none" : null), { "aria-label": `${label}: none` })),
    note(text));
}

// An option takes hexes, and not a region's name.
const hexesOf = (form, to) => form.shop.state.map.regions[to] ?? listed(to);

export const game = formPane("game", "Game", (form) => {
  form.shown = () => form.findPacks();

  return ({ name, text, packs, options }) => {
    const used = (pack) => packs.find((one) => one.id === pack.id);
    const all = [...form.offered, ...packs.filter((pack) => form.offered.every((one) => one.id !== pack.id))];
    const box = (pack) => el("div", { class: "entry" },
      tick(pack.name, Boolean(used(pack)), (on) => form.send({ op: on ? "add pack" : "remove pack", pack: on ? pack.written : pack.id }), { disabled: Boolean(used(pack)?.held) }),
      note([pack.text, pack.needs && `It needs: ${pack.needs}`, used(pack)?.held].filter(Boolean).join(" ")));
    return [
      el("h2", {}, "Game"),
      field("Name", words(name, form.setter("name"))),
      field("Briefing", prose(text, form.setter("text"), { rows: 5, placeholder: "The story that players read first" })),
      el("h3", {}, "Packs, sets and house rules"),
      el("div", {}, [...Map.groupBy(all, (pack) => pack.group ?? "Others in use")].map(([group, some]) => el("details", { "data-key": group },
        el("summary", {}, titled(group), el("small", {}, some.some(used) ? `${some.filter(used).length} of ${some.length} in use` : `${some.length}`)), some.map(box)))),
      [...Map.groupBy(options, (one) => one.pack)].reverse().map(([pack, some]) => [el("h3", {}, `Options: ${pack}`), some.map((one) => option(form, one))]),
    ];
  };
});

// Controls that the map tools' options are made of.

import { h, s } from "./dom.js";

export const button = (words, onclick, more = {}) => h("button", { type: "button", onclick, ...more }, words);

export const field = (label, control) => h("label", { class: "field" }, label, control);

export const note = (...words) => h("p", { class: "faint" }, ...words);

export const even = (...controls) => h("div", { class: "even" }, ...controls);

export const numberField = (label, value, min, set) => field(label, h("input", {
  type: "number", value, min, required: true, onchange: ({ target }) => target.reportValidity() && set(target.valueAsNumber),
}));

export const homeField = (players, home, set) => field("Home of", h("select", { onchange: ({ target }) => set(target.value || null) },
  ["", ...Object.keys(players)].map((value) => h("option", { value, selected: value === (home ?? "") }, value || "Nobody"))));

export const swatch = (reach, ...drawn) => s("svg", { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" }, ...drawn);

export const eraser = (name) => ({ id: null, name, picture: swatch(48, s("path", { class: "cross", d: "M-22-22L22 22M22-22L-22 22" })) });

// One of `items` is pressed. Each has an id and a name, and may have a picture and a text.
export const choice = (label, kind, items, chosen, choose) => h("div", { class: kind, role: "group", "aria-label": label },
  items.map(({ id, name, text, picture }) => button([picture, name], () => choose(id), { "aria-pressed": String(id === chosen), title: text || null })));

export const switches = (label, ...rest) => h("div", { class: "field" }, label, choice(label, "even", ...rest));

// What was chosen, if it is still on offer, and otherwise the first.
export const among = (items, id) => items.find((item) => item.id === id) ?? items[0];

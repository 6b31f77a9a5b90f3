// The start page's fields.

import { h } from "./dom.js";

// A control that keeps `model[key]` up to date.
export function select(model, key, label, options) {
  return h("select", { "aria-label": label, onchange: (event) => { model[key] = event.target.value; } },
    options.map(([value, words]) => h("option", { value, selected: value === model[key] }, words)));
}

export function input(model, key, label, more = {}, after = () => {}) {
  const read = (box) => (box.type === "number" ? Number(box.value) : box.type === "checkbox" ? box.checked : box.value.trim());
  const value = more.type === "checkbox" ? { checked: model[key] } : { value: model[key] };
  return h("input", { "aria-label": label, ...value, ...more, onchange: (event) => { model[key] = read(event.target); after(); } });
}

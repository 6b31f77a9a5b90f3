// Forms that follow the file. A pane builds all its nodes afresh, and `morph` changes only what
// differs, so that focus, half-typed words and an open menu outlive each new state.

import { capital, h } from "./dom.js";

const EVENTS = ["onclick", "onchange", "onpointerenter", "onpointerleave"];
const typing = new WeakSet();
addEventListener("input", ({ target }) => typing.add(target), true);
addEventListener("change", ({ target }) => typing.delete(target), true);
addEventListener("focusout", ({ target }) => typing.delete(target), true);

// Sends what is half typed in a field, as leaving it would.
export function commitField() {
  if (typing.has(document.activeElement)) document.activeElement.dispatchEvent(new Event("change"));
}

// As `h`, but with handlers that `morph` can hand on.
export function el(name, attributes = {}, ...children) {
  const plain = Object.entries(attributes).filter(([key]) => !EVENTS.includes(key));
  const node = h(name, Object.fromEntries(plain), children.flat(Infinity));
  for (const event of EVENTS) node[event] = attributes[event] ?? null;
  return node;
}

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) return old.data === fresh.data || (old.data = fresh.data);
  const { value, checked } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || old.getAttribute(name) === fresh.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  for (const event of EVENTS) old[event] = fresh[event];
  morphChildren(old, [...fresh.childNodes]);
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("input, select, textarea") && !typing.has(old) && old.value !== value) old.value = value;
}

function morphChildren(node, children) {
  children.forEach((child, at) => (node.childNodes[at] ? morph(node.childNodes[at], child) : node.append(child)));
  while (node.childNodes.length > children.length) node.lastChild.remove();
}

// A pane of forms. `start(form)` gives the function that builds its nodes from the scenario's outline.
export function formPane(id, title, start) {
  return {
    id, title, kinds: ["scenario"],
    mount(node, shop) {
      const form = new Form(shop, () => {
        const outline = shop.state.outline;
        if (outline?.unfit) morphChildren(node, [el("h2", {}, title), el("p", {}, outline.unfit), button("Show the text", () => shop.show("text"))]);
        else if (outline) morphChildren(node, [...el("div", {}, build(outline)).childNodes]);
      });
      const build = start(form, shop);
      node.classList.add("forms");
      return { update: form.redraw, shown() { form.shown?.(); form.redraw(); } };
    },
  };
}

export const button = (words, onclick, more = {}) => el("button", { type: "button", onclick, ...more }, words);
export const note = (words) => words && el("small", { class: "about" }, words.replaceAll("`", ""));
export const field = (label, control, about) => el("div", { class: "entry" }, el("label", { class: "field" }, el("span", {}, label), control), note(about));
export const pair = (...fields) => el("div", { class: "pair" }, fields);
export const swatch = (colour) => el("span", { class: "swatch", vars: { colour: colour ?? "transparent" }, "aria-hidden": "true" });
export const titled = (id) => capital(id.replace(/[-_]/g, " "));
export const listed = (value) => [value ?? []].flat();

// Each control calls `set` with its new value, or with null when it is left empty.
export const words = (value, set, more = {}) => el("input", { type: "text", value: value ?? "", spellcheck: "false", ...more, onchange: ({ target }) => set(target.value.trim() || null) });
export const prose = (value, set, more = {}) => el("textarea", { rows: 4, ...more, onchange: ({ target }) => set(target.value.trim() ? target.value : null) }, value ?? "");
export const number = (value, set, { minimum, maximum, placeholder, disabled } = {}) => el("input", {
  type: "number", value: value ?? "", min: minimum, max: maximum, placeholder, disabled,
  onchange: ({ target }) => target.reportValidity() && set(target.value === "" ? null : Number(target.value)),
});
export const tick = (label, checked, set, more = {}) => el("label", { class: "tick" }, el("input", { type: "checkbox", checked, ...more, onchange: ({ target }) => set(target.checked) }), el("span", {}, label));

// `options` are [value, words, group]. A value that is none of them is shown as it is written.
export function choice(value, set, options, more = {}) {
  const now = String(value ?? ""), all = options.some(([id]) => id === now) ? options : [[now, now], ...options];
  const items = (some) => some.map(([id, label]) => el("option", { value: id, selected: id === now }, label));
  return el("select", { ...more, onchange: ({ target }) => set(target.value || null) },
    [...Map.groupBy(all, ([, , group]) => group)].map(([label, some]) => (label ? el("optgroup", { label }, items(some)) : items(some))));
}

// Several of the options: a menu for each one chosen, and one for the next.
export function several(label, values, set, options, about) {
  const menu = (value, at) => choice(value, (id) => set(values.toSpliced(at, 1, ...listed(id))),
    [["", at && !value ? "And another…" : "None"], ...options.filter(([id]) => id === value || !values.includes(id))], { "aria-label": at ? `${label} ${at + 1}` : label });
  return el("div", { class: "entry" }, el("span", { class: "caption" }, label), pair([...values, ""].map(menu)), note(about));
}

class Form {
  constructor(shop, redraw) {
    Object.assign(this, { shop, redraw, tool: null, offered: [] });
  }

  // The packs that could be added. The folder is read afresh each time.
  async findPacks() {
    this.offered = (await this.shop.ask("packs").catch(() => null))?.packs ?? this.offered;
    this.redraw();
  }

  // A refused change is drawn again too, which puts its control back.
  async send(command) {
    const done = await this.shop.send(command);
    this.redraw();
    return done;
  }

  // Each change is [path, value]. Null takes the key away.
  put(...changes) { return this.send({ op: "put", changes }); }

  setter(...path) { return (value) => this.put([path, value]); }

  // `this.tool` is the key of the map's tool, while it is one of this pane's.
  useTool(key, tool) {
    this.shop.useTool(null);
    if (tool) this.shop.useTool({ ...tool, done: () => { this.tool = null; this.redraw(); } });
    this.tool = tool ? key : null;
    this.redraw();
  }

  toolButton(key, label, tool, more = {}) {
    return button(label, () => this.useTool(key, this.tool !== key && tool()), { "aria-pressed": String(this.tool === key), ...more });
  }

  lighting(hexes) { return { onpointerenter: () => this.shop.light(hexes), onpointerleave: () => this.shop.light([]) }; }

  // Hexes, pointed at or taken from a region. `place` is {words, hexes}; `set` gets a hex, a list, a region's name or null.
  hexes(key, label, place, set, { one = false, empty = "None yet", about } = {}) {
    const regions = Object.keys(this.shop.state.map?.regions ?? {});
    const tool = () => {
      let picked = place?.hexes ?? [];
      return {
        hint: one ? "Click a hex." : "Click or drag over hexes to add them, or again to take them out. Escape ends it.",
        marked: () => picked,
        stroke: (hexes) => {
          if (one) picked = hexes.slice(-1);
          else picked = picked.includes(hexes[0]) ? picked.filter((hex) => !hexes.includes(hex)) : [...new Set([...picked, ...hexes])];
          set(picked.length > 1 ? picked : picked[0] ?? null);
          if (one) this.useTool(null);
        },
      };
    };
    return el("div", { class: "entry", role: "group", "aria-label": label, ...this.lighting(place?.hexes ?? []) },
      el("span", { class: "caption" }, label),
      el("div", { class: "row" },
        el("output", { class: place ? "" : "faint" }, place?.words ?? empty),
        this.toolButton(key, one ? "Pick a hex" : "Pick hexes", tool, { class: "small" }),
        !one && regions.length > 0 && choice("", (region) => { this.useTool(null); set(region); }, [["", "Region…"], ...regions.map((name) => [name, name])], { "aria-label": "Region" })),
      note(about));
  }
}

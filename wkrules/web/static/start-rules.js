// The custom form's target and options, which follow from what else has been chosen.

import { fill, h } from "./dom.js";
import { rich, t } from "./words.js";

export class Rules {
  constructor(form) {
    this.form = form;
    this.target = h("input", { type: "number", min: 1, id: "target", onchange: ({ target }) => { form.target = target.value ? Number(target.value) : undefined; } });
    this.warning = h("div", { id: "head-start", role: "status" });
    this.options = h("div", { id: "options" });
    this.drawn = "";
  }

  show({ target, head_start: ahead, options }) {
    if (!options) return;
    this.target.placeholder = target ?? t("start_form.no_target");
    const raise = () => {
      this.target.value = ahead.better;
      this.target.dispatchEvent(new Event("change", { bubbles: true }));
    };
    fill(this.warning, ahead && [
      h("p", { class: "warning" }, t("start_form.head_start", { side: ahead.side, count: ahead.score, target })),
      h("button", { onclick: raise }, t("start_form.raise_target", { target: ahead.better }))]);
    // Only a new list is drawn afresh, so that a field keeps the keyboard.
    const shape = JSON.stringify(options.map(({ id, name, text, choices }) => [id, name, text, choices]));
    if (shape !== this.drawn) fill(this.options, options.length > 0 && h("h3", {}, t("start_form.options")), options.map((one) => this.option(one)));
    this.drawn = shape;
  }

  option(one) {
    return h("label", {}, h("span", {}, rich("start_form.option", { pack: h("b", {}, one.pack), option: one.text || one.name })), this.field(one));
  }

  field({ id, type, choices, many, value, usual, minimum, maximum }) {
    const now = value ?? usual, keep = (read) => ({ onchange: ({ target }) => { this.form.options[id] = read(target); } });
    if (choices) {
      const picked = (box) => [...box.selectedOptions].map((one) => one.value);
      return h("select", { multiple: many, ...keep(picked) }, !many && h("option", { value: "" }, t("start_form.no_choice")),
        choices.map(([key, words]) => h("option", { value: key, selected: [now].flat().includes(key) }, words)));
    }
    if (typeof now === "boolean") return h("input", { type: "checkbox", checked: now, ...keep((box) => box.checked) });
    const typed = (box) => (!box.value ? null : many ? box.value.split(/[\s,]+/).filter(Boolean) : box.value);
    return h("input", { type: type === "number" && !many ? "number" : "text", value: now, min: minimum, max: maximum, ...keep(typed) });
  }
}

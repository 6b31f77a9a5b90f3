// The odds of attacks. The server works each out when the page has rested on it for a moment.

import { fill, h } from "./dom.js";
import { t } from "./words.js";

const REST = 250;

export class Odds {
  // `on` has ask({ hex, blocks, token }) and mark(tags), which puts them on the map.
  constructor(on) {
    this.on = on;
    this.node = h("div", { id: "odds" });
    this.wanted = [];
    this.known = new Map();
  }

  // Each of `wanted` is a hex, and the blocks that would go there first.
  show(token, wanted) {
    if (token !== this.token) this.known = new Map();
    Object.assign(this, { token, wanted });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(), REST);
    this.draw();
  }

  of(one) { return this.known.get(JSON.stringify(one)); }

  at(hex) { return this.of(this.wanted.find((one) => one.hex === hex)); }

  async fetch() {
    const { wanted, known, token } = this;
    for (const one of wanted) {
      const key = JSON.stringify(one);
      if (known.has(key)) continue;
      known.set(key, null);
      const found = await this.on.ask({ ...one, token }).catch(() => ({}));
      known.set(key, found.tag ? found : { tag: t("odds.unknown_tag"), text: t("odds.unknown", { hex: one.hex }) });
      this.draw();
      if (wanted !== this.wanted) return;
    }
  }

  draw() {
    const found = this.wanted.map((one) => ({ hex: one.hex, ...(this.of(one) ?? { text: t("odds.working", { hex: one.hex }) }) }));
    const { basis, risk } = found.find((one) => one.basis) ?? {};
    fill(this.node, found.map(({ text }) => text && h("p", {}, text)), risk && h("p", { class: "warning" }, risk), basis && h("small", {}, basis));
    this.on.mark(found.filter((one) => one.tag));
  }
}

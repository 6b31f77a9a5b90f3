// The map of the game that is about to be started, or why it cannot be.

import { ask, fill, h, parse, reasonFor, s } from "./dom.js";
import { t } from "./words.js";

export class Preview {
  constructor(shown) {
    this.shown = shown;
    this.node = h("figure", { id: "preview" });
    this.asking = null;
  }

  async show(request) {
    this.asking?.abort();
    const { signal } = (this.asking = new AbortController());
    this.node.setAttribute("aria-busy", true);
    const reply = await ask("map", {}, request, signal).catch((failure) => ({ error: reasonFor(failure) }));
    if (signal.aborted) return;
    const { box, svg, notes, error } = reply;
    if (!error) this.shown(reply);
    fill(this.node, error ? h("p", { class: "faint" }, error) : s("svg", { viewBox: box.join(" "), role: "img", "aria-label": t("start.map") }, parse(svg)),
      notes?.length > 0 && h("figcaption", { class: "faint" }, t("note.all", { notes })));
    this.node.setAttribute("aria-busy", false);
  }
}

// Choosing a map tool, and showing its options. A pane may lend a tool of its own.

import { $, fill, h, s } from "./dom.js";
import { terrainTool, riverTool, roadTool } from "./workshop-brushes.js";
import { button, note } from "./workshop-controls.js";
import { sizeTool, tilesTool } from "./workshop-layout.js";
import { outline } from "./workshop-map.js";
import { photoTool } from "./workshop-photo.js";
import { cityTool, regionTool, siteTool } from "./workshop-places.js";

const FOCUSABLE = "button, input, select";
const LOOKING = {
  hint: () => "Pick a tool to change the map.",
  options: () => [note("The wheel zooms, and dragging moves the view. With a tool in hand, drag with the right button.")],
};

export class Toolbox {
  constructor(shop, view) {
    Object.assign(this, { shop, view, tool: LOOKING });
    // What a tool may use. `edit` sends commands for the map that is showing.
    const bench = {
      shop, view,
      get map() { return view.map; },
      edit(...commands) {
        const { tile } = shop.state;
        return shop.send(commands.map((one) => () => ({ ...(one.call ? one() : one), tile })));
      },
      refresh: () => this.refresh(),
    };
    this.tools = [terrainTool, riverTool, roadTool, cityTool, siteTool, regionTool, sizeTool, tilesTool, photoTool].map((make) => make(bench));
    this.buttons = this.tools.map((tool, at) => button([s("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, s("path", { d: tool.icon })), tool.title],
      () => this.use(tool === this.tool ? null : tool), { title: `${tool.title} (${at + 1})` }));
    fill($("tools"), this.buttons);
    $("options").onsubmit = (event) => event.preventDefault();
  }

  use(tool) {
    const last = this.tool;
    this.tool = tool ?? LOOKING;
    if (last !== this.tool) last.done?.();
    fill($("options"));
    this.view.use(this.tool);
    this.refresh();
  }

  lend(lent) {
    const { view } = this;
    this.use(lent && {
      isLent: true,
      hint: () => lent.hint,
      options: () => [note("A pane is using the map. Pick a tool, or press Escape, to end that.")],
      done: () => lent.done?.(),
      overlay: () => lent.marked?.().filter((hex) => view.map.hexes[hex]).map((hex) => outline(hex, "lit")),
      sketch: (trail) => view.hexesOn(lent.stroke ? trail : trail.slice(-1)).map((hex) => outline(hex, "aim")),
      async apply(trail, _, event) {
        const hexes = view.hexesOn(lent.stroke ? trail : trail.slice(-1));
        if (hexes.length) await (lent.stroke ? lent.stroke(hexes, event) : lent.click(hexes[0], event));
        view.decorate();
      },
    });
  }

  refresh() {
    const { tool, shop: { state } } = this;
    this.tools.forEach((one, at) => {
      one.update?.();
      Object.assign(this.buttons[at], { ariaPressed: one === tool, disabled: !state.map });
    });
    $("hint").classList.toggle("borrowed", Boolean(tool.isLent));
    renew($("hint"), [h("span", {}, state.map ? tool.hint() : ""), tool.isLent && button("Done", () => this.use(null), { class: "small" })]);
    renew($("options"), state.map ? [tool.title && h("h2", {}, tool.heading?.() ?? tool.title), ...tool.options()] : []);
    this.view.decorate();
  }
}

// Only the rows that differ are replaced, so that a reply does not disturb typing in the next.
function renew(parent, wanted) {
  const rows = wanted.filter(Boolean), focus = [...parent.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  rows.forEach((row, at) => {
    const old = parent.children[at];
    if (!old) parent.append(row);
    else if (!old.isEqualNode(row)) old.replaceWith(row);
  });
  while (parent.children.length > rows.length) parent.lastChild.remove();
  if (document.activeElement === document.body) parent.querySelectorAll(FOCUSABLE)[focus]?.focus();
}

// The tools for the map as a whole: its size, and the tiles that it is joined from.

import { h, s } from "./dom.js";
import { among, button, choice, even, homeField, note, numberField } from "./workshop-controls.js";
import { border, centre } from "./workshop-grid.js";

const OUT = 42;

export function sizeTool(bench) {
  const resize = (edge, by) => bench.edit({ op: "resize", [edge]: by });
  const reach = (edge, measure) => (count) => bench.edit(() => ({ op: "resize", [edge]: count - bench.map[measure] }));
  return {
    title: "Size",
    icon: "M3 10V3h7M3 3l7 7M21 14v7h-7M21 21l-7-7M21 8V3h-5M3 16v5h5",
    hint: () => (bench.map.layout ? "This map is as large as its tiles." : "Click + or − at an edge. Whatever is on the map keeps its place."),
    options: () => (bench.map.layout ? [note("Add or remove tiles with the Tiles tool, or make them into one grid."), button("Make it one grid", () => bench.edit({ op: "flatten" }))] : [
      even(numberField("Columns", bench.map.columns, 1, reach("right", "columns")),
        numberField("Rows", bench.map.rows, 1, reach("bottom", "rows"))),
      note("These change the right and the bottom. At the top, rows come and go in pairs, which keeps their stagger."),
    ]),
    handles(size) {
      if (bench.map.layout) return [];
      const [left, top, width, height] = bench.map.box, x = left + width / 2, y = top + height / 2;
      return [38 * size, -38 * size].flatMap((step) => [
        ["left", [left - OUT * size, y - step], 1, "a column on the left"],
        ["right", [left + width + OUT * size, y - step], 1, "a column on the right"],
        ["top", [x + step, top - OUT * size], 2, "two rows at the top"],
        ["bottom", [x + step, top + height + OUT * size], 1, "a row at the bottom"],
      ].map(([edge, at, count, what]) => ({
        at, sign: step > 0 ? "+" : "−", label: `${step > 0 ? "Add" : "Remove"} ${what}`, run: () => resize(edge, Math.sign(step) * count),
      })));
    },
  };
}

const SIDES = [[0, -1, "left of"], [0, 1, "right of"], [-1, 0, "above"], [1, 0, "below"]];

export function tilesTool(bench) {
  let inHand, spot = { row: 0, column: 0 };
  const layout = () => bench.map.layout ?? [];
  const at = (row, column) => layout().find((one) => one.row === row && one.column === column);
  const chosen = () => at(spot.row, spot.column) ?? layout()[0];
  const cell = () => ({ row: chosen().row, column: chosen().column });
  const kind = () => among(bench.map.palette.tiles, inHand);
  const nameOf = ({ id }) => among(bench.map.palette.tiles, id).name;
  const under = (point) => layout().find(({ hexes }) => hexes.includes(bench.view.hexesOn([point])[0]));
  const frame = (placed, more = "") => placed && s("path", { class: `border ${more}`, d: border(placed.hexes) });

  function change(changes) {
    const { id, turned, home, down, right } = chosen();
    return bench.edit({ op: "place_tile", ...cell(), id, turned, home, down, right, ...changes });
  }

  function gallery() {
    const picture = ({ id, version }) => h("img", { src: `tile?${new URLSearchParams({ id, version })}`, alt: "" });
    return choice("Tile to add", "palette pictures", bench.map.palette.tiles.map((one) => ({ ...one, picture: picture(one) })), kind().id, (id) => { inHand = id; bench.refresh(); });
  }

  function options() {
    if (bench.shop.state.tile) return [note("Tiles are joined in a scenario's map. This is one tile.")];
    if (!kind()) return [note("This scenario's packs have no tiles. Add the pack “tiles”, or make one with New tile.")];
    if (!chosen()) {
      return [note("This map is one grid. To join tiles to it, make it a tile."),
        button("Make it a tile", () => bench.edit({ op: "grid_to_tile", id: "own_map" })),
        h("h2", {}, "Or start again"), gallery(),
        button(`Put ${kind().name} in its place`, () => bench.edit({ op: "place_tile", row: 0, column: 0, id: kind().id }))];
    }
    return [
      even(button("Turn", () => bench.edit({ op: "turn_tile", ...cell() })), button("Remove", () => bench.edit({ op: "remove_tile", ...cell() }), { disabled: layout().length < 2 })),
      homeField(bench.map.players, chosen().home, (home) => change({ home })),
      even(numberField("Slide right", chosen().right, 0, (right) => change({ right })), numberField("Slide down", chosen().down, 0, (down) => change({ down }))),
      h("h2", {}, "Tile to add"),
      gallery(),
      button(`Swap for ${kind().name}`, () => change({ id: kind().id }), { disabled: kind().id === chosen().id }),
    ];
  }

  return {
    title: "Tiles",
    icon: "M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM17 14v6M14 17h6",
    heading: () => (chosen() ? `${nameOf(chosen())}${chosen().turned ? ", turned" : ""}` : "Tiles"),
    hint: () => (chosen() ? `Click + to join ${kind().name} there. Click a tile to choose it, or drag it onto another to swap them.` : "Join tiles into a map."),
    options,
    overlay: () => [layout().map((placed) => frame(placed)), frame(chosen(), "chosen")],
    sketch: (trail) => trail.length > 1 && frame(under(trail.at(-1)), "chosen"),
    apply(trail) {
      const [from, to] = [under(trail[0]), under(trail.at(-1))];
      if (!from || !to) return null;
      spot = to;
      return from === to ? bench.refresh() : bench.edit({ op: "move_tile", row: from.row, column: from.column, to_row: to.row, to_column: to.column });
    },
    handles: (size) => layout().flatMap((placed) => SIDES.filter(([down, across]) => !at(placed.row + down, placed.column + across)).map(([down, across, where]) => {
      const edge = (axis, way) => {
        const values = placed.hexes.map((hex) => centre(hex)[axis]), low = Math.min(...values), high = Math.max(...values);
        return (low + high) / 2 + way * ((high - low) / 2 + 76 + OUT * size);
      };
      const row = placed.row + down, column = placed.column + across;
      const run = () => {
        spot = { row: Math.max(row, 0), column: Math.max(column, 0) };
        bench.edit({ op: "place_tile", row, column, id: kind().id });
      };
      return { at: [edge(0, across), edge(1, down)], sign: "+", label: `Join a tile ${where} ${nameOf(placed)}`, run };
    })),
  };
}

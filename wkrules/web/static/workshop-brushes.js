// The tools that are dragged: terrain, what runs along hexsides, and what runs across them.

import { drawing, s } from "./dom.js";
import { among, button, choice, eraser, note, swatch, switches } from "./workshop-controls.js";
import { OUTLINE, around, cellNamed, centre, cornerAt, nameOf, onSide, pointOf, sidesAcross, sidesAlong, wayTo } from "./workshop-grid.js";
import { outline } from "./workshop-map.js";

const MOST_PATTERNED = 60;  // More would be too slow to follow the pointer.
const BRUSHES = [{ id: "one", name: "Hex" }, { id: "seven", name: "Wide" }, { id: "fill", name: "Fill" }];

export function terrainTool(bench) {
  let chosen, brush = "one";
  const kinds = () => [...bench.map.palette.terrain, { id: null, name: "No hex", text: "A gap in the map. What stood there goes with it." }];
  const kind = () => among(kinds(), chosen);
  const beside = (hex) => around(cellNamed(hex)).map((cell) => nameOf(cell, bench.map)).filter(Boolean);

  function covered(trail) {
    const touched = bench.view.hexesOn(brush === "fill" ? trail.slice(-1) : trail, true), { hexes } = bench.map;
    const found = new Set(brush === "seven" ? [...touched, ...touched.flatMap(beside)] : touched);
    if (brush === "fill") {
      for (const hex of found) for (const other of beside(hex)) if (hexes[other] === hexes[hex]) found.add(other);
    }
    return [...found];
  }

  return {
    title: "Terrain",
    icon: "M12 2l9 5v10l-9 5l-9-5V7zM6.5 15.5l4-7l2.5 4.5l1.5-2l3 4.5z",
    hint: () => (bench.map.layout ? "This map is made of tiles, whose terrain is their own."
      : brush === "fill" ? "Click to fill a hex and all of its kind that join it." : "Click or drag to paint."),
    options: () => (bench.map.layout ? [
      note("To paint over tiles, first make them into one grid. The board stays the same."),
      button("Make it one grid", () => bench.edit({ op: "flatten" })),
    ] : [
      choice("Terrain", "palette", kinds().map((one) => ({
        ...one, picture: swatch(84, one.svg && drawing(one.svg), s("polygon", { class: one.svg ? "rim" : "nothing", points: OUTLINE })),
      })), kind().id, (id) => { chosen = id; bench.refresh(); }),
      switches("Brush", BRUSHES, brush, (id) => { brush = id; bench.refresh(); }),
      note(kind().text),
    ]),
    sketch(trail) {
      const { svg, colour = "#433a30" } = kind(), hexes = bench.map.layout ? [] : covered(trail);
      const look = () => (svg && hexes.length <= MOST_PATTERNED ? drawing(svg) : s("polygon", { points: OUTLINE, fill: colour }));
      return hexes.map((hex) => s("g", { transform: `translate(${centre(hex)})` }, look()));
    },
    pointer: (point) => bench.view.hexesOn([point], true).map((hex) => outline(hex, "aim")),
    apply: (trail) => covered(trail).length && bench.edit({ op: "paint", hexes: covered(trail), terrain: kind().id }),
  };
}

// `crosses` is whether its features run from hex to hex, as a road does.
function hexsideTool(bench, crosses) {
  let chosen;
  const kinds = () => bench.map.palette.hexsides.filter(({ look }) => ["path", "span"].includes(look) === crosses);
  const offered = () => [...kinds(), { ...eraser("Erase"), text: `Takes off what runs ${crosses ? "across" : "along"} a hexside.` }];
  const kind = (erasing) => among(offered(), erasing ? null : chosen);

  // Each side with its name in a command. Only a tile has sides that lead off it.
  function sides(trail) {
    const named = (cell) => (bench.map.hexes[nameOf(cell, bench.map)] ? nameOf(cell, bench.map) : null);
    return (crosses ? sidesAcross : sidesAlong)(trail).flatMap((side) => {
      const [a, b] = named(side[0]) ? side : side.toReversed();
      const other = named(b) ?? (bench.shop.state.tile && wayTo(a, b));
      return named(a) && other ? [{ side, name: [named(a), other] }] : [];
    });
  }

  return {
    options: () => [
      choice("Kind", "palette", offered().map((one) => ({ picture: one.svg && swatch(48, drawing(one.svg)), ...one })), kind().id, (id) => { chosen = id; bench.refresh(); }),
      note(kind().text),
    ],
    sketch(trail, erasing) {
      const { svg, colour } = kind(erasing), through = "M-69 0H69";
      return sides(trail).map(({ side }) => s("g", { transform: onSide(side) },
        svg ? [drawing(svg), crosses && s("path", { d: through, stroke: colour, "stroke-width": 6 })] : s("path", { class: "rubbed", d: crosses ? through : "M0-40V40" })));
    },
    apply(trail, erasing) {
      const { id } = kind(erasing), command = { op: "hexsides", sides: sides(trail).map(({ name }) => name) };
      if (!command.sides.length) return null;
      if (id) return bench.edit({ ...command, feature: id });
      // A bridge is a road and a river, and each tool takes off only its own.
      return bench.edit(...kinds().filter(({ look }) => look !== "span").map((one) => ({ ...command, feature: one.id, erase: true })));
    },
  };
}

export const riverTool = (bench) => ({
  ...hexsideTool(bench, false),
  title: "Rivers",
  icon: "M5 2v5l7 4v6l7 5M9 2v3l7 4v6l5 3.5",
  onCorners: true,
  heading: () => "Along hexsides",
  hint: () => "Drag from corner to corner, or click one hexside. Hold Shift to erase.",
  pointer: (point) => s("circle", { class: "corner", r: 9, transform: `translate(${pointOf(cornerAt(point))})` }),
});

export const roadTool = (bench) => ({
  ...hexsideTool(bench, true),
  title: "Roads",
  icon: "M9 3L4 21M15 3l5 18M12 4v3M12 10.5v3M12 17v4",
  heading: () => "Through hexes",
  hint: () => `Drag from hex to hex${bench.shop.state.tile ? ", and off the edge to meet the next tile" : ""}. A river gets a bridge. Hold Shift to erase.`,
});

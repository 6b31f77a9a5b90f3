// The tools for cities, sites and regions.

import { $, drawing, h, s } from "./dom.js";
import { among, button, choice, eraser, field, homeField, note, numberField, swatch, switches } from "./workshop-controls.js";
import { border } from "./workshop-grid.js";
import { outline } from "./workshop-map.js";

const VALUES = [1, 2, 3].map((id) => ({ id, name: String(id) }));

export function cityTool(bench) {
  // A new city has its form before the server replies, so that its name can be typed at once.
  let chosen = null, founding = null;
  const city = () => bench.map.cities[chosen] ?? (chosen && chosen === founding ? { name: "", value: 1, gold: 0 } : null);
  const set = (changes) => bench.edit({ op: "city", hex: chosen, city: changes });
  const ends = (trail) => [trail[0], trail.at(-1)].map((point) => bench.view.hexesOn([point])[0]);
  const allowsPort = (hex) => among(bench.map.palette.terrain, bench.map.hexes[hex]).port;

  function portsNeed() {
    const shores = bench.map.palette.terrain.filter(({ port }) => port).map(({ name }) => name);
    return shores.length ? `(paint the hex ${shores.join(" or ")} first)` : "(no terrain allows one)";
  }

  async function found(event) {
    const hex = (founding = chosen);
    bench.refresh();
    if (!event.key) $("options").elements.city.focus();
    await set({});
    if (founding === hex) founding = null;
    bench.refresh();
  }

  function move(from, to) {
    const { name, value, port, gold, home } = bench.map.cities[from];
    return bench.edit({ op: "city", hex: from, city: null }, { op: "city", hex: to, city: { name, value, port: port && allowsPort(to), gold, home } });
  }

  return {
    title: "Cities",
    icon: "M3 21V6h3v2h2V6h3v6h2V6h3v2h2V6h3v15zM10 21v-3a2 2 0 0 1 4 0v3",
    fadesBlocks: true,
    heading: () => (city() ? `The city at ${chosen}` : "Cities"),
    hint: () => "Click a hex to found a city, or a city to change it. Drag one to move it. Shift-click removes it.",
    options: () => (city() ? [
      field("Name", h("input", { name: "city", value: city().name, "data-hex": chosen, autocomplete: "off", onchange: ({ target }) => set({ name: target.value.trim() || null }) })),
      switches("Value", VALUES, city().value, (value) => set({ value })),
      !bench.shop.state.tile && homeField(bench.map.players, city().home, (home) => set({ home })),
      numberField("Gold at the start", city().gold, 0, (gold) => set({ gold })),
      h("label", { class: "tick" }, h("input", {
        type: "checkbox", checked: city().port, disabled: !city().port && !allowsPort(chosen),
        onchange: ({ target }) => set({ port: target.checked }),
      }), "Port", !allowsPort(chosen) && h("small", {}, portsNeed())),
      button("Remove the city", () => set(null)),
    ] : [note("No city is chosen.")]),
    overlay: () => city() && s("path", { class: "border chosen", d: border([chosen]) }),
    sketch: (trail, erasing) => ends(trail).filter(Boolean).map((hex) => outline(hex, erasing ? "rubbed" : "aim")),
    async apply(trail, erasing, event) {
      const [from, to] = ends(trail), { cities } = bench.map;
      if (!to) return;
      if (erasing) return cities[to] && bench.edit({ op: "city", hex: to, city: null });
      chosen = to;
      if (cities[to]) bench.refresh();
      else if (cities[from]) await move(from, to);
      else await found(event);
    },
  };
}

export function siteTool(bench) {
  let chosen;
  const offered = () => [...bench.map.palette.sites, { ...eraser("Erase"), text: "Takes every site off a hex." }];
  const kind = (erasing) => among(offered(), erasing ? null : chosen);
  return {
    title: "Sites",
    icon: "M3 4h18v4H3zM6 8v13h4V8M14 8v13h4V8",
    hint: () => "Click a hex to put the site there. Hold Shift to erase.",
    options: () => [
      choice("Site", "palette", offered().map((one) => ({ picture: one.svg && swatch(26, drawing(one.svg)), ...one })), kind().id, (id) => { chosen = id; bench.refresh(); }),
      note(kind().text),
    ],
    sketch: (trail, erasing) => bench.view.hexesOn(trail).map((hex) => outline(hex, kind(erasing).id ? "aim" : "rubbed")),
    apply(trail, erasing) {
      const { id } = kind(erasing);
      return bench.edit(...bench.view.hexesOn(trail).map((hex) => () => ({ op: "sites", hex, sites: id ? [...new Set([...(bench.map.sites[hex] ?? []), id])] : [] })));
    },
  };
}

const MODES = [{ id: false, name: "Add" }, { id: true, name: "Erase" }];

export function regionTool(bench) {
  // A new region is in the file only once it has a hex.
  let chosen = null, erases = false;
  const names = () => [...new Set([...Object.keys(bench.map.regions), chosen])].filter(Boolean);
  const name = () => chosen ?? names()[0];
  const members = (region = name()) => (Object.hasOwn(bench.map.regions, region) ? bench.map.regions[region] : []);

  function begin({ target }) {
    if (!target.value.trim()) return;
    [chosen, erases, target.value] = [target.value.trim().toLowerCase().replace(/[\s-]+/g, "_"), false, ""];
    bench.refresh();
  }

  return {
    title: "Regions",
    icon: "M3 7V3h4M10 3h4M17 3h4v4M21 10v4M21 17v4h-4M14 21h-4M7 21H3v-4M3 14v-4M12 7.5l4 2.2v4.6l-4 2.2l-4-2.2V9.7z",
    hint: () => (bench.shop.state.tile ? "A tile has no regions." : name() ? `Drag over the hexes of ${name()}. Hold Shift to erase.` : "Name a new region, and then drag over its hexes."),
    options: () => (bench.shop.state.tile ? [note("Name regions on the map that the tile is placed in.")] : [
      field("A new region's name", h("input", { autocomplete: "off", onchange: begin })),
      ...(name() ? [
        choice("Region", "palette names", names().map((id) => ({ id, name: `${id} (${members(id).length})` })), name(), (id) => { chosen = id; bench.refresh(); }),
        switches("A drag will", MODES, erases, (id) => { erases = id; bench.refresh(); }),
        button("Remove the region", async () => {
          if (members().length) await bench.edit({ op: "region", name: name(), hexes: [] });
          chosen = null;
          bench.refresh();
        }),
      ] : []),
      note("A region is a named set of hexes, for objectives, set-up and effects."),
    ]),
    overlay: () => [members().map((hex) => outline(hex, "member", 1)), s("path", { class: "border region", d: border(members()) })],
    sketch: (trail, erasing) => name() && bench.view.hexesOn(trail).map((hex) => outline(hex, erasing || erases ? "rubbed" : "member", 1)),
    apply(trail, erasing) {
      const touched = bench.view.hexesOn(trail), region = (chosen = name()), takes = erasing || erases;
      if (!region) return bench.shop.state.tile || bench.shop.say("Name the region first.");
      const hexes = () => (takes ? members(region).filter((hex) => !touched.includes(hex)) : [...new Set([...members(region), ...touched])]);
      return bench.edit(() => ({ op: "region", name: region, hexes: hexes() }));
    },
  };
}

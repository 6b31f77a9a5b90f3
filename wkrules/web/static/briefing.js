// The briefing: the story, the sides, how the game ends, and how to read the table.

import { $, fill, h } from "./dom.js";

const GUIDE = [
  ["A turn", "Each player moves, then the battles are fought, and then everyone builds."],
  ["A block", "The pips on top are its steps, and it rolls a die for each. A rating such as B3 says when it acts (A before B) and what hits (3 or less)."],
  ["A city", "Under its name are its value, an anchor if it is a port, and its holder's shield. A tag such as 4g is the gold that it has saved."],
  ["Cards", "Point at any block or hex for its card, or tap it."],
];
const KEYS = [
  ["↑ ↓, Enter", "Step through the orders; pick"], ["Esc", "Go back a pick"], ["U", "Undo"], ["H", "A hint"],
  ["Shift + arrows", "Pan the map"], ["+ − 0", "Zoom in, out and to fit"], ["← →", "Step through a finished game"], ["B", "This briefing"],
];

export function brief(papers) {
  const { name, text, players, special, schedule, endings, sequence, seats } = papers.about, dialog = $("briefing");
  const facts = (player) => [
    player.armies.join(" and "), player.side !== player.name && `team ${player.side}`,
    player.budget && `${player.budget} gold to raise an army`, player.automatic && "plays itself",
    seats.includes(player.name) && "yours",
  ].filter(Boolean).join(" · ");
  const entry = ([title, words]) => h("p", {}, h("b", {}, `${title}. `), words);
  fill(dialog,
    h("div", { class: "sheet", tabindex: -1 },
      h("h1", {}, name),
      text && h("p", { class: "story" }, text),
      h("div", { class: "columns" },
        h("div", {},
          h("h2", {}, "Sides"), players.map((player) => h("p", {}, h("b", {}, papers.name(player.name)), ": ", facts(player))),
          schedule.length > 0 && [h("h2", {}, "Reinforcements"), h("ul", {}, schedule.map((arrival) => h("li", {}, arrival)))],
          h("h2", {}, "How it ends"), h("ul", {}, endings.map((ending) => h("li", {}, ending))),
          special.length > 0 && h("h2", {}, "Special rules"), special.map(entry)),
        h("div", {},
          sequence.length > 0 && h("h2", {}, "Each turn"), sequence.map(([depth, words]) => h("p", { class: "step", vars: { depth } }, words)),
          h("h2", {}, "At the table"), GUIDE.slice(sequence.length ? 1 : 0).map(entry),
          h("div", { class: "keys" }, h("h2", {}, "Keys"), h("dl", {}, KEYS.map(([key, does]) => [h("dt", {}, key), h("dd", {}, does)])))))),
    h("footer", {}, h("button", { id: "begin", class: "primary", autofocus: true, onclick: () => dialog.close() }, "To the table")));
  if (!dialog.open) dialog.showModal();
}

// The briefing: the story, the sides, how the game ends, and how to read the table.

import { $, fill, h } from "./dom.js";
import { rich, t } from "./words.js";

const GUIDE = ["turn", "block", "city", "cards"];
// Those with no sign go by a name.
const KEYS = { step: null, back: null, undo: "U", hint: "H", pan: null, zoom: "+ − 0", replay: "← →", briefing: "B" };

export const entry = ([name, text]) => h("p", {}, rich("page.entry", { name: h("b", {}, name), text }));

export function brief(papers) {
  const { name, text, players, special, schedule, endings, sequence, seats } = papers.about, dialog = $("briefing");
  const facts = (player) => [
    t("sheet.armies", { armies: player.armies }), player.side !== player.name && t("sheet.team", { side: player.side }),
    player.budget && t("briefing.budget", { count: player.budget }), player.automatic && t("briefing.automatic"),
    seats.includes(player.name) && t("sheet.yours"),
  ].filter(Boolean).join(" · ");
  fill(dialog,
    h("div", { class: "sheet", tabindex: -1 },
      h("h1", {}, name),
      text && h("p", { class: "story" }, text),
      h("div", { class: "columns" },
        h("div", {},
          h("h2", {}, t("sheet.sides")), players.map((player) => h("p", {}, rich("page.reading", { name: h("b", {}, papers.name(player.name)), value: facts(player) }))),
          schedule.length > 0 && [h("h2", {}, t("sheet.reinforcements")), h("ul", {}, schedule.map((arrival) => h("li", {}, arrival)))],
          h("h2", {}, t("paper.ending")), h("ul", {}, endings.map((ending) => h("li", {}, ending))),
          special.length > 0 && h("h2", {}, t("sheet.special_rules")), special.map(entry)),
        h("div", {},
          sequence.length > 0 && h("h2", {}, t("sheet.each_turn")), sequence.map(([depth, words]) => h("p", { class: "step", vars: { depth } }, words)),
          h("h2", {}, t("sheet.guide")), GUIDE.slice(sequence.length ? 1 : 0).map((id) => entry([t(`guide_title.${id}`), t(`guide.${id}`)])),
          h("div", { class: "keys" }, h("h2", {}, t("sheet.keys")),
            h("dl", {}, Object.entries(KEYS).map(([id, sign]) => [h("dt", {}, sign ?? t(`key_name.${id}`)), h("dd", {}, t(`key_use.${id}`))])))))),
    h("footer", {}, papers.languageMenu(), h("button", { id: "begin", class: "primary", autofocus: true, onclick: () => dialog.close() }, t("sheet.begin"))));
  if (!dialog.open) dialog.showModal();
}

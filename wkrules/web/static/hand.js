// The tray of playing cards under the board.

import { $, fill, h } from "./dom.js";
import { t } from "./words.js";

// `lit(kind)` is the path of picks that a click on a card in hand would take, if any.
export function showTray(tray, papers, { lit, click, hover }) {
  $("tray").hidden = !tray;
  if (!tray) return fill($("tray"));
  const pointing = (kind) => ({ onpointerenter: () => hover(kind), onpointerleave: () => hover() });
  const back = (deck, ...more) => h("div", { class: "playing back", title: deck }, more);

  function face(kind, { small, down, path }) {
    const { name, text, corner, suit, colour } = papers.about.cards[`card ${kind}`];
    return h(path ? "button" : "div", {
      class: `playing ${small ? "small" : ""} ${down ? "down" : ""} ${path ? "lit" : ""}`, "data-card": kind,
      vars: colour ? { colour } : {}, ...pointing(kind), onclick: () => (path ? click(path) : hover(kind)),
    }, h("b", {}, corner && h("span", { class: "corner" }, corner), name), h("span", { class: "says" }, text), h("small", {}, down ? t("tray.face_down") : suit));
  }

  const spread = ({ title, own, cards }) => h("div", { class: `spread ${own ? "own" : ""}` },
    h("h3", {}, !own && cards.length > 1 ? t("tray.counted", { title, count: cards.length }) : title),
    h("div", { vars: { covered: Math.max(1, cards.length - 1) } }, cards.map(({ kind, deck, down }) => (kind ? face(kind, { small: !own, down, path: own && lit(kind) }) : back(deck))),
      !cards.length && h("small", {}, t("tray.empty"))));

  const deck = ({ name, note, count, seen, discards }) => h("div", { class: "spread deck" },
    h("h3", {}, name),
    h("div", {}, count ? back(note, h("span", {}, count)) : h("div", { class: "playing gap", title: note }),
      seen.map((kind) => face(kind, { small: true, down: true })),
      discards.length > 0 && h("div", { class: "discards", title: t("spread.list", { cards: discards.map((kind) => (kind ? papers.about.cards[`card ${kind}`].name : "?")) }) },
        discards.at(-1) ? face(discards.at(-1), { small: true }) : back(name), h("small", {}, t("tray.discarded", { count: discards.length })))));

  fill($("tray"), tray.spreads.map(spread), tray.decks.map(deck));
}

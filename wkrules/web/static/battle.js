// The battle panel: the two camps in firing order, with their dice and losses.

import { die } from "./dice.js";
import { $, fill, h, icon } from "./dom.js";
import { tumble } from "./motion.js";
import { t } from "./words.js";

// `lit` and `picked` are blocks' names. `on` has name(player), click(name), hover(fighter) and close().
export function showBattle(battle, looks, lit, picked, on) {
  $("battle").hidden = !battle;
  if (!battle) return fill($("battle"));
  const fighter = (one) => h("button", {
    class: [
      "fighter", one.fate && (one.aside ? "aside" : "out"), one.acted && !battle.over && "acted", one.earlier && "earlier",
      lit.includes(one.block) && "lit", picked.includes(one.block) && "picked",
    ].filter(Boolean).join(" "),
    "data-fighter": one.block, tabindex: -1,
    onclick: () => on.click(one.block), onpointerenter: () => on.hover(one), onpointerleave: () => on.hover(),
  },
  h("span", { class: "stand" }, icon(looks[one.look]), one.turn && h("span", { class: "turn", title: t("battle_panel.turn") }, one.turn),
    one.lost > 0 && h("span", { class: "hits", title: t("battle_panel.lost") }, `−${one.lost}`)),
  h("span", { class: "label" }, one.label),
  h("span", { class: "dice", "data-roll": one.roll }, !one.fate && (one.dice ?? []).map(die)),
  h("small", {}, one.fate ?? one.deed ?? ""),
  one.hurt && h("span", { class: "hurt" }, one.hurt));
  const camp = (id, title) => {
    const fighters = battle.fighters.filter((one) => one.camp === id);
    return h("div", { class: "camp", vars: { count: fighters.length } },
      h("h3", {}, title, [...new Set(fighters.map((one) => one.player))].map(on.name)), h("div", {}, fighters.map(fighter)));
  };
  fill($("battle"),
    h("header", {}, h("h2", {}, battle.title), h("b", {}, battle.stage),
      battle.over ? on.close && h("button", { onclick: on.close }, t("page.close")) : h("small", {}, t("battle_panel.key"))),
    h("div", { class: "camps" }, camp("attackers", t("battle_panel.attackers")), camp("defenders", t("battle_panel.defenders"))));
  tumble([...$("battle").querySelectorAll("[data-roll]")].map((node) => ({ roll: Number(node.dataset.roll), dice: node.children })));
}

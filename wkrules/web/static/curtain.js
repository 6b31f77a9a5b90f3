// The curtain of a shared screen. Neither the key nor the click that brought it down can lift it by being repeated.

import { $, fill, h } from "./dom.js";
import { lastClick } from "./slips.js";
import { t } from "./words.js";

const CLEAR = 30;

export function dropCurtain(name, words, lift, menu) {
  const curtain = $("curtain");
  curtain.hidden = false;
  curtain.classList.remove("aside");
  fill(curtain, h("h1", { tabindex: -1 }, name), h("p", {}, t("seat.look_away")), h("button", { id: "sit", class: "primary", onclick: lift }, words), menu);
  const { top, bottom } = $("sit").getBoundingClientRect();
  curtain.classList.toggle("aside", lastClick.y > top - CLEAR && lastClick.y < bottom + CLEAR);
  curtain.querySelector("h1").focus();
}

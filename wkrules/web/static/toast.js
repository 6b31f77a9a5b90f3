// The red message over the map.

import { $, reasonFor, sentence } from "./dom.js";

let toastTimer = null;
let refusing = false;

export function say(words, lasting = false) {
  clearTimeout(toastTimer);
  refusing = false;
  $("toast").hidden = !words;
  $("toast").textContent = words ? sentence(words) : "";
  if (words && !lasting) toastTimer = setTimeout(say, 7000);
}

export function complain(error) {
  say(reasonFor(error));
}

// A refusal is about what is picked now, and goes when that changes.
export function refuse(words) {
  say(words);
  refusing = true;
}

export const dropRefusal = () => refusing && say();

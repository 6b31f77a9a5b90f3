// A die as it fell: red if it hit.

import { s } from "./dom.js";
import { t } from "./words.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

export function die([face, hit]) {
  return s("svg", { class: hit ? "die hit" : "die", viewBox: "0 0 20 20", role: "img", "aria-label": t(hit ? "battle_panel.hit" : "battle_panel.miss", { face }) },
    s("rect", { x: 0.5, y: 0.5, width: 19, height: 19, rx: 4 }),
    PIPS[face]?.map((at) => s("circle", { cx: 5 + (at % 3) * 5, cy: 5 + Math.floor(at / 3) * 5, r: 1.9 })) ?? s("text", { x: 10, y: 14 }, face));
}

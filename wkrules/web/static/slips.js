// A double click, or a held or repeated key, counts once, whatever is drawn under it meanwhile.
// What is meant to be hammered, and gives no order, is marked `data-repeats`.

import { h } from "./dom.js";

const DOUBLE = 350;  // Milliseconds.
const ORDER_KEYS = ["enter", " ", "u"];

// It lies where the last click fell, and takes the next one. A click anywhere else goes through.
const shield = document.body.appendChild(h("div", { id: "shield", hidden: true }));
let timer = null, lastKey = null, dropped = false, pressed = null, release = null;

export const lastClick = { x: -1, y: -1 };

function lowerSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => { shield.hidden = true; }, DOUBLE);
}

shield.addEventListener("pointerdown", () => clearTimeout(timer));
shield.addEventListener("mousedown", (event) => event.preventDefault());

addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  if (!detail || !target.closest("button, summary, label, #board") || target.closest("[data-repeats]")) return;
  Object.assign(lastClick, { x, y });
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, cursor: getComputedStyle(target).cursor });
  shield.hidden = false;
  setTimeout(() => (document.querySelector("dialog:modal") ?? document.body).append(shield));  // Nothing lies over a dialog.
  lowerSoon();
}, true);

addEventListener("pointerdown", () => {
  lastKey = null;
  release?.();
  pressed = new Promise((resolve) => { release = resolve; setTimeout(resolve, DOUBLE); });
}, true);

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    if (!shield.hidden) lowerSoon();
    setTimeout(release, 20);  // After the click.
  }, true);
}

// A button that is redrawn while it is pressed loses its click, so a redraw waits for this.
export const released = () => pressed;

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase(), again = event.repeat || (key === lastKey?.key && event.timeStamp - lastKey.at < DOUBLE);
  const exempt = key !== "u" ? event.target.closest("[data-repeats]") : false, typing = key !== "enter" && event.target.matches("input");
  lastKey = { key, at: event.timeStamp };
  const drops = again && ORDER_KEYS.includes(key) && !exempt && !typing;
  if (!event.repeat) dropped = drops;
  if (!drops) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// Space presses a button as it comes up.
addEventListener("keyup", (event) => dropped && event.preventDefault(), true);

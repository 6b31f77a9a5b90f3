// The watcher's buttons. They are never redrawn, so a click is not lost to a fast game.

import { $, ask, fill, h } from "./dom.js";
import { t } from "./words.js";

// Gives the function that shows a state's pace.
export function paceControls(complain) {
  const set = (pace) => ask("pace", {}, { pace }).catch(complain);
  fill($("pace"), ["pause", "step", "slow", "normal", "fast"].map((pace) =>
    h("button", { "data-pace": pace, onclick: () => set(pace) })));
  // The bots wait while the briefing that opens a game is read.
  queueMicrotask(() => $("briefing").open && $("briefing").addEventListener("close", () => set("normal"), { once: true }));
  return (state) => {
    $("pace").hidden = Boolean(state.outcome) || "step" in state;
    for (const button of $("pace").children) {
      const { pace } = button.dataset, words = t(`pace.${pace}`);
      button.setAttribute("aria-pressed", pace === state.pace);
      if (button.textContent !== words) Object.assign(button, { textContent: words, title: pace === "step" ? t("pace.step_tip") : "" });
    }
  };
}

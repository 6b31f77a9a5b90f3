// What the orders panel says when there is no order to give.

import { ask, h } from "./dom.js";
import { whatNext } from "./host.js";
import { complain } from "./toast.js";

let offerNext;

export function idle(state, seat, { papers, shared, watching, replay, sit, curtain }) {
  const button = (id, words, onclick, primary = true) => h("button", { id, class: primary && "primary", onclick }, words);
  if ("step" in state) {
    const { step, steps, turn_steps: turns } = state;
    const go = (id, words, to) => h("button", { "data-key": id, id, "aria-disabled": to === step && "true", onclick: () => replay(to) }, words);
    return {
      prompt: [h("h2", {}, `Order ${step} of ${steps}`), h("p", {}, "Every block is shown.")],
      body: h("div", { class: "stepper", "data-repeats": true },
        h("input", { type: "range", min: 0, max: steps, value: step, "aria-label": "Order", onchange: (event) => replay(Number(event.target.value)) }),
        go("last-turn", "« Turn", turns.findLast((at) => at < step) ?? 0), go("last-step", "‹ Back", Math.max(0, step - 1)),
        go("next-step", "Next ›", Math.min(steps, step + 1)), go("next-turn", "Turn »", turns.find((at) => at > step) ?? steps),
        button("leave", "Back to the result", () => sit(seat), false)),
    };
  }
  const errand = state.by_file?.errand && h("p", { id: "errand" }, h("b", {}, state.by_file.errand), " ", state.by_file.then);
  if (state.outcome) {
    const { winner, text } = state.outcome, { campaign } = state, won = papers.members(state, winner).includes(seat);
    const title = !winner ? "The game is over" : shared || watching ? `Victory for ${winner}` : won ? "Victory" : "Defeat";
    return {
      prompt: [h("h2", { id: "outcome" }, title), h("p", {}, text), campaign?.text && h("p", {}, campaign.text), errand],
      body: [
        papers.standings(state),
        campaign?.goes_on && button("next-chapter", "Next chapter", () => ask("next", { seat }, {}).then(() => location.reload(), complain)),
        button("replay", "Step through the game", () => replay(0), !campaign?.goes_on),
        !campaign?.goes_on && !state.by_file && (offerNext ??= whatNext()),
      ],
    };
  }
  const next = state.due[0];
  if (next) return { prompt: h("h2", {}, papers.players.get(next).up_next), body: button("hand-over", `Hand the screen to ${next}`, () => curtain(next)) };
  const stuck = state.stuck.length > 0 && h("p", { class: "warning" }, `The bot for ${state.stuck.join(" and ")} has stopped. The host's terminal says why.`);
  if (watching) {
    const doing = state.pace === "pause" ? "Paused" : `${state.waiting.join(", ")} to play`;
    return { prompt: h("h2", {}, doing), body: stuck && h("p", { class: "warning" }, state.fault) };
  }
  if (!state.can_resign && !shared) {
    return { prompt: [h("h2", {}, "You are out of the game"), h("p", {}, "The others play on."), stuck, errand], body: !state.by_file && (offerNext ??= whatNext()) };
  }
  return { prompt: [h("h2", {}, `Waiting for ${state.waiting.join(", ") || "the others"}…`), stuck, errand], body: null };
}

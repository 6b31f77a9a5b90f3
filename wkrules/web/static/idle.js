// What the orders panel says when there is no order to give.

import { ask, h } from "./dom.js";
import { whatNext } from "./host.js";
import { complain } from "./toast.js";
import { rich, t } from "./words.js";

const offers = {};
const offerNext = () => (offers[document.documentElement.lang] ??= whatNext());

export function idle(state, seat, { papers, shared, watching, replay, sit, curtain }) {
  const button = (id, words, onclick, primary = true) => h("button", { id, class: primary && "primary", onclick }, words);
  if ("step" in state) {
    const { step, steps, turn_steps: turns } = state;
    const go = (id, words, to) => h("button", { "data-key": id, id, "aria-disabled": to === step && "true", onclick: () => replay(to) }, words);
    return {
      prompt: [h("h2", {}, t("stepper.title", { step, steps })), h("p", {}, t("stepper.note"))],
      body: h("div", { class: "stepper", "data-repeats": true },
        h("input", { type: "range", min: 0, max: steps, value: step, "aria-label": t("stepper.slider"), onchange: (event) => replay(Number(event.target.value)) }),
        go("last-turn", t("stepper.last_turn"), turns.findLast((at) => at < step) ?? 0), go("last-step", t("stepper.last_step"), Math.max(0, step - 1)),
        go("next-step", t("stepper.next_step"), Math.min(steps, step + 1)), go("next-turn", t("stepper.next_turn"), turns.find((at) => at > step) ?? steps),
        button("leave", t("stepper.leave"), () => sit(seat), false)),
    };
  }
  const errand = state.by_file?.errand && h("p", { id: "errand" }, rich("note.all", { notes: [h("b", {}, state.by_file.errand), state.by_file.then] }));
  if (state.outcome) {
    const { winner, text } = state.outcome, { campaign } = state, won = papers.members(state, winner).includes(seat);
    const title = t(!winner ? "result.drawn" : shared || watching ? "result.won_by" : won ? "result.won" : "result.lost", { side: winner });
    return {
      prompt: [h("h2", { id: "outcome" }, title), h("p", {}, text), campaign?.text && h("p", {}, campaign.text), errand],
      body: [
        papers.standings(state),
        campaign?.goes_on && button("next-chapter", t("result.next_chapter"), () => ask("next", { seat }, {}).then(() => location.reload(), complain)),
        button("replay", t("result.replay"), () => replay(0), !campaign?.goes_on),
        !campaign?.goes_on && !state.by_file && offerNext(),
      ],
    };
  }
  const next = state.due[0];
  if (next) return { prompt: h("h2", {}, papers.players.get(next).up_next), body: button("hand-over", t("seat.hand_over", { player: next }), () => curtain(next)) };
  const stuck = state.stuck.length > 0 && h("p", { class: "warning" }, t("idle.stuck", { players: state.stuck }));
  if (watching) {
    const doing = t(state.pace === "pause" ? "idle.paused" : "idle.to_play", { players: state.waiting });
    return { prompt: h("h2", {}, doing), body: stuck && h("p", { class: "warning" }, state.fault) };
  }
  if (!state.can_resign && !shared) {
    return { prompt: [h("h2", {}, t("idle.out")), h("p", {}, t("idle.others_play_on")), stuck, errand], body: !state.by_file && offerNext() };
  }
  return { prompt: [h("h2", {}, t(state.waiting.length ? "idle.waiting" : "idle.waiting_for_others", { players: state.waiting })), stuck, errand], body: null };
}

// Standing orders and resigning. The server lists the topics and their rules.

import { fill, h } from "./dom.js";
import { t } from "./words.js";

const dialog = document.body.appendChild(h("dialog", { id: "asking", "aria-labelledby": "asking-title" }));

function open(title, body, ...buttons) {
  fill(dialog, h("h2", { id: "asking-title" }, title), body, h("footer", {}, buttons));
  dialog.showModal();
}

// `send(path, body)` posts for the seat. These count whatever has happened meanwhile, so they carry no token.
export function seatControls(state, send) {
  const topic = ({ topic: id, label, rule: now, rules }) => h("label", {}, h("b", {}, label),
    h("select", { name: id },
      rules.map(({ rule, label: words }) => h("option", { value: rule, selected: rule === now }, words))));
  // Not as each list changes: an arrow key would pass through rules that fire at once.
  async function keep() {
    const chosen = state.standing.map(({ topic: id }) => dialog.querySelector(`[name=${id}]`).value);
    dialog.close();
    for (const [at, { topic: id, rule }] of state.standing.entries()) {
      if (chosen[at] !== rule) await send("standing", { topic: id, rule: chosen[at], token: undefined });
    }
  }
  const standing = () => open(t("seat.standing"), [h("p", {}, t("seat.standing_note")), state.standing.map(topic)],
    h("button", { onclick: () => dialog.close() }, t("seat.cancel")), h("button", { id: "keep-standing", class: "primary", onclick: keep }, t("seat.save")));
  const resign = () => open(t("seat.resign_question"), h("p", {}, state.resign_warning),
    h("button", { id: "resign-sure", class: "warning", onclick: () => { dialog.close(); send("resign", {}); } }, t("seat.resign")),
    h("button", { class: "primary", autofocus: true, onclick: () => dialog.close() }, t("seat.keep_playing")));
  return state.can_resign && h("div", { id: "seat-controls" },
    h("button", { id: "standing", onclick: standing }, t("seat.standing_button")), h("button", { id: "resign", onclick: resign }, t("seat.resign_button")));
}

// Buttons for the rules of firing that lapse by themselves.
export function volleys(state, give) {
  const offered = state.standing?.find(({ topic }) => topic === "fire")?.rules.map(({ rule }) => rule) ?? [];
  const button = (rule, words, note) => offered.includes(rule) && h("button", { id: `fire-${rule}`, "data-key": `fire-${rule}`, onclick: () => give(rule) }, h("b", {}, words), h("small", {}, note));
  const canFire = state.decision?.menu.some((pick) => pick.next?.some((one) => one.key === "fire"));
  return canFire && h("div", { id: "volleys" },
    button("round", t("battle_panel.fire_round"), t("battle_panel.fire_round_note")), button("battle", t("battle_panel.fire_battle"), t("battle_panel.fire_battle_note")));
}

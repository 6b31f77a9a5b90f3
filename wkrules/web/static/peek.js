// The cards that lie over the map, about whatever is pointed at.

import { $, both, fill, h, icon, sentence } from "./dom.js";

export function peek(...cards) {
  fill($("peek"), cards);
  $("peek").classList.toggle("shown", $("peek").children.length > 0);
}

export class Peeks {
  constructor(board, papers, odds) {
    Object.assign(this, { board, papers, odds });
  }

  // For a pick in the orders panel.
  atPick(state, hex, piece, pick) {
    this.keepClear(hex);
    peek(pick?.card && this.papers.card(pick.card), piece && this.pieceCards(piece, state.looks), pick?.hex && this.notes(pick));
  }

  // For a hex of the map, or the piece `id` in it. While an order is `begun`, a hex that it may name comes first.
  atHex({ pieces, looks, towns }, hex, id, pick, begun) {
    const { board, papers } = this, piece = pieces.find((one) => one.id === id);
    this.keepClear(hex);
    const land = board.ground.hexes[hex].cards.map((key, at) => papers.card(key, !at && `${hex} · `));
    const stack = pieces.filter((one) => one.hex === hex && one.spot);
    const crowd = stack.length > 2 && stack.some((one) => one.cards.length) && h("div", { class: "crowd" }, stack.map((one) => icon(looks[one.look])));
    peek(pick?.hex && this.notes(pick), crowd, piece && !(pick?.hex && begun) ? this.pieceCards(piece, looks) : [towns[hex] && papers.town(towns[hex]), land]);
  }

  // The cards keep to the side of the map that the hex is not on.
  keepClear(hex) {
    $("peek").classList.toggle("right", !hex || this.board.centre(hex)[0] < this.board.camera.now.x);
  }

  notes(pick) {
    const { text: odds, risk } = this.odds.at(pick.hex) ?? {};
    return [pick.note && h("p", { class: "note" }, sentence(pick.note)), pick.warning && h("p", { class: "note warning" }, sentence(pick.warning)),
      odds && h("p", { class: "note" }, odds), risk && h("p", { class: "note warning" }, risk)];
  }

  pieceCards(piece, looks) {
    const about = both(piece.about, piece.why);
    return [
      h("div", { class: "chosen" }, icon(looks[piece.look]), h("span", { class: "words" }, h("b", {}, piece.title), h("small", {}, about || piece.whose))),
      piece.cards.map((key) => this.papers.card(key)),
    ];
  }
}

$("peek").onclick = () => peek();
// A finger cannot rest on a thing to read its tip.
$("table").addEventListener("click", ({ target, pointerType }) => {
  const tip = pointerType === "touch" && !target.closest("button, [data-card]") && target.closest("[title]")?.title;
  if (tip) peek(h("p", { class: "note" }, tip));
});

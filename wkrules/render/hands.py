"""Hands, the table and the decks, arranged as the terminal and the browser both show them."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from wkrules.content import Ruleset
from wkrules.content.model import Card
from wkrules.engine import CardView, View
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.lines import line, prose, spaced, table, with_commas, wrapped

_INSIDE = 15
"""The widest that a card is drawn, within its frame."""
_TEXT_ROWS = 4


class Spread(NamedTuple):
    """Cards that lie together."""

    zone: str
    """`hand` or `table`."""
    holder: str | None
    cards: Sequence[CardView]

    def title(self, reader: str | None) -> Message:
        whose = "nobody" if self.holder is None else "own" if self.holder == reader else "other"
        return Message(f"spread_title.{self.zone}_{whose}", player=self.holder)


def spreads(view: View) -> list[Spread]:
    """The reader's hand first, even if it is empty."""
    own = [Spread("hand", p, cards) for p, cards in view.hands.items() if p == view.player]
    holders = dict.fromkeys(card.holder for card in view.table)
    laid = [Spread("table", p, [c for c in view.table if c.holder == p]) for p in holders]
    others = [Spread("hand", p, c) for p, c in view.hands.items() if c and p != view.player]
    return [*own, *laid, *others]


def facts(card: Card, phrases: Phrasebook = UNTRANSLATED) -> list[tuple[str, str]]:
    """Its figures and its suit."""
    found = [(phrases.word(spaced(name)).capitalize(), str(n)) for name, n in card.figures.items()]
    return found + ([(str(Message("spread.suit")), suit_of(card, phrases))] if card.suit else [])


def suit_of(card: Card, phrases: Phrasebook = UNTRANSLATED) -> str:
    return phrases.word(spaced(card.suit or ""))


def deck_notes(view: View, rules: Ruleset) -> list[Message]:
    notes = []
    for id_, deck in view.decks.items():
        name, discards = rules.decks[id_].name, len(deck.discards)
        notes.append(Message("spread.deck", deck=name, pile=len(deck.pile), discards=discards))
        if seen := [rules.cards[kind].name for kind in deck.pile if kind and view.player]:
            notes.append(Message("spread.seen_in_pile", cards=seen))
    return notes


def _listed(spread: Spread, rules: Ruleset) -> Message:
    names: list[Message | str] = []
    for card in spread.cards:
        if card.kind:
            name, is_down = rules.cards[card.kind].name, spread.zone == "table" and not card.face_up
            names.append(Message("spread.face_down", card=name) if is_down else name)
    hidden = len(spread.cards) - len(names)
    names += [Message("spread.hidden", count=hidden)] if hidden else []
    return Message("spread.list", cards=names) if names else Message("spread.empty")


def card_table(view: View, rules: Ruleset) -> list[Text]:
    """Where every card is, the discards included."""
    rows = [(str(one.title(view.player)), str(_listed(one, rules))) for one in spreads(view)]
    for id_, deck in view.decks.items():
        name = rules.decks[id_].name
        rows.append((name, str(Message("spread.to_draw", count=len(deck.pile)))))
        for zone, kinds in (("discards", deck.discards), ("removed", deck.removed)):
            if cards := [CardView(kind, id_, None) for kind in kinds]:
                listed = _listed(Spread(zone, None, cards), rules)
                rows.append((str(Message(f"pile_title.{zone}", deck=name)), str(listed)))
    return table(rows, (str(Message("column.cards")), ""))


def brief_hand(view: View, rules: Ruleset, width: int, *, skip_own: bool = False) -> list[Text]:
    """In as few lines as will do."""
    parts = [
        Message("spread.brief", title=one.title(view.player), cards=_listed(one, rules))
        for one in spreads(view)[skip_own:]
    ]
    words = str(Message("note.all", notes=[*parts, *deck_notes(view, rules)]))
    return wrapped(words, width) if words else []


def drawn_hand(view: View, rules: Ruleset, width: int, *, alone: bool = False) -> list[Text]:
    """The reader's cards side by side, like ones stacked; then, unless `alone`, the rest."""
    kinds = [card.kind for card in view.hands.get(view.player or "", ()) if card.kind]
    if not kinds:
        return [] if alone else brief_hand(view, rules, width)
    faces = [
        _face(rules.cards[kind], kinds.count(kind), rules.phrases) for kind in dict.fromkeys(kinds)
    ]
    lines = [line(str(spreads(view)[0].title(view.player)), style="bold")]
    each = max(1, (width + 1) // (_INSIDE + 5))
    for row in (faces[at : at + each] for at in range(0, len(faces), each)):
        height = max(map(len, row))
        framed = [_framed(face, height) for face in row]
        lines += [Text(" ").join(parts) for parts in zip(*framed, strict=True)]
    return lines if alone else [*lines, *brief_hand(view, rules, width, skip_own=True)]


def _face(card: Card, copies: int, phrases: Phrasebook) -> list[Text]:
    title = Message("spread.copies", card=card.name, count=copies) if copies > 1 else card.name
    rows = wrapped(title, _INSIDE, style="bold")
    figures = [f"{name} {value}" for name, value in facts(card, phrases)[: len(card.figures)]]
    rows += wrapped(with_commas([*figures, suit_of(card, phrases)]), _INSIDE, style="cyan")
    text = wrapped(prose(card.text), _INSIDE)
    rows += [*text[: _TEXT_ROWS - 1], line("...")] if text[_TEXT_ROWS:] else text
    return [row for row in rows if row.plain]


def _framed(face: list[Text], height: int) -> list[Text]:
    edge = line(f"+{'-' * (_INSIDE + 2)}+")
    rows = [*face, *[Text()] * (height - len(face))]
    return [edge, *(line("| ", r, " " * (_INSIDE - cell_len(r.plain)), " |") for r in rows), edge]

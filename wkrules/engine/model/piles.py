"""Where cards lie, and who can see them.

A card is `KIND,DECK#NUMBER`. So to effects it equals its kind, and no other copy of that.
"""

from typing import NamedTuple

from wkrules.content import Ruleset
from wkrules.documents.names import ID_JOINER
from wkrules.engine.model.state import Mark, Pile, State
from wkrules.engine.model.world import World

PILE, DISCARDS, REMOVED = "pile", "discards", "removed"
"""Each deck has these."""
HAND, TABLE = "hand", "table"
"""Each player has these. The table of the player "" is nobody's."""
UNMARKED = Mark()


class Placed(NamedTuple):
    card: str
    zone: str
    holder: str


def kind_of(card: str) -> str:
    return card.partition(ID_JOINER)[0]


def deck_of(card: str) -> str:
    """Empty for a kind, which is no copy."""
    return card.partition(ID_JOINER)[2].rpartition("#")[0]


def unshuffled(rules: Ruleset) -> dict[Pile, tuple[str, ...]]:
    return {(PILE, deck.id): deck.cards for deck in rules.decks.values()}


def pile_of(state: State, card: str) -> Pile | None:
    return next((pile for pile, cards in state.piles.items() if card in cards), None)


def holder_of(state: State, card: str) -> str | None:
    zone, holder = pile_of(state, card) or (PILE, "")
    return holder if zone in (HAND, TABLE) and holder else None


def on_table(world: World) -> list[Placed]:
    """Nobody's first, then as the players are seated."""
    piles = world.state.piles
    return [
        Placed(card, TABLE, holder)
        for holder in ("", *world.side)
        for card in piles.get((TABLE, holder), ())
    ]


def face_up(world: World) -> list[Placed]:
    return [one for one in on_table(world) if not world.state.card_marks[one.card].face_down]


def witnesses(world: World, card: str, pile: Pile | None = None) -> tuple[str, ...] | None:
    """The players who can see a card's face; None for all."""
    zone, holder = pile or pile_of(world.state, card) or (REMOVED, "")
    mark = world.state.card_marks.get(card, UNMARKED)
    if (
        zone == REMOVED
        or (zone == TABLE and not mark.face_down)
        or (zone == DISCARDS and not world.rules.decks[holder].hides_discards)
    ):
        return None
    allies = world.allies.get(holder, ()) if zone in (HAND, TABLE) else ()
    return (*allies, *(player for player in mark.shown if player not in allies))


def sees(world: World, player: str | None, card: str, pile: Pile | None = None) -> bool:
    """None is the referee."""
    seen_by = witnesses(world, card, pile)
    return player is None or seen_by is None or player in seen_by

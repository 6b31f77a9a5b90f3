"""Putting cards where a scenario, a script or a campaign says. No trigger hears of it."""

from collections.abc import Iterable, Sequence

from wkrules.engine.model import piles
from wkrules.engine.model.piles import DISCARDS, HAND, PILE, REMOVED, TABLE, deck_of, kind_of
from wkrules.engine.model.state import Mark
from wkrules.engine.model.world import World
from wkrules.engine.pieces import cards

Kept = tuple[str, str, str, str, bool]
"""A card that is not in its pile: its deck, kind, zone and holder, and whether it is face down."""


def set_hand(world: World, player: str, kinds: Sequence[str]) -> str | None:
    """The old hand goes under its decks. Gives a kind that no pile or discards could supply."""
    state = world.state
    for card in state.piles.get((HAND, player), ()):
        cards.put(world, card, (PILE, deck_of(card)))
    stacked, state.stacked = state.stacked, {}
    for kind in kinds:
        spare = (
            card
            for zone in (PILE, DISCARDS)
            for deck in world.rules.decks
            for card in reversed(state.piles.get((zone, deck), ()))
        )
        if (found := next((card for card in spare if kind_of(card) == kind), None)) is None:
            return kind
        cards.put(world, found, (HAND, player))
    state.stacked = stacked
    return None


def stack(world: World, deck: str, kinds: Sequence[str]) -> None:
    world.state.stacked = {**world.state.stacked, deck: tuple(kinds)}
    cards.raise_stacked(world.state, deck)


def kept(world: World, deck: str) -> list[Kept]:
    """As a game ends. A card that was on the table for a time counts as discarded."""
    found = []
    for (zone, holder), held in world.state.piles.items():
        for card in (card for card in held if zone != PILE and deck_of(card) == deck):
            mark = world.state.card_marks.get(card, piles.UNMARKED)
            place = (DISCARDS, deck) if zone == TABLE and mark.lasts != "good" else (zone, holder)
            found.append((deck, kind_of(card), *place, mark.face_down))
    return found


def restore(world: World, deck: str, places: Iterable[Kept]) -> None:
    """What this game has no copy of is left out. What it has no player for is discarded."""
    state = world.state
    for card in world.rules.decks[deck].cards:
        cards.put(world, card, (PILE, deck))
        world.spent = 0
    for _, kind, zone, holder, face_down in places:
        if found := next((c for c in state.piles[PILE, deck] if kind_of(c) == kind), None):
            if zone in (DISCARDS, REMOVED):
                cards.put(world, found, (zone, deck))
            elif holder and holder not in world.side:
                cards.put(world, found, (DISCARDS, deck))
            else:
                mark = Mark("good", face_down) if zone == TABLE else piles.UNMARKED
                cards.put(world, found, (zone, holder), mark)
        world.spent = 0

"""What a player may know of the cards, and dealing the rest afresh in an imagined game."""

from dataclasses import dataclass
from random import Random

from wkrules.engine.model import piles
from wkrules.engine.model.piles import DISCARDS, HAND, PILE, REMOVED, TABLE, deck_of, kind_of
from wkrules.engine.model.state import Pile
from wkrules.engine.model.world import World


@dataclass(frozen=True)
class CardView:
    """A card in a hand or on the table. Of a hidden one, `kind` is None."""

    kind: str | None
    deck: str
    holder: str | None
    face_up: bool = False


@dataclass(frozen=True)
class DeckView:
    """Each card is its kind, or None if it is hidden."""

    pile: tuple[str | None, ...]
    """The top one first."""
    discards: tuple[str | None, ...]
    """The latest last."""
    removed: tuple[str | None, ...]


def _faces(world: World, player: str | None, pile: Pile) -> tuple[str | None, ...]:
    cards = world.state.piles.get(pile, ())
    return tuple(kind_of(c) if piles.sees(world, player, c, pile) else None for c in cards)


def decks(world: World, player: str | None) -> dict[str, DeckView]:
    return {
        deck: DeckView(*(_faces(world, player, (zone, deck)) for zone in (PILE, DISCARDS, REMOVED)))
        for deck in world.rules.decks
    }


def hands(world: World, player: str | None) -> dict[str, tuple[CardView, ...]]:
    found = {}
    for holder in world.side if world.rules.decks else ():
        pile = (HAND, holder)
        faces = zip(_faces(world, player, pile), world.state.piles.get(pile, ()), strict=True)
        cards = [CardView(kind, deck_of(card), holder) for kind, card in faces]
        hidden = sorted((card for card in cards if not card.kind), key=lambda card: card.deck)
        found[holder] = (*(card for card in cards if card.kind), *hidden)
    return found


def table(world: World, player: str | None) -> tuple[CardView, ...]:
    return tuple(
        CardView(
            kind_of(card) if piles.sees(world, player, card, (TABLE, holder)) else None,
            deck_of(card),
            holder or None,
            not world.state.card_marks[card].face_down,
        )
        for card, _, holder in piles.on_table(world)
    )


def hidden_from(world: World, player: str) -> set[str]:
    held = world.state.piles.items()
    return {c for pile, cards in held for c in cards if not piles.sees(world, player, c, pile)}


def deal_afresh(world: World, hidden: set[str], rng: Random) -> None:
    """Each hidden card changes places with one of its deck, wherever they really were."""
    state = world.state
    spare = {id_: [c for c in deck.cards if c in hidden] for id_, deck in world.rules.decks.items()}
    for cards in spare.values():
        rng.shuffle(cards)
    places = [card for _, cards in sorted(state.piles.items()) for card in cards if card in hidden]
    instead = {card: spare[deck_of(card)].pop() for card in places}
    state.piles = {
        pile: tuple(instead.get(card, card) for card in cards)
        for pile, cards in state.piles.items()
    }
    state.card_marks = {instead.get(card, card): mark for card, mark in state.card_marks.items()}
    state.stacked = {}

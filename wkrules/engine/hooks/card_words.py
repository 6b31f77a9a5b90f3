"""What a player calls the cards in a choice."""

from collections.abc import Container, Iterable
from hashlib import blake2s

from wkrules.engine.model import piles
from wkrules.engine.model.piles import HAND, PILE, TABLE, deck_of, kind_of
from wkrules.engine.model.state import Pile
from wkrules.engine.model.world import World


def by_word(world: World, player: str, cards: Iterable[str]) -> dict[str, list[str]]:
    """Like cards of one pile share their kind as a word; those of a second are `fire/blue/table`.

    Hidden ones come last, as `blue/hand/1`.
    """
    placed = [(card, piles.pile_of(world.state, card)) for card in cards]
    world.charge(len(placed))
    seen = [(card, pile) for card, pile in placed if piles.sees(world, player, card, pile)]
    usual = {kind_of(card): pile for card, pile in reversed(seen)}
    usual |= {kind_of(card): pile for card, pile in seen if pile == (HAND, player)}
    found: dict[str, list[str]] = {}
    for card, pile in seen:
        kind = kind_of(card)
        word = kind if pile is None or pile == usual[kind] else f"{kind}/{_where(pile)}"
        found.setdefault(word, []).append(card)
    hidden: dict[str, list[str]] = {}
    for pile in dict.fromkeys(pile for _, pile in placed if pile):
        words = hidden_words(world, player, pile)
        hidden |= {words[card]: [card] for card, _ in placed if card in words}
    return found | dict(sorted(hidden.items(), key=lambda item: (len(item[0]), item[0])))


def hidden_words(world: World, player: str, pile: Pile) -> dict[str, str]:
    """A draw pile is numbered from its top. Elsewhere the number tells only of the card's back."""
    state = world.state
    hidden = [card for card in state.piles[pile] if not piles.sees(world, player, card, pile)]
    world.charge(len(hidden) // 2)
    if pile[0] != PILE:
        salt = f"{state.seed} {state.turn} {state.rolls} {len(hidden)} "
        hidden.sort(key=lambda card: (deck_of(card), blake2s((salt + card).encode()).digest()))
    return {card: f"{_where(pile)}/{at + 1}" for at, card in enumerate(hidden)}


def hidden_word_for(world: World, player: str, kind: str, taken: Container[str]) -> str | None:
    """For scripts, which may name a card that another player holds."""
    for pile in (pile for pile in world.state.piles if pile[0] in (HAND, TABLE)):
        for card, word in hidden_words(world, player, pile).items():
            if kind_of(card) == kind and word not in taken:
                return word
    return None


def _where(pile: Pile) -> str:
    return f"{pile[1] or 'nobody'}/{pile[0]}"

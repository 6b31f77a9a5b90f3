"""Moving cards from pile to pile, and telling each player what they may see of it."""

from collections.abc import Callable, Container, Iterable, Sequence
from hashlib import blake2s

from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import piles
from wkrules.engine.model.dice import WrongDice
from wkrules.engine.model.piles import (
    DISCARDS,
    HAND,
    PILE,
    TABLE,
    UNMARKED,
    deck_of,
    kind_of,
)
from wkrules.engine.model.state import Mark, Pile, State
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.messages import Message

_SEEN_BY_ALL = ("how", "player", "former", "deck", "count")
_MOVE_COST = 3


def put(world: World, card: str, to: Pile, mark: Mark = UNMARKED, *, on_top: bool = False) -> None:
    """Tells nobody. Who was shown a card of the pile that it leaves can no longer be sure of it."""
    state, origin = world.state, piles.pile_of(world.state, card)
    assert origin is not None
    left = tuple([other for other in state.piles[origin] if other != card])
    world.charge(_MOVE_COST + (len(left) + len(state.card_marks)) // 50)
    state.piles = {**state.piles, origin: left}
    there = state.piles.get(to, ())
    state.piles[to] = (card, *there) if on_top else (*there, card)
    _forget_shown(state, left)
    state.card_marks = {other: m for other, m in state.card_marks.items() if other != card}
    if to[0] == TABLE or mark != UNMARKED:
        state.card_marks[card] = mark
    stacked = state.stacked.get(origin[1], ()) if origin[0] == PILE else ()
    if stacked[:1] == (kind_of(card),):
        state.stacked = {**state.stacked, origin[1]: stacked[1:]}
    screen.note(world, "cards", card)


def _forget_shown(state: State, cards: Container[str]) -> None:
    state.card_marks = {
        card: mark._replace(shown=()) if card in cards else mark
        for card, mark in state.card_marks.items()
    }


def move(
    world: World,
    how: str,
    cards: Iterable[str],
    to: Callable[[str], Pile],
    mark: Mark = UNMARKED,
    *,
    on_top: bool = False,
) -> None:
    """Those who could see a card before, or can now, are told which it is."""
    state, cards = world.state, list(cards)
    before = [(piles.holder_of(state, card), piles.witnesses(world, card)) for card in cards]
    for card in reversed(cards) if on_top else cards:
        put(world, card, to(card), mark, on_top=on_top)
    groups: dict[tuple[str | None, str | None, str, tuple[str, ...] | None], list[str]] = {}
    for card, (former, saw) in zip(cards, before, strict=True):
        see = piles.witnesses(world, card, to(card))
        audience = None if saw is None or see is None else tuple(dict.fromkeys(saw + see))
        key = (piles.holder_of(state, card), former, deck_of(card), audience)
        groups.setdefault(key, []).append(card)
    for (player, former, _, audience), group in groups.items():
        _tell(world, how, player or former, former, group, audience)


def _tell(
    world: World,
    how: str,
    player: str | None,
    former: str | None,
    cards: Sequence[str],
    audience: tuple[str, ...] | None,
) -> None:
    data = {"how": how, "player": player, "former": former, "deck": deck_of(cards[0])}
    seen = {"count": len(cards), "cards": list(map(kind_of, cards))}
    world.emit("cards", data | seen, audience, () if audience is None else _SEEN_BY_ALL)


def draw(world: World, player: str, deck: str, count: int) -> tuple[str, ...]:
    drawn = top(world, deck, count)
    move(world, "draw", drawn, lambda card: (HAND, player))
    for card in drawn:
        announce(world, "draw", player=player, card=card)
    return drawn


def discard(world: World, cards: Iterable[str]) -> None:
    state = world.state
    going = {
        card: piles.holder_of(state, card)
        for card in cards
        if piles.pile_of(state, card) != (DISCARDS, deck_of(card))
    }
    move(world, "discard", going, lambda card: (DISCARDS, deck_of(card)))
    for card, holder in going.items():
        announce(world, "discard", player=holder, card=card)


def discard_all(world: World, player: str) -> None:
    held = world.state.piles
    discard(world, (*held.get((HAND, player), ()), *held.get((TABLE, player), ())))


def show(world: World, cards: Iterable[str], to: tuple[str, ...]) -> None:
    state, groups = world.state, dict[tuple[str | None, str], list[str]]()
    viewers = tuple(dict.fromkeys(ally for player in to for ally in world.allies[player]))
    for card in cards if viewers else ():
        world.charge(_MOVE_COST + len(state.card_marks) // 50)
        mark = state.card_marks.get(card, UNMARKED)
        shown = tuple(dict.fromkeys(mark.shown + viewers))
        state.card_marks = {**state.card_marks, card: mark._replace(shown=shown)}
        screen.note(world, "cards", card)
        groups.setdefault((piles.holder_of(state, card), deck_of(card)), []).append(card)
    for (holder, _), group in groups.items():
        audience = (*viewers, *world.allies.get(holder or "", ()))
        if set(world.side) <= set(viewers):
            _tell(world, "show_all", holder, holder, group, None)
        else:
            for player in to:
                _tell(world, "show", player, holder, group, audience)


def top(world: World, deck: str, count: int) -> tuple[str, ...]:
    """If the pile is short, the discards are first shuffled and put under it."""
    state = world.state
    discards = state.piles.get((DISCARDS, deck), ())
    if len(state.piles[PILE, deck]) < count and discards and world.rules.decks[deck].reshuffles:
        for card in _shuffled(world, discards):
            put(world, card, (PILE, deck))
        raise_stacked(state, deck)
        world.emit("shuffle", {"deck": deck, "count": len(state.piles[PILE, deck])})
    found = state.piles[PILE, deck][: max(count, 0)]
    if len(found) < count:
        world.pass_over(Message("nothing.deck_out", deck=deck))
    for card, wanted in zip(found, state.stacked.get(deck, ()), strict=False):
        if kind_of(card) != wanted:
            raise WrongDice(
                f"`{wanted}` is stacked to come next, but `{deck}` has none in its pile"
            )
    return found


def shuffle(world: World, deck: str, returning: Iterable[str] = ()) -> None:
    state = world.state
    for card in returning:
        if piles.pile_of(state, card) != (PILE, deck):
            put(world, card, (PILE, deck))
    _shuffle_pile(world, deck)
    world.emit("shuffle", {"deck": deck, "count": len(state.piles[PILE, deck])})


def shuffle_new_decks(world: World) -> None:
    for deck in world.rules.decks.values():
        if deck.is_shuffled:
            _shuffle_pile(world, deck.id)


def _shuffle_pile(world: World, deck: str) -> None:
    state = world.state
    cards = _shuffled(world, state.piles[PILE, deck])
    state.piles = {**state.piles, (PILE, deck): cards}
    _forget_shown(state, frozenset(cards))
    raise_stacked(state, deck)


def _shuffled(world: World, cards: Sequence[str]) -> tuple[str, ...]:
    """By the game's seeded stream. It takes none of a script's dice."""
    state = world.state
    salt = f"{state.seed} {state.rolls} "
    state.rolls += 1
    world.charge(len(cards) // 2)
    return tuple(sorted(cards, key=lambda card: blake2s((salt + card).encode()).digest()))


def raise_stacked(state: State, deck: str) -> None:
    """Bring what a script has stacked to the top, as far as the pile holds it."""
    rest, raised = list(state.piles[PILE, deck]), []
    for kind in state.stacked.get(deck, ()):
        card = next((card for card in rest if kind_of(card) == kind), None)
        if card is None:
            break
        rest.remove(card)
        raised.append(card)
    state.piles = {**state.piles, (PILE, deck): (*raised, *rest)}

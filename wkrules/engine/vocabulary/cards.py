"""The words for cards and decks."""

from collections.abc import Iterable

from wkrules.content.cards import BY_ORDER
from wkrules.content.kinds import CARD, DECK, PLAYER, SUIT
from wkrules.effects import FLAG, NUMBER, TEXT, Hook, Names, Parameter, set_of
from wkrules.engine.model import piles
from wkrules.engine.model.dice import GIVEN_DICE
from wkrules.engine.model.piles import DISCARDS, HAND, PILE, REMOVED, TABLE, deck_of, kind_of
from wkrules.engine.model.state import Mark
from wkrules.engine.model.world import World
from wkrules.engine.pieces import cards as moves
from wkrules.engine.rules import cards as playing
from wkrules.engine.vocabulary.registry import DURATION, PLAYERS, VOCABULARY
from wkrules.engine.vocabulary.secrets import of_another_side
from wkrules.messages import Message

Cards = tuple[str, ...]
CARDS = set_of(CARD)
_function, _property = VOCABULARY.function, VOCABULARY.add_property
_CARDS, _DECK = Parameter("cards", CARDS), Parameter("deck", DECK)
_COUNT = Parameter("count", NUMBER, 1)
_WHOSE = Parameter("player", PLAYER, None)


def _in(world: World, zone: str, holder: str) -> Cards:
    return world.state.piles.get((zone, holder), ())


def _copies(world: World, cards: Cards, player: str | None, *, from_deck: bool = False) -> Cards:
    """A card's id stands for one copy: the player's, or one on the table, or one in its deck."""
    if all(map(deck_of, cards)):
        return cards
    held = (*_in(world, HAND, player or ""), *(one.card for one in piles.on_table(world)))
    spare = (c for zone in (PILE, DISCARDS) for d in world.rules.decks for c in _in(world, zone, d))
    near = (*spare,) if from_deck else (*held, *spare)
    world.charge(len(near) * len(cards) // 20)
    found = [c if deck_of(c) else next((x for x in near if kind_of(x) == c), None) for c in cards]
    for card, copy in zip(cards, found, strict=True):
        if copy is None:
            world.pass_over(Message("nothing.no_copy", card=card))
    return tuple(dict.fromkeys(filter(None, found)))


def _playable(world: World, player: str) -> Cards:
    hand = _in(world, HAND, player)
    world.charge(len(hand))
    return tuple(c for c in hand if not playing.why_not_play(world, c, player, by_order=True))


def _in_game(world: World, deck: str) -> Cards:
    gone = set(_in(world, REMOVED, deck))
    return tuple(card for card in world.rules.decks[deck].cards if card not in gone)


def _face_up(world: World) -> Cards:
    return tuple(one.card for one in piles.face_up(world))


def _always(world: World, player: str, *arguments: object) -> bool:
    return True


def _has_unseen_table(world: World, player: str, whose: str) -> bool:
    return not all(piles.sees(world, player, card) for card in _in(world, TABLE, whose))


VOCABULARY.add_value("face_up", CARDS, "The cards face up on the table.", lambda w, _: _face_up(w))
for _name, _doc, _get in (
    ("hand", "As they were drawn.", lambda w, p: _in(w, HAND, p)),
    ("table", "Laid before them, face up or down.", lambda w, p: _in(w, TABLE, p)),
    ("playable", "Those in hand whose phase it is, and that can be played.", _playable),
):
    _secret = _has_unseen_table if _name == "table" else of_another_side
    _property(PLAYER, _name, CARDS, _doc, _get, secret=_secret)
_property(DECK, "cards", CARDS, "All but those removed, wherever they are, as listed.", _in_game)
_property(
    DECK,
    "pile",
    CARDS,
    "Those yet to be drawn, the top one first.",
    lambda w, d: _in(w, PILE, d),
    secret=_always,
)
_property(
    DECK,
    "discards",
    CARDS,
    "The latest last.",
    lambda w, d: _in(w, DISCARDS, d),
    secret=lambda w, player, deck: w.rules.decks[deck].hides_discards or bool(w.state.screen),
)
_property(CARD, "name", TEXT, "Its printed name.", lambda w, c: w.rules.cards[kind_of(c)].name)
_property(CARD, "suit", SUIT, "Or `none`.", lambda w, c: w.rules.cards[kind_of(c)].suit)
_property(CARD, "kind", CARD, "Its id, which equals every copy.", lambda w, c: kind_of(c))
_property(CARD, "deck", DECK, "The deck that it belongs to.", lambda w, c: deck_of(c) or None)
_property(
    CARD,
    "holder",
    PLAYER,
    "Who has it in hand or on the table, or `none`.",
    lambda w, c: piles.holder_of(w.state, c),
    secret=lambda w, player, card: not piles.sees(w, player, card),
)

for _name, _doc in {
    "draw": "`player` has drawn `card`.",
    "play": "`card` is played, and not yet at work. To stop it, `discard` it.",
    "discard": "`card` has been discarded, otherwise than by being played.",
}.items():
    VOCABULARY.events[_name] = Hook(_name, _doc, {"player": PLAYER, "card": CARD})
VOCABULARY.advice["orders play"] = (
    "give the card a `when`, or write `forbid act ... if action == play`; `cards` has the card"
)


@_function(Parameter("player", PLAYERS), _DECK, _COUNT, returns=CARDS, acts=True)
def draw(
    world: World, names: Names, players: tuple[str, ...], deck: str | None, count: int
) -> Cards:
    """Each player takes so many cards from the top of the deck, or all that there are."""
    return tuple(c for p in players if deck for c in moves.draw(world, p, deck, count))


@_function(_DECK, _COUNT, returns=CARDS, acts=True, secret=_always)
def top(world: World, names: Names, deck: str | None, count: int) -> Cards:
    """The cards that would be drawn next, as in `play(top(omens))`. They stay where they are."""
    return moves.top(world, deck, count) if deck else ()


@_function(_DECK, Parameter("cards", CARDS, ()))
def shuffle(world: World, names: Names, deck: str | None, cards: Cards) -> None:
    """Shuffle a deck's pile, with those of `cards` that are its own: `shuffle(fate, fate.cards)`
    gathers them all."""
    if deck:
        returning = _copies(world, cards, names.get("player"))
        moves.shuffle(world, deck, [card for card in returning if deck_of(card) == deck])


@_function(_CARDS, Parameter("player", PLAYER), secret=_always)
def deal(world: World, names: Names, cards: Cards, player: str | None) -> None:
    """Put cards in a player's hand, from wherever they are."""
    if player:
        held = _in(world, HAND, player)
        coming = [c for c in _copies(world, cards, None, from_deck=True) if c not in held]
        moves.move(world, "deal", coming, lambda card: (HAND, player))


@_function(_CARDS)
def discard(world: World, names: Names, cards: Cards) -> None:
    """Put cards on their decks' discards."""
    moves.discard(world, _copies(world, cards, names.get("player")))


def _payment(world: World, player: str | None, cards: Cards, count: int) -> Cards | None:
    hand = _in(world, HAND, player or "")
    world.charge(len(hand) * len(cards) // 20)
    found = tuple(card for card in hand if card in cards or kind_of(card) in cards)
    return found[: max(count, 0)] if len(found) >= count else None


@_function(
    Parameter("player", PLAYER),
    _CARDS,
    _COUNT,
    returns=FLAG,
    acts=True,
    secret=lambda w, player, payer, *_: of_another_side(w, player, payer),
)
def pay(world: World, names: Names, player: str | None, cards: Cards, count: int) -> bool:
    """Discard so many such cards from a hand, the longest held first, as in `pay(player, ember,
    2)`. With too few it takes none, and gives false."""
    payment = _payment(world, player, cards, count)
    if payment is None and player and cards:
        world.pass_over(Message("nothing.too_few_cards", player=player))
    moves.discard(world, payment or ())
    return payment is not None


def _with_players(
    world: World, names: Names, cards: Cards, player: str | None
) -> Iterable[tuple[str, str | None]]:
    copies = _copies(world, cards, player or names.get("player"))
    return [(card, player or piles.holder_of(world.state, card)) for card in copies]


def _unplayable(world: World, names: Names, cards: Cards, player: str | None) -> Message | None:
    for card, by in _with_players(world, names, cards, player):
        # Whether a hidden card can be played would tell what it is.
        if piles.sees(world, names.get("player"), card):
            if why := playing.why_not_play(world, card, by, by_order=BY_ORDER in names):
                return why
    return None


@_function(_CARDS, _WHOSE, objection=_unplayable)
def play(world: World, names: Names, cards: Cards, player: str | None) -> None:
    """Play cards from wherever they are, in any phase. `player` defaults to each one's holder."""
    for card, by in _with_players(world, names, cards, player):
        playing.play(world, card, by, has_dice=GIVEN_DICE in names)


@_function(
    _CARDS, _WHOSE, Parameter("face_down", FLAG, False), Parameter("lasts", DURATION, "good")
)
def lay(
    world: World, names: Names, cards: Cards, player: str | None, face_down: bool, lasts: str
) -> None:
    """Put cards on the table without playing them, before `player` or else their holders. They
    are discarded when their time is up."""
    whose = dict(_with_players(world, names, cards, player))
    how = "lay_face_down" if face_down else "lay"
    moves.move(world, how, whose, lambda card: (TABLE, whose[card] or ""), Mark(lasts, face_down))


@_function(_CARDS)
def turn_up(world: World, names: Names, cards: Cards) -> None:
    """Turn over those of the cards that lie face down on the table."""
    for card, zone, holder in piles.on_table(world):
        mark = world.state.card_marks[card]
        if mark.face_down and (card in cards or kind_of(card) in cards):
            place = {card: (zone, holder)}
            moves.move(world, "turn_up", place, place.__getitem__, Mark(mark.lasts))


@_function(_CARDS, Parameter("to", PLAYERS, None))
def show_cards(world: World, names: Names, cards: Cards, to: tuple[str, ...] | None) -> None:
    """Let players, by default all, see cards until any card leaves that hand or pile."""
    copies = _copies(world, cards, names.get("player"))
    moves.show(world, copies, tuple(world.side) if to is None else to)


@_function(_CARDS, Parameter("bottom", FLAG, False))
def put_back(world: World, names: Names, cards: Cards, bottom: bool) -> None:
    """Put cards on top of their decks' piles, the first uppermost, or else at the bottom."""
    copies, how = _copies(world, cards, names.get("player")), "bury" if bottom else "put_back"
    moves.move(world, how, copies, lambda card: (PILE, deck_of(card)), on_top=not bottom)


@_function(_CARDS)
def remove_cards(world: World, names: Names, cards: Cards) -> None:
    """Take cards out of the game, face up."""
    copies = _copies(world, cards, names.get("player"))
    moves.move(world, "remove", copies, lambda card: (REMOVED, deck_of(card)))

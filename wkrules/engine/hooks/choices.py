"""What spells, actions and triggers let a player pick, and the words for those picks."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2s
from typing import Any, ClassVar, NamedTuple, cast

from wkrules.content.kinds import BLOCK, CARD, HEX
from wkrules.content.model import Ability
from wkrules.documents import fold
from wkrules.effects import NUMBER, Choice, Names, Trigger
from wkrules.engine.hooks import card_words
from wkrules.engine.hooks.offers import NO_MORE, Offer, Picks, number_range
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.model import piles
from wkrules.engine.model.frames import OrderContext, Verb
from wkrules.engine.model.orders import Order, as_one_word
from wkrules.engine.model.state import ELIMINATED, ON_MAP, Block
from wkrules.engine.model.world import World
from wkrules.messages import Message

Asker = Ability | Trigger
_SHOWN = 8
_ANSWERS = {"yes": "true", "no": "false"}
_PICK_COST = 5


def word_for(world: World, player: str, choice: Choice, value: Any) -> str:
    if choice.type == BLOCK:
        return word_for_block(world, player, world.block(value))
    return str(value).lower() if isinstance(value, bool) else as_one_word(str(value))


def word_for_block(world: World, player: str, block: Block) -> str:
    """A hidden block is `B2/1`: where it is, and a number that says nothing about it."""
    if not _is_hidden(world, player, block):
        return block.name
    return f"{_whereabouts(block)}/{_hidden_beside(world, player, block).index(block.name) + 1}"


def options(world: World, player: str, choice: Choice, names: Names) -> dict[str, Any]:
    """Each value on offer, by its word."""
    values = choice.options(world, names)
    world.charge(1 + len(values) // (10 if choice.type == HEX else 1))
    if choice.type == HEX:
        return dict(zip(values, values, strict=True))
    found = {word_for(world, player, choice, value): value for value in values}
    hidden = sorted([word for word in found if "/" in word])
    for word in hidden:  # Last, and in an order that says nothing.
        found[word] = found.pop(word)
    return found


def offer_of(world: World, player: str, choice: Choice, names: Names) -> Offer:
    if choice.type == CARD:
        copies = card_words.by_word(world, player, choice.options(world, names))
        values, count = {w: same[0] for w, same in copies.items()}, sum(map(len, copies.values()))
    else:
        copies, values = {}, options(world, player, choice, names)
        count = len(values)
    if NO_MORE in values and (choice.is_optional or choice.is_several):
        values = {f"{w}_" if w == NO_MORE else w: value for w, value in values.items()}
    if not choice.is_several:
        return Offer(choice, values)
    least = choice.least(world, names) if choice.least else 0
    most = choice.most(world, names) if choice.most else count
    return Offer(choice, values, max(least, 0), min(max(most, 0), count), copies)


class Progress(NamedTuple):
    """How far an order's words have got through its choices."""

    asker: Asker
    names: Names
    """With each choice that is made."""
    left: Sequence[Choice]
    picks: Picks = ()
    """Those begun for the first of `left`."""

    def after(self, offer: Offer, picks: Picks) -> "Progress":
        if not offer.is_closed(picks):
            return self._replace(picks=picks)
        names = {**self.names, offer.choice.key: offer.value(picks)}
        return Progress(self.asker, names, self.left[1:])


class Choosing(Verb):
    """An order that ends with the choices of a spell, an action or a trigger."""

    head: ClassVar[int]
    """How many words come before the choices."""
    takes_dice = True

    def beginnings(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        """The orders that may be begun, with no choice made."""
        raise NotImplementedError

    def asker(self, world: World, player: str, order: Order) -> tuple[Asker, Names]:
        """Whose choices they are, and the names that they start with."""
        raise NotImplementedError

    def context_with(self, world: World, player: str, order: Order, names: Names) -> OrderContext:
        """As `context`, with the choices already bound."""
        raise NotImplementedError

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        return self.context_with(world, player, order, self.bound(world, player, order))

    def endings(
        self, world: World, player: str, begun: Order, *, restricted: bool = True
    ) -> Iterator[Order]:
        """The legal ways to make the choices left. Unless `restricted`, no `forbid` is asked."""
        so_far = self._read(world, player, begun)
        if not isinstance(so_far, Message):
            yield from self._endings(world, player, begun, so_far, restricted)

    def choices_left(
        self, world: World, player: str, begun: Order
    ) -> tuple[Progress, Offer, list[str]] | None:
        """With the next, and its words that lead on to a legal order. None if all are made."""
        so_far = self._read(world, player, begun)
        if isinstance(so_far, Message) or not so_far.left:
            return None
        offer, words = offer_of(world, player, so_far.left[0], so_far.names), []
        for word in offer.next_words(so_far.picks):
            longer = Order(begun.verb, (*begun.args, word))
            further = so_far.after(offer, (*so_far.picks, word))
            if any(self._endings(world, player, longer, further, True)):
                words.append(word)
        return so_far, offer, words

    def _endings(
        self, world: World, player: str, begun: Order, so_far: Progress, restricted: bool
    ) -> Iterator[Order]:
        asker, names, left, picks = so_far
        if left:
            offer = offer_of(world, player, left[0], names)
            for whole in offer.completions(picks):
                world.spend(_PICK_COST, asker.place)  # A few choices can multiply into millions.
                longer = Order(begun.verb, begun.args + whole[len(picks) :])
                further = so_far.after(offer, whole)
                yield from self._endings(world, player, longer, further, restricted)
        elif not _objection(world, asker, names):
            if not (restricted and self.name in world.rules.restricted_verbs) or not forbidden(
                world, self.name, player, self.context_with(world, player, begun, names)
            ):
                yield begun

    def choice_fault(self, world: World, player: str, order: Order) -> Message | None:
        """Why the order's choices cannot be made."""
        made = self._read(world, player, order, is_whole=True)
        return made if isinstance(made, Message) else _objection(world, made.asker, made.names)

    def bound(self, world: World, player: str, order: Order) -> Names:
        """For a legal order: its effect's names, with the choices."""
        made = self._read(world, player, order, is_whole=True)
        assert not isinstance(made, Message)
        return made.names

    def _read(
        self, world: World, player: str, order: Order, *, is_whole: bool = False
    ) -> Progress | Message:
        asker, names = self.asker(world, player, order)
        words, wanted = order.args[self.head :], len(asker.choices)
        is_miscounted = len(words) > wanted and not any(c.is_several for c in asker.choices)
        if is_miscounted or (is_whole and len(words) < wanted):
            return _wrong_count(asker, words)
        so_far = Progress(asker, names, asker.choices)
        for word in words:
            if not so_far.left:
                return Message("choice.one_too_many", word=word)
            if not so_far.picks:
                offer = offer_of(world, player, so_far.left[0], so_far.names)
            pick = _pick(offer, so_far.picks, word)
            if isinstance(pick, Message):
                return pick
            so_far = so_far.after(offer, (*so_far.picks, pick))
        if is_whole and so_far.picks:  # The end of the order ends the picks too.
            if not offer.may_stop(so_far.picks):
                return _too_few_picks(offer, so_far.picks)
            so_far = so_far.after(offer, (*so_far.picks, NO_MORE))
        return _wrong_count(asker, words) if is_whole and so_far.left else so_far


def _pick(offer: Offer, picks: Picks, word: str) -> str | Message:
    """The word as the offer spells it, or why it cannot come next."""
    offered = offer.next_words(picks)
    if found := word if word in offered else _loosely(offered, word):
        return found
    if _loosely(picks, word):
        return Message("choice.twice", word=word, choice=offer.choice.name)
    if offer.choice.is_several and fold(word) == NO_MORE:
        return _too_few_picks(offer, picks)
    return _not_offered(offer.choice, word, offered)


def _too_few_picks(offer: Offer, picks: Picks) -> Message:
    choice = offer.choice.name
    return Message("choice.too_few_picks", count=offer.least, choice=choice, given=len(picks))


def _wrong_count(asker: Asker, words: Sequence[str]) -> Message:
    wanted = " ".join(choice.name.upper() for choice in asker.choices)
    if not wanted:
        return Message("choice.none_taken")
    if len(words) > len(asker.choices):
        return Message("choice.too_many", wanted=wanted, count=len(words))
    return Message("choice.too_few", wanted=wanted)


def _not_offered(choice: Choice, word: str, offered: list[str]) -> Message:
    if not offered:
        return Message("choice.nothing_offered", word=word, choice=choice.name)
    if numbers := number_range(offered):
        least, most = numbers[0], numbers[-1]
        return Message("choice.out_of_range", word=word, choice=choice.name, least=least, most=most)
    message = "choice.not_among_many" if offered[_SHOWN:] else "choice.not_offered"
    return Message(message, word=word, choice=choice.name, words=offered[:_SHOWN])


def values_of(choice: Choice, names: Names) -> tuple[Any, ...]:
    """All that was picked for a choice: one value, several or none."""
    value = names[choice.key]
    return value if choice.is_several else () if value is None else (value,)


def picked(asker: Asker, names: Names) -> dict[str, Any]:
    """What was picked, as restrictions and preferences name them."""
    blocks, hexes, cards, numbers = (
        tuple(v for c in asker.choices if c.type == type_ for v in values_of(c, names))
        for type_ in (BLOCK, HEX, CARD, NUMBER)
    )
    return {"targets": blocks, "places": hexes, "cards": cards, "amount": sum(numbers)}


def as_told(
    world: World, asker: Asker, names: Names, audience: tuple[str, ...] | None
) -> list[str]:
    """The picks as an event may name them: a piece that any of its audience cannot see is not."""
    words = []
    for choice in asker.choices:
        for value in values_of(choice, names):
            block = world.block(value) if choice.type == BLOCK else None
            if choice.type == CARD:
                is_seen = all(piles.sees(world, player, value) for player in audience or world.side)
                words.append(piles.kind_of(value) if is_seen else "a card")
            elif not (block and any(_is_hidden(world, p, block) for p in audience or world.side)):
                words.append(str(value))
            elif block.status == ON_MAP:
                words.append(f"a block at {block.hex}")
            else:
                words.append(f"a block of {block.owner} off the map")
    return words


def _objection(world: World, asker: Asker, names: Names) -> Message | None:
    for objection in asker.effect.objections:
        if reason := objection(world, names):
            return cast(Message, reason)
    return None


def _loosely(offered: Sequence[str], word: str) -> str | None:
    wanted = fold(word)
    if wanted in _ANSWERS and _ANSWERS[wanted] in offered:
        return _ANSWERS[wanted]
    for option in offered:
        if wanted in (fold(option), fold(option).rpartition(".")[2]):
            return option
    return None


def _is_hidden(world: World, player: str, block: Block) -> bool:
    return block.status != ELIMINATED and not world.sees(player, block)


def _whereabouts(block: Block) -> str:
    return block.hex if block.status == ON_MAP else f"{block.owner}/{block.status}"


def _hidden_beside(world: World, player: str, block: Block) -> list[str]:
    state, where = world.state, _whereabouts(block)
    near = world.blocks_at(where) if block.status == ON_MAP else state.off_map.values()
    hidden = [b.name for b in near if _whereabouts(b) == where and not world.sees(player, b)]
    world.charge(len(near) // 2)
    salt = f"{state.seed} {state.turn} {where} "
    return sorted(hidden, key=lambda name: blake2s((salt + name).encode()).digest())

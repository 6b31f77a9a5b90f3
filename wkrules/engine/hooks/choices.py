"""What spells, actions and triggers let a player pick, and the words for those picks."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2s
from typing import Any, ClassVar, cast

from wkrules.content.kinds import BLOCK, HEX
from wkrules.content.model import Ability
from wkrules.documents import fold
from wkrules.effects import NUMBER, Choice, Names, Trigger
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.model.frames import OrderContext, Verb
from wkrules.engine.model.orders import Order, as_one_word
from wkrules.engine.model.state import ELIMINATED, ON_MAP, Block
from wkrules.engine.model.world import World
from wkrules.messages import Message

Asker = Ability | Trigger
_SHOWN = 8
_ANSWERS = {"yes": "true", "no": "false"}
_PICK_COST = 2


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
    if choice.type == HEX:
        return dict(zip(values, values, strict=True))
    found = {word_for(world, player, choice, value): value for value in values}
    hidden = sorted([word for word in found if "/" in word])
    for word in hidden:  # Last, and in an order that says nothing.
        found[word] = found.pop(word)
    return found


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
        """Each legal way to make the choices left. Unless `restricted`, no `forbid` is asked."""
        asker, names = self._bind_so_far(world, player, begun)
        if not isinstance(names, Message):
            yield from self._endings(world, player, begun, asker, names, restricted)

    def choices_left(
        self, world: World, player: str, begun: Order
    ) -> tuple[Sequence[Choice], list[str]] | None:
        """With the words for the first of them that lead on to a legal order. None if none is."""
        asker, names = self._bind_so_far(world, player, begun)
        left = asker.choices[len(begun.args) - self.head :]
        if not left or isinstance(names, Message):
            return None
        words = []
        for word, value in options(world, player, left[0], names).items():
            world.spent, longer = 0, Order(begun.verb, (*begun.args, word))
            if any(
                self._endings(world, player, longer, asker, {**names, left[0].key: value}, True)
            ):
                words.append(word)
        return left, words

    def _endings(
        self, world: World, player: str, begun: Order, asker: Asker, names: Names, restricted: bool
    ) -> Iterator[Order]:
        left = asker.choices[len(begun.args) - self.head :]
        if left:
            for word, value in options(world, player, left[0], names).items():
                world.spend(_PICK_COST, asker.place)  # A few choices can multiply into millions.
                longer, more = Order(begun.verb, (*begun.args, word)), {**names, left[0].key: value}
                yield from self._endings(world, player, longer, asker, more, restricted)
        elif not _objection(world, asker, names):
            if not (restricted and self.name in world.rules.restricted_verbs) or not forbidden(
                world, self.name, player, self.context_with(world, player, begun, names)
            ):
                yield begun

    def choice_fault(self, world: World, player: str, order: Order) -> Message | None:
        """Why the order's choices cannot be made."""
        asker, names = self._bind_so_far(world, player, order)
        if len(order.args) - self.head < len(asker.choices):
            return _wrong_count(asker, order.args[self.head :])
        return names if isinstance(names, Message) else _objection(world, asker, names)

    def bound(self, world: World, player: str, order: Order) -> Names:
        """For a legal order: its effect's names, with the choices."""
        names = self._bind_so_far(world, player, order)[1]
        assert not isinstance(names, Message)
        return names

    def _bind_so_far(
        self, world: World, player: str, order: Order
    ) -> tuple[Asker, Names | Message]:
        asker, names = self.asker(world, player, order)
        if len(order.args) - self.head > len(asker.choices):
            return asker, _wrong_count(asker, order.args[self.head :])
        for choice, word in zip(asker.choices, order.args[self.head :], strict=False):
            offered = options(world, player, choice, names)
            value = offered[word] if word in offered else _loosely(offered, word)
            if value is None:
                return asker, _not_offered(choice, word, list(offered))
            names[choice.key] = value
        return asker, names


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
    message = "choice.not_among_many" if offered[_SHOWN:] else "choice.not_offered"
    return Message(message, word=word, choice=choice.name, words=offered[:_SHOWN])


def picked(asker: Asker, names: Names) -> dict[str, Any]:
    """The blocks, hexes and number that were picked, as restrictions and preferences name them."""
    blocks, hexes, numbers = (
        tuple(names[choice.key] for choice in asker.choices if choice.type == type_)
        for type_ in (BLOCK, HEX, NUMBER)
    )
    return {"targets": blocks, "places": hexes, "amount": sum(numbers)}


def as_told(
    world: World, asker: Asker, names: Names, audience: tuple[str, ...] | None
) -> list[str]:
    """The picks as an event may name them: a block that any of its audience cannot see is not."""
    words = []
    for choice in asker.choices:
        value = names[choice.key]
        block = world.block(value) if choice.type == BLOCK else None
        if block and any(_is_hidden(world, player, block) for player in audience or world.side):
            is_off = block.status != ON_MAP
            value = f"a block of {block.owner} off the map" if is_off else f"a block at {block.hex}"
        words.append(str(value))
    return words


def _objection(world: World, asker: Asker, names: Names) -> Message | None:
    for objection in asker.effect.objections:
        if reason := objection(world, names):
            return cast(Message, reason)
    return None


def _loosely(offered: dict[str, Any], word: str) -> Any:
    wanted = fold(word)
    if wanted in _ANSWERS and _ANSWERS[wanted] in offered:
        return offered[_ANSWERS[wanted]]
    for option, value in offered.items():
        if wanted in (fold(option), fold(option).rpartition(".")[2]):
            return value
    return None


def _is_hidden(world: World, player: str, block: Block) -> bool:
    return block.status != ELIMINATED and not world.sees(player, block)


def _whereabouts(block: Block) -> str:
    return block.hex if block.status == ON_MAP else f"{block.owner}/{block.status}"


def _hidden_beside(world: World, player: str, block: Block) -> list[str]:
    state, where = world.state, _whereabouts(block)
    near = world.blocks_at(where) if block.status == ON_MAP else state.off_map.values()
    hidden = [b.name for b in near if _whereabouts(b) == where and not world.sees(player, b)]
    salt = f"{state.seed} {state.turn} {where} "
    return sorted(hidden, key=lambda name: blake2s((salt + name).encode()).digest())

"""Frames, which are the game's control flow, and verbs, which are the orders that they take."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, listed_order, refuse
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.messages import Message

Asked = tuple[str, ...]
"""The players who must decide; empty when the frame has moved on by itself."""


class OrderContext(NamedTuple):
    """What an order is about, as restrictions and preferences see it."""

    block: Block | None
    hex: str | None
    given: Mapping[str, Any]


class Verb:
    """One kind of order. What `legal` lists is what `refusal` lets through."""

    name: ClassVar[str]
    own_block: ClassVar[bool] = True
    """Its first word is one of the player's blocks on the map, which the kernel checks."""
    no_block_rule: ClassVar[str] = "game.turn"
    """Cited when it is not."""
    takes_dice: ClassVar[bool] = False
    is_out_of_turn: ClassVar[bool] = False
    """It does not answer the top frame, which asks again afterwards."""
    about_block: ClassVar[bool] = False
    """Even if it is not `own_block`, only the block that it names first can be restricted."""
    needs_blocks: ClassVar[bool] = True
    """False if its orders are listed without the blocks that may act."""

    def in_play(self, world: World) -> bool:
        """False only if nobody has such an order. Of the state, it may read the phase and whether
        there are artifacts, since the kernel caches it under those."""
        return True

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        """A quick filter: it leaves out only blocks that have no such order."""
        return blocks

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        """Every order that might be legal for the blocks that may act."""
        return [listed_order(self.name, block.name) for block in blocks]

    def complete(self, world: World, player: str, order: Order) -> Order:
        """Fill in what the order leaves unsaid."""
        return order

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        return None

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> Sequence[Order]:
        candidates = self.candidates(world, player, blocks)
        return [order for order in candidates if self.refusal(world, player, order) is None]

    def some(
        self, world: World, player: str, blocks: Sequence[Block], random: Random
    ) -> Sequence[Order]:
        """For a random order: `legal`, or a fair draw from it if that is quicker."""
        return self.legal(world, player, blocks)

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.state.blocks.get(order.args[0]) if order.args else None
        return OrderContext(block, block.hex if block else None, {})

    def option(self, world: World, player: str, order: Order) -> Option:
        """A legal order, with its costs and warnings."""
        return Option(order)

    def apply(self, world: World, player: str, order: Order) -> None:
        raise NotImplementedError


class Frame:
    """Something under way. Only the top frame runs; what it causes goes above it."""

    tag: ClassVar[str]
    """Its name in saved games."""
    kind: ClassVar[str]
    """Of the decision that it asks for, if it asks."""
    stages: ClassVar[tuple[str, ...]] = ()
    """The values that its `stage` can have in saved games, if it has one."""
    interrupts: ClassVar[bool] = True
    """It is part of resolving an order, not a phase or a round."""
    verbs: ClassVar[Mapping[str, Verb]] = {}
    filtered_verbs: ClassVar[tuple[str, ...]] = ()
    """Verbs whose orders `refusal` may turn down even for an actor, when they are offered."""

    def __init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            FRAMES[cls.tag] = cls

    def step(self, world: World) -> Asked:
        """Do one thing, or ask. Idempotent while it is waiting for an answer."""
        raise NotImplementedError

    def leave(self, world: World) -> Asked:
        world.state.stack.pop()
        return ()

    def kind_for(self, player: str) -> str:
        return self.kind

    def prompt(self, world: World, player: str) -> Message:
        raise NotImplementedError

    def is_idle(self, world: World, player: str) -> bool:
        """Whether the player that it asks has nothing to decide, so that only scripts see it."""
        return False

    def actors(self, world: World, player: str) -> Sequence[Block]:
        """The blocks that may be given an order."""
        return world.blocks_of(player)

    def named(self, world: World, player: str, name: str) -> Sequence[Block]:
        return [block for block in self.actors(world, player) if block.name == name]

    def offered(self, world: World, player: str) -> tuple[Verb, ...]:
        return self.verbs_except()

    @classmethod
    @cache
    def verbs_except(cls, *names: str) -> tuple[Verb, ...]:
        return tuple(verb for name, verb in cls.verbs.items() if name not in names)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        """Why the order cannot be given just now, apart from the verb's own rules."""
        return None

    def default(self, world: World, player: str) -> Order:
        """What a player who says nothing does."""
        return DONE

    def answered(self, world: World, player: str, order: Order) -> None:
        """Called with each order, just before it is applied."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


FRAMES: dict[str, type[Frame]] = {}
"""By tag."""


class Answer(Verb):
    """An order that only tells its frame something."""

    own_block = needs_blocks = False

    def apply(self, world: World, player: str, order: Order) -> None:
        pass


DONE = Order("done")


class Done(Answer):
    name = "done"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return (DONE,)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args and order.args[0] != player:
            return refuse(
                "game.turn", "game.answers_for_another", player=player, other=order.args[0]
            )
        return None

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        return OrderContext(None, None, {})


def verbs(*taken: Verb) -> dict[str, Verb]:
    return {verb.name: verb for verb in taken}

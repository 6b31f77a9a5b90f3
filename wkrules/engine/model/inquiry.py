"""Many questions about one position: a list of orders, a view, a part of a decision."""

from wkrules.engine.model.limits import MAX_INQUIRY_STEPS
from wkrules.engine.model.world import World

Outer = tuple[int, int] | None
"""The steps spent and the limit before an inquiry; None if it is part of another."""


class Inquiry:
    """Within it the game must not change. Its questions share one budget, and dear answers.

    One that is inside another is part of that.
    """

    __slots__ = ("_limit", "_outer", "_world")

    def __init__(self, world: World, limit: int = MAX_INQUIRY_STEPS) -> None:
        self._world, self._limit = world, limit

    def __enter__(self) -> World:
        self._outer = begin(self._world, self._limit)
        return self._world

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        end(self._world, self._outer)
        if kind is RecursionError:
            raise self._world.too_deep() from None


def begin(world: World, limit: int = MAX_INQUIRY_STEPS) -> Outer:
    """With `end`, an `Inquiry` at a third of the cost."""
    if world.memo is not None:
        return None
    outer = world.spent, world.limit
    world.spent, world.limit, world.memo = 0, limit, {}
    return outer


def end(world: World, outer: Outer) -> None:
    if outer:
        (world.spent, world.limit), world.memo = outer, None

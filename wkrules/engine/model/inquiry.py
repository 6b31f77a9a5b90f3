"""Many questions about one position: a list of orders, a view, a part of a decision."""

from wkrules.engine.model.limits import MAX_INQUIRY_STEPS
from wkrules.engine.model.world import World


class Inquiry:
    """Within it the game must not change. Its questions share one budget, and dear answers.

    One that is inside another is part of that.
    """

    __slots__ = ("_limit", "_outer", "_world")

    def __init__(self, world: World, limit: int = MAX_INQUIRY_STEPS) -> None:
        self._world, self._limit = world, limit

    def __enter__(self) -> World:
        world = self._world
        self._outer = (world.spent, world.limit) if world.memo is None else None
        if self._outer:
            world.spent, world.limit, world.memo = 0, self._limit, {}
        return world

    def __exit__(self, *error: object) -> None:
        if self._outer:
            world = self._world
            (world.spent, world.limit), world.memo = self._outer, None

"""Making an order succeed whole or change nothing, without copying the game before each."""

import sys

from wkrules.engine import kernel
from wkrules.engine.model.frames import Verb
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import State
from wkrules.engine.model.world import World

_MOST_ORDERS = 50
_MOST_WORK = 200
"""An order that took more effect steps is never played again: it may have been near a limit."""


class Rollback:
    """A copy of the state, and the orders given since. If one fails, the rest are played again.

    The dice are in the state, so they come out the same. Whatever changes the game in any other
    way must call `forget`.
    """

    _copy: State | None = None
    _since: list[tuple[str, Verb, Order]]

    def forget(self) -> None:
        self._copy = None

    def play(self, world: World, player: str, verb: Verb, order: Order) -> None:
        """Apply a checked order and run on to the next decision: whole, or not at all."""
        copy, screen = self._copy, world.state.screen
        # Undo knows a secret phase by its screen, so one must not be put up a second time.
        if copy is None or (screen and screen is not copy.screen):
            copy, self._since = world.state.copy(), []
        logged, work, self._copy = len(world.log), world.work, None
        try:
            kernel.carry_out(world, player, verb, order)
            kernel.run(world)
        except BaseException as error:
            world.restore(self._played_again(world, copy), logged)
            if isinstance(error, RecursionError):
                raise world.too_deep() from None
            raise
        if world.work - work <= _MOST_WORK and len(self._since) < _MOST_ORDERS:
            self._since.append((player, verb, order))
            self._copy = copy

    def _played_again(self, world: World, copy: State) -> State:
        again = type(world)(world.config, copy, [])
        again.limit = sys.maxsize  # What was cached the first time may cost steps now.
        for given in self._since:
            kernel.carry_out(again, *given)
            kernel.run(again)
        return again.state

"""How a side that plays itself picks its orders, by the rules' `prefer` lines."""

from collections.abc import Callable
from operator import itemgetter

from wkrules.engine.hooks import restrictions
from wkrules.engine.hooks.modifiers import untraced
from wkrules.engine.model.frames import Frame, Verb
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.limits import MAX_AUTOMATIC_STEPS, MAX_PREFERENCE_STEPS
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World
from wkrules.engine.rules.move.ranking import MoveRanking

Lister = Callable[[World, str, str, str | None], list[Order]]
"""As `kernel.legal_orders`."""

_ORDER_COST = 5


class AutomaticSeats:
    """For one run of the loop."""

    def __init__(self, world: World, legal_orders: Lister) -> None:
        self._world, self._legal_orders = world, legal_orders
        self._began = world.work
        self._moves: MoveRanking | None = None
        self.last_verb: str | None = None
        """Of the last order that was preferred to the default."""

    def order(self) -> tuple[str, Order]:
        """A seat gives its most preferred order, or the default if it prefers none."""
        world = self._world
        if world.work - self._began > MAX_AUTOMATIC_STEPS:
            raise world.runaway(
                f"sides that play themselves passed the limit of {MAX_AUTOMATIC_STEPS:,} steps "
                "with no player having a say"
            )
        player = next(name for name in world.state.waiting if name in world.config.automatic)
        frame: Frame = world.state.stack[-1]
        most, best = 0, frame.default(world, player)
        with Inquiry(world, MAX_PREFERENCE_STEPS), untraced(world):
            for verb in frame.offered(world, player):
                if f"prefer {verb.name}" in world.rules.hooks:
                    score, order = self._best(player, verb)
                    if order and score > most:
                        most, best, self.last_verb = score, order, verb.name
        if self._moves:
            self._moves.note_given(best)
        return player, best

    def _best(self, player: str, verb: Verb) -> tuple[int, Order | None]:
        """Of equals, the first listed."""
        world = self._world

        def listed(block: str | None) -> list[Order]:
            return self._legal_orders(world, player, verb.name, block)

        def score(order: Order) -> int:
            world.charge(_ORDER_COST)
            context = verb.context(world, player, order)
            return restrictions.preference(world, verb.name, player, context)

        if verb.name != "move":
            scored = ((score(order), order) for order in listed(None))
            return max(scored, key=itemgetter(0), default=(0, None))
        if not (self._moves and self._moves.catch_up(player)):
            self._moves = MoveRanking(world, player, listed, score)
        return self._moves.best()

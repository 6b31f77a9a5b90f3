"""How a side that plays itself picks its orders, by the rules' `prefer` lines."""

from collections.abc import Callable

from wkrules.effects import Declaration, Reach
from wkrules.engine.hooks import restrictions
from wkrules.engine.hooks.modifiers import untraced
from wkrules.engine.model.block_effects import MOVEMENT_QUESTIONS
from wkrules.engine.model.caches import Cache
from wkrules.engine.model.frames import Frame, Verb
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.limits import MAX_AUTOMATIC_STEPS, MAX_PREFERENCE_STEPS
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World

Scored = tuple[int, Order]
Lister = Callable[[World, str, str, str | None], list[Order]]
"""As `kernel.legal_orders`."""

_ORDER_COST = 5
_SHAPING_MOVES = MOVEMENT_QUESTIONS | {
    *("prefer move", "forbid move", "move", "passes_enemies"),
    *("pins", "pinnable", "hexside_limit"),
}
_STEADY_WORDS = frozenset(
    {"turn", "phase", "round", "players", "hexes", "hostile", "march", "owner", "name", "steps"}
)
"""What a block's plain move cannot change for the others of its side."""


class AutomaticSeats:
    """For one run of the loop.

    Scoring every move afresh for each block would take time by the square of the blocks. So the
    ranking is kept for as long as moves set nothing off, if no rule reads what a move changes.
    """

    def __init__(self, world: World, legal_orders: Lister) -> None:
        self._world, self._legal_orders = world, legal_orders
        self._began = world.work
        self._moves: list[Scored] = []
        """The best last."""
        self._kept: tuple[Frame, int] | None = None
        """The frame that the moves were ranked in, and the events that there were by the last."""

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
                    is_move = verb.name == "move"
                    ranked = self._ranked_moves if is_move else self._ranked
                    if (orders := ranked(player, verb)) and orders[-1][0] > most:
                        most, best = orders[-1]
        self._kept = (frame, len(world.log)) if best.verb == "move" else None
        return player, best

    def _ranked(self, player: str, verb: Verb) -> list[Scored]:
        """The orders that score, the best last. Of equals, the first listed is the best."""
        world, scored = self._world, []
        for order in self._legal_orders(world, player, verb.name, None):
            world.charge(_ORDER_COST)
            context = verb.context(world, player, order)
            if (score := restrictions.preference(world, verb.name, player, context)) > 0:
                scored.append((score, order))
        return sorted(scored, key=lambda pair: -pair[0])[::-1]

    def _ranked_moves(self, player: str, verb: Verb) -> list[Scored]:
        world = self._world
        if not self._is_ranking_good():
            self._moves = self._ranked(player, verb)
        else:  # Moves can only have been lost, as when a hexside fills.
            while self._moves:
                order = self._moves[-1][1]
                if order in self._legal_orders(world, player, verb.name, order.args[0]):
                    break
                self._moves.pop()
        return self._moves

    def _is_ranking_good(self) -> bool:
        world = self._world
        if not (self._kept and Cache.enabled) or world.chain:
            return False
        frame, logged = self._kept
        since = {record.event.kind for record in world.log[logged:]}
        if frame is not world.state.stack[-1] or not since <= {"move", "control", "trace"}:
            return False
        world.charge(len(world.state.blocks) // 5)
        kinds = set(map(world.effects_of, world.state.blocks.values()))
        held = [effect for kind in kinds for heard in kind.own.values() for effect, _ in heard]
        if any(effect.hook == "hexside_limit" for effect in held):
            return False
        effects = (*world.rules.common_effects, *held)
        return all(_is_steady(effect) for effect in effects if effect.hook in _SHAPING_MOVES)


def _is_steady(effect: Declaration) -> bool:
    return effect.reach is Reach.OWN and all(
        fact.stable or fact.is_variable or fact.word in _STEADY_WORDS for fact in effect.reads.facts
    )

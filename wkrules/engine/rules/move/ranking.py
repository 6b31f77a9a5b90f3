"""The moves of a side that plays itself, best first, kept from one move to the next.

Scoring them afresh for each block would take time by the square of the blocks.
"""

from collections.abc import Callable
from heapq import heapify, heappop, heappush

from wkrules.effects import Declaration, Fact, Reach
from wkrules.engine.model.block_effects import MOVEMENT_QUESTIONS
from wkrules.engine.model.caches import Cache
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import State
from wkrules.engine.model.world import World

_SHAPING_MOVES = MOVEMENT_QUESTIONS | {
    *("prefer move", "forbid move", "move", "passes_enemies"),
    *("pins", "pinnable", "hexside_limit"),
}
_STEADY_WORDS = frozenset(
    {"turn", "phase", "round", "hexes", "hostile", "march", "owner", "name", "steps"}
)
"""What a block's plain move cannot change for the others of its side."""
_OF_ONE_MOVE = frozenset(
    {
        ("block", "hex"),
        *(("hex", word) for word in ("blocks", "players", "controller", "contested")),
    }
)
"""What it changes only for its own moves, and for those to the hexes that it left and entered."""
_CHECKED_APART = frozenset(
    {"blocks", "at", "occupants", "control", "battles", "this_turn", "variables"}
    | {"stack", "waiting", "held", "rolls", "next_dice", "fired", "gold"}
)
"""The fields of the state that may differ and leave the scores good."""


class MoveRanking:
    def __init__(
        self,
        world: World,
        player: str,
        listed: Callable[[str | None], list[Order]],
        score: Callable[[Order], int],
    ) -> None:
        """`listed` gives the legal moves of a block, or of all."""
        self._world, self._player, self._listed, self._score = world, player, listed, score
        self._frame = world.state.stack[-1]
        self._moves = listed(None)
        self._scores = [score(move) for move in self._moves]
        self._heap = [(-score, number) for number, score in enumerate(self._scores) if score > 0]
        heapify(self._heap)
        self._by_goal: dict[str, list[int]] = {}
        for number, move in enumerate(self._moves):
            self._by_goal.setdefault(move.args[-1], []).append(number)
        self._given: tuple[str, State] | None = None
        """The block that was told to move, and the state before it did."""

    def best(self) -> tuple[int, Order | None]:
        """Moves can only have been lost since they were listed, as when a hexside fills."""
        while self._heap:
            negated, number = self._heap[0]
            move = self._moves[number]
            if self._scores[number] == -negated and move in self._listed(move.args[0]):
                return -negated, move
            heappop(self._heap)
        return 0, None

    def note_given(self, order: Order) -> None:
        is_kept = order.verb == "move" and Cache.enabled
        self._given = (order.args[0], self._world.state.copy()) if is_kept else None

    def catch_up(self, player: str) -> bool:
        """Allow for the move that was given. False if the ranking must be made again."""
        world, state = self._world, self._world.state
        if not self._given or player != self._player or state.stack[-1] is not self._frame:
            return False
        name, before = self._given
        world.charge(len(state.blocks) // 5)
        if not (_is_only_moved(name, before, state) and self._is_steady(before)):
            return False
        goals = {before.blocks[name].hex, state.blocks[name].hex}
        goals |= {hex_ for hex_, _ in before.control.items() ^ state.control.items()}
        numbers = sorted(number for goal in goals for number in self._by_goal.get(goal, ()))
        for number in numbers:
            move = self._moves[number]
            if move.args[0] not in state.this_turn.moved:
                was, self._scores[number] = self._scores[number], self._score(move)
                if 0 < self._scores[number] != was:
                    heappush(self._heap, (-self._scores[number], number))
        return True

    def _is_steady(self, before: State) -> bool:
        """Whether the rules of movement read nothing that has changed."""
        world = self._world
        kinds = set(map(world.effects_of, world.state.blocks.values()))
        held = [effect for kind in kinds for heard in kind.own.values() for effect, _ in heard]
        if any(effect.hook == "hexside_limit" for effect in held):
            return False
        now, then = world.state.variables, before.variables
        world.charge(len(now) // 5)
        changed = {key[0] for key in now.keys() | then.keys() if now.get(key) != then.get(key)}

        def is_steady(effect: Declaration, fact: Fact) -> bool:
            if fact.is_variable:
                return fact.word not in changed
            if fact.word == "players" and fact.of is None:  # The game's, and not a hex's.
                return True
            is_local = effect.hook == "prefer move" and (fact.subject, fact.word) in _OF_ONE_MOVE
            return fact.stable or fact.word in _STEADY_WORDS or is_local

        return all(
            effect.reach is Reach.OWN and all(is_steady(effect, f) for f in effect.reads.facts)
            for effect in (*world.rules.common_effects, *held)
            if effect.hook in _SHAPING_MOVES
        )


def _is_only_moved(name: str, before: State, after: State) -> bool:
    """Whether the block's move, with all that it set off, left the rest of the board alone."""
    was, block = before.blocks[name], after.blocks.get(name)
    return (
        block is not None
        and after.blocks | {name: block._replace(hex=was.hex, entry=was.entry)} == before.blocks
        and after.this_turn.moved == before.this_turn.moved | {name}
        and all(
            value == getattr(before, field)
            for field, value in vars(after).items()
            if field not in _CHECKED_APART
        )
    )

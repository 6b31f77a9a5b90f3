"""A search order by order, for the wins that no chain of leads shows.

Two cards may work only together, or a spell may have to be cast twice. A small game has few enough
positions to comb through. One step in three goes on from the position that has got furthest, and
the others give an order that has seldom been given with things as they are.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from wkrules import Order, Sandbox, WkrulesError
from wkrules.bots.dry_runs import TURN, Prospector
from wkrules.bots.leads import ROUTINE, keys, marks, subject_of
from wkrules.bots.tasks import Task

_MARCHES = frozenset({"move", "sail"})
_PASSED_OVER = ROUTINE - _MARCHES | {"retreat", "merge", "disband"}
_LUCKS = 3
"""A fight is taken at the worst of so many, or the search would pick out the flukes."""
_STAGE = 8.0
"""So much more hope makes every order new again, as a new key does."""
_MOST_STEPS = 50_000
"""That it lists. Many fast blocks on a wide map have too many orders to comb."""
_MOST_ORDERS = 500
"""Between two choices."""


class _Step(NamedTuple):
    """They sort with the most hopeful first."""

    rank: float
    number: int
    game: Sandbox
    tasks: tuple[Task, ...]
    """Those that lead to the game."""
    order: Order | None
    """None lets the decision pass."""


@dataclass
class _Kind:
    """The steps that give one order with the same keys."""

    steps: list[_Step] = field(default_factory=list)
    taken: int = 0


class _Frontier:
    """The steps not yet taken, to be drawn in either of two ways."""

    def __init__(self) -> None:
        self.added = 0
        self._all: list[_Step] = []
        self._kinds: dict[object, _Kind] = defaultdict(_Kind)
        self._rarest: list[tuple[int, _Step, _Kind]] = []
        self._taken: set[int] = set()

    def add(self, step: _Step, key: object) -> None:
        kind, self.added = self._kinds[key], self.added + 1
        if not kind.steps:
            heappush(self._rarest, (kind.taken, step, kind))
        heappush(kind.steps, step)
        heappush(self._all, step)

    def draw(self, *, is_rare: bool) -> _Step | None:
        while self._all and self._rarest:
            step = self._of_rarest_kind() if is_rare else heappop(self._all)
            if step.number not in self._taken:
                self._taken.add(step.number)
                return step
        return None

    def _of_rarest_kind(self) -> _Step:
        kind = heappop(self._rarest)[2]
        step = heappop(kind.steps)
        kind.taken += step.number not in self._taken
        if kind.steps:
            heappush(self._rarest, (kind.taken, kind.steps[0], kind))
        return step


class Combing:
    def __init__(self, prospector: Prospector, *, fights: bool) -> None:
        """Unless it `fights`, no block marches into the enemy."""
        self.prospector, self.player, self.fights = prospector, prospector.player, fights
        self._frontier = _Frontier()
        self._seen: set[object] = set()

    def wins(self, allowance: float) -> Iterator[tuple[Task, ...]]:
        """Schemes that won once, with the enemy standing still."""
        prospector = self.prospector
        self._branch(prospector.game, (), self._choices(prospector.game), None)
        for taken in count():
            step = self._frontier.draw(is_rare=taken % 3 != 0)
            if step is None or prospector.work >= allowance or self._frontier.added > _MOST_STEPS:
                return
            with suppress(WkrulesError):
                game, choices = self._take(step)
                tasks = step.tasks + self._as_tasks(step, game)
                if choices:
                    self._branch(game, tasks, choices, step.order)
                elif game.outcome and prospector.has_won(game):
                    if prospector.any_win or game.outcome.reason != "last_turn":
                        yield tasks

    def _branch(
        self, game: Sandbox, tasks: tuple[Task, ...], choices: list[Order], last: Order | None
    ) -> None:
        pieces = (*game.blocks.values(), *game.map_changes)
        position = (game.juncture, game.moved, pieces, marks(game, self.player))
        if position not in self._seen:
            self._seen.add(position)
            hope = self.prospector.hope(game)
            rank, found = (
                TURN * game.turn - round(hope, 1),
                (keys(game, self.player), hope // _STAGE),
            )
            for order in (None, *choices):
                step = _Step(rank, self._frontier.added, game, tasks, order)
                # A pass goes by the order before it, or the turns would seldom move on.
                self._frontier.add(step, (found, order, None if order else last))

    def _choices(self, game: Sandbox) -> list[Order]:
        verbs = [verb for verb in game.verbs(self.player) if verb not in _PASSED_OVER]
        orders = [order for verb in verbs for order in game.legal_orders(self.player, verb=verb)]
        if self.fights:
            return orders
        return [
            o for o in orders if o.verb != "move" or not game.has_enemy(o.args[-1], self.player)
        ]

    def _take(self, step: _Step) -> tuple[Sandbox, list[Order]]:
        """The game at the player's next choice, with its orders. None are left at the horizon."""
        first = self._play(step, 0)
        if not any(event.kind == "fire" for event in first[0].events(None)):
            return first
        others = [self._play(step, luck) for luck in range(1, _LUCKS)]
        return min(first, *others, key=lambda found: self.prospector.hope(found[0]))

    def _play(self, step: _Step, luck: int) -> tuple[Sandbox, list[Order]]:
        game, prospector = step.game.fork(), self.prospector
        game.set_dice(seed=game.seed + luck)
        given, choices = 0, list[Order]()

        def answer(asked: str) -> Order | None:
            nonlocal given, choices
            given += 1
            if given == 1:
                return step.order or game.default_order(asked)
            if game.turn >= prospector.game.turn + prospector.horizon or given > _MOST_ORDERS:
                return None
            choices = self._choices(game) if asked == self.player else []
            return None if choices else game.default_order(asked)

        try:
            game.play(answer)
        finally:
            prospector.charge(0.3 + given / 6)
        return game, choices

    def _as_tasks(self, step: _Step, after: Sandbox) -> tuple[Task, ...]:
        """The order, and a task for each block that it leaves elsewhere, to keep it there."""
        before, order = step.game, step.order
        if order is None:
            return ()
        ends = {name: block.hex for name, block in before.blocks.items()}
        name = subject_of(before, order, self.player)
        if name and order.verb in _MARCHES:
            ends[name] = order.args[-1]
            tasks = [Task((name,), ends[name])]
        else:
            tasks = [Task((name,), ends[name], order) if name else Task((), None, order)]
        for block in after.blocks_of(self.player):
            if ends.get(block.name, block.hex) != block.hex:
                tasks.append(Task((block.name,), block.hex))
        return tuple(task._replace(start=before.turn) for task in tasks)

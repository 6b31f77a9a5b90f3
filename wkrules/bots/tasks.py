"""A scheme of several turns as a list of tasks, and the orders that carry it out."""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from wkrules import Block, Order, Sandbox
from wkrules.bots.ways import Ways

_MOST_REPEATS = 8
"""Of a turn, for orders that cost nothing."""


class Task(NamedTuple):
    blocks: tuple[str, ...]
    """They attack together. Empty for something that the player does."""
    hex: str | None = None
    """Where they go. They stay until their next task."""
    order: Order | None = None
    """Given there, as soon as it is legal."""
    repeats: bool = False
    start: int = 0
    """The first turn in which to work on it."""
    quarry: str | None = None
    """An enemy block, to follow if it leaves the hex."""
    persists: bool = False
    """The order rolls dice, and is given again as long as nothing comes of it."""
    escorts: bool = False
    """The other blocks keep with the first, which goes no faster than they can."""
    is_wary: bool = False
    """They go round the hexes that an enemy could attack."""

    @property
    def actors(self) -> tuple[str, ...]:
        """Each works through its own tasks in turn. A player's go by verb."""
        return self.blocks or (f"{self.order and self.order.verb} ",)


class Scheme:
    """It plays alike in the real game and in an imagined one."""

    def __init__(self, player: str, tasks: Iterable[Task], ways: Ways) -> None:
        self.player, self.tasks, self.ways = player, tuple(tasks), ways
        self._queues: dict[str, list[int]] = {}
        """By actor, the places of its tasks, the present one first."""
        for at, task in enumerate(self.tasks):
            for actor in task.actors:
                self._queues.setdefault(actor, []).append(at)
        self._done: set[tuple[str, int]] = set()
        self._repeats: dict[tuple[int, int], int] = {}
        self._attempt: tuple[tuple[str, int], str] | None = None
        """The task just tried that `persists`, and how things stood before."""

    def copy(self) -> "Scheme":
        return deepcopy(self, {id(self.ways): self.ways, id(self.tasks): self.tasks})

    def is_done(self) -> bool:
        """Each task, by at least one of its blocks."""
        return len({at for _, at in self._done}) == len(self.tasks)

    def remaining(self, game: Sandbox) -> list[Task]:
        """What is left, with the places that blocks are holding."""
        self._judge_attempt(game)
        left = []
        for at, task in enumerate(self.tasks):
            actors = [actor for actor in task.actors if at in self._queues[actor]]
            blocks = tuple(name for name in task.blocks if name in actors and name in game.blocks)
            is_over = not task.repeats and all((actor, at) in self._done for actor in actors)
            if blocks:
                left.append(task._replace(blocks=blocks, order=None if is_over else task.order))
            elif actors and not task.blocks and not is_over:
                left.append(task)
        return left

    def present(self) -> dict[str, Task]:
        """By block."""
        tasks = {actor: self.tasks[queue[0]] for actor, queue in self._queues.items()}
        return {actor: task for actor, task in tasks.items() if task.blocks}

    def order(self, game: Sandbox, *, marches: bool = True) -> Order | None:
        """For the player's decision, if the scheme has a use for it."""
        self._judge_attempt(game)
        verbs = game.verbs(self.player) if self._queues else ()
        due = [one for one in self._queues.items() if self._is_due(game, *one)]
        for actor, queue in sorted(due, key=lambda one: one[1][0]):
            task, key, block = self.tasks[queue[0]], (actor, queue[0]), game.blocks.get(actor)
            if block and task.hex and block.hex != (goal := _goal(game, task)):
                if marches and "move" in verbs and key not in self._done:
                    if order := self._march(game, block, task, goal):
                        arrives = order.args[-1] == goal and not game.has_enemy(goal, self.player)
                        if arrives and not task.order:  # The hex may send it somewhere else.
                            self._done.add(key)
                        return order
            elif task.order and task.order.verb in verbs and self._may_give(game, task, key):
                self._done.add(key)
                self._attempt = (key, _results(game, self.player)) if task.persists else None
                return task.order
        return None

    def _judge_attempt(self, game: Sandbox) -> None:
        if self._attempt and self._attempt[1] == _results(game, self.player):
            self._done.discard(self._attempt[0])
        self._attempt = None

    def _is_due(self, game: Sandbox, actor: str, queue: list[int]) -> bool:
        """Whether the actor has a task to work on now. It passes on from those that are done."""
        block = game.blocks.get(actor)
        while game.turn >= (task := self.tasks[queue[0]]).start:
            if task.blocks and not (block and block.owner == self.player):
                if task.quarry and task.quarry not in game.blocks:
                    self._done.add((actor, queue[0]))
                return False
            if block and not task.order and block.hex not in game.battles:
                if task.quarry not in game.blocks and (task.quarry or block.hex == task.hex):
                    self._done.add((actor, queue[0]))
            is_done = (actor, queue[0]) in self._done
            if not (is_done and queue[1:] and game.turn >= self.tasks[queue[1]].start):
                return True
            queue.pop(0)
        return False

    def _may_give(self, game: Sandbox, task: Task, key: tuple[str, int]) -> bool:
        order, moment = task.order, (key[1], game.turn)
        assert order is not None
        given = self._repeats.get(moment, 0)
        if (key in self._done and not task.repeats) or given >= _MOST_REPEATS:
            return False
        subject = key[0] if order.args[:1] == key[:1] else None
        is_legal = order in game.legal_orders(self.player, verb=order.verb, block=subject)
        self._repeats[moment] = given + is_legal
        return is_legal

    def _march(self, game: Sandbox, block: Block, task: Task, goal: str) -> Order | None:
        orders = self._moves(game, block)
        if task.escorts and task.blocks[0] in game.blocks:
            leader, *guards = [game.blocks[name] for name in task.blocks if name in game.blocks]
            if block is not leader:
                return self.ways.best_step(game, block, leader.hex, orders)
            for guard in guards:
                ends = {guard.hex, *(order.args[-1] for order in self._moves(game, guard))}
                orders = [order for order in orders if order.args[-1] in ends]
        order = self.ways.best_step(game, block, goal, orders, is_wary=task.is_wary)
        if order and task.blocks[1:] and game.has_enemy(end := order.args[-1], self.player):
            if end not in game.battles and self._is_gathering(game, task, block, goal, end):
                peaceful = [o for o in orders if not game.has_enemy(o.args[-1], self.player)]
                return self.ways.best_step(game, block, goal, peaceful)
        return order

    def _is_gathering(self, game: Sandbox, task: Task, first: Block, goal: str, end: str) -> bool:
        """Whether another of the party is on its way, and cannot join an attack yet."""
        present = self.present()
        for name in task.blocks:
            block = game.blocks.get(name)
            if block and name != first.name and present[name] is task:
                if name in game.moved:
                    return True
                orders = self._moves(game, block)
                if all(order.args[-1] != end for order in orders):
                    if self.ways.best_step(game, block, goal, orders):
                        return True
        return False

    def _moves(self, game: Sandbox, block: Block) -> list[Order]:
        if block.name in game.moved:
            return []
        city = game.board.cities.get(block.hex)
        verbs = ("sail", "move") if city and city.port else ("move",)
        return [o for v in verbs for o in game.legal_orders(self.player, verb=v, block=block.name)]


def _results(game: Sandbox, player: str) -> str:
    """Not the enemy's steps, which are imagined anew at each decision."""
    counts = len(game.artifacts), len(game.blocks)
    return repr((game.variables, game.map_changes, game.gold, game.blocks_of(player), counts))


def _goal(game: Sandbox, task: Task) -> str:
    quarry = game.blocks.get(task.quarry) if task.quarry else None
    return quarry.hex if quarry else task.hex or ""

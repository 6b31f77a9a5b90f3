"""The search for a scheme: tasks are added one by one, and each scheme is played out.

It takes up by turns the scheme that has got furthest, and the shortest that has brought about
something new. So it finds the key that is worth nothing until the door is reached.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import inf
from typing import NamedTuple

from wkrules import Order, Sandbox
from wkrules.bots.combing import Combing
from wkrules.bots.dry_runs import TURN, Prospect, Prospector
from wkrules.bots.leads import Lead, Leads, keys, marks
from wkrules.bots.tasks import Task
from wkrules.bots.ways import chasers

Tasks = tuple[Task, ...]
_TASK = 0.3
"""What a task must gain to be worth its place."""
_CARE = 1.5 * TURN
"""What it is worth to keep out of the enemy's reach."""
_RISK = 10 * TURN
"""A win that needs dice may have been picked for its luck, so a sure one may take much longer."""
_MOST_GAINFUL, _MOST_CHANGING, _MOST_BLIND = 7, 8, 6
_MOST_AT_A_GLANCE = 3
"""Leads, if one of them gets further."""
_MOST_WAITS = 4
_MOST_IN_PARTY = 6


class _Stage(NamedTuple):
    """A scheme that has been carried out, and may be added to."""

    tasks: Tasks
    game: Sandbox
    worth: float
    novelty: int
    """2 if it has brought about something new, and 1 if only a new mixture."""
    start: int = 0
    """The turn until which it has been left to ripen."""


class Scheming:
    def __init__(self, prospector: Prospector, allowance: float) -> None:
        self.prospector, self.player = prospector, prospector.player
        self.allowance = allowance
        self.idle = prospector.usually(prospector.scheme(()))
        """If the player does nothing."""
        self.tasks: Tasks = ()
        self._kept: Tasks = ()
        self.prospect = self.idle
        self._stages: list[_Stage] = []
        self._tried: dict[Tasks, Prospect] = {(): self.idle}
        self._seen: set[object] = set()
        self._seen_keys: set[object] = set()
        self._add_stages((), self.idle)

    def search(self, former: Sequence[Task] = ()) -> None:
        """`former` is what is left of the last turn's scheme, which is kept if it still wins."""
        if former:
            self._try(tuple(former))
        self._kept = self.tasks
        self._try_warily(tuple(former))
        in_vain, is_first, glanced = 0, True, list[_Stage]()
        """The stages at which only the places that stand out have been tried."""
        for rank in cycle((_furthest, _newest, None)):
            if not (self._stages or glanced) or in_vain >= self._patience() or self._is_over():
                break
            worth = self.prospect.worth
            if rank and self._stages:
                stage = max(self._stages, key=rank if in_vain else _furthest)
                stage, is_first = self._stages[0] if is_first else stage, False
                self._stages.remove(stage)
                self._extend(stage, is_thorough=False)
                glanced.append(stage)
            elif glanced and (in_vain or not self._stages):
                stage = max(glanced, key=lambda one: (not one.tasks, _furthest(one)))
                glanced.remove(stage)
                self._extend(stage, is_thorough=True)
            else:
                continue
            if self.prospect.worth > worth + 1:
                self._repeat(self.tasks)
            in_vain = 0 if self.prospect.worth > worth + 1 else in_vain + 1
        if self.tasks != self._kept:
            self._trim()
            self._try_warily(self.tasks)

    def comb(self, allowance: float) -> None:
        """Unless the search has found a win that needs no luck. The further off, the longer."""
        prospector, found = self.prospector, self.tasks
        self.allowance = prospector.work + allowance * (1.5 - self.prospect.chance)
        wins = Combing(prospector, fights=not self.prospect.chance).wins(self.allowance)
        while self.prospect.is_chancy or not self._is_over():
            if (tasks := next(wins, None)) is None:
                break
            self._try(tasks)
        if self.tasks != found:
            self._trim()

    def _try_warily(self, tasks: Tasks) -> None:
        prospector = self.prospector
        if tasks and prospector.work < self.allowance and chasers(prospector.game, self.player):
            self._try(tuple(task._replace(is_wary=True) for task in tasks))

    def _repeat(self, tasks: Tasks) -> None:
        """A round trip that gains may gain again."""
        rounds = tasks
        while len({task.hex for task in tasks}) > 1 and not self._is_over():
            worth, rounds = self._try(rounds).worth, rounds + tasks
            if self._try(rounds).worth < worth + 1:
                return

    def _patience(self) -> int:
        """How many schemes in a row it takes up in vain."""
        if self.prospect.chance > 0.7 and (self.prospector.any_win or self._is_outright()):
            return 1 if self._is_outright() or self.tasks == self._kept else 4
        if self.prospector.game.rules.objectives or self.prospector.any_win:
            return 30
        return 4 if self.prospector.stakes.cities_only else 8

    def _is_outright(self) -> bool:
        outcome = self.prospect.end.outcome
        return bool(outcome and outcome.reason != "last_turn")

    def _is_over(self) -> bool:
        is_enough = self._is_outright() or (self.prospector.any_win and not self.prospect.is_chancy)
        return (self.prospect.chance == 1 and is_enough) or self.prospector.work >= self.allowance

    def _extend(self, stage: _Stage, *, is_thorough: bool) -> None:
        prospector = self.prospector
        leads = Leads(prospector, stage.game, stage.tasks, is_thorough=is_thorough)
        found = leads.find(prospector.work + (self.allowance - prospector.work) / 3)
        if not stage.tasks and not leads.harmful <= prospector.ways.shunned:
            prospector.ways.shunned |= leads.harmful
            self._tried = {(): self.idle}  # The others may now go another way.
        idle = [block.name for block in leads.mobile if block.name not in leads.busy]
        before = self.prospect.worth
        goal = next((lead.task for lead in found if lead.gain > 0 and not lead.task.order), None)
        for at, lead in enumerate(self._worth_trying(found)):
            if not is_thorough and at >= _MOST_AT_A_GLANCE and self.prospect.worth > before + 3:
                return
            for task in self._variants(stage, lead, idle):
                if self._is_over():
                    return
                worth = self._add(stage, task._replace(start=stage.start), goal)
                is_anothers = stage.tasks and task.actors != stage.tasks[-1].actors
                if is_anothers and not stage.start and worth < stage.worth + lead.gain / 4 + 0.1:
                    self._add(stage, task._replace(start=stage.game.turn), goal)
                if lead.gain > 0 and (mending := _mending(stage.game, self.player, task)):
                    for wait in (1, 3):
                        later = task._replace(start=stage.game.turn + wait)
                        self._try((*stage.tasks, *mending, later))

    def _add(self, stage: _Stage, task: Task, goal: Task | None) -> float:
        """An order that comes too late to be added to may yet speed a march to the goal."""
        prospect = self._try((*stage.tasks, task))
        if goal and task.order and not prospect.afterwards and not self._is_over():
            self._try((*stage.tasks, task, goal))
        return prospect.worth

    def _worth_trying(self, leads: Sequence[Lead]) -> list[Lead]:
        gainful = [lead for lead in leads if lead.gain > 0]
        changing = [lead for lead in leads if lead.change and lead not in gainful[:_MOST_GAINFUL]]
        changing.sort(key=lambda lead: -self._promise(lead))
        blind = [lead for lead in leads if not lead.change and not lead.gain]
        return gainful[:_MOST_GAINFUL] + changing[:_MOST_CHANGING] + blind[:_MOST_BLIND]

    def _promise(self, lead: Lead) -> int:
        """A change that has never been seen promises most, and one of steps or gold least."""
        kinds = {mark[0] for mark in lead.change - self._seen_keys} - {"steps", "gold", "city"}
        if lead.task.order and lead.task.order.verb == "recruit":
            return 0
        return 1 + bool(kinds) + ("map" in kinds)

    def _variants(self, stage: _Stage, lead: Lead, idle: Sequence[str]) -> Iterator[Task]:
        task = lead.task
        if task.order:
            yield task
            if task.order.verb not in ("give", "drop", "disband"):
                yield task._replace(repeats=True, persists=False)
            return
        assert task.hex is not None
        game = stage.game
        is_held = game.has_enemy(task.hex, self.player)
        if is_held or (lead.gain > 0 and task.hex not in game.board.cities):
            everyone = [block.name for block in game.blocks_of(self.player) if game.move(block)]
            for others in dict.fromkeys((tuple(idle), tuple(everyone if is_held else idle))):
                helpers = [name for name in others if name not in task.blocks]
                helpers.sort(key=lambda name: name in game.rules.named_blocks)
                if helpers:
                    yield task._replace(blocks=(*task.blocks, *helpers)[:_MOST_IN_PARTY])
        yield task
        leader = game.blocks[task.blocks[0]]
        guards = [name for name in idle if name != leader.name]
        is_precious = leader.name in game.rules.named_blocks or leader.artifact
        if guards and is_precious and not is_held and task.hex in game.rules.named_hexes:
            yield task._replace(blocks=(leader.name, *guards)[:_MOST_IN_PARTY], escorts=True)

    def _try(self, tasks: Tasks) -> Prospect:
        if tasks not in self._tried:
            scheme = self.prospector.scheme(tasks)
            prospect = self.prospector.once(scheme)
            was_unlucky = tasks and tasks[-1].blocks[1:] and not prospect.afterwards
            if self._is_better(tasks, prospect) or was_unlucky:
                prospect = self.prospector.usually(scheme, tried=prospect)
            if self._is_better(tasks, prospect):
                self.tasks, self.prospect = tasks, prospect
            self._tried[tasks] = prospect
            self._add_stages(tasks, prospect)
        return self._tried[tasks]

    def _is_better(self, tasks: Tasks, prospect: Prospect) -> bool:
        return _merit(tasks, prospect) > _merit(self.tasks, self.prospect)

    def _add_stages(self, tasks: Tasks, prospect: Prospect) -> None:
        """As soon as the tasks are done, and later too if waiting brings something about."""
        most = inf
        for waited, game in enumerate(prospect.afterwards[: 1 + _MOST_WAITS]):
            opening = self.prospector.opening(game)
            is_nearer, most = opening > most + 0.5, opening
            found = keys(game, self.player)
            novelty = (not found <= self._seen_keys) + (found not in self._seen)
            places = frozenset((block.name, block.hex) for block in game.blocks.values())
            position = (found, places, marks(game, self.player) if tasks and tasks[-1].order else 0)
            if novelty == 2 or not (position in self._seen or (waited and not is_nearer)):
                self._seen_keys |= found
                self._seen |= {found, position}
                start = game.turn if waited else 0
                self._stages.append(_Stage(tasks, game, prospect.worth + opening, novelty, start))

    def _trim(self) -> None:
        """Leave out the tasks that add nothing, and the blocks that are soon wanted elsewhere."""
        for at in reversed(range(len(self.tasks)) if self.tasks[1:] else ()):
            self._try(self.tasks[:at] + self.tasks[at + 1 :])
        for at in range(len(self.tasks)):
            task, later = self.tasks[at], self.tasks[at + 1 :]
            own = tuple(n for n in task.blocks if all(n not in other.blocks for other in later))
            if own and own != task.blocks:
                self._try((*self.tasks[:at], task._replace(blocks=own), *later))


def _mending(game: Sandbox, player: str, task: Task) -> list[Task]:
    """Building up the blocks of an attack where they stand, before they set out."""
    if task.order or not (task.hex and game.has_enemy(task.hex, player)):
        return []
    return [
        Task((block.name,), block.hex, Order("build", (block.name, "1")), repeats=True)
        for block in map(game.block, task.blocks)
        if game.control.get(block.hex) == player and block.steps < game.max_steps(block)
    ]


def _merit(tasks: Tasks, prospect: Prospect) -> float:
    return prospect.worth - _trouble(tasks) - _RISK * prospect.chance * prospect.is_chancy


def _trouble(tasks: Tasks) -> float:
    """A block that has several tasks could be late for the last."""
    names = [name for task in tasks for name in task.blocks]
    care = _CARE if any(task.is_wary for task in tasks) else 0.0
    return _TASK * len(tasks) + 0.01 * (len(names) - len(set(names))) - care


def _furthest(stage: _Stage) -> tuple[float, ...]:
    busy = {name for task in stage.tasks for name in task.blocks}
    return round(stage.worth), stage.novelty, -stage.game.turn, -len(busy), len(stage.tasks)


def _newest(stage: _Stage) -> tuple[float, ...]:
    return stage.novelty, -stage.game.turn, round(stage.worth), -len(stage.tasks)

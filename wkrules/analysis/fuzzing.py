"""Random games that look for faults, and the shortest game found that shows each."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from wkrules.analysis.invariants import broken_invariants
from wkrules.analysis.leaks import NameWatch, Overheard, view_leaks
from wkrules.analysis.match import MAX_ORDERS_A_TURN, Clock, Endless
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.situation import Situation
from wkrules.effects import EffectError
from wkrules.engine import kernel
from wkrules.engine.game import Game
from wkrules.engine.model.orders import IllegalOrder, Order
from wkrules.engine.rules.turn import PHASES
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.recording import Given

_LOOK_EVERY = 25
"""Decisions between the dearer checks: the full list of orders, and a view."""
_MOST_REPLAYS = 80
Moment = tuple[int, int]
"""A turn, and the place of a phase in it."""


class Fault(NamedTuple):
    kind: str
    """`crash`, `effect`, `dead end`, `endless`, `invariant` or `leak`."""
    cause: str
    """The same for every game that shows this fault."""
    detail: str


class Trial(NamedTuple):
    seed: int
    orders: list[Given]
    turns: int
    fault: Fault | None


class _Found(Exception):
    def __init__(self, *fault: str) -> None:
        self.fault = Fault(*fault)


def random_trial(
    loaded: LoadedScenario,
    seed: int,
    max_turns: int | None = None,
    on_order: Callable[[Given], None] = lambda given: None,
) -> Trial:
    rng, bot = Random(f"fuzz {seed}"), RandomBot()

    def orders(game: Game) -> Iterator[Given]:
        while game.waiting_for:
            player = rng.choice(game.waiting_for)
            try:
                order = bot.decide(Situation(game, player, rng))
            except IndexError:
                _check_listing(game, player)  # The bot found no order, or else this is a crash.
                raise
            on_order((player, order))
            yield player, order

    return _trial(loaded, seed, orders, _LOOK_EVERY, max_turns)


def shortened(loaded: LoadedScenario, trial: Trial) -> Trial:
    """The same fault, with as many orders left to the defaults as a bounded search can manage."""
    fault = trial.fault
    if fault is None or fault.kind == "endless":
        return trial
    wanted = [step for step in _dated(loaded, trial) if step[2].verb != "done"]
    size, replays = len(wanted), 0
    while size:
        start = 0
        while start < len(wanted) and replays < _MOST_REPLAYS:
            replays, kept = replays + 1, wanted[:start] + wanted[start + size :]
            shorter = _replay(loaded, trial, kept)
            if shorter.fault and shorter.fault[:2] == fault[:2]:
                trial, wanted = shorter, kept
            else:
                start += size
        size //= 2
    return trial


def _now(game: Game) -> Moment:
    state = game._world.state
    return state.turn, PHASES.index(state.phase)


def _dated(loaded: LoadedScenario, trial: Trial) -> list[tuple[Moment, str, Order]]:
    steps = []

    def orders(game: Game) -> Iterator[Given]:
        for player, order in trial.orders:
            steps.append((_now(game), player, order))
            yield player, order

    _trial(loaded, trial.seed, orders, _LOOK_EVERY, None)
    return steps


def _replay(
    loaded: LoadedScenario, trial: Trial, wanted: Sequence[tuple[Moment, str, Order]]
) -> Trial:
    """Defaults fill the gaps and end the turn. An order that is no longer legal is passed over."""

    def default(game: Game) -> Given:
        player, world = game.waiting_for[0], game._world
        return player, world.state.stack[-1].default(world, player)

    def orders(game: Game) -> Iterator[Given]:
        for moment, player, order in wanted:
            while game.waiting_for and _now(game) <= moment:
                if _now(game) == moment and player in game.waiting_for:
                    if order in game.legal_orders(player, verb=order.verb):
                        yield player, order
                        break
                    if order.verb in kernel.verbs_on_offer(game._world, player):
                        break
                yield default(game)
        while game.waiting_for and _now(game)[0] <= trial.turns:
            yield default(game)

    is_slow_to_see = trial.fault is not None and trial.fault.kind in ("leak", "dead end")
    return _trial(loaded, trial.seed, orders, 1 if is_slow_to_see else MAX_ORDERS_A_TURN, None)


def _trial(
    loaded: LoadedScenario,
    seed: int,
    orders: Callable[[Game], Iterator[Given]],
    every: int,
    max_turns: int | None,
) -> Trial:
    world, given = Overheard(loaded.config, loaded.new_world(seed).state, []), list[Given]()
    fault = None
    try:
        _play(world, orders, given, every, max_turns)
    except _Found as found:
        fault = found.fault
    except Endless as error:
        fault = Fault("endless", f"{error.what} does not end", str(error))
    except EffectError as error:
        problem = error.problems[0]
        fault = Fault(
            "effect",
            f"{problem.place or 'the rules'}: {problem.message.partition(':')[0]}",
            str(error),
        )
    except Exception as error:  # Whatever it is, it is what we came for.
        where = traceback.extract_tb(error.__traceback__)[-1]
        fault = Fault(
            "crash",
            f"{type(error).__name__} in {where.name}",
            f"{error} ({where.filename}:{where.lineno})",
        )
    return Trial(seed, given, world.state.turn, fault)


def _play(
    world: Overheard,
    orders: Callable[[Game], Iterator[Given]],
    given: list[Given],
    every: int,
    max_turns: int | None,
) -> None:
    kernel.begin(world)
    game, names, clock = Game(world), NameWatch(world), Clock(world, max_turns)
    _check(game, world, names, thorough=True)
    for player, order in orders(game):
        given.append((player, order))
        try:
            game.apply(player, str(order))  # As text, so that it is checked afresh.
        except IllegalOrder as refusal:
            raise _Found(
                "invariant", "a listed order is accepted", f"`{order}`: {refusal}"
            ) from None
        _check(game, world, names, thorough=len(given) % every == 0)
        clock.count_order()


def _check(game: Game, world: EffectRuntime, names: NameWatch, *, thorough: bool) -> None:
    world.spent = 0
    for rule, subject in broken_invariants(world):
        raise _Found("invariant", rule, f"it does not hold of {subject}")
    for leak in names.leaks():
        raise _Found("leak", *leak)
    for player in game.waiting_for if thorough else ():
        _check_listing(game, player)
        for leak in view_leaks(world, player, Random(world.state.rolls)):
            raise _Found("leak", *leak)


def _check_listing(game: Game, player: str) -> None:
    decision = game.decision(player)
    if decision and not game.legal_orders(player):
        raise _Found(
            "dead end",
            f"a `{decision.kind}` decision has no legal order",
            f"{player} is to {decision.prompt}",
        )

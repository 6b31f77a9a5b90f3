"""Random games that look for faults, and the shortest game found that shows each."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from wkrules.analysis.match import MAX_ORDERS_A_TURN, Clock, Endless
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.situation import Situation
from wkrules.effects import EffectError
from wkrules.engine import (
    DONE,
    Audit,
    Given,
    IllegalOrder,
    Moment,
    Order,
    ScriptedGame,
)
from wkrules.scenario.loading import LoadedScenario

_LOOK_EVERY = 25
"""Decisions between the dearer checks: the full list of orders, and a view."""
_OUT_OF_TURN = 0.1
"""How often any player who can give an order may be the one to."""
_MOST_REPLAYS = 80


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

    def orders(game: ScriptedGame) -> Iterator[Given]:
        while game.waiting_for:
            player = rng.choice(game.waiting_for)
            if game.out_of_turn_verbs and rng.random() < _OUT_OF_TURN:
                player = rng.choice(
                    [one for one in game.players if game.legal_orders(one)] or [player]
                )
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


def _dated(loaded: LoadedScenario, trial: Trial) -> list[tuple[Moment, str, Order]]:
    steps = []

    def orders(game: ScriptedGame) -> Iterator[Given]:
        for player, order in trial.orders:
            steps.append((game.moment, player, order))
            yield player, order

    _trial(loaded, trial.seed, orders, _LOOK_EVERY, None)
    return steps


def _replay(
    loaded: LoadedScenario, trial: Trial, wanted: Sequence[tuple[Moment, str, Order]]
) -> Trial:
    """Defaults fill the gaps and end the turn. An order that is no longer legal is passed over."""

    def default(game: ScriptedGame) -> Given:
        player = game.waiting_for[0]
        return player, game.default_order(player) or DONE

    def orders(game: ScriptedGame) -> Iterator[Given]:
        for moment, player, order in wanted:
            while game.waiting_for and game.moment <= moment:
                if game.moment == moment:
                    if order in game.legal_orders(player, verb=order.verb):
                        yield player, order
                        break
                    if player in game.waiting_for and order.verb in game.verbs(player):
                        break
                yield default(game)
        while game.waiting_for and game.turn <= trial.turns:
            yield default(game)

    is_slow_to_see = trial.fault is not None and trial.fault.kind in ("leak", "dead end")
    return _trial(loaded, trial.seed, orders, 1 if is_slow_to_see else MAX_ORDERS_A_TURN, None)


def _trial(
    loaded: LoadedScenario,
    seed: int,
    orders: Callable[[ScriptedGame], Iterator[Given]],
    every: int,
    max_turns: int | None,
) -> Trial:
    audit, given = Audit(loaded.config, seed), list[Given]()
    fault = None
    try:
        _play(audit, orders, given, every, max_turns)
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
    return Trial(seed, given, audit.game.turn, fault)


def _play(
    audit: Audit,
    orders: Callable[[ScriptedGame], Iterator[Given]],
    given: list[Given],
    every: int,
    max_turns: int | None,
) -> None:
    game, clock = audit.game, Clock(audit.game, audit.game.rules, max_turns)
    game.run()
    _check(audit, thorough=True)
    for player, order in orders(game):
        given.append((player, order))
        try:
            game.submit(player, str(order))  # As text, so that it is checked afresh.
        except IllegalOrder as refusal:
            raise _Found(
                "invariant", "a listed order is accepted", f"`{order}`: {refusal}"
            ) from None
        _check(audit, thorough=len(given) % every == 0)
        clock.count_order()


def _check(audit: Audit, *, thorough: bool) -> None:
    for rule, subject in audit.broken_invariants():
        raise _Found("invariant", rule, f"it does not hold of {subject}")
    for leak in audit.event_leaks():
        raise _Found("leak", *leak)
    for player in audit.game.waiting_for if thorough else ():
        _check_listing(audit.game, player)
        for leak in audit.view_leaks(player):
            raise _Found("leak", *leak)


def _check_listing(game: ScriptedGame, player: str) -> None:
    decision = game.decision(player)
    if decision and not game.legal_orders(player):
        raise _Found(
            "dead end",
            f"a `{decision.kind}` decision has no legal order",
            f"{player} is to {decision.prompt}",
        )

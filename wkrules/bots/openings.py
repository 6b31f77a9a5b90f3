"""Raising and deploying in a small game, where an objective may need a certain block or place."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from wkrules import Order, Sandbox, WkrulesError, distance
from wkrules.bots.dry_runs import Prospector
from wkrules.bots.scheming import Scheming
from wkrules.bots.spending import merit, setup_orders
from wkrules.bots.style import Style
from wkrules.bots.trials import give

_MOST_OPENINGS = 8
_MOST_GOALS = 3


def best_opening(game: Sandbox, player: str, horizon: int, allowance: float) -> list[Order]:
    """The orders of set-up after which the best scheme is found. The usual ones win a tie."""
    best: list[Order] = []
    most, seen = float("-inf"), set[object]()
    for first in _beginnings(game, player):
        trial = game.fork()
        orders = [order for order in first if give(trial, player, order)]
        orders += setup_orders(trial, player, Style())
        army = tuple(sorted((b.unit, b.hex, b.steps) for b in trial.blocks_of(player)))
        if army in seen or len(seen) >= _MOST_OPENINGS:
            continue
        seen.add(army)
        with suppress(WkrulesError):
            prospector = Prospector(trial, player, horizon)
            prospector.play(trial, 1, lambda: None)
            scheming = Scheming(prospector, allowance)
            scheming.search()
            if scheming.prospect.worth > most + 1:
                best, most = orders, scheming.prospect.worth
            if scheming.prospect.chance == 1:
                break
    return best


def _beginnings(game: Sandbox, player: str) -> Iterator[Sequence[Order]]:
    """Nothing special; all near a place that the rules name; a crowd; one of each piece."""
    yield ()
    deployments = game.legal_orders(player, verb="deploy")
    raisings = [o for o in game.legal_orders(player, verb="raise") if o.args[2] == "1"]
    goals = [*game.rules.named_hexes, *game.board.sites][:_MOST_GOALS]
    for goal in goals:
        yield sorted(deployments, key=lambda order: distance(order.args[1], goal))
    raisings.sort(key=lambda order: min([distance(order.args[1], g) for g in goals], default=0))
    pool = game.pools[player]
    by_cost = sorted(raisings, key=lambda order: game.rules.piece(order.args[0]).cost)
    yield [order for order in by_cost for _ in range(pool.count(order.args[0]))]
    for piece in sorted(dict.fromkeys(pool), key=lambda piece: merit(game, piece)):
        yield [order for order in raisings if order.args[0] == piece][:1]

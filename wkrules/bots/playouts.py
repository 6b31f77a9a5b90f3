"""Playing an imagined game on, with `greedy` in every seat, and judging where it gets to."""

from collections.abc import Callable, Sequence
from math import inf
from random import Random

from wkrules import Order, Sandbox, WkrulesError
from wkrules.bots.evaluation import judge
from wkrules.bots.foresight import situation_in
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.style import Style

_MOST_ORDERS = 3_000
_HASTY = Style(replans=0)


class _Playout:
    """Gives one player's planned orders, and `greedy`'s for all else."""

    def __init__(
        self, game: Sandbox, player: str, orders: Sequence[Order], is_over: Callable[[], bool]
    ) -> None:
        self.game, self.player, self.planned = game, player, list(reversed(orders))
        self.kind = game.decision_kind(player)
        self.is_over, self.orders_left = is_over, _MOST_ORDERS
        self.bots = {name: GreedyBot(_HASTY) for name in game.players}
        self.random = Random(game.seed)
        self.scene: tuple[int, str | None] | None = None

    def decide(self, asked: str) -> Order | None:
        game = self.game
        self.orders_left -= 1
        if self.is_over() or self.orders_left < 0:
            return None
        situation = situation_in(game, asked, self.random)
        while self.planned and asked == self.player and situation.kind == self.kind:
            order = self.planned.pop()
            if not game.check(asked, order):  # It was planned for other hidden blocks.
                return order
        if self.scene != (game.turn, game.battle):
            self.scene = (game.turn, game.battle)
            place = game.board.index[game.battle] + 1 if game.battle else 0
            game.set_dice(rolls=(game.turn << 40) + (place << 20))
        return self.bots[asked].decide(situation)


def play_out(start: Sandbox, player: str, orders: Sequence[Order], number: int) -> float:
    """Give the orders, and play to the end of the turn, or from set-up of the first.

    The result is from -1 to 1.

    Playouts of one `start` and `number` share their luck: a battle that two plans both fight gets
    the same dice in each. Successive numbers give the next initiative to each player in turn.
    """
    game = start.fork()
    seated = [p for p in game.turn_order if game.config.seats[p].kind != "neutral"]
    is_rolled = game.rules.hooks.isdisjoint(("first_player", "turn_order"))
    if is_rolled and len(game.contenders()) == 2:
        game.set_first_player(seated[number % len(seated)])
    last_turn = max(1, game.turn)
    return _finish(_Playout(game, player, orders, lambda: game.turn > last_turn))


def fight_out(start: Sandbox, player: str, orders: Sequence[Order], _number: int) -> float:
    """Give a block's order, and play to the end of the battle. After a retreat, all follow it."""
    game, battle = start.fork(), start.battle
    playout = _Playout(game, player, orders, lambda: game.battle != battle)
    if orders[0].verb == "retreat":
        playout.bots[player] = GreedyBot(_HASTY._replace(tenacity=-inf))
    return _finish(playout)


def _finish(playout: _Playout) -> float:
    game, player = playout.game, playout.player
    try:
        game.play(playout.decide)
        return judge(game, player)
    except (WkrulesError, RecursionError):  # A made-up game can go wrong where the real one won't.
        return 0.0

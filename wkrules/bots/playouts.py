"""Playing an imagined game on, with `greedy` in every seat, and judging where it gets to."""

from collections.abc import Callable, Sequence
from math import inf, tanh
from random import Random

from wkrules import Order, Sandbox, WkrulesError
from wkrules.bots.forces import force_of
from wkrules.bots.foresight import situation_in
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.spending import distances_to_front
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style

_MOST_ORDERS = 3_000
_STEADYING = 0.35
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
        self.turn = game.turn
        self.midway: Sandbox | None = None
        """The game as the next turn began."""
        self.scene: tuple[int, str | None] | None = None

    def decide(self, asked: str) -> Order | None:
        game = self.game
        self.orders_left -= 1
        if self.is_over() or self.orders_left < 0:
            return None
        if self.midway is None and game.turn > self.turn:
            self.midway = game.fork()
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
    """Give the orders, and play to the end of the next turn, or from set-up of the second.

    The result is from -1 to 1.

    Playouts of one `start` and `number` share their luck: a battle that two plans both fight gets
    the same dice in each. Successive numbers give the next initiative to each player in turn.
    """
    game = start.fork()
    seated = [p for p in game.turn_order if game.config.seats[p].kind != "neutral"]
    is_rolled = game.rules.hooks.isdisjoint(("first_player", "turn_order"))
    if is_rolled and len(game.contenders()) == 2:
        game.set_first_player(seated[number % len(seated)])
    last_turn = max(2, game.turn + 1)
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
        value, midway = judge(game, player), playout.midway
        # The position halfway has had less luck in it, which steadies a result that is still open.
        if midway and not game.outcome:
            value += _STEADYING * (judge(midway, player) - value)
        return value
    except (WkrulesError, RecursionError):  # A made-up game can go wrong where the real one won't.
        return 0.0


def judge(game: Sandbox, player: str) -> float:
    """The chance of winning less that of losing, roughly, as a turn begins."""
    side, outcome = game.sides[player], game.outcome
    if outcome:
        return 0.0 if outcome.draw else 1.0 if outcome.winner == side else -1.0
    stakes = Stakes(game, player)
    rivals = max(1, len(game.contenders()) - 1)
    away = {owner: distances_to_front(game, owner, game.stacks) for owner in game.players}
    strength = 0.0
    for block in game.blocks.values():
        force = force_of(game, block)
        worth = (
            force.worth * max(0.3, 1 - 0.08 * away[block.owner][block.hex]) + 0.5 * force.last_worth
        )
        strength += worth if game.sides[block.owner] == side else -worth / rivals
    strength += 0.4 * stakes.gold_lead(game)
    lead = stakes.standing(game) / stakes.point
    # The weights are a logistic fit to who won duels between greedy bots.
    return tanh(((0.05 + 0.15 / (1 + stakes.turns_left) ** 1.5) * lead + 0.06 * strength) / 2)

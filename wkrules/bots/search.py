"""`search`: thinks of several plans, and plays each out in games that fit what it can see."""

from collections.abc import Callable, Sequence

from wkrules import Order, Sandbox, Situation
from wkrules.bots import candidates, evaluation
from wkrules.bots.campaign import Campaign
from wkrules.bots.candidates import Orders
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.playouts import fight_out, play_out
from wkrules.bots.style import Style
from wkrules.bots.tactics import BattleJudge

_Play = Callable[[Sandbox, str, Sequence[Order], int], float]
_THOROUGH = Style(replans=3, hasty=False, whims=False)
_BATTLE_RACES = 6
"""The most in a turn."""
_HEAD_START = 0.06
"""For greedy's own plan, over all its playouts: the others must show more than one lucky one."""
_GUESSES = 4
_CLEAR = 0.25
"""A mean lead over the next plan that ends a race early."""


class SearchBot(GreedyBot):
    """`playouts` is its budget for raising or moving. Less turns on luck in the other decisions."""

    def __init__(self, playouts: int = 84) -> None:
        super().__init__(_THOROUGH)
        self.playouts = playouts
        self.width = max(3, playouts // 7)
        """How many plans it compares."""
        self._fought = (0, 0)
        """The turn, and how many of its orders in battle have been raced."""

    def spend(self, situation: Situation, game: Sandbox) -> Sequence[Order]:
        think = candidates.armies if situation.kind == "setup" else candidates.builds
        plans = candidates.distinct(think(situation, game, self.style), self.width)
        budget = self.playouts if situation.kind == "setup" else self.playouts // 4
        return _race(situation, plans, play_out, budget)

    def march(self, situation: Situation, campaign: Campaign) -> Sequence[Order]:
        plans = candidates.distinct(candidates.marches(situation, campaign), self.width)
        budget = self.playouts if situation.kind == "move" else self.playouts // 4
        return _race(situation, plans, play_out, budget)[:-1]

    def fight(
        self, situation: Situation, judge: BattleJudge, orders: list[Order], way_out: Order | None
    ) -> Order:
        """Greedy's order, against the retreat and the few that the forecast likes best."""
        usual = super().fight(situation, judge, orders, way_out)
        turn = judge.game.turn
        raced = self._fought[1] if self._fought[0] == turn else 0
        if raced >= _BATTLE_RACES:
            return usual
        near = sorted(orders, key=judge.worth_of)[-3:] if orders[3:] else orders
        plans = [(order,) for order in dict.fromkeys((usual, *near, way_out)) if order]
        self._fought = (turn, raced + (len(plans) > 1))
        return _race(situation, plans, fight_out, self.playouts // 2)[0]


def _imagined(situation: Situation) -> Sandbox:
    """The worst of a few. An enemy chooses its blocks and their places better than chance does."""
    games = [situation.imagine() for _ in range(_GUESSES)]
    return min(games, key=lambda game: evaluation.judge(game, situation.player))


def _race(situation: Situation, plans: Sequence[Orders], play: _Play, budget: int) -> Orders:
    """Successive halving: each heat spends an equal share, and drops the worse half.

    The first plan is greedy's. It is kept at once if none has done better by the end of a heat.
    """
    usual, totals = plans[0], dict.fromkeys(plans, 0.0)
    heats, number = (len(plans) - 1).bit_length(), 0
    for _ in range(heats):
        for _ in range(max(1, round(budget / max(heats, 2) / len(totals)))):
            start = _imagined(situation)
            for plan in totals:
                totals[plan] += play(start, situation.player, plan, number)
            number += 1
        if totals.get(usual) == max(totals.values()):
            return usual
        ranked = sorted(totals, key=lambda plan: -totals[plan] - _HEAD_START * (plan == usual))
        if totals[ranked[0]] - totals[ranked[1]] > _CLEAR * max(number, 3):
            return ranked[0]
        totals = {plan: totals[plan] for plan in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))

"""`search`: thinks of several plans, and plays each out in games that fit what it can see."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt

from wkrules import Order, Sandbox, Situation
from wkrules.bots import goals, planning
from wkrules.bots.arithmetic import add_up
from wkrules.bots.campaign import Campaign
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.playouts import fight_out, play_out
from wkrules.bots.style import Style
from wkrules.bots.survey import Survey
from wkrules.bots.tactics import BattleJudge
from wkrules.bots.trials import DONE

Orders = tuple[Order, ...]
_Play = Callable[[Sandbox, str, Sequence[Order], int], float]
_SLIGHT = 0.01
_CLEAR = 0.3
"""A mean lead over the next plan that ends a race early."""


class SearchBot(GreedyBot):
    """`playouts` is its budget for a move phase. Its other budgets are in proportion."""

    def __init__(self, playouts: int = 27) -> None:
        super().__init__()
        self.playouts = playouts
        self.width = max(2, min(12, playouts // 4))
        """How many plans it compares."""
        self._fought = (0, 0)
        """The turn, and how many battles it has played out in it."""

    def spend(self, situation: Situation, game: Sandbox) -> Sequence[Order]:
        """Greedy's purchases, against the most blocks for the gold, and keeping the gold."""
        styles = (self.style, self.style._replace(thrift=1.0))
        lists = [tuple(self.purchases(situation, game.fork(), style)) for style in styles]
        if situation.kind == "build":
            lists.append((DONE,))
        plans: dict[Orders, Orders] = {}
        for orders in lists:
            plans.setdefault(tuple(sorted(orders, key=str)), orders)
        return _challenge(situation, [*plans.values()], play_out, self.playouts // 4)[0]

    def fight(
        self, situation: Situation, judge: BattleJudge, orders: list[Order], way_out: Order | None
    ) -> Order:
        """Greedy's order, against the retreat and the few that the forecast likes best."""
        usual = super().fight(situation, judge, orders, way_out)
        turn = judge.game.turn
        spent = self._fought[1] if self._fought[0] == turn else 0
        if spent >= self.playouts:
            return usual
        near = sorted(orders, key=judge.worth_of)[-3:] if orders[3:] else orders
        plans = [(order,) for order in dict.fromkeys((usual, *near, way_out)) if order]
        chosen, played = _challenge(situation, plans, fight_out, self.playouts // 4)
        self._fought = (turn, spent + played)
        return chosen[0]

    def march(self, situation: Situation, campaign: Campaign) -> Sequence[Order]:
        if situation.kind != "move":
            return campaign.plan.orders
        plans = self._candidates(situation, campaign)
        return self._race(situation, [(*plan, DONE) for plan in plans], self.playouts)[:-1]

    def _candidates(self, situation: Situation, campaign: Campaign) -> list[Orders]:
        """Greedy's plan, and then others that leave the blocks somewhere else."""
        usual = campaign.plan.orders
        plans = {_result(usual): usual}
        for style in self._styles(situation, campaign):
            survey = Survey(campaign.game, situation.player, style, self.errands.loss_costs)
            orders = planning.plan(survey, goals.targets(survey), campaign.lures).orders
            plans.setdefault(_result(orders), orders)
            if len(plans) == self.width:
                break
        return list(plans.values())

    def _styles(self, situation: Situation, campaign: Campaign) -> Iterator[Style]:
        """Guarded, all out, slow, for each goal, bold, headlong, and then any mixture."""
        usual, random = self.style, situation.random
        yield usual._replace(caution=0.8, foresight=0.3)
        yield usual._replace(daring=1.5, point=3 * usual.point, relief=0.1)
        yield usual._replace(foresight=0.15, pull=0.4 * usual.pull)
        yield from (usual._replace(goal=goal) for goal in [*campaign.targets][:2])
        yield usual._replace(daring=1.4, caution=0.25, relief=0.3)
        yield usual._replace(caution=0.1, relief=0.0, pull=2 * usual.pull)
        for _ in range(self.width):
            yield usual._replace(
                point=usual.point * random.choice((0.5, 1, 2, 4)),
                daring=random.choice((0.7, 1.0, 1.0, 1.3, 1.8)),
                caution=random.random(),
                foresight=0.4 * random.random(),
                relief=random.random(),
                pull=usual.pull * random.choice((0.3, 1, 2)),
                rest=2 * usual.rest * random.random(),
                goal=random.choice([None, *campaign.targets]),
            )

    def _race(self, situation: Situation, plans: Sequence[Orders], budget: int) -> Orders:
        """Successive halving: each heat spends an equal share, and drops the worse half."""
        totals = dict.fromkeys(plans, 0.0)
        totals[plans[0]] = 0.08  # The others must show more than a lucky playout.
        heats, number = (len(plans) - 1).bit_length(), 0
        for _ in range(heats):
            for _ in range(max(1, round(budget / max(heats, 2) / len(totals)))):
                start = situation.imagine()
                for plan in totals:
                    totals[plan] += play_out(start, situation.player, plan, number)
                number += 1
            ranked = sorted(totals, key=lambda plan: -totals[plan])
            if totals[ranked[0]] - totals[ranked[1]] > _CLEAR * max(number, 3):
                return ranked[0]
            totals = {plan: totals[plan] for plan in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(totals))


def _challenge(
    situation: Situation, plans: Sequence[Orders], play: _Play, rounds: int
) -> tuple[Orders, int]:
    """The first plan, unless another beats it by more than luck would; and the playouts spent.

    All meet the same blocks and dice in a round. One that is not ahead is dropped at once.
    """
    usual, player, played = plans[0], situation.player, 0
    leads: dict[Orders, list[float]] = {plan: [] for plan in plans[1:]}
    for number in range(rounds):
        if not leads:
            break
        start = situation.imagine()
        par = play(start, player, usual, number)
        for plan, lead in leads.items():
            lead.append(play(start, player, plan, number) - par)
        played += 1 + len(leads)
        leads = {plan: lead for plan, lead in leads.items() if add_up(lead) > 0}
    sure = {plan: _surely(lead) for plan, lead in leads.items() if lead[1:]}
    best = max(sure, key=sure.__getitem__, default=usual)
    return best if sure.get(best, 0.0) > _SLIGHT else usual, played


def _surely(leads: Sequence[float]) -> float:
    """The mean, less one and a half standard errors."""
    count = len(leads)
    mean = add_up(leads) / count
    return mean - 1.5 * sqrt(add_up((lead - mean) ** 2 for lead in leads) / (count * (count - 1)))


def _result(orders: Orders) -> frozenset[tuple[str, str]]:
    return frozenset((order.args[0], order.args[-1]) for order in orders)

"""`search`: thinks of several plans, and plays each out in games that fit what it can see."""

from collections.abc import Iterator, Sequence

from wkrules import Order, Situation
from wkrules.bots import goals, planning
from wkrules.bots.campaign import Campaign
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.playouts import play_out
from wkrules.bots.style import Style
from wkrules.bots.survey import Survey
from wkrules.bots.trials import DONE

Orders = tuple[Order, ...]


class SearchBot(GreedyBot):
    """`playouts` is its budget for a move phase. All else it decides as `greedy` does."""

    def __init__(self, playouts: int = 52) -> None:
        super().__init__()
        self.playouts = playouts
        self.width = max(2, min(12, playouts // 6))
        """How many plans it compares."""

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
        """All out, wary, headlong, and then any mixture."""
        usual, random = self.style, situation.random
        yield usual._replace(daring=1.5, point=3 * usual.point, relief=0.1)
        yield usual._replace(daring=0.7, caution=0.9, foresight=0.7, point=2 * usual.point)
        yield usual._replace(caution=0.1, foresight=0.05, relief=0.0, pull=2 * usual.pull)
        for _ in range(3 * self.width):
            yield usual._replace(
                point=usual.point * random.choice((0.5, 1, 2, 4)),
                daring=random.choice((0.7, 1.0, 1.0, 1.3, 1.8)),
                caution=random.random(),
                foresight=0.7 * random.random(),
                relief=0.7 * random.random(),
                pull=usual.pull * random.choice((0.3, 1, 2)),
                rest=random.random(),
                goal=random.choice([None, *campaign.targets]),
            )

    def _race(self, situation: Situation, plans: Sequence[Orders], budget: int) -> Orders:
        """Successive halving: each heat spends an equal share, and drops the worse half."""
        totals = dict.fromkeys(plans, 0.0)
        totals[plans[0]] = 0.15  # The others must show more than a lucky playout.
        heats, number = (len(plans) - 1).bit_length(), 0
        for _ in range(heats):
            for _ in range(max(1, round(budget / max(heats, 2) / len(totals)))):
                start = situation.imagine()
                for plan in totals:
                    totals[plan] += play_out(start, situation.player, plan, number)
                number += 1
            ranked = sorted(totals, key=lambda plan: -totals[plan])
            totals = {plan: totals[plan] for plan in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(totals))


def _result(orders: Orders) -> frozenset[tuple[str, str]]:
    return frozenset((order.args[0], order.args[-1]) for order in orders)

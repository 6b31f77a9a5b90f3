"""A player's phase on the map: the plan, and whether a spell or action should come before it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from wkrules import Order, Sandbox
from wkrules.bots import goals, planning
from wkrules.bots.arithmetic import add_up
from wkrules.bots.diplomacy import as_answered
from wkrules.bots.errands import Errands, best_action
from wkrules.bots.planning import Lures, Plan
from wkrules.bots.spending import distances_to_front
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style
from wkrules.bots.survey import Survey
from wkrules.bots.trials import outcomes, shortlist

_WORTH_DOING = 0.1


class Campaign:
    def __init__(self, game: Sandbox, player: str, style: Style, errands: Errands) -> None:
        self.game, self.player, self.style, self.errands = game, player, style, errands
        self.stakes = Stakes(game, player, style.point)
        self._replanned_for: set[Order] = set()

    @cached_property
    def lures(self) -> Lures:
        return self.errands.lures(self.game, self.stakes)

    @cached_property
    def survey(self) -> Survey:
        self.lures  # noqa: B018 (finding them also finds which blocks are costly to lose)
        return Survey(self.game, self.player, self.style, self.errands.loss_costs)

    @cached_property
    def targets(self) -> dict[str, float]:
        return goals.targets(self.survey)

    @cached_property
    def plan(self) -> Plan:
        return planning.plan(self.survey, self.targets, self.lures)

    def best_extra(self, orders: Sequence[Order], random: Random) -> Order | None:
        """The spell, action or pick-up that gains most, if any gains.

        One that changes where blocks are or what they can do is judged by planning again after
        it. That is slow, so only a few such are tried, a different few each turn.
        """
        gifts = [order for order in orders if order.verb == "give"]
        others = shortlist([order for order in orders if order.verb != "give"], 2, random)
        random.shuffle(others)
        best, most, plans_left = None, _WORTH_DOING, self.style.replans
        for order in (*gifts, *others):
            if order.verb == "cast" and self.game.phase == "move" and not plans_left:
                continue
            trials = outcomes(self.game, self.player, order)
            if not trials:
                continue
            trials = [as_answered(self.game, self.player, order, trial) for trial in trials]
            gains = [self._gain(order, trial) for trial in trials]
            gain = (add_up(gains) + max(gains)) / (len(gains) + 1)
            if self.game.phase == "move" and self._alters_plan(order, trials[0]):
                if not plans_left:
                    continue
                plans_left -= 1
                self._replanned_for.add(order)
                gain += self._replanned(trials[0])
            if gain > most:
                best, most = order, gain
        return best

    def moves_nothing(self, order: Order) -> bool:
        """For an order that `best_extra` has weighed."""
        return order not in self._replanned_for

    def _gain(self, order: Order, trial: Sandbox) -> float:
        gain = self.stakes.gain(self.game, trial)
        if order.verb == "give":
            taker = trial.block(order.args[1])
            unit = trial.rules.units[taker.unit]
            return gain + 0.05 * taker.steps - (0 if unit.move else 0.5)
        block = self.game.blocks.get(order.args[0])
        if block and block.artifact and trial.variables != self.game.variables:
            gain += self._load_worth(trial, block.name) - self._load_worth(self.game, block.name)
        return gain

    def _load_worth(self, game: Sandbox, name: str) -> float:
        """What a carrier has taken up is worth most of what it could do with it at the front."""
        cities = [hex_ for hex_, holder in game.control.items() if holder == self.player]
        if (
            name not in game.blocks
            or not cities
            or not game.rules.units[game.blocks[name].unit].move
        ):
            return 0.0
        away = distances_to_front(game, self.player, cities)
        front = min(cities, key=lambda hex_: away[hex_] + self.game.gold.get(hex_, 0))
        return 0.75 * best_action(game, self.stakes, name, front)

    def _alters_plan(self, order: Order, trial: Sandbox) -> bool:
        old, new = self.game, trial
        if order.verb == "cast" or new.map_changes != old.map_changes or new.stacks != old.stacks:
            return order.verb == "cast" or new.artifacts == old.artifacts
        return order.args[0] in new.moved - old.moved or any(
            block.grants != old.blocks[name].grants for name, block in new.blocks.items()
        )

    def _replanned(self, trial: Sandbox) -> float:
        """A plan's value counts the cities held, so their points are not counted twice."""
        before = self.plan.value
        loss_costs = self.errands.loss_costs
        after = Survey(trial, self.player, self.style, loss_costs, self.survey.prizes)
        value = planning.plan(after, self.targets, self.lures).value - before
        if trial.control != self.game.control:
            value -= self.stakes.standing(trial) - self.stakes.standing(self.game)
        return value

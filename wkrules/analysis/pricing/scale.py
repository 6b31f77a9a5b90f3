"""What the troops cost for their worth and reach: the curve that all prices are read from."""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean, linear_regression, median
from typing import NamedTuple

from wkrules.errors import WkrulesError

_LEAST_WORTH = 0.1
_SPEED_WEIGHTS = [twentieths / 20 for twentieths in range(41)]


class Troop(NamedTuple):
    worth: float
    """Of a step in battle."""
    reach: float
    cost: int


class Scale(NamedTuple):
    """cost = factor * (worth * speed ** weight) ** power. It never falls as either grows."""

    factor: float
    power: float
    weight: float
    usual_reach: float
    least_reach: float
    top: float
    """The best troop's merit. Past it the curve goes on straight, since nothing bends it there."""
    spread: float
    """The typical error of the fit, as a logarithm."""
    gold_a_lead: float
    """What the usual troop pays for a step of lead."""

    @classmethod
    def fit(cls, troops: Sequence[Troop]) -> "Scale":
        """By least squares on logarithms."""
        usual = median([troop.reach for troop in troops] or [0]) or 1
        least = min((troop.reach for troop in troops), default=0)
        rate = median([troop.cost / max(troop.worth, _LEAST_WORTH) for troop in troops] or [0])
        costs, fits = [log(troop.cost) for troop in troops], []
        for weight in _SPEED_WEIGHTS:
            scale = cls(1, 1, weight, usual, least, 0, 0, rate)
            merits = [log(scale._merit(troop.worth, troop.reach)) for troop in troops]
            if len(set(merits)) < 2 or len(set(costs)) < 2:
                continue
            power, base = linear_regression(merits, costs)
            errors = [cost - base - power * x for x, cost in zip(merits, costs, strict=True)]
            spread, top = sqrt(fmean(error**2 for error in errors)), exp(max(merits))
            if power > 0:
                fits.append(scale._replace(factor=exp(base), power=power, top=top, spread=spread))
        if not fits:
            raise WkrulesError(
                "error: cannot price, since the better troops cost no more than the others\n"
                "hint: prices are read from those costs; leave out the pack that levels them"
            )
        return min(fits, key=lambda scale: scale.spread)

    def _merit(self, worth: float, reach: float) -> float:
        # A block that never moves still holds a hex, so half of its speed is there from the start.
        speed = (1 + max(reach, self.least_reach) / self.usual_reach) / 2
        return float(max(worth, _LEAST_WORTH) * speed**self.weight)

    def cost(self, worth: float, reach: float) -> float:
        merit = self._merit(worth, reach)
        beyond = max(0, merit / self.top - 1)
        return float(self.factor * min(merit, self.top) ** self.power * (1 + self.power * beyond))

"""The search for one mark-up: a ladder of cost lists, and the duels played on each rung."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp, log
from statistics import fmean

from wkrules.analysis.intervals import Estimate, wilson
from wkrules.analysis.pricing.prices import Price

_MARK_UPS = sorted((round(2 ** (n / 24), 2) for n in range(-48, 73)), key=lambda m: abs(log(m)))
"""From a quarter to eight times, the mildest first."""
_LEFT_ALONE, _NEAR, _AS_GOOD, _SURE = 0.05, 0.02, 0.01, 0.08
"""Distances from an even rate: of suggestions that stand, of a rung that is kept, between two
rungs of which the milder is taken, and of both ends of a range that ends the search."""
_FEWEST = 36
"""Decided games at the suggested costs, before those are doubted."""
_USUAL_SLOPE, _SLOPE_SPREAD = -3, 1.5
"""Of log odds on log cost. It steers the first step, when only one rung has been played."""
_SLOPES = [-tenths / 10 for tenths in range(1, 100, 2)]
_LEVELS = [fiftieths / 50 for fiftieths in range(-400, 401)]


@dataclass
class Rung:
    mark_up: float
    height: float
    """The mean logarithm of its costs over the suggested ones. From 1 to 2 is a long step."""
    wins: int = 0
    decided: int = 0
    games: int = 0
    bought: set[str] = field(default_factory=set)

    @property
    def rate(self) -> Estimate:
        return wilson(self.wins, self.decided)


class Ladder:
    def __init__(self, armies: Sequence[str], prices: Sequence[Price]) -> None:
        """Of the `prices` of pieces which those armies have, and their rivals lack."""
        self.armies, self.pieces = tuple(armies), tuple(price.id for price in prices)
        rungs: dict[tuple[int, ...], Rung] = {}
        for mark_up in _MARK_UPS:
            costs = tuple(price._replace(mark_up=mark_up).advice for price in prices)
            height = fmean(
                log(max(c, 1) / max(p.advice, 1)) for c, p in zip(costs, prices, strict=True)
            )
            rungs.setdefault(costs, Rung(mark_up, height))
        self.rungs = list(rungs.values())
        self.first = self.rung = self.rungs[0]

    def parts(self, armies: Sequence[str]) -> bool:
        """Whether just one side of a duel between these has the pieces."""
        return sum(army in self.armies for army in armies) == 1

    def add(self, winner: str | None, bought: set[str]) -> None:
        self.rung.games += 1
        self.rung.decided += winner is not None
        self.rung.wins += winner in self.armies
        self.rung.bought |= bought

    @property
    def is_settled(self) -> bool:
        rate = self.rung.rate
        return bool(self.rung.decided) and 0.5 - _SURE <= rate["low"] <= rate["high"] <= 0.5 + _SURE

    def climb(self) -> None:
        """Go to the mildest rung that all the games so far make about as even as any."""
        rate = self.first.rate
        if self.is_settled or self.first.decided < _FEWEST:
            return
        if rate["low"] <= 0.5 <= rate["high"] or abs(rate["value"] - 0.5) <= _LEFT_ALONE:
            return
        level, slope = _fit([rung for rung in self.rungs if rung.decided])

        def gap(rung: Rung) -> float:
            return abs(_chance(level + slope * rung.height) - 0.5)

        if gap(self.rung) > _NEAR:
            least = min(map(gap, self.rungs))
            self.rung = next(rung for rung in self.rungs if gap(rung) <= least + _AS_GOOD)


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _fit(rungs: Sequence[Rung]) -> tuple[float, float]:
    """Logistic regression of wins on height, with a slope that can only fall."""
    # Half a win and half a loss keep a clean sweep from counting as a certainty.
    rows = [(rung.height, rung.wins + 0.5, rung.decided + 1) for rung in rungs]

    def line(slope: float) -> tuple[float, float, float]:
        def expected(level: float) -> float:
            return sum(games * _chance(level + slope * height) for height, _, games in rows)

        level = _LEVELS[
            bisect(_LEVELS, sum(row[1] for row in rows), 0, len(_LEVELS) - 1, key=expected)
        ]
        likelihood = -(((slope - _USUAL_SLOPE) / _SLOPE_SPREAD) ** 2) / 2
        for height, wins, games in rows:
            odds = level + slope * height
            likelihood += wins * log(_chance(odds)) + (games - wins) * log(_chance(-odds))
        return likelihood, level, slope

    return max(map(line, _SLOPES))[1:]

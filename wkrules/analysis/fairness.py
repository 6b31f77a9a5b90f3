"""Which of the values that a simulation tries is fairest, and how sure that is."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Any

from wkrules.analysis.referee import Result
from wkrules.analysis.tally import Tally

_REDRAWS = 1000
_Won = tuple[int, ...] | None
"""Who won a game, by their places among those compared; None if it was drawn or failed."""


class Sweep:
    def __init__(self, tallies: Sequence[Tally], group: str) -> None:
        """`group` is whose wins should be even: `seat` or `army`."""
        self.tallies, self.group = tallies, group
        self._labels = [label for label in tallies[0].labels if label[0] == group]
        self._under_way: dict[int, dict[int, _Won]] = {}
        self._patterns: Counter[tuple[_Won, ...]] = Counter()
        """How often one seed and seating gave these winners, value by value."""

    def add(self, result: Result) -> None:
        fixture, won = result.fixture, None
        if result.outcome and not result.outcome.draw:
            winners = self.tallies[fixture.arm].winners(result)
            won = tuple(at for at, label in enumerate(self._labels) if label in winners)
        games = self._under_way.setdefault(fixture.number, {})
        games[fixture.arm] = won
        if len(games) == len(self.tallies):
            del self._under_way[fixture.number]
            self._patterns[tuple(games[arm] for arm in sorted(games))] += 1

    def gaps(self) -> list[float | None]:
        """For each value; None if it decided no game."""
        return [
            round(gap([tally.wins[label] for label in self._labels], decided), 4)
            if (decided := tally.finished - tally.draws)
            else None
            for tally in self.tallies
        ]

    def summary(self) -> dict[str, Any]:
        gaps = self.gaps()
        judged = {arm: one for arm, one in enumerate(gaps) if one is not None}
        chances = chances_of_fairest(self._patterns, list(judged), len(self._labels))
        return {
            "by": self.group,
            "fairest": min(judged, key=judged.__getitem__, default=None),
            "values": [
                {"gap": one, "chance": chances.get(arm, 0.0)} for arm, one in enumerate(gaps)
            ],
        }


def gap(wins: Sequence[float], decided: float) -> float:
    """Between the greatest and least shares of decided games. A lone side's rival is defeat."""
    rivals = wins if wins[1:] else [wins[0], decided - wins[0]]
    return (max(rivals) - min(rivals)) / decided


def chances_of_fairest(
    patterns: Counter[tuple[_Won, ...]], arms: Sequence[int], entrants: int
) -> dict[int, float]:
    """By the Bayesian bootstrap: weigh the seeds afresh many times, and see which comes out best.

    A seed keeps its weight for every value, as its games are paired. Each entrant is given one
    win beforehand, so that a few games never make a certainty.
    """
    random, best = Random(0), Counter[int]()
    rows = sorted(patterns.items(), key=repr)
    decided = {
        arm: [at for at, (row, _) in enumerate(rows) if row[arm] is not None] for arm in arms
    }
    won = {
        arm: [[at for at in ats if one in (rows[at][0][arm] or ())] for one in range(entrants)]
        for arm, ats in decided.items()
    }
    for _ in range(_REDRAWS if arms else 0):
        weight = [random.gammavariate(count, 1) for _, count in rows].__getitem__
        gaps = {}
        for arm in arms:
            given = [random.gammavariate(1, 1) for _ in range(max(2, entrants))]
            wins = [given[one] + fsum(map(weight, ats)) for one, ats in enumerate(won[arm])]
            gaps[arm] = gap(wins, fsum(given) + fsum(map(weight, decided[arm])))
        best[min(gaps, key=gaps.__getitem__)] += 1
    return {arm: round(best[arm] / _REDRAWS, 2) for arm in arms}

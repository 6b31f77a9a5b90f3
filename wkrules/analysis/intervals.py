"""95% confidence intervals, and a confidence sequence for stopping early."""

from dataclasses import dataclass
from math import ceil, lgamma, log, sqrt
from typing import Any

Z = 1.959964
Estimate = dict[str, Any]
"""`value`, `low` and `high`: each None where there are too few games to say."""


def _estimate(value: float | None, low: float | None = None, high: float | None = None) -> Estimate:
    figures = {"value": value, "low": low, "high": high}
    return {key: None if one is None else round(one, 4) + 0.0 for key, one in figures.items()}


def wilson(successes: int, trials: int) -> Estimate:
    if not trials:
        return _estimate(None)
    rate, pull = successes / trials, Z * Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return _estimate(rate, max(0, centre - reach), min(1, centre + reach))


@dataclass(frozen=True)
class Precision:
    """A rate's range by a beta-binomial mixture confidence sequence (Robbins; Howard and others).

    In 95% of runs the true rate is in the range after every game, so a run may stop whenever it
    likes. By Ville's inequality, the odds against the true rate reach 20 in no more than 5%.
    """

    points: float
    """How near to the rate, in percentage points, both ends of its range are wanted."""

    @property
    def usual_cap(self) -> int:
        """Of games: about four times what an even rate needs, which leaves room for draws."""
        return ceil(100_000 / self.points**2)

    def is_met(self, successes: int, trials: int) -> bool:
        if not trials:
            return False
        ends = (successes / trials + sign * self.points / 100 for sign in (-1, 1))
        return all(not 0 < end < 1 or self.rules_out(end, successes, trials) for end in ends)

    def rules_out(self, rate: float, successes: int, trials: int) -> bool:
        # Any weight is valid. This one makes the range narrowest just as it gets to `points`.
        weight, failures = max(2, 2800 / self.points**2), trials - successes
        a, b = weight * rate, weight * (1 - rate)
        mixture = _log_beta(a + successes, b + failures) - _log_beta(a, b)
        return mixture - successes * log(rate) - failures * log(1 - rate) >= log(20)

    def estimate(self, successes: int, trials: int) -> Estimate:
        if not trials:
            return _estimate(None)
        ends = []
        for outside in (0.0, 1.0):
            inside = successes / trials
            while abs(outside - inside) > 1e-6:
                middle = (inside + outside) / 2
                if self.rules_out(middle, successes, trials):
                    outside = middle
                else:
                    inside = middle
            ends.append(outside)
        return _estimate(successes / trials, *ends)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


def paired_rates(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a rate, from the pairs of games that differ (Agresti and Min's interval).

    Half a pair is added to each of the four outcomes, so that no change is never a certainty.
    """
    if not pairs:
        return _estimate(None)
    up, down, count = gained + 0.5, lost + 0.5, pairs + 2
    centre, reach = (up - down) / count, Z * sqrt(up + down - (up - down) ** 2 / count) / count
    return _estimate((gained - lost) / pairs, max(-1, centre - reach), min(1, centre + reach))


def mean(total: int, squares: int, count: int) -> Estimate:
    if count < 2:
        return _estimate(total if count else None)
    variance = (count * squares - total * total) / (count * (count - 1))
    reach = _student(count - 1) * sqrt(variance / count)
    return _estimate(total / count, total / count - reach, total / count + reach)


def _student(freedom: int) -> float:
    """Student's t for 95%: the first three from tables, the rest by a series in 1/freedom."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5559 / freedom**3

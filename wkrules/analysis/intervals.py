"""95% confidence intervals."""

from math import sqrt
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

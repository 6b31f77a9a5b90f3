"""From the trials to what bodies, abilities and spells are worth. No cost is read here.

Worth in battle is in steps of lead: how many more of ours, less theirs, are left at the end.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from wkrules.analysis.pricing.battles import Fought, Policy
from wkrules.analysis.pricing.ground import Ability, Body
from wkrules.analysis.pricing.job import (
    CASTER,
    CORNERS,
    FIREPOWERS,
    NOBODY,
    QUIET_STEPS,
    RANKS,
    STEPS,
    Trial,
    policies,
)
from wkrules.analysis.pricing.marches import Marched, Quiet
from wkrules.content import Ruleset

# These four are judgements, which turn a quiet turn and a battle's plunder into one figure.
_TURNS, _BATTLES = 5, 2
"""That a block lives to see."""
_WOUNDED = 0.5
"""The share of turns in which there is a step to heal."""
_MARCH = 0.8
"""In steps, for a turn in which two friends can reach twice as many hexes."""

_TRACE = 0.2
"""A cast that gains less is for something that the trials do not show."""
_SURE = 3
"""An ability counts against a block only if it loses by so many standard errors."""
_MARCHING = frozenset(
    {"move", "enters", "crosses", "stops", "move_cost", "stands", "passes_enemies"}
    | {"max_steps", "stacks"}
)
"""The questions that a whole block's march answers for."""
_UNTRIED = frozenset(
    {"pins", "pinnable", "capacity", "dispels", "spell_proof", "movable", "spell_cost"}
    | {"step_cost", "price", "points", "score", "initiative"}
)
"""The questions on which no trial turns."""


class Mean(NamedTuple):
    value: float = 0
    error: float = 0

    @classmethod
    def of(cls, values: Sequence[float]) -> "Mean":
        error = stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
        return cls(fmean(values or [0]), error)

    def at(self, errors: float) -> float:
        return self.value + errors * self.error


class Gain(NamedTuple):
    """What an ability adds to each of the corner bodies."""

    lead: Mapping[Body, Mean]
    gold: Mapping[Body, float]
    """Over its life, and with healing and friends' speed at their price."""
    is_known: bool
    """False if it did nothing in any trial, or does something that no trial shows."""

    def lead_on(self, body: Body, errors: float = 0) -> float:
        return _among_corners(body, lambda corner: self.lead[corner].at(errors))

    def gold_on(self, body: Body) -> float:
        return _among_corners(body, self.gold.__getitem__)


class Cast(NamedTuple):
    """What one free cast gains, where it can be cast."""

    lead: Mean
    share: float
    """Of the trials, those in which it could."""
    how: str
    """`battle`, or the field of Quiet that counts for most."""

    @property
    def is_known(self) -> bool:
        return self.lead.at(-1) > _TRACE


class Worth:
    def __init__(self, rules: Ruleset, measured: Mapping[Trial, Any], step_price: float) -> None:
        """`step_price` is the gold that a usual step costs."""
        self._rules, self._measured, self._step_price = rules, measured, step_price
        self.gain, self.cast = cache(self._gain), cache(self._cast)
        self.plain, self._fought = cache(self._plain), cache(self._plain_as_fought)

    def march(self, piece: str) -> Marched:
        marched: Marched = self._measured[Trial("march", piece=piece)]
        return marched

    def _plain_as_fought(self, body: Body) -> float:
        pairs = self._pairs(Trial("battles", body=body), NOBODY)
        return Mean.of([one.lead - other.lead for one, other in pairs]).value

    def _plain(self, body: Body) -> float:
        """What a block with no ability adds to its side."""
        ranks = RANKS[:2] if body.rank <= RANKS[1] else RANKS[1:]
        return sum(
            a * b * c * self._fought(Body(steps, firepower, rank))
            for steps, a in _weights(body.steps, STEPS)
            for firepower, b in _weights(body.firepower, FIREPOWERS)
            for rank, c in _weights(body.rank, ranks)
        )

    def _pairs(self, trial: Trial, other: Body) -> list[tuple[Fought, Fought]]:
        """Each of its battles, and the same one with a plain block of the other body."""
        both = zip(self._measured[trial], self._measured[Trial("battles", body=other)], strict=True)
        return [(one, plain) for one, plain in both if one and plain]

    def _gain(self, ability: Ability, passive: bool = False) -> Gain:
        """With `passive`, it gives no order in battle."""
        ways = [way for way in policies(self._rules, ability) if not passive or way == Policy()]
        lead, gold, did_something = {}, {}, False
        for corner in CORNERS:
            # An ability that limits a block's steps is known only from the smaller body.
            body = corner
            if ways and not self._pairs(Trial("battles", ability, body, ways[0]), body):
                body = corner._replace(steps=STEPS[0])
            results = [] if Policy() in ways else [(Mean(), 0.0)]
            for way in ways:
                pairs = self._pairs(Trial("battles", ability, body, way), body)
                leads = [one.lead - plain.lead for one, plain in pairs]
                plunder = Mean.of([one.gold - plain.gold for one, plain in pairs]).value
                results.append((Mean.of(leads), _BATTLES * plunder))
                did_something |= way == Policy() and any(leads)
            lead[corner], gold[corner] = max(
                results, key=lambda one: one[0].value + one[1] / self._step_price
            )
            gold[corner] += _TURNS * self._a_turn(ability, corner.steps)
        if not any(mean.at(_SURE) < 0 for mean in lead.values()):
            lead = {body: mean._replace(value=max(0, mean.value)) for body, mean in lead.items()}
        holders = ability.holders(self._rules)
        hooks = {effect.hook for one in holders for effect in one.effects}
        did_something |= any(mean.value for mean in lead.values()) or any(gold.values())
        is_idle = not policies(self._rules, ability)
        only_marches = bool(hooks & _MARCHING) and not any(one.actions for one in holders)
        is_seen = did_something or is_idle or only_marches
        return Gain(lead, gold, is_seen and not hooks & _UNTRIED)

    def _a_turn(self, ability: Ability, steps: int) -> float:
        """In gold. Its player can choose where it stands, so the better half of cities count."""

        def gold(quiet: Quiet) -> float:
            return quiet.gold + self._step_price * (_WOUNDED * quiet.steps + _MARCH * quiet.reach)

        small, large = (self._measured[Trial("quiet", ability, Body(n, 2))] for n in QUIET_STEPS)
        cities = small if steps == STEPS[0] else large or small
        return fmean(_better_half([max(map(gold, ways)) for ways in cities]) or [0])

    def _cast(self, spell: str) -> Cast:
        ability, found = Ability("spell", spell), []
        for way in policies(self._rules, ability):
            pairs = self._pairs(Trial("battles", ability, CASTER, way), CASTER)
            gains = [
                one.lead - plain.lead + (one.gold - plain.gold) / self._step_price
                for one, plain in pairs
                if one.uses
            ]
            if len(gains) > 2:
                found.append(Cast(Mean.of(gains), len(gains) / len(pairs), "battle"))

        def parts(quiet: Quiet) -> dict[str, float]:
            gold = quiet.gold / self._step_price
            return {"gold": gold, "steps": quiet.steps, "reach": _MARCH * quiet.reach}

        def whole(quiet: Quiet) -> float:
            return sum(parts(quiet).values())

        cities = self._measured[Trial("quiet", ability, Body(QUIET_STEPS[-1], 2))]
        if best := [max(ways[1:], key=whole) for ways in cities if ways[1:]]:
            most = parts(max(best, key=whole))
            mean = Mean.of(_better_half(list(map(whole, best))))
            found.append(Cast(mean, len(best) / len(cities), max(most, key=most.__getitem__)))
        return max(found, key=lambda one: one.lead.value, default=Cast(Mean(), 0, "battle"))


def _better_half(values: list[float]) -> list[float]:
    return sorted(values)[len(values) // 2 :]


def _weights(value: int, ends: Sequence[int]) -> list[tuple[int, float]]:
    """Of two points, for a place on the line through them."""
    low, high = ends
    along = (value - low) / (high - low)
    return [(low, 1 - along), (high, along)]


def _among_corners(body: Body, at: Callable[[Body], float]) -> float:
    """No weight is negative, so what gains at every corner gains on every body."""
    firepower = min(max(body.firepower, FIREPOWERS[0]), FIREPOWERS[1])
    return sum(
        a * b * at(Body(steps, power))
        for steps, a in _weights(body.steps, STEPS)
        for power, b in _weights(firepower, FIREPOWERS)
    )

"""Suggested costs and levels, each with its range and its reasons."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp
from statistics import geometric_mean, median, quantiles
from typing import Any, NamedTuple

from wkrules.analysis.pricing.ground import PLAIN, Ability, Body, abilities_of
from wkrules.analysis.pricing.job import RANKS, Trial, trials_for
from wkrules.analysis.pricing.reference import Reference
from wkrules.analysis.pricing.scale import Scale, Troop
from wkrules.analysis.pricing.worth import Gain, Worth
from wkrules.content import Ruleset
from wkrules.content.model import FULL_STRENGTH, Rating
from wkrules.engine import SIDES

_RANGE = 1.28
"""Standard errors on each side, which hold four in five."""
_LEAST_COST = 0.1
_ROOM = 1
"""The lead that a block must bring to earn its place in a stack: a step that only takes a hit.
One that does not stack still takes room on a hexside, and must bring half."""
_CASTS = 0.5
"""The share of a caster's steps that go on spells."""
_LEVY, _CARRIER = Body(4, 1, 6), Body(4, 2)
"""Weapons and items go to a poor shot, and what always works to a middling one."""
_ROUNDS = 3
"""That a weapon is wielded for in a battle, at a step each."""

Wanted = tuple[str, str]
"""`unit`, `artifact` or `spell`, and an id."""


class Suggestion(NamedTuple):
    value: float
    low: float
    high: float


class Price(NamedTuple):
    kind: str
    id: str
    cost: int
    """As printed. Of a spell, its level."""
    suggested: Suggestion | None
    """None if the trials show nothing."""
    parts: dict[str, float]
    """What the suggestion is made of, in words, with the share of each."""
    unknown: tuple[str, ...]
    """The abilities that it leaves out, wholly or in part."""
    mark_up: float = 1
    """What full games ask for, to make its army even. `suggested` is without it."""

    @property
    def marked_up(self) -> float:
        return round(max(1, self.suggested.value if self.suggested else 1) * self.mark_up, 6)

    @property
    def advice(self) -> int:
        """What to print. A piece is never made cheaper while some of it is left out."""
        if self.suggested is None:
            return self.cost
        whole = max(1, int(self.marked_up + 0.5))
        whole = min(whole, FULL_STRENGTH) if self.kind == "spell" else whole
        return max(whole, self.cost) if self.unknown else whole


class _Block(NamedTuple):
    """All that a block's price depends on."""

    body: Body
    reach: float
    stacks: bool = True
    gains: tuple[Gain, ...] = ()
    spells: tuple[str, ...] = ()


def trials(rules: Ruleset, reference: Reference, wanted: Sequence[Wanted]) -> list[Trial]:
    pieces = [id_ for kind, id_ in wanted if kind != "spell"]
    spells = [id_ for kind, id_ in wanted if kind == "spell"]
    return trials_for(
        rules, pieces and [*reference.trusted, *pieces], spells and [*reference.spells, *spells]
    )


def prices(
    rules: Ruleset, reference: Reference, wanted: Sequence[Wanted], measured: Mapping[Trial, Any]
) -> list[Price]:
    """`measured` has the result of each of the `trials`."""
    pricer = _Pricer(rules, reference, measured)
    found = {(kind, id_): pricer.spell(id_) for kind, id_ in wanted if kind == "spell"}
    # A caster is priced with its spells as they will be.
    pricer.levels |= {price.id: price.advice for price in found.values()}
    found |= {("artifact", id_): pricer.artifact(id_) for kind, id_ in wanted if kind == "artifact"}
    units = pricer.units([id_ for kind, id_ in wanted if kind == "unit"])
    found |= {("unit", price.id): price for price in units}
    return [found[one] for one in wanted]


class _Pricer:
    def __init__(self, rules: Ruleset, reference: Reference, measured: Mapping[Trial, Any]) -> None:
        self._rules, self._reference = rules, reference
        usual = geometric_mean([rules.units[id_].cost for id_ in reference.trusted] or [1])
        # Rounded, so that no one troop's cost has a say in its own price.
        self._worth = Worth(rules, measured, round(usual))
        self.levels = {spell.id: spell.level for spell in rules.spells.values()}
        self._troop = cache(self._as_troop)

    def units(self, ids: Sequence[str]) -> list[Price]:
        """Each troop has its own curve, fitted without it, so the order is put right at the end."""
        alone = {id_: self._unit(id_) for id_ in ids}
        blocks = {id_: self._block(id_) for id_ in ids}
        ways = {id_: self._ways(block) for id_, block in blocks.items()}

        def is_no_worse(one: str, other: str) -> bool:
            first, second = blocks[one], blocks[other]
            return (
                first.reach >= second.reach
                and self._casting(first) >= self._casting(second)
                and all(any(a >= c and b >= d for a, b in ways[one]) for c, d in ways[other])
            )

        found = []
        for id_, price in alone.items():
            below = [alone[other].suggested for other in ids if is_no_worse(id_, other)]
            value = max(one.value for one in below if one)
            assert price.suggested
            raised = price.suggested._replace(value=value, high=max(value, price.suggested.high))
            found.append(price._replace(suggested=raised))
        return found

    def _unit(self, id_: str) -> Price:
        unit, whole, scale = self._rules.units[id_], self._block(id_), self._scale(id_)
        block = _Block(whole.body, self._worth.march(PLAIN).reach, whole.stacks)
        stages = {str(unit.rating): block}
        stages[f"reach of {whole.reach:.0f} hexes"] = block = block._replace(reach=whole.reach)
        for ability in abilities_of(self._rules, id_):
            block = block._replace(gains=(*block.gains, self._worth.gain(ability)))
            stages[_name(ability)] = block
        stages[self._spells_label(unit.spells)] = whole
        totals = [0, *(self._cost(stage, scale) for stage in stages.values())]
        parts = {name: totals[at + 1] - totals[at] for at, name in enumerate(stages)}
        suggested = _ranged([self._cost(whole, scale, e) for e in (0, -_RANGE, _RANGE)], scale)
        return Price("unit", id_, unit.cost, suggested, parts, self._unknown(id_))

    def _block(self, id_: str) -> _Block:
        unit, marched = self._rules.units[id_], self._worth.march(id_)
        body = Body(marched.steps, min(unit.rating.firepower, SIDES), unit.rating.rank)
        gains = tuple(map(self._worth.gain, abilities_of(self._rules, id_)))
        return _Block(body, marched.reach, marched.stacks, gains, unit.spells)

    def _as_troop(self, id_: str) -> Troop:
        block = self._block(id_)
        return Troop(max(self._ways(block))[0], block.reach, self._rules.units[id_].cost)

    def _scale(self, without: str) -> Scale:
        return Scale.fit([self._troop(id_) for id_ in self._reference.trusted if id_ != without])

    def _ways(self, block: _Block, errors: float = 0) -> list[tuple[float, float]]:
        """A step's worth in battle, and in gold, for this body and every weaker one.

        The price is that of the best. So a better body cannot be cheaper, whatever the dice did,
        and an aura is no bargain on a block that is bought with one step.
        """
        ways = []
        for body in _no_better_than(block.body):
            lead = self._worth.plain(body) + sum(gain.lead_on(body, errors) for gain in block.gains)
            lead -= _ROOM if block.stacks else _ROOM / 2
            gold = sum(gain.gold_on(body) for gain in block.gains)
            ways.append((lead / body.steps, gold / body.steps))
        return sorted(ways, reverse=True)

    def _magic(self, spells: Iterable[str], steps: int, otherwise: float) -> float:
        """How much more than `otherwise` a step gains by the best of the spells."""
        gains = [0.0]
        for spell in spells:
            cast, level = self._worth.cast(spell), self.levels[spell]
            if cast.is_known and level <= steps:
                gains.append(cast.share * (cast.lead.value / max(level, 1 / _ROUNDS) - otherwise))
        return max(gains)

    def _cost(self, block: _Block, scale: Scale, errors: float = 0) -> float:
        costs = (scale.cost(worth, block.reach) + gold for worth, gold in self._ways(block, errors))
        return max(_LEAST_COST, *costs) + scale.gold_a_lead * self._casting(block)

    def _casting(self, block: _Block) -> float:
        """What spells add to a step. It is spent once, as an item's is, so it is off the curve."""
        otherwise = self._worth.plain(_LEVY) / _LEVY.steps
        return _CASTS * self._magic(block.spells, block.body.steps, otherwise)

    def _spells_label(self, spells: Iterable[str]) -> str:
        is_changed = any(self.levels[s] != self._rules.spells[s].level for s in spells)
        return "spells at their suggested levels" if is_changed else "spells"

    def _unknown(self, id_: str) -> tuple[str, ...]:
        abilities, piece = abilities_of(self._rules, id_), self._rules.piece(id_)
        casts = {spell: self._worth.cast(spell) for spell in piece.spells}
        return (
            *(_name(one) for one in abilities if not self._worth.gain(one).is_known),
            *(s for s, cast in casts.items() if not cast.is_known or self.levels[s] > piece.steps),
        )

    def artifact(self, id_: str) -> Price:
        scale, unknown = self._scale(id_), self._unknown(id_)
        parts, *ends = (self._artifact_parts(id_, scale, e) for e in (0, -_RANGE, _RANGE))
        costs = [max(_LEAST_COST, sum(one.values())) for one in (parts, *ends)]
        suggested = None if unknown and not any(parts.values()) else _ranged(costs, scale)
        return Price("artifact", id_, self._rules.artifacts[id_].cost, suggested, parts, unknown)

    def _artifact_parts(self, id_: str, scale: Scale, errors: float) -> dict[str, float]:
        kind, worth = self._rules.artifacts[id_], self._worth
        abilities, levy, parts = abilities_of(self._rules, id_), worth.plain(_LEVY), {}
        lasting = [worth.gain(one, bool(kind.rating) and one.kind != "trait") for one in abilities]
        if kind.rating:
            lead = max(map(worth.plain, _wielding(kind.rating))) - levy
            for ability, passive in zip(abilities, lasting, strict=True):
                lead += max(0, worth.gain(ability).lead_on(_LEVY) - passive.lead_on(_LEVY))
            parts[f"wielded as {kind.rating}"] = scale.gold_a_lead * max(0, lead) / _ROUNDS
        fire = (levy - _LEVY.steps) / _ROUNDS  # What the carrier gives up to cast.
        magic = self._magic(kind.spells, kind.steps, fire)
        parts[self._spells_label(kind.spells)] = scale.gold_a_lead * magic
        # What always works needs only one step, so that step is worth all of it.
        lead = worth.plain(_CARRIER) - _ROOM
        more = sum(gain.lead_on(_CARRIER, errors) for gain in lasting)
        before = scale.cost(lead / _CARRIER.steps, worth.march(PLAIN).reach)
        after = scale.cost((lead + more) / _CARRIER.steps, worth.march(id_).reach)
        gold = sum(gain.gold_on(_CARRIER) for gain in lasting)
        return parts | {"while carried": _CARRIER.steps * (after - before) + gold}

    def spell(self, id_: str) -> Price:
        spells, cast = self._rules.spells, self._worth.cast(id_)
        others = {s: self._worth.cast(s) for s in self._reference.spells if s != id_}
        rates = [one.lead.value / spells[s].level for s, one in others.items() if one.is_known]
        if not cast.is_known or len(rates) < 2:
            return Price("spell", id_, spells[id_].level, None, {}, ("it",))
        low, _, high = quantiles(rates, method="inclusive")
        level = cast.lead.value / median(rates)
        ends = max(0, cast.lead.at(-_RANGE)) / high, cast.lead.at(_RANGE) / low
        why = f"a cast gains {cast.lead.value:.1f} steps {_HOW[cast.how]}"
        why += f", and a level buys {median(rates):.1f}"
        if cast.share < 0.9:
            why += f"; it could be cast in {cast.share:.0%} of the trials"
        suggested = Suggestion(*(round(one, 2) for one in (level, *ends)))
        # How much a march is worth depends on where it leads, which no trial knows.
        unknown = ("the march",) if cast.how == "reach" else ()
        return Price("spell", id_, spells[id_].level, suggested, {why: level}, unknown)


_HOW = {
    "battle": "in battle",
    "gold": "in gold",
    "steps": "out of battle",
    "reach": "in its friends' reach",
}


def _name(ability: Ability) -> str:
    return ability.id if ability.kind == "trait" else "its own ability"


def _no_better_than(body: Body) -> list[Body]:
    return [
        Body(steps, firepower, rank)
        for steps in range(1, body.steps + 1)
        for firepower in range(body.firepower + 1)
        for rank in range(body.rank, RANKS[-1] + 1)
    ]


def _wielding(rating: Rating) -> list[Body]:
    return _no_better_than(Body(_LEVY.steps, min(rating.firepower, SIDES), rating.rank))


def _ranged(costs: Sequence[float], scale: Scale) -> Suggestion:
    """From a cost, and its least and most by the dice. The troops' own scatter widens those."""
    value, low, high = costs
    wider = exp(_RANGE * scale.spread)
    return Suggestion(round(value, 2), round(low / wider, 2), round(high * wider, 2))

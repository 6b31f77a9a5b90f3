"""The trials that prices rest on, as a job for the runner."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from wkrules.analysis.odds_field import off_the_map
from wkrules.analysis.pricing.battles import Battles, Policy
from wkrules.analysis.pricing.ground import NO_ABILITY, PLAIN, Ability, Body, Ground, abilities_of
from wkrules.analysis.pricing.marches import march, quiet_turns
from wkrules.content import Ruleset
from wkrules.documents import FileSet, Problems
from wkrules.engine import Given
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import load_content

STEPS, FIREPOWERS, RANKS = (1, 4), (1, 4), (1, 4, 8)
"""The bodies that are fought with. Others lie between them, or on the same lines."""
CORNERS = [Body(steps, firepower) for steps in STEPS for firepower in FIREPOWERS]
NOBODY = Body(0, 0)
CASTER = Body(3, 0, 1)
"""It acts first, has a step to regain, and gives up no fire to cast."""
QUIET_STEPS = (1, 3)
_FEWEST = 5
"""Marches. There are fewer marches and quiet turns than battles, since no dice upset them."""


class Trial(NamedTuple):
    """`battles` and `quiet` try an ability, and `march` a whole piece."""

    what: str
    ability: Ability = NO_ABILITY
    body: Body = Body(4, 2)
    policy: Policy = Policy()
    piece: str = ""


def policies(rules: Ruleset, ability: Ability) -> list[Policy]:
    """The ways of using it that are worth trying."""
    if ability.kind == "spell":
        aims = (True, False) if rules.spells[ability.id].choices else (True,)
        return [Policy("once", aims_high) for aims_high in aims]
    holders = ability.holders(rules)
    ways = ["never"] if any(holder.effects for holder in holders) else []
    if any(holder.actions for holder in holders):
        ways += ["once", "always", "late"]
    elif ability.kind == "artifact" and rules.artifacts[ability.id].rating:
        ways.append("always")
    return [Policy(way) for way in ways]


def trials_for(rules: Ruleset, pieces: Iterable[str], spells: Iterable[str]) -> list[Trial]:
    """Each once, since many blocks share a trait."""

    def all_of_them() -> Iterator[Trial]:
        yield Trial("battles", body=NOBODY)
        yield Trial("battles", body=CASTER)
        yield from (Trial("battles", body=b._replace(rank=r)) for b in CORNERS for r in RANKS)
        yield Trial("march", piece=PLAIN)
        abilities = [Ability("spell", spell) for spell in spells]
        for piece in pieces:
            yield Trial("march", piece=piece)
            abilities += abilities_of(rules, piece)
            abilities += [Ability("spell", spell) for spell in rules.piece(piece).spells]
        for ability in abilities:
            bodies = [CASTER] if ability.kind == "spell" else CORNERS
            for policy in policies(rules, ability):
                yield from (Trial("battles", ability, body, policy) for body in bodies)
            steps = QUIET_STEPS[-1:] if ability.kind == "spell" else QUIET_STEPS
            yield from (Trial("quiet", ability, Body(count, 2)) for count in steps)

    return list(dict.fromkeys(all_of_them()))


@dataclass
class PricingJob:
    packs: tuple[str, ...]
    beside: tuple[str, ...]
    """The shipped packs that are loaded first."""
    files: FileSet
    """A copy, so that another machine needs none of them."""
    troops: tuple[str, ...]
    walls: tuple[str, ...]
    battles: int
    seed: int

    def prepare(self) -> None:
        catalogue, rules = load_content(self.packs, Problems(), self.files, beside=self.beside)
        self._rules = off_the_map(rules, catalogue)[0]
        self._battles = Battles(Ground(self._rules, self.troops, NO_ABILITY, NOBODY), self.walls)

    def play(self, trial: Trial, on_order: Callable[[Given], None]) -> tuple[Trial, Any]:
        ground = Ground(self._rules, self.troops, trial.ability, trial.body)
        if trial.what == "march":
            return trial, march(ground, trial.piece, max(self.battles // 2, _FEWEST))
        if trial.what == "quiet":
            return trial, quiet_turns(ground, max(self.battles // 4, _FEWEST // 2))
        fight = self._battles.fight
        return trial, [fight(ground, self.seed, n, trial.policy) for n in range(self.battles)]

    def failed(self, trial: Trial, kind: str, message: str, orders: list[Given]) -> Any:
        what = trial.piece or trial.ability.id or "a plain block"
        why = "took too long; try fewer --battles" if kind == "endless" else f"failed: {message}"
        raise WkrulesError(f"error: a trial of {what} {why}")

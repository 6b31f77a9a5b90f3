"""What blocks are worth, and a quick forecast of a battle between them. Worth is in gold."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, reduce
from math import exp, sqrt

from wkrules import Block, Sandbox


@dataclass(slots=True)
class Force:
    """Blocks summed, so that a stack is weighed as cheaply as one block. None is ever changed."""

    blocks: float = 0.0
    steps: float = 0.0
    fire: float = 0.0
    """Hits expected a round."""
    delay: float = 0.0
    """Fire times rank: over `fire`, how late in a round it shoots."""
    worth: float = 0.0
    """Lost step by step."""
    last_worth: float = 0.0
    """Lost only with the last steps."""
    repair_cost: float = 0.0
    """The gold that would bring it to full strength."""

    def plus(self, other: "Force", share: float = 1.0) -> "Force":
        if other is NOBODY:
            return self
        if self is NOBODY and share == 1.0:
            return other
        return Force(
            self.blocks + other.blocks * share,
            self.steps + other.steps * share,
            self.fire + other.fire * share,
            self.delay + other.delay * share,
            self.worth + other.worth * share,
            self.last_worth + other.last_worth * share,
            self.repair_cost + other.repair_cost * share,
        )

    def times(self, share: float) -> "Force":
        return Force(
            self.blocks * share,
            self.steps * share,
            self.fire * share,
            self.delay * share,
            self.worth * share,
            self.last_worth * share,
            self.repair_cost * share,
        )

    def dearer(self, more: float) -> "Force":
        """For a block whose loss would cost so much more."""
        return self.plus(Force(last_worth=more)) if more else self

    def loss(self, hits: float) -> float:
        """Hits fall on the strongest, so blocks die late and together."""
        if hits >= self.steps:
            return self.worth + self.last_worth
        part = hits / self.steps
        return part * (self.worth + self.last_worth * part * part)


NOBODY = Force()
LATER_SPELLS = 5.0
"""What a caster gives up, beyond the step, by spending its last."""
_ASKED = frozenset({"firepower", "rank", "plus", "dice", "returns_to_pool"})
_MOST_KEPT = 10_000


def total(forces: Iterable[Force]) -> Force:
    return reduce(Force.plus, forces, NOBODY)


def step_value(firepower: int, rank: int) -> float:
    """A step's use in battle, where a middling one is 2: it takes a hit, and it fires."""
    return 0.8 + min(firepower, 6) * (0.68 - 0.058 * rank)


def force_of(game: Sandbox, block: Block, casting: float = 1.0) -> Force:
    """As it fights where it stands. `casting` is how far the spells it may cast count as fire."""
    if block.artifact or not game.is_constant(block, _ASKED):
        return _force_of(game, block, casting)
    known = _known_forces(game.board, game.rules)
    key = block.unit, block.steps, block.hex, block.wielding, block.conjured, block.grants, casting
    found = known.get(key)
    if found is None:
        if len(known) >= _MOST_KEPT:
            known.clear()
        found = known[key] = _force_of(game, block, casting)
    return found


@lru_cache(maxsize=8)
def _known_forces(_board: object, _rules: object) -> dict[tuple[object, ...], Force]:
    """One table for each map and ruleset."""
    return {}


def _force_of(game: Sandbox, block: Block, casting: float) -> Force:
    rules, steps = game.rules, block.steps
    unit = rules.units[block.unit]
    firepower, rank = min(game.firepower(block), 6), game.rank(block)
    fire = game.dice(block) * firepower / 6
    step = 0.32 * unit.cost + 0.75 * step_value(unit.rating.firepower, unit.rating.rank)
    last_worth = 1.0 if game.returns_to_pool(block) else 8.0
    if unit.spells:
        step += 0.3
        fire += casting * max(0.0, min(0.9, 0.5 * (steps - 1)) - fire)
    if block.grants and any("combat" in a.phases for a in game.actions(block, own=True).values()):
        fire *= 1.25  # Another way to fight, which it will use when that is better.
    if block.conjured in ("round", "battle"):
        step = last_worth = 0.0
    if block.artifact:
        artifact = game.artifacts[block.artifact]
        kind = rules.artifacts[artifact.kind]
        last_worth += 1.0 + 0.4 * kind.cost * artifact.steps
        if kind.rating:
            fire = max(fire, (fire + steps * kind.rating.firepower / 6) / 2)
        elif kind.spells:
            fire += casting * max(0.0, 0.5 * artifact.steps - fire)
    repair_cost = max(0, unit.steps - steps) * unit.cost
    return Force(1.0, float(steps), fire, fire * rank, step * steps, last_worth, float(repair_cost))


def forecast(
    attack: Force,
    defence: Force,
    rounds: int,
    opening: tuple[float, float] | None = None,
) -> tuple[float, float, float]:
    """The chance that the attackers end with the hex, the hits that they take, and those they deal.

    `opening` is each camp's fire in the first of the rounds, if that is not its usual fire.
    """
    men, fire, delay = attack.steps, attack.fire, attack.delay
    foes, reply, wait = defence.steps, defence.fire, defence.delay
    if men <= 0.0 or foes <= 0.0:
        return float(men > 0), 0.0, 0.0
    # The share of the defenders' fire that comes before the attackers'.
    lead = 0.85 + 0.2 * (delay / (fire or 1.0) - wait / (reply or 1.0))
    lead = 0.0 if lead < 0.0 else 1.0 if lead > 1.0 else lead
    ours, theirs = opening or (fire, reply)
    standing = holding = 1.0
    for _ in range(rounds):
        if holding > 0.0:
            standing -= lead * theirs * holding / men
        if standing > 0.0:
            holding -= ours * standing / foes
        if holding > 0.0:
            standing -= (1.0 - lead) * theirs * holding / men
        ours, theirs = fire, reply
    dealt, suffered = (1.0 - holding) * foes, (1.0 - standing) * men
    fallen = suffered if suffered < men else men
    margin = (dealt - foes + 0.3) / sqrt(0.2 + 0.5 * dealt + 0.28 * fallen)
    taken = 1.0 / (1.0 + exp(-1.1 * margin if margin > -27.0 else 30.0))
    if holding > 0.0:
        suffered += lead * theirs * holding
    return taken, suffered, dealt


def battle_rounds(game: Sandbox) -> int:
    return min(int(game.rules.options.get("rounds") or 6), 6)

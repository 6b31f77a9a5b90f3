"""The effects and actions of a block's traits, unit, artifact and grants together."""

from typing import NamedTuple

from wkrules.content import Ruleset
from wkrules.content.model import Action, Holder
from wkrules.effects import Declaration, Names, Reach
from wkrules.engine.model.state import Grant

MOVEMENT_QUESTIONS = frozenset({"enters", "crosses", "stops", "move_cost", "stands"})


class Listener(NamedTuple):
    effect: Declaration
    bound: Names


class BlockEffects:
    """Like blocks share one, so it serves as a cache key."""

    def __init__(
        self, rules: Ruleset, unit: str, artifact: str | None, grants: tuple[Grant, ...]
    ) -> None:
        pieces = [rules.units[unit], *([rules.artifacts[artifact]] if artifact else [])]
        granted = [grant.what for grant in grants if grant.what in rules.traits]
        self.traits = rules.with_included([*(t for p in pieces for t in p.traits), *granted])
        holders: list[Holder] = [*(rules.traits[trait] for trait in self.traits), *pieces]
        listeners = [Listener(effect, {}) for holder in holders for effect in holder.effects]
        for grant in grants:
            bound = dict(grant.bound)
            listeners += [Listener(effect, bound) for effect in rules.granted.get(grant.what, ())]
        self.own: dict[str, list[Listener]] = {}
        """By hook, in the order that they apply. One that reaches further is its holder's too."""
        self.far: dict[str, list[Listener]] = {}
        for listener in listeners:
            self.own.setdefault(listener.effect.hook, []).append(listener)
            if listener.effect.reach is not Reach.OWN:
                self.far.setdefault(listener.effect.hook, []).append(listener)
        self.hears = rules.common_hooks | rules.far_hooks | self.own.keys()
        """The hooks that anything could answer for such a block."""
        varying = {effect.hook for effect, _ in listeners if not effect.reads.stable}
        self.uncacheable = rules.uncacheable_hooks | varying
        """The hooks whose answers for such a block depend on more than the map."""
        moving = [listener for listener in listeners if listener.effect.hook in MOVEMENT_QUESTIONS]
        reads_the_block = not MOVEMENT_QUESTIONS.isdisjoint(rules.block_reading_hooks)
        tells_blocks_apart = reads_the_block or any(listener.bound for listener in moving)
        names = ", ".join(listener.effect.name for listener in moving)
        self.movement_key: object = self if tells_blocks_apart else f"moves by [{names}]"
        """The same for blocks that the same effects help or hinder, so they share their routes."""
        self.actions: dict[str, Action] = {}
        for holder in holders:
            self.actions.update(holder.actions)

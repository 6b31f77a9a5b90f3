"""What content has to say about an order: `forbid`, and `prefer`."""

from collections.abc import Iterator
from typing import cast

from wkrules.effects import Declaration, Names, Preference, Restriction
from wkrules.engine import listeners
from wkrules.engine.frames import Occasion
from wkrules.engine.orders import Refusal
from wkrules.engine.state import Block
from wkrules.engine.world import World

_OF_THE_BLOCK = frozenset({"self", "block", "player"})


def forbidden(world: World, verb: str, player: str, occasion: Occasion) -> Refusal | None:
    for effect, names in _holding(world, f"forbid {verb}", player, occasion):
        restriction = cast(Restriction, effect)
        return Refusal(restriction.rule, restriction.reason(world, names))
    return None


def barred(world: World, verb: str, block: Block) -> Refusal | None:
    """A restriction of the block's own that holds whatever the rest of the order says."""
    for effect, bound in world.kit(block).own.get(f"forbid {verb}", ()):
        if effect.reads.names <= _OF_THE_BLOCK:
            names = {**bound, "self": block.name, "block": block.name, "player": block.owner}
            if effect.condition is None or effect.condition(world, names):
                restriction = cast(Restriction, effect)
                return Refusal(restriction.rule, restriction.reason(world, names))
    return None


def may_be_forbidden(world: World, verb: str, block: Block | None) -> bool:
    """False where no restriction could apply, which spares checking each order of a list."""
    hook, rules = f"forbid {verb}", world.rules
    if hook not in rules.hooks:
        return False
    if block is None or hook in rules.common_hooks or hook in world.kit(block).own:
        return True
    return hook in rules.far_hooks and bool(world.state.far_reaching)


def preference(world: World, verb: str, player: str, occasion: Occasion) -> int:
    holding = _holding(world, f"prefer {verb}", player, occasion)
    return sum(cast(Preference, effect).score(world, names) for effect, names in holding)


def _holding(
    world: World, hook: str, player: str, occasion: Occasion
) -> Iterator[tuple[Declaration, Names]]:
    if hook in world.rules.hooks:
        block, hex_, given = occasion
        names = {**listeners.names_for(world, block, hex_, player), **given}
        for effect, bound in listeners.of_all(world, hook, block, hex_, player):
            scope = {**names, **bound}
            if effect.condition is None or effect.condition(world, scope):
                yield effect, scope

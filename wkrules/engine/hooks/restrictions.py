"""What content has to say about an order: `forbid`, and `prefer`."""

from collections.abc import Iterator, Sequence
from typing import cast

from wkrules.effects import Declaration, Names, Preference, Restriction
from wkrules.engine.hooks import listeners
from wkrules.engine.model.frames import OrderContext
from wkrules.engine.model.orders import Refusal, as_message
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World

_OF_THE_BLOCK = frozenset({"self", "block", "player"})


def forbidden(world: World, verb: str, player: str, context: OrderContext) -> Refusal | None:
    for effect, names in _holding(world, f"forbid {verb}", player, context):
        restriction = cast(Restriction, effect)
        return Refusal(restriction.rule, as_message(restriction.reason(world, names)))
    return None


def may_hear(world: World, verb: str, block: Block) -> bool:
    """False if `forbidden` need not be asked about the block's order."""
    return bool(world.watch) or f"forbid {verb}" in world.effects_of(block).hears


def holding_against(
    world: World, verb: str, player: str, context: OrderContext
) -> Iterator[Restriction]:
    for effect, _ in _holding(world, f"forbid {verb}", player, context):
        yield cast(Restriction, effect)


def barred(world: World, verb: str, block: Block) -> Refusal | None:
    """A restriction of the block's own that holds whatever the rest of the order says."""
    if found := _barring(world, f"forbid {verb}", block):
        restriction, names = found
        return Refusal(restriction.rule, as_message(restriction.reason(world, names)))
    return None


def _barring(world: World, hook: str, block: Block) -> tuple[Restriction, Names] | None:
    for effect, bound in world.effects_of(block).own.get(hook, ()):
        if effect.reads.names <= _OF_THE_BLOCK:
            names = {**bound, "self": block.name, "block": block.name, "player": block.owner}
            if effect.condition is None or effect.condition(world, names):
                return cast(Restriction, effect), names
    return None


def unbarred(
    world: World, verb: str, blocks: Sequence[Block], *, own: bool
) -> tuple[Sequence[Block], set[str] | None]:
    """The blocks that are not barred, and those whose orders must each be checked; None for all."""
    if not own:
        return blocks, None
    hook, rules = f"forbid {verb}", world.rules
    free, restricted = [], set()
    for block in blocks:
        if hook in world.effects_of(block).own:
            if _barring(world, hook, block):
                continue
            restricted.add(block.name)
        free.append(block)
    general = hook in rules.common_hooks or (hook in rules.far_hooks and world.state.aura_blocks)
    return free, None if general else restricted


def preference(world: World, verb: str, player: str, context: OrderContext) -> int:
    holding = _holding(world, f"prefer {verb}", player, context)
    return sum(cast(Preference, effect).score(world, names) for effect, names in holding)


def _holding(
    world: World, hook: str, player: str, context: OrderContext
) -> Iterator[tuple[Declaration, Names]]:
    if hook in world.rules.hooks:
        block, hex_, given = context
        names = {**listeners.names_for(world, block, hex_, player), **given}
        for effect, bound in listeners.of_all(world, hook, block, hex_, player):
            world.spend(effect.reads.weight, effect.place)
            scope = {**names, **bound}
            if effect.condition is None or effect.condition(world, scope):
                yield effect, scope

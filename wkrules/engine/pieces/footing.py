"""Whether a block may stay where it is, when the ground or the block has changed."""

from wkrules.effects import EffectError
from wkrules.engine.hooks.modifiers import untraced
from wkrules.engine.model.state import WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.screen import reindex


def has_footing(world: World, block: Block) -> bool:
    """It can stand in its hex, or could but for the blocks on the map."""
    with untraced(world):
        return stats.stands(world, block, block.hex) or _stands_on_empty_map(world, block)


def is_stranded(world: World, block: Block) -> bool:
    return not block.lodged and not has_footing(world, block)


def _stands_on_empty_map(world: World, block: Block) -> bool:
    """A rule such as "not in a full hex" keeps blocks out, and must not kill those inside."""
    empty = world.fork()
    state = empty.state
    world.spent += len(state.blocks)
    state.off_map |= {name: b._replace(status=WAITING) for name, b in state.blocks.items()}
    state.blocks, state.battles, state.battle, state.revealed = {}, {}, None, None
    reindex(empty)
    try:
        return stats.stands(empty, block, block.hex)
    except EffectError:  # The rule makes no sense without blocks, so it is about them.
        return True

"""Blocks that are in a hex but out of the fight: in reserve, sheltering or aboard another."""

from wkrules.engine.model.limits import PIECE_COST
from wkrules.engine.model.orders import Refusal, refuse
from wkrules.engine.model.state import ABOARD, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import placing, stats
from wkrules.engine.pieces.losses import eliminate


def why_aside(block: Block) -> Refusal | None:
    """Such a block neither travels, casts nor fights by itself (rule combat.aside)."""
    if not block.aside:
        return None
    return refuse("combat.aside", f"aside.is_{block.aside}", block=block.name)


def carries(world: World, carrier: Block, block: Block) -> bool:
    """Whether the block is aboard it, or aboard something that is."""
    under = world.state.blocks.get(block.carrier or "")
    return under is not None and (under.name == carrier.name or carries(world, carrier, under))


def set_aside(world: World, block: Block, how: str, carrier: Block | None = None) -> None:
    """With a carrier in another hex, the block goes there."""
    world.charge(PIECE_COST)
    hex_ = carrier.hex if carrier else block.hex
    changed = block._replace(aside=how, carrier=carrier and carrier.name)
    if block.status == WAITING:
        block = changed = placing.bring_on(world, changed, hex_, how="arrive")
    placing.tell_aside(world, block, how, hex_, carrier)
    if hex_ == block.hex:
        placing.store(world, changed)
    else:
        placing.relocate(world, changed, hex_, _entry(world, block, hex_), carried=True)


def bring_back(world: World, block: Block, hex_: str) -> None:
    """It is in the fight, where it is or in another hex."""
    world.charge(PIECE_COST)
    if not hex_ == block.hex == world.state.revealed:
        how = "reinforce" if world.has_enemy(hex_, block.owner) else "march"
        placing.tell_aside(world, block, "emerge" if block.aside else how, hex_)
    if hex_ == block.hex:
        placing.store(world, block._replace(aside=None, carrier=None))
        placing.show_if_fighting(world, block.name)
    else:
        placing.relocate(world, block, hex_, _entry(world, block, hex_))


def _entry(world: World, block: Block, hex_: str) -> str | None:
    is_next = block.hex in world.board.neighbours[hex_]
    return block.hex if is_next and world.has_enemy(hex_, block.owner) else None


def has_lost_carrier(world: World, block: Block) -> bool:
    """Whether it is aboard a block that has left the map or gone over to the enemy."""
    if block.aside != ABOARD:
        return False
    carrier = world.state.blocks.get(block.carrier or "")
    return carrier is None or world.side[carrier.owner] != world.side[block.owner]


def put_down(world: World, block: Block) -> None:
    """A passenger that has lost its carrier stays where it is, if it can stand there."""
    if stats.stands(world, block._replace(aside=None, carrier=None), block.hex):
        bring_back(world, block, block.hex)
    else:
        eliminate(world, block, "stranded")

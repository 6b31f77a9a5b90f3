"""What all the orders that take a block somewhere have in common."""

from collections.abc import Sequence

from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import OrderContext, Verb
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.placing import relocate
from wkrules.engine.rules.stacking import crowding_warnings


def spent_move(world: World, block: Block) -> Refusal | None:
    """A block moves or casts once in a move phase (rules move.once, magic.move)."""
    this_turn = world.state.this_turn
    if block.name in this_turn.moved:
        return refuse("move.once", "move.already_moved", block=block.name)
    if (block.name, "move") in this_turn.casts:
        return refuse("magic.move", "move.has_cast", block=block.name)
    return None


def unmoved(world: World, blocks: Sequence[Block]) -> list[Block]:
    moved = world.state.this_turn.moved
    return [block for block in blocks if block.name not in moved]


class Travel(Verb):
    """An order that takes its block to the last hex named."""

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.block(order.args[0])
        given = {"origin": block.hex or None, "path": order.args[1:]}
        return OrderContext(block, order.args[-1], given)

    def is_forbidden(self, world: World, order: Order) -> bool:
        player = world.block(order.args[0]).owner
        return bool(forbidden(world, self.name, player, self.context(world, player, order)))

    def option(self, world: World, player: str, order: Order) -> Option:
        block = world.block(order.args[0])
        return Option(order, warnings=crowding_warnings(world, block, order.args[-1]))

    def travel(self, world: World, order: Order, entry: str | None = None, **data: object) -> None:
        block, hex_ = world.state.blocks[order.args[0]], order.args[-1]
        public = {"player": block.owner, "origin": block.hex, "hex": hex_, **data}
        private = {"block": block.name, "path": list(order.args[1:])}
        world.emit(self.name, public | private, world.witnesses(block), tuple(public))
        announce(world, self.name, block, hex_, origin=block.hex, path=order.args[1:])
        relocate(world, block, hex_, entry)

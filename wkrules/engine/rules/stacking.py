"""Stacking limits, and losing the excess (rule move.stacking)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import RESERVE, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.losses import eliminate
from wkrules.messages import Message


def stacking_limit(world: World, hex_: str, player: str) -> int:
    base = world.rules.terrain[world.board.terrain[hex_]].stacking
    return ask(world, "stacking", base, None, hex_, (("player", player),))


def _stacks(world: World, block: Block) -> bool:
    return about(world, "stacks", block.aside in (None, RESERVE), block)


def stack_size(world: World, hex_: str, player: str) -> int:
    """How many blocks of the player's side count there."""
    allies = world.allies[player]
    return sum(b.owner in allies and _stacks(world, b) for b in world.blocks_at(hex_))


def crowding_warnings(world: World, block: Block, hex_: str) -> tuple[Message, ...]:
    """One, if the block would be one too many there."""
    limit = stacking_limit(world, hex_, block.owner)
    if len(world.state.at.get(hex_, ())) < limit or not _stacks(world, block):
        return ()
    others = stack_size(world, hex_, block.owner) - (block.hex == hex_)
    return (Message("warning.crowded", hex=hex_, count=limit),) if others >= limit else ()


def _fewest(world: World) -> int:
    """So many blocks can stand in any hex."""
    return 0 if "stacking" in world.rules.hooks else world.rules.least_stacking


def may_be_crowded(world: World) -> bool:
    return max(map(len, world.state.at.values()), default=0) > _fewest(world)


def excess(world: World, player: str, hexes: Iterable[str] | None = None) -> list[Block]:
    """The player's blocks that could be the loss, in hexes where their side has too many."""
    if not may_be_crowded(world):
        return []
    state, side, fewest = world.state, world.side, _fewest(world)
    found: list[Block] = []
    for hex_ in hexes or [hex_ for hex_, names in state.at.items() if len(names) > fewest]:
        if player not in state.occupants.get(hex_, ()):
            continue
        limit = stacking_limit(world, hex_, player)
        if len(state.at[hex_]) > limit:
            stack = [
                block
                for block in world.blocks_at(hex_)
                if side[block.owner] == side[player]
                and _stacks(world, block)
                # An ally who is still building answers for their own recruits.
                and (block.owner == player or not state.screen or block.name in state.screen.blocks)
            ]
            if len(stack) > limit:
                found += [block for block in stack if block.owner == player]
    return sorted(found, key=lambda block: block.serial)


def overstack_prompt(world: World, losers: Sequence[Block]) -> Message:
    hex_, player = losers[0].hex, losers[0].owner
    limit = stacking_limit(world, hex_, player)
    return Message("prompt.lose", count=limit, **terrain.at(world, hex_))


class LoseExcess(Verb):
    name = "lose"

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks[order.args[0]]
        if block in world.state.stack[-1].actors(world, player):
            return None
        if not _stacks(world, block):
            return refuse("move.stacking", "stacking.not_counted", block=block.name)
        return refuse("move.stacking", "stacking.not_overstacked", hex=block.hex)

    def apply(self, world: World, player: str, order: Order) -> None:
        eliminate(world, world.state.blocks[order.args[0]], "stacking")


@dataclass
class Overstack(Frame):
    player: str
    hexes: tuple[str, ...] | None = None

    tag = "overstack"
    kind = "lose"
    verbs = verbs(LoseExcess())

    def step(self, world: World) -> Asked:
        return (self.player,) if self.actors(world, self.player) else self.leave(world)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return excess(world, player, self.hexes)

    def prompt(self, world: World, player: str) -> Message:
        return overstack_prompt(world, self.actors(world, player))

    def default(self, world: World, player: str) -> Order:
        return Order("lose", (self.actors(world, player)[0].name,))

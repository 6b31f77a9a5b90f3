"""move.stacking"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.losses import eliminate


def stacking_limit(world: World, hex_: str, player: str) -> int:
    base = world.rules.terrain[world.board.terrain[hex_]].stacking
    return ask(world, "stacking", base, None, hex_, (("player", player),))


def excess(world: World, player: str, hexes: Iterable[str] | None = None) -> list[Block]:
    """The player's blocks that could be the loss, in hexes where their side has too many."""
    state, side = world.state, world.side
    found: list[Block] = []
    fewest = 0 if "stacking" in world.rules.hooks else world.rules.least_stacking
    for hex_ in hexes or [hex_ for hex_, names in state.at.items() if len(names) > fewest]:
        if player not in state.occupants.get(hex_, ()):
            continue
        limit = stacking_limit(world, hex_, player)
        if len(state.at[hex_]) > limit:
            stack = [
                block
                for block in world.blocks_at(hex_)
                if side[block.owner] == side[player]
                and about(world, "stacks", True, block)
                # An ally who is still building answers for their own recruits.
                and (block.owner == player or not state.screen or block.name in state.screen.blocks)
            ]
            if len(stack) > limit:
                found += [block for block in stack if block.owner == player]
    return sorted(found, key=lambda block: block.serial)


def overstack_prompt(world: World, losers: Sequence[Block]) -> str:
    hex_, player = losers[0].hex, losers[0].owner
    limit = stacking_limit(world, hex_, player)
    return f"lose a block: {terrain.describe_hex(world, hex_)} keeps only {limit}"


class LoseExcess(Verb):
    name = "lose"

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks[order.args[0]]
        if block in world.state.stack[-1].actors(world, player):
            return None
        if not about(world, "stacks", True, block):
            return Refusal("move.stacking", f"{block.name} does not count for stacking")
        return Refusal("move.stacking", f"{block.hex} is not overstacked")

    def apply(self, world: World, player: str, order: Order) -> None:
        eliminate(world, world.state.blocks[order.args[0]], "stacking")


@dataclass
class Overstack(Frame):
    player: str
    hexes: tuple[str, ...] | None = None

    tag = "overstack"
    verbs = verbs(LoseExcess())

    def step(self, world: World) -> Asked:
        return (self.player,) if self.actors(world, self.player) else self.leave(world)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return excess(world, player, self.hexes)

    def question(self, world: World, player: str) -> tuple[str, str]:
        return "lose", overstack_prompt(world, self.actors(world, player))

    def default(self, world: World, player: str) -> Order:
        return Order("lose", (self.actors(world, player)[0].name,))

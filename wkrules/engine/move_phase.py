"""The move phase: each player in turn order."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.engine.actions import Act
from wkrules.engine.arrivals import Enter
from wkrules.engine.artifacts import Drop, Give
from wkrules.engine.frames import Asked, Done, Frame, verbs
from wkrules.engine.magic import Cast
from wkrules.engine.movement import Move
from wkrules.engine.orders import Order
from wkrules.engine.placing import free_artifacts
from wkrules.engine.sea import Sail, note_ports
from wkrules.engine.stacking import Overstack
from wkrules.engine.state import Block
from wkrules.engine.triggers import announce
from wkrules.engine.world import World


@dataclass
class MovePhase(Frame):
    begun: bool = False

    interrupts = False

    def step(self, world: World) -> Asked:
        if self.begun:
            free_artifacts(world, "dropped")
            return self.leave(world)
        self.begun = True
        note_ports(world)
        for player in world.state.order:
            world.cause(Moving(player))
        return ()


@dataclass
class Moving(Frame):
    """One player's move."""

    player: str
    begun: bool = False
    done: bool = False

    interrupts = False
    verbs = verbs(Move(), Sail(), Enter(), Cast(), Act(), Give(), Drop(), Done())

    def step(self, world: World) -> Asked:
        if self.player not in world.state.order:
            return self.leave(world)
        if not self.begun:
            self.begun = True
            announce(world, "move_start", player=self.player)
            return ()
        if not self.done:
            return (self.player,)
        announce(world, "move_end", player=self.player)
        world.cause(Overstack(self.player))
        return self.leave(world)

    def named(self, world: World, player: str, name: str) -> Sequence[Block]:
        block = world.state.blocks.get(name)
        return (block,) if block and block.owner == player else ()

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def question(self, world: World, player: str) -> tuple[str, str]:
        return "move", "move your blocks"

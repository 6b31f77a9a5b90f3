"""The move phase: each player in turn order."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Done, Frame, verbs
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.placing import free_artifacts
from wkrules.engine.rules.actions import Act
from wkrules.engine.rules.artifacts import Drop, Give
from wkrules.engine.rules.magic import Cast
from wkrules.engine.rules.move.arrivals import Enter
from wkrules.engine.rules.move.marching import Move
from wkrules.engine.rules.move.sea import Sail, note_ports
from wkrules.engine.rules.stacking import Overstack
from wkrules.engine.rules.turn_order import InTurn, taking_part
from wkrules.messages import Message


@dataclass
class MovePhase(Frame):
    begun: bool = False

    tag = "move_phase"
    interrupts = False

    def step(self, world: World) -> Asked:
        if self.begun:
            free_artifacts(world, "dropped")
            return self.leave(world)
        self.begun = True
        note_ports(world)
        if world.state.unrevealed:
            world.cause(MovesInTurn())
        else:
            for player in taking_part(world):
                world.cause(PlayerMove(player))
        return ()


@dataclass
class MovesInTurn(InTurn):
    tag = "moves_in_turn"

    def frame_for(self, player: str) -> Frame:
        return PlayerMove(player)


@dataclass
class PlayerMove(Frame):
    """One player's move."""

    player: str
    begun: bool = False
    done: bool = False

    tag = "player_move"
    kind = "move"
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

    def prompt(self, world: World, player: str) -> Message:
        return Message("prompt.move")

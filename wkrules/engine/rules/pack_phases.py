"""The phases that packs add, in which players do actions and cast spells."""

from dataclasses import dataclass

from wkrules.engine.model.frames import Asked, Done, Frame, verbs
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World
from wkrules.engine.rules.actions import Act
from wkrules.engine.rules.magic import Cast
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.stacking import LoseExcess
from wkrules.engine.rules.turn_order import InTurn, taking_part
from wkrules.messages import Message


def play_pack_phase(world: World) -> None:
    played = world.rules.phase(world.state.phase).played
    if played == "in_turn":
        world.cause(PhaseInTurn())
    elif played == "at_once":
        world.cause(PhaseAtOnce(taking_part(world)))


def _prompt(world: World) -> Message:
    return Message("prompt.phase", phase=world.rules.phase(world.state.phase).name)


@dataclass
class PhaseInTurn(InTurn):
    tag = "phase_in_turn"

    def frame_for(self, player: str) -> Frame:
        return PlayerPhase(player)


@dataclass
class PlayerPhase(Frame):
    """It asks even a player with nothing to do, since passing them over would show that."""

    player: str
    done: bool = False

    tag = "player_phase"
    kind = "phase"
    interrupts = False
    verbs = verbs(Cast(), Act(), Done())

    def step(self, world: World) -> Asked:
        if self.done or self.player not in world.state.order:
            return self.leave(world)
        return (self.player,)

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def prompt(self, world: World, player: str) -> Message:
        return _prompt(world)


@dataclass
class PhaseAtOnce(SimultaneousPhase):
    tag = "phase_at_once"
    kind = "phase"
    verbs = verbs(Cast(), Act(), LoseExcess(), Done())

    def prompt(self, world: World, player: str) -> Message:
        return super().prompt(world, player) if player in self.done else _prompt(world)

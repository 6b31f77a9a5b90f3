"""A phase in which all players act at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.engine.model.frames import DONE, Asked, Frame, Verb
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.engine.rules.stacking import excess, overstack_prompt
from wkrules.messages import Message


@dataclass
class SimultaneousPhase(Frame):
    """Players act at once behind the screen. Each says `done`, and then loses any excess."""

    everyone: tuple[str, ...]
    done: tuple[str, ...] = ()

    interrupts = False

    def step(self, world: World) -> Asked:
        state = world.state
        if state.screen is None:
            screen.put_up_screen(world)
        asked: Asked = ()
        for player in self.everyone:
            if player in state.order and (player not in self.done or excess(world, player)):
                asked += (player,)
        if asked:
            return asked
        screen.take_down_screen(world)
        return self.leave(world)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return excess(world, player) if player in self.done else world.blocks_of(player)

    def offered(self, world: World, player: str) -> tuple[Verb, ...]:
        return (self.verbs["lose"],) if player in self.done else self.verbs_except("lose")

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if player in self.done and order.verb != "lose":
            prompt = self.prompt(world, player)
            return refuse("move.stacking", "stacking.must_lose", player=player, prompt=prompt)
        if player not in self.done and order.verb == "lose":
            return refuse("move.stacking", "stacking.not_yet")
        return None

    def answered(self, world: World, player: str, order: Order) -> None:
        if order.verb == "done":
            self.done += (player,)

    def kind_for(self, player: str) -> str:
        return "lose" if player in self.done else self.kind

    def prompt(self, world: World, player: str) -> Message:
        return overstack_prompt(world, excess(world, player))

    def default(self, world: World, player: str) -> Order:
        return Order("lose", (excess(world, player)[0].name,)) if player in self.done else DONE

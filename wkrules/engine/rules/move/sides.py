"""A player who enters others' battle takes a side (rule move.sides)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.model.frames import Answer, Asked, Frame, OrderContext, verbs
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import ATTACKER, DEFENDER, Block
from wkrules.engine.model.world import World
from wkrules.messages import Message


class Join(Answer):
    name = "join"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [Order("join", (player, camp)) for camp in (ATTACKER, DEFENDER)]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] != player:
            return refuse("move.sides", "move.another_joins", player=player)
        return None

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        return OrderContext(None, world.top(TakeSides).hex, {"camp": order.args[1]})

    def apply(self, world: World, player: str, order: Order) -> None:
        hex_, camp = world.top(TakeSides).hex, order.args[1]
        battle = world.state.battles[hex_]
        allies = world.allies[player]  # One effect may have brought in several.
        camps = tuple((other, camp if other in allies else was) for other, was in battle.camps)
        world.state.battles[hex_] = battle._replace(camps=camps)
        world.emit("join", {"player": player, "hex": hex_, "camp": camp})
        world.state.stack.pop()


@dataclass
class TakeSides(Frame):
    player: str
    hex: str

    tag = "take_sides"
    kind = "join"
    verbs = verbs(Join())

    def step(self, world: World) -> Asked:
        # An alliance made out of turn may have ended the battle, or settled the player's camp.
        battle, allies = world.state.battles.get(self.hex), world.allies[self.player]
        first = battle and next((player for player, _ in battle.camps if player in allies), None)
        is_asked = first == self.player and self.player in world.state.order
        return (self.player,) if is_asked else self.leave(world)

    def prompt(self, world: World, player: str) -> Message:
        return Message("prompt.join", hex=self.hex)

    def default(self, world: World, player: str) -> Order:
        return Order("join", (player, ATTACKER))

"""regroup.hex"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.model.frames import Asked, Done, Frame, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.control import why_not_open
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.rules.actions import Act
from wkrules.engine.rules.artifacts import Drop, Give
from wkrules.engine.rules.move.marching import Travel
from wkrules.engine.rules.stacking import Overstack


def _field(world: World) -> str:
    assert world.state.battle is not None
    return world.state.battle


def why_not_regroup(world: World, block: Block, goal: str) -> str | None:
    frame, field = world.top(Regrouping), _field(world)
    if block.name in frame.moved:
        return f"{block.name} has already regrouped"
    if field not in (block.hex, goal) or goal not in world.board.neighbours[block.hex]:
        return f"a regroup is one step into or out of {field}"
    if goal != field:
        reason = why_not_open(world, goal, block.owner)
    elif frame.must_leave:
        reason = f"{block.owner} does not keep {field}, and must leave it"
    else:
        reason = f"{block.name} is in another battle" if block.hex in world.state.battles else None
    return (
        reason
        or terrain.why_closed(world, block, block.hex, goal)
        or terrain.why_not_stand(world, block, goal)
    )


class Regroup(Travel):
    name = "regroup"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        field, moved = _field(world), world.top(Regrouping).moved
        around = world.board.neighbours[field]
        return [
            Order("regroup", (block.name, goal))
            for block in blocks
            if block.name not in moved
            for goal in (around if block.hex == field else [field] if block.hex in around else [])
        ]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        reason = why_not_regroup(world, world.state.blocks[order.args[0]], order.args[1])
        return Refusal("regroup.hex", reason) if reason else None

    def apply(self, world: World, player: str, order: Order) -> None:
        world.top(Regrouping).moved += (order.args[0],)
        self.travel(world, order)


@dataclass
class Regrouping(Frame):
    """One player's regroup after a battle."""

    player: str
    must_leave: bool
    moved: tuple[str, ...] = ()
    done: bool = False

    tag = "regrouping"
    interrupts = False
    verbs = verbs(Regroup(), Give(), Drop(), Act(), Done())

    def step(self, world: World) -> Asked:
        field, occupants = _field(world), world.state.occupants
        if not self.done and self.player in world.state.order:
            near = (field, *world.board.neighbours[field])
            if (
                self.moved
                or world.scripted
                or any(self.player in occupants.get(h, ()) for h in near)
            ):
                return (self.player,)
        for block in world.blocks_at(field) if self.must_leave else ():
            if block.owner == self.player:
                eliminate(world, block, "trapped")
        world.cause(Overstack(self.player))
        return self.leave(world)

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def question(self, world: World, player: str) -> tuple[str, str]:
        if self.must_leave:
            return "regroup", f"regroup out of {_field(world)}; blocks that stay are lost"
        return "regroup", f"regroup into or out of {_field(world)}"

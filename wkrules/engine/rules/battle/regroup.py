"""Regrouping after a battle (rule regroup.hex)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.model.frames import Asked, Done, Frame, verbs
from wkrules.engine.model.orders import Order, Refusal, listed_order
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.pieces.control import why_not_open
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.rules.actions import Act
from wkrules.engine.rules.artifacts import Drop, Give
from wkrules.engine.rules.stacking import Overstack
from wkrules.engine.rules.travel import Travel
from wkrules.messages import Message


def _field(world: World) -> str:
    assert world.state.battle is not None
    return world.state.battle


def why_not_regroup(world: World, block: Block, goal: str) -> Message | None:
    frame, field = world.top(Regrouping), _field(world)
    if block.name in frame.moved:
        return Message("regroup.already", block=block.name)
    if field not in (block.hex, goal) or goal not in world.board.neighbours[block.hex]:
        return Message("regroup.not_one_step", hex=field)
    if goal == field and frame.must_leave:
        return Message("regroup.must_leave", player=block.owner, hex=field)
    if goal == field and block.hex in world.state.battles:
        return Message("regroup.other_battle", block=block.name)
    return (
        (why_not_open(world, goal, block.owner) if goal != field else None)
        or terrain.why_closed(world, block, block.hex, goal)
        or terrain.why_not_stand(world, block, goal)
    )


class Regroup(Travel):
    name = "regroup"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        field, moved = _field(world), world.top(Regrouping).moved
        around = world.board.neighbours[field]
        return [
            listed_order("regroup", block.name, goal)
            for block in blocks
            if block.name not in moved
            for goal in (around if block.hex == field else [field] if block.hex in around else [])
        ]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks[order.args[0]]
        if block.aside:
            return why_aside(block)
        reason = why_not_regroup(world, block, order.args[1])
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
    kind = "regroup"
    interrupts = False
    verbs = verbs(Regroup(), Give(), Drop(), Act(), Done())

    def step(self, world: World) -> Asked:
        if not self.done and self.player in world.state.order:
            return (self.player,)
        field = _field(world)
        is_welcome = world.state.battles[field].keeper in world.allies[self.player]  # By now.
        for block in world.blocks_at(field) if self.must_leave and not is_welcome else ():
            if block.owner == self.player:
                eliminate(world, block, "trapped")
        world.cause(Overstack(self.player))
        return self.leave(world)

    def is_idle(self, world: World, player: str) -> bool:
        field, occupants = _field(world), world.state.occupants
        near = (field, *world.board.neighbours[field])
        return not self.moved and not any(player in occupants.get(hex_, ()) for hex_ in near)

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def prompt(self, world: World, player: str) -> Message:
        prompt = "prompt.regroup_out" if self.must_leave else "prompt.regroup"
        return Message(prompt, hex=_field(world))

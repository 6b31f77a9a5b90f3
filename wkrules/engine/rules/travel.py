"""What all the orders that take a block somewhere have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Frame, OrderContext, Verb
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block, Bound
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.placing import relocate
from wkrules.engine.pieces.routes import Route, passes_enemies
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

    public: ClassVar[tuple[str, ...]] = ("player", "origin", "hex")
    """The fields of its event that everyone gets."""

    def __init_subclass__(cls) -> None:
        _TRAVELS[cls.name] = cls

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

    def travel(self, world: World, order: Order) -> None:
        """At a stroke, unless something listens on the way."""
        block, route = world.state.blocks[order.args[0]], order.args[1:]
        if "approach" in world.rules.heard_events:
            names = (("block", block.name), ("player", block.owner), ("origin", block.hex))
            world.cause(Journey(self.name, names, route))
        else:
            self.arrive(world, block, route)

    def can_end(self, world: World, block: Block, route: Route) -> bool:
        """Whether a journey that is cut short can end in the last of these hexes."""
        return not terrain.why_not_stand(world, block, route[-1])

    def arrive(self, world: World, block: Block, route: Route) -> None:
        self.put_down(world, block, route)

    def put_down(self, world: World, block: Block, route: Route, entry: str | None = None) -> None:
        hex_, origin = route[-1], block.hex
        data: dict[str, object] = {"player": block.owner, "origin": origin, "hex": hex_}
        if "from" in self.public:
            data["from"] = entry
        data["block"], data["path"] = block.name, list(route)
        world.emit(self.name, data, world.witnesses(block), self.public)
        announce(world, self.name, block, hex_, origin=origin, path=route)
        relocate(world, block, hex_, entry)


_TRAVELS: dict[str, type[Travel]] = {}
"""By verb."""


@dataclass
class Journey(Frame):
    """Announces each hex of a route. The block stays where it set out until the end is known, so
    that it takes no city and starts no battle in passing."""

    verb: str
    names: Bound
    """The block, with its player and its hex as it set out."""
    route: Route
    """Empty once the journey is over."""
    reached: int = 0
    """How many of its hexes have been announced."""

    tag = "journey"

    @property
    def hex(self) -> str:
        """The one last announced."""
        return self.route[self.reached - 1]

    def traveller(self, world: World) -> Block | None:
        """None once it has arrived, or if an effect has done something else with it."""
        name, *set_out = (value for _, value in self.names)
        block = world.state.blocks.get(name)
        is_going = self.route and block and not block.aside and [block.owner, block.hex] == set_out
        return block if is_going else None

    def step(self, world: World) -> Asked:
        block = self.traveller(world)
        if block is None:
            return self.leave(world)
        if self.reached == len(self.route) or self._meets_enemies(world, block):
            self.end(world, block)
            return self.leave(world)
        self.reached += 1
        path = self.route[: self.reached]
        announce(world, "approach", block, path[-1], origin=(block.hex, *path)[-2], path=path)
        return ()

    def _meets_enemies(self, world: World, block: Block) -> bool:
        is_held = self.reached > 0 and world.has_enemy(self.hex, block.owner)
        return is_held and not passes_enemies(world, block)

    def end(self, world: World, block: Block) -> None:
        """In the hex reached, or else in the last one before it that will do."""
        verb, route = _TRAVELS[self.verb](), self.route[: self.reached]
        while route and not verb.can_end(world, block, route):
            route = route[:-1]
        if route != self.route:
            data = {"player": block.owner, "block": block.name, "goal": self.route[-1]}
            world.emit("halt", data, world.allies[block.owner])
        self.route = ()
        if route:
            verb.arrive(world, block, route)


def journey_of(world: World, block: Block) -> Journey | None:
    journeys = (frame for frame in reversed(world.state.stack) if isinstance(frame, Journey))
    return next((one for one in journeys if one.traveller(world) == block), None)

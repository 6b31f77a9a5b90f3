"""Leaving a battle, by choice, in pursuit or in rout (rules retreat.*)."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal, listed_order, refuse
from wkrules.engine.model.state import ATTACKER, Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.control import FRIENDLY, status, why_not_open
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.routes import Reach, Route, first_obstacle, reach_of
from wkrules.engine.rules.detours import permitted_route
from wkrules.engine.rules.stacking import Overstack
from wkrules.engine.rules.travel import Travel
from wkrules.messages import Message


def retreat_range(world: World, block: Block) -> int:
    return max(1, about(world, "retreat_range", 1, block)) if stats.move(world, block) else 0


def _reach(world: World, block: Block, limit: int, first: str | None = None) -> Reach:
    """With `first`, only the retreats that begin with that hex."""
    others = [hex_ for hex_ in world.board.neighbours[block.hex] if hex_ != first] if first else ()
    return reach_of(world, block, limit, tuple(others), cost=1)


def why_not_to(world: World, block: Block, route: Route) -> Message | None:
    """Why a retreat cannot take this route (rule retreat.hex)."""
    limit = retreat_range(world, block)
    if block.hex in route or not _reach(world, block, limit).allows(route):
        return _why_no_way(world, block, limit, route)
    if world.tracing:
        first_obstacle(world, block, route)
    return None


def _why_not_end(world: World, block: Block, route: Route) -> Message | None:
    reason = why_not_open(world, route[-1], block.owner)
    if not reason and len(route) > 1 and status(world, route[-1], block.owner) != FRIENDLY:
        return Message("retreat.unfriendly_end", hex=route[-1])
    return reason


def _why_no_way(world: World, block: Block, limit: int, route: Route) -> Message | None:
    """The reason for a route that the search does not allow."""
    name = block.name
    if len(route) > limit:
        return Message("retreat.too_long" if limit else "retreat.immobile", block=name, count=limit)
    match first_obstacle(world, block, route):
        case ("gap", origin, hex_):
            return Message("retreat.not_adjacent", block=name, origin=origin, hex=hex_)
        case ("closed", origin, hex_):
            return terrain.why_closed(world, block, origin, hex_)
        case (_, _, hex_):
            return Message("retreat.stopped", block=name, hex=hex_)
    if block.hex in route:
        before = route[route.index(block.hex) - 1]
        return Message("retreat.not_adjacent", block=name, origin=before, hex=block.hex)
    return terrain.why_not_stand(world, block, route[-1])


def why_not_by(world: World, block: Block, first: str) -> Message | None:
    """Why the battle cannot be left by this hex (rule retreat.route)."""
    battle, player = world.state.battles[block.hex], block.owner
    comers = [who for hex_, who in battle.entries if hex_ == first]
    if comers and comers[-1] == player:
        return None
    if len(set(comers)) > 1:
        return Message("retreat.not_last_in", hex=first, player=comers[-1])
    own = [hex_ for hex_, who in battle.entries if who == player]
    # A player whose blocks were all put there by effects has no way in, and leaves as a defender.
    if battle.first_camp(player) == ATTACKER and own:
        return Message("retreat.not_the_way_in", hexes=list(dict.fromkeys(own)))
    if comers and battle.first_camp(comers[0]) == ATTACKER:
        return Message("retreat.attackers_way", block=block.name, hex=first)
    return None


def retreat_refusal(world: World, block: Block, route: Route) -> Refusal | None:
    if reason := why_not_to(world, block, route):
        return Refusal("retreat.hex", reason)
    return _refusal_of_open_route(world, block, route)


def _refusal_of_open_route(world: World, block: Block, route: Route) -> Refusal | None:
    if reason := _why_not_end(world, block, route):
        return Refusal("retreat.hex", reason)
    if reason := why_not_by(world, block, route[0]):
        return Refusal("retreat.route", reason)
    limit = terrain.hexside_limit(world, block.hex, route[0], block.owner)
    if world.state.this_turn.retreats.get(_crossing(world, block, route[0]), 0) >= limit:
        where = terrain.between(world, block.hex, route[0])
        return refuse("retreat.hexside", "retreat.hexside_full", count=limit, **where)
    return None


def possible_routes(world: World, block: Block) -> list[Route]:
    """To each open adjacent hex; then, if it can go further, each friendly one by each way out."""
    limit, index = retreat_range(world, block), world.board.index
    steps = [ways[0] for ways in _reach(world, block, min(limit, 1)).ends.values()]
    flights = [
        ways[0]
        for first in (world.board.neighbours[block.hex] if limit > 1 else ())
        for goal, ways in _reach(world, block, limit, first).ends.items()
        if goal != first and status(world, goal, block.owner) == FRIENDLY
    ]
    flights.sort(key=lambda route: (index[route[-1]], len(route), index[route[0]]))
    if limit > 1 and "retreat" in world.rules.path_restricted_verbs:
        return [_permitted(world, block, limit, route) for route in steps + flights]
    return steps + flights


def _permitted(world: World, block: Block, limit: int, shortest: Route) -> Route:
    """The route, or if a restriction bars it, another that leaves by the same hex."""
    if status(world, shortest[-1], block.owner) != FRIENDLY:
        return shortest
    reach = _reach(world, block, limit, shortest[0])
    return permitted_route(world, "retreat", block, reach, shortest, lambda r: block.hex not in r)


def _crossing(world: World, block: Block, first: str) -> tuple[str, int, str, str]:
    return (block.hex, world.state.round, block.owner, first)


class Retreat(Travel):
    name = "retreat"

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> Sequence[Order]:
        return [
            listed_order("retreat", block.name, *route)
            for block in blocks
            for route in possible_routes(world, block)
            if block.hex not in route and not _refusal_of_open_route(world, block, route)
        ]

    def complete(self, world: World, player: str, order: Order) -> Order:
        block, goal = world.state.blocks[order.args[0]], order.args[-1]
        is_next = goal in world.board.neighbours[block.hex]
        if len(order.args) > 2 or (is_next and not self.is_forbidden(world, order)):
            return order

        def faults(route: Route) -> tuple[bool, bool]:
            whole = Order("retreat", (block.name, *route))
            return bool(retreat_refusal(world, block, route)), self.is_forbidden(world, whole)

        routes = sorted((r for r in possible_routes(world, block) if r[-1] == goal), key=faults)
        return order._replace(args=(block.name, *routes[0])) if routes else order

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        return retreat_refusal(world, world.state.blocks[order.args[0]], order.args[1:])

    def apply(self, world: World, player: str, order: Order) -> None:
        crossing = _crossing(world, world.state.blocks[order.args[0]], order.args[1])
        world.state.this_turn.retreats = added(world.state.this_turn.retreats, crossing)
        self.travel(world, order)

    def arrive(self, world: World, block: Block, route: Route) -> None:
        self.put_down(world, block, route)
        world.cause(Overstack(block.owner, (route[-1],)))


RETREAT = Retreat()


def forced_retreat(world: World, block: Block) -> Order:
    """The first legal retreat, or else the block's loss."""
    player = block.owner
    for order in RETREAT.legal(world, player, (block,)):
        if not forbidden(world, "retreat", player, RETREAT.context(world, player, order)):
            return order
    return Order("lose", (block.name,))


class LoseTrapped(Verb):
    """A block that must retreat and cannot is lost (rule retreat.trapped)."""

    name = "lose"

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        way_out = forced_retreat(world, world.state.blocks[order.args[0]])
        if way_out.verb == "lose":
            return None
        return refuse(
            "retreat.trapped", "retreat.not_trapped", block=order.args[0], hex=way_out.args[-1]
        )

    def apply(self, world: World, player: str, order: Order) -> None:
        eliminate(world, world.state.blocks[order.args[0]], "trapped")


@dataclass
class Rout(Frame):
    """A block must retreat at once (rule magic.last-step)."""

    block: str
    announced: bool = False

    tag = "rout"
    kind = "rout"
    verbs = verbs(RETREAT, LoseTrapped())

    def step(self, world: World) -> Asked:
        block = world.state.blocks.get(self.block)
        if not block or not world.is_fighting(block) or not about(world, "movable", True, block):
            return self.leave(world)
        if not self.announced:
            self.announced = True
            world.emit("rout", {"player": block.owner, "block": block.name})
        return (block.owner,)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return (world.state.blocks[self.block],)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] != self.block:
            return refuse("magic.last-step", "retreat.another_is_routed", block=self.block)
        return None

    def prompt(self, world: World, player: str) -> Message:
        return Message("prompt.rout", block=self.block)

    def default(self, world: World, player: str) -> Order:
        return forced_retreat(world, world.state.blocks[self.block])

"""Moving a block overland, and pinning (rules move.*)."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from wkrules.board import distance, hexside
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.options import HexsideUse, Option
from wkrules.engine.model.orders import Order, Refusal, listed_order, refuse
from wkrules.engine.model.state import Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.pieces.routes import (
    Reach,
    Route,
    enemy_hexes,
    first_obstacle,
    marches,
    reach_of,
)
from wkrules.engine.rules.detours import permitted_route
from wkrules.engine.rules.travel import Travel, spent_move
from wkrules.messages import Message

_DRAWS = 8


def pinned(world: World, block: Block) -> Refusal | None:
    """Why the block must stay where it is, if it must (rules move.pinning, combat.aside)."""
    state = world.state
    if block.aside:
        return why_aside(block)
    if block.hex not in state.battles or not world.rules.options.get("pinning"):
        return None
    enemies = staying = 0
    for other in world.fighters_at(block.hex):
        if world.opposed(block.owner, other.owner, block.hex):
            enemies += about(world, "pins", 1, other)
        elif other.name != block.name and other.name not in state.this_turn.arrived:
            staying += 1
    if staying >= enemies or not about(world, "pinnable", True, block):
        return None
    return refuse("move.pinning", "move.pinned", block=block.name, count=enemies, hex=block.hex)


def shut_exits(world: World, block: Block) -> tuple[str, ...]:
    """The hexes that the block's enemies came in from (rule move.pinning)."""
    battle = world.state.battles.get(block.hex)
    if battle is None or not world.rules.options.get("pinning"):
        return ()
    return tuple(h for h, player in battle.entries if world.opposed(block.owner, player, block.hex))


def hexside_use(world: World, player: str, origin: str, hex_: str) -> HexsideUse:
    """How much of a hexside's limit the player has used (rule move.hexside)."""
    used = world.state.this_turn.attacks.get((player, hexside(origin, hex_)), 0)
    return HexsideUse(origin, hex_, used, terrain.hexside_limit(world, origin, hex_, player))


def _last_hexside(world: World, block: Block, route: Route) -> HexsideUse:
    return hexside_use(world, block.owner, route[-2] if route[1:] else block.hex, route[-1])


def _is_full(world: World, block: Block, route: Route) -> bool:
    """Whether no more blocks may attack across the route's last hexside."""
    origin, hex_, player = route[-2] if len(route) > 1 else block.hex, route[-1], block.owner
    used = world.state.this_turn.attacks.get((player, hexside(origin, hex_)), 0)
    return used >= terrain.hexside_limit(world, origin, hex_, player)


def route_refusal(world: World, block: Block, route: Route) -> Refusal | None:
    move = stats.move(world, block)
    is_open = reach_of(world, block, move, shut_exits(world, block)).allows(route)
    if not is_open:
        return _why_not_by(world, block, move, route)
    if world.tracing:
        first_obstacle(world, block, route)
    if world.has_enemy(route[-1], block.owner) and _is_full(world, block, route):
        use = _last_hexside(world, block, route)
        where = terrain.between(world, use.origin, use.hex)
        return refuse("move.hexside", "move.hexside_full", count=use.limit, **where)
    return None


def _why_not_by(world: World, block: Block, move: int, route: Route) -> Refusal:
    """The reason for a route that the search does not allow."""
    name = block.name
    if len(route) > move:
        return refuse("move.range", "move.too_long", block=name, count=move, length=len(route))
    match first_obstacle(world, block, route):
        case ("gap", origin, hex_):
            return refuse("move.range", "move.not_adjacent", origin=origin, hex=hex_)
        case ("closed", origin, hex_) if reason := terrain.why_closed(world, block, origin, hex_):
            return Refusal("move.terrain", reason)
        case ("enemies", _, hex_):
            return refuse("move.stop", "move.stopped_by_enemies", block=name, hex=hex_)
        case ("stops", _, hex_):
            return refuse(
                "move.stop", "move.stopped_by_terrain", block=name, **terrain.at(world, hex_)
            )
    cost = sum(terrain.step(world, block, *ends).cost for ends in pairwise((block.hex, *route)))
    if cost > move:
        return refuse("move.range", "move.too_costly", block=name, count=move, cost=cost)
    if reason := terrain.why_not_stand(world, block, route[-1]):
        return Refusal("move.terrain", reason)
    return refuse("move.pinning", "move.exit_shut", block=name, hex=route[0])


def legal_moves(world: World, block: Block) -> Sequence[Order]:
    """For a block that is free to move.

    They are listed again only if its reach, the enemies in it or their open hexsides have changed.
    """
    move = stats.move(world, block)
    if not move:
        return ()
    reach = reach_of(world, block, move, shut_exits(world, block))
    in_the_way = _in_the_way(world, block, reach)
    known, key = world.config.moves, (reach, block.name, in_the_way)
    orders = known.get(key)
    if orders is None:
        routes = [route for route in marches(world, block, reach) if route not in in_the_way]
        orders = tuple([listed_order("move", block.name, *route) for route in routes])
        known.keep(key, orders, len(orders))
    return orders


def _in_the_way(world: World, block: Block, reach: Reach) -> tuple[str | Route, ...]:
    """The enemies' hexes, and the routes into them that are full. A stack's blocks share these."""
    known = {} if world.memo is None else world.memo
    found = known.get((reach, block.owner))
    if found is None:
        ends, enemies = reach.ends, enemy_hexes(world, block.owner, reach.ends)
        full = [way for hex_ in enemies for way in ends[hex_] if _is_full(world, block, way)]
        found = known[reach, block.owner] = (*enemies, *full)
    return found


def _drawn_move(world: World, block: Block, random: Random) -> Order | None:
    """One of `legal_moves`, each as likely, if a few draws among all the routes find one."""
    move = stats.move(world, block)
    routes = reach_of(world, block, move, shut_exits(world, block)).routes if move else ()
    for _ in range(_DRAWS if routes else 0):
        at = int(random.random() * len(routes))
        route = routes[at]
        if world.has_enemy(route[-1], block.owner):
            is_listed = not _is_full(world, block, route)
        else:
            is_listed = not at or routes[at - 1][-1] != route[-1]
        if is_listed:
            return Order("move", (block.name, *route))
    return None


def permitted_moves(world: World, block: Block, goal: str | None = None) -> list[Order]:
    """As `legal_moves`, each by another route if a restriction bars the shortest."""
    reach = reach_of(world, block, stats.move(world, block), shut_exits(world, block))

    def permitted(shortest: Route) -> Route:
        side = (block.hex, *shortest)[-2] if world.has_enemy(shortest[-1], block.owner) else None
        return permitted_route(
            world, "move", block, reach, shortest, lambda r: side in (None, (block.hex, *r)[-2])
        )

    routes = (order.args[1:] for order in legal_moves(world, block))
    return [
        listed_order("move", block.name, *permitted(r)) for r in routes if goal in (None, r[-1])
    ]


def _why_unreachable(world: World, block: Block, goal: str) -> Refusal:
    """For a destination given alone: what is wrong with the route that comes nearest to legal."""
    move, away, name = stats.move(world, block), distance(block.hex, goal), block.name
    if not away:
        return refuse("move.range", "move.already_there", block=name, hex=goal)
    if away > move:
        return refuse("move.range", "move.too_far", block=name, count=move, hex=goal, distance=away)
    for reach in (reach_of(world, block, move), reach_of(world, block, move, stops=False)):
        for route in marches(world, block, reach):
            if route[-1] == goal and (refusal := route_refusal(world, block, route)):
                return refusal
    reason = terrain.why_not_stand(world, block, goal)
    return Refusal("move.terrain", reason or Message("move.no_route", block=name, hex=goal))


class Move(Travel):
    name = "move"
    public = (*Travel.public, "from")

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        moved, units = world.state.this_turn.moved, world.rules.units
        return [
            block
            for block in blocks
            if block.name not in moved
            and (units[block.unit].move or "move" in world.effects_of(block).hears)
        ]

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> Sequence[Order]:
        orders: list[Order] = []
        moves = permitted_moves if "move" in world.rules.path_restricted_verbs else legal_moves
        for block in blocks:
            if not (spent_move(world, block) or pinned(world, block)):
                orders += moves(world, block)
        return orders

    def some(
        self, world: World, player: str, blocks: Sequence[Block], random: Random
    ) -> Sequence[Order]:
        if len(blocks) == 1 and "move" not in world.rules.path_restricted_verbs:
            if spent_move(world, blocks[0]) or pinned(world, blocks[0]):
                return ()
            if order := _drawn_move(world, blocks[0], random):
                return (order,)
        return self.legal(world, player, blocks)

    def complete(self, world: World, player: str, order: Order) -> Order:
        block, route = world.state.blocks[order.args[0]], order.args[1:]
        if len(route) == 1 and "move" in world.rules.path_restricted_verbs:
            direct = [] if route_refusal(world, block, route) else [order]
            if direct and not self.is_forbidden(world, order):
                return order
            ways = [*direct, *permitted_moves(world, block, route[0])]
            ways.sort(key=lambda way: self.is_forbidden(world, way))
            return order._replace(args=ways[0].args) if ways else order
        if len(route) == 1 and route_refusal(world, block, route):
            same_end = (o.args for o in legal_moves(world, block) if o.args[-1] == route[0])
            return order._replace(args=next(same_end, order.args))
        return order

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block, route = world.state.blocks[order.args[0]], order.args[1:]
        if refusal := spent_move(world, block) or pinned(world, block):
            return refusal
        if len(route) == 1 and route[0] not in world.board.neighbours[block.hex]:
            return _why_unreachable(world, block, route[0])
        return route_refusal(world, block, route)

    def option(self, world: World, player: str, order: Order) -> Option:
        option, route = super().option(world, player, order), order.args[1:]
        if not world.has_enemy(route[-1], player):
            return option
        return option._replace(crossing=_last_hexside(world, world.block(order.args[0]), route))

    def apply(self, world: World, player: str, order: Order) -> None:
        world.state.this_turn.moved |= {order.args[0]}
        self.travel(world, order)

    def can_end(self, world: World, block: Block, route: Route) -> bool:
        if world.has_enemy(route[-1], block.owner) and _is_full(world, block, route):
            return False
        return super().can_end(world, block, route)

    def arrive(self, world: World, block: Block, route: Route) -> None:
        this_turn, player = world.state.this_turn, block.owner
        before, hex_ = route[-2] if len(route) > 1 else block.hex, route[-1]
        entry = before if world.has_enemy(hex_, player) else None
        if entry:
            this_turn.attacks = added(this_turn.attacks, (player, hexside(entry, hex_)))
        self.put_down(world, block, route, entry)

"""move.*: moving a block, pinning, and taking sides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wkrules.board import distance, hexside
from wkrules.documents.english import counted
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Answer, Asked, Frame, OrderContext, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import ATTACKER, DEFENDER, Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.placing import ally_camp, relocate
from wkrules.engine.pieces.routes import Route, passes_enemies, reach_of


def spent_move(world: World, block: Block) -> Refusal | None:
    """move.once, magic.move"""
    this_turn = world.state.this_turn
    if block.name in this_turn.moved:
        return Refusal("move.once", f"{block.name} has already moved this turn")
    if (block.name, "move") in this_turn.casts:
        return Refusal("magic.move", f"{block.name} has cast a spell, so it cannot move this turn")
    return None


def unmoved(world: World, blocks: Sequence[Block]) -> list[Block]:
    moved = world.state.this_turn.moved
    return [block for block in blocks if block.name not in moved]


def pinned(world: World, block: Block) -> Refusal | None:
    """move.pinning"""
    state = world.state
    if block.hex not in state.battles or not world.rules.options.get("pinning"):
        return None
    enemies = staying = 0
    for other in world.blocks_at(block.hex):
        if world.opposed(block.owner, other.owner, block.hex):
            enemies += about(world, "pins", 1, other)
        elif other.name != block.name and other.name not in state.this_turn.arrived:
            staying += 1
    if staying >= enemies or not about(world, "pinnable", True, block):
        return None
    return Refusal(
        "move.pinning",
        f"{block.name} is pinned: {counted(enemies, 'block')} must stay to face the attack on "
        f"{block.hex}, not counting any that arrived this turn",
    )


def shut_exits(world: World, block: Block) -> tuple[str, ...]:
    """move.pinning: the hexes that the block's enemies came in from."""
    battle = world.state.battles.get(block.hex)
    if battle is None or not world.rules.options.get("pinning"):
        return ()
    return tuple(h for h, player in battle.entries if world.opposed(block.owner, player, block.hex))


def _is_full(world: World, block: Block, route: Route) -> bool:
    before, hex_ = route[-2] if route[1:] else block.hex, route[-1]
    crossed = world.state.this_turn.attacks.get((block.owner, hexside(before, hex_)), 0)
    return crossed >= terrain.hexside_limit(world, before, hex_, block.owner)


def crowded(world: World, block: Block, route: Route) -> Refusal | None:
    """move.hexside, for a route that ends among enemies."""
    if not _is_full(world, block, route):
        return None
    before, hex_ = (block.hex, *route)[-2:]
    limit = counted(terrain.hexside_limit(world, before, hex_, block.owner), "block")
    where = terrain.describe_hexside(world, before, hex_)
    return Refusal("move.hexside", f"only {limit} may attack across {where}")


def route_refusal(world: World, block: Block, route: Route) -> Refusal | None:
    reach, name = stats.move(world, block), block.name
    if len(route) > reach:
        return _too_far(block, reach, f"this route enters {len(route)}")
    origin, cost, last = block.hex, 0, len(route) - 1
    for at, hex_ in enumerate(route):
        if hex_ not in world.board.neighbours[origin]:
            return Refusal("move.range", f"{hex_} is not next to {origin}; name each hex entered")
        step = terrain.step(world, block, origin, hex_)
        if step.closed:
            return Refusal("move.terrain", str(terrain.why_closed(world, block, origin, hex_)))
        if at < last and world.has_enemy(hex_, block.owner) and not passes_enemies(world, block):
            return Refusal("move.stop", f"{name} must stop at {hex_}, where there are enemy blocks")
        if at < last and step.stops:
            return Refusal("move.stop", f"{name} must stop in {terrain.describe_hex(world, hex_)}")
        origin, cost = hex_, cost + step.cost
    if cost > reach:
        return _too_far(block, reach, f"this route costs {cost}")
    if reason := terrain.why_not_stand(world, block, origin):
        return Refusal("move.terrain", reason)
    if route[0] in shut_exits(world, block):
        return Refusal(
            "move.pinning", f"{name} cannot leave by {route[0]}: an attacker came that way"
        )
    return crowded(world, block, route) if world.has_enemy(origin, block.owner) else None


def legal_moves(world: World, block: Block) -> Sequence[Order]:
    """For a block that is free to move."""
    move, name = stats.move(world, block), block.name
    if not move:
        return ()
    routes, attacks, kept = reach_of(world, block, move, shut_exits(world, block))
    orders = kept.get(name)
    if orders is None:
        if len(kept) > 16:
            kept.clear()
        orders = kept[name] = tuple([_move_order(name, route) for route in routes])
    full = attacks and [route for route in attacks if _is_full(world, block, route)]
    return (
        [o for o, route in zip(orders, routes, strict=True) if route not in full]
        if full
        else orders
    )


@lru_cache(maxsize=50_000)
def _move_order(name: str, route: Route) -> Order:
    return Order("move", (name, *route))


def _too_far(block: Block, reach: int, but: str) -> Refusal:
    return Refusal("move.range", f"{block.name} moves {counted(reach, 'hex')}, and {but}")


def _why_unreachable(world: World, block: Block, goal: str) -> Refusal:
    """For a destination given alone: what is wrong with the route that comes nearest to legal."""
    reach, away = stats.move(world, block), distance(block.hex, goal)
    if not away:
        return Refusal("move.range", f"{block.name} is already at {goal}")
    if away > reach:
        return _too_far(block, reach, f"{goal} is {away} away")
    for stopping in (True, False):
        for route in reach_of(world, block, reach, stopping=stopping).routes:
            if route[-1] == goal and (refusal := route_refusal(world, block, route)):
                return refusal
    reason = terrain.why_not_stand(world, block, goal)
    return Refusal("move.terrain", reason or f"the terrain leaves {block.name} no route to {goal}")


class Travel(Verb):
    """An order that takes its block to the last hex named."""

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.block(order.args[0])
        return OrderContext(
            block, order.args[-1], {"origin": block.hex or None, "path": order.args[1:]}
        )

    def travel(self, world: World, order: Order, entry: str | None = None, **data: object) -> None:
        block, hex_ = world.state.blocks[order.args[0]], order.args[-1]
        public = {"player": block.owner, "origin": block.hex, "hex": hex_, **data}
        private = {"block": block.name, "path": list(order.args[1:])}
        world.emit(self.name, public | private, world.witnesses(block), tuple(public))
        announce(world, self.name, block, hex_, origin=block.hex, path=order.args[1:])
        relocate(world, block, hex_, entry)


class Move(Travel):
    name = "move"

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        return unmoved(world, blocks)

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> list[Order]:
        orders: list[Order] = []
        for block in blocks:
            if not (spent_move(world, block) or pinned(world, block)):
                orders += legal_moves(world, block)
        return orders

    def complete(self, world: World, player: str, order: Order) -> Order:
        block, route = world.state.blocks[order.args[0]], order.args[1:]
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

    def apply(self, world: World, player: str, order: Order) -> None:
        state = world.state
        block = state.blocks[order.args[0]]
        before, hex_ = (block.hex, *order.args[1:])[-2:]
        entry = before if world.has_enemy(hex_, player) else None
        state.this_turn.moved |= {block.name}
        if entry:
            state.this_turn.attacks = added(state.this_turn.attacks, (player, hexside(entry, hex_)))
            if hex_ in state.battles and not ally_camp(world, state.battles[hex_], player):
                world.cause(TakeSides(player, hex_))
        self.travel(world, order, entry, **{"from": entry})


class Join(Answer):
    name = "join"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [Order("join", (player, camp)) for camp in (ATTACKER, DEFENDER)]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] != player:
            return Refusal("move.sides", f"it is {player} who must take a side")
        return None

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        return OrderContext(None, world.top(TakeSides).hex, {"camp": order.args[1]})

    def apply(self, world: World, player: str, order: Order) -> None:
        hex_, camp = world.top(TakeSides).hex, order.args[1]
        battle = world.state.battles[hex_]
        camps = tuple((other, camp if other == player else was) for other, was in battle.camps)
        world.state.battles[hex_] = battle._replace(camps=camps)
        world.emit("join", {"player": player, "hex": hex_, "camp": camp})
        world.state.stack.pop()


@dataclass
class TakeSides(Frame):
    """move.sides"""

    player: str
    hex: str

    tag = "take_sides"
    verbs = verbs(Join())

    def step(self, world: World) -> Asked:
        return (self.player,)

    def question(self, world: World, player: str) -> tuple[str, str]:
        return "join", f"join the attacker or the defender at {self.hex}"

    def default(self, world: World, player: str) -> Order:
        return Order("join", (player, ATTACKER))

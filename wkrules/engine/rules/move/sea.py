"""sea.*: voyages between ports."""

from collections.abc import Iterable, Sequence

from wkrules.board import shortest_routes
from wkrules.documents.english import counted
from wkrules.engine.hooks.modifiers import about, ask, is_cacheable
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.routes import untraced
from wkrules.engine.rules.move.marching import Travel, spent_move, unmoved


def note_ports(world: World) -> None:
    """As the move phase begins: which side holds each port."""
    state = world.state
    state.this_turn.port_holders = {
        hex_: world.side[player]
        for hex_, city in world.board.cities.items()
        if city.port and (player := state.control[hex_])
    }


def why_no_port(world: World, hex_: str, player: str) -> str | None:
    """sea.port"""
    state, city, side = world.state, world.board.cities.get(hex_), world.side[player]
    if city is None or not city.port:
        return f"{hex_} is not a port"
    if hex_ in state.battles:
        return f"there is a battle in the port {hex_}"
    controller = state.control[hex_]
    if controller is None or world.side[controller] != side:
        return f"{side} does not control the port {hex_}"
    if state.this_turn.port_holders.get(hex_) != side:
        return f"{side} did not control the port {hex_} when the move phase began"
    return None


def waters(world: World, port: str, blocked: frozenset[str] = frozenset()) -> frozenset[str]:
    """sea.route: the hexes that a voyage from a port can end in."""
    key = ("waters", world.map_cache_key(port, _range(world)), port, blocked)
    found: frozenset[str] | None = world.config.routes.get(key)
    if found is None:

        def cost(a: str, b: str) -> int | None:
            return 1 if a not in blocked and terrain.is_navigable(world, a, b) else None

        with untraced(world):
            found = frozenset(shortest_routes(world.board, port, _range(world), cost))
        if is_cacheable(world, None, frozenset({"navigable"})):
            world.config.routes.keep(key, found)
    return found


def blockade(world: World, port: str, player: str) -> frozenset[str]:
    return frozenset(
        hex_
        for hex_ in sorted(waters(world, port).intersection(world.state.at))
        if hex_ != port
        and (
            world.has_enemy(hex_, player)
            or any(about(world, "blocks_voyages", False, b) for b in world.blocks_at(hex_))
        )
    )


def capacity(world: World, port: str) -> int:
    """sea.capacity"""
    return ask(world, "capacity", world.board.cities[port].value, None, port)


def _range(world: World) -> int:
    return int(world.rules.options.get("sea_range") or 0)


class Sail(Travel):
    name = "sail"

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        ports = world.state.this_turn.port_holders
        return unmoved(world, [block for block in blocks if block.hex in ports])

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        holders, side = world.state.this_turn.port_holders, world.side[player]
        for block in blocks:
            if holders.get(block.hex) == side:
                open_sea = waters(world, block.hex)
                for port in world.board.cities:
                    if port in open_sea and port != block.hex and holders.get(port) == side:
                        yield Order("sail", (block.name, port))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block, goal = world.state.blocks[order.args[0]], order.args[1]
        origin = block.hex
        if refusal := spent_move(world, block):
            return refusal
        if not about(world, "sails", True, block):
            return Refusal("sea.port", f"{block.name} cannot be carried by ship")
        reason = why_no_port(world, origin, player) or why_no_port(world, goal, player)
        if reason or origin == goal:
            return Refusal("sea.port", reason or f"{block.name} is already at {goal}")
        if goal not in waters(world, origin, blockade(world, origin, player)):
            reason = f"no voyage of {counted(_range(world), 'hex')} leads from {origin} to {goal}"
            if goal in waters(world, origin):
                reason = f"blocks bar every way by water from {origin} to {goal}"
        if reason := reason or terrain.why_not_stand(world, block, goal):
            return Refusal("sea.route", reason)
        for port in (origin, goal):
            most = capacity(world, port)
            if world.state.this_turn.voyages.get(port, 0) >= most:
                reason = f"the port {port} handles only {counted(most, 'block')} a turn"
                return Refusal("sea.capacity", reason)
        return None

    def apply(self, world: World, player: str, order: Order) -> None:
        this_turn, (name, goal) = world.state.this_turn, order.args
        this_turn.moved |= {name}
        for port in (world.state.blocks[name].hex, goal):
            this_turn.voyages = added(this_turn.voyages, port)
        self.travel(world, order)

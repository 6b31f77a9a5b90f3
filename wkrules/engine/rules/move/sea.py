"""Voyages between ports (rules sea.*)."""

from collections.abc import Sequence

from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.model.orders import Order, Refusal, listed_order, refuse
from wkrules.engine.model.state import Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.pieces.routes import Ends, voyages_from
from wkrules.engine.rules.travel import Travel, spent_move, unmoved
from wkrules.messages import Message


def note_ports(world: World) -> None:
    """As the move phase begins: which side holds each port."""
    state = world.state
    state.this_turn.port_holders = {
        hex_: world.side[player]
        for hex_, city in world.board.cities.items()
        if city.port and (player := state.control[hex_])
    }


def why_no_port(world: World, hex_: str, player: str) -> Message | None:
    """Why the player cannot sail to or from a hex (rule sea.port)."""
    state, city, side = world.state, world.board.cities.get(hex_), world.side[player]
    if city is None or not city.port:
        return Message("sea.not_a_port", hex=hex_)
    if not terrain.has_water(world, hex_):
        return Message("sea.dry_port", hex=hex_)
    if hex_ in state.battles:
        return Message("sea.battle", hex=hex_)
    controller = state.control[hex_]
    if controller is None or world.side[controller] != side:
        return Message("sea.not_controlled", side=side, hex=hex_)
    if state.this_turn.port_holders.get(hex_) != side:
        return Message("sea.newly_controlled", side=side, hex=hex_)
    return None


def waters(world: World, port: str, blocked: tuple[str, ...] = ()) -> Ends:
    """The hexes that a voyage from a port can end in (rule sea.route)."""
    return voyages_from(world, port, _range(world), blocked).ends


def blockade(world: World, port: str, player: str) -> tuple[str, ...]:
    return tuple(
        hex_
        for hex_ in filter(world.state.at.__contains__, waters(world, port))
        if world.has_enemy(hex_, player)
        or any(about(world, "blocks_voyages", False, block) for block in world.fighters_at(hex_))
    )


def capacity(world: World, port: str) -> int:
    """How many blocks a port handles in a turn (rule sea.capacity)."""
    return ask(world, "capacity", world.board.cities[port].value, None, port)


def _range(world: World) -> int:
    return int(world.rules.options.get("sea_range") or 0)


def _ashore(world: World, block: Block) -> Refusal | None:
    """Why the block cannot sail anywhere."""
    if refusal := spent_move(world, block) or why_aside(block):
        return refusal
    if not about(world, "sails", True, block):
        return refuse("sea.port", "sea.does_not_sail", block=block.name)
    return None


def _full(world: World, port: str) -> Refusal | None:
    most = capacity(world, port)
    if world.state.this_turn.voyages.get(port, 0) >= most:
        return refuse("sea.capacity", "sea.port_full", hex=port, count=most)
    return None


def _open_ports(world: World, origin: str, player: str) -> list[str]:
    """Those that the player could now sail to."""
    holders, side = world.state.this_turn.port_holders, world.side[player]
    if holders.get(origin) != side:
        return []
    open_sea = waters(world, origin)
    ports = [h for h in world.board.cities if h in open_sea and holders.get(h) == side]
    if not ports or why_no_port(world, origin, player) or _full(world, origin):
        return []
    if blocked := blockade(world, origin, player):
        open_sea = waters(world, origin, blocked)
    return [
        port
        for port in ports
        if port in open_sea and not (why_no_port(world, port, player) or _full(world, port))
    ]


class Sail(Travel):
    name = "sail"

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        ports = world.state.this_turn.port_holders
        return unmoved(world, [block for block in blocks if block.hex in ports])

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> Sequence[Order]:
        """The checks of `refusal`, each made once for all the orders that it decides."""
        goals: dict[str, list[str]] = {}
        orders = []
        for block in blocks:
            if block.hex not in goals:
                goals[block.hex] = _open_ports(world, block.hex, player)
            if goals[block.hex] and not _ashore(world, block):
                ports = [port for port in goals[block.hex] if stats.stands(world, block, port)]
                orders += [listed_order("sail", block.name, port) for port in ports]
        return orders

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block, goal = world.state.blocks[order.args[0]], order.args[1]
        origin = block.hex
        if refusal := _ashore(world, block):
            return refusal
        if reason := why_no_port(world, origin, player) or why_no_port(world, goal, player):
            return Refusal("sea.port", reason)
        if origin == goal:
            return refuse("sea.port", "move.already_there", block=block.name, hex=goal)
        if goal not in waters(world, origin):
            return refuse(
                "sea.route", "sea.no_voyage", count=_range(world), origin=origin, hex=goal
            )
        if goal not in waters(world, origin, blockade(world, origin, player)):
            return refuse("sea.route", "sea.blockaded", origin=origin, hex=goal)
        if reason := terrain.why_not_stand(world, block, goal):
            return Refusal("sea.route", reason)
        return _full(world, origin) or _full(world, goal)

    def apply(self, world: World, player: str, order: Order) -> None:
        this_turn, (name, goal) = world.state.this_turn, order.args
        this_turn.moved |= {name}
        for port in (world.state.blocks[name].hex, goal):
            this_turn.voyages = added(this_turn.voyages, port)
        self.travel(world, order)

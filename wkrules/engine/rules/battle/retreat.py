"""retreat.*: leaving a battle, by choice, in pursuit or in rout."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.board import shortest_routes
from wkrules.documents.english import counted, either
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import ATTACKER, Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.control import FRIENDLY, status, why_not_open
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.routes import Route, passes_enemies, untraced
from wkrules.engine.rules.move.marching import Travel
from wkrules.engine.rules.stacking import Overstack


def retreat_range(world: World, block: Block) -> int:
    return max(1, about(world, "retreat_range", 1, block)) if stats.move(world, block) else 0


def why_not_to(world: World, block: Block, route: Route) -> str | None:
    """retreat.hex"""
    reach, name, origin = retreat_range(world, block), block.name, block.hex
    if len(route) > reach:
        return (
            f"{name} retreats at most {counted(reach, 'hex')}" if reach else f"{name} cannot move"
        )
    for at, hex_ in enumerate(route, 1):
        if hex_ not in world.board.neighbours[origin] or hex_ == block.hex:
            return f"{name} cannot retreat from {origin} to {hex_} in one step"
        if reason := terrain.why_closed(world, block, origin, hex_):
            return reason
        if at < len(route) and _halts(world, block, origin, hex_):
            return f"{name} cannot retreat on past {hex_}"
        origin = hex_
    reason = terrain.why_not_stand(world, block, origin) or why_not_open(world, origin, block.owner)
    if not reason and len(route) > 1 and status(world, origin, block.owner) != FRIENDLY:
        return f"a retreat beyond the next hex must end in a friendly one, and {origin} is not"
    return reason


def why_not_by(world: World, block: Block, first: str) -> str | None:
    """retreat.route"""
    battle, player = world.state.battles[block.hex], block.owner
    comers = [who for hex_, who in battle.entries if hex_ == first]
    if comers and comers[-1] == player:
        return None
    if len(set(comers)) > 1:
        return f"several players entered from {first}, and only the last, {comers[-1]}, may go back"
    own = [hex_ for hex_, who in battle.entries if who == player]
    # A player whose blocks were all put there by effects has no way in, and leaves as a defender.
    if battle.camp(player) == ATTACKER and own:
        return (
            f"an attacker retreats only the way that its player came: {either(dict.fromkeys(own))}"
        )
    if comers and battle.camp(comers[0]) == ATTACKER:
        return f"{block.name} cannot retreat to {first}: an attacker came from there"
    return None


def retreat_refusal(world: World, block: Block, route: Route) -> Refusal | None:
    if reason := why_not_to(world, block, route):
        return Refusal("retreat.hex", reason)
    if reason := why_not_by(world, block, route[0]):
        return Refusal("retreat.route", reason)
    limit = terrain.hexside_limit(world, block.hex, route[0], block.owner)
    if world.state.this_turn.retreats.get(_crossing(world, block, route[0]), 0) >= limit:
        where = terrain.describe_hexside(world, block.hex, route[0])
        reason = f"only {counted(limit, 'block')} a round may retreat across {where}"
        return Refusal("retreat.hexside", reason)
    return None


def possible_routes(world: World, block: Block) -> list[Route]:
    """Each adjacent hex; then, for a longer retreat, each friendly hex by each first step."""
    reach, index = retreat_range(world, block), world.board.index
    adjacent = world.board.neighbours[block.hex]
    flights: list[Route] = []
    for first in adjacent if reach > 1 else ():
        if terrain.why_closed(world, block, block.hex, first) or _halts(
            world, block, block.hex, first
        ):
            continue

        def cost(a: str, b: str) -> int | None:
            shut = b == block.hex or terrain.why_closed(world, block, a, b)
            return None if shut or _halts(world, block, a, b) else 1

        with untraced(world):
            reached = shortest_routes(world.board, first, reach - 2, cost)
        ends: dict[str, Route] = {}
        for a, (_, path) in sorted(reached.items(), key=lambda item: item[1][0]):
            for b in world.board.neighbours[a]:
                if b != first and status(world, b, block.owner) == FRIENDLY:
                    if not terrain.why_closed(world, block, a, b):
                        ends.setdefault(b, (first, *path, b))
        flights += ends.values()
    flights.sort(key=lambda route: (index[route[-1]], len(route), index[route[0]]))
    return [*((hex_,) for hex_ in adjacent), *flights]


def _halts(world: World, block: Block, origin: str, hex_: str) -> bool:
    if world.has_enemy(hex_, block.owner) and not passes_enemies(world, block):
        return True
    return terrain.step(world, block, origin, hex_).stops


def _crossing(world: World, block: Block, first: str) -> tuple[str, int, str, str]:
    return (block.hex, world.state.round, block.owner, first)


class Retreat(Travel):
    name = "retreat"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [Order("retreat", (b.name, *r)) for b in blocks for r in possible_routes(world, b)]

    def complete(self, world: World, player: str, order: Order) -> Order:
        block, goal = world.state.blocks[order.args[0]], order.args[-1]
        if len(order.args) > 2 or goal in world.board.neighbours[block.hex]:
            return order
        routes = [route for route in possible_routes(world, block) if route[-1] == goal]
        routes.sort(key=lambda route: retreat_refusal(world, block, route) is not None)
        return order._replace(args=(block.name, *routes[0])) if routes else order

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        return retreat_refusal(world, world.state.blocks[order.args[0]], order.args[1:])

    def apply(self, world: World, player: str, order: Order) -> None:
        crossing = _crossing(world, world.state.blocks[order.args[0]], order.args[1])
        world.state.this_turn.retreats = added(world.state.this_turn.retreats, crossing)
        self.travel(world, order)
        world.cause(Overstack(player, (order.args[-1],)))


RETREAT = Retreat()


def forced_retreat(world: World, block: Block) -> Order:
    """The first legal retreat, or else the block's loss."""
    player = block.owner
    for order in RETREAT.candidates(world, player, (block,)):
        if not RETREAT.refusal(world, player, order):
            if not forbidden(world, "retreat", player, RETREAT.context(world, player, order)):
                return order
    return Order("lose", (block.name,))


class LoseTrapped(Verb):
    """retreat.trapped"""

    name = "lose"

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        way_out = forced_retreat(world, world.state.blocks[order.args[0]])
        if way_out.verb == "lose":
            return None
        return Refusal(
            "retreat.trapped", f"{order.args[0]} can still retreat to {way_out.args[-1]}"
        )

    def apply(self, world: World, player: str, order: Order) -> None:
        eliminate(world, world.state.blocks[order.args[0]], "trapped")


@dataclass
class Rout(Frame):
    """magic.last-step"""

    block: str
    announced: bool = False

    tag = "rout"
    verbs = verbs(RETREAT, LoseTrapped())

    def step(self, world: World) -> Asked:
        block = world.state.blocks.get(self.block)
        if (
            not block
            or block.hex != world.state.revealed
            or not about(world, "movable", True, block)
        ):
            return self.leave(world)
        if not self.announced:
            self.announced = True
            world.emit("rout", {"player": block.owner, "block": block.name})
        return (block.owner,)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return (world.state.blocks[self.block],)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] != self.block:
            return Refusal(
                "magic.last-step", f"it is {self.block} that is routed, and must retreat"
            )
        return None

    def question(self, world: World, player: str) -> tuple[str, str]:
        return "rout", f"{self.block} is routed: retreat it"

    def default(self, world: World, player: str) -> Order:
        return forced_retreat(world, world.state.blocks[self.block])

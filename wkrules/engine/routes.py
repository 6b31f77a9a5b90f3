"""Where a block can get to, found by networkx and cached for each way of moving."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from wkrules.board import shortest_routes
from wkrules.engine import terrain
from wkrules.engine.kits import Kit
from wkrules.engine.orders import Order
from wkrules.engine.questions import about
from wkrules.engine.state import Block
from wkrules.engine.world import World

Route = tuple[str, ...]
"""The hexes entered."""
Ends = dict[str, tuple[Route, ...]]
"""For each hex in reading order, the best route by each last hexside, the best first."""
FAR = 999


class Reach(NamedTuple):
    """The shortest route to each hex, in reading order; into enemies, one for each last hexside."""

    routes: tuple[Route, ...]
    attacks: tuple[Route, ...]
    """Those of them that end among enemies."""
    orders: dict[str, tuple[Order, ...]]
    """Room to keep each block's orders for the routes."""


class _Exits(dict[str, dict[str, terrain.Step]]):
    """Each hex's exits for one block, looked up once in a search."""

    def __init__(self, world: World, block: Block, way: Kit | None) -> None:
        self.mover = (world, block, way)

    def __missing__(self, hex_: str) -> dict[str, terrain.Step]:
        world, block, way = self.mover
        found = self[hex_] = terrain.exits(world, block, hex_, way)
        return found


def passes_enemies(world: World, block: Block) -> bool:
    return about(world, "passes_enemies", False, block)


def reach_of(
    world: World, block: Block, move: int, shut: tuple[str, ...] = (), *, stopping: bool = True
) -> Reach:
    """`shut` holds hexes that may not be entered first. Ties go in reading order."""
    player, near = block.owner, world.board.within(block.hex, move)
    occupied = filter(world.state.tenure.__contains__, near)
    enemies = tuple([hex_ for hex_ in occupied if world.has_enemy(hex_, player)])
    way, passes = terrain.gait(world, block), bool(enemies) and passes_enemies(world, block)
    key = (way, world.ground(block.hex, move), block.hex, move, enemies, shut, passes, stopping)
    found: Reach | None = world.setting.routes.get(key)
    if found is None:
        walls = None if not stopping else () if passes else enemies
        routes: list[Route] = []
        attacks: list[Route] = []
        for hex_, ways_in in _ends(world, block, way, move, walls, shut).items():
            routes += ways_in if hex_ in enemies else ways_in[:1]
            attacks += ways_in if hex_ in enemies else ()
        found = Reach(tuple(routes), tuple(attacks), {})
        if way:
            world.setting.routes.keep(key, found)
    return found


def _ends(
    world: World,
    block: Block,
    way: Kit | None,
    move: int,
    walls: tuple[str, ...] | None,
    shut: tuple[str, ...],
) -> Ends:
    """`walls` are the hexes that it cannot move on from. With None, nothing stops it."""
    origin, near = block.hex, world.board.within(block.hex, move - 1)
    walls = walls and tuple([hex_ for hex_ in walls if hex_ in near])
    key = (way, world.ground(origin, move), origin, move, walls, shut)
    found: Ends | None = world.setting.routes.get(key)
    if found is not None:
        return found
    exits, index = _Exits(world, block, way), world.board.index

    def onward(a: str, b: str) -> int | None:
        closed, cost, stops, _ = exits[a][b]
        halts = walls is not None and (stops or b in walls)
        return None if closed or halts or (a == origin and b in shut) else cost

    ranked = []
    with untraced(world):
        # Whether a hex stops a move depends on the hexside crossed, so the last step is apart.
        for a, (spent, path) in shortest_routes(world.board, origin, move - 1, onward).items():
            places = [index[hex_] for hex_ in path]
            for b, (closed, cost, _, stands) in exits[a].items():
                if stands and not closed and spent + cost <= move and b != origin:
                    if a != origin or b not in shut:
                        ranked.append((index[b], spent + cost, [*places, index[b]], (*path, b)))
    found = {}
    for *_, route in sorted(ranked):
        found[route[-1]] = (*found.get(route[-1], ()), _shared(route))
    return world.setting.routes.keep(key, found) if way else found


@lru_cache(maxsize=50_000)
def _shared(route: Route) -> Route:
    """One object for each route, since thousands of cached reaches hold it."""
    return route


def marching_distance(world: World, block: Block, origin: str, goal: str) -> int:
    """The cost of the cheapest way, ignoring blocks and stops; FAR if there is none."""
    way = terrain.gait(world, block)
    key = (way, world.board, "toward", goal)
    costs: dict[str, int] | None = world.setting.routes.get(key)
    if costs is None:
        exits = _Exits(world, block, way)

        def backward(b: str, a: str) -> int | None:
            step = exits[a][b]
            return None if step.closed else step.cost

        with untraced(world):
            reached = shortest_routes(world.board, goal, FAR, backward)
        costs = {hex_: cost for hex_, (cost, _) in reached.items()}
        if way:
            world.setting.routes.keep(key, costs)
        elif world.place:
            world.spend(len(costs), world.place)
    return costs.get(origin, FAR)


@contextmanager
def untraced(world: World) -> Iterator[None]:
    """A search asks about many steps that nobody takes."""
    tracing, world.tracing = world.tracing, False
    try:
        yield
    finally:
        world.tracing = tracing

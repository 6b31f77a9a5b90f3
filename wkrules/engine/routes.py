"""Where a block can get to, found by networkx and cached for each way of moving."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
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
Tree = dict[str, tuple[int, Route]]
FAR = 999


class Reach(NamedTuple):
    """The shortest route to each hex, in reading order; into enemies, one for each last hexside."""

    routes: tuple[Route, ...]
    attacks: tuple[Route, ...]
    """Those of them that end among enemies."""
    orders: dict[str, tuple[Order, ...]]
    """Room to keep each block's orders for the routes."""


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
        with untraced(world):
            walls = None if not stopping else () if passes else enemies
            onward = _passable(world, block, way, move - 1, walls, shut)
            routes = _last_steps(world, block, way, move, onward, enemies, shut)
        found = Reach(routes, tuple([route for route in routes if route[-1] in enemies]), {})
        if way:
            world.setting.routes.keep(key, found)
    return found


def _passable(
    world: World,
    block: Block,
    way: Kit | None,
    limit: int,
    walls: tuple[str, ...] | None,
    shut: tuple[str, ...],
) -> Tree:
    """The hexes that the block can reach and move on from. With `walls` None, nothing stops it."""
    origin, near = block.hex, world.board.within(block.hex, limit)
    walls = walls and tuple([hex_ for hex_ in walls if hex_ in near])
    key = (way, world.ground(origin, limit), origin, limit, walls, shut)
    found: Tree | None = world.setting.routes.get(key)
    if found is None:
        exits = cache(lambda hex_: terrain.exits(world, block, hex_, way))

        def cost(a: str, b: str) -> int | None:
            if b not in near or (a == origin and b in shut):
                return None
            step = exits(a)[b]
            halts = walls is not None and (step.stops or b in walls)
            return None if step.closed or halts else step.cost

        found = shortest_routes(world.board, origin, limit, cost)
        if way:
            world.setting.routes.keep(key, found)
    return found


def _last_steps(
    world: World,
    block: Block,
    way: Kit | None,
    move: int,
    onward: Tree,
    enemies: tuple[str, ...],
    shut: tuple[str, ...],
) -> tuple[Route, ...]:
    """Whether a hex stops a move depends on the hexside crossed, so the last step is apart."""
    origin, index = block.hex, world.board.index
    best: dict[tuple[str, str], tuple[int, int, list[int], Route]] = {}
    for a, (spent, path) in onward.items():
        places = [index[hex_] for hex_ in path]
        for b, (closed, cost, _, stands) in terrain.exits(world, block, a, way).items():
            if stands and not closed and spent + cost <= move and b != origin:
                if a != origin or b not in shut:
                    ranked = (index[b], spent + cost, [*places, index[b]], (*path, b))
                    end = (b, a if b in enemies else "")
                    if end not in best or ranked < best[end]:
                        best[end] = ranked
    return tuple([_shared(ranked[-1]) for ranked in sorted(best.values())])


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
        exits = cache(lambda hex_: terrain.exits(world, block, hex_, way))

        def backward(b: str, a: str) -> int | None:
            step = exits(a)[b]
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

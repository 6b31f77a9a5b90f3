"""Where a block can get to, found by networkx and cached for each way of moving."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from wkrules.board import Board, shortest_routes
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.block_effects import BlockEffects
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain

Route = tuple[str, ...]
"""The hexes entered."""
Ends = dict[str, tuple[Route, ...]]
"""For each hex in reading order, the best route by each last hexside, the best first."""
FAR = 999
_NO_HEXES = frozenset[str]()


class Reach(NamedTuple):
    """The shortest route to each hex, in reading order; into enemies, one for each last hexside."""

    routes: tuple[Route, ...]
    attacks: tuple[Route, ...]
    """Those of them that end among enemies."""
    orders: dict[str, tuple[Order, ...]]
    """Room to keep each block's orders for the routes."""


class _Exits(dict[str, dict[str, terrain.Step]]):
    """Each hex's exits for one block, looked up once in a search."""

    def __init__(self, world: World, block: Block, way: BlockEffects | None) -> None:
        self.mover = (world, block, way)

    def __missing__(self, hex_: str) -> dict[str, terrain.Step]:
        world, block, way = self.mover
        found = self[hex_] = terrain.exits(world, block, hex_, way)
        return found


class ReachableArea:
    """The ground that a move could cover if nobody were in the way.

    Blocks that find the same steps there share one, and with it their cached routes.
    """

    def __init__(
        self, origin: str, move: int, stopping: bool, exits: dict[str, dict[str, terrain.Step]]
    ) -> None:
        self.origin, self.move, self.stopping, self.exits = origin, move, stopping, exits
        self.on_the_way = frozenset(exits) - {origin}
        self.hexes = frozenset(
            hex_ for steps in exits.values() for hex_, step in steps.items() if not step.closed
        ) - {origin}


def passes_enemies(world: World, block: Block) -> bool:
    return about(world, "passes_enemies", False, block)


def reach_of(
    world: World, block: Block, move: int, shut: tuple[str, ...] = (), *, stopping: bool = True
) -> Reach:
    """`shut` holds hexes that may not be entered first. Ties go in reading order."""
    country, player = _country(world, block, move, stopping), block.owner
    occupied = filter(world.state.occupants.__contains__, country.hexes)
    enemies = frozenset([hex_ for hex_ in occupied if world.has_enemy(hex_, player)])
    walls = country.on_the_way & enemies if stopping else _NO_HEXES
    if walls and passes_enemies(world, block):
        walls = _NO_HEXES
    key, known = (country, enemies, shut, bool(walls)), world.config.routes
    found: Reach | None = known.get(key)
    if found is None:
        way = (country, walls, shut)
        ends = known.get(way) or known.keep(way, _ends(world.board, country, walls, shut))
        routes: list[Route] = []
        attacks: list[Route] = []
        for hex_, ways_in in ends.items():
            if hex_ in enemies:
                routes += ways_in
                attacks += ways_in
            else:
                routes.append(ways_in[0])
        found = known.keep(key, Reach(tuple(routes), tuple(attacks), {}))
    return found


def _country(world: World, block: Block, move: int, stopping: bool) -> ReachableArea:
    origin, way, known = block.hex, terrain.movement_key(world, block), world.config.answers
    key = (way, world.map_cache_key(origin, move), origin, move, stopping)
    found: ReachableArea | None = known.get(key)
    if found is None:
        exits = _Exits(world, block, way)
        with untraced(world):
            crossed = _search(world.board, exits, origin, move, _NO_HEXES, (), stopping)
            steps = tuple([(hex_, *exits[hex_].values()) for hex_ in crossed])
        alike = ("country", move, stopping, steps)
        found = known.get(alike) or known.keep(
            alike, ReachableArea(origin, move, stopping, {hex_: exits[hex_] for hex_ in crossed})
        )
        if way:
            known.keep(key, found)
    return found


def _search(
    board: Board,
    exits: Mapping[str, Mapping[str, terrain.Step]],
    origin: str,
    move: int,
    walls: frozenset[str],
    shut: tuple[str, ...],
    stopping: bool,
) -> dict[str, tuple[int, Route]]:
    """The hexes that a block can move on from. It cannot from `walls`."""

    def onward(a: str, b: str) -> int | None:
        closed, cost, stops, _ = exits[a][b]
        halts = (stopping and stops) or b in walls
        return None if closed or halts or (a == origin and b in shut) else cost

    return shortest_routes(board, origin, move - 1, onward)


def _ends(
    board: Board, country: ReachableArea, walls: frozenset[str], shut: tuple[str, ...]
) -> Ends:
    origin, move, exits, index = country.origin, country.move, country.exits, board.index
    ranked = []
    # Whether a hex stops a move depends on the hexside crossed, so the last step is apart.
    crossed = _search(board, exits, origin, move, walls, shut, country.stopping)
    for a, (spent, path) in crossed.items():
        places = [index[hex_] for hex_ in path]
        for b, (closed, cost, _, stands) in exits[a].items():
            if stands and not closed and spent + cost <= move and b != origin:
                if a != origin or b not in shut:
                    ranked.append((index[b], spent + cost, [*places, index[b]], (*path, b)))
    found: Ends = {}
    for *_, route in sorted(ranked):
        found[route[-1]] = (*found.get(route[-1], ()), _shared(route))
    return found


@lru_cache(maxsize=50_000)
def _shared(route: Route) -> Route:
    """One object for each route, since thousands of cached reaches hold it."""
    return route


def marching_distance(world: World, block: Block, origin: str, goal: str) -> int:
    """The cost of the cheapest way, ignoring blocks and stops; FAR if there is none."""
    way = terrain.movement_key(world, block)
    key = (way, world.board, "toward", goal)
    costs: dict[str, int] | None = world.config.routes.get(key)
    if costs is None:
        exits = _Exits(world, block, way)

        def backward(b: str, a: str) -> int | None:
            step = exits[a][b]
            return None if step.closed else step.cost

        with untraced(world):
            reached = shortest_routes(world.board, goal, FAR, backward)
        costs = {hex_: cost for hex_, (cost, _) in reached.items()}
        if way:
            world.config.routes.keep(key, costs)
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

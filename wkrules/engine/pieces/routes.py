"""The one route search, by networkx, from which moves, voyages and retreats are listed and checked.

It has two cached parts: the area that the ground leaves open, and the routes through that area
with today's blocks in the way.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from wkrules.board import least_costs, shortest_routes
from wkrules.engine.hooks.modifiers import about, is_cacheable, untraced
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.terrain import Step

Route = tuple[str, ...]
"""The hexes entered."""
Ends = dict[str, tuple[Route, ...]]
Found = dict[str, tuple[int, Route]]
"""The hexes that a route can go on from, each with its cost and the way there."""
_Ranked = tuple[int, int, tuple[int, ...], Route]
"""A route, after what it is sorted by: its end, its cost, and its hexes in reading order."""
FAR = 999
_HEX_COST = 3
"""Effect steps that one hex of a search counts as."""
_END = itemgetter(-1)
_NAVIGABLE = frozenset({"navigable"})


class ReachableArea:
    """The ground that could be covered if nobody were in the way.

    Blocks that find the same steps there share one, and with it their cached routes.
    """

    def __init__(
        self, origin: str, limit: int, passable: Found, exits: Mapping[str, Mapping[str, Step]]
    ) -> None:
        self.origin, self.limit, self.passable, self.exits = origin, limit, passable, exits
        self.on_the_way = tuple(hex_ for hex_ in passable if hex_ != origin)
        self.size = _size(passable)
        """The hexes of all its routes."""
        self.last_steps: dict[Route, tuple[_Ranked, ...]] = {}
        """A cache of the routes that are one hex longer than each, and can end there."""


class Reach:
    """What a search found."""

    def __init__(
        self,
        area: ReachableArea,
        walls: tuple[str, ...],
        shut: tuple[str, ...],
        routes: tuple[Route, ...],
    ) -> None:
        self.area = area
        self.walls = walls
        """Hexes that a route may end in, but not pass through."""
        self.shut = shut
        """Hexes that may not be entered first."""
        self.routes = routes
        """For each hex in reading order, the best route by each last hexside, the best first."""

    @cached_property
    def ends(self) -> Ends:
        """The routes by their last hex."""
        return {hex_: tuple(ways) for hex_, ways in groupby(self.routes, _END)}

    @cached_property
    def shortest(self) -> tuple[Route, ...]:
        return tuple([ways[0] for ways in self.ends.values()])

    def allows(self, route: Route) -> bool:
        """Whether a route is open, be it the shortest or not."""
        exits = self.area.exits
        onward, cost = exits[self.area.origin], 0
        for hex_ in route:
            step = onward.get(hex_)
            if step is None or step.closed:
                return False
            cost += step.cost
            onward = {} if step.stops or hex_ in self.walls else exits.get(hex_, {})
        return cost <= self.area.limit and bool(step and step.stands) and route[0] not in self.shut


class Obstacle(NamedTuple):
    """Why a route cannot take, or go on from, the step from `origin` to `hex`."""

    kind: str
    """`gap` if they are not neighbours, `closed`, `enemies` or `stops`."""
    origin: str
    hex: str


class _Exits(dict[str, Mapping[str, Step]]):
    """Each hex's exits, looked up once in a search."""

    def __init__(self, world: World, find: Callable[[str], Mapping[str, Step]]) -> None:
        self.world, self.find = world, find

    def __missing__(self, hex_: str) -> Mapping[str, Step]:
        self.world.charge(_HEX_COST)
        found = self[hex_] = self.find(hex_)
        return found


def passes_enemies(world: World, block: Block) -> bool:
    return about(world, "passes_enemies", False, block)


def reach_of(
    world: World, block: Block, limit: int, shut: tuple[str, ...] = (), **unlike_a_move: Any
) -> Reach:
    """Where a block can get to overland. Ties go in reading order.

    `cost=1` counts hexes, whatever the terrain costs. `stops=False` lets nothing stop the block.
    """
    if world.tracing:
        with untraced(world):
            return reach_of(world, block, limit, shut, **unlike_a_move)
    origin, way = block.hex, terrain.movement_key(world, block)
    exits = partial(_exits, world, block, way, unlike_a_move)
    area = _area(world, way and (way, *unlike_a_move), origin, limit, exits)
    walls = enemy_hexes(world, block.owner, area.on_the_way)
    if origin in world.state.battles:  # A route may come back through it.
        walls.append(origin)
    if not walls or "stops" in unlike_a_move or passes_enemies(world, block):
        return _reach(world, area, (), shut)
    return _reach(world, area, tuple(walls), shut)


def marches(world: World, block: Block, reach: Reach) -> Sequence[Route]:
    """The shortest route to each hex, in reading order; into enemies, one by each last hexside."""
    if not (enemies := enemy_hexes(world, block.owner, reach.ends)):
        return reach.shortest
    routes: list[Route] = []
    for hex_, ways_in in reach.ends.items():
        routes += ways_in if hex_ in enemies else ways_in[:1]
    return routes


def enemy_hexes(world: World, player: str, hexes: Iterable[str]) -> list[str]:
    occupants, side, found = world.state.occupants, world.side, []
    for hex_ in filter(occupants.__contains__, hexes):
        for other in occupants[hex_]:
            if side[other] != side[player]:
                found.append(hex_)
                break
    return found


def _exits(
    world: World, block: Block, way: object, changes: dict[str, Any], hex_: str
) -> Mapping[str, Step]:
    steps = terrain.exits(world, block, hex_, way)
    return {goal: step._replace(**changes) for goal, step in steps.items()} if changes else steps


def voyages_from(world: World, port: str, limit: int, blocked: tuple[str, ...] = ()) -> Reach:
    """Where a ship can get to."""
    key = _NAVIGABLE if is_cacheable(world, None, _NAVIGABLE) else None
    area = _area(world, key, port, limit, lambda hex_: terrain.sea_exits(world, hex_))
    return _reach(world, area, blocked, ())


def first_obstacle(world: World, block: Block, route: Route) -> Obstacle | None:
    """For telling why a search does not allow a route. With `--trace` it shows each step taken."""
    origin = block.hex
    for at, hex_ in enumerate(route, 1):
        if hex_ not in world.board.neighbours[origin]:
            return Obstacle("gap", origin, hex_)
        step, goes_on = terrain.step(world, block, origin, hex_), at < len(route)
        if step.closed:
            return Obstacle("closed", origin, hex_)
        if goes_on and world.has_enemy(hex_, block.owner) and not passes_enemies(world, block):
            return Obstacle("enemies", origin, hex_)
        if goes_on and step.stops:
            return Obstacle("stops", origin, hex_)
        origin = hex_
    return None


def _area(
    world: World, way: object, origin: str, limit: int, find: Callable[[str], Mapping[str, Step]]
) -> ReachableArea:
    """`way` is a cache key for what `find` gives, or None if that varies with the game."""
    ground = world.map_cache_key(origin, limit) if world.changes_by_hex else ()
    known, key = world.config.answers, (way, ground, origin, limit)
    area: ReachableArea | None = known.get(key)
    if area is None:
        exits = _Exits(world, find)
        with untraced(world):
            passable = _search(world, exits, origin, limit, (), ())
            steps = {hex_: exits[hex_] for hex_ in passable}
        alike = ("area", limit, tuple([(hex_, *steps[hex_].values()) for hex_ in steps]))
        area = known.get(alike)
        if area is None:
            area = ReachableArea(origin, limit, passable, steps)
            known.keep(alike, area, area.size)
        if way:
            known.keep(key, area)
    return area


def _reach(
    world: World, area: ReachableArea, walls: tuple[str, ...], shut: tuple[str, ...]
) -> Reach:
    known, key = world.config.routes, (area, walls, shut)
    reach: Reach | None = known.get(key)
    if reach is None:
        reach = Reach(area, walls, shut, _routes(world, area, frozenset(walls), shut))
        known.keep(key, reach, area.size)
    return reach


def _search(
    world: World,
    exits: Mapping[str, Mapping[str, Step]],
    origin: str,
    limit: int,
    walls: Container[str],
    shut: tuple[str, ...],
) -> Found:
    def onward(a: str, b: str) -> int | None:
        closed, cost, stops, _ = exits[a][b]
        return None if closed or stops or b in walls or (a == origin and b in shut) else cost

    found = shortest_routes(world.board, origin, limit - 1, onward)
    world.charge(_size(found))
    return found


def _size(found: Found) -> int:
    return sum([len(route) for _, route in found.values()])


def _routes(
    world: World, area: ReachableArea, walls: frozenset[str], shut: tuple[str, ...]
) -> tuple[Route, ...]:
    origin = area.origin
    passable, may_go_round = {}, False
    for hex_, (spent, way) in area.passable.items():
        if not way or (way[0] not in shut and walls.isdisjoint(way)):
            passable[hex_] = spent, way
        elif hex_ not in walls and area.limit > 2:
            may_go_round = True
    if may_go_round:  # Otherwise the area's own search still holds.
        passable = _search(world, area.exits, origin, area.limit, walls, shut)
    world.charge(_size(passable))
    ranked: list[_Ranked] = []
    for spent, path in passable.values():
        if path not in area.last_steps:
            area.last_steps[path] = tuple(_last_steps(world, area, spent, path))
        longer = area.last_steps[path]
        ranked += longer if path else [one for one in longer if one[-1][0] not in shut]
    return tuple(map(_END, sorted(ranked)))


def _last_steps(world: World, area: ReachableArea, spent: int, path: Route) -> list[_Ranked]:
    """Whether a hex stops a move depends on the hexside crossed, so the last step is apart."""
    index, origin = world.board.index, area.origin
    places = [index[hex_] for hex_ in path]
    return [
        (index[hex_], spent + cost, (*places, index[hex_]), (*path, hex_))
        for hex_, (closed, cost, _, stands) in area.exits[path[-1] if path else origin].items()
        if stands and not closed and spent + cost <= area.limit and hex_ != origin
    ]


def marching_distance(world: World, block: Block, origin: str, goals: tuple[str, ...]) -> int:
    """The cost of the cheapest way to any goal, ignoring blocks and stops; FAR if there is none.

    One search back from the goals answers for every origin, and one out from an origin for all
    goals. The second is made when the same origin is asked about twice running.
    """
    if origin in goals or not goals:
        return 0 if goals else FAR
    way = terrain.movement_key(world, block)
    # Where the ground varies with the game, a search is good only while that stands still.
    known = world.config.routes if way else {} if world.memo is None else world.memo
    mover = (way or block, world.board)
    toward, away = (mover, "toward", goals), (mover, "from", origin)
    if (costs := known.get(toward)) is not None:
        return int(costs.get(origin, FAR))
    exits = _Exits(world, lambda hex_: terrain.exits(world, block, hex_, way))

    def forward(a: str, b: str) -> int | None:
        step = exits[a][b]
        return None if step.closed else step.cost

    if (costs := known.get(away)) is None:
        is_outward, world.last_march = world.last_march == away, away
        with untraced(world):
            if is_outward:
                costs = least_costs(world.board, [origin], FAR, forward)
            else:
                costs = least_costs(world.board, goals, FAR, lambda b, a: forward(a, b))
        if way:
            world.config.routes.keep(away if is_outward else toward, costs, len(costs))
        else:
            known[away if is_outward else toward] = costs
        if not is_outward:
            return costs.get(origin, FAR)
    return int(min(costs.get(goal, FAR) for goal in goals))

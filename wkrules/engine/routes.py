"""Where a block can get to, found by networkx and cached for each way of moving."""

from collections.abc import Iterator
from contextlib import contextmanager

from wkrules.board import shortest_routes
from wkrules.engine import figures, terrain
from wkrules.engine.questions import about
from wkrules.engine.state import Block
from wkrules.engine.world import World

Route = tuple[str, ...]
"""The hexes entered."""
FAR = 999


def blocking(world: World, block: Block, reach: int) -> tuple[str, ...]:
    """The hexes within reach that hold enemy blocks."""
    tenure, player = world.state.tenure, block.owner
    near = world.board.within(block.hex, reach)
    return tuple([h for h in near if h in tenure and world.has_enemy(h, player)])


def passes_enemies(world: World, block: Block) -> bool:
    return about(world, "passes_enemies", False, block)


def routes_from(
    world: World,
    block: Block,
    reach: int,
    enemies: tuple[str, ...],
    shut: tuple[str, ...] = (),
    *,
    stopping: bool = True,
) -> tuple[Route, ...]:
    """The shortest route to each hex, in reading order; into enemies, one for each last hexside.

    `shut` holds hexes that may not be entered first. Ties go in reading order.
    """
    way, passes = terrain.gait(world, block), passes_enemies(world, block)
    key = (way, block.hex, reach, enemies, shut, passes, stopping)
    found: tuple[Route, ...] | None = world.setting.routes.get(key) if way else None
    if found is not None:
        return found
    origin, index = block.hex, world.board.index

    def onward(a: str, b: str) -> int | None:
        step = terrain.step(world, block, a, b, way)
        halts = stopping and (step.stops or (b in enemies and not passes))
        return None if step.closed or halts or (a == origin and b in shut) else step.cost

    best: dict[tuple[str, str], tuple[int, list[int], Route]] = {}
    with untraced(world):
        # Whether a hex stops a move depends on the hexside crossed, so the last step is apart.
        for a, (cost, path) in shortest_routes(world.board, origin, reach - 1, onward).items():
            for b in world.board.neighbours[a]:
                step = terrain.step(world, block, a, b, way)
                if step.closed or cost + step.cost > reach or b == origin:
                    continue
                if (a != origin or b not in shut) and figures.stands(world, block, b):
                    route = (*path, b)
                    ranked = (cost + step.cost, [index[h] for h in route], route)
                    end = (b, a if b in enemies else "")
                    best[end] = min(ranked, best.get(end, ranked))
    found = tuple(r for _, _, r in sorted(best.values(), key=lambda x: (x[1][-1], x[0], x[1])))
    return world.setting.routes.keep(key, found) if way else found


def marching_distance(world: World, block: Block, origin: str, goal: str) -> int:
    """The cost of the cheapest way, ignoring blocks and stops; FAR if there is none."""
    way = terrain.gait(world, block)
    key = (way, "toward", goal)
    costs: dict[str, int] | None = world.setting.routes.get(key) if way else None
    if costs is None:

        def backward(b: str, a: str) -> int | None:
            step = terrain.step(world, block, a, b, way)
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

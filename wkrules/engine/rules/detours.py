"""Another way to the same hex, where a `forbid` that reads `path` bars the shortest."""

from collections.abc import Callable
from heapq import heappop, heappush

from wkrules.board import distance
from wkrules.effects import Restriction
from wkrules.engine.hooks.restrictions import holding_against
from wkrules.engine.model.frames import OrderContext
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.routes import Reach, Route

_ROUTE_COST = 5


def permitted_route(
    world: World,
    verb: str,
    block: Block,
    reach: Reach,
    shortest: Route,
    suits: Callable[[Route], bool],
) -> Route:
    """The cheapest route to the same hex that suits and is not forbidden; or else `shortest`.

    A restriction judges a whole route, so no search for the cheapest will do: routes are tried one
    by one, cheapest first, less those whose beginning already rules them out.
    """
    goal, index, area = shortest[-1], world.board.index, reach.area

    def against(route: Route) -> list[Restriction]:
        context = OrderContext(block, goal, {"origin": block.hex, "path": route})
        return list(holding_against(world, verb, block.owner, context))

    def is_hopeless(route: Route, left: int) -> bool:
        """Whether all that begin so are forbidden: for a hex taken, or for one out of reach."""
        barring = against((*route, goal))
        if any(restriction.bars_longer_paths for restriction in barring):
            return True
        if not any(restriction.bars_shorter_paths for restriction in barring):
            return False
        at = route[-1] if route else block.hex
        near = world.board.within(at, left)
        world.charge(len(near) // 2)
        ahead = [hex_ for hex_ in near if distance(at, hex_) + distance(hex_, goal) <= left]
        return any(restriction.bars_shorter_paths for restriction in against((*route, *ahead)))

    if not against(shortest):
        return shortest
    queue: list[tuple[int, tuple[int, ...], int, Route]] = [(0, (), 0, ())]
    while queue:
        _, places, spent, route = heappop(queue)
        at = route[-1] if route else block.hex
        if at == goal and reach.allows(route) and suits(route) and not against(route):
            return route
        if route and (at in reach.walls or area.exits[(block.hex, *route)[-2]][at].stops):
            continue
        if spent == area.limit or is_hopeless(route, area.limit - spent):
            continue
        for hex_, step in area.exits.get(at, {}).items():
            least = spent + step.cost + distance(hex_, goal)
            if not step.closed and least <= area.limit and (route or hex_ not in reach.shut):
                world.charge(_ROUTE_COST + len(route))
                heappush(queue, (least, (*places, index[hex_]), spent + step.cost, (*route, hex_)))
    return shortest

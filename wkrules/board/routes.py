"""Cheapest routes across a board."""

from collections.abc import Callable, Collection

from wkrules.board.board import Board


def least_costs(
    board: Board, origins: Collection[str], limit: int, cost: Callable[[str, str], int | None]
) -> dict[str, int]:
    """As `shortest_routes`, from the nearest of `origins`, and without the routes."""
    import networkx as nx

    costs = nx.multi_source_dijkstra_path_length(
        board.graph, origins, cutoff=limit, weight=lambda a, b, _: cost(a, b)
    )
    return {hex: int(least) for hex, least in costs.items()}


def shortest_routes(
    board: Board, origin: str, limit: int, cost: Callable[[str, str], int | None]
) -> dict[str, tuple[int, tuple[str, ...]]]:
    """For each hex within `limit` of `origin`, the least cost and the hexes entered on the way.

    `cost(a, b)` prices the step from a to b: 0 or more, or None if it is closed. Of equally
    cheap routes, the one given is first when compared hex by hex in reading order.
    """
    import networkx as nx

    before, costs = nx.dijkstra_predecessor_and_distance(
        board.graph, origin, cutoff=limit, weight=lambda a, b, _: cost(a, b)
    )
    # Dijkstra breaks ties by cost so far. A depth-first walk along the cheapest steps, taken in
    # reading order, meets each hex by its first route instead.
    routes: dict[str, tuple[int, tuple[str, ...]]] = {}
    stack: list[tuple[str, tuple[str, ...]]] = [(origin, ())]
    while stack:
        hex, route = stack.pop()
        if hex not in routes:
            routes[hex] = (int(costs[hex]), route)
            for step in reversed(board.neighbours[hex]):
                if step not in routes and hex in before.get(step, ()):
                    stack.append((step, (*route, step)))
    return routes

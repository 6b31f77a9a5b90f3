"""Where the printed map lets blocks go. Enemies are no obstacle, since they can be beaten."""

from collections import deque
from collections.abc import Iterator
from itertools import combinations

from wkrules.engine import NEUTRAL, Block, GameConfig, Sandbox

Voyages = dict[str, frozenset[str]]


def voyages_between_ports(game: Sandbox) -> Voyages:
    ports = [hex_ for hex_, city in game.board.cities.items() if city.port]
    harbours = frozenset(ports)
    return {port: game.voyages(port) & harbours for port in ports}


def has_forces(game: Sandbox) -> bool:
    """False while nobody has any block, as when a map is first drawn."""
    return any(_travellers(game))


def cities_out_of_reach(game: Sandbox, voyages: Voyages) -> list[str]:
    left = set(game.board.cities) if has_forces(game) else set()
    for _, hex_ in _reached(game, voyages) if left else ():
        left.discard(hex_)
        if not left:
            break
    return [hex_ for hex_ in game.board.cities if hex_ in left]


def ground_of_sides(game: Sandbox, *, until_met: bool = False) -> dict[str, set[str]]:
    """The cities that each holds, and the hexes that it can get to.

    With `until_met`, the search stops once one side has come to the ground of every other.
    """
    ground = {side: _held(game, side) for side in game.sides.values()}
    for block in game.blocks.values() if until_met else ():
        ground[game.sides[block.owner]].update(filter(None, [block.hex]))
    met: dict[str, set[str]] = {side: set() for side in ground}
    for side, hex_ in _reached(game, voyages_between_ports(game)):
        ground[side].add(hex_)
        if until_met:
            met[side].update(other for other in ground if hex_ in ground[other])
            if len(met[side]) == len(ground):
                break
    return ground


def sides_apart(config: GameConfig, ground: dict[str, set[str]]) -> list[list[str]]:
    """The groups of sides that can meet, given where each can get to. One, if all is well."""
    import networkx as nx

    meetings: nx.Graph[str] = nx.Graph()
    meetings.add_nodes_from(side for side, hexes in ground.items() if hexes)
    meetings.add_edges_from(
        (one, other) for one, other in combinations(ground, 2) if ground[one] & ground[other]
    )
    playing = {seat.side for seat in config.seats.values() if seat.kind != NEUTRAL}
    return [
        [side for side in ground if side in part]
        for part in nx.connected_components(meetings)
        if part & playing
    ]


def _held(game: Sandbox, side: str) -> set[str]:
    return {hex_ for hex_, by in game.control.items() if by and game.sides[by] == side}


def _reached(game: Sandbox, voyages: Voyages) -> Iterator[tuple[str, str]]:
    """Each side with each hex, perhaps more than once."""
    travellers = list(_travellers(game))
    for side in dict.fromkeys(game.sides.values()):
        own = [(block, starts) for block, starts in travellers if game.sides[block.owner] == side]
        # A ship lands only in a port that its side holds, so each port won may open more ways.
        held = _held(game, side)
        seen: list[set[str]] = [set() for _ in own]
        while any(starts for _, starts in own):
            for (block, starts), visited in zip(own, seen, strict=True):
                for hex_ in _walk(game, block, starts, visited):
                    held.add(hex_)
                    yield side, hex_
            for (block, starts), visited in zip(own, seen, strict=True):
                if game.sails(block):
                    goals = {goal for port in visited & held for goal in voyages.get(port, ())}
                    starts += sorted((goals & held) - visited)


def _walk(game: Sandbox, block: Block, starts: list[str], visited: set[str]) -> Iterator[str]:
    """The hexes, not yet visited, that the block can get to and stand in. Empties `starts`."""
    allowance = game.move(block)
    # With each hex goes the move spent since the block could last stand.
    queue = deque((hex_, 0) for hex_ in starts if game.stands(block, hex_))
    starts.clear()
    passed: set[tuple[str, int]] = set()
    while queue:
        hex_, spent = at = queue.popleft()
        if hex_ in visited or at in passed:
            continue
        passed.add(at)
        if not spent:
            visited.add(hex_)
            yield hex_
        for goal, step in game.exits(block, hex_).items():
            if not step.closed and spent < allowance and (step.stands or not step.stops):
                queue.append((goal, 0 if step.stands else spent + step.cost))


def _travellers(game: Sandbox) -> Iterator[tuple[Block, list[str]]]:
    """A block of each unit that each player has or can raise, and where such a block may start."""
    units = game.rules.units
    for player, pool in game.pools.items():
        bases = [hex_ for hex_, owner in game.control.items() if owner == player]
        bases += game.setup_ground(player)
        starts = {unit: [*bases] for unit in pool if unit in units}
        for block in (*game.blocks.values(), *game.off_map.values()):
            arrival = game.config.arrivals.get(block.name)
            if block.owner == player:
                hexes = [block.hex] if block.hex else (arrival and arrival.hexes) or bases
                starts.setdefault(block.unit, []).extend(hexes)
        for unit, hexes in starts.items():
            if hexes:
                yield game.trial_block(unit, player, hexes[0], units[unit].steps), hexes

"""Where blocks are heading when there is nothing to do within reach."""

from __future__ import annotations

from collections.abc import Container
from weakref import WeakKeyDictionary

import networkx as nx

from wkrules import Sandbox, distance
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import NOBODY
from wkrules.bots.survey import Survey

_OVERSEAS = 12
_GUARD = 0.7
"""How much further it will march to find a city with one defender fewer."""
_GATHERING = 0.5
"""How much the army's distance from a goal counts, against a block's own."""
Distances = dict[str, int]


class _Atlas:
    """Distances on the opening position, and so good for every game of a scenario."""

    def __init__(self) -> None:
        self.distances: dict[tuple[str, str], Distances] = {}
        """By unit and goal."""
        self.graphs: dict[tuple[str, ...], nx.DiGraph[str]] = {}
        """By traits: the steps that can be taken, reversed, with their costs."""


_ATLASES: WeakKeyDictionary[object, _Atlas] = WeakKeyDictionary()
"""By a game's `config`."""
_MOST_KEPT = 5_000


def distances(game: Sandbox, unit: str, goal: str) -> Distances:
    """From every hex. Where there is no way by land, ports count as nearer than the rest."""
    config = game.config
    atlas = _ATLASES.get(config) or _ATLASES.setdefault(config, _Atlas())
    found = atlas.distances.get((unit, goal))
    if found is None:
        if len(atlas.distances) >= _MOST_KEPT:
            atlas.distances.clear()
        opening, traits = Sandbox.opening(config), game.rules.units[unit].traits
        if traits not in atlas.graphs:
            atlas.graphs[traits] = _steps_back(opening, traits)
        found = _toward(opening, atlas.graphs[traits], goal)
        atlas.distances[unit, goal] = found
    return found


def _steps_back(opening: Sandbox, traits: tuple[str, ...]) -> nx.DiGraph[str]:
    """Units with the same traits are taken to march alike."""
    unit = next(unit.id for unit in opening.rules.units.values() if unit.traits == traits)
    graph: nx.DiGraph[str] = nx.DiGraph()
    for hex_ in opening.board.hexes:
        graph.add_node(hex_)
        block = opening.trial_block(unit, opening.players[0], hex_)
        for to, step in opening.exits(block, hex_).items():
            if not step.closed:
                graph.add_edge(to, hex_, weight=step.cost)
    return graph


def _toward(opening: Sandbox, graph: nx.DiGraph[str], goal: str) -> Distances:
    def marches_to(hex_: str) -> Distances:
        costs = nx.single_source_dijkstra_path_length(graph, hex_)
        return {origin: int(cost) for origin, cost in costs.items()}

    board, found = opening.board, marches_to(goal)
    ports = [marches_to(h) for h, city in board.cities.items() if city.port and h not in found]
    for hex_ in board.hexes:
        if hex_ not in found:
            to_port = [port[hex_] for port in ports if hex_ in port]
            found[hex_] = _OVERSEAS + min(to_port, default=distance(hex_, goal))
    return found


def targets(survey: Survey, given_up: Container[str] = ()) -> dict[str, float]:
    """The places to march on, each with its appeal, in hexes of marching."""
    game, stakes = survey.game, survey.stakes
    if survey.style.goal:
        return {survey.style.goal: 0.0}
    own = [block.hex for block in game.blocks_of(survey.player)]
    found, control, sides = {}, game.control, game.sides
    for hex_, prize in survey.prizes.items():
        holder = control[hex_]
        if holder is None or sides[holder] != stakes.side:
            guard = survey.foes.get(hex_, NOBODY).blocks
            found[hex_] = min(10.0, 0.9 * prize / stakes.point) - _GUARD * guard
    found = {hex_: appeal for hex_, appeal in found.items() if hex_ not in given_up} or found
    if not found:
        found = {hex_: -0.5 * foes.blocks for hex_, foes in survey.foes.items()}
    for hex_ in found:
        found[hex_] -= _GATHERING * add_up([distance(at, hex_) for at in own]) / (len(own) or 1)
    return dict(sorted(found.items(), key=lambda item: -item[1])[:3])


def heading(game: Sandbox, unit: str, origin: str, goals: dict[str, float]) -> dict[str, int]:
    """The distances to the goal that suits a unit best; empty if there is none."""
    best, most = {}, -1e9
    for goal, appeal in goals.items():
        table = distances(game, unit, goal)
        if appeal - table[origin] > most:
            best, most = table, appeal - table[origin]
    return best

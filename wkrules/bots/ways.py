"""The way to a hex on the map as it now is, whatever effects have done to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import networkx as nx

from wkrules import Block, Order, Sandbox

BARRED = 40
"""The cost of a step that cannot be taken. A block with no open way goes and waits beside it."""
_FIGHT = 4
_HARM = 12
_VOYAGE = 2
_MOVEMENT = frozenset({"enters", "crosses", "move_cost", "stops", "stands"})
_SMALL_MAP = 40


def chasers(game: Sandbox, player: str) -> list[Block]:
    """The enemies that can move."""
    foes = [block for block in game.blocks.values() if game.opposed(player, block.owner, block.hex)]
    return [block for block in foes if game.move(block)]


class Ways:
    """One player's, for one turn's thinking."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.shunned: frozenset[str] = frozenset()
        """Hexes that do harm to whoever enters."""
        self.work = 0
        """Hexes looked at so far."""
        self._graphs: dict[object, nx.DiGraph[str]] = {}
        self._costs: dict[object, Mapping[str, float]] = {}

    def toward(self, game: Sandbox, block: Block, goal: str) -> Mapping[str, float]:
        """The cost from each hex."""
        return self._toward(game, block, goal, self._tolls(game, goal))

    def best_step(
        self,
        game: Sandbox,
        block: Block,
        goal: str,
        orders: Sequence[Order],
        *,
        is_wary: bool = False,
    ) -> Order | None:
        """Of a block's moves and voyages, the one that ends nearest to the goal, if any gains."""
        if not orders:
            return None
        tolls = self._tolls(game, goal)
        if is_wary:
            for foe in chasers(game, self.player):
                ends = (route[-1] for route in game.reach(foe, game.move(foe)))
                tolls = {hex_: _FIGHT for hex_ in ends if hex_ != goal} | tolls
        costs = self._toward(game, block, goal, tolls)
        best, least = None, costs.get(block.hex, 0.0)
        for order in orders:
            end = order.args[-1]
            cost = costs.get(end, least) + 0.01 * len(order.args) + 0.5 * (end in tolls)
            for hex_ in order.args[1:]:
                cost += tolls.get(hex_, 0)
            if cost < least and self._has_room(game, end):
                best, least = order, cost
        return best

    def _has_room(self, game: Sandbox, hex_: str) -> bool:
        own = [block for block in game.blocks_at(hex_) if block.owner == self.player]
        return not own or len(own) < game.stacking_limit(hex_, self.player)

    def _tolls(self, game: Sandbox, goal: str) -> dict[str, int]:
        tolls = {hex_: _FIGHT for hex_ in game.stacks if game.has_enemy(hex_, self.player)}
        tolls |= dict.fromkeys(self.shunned, _HARM)
        tolls.pop(goal, None)
        return tolls

    def _toward(
        self, game: Sandbox, block: Block, goal: str, tolls: Mapping[str, int]
    ) -> Mapping[str, float]:
        ports = [
            hex_
            for hex_, city in game.board.cities.items()
            if city.port and game.sides.get(game.control[hex_] or "") == game.sides[self.player]
        ]
        marcher: tuple[object, ...] = (block.unit, block.artifact, block.grants)
        marcher += (game.map_changes, *ports)
        if len(game.board.hexes) <= _SMALL_MAP and not game.is_constant(block, _MOVEMENT):
            marcher += (block.name, frozenset(game.variables.items()))
        key = (marcher, goal, frozenset(tolls.items()))
        if key not in self._costs:
            if marcher not in self._graphs:
                self._graphs[marcher] = _steps_back(game, block, ports)
                self.work += 5 * len(game.board.hexes)
            self.work += len(game.board.hexes)
            self._costs[key] = nx.single_source_dijkstra_path_length(
                self._graphs[marcher], goal, weight=lambda to, _, e: e["cost"] + tolls.get(to, 0)
            )
        return self._costs[key]


def _steps_back(game: Sandbox, block: Block, ports: Sequence[str]) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(game.board.hexes)
    graph.add_edges_from(
        (to, hex_, {"cost": BARRED if step.closed else step.cost + 0.5 * step.stops})
        for hex_ in game.board.hexes
        for to, step in game.exits(block, hex_).items()
    )
    for port in ports if game.sails(block) else ():
        graph.add_edges_from(((to, port) for to in ports if to in game.voyages(port)), cost=_VOYAGE)
    return graph

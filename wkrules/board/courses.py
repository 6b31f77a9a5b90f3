"""Lines along hexsides, such as rivers: how they hang together, and where they break."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from wkrules.board.board import Board
from wkrules.board.hexes import coordinates, hex_name, hexside
from wkrules.board.sides import Side

_Point = tuple[int, int]
"""A hex, perhaps off the map: half hexes across, and rows down."""
_Corner = frozenset[_Point]
"""Where three hexes meet."""
_STEPS = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))


class Gap(NamedTuple):
    ends: tuple[Side, Side]
    """The last hexside of the piece on either hand."""
    missing: tuple[Side, ...]


class Course:
    """The line that some hexsides of a board make."""

    def __init__(self, board: Board, sides: Iterable[Side]) -> None:
        import networkx as nx

        self._board = board
        self._graph: nx.Graph[_Corner] = nx.Graph(_corners(side) for side in sides)
        self._pieces = list(nx.connected_components(self._graph))
        self._piece = {corner: at for at, piece in enumerate(self._pieces) for corner in piece}

    def piece_of(self, side: Side) -> int:
        """Equal for hexsides that are joined."""
        return self._piece[_corners(side)[0]]

    def gaps(self, water: Collection[str]) -> Iterator[Gap]:
        """Where two pieces end on dry land, one or two hexsides apart, heading for each other."""
        graph, piece = self._graph, self._piece
        tips = [corner for corner in graph if len(graph[corner]) == 1]
        mouths = {piece[tip] for tip in tips if any(hex in water for hex in _hexes(tip))}
        ends = {tip: next(iter(graph[tip])) for tip in tips if self._is_inland(tip, water)}
        ways = [
            way
            for end in ends
            for step in _next_to(end)
            for way in [(end, step), *((end, step, far) for far in _next_to(step))]
            if way[-1] in ends and piece[end] < piece[way[-1]]
        ]
        bridged = set()
        for way in sorted(ways, key=len):
            a, b = way[0], way[-1]
            pair = piece[a], piece[b]
            # Two that rise near each other run side by side, or each to its own shore.
            if len(way) == 3 and (
                way[1] in graph
                or not self._is_inland(way[1], water)
                or mouths.issuperset(pair)
                or _apart(ends[a], ends[b]) <= _apart(a, b)
            ):
                continue
            if pair not in bridged:
                bridged.add(pair)
                last = _between(a, ends[a]), _between(b, ends[b])
                yield Gap(last, tuple(_between(*step) for step in pairwise(way)))

    def _is_inland(self, corner: _Corner, water: Collection[str]) -> bool:
        return all(hex in self._board.index and hex not in water for hex in _hexes(corner))


def _point(hex: str) -> _Point:
    column, row = coordinates(hex)
    return 2 * column + row % 2, row


def _hexes(points: Iterable[_Point]) -> list[str]:
    return [hex_name(x // 2, y) if x >= 0 and y >= 0 else "" for x, y in points]


def _ends_of(a: _Point, b: _Point) -> list[_Corner]:
    around = [(a[0] + across, a[1] + down) for across, down in _STEPS]
    return [frozenset((a, b, c)) for c in around if (c[0] - b[0], c[1] - b[1]) in _STEPS]


def _corners(side: Side) -> tuple[_Corner, _Corner]:
    first, second = _ends_of(_point(side[0]), _point(side[1]))
    return first, second


def _next_to(corner: _Corner) -> list[_Corner]:
    a, b, c = sorted(corner)
    return [end for pair in ((a, b), (a, c), (b, c)) for end in _ends_of(*pair) if end != corner]


def _between(a: _Corner, b: _Corner) -> Side:
    return hexside(*_hexes(a & b))


def _apart(*corners: _Corner) -> float:
    centres = [(sum(x for x, _ in one), sum(y for _, y in one) * 3**0.5) for one in corners]
    return round(dist(*centres), 3)

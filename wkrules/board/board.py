"""A map: which hexes there are, and what is on and between them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from wkrules.board.hexes import (
    DIRECTIONS,
    beside,
    coordinates,
    hexside,
    reading_key,
)
from wkrules.documents.names import parts_of

if TYPE_CHECKING:
    import networkx as nx

_Value = TypeVar("_Value")


class City(NamedTuple):
    """A city as the map gives it. `name` may be empty; `home` is a player's id."""

    name: str
    value: int
    home: str | None = None
    port: bool = False
    gold: int = 0


class Change(NamedTuple):
    """A new value for a hex or hexside. None removes a hexside's feature, a city or the sites."""

    kind: Literal["terrain", "hexside", "city", "sites"]
    where: str | tuple[str, str]
    value: Any


class _Geometry:
    """What depends only on which hexes exist, shared by all boards that have the same ones."""

    def __init__(self, hexes: tuple[str, ...]) -> None:
        self.hexes = hexes
        self.index = {hex: number for number, hex in enumerate(hexes)}
        self.neighbours = {
            hex: tuple(n for way in DIRECTIONS if (n := beside(hex, way)) and n in self.index)
            for hex in hexes
        }

    @cached_property
    def graph(self) -> nx.DiGraph[str]:
        import networkx as nx  # Slow to import, and not every command finds a route.

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.hexes)
        graph.add_edges_from((a, b) for a in self.hexes for b in self.neighbours[a])
        nx.freeze(graph)
        return graph


_geometry_of = lru_cache(maxsize=8)(_Geometry)


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """An immutable map, compared by identity. Do not change its dicts: use `changed`.

    `terrain`, `cities`, `sites`, `hexes` and each hex's `neighbours` are in reading order.
    A hexside with several features has their ids joined by commas.
    `edges` holds the features that lead off a tile, by hex and direction. `columns` and `rows`
    reach the last hex, or further if given: a tile keeps its size when its rim is all gaps.
    """

    terrain: dict[str, str]
    hexsides: dict[tuple[str, str], str]
    cities: dict[str, City]
    sites: dict[str, tuple[str, ...]]
    regions: dict[str, tuple[str, ...]]
    tiles: int = 0
    edges: dict[tuple[str, str], str] = field(default_factory=dict)
    columns: int = 0
    rows: int = 0
    hexes: tuple[str, ...] = field(init=False)
    index: dict[str, int] = field(init=False)
    neighbours: dict[str, tuple[str, ...]] = field(init=False)
    _geometry: _Geometry = field(init=False)

    def __post_init__(self) -> None:
        terrain = _in_reading_order(self.terrain)
        geometry = _geometry_of(tuple(terrain))
        vars(self).update(
            terrain=terrain,
            hexsides={hexside(*side): feature for side, feature in self.hexsides.items()},
            cities=_in_reading_order(self.cities),
            sites=_in_reading_order(self.sites),
            regions=dict(self.regions),
            edges=dict(self.edges),
            columns=max([self.columns, *(coordinates(hex)[0] + 1 for hex in terrain)]),
            rows=max([self.rows, *(coordinates(hex)[1] + 1 for hex in terrain)]),
            hexes=geometry.hexes,
            index=geometry.index,
            neighbours=geometry.neighbours,
            _geometry=geometry,
        )

    def __repr__(self) -> str:
        return f"<Board of {len(self.hexes)} hexes, {self.columns} by {self.rows}>"

    @property
    def graph(self) -> nx.DiGraph[str]:
        """Adjacency, frozen. Nodes and successors iterate in reading order."""
        return self._geometry.graph

    def feature(self, a: str, b: str) -> str | None:
        """What is on the side between two hexes, given in either order."""
        return self.hexsides.get(hexside(a, b))

    def features(self, a: str, b: str) -> tuple[str, ...]:
        """As `feature`, one id at a time."""
        return parts_of(self.feature(a, b))

    def within(self, hex: str, n: int) -> tuple[str, ...]:
        """The hexes at a `distance` of at most `n`, `hex` included, in reading order."""
        if n >= self.columns + self.rows:
            return self.hexes
        return _within(self._geometry, hex, n)

    def changed(self, changes: tuple[Change, ...]) -> Board:
        """This board after `changes`, the later winning. Recent equal changes give one object."""
        return _changed(self, changes) if changes else self


def _in_reading_order(by_hex: Mapping[str, _Value]) -> dict[str, _Value]:
    return {hex: by_hex[hex] for hex in sorted(by_hex, key=reading_key)}


@lru_cache(maxsize=2048)
def _within(geometry: _Geometry, hex: str, n: int) -> tuple[str, ...]:
    column, row = coordinates(hex)
    hexes, found = geometry.hexes, list[str]()
    for other in range(max(row - n, 0), min(row + n, coordinates(hexes[-1])[1]) + 1):
        # In half hexes across. The hexes are in reading order, so each row's share is a slice.
        middle, across = 2 * column + row % 2 - other % 2, 2 * n - abs(other - row)
        first = bisect_left(hexes, (other, (middle - across + 1) // 2), key=reading_key)
        last = bisect_right(hexes, (other, (middle + across) // 2), first, key=reading_key)
        found += hexes[first:last]
    return tuple(found)


@lru_cache(maxsize=64)
def _changed(board: Board, changes: tuple[Change, ...]) -> Board:
    layers: dict[str, dict[Any, Any]] = {
        "terrain": dict(board.terrain),
        "hexside": dict(board.hexsides),
        "city": dict(board.cities),
        "sites": dict(board.sites),
    }
    for kind, where, value in changes:
        key = where if isinstance(where, str) else hexside(*where)
        if value:
            layers[kind][key] = value
        elif kind != "terrain":  # a hex never goes, or the geometry could not be shared
            layers[kind].pop(key, None)
    result = object.__new__(Board)
    vars(result).update(
        vars(board),
        terrain=layers["terrain"],
        hexsides=layers["hexside"],
        cities=_in_reading_order(layers["city"]),
        sites=_in_reading_order(layers["sites"]),
    )
    return result

"""Joining tiles into one map."""

from wkrules.board.board import Board, City
from wkrules.board.grid import fits
from wkrules.board.hexes import beside, hexside, reading_key
from wkrules.board.legend import Legend
from wkrules.board.placing import Placement, lay_out
from wkrules.documents import Items, Problems, fold
from wkrules.messages.numerals import roman


def join_tiles(layout: Items, legend: Legend, problems: Problems) -> Board | None:
    """The map that rows of tiles make; None once the reason there is none is reported."""
    placements = lay_out(layout, legend, problems)
    if placements is None:
        return None
    joined = _Joined()
    for placement in placements:
        joined.add(placement)
    board = joined.board(placements)
    fit = fits(len(board.hexes), board.columns, board.rows, layout.place, problems)
    return board if fit else None


class _Joined:
    def __init__(self) -> None:
        self._terrain: dict[str, str] = {}
        self._hexsides: dict[tuple[str, str], str] = {}
        self._edges: dict[tuple[str, str], str] = {}
        self._cities: dict[str, City] = {}
        self._sites: dict[str, tuple[str, ...]] = {}
        self._regions: dict[str, list[str]] = {}
        self._names: dict[str, int] = {}

    def add(self, placement: Placement) -> None:
        tile, moved = placement.tile, placement.hexes
        for hex, terrain in tile.terrain.items():
            self._terrain[moved[hex]] = terrain
        for (a, b), feature in tile.hexsides.items():
            self._hexsides[hexside(moved[a], moved[b])] = feature
        self._edges |= placement.edges
        for hex, city in tile.cities.items():
            name = self._unused(city.name)
            self._cities[moved[hex]] = city._replace(name=name, home=placement.home)
        for hex, sites in tile.sites.items():
            self._sites[moved[hex]] = sites
        for name, hexes in tile.regions.items():
            self._regions.setdefault(name, []).extend(moved[hex] for hex in hexes)

    def board(self, placements: list[Placement]) -> Board:
        for hole in (hole for placement in placements for hole in placement.holes):
            west, east = (self._terrain.get(beside(hole, way) or "") for way in "we")
            if west and east:
                self._terrain.setdefault(hole, west)
        for hex, way in sorted(self._edges, key=lambda edge: reading_key(edge[0])):
            other = beside(hex, way)
            if other is not None and other in self._terrain:
                self._hexsides.setdefault(hexside(hex, other), self._edges[hex, way])
        regions = {name: tuple(sorted(h, key=reading_key)) for name, h in self._regions.items()}
        contents = (self._terrain, self._hexsides, self._cities, self._sites, regions)
        columns = max((one.left + 1) // 2 + one.tile.columns for one in placements)
        rows = max(one.top + one.tile.rows for one in placements)
        return Board(*contents, len(placements), columns=columns, rows=rows)

    def _unused(self, name: str) -> str:
        unused = name
        while name and fold(unused) in self._names:
            self._names[fold(name)] += 1
            unused = f"{name} {roman(self._names[fold(name)])}"
        self._names[fold(unused)] = 1
        return unused

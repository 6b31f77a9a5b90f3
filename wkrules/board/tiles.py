"""Joining tiles into one map."""

from dataclasses import dataclass
from itertools import accumulate

from wkrules.board.board import Board, City
from wkrules.board.grid import fits
from wkrules.board.hexes import DIRECTIONS, beside, coordinates, hex_name, hexside, reading_key
from wkrules.board.legend import Legend
from wkrules.documents import Items, Place, Problems, Table, Text, fold

_OPPOSITE = dict(zip(DIRECTIONS, reversed(DIRECTIONS), strict=True))
_NUMERALS = (
    *((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L")),
    *((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


@dataclass(frozen=True)
class _Placement:
    """A tile in the layout. `across` and `down` count tiles, not hexes."""

    tile: Board
    turned: bool
    home: str | None
    across: int
    down: int
    place: Place


def join_tiles(layout: Items, legend: Legend, problems: Problems) -> Board | None:
    """The map that rows of tiles make; None once the reason there is none is reported."""
    placements = _placements(layout, legend, problems)
    if placements is None:
        return None
    lefts = _starts([(p.across, p.tile.columns, p.place) for p in placements], "columns", problems)
    tops = _starts([(p.down, p.tile.rows, p.place) for p in placements], "rows", problems)
    count = sum(len(p.tile.hexes) for p in placements)
    if not (lefts and tops and fits(count, lefts[-1], tops[-1], layout.place, problems)):
        return None
    joined = _Joined()
    for placement in placements:
        joined.add(placement, lefts[placement.across], tops[placement.down])
    return joined.board(len(placements), lefts[-1], tops[-1])


def _placements(layout: Items, legend: Legend, problems: Problems) -> list[_Placement] | None:
    rows = layout if any(isinstance(row, list) for row in layout) else [layout]
    placements = []
    whole = True
    for down, row in enumerate(rows):
        for across, entry in enumerate(row if isinstance(row, list) else [row]):
            options = entry if isinstance(entry, Table) else Table(entry.place)
            name: Text = options.get("tile", entry)
            if fold(name) == "none":
                continue
            id = legend.find("tile", name)
            home = legend.find("player", options["home"]) if "home" in options else None
            # A tile with no hexes is one whose own mistake has been reported.
            if id is None or not (tile := legend.tile(id)).hexes:
                whole = False
                continue
            turned = options.get("turned", False)
            placements.append(_Placement(tile, turned, home, across, down, name.place))
    if whole and not placements:
        problems.error(layout.place, "this map has no tiles")
    return placements if whole and placements else None


def _starts(sizes: list[tuple[int, int, Place]], unit: str, problems: Problems) -> list[int] | None:
    """Where each line of tiles starts, then where the last ends; None if their sides differ."""
    first: dict[int, tuple[int, Place]] = {}
    equal = True
    for line, size, place in sizes:
        wanted, other = first.setdefault(line, (size, place))
        if size != wanted:
            equal = False
            where = "beside" if unit == "rows" else "above"
            problems.error(
                place,
                f"this tile has {size} {unit}, but the one {where} it has {wanted}",
                "tiles join along equal sides",
                [(other, "that tile is placed here")],
            )
    usual = sizes[0][1]  # for a line that is all gaps
    lines = [first[line][0] if line in first else usual for line in range(max(first) + 1)]
    return [0, *accumulate(lines)] if equal else None


class _Joined:
    def __init__(self) -> None:
        self._terrain: dict[str, str] = {}
        self._hexsides: dict[tuple[str, str], str] = {}
        self._edges: dict[tuple[str, str], str] = {}
        self._cities: dict[str, City] = {}
        self._sites: dict[str, tuple[str, ...]] = {}
        self._regions: dict[str, list[str]] = {}
        self._names: dict[str, int] = {}

    def add(self, placement: _Placement, left: int, top: int) -> None:
        tile = placement.tile
        moved = {}
        for hex in tile.hexes:
            column, row = coordinates(hex)
            # With an even number of rows, half a turn keeps the stagger of the grid.
            if placement.turned:
                column, row = tile.columns - 1 - column, tile.rows - 1 - row
            moved[hex] = hex_name(left + column, top + row)
            self._terrain[moved[hex]] = tile.terrain[hex]
        for (a, b), feature in tile.hexsides.items():
            self._hexsides[hexside(moved[a], moved[b])] = feature
        for (hex, way), feature in tile.edges.items():
            self._edges[moved[hex], _OPPOSITE[way] if placement.turned else way] = feature
        for hex, city in tile.cities.items():
            name = self._unused(city.name)
            self._cities[moved[hex]] = city._replace(name=name, home=placement.home)
        for hex, sites in tile.sites.items():
            self._sites[moved[hex]] = sites
        for name, hexes in tile.regions.items():
            self._regions.setdefault(name, []).extend(moved[hex] for hex in hexes)

    def board(self, tiles: int, columns: int, rows: int) -> Board:
        for hex, way in sorted(self._edges, key=lambda edge: reading_key(edge[0])):
            other = beside(hex, way)
            if other is not None and other in self._terrain:
                self._hexsides.setdefault(hexside(hex, other), self._edges[hex, way])
        regions = {name: tuple(sorted(h, key=reading_key)) for name, h in self._regions.items()}
        contents = (self._terrain, self._hexsides, self._cities, self._sites, regions)
        return Board(*contents, tiles, columns=columns, rows=rows)

    def _unused(self, name: str) -> str:
        unused = name
        while name and fold(unused) in self._names:
            self._names[fold(name)] += 1
            unused = f"{name} {_roman(self._names[fold(name)])}"
        self._names[fold(unused)] = 1
        return unused


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral

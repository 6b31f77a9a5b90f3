"""Where each tile of a layout lies. Rows are staggered, so widths are in half hexes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from wkrules.board.board import Board
from wkrules.board.grid import fits
from wkrules.board.hexes import DIRECTIONS, coordinates, hex_name
from wkrules.board.legend import Legend
from wkrules.documents import Items, Place, Problems, Table, Text, fold

_OPPOSITE = dict(zip(DIRECTIONS, reversed(DIRECTIONS), strict=True))


@dataclass(frozen=True)
class Placement:
    """A tile in a layout. `row` and `index` count the layout's entries, not hexes."""

    id: str
    tile: Board
    turned: bool
    home: str | None
    place: Place
    row: int
    index: int
    down: int
    right: int
    left: int = 0
    """In half hexes."""
    top: int = 0
    is_offset: bool = False
    """Whether it lies half a hex from the tile before it, whose stagger is the other."""

    @cached_property
    def hexes(self) -> dict[str, str]:
        """The map's name for each of the tile's hexes."""
        names = {}
        for hex in self.tile.hexes:
            column, row = coordinates(hex)
            across = 2 * column + row % 2
            if self.turned:
                across, row = 2 * self.tile.columns - 1 - across, self.tile.rows - 1 - row
            names[hex] = hex_name((self.left + across) // 2, self.top + row)
        return names

    @property
    def edges(self) -> dict[tuple[str, str], str]:
        """The features that lead off the tile, by the map's hexes and directions."""
        return {
            (self.hexes[hex], _OPPOSITE[way] if self.turned else way): feature
            for (hex, way), feature in self.tile.edges.items()
        }

    @property
    def holes(self) -> list[str]:
        """The hexes, one in every second row, between an offset tile and the one before it."""
        rows = range(self.top, self.top + self.tile.rows) if self.is_offset else ()
        return [hex_name((self.left - 1) // 2, row) for row in rows if (self.left + row) % 2]


def lay_out(layout: Items, legend: Legend, problems: Problems) -> list[Placement] | None:
    """None once the reason that there is no map is reported."""
    tiles = _entries(layout, legend, problems)
    count = sum(len(one.tile.hexes) for one in tiles or ())
    if tiles is None or not fits(count, 0, 0, layout.place, problems):
        return None
    placed = []
    for placement in _packed(tiles):
        columns = (placement.left + 1) // 2 + placement.tile.columns
        if not fits(0, columns, placement.top + placement.tile.rows, layout.place, problems):
            return None
        placed.append(placement)
    overhang = -min(0, *(one.left for one in placed))
    placed = [replace(one, left=one.left + 2 * overhang) for one in placed]
    columns = max((one.left + 1) // 2 + one.tile.columns for one in placed)
    return placed if fits(0, columns, 0, layout.place, problems) else None


def _entries(layout: Items, legend: Legend, problems: Problems) -> list[Placement] | None:
    rows = layout if any(isinstance(row, list) for row in layout) else [layout]
    tiles = []
    whole = True
    for number, row in enumerate(rows):
        for index, entry in enumerate(row if isinstance(row, list) else [row]):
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
            slide = options.get("down", 0), options.get("right", 0)
            tiles.append(Placement(id, tile, turned, home, name.place, number, index, *slide))
    if whole and not tiles:
        problems.error(layout.place, "this map has no tiles")
    return tiles if whole and tiles else None


def _packed(tiles: list[Placement]) -> Iterator[Placement]:
    """Each row from left to right, and each tile as high as those above it allow."""
    # A gap is as wide as the first tile of its column, and as tall as the first of its row.
    widths = {one.index: 2 * one.tile.columns for one in reversed(tiles)}
    heights = {one.row: one.tile.rows for one in reversed(tiles)}
    usual, skyline = tiles[0].tile, _Skyline()
    rows: dict[int, dict[int, Placement]] = {}
    for one in tiles:
        rows.setdefault(one.row, {})[one.index] = one
    for number in range(tiles[-1].row + 1):
        row, cursor, bottom = rows.get(number, {}), 0, 0
        for index in range(max(row, default=0) + 1):
            if tile := row.get(index):
                placed = _rested(tile, cursor + 2 * tile.right, skyline)
                is_offset = index - 1 in row and placed.left == cursor + 1
                yield replace(placed, is_offset=is_offset)
                left, width = placed.left, 2 * tile.tile.columns
                bottom = placed.top + tile.tile.rows
            else:
                left, width = cursor, widths.get(index, 2 * usual.columns)
                bottom = skyline.under(left, width) + heights.get(number, usual.rows)
            skyline.cover(left, width, bottom)
            cursor = left + width
        skyline.cover(cursor, None, bottom)  # A short row ends in gaps.


def _rested(tile: Placement, cursor: int, skyline: "_Skyline") -> Placement:
    """A tile keeps its shape, so where its stagger does not fit it moves half a hex aside."""
    is_flipped = tile.turned and tile.tile.rows % 2

    def top_at(left: int) -> int:
        top = skyline.under(left, 2 * tile.tile.columns) + tile.down
        return top + (top + left + is_flipped) % 2

    left = min((cursor, cursor + 1, cursor - 1), key=top_at)
    return replace(tile, left=left, top=top_at(left))


class _Skyline:
    """How far down the map is taken, as spans across it."""

    def __init__(self) -> None:
        self._spans: list[tuple[float, float, int]] = []

    def under(self, left: int, width: int) -> int:
        spans = self._spans
        return max((low for a, b, low in spans if a < left + width and left < b), default=0)

    def cover(self, left: int, width: int | None, bottom: int) -> None:
        # The first of a row also takes the margin, into which a tile below might move.
        start = left if left > 1 else -inf
        end = inf if width is None else left + width
        kept = [(a, b, low) for a, b, low in self._spans if a < start or b > end or low > bottom]
        self._spans = [*kept, (start, end, bottom)]

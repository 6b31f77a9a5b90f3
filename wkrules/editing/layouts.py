"""Arranging the tiles of a map, and turning them into a plain grid."""

from dataclasses import dataclass
from typing import Any

from wkrules.board import hex_name
from wkrules.content import listed
from wkrules.documents import InvalidFile, Problems, UnsavedFiles, fold, quoted
from wkrules.editing import grids
from wkrules.editing.drafts import MapText
from wkrules.editing.hexsides import features_on, set_sides
from wkrules.editing.maps import set_sites
from wkrules.editing.references import moving
from wkrules.editing.spans import EditError
from wkrules.editing.yaml_text import YamlText
from wkrules.scenario import loading

_TILES = ["map", "tiles"]


@dataclass
class _Cell:
    keys: dict[str, Any]
    was: tuple[int, int] | None = None
    """Its row and column before the edit."""


class _Layout:
    def __init__(self, map_: MapText) -> None:
        self._map = map_
        self.rows: list[list[_Cell | None]] = [
            [_Cell(keys, (row, column)) if keys else None for column, keys in enumerate(line)]
            for row, line in enumerate(map_.draft.tiles)
        ]

    def at(self, row: int, column: int) -> _Cell | None:
        is_there = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if is_there else None

    def tile_at(self, row: int, column: int) -> _Cell:
        if cell := self.at(row, column):
            return cell
        raise EditError("There is no tile there.")

    def put(self, row: int, column: int, cell: _Cell | None) -> None:
        """At -1, or just past the end, there is a new row or column."""
        width = max(map(len, self.rows), default=0)
        if not (-1 <= row <= len(self.rows) and -1 <= column <= width):
            raise EditError("A tile must be placed beside the others.")
        if row in (-1, len(self.rows)):
            self.rows.insert(row := max(row, 0), [])
        if column == -1:
            self.rows, column = [[None, *line] for line in self.rows], 0
        self.rows[row] += [None] * (column + 1 - len(self.rows[row]))
        self.rows[row][column] = cell

    def write(self) -> None:
        """Whatever the file puts on a tile follows it."""
        map_ = self._map
        self._trim()
        trial = MapText(map_.path, YamlText(map_.yaml.text), None)
        self._write_to(trial)
        if not trial.board.hexes:
            raise EditError("These tiles do not make a map. Mend the mistakes in them first.")
        old = {(one.row, one.index): one.hexes for one in map_.draft.placements}
        moved: dict[str, str] = {}
        for one in trial.draft.placements:
            was = self.tile_at(one.row, one.index).was
            before = old.get(was, {}) if was else {}
            moved |= {before[hex]: now for hex, now in one.hexes.items() if hex in before}
        if "grid" in map_.draft.table:
            map_.notes.append("The tile has taken the place of the grid.")
        with moving(map_, moved):
            self._write_to(map_)

    def _trim(self) -> None:
        """Take away the gaps round the outside."""
        taken = [(r, c) for r, line in enumerate(self.rows) for c, cell in enumerate(line) if cell]
        if not taken:
            raise EditError("A map of tiles needs at least one.")
        first = min(column for _, column in taken)
        self.rows = [line[first:] for line in self.rows[taken[0][0] : taken[-1][0] + 1]]
        for line in self.rows:
            while line and line[-1] is None:
                line.pop()

    def _write_to(self, map_: MapText) -> None:
        old = listed(map_.yaml.get(_TILES))
        rows = [[_written(cell) for cell in line] or ["none"] for line in self.rows]
        is_flat = old and len(rows) == 1 and not any(isinstance(row, list) for row in old)
        map_.yaml.set(_TILES, rows[0] if is_flat else rows, after="grid")
        map_.remove("grid")


def _written(cell: _Cell | None) -> Any:
    keys = {"tile": "none", **{k: v for k, v in (cell.keys if cell else {}).items() if v}}
    return keys if len(keys) > 1 else keys["tile"]


def place_tile(map_: MapText, row: int, column: int, id: str, **keys: Any) -> None:
    """What stood on the tile that it replaces stays."""
    layout = _Layout(map_)
    if keys.get("home") and fold(keys["home"]) not in map_.draft.legend.players:
        raise EditError(f"No player is called {quoted(keys['home'])}.")
    old = layout.at(row, column)
    slide = {key: old.keys.get(key) for key in ("down", "right")} if old else {}
    keys = {"tile": map_.id_of("tile", id), **slide, **keys}
    layout.put(row, column, _Cell(keys, old.was if old else None))
    layout.write()


def remove_tile(map_: MapText, row: int, column: int) -> None:
    layout = _Layout(map_)
    layout.tile_at(row, column)
    layout.put(row, column, None)
    layout.write()


def move_tile(map_: MapText, row: int, column: int, to_row: int, to_column: int) -> None:
    layout = _Layout(map_)
    cell = layout.tile_at(row, column)
    layout.put(row, column, layout.at(to_row, to_column))
    layout.put(to_row, to_column, cell)
    layout.write()


def turn_tile(map_: MapText, row: int, column: int) -> None:
    layout = _Layout(map_)
    keys = layout.tile_at(row, column).keys
    keys["turned"] = not keys["turned"]
    layout.write()


def grid_to_tile(map_: MapText, id: str) -> None:
    """The grid becomes a tile that others can join. What stands on it stays with the map."""
    yaml, tile = map_.yaml, ["content", "tiles", id]
    grid = map_.draft.table.get("grid")
    if grid is None:
        raise EditError("This map is made of tiles already.")
    if yaml.has(tile):
        raise EditError(f"This file has a tile {quoted(id)} already.")
    had_no_target = _victory_points(map_) == 0
    yaml.set(tile, {"grid": str(grid)})
    yaml.set(_TILES, [[id]], after="grid")
    map_.remove("grid")
    if had_no_target and _victory_points(map_):
        yaml.set(["rules", "points_per_two_tiles"], "none")
        map_.notes.append("Tiles would set a target to win, so `points_per_two_tiles` is now none.")


def flatten(map_: MapText) -> None:
    """The same board, and the same game, with no tiles."""
    draft, board, yaml = map_.draft, map_.board, map_.yaml
    if "tiles" not in draft.table:
        return
    if not board.hexes:
        raise EditError("These tiles do not make a map. Mend the mistakes in them first.")
    target = _victory_points(map_)
    symbols = {terrain: symbol for symbol, terrain in draft.legend.symbols.items()}
    names = ([hex_name(c, row) for c in range(board.columns)] for row in range(board.rows))
    rows = [[symbols.get(board.terrain.get(hex, ""), grids.GAP) for hex in row] for row in names]
    keys = {hex: map_.key_for("cities", hex) for hex in board.cities}
    yaml.set(["map", "grid"], grids.drawn(rows), after="tiles")
    map_.remove("tiles")
    cities = {
        keys[hex]: {field: value for field, value in city._asdict().items() if value}
        for hex, city in board.cities.items()
    }
    if cities:
        yaml.set(["map", "cities"], map_.own("cities") | cities)
    for hex, sites in board.sites.items():
        set_sites(map_, hex, sites)
    set_sides(map_, features_on(board))
    if target and target != _victory_points(map_):
        yaml.set(["rules", "victory_points"], target)
        map_.notes.append(f"The tiles made the target {target}, so `victory_points` now says so.")
    elif target is None:
        map_.notes.append("Tiles give a target to win. For the same, set `victory_points`.")


def _victory_points(map_: MapText) -> int | None:
    """0 if there is no target, and None if the scenario has mistakes."""
    files = UnsavedFiles({map_.path: map_.yaml.text})
    try:
        loaded = loading.load(map_.path, Problems(), files=files, with_script=False)
    except InvalidFile:
        return None
    return loaded.config.victory_points or 0

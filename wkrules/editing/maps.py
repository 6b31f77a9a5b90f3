"""Painting a map or a tile, putting things on it, and changing its size."""

from collections.abc import Iterable
from typing import Any

from wkrules.board import coordinates, hex_name, parse_hex
from wkrules.board.hexes import MAX_COLUMNS, MAX_HEXES
from wkrules.documents import InvalidFile, fold, quoted
from wkrules.editing import grids
from wkrules.editing.drafts import MapText, read_content, tiles_in, tiles_path
from wkrules.editing.references import moving, rectangles
from wkrules.editing.spans import EditError, must_mend


def paint(map_: MapText, hexes: Iterable[str], terrain: str | None) -> None:
    """With no terrain, the hexes become gaps."""
    map_.need_grid("paint it")
    board, chosen = map_.board, []
    id_ = terrain and map_.id_of("terrain", terrain)
    symbol = grids.symbol_of(map_.draft.legend, id_) if id_ else grids.GAP
    rows = grids.rows_of(map_.draft.table.get("grid", ""))
    for name in hexes:
        column, row = coordinates(hex := parse_hex(name) or "A0")
        if not (column < board.columns and 0 <= row < board.rows):
            raise EditError(f"{quoted(name)} is not within this map.")
        # A symbol that means nothing is read as the first terrain, and must be painted over too.
        if board.terrain.get(hex) != id_ or (id_ and rows[row][column].lower() != symbol.lower()):
            chosen.append(hex)
    symbols = dict.fromkeys(chosen, symbol)
    if not id_ and len(symbols) == len(board.hexes):
        raise EditError("A map needs at least one hex.")
    if id_ and board.index.keys() >= symbols.keys():
        if symbols:
            grids.repaint(map_, symbols)
    elif symbols:
        with moving(map_, {hex: hex for hex in board.hexes if hex not in symbols}):
            grids.repaint(map_, symbols)
    for hex in symbols if id_ and not map_.draft.legend.allows_port(id_) else ():
        if hex in board.cities and board.cities[hex].port:
            set_city(map_, hex, {"port": None})
            map_.notes.append(
                f"The city at {hex} is no longer a port, since {id_} cannot have one."
            )


def set_city(map_: MapText, hex: str, city: dict[str, Any] | None) -> None:
    """Only the fields given change, and None removes one."""
    hex = map_.hex(hex)
    key, terrain = map_.key_for("cities", hex), map_.board.terrain[hex]
    path = [*map_.root, "cities", key]
    if city is None:
        map_.remove("cities", key)
        if hex in map_.board.cities:
            map_.need_grid("remove a tile's city")
        return
    if city.get("port") and not map_.draft.legend.allows_port(terrain):
        raise EditError(f"{hex} is {terrain}, where a city cannot be a port.")
    if home := city.get("home"):
        if map_.is_tile:
            raise EditError("A tile's city has no home. Give one where a map places the tile.")
        if fold(home) not in map_.draft.legend.players:
            raise EditError(f"No player is called {quoted(home)}.")
    given = {field: value for field, value in city.items() if value}
    if hex not in map_.board.cities and not map_.yaml.has(path):
        map_.yaml.set(path, given)
    for field, value in city.items():
        if not value and field in (map_.draft.table.get("cities", {}).get(key) or ()):
            map_.remove("cities", key, field)
        if getattr(map_.board.cities.get(hex), field, None) != (value or _UNSAID[field]):
            if field == "home" and not value:
                map_.need_grid("take one city from a tile's home player")
            map_.yaml.set([*path, field], value or _UNSAID[field])


_UNSAID = {"name": "", "value": 1, "home": None, "port": False, "gold": 0}


def set_sites(map_: MapText, hex: str, sites: Iterable[str]) -> None:
    hex = map_.hex(hex)
    ids = list(dict.fromkeys(map_.id_of("site", site) for site in sites))
    key = map_.key_for("sites", hex)
    if not ids:
        map_.remove("sites", key)
    if list(map_.board.sites.get(hex, ())) != ids:
        map_.yaml.set([*map_.root, "sites", key], ids[0] if len(ids) == 1 else ids)


def set_region(map_: MapText, name: str, hexes: Iterable[str]) -> None:
    chosen, board = {map_.hex(hex) for hex in hexes}, map_.board
    if map_.is_tile:
        raise EditError("A tile has no regions. Name them on the map that places it.")
    if not chosen:
        map_.remove("regions", name)
    elif chosen != set(board.regions.get(fold(name), ())):
        parts = rectangles(chosen, board)
        value = parts[0] if len(parts) == 1 else parts if len(parts) <= 8 else " ".join(parts)
        map_.yaml.set([*map_.root, "regions", name], value)
        if fold(name) not in map_.board.regions:
            raise EditError("A region's name is one word that does not look like a hex.")


def resize(
    map_: MapText,
    left: int = 0,
    right: int = 0,
    top: int = 0,
    bottom: int = 0,
    terrain: str | None = None,
) -> None:
    """Add rows or columns on each side, or cut them with a negative number."""
    map_.need_grid("resize it")
    board, fill = map_.board, grids.symbol_of(map_.draft.legend, terrain)
    # Every second row is set in. So that hexes keep their neighbours, an odd number of rows at
    # the top moves them all half a hex to the right, and that takes one more column.
    width, rows = board.columns + left + right, board.rows + top + bottom
    columns = width + top % 2
    _check_size(width, rows)
    _check_size(columns, rows)
    cells = {
        (column, row): (column + left + (top % 2 and row % 2), row + top)
        for column in range(max(-left, 0), min(board.columns, width - left))
        for row in range(max(-top, 0), min(board.rows, rows - top))
    }
    moved = {hex: hex_name(*cells[at]) for hex in board.hexes if (at := coordinates(hex)) in cells}
    if not moved:
        raise EditError("That would leave none of the map.")

    def change(grid: str) -> str:
        old, new = grids.rows_of(grid), [[fill] * columns for _ in range(rows)]
        for (column, row), (to_column, to_row) in cells.items():
            new[to_row][to_column] = old[row][column] if column < len(old[row]) else grids.GAP
        return grids.redrawn(grid, new, top)

    with moving(map_, moved):
        grids.rewrite(map_, change)
    if top % 2:
        map_.notes.append("Added a column too, since the rows that are set in have changed.")
    if map_.is_tile and map_.yaml.has(["map", "tiles"]):
        map_.notes.append("If the map places this tile, check the hexes that the scenario names.")


def new_tile(map_: MapText, id: str, columns: int, rows: int, terrain: str | None = None) -> None:
    _check_size(columns, rows)
    yaml = map_.yaml
    if fold(id) in map(fold, tiles_in(yaml.text)):
        raise EditError(f"There is already a tile {quoted(id)}.")
    try:
        fill = grids.symbol_of(read_content(map_.path, yaml.text)[0], terrain)
    except InvalidFile as error:
        raise must_mend(error) from None
    yaml.set([*tiles_path(yaml.text), id, "grid"], grids.drawn([fill * columns] * rows))
    MapText(map_.path, yaml, id).draft  # noqa: B018 - It refuses a bad id.


def _check_size(columns: int, rows: int) -> None:
    if columns < 1 or rows < 1:
        raise EditError("A map needs at least one row and one column.")
    if columns > MAX_COLUMNS or columns * rows > MAX_HEXES:
        raise EditError(f"A map has at most {MAX_COLUMNS} columns and {MAX_HEXES:,} hexes.")

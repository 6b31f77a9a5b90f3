"""Changing the symbols of a grid, and nothing of how it is spaced."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from wkrules.board import coordinates
from wkrules.content import PackLegend
from wkrules.documents import fold
from wkrules.editing.drafts import MapText, id_of
from wkrules.editing.spans import EditError, KeyPath

GAP = "x"


def symbol_of(legend: PackLegend, terrain: str | None) -> str:
    """The first terrain's by default."""
    wanted = terrain and id_of(legend.catalogue, "terrain", terrain)
    for symbol, id_ in legend.symbols.items():
        if wanted in (None, id_):
            return symbol
    raise EditError(f"There is no symbol for {wanted or 'any terrain'}.")


def drawn(rows: Iterable[Sequence[str]]) -> str:
    """A new grid, with its even rows set in."""
    return "".join(f"{' ' * (number % 2)}{' '.join(row)}\n" for number, row in enumerate(rows))


def rows_of(grid: str) -> list[list[str]]:
    return [list("".join(line.split())) for line in grid.split("\n") if line.strip()]


def repaint(map_: MapText, symbols: Mapping[str, str]) -> None:
    """Give some hexes other symbols."""

    def change(grid: str) -> str:
        rows = rows_of(grid)
        for hex, symbol in symbols.items():
            column, row = coordinates(hex)
            rows[row] += GAP * (column + 1 - len(rows[row]))
            rows[row][column] = symbol
        return redrawn(grid, rows, 0)

    rewrite(map_, change)


def redrawn(grid: str, rows: list[list[str]], shift: int) -> str:
    """New rows in the layout of an old grid, whose first row is now row `shift`."""
    lines = grid.split("\n")
    old = [number for number, line in enumerate(lines) if line.strip()]
    first = lines[old[0]]
    gap = re.search(r"\S(\s*)\S", first)
    between = gap[1] if gap else " "
    margins = [_margin(first), _margin(lines[old[1]]) if old[1:] else _margin(first) + " "]
    new = lines[: old[0]]
    for number, row in enumerate(rows):
        was = number - shift
        line = margins[number % 2] + between.join(row)
        if 0 <= was < len(old):
            if was and number:
                new += lines[old[was - 1] + 1 : old[was]]
            kept = lines[old[was]]
            margin = margins[number % 2] if shift % 2 or not number else _margin(kept)
            spaces = [margin, *re.split(r"\S", kept)[1:-1], *[between] * len(row)]
            line = "".join(map(str.__add__, spaces, row)) + kept[len(kept.rstrip()) :]
        new.append(line)
    return "\n".join(new + lines[old[-1] + 1 :])


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def rewrite(map_: MapText, change: Callable[[str], str]) -> None:
    """An inherited grid is copied into the file."""
    path = [*map_.root, "grid"]

    def reworded(at: KeyPath, text: str, is_key: bool) -> str:
        is_grid = not is_key and [fold(str(s)) for s in at] == [fold(str(s)) for s in path]
        return change(text) if is_grid else text

    if not map_.board.hexes:
        raise EditError("This map's grid cannot be read. Mend it in the text.")
    if map_.yaml.is_literal(path):
        map_.yaml.reword(reworded, path)
    else:
        map_.yaml.set(path, change(str(map_.draft.table["grid"])))

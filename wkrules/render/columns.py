"""Tables whose longest cells wrap, so that they fit a terminal."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from wkrules.documents import printable
from wkrules.render.lines import line, table, wrapped

_NARROWEST = 24
"""By default no column is squeezed below this, so that ids and file names seldom break."""


def fitted(
    rows: Sequence[Sequence[str]],
    width: int,
    styles: Sequence[str],
    heads: Sequence[str] = (),
    indent: str = "",
    narrowest: int = _NARROWEST,
) -> list[Text]:
    """There is a style for each column. Line breaks and indentation in a cell are kept."""
    widths = [
        max(cell_len(printable(part)) for cell in column for part in cell.split("\n"))
        for column in zip(*rows, *filter(None, [heads]), strict=True)
    ]
    room = width - len(indent) - 2 * (len(widths) - 1)
    most = max(room, narrowest)
    while most > narrowest and sum(min(one, most) for one in widths) > room:
        most -= 1
    lines = [
        [line(part, style=style) for part, style in zip(parts, styles, strict=True)]
        for row in rows
        for parts in zip_longest(*(_cell(cell, most) for cell in row), fillvalue=Text())
    ]
    return table(lines, heads, indent)


def glossary(rows: Sequence[tuple[str, str]], width: int) -> list[Text]:
    """Each term with its meaning."""
    return fitted(rows, width, ("cyan", ""), indent="  ")


def _cell(text: str, width: int) -> list[Text]:
    lines = []
    for part in text.split("\n"):
        if cell_len(printable(part)) <= width:
            lines.append(line(part))
        else:
            lines += wrapped(part, width, " " * min(8, len(part) - len(part.lstrip(" "))))
    return lines

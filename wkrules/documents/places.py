"""The text of a file, and positions in it."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

FROM_A_SHEET = "# Made from a spreadsheet. Each line names the cell that it came from."
"""How such a source begins. The cells are in its text, so every copy of it has them too."""
_BEFORE_CELL = "  # cell "
_CELL = re.compile(r"(?:(.*)!)?([A-Z]{1,5})([0-9]{1,9})")


class CellAddress(NamedTuple):
    """As in `Blocks!C3`. Rows and columns count from 1."""

    sheet: str
    """Empty in a file that has only one."""
    row: int
    column: int

    def __str__(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, digit = divmod(rest - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return f"{self.sheet}{'!' if self.sheet else ''}{letters}{self.row}"

    def after(self, line: str) -> str:
        """A line of a source that begins with FROM_A_SHEET."""
        return f"{line}{_BEFORE_CELL}{self}"


class Source:
    """A named text, compared by identity. Its lines end in LF, and it has no byte order mark."""

    def __init__(self, name: str, text: str, allowance: int = 0) -> None:
        self.name = name
        self.allowance = allowance
        """How far it may pass the limits on a file's size, values and characters."""
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def __repr__(self) -> str:
        return f"Source({self.name!r})"

    @property
    def path(self) -> Path:
        return Path(self.name)

    @cached_property
    def _line_starts(self) -> Sequence[int]:
        starts = array("l", [0])
        starts.extend(match.end() for match in re.finditer("\n", self.text))
        return starts

    def line(self, number: int) -> str:
        """The line with this 1-based number, without its end; empty if there is none."""
        if not 1 <= number <= len(self._line_starts):
            return ""
        start = self._line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def line_and_cell(self, number: int) -> tuple[str, CellAddress | None]:
        """In a source that was made from a spreadsheet, the line is given without its cell."""
        line = self.line(number)
        before, _, cell = line.rpartition(_BEFORE_CELL)
        match = _CELL.fullmatch(cell) if self.text.startswith(FROM_A_SHEET) else None
        if match is None:
            return line, None
        column = sum((ord(c) - ord("A") + 1) * 26**at for at, c in enumerate(reversed(match[2])))
        return before, CellAddress(match[1] or "", int(match[3]), column)

    def place(self, start: int, end: int | None = None) -> "Place":
        """The place of `text[start:end]`, or with no end, of the point before `text[start]`."""
        stop = None if end is None else self._line_and_column(max(start, end))
        return Place(self, *self._line_and_column(start), stop)

    def _line_and_column(self, index: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, index)
        return line, index - self._line_starts[line - 1] + 1


@dataclass(frozen=True, slots=True)
class Place:
    """A span of a source, compared by its start. Lines and columns count characters, from 1."""

    source: Source
    line: int
    column: int
    end: tuple[int, int] | None = field(default=None, compare=False)
    """The line and column just past its last character. None for a point between characters."""

    @property
    def cell(self) -> CellAddress | None:
        return self.source.line_and_cell(self.line)[1]

    def __str__(self) -> str:
        if cell := self.cell:
            return f"{self.source.name}: cell {cell}"
        return f"{self.source.name}:{self.line}:{self.column}"

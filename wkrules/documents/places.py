"""The text of a file, and positions in it."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path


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

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

"""An editor's text, and the way between its offsets and the places that the loader gives."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wkrules.content.targets import Target, targets_at
from wkrules.documents import DISK, Place, Source, UnsavedFiles

Texts = Mapping[Path, str]


@dataclass(frozen=True)
class Location:
    """A span of a file. Lines and columns count characters from 1, as `check` prints them."""

    path: Path | None
    start: int
    end: int
    """Offsets in the text, if it was given; otherwise in the file with LF for its line ends."""
    line: int
    column: int
    end_line: int
    end_column: int


class Buffer:
    def __init__(self, path: Path, text: str, others: Texts | None = None) -> None:
        self.path = path
        self.text = text
        self.others = dict(others or {})
        self.source = Source(str(path), text)
        self.files = UnsavedFiles({**self.others, path: text})

    @cached_property
    def target(self) -> Target:
        """What `check` would check, given this file."""
        found = (one for one in targets_at(self.path, self.files) if isinstance(one, Target))
        return next(found, Target("scenario", self.path))

    @cached_property
    def _starts(self) -> list[int]:
        first = int(self.text.startswith("\ufeff"))
        return [first, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]

    def offset(self, line: int, column: int) -> int:
        """Never past the end of the line."""
        if line > len(self._starts):
            return len(self.text)
        return self._starts[line - 1] + min(column - 1, len(self.source.line(line)))

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = max(bisect_right(self._starts, offset), 1)
        return line, min(max(offset - self._starts[line - 1], 0), len(self.source.line(line))) + 1

    def span(self, place: Place) -> tuple[int, int]:
        start = self.offset(place.line, place.column)
        return start, self.offset(*place.end) if place.end else start

    def locate(self, place: Place) -> Location:
        """The place may be in any file. One that was given keeps its path as it was spelt."""
        path, holder = DISK.identity(place.source.path), self
        if path != DISK.identity(self.path):
            path = next((one for one in self.others if DISK.identity(one) == path), path)
            holder = Buffer(path, self.others.get(path, place.source.text))
        end = place.end or (place.line, place.column)
        return Location(holder.path, *holder.span(place), place.line, place.column, *end)

"""Something that may be written at a cursor, with all that an editor tells of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wkrules import shipped
from wkrules.documents import Place, Source, read_source

Home = Place | Callable[[], Place | None] | None
"""Where a word is defined. Finding that may wait until it is asked for."""


@dataclass(frozen=True)
class Word:
    label: str
    kind: str
    """`key`, `keyword`, `function`, `property`, `variable`, `event`, `id`, `pack` or `file`."""
    detail: str = ""
    doc: str = ""
    home: Home = None


@dataclass(frozen=True)
class Signature:
    label: str
    parameters: tuple[str, ...]
    """Each is a part of the label, in order."""
    active: int | None
    doc: str


@cache
def shipped_source(path: Path) -> Source:
    return read_source(path)


def in_manual(page: str, heading: str, word: str) -> Home:
    """The first row after a heading that has the word as code, at the start of a cell if any."""

    def find() -> Place | None:
        source = shipped_source(shipped.DOCS / page)
        start = max(source.text.find(f"# {heading}\n"), 0)
        for lead in (r"^\| `\.?", "`"):
            pattern = re.compile(rf"{lead}({re.escape(word)})[`( ]", re.MULTILINE)
            if match := pattern.search(source.text, start):
                return source.place(*match.span(1))
        return None

    return find

"""Showing text from a file on a terminal, safely and lined up."""

import re
import unicodedata

from wkrules.documents.places import Place

# Controls, line separators, direction overrides, invisible spaces and lone surrogates.
_HARMFUL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_WINDOW = 120
_LONGEST_QUOTED = 60

_WORD = re.compile(r'(?:"(?P<quoted>(?:[^"\\]|\\.)*)"|(?P<bare>[^][\s,:"]+))(?P<is_key>:)?')


def printable(text: str) -> str:
    """`text` on one line, with each character that could act on a terminal shown as an escape."""
    return _HARMFUL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def quoted(text: str) -> str:
    """`text` in backticks for a message, cut short if it is long."""
    return f"`{text}`" if len(text) <= _LONGEST_QUOTED else f"`{text[:_LONGEST_QUOTED]}...`"


def excerpt(place: Place) -> str:
    """The line at `place` with a caret beneath. Empty if the source has no text."""
    if not place.source.text:
        return ""
    line, cell = place.source.line_and_cell(place.line)
    caret = max(0, min(place.column - 1, len(line)))
    if cell and line.startswith(" "):
        line, caret = _as_typed(line, caret)
    if cell and not line:
        return ""
    start = max(0, min(caret - _WINDOW // 2, len(line) - _WINDOW))
    end = start + _WINDOW
    before = ("..." if start else "") + _shown(line[start:caret])
    after = _shown(line[caret:end]) + ("..." if end < len(line) else "")
    return f"  {before}{after}\n  {' ' * sum(map(_width, before))}^"


def _as_typed(line: str, caret: int) -> tuple[str, int]:
    """The value at the caret, without the YAML that a spreadsheet's author never wrote."""
    for match in _WORD.finditer(line):
        if match.start() <= caret <= match.end() and not match["is_key"]:
            part = "bare" if match["bare"] else "quoted"
            return match[part], max(0, caret - match.start(part))
    return "", 0


def _shown(text: str) -> str:
    return printable(text.replace("\t", "    "))


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1

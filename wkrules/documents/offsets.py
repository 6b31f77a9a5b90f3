"""Finding where in the file each character of a YAML scalar was written.

YAML changes only white space and escapes. So once escapes are decoded, the value and the text as
written have the same words in the same order, whatever the style of the scalar.
"""

import re
from array import array
from bisect import bisect_right

from wkrules.documents.places import Place, Source

_WORD = re.compile(r"\S+")
_ESCAPES = {"'": re.compile("''"), '"': re.compile(r"\\(?:\n[ \t]*|x..|u....|U.{8}|.)")}
_ESCAPED_SPACES = {"n": "\n"} | dict.fromkeys("t\tvfr N_LP", " ")


class ScalarSpan:
    """Where a scalar was written: `source.text[start:end]`, in a style (one of `'"|>`, or "")."""

    __slots__ = ("_alignment", "end", "source", "start", "style", "value")

    def __init__(self, source: Source, start: int, end: int, style: str, value: str) -> None:
        self.source = source
        self.start = start
        self.end = end
        self.style = style
        self.value = value
        self._alignment: _Alignment | None = None

    def place_at(self, offset: int, end: int | None = None) -> Place:
        """The place of `value[offset:end]`. An offset past the end is just after the last word."""
        if self._alignment is None:
            self._alignment = _Alignment(self)
        index, known = self._alignment.index, self._alignment.places
        if (offset, end) not in known:
            stop = None if end is None else index(end)
            known[offset, end] = self.source.place(index(offset), stop)
        return known[offset, end]


class _Alignment:
    def __init__(self, origin: ScalarSpan) -> None:
        text, start, end = origin.source.text, origin.start, origin.end
        if origin.style in _ESCAPES:
            start, end = start + 1, end - 1
        elif origin.style:
            start = text.find("\n", start, end) + 1 or end  # past the header and its comment
        self.places: dict[tuple[int, int | None], Place] = {}
        """Those asked for so far. A pack is read once, but compiled for each scenario."""
        self._value = origin.value
        # From each of `_breaks` on, `_written` runs in step with the file from `_resumes`.
        self._breaks = array("l", [0])
        self._resumes = array("l", [start])
        self._written = self._decode(text, start, end, origin.style)
        self._value_words = array("l", map(re.Match.start, _WORD.finditer(self._value)))
        self._written_words = array("l", map(re.Match.start, _WORD.finditer(self._written)))

    def _decode(self, text: str, start: int, end: int, style: str) -> str:
        pieces = []
        if style in _ESCAPES:
            for match in _ESCAPES[style].finditer(text, start, end):
                pieces.append(text[start : match.start()] + _stand_in(match[0]))
                start = match.end()
                self._breaks.append(self._breaks[-1] + len(pieces[-1]))
                self._resumes.append(start)
        return "".join(pieces) + text[start:end]

    def index(self, offset: int) -> int:
        if offset >= len(self._value):
            position = len(self._written.rstrip())
        else:
            position = self._position(max(offset, 0))
        piece = bisect_right(self._breaks, position) - 1
        return self._resumes[piece] + position - self._breaks[piece]

    def _position(self, offset: int) -> int:
        """Where `value[offset]` is in the decoded text."""
        value, written = self._value, self._written
        word = min(bisect_right(self._value_words, offset), len(self._written_words)) - 1
        gap = written_gap = 0
        if word >= 0:
            start = self._value_words[word]
            shift = self._written_words[word] - start
            match = _WORD.match(value, start)
            gap = match.end() if match else start
            if offset <= gap:
                return offset + shift
            written_gap = gap + shift
        # White space: count the line ends, then measure from the nearer anchor on that line.
        for _ in range(value.count("\n", gap, offset)):
            written_gap = written.find("\n", written_gap) + 1 or written_gap
        if value[offset] == "\n":
            return max(written.find("\n", written_gap), written_gap)
        if word + 1 < min(len(self._value_words), len(self._written_words)):
            following = self._value_words[word + 1]
            if "\n" not in value[offset:following]:
                return max(self._written_words[word + 1] - (following - offset), 0)
        line_start = max(value.rfind("\n", gap, offset) + 1, gap)
        return min(written_gap + offset - line_start, len(written))


def _stand_in(escape: str) -> str:
    """Text as long as what the escape means, and white space if that is."""
    if escape[1] == "\n":
        return ""
    if escape[1] in "xuU":
        return chr(int(escape[2:], 16))
    return _ESCAPED_SPACES.get(escape[1], "?")

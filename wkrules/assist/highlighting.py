"""The kind of each word inside effects, which to a YAML grammar are plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wkrules.assist.buffers import Buffer, Texts
from wkrules.assist.effect_words import KEYWORDS
from wkrules.assist.outline import outline_of
from wkrules.assist.slots import FORMS, slot_at
from wkrules.assist.surroundings import Surroundings
from wkrules.documents import fold, plain_code
from wkrules.effects import Constant
from wkrules.effects.limits import MAX_LENGTH
from wkrules.engine import VOCABULARY

KINDS = (
    *("keyword", "function", "property", "variable", "event", "enumMember"),
    *("number", "string", "operator", "comment"),
)
_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)|(?P<string>"[^"\n]*"?|'[^'\n]*'?)"""
    r"|(?P<number>[0-9]+(?:d[0-9]+)?)|(?P<keyword>at +(?:least|most)\b)"
    r"|(?P<rule>(?<=\bas )[\w.-]+)|(?P<name>[^\W\d](?:\w|[^\0-\177\s])*)"
    r"|(?P<operator>[-+*/%<>=!]+)|[^ ]",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_ASSIGNS = re.compile(r" *(?:[-+*]?=(?!=)|at +(?:least|most)\b)")
_ORDER_LIST = re.compile(r"\b(?:forbid|prefer) +(?:\w+ *, *)*$", re.IGNORECASE)


@dataclass(frozen=True)
class Highlight:
    start: int
    end: int
    kind: str
    """One of KINDS."""


def highlights(path: Path, text: str, others: Texts | None = None) -> list[Highlight]:
    """In order, never overlapping, and each within a line."""
    buffer = Buffer(path, text, others)
    outline = outline_of(buffer.source)
    effects = {
        value.place: (plain_code(value), holds[0])
        for route, value in outline.values()
        if (holds := slot_at(route).holds) and holds[0] in FORMS and len(value) <= MAX_LENGTH
    }
    if not effects:
        return []
    around = Surroundings(buffer, outline)
    ids = set[str]()
    for name, meaning in around.glossary.known(around.place):
        ids.update(map(fold, [name] * isinstance(meaning, Constant)), meaning.type.words)
    ids.update(word for type_ in VOCABULARY.all_types.values() for word in type_.words)
    ids -= {*VOCABULARY.values, *(n for hook in VOCABULARY.events.values() for n in hook.given)}
    found = []
    for effect, form in effects.values():
        for start, end, kind in _tokens(effect, 0, len(effect), form, ids):
            first, last = buffer.span(effect.place_at(start, end))
            for piece in re.finditer(r"\S(?:[^\r\n]*\S)?", text[first:last]):
                found.append(Highlight(first + piece.start(), first + piece.end(), kind))
    return sorted(found, key=lambda one: one.start)


def _tokens(
    text: str, start: int, end: int, form: str, ids: set[str]
) -> Iterator[tuple[int, int, str]]:
    before = "on" if form == "moment" else "\n"
    for match in _TOKEN.finditer(text, start, end):
        kind, (at, stop) = match.lastgroup, match.span()
        if kind == "string":
            for inner in _PLACEHOLDER.finditer(text, at, stop):
                yield at, inner.start(1), kind
                yield from _tokens(text, *inner.span(1), "expression", ids)
                at = inner.end(1)
        elif kind == "name":
            kind = _kind_of_name(text, match, before, ids)
        if kind:
            yield at, stop, "enumMember" if kind == "rule" else kind
        before = match[0].lower()


def _kind_of_name(text: str, match: re.Match[str], before: str, ids: set[str]) -> str:
    word, at, end = fold(match[0]), *match.span()
    assigns = _ASSIGNS.match(text, end)
    if word in KEYWORDS and before != "." and not (assigns and "=" in assigns[0]):
        return "keyword"
    if text[end : end + 1] == "(":
        return "function"
    if before == "on" or _ORDER_LIST.search(text, max(at - 200, 0), at):
        return "event"
    if before == "." or (
        assigns and word in VOCABULARY.questions and before not in ("let", "from")
    ):
        return "property"
    return "enumMember" if word in ids and not assigns else "variable"

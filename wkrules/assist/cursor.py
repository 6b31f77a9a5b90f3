"""Completion, hover, signatures and definitions.

All four ask what may be written at a cursor. Hover and definition then look for the word that is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wkrules.assist.buffers import Buffer, Location, Texts
from wkrules.assist.effect_words import EffectWords
from wkrules.assist.keys import fixed_words, key_words, shapes_at
from wkrules.assist.names import names_for
from wkrules.assist.orders import OrderSoFar
from wkrules.assist.outline import Outline, Spot, outline_of, spot_at
from wkrules.assist.slots import FORMS, slot_at
from wkrules.assist.surroundings import Surroundings
from wkrules.assist.words import Signature, Word
from wkrules.documents import Text, fold
from wkrules.documents.nodes import Mapping
from wkrules.effects.limits import MAX_LENGTH

_NAME = r"\w|[^\0-\177\s]"
_LETTERS = {
    **dict.fromkeys([*FORMS, "hex"], _NAME),
    "order": r"""[^\s,"'\]}]""",
    "symbol": r"\S",
}
"""What a word is made of, in the slots that hold several. Any other scalar is one word."""
_REST = re.compile(r"""(?:[^\s:,"'\[\]{}#]| +(?=\w))*""")
_AHEAD = 500


@dataclass(frozen=True)
class Item:
    label: str
    kind: str
    detail: str
    doc: str
    insert: str


@dataclass(frozen=True)
class Completions:
    """An item replaces `text[start:end]`. They come best first, and whatever that text is."""

    start: int
    end: int
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Hover:
    start: int
    end: int
    title: str
    doc: str


def completions(path: Path, text: str, offset: int, others: Texts | None = None) -> Completions:
    cursor = _Cursor(Buffer(path, text, others), offset)
    items: dict[tuple[str, str], Item] = {}
    taken = cursor.keys_beside()
    for word, is_key in cursor.words():
        if not (is_key and fold(word.label) in taken):
            needs_colon = is_key and not cursor.has_colon and cursor.holds != ("hex",)
            insert = word.label + ": " * needs_colon
            item = Item(str(word.label), word.kind, word.detail, str(word.doc), insert)
            items.setdefault((insert, word.kind), item)
    return Completions(cursor.start, cursor.offset, tuple(items.values()))


def hover(path: Path, text: str, offset: int, others: Texts | None = None) -> Hover | None:
    cursor, word = _word_at(Buffer(path, text, others), offset)
    if word is None:
        return None
    title = f"{word.label} ({word.detail})" if word.detail else str(word.label)
    is_usage = re.match(rf"(\w+\.)?{re.escape(word.label)}[( ]", word.detail)
    title = word.detail if is_usage and word.kind in ("function", "event") else title
    return Hover(cursor.start, cursor.offset, title, str(word.doc))


def definition(path: Path, text: str, offset: int, others: Texts | None = None) -> Location | None:
    """For a key it is in the schema, and for a word of the language in the manual."""
    buffer = Buffer(path, text, others)
    word = _word_at(buffer, offset)[1]
    place = word and (word.home() if callable(word.home) else word.home)
    return buffer.locate(place) if place and not place.cell else None


def signature(path: Path, text: str, offset: int, others: Texts | None = None) -> Signature | None:
    """Of the call or the order that the cursor is in."""
    sentence = _Cursor(Buffer(path, text, others), offset).sentence
    return sentence.signature() if sentence else None


def _word_at(buffer: Buffer, offset: int) -> tuple["_Cursor", Word | None]:
    first = _Cursor(buffer, offset)
    cursor = _Cursor(buffer, first.end, first)
    typed, following = fold(cursor.word), cursor.after.lstrip(" ")
    if not typed:
        return cursor, None
    found = [word for word, _ in cursor.words()]
    if re.match("=(?!=)", following):
        if named := [word for word in found if word.label == f"{typed}="]:
            return cursor, replace(named[0], label=typed)
    found = [word for word in found if fold(word.label) == typed]
    if isinstance(cursor.sentence, EffectWords):  # `count` may be a function and a variable.
        found.sort(key=lambda word: ("(" in word.detail) != following.startswith("("))
    return cursor, next(iter(found), None)


class _Cursor:
    def __init__(self, buffer: Buffer, offset: int, earlier: "_Cursor | None" = None) -> None:
        self.buffer = buffer
        self.outline: Outline = earlier.outline if earlier else outline_of(buffer.source)
        line, column = buffer.line_and_column(offset)
        self.offset = buffer.offset(line, column)
        self.after = buffer.text[self.offset : self.offset + _AHEAD]
        spot = spot_at(buffer.source, self.outline, line, column)
        self.spot = spot or Spot((), Text("", buffer.source.place(0)), False, False)
        rest = _REST.match(self.after)
        assert rest
        is_followed = re.match(r"""["']? *:(\s|$)""", self.after[rest.end() :])
        self.has_colon = self.spot.is_key and bool(is_followed)
        if self.has_colon:
            self.spot = replace(self.spot, is_value=False)
        self.slot = slot_at(self.spot.route, is_key=not self.spot.is_value)
        self.holds = self.slot.holds if spot else ()
        typed = self.spot.typed
        self.word, self.end = str(typed), self.offset + rest.end()
        if letter := _LETTERS.get("".join(self.holds[:1])):
            word = f"(?:{letter})" + ("?" if self.holds == ("symbol",) else "*")
            self.word = re.findall(f"^{word}", typed[::-1])[0][::-1]
            self.end = self.offset + len(re.findall(f"^{word}", self.after)[0])
        self.start = max(self.offset - len(self.word), buffer.offset(line, 1))

    @cached_property
    def around(self) -> Surroundings:
        return Surroundings(self.buffer, self.outline, self.slot.chapter)

    @cached_property
    def sentence(self) -> EffectWords | OrderSoFar | None:
        typed = self.spot.typed
        start = len(typed) - len(self.word)
        if self.holds == ("order",):
            return OrderSoFar(self.around, typed[:start])
        if self.holds and self.holds[0] in FORMS and len(typed) <= MAX_LENGTH:
            return EffectWords(self.around, self.slot, typed, start, self.after)
        return None

    def keys_beside(self) -> set[str]:
        node, line = self.outline.at(self.spot.route), self.spot.typed.place
        entries = node.entries.items() if isinstance(node, Mapping) else ()
        own = (line.line, line.column)
        return {name for name, (key, _) in entries if (key.place.line, key.place.column) != own}

    def words(self) -> Iterator[tuple[Word, bool]]:
        """Each with whether it would be a key."""
        spot, typed = self.spot, self.spot.typed
        shapes = shapes_at(self.buffer, self.outline, spot.route)
        if spot.is_value:
            yield from ((word, False) for word in self._values())
            yield from ((word, False) for shape in shapes for word in fixed_words(shape))
        if spot.is_key and ":" not in typed and (typed == self.word or not spot.is_value):
            slot = slot_at(spot.route, is_key=True)
            for holds in slot.holds:
                yield from ((word, True) for word in names_for(self.around, slot, holds, typed))
            yield from ((word, True) for shape in shapes for word in key_words(shape, typed))

    def _values(self) -> Iterator[Word]:
        if isinstance(self.sentence, OrderSoFar):
            yield from self.sentence.words(self.word)
        elif self.sentence:
            yield from self.sentence.words()
        else:
            for holds in self.holds:
                yield from names_for(self.around, self.slot, holds, self.spot.typed)

"""What players read, as a message's id and its values. It becomes text only when someone reads it.

The English is in the TOML files beside this one, and an id is `TABLE.KEY` in one of them. Each
entry is a whole sentence, so that it can be translated. A pair of sentences is the singular and
the plural, chosen by the value `count`. `{hexes:or}`, `{hexes:and}`, `{hexes:list}`,
`{places:clauses}` and `{reasons:sentences}` write a list. `{terrain:lower}` writes a name in lower
case, `{player:possessive}` writes it as an owner, and `{number:roman}` writes a Roman numeral.

It is read in English, unless the reading is done inside `with speaking(language)`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from wkrules.messages.numerals import roman

LIST_FORMS = {
    "or": ("list.comma", "list.or"),
    "and": ("list.comma", "list.and"),
    "list": ("list.comma", "list.comma"),
    "clauses": ("list.semicolon", "list.semicolon"),
}
"""For each form of list: the message between its items, and the one before the last."""
WORD_FORMS = ("lower", "possessive")
_WIDE_STOP = re.compile("[\u3000-\u303f\uff01-\uff65]$")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    sentences: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By id: the one sentence, or one for each plural form. Any other is read in English."""
    plurals: Sequence[int] = (1, 0, *[1] * 198)
    """The plural form of each count up to 199."""

    def plural(self, count: int) -> int:
        count = abs(count)
        return self.plurals[count if count < 200 else 100 + count % 100]


ENGLISH = Language("en")
_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this thread or task alone, so each seat of a table can have its own."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_english(said: object) -> str:
    """For what programs and authors read, and what is saved."""
    with speaking(ENGLISH):
        return str(said)


class Named(NamedTuple):
    """A value that is an entry of a pack, and is shown by its name."""

    kind: str
    id: str
    name: str

    def __str__(self) -> str:
        return self.name


class Message:
    """`str(message)` is its text, in the language that is being spoken."""

    __slots__ = ("id", "values")

    def __init__(self, id: str, /, **values: Any) -> None:
        self.id = id
        self.values: Mapping[str, Any] = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Message({self.id!r}{values})"

    def __str__(self) -> str:
        return "".join([str(value) for _, value in self.parts()])

    def parts(self) -> Iterator[tuple[str | None, Any]]:
        """The sentence in order: each value with its name, and the words between with None."""
        for words, name, form in _fields(self._sentence()):
            if words:
                yield None, words
            if name:
                yield from _value_parts(name, self.values[name], form)

    def _sentence(self) -> str:
        language = _spoken.get()
        if forms := language.sentences.get(self.id):
            return forms[language.plural(int(self.values["count"])) if forms[1:] else 0]
        entry = english()[self.id]
        return entry if isinstance(entry, str) else entry[self.values["count"] != 1]


def gap_after(sentence: str) -> str:
    """Before the next one. A full-width sign, such as `。`, has its own space."""
    return "" if _WIDE_STOP.search(sentence) else " "


def _value_parts(name: str, value: Any, form: str | None) -> Iterator[tuple[str | None, Any]]:
    if form in LIST_FORMS:
        for at, item in enumerate(value, 1):
            if at > 1:
                yield from Message(LIST_FORMS[form][at == len(value)]).parts()
            yield from _value_parts(name, item, None)
    elif form == "sentences":
        for before, item in pairwise([None, *value]):
            if before is not None:
                yield None, gap_after(str(before))
            yield from _value_parts(name, item, None)
    elif form == "roman":
        yield name, roman(value)
    elif form == "possessive":
        yield from _value_parts(name, value, None)
        yield None, "'" if str(value).endswith(("s", "S")) else "'s"
    elif isinstance(value, Message):
        yield from value.parts()
    else:
        yield name, str(value).lower() if form == "lower" else value


@cache
def _fields(sentence: str) -> list[tuple[str, str | None, str | None]]:
    return [field[:3] for field in Formatter().parse(sentence)]


@cache
def english() -> dict[str, str | list[str]]:
    """Every message, by id."""
    return {
        f"{table}.{key}": entry
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, entry in entries.items()
    }

"""Translations of authors' words, found by their English.

A game is played, and saved, in its authors' own words. So a `say` reaches a reader with its values
already written in, and is matched against the sentences that could have made it.
"""

import re
from collections.abc import Callable

from wkrules.messages import Message
from wkrules.messages.numerals import from_roman

VALUE = re.compile(r"\{([^{}]+)\}")
"""In a quoted sentence of an effect."""
_MOST_NESTED = 3


class Phrasebook:
    def __init__(self) -> None:
        self._words: dict[str, str] = {}
        self._sentences: list[tuple[list[str], list[str], str]] = []
        """The English between the values, the values, and the translation."""

    def add(self, english: str, translated: str) -> None:
        self._words[_key(english)] = translated
        for mark in ",_":  # An order has no commas, and a choice is shown with no underscores.
            self._words.setdefault(_key(english.replace(mark, " ")), translated)

    def add_sentence(self, english: str, translated: str) -> None:
        parts = VALUE.split(english)
        if not parts[1:]:
            self.add(english, translated)
        elif any(parts[::2]):
            self._sentences.insert(0, (parts[::2], parts[1::2], translated))  # The last one wins.

    def word(self, english: str) -> str:
        """A name or a text; the English itself if it has no translation."""
        if not self._words:
            return str(english)
        if found := self._words.get(_key(english)):
            return found
        city, _, numeral = english.rpartition(" ")
        if city in self._words and (number := from_roman(numeral)):
            return str(Message("name.copy", city=self._words[city], number=number))
        return str(english)

    def sentence(self, english: str, named: Callable[[str], str], depth: int = 0) -> str | None:
        """`named` writes a value that is not a phrase itself. None if there is no translation."""
        if self._words and (found := self._words.get(_key(english))):
            return found
        matches = [
            (sum(map(len, between)), dict(zip(names, values, strict=True)), translated)
            for between, names, translated in (self._sentences if depth < _MOST_NESTED else ())
            if (values := _values(english, between))
        ]
        if not matches:
            return None
        _, given, translated = max(matches, key=lambda match: match[0])

        def written(mark: re.Match[str]) -> str:
            value = given[mark[1]]
            # An id goes first, since a block or a player may be called by a translated word.
            is_id = re.fullmatch(r"[\w.-]*", value) and value == value.lower()
            return (not is_id and self.sentence(value, named, depth + 1)) or named(value)

        return VALUE.sub(written, translated)


UNTRANSLATED = Phrasebook()


def _key(english: str) -> str:
    """A text may have been wrapped anywhere."""
    return " ".join(english.split())


def _values(text: str, between: list[str]) -> list[str] | None:
    """What stands between these parts in the text. A regex could take very long to fail."""
    first, *middle, last = between
    end = len(text) - len(last)
    if not (text.startswith(first) and text.endswith(last) and len(first) <= end):
        return None
    values, at = [], len(first)
    for part in middle:
        if (found := text.find(part, at, end)) < 0:
            return None
        values.append(text[at:found])
        at = found + len(part)
    return [*values, text[at:end]]

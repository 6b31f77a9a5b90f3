"""The types of the language. At run time every value is an int, bool, str, tuple or None."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Type:
    name: str
    item: Type | None = None
    """What a set holds."""
    words: tuple[str, ...] = ()
    """The only values of a type such as `phase`, written bare in effects."""
    compound: bool = False
    """A value may be several things at once, and is then equal to each."""
    has_copies: bool = False
    """Its compound values are copies of one thing, and are never taken apart."""

    def __str__(self) -> str:
        return f"set of {self.item}" if self.item else self.name

    @property
    def phrase(self) -> str:
        """The type in a sentence: "a block", "an army"."""
        if self.words:
            return "one of " + ", ".join(self.words)
        if self == FLAG:
            return "true or false"
        if self in (NONE, NOTHING, TEXT):
            return self.name
        vowel = self.name[0] in "aeio"
        return f"{'an' if vowel else 'a'} {self}"

    @property
    def empty(self) -> Any:
        """What a property of `none` gives."""
        return () if self.item else {NUMBER: 0, FLAG: False, TEXT: ""}.get(self)

    def accepts(self, other: Type) -> bool:
        if self == other or ANY in (self, other):
            return True
        if self.item and other.item:
            return self.item.accepts(other.item)
        return other == NONE and self.empty is None and not self.words


def set_of(item: Type) -> Type:
    return Type("set", item)


NUMBER = Type("number")
FLAG = Type("flag")
TEXT = Type("text")
NONE = Type("none")
NOTHING = Type("nothing")
ANY = Type("anything")
"""In a signature, the type of the set's items; also that of `[]`, and of a mistaken `let`."""

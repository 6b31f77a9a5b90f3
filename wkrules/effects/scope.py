"""What the names in an effect mean at one point of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from lark import Token

from wkrules.documents import Place, Text, fold
from wkrules.effects.errors import Mistake
from wkrules.effects.parser import Node
from wkrules.effects.types import Type
from wkrules.effects.vocabulary import Run, Vocabulary


class Code(NamedTuple):
    """A checked and compiled expression."""

    type: Type
    run: Run


@dataclass(frozen=True)
class Constant:
    """Something that a file names: a trait, a region, a player."""

    type: Type
    value: Any


@dataclass(frozen=True)
class Variable:
    id: str
    type: Type
    per: Type | None = None
    """What each copy belongs to; None for a variable of the whole game."""
    fixed: bool = False
    """Only the host changes it."""
    secret: bool = False
    """Some player is never shown it."""


class Glossary(Protocol):
    """The names that files define, as seen from the file that holds an effect."""

    def meanings(
        self, name: str, place: Place, pack: str | None = None
    ) -> list[Constant | Variable]:
        """All that `name` or `pack.name` may mean. Equally near namesakes are all given."""

    def known(self, place: Place) -> Iterable[tuple[str, Constant | Variable]]: ...

    def members(self, pack: str, place: Place) -> Iterable[str]:
        """What may follow `pack.`; nothing if it is no pack."""

    def removal(self, name: str, place: Place) -> str:
        """Who took away what the name meant, as a hint. Empty if nobody did."""

    def advice(self, name: str, place: Place) -> str | None:
        """For a word that the file has, but that is no name in effects."""

    def used(self, meaning: Constant | Variable) -> None: ...


class Fact(NamedTuple):
    """A value, property, variable or function that an effect could read."""

    word: str
    of: Type | None = None
    """The type of the thing that it is read of, or that the function is given."""
    subject: str | Constant | None = None
    """That thing, where it is a bound name or a constant."""
    stable: bool = False
    is_variable: bool = False


@dataclass
class Reads:
    """What an effect was seen to depend on, which decides what may be cached."""

    names: set[str] = field(default_factory=set)
    questions: dict[str, Place] = field(default_factory=dict)
    """Modifiable values that it reads from the very thing that it is asked about."""
    calls: dict[str, Place] = field(default_factory=dict)
    stable: bool = True
    sets_secret: bool = False
    facts: set[Fact] = field(default_factory=set)
    rebound: set[str] = field(default_factory=set)
    """The names that it binds itself."""
    weight: int = 1
    """Steps that asking it counts as."""


@dataclass(frozen=True)
class Scope:
    text: Text
    vocabulary: Vocabulary
    glossary: Glossary
    given: Mapping[str, Type]
    """Names that the language binds here: `self`, an event's `block`."""
    own: Mapping[str, Type] = field(default_factory=dict)
    """Names that the author bound, by `choose`, `let` or `for`."""
    acts: bool = False
    immediate: bool = False
    reads: Reads = field(default_factory=Reads)

    def binding(self, name: str, type_: Type) -> Scope:
        self.reads.rebound.add(own_key(name))
        return replace(self, own={**self.own, name: type_})

    def place(self, node: Node | Token) -> Place:
        span = node if isinstance(node, Token) else node.meta  # An empty tree has no positions.
        return self.text.place_at(
            getattr(span, "start_pos", 0) or 0, getattr(span, "end_pos", None)
        )

    def weight(self, node: Node) -> int:
        """Steps that one pass of a loop counts as: a long one is more work, even with no calls."""
        return 1 + int(node.meta.end_pos - node.meta.start_pos) // 100

    def mistake(self, node: Node | Token, message: str, hint: str = "") -> Mistake:
        if isinstance(node, Token):
            hint = self.glossary.removal(fold(node), self.text.place) or hint
        return Mistake(self.place(node), message, hint)


def own_key(name: str) -> str:
    """Where an author's name is kept at run time: apart from the language's, present or future."""
    return "$" + name

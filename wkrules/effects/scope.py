"""What the names in an effect mean at one point of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from lark import Token

from wkrules.documents import Place, Problems, Text, fold
from wkrules.effects.errors import Mistake
from wkrules.effects.parser import Node
from wkrules.effects.types import Type
from wkrules.effects.vocabulary import PackEvent, Parameter, Run, Vocabulary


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


class Call(NamedTuple):
    code: Code
    objection: Run | None
    acts: bool


@dataclass(frozen=True, eq=False)
class Definition:
    """A function as its pack wrote it."""

    name: str
    owner: str
    """What its effects are filed under."""
    place: Place
    parameters: tuple[Parameter, ...]
    returns: Type | None
    value: Text | None
    effect: Text | None
    is_sound: bool = True
    """False once a mistake in the rest has been reported."""

    @property
    def weight(self) -> int:
        """Steps that one call counts as: a long function is more work."""
        return 1 + (len(self.value or "") + len(self.effect or "")) // 100


class Functions(Protocol):
    def call(self, scope: Scope, node: Node) -> Call | None:
        """A call to a pack's function; None if it names none."""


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

    def nicknames(self, name: str, place: Place) -> list[Constant]:
        """What it may mean if nothing else will do, such as a city's hex."""

    def function(self, name: str, place: Place) -> Definition | None:
        """What `name` or `pack.name` calls, if a pack defines it."""

    def event(self, name: str, place: Place) -> PackEvent | None:
        """The event of that name, if a pack defines it."""

    def event_names(self, place: Place) -> Iterable[str]: ...

    def function_names(self, place: Place) -> Iterable[str]: ...

    def inside(self, definition: Definition) -> AbstractContextManager[None]:
        """While a function is compiled, perhaps in the middle of another entry."""

    def used(self, meaning: Constant | Variable | Definition) -> None: ...


class Fact(NamedTuple):
    """A value, property, variable or function that an effect could read."""

    word: str
    of: Type | None = None
    """The type of the thing that it is read of, or that the function is given."""
    subject: str | Constant | None = None
    """That thing, where it is a bound name or a constant."""
    stable: bool = False
    is_variable: bool = False
    is_set: bool = False
    """A variable that it assigns to."""
    is_announced: bool = False
    """A pack's event that it announces."""


@dataclass
class Reads:
    """What an effect was seen to depend on, which decides what may be cached."""

    names: set[str] = field(default_factory=set)
    questions: dict[str, Place] = field(default_factory=dict)
    """Modifiable values that it reads from the very thing that it is asked about."""
    calls: dict[str, Place] = field(default_factory=dict)
    stable: bool = True
    sets_secret: bool = False
    grants: set[str | None] = field(default_factory=set)
    """The traits and `{ ... }` that it grants. None is a trait that is worked out in play."""
    facts: set[Fact] = field(default_factory=set)
    rebound: set[str] = field(default_factory=set)
    """The names that it binds itself."""
    weight: int = 1
    """Steps that asking it counts as."""
    acts: bool = False
    """It rolls dice, or calls a function that acts."""
    needs_self: Place | None = None
    """Where it first relies on having a `self`."""
    depth: int = 0
    """Of the named functions that it calls."""


@dataclass(frozen=True)
class Scope:
    text: Text
    vocabulary: Vocabulary
    glossary: Glossary
    functions: Functions
    given: Mapping[str, Type]
    """Names that the language binds here: `self`, an event's `block`."""
    own: Mapping[str, Type] = field(default_factory=dict)
    """Names that the author bound, by `choose`, `let` or `for`."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Those of a function's parameters that stand for a name given to its caller."""
    problems: Problems = field(default_factory=Problems)
    """For warnings. An error is raised as a `Mistake`."""
    acts: bool = False
    immediate: bool = False
    reads: Reads = field(default_factory=Reads)

    def binding(self, name: str, type_: Type) -> Scope:
        self.reads.rebound.add(own_key(name))
        aliases = {own: given for own, given in self.aliases.items() if own != name}
        return replace(self, own={**self.own, name: type_}, aliases=aliases)

    def binding_all(self, names: Mapping[str, Type]) -> Scope:
        scope = self
        for name, type_ in names.items():
            scope = scope.binding(name, type_)
        return scope

    def is_given(self, key: str) -> bool:
        return key in self.given or key in self.aliases.values()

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


def answer_name(choice: str) -> str:
    """What a sealed choice is bound as. Its value is pairs of a player and their answer."""
    return f"player.{choice}"


def own_key(name: str) -> str:
    """Where an author's name is kept at run time: apart from the language's, present or future."""
    return "$" + name

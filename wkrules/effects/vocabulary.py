"""The registry: every word that effects may use, with its type and a line of documentation.

The checker, the suggestions and the reference page all read it. A game fills it in.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from wkrules.documents import Place, fold, suggest
from wkrules.effects.types import ANY, NOTHING, Type

Names: TypeAlias = dict[str, Any]
"""The values bound to an effect's names as it runs."""

Run: TypeAlias = Callable[[Any, Names], Any]
"""Compiled code: takes the game's `Host` and the bound names."""

Secret: TypeAlias = Callable[..., bool]
"""A word's mark: `test(host, player, *arguments)`, whether it reads what is hidden from them."""

F = TypeVar("F", bound=Callable[..., Any])
REQUIRED: Any = object()


class Watch(Protocol):
    """Is told what effects read, to find whether any of it is secret."""

    def read(self, host: Any, word: Value | Property | Function, /, *given: Any) -> None: ...

    def identified(self, host: Any, /, *holders: str | None) -> None: ...


class Host(Protocol):
    """What compiled code needs from the game that it runs in."""

    tracing: bool

    @property
    def watch(self) -> Watch | None: ...

    def trace_call(self, function: Any, call: str, result: str | None) -> None:
        """Tell of a call to the `Body` of a named function; of a pure one, with its result."""

    def spend(self, steps: int, place: Place) -> None:
        """Count work against the budget of the order."""

    def throw(self, count: int, sides: int, names: Names) -> int:
        """Roll dice and give their sum."""

    def recall(self, variable: str, holder: str | None) -> Any: ...

    def remember(self, variable: str, holder: str | None, value: Any) -> None: ...

    def act(self, function: Function, place: Place, names: Names, *arguments: Any) -> Any:
        """Call a function that acts."""

    def lacks(self, statement: str, part: str, place: Place) -> None:
        """A statement did nothing, since this part of it was `none` or empty."""

    def later(self, body: str, names: Names) -> None:
        """Run the named body once all that the effect has caused so far has resolved."""

    def announce(self, event: str, names: Names) -> None:
        """Set off the triggers that hear a pack's event."""

    def grant(self, holder: str, what: str, bound: Names, lasts: str) -> None: ...

    def words_for(self, type_: Type, value: Any) -> str:
        """A value as it is written in a story."""

    def compose(self, sentence: Run, names: Names) -> str:
        """Run the code of a sentence that has values in it."""


@dataclass(frozen=True)
class Value:
    """A name that is always there. `get(host, names)` reads it."""

    name: str
    type: Type
    doc: str
    get: Run
    needs_self: Type | None = None
    stable: bool = False
    """True if it never changes, so that what depends on it can be cached."""
    secret: Secret | None = None


@dataclass(frozen=True)
class Property:
    """`thing.name`. `get(host, thing)` reads it."""

    owner: Type
    name: str
    type: Type
    doc: str
    get: Callable[[Any, Any], Any]
    stable: bool = False
    secret: Secret | None = None


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: Any = REQUIRED
    each: bool = False
    """Worked out for each item of the first argument, as `it`, and passed as a list."""


@dataclass(frozen=True)
class Function:
    """`call(host, names, *arguments)`."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: Type
    doc: str
    call: Callable[..., Any]
    acts: bool
    """It changes the game or rolls dice, so modifiers and conditions cannot use it."""
    stable: bool = False
    needs_self: Type | None = None
    in_battle: bool = False
    """It does nothing unless a battle is being fought."""
    immediate: bool = False
    """It works only in a trigger on an immediate event."""
    objection: Callable[..., object] | None = None
    """Why these arguments cannot be chosen. Asked before a spell or action is accepted."""
    secret: Secret | None = None


@dataclass(frozen=True)
class Omission:
    """Something that functions pass over, or for which they do nothing."""

    what: str
    reasons: tuple[str, ...]
    """The ids of the messages by which a trace tells of it."""
    functions: tuple[str, ...] = ()
    """Empty if it holds for all."""


@dataclass(frozen=True)
class Hook:
    """A moment that effects attach to: a value asked for, an order checked, an event."""

    name: str
    doc: str
    given: Mapping[str, Type]
    type: Type = NOTHING
    """Of a question's answer."""
    immediate: bool = False
    """An event whose triggers run before the thing happens, and so cannot ask a player."""
    forced: bool = False
    """An order that a player may be left with no way round, so that it cannot be forbidden."""
    own: Mapping[str, Type] = field(default_factory=dict)
    """The names that a pack's event gives, besides those of the language."""


class PackEvent(NamedTuple):
    """An event that a pack names. Its hook's name is `pack.id`, so it is none of the game's."""

    hook: Hook
    announce: Function


@dataclass(eq=False)
class Vocabulary:
    holder: Type
    """What traits are granted to."""
    grantable: Type
    duration: Type
    chooser: Type
    place: Type
    keepers: tuple[Type, ...] = ()
    """What a variable may be kept for each of."""
    reserved: frozenset[str] = frozenset()
    """Words that an action cannot be named. Fixed for good: a later order yields to an action."""
    advice: dict[str, str] = field(default_factory=dict)
    """Hints for what authors try and cannot do: `name`, `type.name`, `table name`, `name=`."""
    types: dict[str, Type] = field(default_factory=dict)
    """Some that a variable may be declared with; see `all_types`."""
    values: dict[str, Value] = field(default_factory=dict)
    properties: dict[tuple[Type, str], Property] = field(default_factory=dict)
    remoteness: dict[tuple[Type, str], Callable[[Any, Any, Any], int]] = field(default_factory=dict)
    """For some properties, how far a thing is from having a value: `(host, thing, value)`."""
    functions: dict[str, Function] = field(default_factory=dict)
    omissions: list[Omission] = field(default_factory=list)
    questions: dict[str, Hook] = field(default_factory=dict)
    orders: dict[str, Hook] = field(default_factory=dict)
    events: dict[str, Hook] = field(default_factory=dict)

    def hint(self, table: str, word: str, others: Iterable[str] = ()) -> str:
        """For a word that is not among the `functions`, `questions`, `orders` or `events`."""
        guess = suggest(word, [*others, *getattr(self, table)])
        usual = f"did you mean `{guess}`?" if guess else f"`wkrules list {table}` has them all"
        return self.advice.get(f"{table} {fold(word)}", usual)

    @cached_property
    def all_types(self) -> dict[str, Type]:
        """By name: `types`, and any other that some word has. Read once all are registered."""
        hooks = [*self.questions.values(), *self.orders.values(), *self.events.values()]
        found = [
            *(value.type for value in self.values.values()),
            *(one.type for one in self.properties.values()),
            *(type_ for hook in hooks for type_ in hook.given.values()),
            *(p.type for function in self.functions.values() for p in function.parameters),
        ]
        items = (type_.item or type_ for type_ in found)
        return self.types | {type_.name: type_ for type_ in items if type_ != ANY}

    def add_value(self, name: str, type_: Type, doc: str, get: Run, **options: Any) -> None:
        self.values[name] = Value(name, type_, doc, get, **options)

    def add_property(
        self,
        owner: Type,
        name: str,
        type_: Type,
        doc: str,
        get: Callable[[Any, Any], Any],
        *,
        stable: bool = False,
        secret: Secret | None = None,
    ) -> None:
        self.properties[owner, name] = Property(owner, name, type_, doc, get, stable, secret)

    def function(
        self, *parameters: Parameter, returns: Type = NOTHING, acts: bool = False, **options: Any
    ) -> Callable[[F], F]:
        """Register the decorated function under its name, documented by its docstring."""

        def register(call: F) -> F:
            name = call.__name__.rstrip("_")
            doc = " ".join((call.__doc__ or "").split())
            changes = acts or returns == NOTHING
            self.functions[name] = Function(
                name, parameters, returns, doc, call, changes, **options
            )
            return call

        return register

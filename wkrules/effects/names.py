"""Resolving a name or a `thing.property`.

An author's names come before the language's, so a word added to the language breaks no pack.
Where one word has several meanings, the type that is wanted picks among them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lark import Token

from wkrules.documents import Place, did_you_mean, fold, suggest
from wkrules.effects.errors import Mistake, too_deep
from wkrules.effects.parser import Node
from wkrules.effects.scope import Code, Constant, Fact, Scope, Variable, answer_name, own_key
from wkrules.effects.types import ANY, NUMBER, Type
from wkrules.effects.vocabulary import Names, Property, Run, Value

Wanted = Callable[[Type], bool]


class Meaning(NamedTuple):
    code: Code
    stable: bool
    defined: Constant | Variable | None = None
    bound: str = ""
    value: str = ""
    """The name of the vocabulary's value that it is."""
    of_self: bool = False

    @property
    def subject(self) -> str | Constant | None:
        return self.defined if isinstance(self.defined, Constant) else self.bound or None


def fits(wanted: Type | None) -> Wanted:
    """A test for types that will do; one thing will do for a set of them."""
    if wanted is None:
        return lambda found: True
    item = wanted.item
    return lambda found: wanted.accepts(found) or bool(item and item.accepts(found))


def resolve(scope: Scope, word: Token, wanted: Type | None, pack: str | None = None) -> Meaning:
    found = list(meanings(scope, word, wanted, pack))
    if not found:
        raise _unknown(scope, word, wanted)
    return pick(scope, word, found, fits(wanted))


def pick(scope: Scope, word: Token, found: list[Meaning], suits: Wanted) -> Meaning:
    suitable = [meaning for meaning in found if suits(meaning.code.type)] or found
    best = suitable[0]
    if best.defined:
        rivals = [
            m.defined for m in suitable if m.defined and m.code.type.name == best.code.type.name
        ]
        if len(rivals) > 1:
            ids = [r.id if isinstance(r, Variable) else str(r.value) for r in rivals]
            raise scope.mistake(word, f"`{word}` is ambiguous", "write " + " or ".join(ids))
        scope.glossary.used(best.defined)
    if best.of_self:
        scope.reads.needs_self = scope.reads.needs_self or scope.place(word)
    if best.bound:
        scope.reads.names.add(best.bound)
    elif isinstance(best.defined, Variable):
        scope.reads.facts.add(Fact(best.defined.id, is_variable=True))
    elif best.defined and best.defined.type == scope.vocabulary.holder:
        scope.reads.facts.add(Fact("name", best.defined.type, best.defined, stable=True))
    elif best.value:
        scope.reads.facts.add(Fact(best.value, stable=best.stable))
    return best


def note_use(scope: Scope, word: str, node: Node, type_: Type, *, stable: bool) -> None:
    """Record that a function, or a sentence, is given what the node means."""
    named = meanings(scope, node.children[0], None) if node.data == "name" else ()
    item = type_.item or type_
    subject = next((m.subject for m in named if m.code.type == item), None)
    scope.reads.facts.add(Fact(word, item, subject, stable))


def constant_in(scope: Scope, node: Node, type_: Type) -> Any:
    """The value of a plain name that a file defines; None for any other expression."""
    named = meanings(scope, node.children[0], type_) if node.data == "name" else ()
    defined = next((m.defined for m in named if m.code.type == type_), None)
    return defined.value if isinstance(defined, Constant) else None


def meanings(
    scope: Scope, word: Token, wanted: Type | None, pack: str | None = None
) -> Iterator[Meaning]:
    name = fold(word)
    if pack is None and name in scope.own:
        yield _bound(scope, scope.aliases.get(name, own_key(name)), scope.own[name])
        return
    found = list(_usual_meanings(scope, name, wanted, pack))
    yield from found
    if pack is None and not any(fits(wanted)(meaning.code.type) for meaning in found):
        for defined in scope.glossary.nicknames(name, scope.text.place):
            yield Meaning(Code(defined.type, constant(defined.value)), True, defined)


def _usual_meanings(
    scope: Scope, name: str, wanted: Type | None, pack: str | None
) -> Iterator[Meaning]:
    for type_ in (wanted, wanted and wanted.item):
        for option in type_.words if type_ and pack is None else ():
            if type_ and fold(option) == name:
                yield Meaning(Code(type_, constant(option)), True)
    for defined in scope.glossary.meanings(name, scope.text.place, pack):
        if isinstance(defined, Constant):
            stable = _is_stable(scope, defined.type)
            get = NamedHolder if defined.type == scope.vocabulary.holder else constant
            yield Meaning(Code(defined.type, get(defined.value)), stable, defined)
        elif defined.per is None:
            yield Meaning(Code(defined.type, _recall(defined.id)), False, defined)
    if pack is not None:
        return
    if name in scope.given:
        yield _bound(scope, name, scope.given[name])._replace(of_self=name == "self")
    elif (value := scope.vocabulary.values.get(name)) and has_self(scope, value.needs_self):
        yield Meaning(
            Code(value.type, _read_value(value)),
            value.stable,
            value=name,
            of_self=bool(value.needs_self),
        )


def has_self(scope: Scope, needed: Type | None) -> bool:
    return needed is None or scope.given.get("self") == needed


def constant(value: Any) -> Run:
    return lambda host, names: value


@dataclass(frozen=True)
class NamedHolder:
    """The code of a block's name. Which block has that name may be a secret."""

    name: str

    def __call__(self, host: Any, names: Names) -> str:
        if host.watch:
            host.watch.identified(host, self.name)
        return self.name


def unwatched(run: Run) -> Run:
    """For a use of a block's name that does not tell where the block is."""
    return constant(run.name) if isinstance(run, NamedHolder) else run


def _read_value(value: Value) -> Run:
    def run(host: Any, names: Names) -> Any:
        if host.watch:
            host.watch.read(host, value, *([names["self"]] if value.needs_self else []))
        return value.get(host, names)

    return run if value.secret else value.get


def attribute(
    scope: Scope, owner: Type, word: str, pack: str | None = None
) -> Property | Variable | None:
    """The variable or property that `word` names on things of the type."""
    name = fold(word)
    for defined in scope.glossary.meanings(name, scope.text.place, pack):
        if isinstance(defined, Variable) and defined.per == owner:
            scope.glossary.used(defined)
            return defined
    return scope.vocabulary.properties.get((owner, name))


def read_attribute(owner: Run, found: Property | Variable, place: Place) -> Code:
    empty = found.type.empty
    if isinstance(found, Property):
        get = found.get
    else:
        variable = found.id

        def get(host: Any, thing: Any, /) -> Any:
            return host.recall(variable, thing)

    def run(host: Any, names: Names) -> Any:
        thing = owner(host, names)
        if host.watch and thing is not None and isinstance(found, Property):
            host.watch.read(host, found, thing)
        try:
            return empty if thing is None else get(host, thing)
        except RecursionError:
            raise too_deep(place) from None

    return Code(found.type, run)


def is_answer(scope: Scope, owner: Type, word: str) -> bool:
    """Whether `word` is a sealed choice, which is read of a player."""
    return owner == scope.vocabulary.chooser and answer_name(fold(word)) in scope.own


def read_answer(scope: Scope, player: Run, word: str) -> Code:
    name = answer_name(fold(word))
    type_, key = scope.own[name], own_key(name)
    scope.reads.names.add(key)
    scope.reads.stable = False
    return Code(type_, lambda host, names: dict(names[key]).get(player(host, names), type_.empty))


def no_attribute(scope: Scope, owner: Type, word: Token) -> Mistake:
    known = [name for type_, name in scope.vocabulary.properties if type_ == owner]
    known += [
        name
        for name, defined in scope.glossary.known(scope.text.place)
        if isinstance(defined, Variable) and defined.per == owner
    ]
    hint = did_you_mean(word, known)
    if owner in scope.vocabulary.keepers and not suggest(word, known):
        hint = f"to keep your own, declare it under `variables`, with `per: {owner}`; or {hint}"
    hint = scope.vocabulary.advice.get(f"{owner}.{fold(word)}", hint)
    if owner.item:
        hint = f"go through it, as in `[x.{word} for x in ...]`, or use `count(...)`"
    return scope.mistake(word, f"{owner.phrase} has no `{word}`", hint)


def is_ambiguous(scope: Scope, node: Node) -> bool:
    """Whether the node needs a wanted type to be understood."""
    if node.data in ("string", "none"):
        return True
    if node.data == "set_of":
        return all(is_ambiguous(scope, child) for child in node.children)
    return node.data == "name" and len(list(meanings(scope, node.children[0], None))) != 1


def is_variable(scope: Scope, name: Node) -> bool:
    return any(isinstance(m.defined, Variable) for m in meanings(scope, name.children[0], None))


def _bound(scope: Scope, key: str, type_: Type) -> Meaning:
    return Meaning(Code(type_, lambda host, names: names[key]), _is_stable(scope, type_), bound=key)


def _is_stable(scope: Scope, type_: Type) -> bool:
    """Cached answers are shared by like blocks, whoever owns them, so identities spoil them."""
    return (type_.item or type_) not in (scope.vocabulary.holder, scope.vocabulary.chooser)


def _recall(variable: str) -> Run:
    return lambda host, names: host.recall(variable, None)


def _unknown(scope: Scope, word: Token, wanted: Type | None) -> Mistake:
    name, vocabulary = fold(word), scope.vocabulary
    here = "the names here are: " + (", ".join([*scope.own, *scope.given]) or "none")
    unknown = f"nothing is called `{word}`"
    if name in (*vocabulary.functions, *map(fold, scope.glossary.function_names(scope.text.place))):
        return scope.mistake(word, f"`{word}` is a function", f"call it, as in `{name}(...)`")
    if (value := vocabulary.values.get(name)) and value.needs_self:
        return scope.mistake(
            word,
            f"`{word}` means something only where `self` is {value.needs_self.phrase}",
            here,
        )
    if answer_name(name) in scope.own:
        hint = f"say whose, as in `for p in players {{ ... p.{name} ... }}`"
        return scope.mistake(word, f"several players choose `{word}`", hint)
    if name == "self":
        return scope.mistake(word, "these effects belong to no block, so there is no `self`", here)
    if re.fullmatch(r"d[0-9]+", name) and (wanted in (None, NUMBER)):
        return scope.mistake(word, unknown, f"a die is written `1{name}`")
    if name == "it" and scope.own:
        hint = f"here each item is `{[*scope.own][-1]}`; `it` belongs to a `where` with no `for`"
        return scope.mistake(word, unknown, hint)
    if wanted == NUMBER and (advice := vocabulary.advice.get(name)):
        return scope.mistake(word, unknown, advice)
    for holder, type_ in scope.given.items():
        if attribute(scope, type_, name) and not (wanted and wanted.words):
            return scope.mistake(word, unknown, f"did you mean `{holder}.{name}`?")
    if any(name in hook.given for hook in vocabulary.events.values()):
        return scope.mistake(word, f"`{word}` is not given here", here)
    known = {**scope.own, **scope.given}
    known |= {v.name: v.type for v in vocabulary.values.values() if has_self(scope, v.needs_self)}
    known |= {text: defined.type for text, defined in scope.glossary.known(scope.text.place)}
    suits = fits(None if wanted == ANY else wanted)
    options = [text for text, type_ in known.items() if suits(type_)]
    item = wanted and (wanted.item or wanted)
    if item and item.words:
        options = list(item.words)
    what = "nothing is" if item in (None, ANY, NUMBER) or not item else f"no {item} is"
    return scope.mistake(word, f"{what} called `{word}`", did_you_mean(word, options or known))

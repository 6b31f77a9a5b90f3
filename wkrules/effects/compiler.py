"""The way in: compiles the texts of a set of packs, and keeps the results by stable name."""

import weakref
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeVar, cast

from lark import Tree

from wkrules.documents import Problems, Text, fold
from wkrules.effects.declarations import compile_declarations, is_off, refuse_circles
from wkrules.effects.errors import Mistake
from wkrules.effects.expressions import check, infer, known_word
from wkrules.effects.forms import Body, Choice, Declaration, Moment
from wkrules.effects.functions import PackFunctions
from wkrules.effects.leaning import Leanings
from wkrules.effects.names import constant
from wkrules.effects.offers import compile_choice
from wkrules.effects.parser import Node, parse
from wkrules.effects.recovery import recovered
from wkrules.effects.reuse import Lookups, Version, versions_of
from wkrules.effects.scope import Code, Glossary, Scope, answer_name, own_key
from wkrules.effects.statements import compile_body
from wkrules.effects.types import ANY, FLAG, Type, set_of
from wkrules.effects.vocabulary import Run, Vocabulary

T = TypeVar("T")


class Compiler:
    """Mistakes go to `problems`; what is returned after one must not be run."""

    def __init__(self, vocabulary: Vocabulary, glossary: Glossary, problems: Problems) -> None:
        self.vocabulary = vocabulary
        self.glossary = glossary
        self.problems = problems
        self._warned = problems
        self.bodies: dict[str, Body] = {}
        self.granted: dict[str, tuple[Declaration, ...]] = {}
        # With no cycle, a load's tables are freed at once and not left to the garbage collector.
        self.functions = PackFunctions(weakref.proxy(self))
        self.leanings = Leanings(weakref.proxy(self))
        self._counts: Counter[str] = Counter()

    def declarations(
        self, texts: Iterable[Text], owner: str, given: Mapping[str, Type], *, pruned: bool = False
    ) -> tuple[Declaration, ...]:
        """With `pruned`, a line that its figures switch off is checked, and then left out."""
        if not (texts := tuple(texts)):
            return ()
        request = ("declarations", *given.items(), pruned)
        return self._kept(
            texts, owner, request, lambda: self._declarations(texts, owner, given, pruned)
        )

    def _declarations(
        self, texts: Iterable[Text], owner: str, given: Mapping[str, Type], pruned: bool
    ) -> tuple[Declaration, ...]:
        found: list[Declaration] = []
        for text in texts:
            with self.reporting():
                scope, tree = self.parsed(self.scope(text, given), "declarations")
                off = {scope.place(n) for n in tree.children if pruned and is_off(scope, n)}
                found += [one for one in self.nested(scope, tree, owner) if one.place not in off]
        with self.reporting():
            refuse_circles(found)
        return tuple(found)

    def parsed(self, scope: Scope, form: str) -> tuple[Scope, Node]:
        """All that parses. What the rest would have bound may be anything, so no use is blamed."""
        tree, mistakes, lost = recovered(scope.text, form)
        for mistake in mistakes:
            with self.reporting():
                raise mistake
        return scope.binding_all(dict.fromkeys([*lost, *map(answer_name, lost)], ANY)), tree

    def body(
        self,
        text: Text,
        owner: str,
        given: Mapping[str, Type],
        choices: Sequence[Choice] = (),
        unasked: Sequence[Choice] = (),
    ) -> Body:
        """The name of a choice that is `unasked` means all that it would have offered."""
        request = ("body", *given.items(), _bound_by(choices), *unasked)
        return self._kept(
            [text], owner, request, lambda: self._body(text, owner, given, choices, unasked)
        )

    def _body(
        self,
        text: Text,
        owner: str,
        given: Mapping[str, Type],
        choices: Sequence[Choice],
        unasked: Sequence[Choice],
    ) -> Body:
        with self.reporting():
            scope = replace(self.scope(text, given, choices), acts=True)
            scope = scope.binding_all({one.name: set_of(one.type) for one in unasked})
            body = compile_body(self, *self.parsed(scope, "statements"), owner)
            if unasked:
                run, *objections = (_with_all(unasked, run) for run in (body.run, *body.objections))
                body = self.bodies[body.name] = replace(body, run=run, objections=tuple(objections))
            return body
        return Body(owner, text.place, constant(None))

    def choices(
        self, table: Mapping[Text, Text], given: Mapping[str, Type], before: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        """Each choice may use those before it."""
        found = list(before)
        for name, text in table.items():
            request = ("choice", *given.items(), _bound_by(found), fold(name))
            compile_ = partial(self._choice, fold(name), text, given, found)
            found.append(self._kept([text], "", request, compile_))
        return tuple(found[len(before) :])

    def _choice(
        self, name: str, text: Text, given: Mapping[str, Type], before: Sequence[Choice]
    ) -> Choice:
        with self.reporting():
            offer = parse(text, "lone_offer").children[0]
            return compile_choice(self.scope(text, given, before), name, offer)
        return Choice(own_key(name), name, ANY, constant(()))

    def moments(self, texts: Iterable[Text], subject: Type) -> Iterator[Moment]:
        for text in texts:
            with self.reporting():
                word, condition = parse(text, "moment").children
                outer = self.scope(text, {})
                hook = known_word(outer, word, "events", "an event")
                if hook.immediate:
                    raise outer.mistake(word, f"`{hook.name}` cannot wait for a player's action")
                scope = self.scope(text, {**hook.given, "self": subject}).binding_all(hook.own)
                test = check(scope, condition, FLAG).run if condition else None
                yield Moment(hook.name, test, hook.given)

    def expression(self, text: Text, given: Mapping[str, Type], wanted: Type) -> Run:
        with self.reporting():
            return check(self.scope(text, given), parse(text, "expression").children[0], wanted).run
        return constant(wanted.empty)

    def gate(self, text: Text, given: Mapping[str, Type]) -> Run:
        """A condition on which something may be done."""
        return self._kept([text], "", ("gate", *given.items()), lambda: self._gate(text, given))

    def _gate(self, text: Text, given: Mapping[str, Type]) -> Run:
        holds = self.expression(text, given, FLAG)
        if not self.problems.count:
            self.leanings.note(self.scope(text, given), parse(text, "expression").children[0])
        return holds

    def leaning(self, text: Text, given: Mapping[str, Type]) -> Run:
        """How near a condition is to turning, from -1 to 1. `expression` reports its mistakes."""
        if not self.problems.count:
            scope = replace(self.scope(text, given), problems=Problems())
            with suppress(Mistake):  # A word that means something only beside another.
                return self.leanings.condition(scope, parse(text, "expression").children[0])
        return constant(-1.0)

    def is_constant(self, text: Text, given: Mapping[str, Type]) -> bool:
        """Whether an expression reads nothing that play can change. False if it has a mistake."""
        scope = self.scope(text, given)
        with suppress(Mistake):
            infer(scope, parse(text, "expression").children[0])
            return scope.reads.stable
        return False

    def explained(self, text: Text) -> tuple[Run, list[tuple[str, Run]]]:
        """A condition, and the parts that it compares: each one's text, and its value in words."""
        mistakes, parts = self.problems.count, []
        holds = self.expression(text, {}, FLAG)
        if self.problems.count == mistakes:
            scope = self.scope(text, {})
            for node in _compared(parse(text, "expression").children[0]):
                with suppress(Mistake):  # A word that means something only beside the other.
                    written = text[node.meta.start_pos : node.meta.end_pos]
                    parts.append((written, _in_words(infer(scope, node))))
        return holds, parts

    def _kept(
        self, texts: Iterable[Text], owner: str, request: Hashable, compile_: Callable[[], T]
    ) -> T:
        """What `compile_` gives, from an earlier load if it can be. `request` is its arguments."""
        written = tuple((text, text.place) for text in texts)
        versions = versions_of((self.vocabulary, written, owner, self._counts[owner], request))
        version = next((one for one in tuple(versions) if one.lookups.repeat(self.glossary)), None)
        if version:
            self._counts[owner] += version.names
            self.bodies.update(version.bodies)
            self.granted.update(version.granted)
            self.leanings.gates += version.gates
        else:
            version = self._noted(owner, compile_)
            if version.lookups.close() and not self.problems.count:
                versions.appendleft(version)
        for warning in version.warnings:
            self.problems.warn(warning.place, warning.message, warning.hint, warning.notes)
        return cast(T, version.result)

    def _noted(self, owner: str, compile_: Callable[[], object]) -> Version:
        glossary, lookups, warned = self.glossary, Lookups(self.glossary), Problems()
        names, gates = self._counts[owner], len(self.leanings.gates)
        bodies, granted = len(self.bodies), len(self.granted)
        self.glossary, self._warned = cast(Glossary, lookups), warned
        try:
            result = compile_()
        finally:
            self.glossary, self._warned = glossary, self.problems
        return Version(
            lookups,
            result,
            self._counts[owner] - names,
            dict(islice(self.bodies.items(), bodies, None)),
            dict(islice(self.granted.items(), granted, None)),
            self.leanings.gates[gates:],
            warned.warnings,
        )

    def nested(self, scope: Scope, tree: Node, owner: str) -> list[Declaration]:
        return compile_declarations(self, scope, tree, owner)

    def name(self, owner: str) -> str:
        """The next of an owner's effect names: the same for the same text, wherever it is filed."""
        self._counts[owner] += 1
        return f"{owner}#{self._counts[owner]}"

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            problem = mistake.problem
            self.problems.error(problem.place, problem.message, problem.hint, problem.notes)

    def scope(self, text: Text, given: Mapping[str, Type], choices: Iterable[Choice] = ()) -> Scope:
        own = dict(_bound_by(choices))
        return Scope(
            text, self.vocabulary, self.glossary, self.functions, given, own, problems=self._warned
        )


def _bound_by(choices: Iterable[Choice]) -> tuple[tuple[str, Type], ...]:
    return tuple((choice.name, choice.value_type) for choice in choices)


def _with_all(choices: Sequence[Choice], run: Run) -> Run:
    return lambda host, names: run(
        host, {**names, **{one.key: one.options(host, names) for one in choices}}
    )


def _compared(node: Node) -> Iterator[Node]:
    if node.data in ("logic", "not_", "compare", "within", "outside"):
        for child in node.children:
            if isinstance(child, Tree):
                yield from _compared(child)
    elif node.data not in ("number", "string", "truth", "none", "set_of"):
        yield node


def _in_words(code: Code) -> Run:
    return lambda host, names: host.words_for(code.type, code.run(host, names))

"""How near a condition is to holding, or to failing, worked out from its form.

A condition's lean is from -1 to 1, and above 0 just when it holds. The further from 0, the more
would have to change to turn it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import add, mul, sub
from typing import TYPE_CHECKING, Any

from wkrules.documents import Problems, fold
from wkrules.effects import names as naming
from wkrules.effects.calls import written_arguments
from wkrules.effects.errors import EffectError, Mistake
from wkrules.effects.expressions import check, each_of, infer, owner_of
from wkrules.effects.parser import Node, parse
from wkrules.effects.scope import Definition, Reads, Scope, Variable, own_key
from wkrules.effects.statements import compile_steps
from wkrules.effects.types import ANY, FLAG, NUMBER, set_of
from wkrules.effects.vocabulary import Names, Run

if TYPE_CHECKING:
    from wkrules.effects.compiler import Compiler

_IT = own_key("it")
_OPERATORS: dict[str, Callable[[float, float], float]] = {"+": add, "-": sub, "*": mul}
_MOST_MEMBERS = 12
"""Of a set's near misses, those that count toward its size."""


class Leanings:
    """Compiles expressions that have already been checked, and found sound."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self._functions: dict[Definition, Run] = {}
        self.gates: list[Run] = []
        """The leans of conditions that ask for several things at once. They are given `player`,
        and one of that player's blocks as both `self` and `block`."""

    def note(self, scope: Scope, node: Node) -> None:
        """Keep a condition as a gate, by those of its parts that name a variable or a place."""
        parts, holder = _joined(node, "and"), scope.vocabulary.holder
        if len(parts) < 2 or self.compiler.problems.count:
            return
        known = {"player": scope.vocabulary.chooser, "self": holder, "block": holder}
        given = {name: type_ for name, type_ in scope.given.items() if known.get(name) == type_}
        unknown = (scope.given.keys() - given.keys()) | scope.own.keys()
        alone = replace(scope, given=given, own={}, aliases={}, problems=Problems(), reads=Reads())
        runs = []
        for part in parts:
            words = set(_words(part))
            if words.isdisjoint(unknown) and any(_is_particular(scope, word) for word in words):
                with suppress(Mistake):
                    runs.append(_guarded(self.condition(alone, part)))
        if len(runs) > 1:
            self.gates.append(lambda host, names: _all([run(host, names) for run in runs]))

    def condition(self, scope: Scope, node: Node) -> Run:
        parts = node.children
        match node.data:
            case "logic":
                word = parts[1].lower()
                runs = [_guarded(self.condition(scope, part)) for part in _joined(node, word)]
                join = _all if word == "and" else _any
                return lambda host, names: join([run(host, names) for run in runs])
            case "not_":
                inner = self.condition(scope, parts[0])
                return lambda host, names: -inner(host, names)
            case "conditional":
                return self._branch(scope, node, self.condition)
            case "call" if called := self._called(scope, node):
                return called
            case "call" if fold(parts[0]) == "any":
                members = self._members(scope, _arguments(scope, node)["set"])
                return lambda host, names: _any(members(host, names))
        holds = check(scope, node, FLAG).run
        gap = self._gap(scope, node) or naming.constant(1.0)
        return lambda host, names: gap(host, names) * (1 if holds(host, names) else -1)

    def _gap(self, scope: Scope, node: Node) -> Run | None:
        """How far a comparison is from turning: above 0, and at most 1."""
        if node.data not in ("compare", "within", "outside"):
            return None
        left, right = node.children[0], node.children[-1]
        symbol = str(node.children[1]) if node.data == "compare" else "in"
        clear = [part for part in (left, right) if not naming.is_ambiguous(scope, part)]
        if symbol in ("==", "!=", "in") and len(clear) < 2:
            return None
        types = [infer(scope, part).type for part in clear]
        if symbol not in ("==", "!=", "in") or types == [NUMBER, NUMBER]:
            a, b = self._number(scope, left), self._number(scope, right)
            return lambda host, names: _numbers_gap(symbol, a(host, names), b(host, names))
        place = scope.vocabulary.place
        if symbol != "in" and (
            held := _holding(scope, left, right) or _holding(scope, right, left)
        ):
            return held
        if types[0] != place or (types[1].item or types[1]) != place:
            return None
        one, others = check(scope, left, place).run, check(scope, right, set_of(place)).run
        distance = scope.vocabulary.functions["distance"].call

        def run(host: Any, names: Names) -> float:
            return _distance_gap(distance(host, names, one(host, names), others(host, names)))

        return run

    def _number(self, scope: Scope, node: Node) -> Run:
        """Its value, in which a count has a fraction more for what nearly counts."""
        parts = node.children
        if node.data == "arithmetic" and parts[1] in _OPERATORS:
            a, b = self._number(scope, parts[0]), self._number(scope, parts[2])
            apply = _OPERATORS[parts[1]]
            return lambda host, names: apply(a(host, names), b(host, names))
        if node.data == "conditional":
            return self._branch(scope, node, self._number)
        if node.data == "call" and (called := self._called(scope, node)):
            return called
        if node.data == "call" and fold(parts[0]) == "count":
            members = self._members(scope, _arguments(scope, node)["set"])
            return lambda host, names: _count(members(host, names))
        return check(scope, node, NUMBER).run

    def _members(self, scope: Scope, node: Node) -> Run:
        """For each thing that a set could hold, how it leans toward being held."""
        if node.data != "filter":
            items = check(scope, node, set_of(ANY)).run
            return lambda host, names: [1.0] * len(items(host, names))
        items, item = each_of(scope, node.children[0], scope.weight(node))
        keep = self.condition(scope.binding("it", item), node.children[1])
        return lambda host, names: [keep(host, {**names, _IT: x}) for x in items(host, names)]

    def _branch(self, scope: Scope, node: Node, graded: Callable[[Scope, Node], Run]) -> Run:
        test = check(scope, node.children[0], FLAG).run
        yes, no = (graded(scope, child) for child in node.children[1:])
        return lambda host, names: (yes if test(host, names) else no)(host, names)

    def _called(self, scope: Scope, node: Node) -> Run | None:
        """A call to a pack's function, which gives a flag or a number."""
        word = node.children[0]
        definition = scope.glossary.function(fold(word), scope.place(word))
        compiled = definition and self.compiler.functions.compiled(definition, scope.place(node))
        if not definition or not compiled:
            return None
        function = compiled.function
        written = written_arguments(scope, node, function)
        arguments = {
            own_key(p.name): check(scope, written[p.name], p.type).run
            if p.name in written
            else naming.constant(p.default)
            for p in function.parameters
        }
        if definition not in self._functions:
            graded = self.condition if function.returns == FLAG else self._number
            with scope.glossary.inside(definition):
                self._functions[definition] = self._function(definition, graded)
        body, place = self._functions[definition], scope.place(node)

        def run(host: Any, names: Names) -> Any:
            host.spend(definition.weight, place)
            return body(host, names | {key: get(host, names) for key, get in arguments.items()})

        return run

    def _function(self, definition: Definition, graded: Callable[[Scope, Node], Run]) -> Run:
        compiler, effect, value = self.compiler, definition.effect, definition.value
        assert value is not None
        own = {parameter.name: parameter.type for parameter in definition.parameters}
        scope = compiler.scope(effect or value, {"self": compiler.vocabulary.holder})
        scope, lets = replace(scope, own=own, problems=Problems()), list[Run]()
        if effect:
            tree = parse(effect, "statements")
            scope, lets = compile_steps(compiler, scope, tree, definition.owner, [])
        give = graded(replace(scope, text=value), parse(value, "expression").children[0])

        def run(host: Any, names: Names) -> Any:
            for let in lets:
                let(host, names)
            return give(host, names)

        return run


def _words(node: Node) -> Iterator[str]:
    for child in node.children:
        if isinstance(child, str):
            yield fold(child)
        elif child is not None:
            yield from _words(child)


def _is_particular(scope: Scope, word: str) -> bool:
    place = scope.vocabulary.place
    return any(
        isinstance(defined, Variable) or getattr(defined, "type", None) in (place, set_of(place))
        for defined in scope.glossary.meanings(word, scope.text.place, None)
    )


def _holding(scope: Scope, node: Node, value: Node) -> Run | None:
    """For `thing.property == value`, where the vocabulary can tell how far off that is."""
    owner = owner_of(scope, node) if node.data == "member" else None
    if (
        not owner
        or (key := (owner.code.type, fold(node.children[1]))) not in scope.vocabulary.remoteness
    ):
        return None
    away, thing = scope.vocabulary.remoteness[key], owner.code.run
    wanted = check(scope, value, scope.vocabulary.properties[key].type).run
    return lambda host, names: _distance_gap(away(host, thing(host, names), wanted(host, names)))


def _distance_gap(away: int) -> float:
    return 0.5 + 0.5 * away / (away + 5) if away else 1.0


def _arguments(scope: Scope, node: Node) -> dict[str, Node]:
    return written_arguments(scope, node, scope.vocabulary.functions[fold(node.children[0])])


def _joined(node: Node, word: str) -> list[Node]:
    """The parts of `a and b and c`, so that each weighs the same."""
    if node.data != "logic" or node.children[1].lower() != word:
        return [node]
    return _joined(node.children[0], word) + _joined(node.children[2], word)


def _guarded(part: Run) -> Run:
    """Every part is worked out, even one that the part before it is there to guard."""

    def run(host: Any, names: Names) -> Any:
        try:
            return part(host, names)
        except EffectError:
            return -1.0

    return run


def _mean(values: Sequence[float]) -> float:
    return reduce(add, values, 0.0) / len(values)


def _any(leans: Sequence[float]) -> float:
    """The best counts most. Once it holds, each that holds makes it harder to undo."""
    best = max(leans, default=-1.0)
    if best > 0:
        held = reduce(add, [lean for lean in leans if lean > 0])
        return held / (held + 1)
    return 0.9 * best + 0.1 * _mean(leans) if leans else best


def _all(leans: Sequence[float]) -> float:
    least = min(leans)
    if least > 0:
        return 0.9 * least + 0.1 * _mean(leans)
    return _mean([min(lean, 0.0) for lean in leans])


def _count(leans: Sequence[float]) -> float:
    misses = sorted([lean for lean in leans if lean < 0], reverse=True)
    nearly = [(1 + lean) * 0.9 / 2**at for at, lean in enumerate(misses[:_MOST_MEMBERS], 1)]
    return reduce(add, nearly, float(len(leans) - len(misses)))


def _numbers_gap(symbol: str, a: float, b: float) -> float:
    """A whole number turns `a >= b` on reaching `b`, or on falling to one below it."""
    if symbol in (">", "<="):
        b += 1
    gap = abs(a - b) + (a >= b and symbol not in ("==", "!="))
    return max(gap, 0.1) / (max(abs(a), abs(b), gap) + 1) if gap else 1.0

"""Functions that a pack names: compiling them, and the calls to them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from lark import Token

from wkrules.documents import Place, fold
from wkrules.effects import names as naming
from wkrules.effects.calls import are_plain, written_arguments
from wkrules.effects.errors import EffectError, Mistake, too_deep
from wkrules.effects.expressions import check, infer
from wkrules.effects.forms import Body
from wkrules.effects.limits import MAX_CALL_DEPTH
from wkrules.effects.parser import Node, parse
from wkrules.effects.scope import Call, Code, Definition, Reads, Scope, own_key
from wkrules.effects.statements import compile_steps
from wkrules.effects.types import ANY, NOTHING, Type
from wkrules.effects.vocabulary import Function, Names, Run

if TYPE_CHECKING:
    from wkrules.effects.compiler import Compiler

Aliases = tuple[tuple[str, str], ...]
"""Parameters, each with the name of the language's that it was given, such as `self`."""

_MOST_VERSIONS = 30
_TOO_DEEP = f"functions call each other past the limit of {MAX_CALL_DEPTH} deep"
_UNKNOWN = Call(Code(ANY, naming.constant(None)), None, acts=True)
"""A call to a function whose own mistake has been reported."""


class Compiled(NamedTuple):
    function: Function
    body: Body


class PackFunctions:
    """Each is compiled when first needed, so they may be written in any order."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self._versions: dict[Definition, dict[Aliases, Compiled | None]] = defaultdict(dict)
        self._open: list[tuple[Definition, Place]] = []
        """Those being compiled, each with the call that asked for it."""

    def compiled(
        self, definition: Definition, asked_at: Place, aliases: Aliases = ()
    ) -> Compiled | None:
        """None once a mistake in it is reported."""
        versions, problems = self._versions[definition], self.compiler.problems
        if len(versions) >= _MOST_VERSIONS and aliases not in versions:
            aliases = ()
        if aliases not in versions:
            self._refuse_circle(definition, asked_at)
            self._open.append((definition, asked_at))
            mistakes, made = problems.count, None
            with self.compiler.reporting(), self.compiler.glossary.inside(definition):
                try:
                    made = self._compile(definition, aliases)
                except RecursionError:
                    raise Mistake(asked_at, "these functions nest too deeply") from None
            self._open.pop()
            versions[aliases] = made if problems.count == mistakes else None
        return versions[aliases]

    def _refuse_circle(self, definition: Definition, asked_at: Place) -> None:
        callers = [caller for caller, _ in self._open]
        if definition in callers:
            circle = self._open[callers.index(definition) :]
            names = " calls ".join(f"`{one.name}`" for one, _ in (*circle, circle[0]))
            raise Mistake(
                asked_at,
                f"a function cannot call itself: {names}",
                "to repeat something, use `for`",
                tuple((place, f"`{one.name}` is called here") for one, place in circle[1:]),
            )
        if len(callers) >= MAX_CALL_DEPTH:
            raise Mistake(asked_at, _TOO_DEEP)

    def _compile(self, definition: Definition, aliases: Aliases) -> Compiled:
        compiler, effect, value = self.compiler, definition.effect, definition.value
        text = effect or value
        assert text is not None
        # It may do anything. What it turns out to need is checked at each call.
        scope = replace(
            compiler.scope(text, {"self": compiler.vocabulary.holder}),
            own={parameter.name: parameter.type for parameter in definition.parameters},
            aliases=dict(aliases),
            acts=True,
            immediate=True,
        )
        steps, objections = list[Run](), list[Run]()
        if effect:
            scope, tree = compiler.parsed(scope, "statements")
            scope, steps = compile_steps(compiler, scope, tree, definition.owner, objections)
            scope.reads.acts |= not value or any(node.data != "let" for node in tree.children)
        result = Code(NOTHING, naming.constant(None))
        if value:
            scope, node = replace(scope, text=value), parse(value, "expression").children[0]
            wanted = definition.returns
            result = Code(wanted, check(scope, node, wanted).run) if wanted else infer(scope, node)
        give = result.run

        def run(host: Any, names: Names) -> Any:
            for step in steps:
                step(host, names)
            return give(host, names)

        body = Body(definition.owner, definition.place, run, tuple(objections), scope.reads)
        compiler.bodies.setdefault(body.name, body)
        parameters, acts = definition.parameters, scope.reads.acts
        return Compiled(Function(definition.name, parameters, result.type, "", run, acts), body)

    def call(self, scope: Scope, node: Node) -> Call | None:
        """None if it is no pack's function."""
        word, place = node.children[0], scope.place(node)
        definition = scope.glossary.function(fold(word), scope.place(word))
        if definition is None:
            return None
        general = self.compiled(definition, place) if definition.is_sound else None
        if general is None:
            return _UNKNOWN
        function, body = general
        scope.glossary.used(definition)
        _refuse_misplaced(scope, word, body.reads)
        written = written_arguments(scope, node, function)
        aliases, arguments = [], []
        for parameter in function.parameters:
            argument, name = written.get(parameter.name), parameter.name
            if argument is None:
                arguments.append(naming.constant(parameter.default))
            elif not function.acts and (alias := _alias(scope, argument, parameter.type)):
                aliases.append((name, alias.bound))
                arguments.append(alias.code.run)
            else:
                arguments.append(check(scope, argument, parameter.type).run)
        version = self.compiled(definition, place, tuple(aliases)) or general
        # Had the aliases no version of their own, their identities would be read.
        _absorb(scope.reads, version.body.reads, place, bool(aliases) and version is general)
        return _call(version, arguments, place, definition.weight, are_plain(scope, written))


def _alias(scope: Scope, argument: Node, type_: Type) -> naming.Meaning | None:
    """A block or hex that the question itself is about.

    An answer that reads only `self.traits` is cached. For `who.traits` to be as well, the function
    is compiled again, knowing that `who` is `self`.
    """
    vocabulary = scope.vocabulary
    if argument.data != "name" or type_ not in (vocabulary.holder, vocabulary.place):
        return None
    meaning = naming.resolve(scope, argument.children[0], type_)
    return meaning if meaning.code.type == type_ and scope.is_given(meaning.bound) else None


def _refuse_misplaced(scope: Scope, word: Token, needs: Reads) -> None:
    vocabulary = scope.vocabulary
    if needs.acts and not scope.acts:
        raise scope.mistake(
            word,
            f"`{word}` acts or rolls dice, so a modifier, a condition or a choice cannot use it",
            "use it in a spell, an action or the body of a trigger",
        )
    if needs.needs_self and not naming.has_self(scope, vocabulary.holder):
        raise Mistake(
            scope.place(word),
            f"`{word}` works only where `self` is {vocabulary.holder.phrase}",
            "give it a parameter, and use that instead",
            ((needs.needs_self, "this needs `self`"),),
        )
    for name, place in needs.calls.items():
        if vocabulary.functions[name].immediate and not scope.immediate:
            notes = ((place, f"`{word}` calls `{name}` here"),)
            raise Mistake(scope.place(word), f"there is nothing to {name} here", "", notes)
    if needs.depth >= MAX_CALL_DEPTH:
        raise scope.mistake(word, _TOO_DEEP)


def _is_local(name: object) -> bool:
    """Whether it is a parameter or a `let`, which means nothing to the caller."""
    return isinstance(name, str) and name.startswith(own_key(""))


def _absorb(reads: Reads, inner: Reads, place: Place, reads_identities: bool) -> None:
    """The caller depends on all that the function does."""
    reads.names |= {name for name in inner.names if not _is_local(name)}
    reads.facts |= {f._replace(subject=None) if _is_local(f.subject) else f for f in inner.facts}
    reads.questions = inner.questions | reads.questions
    reads.calls = dict.fromkeys(inner.calls, place) | reads.calls
    reads.grants |= inner.grants
    reads.stable &= inner.stable and not reads_identities
    reads.sets_secret |= inner.sets_secret
    reads.acts |= inner.acts
    reads.needs_self = reads.needs_self or inner.needs_self
    reads.depth = max(reads.depth, inner.depth + 1)


def _call(compiled: Compiled, arguments: list[Run], place: Place, weight: int, plain: bool) -> Call:
    function, body = compiled
    keys = [own_key(parameter.name) for parameter in function.parameters]
    note = (place, f"`{function.name}` is called here")

    def bind(host: Any, names: Names) -> Names:
        return names | {key: run(host, names) for key, run in zip(keys, arguments, strict=True)}

    def within(run: Run, host: Any, bound: Names) -> Any:
        host.spend(weight, place)
        try:
            return run(host, bound)
        except RecursionError:
            raise too_deep(place) from None
        except EffectError as error:
            raise EffectError(replace(p, notes=(*p.notes, note)) for p in error.problems) from None

    def written(host: Any, bound: Names) -> str:
        values = (host.words_for(p.type, bound[own_key(p.name)]) for p in function.parameters)
        return f"{function.name}({', '.join(values)})"

    def run(host: Any, names: Names) -> Any:
        return within(body.run, host, bind(host, names))

    def traced(host: Any, names: Names) -> Any:
        bound = bind(host, names)
        call = written(host, bound)
        if function.acts:
            host.trace_call(body, call, None)
        result = within(body.run, host, bound)
        if not function.acts:
            host.trace_call(body, call, host.words_for(function.returns, result))
        return result

    def objection(host: Any, names: Names) -> Any:
        bound = bind(host, names)
        return next(filter(None, (within(one, host, bound) for one in body.objections)), None)

    code = Code(function.returns, lambda h, n: traced(h, n) if h.tracing else run(h, n))
    return Call(code, objection if body.objections and plain else None, function.acts)

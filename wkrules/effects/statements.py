"""Compiles the bodies of spells, actions and triggers."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from wkrules.documents import fold
from wkrules.effects import names as naming
from wkrules.effects.calls import compile_call
from wkrules.effects.errors import failure
from wkrules.effects.expressions import check, combine, each_of, infer, owner_of
from wkrules.effects.forms import IN_SECRET, Body
from wkrules.effects.limits import MAX_SET
from wkrules.effects.parser import Node
from wkrules.effects.scope import Fact, Scope, Variable, own_key
from wkrules.effects.types import ANY, FLAG, NUMBER, TEXT, Type, set_of
from wkrules.effects.vocabulary import Names, Run

if TYPE_CHECKING:
    from wkrules.effects.compiler import Compiler


def compile_body(compiler: Compiler, scope: Scope, tree: Node, owner: str) -> Body:
    """Compile `statements` and file them under a name of their own."""
    name, objections = compiler.name(owner), list[Run]()
    run = _Statements(compiler, owner).sequence(scope, tree, objections)
    if scope.reads.sets_secret:
        run = _in_secret(run)
    body = compiler.bodies[name] = Body(
        name, scope.place(tree), run, tuple(objections), scope.reads
    )
    return body


def compile_steps(
    compiler: Compiler, scope: Scope, tree: Node, owner: str, objections: list[Run]
) -> tuple[Scope, list[Run]]:
    """Each of the `statements`, and the scope after the last. A `let` writes to its names."""
    return _Statements(compiler, owner).steps(scope, tree, objections)


def _in_secret(run: Run) -> Run:
    return lambda host, names: run(host, {**names, IN_SECRET: True})


def _characters(type_: Type, value: Any) -> int:
    if (type_.item or type_) != TEXT:
        return 0
    return sum(map(len, value)) if type_.item else len(value or "")


class _Statements:
    def __init__(self, compiler: Compiler, owner: str) -> None:
        self.compiler = compiler
        self.owner = owner

    def steps(
        self, scope: Scope, tree: Node, objections: list[Run] | None
    ) -> tuple[Scope, list[Run]]:
        runs: list[Run] = []
        for node in tree.children:
            if node.data == "let":
                objections = None  # What follows may depend on it.
                before, scope = scope, scope.binding(fold(node.children[0]), ANY)
            with self.compiler.reporting():
                if node.data == "let":
                    scope, run = self.let(before, node)
                elif node.data == "call":
                    run = self.call(scope, node, objections)
                else:
                    run = getattr(self, node.data)(scope, node)
                runs.append(run)
        return scope, runs

    def sequence(self, scope: Scope, tree: Node, objections: list[Run] | None = None) -> Run:
        runs = self.steps(scope, tree, objections)[1]

        def run_all(host: Any, outer: Names) -> None:
            names = dict(outer)
            for run in runs:
                run(host, names)

        return run_all

    def body(self, scope: Scope, node: Node) -> Run:
        return self.sequence(scope, node.children[0])

    def call(self, scope: Scope, node: Node, objections: list[Run] | None) -> Run:
        call = compile_call(scope, node, check)
        word = node.children[0]
        if not call.acts:
            raise scope.mistake(node, f"`{word}` only gives a value, and nothing uses it")
        if call.objection and objections is not None:
            objections.append(call.objection)
        return call.code.run

    def let(self, scope: Scope, node: Node) -> tuple[Scope, Run]:
        word, symbol, source = node.children
        if symbol != "=":
            raise scope.mistake(symbol, f"expected `=`, but found `{symbol}`")
        code, key = infer(scope, source), own_key(fold(word))

        def run(host: Any, names: Names) -> None:
            names[key] = code.run(host, names)

        return scope.binding(fold(word), code.type), run

    def assignment(self, scope: Scope, node: Node) -> Run:
        target, symbol, source = node.children
        if self.compiler.problems.count and infer(scope, target).type == ANY:
            return infer(scope, source).run  # Its owner was lost to a mistake.
        variable, holder = self._variable(scope, target)
        type_ = variable.type
        scope.reads.sets_secret |= variable.secret
        scope.reads.facts.add(Fact(variable.id, is_variable=True, is_set=True))
        if symbol != "=" and type_ != NUMBER and not (type_.item and symbol != "*="):
            raise scope.mistake(symbol, f"`{symbol}` does not work on {type_.phrase}", "use `=`")
        amount, place = check(scope, source, type_).run, scope.place(symbol)
        apply = None if symbol == "=" else combine(symbol[0], type_, place)

        def run(host: Any, names: Names) -> None:
            value, thing = amount(host, names), holder(host, names)
            if thing is not None or variable.per is None:
                if apply:
                    value = apply(host.recall(variable.id, thing), value)
                size = len(value) if type_.item else 0
                if size > MAX_SET:
                    raise failure(place, f"this set grew past the limit of {MAX_SET:,} items")
                host.spend(1 + (size + _characters(type_, value)) // 20, place)
                host.remember(variable.id, thing, value)
            else:
                host.lacks(f"{variable.id} {symbol}", variable.per.name, place)

        return run

    def _variable(self, scope: Scope, target: Node) -> tuple[Variable, Run]:
        word, holder, found = target.children[-1], naming.constant(None), None
        infer(scope, target)  # For its errors.
        owner, pack = owner_of(scope, target) if target.data == "member" else None, None
        if owner and not naming.is_answer(scope, owner.code.type, word):
            found, holder = naming.attribute(scope, owner.code.type, word), owner.code.run
        elif not owner:
            pack = fold(target.children[0].children[0]) if target.data == "member" else None
            meanings = naming.meanings(scope, word, None, pack)
            found = next((m.defined for m in meanings if isinstance(m.defined, Variable)), None)
        if not isinstance(found, Variable) or found.fixed:
            hint = "declare what changes under `variables`; functions change the game itself"
            if fold(word) in scope.vocabulary.questions:
                hint = f"for a time, write `grant {{ {word} += 1 }} to BLOCK for battle`"
            elif isinstance(found, Variable) or pack:
                hint = "options and cycles are fixed; keep a variable, and test that instead"
            hint = scope.vocabulary.advice.get(f"{fold(word)}=", hint)
            raise scope.mistake(word, f"`{word}` is not a variable, so it cannot be set", hint)
        return found, holder

    def if_statement(self, scope: Scope, node: Node) -> Run:
        condition, yes, no = node.children
        test = naming.constant(False)
        with self.compiler.reporting():
            test = check(scope, condition, FLAG).run
            self.compiler.leanings.note(scope, condition)
        then = self.body(scope, yes)
        otherwise = getattr(self, no.data)(scope, no) if no else naming.constant(None)
        return lambda host, names: (then if test(host, names) else otherwise)(host, names)

    def for_statement(self, scope: Scope, node: Node) -> Run:
        word, source, condition, body = node.children
        items, item = each_of(scope, source, scope.weight(node))
        inner, key = scope.binding(fold(word), item), own_key(fold(word))
        keep = check(inner, condition, FLAG).run if condition else naming.constant(True)
        step = self.body(inner, body)

        def run(host: Any, names: Names) -> None:
            for x in items(host, names):
                if keep(host, bound := {**names, key: x}):
                    step(host, bound)

        return run

    def then(self, scope: Scope, node: Node) -> Run:
        scope = replace(scope, immediate=False)
        name = compile_body(self.compiler, scope, node.children[0].children[0], self.owner).name
        return lambda host, names: host.later(name, dict(names))

    def grant(self, scope: Scope, node: Node) -> Run:
        what, target, duration = node.children
        vocabulary, captured = scope.vocabulary, list[str]()
        if what.data == "granted":
            name = self.compiler.name(self.owner)
            inner = replace(scope, given={"self": vocabulary.holder})
            declarations = tuple(self.compiler.nested(inner, what.children[0], self.owner))
            self.compiler.granted[name] = declarations
            read = {key for declaration in declarations for key in declaration.reads.names}
            captured = [own_key(word) for word in scope.own if own_key(word) in read]
            scope.reads.names.update(captured)  # A grant around this one must keep them too.
            scope.reads.grants.add(name)
            gift = naming.constant(name)
        else:
            gift = check(scope, what, vocabulary.grantable).run
            scope.reads.grants.add(naming.constant_in(scope, what, vocabulary.grantable))
        holders = check(scope, target, set_of(vocabulary.holder)).run
        lasts, place = check(scope, duration, vocabulary.duration).run, scope.place(node)

        def run(host: Any, names: Names) -> None:
            bound = {key: names[key] for key in captured}
            if not (takers := holders(host, names)):
                host.lacks("grant", vocabulary.holder.name, place)
            for holder in takers:
                host.spend(1, place)
                if (given := gift(host, names)) is not None:
                    host.grant(holder, given, bound, lasts(host, names))
                else:
                    host.lacks("grant", vocabulary.grantable.name, place)

        return run

"""Compiles modifiers, restrictions, preferences and triggers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any

from wkrules.documents import Place, fold
from wkrules.effects.errors import Mistake
from wkrules.effects.expressions import check, combine, infer, known_word, sentence
from wkrules.effects.forms import (
    Declaration,
    Modifier,
    Preference,
    Reach,
    Restriction,
    Trigger,
)
from wkrules.effects.monotone import holds_as_it_grows, holds_as_it_shrinks
from wkrules.effects.offers import compile_choice
from wkrules.effects.parser import Node
from wkrules.effects.scope import Reads, Scope, answer_name
from wkrules.effects.statements import compile_body
from wkrules.effects.types import FLAG, NUMBER, set_of
from wkrules.effects.vocabulary import Hook, Run

if TYPE_CHECKING:
    from wkrules.effects.compiler import Compiler

_STAGES = {"=": 0, "+=": 1, "-=": 1, "*=": 2, "least": 3, "most": 3}
_PLAIN: dict[str, Callable[[Any, Any], Any]] = {
    "=": lambda old, new: new,
    "least": max,
    "most": min,
}


def compile_declarations(
    compiler: Compiler, scope: Scope, tree: Node, owner: str
) -> list[Declaration]:
    found: list[Declaration] = []
    for node in tree.children:
        with compiler.reporting():
            found += _FORMS[node.data](compiler, scope, node, owner)
    return found


def refuse_circles(declarations: list[Declaration]) -> None:
    """Raise for modifiers of one entry that need each other's results."""
    needs: dict[str, dict[str, Any]] = {}
    for modifier in declarations:
        if isinstance(modifier, Modifier) and modifier.reach is Reach.OWN:
            needs.setdefault(modifier.hook, {}).update(modifier.reads.questions)
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        raise Mistake(
            needs[circle[0]][circle[1]],
            "circular modifiers: " + " needs ".join(f"`{name}`" for name in circle),
            "read the printed figure instead, as in `self.unit.firepower`",
        ) from None


def is_off(scope: Scope, node: Node) -> bool:
    """Whether a line's condition begins with a test of constants, such as figures, that fails."""
    test = node.children[3 if node.data == "trigger" else -1]
    while test and test.data == "logic" and test.children[1].type == "AND":
        test = test.children[0]
    parts = test.children[::2] if test and test.data == "compare" else [test]
    if not all(part and part.data in ("name", "number") for part in parts):
        return False
    reads = Reads()
    with suppress(Mistake):  # It names something that the hook gives.
        run = check(replace(scope, reads=reads), test, FLAG).run
        return not (reads.names or reads.facts or run(None, {}))
    return False


def _inside(scope: Scope, hook: Hook) -> Scope:
    given = {**scope.given, **hook.given}
    inner = replace(scope, given=given, acts=False, immediate=hook.immediate, reads=Reads())
    return inner.binding_all(hook.own)


def _common(
    compiler: Compiler, scope: Scope, node: Node, owner: str, hook: str, condition: Node | None
) -> tuple[str, str, Place, Reach, Run | None, Reads]:
    """The fields of `Declaration`."""
    written = node.children[0]
    reach = Reach(written.children[0].lower()) if written else Reach.OWN
    if written and scope.given.get("self") != scope.vocabulary.holder:
        raise scope.mistake(
            written,
            f"`{reach.value}` widens the effects of {scope.vocabulary.holder.phrase}, "
            "and these belong to none",
            "leave it out; a rule already applies everywhere",
        )
    test = check(scope, condition, FLAG).run if condition else None
    if condition:
        compiler.leanings.note(scope, condition)
    scope.reads.weight = scope.weight(node)
    return compiler.name(owner), hook, scope.place(node), reach, test, scope.reads


def _modifier(compiler: Compiler, outer: Scope, node: Node, owner: str) -> Iterator[Declaration]:
    _, word, symbol, source, condition = node.children
    hook = known_word(outer, word, "questions", "a value that effects can modify")
    scope, how = _inside(outer, hook), symbol.casefold().split()[-1]
    if how != "=" and hook.type != NUMBER and not (hook.type.item and how in ("+=", "-=")):
        raise scope.mistake(symbol, f"`{word}` is {hook.type.phrase}", "set it with `=`")
    amount = check(scope, source, hook.type).run
    apply = _PLAIN.get(how) or combine(how[0], hook.type, scope.place(symbol))
    common = _common(compiler, scope, node, owner, hook.name, condition)
    is_sum = how in ("+=", "-=") and hook.type == NUMBER and not (condition or node.children[0])
    is_fixed = scope.reads.stable and not scope.reads.names
    is_of_a_set = hook.type.item is not None
    yield Modifier(*common, _STAGES[how], apply, amount, is_sum and is_fixed, how, is_of_a_set)


def _for_orders(compiler: Compiler, outer: Scope, node: Node, owner: str) -> Iterator[Declaration]:
    """One declaration for each order named, since each binds names of its own."""
    condition = node.children[-1]
    for word in node.children[1].children:
        hook = known_word(outer, word, "orders", "an order")
        scope = _inside(outer, hook)
        if node.data == "restriction":
            if hook.forced:
                message = f"`{word}` cannot be forbidden: a player might have no other order"
                raise scope.mistake(word, message)
            rule, reason = str(node.children[2]), sentence(scope, node.children[3])
            common = _common(compiler, scope, node, owner, f"forbid {hook.name}", condition)
            reads_path = condition and "path" in scope.reads.names
            longer = not reads_path or holds_as_it_grows(condition, "path", scope.reads)
            shorter = bool(reads_path) and holds_as_it_shrinks(condition, "path", scope.reads)
            yield Restriction(*common, rule, reason, longer, shorter)
        else:
            score = check(scope, node.children[2], NUMBER).run
            common = _common(compiler, scope, node, owner, f"prefer {hook.name}", condition)
            yield Preference(*common, score)


def _trigger(compiler: Compiler, outer: Scope, node: Node, owner: str) -> Iterator[Declaration]:
    _, once, word, condition, asked, by, body = node.children
    vocabulary = outer.vocabulary
    hook = known_word(outer, word, "events", "an event")
    scope = _inside(outer, hook)
    common = _common(compiler, scope, node, owner, f"on {hook.name}", condition)
    is_sealed = bool(by and asked and infer(scope, by, vocabulary.chooser).type.item)
    who = set_of(vocabulary.chooser) if is_sealed else vocabulary.chooser
    chooser = check(scope, by, who).run if by else None
    if asked and hook.immediate:
        raise scope.mistake(asked, f"`{hook.name}` cannot wait for a player's choice")
    if asked and not by and not {vocabulary.holder, vocabulary.chooser} & {*scope.given.values()}:
        raise scope.mistake(asked, "nobody is named to choose", "add `by PLAYER` after the choices")
    choices, body_scope = [], scope
    if is_sealed:
        scope = replace(scope, given={**scope.given, "player": vocabulary.chooser})
    wanted, words = (asked.children[:-1], asked.children[-1]) if asked else ([], None)
    question = sentence(scope, words) if words else None
    for choice in wanted:
        name = fold(choice.children[0])
        choices.append(compile_choice(scope, name, choice.children[1]))
        scope = scope.binding(name, choices[-1].value_type)
        bound_as = answer_name(name) if is_sealed else name
        body_scope = body_scope.binding(bound_as, choices[-1].value_type)
    compiled = compile_body(compiler, replace(body_scope, acts=True), body.children[0], owner)
    yield Trigger(*common, bool(once), tuple(choices), chooser, question, compiled, is_sealed)


_FORMS = {
    "modifier": _modifier,
    "restriction": _for_orders,
    "preference": _for_orders,
    "trigger": _trigger,
}

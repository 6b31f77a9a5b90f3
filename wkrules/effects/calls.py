"""Matching a call's arguments to a function of the vocabulary."""

from collections.abc import Callable
from typing import Any

from wkrules.documents import did_you_mean, fold
from wkrules.effects.errors import bounded, too_deep
from wkrules.effects.names import constant, has_self, is_variable, note_use
from wkrules.effects.parser import Node
from wkrules.effects.scope import Call, Code, Fact, Scope, own_key
from wkrules.effects.types import ANY, NONE, NOTHING, NUMBER, Type, set_of
from wkrules.effects.vocabulary import REQUIRED, Function, Names


def signature(function: Function) -> str:
    """As in `strike(dice, firepower, [target])`."""
    parts = [p.name if p.default is REQUIRED else f"[{p.name}]" for p in function.parameters]
    return f"{function.name}({', '.join(parts)})"


def compile_call(
    scope: Scope,
    node: Node,
    check: Callable[[Scope, Node, Type], Code],
    wanted: Type | None = None,
) -> Call:
    function = _announcer(scope, node)  # An author's names come first.
    if not function and (named := scope.functions.call(scope, node)):
        return named
    function = function or _function(scope, node)
    written = written_arguments(scope, node, function)
    item, runs = ANY, []
    for parameter in function.parameters:
        argument = written.get(parameter.name)
        if argument is None:
            runs.append(constant(parameter.default))
        elif parameter.each:
            runs.append(check(scope.binding("it", item), argument, parameter.type).run)
        else:
            type_ = parameter.type
            if type_ == set_of(ANY) and function.returns in (ANY, type_) and wanted:
                # What is wanted of `random([fair, foul])` settles what its fixed words mean.
                kind = wanted.item or wanted
                type_ = set_of(kind) if kind.words else type_
            code = check(scope, argument, type_)
            if parameter.type != set_of(ANY):
                note_use(scope, function.name, argument, code.type, stable=function.stable)
            else:
                item = code.type.item or ANY
                if code.type.item == function.returns == ANY:
                    item = NONE  # An item of `[]` must not pass for a number.
            runs.append(code.run)
    returns = {ANY: item, set_of(ANY): set_of(item)}.get(function.returns, function.returns)
    place, call, objection = scope.place(node), function.call, function.objection
    empty = returns.empty if function.returns == ANY else None
    each = [parameter.each for parameter in function.parameters]
    it, weight, is_number = own_key("it"), scope.weight(node), returns == NUMBER

    def values(host: Any, names: Names) -> list[Any]:
        found: list[Any] = []
        for run, for_each in zip(runs, each, strict=True):
            if for_each:
                host.spend(len(found[0]) * weight, place)
                found.append([run(host, {**names, it: x}) for x in found[0]])
            else:
                found.append(run(host, names))
        return found

    def run_call(host: Any, names: Names) -> Any:
        arguments = values(host, names)
        host.spend(1, place)
        if host.watch:
            host.watch.read(host, function, *arguments)
        try:
            if function.acts:
                result = host.act(function, place, names, *arguments)
            else:
                result = call(host, names, *arguments)
        except RecursionError:
            raise too_deep(place) from None
        if result is None:
            return empty
        if returns.item:
            host.spend(len(result) // 20, place)
        return bounded(result, place) if is_number else result

    code = Code(returns, run_call)
    if objection and are_plain(scope, written):
        return Call(code, lambda h, n: objection(h, n, *values(h, n)), function.acts)
    return Call(code, None, function.acts)


def are_plain(scope: Scope, written: dict[str, Node]) -> bool:
    """Plain names have the same value when an order is checked as when it runs."""
    return all(a.data == "name" and not is_variable(scope, a) for a in written.values())


def _announcer(scope: Scope, node: Node) -> Function | None:
    """A pack's event is announced by calling it."""
    word = node.children[0]
    event = scope.glossary.event(fold(word), scope.place(word))
    if event is None:
        return None
    if not scope.acts:
        raise scope.mistake(
            word,
            f"`{word}` is an event, so a modifier, a condition or a choice cannot announce it",
            "use it in a spell, an action or the body of a trigger",
        )
    scope.reads.facts.add(Fact(event.hook.name, is_announced=True))
    scope.reads.stable, scope.reads.acts = False, True
    return event.announce


def _function(scope: Scope, node: Node) -> Function:
    word, functions = node.children[0], scope.vocabulary.functions
    function = functions.get(fold(word))
    if function is None:
        hint = scope.vocabulary.hint(
            "functions", word, scope.glossary.function_names(scope.text.place)
        )
        raise scope.mistake(word, f"no function is called `{word}`", hint)
    scope.reads.calls.setdefault(function.name, scope.place(word))
    if function.acts and not scope.acts:
        does = "changes the game" if function.returns == NOTHING else "acts or rolls dice"
        raise scope.mistake(
            word,
            f"`{word}` {does}, so a modifier, a condition or a choice cannot use it",
            "use it in a spell, an action or the body of a trigger",
        )
    if function.needs_self and not has_self(scope, function.needs_self):
        raise scope.mistake(
            word, f"`{word}` works only where `self` is {function.needs_self.phrase}"
        )
    if function.immediate and not scope.immediate:
        events = [name for name, event in scope.vocabulary.events.items() if event.immediate]
        hint = "use it in " + " or ".join(f"`on {name}`" for name in events)
        raise scope.mistake(word, f"there is nothing to {function.name} here", hint)
    scope.reads.stable &= function.stable
    scope.reads.facts.add(Fact(function.name, stable=function.stable))
    scope.reads.acts |= function.acts
    if function.needs_self:
        scope.reads.needs_self = scope.reads.needs_self or scope.place(word)
    return function


def written_arguments(scope: Scope, node: Node, function: Function) -> dict[str, Node]:
    names = [parameter.name for parameter in function.parameters]
    usage = f"it is written `{signature(function)}`"
    written: dict[str, Node] = {}
    for position, argument in enumerate(node.children[1:]):
        value = argument
        if argument.data == "keyword":
            word, symbol, value = argument.children
            name = fold(word)
            if symbol != "=":
                raise scope.mistake(symbol, f"expected `=`, but found `{symbol}`")
            if name not in names:
                message = f"`{function.name}` takes no `{word}`"
                raise scope.mistake(word, message, did_you_mean(word, names))
        elif position < len(names):
            name = names[position]
        else:
            raise scope.mistake(argument, f"too many values for `{function.name}`", usage)
        if name in written:
            raise scope.mistake(argument, f"`{name}` is given twice", usage)
        written[name] = value
    for parameter in function.parameters:
        if parameter.default is REQUIRED and parameter.name not in written:
            needed = (parameter.type.item or parameter.type).phrase
            raise scope.mistake(
                node, f"`{function.name}` needs `{parameter.name}`, {needed}", usage
            )
    return written

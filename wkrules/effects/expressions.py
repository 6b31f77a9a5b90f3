"""Checks each expression's type and compiles it to a closure, in one walk of the tree."""

import operator
import re
from collections.abc import Callable
from typing import Any

from lark import Token

from wkrules.documents import Place, did_you_mean, fold
from wkrules.effects import names as naming
from wkrules.effects.calls import compile_call
from wkrules.effects.compounds import alike, among
from wkrules.effects.errors import bounded, failure
from wkrules.effects.limits import MAX_DICE, MAX_NUMBER
from wkrules.effects.parser import Node, parse
from wkrules.effects.scope import Code, Fact, Scope, own_key
from wkrules.effects.types import ANY, FLAG, NONE, NOTHING, NUMBER, TEXT, Type, set_of
from wkrules.effects.vocabulary import Hook, Names, Property, Run

ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_NONE_HINT = (
    "to make a choice optional, write `or none` after its set; to test for it, write `== none`"
)


def infer(scope: Scope, node: Node, wanted: Type | None = None) -> Code:
    """Compile an expression. `wanted` only settles what its names mean; it is not enforced."""
    code = _FORMS[node.data](scope, node, wanted)
    if code.type == NOTHING:
        raise scope.mistake(node, "this gives no value", "write it on a line of its own")
    return code


def check(scope: Scope, node: Node, wanted: Type) -> Code:
    """Compile an expression that must have the type; one thing is made a set where needed."""
    return _as_type(scope, node, infer(scope, node, wanted), wanted)


def _as_type(scope: Scope, node: Node, code: Code, wanted: Type) -> Code:
    if wanted.accepts(code.type):
        return code
    if wanted.item and not code.type.item and wanted.item.accepts(code.type):
        one = code.run
        return Code(
            set_of(code.type),
            lambda host, names: () if (item := one(host, names)) is None else (item,),
        )
    phrase, hint = wanted.phrase, ""
    if wanted.item and wanted.item != ANY:
        phrase = f"{wanted.item.phrase} or a set of them"
    if code.type.item:
        hint = "`any(...)` tests a set, `count(...)` counts it and `first(...)` takes one item"
    elif (wanted, code.type) == (scope.vocabulary.duration, NUMBER):
        hint = "for some turns, write `turns(3)`"
    elif wanted == FLAG:
        hint = "compare it with something, as in `... > 0` or `... != none`"
    raise scope.mistake(node, f"expected {phrase}, but this is {code.type.phrase}", hint)


def each_of(scope: Scope, node: Node, weight: int = 1) -> tuple[Run, Type]:
    """Compile a set to go through; gives the code, which pays for its size, and the item type."""
    code = check(scope, node, set_of(ANY))
    items, place = code.run, scope.place(node)

    def run(host: Any, names: Names) -> Any:
        found = items(host, names)
        host.spend(len(found) * weight, place)
        return found

    return run, code.type.item or ANY


def combine(symbol: str, type_: Type, place: Place) -> Callable[[Any, Any], Any]:
    """The operator on two numbers, or on two sets."""
    if type_.item:
        if symbol == "+":
            return lambda a, b: tuple(dict.fromkeys(a + b))
        if type_.item.compound:
            return lambda a, b: tuple(item for item in a if not among(item, b))
        return _without
    apply = ARITHMETIC[symbol]

    def checked(a: int, b: int) -> int:
        try:
            return bounded(apply(a, b), place)
        except ZeroDivisionError:
            raise failure(place, "this divides by zero", "guard it with `max(1, ...)`") from None

    return checked


def _without(items: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    unwanted = set(others)
    return tuple(item for item in items if item not in unwanted)


def _whole_number(scope: Scope, node: Node, digits: str, most: int, what: str) -> int:
    if len(digits) > len(str(most)) or int(digits) > most:
        raise scope.mistake(node, f"this is past the limit of {most:,}{what}")
    return int(digits)


def _number(scope: Scope, node: Node, wanted: Type | None) -> Code:
    value = _whole_number(scope, node, node.children[0], MAX_NUMBER, "")
    return Code(NUMBER, naming.constant(value))


def _dice(scope: Scope, node: Node, wanted: Type | None) -> Code:
    if not scope.acts:
        raise scope.mistake(
            node,
            "dice cannot be rolled in a modifier, a condition or a choice",
            "roll in the body of a trigger, and keep the result in a variable;"
            " `once` would be spent even by a roll that fails",
        )
    scope.reads.acts = True
    many, faces = node.children[0].lower().split("d")
    dice = _whole_number(scope, node, many, MAX_DICE, " dice in a roll")
    sides = _whole_number(scope, node, faces, MAX_DICE, " sides")
    if not sides:
        raise scope.mistake(node, "a die needs at least one side")
    return Code(NUMBER, lambda host, names: host.throw(dice, sides, names))


def _truth(scope: Scope, node: Node, wanted: Type | None) -> Code:
    return Code(FLAG, naming.constant(node.children[0].lower() == "true"))


def _none(scope: Scope, node: Node, wanted: Type | None) -> Code:
    return Code(NONE, naming.constant(None))


def _string(scope: Scope, node: Node, wanted: Type | None) -> Code:
    token = node.children[0]
    item = wanted and (wanted.item or wanted)
    if item and item not in (TEXT, ANY, NUMBER, FLAG):
        # Quotes let an effect name something whose id is a keyword.
        word = Token.new_borrow_pos("NAME", token[1:-1], token)
        return _use(scope, naming.resolve(scope, word, wanted))
    return Code(TEXT, sentence(scope, token))


def sentence(scope: Scope, token: Token) -> Run:
    """A quoted sentence, with each `{expression}` in it written out."""
    start = (token.start_pos or 0) + 1
    words, parts, done = token[1:-1], [], 0
    codes: dict[str, Code] = {}
    for match in _PLACEHOLDER.finditer(words):
        if match[1] not in codes:
            tree = parse(scope.text, "expression", start + match.start(1), start + match.end(1))
            code = codes[match[1]] = infer(scope, tree.children[0])
            naming.note_use(scope, "name", tree.children[0], code.type, stable=True)
        parts.append((words[done : match.start()], codes[match[1]]))
        done = match.end()
    tail, place = words[done:], scope.place(token)

    def run(host: Any, names: Names) -> str:
        pieces = []
        for before, code in parts:
            piece = before + host.words_for(code.type, code.run(host, names))
            host.spend(len(piece), place)
            pieces.append(piece)
        host.spend(len(tail) // 20 if parts else 0, place)
        return "".join(pieces) + tail

    return (lambda host, names: host.compose(run, names)) if parts else run


def _use(scope: Scope, meaning: naming.Meaning) -> Code:
    scope.reads.stable &= meaning.stable
    return meaning.code


def _name(scope: Scope, node: Node, wanted: Type | None) -> Code:
    return _use(scope, naming.resolve(scope, node.children[0], wanted))


def owner_of(scope: Scope, node: Node) -> naming.Meaning | None:
    """The `thing` of `thing.word`; None if it is the name of a pack."""
    owner, word = node.children
    if owner.data != "name":
        return naming.Meaning(infer(scope, owner), True)
    name = owner.children[0]
    found = list(naming.meanings(scope, name, None))

    def has_it(type_: Type) -> bool:
        return naming.is_answer(scope, type_, word) or bool(naming.attribute(scope, type_, word))

    if not any(has_it(meaning.code.type) for meaning in found):
        if scope.glossary.meanings(fold(word), scope.text.place, fold(name)):
            return None
        if not found and (members := scope.glossary.members(fold(name), scope.text.place)):
            raise scope.mistake(word, f"`{name}` has no `{word}`", did_you_mean(word, members))
        return naming.resolve(scope, name, None)
    return naming.pick(scope, name, found, has_it)


def _member(scope: Scope, node: Node, wanted: Type | None) -> Code:
    word = node.children[1]
    owner = owner_of(scope, node)
    if owner is None:
        pack = fold(node.children[0].children[0])
        return _use(scope, naming.resolve(scope, word, wanted, pack))
    if owner.code.type == ANY:
        return owner.code
    if naming.is_answer(scope, owner.code.type, word):
        return naming.read_answer(scope, owner.code.run, word)
    found = naming.attribute(scope, owner.code.type, word)
    if found is None:
        raise naming.no_attribute(scope, owner.code.type, word)
    subject = owner.bound in ("self", "block")
    stable = isinstance(found, Property) and found.stable
    read = found.name if isinstance(found, Property) else found.id
    is_variable = not isinstance(found, Property)
    scope.reads.facts.add(Fact(read, owner.code.type, owner.subject, stable, is_variable))
    # A cached answer is keyed on the ground that it was asked about, and on no other.
    elsewhere = owner.code.type == scope.vocabulary.place and not scope.is_given(owner.bound)
    scope.reads.stable &= stable and (owner.stable or subject) and not elsewhere
    if subject and isinstance(found, Property) and found.name in scope.vocabulary.questions:
        scope.reads.questions.setdefault(found.name, scope.place(word))
    # Whether a named block has fallen, or whose it is, says nothing of where it is.
    is_fate = found.type in (FLAG, scope.vocabulary.chooser)
    thing = naming.unwatched(owner.code.run) if is_fate else owner.code.run
    return naming.read_attribute(thing, found, scope.place(word))


def _call(scope: Scope, node: Node, wanted: Type | None) -> Code:
    return compile_call(scope, node, check, wanted).code


def _alike(scope: Scope, left: Node, right: Node, wanted: Type | None = None) -> tuple[Code, Code]:
    """Two expressions of one type, the clearer of which explains the other."""
    if naming.is_ambiguous(scope, left) and not naming.is_ambiguous(scope, right):
        second, first = _alike(scope, right, left, wanted)
        return first, second
    first = infer(scope, left, wanted)
    second = infer(scope, right, wanted if first.type == NONE else first.type)
    if not (first.type.accepts(second.type) or second.type.accepts(first.type)):
        raise scope.mistake(
            right,
            f"expected {first.type.phrase}, but this is {second.type.phrase}",
            _bridge(scope, first.type, second.type),
        )
    return first, second


def _bridge(scope: Scope, first: Type, second: Type) -> str:
    """How two types that differ might be compared after all."""
    if first.item or second.item:
        return "`x in set` tests what a set holds"
    holder, trait = scope.vocabulary.holder, scope.vocabulary.grantable
    if trait in (first, second):
        return f"write `{str(trait).upper()} in {holder}.{trait}s`"
    for (owner, name), found in scope.vocabulary.properties.items():
        if (owner, found.type) in ((first, second), (second, first)) and found.type != NUMBER:
            return f"compare the {owner}'s `.{name}`"
    return ""


def _compare(scope: Scope, node: Node, wanted: Type | None) -> Code:
    left, symbol, right = node.children
    if symbol in ("==", "!="):
        first, second = _alike(scope, left, right)
    else:
        first, second = check(scope, left, NUMBER), check(scope, right, NUMBER)
    a, b, test = first.run, second.run, _COMPARISONS[symbol]
    if first.type.compound:
        equal = symbol == "=="
        return Code(FLAG, lambda host, names: alike(a(host, names), b(host, names)) is equal)
    if first.type == second.type == scope.vocabulary.holder:
        return Code(FLAG, _same_holder(a, b, test))
    if not first.type.item:
        return Code(FLAG, lambda host, names: test(a(host, names), b(host, names)))
    place = scope.place(symbol)

    def run(host: Any, names: Names) -> bool:
        one, other = a(host, names), b(host, names)
        host.spend((len(one) + len(other)) // 20, place)
        return test(set(one), set(other))

    return Code(FLAG, run)


def _same_holder(a: Run, b: Run, test: Callable[[Any, Any], bool]) -> Run:
    """That a block in plain sight is not a hidden one is no secret."""
    by_name = isinstance(a, naming.NamedHolder) or isinstance(b, naming.NamedHolder)
    a, b = naming.unwatched(a), naming.unwatched(b)

    def run(host: Any, names: Names) -> bool:
        one, other = a(host, names), b(host, names)
        if by_name and host.watch:
            host.watch.identified(host, one, other)
        return test(one, other)

    return run


def _within(scope: Scope, node: Node, wanted: Type | None) -> Code:
    left, right = node.children
    if naming.is_ambiguous(scope, right):
        item = infer(scope, left)
        items = check(scope, right, set_of(item.type))
    else:
        items = check(scope, right, set_of(ANY))
        item = check(scope, left, items.type.item or ANY)
    one, many, inside = item.run, items.run, node.data == "within"
    place, compound = scope.place(node), item.type.compound

    def run(host: Any, names: Names) -> bool:
        thing, things = one(host, names), many(host, names)
        if len(things) >= 100:
            host.spend(len(things) // 100, place)
        return (among(thing, things) if compound else thing in things) is inside

    return Code(FLAG, run)


def _logic(scope: Scope, node: Node, wanted: Type | None) -> Code:
    left, word, right = node.children
    a, b = check(scope, left, FLAG).run, check(scope, right, FLAG).run
    if word.lower() == "and":
        return Code(FLAG, lambda host, names: a(host, names) and b(host, names))
    return Code(FLAG, lambda host, names: a(host, names) or b(host, names))


def _not(scope: Scope, node: Node, wanted: Type | None) -> Code:
    run = check(scope, node.children[0], FLAG).run
    return Code(FLAG, lambda host, names: not run(host, names))


def _negative(scope: Scope, node: Node, wanted: Type | None) -> Code:
    run = check(scope, node.children[1], NUMBER).run
    return Code(NUMBER, lambda host, names: -run(host, names))


def _arithmetic(scope: Scope, node: Node, wanted: Type | None) -> Code:
    left, symbol, right = node.children
    if left.data == "none" and symbol == "+" and infer(scope, right, wanted).type.item:
        raise scope.mistake(left, "a set cannot hold `none`", _NONE_HINT)
    first = infer(scope, left, wanted)
    if first.type.item and symbol == "+" and right.data == "none":
        _warn_of_none(scope, right)
    if not (first.type.item and symbol in "+-"):
        first = _as_type(scope, left, first, NUMBER)
    second = check(scope, right, first.type)
    type_ = second.type if first.type.item == ANY else first.type
    a, b, place = first.run, second.run, scope.place(symbol)
    apply = combine(symbol, type_, place)
    if not type_.item:
        return Code(type_, lambda host, names: apply(a(host, names), b(host, names)))

    def run(host: Any, names: Names) -> Any:
        one, other = a(host, names), b(host, names)
        host.spend((len(one) + len(other)) // 20, place)
        return apply(one, other)

    return Code(type_, run)


def _conditional(scope: Scope, node: Node, wanted: Type | None) -> Code:
    test = check(scope, node.children[0], FLAG).run
    yes, no = _alike(scope, node.children[1], node.children[2], wanted)
    type_ = no.type if yes.type in (NONE, set_of(ANY)) else yes.type
    return Code(type_, lambda host, names: (yes if test(host, names) else no).run(host, names))


def _warn_of_none(scope: Scope, node: Node) -> None:
    message = "a set cannot hold `none`, so this is left out"
    scope.problems.warn(scope.place(node), message, _NONE_HINT)


def _set_of(scope: Scope, node: Node, wanted: Type | None) -> Code:
    item, runs = (wanted and wanted.item) or ANY, []
    for child in node.children:
        code = check(scope, child, item)
        if code.type.item:
            raise scope.mistake(child, "a set cannot hold sets", "join them with `+`")
        if child.data == "none":
            _warn_of_none(scope, child)
        item = code.type if item == ANY and code.type != NONE else item
        runs.append(code.run)
    return Code(set_of(item), lambda host, names: _distinct([run(host, names) for run in runs]))


def _distinct(values: list[Any]) -> tuple[Any, ...]:
    return tuple(value for value in dict.fromkeys(values) if value is not None)


def _filter(scope: Scope, node: Node, wanted: Type | None) -> Code:
    items, item = each_of(scope, node.children[0], scope.weight(node))
    keep, key = check(scope.binding("it", item), node.children[1], FLAG).run, own_key("it")
    return Code(
        set_of(item),
        lambda host, names: tuple(x for x in items(host, names) if keep(host, {**names, key: x})),
    )


def _comprehension(scope: Scope, node: Node, wanted: Type | None) -> Code:
    result, word, source, condition = node.children
    items, item = each_of(scope, source, scope.weight(node))
    inner, key, place = scope.binding(fold(word), item), own_key(fold(word)), scope.place(node)
    keep = check(inner, condition, FLAG).run if condition else naming.constant(True)
    value = infer(inner, result, wanted and wanted.item)
    nested = value.type.item is not None

    def run(host: Any, names: Names) -> Any:
        found: list[Any] = []
        for x in items(host, names):
            if keep(host, bound := {**names, key: x}):
                more = value.run(host, bound) if nested else (value.run(host, bound),)
                host.spend(len(more) // 20, place)
                found += more
        return _distinct(found)

    return Code(value.type if nested else set_of(value.type), run)


def known_word(scope: Scope, word: Token, table: str, what: str) -> Hook:
    """Look a word up in one of the vocabulary's tables."""
    known: dict[str, Hook] = getattr(scope.vocabulary, table)
    if table == "events" and (event := scope.glossary.event(fold(word), scope.place(word))):
        return event.hook
    if fold(word) not in known:
        own = scope.glossary.event_names(scope.text.place) if table == "events" else ()
        hint = scope.vocabulary.hint(table, word, own)
        raise scope.mistake(word, f"`{word}` is not {what}", hint)
    return known[fold(word)]


_FORMS: dict[str, Callable[[Scope, Node, Type | None], Code]] = {
    "number": _number,
    "dice": _dice,
    "truth": _truth,
    "none": _none,
    "string": _string,
    "name": _name,
    "member": _member,
    "call": _call,
    "compare": _compare,
    "within": _within,
    "outside": _within,
    "logic": _logic,
    "not_": _not,
    "negative": _negative,
    "arithmetic": _arithmetic,
    "conditional": _conditional,
    "set_of": _set_of,
    "filter": _filter,
    "comprehension": _comprehension,
}

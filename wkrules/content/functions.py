"""Reading what a pack's functions and events take. `effects/functions.py` compiles the rest."""

from typing import Any

from wkrules.content.catalogue import Entry
from wkrules.content.glossary import PackGlossary
from wkrules.content.kinds import BLOCK, HEX, PLAYER
from wkrules.content.values import declared_type, read_value, type_named
from wkrules.documents import Table, Text, fold, plain_code
from wkrules.effects import Hook, Names, Parameter, Vocabulary
from wkrules.effects.scope import Definition, own_key
from wkrules.effects.types import NOTHING
from wkrules.effects.vocabulary import Function, PackEvent

_SUBJECTS = {"block": BLOCK, "hex": HEX, "player": PLAYER}
"""The parameters that say what an event is about, and so who hears it."""


def read_function(
    glossary: PackGlossary, vocabulary: Vocabulary, entry: Entry, table: Table
) -> Definition:
    problems = glossary.catalogue.problems
    mistakes, written = problems.count, table.get("parameters", Table(table.place))
    value, effect = (
        plain_code(table[key]) if table.get(key, "").strip() else None
        for key in ("value", "effect")
    )
    if not (value or effect or table.dropped):
        hint = "`value` is what it gives, and `effect` what it does"
        problems.error(
            entry.key.place, f"the function `{entry.key}` needs `value` or `effect`", hint
        )
    returns = None
    if "returns" in table:
        returns = type_named(glossary, vocabulary, table["returns"])
        if effect and not value and not table.dropped:
            problems.error(table.key_place("returns"), "only a function with a `value` returns one")
    parameters = tuple(_parameter(glossary, vocabulary, *item) for item in written.items())
    is_sound = problems.count == mistakes and not (table.dropped or written.dropped)
    owner = f"function {entry.full_id}"
    return Definition(
        entry.id, owner, entry.key.place, parameters, returns, value, effect, is_sound
    )


def read_event(
    glossary: PackGlossary, vocabulary: Vocabulary, entry: Entry, table: Table
) -> PackEvent:
    parameters, problems = [], glossary.catalogue.problems
    for name, written in table.get("parameters", {}).items():
        mistakes = problems.count
        parameters.append(one := _parameter(glossary, vocabulary, name, written))
        wanted = _SUBJECTS.get(one.name, one.type)
        if one.type != wanted and problems.count == mistakes:
            message = f"an event's `{name}` must be {wanted.phrase}, since it says who hears it"
            problems.error(name.place, message, "pick another name")
    types, event = {one.name: one.type for one in parameters}, fold(entry.full_id)
    own = {name: type_ for name, type_ in types.items() if name not in _SUBJECTS}
    given = _SUBJECTS if "block" in types else {n: t for n, t in types.items() if n not in own}
    keys = [own_key(name) if name in own else name for name in types]

    def announce(host: Any, names: Names, *values: Any) -> None:
        host.announce(event, dict(zip(keys, values, strict=False)))

    return PackEvent(
        Hook(event, "", given, own=own),
        Function(entry.id, tuple(parameters), NOTHING, "", announce, acts=True),
    )


def _parameter(
    glossary: PackGlossary, vocabulary: Vocabulary, name: Text, written: Text | Table
) -> Parameter:
    error = glossary.catalogue.problems.error
    if fold(name) == "self":
        error(
            name.place,
            "a parameter cannot be called `self`",
            "the caller's `self` is there already",
        )
    if isinstance(written, Text):
        return Parameter(fold(name), type_named(glossary, vocabulary, written))
    if not written and not written.dropped:
        error(name.place, f"the parameter `{name}` needs a `type`")
    type_ = declared_type(glossary, vocabulary, name, written, "default")
    if "default" not in written:
        return Parameter(fold(name), type_)
    default = read_value(glossary, written, type_, written["default"], written.place_of("default"))
    return Parameter(fold(name), type_, default)

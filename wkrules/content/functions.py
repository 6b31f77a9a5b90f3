"""Reading what a pack's function takes and gives. `effects/functions.py` compiles the rest."""

from wkrules.content.catalogue import Entry
from wkrules.content.glossary import PackGlossary
from wkrules.content.values import declared_type, read_value, type_named
from wkrules.documents import Table, Text, fold, plain_code
from wkrules.effects import Parameter, Vocabulary
from wkrules.effects.scope import Definition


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

"""An entry's figures: how they are declared, and the values that it ends up with."""

import re
from collections.abc import Iterator
from typing import Any

from wkrules.content.catalogue import Entry
from wkrules.content.glossary import PackGlossary
from wkrules.content.merging import copy_of
from wkrules.content.values import declared_type, read_value
from wkrules.documents import Table, Text, did_you_mean, fold
from wkrules.documents.english import either
from wkrules.effects import FLAG, NUMBER, Constant, Type, Vocabulary

_TURNS = re.compile(r"([1-9][0-9]{0,3}) +turns?", re.IGNORECASE)

Figures = dict[str, Constant]
"""By folded name."""


def with_defaults(layer: Table) -> Table:
    """An entry or a patch, with each figure that it declares given as its default."""
    if "figures" not in layer:
        return layer
    written = layer["figures"]
    figures = copy_of(written, without=written)
    for name, value in written.items():
        if not isinstance(value, Table):
            figures.put(name, value, written.place_of(name))
        elif "default" in value:
            figures.put(name, value["default"], value.place_of("default"))
    result = copy_of(layer)
    result.put(Text("figures", layer.key_place("figures")), figures, layer.place_of("figures"))
    return result


def declarations(entry: Entry) -> dict[str, tuple[Text, Table]]:
    """Each figure's name and declaration. A plain value declares one, where a pattern has not."""
    found: dict[str, tuple[Text, Table]] = {}
    for figures, is_open in _layers(entry):
        for name, value in figures.items():
            if isinstance(value, Table):
                found[fold(name)] = name, value
            elif is_open and fold(name) not in found:
                implied = Table(name.place)
                implied.put(Text("default", name.place), value, figures.place_of(name))
                found[fold(name)] = name, implied
    return found


def _layers(entry: Entry) -> Iterator[tuple[Table, bool]]:
    """Each `figures` that went into it, and whether that may add a figure with a plain value."""
    is_open = True
    for link in reversed((entry, *entry.ancestors)):
        for layer in (link.written, *(patch for _, patch in link.patches)):
            if layer and "figures" in layer:
                yield layer["figures"], is_open or link.is_pattern
        is_open &= not link.is_pattern


def read_figures(glossary: PackGlossary, vocabulary: Vocabulary, entry: Entry) -> Figures:
    """A figure with a mistake is reported, and has its type's empty value."""
    assert entry.table is not None
    if not (entry.ancestors or entry.patches or entry.table.keys() & {"figures", "needs_one_of"}):
        return {}
    declared, error = declarations(entry), glossary.catalogue.problems.error
    given = entry.table.get("figures", Table(entry.key.place))
    mistakes = glossary.catalogue.problems.count
    pattern = next((link for link in entry.ancestors if link.is_pattern), entry)
    unknown = [name for name in given if fold(name) not in declared]
    for name in unknown:
        hint = did_you_mean(name, declared)
        if not hint.startswith("did"):
            hint = f"its figures are {', '.join(declared)}" if declared else "it has none"
        error(name.place, f"the pattern `{pattern.key}` has no figure `{name}`", hint)
    keys, figures = {fold(name): name for name in given}, Figures()
    for word, (name, how) in declared.items():
        type_ = declared_type(glossary, vocabulary, name, how, "default")
        key = keys.get(word)
        if key and type_ == vocabulary.duration and (turns := _TURNS.fullmatch(str(given[key]))):
            lasts = vocabulary.functions["turns"].call(None, {}, int(turns[1]))
            figures[word] = Constant(type_, lasts)
        elif key:
            figures[word] = Constant(type_, _value(glossary, how, type_, given, key))
        elif "default" not in how:
            figures[word] = Constant(type_, read_value(glossary, how, type_, None, name.place))
            if not (entry.is_pattern or unknown or given.dropped):
                message = f"the {entry.kind} `{entry.key}` needs the figure `{name}`"
                error(entry.key.place, message, f"under `figures`, give it {type_.phrase}")
    if not (given.dropped or glossary.catalogue.problems.count > mistakes):
        _check_one_is_set(glossary, entry, figures)
    return figures


def _check_one_is_set(glossary: PackGlossary, entry: Entry, figures: Figures) -> None:
    names = entry.table.get("needs_one_of", ()) if entry.table else ()
    error = glossary.catalogue.problems.error
    if strays := [name for name in names if fold(name) not in figures]:
        for name in strays:
            error(name.place, f"`{name}` is not one of its `figures`", did_you_mean(name, figures))
    elif names and not entry.is_pattern and not any(figures[fold(name)].value for name in names):
        hint = f"under `figures`, give it {either(f'`{name}`' for name in names)}"
        error(entry.key.place, f"the {entry.kind} `{entry.key}` does nothing", hint)


def _value(glossary: PackGlossary, how: Table, type_: Type, given: Table, key: Text) -> Any:
    written, place = given[key], given.place_of(key)
    error = glossary.catalogue.problems.error
    if isinstance(written, list) and not type_.item:
        error(place, f"`{key}` must be {type_.phrase}, not a list")
    elif isinstance(written, str) and type_ in (NUMBER, FLAG) and how.keys() == {"default"}:
        hint = f"a figure that is an id says so, as in `{key}: {{type: terrain, default: forest}}`"
        is_first = how["default"] is written
        error(place, f"`{key}` must be {type_.phrase}, not `{written}`", hint if is_first else "")
    elif (value := read_value(glossary, how, type_, _as_typed(written), place)) is not None:
        return value
    elif fold(str(written)) == "none" and fold(str(how.get("default", ""))) != "none":
        error(place, f"`{key}` must be {type_.phrase}, not `none`")
    return read_value(glossary, how, type_, None, place)


def _as_typed(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value

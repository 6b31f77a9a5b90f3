"""Options and variables: their declared types, and values written for them in YAML."""

import re
from typing import Any

from wkrules.content.glossary import PackGlossary
from wkrules.content.merging import listed
from wkrules.documents import Place, Problems, Table, Text, did_you_mean, fold
from wkrules.documents.typography import plain
from wkrules.effects import ANY, FLAG, NUMBER, TEXT, Constant, Type, Vocabulary, set_of
from wkrules.effects.limits import MAX_NUMBER

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")

WORD = Type("word")
ENGINE_OPTIONS = {
    "battle_spells": WORD,
    "budget": NUMBER,
    "deployment": WORD,
    "dispel": FLAG,
    "pinning": FLAG,
    "points_per_two_tiles": NUMBER,
    "rounds": NUMBER,
    "sea_range": NUMBER,
    "turns": NUMBER,
    "victory_points": NUMBER,
}
"""The options that the engine reads, and as what. Not in `core`, which a pack may replace."""


def check_engine_option(key: Text, table: Table, type_: Type, problems: Problems) -> None:
    wanted = ENGINE_OPTIONS.get(key)
    if wanted and wanted != (WORD if type_.words else type_):
        place = next(
            (table.place_of(k) for k in ("values", "type", "default") if k in table), key.place
        )
        phrase = "one of its `values`" if wanted == WORD else wanted.phrase
        message = f"the engine reads `{key}` as {phrase}, but this makes it {type_.phrase}"
        problems.error(place, message, "keep its type, or declare an option of your own")


def declared_type(
    glossary: PackGlossary, vocabulary: Vocabulary, key: Text, table: Table, value_key: str
) -> Type:
    """From `values` or `type`, or else from the look of the first value."""
    if "values" in table:
        return Type(str(key), words=tuple(map(str, listed(table["values"]))))
    if "type" in table:
        return type_named(glossary, vocabulary, table["type"])
    return FLAG if fold(str(table.get(value_key, ""))) in _FLAGS else NUMBER


def type_named(glossary: PackGlossary, vocabulary: Vocabulary, written: Text) -> Type:
    """A type of the language, or that of a cycle or variable with words of its own."""
    whole = " ".join(fold(written).replace("_", " ").split())
    name = whole.removeprefix("set of ")
    own = (meaning.type for _, meaning in glossary.known(written.place) if meaning.type.words)
    types = {
        fold(type_.name).replace("_", " "): type_
        for type_ in (*vocabulary.all_types.values(), *own)
    }
    if name not in types:
        hint = did_you_mean(name, types) or f"the types are {', '.join(types)}"
        glossary.catalogue.problems.error(written.place, f"no type is called `{name}`", hint)
        return ANY
    return types[name] if name == whole else set_of(types[name])


def read_value(
    glossary: PackGlossary, declared: Table, type_: Type, written: Any, place: Place
) -> Any:
    """The value that `written` stands for. A mistake is reported, and gives the empty value."""
    error = glossary.catalogue.problems.error
    if written is None or type_ == ANY:
        return type_.words[0] if type_.words else type_.empty
    if type_.item:
        items = [read_value(glossary, declared, type_.item, x, place) for x in listed(written)]
        return tuple(dict.fromkeys(item for item in items if item is not None))
    text, place = str(written), getattr(written, "place", place)
    word, hint = fold(text), ""
    if word == "none" and not type_.words and (type_.empty is None or declared.get("optional")):
        return None
    if type_ == TEXT:
        return text
    if type_ == FLAG and word in _FLAGS:
        return _FLAGS[word]
    if type_ == NUMBER and _NUMBER.fullmatch(text := plain(text)):
        low, high = declared.get("minimum", -MAX_NUMBER), declared.get("maximum", MAX_NUMBER)
        if not low <= int(text) <= high:
            error(place, f"{text} is out of range", f"write a number from {low:,} to {high:,}")
        return int(text)
    if type_.words:
        if found := [option for option in type_.words if fold(option) == word]:
            return found[0]
        hint = did_you_mean(text, type_.words)
    elif type_.empty is None:
        pack, _, name = word.rpartition(".")
        found_here = glossary.meanings(name, place, pack or None)
        for meaning in (*found_here, *glossary.nicknames(word, place)):
            if isinstance(meaning, Constant) and meaning.type == type_:
                glossary.used(meaning)
                return meaning.value
        known = [name for name, m in glossary.known(place) if m.type == type_]
        hint = glossary.removal(name, place) or did_you_mean(text, known)
    wanted = type_.phrase + (" or `none`" if declared.get("optional") else "")
    error(place, f"expected {wanted}, but found `{text}`", hint)
    return type_.empty

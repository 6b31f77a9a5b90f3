"""A Figures cell, such as `dice 4, aimed, terrain forest or swamp`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from wkrules.documents import fold
from wkrules.documents.typography import plain

_BETWEEN = re.compile(r"[,;\n、]")
_NUMBER = r"[+-]?\d+"
_EITHER = re.compile(r"\s+(?:or|and)\s+|\s*[/|&]\s*", re.IGNORECASE)
_NUMBER_FIRST = re.compile(rf"({_NUMBER})\s*([^\W\d].*)")
_NAME_FIRST = re.compile(r"([^\s:=]*)[\s:=]*(.*)")


def split_figures(text: str, types: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    """Each figure's name and its values. `types` has the type of each expected name."""
    figures: list[tuple[str, list[str]]] = []
    spellings = {"die" if name == "dice" else name.removesuffix("s"): name for name in types}
    spellings |= {name: name for name in types}
    for part in _parts(re.sub(r"[][{}]", "", plain(text)), spellings):
        name, value = _name_and_value(part, types)
        if re.fullmatch(_NUMBER, value):  # As in `+1 die` and `1 step`.
            name = spellings.get(name, name)
        in_a_list = figures and types.get(figures[-1][0], "").startswith("set of")
        if in_a_list and name not in types and not re.search(r"[\d:=]", part):
            figures[-1][1].extend(_EITHER.split(part))
        else:
            figures.append((name, _EITHER.split(value or "true")))
    return figures


def _parts(text: str, names: Collection[str]) -> Iterator[str]:
    """After a figure with a number, the comma may be left out, as in `4 dice at firepower 3`."""
    name = rf"(?:{'|'.join(map(_spaced, names))})(?![^\W\d])"
    counted = rf"{_NUMBER}\s*{name}|{name}[\s:=]*{_NUMBER}"
    another = rf"(?!turns?\b)(?:{_NUMBER}\s*)?{name}"
    run_on = re.compile(rf"({counted})\s+(?:(?:at|and)\s+)?(?={another})", re.IGNORECASE)
    for part in filter(None, map(str.strip, _BETWEEN.split(text))):
        at = 0
        while names and (match := run_on.match(part, at)):
            yield match[1]
            at = match.end()
        yield part[at:]


def _spaced(name: str) -> str:
    return re.escape(name).replace("_", r"[\s_-]")


def _name_and_value(part: str, types: Mapping[str, str]) -> tuple[str, str]:
    if match := _NUMBER_FIRST.fullmatch(part):
        return "_".join(fold(match[2]).split()), match[1]
    for name in sorted(types, key=len, reverse=True):
        spaced = _spaced(name)
        if match := re.fullmatch(rf"{spaced}(?![^\W\d]|-\D)[\s:=]*(.*)", part, re.IGNORECASE):
            return name, match[1]
    match = _NAME_FIRST.fullmatch(part)
    assert match is not None
    return fold(match[1]), match[2]


def joined_figures(figures: Mapping[str, Any]) -> str | None:
    """None if one of them is not a plain value, or a list of those."""
    parts = []
    for name, value in figures.items():
        items = value if isinstance(value, list) else [value]
        words = [("yes" if one else "no") if isinstance(one, bool) else str(one) for one in items]
        if not words or not all(re.fullmatch(r"[\w.+-]+(?: turns?)?", word) for word in words):
            return None
        parts.append(f"{name} {' or '.join(words)}")
    return ", ".join(parts) or None

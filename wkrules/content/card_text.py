"""Writes an entry's figures into its `text`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wkrules.content.catalogue import Catalogue
from wkrules.content.kinds import CONSTANT_TYPES
from wkrules.documents import Problems, Text, did_you_mean, fold
from wkrules.effects import FLAG, NUMBER, TEXT, Constant, Type
from wkrules.messages import Message, spoken

_MARK = re.compile(
    r"(?P<list>\{and:\s)"
    r"|\{(?P<name>[\w.-]+)(?::(?P<form>[^{}\s][^{}]*))?\}"
    r"|\{(?P<test>[\w-]+)(?:=(?P<equal>[\w-]+))?\?"
    r"|[{|}]"
)
_KINDS = {type_: kind for kind, type_ in CONSTANT_TYPES.items()}


def name_of(key: str, table: Mapping[Any, Any]) -> str:
    return str(table.get("name", key[:1].upper() + key[1:].replace("_", " ")))


def written_name(key: Text, table: Mapping[Any, Any]) -> Text:
    """An entry with no `name` has one made from its id, at the id's place."""
    return Text(name_of(key, table), table.get("name", key).place)


def figures_in(text: str) -> set[str]:
    """Each that it writes out, as `{dice}`, and each that it asks about, as `{dice?`."""
    marks = list(_MARK.finditer(text))
    return {f"{{{fold(mark['name'])}}}" for mark in marks if mark["name"]} | {
        fold(mark[0]) for mark in marks if mark["test"]
    }


def filled(
    catalogue: Catalogue,
    text: Text,
    figures: Mapping[str, Constant],
    problems: Problems | None = None,
    translated: Callable[[str], str] = str,
) -> str:
    """Braces that name no figure are shown as typed. `translated` is for the figures' words."""
    return _Writer(catalogue, text, figures, problems or catalogue.problems, translated).write()


@dataclass
class _Writer:
    catalogue: Catalogue
    text: Text
    figures: Mapping[str, Constant]
    problems: Problems
    translated: Callable[[str], str]
    has_left_out: bool = False

    def write(self) -> str:
        # Each open brace, and the parts between its bars. The first is the whole text.
        opened: list[re.Match[str]] = []
        parts, done = [[""]], 0
        for mark in _MARK.finditer(self.text):
            parts[-1][-1] += self.text[done : mark.start()]
            done = mark.end()
            self.warn_if_unknown(mark)
            if mark["name"]:
                parts[-1][-1] += self.value(mark)
            elif mark[0].startswith("{"):
                opened.append(mark)
                parts.append([""])
            elif not opened:
                parts[-1][-1] += mark[0]
            elif mark[0] == "|":
                parts[-1].append("")
            else:
                words = self.closed(opened.pop(), parts.pop())
                parts[-1][-1] += words
        for mark in opened:
            if fold(mark["test"] or "") in self.figures:
                self.error(mark, "this `{` has no `}`")
        starts = ["", *(mark[0] for mark in opened)]
        words = "".join(start + "|".join(some) for start, some in zip(starts, parts, strict=True))
        words = (words + self.text[done:]).strip()
        # Words that are left out leave their spaces behind.
        return re.sub(r"(?<! ) +(?=[.,;])|(?<= ) +", "", words) if self.has_left_out else words

    def warn_if_unknown(self, mark: re.Match[str]) -> None:
        name = mark["name"] or mark["test"]
        is_meant = self.figures or not (mark["form"] or mark["test"])
        if name and is_meant and fold(name) not in self.figures:
            message = f"`{name}` is not one of its `figures`, so it is shown as typed"
            hint = did_you_mean(name, self.figures) or "`say` tells a player what varies"
            self.problems.warn(self.text.place_at(*mark.span()), message, hint)

    def error(self, mark: re.Match[str], message: str, hint: str = "") -> None:
        self.problems.error(self.text.place_at(*mark.span()), message, hint)

    def closed(self, mark: re.Match[str], parts: list[str]) -> str:
        if mark["list"] and self.figures:
            self.has_left_out = True
            return str(Message("figure.all", names=[one.strip() for one in parts if one.strip()]))
        if figure := self.figures.get(fold(mark["test"] or "")):
            self.has_left_out = True
            holds = (
                fold(str(figure.value)) == fold(mark["equal"]) if mark["equal"] else figure.value
            )
            return (parts[0] if holds else "|".join(parts[1:])).strip()
        return f"{mark[0]}{'|'.join(parts)}}}"

    def value(self, mark: re.Match[str]) -> str:
        figure, form = self.figures.get(fold(mark["name"])), mark["form"] or ""
        if figure is None:
            return mark[0]
        type_, value = figure.type, figure.value
        if type_ == NUMBER:
            number = f"{value:+}" if form.startswith("+") else str(value)
            nouns = form.removeprefix("+").split("|")
            if nouns[1:] or not nouns[0]:
                return f"{number} {nouns[min(spoken().plural(value), len(nouns) - 1)]}".strip()
        elif form in ("", "and", "lower"):
            names = [
                self.word(type_.item or type_, one) for one in (value if type_.item else [value])
            ]
            self.has_left_out |= not names
            words = str(Message("figure.all" if form == "and" else "figure.any", names=names))
            return words.lower() if form == "lower" and type_ != TEXT else words
        hint = "a number takes `+` or `die|dice`; anything else takes `and` or `lower`"
        self.error(mark, f"`{form}` is no way to write {type_.phrase}", hint)
        return ""

    def word(self, type_: Type, value: Any) -> str:
        if type_.name == "duration":
            count, _, unit = value.partition(" ")
            return str(
                Message("name.for_turns", count=int(count))
                if unit
                else Message(f"duration.{value}")
            )
        if value is None or type_ == FLAG:
            return str(
                Message("figure.yes" if value else "figure.no" if type_ == FLAG else "figure.none")
            )
        for entry, table in self.catalogue.of_kind(_KINDS[type_]) if type_ in _KINDS else ():
            if entry.id == value:
                return self.translated(written_name(entry.key, table))
        return self.translated(str(value).replace("_", " ") if type_.words else str(value))

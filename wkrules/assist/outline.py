"""The keys and values of a YAML text that is half typed, and which of them a cursor is in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from wkrules.documents import InvalidFile, Problems, Source, Text, fold
from wkrules.documents.limits import MAX_NESTING
from wkrules.documents.nodes import Mapping, Node, Scalar, Sequence, compose
from wkrules.documents.offsets import ScalarSpan
from wkrules.documents.syntax import events

Route = tuple[str | int, ...]
"""From the top of a file to a value: folded keys, and places in lists."""

_MOST_REPAIRS = 10
_MOST_REREAD = 400_000
"""Characters, over all the repairs of one text."""
_SIGNS = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|["'].*)|[][{}]""")
_TWINS = {"[": "]", "{": "}"}
_CURSOR = "x"
_ENDINGS = ("", '"', "'", ": ")


class Outline(NamedTuple):
    text: str
    """Valid YAML. Each line is where it was, though a broken one is finished or empty."""
    root: Node | None

    def at(self, route: Route) -> Node | None:
        node = self.root
        for step in route:
            if isinstance(node, Mapping) and isinstance(step, str) and step in node.entries:
                node = node.entries[step][1]
            elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
                node = node.items[step]
            else:
                return None
        return node

    def values(self) -> Iterator[tuple[Route, Text]]:
        """Each scalar but the keys. An alias gives its values again."""
        waiting: list[tuple[Route, Node | None]] = [((), self.root)]
        for route, node in waiting:
            if isinstance(node, Scalar):
                yield route, Text(node.value, node.place, node.origin)
            elif isinstance(node, Mapping):
                waiting += [((*route, key), value) for key, (_, value) in node.entries.items()]
            elif isinstance(node, Sequence):
                waiting += [((*route, at), item) for at, item in enumerate(node.items)]


def outline_of(source: Source) -> Outline:
    """Of all the repairs that a mistake suggests, it takes the one that reads furthest."""
    lines = source.text.split("\n")
    root, broken = _read(source.name, lines)
    for _ in range(min(_MOST_REPAIRS, _MOST_REREAD // (len(source.text) + 1))):
        if broken is None:
            break
        tried = []
        for repaired in _repairs(lines, broken):
            root, still = _read(source.name, repaired)
            if still is None:
                return Outline("\n".join(repaired), root)
            tried.append((still, repaired))
        broken, lines = max(reversed(tried), key=lambda one: one[0])
    if broken is not None:
        lines = lines[:broken]
        root, broken = _read(source.name, lines)
    return Outline("\n".join(lines) if broken is None else "", root)


def _read(name: str, lines: list[str]) -> tuple[Node | None, int | None]:
    """The tree, or else the index of the line that is blamed."""
    try:
        return compose(Source(name, "\n".join(lines)), Problems()), None
    except InvalidFile as error:
        place = error.problems[0].place
        return None, min(place.line, len(lines)) - 1 if place else 0


def _repairs(lines: list[str], broken: int) -> Iterator[list[str]]:
    written = [at for at in range(broken, -1, -1) if lines[at].strip()]
    unclosed = [(at, closers) for at in written[:30] if (closers := _closers(lines[at]))]
    colonless = [(at, ":") for at in written[:2] if ":" not in lines[at]]
    for at, ending in (*unclosed[:2], *colonless):
        yield [*lines[:at], lines[at] + ending, *lines[at + 1 :]]
    yield without_entry(lines, broken)


def without_entry(lines: list[str], first: int) -> list[str]:
    """With a line made empty, and those that are indented under it."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip())

    end = first + 1
    while end < len(lines) and (
        not lines[end].strip() or indent(lines[end]) > indent(lines[first])
    ):
        end += 1
    return [*lines[:first], *[""] * (end - first), *lines[end:]]


def _closers(line: str) -> str:
    wanted = []
    for sign in _SIGNS.findall(line):
        if sign in _TWINS:
            wanted.append(_TWINS[sign])
        elif wanted and sign == wanted[-1]:
            wanted.pop()
        elif sign[0] in "\"'" and not sign[1:].endswith(sign[0]):
            wanted.append(sign[0])
    return "".join(reversed(wanted))


@dataclass(frozen=True)
class Spot:
    """The scalar that a cursor is in, or would begin."""

    route: Route
    """To the value; for a key, to its mapping."""
    typed: Text
    """The scalar as far as the cursor, with its quotes and escapes undone."""
    is_value: bool
    is_key: bool
    """A first word under a key, or after `- `, may yet become either."""


def spot_at(source: Source, outline: Outline, line: int, column: int) -> Spot | None:
    """Only the text before the cursor is read, so nothing after it need be closed."""
    own = source.line(line)[: column - 1]
    befores = ["\n".join(text.split("\n")[: line - 1]) for text in (source.text, outline.text)]
    for before in dict.fromkeys(befores):
        start = before + "\n" * (line - 1 - before.count("\n")) + own
        for ending in _ENDINGS:
            with suppress(InvalidFile):
                return _spot(Source(source.name, f"{start}{_CURSOR}{ending}\n"), len(start))
    return None


@dataclass
class _Level:
    is_mapping: bool
    count: int = 0
    key: str = ""

    @property
    def step(self) -> str | int:
        return self.key if self.is_mapping else self.count


def _spot(source: Source, cursor: int) -> Spot | None:
    levels: list[_Level] = []
    for event in events(source):
        if isinstance(event, yaml.CollectionStartEvent):
            levels.append(_Level(isinstance(event, yaml.MappingStartEvent)))
            if len(levels) > MAX_NESTING:
                return None
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            levels.pop()
        elif not isinstance(event, yaml.NodeEvent):
            continue
        if (found := _scalar_at(source, event, cursor)) is not None:
            route = tuple(level.step for level in levels)
            if levels and levels[-1].is_mapping and levels[-1].count % 2 == 0:
                return Spot(route[:-1], found, is_value=False, is_key=True)
            lead = source.line(found.place.line)[: found.place.column - 1]
            return Spot(route, found, True, not (event.style or lead.strip(" -")))
        if levels:
            if levels[-1].count % 2 == 0:
                levels[-1].key = fold(getattr(event, "value", ""))
            levels[-1].count += 1
    return None


def _scalar_at(source: Source, event: Any, cursor: int) -> Text | None:
    start, end = event.start_mark.index, event.end_mark.index
    if not (isinstance(event, yaml.ScalarEvent) and start <= cursor < end):
        return None
    if _CURSOR not in event.value:  # It is in the comment after a `|`.
        return None
    origin = ScalarSpan(source, start, end, event.style or "", event.value)
    return Text(event.value[: event.value.rindex(_CURSOR)], source.place(start), origin)

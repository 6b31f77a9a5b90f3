"""Where each key and value of a YAML text is written, and what the loader reads there."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from wkrules.documents import InvalidFile, Problems, Source, fold, nodes
from wkrules.documents.syntax import events
from wkrules.errors import WkrulesError

KeyPath = Sequence[str | int]

_ANCHOR_OR_TAG = re.compile(r"(?:[&!][^\s,\]}]*+(?:\s|#.*+)*+)*+")
_COLON = re.compile(r"\s*+:")
_DASH = re.compile(r"(?:\s|#.*+)*+-")
_COMMENT = re.compile(r"[ \t]*#.*")


class EditError(WkrulesError):
    """An edit that cannot be made. Nothing has changed."""


@dataclass(eq=False)
class Span:
    """A value, without its anchor. Text that starts with `|` or `>` ends at its last word."""

    kind: Literal["text", "alias", "mapping", "list"]
    start: int
    end: int
    value: str = ""
    style: str = ""
    flow: bool = False
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">") or (bool(self.entries) and not self.flow)

    def entry(self, step: str | int) -> Entry | None:
        if isinstance(step, int):
            return self.entries[step] if 0 <= step < len(self.entries) else None
        return next((e for e in self.entries if e.key and fold(e.key.value) == fold(step)), None)

    def walk(self, path: tuple[str | int, ...] = ()) -> Iterator[tuple[KeyPath, Span, bool]]:
        """Each key and value from here on, with its path and whether it is a key."""
        yield path, self, False
        for number, entry in enumerate(self.entries):
            inner = (*path, entry.key.value if entry.key else number)
            if entry.key:
                yield inner, entry.key, True
            yield from entry.value.walk(inner)


@dataclass(eq=False)
class Entry:
    start: int
    """Of its key or its dash."""
    lead: int
    """Just after its colon or its dash."""
    key: Span | None
    value: Span

    @property
    def end(self) -> int:
        return self.value.end


def must_mend(error: InvalidFile) -> EditError:
    problem = error.problems[0]
    place = problem.place
    where = f"line {place.line} of {place.source.path.name}: " if place else ""
    return EditError(f"Mend this first: {where}{problem.message}.")


def data_of(text: str) -> Any:
    """Plain dicts, lists and strings, as the loader sees them. An empty value is None."""
    return _plain(_composed(text))


@lru_cache(maxsize=4)
def _composed(text: str) -> nodes.Node | None:
    try:
        return nodes.compose(Source("the text", text), Problems())
    except InvalidFile as error:
        raise must_mend(error) from None


def _plain(node: nodes.Node | None) -> Any:
    if isinstance(node, nodes.Mapping):
        return {key.value: _plain(value) for key, value in node.entries.values()}
    if isinstance(node, nodes.Sequence):
        return [_plain(item) for item in node.items]
    return node.value if isinstance(node, nodes.Scalar) and not nodes.is_empty(node) else None


@lru_cache(maxsize=4)
def spans_of(text: str) -> Span | None:
    """None if the text holds only comments."""
    stream = events(Source("the text", text))
    try:
        for event in stream:
            if isinstance(event, yaml.NodeEvent):
                span = _span(text, event, stream)
                if span.start < span.end:
                    return span
    except InvalidFile as error:
        raise must_mend(error) from None
    return None


def _span(text: str, event: Any, stream: Iterator[Any]) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Span("alias", start, end)
    if (event.anchor or event.tag) and (before := _ANCHOR_OR_TAG.match(text, start, end)):
        start = before.end()
    if isinstance(event, yaml.ScalarEvent):
        end = start + len(text[start:end].rstrip())
        return Span("text", start, end, event.value, event.style or "")
    is_mapping = isinstance(event, yaml.MappingStartEvent)
    span = Span("mapping" if is_mapping else "list", start, start, flow=bool(event.flow_style))
    while not isinstance(event := next(stream), yaml.CollectionEndEvent):
        key, value = None, _span(text, event, stream)
        start = lead = event.start_mark.index
        if is_mapping:
            key, value = value, _span(text, next(stream), stream)
            lead = colon.end() if (colon := _COLON.match(text, key.end)) else key.end
            if value.start == value.end:
                value.start = value.end = lead
        elif not span.flow and (dash := _DASH.match(text, span.end)):
            start, lead = dash.end() - 1, dash.end()
        span.entries.append(Entry(start, lead, key, value))
        span.end = value.end
    if span.flow:
        span.end = _end(event)
    return span


def _end(event: Any) -> int:
    return int(event.end_mark.index)


def comments_in(text: str, start: int, end: int) -> list[str]:
    """Each with the spaces before it."""
    root, found = spans_of(text), []
    if root and "#" in text[start:end]:
        for _, span, _ in root.walk():
            if span.kind == "text" and start < span.end and span.start < end:
                first = line_end(text, span.start) if span.is_block else span.start
                found += _COMMENT.findall(text, start, min(first, end))
                start = span.end
    return found + _COMMENT.findall(text, start, end)


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    """Of a text that ends with a newline."""
    return text.index("\n", index)


def column(text: str, index: int) -> int:
    return index - line_start(text, index)


def indent_at(text: str, index: int) -> int:
    line = text[line_start(text, index) : line_end(text, index)]
    return len(line) - len(line.lstrip())


def starts_line(text: str, index: int) -> bool:
    return not text[line_start(text, index) : index].strip()

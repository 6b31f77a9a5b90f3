"""A YAML document as a tree with no types yet: aliases followed, merges made, limits held."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from wkrules.documents import limits
from wkrules.documents.display import quoted
from wkrules.documents.names import did_you_mean, fold
from wkrules.documents.offsets import ScalarSpan
from wkrules.documents.places import Place, Source
from wkrules.documents.problems import InvalidFile, Problem, Problems, refusal
from wkrules.documents.syntax import QUOTE_IT, events

_ANCHOR = re.compile(r"&[\w-]+(?:\s|#.*)*")
_TAB_INDENT = re.compile(r"^ *(\t)[ \t]*+[^\s#]", re.MULTILINE)
_COMMA = re.compile(r"\s*,")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(slots=True, eq=False)
class Node:
    """A value. A bare Node stands for one whose mistake has been reported."""

    place: Place


@dataclass(slots=True, eq=False)
class Scalar(Node):
    value: str
    origin: ScalarSpan


@dataclass(slots=True, eq=False)
class Sequence(Node):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Mapping(Node):
    entries: dict[str, tuple[Scalar, Node]]  # by folded key
    flow: bool


@dataclass(slots=True)
class _Open:
    """A list or mapping that has begun, and how much had been counted before it."""

    event: Any
    values: int
    characters: int
    height: int = 0
    children: list[Node] = field(default_factory=list)


def compose(source: Source, problems: Problems) -> Node | None:
    """The file's one document, or None if it has none.

    Mistakes that leave the rest readable go to `problems`; the others raise InvalidFile.
    """
    composer = _Composer(source, problems)
    try:
        for event in events(source):
            composer.take(event)
    except InvalidFile as error:
        # A tab is the likely cause of whatever went wrong on its line or later.
        place = error.problems[0].place
        composer.refuse_tabs(max(composer.line_reached(), place.line if place else 0))
        raise
    composer.refuse_tabs(len(source.text))
    return composer.root


class _Composer:
    def __init__(self, source: Source, problems: Problems) -> None:
        self.root: Node | None = None
        self._source = source
        self._problems = problems
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = 0
        self._characters = 0
        self._reached = 0
        self._written_to = 0
        """Where the last value ended. A block's own end is past any comments after it."""
        self._tabs = [match.start(1) for match in _TAB_INDENT.finditer(source.text)][::-1]
        self._bad_tabs: list[int] = []

    def take(self, event: Any) -> None:
        if self._tabs:
            self._pass_tabs(event)
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1, len(event.value), 0)
            self._finish(event, self._scalar(event), 1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open.append(_Open(event, self._values, self._characters))
            self._count(event, 1, 0, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            if done.event.flow_style:
                self._written_to = _end(event)
            size = (self._values - done.values, self._characters - done.characters)
            self._finish(done.event, self._collection(done), *size, done.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            self._written_to = _end(event)
            self._alias(event)

    def line_reached(self) -> int:
        return self._source.place(self._reached).line

    def refuse_tabs(self, last_line: int) -> None:
        """Raise InvalidFile if a line up to `last_line` is indented with a tab."""
        tabs = (self._bad_tabs + self._tabs[::-1])[: limits.MAX_ERRORS]
        found = [
            Problem(place, "this line is indented with a tab", "YAML is indented with spaces only")
            for place in map(self._source.place, tabs)
            if place.line <= last_line
        ]
        if found:
            raise InvalidFile(found) from None

    def _pass_tabs(self, event: Any) -> None:
        """Sort the tabs up to the end of `event`: inside brackets or block text they do no harm."""
        self._reached = event.end_mark.index
        in_brackets = self._open and self._open[-1].event.flow_style
        in_text = getattr(event, "style", None)
        while self._tabs and self._tabs[-1] < self._reached:
            tab = self._tabs.pop()
            if not (in_brackets or (in_text and tab > event.start_mark.index)):
                self._bad_tabs.append(tab)

    def _place(self, event: Any) -> Place:
        return self._source.place(event.start_mark.index, event.end_mark.index)

    def _count(self, event: Any, values: int, characters: int, height: int) -> None:
        self._values += values
        self._characters += characters
        if len(self._open) + height > limits.MAX_NESTING:
            excess = f"is nested deeper than the limit of {limits.MAX_NESTING} levels"
        elif self._values > limits.MAX_VALUES + self._source.allowance // 4:
            excess = f"holds more than the limit of {limits.MAX_VALUES:,} values"
        elif self._characters > limits.MAX_CHARACTERS + self._source.allowance:
            excess = f"holds more than the limit of {limits.MAX_CHARACTERS:,} characters"
        else:
            return
        hint = "an alias counts as a full copy of what it names" if self._anchors else ""
        raise refusal(self._place(event), f"this file {excess}", hint)

    def _finish(self, event: Any, node: Node, values: int, characters: int, height: int) -> None:
        if event.tag is not None:
            tag = quoted(event.tag.replace("tag:yaml.org,2002:", "!!"))
            hint = f"remove it; if the `!` is part of the value, {QUOTE_IT}"
            self._problems.error(node.place, f"tags such as {tag} are not allowed", hint)
            node = Node(node.place)
        if event.anchor is not None:
            self._anchors[event.anchor] = (node, values, characters, height)
        self._attach(node, height)

    def _attach(self, node: Node, height: int) -> None:
        if self._open:
            parent = self._open[-1]
            parent.children.append(node)
            parent.height = max(parent.height, height)
        elif is_empty(node):
            pass  # a stray `---` makes a document with nothing in it
        elif self.root is None:
            self.root = node
        else:
            message = "a second document starts here, and a file holds only one"
            raise refusal(node.place, message, "remove the `---` above, or split the file")

    def _alias(self, event: Any) -> None:
        if event.anchor in self._anchors:
            node, values, characters, height = self._anchors[event.anchor]
            self._count(event, values, characters, height)
            self._attach(node, height)
            return
        self._count(event, 1, 0, 0)
        if any(parent.event.anchor == event.anchor for parent in self._open):
            message, hint = "is used inside the value it names, which passes every limit", ""
        else:
            message = "has no anchor above it"
            hint = did_you_mean(event.anchor, self._anchors) or f"if it is text, {QUOTE_IT}"
        place = self._place(event)
        self._problems.error(place, f"the alias {quoted('*' + event.anchor)} {message}", hint)
        self._attach(Node(place), 0)

    def _scalar(self, event: Any) -> Node:
        source, start, end = self._source, event.start_mark.index, event.end_mark.index
        if event.anchor is not None and (match := _ANCHOR.match(source.text, start, end)):
            start = match.end()
        if event.style == '"' and _SURROGATE.search(event.value):
            raise refusal(source.place(start), "an escape in this text names no character")
        origin = ScalarSpan(source, start, end, event.style or "", event.value)
        self._written_to = start + len(source.text[start:end].rstrip())
        return Scalar(source.place(start, self._written_to), event.value, origin)

    def _collection(self, done: _Open) -> Node:
        place = self._source.place(done.event.start_mark.index, self._written_to)
        flow = bool(done.event.flow_style)
        is_mapping = isinstance(done.event, yaml.MappingStartEvent)
        children = done.children
        if flow:
            children = self._without_split_values(children, 2 if is_mapping else 1)
        return (
            Mapping(place, self._entries(children), flow)
            if is_mapping
            else Sequence(place, children)
        )

    def _without_split_values(self, children: list[Node], step: int) -> list[Node]:
        """Report each `f(a, b)` that a comma cut apart, and drop its pieces."""
        kept: list[Node] = []
        unclosed = 0
        for index in range(0, len(children), step):
            *key, value = children[index : index + step]
            # A piece has no `:`, so a real entry ends a parenthesis that is simply never closed.
            if unclosed > 0 and (not key or is_empty(value)):
                unclosed += _open_parentheses(children[index])
                continue
            unclosed = _open_parentheses(value)
            if unclosed > 0 and isinstance(value, Scalar) and self._cut(value):
                message = f"the comma after {quoted(value.value)} ends the value too soon"
                self._problems.error(value.place, message, QUOTE_IT)
                value = Node(value.place)
            else:
                unclosed = 0
            kept += [*key, value]
        return kept

    def _cut(self, value: Scalar) -> bool:
        return _COMMA.match(self._source.text, value.origin.end) is not None

    def _entries(self, children: list[Node]) -> dict[str, tuple[Scalar, Node]]:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                if type(key) is not Node:
                    self._problems.error(key.place, "a key must be a word, not a list or mapping")
            elif key.value == "<<" and not key.origin.style:
                self._merge(key, value, merged)
            elif (name := fold(key.value)) in own:
                self._problems.error(
                    key.place,
                    f"the key {quoted(key.value)} is given twice",
                    "rename or remove one of them",
                    [(own[name][0].place, "it is first given here")],
                )
            else:
                own[name] = (key, value)
        return merged | own

    def _merge(self, key: Scalar, value: Node, merged: dict[str, tuple[Scalar, Node]]) -> None:
        for part in value.items if isinstance(value, Sequence) else [value]:
            if isinstance(part, Mapping):
                for name, entry in part.entries.items():
                    merged.setdefault(name, entry)
            elif type(part) is Node:
                self._problems.check()  # without the merged keys, all else would be noise
            else:
                self._problems.error(key.place, "`<<` merges mappings only", "write `<<: *name`")


def is_empty(node: Node) -> bool:
    """Whether nothing at all was written for this value."""
    return isinstance(node, Scalar) and not node.value and not node.origin.style


def _end(event: Any) -> int:
    return int(event.end_mark.index)


def _open_parentheses(node: Node) -> int:
    if isinstance(node, Scalar) and not node.origin.style:
        return node.value.count("(") - node.value.count(")")
    return 0

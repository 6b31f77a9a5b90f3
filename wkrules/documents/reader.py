"""From a source to a table that satisfies its schema."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import yaml

from wkrules import shipped
from wkrules.documents.limits import MAX_NESTING, MAX_VALUES
from wkrules.documents.names import fold
from wkrules.documents.nodes import Mapping, Node, Scalar, compose
from wkrules.documents.places import Source
from wkrules.documents.problems import InvalidFile, Problems, refusal
from wkrules.documents.shapes import Shape, load_shape
from wkrules.documents.shaping import Shaper, whole_number
from wkrules.documents.syntax import events
from wkrules.documents.values import Table


def read_document(source: Source, schema: str, problems: Problems) -> Table:
    """Read `source` as the shipped schema of this name ("scenario" or "pack").

    Mistakes go to `problems` and what they spoil is left out, so the result always satisfies
    the schema. If nothing that does is left, raises InvalidFile with all the errors so far.
    """
    shape = load_shape(shipped.SCHEMAS / f"{schema}.schema.json")
    _refuse_newer_format(source, shape)
    with problems.reported_together():
        root = compose(source, problems)
    hint = f"a {schema} is written as `key: value` lines, starting with `format: 1`"
    if root is None or _holds_nothing(root):
        problems.error(source.place(0), "this file is empty", hint)
    elif isinstance(root, Mapping):
        table = Shaper(problems).value(root, shape, f"a {schema}", root.place)
        if isinstance(table, Table):
            return table
    elif type(root) is not Node:
        problems.error(root.place, "the top of this file must be a mapping", hint)
    raise InvalidFile(problems.errors)


def top_keys(source: Source) -> list[str]:
    """The keys at the top of the file, folded. Never fails: it stops where the file is broken."""
    return [fold(key.value) for key, _ in _top_entries(source)]


def _holds_nothing(root: Node) -> bool:
    if isinstance(root, Scalar):
        return root.value.strip().lower() in ("", "~", "null")
    return isinstance(root, Mapping) and not root.entries


def _refuse_newer_format(source: Source, shape: Shape) -> None:
    """Looked for first, since whatever else seems wrong may be right in the newer format."""
    newest = shape.properties["format"][1].get("maximum") if "format" in shape.properties else None
    value = next((v for key, v in _top_entries(source) if fold(key.value) == "format"), None)
    if newest is None or not isinstance(value, yaml.ScalarEvent) or value.start_mark is None:
        return
    number = whole_number(value.value)
    if number is not None and number > newest:
        message = f"this wkrules is too old for format {number}: it reads up to format {newest}"
        raise refusal(source.place(value.start_mark.index), message, "upgrade wkrules")


def _top_entries(source: Source) -> Iterator[tuple[Any, Any]]:
    """The event of each top-level key, with the first event of its value."""
    depth = 0
    entry = []
    with suppress(InvalidFile):
        for event in islice(events(source), 2 * MAX_VALUES + source.allowance):
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                entry.append(event)
                if len(entry) == 2:
                    if isinstance(entry[0], yaml.ScalarEvent):
                        yield entry[0], entry[1]
                    entry = []
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
                if depth > MAX_NESTING or (
                    depth == 1 and isinstance(event, yaml.SequenceStartEvent)
                ):
                    return
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
                if depth == 0:
                    return

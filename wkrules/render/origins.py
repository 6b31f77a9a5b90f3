"""Each final value of an entry, with the file and line that set it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from wkrules.content import Entry, Pack, listed
from wkrules.documents import Items, Place, Table, Text, fold

_CODE = ("value", "effects", "effect", "when", "win", "lose", "grid")
"""Keys whose text is shown line by line."""


class Layer(NamedTuple):
    """One of the tables that were laid over each other to make an entry."""

    entry: Entry
    patcher: Pack | None
    """None for what the entry's own file says."""
    places: frozenset[Place]


class Value(NamedTuple):
    key: str
    """With dots for a nested key, as in `actions.berserk.phase`."""
    value: Any
    place: Place
    layer: Layer | None
    published: bool


def values_of(entry: Entry) -> list[Value]:
    """A list whose items were set in several places gives a value for each place."""
    table = entry.table or Table(entry.key.place)
    layers = [
        Layer(link, patcher, frozenset(_places(written)))
        for link in (entry, *entry.ancestors)
        for patcher, written in ((None, link.written), *link.patches)
    ]

    def layer_at(place: Place) -> Layer | None:
        return next((layer for layer in layers if place in layer.places), None)

    marks = {fold(key): layer_at(key.place) for key in listed(table.get("published"))}
    values = []
    for key, value, place in _flattened(table, ""):
        layer = layer_at(place)
        # A figure that a patch has changed is no longer the published one.
        published = key in marks and (not (layer and layer.patcher) or marks[key] is layer)
        if key != "published":
            values.append(Value(key, _plain(value), _first_word(value, place), layer, published))
    return values


def _flattened(table: Table, prefix: str) -> Iterator[tuple[str, Any, Place]]:
    for key, value in table.items():
        path = f"{prefix}{key}"
        if isinstance(value, Table):
            yield from _flattened(value, f"{path}.")
        elif key in _CODE and all(isinstance(text, Text) for text in listed(value)):
            yield from ((path, text, text.place) for text in listed(value) if text.strip())
        elif isinstance(value, Items) and value:
            placed = [(item, value.place_of(at)) for at, item in enumerate(value)]
            for _, group in groupby(placed, key=lambda pair: (pair[1].source, pair[1].line)):
                items, places = zip(*group, strict=True)
                yield path, list(items), places[0]
        else:
            yield path, value, table.place_of(key)


def _places(value: Any) -> Iterator[Place]:
    if isinstance(value, Table):
        for key, inner in value.items():
            yield value.place_of(key)
            yield from _places(inner)
    elif isinstance(value, Items):
        yield from (value.place_of(at) for at in range(len(value)))


def _first_word(value: Any, place: Place) -> Place:
    """Text in a block starts below its key, and a patch may have blanked its first lines."""
    return value.place_at(len(value) - len(value.lstrip())) if isinstance(value, Text) else place


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, str):
        return "\n".join(line.rstrip() for line in value.split("\n") if line.strip())
    return value

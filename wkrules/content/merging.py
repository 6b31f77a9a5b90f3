"""Laying one entry over another: what `extends` and `patch` both do."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Any

from wkrules.board.sides import sides_named, without_sides
from wkrules.documents import Items, Place, Problems, Table, Text, did_you_mean, fold

LISTS = (
    "counts_as",
    "traits",
    "spells",
    "includes",
    "effects",
    "phases",
    "sequence",
    "values",
    "published",
    "phase",
    "for",
)
"""The keys whose value may be edited with `add` and `remove`."""


def is_edit(key: str, value: Any) -> bool:
    return key in LISTS and isinstance(value, Table) and set(value) <= {"add", "remove"}


def listed(value: Any) -> list[Any]:
    """A key that takes a list also takes one item."""
    return [] if value is None else list(value) if isinstance(value, list) else [value]


def overlay(base: Table, over: Table, problems: Problems, top: bool = True) -> Table:
    """A new table. Mappings merge key by key; anything else is replaced or edited."""
    is_flat = not any(isinstance(value, Table) for value in over.values())
    if is_flat and not (base or base.dropped or "extends" in over or "unset" in over):
        return over.copy()
    merged = copy_of(base)
    merged.place = over.place
    merged.dropped += [key for key in over.dropped if _key_in(base, key) is None]
    if top:
        for path in listed(over.get("unset")):
            merged = _unset(merged, path, path.split("."), problems)
    spellings = {fold(key): key for key in reversed(merged)}
    for key, value in over.items():
        if top and key in ("extends", "unset"):
            continue
        spelling = spellings.setdefault(fold(key), key)
        old = merged.get(spelling)
        if is_edit(key, value):
            value = _edit(key, listed(old), value, problems)
        elif isinstance(value, Table):
            under = old if isinstance(old, Table) else Table(value.place)
            if key == "hexsides":
                under = _without_sides(under, value)
            value = overlay(under, value, problems, top=False)
        merged.put(spelling, value, over.place_of(key))
    return merged


def settings(
    patch: Table, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any, Place]]:
    """Each single thing that a patch decides: its path, its value and where it says so."""
    for key, value in patch.items():
        here = (*path, fold(key))
        if key == "unset" and not path:
            for text in listed(value):
                yield from ((each, None, text.place) for each in _paths(*fold(text).split(".")))
        elif is_edit(key, value):
            for how, items in value.items():
                for item in listed(items):
                    yield (*here, fold(item)), how, item.place
        elif isinstance(value, Table):
            yield from settings(value, here)
        else:
            yield from ((each, value, patch.place_of(key)) for each in _paths(*here))


def _paths(*path: str) -> list[tuple[str, ...]]:
    """A hexside has several spellings, and one key may name a chain of them. `path` is folded."""
    sides = sides_named(path[-1].replace("_", "-")) if path[-2:-1] == ("hexsides",) else {}
    return [(*path[:-1], fold("-".join(side))) for side in sides] or [path]


def _without_sides(table: Table, keys: Iterable[str]) -> Table:
    """A table of hexsides less those that `keys` name. The rest of a chain or a bank stays."""
    gone = {side for key in keys for side in sides_named(key)}
    kept = copy_of(table, without=table)
    for key, value in table.items():
        for rest in without_sides(key, gone):
            kept.put(key if rest == key else Text(rest, key.place), value, table.place_of(key))
    return kept


def copy_of(table: Table, without: Container[str] = ()) -> Table:
    """A new table with the same places, less some keys."""
    if not without:
        return table.copy()
    copy = Table(table.place)
    copy.dropped = [key for key in table.dropped if key not in without]
    for key, value in table.items():
        if key not in without:
            copy.put(key, value, table.place_of(key))
    return copy


def _key_in(table: Table, key: str) -> Text | None:
    return next((known for known in table if fold(known) == fold(key)), None)


def _unset(table: Table, path: Text, parts: list[str], problems: Problems) -> Table:
    if [fold(part) for part in path.split(".")[-2:-1]] == ["hexsides"] and not parts[1:]:
        if (kept := _without_sides(table, parts)) != table:
            return kept
    key = _key_in(table, parts[0])
    if key is None or (parts[1:] and not isinstance(table[key], Table)):
        problems.error(path.place, f"there is no `{path}` to unset", did_you_mean(parts[0], table))
        return table
    copy = copy_of(table, without=() if parts[1:] else [key])
    copy.dropped = list(table.dropped)
    if parts[1:]:
        copy.put(key, _unset(table[key], path, parts[1:], problems), table.place_of(key))
    return copy


def _edit(key: str, items: list[Text], edit: Table, problems: Problems) -> Items:
    before = items
    for unwanted in listed(edit.get("remove")):
        if key == "effects":
            kept = [_without_lines(text, unwanted) for text in items]
            known = [line.strip() for text in items for line in text.splitlines() if line.strip()]
        else:
            kept, known = [item for item in items if fold(item) != fold(unwanted)], [*items]
        if kept == items:
            message = f"`{key}` has no `{unwanted.strip()}` to remove"
            problems.error(unwanted.place, message, did_you_mean(unwanted, known))
        items = kept
    if key == "effects":  # Last, since a line that carries on may be removed by name too.
        items = [_without_loose_ends(*texts) for texts in zip(before, items, strict=True)]
    edited = Items(edit.place)
    for item in items + [new for new in listed(edit.get("add")) if new not in items]:
        edited.add(item, item.place)
    return edited


def _without_lines(text: Text, unwanted: str) -> Text:
    """Blank the whole lines that read as `unwanted`, whatever their spacing."""
    words = r"\s*".join(map(re.escape, "".join(unwanted.split())))
    match = re.search(rf"(?:^|(?<=;))[ \t]*{words}[ \t]*(?=$|[;#])", text, re.MULTILINE)
    return text.blanked(*match.span()) if match else text


def _without_loose_ends(before: str, text: Text) -> Text:
    """Blank the lines that carry on a removed one, or they would join the line above it."""
    removed_at = None
    for line in re.finditer(r"^([ \t]*)([^#\s][^#\n]*).*", before, re.MULTILINE):
        indent, code = len(line[1]), line[2].rstrip()
        if removed_at is not None and indent > removed_at:
            text = text.blanked(*line.span())
        else:
            is_removed = text[slice(*line.span(2))].isspace()
            removed_at = indent if is_removed and not code.endswith(("{", "}", ";")) else None
    return text

"""The map as effects have left it."""

from typing import Any, NamedTuple

from wkrules.board import Board, Change


class ChangedMap(NamedTuple):
    board: Board
    changes_by_hex: dict[str, tuple[Change, ...]]
    """The changes that touch each hex, for those that have any."""


def changed_map(printed: Board, made: tuple[tuple[Any, Any, Any, str], ...]) -> ChangedMap:
    changes, sites = [], dict[str, tuple[str, ...]]()
    for what, where, value, _ in made:
        if what == "site":  # One site at a time, so that each can last as long as it likes.
            hex_, site = where
            others = [s for s in sites.get(hex_, printed.sites.get(hex_, ())) if s != site]
            sites[hex_] = (*others, site) if value else tuple(others)
        else:
            changes.append(Change(what, where, value))
    changes += [Change("sites", hex_, now) for hex_, now in sites.items()]
    changes_by_hex: dict[str, tuple[Change, ...]] = {}
    for change in changes:
        for hex_ in (change.where,) if isinstance(change.where, str) else change.where:
            changes_by_hex[hex_] = (*changes_by_hex.get(hex_, ()), change)
    return ChangedMap(printed.changed(tuple(changes)), changes_by_hex)

"""The map as effects have left it."""

from typing import Any, NamedTuple

from wkrules.board import Board, Change
from wkrules.documents.names import joined_ids, parts_of


class ChangedMap(NamedTuple):
    board: Board
    changes_by_hex: dict[str, tuple[Change, ...]]
    """The changes that touch each hex, for those that have any."""


def changed_map(printed: Board, made: tuple[tuple[Any, Any, Any, str], ...]) -> ChangedMap:
    changes, sites = [], dict[str, tuple[str, ...]]()
    hexsides = dict[tuple[str, str], str]()
    for what, where, value, _ in made:
        if what == "site":  # One site at a time, so that each can last as long as it likes.
            hex_, site = where
            others = [s for s in sites.get(hex_, printed.sites.get(hex_, ())) if s != site]
            sites[hex_] = (*others, site) if value else tuple(others)
        elif what == "feature":  # Likewise, one of a hexside's features.
            side, feature = where[:2], where[2]
            there = parts_of(hexsides.get(side, printed.hexsides.get(side)))
            hexsides[side] = joined_ids(f for f in (*there, feature) if value or f != feature)
        elif what == "hexside":
            hexsides[where] = value
        else:
            changes.append(Change(what, where, value))
    changes += [Change("hexside", side, now) for side, now in hexsides.items()]
    changes += [Change("sites", hex_, now) for hex_, now in sites.items()]
    changes_by_hex: dict[str, tuple[Change, ...]] = {}
    for change in changes:
        for hex_ in (change.where,) if isinstance(change.where, str) else change.where:
            changes_by_hex[hex_] = (*changes_by_hex.get(hex_, ()), change)
    return ChangedMap(printed.changed(tuple(changes)), changes_by_hex)

"""Commands for players and their blocks."""

import re
from collections.abc import Iterator
from typing import Any

from wkrules import editing
from wkrules.documents import Problems, fold
from wkrules.engine import name_fault
from wkrules.render.svg.paint import NAMED_COLOURS
from wkrules.scenario.roster import Roster
from wkrules.web.guards import text_in
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop.changes import changed, edited, path_in, sound, table_of, unused
from wkrules.web.workshop.draft import Draft

_NAMING_KEYS = ("home", "team", "for", "carrier")
"""Those whose value is a player's or a block's name."""
_CONDITIONS = ("win", "lose")


def _names_taken(draft: Draft) -> list[str]:
    return list(Roster(table_of(draft), Problems()).names)


def add_player(draft: Draft, command: Json) -> str:
    taken = _names_taken(draft)
    name = next((one for one in NAMED_COLOURS if one not in taken), unused("player", taken))
    return changed(draft, [(["players", name], {})])


def remove_player(draft: Draft, command: Json) -> str:
    """Their home cities and tiles become nobody's, and objectives for them alone go."""
    name, gone = text_in(command, "player"), list[tuple[list[Any], None]]()
    for path, value in _scalars(editing.data_of(draft.text)):
        if fold(value) == fold(name) and path[-1] == "home":
            gone.append((path, None))
        elif fold(value) == fold(name) and path[-1] == "for":
            gone.append((path[:-1], None))
    return changed(draft, [*gone, (["players", name], None)])


def place_block(draft: Draft, command: Json) -> str:
    player, unit, hex_ = (text_in(command, key) for key in ("player", "unit", "hex"))
    name = unused(unit.rpartition(".")[2], _names_taken(draft), numbered=True)
    block = {"unit": unit, "at": hex_} | ({"turn": turn} if (turn := command.get("turn")) else {})
    return sound(draft, changed(draft, [(["players", player, "blocks", name], block)]))


def rename(draft: Draft, command: Json) -> str:
    """A player or a block, with the keys and objectives that name it."""
    path, new = path_in(command.get("path")), text_in(command, "to")
    old = fold(path[-1])
    if fault := name_fault(new):
        raise Refused(422, str(fault))
    if fold(new) != old and fold(new) in _names_taken(draft):
        raise Refused(422, f"the name `{new}` is already used")

    def renamed(word: re.Match[str]) -> str:
        return new.replace("-", "_") if fold(word[0]) == old else word[0]

    changes = []
    for where, value in _scalars(editing.data_of(draft.text)):
        key = where[-1] if isinstance(where[-1], str) else where[-2]
        if key in _NAMING_KEYS and fold(value) == old:
            changes.append((where, new))
        elif key in _CONDITIONS:
            changes.append((where, re.sub(r'"[^"]*"|\.?\w+', renamed, value)))
    return edited(draft, changed(draft, changes), op="rename", path=path, to=new)


def _scalars(value: Any, *path: Any) -> Iterator[tuple[list[Any], str]]:
    if isinstance(value, str):
        yield list(path), value
    elif isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _scalars(item, *path, key)

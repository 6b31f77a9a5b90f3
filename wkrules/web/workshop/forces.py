"""Commands for players and their blocks."""

from collections.abc import Iterator
from typing import Any

from wkrules.documents import Problems, fold
from wkrules.engine import name_fault, opening_view
from wkrules.scenario.roster import Roster
from wkrules.scenario.seats import NAMED_COLOURS
from wkrules.web.guards import text_in
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop.changes import (
    changed,
    edited,
    found_at,
    own_keys,
    path_in,
    problem_spans,
    sound,
    table_of,
    unused,
)
from wkrules.web.workshop.draft import Draft

_NAMING_KEYS = ("home", "team", "for", "carrier")
"""Those whose value is a player's or a block's name."""


def _names_taken(draft: Draft) -> list[str]:
    return list(Roster(table_of(draft), Problems()).names)


def add_player(draft: Draft, command: Json) -> str:
    taken = _names_taken(draft)
    name = next((one for one in NAMED_COLOURS if one not in taken), unused("player", taken))
    return changed(draft, [(["players", name], {})])


def remove_player(draft: Draft, command: Json) -> str:
    """Their home cities and tiles become nobody's, and objectives for them alone go."""
    name, gone = text_in(command, "player"), list[tuple[list[Any], None]]()
    for path, value in _scalars(own_keys(draft.text)):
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


def place_artifact(draft: Draft, command: Json) -> str:
    """A block of the player's that starts there with free hands carries it. Else it is nobody's."""
    player, kind, hex_ = (text_in(command, key) for key in ("player", "artifact", "hex"))
    name = unused(kind.rpartition(".")[2], _names_taken(draft), numbered=True)
    path, where = ["artifacts", name], {"at": hex_}
    if draft.loaded:
        view = opening_view(draft.loaded.config, None)
        laden = {artifact.carrier for artifact in view.artifacts}
        here = (block.name for block in view.blocks if (block.owner, block.hex) == (player, hex_))
        if carrier := next((one for one in here if one not in laden), None):
            path, where = ["players", player, *path], {"carrier": carrier}
    return sound(draft, changed(draft, [(path, {"artifact": kind} | where)]))


def rename(draft: Draft, command: Json) -> str:
    """A player or a block, with the keys, effects and orders that name it."""
    path, new = path_in(command.get("path")), text_in(command, "to")
    old = fold(path[-1])
    if fault := name_fault(new):
        raise Refused(422, str(fault))
    if fold(new) != old and fold(new) in _names_taken(draft):
        raise Refused(422, f"the name `{new}` is already used")

    naming = [
        (where, new)
        for where, value in _scalars(own_keys(draft.text))
        if fold(value) == old and where[-1] in _NAMING_KEYS
    ]
    after = Draft(draft.path, edited(draft, changed(draft, naming), op="rename", path=path, to=new))
    if fold(new) != old and found_at(after.table, path) is not None:
        raise Refused(
            422, f"`{path[-1]}` comes from the scenario that this extends, so rename it there"
        )
    # The checker knows which other words meant it: they are those that it now reports.
    while fold(new) != old and (spans := _reported(after, old)):
        text = after.text
        for start, end in sorted(spans, reverse=True):
            text = text[:start] + new.replace("-", "_") + text[end:]
        after = Draft(draft.path, text)
    return after.text


def _reported(draft: Draft, word: str) -> set[tuple[int, int]]:
    errors = (span for one, span in problem_spans(draft) if one.severity == "error")
    return {(start, end) for start, end in errors if fold(draft.text[start:end]) == word}


def _scalars(value: Any, *path: Any) -> Iterator[tuple[list[Any], str]]:
    if isinstance(value, str):
        yield list(path), value
    elif isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _scalars(item, *path, key)

"""The board after each order, kept as what changed, so that a game can be stepped through."""

from collections.abc import Iterable
from typing import Any

from wkrules.engine import codec
from wkrules.engine.model.state import State

_TABLES = ("blocks", "off_map", "artifacts", "pools", "control", "gold", "battles", "variables")
_VALUES = ("turn", "phase", "order", "battle", "round", "revealed", "outcome", "changes")
_GONE = object()


def difference(before: State, after: State) -> dict[str, Any]:
    """As JSON holds it. For a table: the pairs to set, and the keys to delete."""
    found = {
        name: codec.encode(getattr(after, name))
        for name in _VALUES
        if getattr(after, name) != getattr(before, name)
    }
    for name in _TABLES:
        old, new = getattr(before, name), getattr(after, name)
        if old != new:
            changed = [pair for pair in new.items() if old.get(pair[0], _GONE) != pair[1]]
            found[name] = codec.encode([changed, [key for key in old if key not in new]])
    return found


def rebuilt(differences: Iterable[dict[str, Any]]) -> State:
    """Enough of a state to take a view of, once it is indexed."""
    state = State(0)
    for one in differences:
        for name, data in one.items():
            if name in _TABLES:
                table, (changed, gone) = getattr(state, name), codec.decode(data)
                table.update(changed)
                for key in gone:
                    del table[key]
            else:
                setattr(state, name, codec.decode(data))
    return state

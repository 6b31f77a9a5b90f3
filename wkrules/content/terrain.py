"""Terrain that `counts_as` others, and what it takes over from them."""

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.documents import Text

LOWEST = ("limit", "stacking")
"""Left out, these are the lowest among the terrains counted."""
_FIRST = ("colour", "look", "allows_port")
"""Left out, these are those of the first that has one."""


def counted_as(catalogue: Catalogue, entry: Entry) -> list[Entry]:
    """The other terrains that it counts as, directly or not, the nearest first."""
    if not (entry.table and entry.table.get("counts_as")):
        return []
    by_id = {other.id: other for other, _ in catalogue.of_kind("terrain")}
    found = [entry]
    for one in found:
        ids = one.table.get("counts_as", ()) if one.table else ()
        named = dict.fromkeys(by_id.get(id_) for id_ in ids)
        found += [other for other in named if other and other not in found]
    return found[1:]


def lenders(catalogue: Catalogue, entry: Entry) -> list[Entry]:
    """Those whose effects and actions it takes over. What `extends` brings must not come twice."""
    others = counted_as(catalogue, entry)
    inherited = {ancestor for one in (entry, *others) for ancestor in one.ancestors}
    return [other for other in others if other not in inherited]


def take_over_figures(catalogue: Catalogue) -> None:
    for entry, table in list(catalogue.of_kind("terrain")):
        others = [other.table for other in counted_as(catalogue, entry) if other.table]
        for key in (key for key in (*LOWEST, *_FIRST) if key not in table):
            if having := [other for other in others if key in other]:
                source = min(having, key=lambda t: t[key]) if key in LOWEST else having[0]
                table.put(Text(key, source.key_place(key)), source[key], source.place_of(key))
            elif key in LOWEST:
                if not {key, "counts_as"} & {*table.dropped}:
                    message = f"the terrain `{entry.key}` needs `{key}`"
                    catalogue.problems.error(entry.key.place, message)
                entry.table = None

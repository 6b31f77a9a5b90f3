"""Works out each entry's final table: what it extends, then itself, then the patches on it."""

from itertools import combinations
from typing import Any

from wkrules.content import precedence
from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.figures import with_defaults
from wkrules.content.kinds import PIECES, SECTIONS
from wkrules.content.merging import copy_of, is_edit, listed, overlay, settings
from wkrules.content.packs import Pack
from wkrules.content.replacing import replace_armies
from wkrules.content.terrain import take_over_figures
from wkrules.documents import Items, Problems, Table, Text

MAX_EXTENDS = 100

_REFERENCES = {"traits": "trait", "includes": "trait", "spells": "spell", "counts_as": "terrain"}
_NOT_INHERITED = ("name", "symbol", "published", "pattern", "replaces")
_NEEDED = {
    "unit": ("steps", "combat", "move", "cost"),
    "spell": ("level", "phase", "effect"),
    "artifact": ("kind", "steps"),
    "terrain": ("symbol",),
    "army": ("blocks",),
    "deck": ("cards",),
    "set": ("blocks",),
    "booster": ("draw", "blocks"),
    "tile": ("grid",),
    "cycle": ("phases",),
    "objective": ("text",),
}


def resolve(catalogue: Catalogue) -> None:
    """Fill in `Entry.table`, with every reference in it turned into an id."""
    removals = []
    for pack in sorted(catalogue.packs, key=catalogue.precedence):
        for document in pack.documents:
            for section, patches in document.get("patch", {}).items():
                for name, patch in patches.items():
                    if entry := catalogue.find(SECTIONS[section], name):
                        entry.patches.append((pack, _with_ids(catalogue, entry.kind, patch)))
            for section, names in document.get("remove", {}).items():
                for name in listed(names):
                    removals.append((catalogue.find(SECTIONS[section], name), name))
    resolver = _Resolver(catalogue)
    for entry in (*catalogue.patterns, *catalogue.entries):
        resolver.table(entry, ())
        _check_conflicts(catalogue, entry)
        _warn_of_added_phases(catalogue, entry)
    _remove(catalogue, [(entry, name) for entry, name in removals if entry])
    replace_armies(catalogue)
    take_over_figures(catalogue)


class _Resolver:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.problems = catalogue.problems
        self.done: set[Entry] = set()
        self.layers: dict[Entry, list[tuple[Pack, Table]]] = {}
        """Those laid on each entry so far: its own table, and then its patches."""

    def table(self, entry: Entry, heirs: tuple[Entry, ...]) -> Table | None:
        if entry not in self.done and entry.written is not None:
            base = self.inherited(entry, entry.written, heirs)
            self.done.add(entry)
            if base is not None:
                own = _with_ids(self.catalogue, entry.kind, entry.written)
                self.layers[entry] = []
                for pack, written in [(entry.pack, own), *entry.patches]:
                    layer, missing, before = with_defaults(written), Problems(), base
                    base = overlay(base, layer, missing)
                    if written is not own and base != before:
                        entry.changed_by.add(pack)
                    if missing.count:  # No mistake if an unrelated pack took the same thing away.
                        overlay(self.as_seen_by(pack, entry), layer, self.problems)
                    self.layers[entry].append((pack, layer))
                entry.table = base if self.is_whole(entry, base) else None
        return entry.table

    def as_seen_by(self, pack: Pack, entry: Entry) -> Table:
        """The entry so far, without the patches of packs that `pack` does not require."""
        table = Table(entry.key.place)
        if entry.ancestors:
            table = _heritage(self.as_seen_by(pack, entry.ancestors[0]))
        for by, layer in self.layers[entry]:
            if pack.sees(by):
                table = overlay(table, layer, Problems())
        return table

    def inherited(self, entry: Entry, written: Table, heirs: tuple[Entry, ...]) -> Table | None:
        name = written.get("extends")
        if name is None:
            return Table(written.place)
        parent, line = self.catalogue.find(entry.kind, name, besides=entry), (*heirs, entry)
        if parent in line:
            circle = line[line.index(parent) :]
            names = " extends ".join(str(link.key) for link in (*circle, circle[0]))
            notes = tuple((link.key.place, f"`{link.key}` is here") for link in circle[:-1])
            self.problems.error(
                name.place, f"entries extend each other in a cycle: {names}", "", notes
            )
            return None
        if len(line) > MAX_EXTENDS:
            self.problems.error(name.place, f"`extends` goes past the limit of {MAX_EXTENDS} deep")
            return None
        table = self.table(parent, line) if parent else None
        if parent is None or table is None:
            return None
        entry.ancestors = (parent, *parent.ancestors)
        return _heritage(table)

    def is_whole(self, entry: Entry, table: Table) -> bool:
        missing = [key for key in _NEEDED.get(entry.kind, ()) if key not in table]
        for key in (key for key in missing if key not in table.dropped):
            self.problems.error(entry.key.place, f"the {entry.kind} `{entry.key}` needs `{key}`")
        return not missing


def _heritage(parent: Table) -> Table:
    table = copy_of(parent, without=_NOT_INHERITED)
    table.dropped = []
    return table


def _with_ids(catalogue: Catalogue, kind: str, table: Table) -> Table:
    """References are read in the pack that wrote them, before other packs' lists join them."""
    result = copy_of(table)
    for key, value in table.items():
        if key in _REFERENCES:
            mistakes = catalogue.problems.count
            value = _list_of_ids(catalogue, key, value)
            if catalogue.problems.count > mistakes:
                result.dropped.append(key)
        elif key == "blocks" and kind in ("army", "lot"):
            value = _keyed_by_id(catalogue, PIECES, value)
        elif key == "blocks" and kind in ("set", "booster"):
            value = _keyed_by_id(catalogue, ("army",), value)
        elif key == "cards" and kind == "deck":
            value = _keyed_by_id(catalogue, ("card",), value)
        elif key == "shared" and kind == "booster":
            value = _lots_with_ids(catalogue, value)
        else:
            continue
        result.put(key, value, table.place_of(key))
    return result


def _lots_with_ids(catalogue: Catalogue, lots: Table) -> Table:
    result = Table(lots.place)
    for name, lot in lots.items():
        result.put(name, _with_ids(catalogue, "lot", lot), lots.place_of(name))
    return result


def _list_of_ids(catalogue: Catalogue, key: Text, value: Any) -> Table | Items:
    if is_edit(key, value):
        edit = Table(value.place)
        for how, names in value.items():
            edit.put(how, _list_of_ids(catalogue, key, names), value.place_of(how))
        return edit
    ids = Items(value.place)
    for name in listed(value):
        if entry := catalogue.find(_REFERENCES[key], name):
            ids.add(Text(entry.id, name.place), name.place)
    return ids


def _keyed_by_id(catalogue: Catalogue, kinds: tuple[str, ...], table: Table) -> Table:
    result = Table(table.place)
    for name, value in table.items():
        if entry := catalogue.find(kinds, name):
            inner = _keyed_by_id(catalogue, PIECES, value) if isinstance(value, Table) else value
            result.put(Text(entry.id, name.place), inner, table.place_of(name))
    return result


def _check_conflicts(catalogue: Catalogue, entry: Entry) -> None:
    decided = [(pack, *setting) for pack, patch in entry.patches for setting in settings(patch)]
    for (one, path, value, place), (two, other, rival, where) in combinations(decided, 2):
        shared = min(path, other, key=len)
        overlap = path[: len(shared)] == other[: len(shared)]
        agree = value == rival and (path == other or value is None)
        if not overlap or two.sees(one) or agree:
            continue
        if not any(p.sees(one) and p.sees(two) and at == shared for p, at, _, _ in decided):
            catalogue.problems.error(
                where,
                f"the packs `{one.id}` and `{two.id}` both patch `{'.'.join(shared)}` of "
                f"`{entry.id}`, and the patches conflict",
                "have one require the other, or patch it yourself in the scenario",
                ((place, "the other patch is here"),),
            )


def _warn_of_added_phases(catalogue: Catalogue, entry: Entry) -> None:
    """A cycle's phases come round in their order."""
    edits = [(pack, patch.get("phases")) for pack, patch in entry.patches]
    added = [(pack, listed(edit.get("add"))) for pack, edit in edits if is_edit("phases", edit)]
    for (one, first), (two, second) in combinations(added, 2):
        if first and second and first != second and not two.sees(one):
            both_do = f"add phases to `{entry.id}`"
            precedence.warn(catalogue, first[0].place, second[0].place, both_do, "goes second")


def _remove(catalogue: Catalogue, removals: list[tuple[Entry, Text]]) -> None:
    """Removal comes last, so that a patch may take an entry off the lists that name it."""
    for entry, name in removals:
        remover = catalogue.pack_at(name.place)
        for pack, patch in entry.patches:
            also_removes = any(
                e is entry and catalogue.pack_at(n.place) is pack for e, n in removals
            )
            if not (remover.sees(pack) or also_removes):
                message = (
                    f"`{remover.id}` removes `{entry.id}`, in conflict with a patch of `{pack.id}`"
                )
                catalogue.problems.error(
                    name.place, message, "", ((patch.place, "the patch is here"),)
                )
        entry.removed, entry.table = name, None
    gone = {(entry.kind, entry.id): entry for entry, _ in removals}
    for entry in catalogue.entries if gone else ():
        for kinds, name in references(entry):
            for target in filter(None, (gone.get((kind, name)) for kind in kinds)):
                assert target.removed is not None
                catalogue.problems.error(
                    name.place,
                    f"`{entry.id}` refers to the {target.kind} `{name}`, which has been removed "
                    f"by {catalogue.remover(target)}",
                    f"patch it out of `{entry.id}` too",
                    ((target.removed.place, "it is removed here"),),
                )


def references(entry: Entry) -> list[tuple[tuple[str, ...], Text]]:
    """The ids in its table, each with the kinds that it may be of."""
    table: Any = entry.table or {}
    found: list[tuple[tuple[str, ...], Text]] = [
        ((kind,), name) for key, kind in _REFERENCES.items() for name in table.get(key, ())
    ]
    for name, value in table.get("blocks", {}).items():
        if isinstance(value, Table):
            found += [(("army",), name), *((PIECES, piece) for piece, n in value.items() if n)]
        elif value:
            found.append((PIECES, name))
    found += [(("card",), card) for card, count in table.get("cards", {}).items() if count]
    for lot in table.get("shared", {}).values():
        found += [(PIECES, piece) for piece, n in lot.get("blocks", {}).items() if n]
    return found

"""From a pack to rows that import as the same pack."""

from collections.abc import Iterable, Iterator
from typing import Any

from wkrules.documents import fold
from wkrules.sheets.columns import COLUMNS, PIECES, SECTIONS
from wkrules.sheets.draft import as_yaml
from wkrules.sheets.names import Known, Names, default_name
from wkrules.sheets.values import as_cell, tidy_name

Record = dict[str, str | int]
"""A row's filled cells, by their column's id."""

_SHOWN = ("kind", "combat", "steps", "move", "cost", "traits", "spells", "lost", "text")
"""Of another pack's block. Whoever changes one of these cells patches that block."""
_REFERENCES = {"traits": "trait", "includes": "trait", "spells": "spell"}
_KIND_WORDS = {"trait": "ability"}


class Exporter:
    def __init__(self, pack: dict[str, Any], known: Iterable[Known]) -> None:
        """`pack` is as its files have it, and `known` are the entries of those that it requires."""
        self.pack = pack
        self.names = Names(known)
        self.own: dict[Known, dict[str, Any]] = {}
        for kind, section in SECTIONS.items():
            for key, keys in pack.get(section, {}).items():
                entry = Known(kind, pack["pack"]["id"], key, keys.get("name", default_name(key)))
                self.names.add(entry)
                self.own[entry] = keys

    def records(self) -> list[tuple[str, Record]]:
        """Each with its kind: the blocks of the pools, then the other entries, then the pack."""
        pooled = list(self._pooled())
        rows = [(piece, self._record(piece) | where) for piece, where in pooled]
        listed = {piece for piece, _ in pooled}
        for entry in (entry for entry in self.own if entry not in listed):
            rows.append(
                (entry, self._record(entry) | ({"count": 0} if entry.kind in PIECES else {}))
            )
        header = {"name": self.pack["pack"]["id"], **self.pack["pack"]}
        others = {
            k: v for k, v in self.pack.items() if k not in ("format", "pack", *SECTIONS.values())
        }
        last = {"kind": "pack", "id": header.pop("id"), **_cells("pack", header | others)}
        return [*((entry.kind, record) for entry, record in rows), ("pack", last)]

    def _pooled(self) -> Iterator[tuple[Known, Record]]:
        sets = [entry for entry in self.own if entry.kind == "set"]
        for owner, keys in self.own.items():
            blocks = keys.get("blocks", {})
            for word, counts in ({owner.key: blocks} if owner.kind == "army" else blocks).items():
                army = self._entry(["army"], word)
                is_clear = self.names.find(["army"], army.name) is army and army.name.isprintable()
                where: Record = {"army": army.name if is_clear else army.full_id}
                if owner.kind == "set" and (sets[1:] or army in self.own):
                    where["set"] = owner.key
                for piece, count in counts.items():
                    yield self._entry(PIECES, piece), where | {"count": count}

    def _entry(self, kinds: Iterable[str], word: str) -> Known:
        """What the word means in a pack, where a name does not count."""
        found = (one for one in self.names.called([*kinds], word) if not one.is_pattern)
        return next(one for one in found if fold(word) in (fold(one.key), fold(one.full_id)))

    def _record(self, entry: Known) -> Record:
        if entry in self.own:
            id_, keys = entry.key, {k: v for k, v in self.own[entry].items() if k != "blocks"}
        else:
            id_, keys = (
                entry.full_id,
                {key: entry.table[key] for key in _SHOWN if key in entry.table},
            )
        for key, kind in _REFERENCES.items():
            if isinstance(words := keys.get(key), (list, str)):
                words = [words] if isinstance(words, str) else words
                keys[key] = [self._reference(kind, word) for word in words]
        word = keys.pop("kind", _KIND_WORDS.get(entry.kind, entry.kind))
        return {"kind": word, "id": id_, **_cells(entry.kind, keys | {"name": entry.name})}

    def _reference(self, kind: str, word: str) -> str:
        """In full, if in a sheet the word would be taken for another entry's name."""
        entry = self._entry([kind], word)
        return word if self.names.find([kind], word) is entry else entry.full_id


def _cells(kind: str, keys: dict[str, Any]) -> Record:
    """What has no column, or does not fit its column, goes under More."""
    columns = {column.key(kind): column for column in COLUMNS.values() if kind in column.kinds}
    record: Record = {}
    more = {}
    for key, value in keys.items():
        cell = as_cell(columns[key], value) if key in columns else None
        if cell is not None:
            record[columns[key].id] = cell
        elif value != [] or "extends" in keys or kind == "pack":
            more[key] = value
    if keys["name"] != tidy_name(keys["name"]):
        more["name"] = keys["name"]
    return record | ({"more": as_yaml(more).strip()} if more else {})

"""From a sheet's rows to a pack.

Only what is particular to sheets is checked here. The pack checker finds the rest in the draft,
whose lines name their cells.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from wkrules.documents import Problems, did_you_mean, fold, quoted
from wkrules.documents.places import CellAddress
from wkrules.sheets.cells import Cell
from wkrules.sheets.columns import ARTIFACT_KINDS, COLUMNS, PIECES, SECTIONS, squashed
from wkrules.sheets.draft import Draft, KeyPath
from wkrules.sheets.names import Known, Names, default_name, id_from, sharing_ids_with
from wkrules.sheets.replacing import Replacements
from wkrules.sheets.rows import Row, columns_found
from wkrules.sheets.values import ValueReader, number, parts, requirements, tidy_name

_NOT_VALUES = frozenset({"army", "count", "set", "id", "kind", "name", "replaces"})
"""The columns that say which entry a row is about, and where it goes."""
_HEADER_KEYS = ("version", "needs")
_NEEDED: dict[str, dict[str, Any]] = {
    "unit": {"combat": "C1", "steps": 1, "move": 1, "cost": 1},
    "artifact": {"kind": "treasure", "steps": 1},
}
"""With values to go on with, so that the rest of the row is checked too."""
_A_SPELL = {"level": 1, "phase": "combat", "effect": ""}
_MOST_BLOCKS = 100


def pack_row(rows: list[Row]) -> Row | None:
    return next((row for row in rows if row.kind == "pack"), None)


def required_by(rows: list[Row]) -> list[tuple[str, Cell]]:
    """The packs that the sheet names."""
    row = pack_row(rows)
    cells = row.cells.get("requires", ()) if row else ()
    return [(name, cell) for cell in cells for name in requirements(cell.text)]


class Importer:
    def __init__(
        self,
        pack: str,
        title: str,
        known: Iterable[Known],
        problems: Problems,
        *,
        replace: bool = False,
    ) -> None:
        """`title` is the name of a pack or set that has none in the sheet."""
        self.pack, self.title, self.problems = pack, title, problems
        self.names = Names(known)
        self.values = ValueReader(self.names, problems)
        self.draft = Draft()
        self.replacements = Replacements(self.names, self.draft, problems, by_name=replace)
        self._written: dict[Known, tuple[Row, dict[str, Any]]] = {}

    def run(self, rows: list[Row]) -> Draft:
        """All but its `requires`, for which `names` knows what was used."""
        header = pack_row(rows)
        self._top = (header or rows[0]).first.address
        self.draft.put(("pack",), {"id": self.pack, "name": self.title}, self._top)
        for row in (row for row in rows if row.kind == "pack" and row is not header):
            self.problems.error(row.first.place, "a sheet has only one row of the kind `pack`")
        entries = [self._with_army(row) for row in rows if row.kind != "pack"]
        own = self._declare([row for row in entries if not self._refers(row)])
        for row in entries:
            if entry := own.get(row) or self._referred_to(row):
                if row in own or _has_values(row):
                    self._write(row, entry)
                if entry.kind in PIECES:
                    self._add_to_pool(row, entry)
                elif entry.kind == "army" and row in own:
                    self.replacements.add_army(row, entry)
        for entry in own.values():
            if entry.kind in ("army", "set") and "extends" not in self._written[entry][1]:
                self.draft.put((SECTIONS[entry.kind], entry.key, "blocks"), {}, self._top)
        if header:
            self._write_header(header)
        return self.draft

    def _with_army(self, row: Row) -> Row:
        """A workbook may have a sheet for each army, and then needs no such column."""
        title = row.first.address.sheet
        if row.kind in PIECES and not row.header.number_of("army"):
            if self.names.find(["army"], title):
                return replace(row, cells=row.cells | {"army": [replace(row.first, text=title)]})
        return row

    def _refers(self, row: Row) -> bool:
        """Whether it is about an entry that is defined elsewhere. It may give that a new cost."""
        values = row.cells.keys() - _NOT_VALUES
        if values == {"cost"} and "id" not in row.cells:
            return self.names.find(PIECES, row.text("name")) is not None
        return "." in row.text("id") or (row.kind in PIECES and not values)

    def _declare(self, rows: list[Row]) -> dict[Row, Known]:
        """Rows of one name are one entry, unless they are different blocks of different armies."""
        taken = {kind: self.names.ids(kind) | {"roll", "as"} for kind in SECTIONS}
        groups: dict[tuple[Any, ...], list[Row]] = defaultdict(list)
        for row in rows:
            others = taken[row.kind] - self.replacements.ids_freed_for(row)
            id_ = row.text("id") or id_from(row.text("name"), others)
            groups[sharing_ids_with(row.kind), id_ if row.text("id") else fold(id_)].append(row)
        entries: dict[tuple[Any, ...], Known] = {}
        own = {}
        for (kinds, id_), same in groups.items():
            armies = {squashed(row.text("army")) for row in same}
            is_split = len(armies) > 1 and len({_looks(row) for row in same}) > 1
            is_split &= not any(row.text("id") for row in same)
            for row in same:
                key = id_from(f"{row.text('army')} {row.text('name')}") if is_split else id_
                if (kinds, fold(key)) not in entries:
                    name = tidy_name(row.text("name")) or default_name(key)
                    entries[kinds, fold(key)] = Known(row.kind, self.pack, key, name)
                    self.names.add(entries[kinds, fold(key)])
                own[row] = entries[kinds, fold(key)]
            if is_split:
                other = next(row for row in same if _looks(row) != _looks(same[0]))
                message = (
                    f"{_rows(same[0], other)} give one name to different blocks of different armies"
                )
                hint = f"they are kept apart, as `{own[same[0]].key}` and `{own[other].key}`"
                self.problems.warn(other.first.place, message, hint)
        return own

    def _referred_to(self, row: Row) -> Known | None:
        cell, kinds = row.cell("id" if "id" in row.cells else "name"), sharing_ids_with(row.kind)
        if entry := self.names.find(kinds, cell.text):
            namesake = self.names.find(kinds, f"{row.text('army')} {cell.text}")
            return namesake if namesake and namesake.name == entry.name else entry
        if "." in row.text("id"):
            message = f"no {row.kind} is called {quoted(cell.text)}"
            options = [one.full_id for one in self.names.entries if one.kind in kinds]
        else:
            message = f"this row has no figures, and no other block is called {quoted(cell.text)}"
            options = [one.name for one in self.names.entries if one.kind in kinds]
        hint = did_you_mean(cell.text, options)
        self.problems.error(cell.place, message, hint if hint.startswith("did") else "")
        return None

    def _read(self, row: Row, entry: Known) -> dict[str, tuple[Any, Cell]]:
        """The row's values by their keys in a pack. None stands for a reported mistake."""
        found = {}
        if squashed(row.text("kind")) in ARTIFACT_KINDS:
            found["kind"] = (squashed(row.text("kind")), row.cell("kind"))
        for id_, column in COLUMNS.items():
            if id_ in row.cells and (id_ == "name" or id_ not in _NOT_VALUES):
                value = self.values.read(column, row, entry)
                if id_ == "more":
                    found |= {
                        key: (one, row.cell(id_))
                        for key, one in (value or {}).items()
                        if one is not None
                    }
                else:
                    found[column.key(row.kind)] = (value, row.cell(id_))
        return {key: found[key] for key in ("name", "text", "extends") if key in found} | found

    def _write(self, row: Row, entry: Known) -> None:
        found = self._read(row, entry)
        path: KeyPath = (SECTIONS[entry.kind], entry.key)
        if entry.table:
            path, found = ("patch", path[0], self.names.use(entry)), _changes(row, found, entry)
        else:
            self._fill_gaps(row, found)
        values = {key: value for key, (value, _) in found.items() if value is not None}
        first, before = self._written.setdefault(entry, (row, values))
        if first is not row:
            self._compare(first, before, row, values)
        elif values or not entry.table:
            self.draft.put(path, values, row.cell("id" if "id" in row.cells else "name").address)
            self.draft.cells |= {(*path, key): cell.address for key, (_, cell) in found.items()}
            for id_ in (id_ for id_, cells in row.cells.items() if len(cells) > 1):
                for cell in row.cells[id_]:
                    for item in self.values.items(COLUMNS[id_], cell):
                        self.draft.cells[*path, COLUMNS[id_].key(row.kind), item] = cell.address

    def _fill_gaps(self, row: Row, found: dict[str, tuple[Any, Cell]]) -> None:
        needed = _NEEDED.get(row.kind, {})
        if "extends" in found:
            return
        if row.kind == "spell" and "effect" not in found:
            message = "this spell needs a `Pattern` that says what it does, or an `Effect`"
            self.problems.error(row.cell("pattern").place, message)
            found |= {key: (one, row.first) for key, one in _A_SPELL.items() if key not in found}
        for key, stand_in in needed.items():
            if key not in found:
                self._report_empty(row, key)
            if found.get(key, [None])[0] is None:
                found[key] = (stand_in, row.first)

    def _report_empty(self, row: Row, column: str, hint: str = "") -> None:
        header = row.header
        if header.number_of(column):
            hint = hint or (
                "write weapon, item or treasure" if column == "kind" else COLUMNS[column].help
            )
            self.problems.error(row.cell(column).place, f"`{column}` is empty", hint)
        else:
            message = f"the column `{column}` is missing"
            self.problems.error(header.cells[0].place, message, columns_found(header.cells))

    def _compare(self, first: Row, one: dict[str, Any], row: Row, other: dict[str, Any]) -> None:
        """A later row may leave out the text, and list things in another order."""

        def value(values: dict[str, Any], key: str) -> Any:
            found = values.get(key)
            return (
                squashed(found or "")
                if key == "name"
                else sorted(map(str, found))
                if isinstance(found, list)
                else found
            )

        keys = [key for key in one | other if key != "text" or key in other]
        if differing := [f"`{key}`" for key in keys if value(one, key) != value(other, key)]:
            what = "block" if row.kind in PIECES else "entry" if row.kind == "army" else row.kind
            message = (
                f"{_rows(first, row)} are both {quoted(row.first.text)}, "
                f"but differ in {', '.join(differing)}"
            )
            hint = f"make them alike if they are one {what}, or else rename one"
            self.problems.error(
                row.first.place, message, hint, [(first.first.place, "the other is here")]
            )

    def _add_to_pool(self, row: Row, piece: Known) -> None:
        cell = row.cell("count")
        count = self.values.read(COLUMNS["count"], row, piece) if "count" in row.cells else 1
        if not isinstance(count, int) or not 0 <= count <= _MOST_BLOCKS:
            if count is not None:
                message = f"`count` must be a whole number from 0 to {_MOST_BLOCKS}"
                message += f", not {quoted(cell.text)}"
                self.problems.error(cell.place, message)
            count = 1
        if "army" not in row.cells:
            if count:
                self._report_empty(row, "army", "name one; or with a `Count` of 0, it is in none")
            return
        army = self._army(row.cell("army"))
        if army is None:
            return
        pool: KeyPath = ("armies", army.key, "blocks")
        is_of_a_set = "set" in row.cells or (army.table and not self.replacements.by_name)
        if is_of_a_set:
            pool = ("sets", self._set(row), "blocks", self.names.use(army))
        elif army.table:
            self.replacements.add_namesake(army, row.cell("army"))
        self.replacements.add_stand_in(row, piece, None if is_of_a_set else army)
        self.draft.put(pool, {}, row.cell("army").address)
        table = self.draft.data
        for key in pool:
            table = table[key]
        id_ = self.names.use(piece)
        self.draft.put((*pool, id_), int(number(str(table.get(id_, 0)))) + count, row.first.address)

    def _army(self, cell: Cell) -> Known | None:
        if (army := self.names.find(["army"], cell.text)) or cell.fault:
            return army
        guess = did_you_mean(
            cell.text, [one.name for one in self.names.entries if one.kind == "army"]
        )
        hint = f"{guess} (an army of your own needs a row of the kind `army`)"
        if self.replacements.by_name:
            hint = f"{guess} (write the army whose place these blocks take)"
        self.problems.error(cell.place, f"no army is called {quoted(cell.text)}", hint)
        return None

    def _set(self, row: Row) -> str:
        """With none named, it is the first that has a row, or else one named after the pack."""
        sets = [one for one in self.names.entries if one.kind == "set" and not one.table]
        name = row.text("set")
        for one in sets:
            if squashed(name) in ("", squashed(one.key), squashed(one.name)):
                return one.key
        key = id_from(name, self.names.ids("set"), "set") if name else self.pack
        self.names.add(Known("set", self.pack, key, name or self.title))
        self.draft.put(("sets", key), {"name": name or self.title}, row.cell("set").address)
        return key

    def _write_header(self, row: Row) -> None:
        """Its `More` may also hold whole sections that have no rows, such as `terrain`."""
        for key, (value, cell) in self._read(row, Known("pack", self.pack, self.pack, "")).items():
            if value is not None and key != "requires":
                is_own = key in ("name", "text", *_HEADER_KEYS)
                self.draft.put(("pack", key) if is_own else (key,), value, cell.address)
        self.draft.cells |= {("pack", key): row.cell(key).address for key in ("id", "requires")}


def _has_values(row: Row) -> bool:
    return bool(row.cells.keys() - _NOT_VALUES) or row.cells.keys() >= {"id", "name"}


def _looks(row: Row) -> frozenset[tuple[str, str]]:
    """Equal for rows that have the same figures, however they were typed."""
    filled = ((id_, cells) for id_, cells in row.cells.items() if id_ not in (*_NOT_VALUES, "text"))
    return frozenset(
        (id_, squashed(str(number(part))))
        for id_, cells in filled
        for cell in cells
        for part in ([cell.text] if COLUMNS[id_].form == "number" else parts(cell.text))
    )


def _changes(row: Row, found: dict[str, tuple[Any, Cell]], entry: Known) -> dict[str, Any]:
    """Where a row differs from another pack's entry. In a full row, an empty list is meant."""
    for id_ in ("traits", "spells") if "steps" in found else ():
        if row.header.number_of(id_):
            found.setdefault(id_, ([], row.cell(id_)))
    if "id" not in row.cells:  # Then the name only says which, however it is spelt.
        del found["name"]
    now = {"name": entry.name, "traits": [], "spells": [], **entry.table}
    now["text"] = now.get("text", "").strip()
    return {key: one for key, one in found.items() if one[0] != now.get(key)}


def _rows(first: Row, second: Row) -> str:
    one: CellAddress = first.first.address
    other = second.first.address
    if one.sheet == other.sheet:
        return f"rows {one.row} and {other.row}"
    return f"row {one.row} of {one.sheet} and row {other.row} of {other.sheet}"

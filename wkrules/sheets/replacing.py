"""The rows of a sheet whose armies take the places of other packs' armies."""

from wkrules.documents import Problems, did_you_mean, fold, quoted
from wkrules.sheets.cells import Cell
from wkrules.sheets.draft import Draft
from wkrules.sheets.names import Known, Names
from wkrules.sheets.rows import Row
from wkrules.sheets.values import parts


class Replacements:
    """With `by_name`, as for `--replace`, an army replaces the one that it is called after."""

    def __init__(self, names: Names, draft: Draft, problems: Problems, *, by_name: bool) -> None:
        self.names, self.draft, self.problems, self.by_name = names, draft, problems, by_name

    def ids_freed_for(self, row: Row) -> set[str]:
        """A block may have the id of one that leaves the game with its army."""
        old = self._other("army", row.text("army")) if self.by_name else None
        return set(map(fold, old.table["blocks"])) if old and "set" not in row.cells else set()

    def add_army(self, row: Row, army: Known) -> None:
        """For the row of an army of the sheet's own."""
        if "replaces" in row.cells:
            cell = row.cell("replaces")
            old = self._named("army", cell.text, cell)
        elif self.by_name:
            cell, old = row.first, self._other("army", army.key) or self._other("army", army.name)
        else:
            return
        if old:
            self.draft.put(("armies", army.key, "replaces"), self.names.use(old), cell.address)

    def add_namesake(self, old: Known, cell: Cell) -> None:
        """For another pack's army that is named in a block's row."""
        keys = {"name": old.name, "replaces": self.names.use(old)}
        self.draft.put(("armies", old.key), keys, cell.address)

    def add_stand_in(self, row: Row, unit: Known, army: Known | None) -> None:
        """`army` is the sheet's own army that the block is in, if it is in one."""
        for cell in row.cells.get("replaces", ()):
            if army is None:
                hint = "import with --replace, or give the army a row of its own with `Replaces`"
                self.problems.error(cell.place, "only a block of your own army stands in", hint)
                continue
            for old in filter(None, (self._named("unit", word, cell) for word in parts(cell.text))):
                path = ("armies", army.key, "stand_ins", self.names.use(old))
                if path in self.draft.cells:
                    message = f"another block already stands in for {quoted(old.name)}"
                    self.problems.error(cell.place, message, "keep one")
                self.draft.put(path, self.names.use(unit), cell.address)

    def _other(self, kind: str, word: str) -> Known | None:
        return next((one for one in self.names.called([kind], word) if one.table), None)

    def _named(self, kind: str, word: str, cell: Cell) -> Known | None:
        if found := self._other(kind, word):
            return found
        known = [one.name for one in self.names.entries if one.kind == kind and one.table]
        message = f"there is no {kind} {quoted(word)} to replace"
        self.problems.error(cell.place, message, did_you_mean(word, known))
        return None

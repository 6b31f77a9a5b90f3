"""A cell's text as the value that a pack would have, and back."""

import re
import unicodedata
from fractions import Fraction
from typing import Any

import yaml

from wkrules.documents import InvalidFile, Problems, Source, fold, nodes, quoted
from wkrules.documents.typography import INVISIBLE, plain
from wkrules.sheets.cells import Cell
from wkrules.sheets.columns import SECTIONS, Column, squashed
from wkrules.sheets.figures import joined_figures, split_figures
from wkrules.sheets.names import Known, Names
from wkrules.sheets.rows import Row

# `1.000` and `1,000` are one to some and a thousand to others, so they are neither.
_NUMBER = re.compile(r"[+-]?\d{1,20}(?:[.,](?!\d{3}$)\d{1,20})?(?:[Ee][+-]?\d\d?)?")
_BETWEEN = re.compile(r"[,;\n，；、]")
_LISTED = {"traits": "trait", "spells": "spell"}
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_UNSEEN = dict.fromkeys(map(ord, INVISIBLE))


def number(text: str) -> int | str:
    """Text that is no whole number is left as it is, for the pack checker to report."""
    match = _NUMBER.fullmatch(plain(text).translate(_UNSEEN).removeprefix("'"))
    value = Fraction(match[0].replace(",", ".")) if match else None
    return text if value is None or value.denominator > 1 else int(value)


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def parts(text: str) -> list[str]:
    return [part.strip() for part in _BETWEEN.split(text) if part.strip()]


def requirements(text: str) -> list[str]:
    """A comma may be part of one, as in `elves >= 1, < 2`."""
    return [part.strip() for part in re.split(r"[\n;]|,(?!\s*[<>=!~])", text) if part.strip()]


class ValueReader:
    def __init__(self, names: Names, problems: Problems) -> None:
        self.names = names
        self.problems = problems

    def read(self, column: Column, row: Row, entry: Known) -> Any:
        """The value of a filled cell in an entry's row. None if a mistake has been reported."""
        cells = row.cells[column.id]
        if any(cell.fault for cell in cells):
            return None
        cell, text = cells[0], cells[0].text
        match column.id, column.form:
            case "pattern", _:
                return self.names.id_of(self._parent(row, entry), text)
            case "name", _:
                return tidy_name(text)
            case "combat", _:
                return "".join(plain(text).translate(_UNSEEN).split()).upper()
            case "colour", _:
                return f"#{text}" if re.fullmatch("[0-9A-Fa-f]{6}", text) else text
            case "lost", _:
                return fold(text)
            case _, "number":
                return number(text)
            case _, "list":
                return list(dict.fromkeys(x for one in cells for x in self.items(column, one)))
            case _, "figures":
                return self._figures(cell, self._parent(row, entry) or entry)
            case _, "lines":
                return self._lines(cell)
            case _, "yaml":
                return self._yaml(cell)
        return text

    def items(self, column: Column, cell: Cell) -> list[str]:
        if column.id == "requires":
            return requirements(cell.text)
        if column.id not in _LISTED:
            return [fold(word) for word in parts(cell.text)]
        kinds = [_LISTED[column.id]]
        words: list[str] = []
        for part in [cell.text] if self.names.find(kinds, cell.text) else parts(cell.text):
            loose = re.split(r"\s*[/|&+]\s*|\s+and\s+", part), part.split()
            ways = (way for way in ([part], *loose) if all(self.names.find(kinds, w) for w in way))
            words += next(ways, [part])
        ids = []
        for word in words:
            entry = self.names.find(kinds, word)
            if entry is None and self.names.called(kinds, word):
                what = "an ability" if column.id == "traits" else "a spell"
                hint = f"give {what} a row of its own with this `Pattern`, and write its name here"
                self.problems.error(cell.place, f"{quoted(word)} is only a pattern", hint)
            else:
                ids.append(self.names.id_of(entry, word))
        return ids

    def _parent(self, row: Row, entry: Known) -> Known | None:
        found = self.names.called([entry.kind], row.text("pattern"))
        return next((one for one in found if one is not entry), None)

    def _figures(self, cell: Cell, owner: Known) -> dict[str, Any] | None:
        # One of the sheet's own entries may have the figures of any pattern.
        lenders = [owner] if owner.table else self.names.entries
        types = {name: type_ for one in lenders for name, type_ in one.figure_types.items()}
        figures: dict[str, Any] = {}
        for name, words in split_figures(cell.text, types):
            if not name or name in figures:
                message = f"{quoted(name)} is given twice" if name else "a figure has no name"
                self.problems.error(cell.place, message, "write them as in: dice 4, firepower 3")
                return None
            kind = types.get(name, "").removeprefix("set of ").removesuffix(" kind")
            values = [self._figure(kind, word) for word in words]
            figures[name] = values if values[1:] else values[0]
        return figures

    def _figure(self, kind: str, word: str) -> Any:
        if kind in SECTIONS and fold(word) != "none":
            return self.names.id_of(self.names.find([kind], word), word)
        entry = self.names.find([kind], word)
        return self.names.use(entry) if entry else _FLAGS.get(fold(word), number(word))

    def _lines(self, cell: Cell) -> dict[str, str] | None:
        lines = [line.partition(":") for line in re.split(r"\n(?!\s)", cell.text)]
        found = {name.strip(): value.strip() for name, _, value in lines}
        if not all(found.values()) or len({squashed(name) for name in found}) < len(lines):
            hint = "write each on its own line, as in `foe: enemies`"
            self.problems.error(cell.place, "each choice needs a name of its own, and a set", hint)
            return None
        return found

    def _yaml(self, cell: Cell) -> dict[str, Any] | None:
        found = Problems()
        try:
            root = nodes.compose(Source(cell.file, cell.text), found)
            found.check()
        except InvalidFile as error:
            for problem in error.problems:
                self.problems.error(cell.place, problem.message, problem.hint)
            return None
        if not isinstance(root, nodes.Mapping):
            self.problems.error(cell.place, "this cell must hold `key: value` lines")
            return None
        keys: dict[str, Any] = _plain(root)
        return keys


def _plain(node: nodes.Node) -> Any:
    if isinstance(node, nodes.Mapping):
        return {key.value: _plain(value) for key, value in node.entries.values()}
    if isinstance(node, nodes.Sequence):
        return [_plain(item) for item in node.items]
    assert isinstance(node, nodes.Scalar)
    if not node.origin.style and re.fullmatch(r"-?[1-9][0-9]{0,8}|0|true|false|", node.value):
        return yaml.safe_load(node.value)
    return node.value


def as_cell(column: Column, value: Any) -> str | int | None:
    """None if the column cannot hold it, as when it edits an inherited list."""
    if column.form == "figures":
        return joined_figures(value)
    if column.form == "lines" and all(isinstance(one, str) for one in value.values()):
        return "\n".join(f"{k}: {v.strip()}".replace("\n", "\n ") for k, v in value.items()) or None
    if column.form == "list" and isinstance(value, list):
        return ", ".join(value) or None
    if isinstance(value, str):
        return value.strip() or None
    return value if isinstance(value, int) else None

"""Finding the tables on a sheet, and reading each row by its table's headings."""

from collections.abc import Iterator
from dataclasses import dataclass

from wkrules.documents import Problems, did_you_mean, quoted, refusal, suggest
from wkrules.documents.english import either
from wkrules.sheets.cells import Cell, Sheet
from wkrules.sheets.columns import (
    ARTIFACT_KINDS,
    COLUMNS,
    HELP_SHEETS,
    KINDS,
    SHEET_KINDS,
    Column,
    column_called,
    squashed,
)

_GUESSED = "army name combat steps move cost traits spells count pattern figures level"
"""A heading close to one of these is a slip. `Lore`, close to `More`, may be the author's own."""
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum")
_OFFERED_KINDS = ("unit", *ARTIFACT_KINDS, "spell", "ability", "army", "set", "pack")
_NOTHING = ("-", "–", "—", "none", "n/a")


@dataclass(frozen=True, eq=False)
class Header:
    cells: list[Cell]
    columns: dict[int, Column]
    """Those that are known, by their number."""
    kind: str
    """Of a row that does not say."""

    def number_of(self, column: str) -> int | None:
        return next((at for at, known in self.columns.items() if known.id == column), None)


@dataclass(frozen=True, eq=False)
class Row:
    kind: str
    header: Header
    cells: dict[str, list[Cell]]
    """The filled ones, by their column's id. Only a list has several."""

    def text(self, column: str) -> str:
        return self.cells[column][0].text if column in self.cells else ""

    def cell(self, column: str) -> Cell:
        """Even if it is empty. With no such column, the one that names the row."""
        if column in self.cells:
            return self.cells[column][0]
        number = self.header.number_of(column)
        return self.first.beside(number) if number else self.first

    @property
    def first(self) -> Cell:
        named = self.cells.get("name") or self.cells.get("id")
        return (named or next(iter(self.cells.values())))[0]


def read_rows(name: str, sheets: list[Sheet], problems: Problems) -> list[Row]:
    """Raises InvalidFile if no sheet has a table."""
    rows: list[Row] = []
    tables = 0
    for sheet in (sheet for sheet in sheets if sheet.rows):
        has_table = any(map(_is_header, sheet.rows))
        if has_table and not sheet.is_hidden:
            rows += _rows_of(sheet, problems)
            tables += 1
        elif sheet.title not in ("", *HELP_SHEETS):
            why = "is hidden" if sheet.is_hidden else "has no row of column names"
            problems.warn(None, f"passed over the sheet `{sheet.title}` of {name}, which {why}")
    if not tables:
        hint = "begin with a row such as: Army, Name, Combat, Steps, Move, Cost, Traits, Spells"
        raise refusal(None, f"{name} has no row of column names", hint)
    return rows


def _is_header(cells: list[Cell]) -> bool:
    known = {column.id for cell in cells if (column := column_called(cell.text))}
    return len(known) >= (2 if "name" in known else 3)


def _rows_of(sheet: Sheet, problems: Problems) -> Iterator[Row]:
    """What is above the first header is a title. A later header begins a new table."""
    header = None
    for cells in sheet.rows:
        if _is_header(cells) and not (header and _is_named(cells, header)):
            header = _read_header(cells, sheet.title, problems)
        elif header and (row := _read_row(cells, header, problems)):
            yield row


def _is_named(cells: list[Cell], header: Header) -> bool:
    """Whether it has a number, or a name of its own, and so is no header whatever else it says."""
    at = header.number_of("name")
    has_name = any(cell.address.column == at and not column_called(cell.text) for cell in cells)
    return has_name or any(cell.text.isdigit() for cell in cells)


def _read_header(cells: list[Cell], title: str, problems: Problems) -> Header:
    columns: dict[int, Column] = {}
    named = [column_called(cell.text) for cell in cells]
    unused = [COLUMNS[id_].title for id_ in _GUESSED.split() if COLUMNS[id_] not in named]
    for cell, column in zip(cells, named, strict=True):
        message = f"no column is called {quoted(cell.text)}"
        if column in columns.values() and column and column.form != "list" and column.id != "notes":
            problems.error(cell.place, f"this is a second `{column.title}` column", "remove one")
        elif column:
            columns[cell.address.column] = column
        elif len(cell.text) > 3 and (guess := suggest(cell.text, unused)):
            hint = f"did you mean `{guess}`? If it is your own, call it `Notes`"
            problems.error(cell.place, message, hint)
            columns[cell.address.column] = COLUMNS[guess.lower()]
        else:
            hint = "call it `Notes` if it is your own; the columns are: "
            titles = ", ".join(column.title for column in COLUMNS.values())
            problems.warn(cell.place, f"{message}, so it is passed over", hint + titles)
    ids = {column.id for column in columns.values()}
    kind = "unit"
    if not ids & {"army", "combat", "steps"}:
        kind = SHEET_KINDS.get(squashed(title), "spell" if "level" in ids else kind)
    elif SHEET_KINDS.get(squashed(title)) == "artifact":
        kind = "artifact"
    if not ids & {"name", "id"}:
        problems.error(cells[0].place, "the column `name` is missing", columns_found(cells))
    return Header(cells, columns, kind)


def columns_found(header: list[Cell]) -> str:
    return f"the columns that were found are {either((cell.text for cell in header), 'and')}"


def _read_row(cells: list[Cell], header: Header, problems: Problems) -> Row | None:
    filled: dict[str, list[Cell]] = {}
    headed = {cell.address.column for cell in header.cells}
    for cell in cells:
        column = header.columns.get(cell.address.column)
        if column and column.id != "notes":
            if column.form == "text" or cell.text.lower() not in _NOTHING:
                filled.setdefault(column.id, []).append(cell)
        elif cell.address.column > max(headed) and not cell.address.sheet:
            hint = "a cell with a comma in it needs quotation marks round it"
            problems.error(cell.place, "this row has more cells than there are columns", hint)
        elif cell.address.column not in headed:
            problems.warn(cell.place, "this cell's column has no name, so it is passed over")
    if not filled or not (header.number_of("name") or header.number_of("id")):
        return None
    row = Row(header.kind, header, filled)
    is_total = squashed(cells[0].text).rstrip(":") in _TOTALS and "combat" not in filled
    is_named = bool(filled.keys() & {"name", "id"})
    if is_total or (len(filled) == 1 and not is_named):
        problems.warn(cells[0].place, "this row names no block, so it is passed over")
        return None
    if not is_named:
        problems.error(row.cell("name").place, "this row needs a name")
        return None
    for cell in (cell for group in filled.values() for cell in group if cell.fault):
        problems.error(cell.place, f"this cell holds {cell.fault}")
    if row.first.is_hidden:
        problems.warn(row.first.place, "this row is hidden, but it counts like any other")
    kind = KINDS.get(squashed(row.text("kind"))) if "kind" in filled else header.kind
    if kind is None:
        message = f"no kind of row is called {quoted(row.text('kind'))}"
        kinds = ARTIFACT_KINDS if header.kind == "artifact" else _OFFERED_KINDS
        problems.error(row.cell("kind").place, message, did_you_mean(row.text("kind"), kinds))
        return None
    for id_ in [id_ for id_ in filled if kind not in COLUMNS[id_].kinds]:
        hint = "empty the cell, or say what the row is in a `Kind` column"
        problems.error(filled.pop(id_)[0].place, f"this row's {kind} has no `{id_}`", hint)
    return Row(kind, header, filled)

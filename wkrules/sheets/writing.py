"""Rows as the bytes of a CSV file or a workbook, in which text stays text."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wkrules.documents import refusal
from wkrules.sheets.cells import GUARDED
from wkrules.sheets.columns import ARTIFACT_KINDS, COLUMNS, LISTS, Column
from wkrules.sheets.exporting import Record

Rows = Sequence[Sequence[str | int]]

_USUAL = {
    "Blocks": "army name combat steps move cost traits spells count text",
    "Artifacts": "army name kind combat steps cost traits spells lost count pattern figures text",
    "Spells": "name pattern figures level phase text",
    "Abilities": "name pattern figures text",
    "About": "kind name text colour replaces requires",
}
"""Each sheet's columns. It gets others too, if its rows fill them."""
_SHEET_OF = {"unit": "Blocks", "artifact": "Artifacts", "spell": "Spells", "trait": "Abilities"}
_KINDS_ON = {"Artifacts": ARTIFACT_KINDS, "About": ("pack", "set", "army")}
_WIDTHS = {"name": 24, "army": 14, "pattern": 18, "id": 20, "phase": 14, "figures": 48, "text": 60}
_FORM_WIDTHS = {"number": 9, "word": 11, "list": 28}
_LONGEST_CELL = 32_767
_LINE_HEIGHT, _MOST_LINES = 15, 8
_SPARE_ROWS = 500
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Guide:
    """What a workbook holds to help whoever fills it in."""

    choices: dict[str, list[str | int]]
    """Drop-down lists, by a column's id, or else by a sheet's title and that."""
    figures: list[tuple[str, str, str]]
    """A pattern's kind and id, and a way to fill its Figures cell. Those of one are together."""
    pages: dict[str, Rows]
    """Sheets to read. Their first row is a heading."""


def sheet_bytes(path: Path, records: list[tuple[str, Record]], guide: Callable[[], Guide]) -> bytes:
    """Raises InvalidFile if the name has none of the endings, or a cell is too long."""
    for _, record in records:
        if any(len(str(value)) > _LONGEST_CELL for value in record.values()):
            message = (
                f"`{record['id']}` needs a cell past the limit of {_LONGEST_CELL:,} characters"
            )
            raise refusal(None, message, "move some of it to a pack that this one requires")
    match path.suffix.lower():
        case ".csv":
            return _csv(records, ",")
        case ".tsv":
            return _csv(records, "\t")
        case ".xlsx":
            return _workbook(records, guide())
    raise refusal(None, f"cannot write {path}: a sheet's name must end in .xlsx, .csv or .tsv")


def _columns(usual: str, records: Iterable[Record]) -> list[Column]:
    filled = {id_ for record in records for id_ in record}
    ids = dict.fromkeys([*usual.split(), *(id_ for id_ in COLUMNS if id_ in filled)])
    return [COLUMNS[id_] for id_ in ids]


def _csv(records: list[tuple[str, Record]], separator: str) -> bytes:
    rows = [record for _, record in records]
    columns = _columns(f"{_USUAL['Blocks']} kind pattern figures level", rows)
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    writer.writerow(column.title for column in columns)
    for row in rows:
        cells = (str(row.get(column.id, "")) for column in columns)
        writer.writerow(f"'{cell}" if GUARDED.match(cell) else cell for cell in cells)
    # Without the mark, Excel reads the file in the system's own encoding.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _workbook(records: list[tuple[str, Record]], guide: Guide) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    sheets = {title: book.create_sheet(title) for title in (*_USUAL, *guide.pages, LISTS)}
    lists = _Lists(sheets[LISTS], guide)
    for title, usual in _USUAL.items():
        rows = [record for kind, record in records if _SHEET_OF.get(kind, "About") == title]
        if title not in _KINDS_ON:  # The sheet says it.
            rows = [{id_: cell for id_, cell in row.items() if id_ != "kind"} for row in rows]
        columns = _columns(usual, rows)
        cells = [[row.get(column.id, "") for column in columns] for row in rows]
        widths = [_WIDTHS.get(one.id) or _FORM_WIDTHS.get(one.form, 50) for one in columns]
        _fill(sheets[title], [[column.title for column in columns], *cells], widths)
        for at, column in enumerate(columns, 1):
            lists.offer(sheets[title], at, column, len(rows) + _SPARE_ROWS)
    for title, page in guide.pages.items():
        longest = [max(len(str(cell)) for cell in cells) for cells in zip(*page, strict=True)]
        widths = [*(min(size + 2, 26) for size in longest[:-1]), 80]
        _fill(sheets[title], page, widths)
        sheets[title].sheet_properties.tabColor = "E0A030"
    sheets[LISTS].sheet_state = "hidden"
    book.save(data := io.BytesIO())
    return data.getvalue()


def _fill(sheet: Any, rows: Rows, widths: list[int]) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    wrapped = Alignment(wrap_text=True, vertical="top", horizontal="left")
    for number, row in enumerate(rows, 1):
        for at, value in enumerate(row, 1):
            if value != "":
                _put(sheet, number, at, value).alignment = wrapped
        # LibreOffice does not fit a row to its wrapped text as it opens the file.
        lines = max(map(_line_count, row, widths))
        if lines > 1:
            sheet.row_dimensions[number].height = _LINE_HEIGHT * min(lines, _MOST_LINES)
    for cell, width in zip(sheet[1], widths, strict=True):
        cell.font, cell.fill = (
            Font("Calibri", 11, bold=True, color="FFFFFF"),
            PatternFill("solid", "34495E"),
        )
        sheet.column_dimensions[cell.column_letter].width = width
    sheet.freeze_panes = "A2"


def _line_count(value: str | int, width: int) -> int:
    return sum(len(textwrap.wrap(line, width)) for line in str(value).split("\n"))


def _put(sheet: Any, row: int, column: int, value: str | int) -> Any:
    if isinstance(value, int):
        return sheet.cell(row, column, value)
    cell = sheet.cell(row, column, _NOT_IN_XML.sub(lambda one: f"_x{ord(one[0]):04X}_", value))
    cell.data_type = "s"
    if GUARDED.match(value):
        cell.quotePrefix = True  # Or editing the cell would make a formula of it.
    return cell


class _Lists:
    """The drop-down lists, each in a column of a hidden sheet. The first two are for Figures."""

    def __init__(self, sheet: Any, guide: Guide) -> None:
        self.sheet, self.guide, self.count = sheet, guide, 0
        self._patterns = self._add([f"{_SHEET_OF[kind]} {id_}" for kind, id_, _ in guide.figures])
        self._add([figures for *_, figures in guide.figures])

    def _add(self, values: Sequence[str | int]) -> str:
        """Gives their range."""
        from openpyxl.utils import get_column_letter

        self.count += 1
        for row, value in enumerate(values, 1):
            _put(self.sheet, row, self.count, value)
        letter = get_column_letter(self.count)
        return f"{LISTS}!${letter}$1:${letter}${max(1, len(values))}"

    def offer(self, sheet: Any, at: int, column: Column, last_row: int) -> None:
        """A list only suggests: a cell may hold several things, or one of the author's own."""
        from openpyxl.styles import Alignment
        from openpyxl.worksheet.datavalidation import DataValidation

        choices, letter = self.guide.choices, sheet.cell(1, at).column_letter
        values = choices.get(f"{sheet.title} {column.id}", choices.get(column.id))
        values = [*_KINDS_ON[sheet.title]] if column.id == "kind" else values
        check = DataValidation(allow_blank=True, showInputMessage=True)
        check.promptTitle, check.prompt = column.title, column.help
        if values:
            check.type, check.formula1 = "list", self._add(values)
        elif column.id == "figures" and sheet.title in ("Spells", "Abilities"):
            pattern = f'"{sheet.title} "&${sheet.cell(1, at - 1).column_letter}2'
            first, count = (
                f"MATCH({pattern},{self._patterns},0)-1",
                f"COUNTIF({self._patterns},{pattern})",
            )
            check.type, check.formula1 = "list", f"OFFSET({LISTS}!$B$1,{first},0,{count},1)"
        check.add(f"{letter}2:{letter}{last_row}")
        sheet.add_data_validation(check)
        sheet.column_dimensions[letter].alignment = Alignment(horizontal="left", vertical="top")
        if column.form != "number":  # Or Excel would make a date of `1-2`.
            sheet.column_dimensions[letter].number_format = "@"

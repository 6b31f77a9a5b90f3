"""The bytes of a CSV, TSV or Excel file, as rows of cells that hold text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from wkrules.documents import InvalidFile, Place, Source, printable, refusal
from wkrules.documents.files import decoded
from wkrules.documents.limits import MAX_FILE_BYTES
from wkrules.documents.places import FROM_A_SHEET, CellAddress
from wkrules.sheets.columns import column_called

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_UNPACKED = 10 * MAX_FILE_BYTES

GUARDED = re.compile(r"'*\s*[=+\-@＝＋－＠]")
"""Text that a spreadsheet could take for a formula. In a CSV file it gets a `'` in front."""

_SAVE_AS = 'save it as "CSV UTF-8" or as an Excel workbook (.xlsx)'
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-F]|FFF[EF])_")
_END = "\0"


@dataclass(frozen=True)
class Cell:
    file: str
    address: CellAddress
    text: str = ""
    fault: str = ""
    """What it holds in place of a value, such as a date."""
    is_hidden: bool = False

    @property
    def place(self) -> Place:
        line = self.address.after(printable(self.text))
        return Place(Source(self.file, f"{FROM_A_SHEET}\n{line}"), 2, 1)

    def beside(self, column: int) -> "Cell":
        """An empty one in the same row."""
        return Cell(self.file, self.address._replace(column=column))


@dataclass(frozen=True)
class Sheet:
    title: str
    """Empty for a CSV file."""
    rows: list[list[Cell]]
    """Only the cells that hold something, and the rows that have any."""
    is_hidden: bool = False


def read_sheets(name: str, data: bytes) -> list[Sheet]:
    """Raises InvalidFile if the file is not what its name says."""
    suffix = Path(name).suffix.lower()
    if data.startswith(_OLD_EXCEL):
        message = f"{name} is an old Excel file (.xls), or has a password"
        raise refusal(None, message, f"{_SAVE_AS}, with no password")
    if suffix in WORKBOOK_SUFFIXES:
        return _read_workbook(name, data)
    if data.startswith(_ZIP):
        raise refusal(None, f"{name} is not a CSV file, nor named as an Excel workbook", _SAVE_AS)
    try:
        text = decoded(name, data).text
    except InvalidFile as error:
        place = error.problems[0].place
        raise refusal(
            None, f"{name} is not UTF-8 text, at line {place.line if place else 1}", _SAVE_AS
        ) from None
    return [Sheet("", _read_csv(name, text))]


def _read_csv(name: str, text: str) -> list[list[Cell]]:
    # Excel does not show this line, so it does not count as a row.
    told = _SEPARATOR_LINE.match(text)
    text = text[told.end() :] if told else text
    separator = told[1] if told else max(",;\t|", key=lambda one: _most_headings(text, one))
    records: list[list[str]] = []
    try:
        for record in _records(f"{text}\n{_END}", separator):
            records.append(record)
    except csv.Error:  # A cell of more than 128 KB.
        records.append([""])
    if records[-1] != [_END]:
        cell = Cell(name, CellAddress("", len(records), len(records[-1])))
        raise refusal(cell.place, 'a quotation mark (") opens this cell, and none closes it')
    rows = [
        [
            Cell(name, CellAddress("", row, column), _unguarded(value.strip()))
            for column, value in enumerate(record, 1)
            if value.strip()
        ]
        for row, record in enumerate(records[:-1], 1)
    ]
    return [row for row in rows if row]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _most_headings(text: str, separator: str) -> int:
    """The right separator is the one that makes a row of column names."""
    records = _records(text[:10_000], separator)
    return max((sum(bool(column_called(word)) for word in row) for row in records), default=0)


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and GUARDED.match(text) else text


def _read_workbook(name: str, data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size <= MAX_UNPACKED:
            with warnings.catch_warnings(action="ignore"):  # Of styles and the like that it drops.
                values = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
                formulas = openpyxl.load_workbook(io.BytesIO(data))
    except Exception:  # A damaged part raises whatever its parser does.
        hint = f"open it in a spreadsheet program, and {_SAVE_AS}; renaming it is not enough"
        raise refusal(None, f"{name} is not an Excel workbook, or is damaged", hint) from None
    if size > MAX_UNPACKED:
        limit = f"the limit of {MAX_UNPACKED // 2**20} MB"
        raise refusal(None, f"{name} unpacks to more than {limit}")
    if not values.worksheets:  # openpyxl finds none in a strict one.
        message = f'{name} has no sheet that can be read, as when it is saved as "Strict Open XML"'
        raise refusal(None, message, _SAVE_AS)
    return [_read_worksheet(name, sheet, formulas[sheet.title]) for sheet in values.worksheets]


def _read_worksheet(name: str, sheet: Any, formulas: Any) -> Sheet:
    title = printable(sheet.title)
    cells: dict[tuple[int, int], Cell] = {}
    # Not `iter_rows`, which makes every empty cell as far as the last one that has a style.
    for (row, column), found in sheet._cells.items():
        text, fault = _content(found, formulas.cell(row, column))
        if text or fault:
            is_hidden = row in sheet.row_dimensions and sheet.row_dimensions[row].hidden
            cells[row, column] = Cell(name, CellAddress(title, row, column), text, fault, is_hidden)
    filled = {row for row, _ in cells}
    for merged in sheet.merged_cells.ranges:  # A value merged downward holds for each of its rows.
        if top := cells.get((merged.min_row, merged.min_col)):
            for row in filled.intersection(range(merged.min_row + 1, merged.max_row + 1)):
                cells[row, merged.min_col] = replace(top, address=top.address._replace(row=row))
    rows: dict[int, list[Cell]] = {}
    for (row, _), cell in sorted(cells.items()):
        rows.setdefault(row, []).append(cell)
    return Sheet(title, list(rows.values()), sheet.sheet_state != "visible")


def _content(cell: Any, written: Any) -> tuple[str, str]:
    """Its text, and its fault."""
    value = cell.value
    if value is None:
        # A formula that gave "" is stored as a string with nothing in it.
        if written.data_type == "f" and cell.data_type != "str":
            advice = "open the workbook in a spreadsheet program and save it"
            return str(
                getattr(written.value, "text", written.value)
            ), f"a formula that has never been worked out; {advice}"
        return "", ""
    if cell.data_type == "e":
        return str(value), "a formula's error"
    if isinstance(value, (date, time, timedelta)):
        shown = str(value).removesuffix(" 00:00:00")
        return shown, "a date or a time; format the cell as text, and type it again"
    if isinstance(value, float):
        return f"{value:.15g}", ""  # As Excel shows it: 3.0 and 2.9999999999999996 are 3.
    text = _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), str(value))
    return text.replace("\r\n", "\n").strip(), ""

"""Reading hexes, and sets of them, as they are written in files."""

import re
from collections.abc import Iterable

from wkrules.board.board import Board
from wkrules.board.hexes import coordinates, hex_name, parse_hex
from wkrules.documents import Items, Problems, Text, did_you_mean, fold, quoted

# A rectangle, which may have spaces round its dots, or a lone word.
_PART = re.compile(r"(?P<first>[^\s,.]++)\s*+\.\.\s*+(?P<last>[^\s,]++)|[^\s,]+")


def find_hex(text: Text, board: Board, problems: Problems) -> str | None:
    """The hex of `board` that `text` names; None once the mistake is reported."""
    hex = parse_hex(text)
    if hex is None:
        hint = "a hex is a column letter and a row number, such as B2"
        problems.error(text.place, f"{quoted(text)} is not a hex", hint)
    elif hex in board.index:
        return hex
    elif board.hexes or not problems.errors:  # a map that could not be read has had its error
        gap = _in_bounds(hex, board)
        hint = "the map has a gap there" if gap else _extent(board)
        problems.error(text.place, f"{hex} is not on the map", hint)
    return None


def read_hexes(value: Text | Items, board: Board, problems: Problems) -> tuple[str, ...]:
    """The hexes named, each once and in reading order, less any mistakes (which are reported).

    A part is a hex, a rectangle such as `A1..D2` (less its gaps) or one of `board.regions`.
    Parts are separated by spaces or commas, or are the entries of a list.
    """
    regions = {fold(name): hexes for name, hexes in board.regions.items()}
    found: set[str] = set()
    seen: set[str] = set()
    for text in [value] if isinstance(value, str) else value:
        if fold(text) in regions:  # a name may hold spaces
            found.update(regions[fold(text)])
            continue
        if not text.strip(", \n"):
            problems.error(text.place, "expected a hex, a rectangle such as A1..D2, or a region")
        for match in _PART.finditer(text):
            if match[0] not in seen:
                seen.add(match[0])
                found.update(regions.get(fold(match[0])) or _part(text, match, board, problems))
    return tuple(sorted(found, key=board.index.__getitem__))


def _part(text: Text, match: re.Match[str], board: Board, problems: Problems) -> Iterable[str]:
    def word(group: int | str) -> Text:
        return Text(match[group], text.place_at(*match.span(group)))

    if match["first"]:
        return _rectangle(word("first"), word("last"), board, problems)
    if parse_hex(match[0]):
        hex = find_hex(word(0), board, problems)
        return [hex] if hex else []
    # A region may be known and yet empty, after a mistake of its own.
    if board.hexes and fold(match[0]) not in map(fold, board.regions):
        hint = did_you_mean(match[0], board.regions) or "write a hex (B2) or a rectangle (A1..D2)"
        problems.error(word(0).place, f"{quoted(match[0])} is not a hex or a region", hint)
    return []


def _rectangle(first: Text, last: Text, board: Board, problems: Problems) -> Iterable[str]:
    corners = []
    for text in (first, last):
        hex = parse_hex(text)
        if hex and _in_bounds(hex, board):  # a corner may be a gap
            corners.append(coordinates(hex))
        else:
            find_hex(text, board, problems)
    if len(corners) < 2:
        return []
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    inside = [
        hex
        for hex in board.hexes
        if left <= (at := coordinates(hex))[0] <= right and top <= at[1] <= bottom
    ]
    if not inside:
        problems.error(first.place, f"the rectangle {first}..{last} holds no hex of the map")
    return inside


def _in_bounds(hex: str, board: Board) -> bool:
    column, row = coordinates(hex)
    return column < board.columns and 0 <= row < board.rows


def _extent(board: Board) -> str:
    if not board.hexes:
        return ""
    return f"the map runs from A1 to {hex_name(board.columns - 1, board.rows - 1)}"

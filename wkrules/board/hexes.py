"""Hex names and the geometry of the grid.

A hex is its name, such as "B2". Even-numbered rows sit half a hex to the right.
"""

import re
import unicodedata
from functools import lru_cache
from string import ascii_uppercase

MAX_HEXES = 10_000
MAX_COLUMNS = 702  # A to ZZ

# In reading order, and so each is opposite the one as far from the other end.
DIRECTIONS = ("nw", "ne", "w", "e", "sw", "se")

# Steps in half hexes across, and rows down.
_STEPS = dict(zip(DIRECTIONS, ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)), strict=True))
_NAME = re.compile(r"([A-Za-z]{1,2})([0-9]{1,100})")


def parse_hex(text: str) -> str | None:
    """The canonical name of the hex that `text` spells in any case, or None if it spells none."""
    match = _NAME.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return f"{match[1].upper()}{int(match[2])}" if match else None


def hex_name(column: int, row: int) -> str:
    """The hex at this column and row, both counted from 0."""
    first, last = divmod(column, 26)
    return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"


@lru_cache(maxsize=2 * MAX_HEXES)
def coordinates(hex: str) -> tuple[int, int]:
    """The column and row of a hex, both counted from 0."""
    first = ord(hex[0]) - ord("A")
    if hex[1].isdigit():
        return first, int(hex[1:]) - 1
    return (first + 1) * 26 + ord(hex[1]) - ord("A"), int(hex[2:]) - 1


def reading_key(hex: str) -> tuple[int, int]:
    """Sorts hexes row by row, each from left to right."""
    column, row = coordinates(hex)
    return row, column


def beside(hex: str, direction: str) -> str | None:
    """The next hex in one of DIRECTIONS, or None where the names run out."""
    column, row = coordinates(hex)
    across, down = _STEPS[direction]
    column, row = (2 * column + row % 2 + across) // 2, row + down
    return hex_name(column, row) if 0 <= column < MAX_COLUMNS and row >= 0 else None


@lru_cache(maxsize=50_000)
def distance(a: str, b: str) -> int:
    """The fewest steps between two hexes, whatever lies between them."""
    (column_a, row_a), (column_b, row_b) = coordinates(a), coordinates(b)
    down = abs(row_a - row_b)
    across = abs(2 * (column_a - column_b) + row_a % 2 - row_b % 2)
    return down + max(0, across - down) // 2


@lru_cache(maxsize=6 * MAX_HEXES)
def hexside(a: str, b: str) -> tuple[str, str]:
    """The side between two hexes: the pair in reading order."""
    return (a, b) if reading_key(a) <= reading_key(b) else (b, a)

"""The keys that name hexsides: a pair, a chain, or the bank of a run of hexes."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wkrules.board.hexes import DIRECTIONS, beside, coordinates, hexside, parse_hex

Side = tuple[str, str]
"""Two hexes in reading order, or a hex and a direction."""

WORD = re.compile(r"[^\W_]++")
CHAIN = re.compile(rf"\s*+{WORD.pattern}([\s\-\u2010-\u2015\u2212]++{WORD.pattern})++\s*")
CLOCKWISE = ("nw", "ne", "e", "se", "sw", "w")
_COMPASS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
FLANKS = (*_COMPASS, "left", "right")


class Bank(NamedTuple):
    """The words of a key such as `south of A3-B3-C3 except B3-B4`."""

    flank: str
    run: list[re.Match[str]]
    exceptions: list[list[re.Match[str]]]


def bank_in(key: str) -> Bank | None:
    words = list(WORD.finditer(key)) if CHAIN.fullmatch(key) else []
    if not words or words[0][0].lower() not in FLANKS or words[1][0].lower() != "of":
        return None
    parts: list[list[re.Match[str]]] = [[]]
    for word in words[2:]:
        if word[0].lower() == "except":
            parts.append([])
        else:
            parts[-1].append(word)
    return Bank(words[0][0].lower(), parts[0], parts[1:])


def is_bank(key: str) -> bool:
    return bank_in(key) is not None


def hand_of(flank: str, run: Sequence[str]) -> str | None:
    """`left` or `right`, as one walks the run. None if it has no flank that faces that way."""
    if flank not in _COMPASS:
        return flank
    (column_a, row_a), (column_b, row_b) = coordinates(run[0]), coordinates(run[-1])
    across, down = 2 * (column_b - column_a) + row_b % 2 - row_a % 2, row_b - row_a
    east, south = _COMPASS[flank]
    turn = across * south - down * east
    return "right" if turn > 0 else "left" if turn < 0 else None


def along(run: Sequence[str], hand: str) -> Iterator[tuple[str, str]]:
    """Each hex of a run of adjacent ones, with each direction that faces one hand, in order."""
    steps = [_way(a, b) for a, b in pairwise(run)]
    is_ring = run[0] == run[-1]
    before = [steps[-1] if is_ring else steps[0], *steps]
    after, turn = steps if is_ring else [*steps, steps[-1]], 1 if hand == "left" else -1
    own = set(run)
    for hex, came, goes in zip(run, before, after, strict=False):
        way = (came + 3 + turn) % 6
        while way != goes:
            if beside(hex, CLOCKWISE[way]) not in own:
                yield hex, CLOCKWISE[way]
            way = (way + turn) % 6


def _way(a: str, b: str) -> int:
    return [beside(a, way) for way in CLOCKWISE].index(b)


def side_at(hex: str, way: str) -> Side:
    other = beside(hex, way)
    return hexside(hex, other) if other else (hex, way)


def sides_named(key: str) -> dict[Side, str]:
    """The hexsides of a key, each with a key of its own. No map is checked."""
    bank = bank_in(key)
    if bank is None:
        return crossed(WORD.findall(key) if CHAIN.fullmatch(key) else ())
    run = [parse_hex(word[0]) or "" for word in bank.run]
    if len(run) < 2 or not all(run):
        return {}
    hand = hand_of(bank.flank, run)
    if not hand or any(b not in (beside(a, way) for way in DIRECTIONS) for a, b in pairwise(run)):
        return {}
    left_out = {side for words in bank.exceptions for side in crossed([w[0] for w in words])}
    return {
        side_at(hex, way): f"{hex}-{beside(hex, way) or way}"
        for hex, way in along(run, hand)
        if side_at(hex, way) not in left_out
    }


def crossed(words: Sequence[str]) -> dict[Side, str]:
    """As `sides_named`, for the words of a chain such as `C1-B1-nw`."""
    sides = {}
    for first, second in pairwise(words):
        a, way = parse_hex(first), second.lower()
        b = beside(a, way) if a and way in DIRECTIONS else parse_hex(second)
        sides[hexside(a, b) if a and b else (a or first, way)] = f"{first}-{second}"
    return sides


def without_sides(key: str, gone: Collection[Side]) -> list[str]:
    """The keys that say the same, less some sides."""
    sides = sides_named(key)
    lost = [spelling for side, spelling in sides.items() if side in gone]
    if not lost:
        return [key]
    if is_bank(key) and len(lost) < len(sides):
        return [" except ".join([key, *lost])]
    return [spelling for side, spelling in sides.items() if side not in gone]

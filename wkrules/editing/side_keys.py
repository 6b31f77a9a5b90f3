"""Naming hexsides in few keys, as an author would: chains for roads, and banks for rivers."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from wkrules.board import Board, beside, coordinates, reading_key
from wkrules.board.sides import CLOCKWISE, Side, hand_of, side_at, sides_named

LONGEST_RUN = 16
"""Hexes in one key, so that it fits a line."""


def facings(side: Side, board: Board) -> list[tuple[str, str]]:
    """The side as a hex of the board and a direction: two ways inside it, and one at its edge."""
    hexes = [end for end in side if end in board.index]
    return [(hex, way) for hex in hexes for way in CLOCKWISE if side_at(hex, way) == side]


def is_drawable(side: Side, board: Board, is_tile: bool) -> bool:
    """Only on a tile can a feature lead off the edge."""
    return len(facings(side, board)) >= (1 if is_tile else 2)


def _ends(side: Side, board: Board) -> tuple[str, str]:
    """Two hexes, or a hex and the direction that leads off the board."""
    (hex, way), *inside = facings(side, board)
    return (hex, inside[0][0] if inside else way)


def pair(side: Side, board: Board) -> str:
    return "-".join(_ends(side, board))


def in_order(sides: Collection[Side]) -> list[Side]:
    return sorted(sides, key=lambda side: (reading_key(side[0]), side[1]))


def chains(sides: Collection[Side], board: Board) -> list[str]:
    links: dict[str, list[str]] = defaultdict(list)
    for side in in_order(sides):
        a, b = _ends(side, board)
        links[a].append(b)
        if b in board.index:
            links[b].append(a)
    keys = []
    while loose := [hex for hex, others in links.items() if others]:
        # From an end, if there is one. A direction can only come last.
        run = [min(loose, key=lambda hex: (len(links[hex]) % 2 == 0, reading_key(hex)))]
        for _ in range(2):
            while len(run) < LONGEST_RUN and (others := links.get(run[-1])):
                step = min(others, key=lambda other: other not in board.index)
                others.remove(step)
                if step in board.index:
                    links[step].remove(run[-1])
                run.append(step)
            if run[-1] in board.index and links[run[0]]:
                run.reverse()
        keys.append("-".join(run))
    return keys


def banks(
    sides: Collection[Side], board: Board, bridged: Collection[Side], *, is_tile: bool
) -> list[str]:
    """A bank may also run under the `bridged` sides, whose own keys outrank it."""
    left, keys = set(sides), list[str]()
    while True:
        best, gain = "", 2.0
        for run in _runs(left | set(bridged), board):
            key = _bank(run)
            named = [s for s in sides_named(key) if is_drawable(s, board, is_tile)]
            extra = [side for side in named if side not in left and side not in bridged]
            if (worth := len(left.intersection(named)) - 0.75 * len(extra)) > gain:
                best, gain = " except ".join([key, *(pair(s, board) for s in extra)]), worth
        if not best:
            return keys + [pair(side, board) for side in in_order(left)]
        keys.append(best)
        left -= sides_named(best).keys()


def _runs(sides: set[Side], board: Board) -> Iterator[list[str]]:
    """Hexes that have the sides on their left, from each place where a line of them starts."""
    steps = [step for side in in_order(sides) for step in facings(side, board)]
    known, after = set(steps), {}
    for hex, way in steps:
        turn = CLOCKWISE.index(way)
        ahead = CLOCKWISE[(turn + 1) % 6]
        # At the corner, the line goes on round this hex or passes to the next.
        for step in ((beside(hex, ahead) or "", CLOCKWISE[turn - 1]), (hex, ahead)):
            if step in known:
                after[hex, way] = step
    followers, seen = set(after.values()), set()
    for start in sorted(steps, key=followers.__contains__):  # What is left at the end is a ring.
        run: list[str] = []
        at = start if start not in seen else None
        while at and len(run) < LONGEST_RUN and (at != start or not run):
            seen.add(at)
            run += [at[0]] * (at[0] not in run[-1:])
            at = after.get(at)
        yield from (part for part in (run, run[1:], run[:-1], run[1:-1]) if len(part) > 1)


def _bank(run: list[str]) -> str:
    """The left of a run, by the compass and in reading direction where it has one."""
    (column_a, row_a), (column_b, row_b) = coordinates(run[0]), coordinates(run[-1])
    is_level = abs(column_a - column_b) > abs(row_a - row_b)
    for flank in ("north", "south") if is_level else ("east", "west"):
        if hand_of(flank, run) == "left":
            return f"{flank} of {'-'.join(run if flank in ('north', 'east') else run[::-1])}"
    return f"left of {'-'.join(run)}"

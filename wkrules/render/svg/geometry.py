"""Where hexes lie in the picture. A1's centre is the origin, and y runs down."""

from collections.abc import Iterable
from math import atan2, cos, degrees, radians, sin, sqrt
from typing import NamedTuple

from wkrules.board.hexes import DIRECTIONS, coordinates

Point = tuple[float, float]

RADIUS = 80
"""From a hex's centre to a corner, and also the length of a side."""
WIDTH = RADIUS * sqrt(3)
CORNERS: tuple[Point, ...] = (
    (0, -RADIUS),
    (WIDTH / 2, -RADIUS / 2),
    (WIDTH / 2, RADIUS / 2),
    (0, RADIUS),
    (-WIDTH / 2, RADIUS / 2),
    (-WIDTH / 2, -RADIUS / 2),
)

# Each layer has its own part of a hex, so that none hides another. Measured from the centre.
HEAD = -59
"""The hex's name."""
FOOT = 53
"""Its city's name, or else its sites."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


STAND = Box(-63, -47, 126, 86)
"""Its blocks."""


def centre(hex_: str) -> Point:
    column, row = coordinates(hex_)
    return (column + row % 2 / 2) * WIDTH, row * RADIUS * 1.5


def _beyond(a: str, b: str) -> Point:
    """The centre of `b`. Off a tile's edge, that is a direction from `a`."""
    if b not in DIRECTIONS:
        return centre(b)
    (x, y), turn = centre(a), radians((240, 300, 180, 0, 120, 60)[DIRECTIONS.index(b)])
    return x + WIDTH * cos(turn), y + WIDTH * sin(turn)


def between(a: str, b: str) -> Point:
    """The middle of the side that two hexes share."""
    (ax, ay), (bx, by) = centre(a), _beyond(a, b)
    return (ax + bx) / 2, (ay + by) / 2


def bearing(a: str, b: str) -> float:
    """Degrees clockwise from east. Turned by this, x crosses their side and y runs along it."""
    (ax, ay), (bx, by) = centre(a), _beyond(a, b)
    return degrees(atan2(by - ay, bx - ax))


def bounds(hexes: Iterable[str]) -> Box:
    xs, ys = zip(*map(centre, hexes), strict=True)
    width, height = max(xs) - min(xs) + WIDTH, max(ys) - min(ys) + 2 * RADIUS
    return Box(min(xs) - WIDTH / 2, min(ys) - RADIUS, width, height)

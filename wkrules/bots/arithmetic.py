"""Adding in one way on every Python, so that a seed gives one game."""

from collections.abc import Iterable
from functools import reduce
from operator import add
from typing import TypeVar, cast

N = TypeVar("N", bound=float)


def add_up(values: Iterable[N]) -> N:
    """From left to right. Since Python 3.12, `sum` rounds floats differently."""
    return reduce(add, values, cast("N", 0))

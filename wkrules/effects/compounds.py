"""Values that are several things at once, such as a hexside with both a road and a river.

One is its ids joined by commas, which no id contains. So it is saved and cached as any other is.
"""

from collections.abc import Iterable

from wkrules.documents.names import ID_JOINER, parts_of


def alike(one: str | None, other: str | None) -> bool:
    """Whether either is all that the other is."""
    if one == other:
        return True
    if not (one and other and (ID_JOINER in one or ID_JOINER in other)):
        return False
    first, second = set(parts_of(one)), set(parts_of(other))
    return first <= second or second <= first


def among(one: str | None, others: tuple[str, ...]) -> bool:
    if one in others:
        return True
    if one is None or ID_JOINER not in one + "".join(others):
        return False
    return any(alike(one, other) for other in others)


def taken_apart(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part for value in values for part in parts_of(value)))

"""Mistakes in effects: those found as they compile, and those found only as they run."""

from wkrules.documents import InvalidFile, Place, Problem
from wkrules.effects.limits import MAX_NUMBER


class Mistake(Exception):
    """Abandons one statement, so that the compiler can report it and go on to the next."""

    def __init__(
        self, place: Place, message: str, hint: str = "", notes: tuple[tuple[Place, str], ...] = ()
    ) -> None:
        super().__init__(message)
        self.problem = Problem(place, message, hint, notes=notes)


class SyntaxMistake(Mistake):
    def __init__(self, place: Place, message: str, hint: str, offset: int) -> None:
        super().__init__(place, message, hint)
        self.offset = offset
        """In the effect's text."""


class EffectError(InvalidFile):
    """The rules of a pack or scenario went wrong in play. The order that led here is undone."""


def failure(
    place: Place | None, message: str, hint: str = "", notes: tuple[tuple[Place, str], ...] = ()
) -> EffectError:
    return EffectError([Problem(place, message, hint, notes=notes)])


def too_deep(place: Place) -> EffectError:
    """For Python's stack running out, as it can when modifiers ask for each other's answers."""
    return failure(place, "effects went past the limit of how deeply they may nest")


def bounded(number: int, place: Place) -> int:
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        raise failure(place, f"this number grew past the limit of {MAX_NUMBER:,}")
    return number

"""Mistakes found in files: collecting them, and reporting them as a compiler would."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

from wkrules.documents.display import excerpt, printable
from wkrules.documents.limits import MAX_ERRORS
from wkrules.documents.places import CellAddress, Place
from wkrules.errors import WkrulesError

Note = tuple[Place, str]


@dataclass(frozen=True)
class Problem:
    """One mistake. `hint` says how to mend it, and `notes` point at other places involved."""

    place: Place | None
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    notes: tuple[Note, ...] = ()

    def render(self) -> str:
        """Several lines, safe to print, with no final line end."""
        lines = _located(self.place, f"{self.severity}: {self.message}")
        if self.hint:
            lines.append(printable(f"hint: {self.hint}"))
        for place, note in self.notes:
            lines += _located(place, f"note: {note}")
        return "\n".join(line for line in lines if line)

    def as_json(self) -> dict[str, Any]:
        """Plain data. The file, lines and columns are None for a problem with no place."""
        return {
            **_place_as_json(self.place),
            "severity": self.severity,
            "message": self.message,
            "hint": self.hint,
            "notes": [{**_place_as_json(place), "message": note} for place, note in self.notes],
        }


class InvalidFile(WkrulesError):
    """A file that cannot be used, with everything found wrong in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.render() for problem in self.problems)


class Problems:
    """Collects mistakes, so that all of them can be reported in one go."""

    def __init__(self) -> None:
        self._errors: dict[tuple[str, str], Problem] = {}
        self._warnings: dict[tuple[str, str], Problem] = {}

    def error(
        self, place: Place | None, message: str, hint: str = "", notes: Iterable[Note] = ()
    ) -> None:
        """Record an error. One more than MAX_ERRORS stops the work by raising InvalidFile."""
        key = (str(place), message)
        if key in self._errors:
            return
        if len(self._errors) >= MAX_ERRORS:
            stop = Problem(None, f"stopped at the limit of {MAX_ERRORS} errors")
            raise InvalidFile([*self.errors, stop])
        self._errors[key] = Problem(place, message, hint, "error", tuple(notes))

    def warn(
        self, place: Place | None, message: str, hint: str = "", notes: Iterable[Note] = ()
    ) -> None:
        """Record something doubtful that does not make the file invalid."""
        warning = Problem(place, message, hint, "warning", tuple(notes))
        self._warnings.setdefault((str(place), message), warning)

    def include(self, errors: Iterable[Problem]) -> None:
        """Record errors that were found elsewhere."""
        for error in errors:
            self._errors.setdefault((str(error.place), error.message), error)

    @property
    def count(self) -> int:
        """Of the errors so far."""
        return len(self._errors)

    @property
    def errors(self) -> list[Problem]:
        """Each error once, file by file and from the top of each."""
        return _in_file_order(self._errors.values())

    @property
    def warnings(self) -> list[Problem]:
        """Each warning once, in the same order as `errors`."""
        return _in_file_order(self._warnings.values())

    def check(self) -> None:
        """Raise InvalidFile if there is any error."""
        if self._errors:
            raise InvalidFile(self.errors)

    @contextmanager
    def reported_together(self) -> Iterator[None]:
        """A mistake that stops the work is reported together with those found before it."""
        try:
            yield
        except InvalidFile as error:
            raise InvalidFile(dict.fromkeys([*self.errors, *error.problems])) from None


def refusal(place: Place | None, message: str, hint: str = "") -> InvalidFile:
    """The exception for one mistake after which reading cannot go on."""
    return InvalidFile([Problem(place, message, hint)])


@contextmanager
def blamed_on(place: Place | None) -> Iterator[None]:
    """A refusal that has no place, such as of a damaged zip, gets that of the line that asked."""
    try:
        yield
    except InvalidFile as error:
        raise InvalidFile(replace(p, place=p.place or place) for p in error.problems) from None


def _in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    files: dict[str, int] = {}

    def position(problem: Problem) -> tuple[int, int, CellAddress]:
        place = problem.place
        if place is None:
            return 1, 0, CellAddress("", 0, 0)
        within = place.cell or CellAddress("", place.line, place.column)
        return 0, files.setdefault(place.source.name, len(files)), within

    return sorted(problems, key=position)


def _located(place: Place | None, text: str) -> list[str]:
    if place is None:
        return [printable(text)]
    return [printable(f"{place}: {text}"), excerpt(place)]


def _place_as_json(place: Place | None) -> dict[str, Any]:
    if place is None:
        return dict.fromkeys(("file", "line", "column", "end_line", "end_column"))
    if cell := place.cell:
        span = {
            "line": cell.row,
            "column": cell.column,
            "end_line": cell.row,
            "end_column": cell.column,
        }
        return {"file": place.source.name, **span, "cell": str(cell)}
    end_line, end_column = place.end or (place.line, place.column)
    return {
        "file": place.source.name,
        "line": place.line,
        "column": place.column,
        "end_line": end_line,
        "end_column": end_column,
    }

"""What `check` would say of a text, if it were saved."""

from dataclasses import dataclass
from pathlib import Path

from wkrules.assist.buffers import Buffer, Location, Texts
from wkrules.documents import Problem
from wkrules.scenario.checking import problems_of

_NOWHERE = Location(None, 0, 0, 1, 1, 1, 1)


@dataclass(frozen=True)
class Finding(Location):
    """It may be in another file, such as a pack that the text loads, or have no `path` at all."""

    severity: str
    message: str
    hint: str
    notes: tuple[tuple[Location, str], ...] = ()


def problems(path: Path, text: str, others: Texts | None = None) -> list[Finding]:
    """Errors, and then warnings. A file of a pack's folder stands for the whole pack."""
    buffer = Buffer(path, text, others)
    return [_finding(buffer, problem) for problem in problems_of(buffer.target, buffer.files)]


def _finding(buffer: Buffer, problem: Problem) -> Finding:
    place, message = problem.place, problem.message
    if place and place.cell:  # A spreadsheet has no lines to point at.
        place, message = None, f"{place}: {message}"
    return Finding(
        **vars(buffer.locate(place) if place else _NOWHERE),
        severity=problem.severity,
        message=message,
        hint=problem.hint,
        notes=tuple((buffer.locate(at), note) for at, note in problem.notes if not at.cell),
    )

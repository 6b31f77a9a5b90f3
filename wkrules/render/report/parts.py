"""What the report is made of, and how it writes its figures."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Figures = Mapping[str, Any]

_ENDINGS = {
    "victory_points": "victory points reached",
    "last_turn": "score after the last turn",
    "last_side": "last side standing",
}


class Mark(NamedTuple):
    label: str
    value: float
    words: str
    low: float | None = None
    high: float | None = None


class Chart(NamedTuple):
    kind: str
    """`rates` and `changes` are points with intervals; or `bars`, or `columns`."""
    title: str
    marks: Sequence[Mark]
    guide: tuple[float, str] | None = None
    """A value to judge the marks against, and its name."""


class Trend(NamedTuple):
    """A line for each side, turn by turn."""

    title: str
    turns: Sequence[int]
    lines: Mapping[str, Sequence[float]]
    scale: tuple[int, float, float]
    """The last turn, and the least and most, shared with the trends that it is compared to."""


class Places(NamedTuple):
    """For a map of where things happened."""

    places: Sequence[Figures]
    games: int


class Section(NamedTuple):
    title: str
    note: str = ""
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    charts: Sequence[Chart] = ()
    points: Sequence[str] = ()
    """Sentences, set out as a list."""
    is_warning: bool = False
    trends: Sequence[Trend] = ()
    map: Places | None = None


def mark_of(label: str, estimate: Figures, words: str) -> Mark:
    return Mark(label, estimate["value"], words, estimate["low"], estimate["high"])


def rate_words(estimate: Figures) -> str:
    return range_words(estimate, 100, ".0f", "%")


def range_words(estimate: Figures, scale: int, form: str, unit: str = "") -> str:
    if estimate["value"] is None:
        return "-"
    value, low, high = (format((estimate[k] or 0) * scale, form) for k in ("value", "low", "high"))
    return f"{value}{unit}" + f" ({low} to {high})" * (estimate["low"] is not None)


def share_words(count: int, total: int) -> str:
    """Never 0% of something that happened, nor 100% of something that once did not."""
    percent = round(100 * count / total)
    return f"{min(99, max(1, percent)) if 0 < count < total else percent}%"


def counted(count: int, noun: str = "game") -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def ending_words(ending: Figures) -> str:
    return f"objective {ending['objective']}" if ending["objective"] else _ENDINGS[ending["reason"]]


def by_side(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{side} {count:,}" for side, count in counts.items())

"""The report's charts, as inline SVG. The page's style sheet colours them."""

from html import escape
from math import ceil

from rich.cells import cell_len, set_cell_size

from wkrules.documents import printable
from wkrules.render.report.sections import Chart
from wkrules.render.svg.markup import tag, tip

_WIDTH, _ROW, _TOP = 720, 24, 22
_LETTER = 7.2
_LONGEST_LABEL = 36


def escaped(words: str) -> str:
    """The only way by which words reach the page."""
    return escape(printable(words))


def drawn(chart: Chart) -> str:
    parts, height = _columns(chart) if chart.kind == "columns" else _rows(chart)
    size = {"viewBox": f"0 0 {_WIDTH} {height}", "role": "img"}
    return tag("svg", tip(chart.title), *parts, **size)


def _text(words: str, x: float, y: float, anchor: str = "start", class_: str | None = None) -> str:
    return tag("text", escaped(words), x=x, y=y, text_anchor=anchor, class_=class_)


def _line(x1: float, y1: float, x2: float, y2: float, class_: str) -> str:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=class_)


def _short(label: str) -> str:
    if cell_len(label) <= _LONGEST_LABEL:
        return label
    return set_cell_size(label, _LONGEST_LABEL - 1) + "…"


def _scale(chart: Chart) -> tuple[float, float, list[tuple[float, str]]]:
    """The least and greatest values, and the ticks. Bars carry their own figures and need none."""
    if chart.kind == "rates":
        return 0, 1, [(at / 4, f"{at * 25}%") for at in range(5)]
    if chart.kind == "changes":
        reach = max(abs(end or 0) for mark in chart.marks for end in (mark.low, mark.high))
        points = 10 * max(1, ceil(reach * 10))
        ticks = [at * points // 2 for at in range(-2, 3)]
        return -points / 100, points / 100, [(at / 100, f"{at:+}" if at else "0") for at in ticks]
    return 0, max(mark.value for mark in chart.marks) or 1, []


def _rows(chart: Chart) -> tuple[list[str], int]:
    labels = [_short(mark.label) for mark in chart.marks]
    left = max(120, 16 + _LETTER * max(map(cell_len, labels)))
    right = _WIDTH - (60 if chart.kind == "bars" else 180)
    least, most, ticks = _scale(chart)
    top = _TOP if chart.guide else 4
    bottom = top + _ROW * len(labels)

    def x(value: float) -> float:
        return left + (right - left) * (value - least) / (most - least)

    parts = []
    for value, words in ticks:
        parts.append(_line(x(value), top, x(value), bottom, "grid"))
        parts.append(_text(words, x(value), bottom + 16, "middle", "quiet"))
    if chart.guide:
        value, words = chart.guide
        parts.append(_line(x(value), top - 4, x(value), bottom, "guide"))
        parts.append(_text(words, x(value), top - 9, "middle", "quiet"))
    for at, (label, mark) in enumerate(zip(labels, chart.marks, strict=True)):
        y, end = top + _ROW * (at + 0.5), x(mark.value)
        row = [tip(f"{mark.label}: {mark.words}"), _text(label, left - 10, y + 4, "end")]
        if mark.low is None or mark.high is None:
            row.append(tag("rect", x=left, y=y - 8, width=end - left, height=16, class_="mark"))
            row.append(_text(mark.words, end + 6, y + 4, class_="figure"))
        else:
            row.append(_line(x(mark.low), y, x(mark.high), y, "interval"))
            row.append(tag("circle", cx=end, cy=y, r=5, class_="mark"))
            row.append(_text(mark.words, right + 16, y + 4))
        parts.append(tag("g", *row))
    return parts, bottom + (24 if ticks else 4)


def _columns(chart: Chart) -> tuple[list[str], int]:
    floor, tallest = 150, max(mark.value for mark in chart.marks)
    step = min(60, _WIDTH / len(chart.marks))
    every = ceil((8 + _LETTER * max(len(mark.label) for mark in chart.marks)) / step)
    parts = [_line(0, floor, step * len(chart.marks), floor, "grid")]
    for at, mark in enumerate(chart.marks):
        middle, height = step * (at + 0.5), (floor - _TOP) * mark.value / tallest
        corner = {"x": middle - step * 0.4, "y": floor - height}
        words = tip(f"{mark.label}: {mark.words}")
        parts.append(tag("rect", words, width=step * 0.8, height=height, class_="mark", **corner))
        if mark.value:
            parts.append(_text(mark.words, middle, floor - height - 5, "middle"))
        if at % every == 0:
            parts.append(_text(mark.label, middle, floor + 16, "middle", "quiet"))
    return parts, floor + 24

"""The report's charts, as inline SVG. The page's style sheet colours them."""

from collections.abc import Mapping
from html import escape
from math import ceil, floor, log10

from rich.cells import cell_len, set_cell_size

from wkrules.documents import printable
from wkrules.render.report.parts import Chart, Trend
from wkrules.render.svg.markup import points, tag, tip

_WIDTH, _ROW, _TOP = 720, 24, 22
_LETTER = 7.2
_LONGEST_LABEL = 36


def escaped(words: str) -> str:
    """The only way by which words reach the page."""
    return escape(printable(words))


def drawn(chart: Chart) -> str:
    parts, height = _columns(chart) if chart.kind == "columns" else _rows(chart)
    size = {"viewBox": f"0 0 {_WIDTH} {height}", "role": "img"}
    return tag("svg", tip(chart.title), *parts, class_="chart", **size)


def drawn_trend(trend: Trend, colours: Mapping[str, str]) -> str:
    """Each line is named at its end, so colour is not the only cue."""
    last, least, most = trend.scale
    step = _round_step((most - least) / 4)
    ticks = range(floor(least / step) * step, ceil(most / step) * step + 1, step)
    left, right, top = 12 + _LETTER * max(len(str(tick)) for tick in ticks), 330, 10
    bottom = max(150, top + 14 * len(trend.lines))

    def at(turn: float, value: float) -> tuple[float, float]:
        height = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return left + (right - left) * turn / last, bottom - (bottom - top) * height

    parts = [tip(trend.title), _text("turn", right + 14, bottom + 17, class_="quiet")]
    for tick in ticks:
        parts.append(_line(*at(0, tick), *at(last, tick), "grid"))
        parts.append(_text(str(tick), left - 6, at(0, tick)[1] + 4, "end", "quiet"))
    for turn in range(0, last + 1, _round_step(last / 10)):
        parts.append(_text(str(turn), at(turn, 0)[0], bottom + 17, "middle", "quiet"))
    by_height = sorted(trend.lines.items(), key=lambda line: -line[1][-1])
    label_y = 0.0
    for place, (side, values) in enumerate(by_height, 1):
        corners = [at(*pair) for pair in zip(trend.turns, values, strict=True)]
        (x, y), lowest = corners[-1], bottom - 14 * (len(by_height) - place)
        label_y = min(max(y + 4, label_y + 14), lowest)
        drawing = (
            tip(f"{side}: {values[-1]:g} after turn {trend.turns[-1]}"),
            tag("polyline", points=points(corners)),
            tag("circle", cx=x, cy=y, r=3),
            _text(_short(side, 10), x + 8, label_y),
        )
        parts.append(tag("g", *drawing, class_="side", color=colours[side]))
    return tag("svg", *parts, class_="chart", viewBox=f"0 0 410 {bottom + 24}", role="img")


def _round_step(least: float) -> int:
    """1, 2, 5, 10, 20 and so on."""
    power = int(10 ** floor(log10(max(1, least))))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)


def _text(words: str, x: float, y: float, anchor: str = "start", class_: str | None = None) -> str:
    return tag("text", escaped(words), x=x, y=y, text_anchor=anchor, class_=class_)


def _line(x1: float, y1: float, x2: float, y2: float, class_: str) -> str:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=class_)


def _short(label: str, longest: int = _LONGEST_LABEL) -> str:
    return label if cell_len(label) <= longest else set_cell_size(label, longest - 1) + "…"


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
    base, tallest = 150, max(mark.value for mark in chart.marks)
    step = min(60, _WIDTH / len(chart.marks))
    every = ceil((8 + _LETTER * max(len(mark.label) for mark in chart.marks)) / step)
    parts = [_line(0, base, step * len(chart.marks), base, "grid")]
    for at, mark in enumerate(chart.marks):
        middle, height = step * (at + 0.5), (base - _TOP) * mark.value / tallest
        corner = {"x": middle - step * 0.4, "y": base - height}
        words = tip(f"{mark.label}: {mark.words}")
        parts.append(tag("rect", words, width=step * 0.8, height=height, class_="mark", **corner))
        if mark.value:
            parts.append(_text(mark.words, middle, base - height - 5, "middle"))
        if at % every == 0:
            parts.append(_text(mark.label, middle, base + 16, "middle", "quiet"))
    return parts, base + 24

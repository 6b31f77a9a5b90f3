"""The report on a terminal."""

from rich.text import Text

from wkrules.engine import GameConfig
from wkrules.render.lines import line, paragraphs, table, wrapped
from wkrules.render.report import trust
from wkrules.render.report.battle_map import map_lines
from wkrules.render.report.parts import Figures, Section, counted
from wkrules.render.report.sections import conclusions, details, opening, warnings

_WARNING = "bold yellow"


def report_lines(report: Figures, config: GameConfig, width: int) -> list[Text]:
    """A terminal is read from the bottom, so that has the conclusions, and recalls the warnings."""
    head = [one for words in opening(report) for one in wrapped(words, width)]
    first = warnings(report)
    parts = [[line(report["scenario"], style="bold"), *head]]
    parts += [_lines(s, config, width) for s in (*first, *details(report), *conclusions(report))]
    if count := sum(len(section.points) for section in first):
        words = f'Read the {counted(count, "warning")} under "{trust.TITLE}", at the top.'
        parts.append(wrapped(words, width, "! ", style=_WARNING))
    return paragraphs(parts)


def _lines(section: Section, config: GameConfig, width: int) -> list[Text]:
    lines = [line(section.title, style="bold underline")]
    lines += wrapped(section.note, width) if section.note else ()
    bullet, style = ("  ! ", _WARNING) if section.is_warning else ("  - ", "")
    for point in section.points:
        lines += wrapped(point, width, bullet, style=style)
    lines += map_lines(section.map, config, width) if section.map else ()
    # Cells are never wrapped, so that a file's name can be copied or clicked.
    return [*lines, *table(section.rows, section.heads, "  ")]

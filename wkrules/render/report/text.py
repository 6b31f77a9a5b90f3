"""The report on a terminal."""

from rich.text import Text

from wkrules.render.lines import line, paragraphs, table, wrapped
from wkrules.render.report.sections import Figures, opening, sections


def report_lines(report: Figures, width: int) -> list[Text]:
    head = [one for words in opening(report) for one in wrapped(words, width)]
    parts = [[line(report["scenario"], style="bold"), *head]]
    for title, note, heads, rows, _ in sections(report):
        lines = [line(title, style="bold underline"), *(wrapped(note, width) if note else ())]
        # Cells are never wrapped, so that a file's name can be copied or clicked.
        parts.append([*lines, *table(rows, heads, "  ")])
    return paragraphs(parts)

"""The report as one HTML file that needs nothing else: no script, font or picture."""

import re

from wkrules.render.report.charts import drawn, escaped
from wkrules.render.report.sections import Figures, Section, opening, sections

_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*%?|-|")
_STYLE = """
:root { color-scheme: light dark; --ink: #1f2328; --quiet: #59636e; --rule: #d8dee4;
  --paper: #fff; --mark: #2f6db5 }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --quiet: #9da7b1; --rule: #363c44;
  --paper: #14181d; --mark: #6ea8ec } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 860px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { margin-bottom: .3rem }
h2 { margin: 2.2rem 0 .5rem; border-bottom: 2px solid var(--rule) }
p { margin: .3rem 0; color: var(--quiet) }
figure { margin: 1rem 0; break-inside: avoid }
figcaption { font-weight: 600 }
.wide { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; text-align: left; border-bottom: 1px solid var(--rule) }
.number { text-align: right }
svg { display: block; width: 100%; max-width: 720px; font-size: 13px }
text { fill: var(--ink) }
.figure { stroke: var(--paper); stroke-width: 7; paint-order: stroke }
.quiet { fill: var(--quiet); font-size: 12px }
.mark { fill: var(--mark) }
.interval { stroke: var(--mark); stroke-width: 3; opacity: .55 }
.grid { stroke: var(--rule) }
.guide { stroke: var(--quiet); stroke-dasharray: 4 3 }
"""


def report_page(report: Figures) -> str:
    name = escaped(report["scenario"])
    found = sections(report)
    if report["difference"]:  # A terminal is read from the bottom, and a page from the top.
        found.insert(0, found.pop())
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy"'
        " content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        f"<title>{name}: simulation</title>\n<style>{_STYLE}</style>\n<h1>{name}</h1>",
        *(f"<p>{escaped(words)}</p>" for words in opening(report)),
        *map(_section, found),
        "</html>\n",
    ]
    return "\n".join(parts)


def _section(section: Section) -> str:
    parts = [f"<h2>{escaped(section.title)}</h2>"]
    if section.note:
        parts.append(f"<p>{escaped(section.note)}</p>")
    for chart in section.charts:
        if chart.marks:
            caption = f"<figcaption>{escaped(chart.title)}</figcaption>"
            parts.append(f"<figure>{caption}{drawn(chart)}</figure>")
    if section.rows:
        styles = [
            ' class="number"' * all(map(_NUMBER.fullmatch, column))
            for column in zip(*section.rows, strict=True)
        ]
        parts.append('<div class="wide"><table>')
        for kind, row in (("th", section.heads), *(("td", row) for row in section.rows)):
            cells = (f"<{kind}{s}>{escaped(c)}</{kind}>" for s, c in zip(styles, row, strict=True))
            parts.append(f"<tr>{''.join(cells)}</tr>")
        parts.append("</table></div>")
    return "\n".join(parts)

"""The report as one HTML file that needs nothing else: no script, font or picture."""

import re

from wkrules.engine import GameConfig
from wkrules.render.report.battle_map import PICTURE_KEY, map_picture, side_colours
from wkrules.render.report.charts import drawn, drawn_trend, escaped
from wkrules.render.report.parts import Figures, Section
from wkrules.render.report.sections import conclusions, details, opening, warnings

_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*%?|-|")
STYLE = """
:root { color-scheme: light dark; --ink: #1f2328; --quiet: #59636e; --rule: #d8dee4;
  --paper: #fff; --mark: #2f6db5; --alarm: #b35c00; --alarm-paper: #fff6e3 }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --quiet: #9da7b1; --rule: #363c44;
  --paper: #14181d; --mark: #6ea8ec; --alarm: #f0b24a; --alarm-paper: #2b2212 } }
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
ul { margin: .5rem 0; padding-left: 1.2rem }
li { margin: .3rem 0 }
.warning { margin-top: 1.4rem; padding: .7rem 1.1rem; background: var(--alarm-paper);
  border-left: 6px solid var(--alarm); border-radius: 4px }
.warning h2 { margin: 0; border: 0; color: var(--alarm) }
.trends { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1.5rem }
.trends figure { margin: .6rem 0 }
@media (max-width: 600px) { .trends { grid-template-columns: 1fr } }
.map { display: block; max-width: 100%; border-radius: 6px }
.chart { display: block; width: 100%; max-width: 720px; font-size: 13px; fill: var(--ink) }
.side { --own: color-mix(in srgb, currentColor 78%, var(--ink)); fill: var(--own);
  font-weight: 600 }
.side polyline { fill: none; stroke: var(--own); stroke-width: 2.5; stroke-linejoin: round }
.figure { stroke: var(--paper); stroke-width: 7; paint-order: stroke }
.quiet { fill: var(--quiet); font-size: 12px }
.mark { fill: var(--mark) }
.interval { stroke: var(--mark); stroke-width: 3; opacity: .55 }
.grid { stroke: var(--rule) }
.guide { stroke: var(--quiet); stroke-dasharray: 4 3 }
"""


def report_page(report: Figures, config: GameConfig, stylesheet: str | None = None) -> str:
    """A server that allows no inline style gives the address at which it has `STYLE`."""
    name = escaped(report["scenario"])
    style = (
        '<meta http-equiv="Content-Security-Policy"'
        f" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>{STYLE}</style>"
    )
    found = [*warnings(report), *conclusions(report), *details(report)]
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<link rel="stylesheet" href="{stylesheet}">' if stylesheet else style,
        f"<title>{name}: simulation</title>\n<h1>{name}</h1>",
        *(f"<p>{escaped(words)}</p>" for words in opening(report)),
        *(_section(section, config) for section in found),
        "</html>\n",
    ]
    return "\n".join(parts)


def _section(section: Section, config: GameConfig) -> str:
    parts = [f"<h2>{escaped(section.title)}</h2>"]
    if section.note:
        parts.append(f"<p>{escaped(section.note)}</p>")
    if section.points:
        parts += ["<ul>", *(f"<li>{escaped(point)}</li>" for point in section.points), "</ul>"]
    if section.trends:
        colours = side_colours(config)
        figures = (_figure(one.title, drawn_trend(one, colours)) for one in section.trends)
        parts += ['<div class="trends">', *figures, "</div>"]
    if section.map:
        parts.append(f"<figure>{map_picture(section.map, config)}<p>{PICTURE_KEY}</p></figure>")
    for chart in section.charts:
        if chart.marks:
            parts.append(_figure(chart.title, drawn(chart)))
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
    start = '<section class="warning">' if section.is_warning else "<section>"
    return "\n".join([start, *parts, "</section>"])


def _figure(title: str, picture: str) -> str:
    return f"<figure><figcaption>{escaped(title)}</figcaption>{picture}</figure>"

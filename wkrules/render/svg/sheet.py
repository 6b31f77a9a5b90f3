"""A whole page: the title, the map and its legend."""

from collections.abc import Mapping

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.render.svg.cities import cities
from wkrules.render.svg.geometry import bounds
from wkrules.render.svg.ground import ground
from wkrules.render.svg.legend import legend
from wkrules.render.svg.markup import (
    is_wide,
    language,
    number,
    placed,
    sans,
    serif,
    stroke,
    tag,
    text,
    tip,
)
from wkrules.render.svg.paint import INK, PAPER, liveries, mixed
from wkrules.render.svg.pieces import pieces

_MARGIN, _HEAD, _NARROWEST, _WIDEST_PLAIN = 36, 104, 560, 1300


def sheet(
    view: View, rules: Ruleset, title: str, caption: str, colours: Mapping[str, str] | None = None
) -> str:
    """An SVG document that needs no other file. `colours` are those that players ask for."""
    players, box = liveries(view.sides, colours or {}), bounds(view.terrain)
    # A large map is printed smaller, so its title and legend grow too.
    zoom = max(1, round((box.width / _WIDEST_PLAIN) ** 0.6, 1))
    inner = max(box.width / zoom, _NARROWEST)
    key, key_height = legend(view, rules, players, inner)
    rule = _HEAD + box.height / zoom + 22
    width, height = inner + 2 * _MARGIN, rule + 10 + key_height + _MARGIN - 8
    faint, heading = mixed(PAPER, INK, 0.45), {"font_family": serif(), "font_weight": "bold"}
    slant = None if is_wide(caption) else "italic"  # Such scripts have no italics.
    frame = (
        tag("rect", width=width, height=height, fill=PAPER),
        tag("rect", x=10, y=10, width=width - 20, height=height - 20, fill="none", stroke=INK),
        tag("rect", x=14, y=14, width=width - 28, height=height - 28, fill="none", stroke=faint),
        text(title, (width / 2, 48), 30, room=inner, anchor="middle", **heading),
        text(caption, (width / 2, 80), 14, room=inner, font_family=serif(), font_style=slant),
        stroke(f"M{_MARGIN} {number(rule)}h{number(inner)}", faint, 1),
        placed((_MARGIN, rule + 10), key),
    )
    layers = ground(view, rules), cities(view, players, rules.phrases), pieces(view, rules, players)
    origin = (width * zoom - box.width) / 2 - box.left, _HEAD * zoom - box.top
    body = tip(title), placed((0, 0), *frame, scale=zoom), placed(origin, "\n".join(layers))
    document = tag(
        "svg",
        "\n".join(body),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width * zoom)} {number(height * zoom)}",
        width=width * zoom,
        height=height * zoom,
        font_family=sans(),
        fill=INK,
        **language(),
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n'

"""The drawing for each `look` of terrain, hexside and site. Each is centred on the origin."""

from collections.abc import Callable
from random import Random

from wkrules.render.svg.geometry import CORNERS, RADIUS
from wkrules.render.svg.markup import placed, points, stroke, tag, text
from wkrules.render.svg.paint import INK, LABEL, Style, ink_on, mixed

WATER = "#3c7fb1"
_END = RADIUS // 2


def _grass(colour: str, line: str) -> str:
    return stroke("M-4 2l-2-4M0 2v-6M4 2l2-4", mixed(colour, line, 0.4), 1.1)


def _tree(colour: str, line: str) -> str:
    crown = "M-7 5a6.5 6.5 0 0 1-1.5-11a8.6 8.6 0 0 1 17 0a6.5 6.5 0 0 1-1.5 11z"
    return (
        stroke("M0 4v7", line, 2.2)
        + stroke(crown, line, 1, mixed(colour, "#14501e", 0.36))
        + stroke("M-5-6a5 5 0 0 1 5-4.5", mixed(colour, LABEL, 0.3), 1.4)
    )


def _reeds(colour: str, line: str) -> str:
    return (
        stroke("M-12 6h24M-6 10h13", mixed(colour, WATER, 0.6), 1.5)
        + stroke("M0 5v-13M-3 5q0-6-5-10M3 5q0-6 5-9", line, 1.1)
        + stroke("M0-7v-4", line, 2.8)
    )


def _dune(colour: str, line: str) -> str:
    shade = tag("path", d="M1-5q5 6 14 9q-9 2-15 0q4-4 1-9", fill=mixed(colour, "#9a5f14", 0.24))
    return shade + stroke("M-15 4q9-2 16-9q5 6 14 9", mixed(line, "#b97a24", 0.55), 1.2)


def _peak(colour: str, line: str) -> str:
    return (
        tag("path", d="M-20 12L0-18L20 12z", fill=mixed(colour, LABEL, 0.4))
        + tag("path", d="M0-18L20 12H4L-1 3L3-5z", fill=mixed(colour, INK, 0.3))
        + tag("path", d="M0-18l-7 10.5l5-2l4.5 3z", fill=LABEL)
        + stroke("M-20 12L0-18L20 12", line, 1.3)
    )


def _shore(colour: str, line: str) -> str:
    ripple = stroke("M-9-2q3-3 6 0t6 0t6 0", mixed(colour, WATER, 0.6), 1.2)
    return ripple + stroke("M-7 4h.1M-1 6h.1M4 3.5h.1M9 6h.1", mixed(colour, "#8a6238", 0.6), 1.8)


def _wave(colour: str, line: str) -> str:
    return stroke("M-13 0q5 1 6.5-4q6.5 8 13 0q1.5 5 6.5 4", mixed(colour, LABEL, 0.7), 1.6)


_SPARSE = ((-24, -34), (30, -28), (-44, 6), (2, 0), (44, 12), (-20, 38), (20, 44))
_DENSE = (
    *((x, -35) for x in (-36, -1, 35)),
    *((x, -7) for x in (-49, -17, 17, 49)),
    *((x, 22) for x in (-36, 0, 36)),
    *((x, 48) for x in (-16, 17)),
)
_RANGE = ((-22, -28), (20, -24), (-38, 8), (38, 10), (0, 5), (-16, 38), (17, 40))
_MOTIFS: dict[str, tuple[Callable[[str, str], str], tuple[tuple[int, int], ...]]] = {
    "plain": (_grass, _SPARSE),
    "trees": (_tree, _DENSE),
    "reeds": (_reeds, _SPARSE),
    "dunes": (_dune, _SPARSE),
    "peaks": (_peak, _RANGE),
    "shore": (_shore, _SPARSE),
    "waves": (_wave, _SPARSE),
}


def terrain(style: Style, variant: int = 0) -> str:
    """A whole hex. Variants scatter the pattern differently."""
    line = mixed(style.colour, ink_on(style.colour), 0.62)
    parts = [tag("polygon", points=points(CORNERS), fill=style.colour)]
    draw, spots = _MOTIFS.get(style.look, (None, _SPARSE))
    scatter = Random(variant)
    for at, (x, y) in enumerate(spots):
        if draw is None or (style.symbol and at % 2):
            motif = text(style.symbol, (0, 0), 20, fill=line, font_weight="bold")
        else:
            motif = draw(style.colour, line)
        spot = x + scatter.uniform(-4, 4), y + scatter.uniform(-4, 4)
        parts.append(placed(spot, motif, scale=scatter.uniform(0.95, 1.2)))
    return "".join(parts)


def bay(colour: str) -> str:
    """Open water reaching over a hexside into the shore, which lies to the west."""
    edge = f"M0-{_END}C-6-30-20-30-17-14S-12 2-17 14S-6 30 0 {_END}"
    return stroke(edge, "#efe3b8", 6, stroke_linecap="butt") + tag(
        "path", d=f"{edge}z", fill=colour
    )


def road(path: str, colour: str) -> str:
    casing = stroke(path, mixed(colour, LABEL, 0.75), 9, stroke_linecap="butt")
    return casing + stroke(path, colour, 4.5)


def along(style: Style, water: str) -> str:
    """What lies along a hexside, which runs down the y axis."""
    colour, whole = style.colour, f"M0-{_END}V{_END}"
    if style.look in ("stream", "span"):
        colour = water if style.look == "span" else colour
        bends = f"M0-{_END}q5 10 0 20t0 20t0 20t0 20"
        return stroke(bends, colour, 9) + stroke(bends, mixed(colour, LABEL, 0.4), 3)
    if style.look == "crest":
        teeth = "".join(f"M0 {y - 5}l{x} 5l{-x} 5z" for y in range(-32, 33, 16) for x in (-9, 9))
        return stroke(whole, colour, 4) + stroke(teeth, colour, 1, colour)
    if style.look == "wall":
        stone = mixed(colour, "#d8d4cb", 0.6)
        dashes = {"stroke_dasharray": "8 8", "stroke_dashoffset": "-4", "stroke_linecap": "butt"}
        merlons = stroke(whole, INK, 14, "none", **dashes)
        return merlons + stroke(whole, INK, 8) + stroke(whole, stone, 5)
    if style.look == "path":
        return ""
    return stroke(whole, LABEL, 9) + stroke(whole, colour, 5.5, stroke_dasharray="5 10")


def over(style: Style) -> str:
    """What lies on top of the roads at a hexside."""
    if style.look != "span":
        return ""
    deck = tag("rect", x=-12, y=-6, width=24, height=12, fill=mixed(style.colour, LABEL, 0.55))
    planks = stroke("M-7.5-6v12M-2.5-6v12M2.5-6v12M7.5-6v12", style.colour, 1)
    return deck + planks + stroke("M-16-10l4 4h24l4-4M-16 10l4-4h24l4 4", INK, 2)


def badge(style: Style, radius: float = 9) -> str:
    if not style.symbol:
        return ""
    disc = tag("circle", r=radius, fill=LABEL, stroke=style.colour, stroke_width=2.2)
    return disc + text(style.symbol, (0, 0), 1.3 * radius, room=1.7 * radius, font_weight="bold")


def site(style: Style) -> str:
    if style.look != "stones":
        return badge(style, 12)
    stone = mixed(style.colour, "#d8d4cb", 0.85)
    return (
        tag("ellipse", cy=8, rx=22, ry=7, fill=LABEL, stroke=INK, stroke_width=0.6, opacity=0.85)
        + stroke("M-18 8v-11h5v11zM13 8v-11h5v11zM-9 11v-18h6v18zM3 11v-18h6v18z", INK, 1.1, stone)
        + stroke("M-11-7v-5h22v5z", INK, 1.1, stone)
        + placed((18, -8), badge(style, 6))
    )

"""The printed map: terrain, hexsides, sites and the names of hexes. No player appears in it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import cos, radians, sin
from typing import NamedTuple

from wkrules.board.hexes import DIRECTIONS, beside, coordinates
from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.render.svg import looks
from wkrules.render.svg.geometry import CORNERS, FOOT, HEAD, Point, bearing, between, centre
from wkrules.render.svg.markup import placed, points, tag, text, tip
from wkrules.render.svg.paint import INK, Kinds, Style, ink_on, mixed, styles

_VARIANTS = 3


class Scenery(NamedTuple):
    """How each kind of terrain, hexside and site is drawn."""

    terrain: Mapping[str, Style]
    hexsides: Mapping[str, Style]
    sites: Mapping[str, Style]

    @classmethod
    def of(cls, rules: Ruleset) -> "Scenery":
        return cls.of_kinds(rules.terrain, rules.hexsides, rules.sites)

    @classmethod
    def of_kinds(cls, terrain: Kinds, hexsides: Kinds, sites: Kinds) -> "Scenery":
        return cls(styles(terrain, 0.8), styles(hexsides, 0.4), styles(sites, 0.4))

    @property
    def water(self) -> str:
        """The colour of what runs under a span."""
        return next((s.colour for s in self.hexsides.values() if s.look == "stream"), looks.WATER)


def ground(view: View, rules: Ruleset) -> str:
    return ground_in(view, Scenery.of(rules))


def ground_in(view: View, scenery: Scenery) -> str:
    layers = (
        *_terrain(view, scenery),
        *_bays(view, scenery),
        _grid(view),
        *_hexsides(view, scenery),
        *_sites(view, scenery),
        *_names(view, scenery),
    )
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("g", "\n".join(layers), class_="ground", fill=INK, **rounded)


def _terrain(view: View, scenery: Scenery) -> Iterator[str]:
    """Each pattern is drawn once and used again, which keeps a large map small."""
    ids: dict[tuple[str, int], str] = {}
    for hex_, kind in view.terrain.items():
        (column, row), (x, y) = coordinates(hex_), centre(hex_)
        key = kind, (column + row % 2 * 2) % _VARIANTS
        if key not in ids:
            ids[key] = f"terrain-{len(ids)}"
            yield tag("defs", tag("g", looks.terrain(scenery.terrain[kind], key[1]), id=ids[key]))
        yield tag("use", href=f"#{ids[key]}", x=x, y=y, data_hex=hex_)


def _bays(view: View, scenery: Scenery) -> Iterator[str]:
    style = {hex_: scenery.terrain[kind] for hex_, kind in view.terrain.items()}
    for hex_ in (hex_ for hex_ in style if style[hex_].look == "shore"):
        for other in (beside(hex_, direction) or "" for direction in DIRECTIONS):
            if other in style and style[other].look == "waves":
                bay = looks.bay(style[other].colour)
                yield placed(between(hex_, other), bay, turn=bearing(hex_, other))


def _grid(view: View) -> str:
    outlines = (
        f"M{points((x + dx, y + dy) for dx, dy in CORNERS)}z" for x, y in map(centre, view.terrain)
    )
    return tag("path", d="".join(outlines), fill="none", stroke=INK, opacity=0.38)


def _spread(kinds: tuple[str, ...], kind: str, scenery: Scenery) -> tuple[float, float]:
    """So that features on one hexside do not hide each other: how far aside a line is drawn, and
    how far along its badge."""
    lines = [one for one in kinds if scenery.hexsides[one].look != "path"]
    aside = 11 * (lines.index(kind) - (len(lines) - 1) / 2) if kind in lines else 0
    return aside, 20 * (kinds.index(kind) - (len(kinds) - 1) / 2)


def _along(middle: Point, turn: float, far: float) -> Point:
    return middle[0] - far * sin(radians(turn)), middle[1] + far * cos(radians(turn))


def _hexsides(view: View, scenery: Scenery) -> Iterator[str]:
    under, above = [], []
    exits: dict[str, list[tuple[Point, str]]] = defaultdict(list)
    for pair, kind in view.all_features():
        a, b = pair.split("-")
        style, middle, turn = scenery.hexsides[kind], between(a, b), bearing(a, b)
        aside, along = _spread(view.features(pair), kind, scenery)
        if drawn := looks.along(style, scenery.water):
            under.append(placed(middle, placed((aside, 0), drawn) if aside else drawn, turn=turn))
        if drawn := looks.over(style):
            above.append(placed(middle, drawn, turn=turn))
        if style.symbol:
            above.append(placed(_along(middle, turn, along), looks.badge(style)))
        if style.look in ("path", "span"):
            for hex_ in (a,) if b in DIRECTIONS else (a, b):
                exits[hex_].append((middle, style.colour))
    roads: dict[str, str] = defaultdict(str)
    for hex_, ends in exits.items():
        hub = points([centre(hex_)])
        if len(ends) == 2 and ends[0][1] == ends[1][1] and hex_ not in view.cities:
            roads[ends[0][1]] += f"M{points([ends[0][0]])}Q{hub} {points([ends[1][0]])}"
        else:
            for end, colour in ends:
                roads[colour] += f"M{hub}L{points([end])}"
    yield from (*under, *(looks.road(path, colour) for colour, path in roads.items()), *above)


def _sites(view: View, scenery: Scenery) -> Iterator[str]:
    for hex_, here in view.sites.items():
        x, y = centre(hex_)
        for at, kind in enumerate(here):
            if hex_ in view.cities:  # Its name has the foot, so they flank the hex's name.
                spot, scale = (x + (-1) ** at * (26 + at // 2 * 18), y + HEAD + 6), 0.65
            else:
                scale = min(1, 2 / len(here))
                spot = x + (at - (len(here) - 1) / 2) * 40 * scale, y + FOOT + 1
            drawn = looks.site(scenery.sites[kind])
            yield placed(spot, tip(scenery.sites[kind].name), drawn, scale=scale, class_="site")


def _names(view: View, scenery: Scenery) -> Iterator[str]:
    for hex_, kind in view.terrain.items():
        (x, y), colour = centre(hex_), scenery.terrain[kind].colour
        yield text(hex_, (x, y + HEAD), 11, room=28, fill=mixed(colour, ink_on(colour), 0.85))

"""Colours, and how terrain and players are told apart without them."""

from collections import Counter
from collections.abc import Mapping
from colorsys import hls_to_rgb
from math import dist
from typing import NamedTuple

from wkrules.content.model import Feature
from wkrules.render.players import Players
from wkrules.scenario.seats import NAMED_COLOURS

INK, PAPER, LABEL, GOLD, ALARM = "#2b2622", "#f6f0e1", "#fffaee", "#e9bd45", "#a3201a"
_TOO_ALIKE = 40


class Livery(NamedTuple):
    colour: str
    letter: str


def liveries(sides: Mapping[str, str], wanted: Mapping[str, str]) -> dict[str, Livery]:
    """No two alike. First claim is to one's name, then to a colour that nobody else wants."""
    shared = Counter(wanted.values())
    named = {p: NAMED_COLOURS[p.lower()] for p in sides if p.lower() in NAMED_COLOURS}
    claims = [
        *((p, colour) for p, colour in named.items() if colour == (wanted.get(p) or colour)),
        *((p, colour) for p, colour in wanted.items() if colour and shared[colour] == 1),
        *named.items(),
        *((p, colour) for p, colour in wanted.items() if colour),
        *((p, colour) for p in sides for colour in NAMED_COLOURS.values()),
    ]
    given: dict[str, str] = {}
    for player, colour in claims:
        if all(dist(_rgb(colour), _rgb(other)) > _TOO_ALIKE for other in given.values()):
            given.setdefault(player, colour)
    letters = Players(sides).letters
    # A picture has room for any script, so a name outside ASCII keeps its own initial.
    initials = Counter(player[0].upper() for player in sides)
    for player in sides:
        initial = player[0].upper()
        if initial.isalpha() and not initial.isascii() and initials[initial] == 1:
            letters[player] = initial
    return {player: Livery(given.get(player, LABEL), letters[player]) for player in sides}


class Style(NamedTuple):
    look: str
    colour: str
    symbol: str
    """Empty if its look is enough to know it by."""
    name: str = ""


Kinds = Mapping[str, Feature | Style]
"""Of terrain, hexside or site, as a pack has them."""


def styles(features: Kinds, lightness: float) -> dict[str, Style]:
    """One with no look, or with an earlier one's, shows its symbol. A missing colour is made up."""
    found, looks = {}, {"", "marker"}
    for at, (id_, feature) in enumerate(features.items()):
        # Steps of the golden ratio keep any number of hues apart.
        hue = hls_to_rgb((0.45 + at * 0.618) % 1, lightness, 0.42)
        colour = feature.colour or _written([255 * part for part in hue])
        symbol = feature.symbol or feature.name[:1] or id_[0]
        shown = symbol if feature.look in looks else ""
        found[id_] = Style(feature.look, colour, shown, feature.name)
        looks.add(feature.look)
    return found


def mixed(colour: str, other: str, share: float) -> str:
    return _written([a + (b - a) * share for a, b in zip(_rgb(colour), _rgb(other), strict=True)])


def ink_on(colour: str) -> str:
    red, green, blue = _rgb(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else LABEL


def _rgb(colour: str) -> list[int]:
    return [int(colour[at : at + 2], 16) for at in (1, 3, 5)]


def _written(parts: list[float]) -> str:
    return "#" + "".join(f"{round(part):02x}" for part in parts)

"""Cities: a town to stand on, and a plate below the blocks with all that a player needs to know."""

from collections.abc import Mapping

from wkrules.engine import CityView, View
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.svg.geometry import FOOT, centre
from wkrules.render.svg.markup import placed, serif, stroke, tag, text, text_width, tip
from wkrules.render.svg.paint import GOLD, INK, LABEL, Livery, ink_on

_NAME_SIZE, _NAME_ROOM, _SLOT = 12.5, 90, 16.5
_STONE, _ROOF = "#f1e8d2", "#b4634a"


def cities(view: View, players: Mapping[str, Livery], phrases: Phrasebook = UNTRANSLATED) -> str:
    drawn = []
    for hex_, city in view.cities.items():
        name, holder = phrases.word(city.name), city.controller or Message("cell.nobody")
        id_ = "city_tip.port" if city.port else "city_tip.city"
        about = Message(id_, name=name or hex_, value=city.value, holder=holder, gold=city.gold)
        label = placed((0, FOOT), _plate(city, name, players.get(city.controller or "")))
        towers = placed((0, -3), town(city.value), scale=0.95)
        drawn.append(placed(centre(hex_), tip(str(about)), towers, label, class_="city"))
    return tag("g", "\n".join(drawn), class_="cities", fill=INK, stroke_linejoin="round")


def town(value: int) -> str:
    """The greater its value, the more towers."""
    parts = [tag("circle", r=30, fill="#e8dcbc", stroke=INK, stroke_width=0.7)]
    for x, top in {1: [(0, -9)], 2: [(-9, -11), (9, -6)]}.get(
        value, [(-14, -6), (14, -6), (0, -14)]
    ):
        parts.append(stroke(f"M{x - 6} 16V{top}h12V16z", INK, 1.1, _STONE))
        parts.append(stroke(f"M{x - 8} {top}l8-12l8 12z", INK, 1.1, _ROOF))
        parts.append(stroke(f"M{x} {top + 4}v4", INK, 2))
    wall = "M-22 19V4" + "h4v3h4V4" * 5 + "h4V19z"
    return "".join(
        [*parts, stroke(wall, INK, 1.1, _STONE), tag("path", d="M-4 19v-5a4 4 0 0 1 8 0v5z")]
    )


def coin(value: int) -> str:
    disc = tag("circle", r=7.5, fill=GOLD, stroke=INK, stroke_width=0.8)
    return disc + text(str(value), (0, 0), 11, room=13, font_weight="bold")


def anchor() -> str:
    shape = "M0-3.5V6.5M-3.5-1.5h7M-6 2q1 4.5 6 4.5t6-4.5M0-3.5a1.7 1.7 0 1 1 .01 0"
    disc = tag("circle", r=7.5, fill="#1d4f78", stroke=INK, stroke_width=0.8)
    return disc + placed((0, 0), stroke(shape, LABEL, 1.7, stroke_linecap="round"), scale=0.75)


def shield(holder: Livery) -> str:
    shape = stroke("M-7.5-8h15v8q0 6-7.5 9q-7.5-3-7.5-9z", INK, 0.8, holder.colour)
    letter = text(holder.letter, (0, -0.7), 10.5, fill=ink_on(holder.colour), font_weight="bold")
    return shape + letter


def _plate(city: CityView, name: str, holder: Livery | None) -> str:
    """Two tiers, to follow the hex's point and keep clear of its neighbours' names."""
    marks = [coin(city.value), *[anchor()] * city.port, *([shield(holder)] if holder else [])]
    parts = []
    if name:
        width = min(_NAME_ROOM, text_width(name, _NAME_SIZE)) + 12
        style = {"font_family": serif(), "font_weight": "bold"}
        parts = [
            tag("rect", x=-width / 2, y=-13, width=width, height=18, rx=4, fill=LABEL, stroke=INK),
            text(name, (0, -4), _NAME_SIZE, room=_NAME_ROOM, anchor="middle", **style),
        ]
    for at, mark in enumerate(marks):
        parts.append(placed(((at - (len(marks) - 1) / 2) * _SLOT, 12 if name else 0), mark))
    return "".join(parts)

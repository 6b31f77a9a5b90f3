"""The key to what is on this map, and a close-up of each crowded hex."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.messages import Message
from wkrules.render.svg import blocks, looks
from wkrules.render.svg.cities import anchor, coin, shield
from wkrules.render.svg.geometry import CORNERS
from wkrules.render.svg.ground import Scenery
from wkrules.render.svg.markup import placed, points, serif, stroke, tag, text, text_width
from wkrules.render.svg.paint import INK, Livery
from wkrules.render.svg.pieces import ROOMY, stacks, swords

_HEADING, _WORDS, _ROOM = 92, 13, 300

_ASIDE = ("reserve", "shelter", "aboard")


class _Item(NamedTuple):
    drawing: str
    words: str | Message = ""
    size: float = 40


def legend(
    view: View, rules: Ruleset, players: Mapping[str, Livery], width: float
) -> tuple[str, float]:
    """The drawing, with its top left at the origin, and its height."""
    scenery = Scenery.of(rules)
    groups = [
        (Message("legend.players"), list(_players(view, players))),
        (Message("legend.terrain"), list(_terrain(view, rules, scenery))),
        (Message("legend.hexsides"), list(_hexsides(view, rules, scenery))),
        (Message("legend.places"), list(_places(view, rules, scenery, players))),
        (Message("legend.pieces"), list(_pieces(view, players))),
    ]
    for hex_, stack in stacks(view, rules, players).items():
        if len(stack.whole) > ROOMY:
            groups.append(
                (Message("legend.crowded", hex=hex_), [_Item(one, size=68) for one in stack.whole])
            )
    parts, top = [], 0.0
    for heading, items in (group for group in groups if group[1]):
        left, height = float(_HEADING), items[0].size + 4
        at = 0.0, top + height / 2
        style = {"font_family": serif(), "font_weight": "bold"}
        parts.append(text(str(heading), at, 15, room=_HEADING - 4, anchor="start", **style))
        for drawing, said, size in items:
            words = str(said)
            needed = size + (min(_ROOM, text_width(words, _WORDS)) + 20 if words else 0)
            if left > _HEADING and left + needed > width:
                left, top = _HEADING, top + height
            parts.append(placed((left + size / 2, top + height / 2), drawing))
            if words:
                at = left + size + 5, top + height / 2
                parts.append(text(words, at, _WORDS, room=_ROOM, anchor="start"))
            left += needed
        top += height + 2
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("g", "\n".join(parts), class_="legend", fill=INK, **rounded), top


def _small(drawing: str, scale: float) -> str:
    return placed((0, 0), drawing, scale=scale)


def _players(view: View, players: Mapping[str, Livery]) -> Iterator[_Item]:
    for player, side in view.sides.items():
        name = Message("legend.team", player=player, side=side) if side != player else player
        yield _Item(_small(blocks.back(players[player]), 0.5), name)


def _terrain(view: View, rules: Ruleset, scenery: Scenery) -> Iterator[_Item]:
    present, outline = set(view.terrain.values()), stroke(f"M{points(CORNERS)}z", INK, 1.5)
    for id_, style in scenery.terrain.items():
        if id_ in present:
            name = rules.terrain[id_].name
            words = Message("legend.symbol", terrain=name, symbol=style.symbol)
            drawn = _small(looks.terrain(style) + outline, 0.32)
            yield _Item(drawn, words if style.symbol else name, 50)


def _hexsides(view: View, rules: Ruleset, scenery: Scenery) -> Iterator[_Item]:
    present = {kind for _, kind in view.all_features()}
    for id_ in scenery.hexsides:
        if id_ in present:
            yield _Item(hexside_sample(scenery, id_), rules.hexsides[id_].name)


def hexside_sample(scenery: Scenery, hexside: str) -> str:
    style = scenery.hexsides[hexside]
    road = looks.road("M-32 0H32", style.colour) if style.look in ("path", "span") else ""
    drawn = looks.along(style, scenery.water) + road + looks.over(style)
    return placed((0, 0), drawn, scale=0.5, turn=0 if road else 90) + looks.badge(style, 7)


def _places(
    view: View, rules: Ruleset, scenery: Scenery, players: Mapping[str, Livery]
) -> Iterator[_Item]:
    cities = list(view.cities.values())
    if cities:
        yield _Item(_small(coin(cities[0].value), 1.3), Message("legend.value"))
    if holder := next((city.controller for city in cities if city.controller), None):
        yield _Item(_small(shield(players[holder]), 1.3), Message("legend.holder"))
    if any(city.port for city in cities):
        yield _Item(_small(anchor(), 1.3), Message("legend.port"))
    present = {site for here in view.sites.values() for site in here}
    for id_, style in scenery.sites.items():
        if id_ in present:
            yield _Item(_small(looks.site(style), 0.85), rules.sites[id_].name)


def _pieces(view: View, players: Mapping[str, Livery]) -> Iterator[_Item]:
    if seen := next((block for block in view.blocks if block.unit), None):
        face = blocks.face(
            players[seen.owner], str(Message("legend.unit")), "B2", blocks.edges(3, 4)
        )
        yield _Item(_small(face, 0.62), Message("legend.strength"))
    if hidden := next((block for block in view.blocks if not block.unit), None):
        yield _Item(_small(blocks.back(players[hidden.owner]), 0.62), Message("legend.hidden"))
    if any(not artifact.carrier for artifact in view.artifacts):
        yield _Item(_small(blocks.token("", 2), 0.62), Message("legend.lying"))
    if any(artifact.carrier for artifact in view.artifacts):
        yield _Item(blocks.gem(), Message("legend.carried"))
    for aside in _ASIDE:
        if any(block.aside == aside for block in view.blocks):
            yield _Item(blocks.badge(aside), Message(f"legend_aside.{aside}"))
    if view.battles:
        yield _Item(swords(), Message("legend.battle"))

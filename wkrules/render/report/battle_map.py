"""The map of where battles are fought and cities fall, as text and as a picture."""

from collections.abc import Iterator, Mapping
from math import pi, sqrt

from rich.text import Text

from wkrules.board.hexes import coordinates, hex_name
from wkrules.engine import GameConfig, opening_view
from wkrules.render import svg
from wkrules.render.lines import line, wrapped
from wkrules.render.report.parts import Figures, Places, by_side, counted, share_words
from wkrules.render.svg.geometry import HEAD, bounds, centre
from wkrules.render.svg.markup import number, placed, sans, tag, text, tip
from wkrules.render.svg.paint import INK, LABEL, PAPER

TEXT_KEY = (
    "A number is the percentage of games with a battle. * is a city that fell, and o another."
)
PICTURE_KEY = (
    "A ring gives the share of games with a battle there, in the colours of those who won it. "
    "A dark label gives the share in which the city fell."
)
_CELL, _MARGIN = 6, 6
_RING, _HOLE, _SMALLEST = 43, 29, 0.38


def map_lines(shown: Places, config: GameConfig, width: int) -> list[Text]:
    """A map wider than the terminal is cut into strips."""
    board, places = config.board, {one["hex"]: one for one in shown.places}
    cells = {}
    for hex_ in board.hexes:
        place = places.get(hex_, {})
        fought = place.get("games_with_battles")
        city = "*" if place.get("falls") else "o" * (hex_ in board.cities)
        share = share_words(fought, shown.games).rstrip("%") if fought else ""
        cells[coordinates(hex_)] = share + city or "."
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*cells, strict=True))
    room, lines = max(1, (width - _MARGIN - _CELL // 2) // _CELL), []
    for strip in (columns[at : at + room] for at in range(0, len(columns), room)):
        letters = "".join(hex_name(column, 0)[:-1].center(_CELL) for column in strip)
        lines.append(line(" " * _MARGIN + letters.rstrip(), style="dim"))
        for row in rows:
            drawn = "".join(cells.get((column, row), "").center(_CELL) for column in strip)
            start = line(f"{row + 1:>4}  ", style="dim")
            lines.append(line(start, " " * (row % 2 * _CELL // 2), drawn.rstrip()))
    return [*lines, *wrapped(TEXT_KEY, width, "  ", style="dim")]


def side_colours(config: GameConfig) -> dict[str, str]:
    """By name and not by army, since armies may move round the seats."""
    players = svg.liveries(config.side, {})
    return {side: players[player].colour for player, side in reversed(config.side.items())}


def map_picture(shown: Places, config: GameConfig) -> str:
    view, colours = opening_view(config, None), side_colours(config)
    box = bounds(view.terrain)
    frame = {
        "x": box.left - 8,
        "y": box.top - 8,
        "width": box.width + 16,
        "height": box.height + 16,
    }
    most = max(one["games_with_battles"] for one in shown.places)
    layers = (
        tip("Where battles are fought and cities fall"),
        tag("rect", fill=PAPER, **frame),
        tag("g", svg.ground(view, config.rules), opacity=0.55),
        svg.cities(view, svg.liveries(config.side, {})),
        *(
            placed(centre(one["hex"]), *_marks(one, most, shown.games, colours))
            for one in shown.places
        ),
    )
    style = {"class_": "map", "role": "img", "font_family": sans(), "fill": INK}
    view_box = " ".join(map(number, frame.values()))
    return tag("svg", *layers, viewBox=view_box, width=0.8 * frame["width"], **style)


def _marks(place: Figures, most: int, games: int, colours: Mapping[str, str]) -> Iterator[str]:
    about = f"{place['city'] or place['hex']}: {counted(place['battles'], 'battle')}"
    about += f"; won by {by_side(place['won_by'])}" * bool(place["won_by"])
    yield tip(about + f"; taken by {by_side(place['taken_by'])}" * bool(place["falls"]))
    if fought := place["games_with_battles"]:
        size = _SMALLEST + (1 - _SMALLEST) * sqrt(fought / most)
        yield placed((0, 0), *_ring(place, games, colours), scale=size)
    if place["falls"]:
        yield tag("rect", x=-44, y=HEAD - 8, width=88, height=24, rx=12, fill=INK)
        words = f"fell {share_words(place['games_with_falls'], games)}"
        yield text(words, (0, HEAD + 4), 16, fill=LABEL, font_weight="bold")


def _ring(place: Figures, games: int, colours: Mapping[str, str]) -> Iterator[str]:
    """It is left grey for the battles that nobody won."""
    radius, wins = (_RING + _HOLE) / 2, place["won_by"]
    yield tag("circle", r=_RING + 1, fill="#9a958c", stroke=LABEL, stroke_width=2)
    length, start = 2 * pi * radius, 0.0
    for side, count in wins.items():
        arc = length * count / max(place["battles"], sum(wins.values()))
        yield tag(
            "circle",
            r=radius,
            transform="rotate(-90)",
            fill="none",
            stroke=colours[side],
            stroke_width=_RING - _HOLE,
            stroke_dasharray=f"{arc:.1f} {length:.1f}",
            stroke_dashoffset=-start,
        )
        start += arc
    yield tag("circle", r=_HOLE, fill=LABEL)
    words = share_words(place["games_with_battles"], games)
    yield text(words, (0, 0), 24, room=54, font_weight="bold")

"""As much of the map as fits in a few lines."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text

from wkrules.board.hexes import coordinates
from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.render.hexmap import squat_map, squat_room
from wkrules.render.lines import flowed, line

_FEWEST_ROWS = 3
"""Fewer would not show a hex with all its neighbours."""


def whole_glance(view: View, rules: Ruleset, width: int, *, key: bool = True) -> list[Text]:
    """The squat map over its cities' names, or nothing if it is too wide."""
    drawn, items = squat_map(view, rules)
    if any(one.cell_len > width for one in drawn):
        return []
    legend = [line(one, style="dim") for one in flowed(items, width, "")] if key else []
    return [*drawn, *_cities(view, rules, width), *legend]


def glance(
    view: View, rules: Ruleset, width: int, height: int, focus: Sequence[str], note: str
) -> list[Text]:
    """The part that fits and holds most of the `focus` hexes; nothing if too little would.

    The `note` goes under a map that is not whole.
    """
    for key in (True, False):
        if 0 < len(whole := whole_glance(view, rules, width, key=key)) <= height:
            return whole
    spots = {hex_: coordinates(hex_) for hex_ in view.terrain}
    wanted = [spots[hex_] for hex_ in focus if hex_ in spots] or list(spots.values())
    across, most = squat_room(width, height)
    columns = _window([x for x, _ in spots.values()], [x for x, _ in wanted], across)
    wanted = [spot for spot in wanted if spot[0] in columns] or wanted
    for down in range(most, _FEWEST_ROWS - 1, -1):
        rows = _window([y for _, y in spots.values()], [y for _, y in wanted], down)
        part = _within(view, {h for h, (x, y) in spots.items() if x in columns and y in rows})
        drawn = whole_glance(part, rules, width, key=False) if part.terrain else []
        if 0 < len(drawn) < height:
            return [*drawn, line(note, style="dim")]
    return []


def _window(all_: Sequence[int], wanted: Sequence[int], size: int) -> range:
    """Of those that hold the most, the one that has them nearest its middle."""

    def merit(window: range) -> tuple[int, int]:
        inside = [one for one in wanted if one in window] or wanted
        off_centre = abs(min(inside) + max(inside) - window[0] - window[-1])
        return sum(one in window for one in wanted), -off_centre

    starts = range(min(all_), max(min(all_), max(all_) - size + 1) + 1)
    return max((range(start, start + size) for start in starts), key=merit)


def _within(view: View, hexes: set[str]) -> View:
    return replace(
        view,
        terrain={hex_: kind for hex_, kind in view.terrain.items() if hex_ in hexes},
        cities={hex_: city for hex_, city in view.cities.items() if hex_ in hexes},
    )


def _cities(view: View, rules: Ruleset, width: int) -> list[Text]:
    named = [(h, rules.phrases.word(city.name)) for h, city in view.cities.items() if city.name]
    return flowed((line(f"{hex_} ", line(name, style="bold")) for hex_, name in named), width, "")

"""Arranging a decision's map, panel and question so that they are on the screen together."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.render.glance import glance, whole_glance
from wkrules.render.hexmap import text_map
from wkrules.render.lines import hung, line, paragraphs
from wkrules.render.score import result, score_table
from wkrules.terminal import panels
from wkrules.terminal.asking import Asking
from wkrules.terminal.screen import rows_of

MAPPED = ("setup", "move", "regroup", "fight")
"""The decisions that are about places."""
_PARTING_ROWS = 5
"""Around the last screen's verdict: gaps, how to replay the game, and the shell's prompt."""
_PART = "Part of the map: `map` shows it all, and `map HEX` another part."
_NO_MAP = "Type `map` for the map."


def fitted_screen(asking: Asking, width: int, height: int) -> list[Text]:
    """The fullest arrangement that fits, or else the shortest."""
    for lines in _arrangements(asking, width, height):
        if rows_of(lines, width) <= height:
            break
    return lines


def has_map(asking: Asking, width: int, height: int) -> bool:
    lines = fitted_screen(asking, width, height)
    return asking.decision.kind in MAPPED and lines[0].plain != _NO_MAP


def overview(asking: Asking, width: int, height: int, focus: Sequence[str] = ()) -> list[Text]:
    """The heading over as much of the map as fits, or nothing."""
    top = panels.heading(asking, width)
    room = height - rows_of(top, width)
    drawn = glance(asking.view, asking.rules, width, room, focus or _focus(asking), _PART)
    return [*top, *drawn] if drawn else []


def last_screen(view: View, rules: Ruleset, width: int, height: int | None) -> list[Text]:
    board = text_map(view, rules, width)
    verdict = paragraphs([score_table(view), [result(view, rules)]])
    if height and len(board) > (room := height - rows_of(verdict, width) - _PARTING_ROWS):
        board = glance(
            view, rules, width, room, [block.hex or "" for block in view.blocks], "Part of the map."
        )
    return paragraphs([board, verdict])


def _arrangements(asking: Asking, width: int, height: int) -> Iterator[list[Text]]:
    question = hung([panels.question(asking)], width)
    foot = [*panels.reminder(asking, width), *question]
    full = paragraphs([panels.panel(asking, width), foot])
    brief = [*panels.brief_panel(asking, width), *question]
    if asking.decision.kind not in MAPPED:
        yield from (full, [one for one in full if one.plain], brief)
        return
    yield paragraphs([panels.board(asking, width), full])
    if squat := whole_glance(asking.view, asking.rules, width):
        yield paragraphs([panels.heading(asking, width), squat, full])
        yield paragraphs([panels.heading(asking, width), squat, brief])
    if part := overview(asking, width, height - rows_of(brief, width)):
        yield [*part, *brief]
    yield [line(_NO_MAP, style="dim"), *brief]


def _focus(asking: Asking) -> list[str]:
    if asking.decision.hex:
        return [asking.decision.hex]
    if asking.decision.kind in ("setup", "fight"):
        named = {word for order in asking.orders for word in order.args}
        if hexes := [hex_ for hex_ in asking.view.terrain if hex_ in named]:
            return hexes
    blocks = [asking.own[name] for name in asking.own if name in asking.movers]
    fought = [block for block in asking.own.values() if block.hex in asking.view.battles]
    return [block.hex for block in [*blocks, *fought] or asking.own.values() if block.hex]

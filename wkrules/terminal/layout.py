"""Arranging a decision's map, panel and question so that they are on the screen together."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.messages import Message
from wkrules.render.glance import glance, whole_glance
from wkrules.render.hexmap import text_map
from wkrules.render.lines import line, paragraphs
from wkrules.render.presenter import Presenter
from wkrules.render.score import result, score_table
from wkrules.terminal import panels
from wkrules.terminal.screen import rows_of

MAPPED = ("setup", "move", "regroup", "fight")
"""The decisions that are about places."""
_PARTING_ROWS = 5
"""Around the last screen's verdict: gaps, how to replay the game, and the shell's prompt."""


def fitted_screen(presenter: Presenter, width: int, height: int) -> list[Text]:
    """The fullest arrangement that fits, or else the shortest."""
    for lines in _arrangements(presenter, width, height):
        if rows_of(lines, width) <= height:
            break
    return lines


def has_map(presenter: Presenter, width: int, height: int) -> bool:
    lines = fitted_screen(presenter, width, height)
    return presenter.kind in MAPPED and lines[0].plain != str(Message("screen.no_map"))


def overview(
    presenter: Presenter, width: int, height: int, focus: Sequence[str] = ()
) -> list[Text]:
    """The heading over as much of the map as fits, or nothing."""
    top = panels.heading(presenter, width)
    room = height - rows_of(top, width)
    hexes, note = focus or _focus(presenter), str(Message("screen.part"))
    drawn = glance(presenter.view, presenter.rules, width, room, hexes, note)
    return [*top, *drawn] if drawn else []


def last_screen(view: View, rules: Ruleset, width: int, height: int | None) -> list[Text]:
    board = text_map(view, rules, width)
    verdict = paragraphs([score_table(view), [result(view, rules)]])
    if height and len(board) > (room := height - rows_of(verdict, width) - _PARTING_ROWS):
        board = glance(
            view,
            rules,
            width,
            room,
            [block.hex or "" for block in view.blocks],
            str(Message("screen.last_part")),
        )
    return paragraphs([board, verdict])


def _arrangements(presenter: Presenter, width: int, height: int) -> Iterator[list[Text]]:
    question = panels.question(presenter, width)
    foot = [*panels.reminder(presenter, width), *question]
    full = paragraphs([panels.panel(presenter, width), foot])
    brief = [*panels.brief_panel(presenter, width), *question]
    if presenter.kind not in MAPPED:
        yield from (full, [one for one in full if one.plain], brief)
        return
    yield paragraphs([panels.board(presenter, width), full])
    if squat := whole_glance(presenter.view, presenter.rules, width):
        yield paragraphs([panels.heading(presenter, width), squat, full])
        yield paragraphs([panels.heading(presenter, width), squat, brief])
    if part := overview(presenter, width, height - rows_of(brief, width)):
        yield [*part, *brief]
    yield [line(Message("screen.no_map"), style="dim"), *brief]


def _focus(presenter: Presenter) -> list[str]:
    if presenter.decision.hex:
        return [presenter.decision.hex]
    if presenter.kind in ("setup", "fight"):
        if hexes := [hex_ for hex_ in presenter.view.terrain if hex_ in presenter.words]:
            return hexes
    blocks = [presenter.own[name] for name in presenter.movers]
    fought = [block for block in presenter.own.values() if block.hex in presenter.view.battles]
    return [block.hex for block in [*blocks, *fought] or presenter.own.values() if block.hex]

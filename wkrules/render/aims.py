"""Bots' aims, in a line for each bot and turn."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from wkrules.analysis.aims import TurnAims
from wkrules.engine import Event
from wkrules.messages import Message
from wkrules.render.lines import line, sentence
from wkrules.render.narration import Narrator
from wkrules.render.players import Players


def with_aims(
    narrator: Narrator, events: Sequence[Event], aims: Sequence[TurnAims], players: Players
) -> list[Text]:
    """The account of a game, with the aims under each turn's heading."""
    starts = [at + 1 for at, event in enumerate(events) if event.kind == "turn"]
    account = []
    for start, end in pairwise([0, *starts, len(events)]):
        turn = events[start - 1].data["turn"] if start else 0
        account += [
            line("  ", players.text(_message(one)), style="italic")
            for one in _told(aims)
            if one.turn == turn
        ]
        account += narrator.tell(events[start:end])
    return account


def aim_lines(aims: Sequence[TurnAims], players: Players) -> list[Text]:
    """With no account around them."""
    return [
        players.text(Message("explain.turn", turn=one.turn, line=_message(one)))
        for one in _told(aims)
    ]


def _told(aims: Sequence[TurnAims]) -> list[TurnAims]:
    return [one for one in aims if one.turn or one.aims]


def _message(aims: TurnAims) -> Message:
    if not aims.aims:
        return Message("explain.none", player=aims.player)
    return Message(
        "explain.aims", player=aims.player, aims=[sentence(str(one)) for one in aims.aims]
    )

"""Alliances made and broken."""

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, tells
from wkrules.render.values import Player


@tells("side_change")
def _side_change(names: Naming, data: Data) -> Message:
    gained, lost = ([*map(Player, data[key])] for key in ("gained", "lost"))
    id_ = "sides.defects" if gained and lost else "sides.allies" if gained else "sides.breaks"
    return Message(id_, player=Player(data["player"]), gained=gained, lost=lost)


@tells("standoff")
def _standoff(names: Naming, data: Data) -> Message:
    id_ = "sides.battle_begins" if data["battle"] else "sides.battle_off"
    return Message(id_, place=names.place(data["hex"]))

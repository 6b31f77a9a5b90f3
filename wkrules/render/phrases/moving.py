"""Blocks that move or appear, and the cities that they take."""

from functools import partial

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import PHRASES, Data, tells
from wkrules.render.values import Player


def _travel(kind: str, names: Naming, data: Data) -> Message:
    passed = data.get("path", ())[:-1] or ([data["from"]] if data.get("from") else [])
    via = [hex_ for hex_ in passed if hex_ != data["origin"]]
    how = "attack" if data.get("from") else kind
    return Message(
        f"travel.{how}_via" if via else f"travel.{how}",
        block=names.actor(data),
        origin=names.place(data["origin"]),
        via=via,
        place=names.place(data["hex"]),
    )


PHRASES.update(
    {kind: partial(_travel, kind) for kind in ("move", "sail", "retreat", "regroup", "teleport")}
)


@tells("halt")
def _halt(names: Naming, data: Data) -> Message:
    return Message("travel.halt", block=names.actor(data), place=names.place(data["goal"]))


@tells("appear")
def _appear(names: Naming, data: Data) -> Message:
    block, place = names.actor(data), names.place(data["hex"])
    if "steps" not in data:
        return Message(f"appear_hidden.{data['how']}", block=block, place=place)
    return Message(f"appear.{data['how']}", block=block, place=place, count=data["steps"])


@tells("withdraw")
def _withdraw(names: Naming, data: Data) -> Message:
    return Message("travel.withdraw", block=names.actor(data), place=names.place(data["hex"]))


@tells("join")
def _join(names: Naming, data: Data) -> Message:
    id_ = "combat.joins_attackers" if data["camp"] == "attacker" else "combat.joins_defenders"
    return Message(id_, player=Player(data["player"]), place=names.place(data["hex"]))


@tells("control")
def _control(names: Naming, data: Data) -> Message:
    player, former = (data[key] and Player(data[key]) for key in ("player", "former"))
    if not player:
        id_ = "control.lost" if former else "control.free"
    elif names.homes.get(data["hex"]) == data["player"]:  # Perhaps only because it was left empty.
        id_ = "control.returned_from" if former else "control.returned"
    else:
        id_ = "control.taken_from" if former else "control.taken"
    return Message(id_, place=names.place(data["hex"]), player=player, former=former)

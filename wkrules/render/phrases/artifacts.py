"""Artifacts found, carried, used and lost."""

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, tells
from wkrules.render.values import Piece, Player


def _artifact(names: Naming, data: Data) -> Piece:
    return names.piece(data["artifact"])


@tells("give")
def _give(names: Naming, data: Data) -> Message:
    artifact, place = _artifact(names, data), names.place(data["hex"])
    if "player" not in data:
        return Message("item.taken_hidden", artifact=artifact, place=place)
    return Message("item.taken", block=names.actor(data), artifact=artifact, place=place)


@tells("drop")
def _drop(names: Naming, data: Data) -> Message:
    if data["lost"]:
        id_ = "item.falls" if data["steps"] else "item.falls_spent"
    else:
        id_ = "item.put_down" if data["steps"] else "item.put_down_spent"
    place = names.place(data["hex"])
    return Message(id_, artifact=_artifact(names, data), place=place, count=data["steps"])


@tells("wield")
def _wield(names: Naming, data: Data) -> Message:
    if data["rating"]:
        id_ = "item.wielded_at" if data["steps"] else "item.wielded_at_spent"
    else:
        id_ = "item.wielded" if data["steps"] else "item.wielded_spent"
    block, artifact = names.actor(data), _artifact(names, data)
    return Message(id_, block=block, artifact=artifact, rating=data["rating"], count=data["steps"])


@tells("artifact")
def _artifact_steps(names: Naming, data: Data) -> Message:
    artifact, place = _artifact(names, data), names.place(data["hex"])
    change, steps = data["change"], data["steps"]
    if "cost" in data:
        id_ = "item.bought" if change == steps else "item.built"
        paid = {"player": Player(data["player"]), "cost": data["cost"]}
        return Message(id_, artifact=artifact, place=place, count=steps, **paid)
    if change == steps:
        return Message("item.appears", artifact=artifact, place=place, count=steps)
    if data["hex"] is None:
        id_ = "item.gains_waiting" if change >= 0 else "item.loses_waiting"
        return Message(id_, artifact=artifact, count=abs(change), steps=steps)
    id_ = "item.gains" if change >= 0 else "item.loses"
    return Message(id_, artifact=artifact, place=place, count=abs(change), steps=steps)


@tells("destroy")
def _destroy(names: Naming, data: Data) -> Message:
    return Message("item.destroyed", artifact=_artifact(names, data))

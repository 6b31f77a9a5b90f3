"""Blocks that leave the fight or come into it, and camps that swap."""

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, tells
from wkrules.render.values import Player


@tells("aside")
def _aside(names: Naming, data: Data) -> Message:
    how, carrier = data["how"], data.get("carrier")
    if how in ("aboard", "carried") and not carrier:
        how += "_unseen"
    elif how == "emerge" and data["origin"] != data["hex"]:
        how = "land"
    return Message(
        f"out_of_fight.{how}",
        block=names.actor(data),
        carrier=names.block(carrier) if carrier else "",
        origin=names.place(data["origin"]),
        place=names.place(data["hex"]),
    )


@tells("commit")
def _commit(names: Naming, data: Data) -> Message:
    block = names.block(data["block"])._replace(brief=True)
    unit = names.piece(data["block"]).other_kind
    return Message(
        "combat.commit" if unit else "combat.commit_unit",
        player=Player(data["player"]),
        block=block,
        unit=unit and names.unit(data["unit"]),
        rating=data["rating"],
        steps=Message("name.steps", count=data["steps"]),
    )


@tells("swap")
def _swap(names: Naming, data: Data) -> Message:
    players = [Player(player) for player in data["attacking"]]
    return Message("combat.swap", place=names.place(data["hex"]), players=players)


@tells("unfought")
def _unfought(names: Naming, data: Data) -> Message:
    return Message("combat.unfought", place=names.place(data["hex"]))

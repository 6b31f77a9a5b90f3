"""Gold, and what it buys."""

from functools import partial

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import PHRASES, Data, Told, tells
from wkrules.render.values import Player


def _amount(names: Naming, city: Data, gold: int) -> Message:
    """An amount of gold at a city, with the city's total if that differs."""
    id_ = "name.gold" if city["gold"] == gold else "name.gold_added"
    name = names.cities.get(city["hex"]) or city["hex"]
    return Message(id_, gold=gold, city=name, total=city["gold"])


@tells("income")
def _income(names: Naming, data: Data) -> list[Told]:
    earned: dict[str, list[Message]] = {}
    for city in data["cities"]:
        earned.setdefault(city["player"], []).append(_amount(names, city, city["amount"]))
    return [
        Told(Message("gold.income", player=Player(player), amounts=amounts))
        for player, amounts in earned.items()
    ]


@tells("gold")
def _gold(names: Naming, data: Data) -> Message:
    id_ = "gold.gained" if data["change"] >= 0 else "gold.lost"
    place = names.place(data["hex"])
    return Message(id_, place=place, count=abs(data["change"]), gold=data["gold"])


@tells("budget")
def _budget(names: Naming, data: Data) -> Message:
    id_ = "gold.budget_gained" if data["change"] >= 0 else "gold.budget_lost"
    return Message(id_, player=Player(data["player"]), count=abs(data["change"]), gold=data["gold"])


@tells("spending")
def _spending(names: Naming, data: Data) -> Message:
    amounts = [_amount(names, city, city["gold"]) for city in data["cities"]]
    return Message("gold.left", amounts=amounts)


def _purchase(kind: str, names: Naming, data: Data) -> Message:
    player, place = Player(data["player"]), names.place(data["hex"])
    if "block" not in data:
        return Message(f"purchase_hidden.{kind}", player=player, place=place)
    piece, steps, cost = names.piece(data["block"]), data["steps"], data["cost"]
    id_ = f"purchase.{kind}"
    return Message(id_, player=player, piece=piece, place=place, count=steps, cost=cost)


PHRASES.update({kind: partial(_purchase, kind) for kind in ("raise", "recruit")})


@tells("build")
def _build(names: Naming, data: Data) -> Message:
    block, place = names.actor(data), names.place(data["hex"])
    return Message("forces.built", block=block, place=place, count=data["steps"], cost=data["cost"])


@tells("merge")
def _merge(names: Naming, data: Data) -> Message:
    return Message(
        "forces.merged",
        block=names.actor(data),
        into=names.label(data["into"]),
        place=names.place(data["hex"]),
        count=data["change"],
        steps=data["steps"],
    )


@tells("disband")
def _disband(names: Naming, data: Data) -> Message:
    if data["hex"] is None:
        return Message("forces.disbanded_waiting", block=names.actor(data))
    return Message("forces.disbanded", block=names.actor(data), place=names.place(data["hex"]))


@tells("pool")
def _pool(names: Naming, data: Data) -> Message:
    id_ = "forces.pool_gains" if data["change"] >= 0 else "forces.pool_loses"
    unit = names.unit(data["unit"])
    return Message(id_, player=Player(data["player"]), unit=unit, count=abs(data["change"]))

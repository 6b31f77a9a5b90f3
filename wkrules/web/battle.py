"""The battle panel, from a reader's view and events alone."""

from collections.abc import Container, Sequence
from dataclasses import replace

from wkrules.content import Ruleset
from wkrules.content.model import Rating
from wkrules.engine import BlockView, Event, View
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.position import standing
from wkrules.web.picture import Json, Looks

_FATES = ("eliminate", "retreat", "disband")
_DEEDS = ("fire", "strike", "cast", "dispel", "pass", "action", "wield")


def battle_panel(view: View, events: Sequence[Event], looks: Looks, names: Naming) -> Json | None:
    """The battle under way, or else how the last one ended."""
    start = next((at for at in reversed(range(len(events))) if events[at].kind == "battle"), None)
    if start is None:
        return None
    opening = events[start].data
    hex_ = opening["hex"]
    fighters: dict[str, Json] = {
        one["block"]: {**one, "camp": camp, "began": one["steps"]}
        for camp in ("attackers", "defenders")
        for one in opening[camp]
    }
    panel: Json = {
        "id": start,
        "hex": hex_,
        "title": str(Message("stage.title", place=names.place(hex_))),
    }
    panel |= {"stage": str(Message("stage.revealed")), "over": False}
    for at, event in enumerate(events[start + 1 :], start + 1):
        _follow(panel, fighters, event, names)
        if event.kind in ("fire", "strike", "dispel"):  # So that the page rolls new dice once.
            fighters.get(event.data.get("block", ""), {})["roll"] = at
        if panel["over"]:
            break

    turns = {name: turn for turn, group in enumerate(view.firing_order, 1) for name in group}
    if not panel["over"] and (battle := view.battles.get(hex_)):
        here = {b.name: b for b in view.blocks if b.hex == hex_ and b.name}
        here = {name: block for name, block in here.items() if name in turns or block.aside}
        for name, block in here.items():
            camp = "attackers" if block.owner in battle.attackers else "defenders"
            fighter = fighters.setdefault(name, {"block": name})
            fighter.pop("fate", None)
            if block.aside:
                fighter |= {"fate": standing(block, names), "aside": block.aside}
            if block.partial_hits:
                fighter["hurt"] = str(Message("in_battle.partial", count=block.partial_hits))
            fighter |= {"unit": block.unit, "player": block.owner, "camp": camp}
            fighter |= {"steps": block.steps, "rating": block.rating}
        for name in fighters.keys() - here.keys():
            fate = fighters[name].setdefault("fate", str(Message("fate.gone")))
            if fate == str(Message("in_battle.apart")):
                del fighters[name]  # Its back is shown.

    carriers = {artifact.carrier for artifact in view.artifacts}
    for name, fighter in fighters.items():
        if name in turns and not panel["over"]:
            fighter["turn"] = turns[name]
        left = 0 if fighter.get("fate") == str(Message("fate.eliminate")) else fighter["steps"]
        fighter["lost"] = max(0, fighter.pop("began", left) - left)
        fighter["label"] = names.label(name)
        shown = BlockView(
            fighter["player"], hex_, None, fighter["unit"], fighter["steps"], fighter["rating"]
        )
        shown = replace(shown, aside=fighter.get("aside"))
        fighter["look"] = looks.block(shown, laden=fighter["block"] in carriers)
    by_rating = sorted(fighters.values(), key=lambda fighter: _position(fighter, view))
    unseen = [] if panel["over"] else _unseen(view, hex_, turns, looks)
    return panel | {"fighters": by_rating + unseen}


def _unseen(view: View, hex_: str, fighting: Container[str], looks: Looks) -> list[Json]:
    """The backs of other sides' blocks that are out of the fight."""
    battle = view.battles.get(hex_)
    return [
        {
            "block": "",
            "label": "",
            "player": block.owner,
            "camp": "attackers" if block.owner in battle.attackers else "defenders",
            "fate": str(Message("in_battle.apart")),
            "aside": True,
            "look": looks.block(BlockView(block.owner, hex_)),
        }
        for block in view.blocks
        if battle and block.hex == hex_ and not block.aside and (block.name or "") not in fighting
    ]


def _position(fighter: Json, view: View) -> tuple[object, ...]:
    """In its camp's row. The firing order would not do: it leaves out those that have gone."""
    seat = view.order.index(fighter["player"]) if fighter["player"] in view.order else 0
    return Rating.parse(fighter["rating"]).rank, seat


def _stage(rules: Ruleset, round_: int, *, pursuit: bool) -> Message:
    if pursuit:
        id_ = "stage.forced_retreat" if "pursuit" in rules.hooks else "stage.pursuit"
        return Message(id_, round=round_)
    # Where an effect may change the limit, the option would mislead.
    limit = None if "battle_rounds" in rules.hooks else rules.options.get("rounds")
    if not limit:
        return Message("stage.round", round=round_)
    is_last = round_ == limit and "adjourns" not in rules.hooks
    return Message("stage.last_round" if is_last else "stage.round_of", round=round_, limit=limit)


def _result(end: Event) -> Message:
    unwon = next((how for how in ("called_off", "adjourned") if end.data.get(how)), "nobody")
    result, keeper = Message(f"field.{end.data['winner'] or unwon}"), end.data["keeper"]
    return Message("stage.held", result=result, player=keeper) if keeper else result


def _follow(panel: Json, fighters: dict[str, Json], event: Event, names: Naming) -> None:
    kind, data = event
    name = data.get("block")
    if kind == "appear" and data["hex"] == panel["hex"] and "unit" in data:
        friend = next((f for f in fighters.values() if f["player"] == data["player"]), None)
        rating = str(names.rules.units[data["unit"]].rating)
        camp = friend["camp"] if friend else "attackers"
        fighters[data["block"]] = {**data, "rating": rating, "camp": camp, "began": data["steps"]}
    elif kind == "commit":
        fighters[data["block"]] = {**data, "camp": f"{data['camp']}s", "began": data["steps"]}
    elif kind == "join" and data["hex"] == panel["hex"]:
        for one in fighters.values():
            if one["player"] == data["player"]:
                one["camp"] = f"{data['camp']}s"
    elif kind == "swap" and data["hex"] == panel["hex"]:
        for one in fighters.values():
            one["camp"] = "attackers" if one["player"] in data["attacking"] else "defenders"
    fighter = fighters.get(name or "", {})
    if kind in _DEEDS:
        fighters.get(name or data.get("subject", ""), {})["earlier"] = False
    if kind == "round":
        panel["stage"] = str(_stage(names.rules, data["round"], pursuit=data["pursuit"]))
        for one in fighters.values():
            one |= {"acted": False, "earlier": True}
    elif kind == "battle_end":
        panel |= {"over": True, "stage": str(_result(event))}
    elif kind == "aside" and data["origin"] == panel["hex"]:
        fighter["fate"] = str(Message("in_battle.apart"))
    elif kind in ("fire", "strike"):
        fighter["dice"] = [[die, die <= data["firepower"]] for die in data["dice"]]
        if kind == "fire":
            hits = Message("deed.hits" if data["hits"] else "name.no_hits", count=data["hits"])
            fighter |= {"acted": True, "deed": str(hits)}
    elif kind == "cast":
        fighter |= {"acted": True, "deed": names.rules.spells[data["spell"]].name, "dice": []}
        if data["payer"] == name:
            fighter["steps"] = data["steps"]
    elif kind == "dispel":
        deed = str(Message("deed.dispelled" if data["success"] else "deed.not_dispelled"))
        fighter |= {"deed": deed, "dice": [[data["die"], data["success"]]]}
    elif kind in ("pass", "action"):
        deed = str(names.action(data["action"]) if kind == "action" else Message("deed.passed"))
        fighters.get(name or data["subject"], {}).update(acted=True, deed=deed, dice=[])
    elif kind in ("hit", "steps", "transform"):
        fighter |= {key: data[key] for key in ("steps", "unit") if key in data}
    elif kind == "wield":
        fighter["deed"] = str(Message("deed.wields", artifact=names.unit(data["kind"])))
    elif kind in _FATES:
        fighter["fate"] = str(Message(f"fate.{kind}"))

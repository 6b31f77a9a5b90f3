"""Line-ups, rounds, rolls and hits."""

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Told, tells
from wkrules.render.values import Dice, Die, Player

_CAUSES_TOLD = ("cost", "trapped", "stranded", "stacking")


@tells("battle")
def _battle(names: Naming, data: Data) -> list[Told]:
    lines = [Told(Message("heading.battle", place=names.place(data["hex"])))]
    for camp, title in (("attackers", "lineup.attackers"), ("defenders", "lineup.defenders")):
        if data[camp]:
            lines.append(Told(Message("lineup.camp", camp=Message(title)), 1, "camp"))
        lines += [Told(_lined_up(names, block), 2, "lineup") for block in data[camp]]
    return lines


def _lined_up(names: Naming, block: Data) -> Message:
    unit = names.piece(block["block"]).other_kind
    return Message(
        "lineup.block" if unit else "lineup.unit",
        player=Player(block["player"]),
        block=names.block(block["block"])._replace(brief=True),
        unit=unit and names.unit(block["unit"]),
        rating=block["rating"],
        steps=Message("name.steps", count=block["steps"]),
    )


@tells("round")
def _round(names: Naming, data: Data) -> Message:
    return Message("heading.pursuit" if data["pursuit"] else "heading.round", round=data["round"])


def _volley(data: Data) -> Data:
    needed, hits = data["firepower"], data["hits"]
    return {
        "needed": Message("name.or_less", number=needed) if needed > 1 else needed,
        "dice": Dice(Die(face, face <= needed) for face in data["dice"]) or Message("name.no_dice"),
        "hits": Message("name.hits" if hits else "name.no_hits", count=hits),
    }


@tells("fire")
def _fire(names: Naming, data: Data) -> Message:
    return Message("combat.fire", block=names.actor(data), **_volley(data))


@tells("strike")
def _strike(names: Naming, data: Data) -> Message:
    targets = [names.block(target) for target in data["targets"] or ()]
    if not data["block"]:
        id_ = "combat.blow_at" if targets else "combat.blow"
        return Message(id_, targets=targets, **_volley(data))
    if data["block"] in (data["targets"] or ()):
        others = [names.block(target) for target in data["targets"] if target != data["block"]]
        whom = [Message("combat.itself"), *others]
        block = names.block(data["block"])
        return Message("combat.blow_drawn", block=block, targets=whom, **_volley(data))
    id_ = "combat.strike_at" if targets else "combat.strike"
    return Message(id_, block=names.block(data["block"]), targets=targets, **_volley(data))


@tells("pass")
def _pass(names: Naming, data: Data) -> Message:
    return Message("combat.pass", block=names.actor(data))


@tells("hit")
def _hit(names: Naming, data: Data) -> list[Told]:
    id_ = "combat.hit" if data["steps"] else "combat.last_hit"
    id_ = "combat.partial_hit" if data.get("partial") else id_
    return [Told(Message(id_, block=names.actor(data), count=data["steps"]), 1)]


@tells("spared")
def _spared(names: Naming, data: Data) -> list[Told]:
    block, what = names.actor(data), data["what"]
    if not data["instead"]:
        return [Told(Message(f"spared.{what}", block=block), 1)]
    return [Told(Message(f"diverted.{what}", block=block, other=names.block(data["instead"])), 1)]


@tells("rout")
def _rout(names: Naming, data: Data) -> Message:
    return Message("combat.rout", block=names.actor(data))


@tells("eliminate")
def _eliminate(names: Naming, data: Data) -> list[Told]:
    if data["hex"] is None:
        return [Told(Message("combat.never_comes", block=names.actor(data)))]
    cause = data["cause"] if data["cause"] in _CAUSES_TOLD else "other"
    id_ = f"eliminated.{cause}" if data["block"] in names.in_battle else f"eliminated_at.{cause}"
    message = Message(id_, block=names.actor(data), place=names.place(data["hex"]))
    return [Told(message, 1 if data["cause"] == "hit" else 0)]


@tells("battle_end")
def _battle_end(names: Naming, data: Data) -> Message:
    place = names.place(data["hex"])
    if data.get("adjourned"):
        return Message("combat.adjourned", place=place)
    if data.get("called_off"):
        return Message("sides.battle_off", place=place)
    if not data["keeper"]:  # Even the winners may be gone, if conjured for the battle.
        return Message("combat.nobody_left", place=place)
    id_ = "combat.attack_succeeds" if data["winner"] == "attacker" else "combat.attack_fails"
    return Message(id_, player=Player(data["keeper"]), place=place)

"""Spells, and all that an effect can do."""

from collections.abc import Iterator

from wkrules.messages import Message
from wkrules.render.lines import value_words
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Told, tells
from wkrules.render.values import Block, Piece, Place, Player
from wkrules.render.words import stat_word


def _chosen(names: Naming, data: Data) -> list[object]:
    return [names.thing(str(choice)) for choice in data["choices"]]


def _duration(data: Data) -> Message:
    turns = data["lasts"].removesuffix(" turns")
    if turns.isdigit():
        return Message("name.for_turns", count=int(turns))
    return Message(f"duration.{data['lasts']}")


@tells("cast")
def _cast(names: Naming, data: Data) -> Message:
    targets = _chosen(names, data)
    if data["payer"] == data["block"]:
        id_ = "cast.on" if targets else "cast.plain"
    else:
        id_ = "cast.on_from_item" if targets else "cast.from_item"
    return Message(
        id_,
        block=names.actor(data),
        spell=names.entry("spells", data["spell"]),
        targets=targets,
        item=Piece(names.label(data["payer"])),
        count=data["cost"],
        steps=data["steps"],
    )


@tells("dispel")
def _dispel(names: Naming, data: Data) -> Message:
    id_ = "cast.dispelled" if data["success"] else "cast.not_dispelled"
    block, spell = names.actor(data), names.entry("spells", data["spell"])
    return Message(id_, block=block, spell=spell, needed=data["needed"], die=data["die"])


@tells("action")
def _action(names: Naming, data: Data) -> Message:
    action, targets = names.action(data["action"]), _chosen(names, data)
    subject = data["subject"]
    user = names.block(subject) if subject in names.owners else Player(data["player"])
    if subject in names.owners or subject == data["player"]:
        id_ = "effect.used_on" if targets else "effect.used"
        return Message(id_, user=user, action=action, targets=targets)
    id_ = "effect.used_at_on" if targets else "effect.used_at"
    return Message(id_, user=user, action=action, targets=targets, place=names.place(subject))


@tells("choose")
def _choose(names: Naming, data: Data) -> Message:
    id_ = "effect.chosen" if data["choices"] else "effect.accepted"
    return Message(id_, player=Player(data["player"]), choices=_chosen(names, data))


@tells("roll")
def _roll(names: Naming, data: Data) -> Message:
    dice = data["dice"]
    id_ = "effect.roll_with_total" if len(dice) > 1 else "effect.roll"
    faces = " ".join(map(str, dice)) or Message("name.no_dice")
    return Message(id_, count=len(dice), sides=data["sides"], dice=faces, total=sum(dice))


@tells("steps")
def _steps_change(names: Naming, data: Data) -> Message:
    id_ = "effect.gains_steps" if data["change"] >= 0 else "effect.loses_steps"
    return Message(id_, block=names.actor(data), count=abs(data["change"]), steps=data["steps"])


@tells("grant")
def _grant(names: Naming, data: Data) -> Message:
    block, duration = names.actor(data), _duration(data)
    if data["trait"]:
        trait = names.entry("traits", data["trait"])
        return Message("effect.gains_trait", block=block, trait=trait, duration=duration)
    bonuses = [
        Message("name.bonus", amount=f"{amount:+}", stat=stat_word(stat))
        for stat, amount in data.get("adds", {}).items()
    ]
    id_ = "effect.gains_bonuses" if bonuses else "effect.affected"
    return Message(id_, block=block, bonuses=bonuses, duration=duration)


@tells("revoke")
def _revoke(names: Naming, data: Data) -> Message:
    block = names.actor(data)
    if not data["trait"]:
        return Message("effect.loses_grants", block=block)
    return Message("effect.loses_trait", block=block, trait=names.entry("traits", data["trait"]))


@tells("convert")
def _convert(names: Naming, data: Data) -> Message:
    block, hex_ = data.get("block"), data["hex"]
    cases = {"for_a_time": "lasts" in data, "back": "back" in data}
    cases |= {"waiting": not hex_, "hidden": not block}
    case = "_".join(word for word, holds in cases.items() if holds)
    return Message(
        f"effect.converted_{case}" if case else "effect.converted",
        piece=block and names.piece(block)._replace(name=names.former),
        place=hex_ and names.place(hex_),
        former=Player(data["former"]),
        player=Player(data["player"]),
        **({"duration": _duration(data)} if "lasts" in data else {}),
    )


@tells("transform")
def _transform(names: Naming, data: Data) -> Message:
    block, unit = names.actor(data)._replace(brief=True), names.unit(data["unit"])
    if (label := names.label(data["block"])) != names.former:  # It went by its unit's name.
        block, unit = Block(block.player, Piece(names.former)), unit._replace(name=label)
    return Message("effect.transformed", block=block, unit=unit, count=data["steps"])


@tells("scout")
def _scout(names: Naming, data: Data) -> list[Told]:
    if data.get("allied"):
        return [Told(Message("sides.blocks_shown"))]
    id_ = "effect.scouts" if data["blocks"] else "effect.scouts_nothing"
    lines = [Told(Message(id_, player=Player(data["player"])))]
    for found in data["blocks"]:
        block, place, steps = names.actor(found), names.place(found["hex"]), found["steps"]
        lines.append(Told(Message("effect.scouted", block=block, place=place, count=steps), 1))
    return lines


@tells("map")
def _map(names: Naming, data: Data) -> Message | list[Told]:
    what, value, place = data["what"], data["value"], names.place(data["where"])
    if "former_home" in data:
        if not value["home"]:
            return Message("home_changed.nobody", place=place)
        return Message("home_changed.player", place=place, player=Player(value["home"]))
    if what == "site":
        return [Told(message) for message in _sites(names, data)]
    if not value:
        what = f"no_{what}"
    elif "features" in data:
        value = [names.entry("hexsides", feature) for feature in data["features"]]
    elif what == "city":
        value = value["value"]
    else:
        value = names.entry("terrain" if what == "terrain" else "hexsides", value)
    if data["lasts"] is None:
        return Message(f"map_restored.{what}", place=place, value=value)
    if data["lasts"] == "good":
        return Message(f"map_changed.{what}", place=place, value=value)
    return Message(f"map_changed_for.{what}", place=place, value=value, duration=_duration(data))


def _sites(names: Naming, data: Data) -> Iterator[Message]:
    now, place = data["value"], names.place(data["where"])
    changes = [("gone", site) for site in names.former if site not in now]
    changes += [("new", site) for site in now if site not in names.former]
    for change, id_ in changes:
        site = names.entry("sites", id_)
        if data["lasts"] in (None, "good"):
            yield Message(f"site.{change}", site=site, place=place)
        else:
            yield Message(f"site_for.{change}", site=site, place=place, duration=_duration(data))


@tells("variable")
def _variable(names: Naming, data: Data) -> Message:
    variable, value = names.entry("variables", data["variable"]), names.thing(data["value"])
    if not data["holder"]:
        return Message("effect.variable", variable=variable, value=value)
    holder = names.thing(data["holder"])
    id_ = "effect.variable_at" if isinstance(holder, Place) else "effect.variable_of"
    return Message(id_, variable=variable, holder=holder, value=value)


@tells("trace")
def _trace(names: Naming, data: Data) -> list[Told]:
    if "why" in data:
        id_ = "trace.in_part" if data["acted"] else "trace.nothing"
    elif data["hook"] == "call":
        id_ = "trace.call_gives" if "result" in data else "trace.call"
    elif "after" in data:
        id_ = "trace.modifier_for" if data["subject"] else "trace.modifier"
    else:
        id_ = "trace.trigger_for" if data["subject"] else "trace.trigger"
    values = {key: value_words(value) for key, value in data.items()}
    return [Told(Message(id_, **values), role="trace")]

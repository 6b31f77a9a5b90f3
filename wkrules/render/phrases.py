"""The words for every kind of event, in its full form and under fog."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rich.text import Text

from wkrules.engine.state import Outcome
from wkrules.engine.words import counted, either
from wkrules.render.lines import Piece, joined, line, table, wrapped
from wkrules.render.naming import Naming
from wkrules.render.score import ending, objective_words, standings

Data = Mapping[str, Any]
Lines = list[Text]
Phrase = Callable[[Naming, Data], Text | Lines]

PHRASES: dict[str, Phrase] = {}
"""By kind of event."""

_STORY_WIDTH = 72
_PHASES = {"setup": "Set-up", "start": "Start of turn", "end": "End of turn"}
_APPEARS = {
    "deploy": "deploys at",
    "enter": "enters at",
    "arrive": "arrives at",
    "summon": "is summoned to",
    "conjure": "is conjured at",
}
_CAUSES = {
    "cost": ", spent by its own magic",
    "trapped": ", with nowhere to retreat",
    "stranded": ", stranded where it cannot stand",
    "stacking": ", for want of room",
}
_LASTS = {
    "round": "for this round",
    "battle": "for this battle",
    "turn": "for this turn",
    "next_turn": "until the end of next turn",
    "game": "for the rest of the game",
}


def _tells(kind: str) -> Callable[[Phrase], Phrase]:
    return lambda phrase: PHRASES.setdefault(kind, phrase)


def _steps(count: int) -> str:
    return counted(count, "step")


def _left(steps: int) -> str:
    return f"{_steps(steps)} left" if steps else "no steps left"


def _lasts(lasts: str) -> str:
    return _LASTS.get(lasts, f"for the {lasts}")


def _change(change: int, noun: str = "step") -> str:
    amount = f"{abs(change)} {noun}" if noun == "gold" else counted(abs(change), noun)
    return f"{'gains' if change >= 0 else 'loses'} {amount}"


def _value(value: Any) -> str:
    if isinstance(value, list) or type(value) is tuple:
        return ", ".join(map(_value, value)) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def _volley(data: Data) -> Text:
    """The dice that hit are in brackets."""
    need = data["firepower"]
    dice = [line(f"[{d}]", style="bold") if d <= need else str(d) for d in data["dice"]]
    hits = line(counted(data["hits"], "hit"), style="bold") if data["hits"] else "no hits"
    faces: Piece = joined(dice, " ") if dice else "no dice"  # type: ignore[arg-type]
    return line(f", needing {need}{' or less' if need > 1 else ''}: ", faces, " - ", hits, ".")


def _chosen(names: Naming, data: Data, lead: str) -> Text:
    picks = [names.thing(str(choice)) for choice in data["choices"]]
    return line(lead, joined(picks)) if picks else line()


# The turn


@_tells("turn")
def _turn(names: Naming, data: Data) -> Text:
    cycles = [f"{names.rules.cycles[id_].name}: {now}" for id_, now in data["cycles"].items()]
    title = line(f"Turn {data['turn']}", style="bold underline")
    return line(title, f" ({', '.join(cycles)})" if cycles else "")


@_tells("phase")
def _phase(names: Naming, data: Data) -> Text:
    return line(_PHASES.get(data["phase"], data["phase"].capitalize()), style="bold")


@_tells("initiative")
def _initiative(names: Naming, data: Data) -> Text | Lines:
    if len(data["order"]) < 2:
        return []
    throws = [
        joined(line(names.player(p), f" {'+'.join(map(str, dice))}") for p, dice in throw.items())
        for throw in data["rolls"]
    ]
    rolled = line(joined(throws, "; a tie, so "), "; ") if throws else line()
    first, *rest = map(names.player, data["order"])
    then = line(", then ", joined(rest)) if len(rest) > 1 else line()
    return line("Initiative: ", rolled, first, " goes first", then, ".")


@_tells("score")
def _score(names: Naming, data: Data) -> Text:
    return line("Score: ", standings(data["scores"], names.players), ".")


@_tells("out")
def _out(names: Naming, data: Data) -> Text:
    why = f": {objective_words(names.rules, data['objective'])}" if data["objective"] else "."
    return line(names.player(data["side"]), " is out of the game", why)


@_tells("game_over")
def _game_over(names: Naming, data: Data) -> Text:
    outcome = Outcome(*(data[field] for field in Outcome._fields))
    return line("The game is over. ", ending(outcome, names.rules), style="bold")


@_tells("story")
def _story(names: Naming, data: Data) -> Lines:
    rows = wrapped(data["text"].strip(), _STORY_WIDTH, "> ", "> ")
    return [line(row, style="italic") for row in rows]


# Moving


def _travel(verb: str) -> Phrase:
    def phrase(names: Naming, data: Data) -> Text:
        start, end = names.place(data["origin"]), names.place(data["hex"])
        passed = data.get("path", ())[:-1] or ([data["from"]] if data.get("from") else [])
        passed = [hex_ for hex_ in passed if hex_ != data["origin"]]
        via = f" by {', '.join(passed)}" if passed else ""
        into = ", into battle" if data.get("from") else ""
        return line(names.actor(data), f" {verb} from {start}{via} to {end}{into}.")

    return phrase


PHRASES |= {kind: _travel(f"{kind}s") for kind in ("move", "sail", "retreat", "regroup")}
PHRASES["teleport"] = _travel("is teleported")


@_tells("appear")
def _appear(names: Naming, data: Data) -> Text:
    strength = f" with {_steps(data['steps'])}" if "steps" in data else ""
    how = _APPEARS.get(data["how"], "appears at")
    return line(names.actor(data), f" {how} {names.place(data['hex'])}{strength}.")


@_tells("join")
def _join(names: Naming, data: Data) -> Text:
    where = names.place(data["hex"])
    return line(names.player(data["player"]), f" sides with the {data['camp']}s at {where}.")


@_tells("control")
def _control(names: Naming, data: Data) -> Text:
    city, former = names.place(data["hex"]), data["former"]
    if not data["player"]:
        return line(names.player(former), f" loses {city}.") if former else line(f"{city} is free.")
    taken = line(" from ", names.player(former)) if former else line()
    return line(names.player(data["player"]), f" takes {city}", taken, ".")


# Battle


@_tells("battle")
def _battle(names: Naming, data: Data) -> Lines:
    rows = [
        (
            "" if at else title,
            names.player(block["player"]),
            names.block(block["block"]),
            names.rules.piece(block["unit"]).name,
            block["rating"],
            _steps(block["steps"]),
        )
        for title, camp in (("Attacking", "attackers"), ("Defending", "defenders"))
        for at, block in enumerate(data[camp])
    ]
    return [line(f"Battle at {names.place(data['hex'])}", style="bold"), *table(rows, indent="  ")]


@_tells("round")
def _round(names: Naming, data: Data) -> Text:
    pursuit = ": pursuit, in which the attackers must retreat" if data["pursuit"] else ""
    return line(f"Round {data['round']}{pursuit}")


@_tells("fire")
def _fire(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " fires", _volley(data))


@_tells("strike")
def _strike(names: Naming, data: Data) -> Text:
    who = line(names.block(data["block"]), " strikes") if data["block"] else "A blow falls"
    aim = line(" at ", joined(map(names.block, data["targets"]))) if data["targets"] else ""
    return line(who, aim, _volley(data))


@_tells("pass")
def _pass(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " passes.")


@_tells("hit")
def _hit(names: Naming, data: Data) -> Text:
    return line("  ", names.actor(data), f" is hit: {_left(data['steps'])}.")


@_tells("spared")
def _spared(names: Naming, data: Data) -> Text:
    other = line("; it falls on ", names.block(data["instead"])) if data["instead"] else ""
    what = "a hit" if data["what"] == "hit" else "elimination"
    return line("  ", names.actor(data), f" is spared {what}", other, ".")


@_tells("rout")
def _rout(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " is routed, and must retreat.")


@_tells("eliminate")
def _eliminate(names: Naming, data: Data) -> Text:
    where = "" if data["block"] in names.in_battle else f" at {names.place(data['hex'])}"
    fate = line(" is eliminated", style="bold")
    indent = "  " if data["cause"] == "hit" else ""
    return line(indent, names.actor(data), fate, f"{where}{_CAUSES.get(data['cause'], '')}.")


@_tells("battle_end")
def _battle_end(names: Naming, data: Data) -> Text:
    where = names.place(data["hex"])
    if not data["winner"]:
        return line(f"Nobody is left to hold {where}.")
    lead = "The attack succeeds: " if data["winner"] == "attacker" else "The attack fails: "
    return line(lead, names.player(data["keeper"]), f" holds {where}.")


# Magic and effects


@_tells("cast")
def _cast(names: Naming, data: Data) -> Text:
    spell = line(names.rules.spells[data["spell"]].name, style="bold")
    item = "" if data["payer"] == data["block"] else f" from {data['payer']}"
    paid = f", for {_steps(data['cost'])}{item} ({data['steps']} left)."
    return line(names.actor(data), " casts ", spell, _chosen(names, data, " on "), paid)


@_tells("dispel")
def _dispel(names: Naming, data: Data) -> Text:
    spell = names.rules.spells[data["spell"]].name
    roll = f"[{data['die']}] - dispelled" if data["success"] else f"{data['die']} - it fails"
    return line(names.actor(data), f" tries to dispel {spell}, needing {data['needed']}: {roll}.")


@_tells("action")
def _action(names: Naming, data: Data) -> Text:
    actions = (action for same in names.rules.actions.values() for action in same)
    name = next((action.name for action in actions if action.id == data["action"]), data["action"])
    subject, who, where = data["subject"], names.player(data["player"]), ""
    if subject in names.owners:
        who = names.block(subject)
    elif subject != data["player"]:
        where = f" at {names.place(subject)}"
    return line(who, " uses ", line(name, style="bold"), where, _chosen(names, data, " on "), ".")


@_tells("choose")
def _choose(names: Naming, data: Data) -> Text:
    picks = _chosen(names, data, " ") or line(" to go ahead")
    return line(names.player(data["player"]), " chooses", picks, ".")


@_tells("roll")
def _roll(names: Naming, data: Data) -> Text:
    dice = data["dice"]
    total = f", making {sum(dice)}" if len(dice) > 1 else ""
    return line(f"A roll of {len(dice)}d{data['sides']}: {_faces(dice) or 'no dice'}{total}.")


@_tells("steps")
def _steps_change(names: Naming, data: Data) -> Text:
    return line(names.actor(data), f" {_change(data['change'])}, and has {data['steps']}.")


@_tells("grant")
def _grant(names: Naming, data: Data) -> Text:
    what = f"gains {names.rules.traits[data['trait']].name}" if data["trait"] else "is affected"
    return line(names.actor(data), f" {what} {_lasts(data['lasts'])}.")


@_tells("revoke")
def _revoke(names: Naming, data: Data) -> Text:
    what = names.rules.traits[data["trait"]].name if data["trait"] else "all that it was granted"
    return line(names.actor(data), f" loses {what}.")


@_tells("convert")
def _convert(names: Naming, data: Data) -> Text:
    block = data.get("block")
    what = names.piece(block, names.units.get(block)) if block else "a block"
    sides = line(names.player(data["former"]), " to ", names.player(data["player"]))
    return line(f"{what} at {names.place(data['hex'])} goes over from ", sides, ".")


@_tells("transform")
def _transform(names: Naming, data: Data) -> Text:
    block, unit = (
        names.players.paint(data["player"], data["block"]),
        names.rules.piece(data["unit"]),
    )
    return line(block, f" is transformed: now {unit.name}, with {_steps(data['steps'])}.")


@_tells("scout")
def _scout(names: Naming, data: Data) -> Lines:
    found = [
        line("  ", names.actor(block), f" at {names.place(block['hex'])}, {_steps(block['steps'])}")
        for block in data["blocks"]
    ]
    head = " scouts, and finds:" if found else " scouts, and finds nothing."
    return [line(names.player(data["player"]), head), *found]


@_tells("map")
def _map(names: Naming, data: Data) -> Text:
    rules, what, where, value = names.rules, data["what"], data["where"], data["value"]
    if what == "terrain":
        words = f"{names.place(where)} is now {rules.terrain[value].name}"
    elif what == "hexside":
        words = f"The hexside {where} is now {rules.hexsides[value].name if value else 'open'}"
    elif what == "site":
        sites = either([rules.sites[site].name for site in value] or ["no site"], "and")
        words = f"{names.place(where)} now has {sites}"
    else:
        now = f"now a city worth {value['value']}" if value else "no longer a city"
        words = f"{names.place(where)} is {now}"
    return line(words, f", {_lasts(data['lasts'])}." if data["lasts"] else ", as a change ends.")


@_tells("variable")
def _variable(names: Naming, data: Data) -> Text:
    whose = line(" of ", names.thing(data["holder"])) if data["holder"] else ""
    name = names.rules.variables[data["variable"]].name
    return line(name, whose, f" is now {_value(data['value'])}.")


@_tells("trace")
def _trace(names: Naming, data: Data) -> Text:
    subject = f" for {data['subject']}" if data["subject"] else ""
    if "after" in data:
        what = f"changes {data['hook']}{subject} from {_value(data['before'])}"
        what += f" to {_value(data['after'])}"
    else:
        what = f"fires ({data['hook']}){subject}"
    return line(f"trace: {data['effect']} {what} ({data['place']})", style="dim")


# Artifacts


def _artifact(names: Naming, data: Data) -> str:
    return names.piece(data["artifact"], data["kind"])


@_tells("give")
def _give(names: Naming, data: Data) -> Text:
    who = names.actor(data) if "player" in data else "A block"
    return line(who, f" takes up {_artifact(names, data)} at {names.place(data['hex'])}.")


@_tells("drop")
def _drop(names: Naming, data: Data) -> Text:
    how = "falls from its carrier" if data["lost"] else "is put down"
    where = names.place(data["hex"])
    return line(f"{_artifact(names, data)} {how} at {where}, with {_left(data['steps'])}.")


@_tells("wield")
def _wield(names: Naming, data: Data) -> Text:
    rating = f" to fight at {data['rating']}" if data["rating"] else ""
    weapon = _artifact(names, data)
    return line(names.actor(data), f" wields {weapon}{rating}, which has {_left(data['steps'])}.")


@_tells("artifact")
def _artifact_steps(names: Naming, data: Data) -> Text:
    what, where, steps = _artifact(names, data), names.place(data["hex"]), data["steps"]
    if data["change"] == steps:
        return line(f"{what} appears at {where}, with {_steps(steps)}.")
    return line(f"{what} at {where} {_change(data['change'])}, and has {steps}.")


@_tells("destroy")
def _destroy(names: Naming, data: Data) -> Text:
    return line(f"{_artifact(names, data)} is gone for good.")


# Gold and building


@_tells("income")
def _income(names: Naming, data: Data) -> Lines:
    earned: dict[str, list[str]] = {}
    for city in data["cities"]:
        saved = f" (now {city['gold']})" if city["gold"] != city["amount"] else ""
        name = names.cities.get(city["hex"]) or city["hex"]
        earned.setdefault(city["player"], []).append(f"{city['amount']} at {name}{saved}")
    return [
        line(names.player(p), " collects gold: ", joined(all_), ".") for p, all_ in earned.items()
    ]


@_tells("gold")
def _gold(names: Naming, data: Data) -> Text:
    change = _change(data["change"], "gold")
    return line(f"{names.place(data['hex'])} {change}, and has {data['gold']}.")


@_tells("spending")
def _spending(names: Naming, data: Data) -> Text:
    left = [f"{c['gold']} at {names.cities.get(c['hex']) or c['hex']}" for c in data["cities"]]
    return line("Gold left after spending: ", joined(left), ".")


def _purchase(verb: str) -> Phrase:
    def phrase(names: Naming, data: Data) -> Text:
        who, where = names.player(data["player"]), names.place(data["hex"])
        if "block" not in data:
            return line(who, f" {verb} a block at {where}.")
        what = names.piece(data["block"], data["unit"])
        price = f" for {data['cost']} gold" if "cost" in data else ""
        return line(who, f" {verb} {what} at {where}, with {_steps(data['steps'])},{price}.")

    return phrase


PHRASES |= {kind: _purchase(f"{kind}s") for kind in ("raise", "recruit")}


@_tells("build")
def _build(names: Naming, data: Data) -> Text:
    where, cost = names.place(data["hex"]), data["cost"]
    return line(
        names.actor(data), f" is built up to {_steps(data['steps'])} at {where} for {cost} gold."
    )


@_tells("merge")
def _merge(names: Naming, data: Data) -> Text:
    given = f" gives {_steps(data['change'])} to {data['into']} at {names.place(data['hex'])}"
    return line(names.actor(data), given, f", making {data['steps']}.")


@_tells("disband")
def _disband(names: Naming, data: Data) -> Text:
    return line(names.actor(data), f" disbands at {names.place(data['hex'])}.")


@_tells("pool")
def _pool(names: Naming, data: Data) -> Text:
    unit = names.rules.piece(data["unit"]).name
    change = _change(data["change"], f"{unit} block")
    return line(names.player(data["player"]), f"'s pool {change}.")

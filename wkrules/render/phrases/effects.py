"""Spells, and all that an effect can do."""

from rich.text import Text

from wkrules.documents.english import either
from wkrules.render.lines import line, value_words
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Lines, change_words, chosen, steps_words, tells

LASTS = {
    "round": "for this round",
    "battle": "for this battle",
    "turn": "for this turn",
    "next_turn": "until the end of next turn",
    "good": "for good",
}


def _lasting(data: Data) -> str:
    return LASTS.get(data["lasts"], f"for {data['lasts']}")


@tells("cast")
def _cast(names: Naming, data: Data) -> Text:
    spell = line(names.rules.spells[data["spell"]].name, style="bold")
    item = "" if data["payer"] == data["block"] else f" from {data['payer']}"
    paid = f", for {steps_words(data['cost'])}{item} ({data['steps']} left)."
    return line(names.actor(data), " casts ", spell, chosen(names, data, " on "), paid)


@tells("dispel")
def _dispel(names: Naming, data: Data) -> Text:
    spell = names.rules.spells[data["spell"]].name
    roll = f"[{data['die']}] - dispelled" if data["success"] else f"{data['die']} - it fails"
    needing = f"needing {data['needed']} or more"
    return line(names.actor(data), f" tries to dispel {spell}, {needing}: {roll}.")


@tells("action")
def _action(names: Naming, data: Data) -> Text:
    actions = (action for same in names.rules.actions.values() for action in same)
    name = next((action.name for action in actions if action.id == data["action"]), data["action"])
    subject, who, where = data["subject"], names.player(data["player"]), ""
    if subject in names.owners:
        who = names.block(subject)
    elif subject != data["player"]:
        where = f" at {names.place(subject)}"
    return line(who, " uses ", line(name, style="bold"), where, chosen(names, data, " on "), ".")


@tells("choose")
def _choose(names: Naming, data: Data) -> Text:
    picks = chosen(names, data, " ") or line(" to go ahead")
    return line(names.player(data["player"]), " chooses", picks, ".")


@tells("roll")
def _roll(names: Naming, data: Data) -> Text:
    dice = data["dice"]
    total = f", making {sum(dice)}" if len(dice) > 1 else ""
    return line(
        f"A roll of {len(dice)}d{data['sides']}: {' '.join(map(str, dice)) or 'no dice'}{total}."
    )


@tells("steps")
def _steps_change(names: Naming, data: Data) -> Text:
    return line(names.actor(data), f" {change_words(data['change'])}, and has {data['steps']}.")


@tells("grant")
def _grant(names: Naming, data: Data) -> Text:
    sums = [f"{n:+} {figure.replace('_', ' ')}" for figure, n in data.get("adds", {}).items()]
    what = f"has {either(sums, 'and')}" if sums else "is affected"
    if data["trait"]:
        what = f"gains {names.rules.traits[data['trait']].name}"
    return line(names.actor(data), f" {what} {_lasting(data)}.")


@tells("revoke")
def _revoke(names: Naming, data: Data) -> Text:
    what = names.rules.traits[data["trait"]].name if data["trait"] else "all that it was granted"
    return line(names.actor(data), f" loses {what}.")


@tells("convert")
def _convert(names: Naming, data: Data) -> Text:
    block = data.get("block")
    what = names.piece(block, names.units.get(block)) if block else "a block"
    sides = line(names.player(data["former"]), " to ", names.player(data["player"]))
    return line(f"{what} at {names.place(data['hex'])} goes over from ", sides, ".")


@tells("transform")
def _transform(names: Naming, data: Data) -> Text:
    block, unit = (
        names.players.paint(data["player"], data["block"]),
        names.rules.piece(data["unit"]),
    )
    return line(block, f" is transformed: now {unit.name}, with {steps_words(data['steps'])}.")


@tells("scout")
def _scout(names: Naming, data: Data) -> Lines:
    found = [
        line(
            "  ",
            names.actor(block),
            f" at {names.place(block['hex'])}, {steps_words(block['steps'])}",
        )
        for block in data["blocks"]
    ]
    head = " scouts, and finds:" if found else " scouts, and finds nothing."
    return [line(names.player(data["player"]), head), *found]


@tells("map")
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
    if data["lasts"] is None:
        return line(words.replace(" now ", " again ", 1), ".")
    return line(words, "." if data["lasts"] == "good" else f", {_lasting(data)}.")


@tells("variable")
def _variable(names: Naming, data: Data) -> Text:
    whose = line(" of ", names.thing(data["holder"])) if data["holder"] else ""
    name = names.rules.variables[data["variable"]].name
    return line(name, whose, f" is now {value_words(data['value'])}.")


@tells("trace")
def _trace(names: Naming, data: Data) -> Text:
    subject = f" for {data['subject']}" if data["subject"] else ""
    if "after" in data:
        what = f"changes {data['hook']}{subject} from {value_words(data['before'])}"
        what += f" to {value_words(data['after'])}"
    else:
        what = f"fires ({data['hook']}){subject}"
    return line(f"trace: {data['effect']} {what} ({data['place']})", style="dim")

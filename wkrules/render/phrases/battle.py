"""Line-ups, rounds, rolls and hits."""

from rich.text import Text

from wkrules.render.lines import joined, line, table
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Lines, steps_left, steps_words, tells, volley

_CAUSES = {
    "cost": ", spent by its own magic",
    "trapped": ", with nowhere to retreat",
    "stranded": ", stranded where it cannot stand",
    "stacking": ", for want of room",
}


@tells("battle")
def _battle(names: Naming, data: Data) -> Lines:
    rows = [
        (
            "" if at else title,
            names.player(block["player"]),
            names.block(block["block"]),
            names.rules.piece(block["unit"]).name,
            block["rating"],
            steps_words(block["steps"]),
        )
        for title, camp in (("Attacking", "attackers"), ("Defending", "defenders"))
        for at, block in enumerate(data[camp])
    ]
    return [line(f"Battle at {names.place(data['hex'])}", style="bold"), *table(rows, indent="  ")]


@tells("round")
def _round(names: Naming, data: Data) -> Text:
    pursuit = ": pursuit, in which the attackers must retreat" if data["pursuit"] else ""
    return line(f"Round {data['round']}{pursuit}")


@tells("fire")
def _fire(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " fires", volley(data))


@tells("strike")
def _strike(names: Naming, data: Data) -> Text:
    who = line(names.block(data["block"]), " strikes") if data["block"] else "A blow falls"
    aim = line(" at ", joined(map(names.block, data["targets"]))) if data["targets"] else ""
    return line(who, aim, volley(data))


@tells("pass")
def _pass(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " passes.")


@tells("hit")
def _hit(names: Naming, data: Data) -> Text:
    return line("  ", names.actor(data), f" is hit: {steps_left(data['steps'])}.")


@tells("spared")
def _spared(names: Naming, data: Data) -> Text:
    other = line("; it falls on ", names.block(data["instead"])) if data["instead"] else ""
    what = "a hit" if data["what"] == "hit" else "elimination"
    return line("  ", names.actor(data), f" is spared {what}", other, ".")


@tells("rout")
def _rout(names: Naming, data: Data) -> Text:
    return line(names.actor(data), " is routed, and must retreat.")


@tells("eliminate")
def _eliminate(names: Naming, data: Data) -> Text:
    where = "" if data["block"] in names.in_battle else f" at {names.place(data['hex'])}"
    fate = line(" is eliminated", style="bold")
    indent = "  " if data["cause"] == "hit" else ""
    return line(indent, names.actor(data), fate, f"{where}{_CAUSES.get(data['cause'], '')}.")


@tells("battle_end")
def _battle_end(names: Naming, data: Data) -> Text:
    where = names.place(data["hex"])
    if not data["keeper"]:  # Even the winners may be gone, if conjured for the battle.
        return line(f"Nobody is left to hold {where}.")
    lead = "The attack succeeds: " if data["winner"] == "attacker" else "The attack fails: "
    return line(lead, names.player(data["keeper"]), f" holds {where}.")

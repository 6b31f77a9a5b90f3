"""Blocks that move or appear, and the cities that they take."""

from rich.text import Text

from wkrules.render.lines import line
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import PHRASES, Data, Phrase, steps_words, tells

_APPEARS = {
    "deploy": "deploys at",
    "enter": "enters at",
    "arrive": "arrives at",
    "summon": "is summoned to",
    "conjure": "is conjured at",
}


def _travel(verb: str) -> Phrase:
    def phrase(names: Naming, data: Data) -> Text:
        start, end = names.place(data["origin"]), names.place(data["hex"])
        passed = data.get("path", ())[:-1] or ([data["from"]] if data.get("from") else [])
        passed = [hex_ for hex_ in passed if hex_ != data["origin"]]
        via = f" by {', '.join(passed)}" if passed else ""
        into = ", into battle" if data.get("from") else ""
        return line(names.actor(data), f" {verb} from {start}{via} to {end}{into}.")

    return phrase


PHRASES.update({kind: _travel(f"{kind}s") for kind in ("move", "sail", "retreat", "regroup")})
PHRASES["teleport"] = _travel("is teleported")


@tells("appear")
def _appear(names: Naming, data: Data) -> Text:
    strength = f" with {steps_words(data['steps'])}" if "steps" in data else ""
    how = _APPEARS.get(data["how"], "appears at")
    return line(names.actor(data), f" {how} {names.place(data['hex'])}{strength}.")


@tells("withdraw")
def _withdraw(names: Naming, data: Data) -> Text:
    return line(names.actor(data), f" leaves the map at {names.place(data['hex'])}.")


@tells("join")
def _join(names: Naming, data: Data) -> Text:
    where = names.place(data["hex"])
    return line(names.player(data["player"]), f" sides with the {data['camp']}s at {where}.")


@tells("control")
def _control(names: Naming, data: Data) -> Text:
    city, former = names.place(data["hex"]), data["former"]
    if not data["player"]:
        return line(names.player(former), f" loses {city}.") if former else line(f"{city} is free.")
    taken = line(" from ", names.player(former)) if former else line()
    if names.homes.get(data["hex"]) == data["player"]:  # Perhaps only because it was left empty.
        return line(f"{city} returns", taken, " to ", names.player(data["player"]), ".")
    return line(names.player(data["player"]), f" takes {city}", taken, ".")

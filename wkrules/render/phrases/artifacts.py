"""Artifacts found, carried, used and lost."""

from rich.text import Text

from wkrules.render.lines import line
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, change_words, steps_left, steps_words, tells


def _artifact(names: Naming, data: Data) -> str:
    return names.piece(data["artifact"], data["kind"])


@tells("give")
def _give(names: Naming, data: Data) -> Text:
    who = names.actor(data) if "player" in data else "A block"
    return line(who, f" takes up {_artifact(names, data)} at {names.place(data['hex'])}.")


@tells("drop")
def _drop(names: Naming, data: Data) -> Text:
    how = "falls from its carrier" if data["lost"] else "is put down"
    where = names.place(data["hex"])
    return line(f"{_artifact(names, data)} {how} at {where}, with {steps_left(data['steps'])}.")


@tells("wield")
def _wield(names: Naming, data: Data) -> Text:
    rating = f" to fight at {data['rating']}" if data["rating"] else ""
    weapon = _artifact(names, data)
    return line(
        names.actor(data), f" wields {weapon}{rating}, which has {steps_left(data['steps'])}."
    )


@tells("artifact")
def _artifact_steps(names: Naming, data: Data) -> Text:
    what, where, steps = _artifact(names, data), names.place(data["hex"]), data["steps"]
    if data["change"] == steps:
        return line(f"{what} appears at {where}, with {steps_words(steps)}.")
    return line(f"{what} at {where} {change_words(data['change'])}, and has {steps}.")


@tells("destroy")
def _destroy(names: Naming, data: Data) -> Text:
    return line(f"{_artifact(names, data)} is gone for good.")

"""Turns, phases, story and the end of the game."""

from rich.text import Text

from wkrules.engine.model.state import Outcome
from wkrules.render.lines import joined, line, wrapped
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Lines, tells
from wkrules.render.score import ending, objective_words, standings

_STORY_WIDTH = 72
_PHASES = {"setup": "Set-up", "start": "Start of turn", "end": "End of turn"}


@tells("turn")
def _turn(names: Naming, data: Data) -> Text:
    cycles = [f"{names.rules.cycles[id_].name}: {now}" for id_, now in data["cycles"].items()]
    title = line(f"Turn {data['turn']}", style="bold underline")
    return line(title, f" ({', '.join(cycles)})" if cycles else "")


@tells("phase")
def _phase(names: Naming, data: Data) -> Text:
    return line(_PHASES.get(data["phase"], data["phase"].capitalize()), style="bold")


@tells("initiative")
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


@tells("score")
def _score(names: Naming, data: Data) -> Text:
    return line("Score: ", standings(data["scores"], names.players), ".")


@tells("out")
def _out(names: Naming, data: Data) -> Text:
    why = f": {objective_words(names.rules, data['objective'])}" if data["objective"] else "."
    return line(names.player(data["side"]), " is out of the game", why)


@tells("game_over")
def _game_over(names: Naming, data: Data) -> Text:
    outcome = Outcome(**{field: data[field] for field in Outcome._fields if field in data})
    return line("The game is over. ", ending(outcome, names.rules), style="bold")


@tells("story")
def _story(names: Naming, data: Data) -> Lines:
    rows = wrapped(data["text"].strip(), _STORY_WIDTH, "> ", "> ")
    return [line(row, style="italic") for row in rows]

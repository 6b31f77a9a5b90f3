"""Turns, phases, story and the end of the game."""

from wkrules.content.model import STANDARD_TURN
from wkrules.engine import Outcome
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, Told, tells
from wkrules.render.score import ending, objective_words, scores
from wkrules.render.values import Player


@tells("turn")
def _turn(names: Naming, data: Data) -> list[Told]:
    cycles = [
        Message("name.cycle", cycle=names.entry("cycles", cycle), now=names.word(now))
        for cycle, now in data["cycles"].items()
    ]
    id_ = "heading.turn_with_cycles" if cycles else "heading.turn"
    return [Told(Message(id_, turn=data["turn"], cycles=cycles), role="turn")]


@tells("phase")
def _phase(names: Naming, data: Data) -> list[Told]:
    id_ = data["phase"]
    if "player" in data:
        name = names.rules.phase(id_).name
        heading = Message("heading.phase_of_player", phase=name, player=Player(data["player"]))
    elif id_ in ("setup", *STANDARD_TURN):
        heading = Message(f"phase.{id_}")
    else:
        heading = Message("heading.phase", phase=names.entry("phases", id_))
    return [Told(heading, role="phase")]


@tells("up_next")
def _up_next(names: Naming, data: Data) -> Message:
    return Message("initiative.up_next", player=Player(data["player"]))


@tells("initiative")
def _initiative(names: Naming, data: Data) -> Message | list[Told]:
    if data.get("secret"):
        return Message("initiative.secret")
    if len(data["order"]) < 2:
        return []
    first, *rest = map(Player, data["order"])
    if not data["rolls"]:
        id_ = "initiative.order" if len(rest) > 1 else "initiative.first"
        return Message(id_, first=first, rest=rest)
    id_ = "initiative.rolled_order" if len(rest) > 1 else "initiative.rolled_first"
    return Message(id_, throw=_throws(*data["rolls"]), first=first, rest=rest)


def _throws(throw: Data, *later: Data) -> Message:
    rolls = [
        Message("name.roll", player=Player(player), dice="+".join(map(str, dice)))
        for player, dice in throw.items()
    ]
    if later:
        return Message("name.tied_throw", rolls=rolls, again=_throws(*later))
    return Message("name.throw", rolls=rolls)


@tells("score")
def _score(names: Naming, data: Data) -> Message:
    return Message("score.standings", scores=scores(data["scores"]))


@tells("resign")
def _resign(names: Naming, data: Data) -> Message:
    return Message("ending.resigned", player=Player(data["player"]))


@tells("out")
def _out(names: Naming, data: Data) -> Message:
    side = Player(data["side"])
    if not data["objective"]:
        return Message("ending.out", side=side)
    objective = objective_words(names.rules, data["objective"])
    return Message("ending.out_by_objective", side=side, objective=objective)


@tells("game_over")
def _game_over(names: Naming, data: Data) -> Message:
    outcome = Outcome(**{field: data[field] for field in Outcome._fields if field in data})
    return Message("ending.game_over", ending=ending(outcome, names.rules))


@tells("story")
def _story(names: Naming, data: Data) -> list[Told]:
    return [Told(Message("effect.story", text=names.prose(data["text"])), role="story")]

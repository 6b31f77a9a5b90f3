"""The score, and how the game ended."""

from collections.abc import Mapping

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import Outcome, View
from wkrules.messages import Message
from wkrules.render.lines import joined, line, sentence, table
from wkrules.render.players import Players
from wkrules.render.values import Score

_COLUMNS = ("side", "players", "score", "cities", "blocks", "eliminated")


def objective_words(rules: Ruleset, objective: str) -> str:
    found = rules.objectives[objective]
    return sentence(found.text or found.name)


def ending(outcome: Outcome, rules: Ruleset) -> Message:
    if outcome.winner:
        verdict = Message(f"won.{outcome.reason}", side=outcome.winner)
    else:
        verdict = Message(f"drawn.{outcome.reason}" if outcome.draw else "ending.lost")
    reasons = []
    for objective in filter(None, (outcome.objective, *outcome.other_objectives)):
        if rules.objectives[objective].wins:
            id_ = "ending.objective"
        else:
            id_ = "ending.enemy_defeat" if outcome.winner else "ending.defeat"
        reasons.append(Message(id_, objective=objective_words(rules, objective)))
    return Message("ending.explained", verdict=verdict, reasons=reasons) if reasons else verdict


def scores(by_side: Mapping[str, int]) -> list[Score]:
    return [Score(side, points) for side, points in by_side.items()]


def result(view: View, rules: Ruleset) -> Text:
    """One line, for a game that is over or not."""
    finished = view.turn - (view.phase == "initiative")
    id_ = "ending.undecided" if finished > 0 else "ending.undecided_at_setup"
    verdict = ending(view.outcome, rules) if view.outcome else Message(id_, turn=finished)
    message = Message("score.result", ending=verdict, scores=scores(view.scores))
    return Players(view.sides).text(message)


def score_table(view: View) -> list[Text]:
    """Sides from the highest score down."""
    players, rows = Players(view.sides), []
    for side, score in sorted(view.scores.items(), key=lambda item: -item[1]):
        members = [player for player, own in view.sides.items() if own == side]
        cities = sum(city.controller in members for city in view.cities.values())
        blocks = sum(block.owner in members for block in view.blocks)
        lost = sum(block.owner in members for block in view.eliminated)
        team = joined(map(players.name, members)) if members != [side] else line()
        rows.append([players.name(side), team, *map(line, map(str, (score, cities, blocks, lost)))])
    return table(rows, [str(Message(f"score_column.{column}")) for column in _COLUMNS])

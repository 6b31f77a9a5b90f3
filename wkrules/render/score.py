"""The score, and how the game ended."""

from collections.abc import Mapping

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine.model.state import Outcome
from wkrules.engine.view import View
from wkrules.render.lines import joined, line, sentence, table
from wkrules.render.players import Players

_WON = {
    "victory_points": "wins on victory points",
    "last_turn": "wins with the highest score after the last turn",
    "last_side": "wins as the last side standing",
    "objective": "wins",
}
_DRAWN = {
    "victory_points": "the leaders reached the target with the same score",
    "last_turn": "the leaders are level after the last turn",
    "last_side": "no side is left standing",
    "objective": "it was decided for several sides at once",
}


def objective_words(rules: Ruleset, objective: str) -> str:
    found = rules.objectives[objective]
    return sentence(found.text or found.name)


def ending(outcome: Outcome, rules: Ruleset) -> str:
    if outcome.winner:
        words = f"{outcome.winner} {_WON[outcome.reason]}."
    else:
        words = f"A draw: {_DRAWN[outcome.reason]}." if outcome.draw else "The game is lost."
    for objective in filter(None, (outcome.objective, *outcome.other_objectives)):
        beaten = "Its enemy's defeat" if outcome.winner else "Defeat"
        label = "Objective" if rules.objectives[objective].wins else beaten
        words += f" {label}: {objective_words(rules, objective)}"
    return words


def standings(scores: Mapping[str, int], players: Players) -> Text:
    return joined(players.paint(side, f"{side} {score}") for side, score in scores.items())


def result(view: View, rules: Ruleset) -> Text:
    """One line, for a game that is over or not."""
    finished = view.turn - (view.phase == "initiative")
    when = f"turn {finished}" if finished > 0 else "the set-up"
    words = ending(view.outcome, rules) if view.outcome else f"Undecided after {when}."
    scores = standings(view.scores, Players(view.sides))
    return line(line(words, style="bold"), " Score: ", scores, ".")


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
    return table(rows, ("Side", "Players", "Score", "Cities", "Blocks", "Eliminated"))

"""What players are told before a game, made from the same rules that end it."""

from collections.abc import Iterator

from rich.text import Text

from wkrules.documents.english import counted, either
from wkrules.engine.model.config import AUTOMATIC, NEUTRAL, GameConfig, Seat
from wkrules.render.lines import line, one_line, paragraphs, table, wrapped
from wkrules.render.players import Players
from wkrules.render.score import objective_words

_CHECKED = {"at_once": "at once", "turn_end": "at a turn's end", "game_end": "after the last turn"}
_KINDS = {AUTOMATIC: "plays itself", NEUTRAL: "neutral: plays itself and cannot win"}


def briefing(name: str, story: str, config: GameConfig, width: int) -> list[Text]:
    players = Players(config.side)
    special = [
        f"{rule.name}: {one_line(rule.text)}"
        for rule in config.rules.special_rules.values()
        if rule.text
    ]
    seats = [(players.name(seat.name), _about(seat, config)) for seat in config.seats.values()]
    if any(about for _, about in seats):
        sides = [line("Sides", style="bold"), *table(seats, indent="  ")]
    else:
        sides = [line(line("Sides: ", style="bold"), either(config.seats, "and"))]
    return paragraphs(
        [
            [line(name, style="bold underline")],
            wrapped(story, width) if story else [],
            sides,
            _listed("Special rules", special, width),
            _listed("How it ends", list(endings(config)), width),
        ]
    )


def endings(config: GameConfig) -> Iterator[str]:
    """A sentence for each way in which the game can end."""
    rules = config.rules
    for objective in rules.objectives.values():
        what = "Victory" if objective.wins else "Defeat"
        whose = f" for {either(objective.sides, 'and')}" if objective.sides else ""
        yield f"{what}{whose}, {_CHECKED[objective.check]}: {objective_words(rules, objective.id)}"
    if config.victory_points is not None:
        yield f"A side with {counted(config.victory_points, 'point')} at a turn's end wins."
    rivals = len({seat.side for seat in config.seats.values() if seat.kind != NEUTRAL}) > 1
    if rivals:
        yield "A side with no blocks and no cities is out. The last side standing wins."
    turns = rules.options.get("turns")
    if turns is None:
        yield "There is no turn limit."
    else:
        yield f"After turn {turns}, {'the highest score wins' if rivals else 'the game ends'}."


def _about(seat: Seat, config: GameConfig) -> str:
    facts = [config.rules.armies[army].name for army in seat.armies]
    if allies := [ally for ally in config.allies[seat.name] if ally != seat.name]:
        facts.append(f"team {seat.side}, with {either(allies, 'and')}")
    if seat.budget:
        facts.append(f"{seat.budget} gold to raise an army")
    if seat.kind in _KINDS:
        facts.append(_KINDS[seat.kind])
    return "; ".join(facts)


def _listed(title: str, items: list[str], width: int) -> list[Text]:
    lines = [one for item in items for one in wrapped(item, width, "  - ")]
    return [line(title, style="bold"), *lines] if lines else []

"""What players are told before a game, made from the same rules that end it."""

from collections.abc import Collection, Iterable, Iterator

from rich.text import Text

from wkrules.engine import AUTOMATIC, NEUTRAL, GameConfig, Seat
from wkrules.messages import Message, Named
from wkrules.render.lines import line, paragraphs, prose, quoted, table, wrapped
from wkrules.render.players import Players
from wkrules.render.schedule import schedule
from wkrules.render.score import objective_words
from wkrules.render.sequence import outline


def briefing(
    name: str, story: str, config: GameConfig, width: int, readers: Collection[str] = ()
) -> list[Text]:
    """`readers` are the players who will see it; none for the referee."""
    players = Players(config.side)
    special = [
        Message(
            "briefing.special_rule",
            rule=Named("special_rules", rule.id, rule.name),
            text=prose(rule.text),
        )
        for rule in config.rules.special_rules.values()
        if rule.text
    ]
    seats = [(players.name(seat.name), about_seat(seat, config)) for seat in config.seats.values()]
    if any(about for _, about in seats):
        sides = [players.text(Message("briefing.sides")), *table(seats, indent="  ")]
    else:
        sides = [players.text(Message("briefing.sides_named", players=list(config.seats)))]
    arrivals = schedule(config, readers)
    turn = [
        one
        for depth, words in outline(config.rules)
        for one in wrapped(words, width, "  " * depth + "  - ")
    ]
    return paragraphs(
        [
            [line(name, style="bold underline")],
            wrapped(quoted(story), width) if story else [],
            sides,
            _listed(players.text(Message("briefing.reinforcements")), arrivals, width),
            [players.text(Message("briefing.each_turn")), *turn] if turn else [],
            _listed(players.text(Message("briefing.special_rules")), special, width),
            _listed(players.text(Message("briefing.how_it_ends")), endings(config), width),
        ]
    )


def endings(config: GameConfig) -> Iterator[Message]:
    """A sentence for each way in which the game can end."""
    rules = config.rules
    for objective in rules.objectives.values():
        check, sides = objective.check, objective.sides
        if objective.wins:
            id_ = f"victory_for.{check}" if sides else f"victory.{check}"
        else:
            id_ = f"defeat_for.{check}" if sides else f"defeat.{check}"
        yield Message(id_, sides=sides, objective=objective_words(rules, objective.id))
    if config.victory_points is not None:
        yield Message("briefing.target", count=config.victory_points)
    rivals = len({seat.side for seat in config.seats.values() if seat.kind != NEUTRAL}) > 1
    if rivals:
        yield Message("briefing.last_side")
    turns = rules.options.get("turns")
    if turns is None:
        yield Message("briefing.no_turn_limit")
    else:
        yield Message("briefing.highest_score" if rivals else "briefing.last_turn", turn=turns)


def about_seat(seat: Seat, config: GameConfig) -> str:
    facts: list[str | Message] = [config.rules.armies[army].name for army in seat.armies]
    if allies := [ally for ally in config.allies[seat.name] if ally != seat.name]:
        facts.append(Message("briefing.team", side=seat.side, allies=allies))
    if seat.budget:
        facts.append(Message("briefing.budget", count=seat.budget))
    if seat.kind in (AUTOMATIC, NEUTRAL):
        facts.append(Message("briefing.neutral" if seat.kind == NEUTRAL else "briefing.automatic"))
    return str(Message("facts.all", facts=facts))


def _listed(title: Text, items: Iterable[Message], width: int) -> list[Text]:
    lines = [one for item in items for one in wrapped(str(item), width, "  - ")]
    return [title, *lines] if lines else []


def epilogue(text: str, width: int) -> list[Text]:
    """The end of a campaign."""
    return [
        line(str(Message("briefing.campaign_over")), style="bold"),
        *wrapped(quoted(text), width),
    ]

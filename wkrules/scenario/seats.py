"""Reads `players` into seats."""

from wkrules.board import Board, read_hexes
from wkrules.content import Ruleset
from wkrules.documents import Table, fold
from wkrules.engine import NEUTRAL, PLAYED, Seat
from wkrules.scenario.stand_ins import StandIns

MAX_PLAYERS = 7
PERSON = "person"
"""In a seat, in place of a bot's name."""
NAMED_COLOURS = {
    "red": "#c8372d",
    "blue": "#2f62b8",
    "green": "#2e8b45",
    "orange": "#e07b1a",
    "purple": "#7b4397",
    "black": "#26232b",
    "yellow": "#e6c832",
    "brown": "#8a5a2b",
    "grey": "#7d838a",
    "cyan": "#35b5c4",
    "pink": "#ec8fb5",
    "white": "#ecebe6",
    "lime": "#9ccc3c",
    "magenta": "#c2299b",
    "gray": "#7d838a",
    "gold": "#d4a017",
    "silver": "#b9bec4",
    "violet": "#8f5fd6",
    "indigo": "#3f3291",
    "teal": "#17807e",
    "turquoise": "#35c4b0",
    "olive": "#77772a",
    "crimson": "#a8142f",
    "scarlet": "#e8321c",
    "maroon": "#701c28",
    "tan": "#c9a878",
}
"""A seat with one of these names has that colour, whatever its army."""


def read_seats(table: Table, stand_ins: StandIns, rules: Ruleset, board: Board) -> list[Seat]:
    problems, players = stand_ins.catalogue.problems, table["players"]
    spelt = {fold(name): str(name) for name in players}
    seats = []
    for name, player in players.items():
        team, kind = player.get("team", name), str(player.get("seat", PLAYED))
        known = tuple(army.id for army in stand_ins.armies[name])
        colour = NAMED_COLOURS.get(name.lower(), rules.armies[known[0]].colour if known else "")
        budget = player.get("budget")
        if budget is None and kind != NEUTRAL and "blocks" not in player:
            budget = rules.options.get("budget")
        seats.append(
            Seat(
                name=str(name),
                side=spelt.setdefault(fold(team), str(team)),
                kind=kind,
                armies=known,
                colour=str(player.get("colour", colour)),
                budget=budget,
                ground=read_hexes(player["ground"], board, problems)
                if "ground" in player
                else None,
            )
        )
    for played in (True, False):
        names = [
            name
            for name, seat in zip(players, seats, strict=True)
            if (seat.kind == PLAYED) == played
        ]
        if len(names) > MAX_PLAYERS:
            who = "players" if played else "sides that play themselves"
            problems.error(names[MAX_PLAYERS].place, f"a game has a limit of {MAX_PLAYERS} {who}")
    if all(seat.kind == NEUTRAL for seat in seats) and not players.dropped:
        problems.error(
            table.key_place("players"), "a game needs at least one player who is not neutral"
        )
    return seats

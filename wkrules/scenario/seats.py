"""Reads `players` into seats."""

from wkrules.board import Board, read_hexes
from wkrules.content import Ruleset
from wkrules.documents import Table, fold
from wkrules.engine import NEUTRAL, PLAYED, Seat
from wkrules.scenario.stand_ins import StandIns

MAX_PLAYERS = 7
PERSON = "person"
"""In a seat, in place of a bot's name."""


def read_seats(table: Table, stand_ins: StandIns, rules: Ruleset, board: Board) -> list[Seat]:
    problems, players = stand_ins.catalogue.problems, table["players"]
    spelt = {fold(name): str(name) for name in players}
    seats = []
    for name, player in players.items():
        team, kind = player.get("team", name), str(player.get("seat", PLAYED))
        known = tuple(army.id for army in stand_ins.armies[name])
        budget = player.get("budget")
        if budget is None and kind != NEUTRAL and "blocks" not in player:
            budget = rules.options.get("budget")
        seats.append(
            Seat(
                name=str(name),
                side=spelt.setdefault(fold(team), str(team)),
                kind=kind,
                armies=known,
                colour=str(player.get("colour", rules.armies[known[0]].colour if known else "")),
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

"""The report's sections on why a side wins."""

import shlex
from collections.abc import Iterator, Sequence
from math import ceil

from wkrules.render.report.parts import (
    Figures,
    Places,
    Section,
    Trend,
    by_side,
    counted,
    ending_words,
    rate_words,
    share_words,
)

_MOST_TURNS, _MOST_PLACES, _MOST_DEEDS = 12, 10, 3
_MEASURES = {"scores": "Score", "strength": "Strength"}
_DEEDS = {
    "moves_first": "moves first",
    "wins_first_battle": "wins the first battle",
    "wins_battle": "wins a battle at {}",
    "takes_city": "takes {}",
    "loses_block": "loses {}",
    "takes_action": "uses {}",
    "carries": "carries {}",
}


def why(arm: Figures) -> Iterator[Section]:
    figures, games = arm["why"], arm["finished"]
    called = {one["hex"]: _called(one) for one in figures["places"]}
    yield _by_turn(figures)
    if figures["winners"]:
        yield _turning_points(figures, called)
    if figures["places"]:
        yield _places(figures["places"], games)
    if figures["winners"]:
        yield _typical(figures["winners"], called)


def _by_turn(figures: Figures) -> Section:
    turns = figures["by_turn"]
    groups = {"all games": turns}
    for one in figures["winners"]:
        if one["wins"] < turns[0]["games"]:
            groups[f"{one['side']}'s {counted(one['wins'], 'win')}"] = one["by_turn"]
    trends = []
    for words, rows in groups.items() if turns[1:] else ():
        for key, name in _MEASURES.items():
            values = [n for group in groups.values() for row in group for n in row[key].values()]
            scale = (turns[-1]["turn"], min(0, *values), max(1, *values))
            lines = {side: [row[key][side] for row in rows] for side in rows[0][key]}
            trends.append(Trend(f"{name}, in {words}", [row["turn"] for row in rows], lines, scale))
    columns = [(key, side) for key in _MEASURES for side in turns[0][key]]
    heads = ("Turn", "Games", *(f"{side} {_MEASURES[key].lower()}" for key, side in columns))
    table = [
        [str(row["turn"]), f"{row['games']:,}", *(f"{row[k][side]:.1f}" for k, side in columns)]
        for row in (*turns[:-1][:: ceil(len(turns) / _MOST_TURNS)], turns[-1])
    ]
    note = (
        "Averages as each turn ended, over the games that lasted so long. Turn 0 is the set-up, "
        "and strength is steps on the map."
    )
    return Section("Turn by turn", note, heads, table, trends=trends)


def _turning_points(figures: Figures, called: Figures) -> Section:
    has_rivals = len(figures["by_turn"][0]["scores"]) > 1
    rows = [
        (
            f"{one['side']} {_deed(one, called)}",
            str(one["turn"]),
            f"{one['games']:,}",
            rate_words(one["with"]),
            rate_words(one["without"]),
            "clear" if one["clear"] else "may be chance",
        )
        for one in figures["turning_points"]
    ]
    note = "No one event tells a side's wins from its other games."
    if rows:
        note = "These events best tell a side's wins from its other games, but may not be causes."
    heads = ("When", "Usual turn", "Games", "It wins", "Otherwise", "Verdict")
    leads = [_leads(one) for one in figures["winners"] if has_rivals]
    return Section("Turning points", note, heads, rows, points=leads)


def _leads(winner: Figures) -> str:
    said = []
    for measure in ("score", "strength"):
        games, since = (winner[f"ahead_in_{measure}"][key] for key in ("games", "since"))
        start = f"turn {since}" if since else "the start"
        said.append(
            f"It ended ahead in {measure} in {games:,}, typically for good from {start}."
            if games
            else f"It never ended ahead in {measure}."
        )
    return " ".join([f"{winner['side']} won {counted(winner['wins'])}.", *said])


def _places(places: Sequence[Figures], games: int) -> Section:
    busiest = sorted(places, key=lambda one: -one["games_with_battles"] - one["games_with_falls"])
    rows = [
        (
            _called(one),
            share_words(one["games_with_battles"], games),
            by_side(one["won_by"]),
            share_words(one["games_with_falls"], games) if one["falls"] else "",
            by_side(one["taken_by"]),
        )
        for one in busiest[:_MOST_PLACES]
    ]
    note = "The share of games with a battle in each hex, and in which each city fell."
    note += f" The table has the {_MOST_PLACES} busiest." * bool(places[_MOST_PLACES:])
    heads = ("Hex", "Fought over", "Battles won", "Fell", "Times taken")
    return Section("Where it is decided", note, heads, rows, map=Places(places, games))


def _typical(winners: Sequence[Figures], called: Figures) -> Section:
    points = []
    for winner in winners:
        side, win = winner["side"], winner["typical"]
        words = (
            f"{side}: game {win['game']:,} (seed {win['seed']}), won on turn {win['turns']} by "
            f"{ending_words(win)}. Scores: {by_side(win['scores'])}."
        )
        if win["best_turn"] is not None:
            deeds = [_deed(one, called) for one in win["deeds"][:_MOST_DEEDS]]
            words += f" It gains most on turn {win['best_turn']}"
            words += f", when it {' and '.join(deeds)}." if deeds else "."
        points.append(words)
    rows = [
        (one["side"], f"wkrules serve {shlex.quote(one['typical']['saved'])}")
        for one in winners
        if one["typical"]["saved"]
    ]
    note = "Each has its side's commonest ending, and a middling length and margin."
    note += " Add --wins FOLDER to save them for stepping through." * (not rows)
    return Section("Typical wins", note, ("Side", "To step through it"), rows, points=points)


def _called(place: Figures) -> str:
    return f"{place['city']} ({place['hex']})" if place["city"] else str(place["hex"])


def _deed(deed: Figures, called: Figures) -> str:
    is_place = deed["kind"] in ("wins_battle", "takes_city")
    what = called.get(deed["what"], deed["what"]) if is_place else deed["what"]
    return _DEEDS[deed["kind"]].format(what)

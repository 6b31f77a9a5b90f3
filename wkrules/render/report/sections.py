"""What the report says: a simulation's figures as headed tables, each with the chart to draw."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import Any, NamedTuple

Figures = Mapping[str, Any]

_ENDINGS = {
    "victory_points": "victory points reached",
    "last_turn": "score after the last turn",
    "last_side": "last side standing",
}
_AVERAGES = {"turns": "Turns", "battles": "Battles", "cities_changed": "Cities changing hands"}
_FAILURES = {
    "effect": "an effect went wrong",
    "bot": "a bot failed",
    "endless": "no end in sight",
    "crash": "a crash",
    "worker": "the worker died",
}


class Mark(NamedTuple):
    label: str
    value: float
    words: str
    low: float | None = None
    high: float | None = None


class Chart(NamedTuple):
    kind: str
    """`rates` and `changes` are points with intervals; or `bars`, or `columns`."""
    title: str
    marks: Sequence[Mark]
    guide: tuple[float, str] | None = None
    """A value to judge the marks against, and its name."""


class Section(NamedTuple):
    title: str
    note: str = ""
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    charts: Sequence[Chart] = ()


def opening(report: Figures) -> list[str]:
    """The sentences under the title."""
    played, planned = report["played"], report["planned"]
    words = f"{_games(played)} from seed {report['seed']}"
    if report["compare"]:
        words += f", half of them with {report['compare']}"
    lines = [f"{words}. Ranges are 95% confidence intervals."]
    if played < planned:
        lines.append(f"Stopped early, after {played:,} of {_games(planned)}.")
    seats = [
        f"{seat} is {who['bot']}" + f" with {who['army']}" * bool(who["army"])
        for seat, who in report["seatings"][0].items()
    ]
    if seats:
        lines.append(f"{'At first' if report['seatings'][1:] else 'Seats:'} {'; '.join(seats)}.")
    return [*lines, *report["notes"]]


def sections(report: Figures) -> list[Section]:
    found = list(_failures(report))
    if report["difference"] is None:
        return [*found, *_arm(report["results"])]
    for key, words in (("results", "without"), ("with_pack", "with")):
        found += [s._replace(title=f"{s.title}, {words} the pack") for s in _arm(report[key])]
    return [*found, _difference(report["compare"], report["difference"])]


def _arm(arm: Figures) -> Iterator[Section]:
    if arm["finished"]:
        yield from (_wins(arm), _course(arm), _endings(arm))
        if arm["units"]:
            yield _units(arm)
        if arm["spells"]:
            yield _spells(arm)
        if arm["artifacts"]:
            yield _artifacts(arm)
        yield _rules(arm["rules"])


def _failures(report: Figures) -> Iterator[Section]:
    arms = [arm["failed"] for arm in (report["results"], report["with_pack"]) if arm]
    counts = {words: sum(arm.get(kind, 0) for arm in arms) for kind, words in _FAILURES.items()}
    if total := sum(counts.values()):
        causes = ", ".join(f"{words} in {count:,}" for words, count in counts.items() if count)
        note = f"{_games(total)} did not finish: {causes}. The figures below leave them out."
        if total > len(report["failures"]):
            note += f" These are the first {len(report['failures'])}; the rest are saved with them."
        rows = [
            (str(one["game"]), one["message"], one["script"] or "") for one in report["failures"]
        ]
        yield Section("Failed games", note, ("Game", "What happened", "Saved as"), rows)


def _wins(arm: Figures) -> Section:
    rows, charts = [], []
    for group, entries in arm["wins"].items():
        for one in entries:
            rates = (_rate(one["rate"]), _rate(one["of_decided"]))
            rows.append((group, one["name"], f"{one['wins']:,}", *rates))
        marks = [_mark(one["name"], one["of_decided"], _rate(one["of_decided"])) for one in entries]
        if marks and entries[0]["of_decided"]["value"] is not None:
            even = fsum(mark.value for mark in marks) / len(marks)
            guide = (even, "even") if marks[1:] else None
            charts.append(Chart("rates", f"Share of decided games won, by {group}", marks, guide))
    rows.append(("draws", "", f"{arm['draws']['games']:,}", _rate(arm["draws"]["rate"]), ""))
    shared, note = arm["shared_wins"], ""
    if shared:
        note = f"Allies made in play won {_games(shared)} together, which count for each of them."
    return Section(
        "Wins", note, ("By", "Name", "Games", "Of all games", "Of decided"), rows, charts
    )


def _course(arm: Figures) -> Section:
    counts = {one["turns"]: one["games"] for one in arm["lengths"]}
    least, most = min(counts), max(counts)
    first = min(least, 1)
    span = (most - first) // 20 + 1
    marks = []
    for start in range(first, most + 1, span):
        games = sum(counts.get(turns, 0) for turns in range(start, start + span))
        marks.append(Mark(f"{start}" + f"–{start + span - 1}" * (span > 1), games, f"{games:,}"))
    length = f"Games lasted {least} to {most}" if least < most else f"Every game lasted {most}"
    note = (
        f"{length} turn{'s' * (most != 1)}. "
        f"A city changed hands in {_rate(arm['cities_changed']['rate'])} of them."
    )
    rows = [(words, _range(arm["averages"][key], 1, ".1f")) for key, words in _AVERAGES.items()]
    chart = Chart("columns", "Games, by the turn on which they ended", marks)
    return Section("The course of a game", note, ("In a game", "Average"), rows, [chart])


def _endings(arm: Figures) -> Section:
    rows, marks = [], []
    for one in arm["endings"]:
        how = f"objective {one['objective']}" if one["objective"] else _ENDINGS[one["reason"]]
        share = f"{one['games'] / arm['finished']:.0%}"
        rows.append((how, one["result"], f"{one['games']:,}", share))
        marks.append(Mark(f"{how}: {one['result']}", one["games"], share))
    chart = Chart("bars", "Games, by their ending", marks)
    return Section("How games ended", "", ("Ending", "Result", "Games", "Share"), rows, [chart])


def _units(arm: Figures) -> Section:
    heads = ("Blocks", "Gold", "Hits", "Steps lost", "Eliminated")
    keys = ("blocks", "gold", "hits", "steps_lost", "eliminated")
    units, gold = _best_first(arm["units"]), sum(one["gold"] for one in arm["units"])
    average = sum(one["hits"] for one in units) / gold if gold else 0
    note = f"Averages for a game. Worth is hits dealt for each gold; over all units, {average:.2f}."
    chart = Chart("bars", "Hits dealt for each gold", _worths(units), (average, "all units"))
    rows = [_use(one, keys, arm["finished"]) for one in units]
    return Section("Units", note, ("Unit", "Cost", "Used", *heads, "Worth", "Won"), rows, [chart])


def _spells(arm: Figures) -> Section:
    heads = ("Casts", "Steps paid", "Dispelled", "Hits", "Steps gained")
    keys = ("casts", "steps_paid", "dispelled", "hits", "steps_gained")
    spells = _best_first(arm["spells"])
    note = (
        "Averages for a game. Worth is hits dealt and steps gained for each step paid, "
        "so a spell that moves, scouts or protects has none."
    )
    casts = sorted(((one["casts"] / arm["finished"], one["id"]) for one in spells), reverse=True)
    charts = [
        Chart("bars", "Casts in a game", [Mark(id_, n, f"{n:.2f}") for n, id_ in casts]),
        Chart("bars", "Hits and steps gained for each step paid", _worths(spells)),
    ]
    rows = [_use(one, keys, arm["finished"]) for one in spells]
    return Section("Spells", note, ("Spell", "Level", "Used", *heads, "Worth", "Won"), rows, charts)


def _artifacts(arm: Figures) -> Section:
    figures = ("Pieces", "Gold", "Wielded", "Casts", "Hits", "Steps gained")
    keys = ("pieces", "gold", "wielded", "casts", "hits", "steps_gained")
    artifacts = _best_first(arm["artifacts"])
    note = (
        "Averages for a game. Worth is hits dealt and steps gained for each gold, by wielding it "
        "or by its spells, so one that works by being carried has none."
    )
    chart = Chart("bars", "Hits and steps gained for each gold", _worths(artifacts))
    rows = [_use(one, keys, arm["finished"]) for one in artifacts]
    heads = ("Artifact", "Cost", "Used", *figures, "Worth", "Won")
    return Section("Artifacts", note, heads, rows, [chart])


def _best_first(uses: Sequence[Figures]) -> list[Figures]:
    return sorted(uses, key=lambda one: (-(one["worth"] or 0), -one["games"]))


def _worths(uses: Sequence[Figures]) -> list[Mark]:
    priced = [one for one in uses if one["worth"] is not None]
    return [Mark(one["id"], one["worth"], f"{one['worth']:.2f}") for one in priced]


def _use(one: Figures, keys: Sequence[str], games: int) -> list[str]:
    won = one["win_rate"]["value"]
    return [
        one["id"],
        str(one["cost"]),
        f"{one['games'] / games:.0%}",
        *(f"{one[key] / games:.2f}" for key in keys),
        "-" if one["worth"] is None else f"{one['worth']:.2f}",
        "-" if won is None else f"{won:.0%}",
    ]


def _rules(rules: Figures) -> Section:
    silent = rules["never_fired"]
    note = f"{rules['fired']:,} of {rules['fired'] + len(silent):,} rules fired."
    rows = [(one["kind"], one["of"], one["what"], one["place"]) for one in silent]
    return Section("Rules that never fired", note, ("Kind", "Of", "What", "Place"), rows)


def _difference(pack: str, difference: Figures) -> Section:
    rows, marks = [], []
    for one in difference["rates"] if difference["pairs"] else ():
        label = f"Wins of {one['group']} {one['name']}" if one["name"] else "Draws"
        change = _range(one["change"], 100, "+.0f", " points")
        rates = (f"{one[key]['value']:.0%}" for key in ("without", "with"))
        rows.append((label, *rates, change, _verdict(one["change"])))
        marks.append(_mark(label, one["change"], change))
    for key, change in difference["averages"].items() if difference["pairs"] else ():
        rows.append((_AVERAGES[key], "", "", _range(change, 1, "+.1f"), _verdict(change)))
    note = f"From {difference['pairs']:,} pairs of games with the same seed and seating."
    chart = Chart("changes", "Change with the pack, in percentage points", marks, (0, "no change"))
    heads = ("Figure", "Without", "With", "Change", "Verdict")
    return Section(f"What {pack} changes", note, heads, rows, [chart])


def _verdict(change: Figures) -> str:
    if change["low"] is None or change["low"] <= 0 <= change["high"]:
        return "may be chance"
    return "up" if change["value"] > 0 else "down"


def _mark(label: str, estimate: Figures, words: str) -> Mark:
    return Mark(label, estimate["value"], words, estimate["low"], estimate["high"])


def _rate(estimate: Figures) -> str:
    return _range(estimate, 100, ".0f", "%")


def _range(estimate: Figures, scale: int, form: str, unit: str = "") -> str:
    if estimate["value"] is None:
        return "-"
    value, low, high = (format((estimate[k] or 0) * scale, form) for k in ("value", "low", "high"))
    return f"{value}{unit}" + f" ({low} to {high})" * (estimate["low"] is not None)


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"

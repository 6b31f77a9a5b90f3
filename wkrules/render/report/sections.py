"""What the report says: a simulation's figures as headed tables, each with the chart to draw."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum

from wkrules.render.report.parts import (
    Chart,
    Figures,
    Mark,
    Section,
    counted,
    ending_words,
    mark_of,
    range_words,
    rate_words,
)
from wkrules.render.report.sweep import setting_words, sweep
from wkrules.render.report.trust import trust
from wkrules.render.report.why import why

_AVERAGES = {"turns": "Turns", "battles": "Battles", "cities_changed": "Cities changing hands"}
_FAILURES = {
    "effect": "an effect went wrong",
    "bot": "a bot failed",
    "endless": "no end in sight",
    "crash": "a crash",
    "worker": "the worker died",
}


def opening(report: Figures) -> list[str]:
    """The sentences under the title."""
    played, planned = report["played"], report["planned"]
    words = f"{counted(played)} from seed {report['seed']}"
    if report["compare"]:
        words += f", half of them with {report['compare']}"
    if vary := report["vary"]:
        names = " and ".join(vary["values"][0]["set"])
        words += f", shared among {len(vary['values'])} values of {names}"
    lines = [f"{words}. Ranges are 95% confidence intervals."]
    if vary:
        told = setting_words(vary["values"][vary["fairest"] or 0])
        lines.append(f"All but the table of values is for {told}.")
    if report["until"]:
        lines.append(_stopping(report["until"]))
    if played < planned:
        lines.append(f"Stopped early, after {played:,} of {counted(planned)}.")
    seats = [
        f"{seat} is {who['bot']}" + f" with {who['army']}" * bool(who["army"])
        for seat, who in report["seatings"][0].items()
    ]
    if seats:
        lines.append(f"{'At first' if report['seatings'][1:] else 'Seats:'} {'; '.join(seats)}.")
    return [*lines, *report["notes"]]


def _stopping(until: Figures) -> str:
    points = f"{until['points']:g} points"
    why_stopped = {
        "known": f"Play stopped once every win rate was known to {points}.",
        "cap": f"Play stopped at the cap of {counted(until['cap'])}, before every win rate was "
        f"known to {points}; raise it with --games.",
        "failures": f"Play stopped before the win rates were known to {points}, since most games "
        "were failing.",
        None: f"The win rates are not yet known to {points}.",
    }
    return (
        f"{why_stopped[until['stopped']]} The ranges of wins and draws are from a confidence "
        "sequence, which holds wherever play stops."
    )


def warnings(report: Figures) -> list[Section]:
    return [*_failures(report), *_for_each_arm(report, lambda arm: [trust(arm)])]


def conclusions(report: Figures) -> list[Section]:
    """The answer to what `--compare` or `--vary` asked."""
    if report["difference"]:
        return [_difference(report["compare"], report["difference"])]
    return [sweep(report["vary"])] if report["vary"] else []


def details(report: Figures) -> list[Section]:
    return _for_each_arm(report, _arm)


def _for_each_arm(report: Figures, tell: Callable[[Figures], Iterable[Section]]) -> list[Section]:
    arms = {"": report["results"]}
    if report["difference"]:
        arms = {", without the pack": report["results"], ", with the pack": report["with_pack"]}
    return [
        section._replace(title=section.title + words)
        for words, arm in arms.items()
        if arm["finished"]
        for section in tell(arm)
    ]


def _arm(arm: Figures) -> Iterator[Section]:
    yield from (_wins(arm), _endings(arm), *why(arm), _course(arm))
    if arm["units"]:
        yield _units(arm)
    if arm["spells"]:
        yield _spells(arm)
    if arm["artifacts"]:
        yield _artifacts(arm)
    yield _rules(arm["rules"])


def _failures(report: Figures) -> Iterator[Section]:
    arms = [arm["failed"] for arm in (report["results"], report["with_pack"]) if arm]
    if report["vary"]:
        arms = [one["results"]["failed"] for one in report["vary"]["values"]]
    counts = {words: sum(arm.get(kind, 0) for arm in arms) for kind, words in _FAILURES.items()}
    if total := sum(counts.values()):
        causes = ", ".join(f"{words} in {count:,}" for words, count in counts.items() if count)
        note = f"{counted(total)} did not finish: {causes}. The figures below leave them out."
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
            rates = (rate_words(one["rate"]), rate_words(one["of_decided"]))
            rows.append((group, one["name"], f"{one['wins']:,}", *rates))
        marks = [
            mark_of(one["name"], one["of_decided"], rate_words(one["of_decided"]))
            for one in entries
        ]
        if marks and entries[0]["of_decided"]["value"] is not None:
            even = fsum(mark.value for mark in marks) / len(marks)
            guide = (even, "even") if marks[1:] else None
            charts.append(Chart("rates", f"Share of decided games won, by {group}", marks, guide))
    rows.append(("draws", "", f"{arm['draws']['games']:,}", rate_words(arm["draws"]["rate"]), ""))
    shared, note = arm["shared_wins"], ""
    if shared:
        note = f"Allies made in play won {counted(shared)} together, which count for each of them."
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
        f"A city changed hands in {rate_words(arm['cities_changed']['rate'])} of them."
    )
    rows = [
        (words, range_words(arm["averages"][key], 1, ".1f")) for key, words in _AVERAGES.items()
    ]
    chart = Chart("columns", "Games, by the turn on which they ended", marks)
    return Section("The course of a game", note, ("In a game", "Average"), rows, [chart])


def _endings(arm: Figures) -> Section:
    rows, marks = [], []
    for one in arm["endings"]:
        how = ending_words(one)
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
        change = range_words(one["change"], 100, "+.0f", " points")
        rates = (f"{one[key]['value']:.0%}" for key in ("without", "with"))
        rows.append((label, *rates, change, _verdict(one["change"])))
        marks.append(mark_of(label, one["change"], change))
    for key, change in difference["averages"].items() if difference["pairs"] else ():
        rows.append((_AVERAGES[key], "", "", range_words(change, 1, "+.1f"), _verdict(change)))
    note = f"From {difference['pairs']:,} pairs of games with the same seed and seating."
    chart = Chart("changes", "Change with the pack, in percentage points", marks, (0, "no change"))
    heads = ("Figure", "Without", "With", "Change", "Verdict")
    return Section(f"What {pack} changes", note, heads, rows, [chart])


def _verdict(change: Figures) -> str:
    if change["low"] is None or change["low"] <= 0 <= change["high"]:
        return "may be chance"
    return "up" if change["value"] > 0 else "down"

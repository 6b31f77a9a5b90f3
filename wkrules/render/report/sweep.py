"""The report's section on the values that `--vary` tried."""

from math import fsum

from wkrules.render.lines import value_words
from wkrules.render.report.parts import Chart, Figures, Section, mark_of, rate_words, share_words

_SURE = 0.95


def setting_words(value: Figures) -> str:
    return ", ".join(f"{name} = {value_words(one)}" for name, one in value["set"].items())


def sweep(vary: Figures) -> Section:
    values, by = vary["values"], vary["by"]
    entrants = [one["name"] for one in values[0]["results"]["wins"][by]]
    rows = []
    for one in values:
        arm = one["results"]
        rows.append(
            [
                *map(value_words, one["set"].values()),
                *(rate_words(wins["of_decided"]) for wins in arm["wins"][by]),
                share_words(arm["draws"]["games"], arm["finished"]) if arm["finished"] else "-",
                "-" if one["gap"] is None else f"{100 * one['gap']:.0f}",
                f"{min(one['chance'], 0.99):.0%}",
                str(len(arm["doubts"]) or ""),
                "fairest"
                * (one["gap"] is not None and one["gap"] == values[vary["fairest"]]["gap"]),
            ]
        )
    heads = (*values[0]["set"], *entrants, "Draws", "Gap", "Chance fairest", "Warnings", "")
    note = (
        f"Each {by}'s share of decided games, with every value on the same seeds. The gap is from "
        "the best share to the worst, in percentage points."
    )
    if not entrants[1:]:
        note = "Wins, with every value on the same seeds. The gap is between wins and defeats."
    charts = [_chart(values, by, at) for at in range(len(entrants) if entrants[2:] else 1)]
    return Section("Which value is fairest", note, heads, rows, charts, _verdict(vary))


def _chart(values: list[Figures], by: str, at: int) -> Chart:
    marks = []
    for one in values:
        entrants = one["results"]["wins"][by]
        if (share := entrants[at]["of_decided"])["value"] is not None:
            marks.append(mark_of(_label(one), share, rate_words(share)))
    title = f"Share of decided games won by {entrants[at]['name']}, for each value"
    return Chart("rates", title, marks, (1 / max(2, len(entrants)), "even"))


def _label(value: Figures) -> str:
    return ", ".join(map(value_words, value["set"].values()))


def _verdict(vary: Figures) -> list[str]:
    values = vary["values"]
    if vary["fairest"] is None:
        return ["No game was decided, so no value can be called fairest."]
    courses = [[one["results"][key] for key in ("wins", "averages", "units")] for one in values]
    if all(course == courses[0] for course in courses):
        return [
            "The value made no difference to any game. "
            "The scenario may not use it, or may override it, as a seat's own budget does."
        ]
    best = values[vary["fairest"]]
    said = [
        f"Fairest: {setting_words(best)}. The chance that it truly is the fairest of these is "
        f"{min(best['chance'], 0.99):.0%}."
    ]
    if len(tied := [_label(one) for one in values if one["gap"] == best["gap"]]) > 1:
        said = [f"No one value is fairest: these games gave the same gap for {'; '.join(tied)}."]
    elif best["chance"] < _SURE:
        others = sorted((one for one in values if one is not best), key=lambda one: -one["chance"])
        said[0] += f" That is not sure: it may well be {_label(others[0])}. More games may tell."
    arm = best["results"]
    shares = {one["name"]: one["of_decided"] for one in arm["wins"][vary["by"]]}
    even = fsum(one["value"] for one in shares.values()) / len(shares) if len(shares) > 1 else 0.5
    if any(not one["low"] <= even <= one["high"] for one in shares.values()):
        name = max(shares, key=lambda name: shares[name]["value"])
        said.append(
            f"Even that is not fair: {name} wins {rate_words(shares[name])} of decided games. "
            "Try other values."
        )
    if 2 * arm["draws"]["games"] > arm["finished"]:
        said.append("Most of its games are drawn.")
    return said

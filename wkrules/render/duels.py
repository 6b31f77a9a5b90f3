"""What full games made of the suggested prices, in words and as JSON."""

from typing import Any

from rich.text import Text

from wkrules.analysis.pricing.duels import BOT, SCENARIO
from wkrules.analysis.pricing.evening import Evening
from wkrules.analysis.pricing.ladder import Ladder, Rung
from wkrules.documents.english import counted, either
from wkrules.render.lines import paragraphs, wrapped

_EVEN = (0.4, 0.6)


def duels_json(evening: Evening) -> dict[str, Any]:
    def record(rung: Rung) -> dict[str, Any]:
        return {"games": rung.games, "decided": rung.decided, "wins": rung.wins, "rate": rung.rate}

    return {
        "played": evening.played,
        "failed": evening.failures.total(),
        "mark_ups": [
            {
                "armies": ladder.armies,
                "pieces": ladder.pieces,
                "mark_up": ladder.rung.mark_up,
                "before": record(ladder.first),
                "after": record(ladder.rung),
                "even": _is_even(ladder.rung),
                "never_bought": _never_bought(ladder),
            }
            for ladder in evening.ladders
        ],
    }


def duels_report(evening: Evening, width: int) -> list[Text]:
    if not evening.played:
        armies = dict.fromkeys(army for ladder in evening.ladders for army in ladder.armies)
        note = (
            f"Not every army has these pieces, so fair costs may still leave the "
            f"{either(armies, 'and')} too strong or too weak. Full games settle that: they are "
            "played with --write, or with --games N."
        )
        return wrapped(note, width)
    note = (
        f"`{BOT}` played {counted(evening.played, 'game')} of `{SCENARIO}`, against each rival and "
        "in both seats. Rates are of decided games, with 95% ranges. `Write` is what --write "
        "uses: a piece that is marked up also raises any better one."
    )
    for message, _ in evening.failures.most_common(1):
        note += f" {evening.failures.total()} failed, and do not count: {message}"
    accounts = [_account(evening, ladder) for ladder in evening.ladders]
    return paragraphs([wrapped(text, width) for text in (*accounts, note)])


def _account(evening: Evening, ladder: Ladder) -> str:
    first, last, who = ladder.first, ladder.rung, f"the {either(ladder.armies, 'and')}"
    if not first.decided:
        return f"No duel of {who} was decided, so the suggested costs stand."
    words = f"At the suggested costs {who} win {_rate(first)}"
    if (extra := evening.extra_pieces(ladder)) and first.rate["low"] > 0.5:
        words += f", with {counted(extra, 'piece')} more than any rival"
    words += "."
    if last is not first and last.decided:
        words += f" At {last.mark_up:g} times those costs, they win {_rate(last)}."
    if _is_even(last) and not last.rate["low"] < _EVEN[0] < _EVEN[1] < last.rate["high"]:
        words += " That is about even."
    elif not last.decided or last.rate["low"] <= 0.5 <= last.rate["high"]:
        words += " That is too few games to tell; try more --games."
    else:
        words += " No costs were found that make it even; try more --games, or change the pieces."
    if unused := _never_bought(ladder):
        words += f" At these costs the bot never bought {either(unused)}."
    return words


def _rate(rung: Rung) -> str:
    value, low, high = (round(100 * rung.rate[key]) for key in ("value", "low", "high"))
    return f"{value}% of {counted(rung.decided, 'duel')} ({low} to {high})"


def _is_even(rung: Rung) -> bool:
    return bool(rung.decided) and _EVEN[0] <= rung.wins / rung.decided <= _EVEN[1]


def _never_bought(ladder: Ladder) -> list[str]:
    return [id_ for id_ in ladder.pieces if ladder.rung.games and id_ not in ladder.rung.bought]

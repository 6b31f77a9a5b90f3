"""The table of phrases, and the words that several of them share."""

from collections.abc import Callable, Mapping
from typing import Any

from rich.text import Text

from wkrules.documents.english import counted
from wkrules.render.lines import joined, line
from wkrules.render.naming import Naming

Data = Mapping[str, Any]
Lines = list[Text]
Phrase = Callable[[Naming, Data], Text | Lines]

PHRASES: dict[str, Phrase] = {}
"""By kind of event."""


def tells(kind: str) -> Callable[[Phrase], Phrase]:
    return lambda phrase: PHRASES.setdefault(kind, phrase)


def steps_words(count: int) -> str:
    return counted(count, "step")


def steps_left(steps: int) -> str:
    return f"{steps_words(steps)} left" if steps else "no steps left"


def change_words(change: int, noun: str = "step") -> str:
    amount = f"{abs(change)} {noun}" if noun == "gold" else counted(abs(change), noun)
    return f"{'gains' if change >= 0 else 'loses'} {amount}"


def volley(data: Data) -> Text:
    """The dice that hit are in brackets."""
    need = data["firepower"]
    dice = [line(f"[{d}]", style="bold") if d <= need else line(str(d)) for d in data["dice"]]
    hits = line(counted(data["hits"], "hit"), style="bold") if data["hits"] else "no hits"
    faces = joined(dice, " ") if dice else "no dice"
    return line(f", needing {need}{' or less' if need > 1 else ''}: ", faces, " - ", hits, ".")


def chosen(names: Naming, data: Data, lead: str) -> Text:
    picks = [names.thing(str(choice)) for choice in data["choices"]]
    return line(lead, joined(picks)) if picks else line()

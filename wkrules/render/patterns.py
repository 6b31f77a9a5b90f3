"""Patterns for an author to read about: as plain data, and for a terminal."""

from collections.abc import Iterable
from typing import Any

from rich.text import Text

from wkrules.content.model import Figure, Pattern
from wkrules.documents.english import either
from wkrules.render.columns import fitted, glossary
from wkrules.render.library import SECTION_OF, place_data, place_words
from wkrules.render.lines import line, paragraphs, wrapped

Card = dict[str, Any]


def pattern_card(pattern: Pattern) -> Card:
    pack, _, key = pattern.id.partition(".")
    figures = ", ".join(f"{name}: {_as_written(one)}" for name, one in pattern.example.items())
    keys = f"extends: {pattern.id}" + (f", figures: {{{figures}}}" if figures else "")
    return {
        "kind": "pattern",
        "id": pattern.id,
        "pack": pack,
        **place_data(pattern.place),
        "name": pattern.name,
        "makes": pattern.kind,
        "text": pattern.summary,
        "example": {"line": f"my_{key}: {{{keys}}}", "text": pattern.text},
        "level": pattern.level,
        "phase": list(pattern.phases),
        "needs_one_of": list(pattern.needs_one_of),
        "figures": [_figure(one) for one in pattern.figures],
    }


def _figure(figure: Figure) -> Card:
    return {
        "name": figure.name,
        "takes": _takes(figure),
        "default": None if figure.is_needed else _as_written(figure.default),
        "text": figure.text,
    }


def _takes(figure: Figure) -> str:
    type_, low, high = figure.type, figure.minimum, figure.maximum
    if low is not None:
        return f"{low} or more" if high is None else f"{low} to {high}"
    if type_.words:
        return either([*type_.words, *["N turns"] * (type_.name == "duration")])
    if type_.item:
        return f"{type_.item}s"
    return type_.phrase if high is None else f"{high} or less"


def _as_written(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def drawn_pattern(card: Card, width: int) -> list[Text]:
    title = line(line(card["name"], style="bold"), f"  {card['makes']} pattern {card['id']}")
    use = f"With `{card['pack']}` among your pack's `requires`, write under "
    use += f"`{SECTION_OF[card['makes']]}`:"
    notes = [f"Its card then reads: {card['example']['text']}"]
    if card["phase"]:
        phase = " or ".join(card["phase"])
        notes.append(f"Its `level` is {card['level']} and its `phase` is {phase}, unless you say.")
    if card["needs_one_of"]:
        notes.append(f"It needs at least one of {either(card['needs_one_of'])}.")
    rows = [(f["name"], f["takes"], f["default"] or "needed", f["text"]) for f in card["figures"]]
    heads = ("figure", "takes", "default", "meaning")
    return paragraphs(
        [
            [title, line(place_words(card), style="dim")],
            wrapped(card["text"], width),
            [*wrapped(use, width), line(f"  {card['example']['line']}", style="cyan")],
            [one for note in notes for one in wrapped(note, width)],
            fitted(rows, width, ("cyan", "", "", ""), heads, narrowest=16) if rows else [],
        ]
    )


def pattern_tables(cards: Iterable[Card], width: int) -> list[Text]:
    """Each with what it is for, the spells first."""
    rows: dict[str, list[tuple[str, str]]] = {}
    for card in cards:
        rows.setdefault(card["makes"], []).append((card["id"], card["text"]))
    parts = [
        [line(f"Patterns for {SECTION_OF[kind]}", style="bold"), *glossary(rows[kind], width)]
        for kind in sorted(rows)
    ]
    hint = "`wkrules show ID` gives a pattern's figures, and the line that uses it."
    return paragraphs([*parts, wrapped(hint, width)]) if parts else []

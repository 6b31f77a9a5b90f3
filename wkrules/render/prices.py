"""Suggested prices as a table, as JSON, and as a patch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from wkrules.analysis.pricing.duels import as_changes
from wkrules.analysis.pricing.evening import figures_of
from wkrules.analysis.pricing.prices import Price
from wkrules.analysis.pricing.reference import authors
from wkrules.content import Entry, Ruleset
from wkrules.content.booster import requirements
from wkrules.documents.english import either
from wkrules.render.columns import fitted
from wkrules.render.lines import paragraphs, wrapped
from wkrules.scenario.writing import Flow, FlowTable, as_yaml

_HEADS = {"unit": ("Block", "Cost"), "artifact": ("Artifact", "Cost"), "spell": ("Spell", "Level")}


def why(price: Price) -> str:
    if price.suggested is None:
        return "cannot tell: no trial showed a gain from it"
    shown = [(name, gold) for name, gold in price.parts.items() if round(gold, 1)]
    parts = (f"{name} {gold:{'+' * bool(at)}.1f}" for at, (name, gold) in enumerate(shown))
    words = ", ".join(price.parts if price.kind == "spell" else parts) or "it gains next to nothing"
    if price.unknown:
        words += f"; cannot tell all that {either(price.unknown, 'and')} may add"
    return words


def verdict(price: Price) -> str:
    """`cheap` or `dear` if the printed figure is outside the range, and another would be nearer."""
    if price.suggested is None or price._replace(mark_up=1).advice == price.cost:
        return ""
    _, low, high = price.suggested
    return "cheap" if price.cost < low else "dear" if price.cost > high else ""


def as_json(price: Price) -> dict[str, Any]:
    unknown = dict.fromkeys(("value", "low", "high"))
    return {
        "id": price.id,
        "kind": price.kind,
        "cost": price.cost,
        "suggested": price.suggested._asdict() if price.suggested else unknown,
        "advice": price.advice,
        "mark_up": round(price.mark_up, 2),
        "verdict": verdict(price) or None,
        "complete": not price.unknown,
        "why": why(price),
    }


def price_report(rules: Ruleset, prices: Sequence[Price], battles: int, width: int) -> list[Text]:
    parts = []
    for kind, heads in _HEADS.items():
        if rows := [_row(rules, price) for price in prices if price.kind == kind]:
            styles = ("cyan", "", "bold", "", "yellow", "bold", "")
            more = ("Suggested", "Range", "", "Write", "Why")
            parts.append(fitted(rows, width, styles, (*heads, *more)))
    note = (
        "A cost is in gold a step, measured against the armies' troops, and a level against their "
        f"spells. Each trial was {battles:,} battles. `cheap` and `dear` mark a printed figure "
        "outside its range."
    )
    return paragraphs([*parts, wrapped(note, width)])


def _row(rules: Ruleset, price: Price) -> tuple[str, ...]:
    figures = ("?", "")
    if price.suggested:
        value, low, high = price.suggested
        figures = (f"{value:.1f}{'+' * bool(price.unknown)}", f"{low:.1f} to {high:.1f}")
    advice = str(price.advice)
    return (_name(rules, price), str(price.cost), *figures, verdict(price), advice, why(price))


def _name(rules: Ruleset, price: Price) -> str:
    """Its id, if another has the same name."""
    entries = rules.spells if price.kind == "spell" else {**rules.artifacts, **rules.units}
    name = entries[price.id].name
    return price.id if sum(entry.name == name for entry in entries.values()) > 1 else name


def as_patch(entries: Sequence[Entry], prices: Sequence[Price], pack_id: str, folder: Path) -> str:
    """The text of a pack that is to be saved in `folder`. It wins over each pack that it prices."""
    patch = {
        section: {id_: FlowTable(figure) for id_, figure in changes.items()}
        for section, changes in as_changes(figures_of(entries, prices)).items()
    }
    packs = list(dict.fromkeys(pack for entry in entries for pack in authors(entry)))
    header = {
        "id": pack_id,
        "name": "Suggested prices",
        "requires": Flow(requirements(packs, folder)),
    }
    keys = {"format": 1, "pack": header, **({"patch": patch} if patch else {})}
    return f"# Written by `wkrules price`. Give this file to `--pack`.\n{as_yaml(keys)}"

"""What is to be priced, and which of the armies' pieces it is measured against."""

from collections.abc import Iterable
from dataclasses import dataclass

from wkrules import shipped
from wkrules.content import Catalogue, Entry, Pack, Ruleset
from wkrules.documents import real_path

KINDS = ("unit", "artifact", "spell")
_ENOUGH = 12
"""Troops to fit a curve to."""


@dataclass(frozen=True)
class Reference:
    troops: tuple[str, ...]
    """The armies' blocks that move and cast nothing. They fill the battles."""
    walls: tuple[str, ...]
    """Those that do not move."""
    trusted: tuple[str, ...]
    """The troops whose costs the curve is fitted to."""
    spells: tuple[str, ...]

    @classmethod
    def of(cls, catalogue: Catalogue, rules: Ruleset) -> "Reference":
        """The shipped armies as loaded. What a user has changed counts only if little is left."""
        armies = [e.id for e, _ in catalogue.of_kind("army") if is_shipped(e.pack)]
        blocks = dict.fromkeys(b for a in armies or rules.armies for b in rules.armies[a].blocks)
        units = [rules.units[id_] for id_ in blocks if id_ in rules.units]
        troops = [unit.id for unit in units if unit.move and not unit.spells]
        spells = dict.fromkeys(s for unit in units for s in unit.spells if rules.spells[s].level)

        def trusted(kind: str, ids: Iterable[str]) -> tuple[str, ...]:
            own = {e.id for e, _ in catalogue.of_kind(kind) if not all(map(is_shipped, authors(e)))}
            ids = tuple(ids)
            others = tuple(id_ for id_ in ids if id_ not in own)
            return others if len(others) >= _ENOUGH else ids

        return cls(
            tuple(troops),
            tuple(unit.id for unit in units if not unit.move),
            trusted("unit", (id_ for id_ in troops if rules.units[id_].cost)),
            trusted("spell", spells),
        )


def is_shipped(pack: Pack) -> bool:
    return bool(pack.path and real_path(pack.path).is_relative_to(real_path(shipped.CONTENT)))


def authors(entry: Entry) -> list[Pack]:
    return [entry.pack, *(pack for pack, _ in entry.patches)]


def stock_pieces(catalogue: Catalogue, rules: Ruleset) -> set[Entry]:
    """The shipped armies' own, which no user's pack has changed."""
    armies = [entry for entry, _ in catalogue.of_kind("army") if is_shipped(entry.pack)]
    homes = [army.pack for army in armies]
    pieces = priceable(catalogue, rules, armies)
    return {e for e in pieces if e.pack in homes and all(map(is_shipped, authors(e)))}


def priceable(catalogue: Catalogue, rules: Ruleset, entries: Iterable[Entry]) -> list[Entry]:
    """The pieces and spells among the entries, with the blocks of any army or set."""
    pieces = {e.id: e for kind in KINDS[:2] for e, _ in catalogue.of_kind(kind)}
    found: list[Entry] = []
    for entry in entries:
        if entry.table is None:
            continue
        if entry.kind in KINDS:
            found.append(entry)
        elif entry.kind == "army":
            found += [pieces[id_] for id_ in rules.armies[entry.id].blocks]
        elif entry.kind == "set":
            found += [pieces[id_] for ids in rules.sets[entry.id].blocks.values() for id_ in ids]
    return sorted(dict.fromkeys(found), key=lambda entry: KINDS.index(entry.kind))

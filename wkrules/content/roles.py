"""Which of one army's units and spells stands in for each of another's, by figures and traits."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.merging import listed
from wkrules.content.model import Rating
from wkrules.documents import Table, did_you_mean, fold

# What each difference adds to the distance between two units. docs/replacing-armies.md has these.
_NEVER_MOVES = 30
_CASTS = 10
_COST = 2
_SAME_NAME = -12
_USED_AGAIN = 3
# And between two spells.
_AIMED = 2
_OTHER_DEEDS = 7

Pairs = dict[Entry, Entry]
"""The stand-in for each entry."""


class Roles:
    """Made from a resolved catalogue. It still knows the entries that are replaced afterwards."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.tables = {e: e.table for e in catalogue.entries if e.table is not None}
        self.by_id = {(entry.kind, entry.id): entry for entry in self.tables}

    def units_of(self, army: Entry) -> list[Entry]:
        """Its own, without those of sets."""
        return self._entries("unit", (id_ for id_, n in self.tables[army]["blocks"].items() if n))

    def spells_of(self, units: Iterable[Entry]) -> list[Entry]:
        ids = (id_ for unit in units for id_ in self.tables[unit].get("spells", ()))
        return self._entries("spell", ids)

    def match(self, old: Sequence[Entry], armies: Sequence[Entry]) -> Pairs:
        """For the units `old` and their spells, but not for those that the armies have too."""
        new = [unit for army in armies for unit in self.units_of(army)]
        chosen = {
            fold(name): choice
            for army in armies
            for name, choice in self.tables[army].get("stand_ins", {}).items()
        }
        spells = self.spells_of(old), self.spells_of(new)
        return _paired(old, new, chosen, self.distance) | _paired(*spells, chosen, self._unlikeness)

    def distance(self, old: Entry, new: Entry) -> int:
        """How badly one unit would play another's part."""
        a, b = self.tables[old], self.tables[new]
        first, second = Rating.parse(a["combat"]), Rating.parse(b["combat"])
        traits = self.traits_of(a) ^ self.traits_of(b)
        return int(
            sum(map(self.weight, traits))
            + _NEVER_MOVES * (bool(a["move"]) != bool(b["move"]))
            + _CASTS * (bool(a.get("spells")) != bool(b.get("spells")))
            + _COST * abs(a["cost"] - b["cost"])
            + sum(abs(a[key] - b[key]) for key in ("move", "steps"))
            + abs(first.firepower - second.firepower)
            + abs(ord(first.letter) - ord(second.letter))
            + _SAME_NAME * self._are_namesakes(old, new)
        )

    def _unlikeness(self, old: Entry, new: Entry) -> int | None:
        """Of two spells. None if they are never cast in the same phase."""
        a, b = self.tables[old], self.tables[new]
        if {*map(fold, listed(a["phase"]))}.isdisjoint(map(fold, listed(b["phase"]))):
            return None
        return int(
            abs(a["level"] - b["level"])
            + _AIMED * (_is_aimed(a) != _is_aimed(b))
            + _OTHER_DEEDS * _deeds(a).isdisjoint(_deeds(b))
            + _SAME_NAME * self._are_namesakes(old, new)
        )

    def _are_namesakes(self, *entries: Entry) -> bool:
        first, second = (
            {fold(word).replace(" ", "_") for word in (e.key, self.tables[e].get("name", e.key))}
            for e in entries
        )
        return not first.isdisjoint(second)

    def weight(self, trait: Entry) -> int:
        return int(self.tables[trait].get("role_weight", 1))

    def traits_of(self, unit: Table) -> set[Entry]:
        found = self._entries("trait", unit.get("traits", ()))
        for trait in found:
            included = self._entries("trait", self.tables[trait].get("includes", ()))
            found += [other for other in included if other not in found]
        return set(found)

    def _entries(self, kind: str, ids: Iterable[str]) -> list[Entry]:
        found = (self.by_id.get((kind, id_)) for id_ in dict.fromkeys(ids))
        return [entry for entry in found if entry]

    def check_choices(self, army: Entry) -> None:
        """Its `stand_ins`: on the left what other armies have, and on the right its own."""
        table, error = self.tables[army], self.catalogue.problems.error
        units = self.units_of(army)
        own = [*units, *self.spells_of(units)]
        for name, choice in table.get("stand_ins", {}).items():
            seen = (e for e in self.catalogue.visible(name.place) if e.kind in ("unit", "spell"))
            others = [entry for entry in seen if entry not in own]
            kinds = {entry.kind for entry in others if entry.is_called(name)}
            fitting = [entry for entry in own if entry.kind in kinds]
            if not kinds:
                hint = did_you_mean(name, [entry.key for entry in others])
                if any(entry.is_called(name) for entry in own):
                    hint = f"that is this army's own; write `{choice}: {name}`"
                error(name.place, f"no other army has a unit or spell `{name}`", hint)
            elif not any(entry.is_called(choice) for entry in fitting) and self._is_sound(army):
                message = f"the army `{army.key}` has no {min(kinds)} `{choice}`"
                error(choice.place, message, did_you_mean(choice, [e.key for e in fitting]))

    def _is_sound(self, army: Entry) -> bool:
        """False if one of its blocks is lost to a mistake."""
        blocks = self.tables[army]["blocks"]
        return not any(e.id in blocks and e not in self.tables for e in self.catalogue.entries)


def _is_aimed(spell: Table) -> bool:
    """Whether it has a choice that no figure switches off."""
    off = {fold(name) for name, value in spell.get("figures", {}).items() if not value}
    offers = spell.get("choose", {}).values()
    return any(not isinstance(one, Table) or fold(one.get("if", "")) not in off for one in offers)


def _deeds(spell: Table) -> set[str]:
    """The functions that its statements call, and `grant`."""
    return set(re.findall(r"(?:^|[{;])\s*(\w+(?=\()|grant\b)", spell["effect"], re.MULTILINE))


def _paired(
    old: Sequence[Entry],
    new: Sequence[Entry],
    chosen: Mapping[str, str],
    distance: Callable[[Entry, Entry], int | None],
) -> Pairs:
    """The closest pair first, and so on. One that has a part is a little less apt for another."""
    pairs = {one: one for one in old if one in new}
    for one in (one for one in old if one not in pairs):
        choice = chosen.get(fold(one.full_id)) or chosen.get(fold(one.key), "")
        pairs.update((one, other) for other in new if other.is_called(choice))
    used = Counter(pairs.values())
    left = {(a, b): far for a in old for b in new if (far := distance(a, b)) is not None}
    while left := {pair: far for pair, far in left.items() if pair[0] not in pairs}:
        one, other = min(left, key=lambda pair: left[pair] + _USED_AGAIN * min(used[pair[1]], 2))
        pairs[one] = other
        used[other] += 1
    return {one: pairs[one] for one in old if pairs.get(one, one) is not one}

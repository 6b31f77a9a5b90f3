"""The names that effects may use besides the language's own: ids, variables, options."""

from collections.abc import Iterable, Iterator, Mapping

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import ACTION, ARTIFACT, BLOCK, CONSTANT_TYPES, HEX, PHASE, PLAYER
from wkrules.content.packs import SCENARIO_PACK
from wkrules.content.sequence import is_own_phase
from wkrules.documents import Place, fold
from wkrules.effects import NUMBER, Constant, Type, Variable

OPTIONS_PREFIX = "rules"
"""Effects read an option as `rules.turns`."""


def is_particular(type_: Type, value: object) -> bool:
    """Whether the value belongs to one scenario's map and forces."""
    return bool(value) and (type_.item or type_) in (HEX, PLAYER, BLOCK, ARTIFACT)


class PackGlossary:
    """`local` holds what only the scenario's effects can name: its hexes, players and blocks."""

    def __init__(self, catalogue: Catalogue, local: Mapping[str, list[Constant]]) -> None:
        self.catalogue = catalogue
        self.local = local
        self.cities: dict[str, str] = {}
        """Each hex, by its city's folded name."""
        self.figures: dict[str, int] = {}
        """Those of the entry being compiled."""
        self.placed = 0
        """How often an effect has named a particular hex, player or piece."""
        self.preset: set[str] = set()
        """The variables that start as one."""
        self.defined: dict[Entry, Constant | Variable] = {}
        self._entries: dict[int, Entry] = {}
        self._actions: dict[str, Constant] = {}
        for entry in catalogue.entries:
            if entry.kind in CONSTANT_TYPES:
                self.define(entry, Constant(CONSTANT_TYPES[entry.kind], entry.id))
            elif is_own_phase(entry):
                self.define(entry, Constant(PHASE, entry.id))
            for verb in entry.table.get("actions", ()) if entry.table else ():
                self._actions[fold(verb)] = Constant(ACTION, fold(verb))

    def define(self, entry: Entry, meaning: Constant | Variable) -> None:
        self.defined[entry] = meaning
        self._entries[id(meaning)] = entry

    def meanings(
        self, name: str, place: Place, pack: str | None = None
    ) -> list[Constant | Variable]:
        if pack is None and name in self.figures:
            return [Constant(NUMBER, self.figures[name])]
        options = pack == OPTIONS_PREFIX
        found: list[Constant | Variable] = [
            self.defined[entry]
            for entry in self.catalogue.candidates(name, place, None if options else pack)
            if entry in self.defined and not entry.removed and options == (entry.kind == "option")
        ]
        if pack is None:
            if self.catalogue.pack_at(place).id == SCENARIO_PACK:
                found = [*self.local.get(name, ()), *found]
            if name in self._actions:
                found.append(self._actions[name])
        return found

    def known(self, place: Place) -> Iterator[tuple[str, Constant | Variable]]:
        for entry in self.catalogue.visible(place):
            if entry in self.defined:
                prefix = f"{OPTIONS_PREFIX}." if entry.kind == "option" else ""
                yield prefix + entry.key, self.defined[entry]
        yield from self._actions.items()
        yield from ((name, Constant(NUMBER, number)) for name, number in self.figures.items())
        if self.catalogue.pack_at(place).id == SCENARIO_PACK:
            for name, meanings in self.local.items():
                yield from ((name, meaning) for meaning in meanings)

    def members(self, pack: str, place: Place) -> Iterable[str]:
        return [
            entry.key
            for entry in self.catalogue.visible(place)
            if (entry.kind == "option") == (pack == OPTIONS_PREFIX)
            and pack in (OPTIONS_PREFIX, fold(entry.pack.id))
        ]

    def removal(self, name: str, place: Place) -> str:
        return self.catalogue.removal_hint(self.catalogue.candidates(name, place))

    def advice(self, name: str, place: Place) -> str | None:
        hex_ = self.cities.get(name) if self.catalogue.pack_at(place).id == SCENARIO_PACK else None
        return hex_ and f"for a city, write its hex: {hex_}"

    def used(self, meaning: Constant | Variable) -> None:
        if isinstance(meaning, Variable):
            self.placed += meaning.id in self.preset
        else:
            self.placed += is_particular(meaning.type, meaning.value)
        if entry := self._entries.get(id(meaning)):
            self.catalogue.used.add(entry)

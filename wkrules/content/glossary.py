"""The names that effects may use besides the language's own: ids, variables, options."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from wkrules.content.cards import PLAY
from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import (
    ACTION,
    ARTIFACT,
    BLOCK,
    CARD,
    CONSTANT_TYPES,
    HEX,
    PHASE,
    PLAYER,
    SUIT,
)
from wkrules.content.packs import SCENARIO_PACK
from wkrules.content.sequence import is_own_phase
from wkrules.documents import Place, Table, Text, fold
from wkrules.effects import NUMBER, Constant, Type, Variable
from wkrules.effects.scope import Definition
from wkrules.effects.vocabulary import PackEvent

OPTIONS_PREFIX = "rules"
"""Effects read an option as `rules.turns`."""
FIGURE_PREFIX = "figure "
"""Effects read a card's figure as they would a fixed variable of this name."""


def is_particular(type_: Type, value: object) -> bool:
    """Whether the value belongs to one scenario's map and forces."""
    return bool(value) and (type_.item or type_) in (HEX, PLAYER, BLOCK, ARTIFACT)


def _one_word(name: str) -> str:
    """`King's Landing` is written `Kings_Landing`."""
    return "_".join(re.sub(r"['.\u2019]", "", fold(name)).split())


class PackGlossary:
    """`local` holds what only the scenario's effects can name: its hexes, players and blocks."""

    def __init__(self, catalogue: Catalogue, local: Mapping[str, list[Constant]]) -> None:
        self.catalogue = catalogue
        self.local = local
        self.cities: dict[str, list[Constant]] = {}
        """The hexes of the cities of each name."""
        self.definitions: dict[Entry, Definition] = {}
        self.events: dict[Entry, PackEvent] = {}
        self._figures_of: dict[Definition, dict[str, Constant]] = {}
        self._particular: set[Definition] = set()
        """The functions that name a particular hex, player or piece."""
        self.figures: dict[str, Constant] = {}
        """Those of the entry being compiled."""
        self.named: dict[Type, dict[str, None]] = {HEX: {}, BLOCK: {}}
        """The hexes and blocks that effects have named."""
        self.placed = 0
        """How often an effect has named a particular hex, player or piece."""
        self.preset: set[str] = set()
        """The variables that start as one."""
        self.defined: dict[Entry, Constant | Variable] = {}
        self._entries: dict[int, Entry] = {}
        self._actions: dict[str, Constant] = {}
        self._of_cards: dict[str, dict[Constant | Variable, None]] = {}
        """Their suits and figures."""
        for _, card in catalogue.of_kind("card"):
            self._add_words_of(card)
        for entry in catalogue.entries:
            if entry.kind in CONSTANT_TYPES:
                self.define(entry, Constant(CONSTANT_TYPES[entry.kind], entry.id))
            elif is_own_phase(entry):
                self.define(entry, Constant(PHASE, entry.id))
            for verb in entry.table.get("actions", ()) if entry.table else ():
                self._actions[fold(verb)] = Constant(ACTION, fold(verb))

    def _add_words_of(self, card: Table) -> None:
        for name in map(fold, card.get("figures", ())):
            figure = Variable(FIGURE_PREFIX + name, NUMBER, CARD, fixed=True)
            self._of_cards.setdefault(name, {})[figure] = None
        if suit := fold(card.get("suit", "")):
            self._of_cards.setdefault(suit, {})[Constant(SUIT, suit)] = None
        if "phase" in card:
            self._actions[PLAY] = Constant(ACTION, PLAY)

    def define(self, entry: Entry, meaning: Constant | Variable) -> None:
        self.defined[entry] = meaning
        self._entries[id(meaning)] = entry

    def define_function(self, entry: Entry, definition: Definition, *, particular: bool) -> None:
        self.definitions[entry] = definition
        self._entries[id(definition)] = entry
        self._figures_of[definition] = self.figures
        if particular:
            self._particular.add(definition)

    def add_city(self, name: str, hex_: str) -> None:
        packs = (OPTIONS_PREFIX, *(fold(pack.id) for pack in self.catalogue.packs))
        if (word := _one_word(name)) and word not in packs:
            self.cities.setdefault(word, []).append(Constant(HEX, hex_))

    def function(self, name: str, place: Place) -> Definition | None:
        pack, _, bare = name.rpartition(".")
        found = self.catalogue.candidates(bare, place, pack or None)
        if not pack and not any(entry.kind == "function" for entry in found):
            return None
        entry = self.catalogue.find("function", Text(name, place))
        if entry in self.definitions:
            return self.definitions[entry]
        return Definition(name, "", place, (), None, None, None, is_sound=False)

    def function_names(self, place: Place) -> list[str]:
        """With the events, which are called likewise."""
        kinds = ("function", "event")
        return [entry.key for entry in self.catalogue.visible(place) if entry.kind in kinds]

    def event(self, name: str, place: Place) -> PackEvent | None:
        pack, _, bare = name.rpartition(".")
        found = self.catalogue.candidates(bare, place, pack or None)
        if not any(entry.kind == "event" for entry in found):
            return None
        entry = self.catalogue.find(("function", "event"), Text(name, place))
        return self.events.get(entry) if entry else None

    def event_names(self, place: Place) -> list[str]:
        return [entry.key for entry in self.catalogue.visible(place) if entry.kind == "event"]

    @contextmanager
    def inside(self, definition: Definition) -> Iterator[None]:
        outer, placed = (self.figures, self.catalogue.reader), self.placed
        self.figures = self._figures_of[definition]
        self.catalogue.reader = self._entries[id(definition)]
        try:
            yield
        finally:
            self.figures, self.catalogue.reader = outer
            if self.placed > placed:
                self._particular.add(definition)

    def meanings(
        self, name: str, place: Place, pack: str | None = None
    ) -> list[Constant | Variable]:
        if pack is None and name in self.figures:
            return [self.figures[name], *self._of_cards.get(name, ())]
        options = pack == OPTIONS_PREFIX
        found: list[Constant | Variable] = [
            self.defined[self.catalogue.as_read_at(place, entry)]
            for entry in self.catalogue.candidates(name, place, None if options else pack)
            if entry in self.defined and not entry.removed and options == (entry.kind == "option")
        ]
        if pack is None:
            if self.catalogue.pack_at(place).id == SCENARIO_PACK:
                found = [*self.local.get(name, ()), *found]
            if name in self._actions:
                found.append(self._actions[name])
            found += self._of_cards.get(name, ())
        return found

    def known(self, place: Place) -> Iterator[tuple[str, Constant | Variable]]:
        for entry in self.catalogue.visible(place):
            if entry in self.defined:
                prefix = f"{OPTIONS_PREFIX}." if entry.kind == "option" else ""
                yield prefix + entry.key, self.defined[entry]
        yield from self._actions.items()
        yield from ((name, one) for name, meanings in self._of_cards.items() for one in meanings)
        yield from self.figures.items()
        if self.catalogue.pack_at(place).id == SCENARIO_PACK:
            for name, meanings in self.local.items():
                yield from ((name, meaning) for meaning in meanings)
            yield from ((name, hexes[0]) for name, hexes in self.cities.items())

    def members(self, pack: str, place: Place) -> Iterable[str]:
        return [
            entry.key
            for entry in self.catalogue.visible(place)
            if (entry.kind == "option") == (pack == OPTIONS_PREFIX)
            and pack in (OPTIONS_PREFIX, fold(entry.pack.id))
        ]

    def removal(self, name: str, place: Place) -> str:
        return self.catalogue.removal_hint(self.catalogue.candidates(name, place))

    def nicknames(self, name: str, place: Place) -> list[Constant]:
        is_local = self.catalogue.pack_at(place).id == SCENARIO_PACK
        return self.cities.get(_one_word(name), []) if is_local else []

    def used(self, meaning: Constant | Variable | Definition) -> None:
        if isinstance(meaning, Definition):
            self.placed += meaning in self._particular
        elif isinstance(meaning, Variable):
            self.placed += meaning.id in self.preset
        else:
            self.placed += is_particular(meaning.type, meaning.value)
            item = meaning.type.item
            if (item or meaning.type) in self.named and meaning.value:
                things = meaning.value if item else [meaning.value]
                self.named[item or meaning.type] |= dict.fromkeys(things)
        if entry := self._entries.get(id(meaning)):
            self.catalogue.note_use(entry)

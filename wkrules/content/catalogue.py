"""Every entry of a list of packs, and what an id means from inside each pack."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from wkrules.content.kinds import PIECES, SECTIONS
from wkrules.content.packs import SCENARIO_PACK, Pack, shipped_packs
from wkrules.documents import Place, Problems, Table, Text, did_you_mean, fold

_WITH_PATTERNS = ("spell", "trait")


@dataclass(eq=False)
class Entry:
    kind: str
    pack: Pack
    key: Text
    written: Table | None
    """As its own file has it; None if that was invalid."""
    id: str = ""
    table: Table | None = None
    """After `extends` and patches; None if it is invalid or removed."""
    patches: list[tuple[Pack, Table]] = field(default_factory=list)
    removed: Text | None = None
    ancestors: tuple[Entry, ...] = ()
    """What it extends, the nearest first."""
    stand_in: Entry | None = None
    """What has taken its place, if it was removed by an army's `replaces`."""
    last_table: Table | None = None
    """What it was until then."""
    takes_over: dict[Entry, Entry] = field(default_factory=dict)
    """Of an army that replaces another: the stand-in for each of that army's units."""
    changed_by: set[Pack] = field(default_factory=set)
    """Those whose patches made a difference."""
    mentions: set[Entry] = field(default_factory=set)
    """What its effects and values name."""

    @property
    def in_game(self) -> Entry:
        return self.stand_in.in_game if self.stand_in else self

    def is_called(self, word: str) -> bool:
        return fold(word) in (fold(self.key), fold(self.full_id))

    @property
    def full_id(self) -> str:
        return f"{self.pack.id}.{self.key}"

    @property
    def is_pattern(self) -> bool:
        return self.written is not None and "pattern" in self.written

    @property
    def is_from_pattern(self) -> bool:
        return not self.is_pattern and any(link.is_pattern for link in self.ancestors)


class Catalogue:
    def __init__(self, packs: list[Pack], problems: Problems, *, old_save: bool = False) -> None:
        self.packs = packs
        self.old_save = old_save
        """The game began in save format 1, and keeps the rules that its packs made then."""
        self.problems = problems
        self.entries: list[Entry] = []
        self.patterns: list[Entry] = []
        """Those that are only there to be extended. They take no id from the others."""
        self.used: set[Entry] = set()
        """Those that something refers to."""
        self.placed: set[Entry] = set()
        """Those whose effects name a scenario's hexes, players or pieces."""
        self.reader: Entry | None = None
        """The entry that is being compiled."""
        self.renamed: dict[Entry, Entry] = {}
        """Those still in the game for which the scenario's rules mean a stand-in."""
        self.read_as: dict[Entry, Entry] = {}
        """Those of them that its rules do name."""
        self._named: dict[str, list[Entry]] = defaultdict(list)
        self._by_kind: dict[str, list[Entry]] = defaultdict(list)
        self._pack_of = {doc.place.source: pack for pack in packs for doc in pack.documents}
        for pack in packs:
            for document in pack.documents:
                for section, kind in SECTIONS.items():
                    if table := document.get(section, Table(document.place)):
                        for key, written in table.items():
                            self._add(Entry(kind, pack, key, written))
                    for key in table.dropped:
                        self._add(Entry(kind, pack, key, None))
        armies = [entry for entry in self.entries if entry.kind == "army"]
        self._with_armies = {army.pack for army in armies}
        self._replacing = {army.pack for army in armies if "replaces" in (army.written or ())}
        self.give_ids(SECTIONS.values())

    def give_ids(self, kinds: Iterable[str]) -> None:
        """A bare id, where that has one meaning."""
        kinds = set(kinds)
        for entry in (entry for entry in self.entries if entry.kind in kinds):
            shared = any(
                entry not in (other, other.in_game)
                and _namespace(other.kind) == _namespace(entry.kind)
                for other in self._named[fold(entry.key)]
            )
            entry.id = entry.full_id if shared else str(entry.key)

    def _add(self, entry: Entry) -> None:
        if entry.kind in ("unit", "artifact", "spell") and fold(entry.key) in ("roll", "as"):
            message = f"`{entry.key}` is a word of orders, so no order could name this {entry.kind}"
            self.problems.error(entry.key.place, message, "pick another id")
        if entry.kind == "card" and fold(entry.key) in ("roll", "as", "none"):
            message = f"`{entry.key}` is a word of orders, so no order could name this card"
            self.problems.error(entry.key.place, message, "pick another id")
        patterns = [other for other in self.patterns if fold(other.key) == fold(entry.key)]
        for other in (*self._named[fold(entry.key)], *patterns):
            if other.pack is entry.pack and _namespace(other.kind) == _namespace(entry.kind):
                message = f"`{entry.key}` is defined twice in the pack `{entry.pack.id}`"
                notes = ((other.key.place, "the first is here"),)
                self.problems.error(entry.key.place, message, "rename one", notes)
                return
        if entry.is_pattern:
            entry.id = entry.full_id
            self.patterns.append(entry)
        else:
            self.entries.append(entry)
            self._by_kind[entry.kind].append(entry)
            self._named[fold(entry.key)].append(entry)

    def of_kind(self, kind: str) -> Iterator[tuple[Entry, Table]]:
        """The sound entries of a kind, in load order."""
        for entry in self._by_kind[kind]:
            if entry.table is not None:
                yield entry, entry.table

    def pack_at(self, place: Place) -> Pack:
        return self._pack_of.get(place.source, self.packs[-1])

    def precedence(self, pack: Pack) -> tuple[int, str]:
        """Sorts packs after all that they require, and in one way however they were listed."""
        return (0, "") if self.old_save else (len(pack.requires), fold(pack.id))

    def remover(self, entry: Entry) -> str:
        """Who took the entry out of the game, for a message."""
        assert entry.removed is not None
        pack = self.pack_at(entry.removed.place)
        return "the scenario" if pack.id == SCENARIO_PACK else f"the pack `{pack.id}`"

    def removal_hint(self, entries: Iterable[Entry]) -> str:
        """For a word that would have meant one of these. Empty if none has been removed."""
        for entry in entries:
            if entry.removed:
                what = f"the {entry.kind} `{entry.key}`"
                return f"{self.remover(entry)} removes {what}, at {entry.removed.place}"
        return ""

    def visible(self, place: Place) -> Iterator[Entry]:
        pack = self.pack_at(place)
        return (e for e in self.entries if pack.sees(e.pack) and not e.in_game.removed)

    def candidates(self, name: str, place: Place, pack_id: str | None = None) -> list[Entry]:
        """What a folded name may mean at a place. One that is replaced means its stand-in."""
        if name not in self._named:
            return []
        return list(dict.fromkeys(entry.in_game for entry in self._nearest(name, place, pack_id)))

    def meant(self, name: Text) -> list[Entry]:
        """What `id` or `pack.id` was written for, even if that has been replaced."""
        pack_id, _, bare = fold(name).rpartition(".")
        return self._nearest(bare, name.place, pack_id or None)

    def _nearest(self, name: str, place: Place, pack_id: str | None) -> list[Entry]:
        """An entry hides those of required packs."""
        pack = self.pack_at(place)
        found = [
            entry
            for entry in self._named.get(name, ())
            if pack.sees(entry.pack) and pack_id in (None, fold(entry.pack.id))
        ]
        if len(found) < 2:
            return found
        present = [entry for entry in found if not entry.in_game.removed] or found
        if pack.id == SCENARIO_PACK and self._replacing:
            present = [e for e in present if not any(self.gives_way(e, other) for other in present)]
            present.sort(key=lambda entry: entry.pack in self._replacing)
        return [
            entry
            for entry in present
            if not any(
                _namespace(other.kind) == _namespace(entry.kind)
                and entry.pack in other.pack.requires
                for other in present
            )
        ]

    def gives_way(self, entry: Entry, other: Entry) -> bool:
        """A pack that replaces an army takes no id from a scenario that was written without it."""
        return (
            _namespace(entry.kind) == _namespace(other.kind)
            and other.pack.id != SCENARIO_PACK
            and entry.pack.id != SCENARIO_PACK
            and entry.pack in self._replacing
            and other.pack not in self._replacing
        )

    def rename(self, stand_ins: Mapping[Entry, Entry]) -> None:
        """From now on the scenario's rules mean these, where they name the others."""
        earlier = {old: stand_ins.get(new, new) for old, new in self.renamed.items()}
        self.renamed = {old: new for old, new in {**stand_ins, **earlier}.items() if old is not new}

    def as_read_at(self, place: Place, entry: Entry) -> Entry:
        """What an effect means by an entry. An army's or a block's own rules mean just that."""
        if entry not in self.renamed:
            return entry
        pack = self.pack_at(place)
        is_general = self.reader is not None and self.reader.kind in ("special rule", "objective")
        if pack.id == SCENARIO_PACK or (is_general and pack not in self._with_armies):
            return self.read_as.setdefault(entry, self.renamed[entry])
        return entry

    def note_use(self, entry: Entry) -> None:
        self.used.add(entry)
        if self.reader:
            self.reader.mentions.add(entry)

    def find(
        self, kinds: str | Iterable[str], name: Text, *, besides: Entry | None = None
    ) -> Entry | None:
        """The entry that `id` or `pack.id` refers to. Reports a mistake and gives None."""
        kinds = (kinds,) if isinstance(kinds, str) else tuple(kinds)
        pack_id, _, bare = fold(name).rpartition(".")
        found = [e for e in self.candidates(bare, name.place, pack_id or None) if e.kind in kinds]
        if besides and found == [besides] and not pack_id:
            # `dragon: {extends: dragon}` means the dragon of a required pack.
            found = [
                e for e in self._named[bare] if e.kind in kinds and e.pack in besides.pack.requires
            ] or found
        if besides and found in ([], [besides]):
            found = [e for e in self._patterns_called(kinds, name) if e is not besides] or found
        if len(found) == 1 and not found[0].removed:
            self.note_use(found[0])
            return found[0]
        self._report(kinds, name, found, is_extended=besides is not None)
        return None

    def _patterns_called(self, kinds: tuple[str, ...], name: Text) -> list[Entry]:
        pack = self.pack_at(name.place)
        return [
            entry
            for entry in self.patterns
            if entry.kind in kinds and pack.sees(entry.pack)
            if fold(name) in (fold(entry.key), fold(entry.full_id))
        ]

    def find_id(self, kinds: str | Iterable[str], name: Text) -> str | None:
        """As `find`, for a sound entry's id. An unsound one has been reported already."""
        entry = self.find(kinds, name)
        return entry.id if entry and entry.table is not None else None

    def _report(
        self, kinds: tuple[str, ...], name: Text, found: list[Entry], *, is_extended: bool
    ) -> None:
        what, error = " or ".join(kinds), self.problems.error
        pack_id, _, bare = fold(name).rpartition(".")
        unseen = [
            entry
            for entry in (*self._named.get(bare, ()), *(self.patterns if is_extended else ()))
            if entry.kind in kinds and pack_id in ("", fold(entry.pack.id))
            if fold(entry.key) == bare
        ]
        notes: tuple[tuple[Place, str], ...]
        if found and found[0].removed:
            notes = ((found[0].removed.place, "it is removed here"),)
            message = f"the {what} `{name}` has been removed by {self.remover(found[0])}"
            error(name.place, message, "patch this out too", notes)
        elif found:
            hint = "write " + " or ".join(entry.full_id for entry in found)
            notes = tuple((entry.key.place, f"`{entry.full_id}` is here") for entry in found)
            error(name.place, f"`{name}` is ambiguous", hint, notes)
        elif what in _WITH_PATTERNS and (patterns := self._patterns_called(_WITH_PATTERNS, name)):
            kind = next((e.kind for e in patterns if e.kind in kinds), patterns[0].kind)
            hint = f"make a {kind} from it, as in `my_{kind}: {{extends: {patterns[0].full_id}}}`"
            error(name.place, f"`{name}` is a pattern for a {kind}, and not a {what}", hint)
        elif unseen:
            hint = f"add `{unseen[0].pack.id}` to this pack's `requires`"
            error(
                name.place, f"the {what} `{name}` is in a pack that this one does not require", hint
            )
        elif pack_id in {*map(fold, shipped_packs())} - {fold(pack.id) for pack in self.packs}:
            key = "packs" if self.pack_at(name.place).id == SCENARIO_PACK else "requires"
            hint = f"add `{pack_id}` to `{key}`"
            error(name.place, f"no {what} is called `{name}`, since its pack is not loaded", hint)
        else:
            known = [*self.visible(name.place), *(self.patterns if is_extended else ())]
            known = [e for e in known if e.kind in kinds]
            hint = did_you_mean(name, [e.full_id if pack_id else e.key for e in known])
            if is_extended and what in _WITH_PATTERNS:
                what = f"pattern or {what}"
            error(
                name.place, f"no {what} is called `{name}`", hint or "list its pack under `packs`"
            )


def _namespace(kind: str) -> str:
    if kind == "event":  # It is announced by a call.
        return "function"
    return PIECES[0] if kind in PIECES else kind

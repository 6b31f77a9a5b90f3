"""The armies that seats field, and the units that stand in for those that a scenario lists."""

from collections.abc import Callable, Iterator

from wkrules.content import Catalogue, Entry, listed
from wkrules.content.kinds import PIECES
from wkrules.content.roles import Pairs, Roles
from wkrules.documents import Table, Text, did_you_mean, fold

OTHER_ARMIES = "other_armies"
"""The key that gives seats other armies than `players` does, as `--army` does."""


class StandIns:
    """Made before any effect is compiled, since rules that name a unit then mean its stand-in."""

    def __init__(self, table: Table, catalogue: Catalogue) -> None:
        self.catalogue, self.roles = catalogue, Roles(catalogue)
        players = table["players"]
        self.written = {str(seat): self._armies(p.get("army")) for seat, p in players.items()}
        self.armies = dict(self.written)
        """Those that each seat fields."""
        self.pairs: dict[str, Pairs] = {seat: {} for seat in self.armies}
        self.taken: dict[str, dict[tuple[Entry, Entry], None]] = {s: {} for s in self.armies}
        """Each unit that the file lists for a seat, with what it has been given instead."""
        seats = {fold(seat): seat for seat in self.armies}
        for name, armies in table.get(OTHER_ARMIES, {}).items():
            if fold(name) in seats:
                self.armies[seats[fold(name)]] = self._armies(armies)
            elif not players.dropped:
                hint = did_you_mean(name, self.armies)
                catalogue.problems.error(name.place, f"no player is called `{name}`", hint)
        heirs: dict[Entry, set[Entry]] = {}
        for seat, player in players.items():
            for old, new in self._exchange(str(seat), player):
                heirs.setdefault(old, set()).add(new)
        # Where seats that shared a unit now have different ones, its name keeps its meaning.
        catalogue.rename({old: new.pop() for old, new in heirs.items() if len(new) == 1})

    def _armies(self, names: list[Text] | Text | None) -> list[Entry]:
        found = (self.catalogue.find("army", name) for name in listed(names))
        return [army for army in found if army and army.table is not None]

    def _exchange(self, seat: str, player: Table) -> Iterator[tuple[Entry, Entry]]:
        """Each army, unit and spell that a seat's listed forces are of, with what it has now."""
        roles, fielded = self.roles, self.armies[seat]
        is_changed = fielded and fielded != self.written[seat]
        if is_changed and "blocks" not in player and "pool" not in player:
            return
        written = self.written[seat] or list(self._armies_of_blocks(player))
        units = list(dict.fromkeys(unit for army in written for unit in roles.units_of(army)))
        pairs = self.pairs[seat] = roles.match(units, fielded) if is_changed else {}
        yield from ((a, fielded[0] if is_changed and a not in fielded else a) for a in written)
        yield from ((one, pairs.get(one, one)) for one in (*units, *roles.spells_of(units)))

    def _armies_of_blocks(self, player: Table) -> Iterator[Entry]:
        """For a seat that names no army."""
        names = [block["unit"] for block in player.get("blocks", {}).values() if "unit" in block]
        units = {self.catalogue.find("unit", name) for name in names}
        for army, _ in self.catalogue.of_kind("army"):
            if not units.isdisjoint(self.roles.units_of(army)):
                yield army

    def piece(
        self,
        seat: str,
        name: Text,
        kinds: tuple[str, ...] = PIECES,
        fits: Callable[[str], bool] | None = None,
    ) -> str | None:
        """The id of what a seat gets where the file says `name`. A mistake is reported."""
        old = self._listed(seat, name, kinds)
        if old is None or old.in_game.table is None:
            return None
        new = self.pairs[seat].get(old.in_game, old.in_game)
        if new is not old:
            if fits and not fits(new.id):
                new = next((unit for unit in self._like(seat, new) if fits(unit.id)), new)
            self.taken[seat][old, new] = None
        self.catalogue.note_use(new)
        return new.id

    def _listed(self, seat: str, name: Text, kinds: tuple[str, ...]) -> Entry | None:
        """Where the word could mean several units, it means that of the seat's own army."""
        meant = [entry for entry in self.catalogue.meant(name) if entry.kind in kinds]
        own = [unit for army in self.written[seat] for unit in self.roles.units_of(army)]
        if found := [entry for entry in meant if entry.in_game in own]:
            return found[0]
        for unit in (unit for unit in own if unit.is_called(name)):
            if meant[1:] or any(self.catalogue.gives_way(unit, other) for other in meant):
                return unit
        return meant[0] if self.catalogue.find(kinds, name) else None

    def _like(self, seat: str, unit: Entry) -> list[Entry]:
        """The units of its army, the nearest to it first."""
        armies = self.armies[seat] or [army for army, _ in self.catalogue.of_kind("army")]
        units = next((us for us in map(self.roles.units_of, armies) if unit in us), [])
        return sorted(units, key=lambda other: self.roles.distance(unit, other))

    def has_any(self, seat: str) -> bool:
        """Whether the seat's listed forces were written for another army."""
        return bool(self.taken[seat]) or self.armies[seat] != self.written[seat]

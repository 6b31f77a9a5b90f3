"""What goes in a kit: whose pieces there are, and which other entries need a card."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeVar

from wkrules.content import Catalogue, Pack, Ruleset
from wkrules.content.model import Piece
from wkrules.engine import WAITING
from wkrules.messages import Message
from wkrules.render.svg.paint import Livery, liveries
from wkrules.scenario.loading import LoadedScenario

T = TypeVar("T")
NOBODY = Livery("#b9b2a4", "")


class Force(NamedTuple):
    """The pieces of one colour: a player's, or an army's."""

    title: str
    text: str
    livery: Livery
    pieces: Mapping[Piece, int]


class Contents(NamedTuple):
    name: str
    rules: Ruleset
    forces: list[Force]
    own: Collection[tuple[str, str]]
    """The kind and id of each entry that is printed even if no piece has it."""

    @property
    def pieces(self) -> list[Piece]:
        return list(dict.fromkeys(piece for force in self.forces for piece in force.pieces))

    def own_of(self, kind: str, entries: Mapping[str, T]) -> list[T]:
        return [entry for id_, entry in entries.items() if (kind, id_) in self.own]


def of_scenario(loaded: LoadedScenario) -> Contents:
    """Each player's pieces, in the colours of the map: on it, yet to come, and in the pool."""
    config, rules, state = loaded.config, loaded.config.rules, loaded.config.opening
    held: dict[str | None, list[str]] = {name: [*state.pools[name]] for name in config.seats}
    for block in (*state.blocks.values(), *state.off_map.values()):
        held[block.owner] += [block.unit] if block.hex or block.status == WAITING else []
    for artifact in state.artifacts.values():
        held.setdefault(artifact.owner, []).append(artifact.kind)
    colours = liveries(config.side, {name: seat.colour for name, seat in config.seats.items()})
    forces = []
    for name, seat in config.seats.items():
        armies = [rules.armies[army] for army in seat.armies]
        names = [army.name for army in armies]
        title = str(Message("kit.force", player=name, armies=names)) if armies else name
        text = "\n".join(army.text for army in armies)
        forces.append(Force(title, text, colours[name], _counted(rules, held[name])))
    own = _entries_of(loaded.catalogue, loaded.catalogue.packs[-1:], patched=False)
    own |= {("deck", id_) for id_ in rules.decks}
    found = Contents(loaded.name, rules, forces, own)
    return _with_the_rest(found, loaded.catalogue, held.get(None, []))


def of_pack(catalogue: Catalogue, rules: Ruleset, pack: Pack) -> Contents:
    """What it defines or patches, by army. One that only gathers others stands for them."""
    own = _entries_of(catalogue, [pack]) or _entries_of(catalogue, pack.requires)
    changed = {id_ for kind, id_ in own if kind in ("unit", "artifact")}
    forces = []
    for id_, army in rules.armies.items():
        lots = [(("army", id_), army.blocks)]
        lots += [(("set", one.id), one.blocks.get(id_, ())) for one in rules.sets.values()]
        pieces = [p for lot, blocks in lots for p in blocks if lot in own or p in changed]
        livery = Livery(army.colour or NOBODY.colour, army.name[:1].upper())
        text = army.text if ("army", id_) in own else ""
        forces.append(Force(army.name, text, livery, _counted(rules, pieces)))
    found = Contents(rules.phrases.word(pack.name), rules, forces, own)
    return _with_the_rest(found, catalogue, [])


def _entries_of(
    catalogue: Catalogue, packs: Collection[Pack], *, patched: bool = True
) -> set[tuple[str, str]]:
    return {
        (entry.kind, entry.id)
        for entry in catalogue.entries
        if entry.pack in packs or (patched and any(by in packs for by, _ in entry.patches))
    }


def _counted(rules: Ruleset, ids: Iterable[str]) -> Mapping[Piece, int]:
    return Counter(map(rules.piece, sorted(ids, key=rules.piece_order.__getitem__)))


def _with_the_rest(found: Contents, catalogue: Catalogue, unowned: list[str]) -> Contents:
    """With one of each piece that nobody holds, if it is its own or an effect may make it."""
    rules, held = found.rules, {*(piece.id for piece in found.pieces), *unowned}
    own = [*found.own_of("unit", rules.units), *found.own_of("artifact", rules.artifacts)]
    spare = {*(piece.id for piece in own), *_summoned(found, catalogue)} - held
    rest = _counted(rules, [*unowned, *spare])
    forces = [*found.forces, Force(str(Message("kit.other_pieces")), "", NOBODY, rest)]
    return found._replace(forces=[force for force in forces if force.pieces])


def _summoned(found: Contents, catalogue: Catalogue) -> set[str]:
    """The units that the packs of spells and special rules in play name, but list nowhere."""
    rules, spells = found.rules, {spell for piece in found.pieces for spell in piece.spells}
    packs = {entry.pack for entry, _ in catalogue.of_kind("spell") if entry.id in spells}
    packs |= {entry.pack for entry, _ in catalogue.of_kind("special rule")}
    named = {e.id for e, _ in catalogue.of_kind("unit") if e.pack in packs and e in catalogue.used}
    lots = [
        lot
        for one in rules.boosters.values()
        for lot in (*one.armies.values(), *one.shared.values())
    ]
    return named.difference(*map(rules.pool_of, rules.armies), *(lot.blocks for lot in lots))

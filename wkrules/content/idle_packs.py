"""Which of the packs that were added to a game change nothing in it, and why."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import PIECES
from wkrules.content.packs import Pack
from wkrules.content.resolving import references
from wkrules.content.values import ENGINE_OPTIONS
from wkrules.documents.english import either

_AT_WORK_ANYWAY = ("special rule", "objective", "phase", "cycle", "deck")
OF_THE_MAP = ("terrain", "hexside", "site", "tile")
_MOST_NAMED = 4

Things = Iterable[tuple[str, str]]
"""Each a kind and an id."""


class Wording(NamedTuple):
    """What the packs were added to."""

    what: str
    lacking: str
    """How a reason begins that names the units which are not in it."""
    has_seats: bool = False


GAME = Wording("this game", "no player has", has_seats=True)


def general_rules(catalogue: Catalogue) -> Things:
    """What is at work in a game just by being loaded."""
    return [(entry.kind, entry.id) for entry in catalogue.entries if _is_general(entry)]


def idle_packs(
    catalogue: Catalogue, things: Things | None, wording: Wording = GAME
) -> dict[str, str]:
    """A sentence for each, by the word that asked for it. With no `things`, everything counts."""
    in_play = (
        {*catalogue.entries, *catalogue.patterns} if things is None else _in_play(catalogue, things)
    )
    found = {}
    for pack in (pack for pack in catalogue.packs if pack.asked_as):
        brought = [other for other in catalogue.packs if other.is_added and pack.sees(other)]
        if any(_changes(catalogue, one, in_play) for one in brought):
            continue
        reasons = ["it is loaded already"]
        if pack.is_added:
            reasons = list(_reasons(catalogue, [pack], in_play, wording))
            reasons = reasons or list(_reasons(catalogue, brought, in_play, wording))
        why = "; ".join(reasons) or "it has no content of its own"
        found[pack.asked_as] = f"The pack {pack.id} changes nothing in {wording.what}: {why}."
    return found


def _is_general(entry: Entry) -> bool:
    return entry.kind in _AT_WORK_ANYWAY or (entry.kind == "option" and entry.key in ENGINE_OPTIONS)


def _in_play(catalogue: Catalogue, things: Things) -> set[Entry]:
    """The things, all that they name, and the sets of the armies among those."""
    by_id = {(entry.kind, entry.id): entry for entry in catalogue.entries}
    found: set[Entry] = set()
    left = [by_id[thing] for thing in things if thing in by_id]
    while left:
        if (entry := left.pop()) in found:
            continue
        found.add(entry)
        named = [(kind, id_) for kinds, id_ in references(entry) for kind in kinds]
        for one, table in catalogue.of_kind("set") if entry.kind == "army" else ():
            if pieces := [id_ for id_, n in table["blocks"].get(entry.id, {}).items() if n]:
                found.add(one)  # Without its blocks of other armies.
                named += [(kind, id_) for id_ in pieces for kind in PIECES]
        if entry.kind == "booster":  # It deals to armies, whatever blocks they have.
            found |= {by_id[thing] for thing in named if thing[0] == "army"}
        left += [by_id[thing] for thing in named if thing in by_id]
        left += entry.mentions
    return found | {parent for entry in found for parent in entry.ancestors}


def _changes(catalogue: Catalogue, pack: Pack, in_play: set[Entry]) -> bool:
    for entry in (*catalogue.entries, *catalogue.patterns):
        if entry in in_play and (entry.pack is pack or pack in entry.changed_by):
            return True
        # A set that is gone, or has been emptied, no longer shows whether it counted.
        removes = entry.removed and catalogue.pack_at(entry.removed.place) is pack
        if removes and (entry in in_play or entry.kind == "set"):
            return True
        if entry.kind == "set" and pack in entry.changed_by:
            return True
    return False


def _reasons(
    catalogue: Catalogue, packs: list[Pack], in_play: set[Entry], wording: Wording
) -> Iterator[str]:
    own = [entry for entry in catalogue.entries if entry.pack in packs and entry.table is not None]
    grouped = [entry for entry in own if entry.kind in ("set", "army")] * wording.has_seats
    for entry in grouped:
        assert entry.table is not None
        if entry.kind == "army":
            yield f"no seat fields the army {entry.id} (try --army SEAT={entry.id})"
        elif armies := [army for army, counts in entry.table["blocks"].items() if counts]:
            unfielded = f"{either(armies, 'and')}, which no seat fields"
            yield f"the set {entry.id} is for {unfielded} (try --army SEAT={armies[0]})"
        else:
            yield f"the set {entry.id} has no blocks"
    pieces = [entry for entry in own if entry.kind in PIECES]
    ground = [entry for entry in own if entry.kind in OF_THE_MAP]
    if pieces and not grouped:
        advice = " (list them in a set or an army)" * wording.has_seats
        yield f"{wording.lacking} {_some(pieces)}{advice}"
    if ground and wording.has_seats:
        yield f"the map has no {_some(ground)}"
    elif own and not (grouped or pieces):
        yield f"nothing here uses {_some(own)}"
    patched = [e for e in catalogue.entries if any(by in packs for by, _ in e.patches)]
    gone = [e for e in catalogue.entries if e.removed and not e.stand_in]
    gone = [e for e in gone if e.removed and catalogue.pack_at(e.removed.place) in packs]
    for entries, reason in (
        ([e for e in patched if e.stand_in], "it patches {}, which a pack has replaced"),
        ([e for e in patched if e in in_play], "its patch leaves {} the same"),
        ([e for e in patched if e.table and e not in in_play], "it patches {}, which is not here"),
        (gone, "it removes {}, which is not here"),
    ):
        if entries:
            yield reason.format(_some(entries))


def _some(entries: list[Entry]) -> str:
    names = [entry.id for entry in entries]
    if names[_MOST_NAMED + 1 :]:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return either(names)

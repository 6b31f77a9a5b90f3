"""What a user should know of the packs and armies that they have added to a scenario."""

from collections.abc import Iterable, Iterator

from wkrules.content import Entry
from wkrules.content.idle_packs import Things, general_rules, idle_packs
from wkrules.content.kinds import PIECES
from wkrules.scenario.loading import LoadedScenario


def notes_on(loaded: LoadedScenario) -> list[str]:
    idle = idle_in(loaded)
    fielded = {army for armies in loaded.stand_ins.armies.values() for army in armies}
    unfielded = [
        f"No seat fields the army {army.id}; to try it, add --army SEAT={army.id}."
        for army, table in loaded.catalogue.of_kind("army")
        if army not in fielded and "replaces" not in table and not loaded.chapter
        if army.pack.is_added and army.pack.asked_as and army.pack.asked_as not in idle
    ]
    return [*idle.values(), *unfielded, *roles_taken(loaded)]


def idle_in(loaded: LoadedScenario) -> dict[str, str]:
    """As `idle_packs`. In a campaign, those that change no chapter."""
    if not loaded.added_packs:
        return {}
    chapters = (loaded, *loaded.other_chapters)
    first, *rest = (idle_packs(one.catalogue, _things_in(one)) for one in chapters)
    return {word: why for word, why in first.items() if all(word in other for other in rest)}


def _in_words(pairs: Iterable[tuple[Entry, Entry]]) -> str:
    return ", ".join(f"{new.id} for {old.id}" for old, new in pairs)


def roles_taken(loaded: LoadedScenario) -> Iterator[str]:
    for one in (loaded, *loaded.other_chapters):
        where = f" in {one.chapter.id}" if one.chapter else ""
        for seat, pairs in one.stand_ins.taken.items():
            if pairs:
                yield f"The blocks of {seat}{where} are taken by role: {_in_words(pairs)}."
        if read_as := one.catalogue.read_as:
            yield f"The scenario's rules{where} read {_in_words(read_as.items())}."


def _things_in(loaded: LoadedScenario) -> Things:
    board, state = loaded.config.board, loaded.config.opening
    pieces = {piece for pool in state.pools.values() for piece in pool}
    pieces |= {block.unit for block in (*state.blocks.values(), *state.off_map.values())}
    pieces |= {artifact.kind for artifact in state.artifacts.values()}
    return [
        *general_rules(loaded.catalogue),
        *((kind, piece) for piece in pieces for kind in PIECES),
        *(("army", army) for seat in loaded.config.seats.values() for army in seat.armies),
        *(("terrain", terrain) for terrain in set(board.terrain.values())),
        *(("hexside", one) for side in board.hexsides for one in board.features(*side)),
        *(("site", site) for sites in board.sites.values() for site in sites),
        *((entry.kind, entry.id) for entry in loaded.catalogue.used if entry.kind == "tile"),
    ]

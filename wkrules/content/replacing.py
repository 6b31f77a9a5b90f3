"""`replaces`: an army takes another's place, and its units take the places of that army's."""

from collections import Counter
from collections.abc import Mapping

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import PIECES
from wkrules.content.merging import copy_of
from wkrules.content.roles import Roles
from wkrules.documents import Table, Text


def replace_armies(catalogue: Catalogue) -> None:
    """What is replaced leaves the game, and its name means its stand-in from then on."""
    roles, armies = Roles(catalogue), list(catalogue.of_kind("army"))
    for army, _ in armies:
        roles.check_choices(army)
    # All are found first: once an army is replaced, its name leads to another.
    wanted = {
        army: catalogue.find("army", table["replaces"], besides=army)
        for army, table in armies
        if "replaces" in table
    }
    replaced: dict[Entry, Entry] = {}
    for army in sorted(wanted, key=lambda army: catalogue.precedence(army.pack)):
        if (old := wanted[army]) and old in roles.tables and _may_replace(roles, army, old):
            old = old.in_game
            replaced[old] = army
            catalogue.note_use(army)
            _retire(old, army, roles.tables[army]["replaces"])
            if "colour" in roles.tables[old] and "colour" not in roles.tables[army]:
                _set(roles.tables[army], "colour", roles.tables[old]["colour"], roles.tables[old])
    # A unit stays if an army that is still in the game has it.
    kept = [unit for army, _ in catalogue.of_kind("army") for unit in roles.units_of(army)]
    kept += roles.spells_of(kept)
    for old, army in replaced.items():
        for entry, stand_in in roles.match(roles.units_of(old), [army]).items():
            if entry in kept or entry.stand_in or stand_in.in_game is entry:
                continue
            if entry.kind == "spell":
                catalogue.rename({entry: stand_in})
            else:
                _retire(entry, stand_in, roles.tables[army]["replaces"])
                army.takes_over[entry] = stand_in
    if replaced:
        _warn_of_lost_patches(catalogue)
        _rewrite_lists(catalogue)


def _may_replace(roles: Roles, army: Entry, old: Entry) -> bool:
    name, error = roles.tables[army]["replaces"], roles.catalogue.problems.error
    rival = old.in_game
    if rival is army or army.stand_in is rival:
        error(name.place, f"the army `{army.key}` would replace itself", "name another army")
    elif old.removed and (rival.pack is army.pack or not army.pack.sees(rival.pack)):
        message = f"`{rival.full_id}` and `{army.full_id}` both replace the army `{old.key}`"
        hint = "keep one, or have one pack require the other"
        error(name.place, message, hint, ((old.removed.place, "the other is here"),))
    elif roles.units_of(army):
        return True
    elif not roles.catalogue.problems.count:  # Or its units may be lost to a mistake.
        error(name.place, f"the army `{army.key}` has no unit to stand in for those of `{name}`")
    return False


def _retire(entry: Entry, stand_in: Entry, where: Text) -> None:
    entry.stand_in, entry.removed = stand_in, where
    entry.table, entry.last_table = None, entry.table


def _set(table: Table, key: str, value: object, written_in: Table) -> None:
    table.put(Text(key, written_in.key_place(key)), value, written_in.place_of(key))


def _warn_of_lost_patches(catalogue: Catalogue) -> None:
    inherited = {parent for e in catalogue.entries if e.table for parent in e.ancestors}
    for entry in catalogue.entries:
        for _, patch in entry.patches if entry.stand_in and entry not in inherited else ():
            message = f"the {entry.kind} `{entry.key}` has been replaced, so this does nothing"
            hint = f"patch `{entry.in_game.full_id}`, which stands in for it"
            catalogue.problems.warn(patch.place, message, hint)


def _rewrite_lists(catalogue: Catalogue) -> None:
    """Armies, sets and boosters hold ids. A stand-in may now have its namesake's bare one."""
    before = {entry: entry.id for entry in catalogue.entries}
    catalogue.give_ids(("army", *PIECES))
    pieces = {id_: e.in_game.id for e, id_ in before.items() if e.kind in PIECES}
    armies = {id_: e.in_game.id for e, id_ in before.items() if e.kind == "army"}
    for kind in ("army", "set", "booster"):
        for entry, table in catalogue.of_kind(kind):
            entry.table = _with_new_ids(table, pieces, armies)


def _with_new_ids(holder: Table, pieces: Mapping[str, str], armies: Mapping[str, str]) -> Table:
    """Of anything that has `blocks`: counts by piece, or such counts by army."""
    result = copy_of(holder)
    if "blocks" in holder:
        _set(result, "blocks", _added_up([holder["blocks"]], pieces, armies), holder)
    if "shared" in holder:
        _set(result, "shared", lots := copy_of(holder["shared"]), holder)
        lots.update({name: _with_new_ids(lot, pieces, armies) for name, lot in lots.items()})
    return result


def _added_up(tables: list[Table], pieces: Mapping[str, str], armies: Mapping[str, str]) -> Table:
    """Two ids may become one."""
    result, counts, by_army = Table(tables[0].place), Counter[str](), dict[str, list[Table]]()
    for table in tables:
        for name, value in table.items():
            if isinstance(value, Table):
                by_army.setdefault(id_ := armies[name], []).append(value)
                total: Table | int = _added_up(by_army[id_], pieces, armies)
            else:
                counts[id_ := pieces[name]] += value
                total = counts[id_]
            result.put(Text(id_, name.place), total, table.place_of(name))
    return result

"""The ids, names, hexes and files that a value or a key may be."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from wkrules.assist.slots import Slot
from wkrules.assist.surroundings import Surroundings, part
from wkrules.assist.words import Word, in_manual
from wkrules.board import Board, coordinates, hex_name, hexside, lay_out
from wkrules.board.hexes import MAX_COLUMNS
from wkrules.content import Entry, shipped_packs
from wkrules.content.figures import declarations
from wkrules.content.kinds import ARTIFACT, BLOCK, HEX, PLAYER, SECTIONS
from wkrules.content.packs import SCENARIO_PACK
from wkrules.documents import InvalidFile, Place, Problems, Source, Table, Text, fold
from wkrules.effects import FLAG, Constant, Restriction, Type, Variable
from wkrules.engine import VOCABULARY, rule_ids
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.roster import TEAM

_ROSTER = {"block": BLOCK, "carried": ARTIFACT, "player": PLAYER, "team": TEAM}
_FIXED = {
    "outcome": ("winner", "order"),
    "fate": ("eliminated", "waiting", "destroyed"),
    "none": ("none",),
}
_FIGURES = ("steps", "combat", "move", "cost", "level")


def names_for(around: Surroundings, slot: Slot, holds: str, typed: str) -> Iterator[Word]:
    """`typed` is the whole scalar so far."""
    entry = around.entry(slot.keys)
    if slot.keys[:1] == ("remove",):
        gone = (one for one in around.catalogue.entries if one.removed and one.kind == holds)
        yield from (entry_word(one, one.key) for one in gone)
    if holds in SECTIONS.values():
        yield from entry_words(around, holds, in_full="." in typed)
    elif holds in _ROSTER:
        yield from roster_words(around, _ROSTER[holds])
    elif holds in _FIXED:
        yield from (Word(word, "keyword") for word in _FIXED[holds])
    elif holds == "base":
        yield from entry_words(around, SECTIONS[slot.keys[0]], in_full="." in typed, patterns=True)
    elif holds == "hex":
        yield from hex_words(around, entry if slot.keys[0] == "tiles" else None)
    elif holds == "region":
        yield from (region_word(around, name) for name in around.board.regions)
    elif holds == "symbol":
        yield from _symbols(around, typed)
    elif holds == "figure":
        yield from figure_words(around, entry)
    elif holds == "setting":
        yield from _settings(around, slot, entry)
    elif holds == "type":
        own = (m.type for _, m in around.glossary.known(around.place) if m.type.words)
        for name in dict.fromkeys([*VOCABULARY.all_types, *(type_.name for type_ in own)]):
            yield from (Word(name, "keyword", "type"), Word(f"set of {name}", "keyword", "type"))
    elif holds == "chapter":
        yield from (Word(name, "id", "chapter", home=name.place) for name in around.chapters)
    elif holds == "rule":
        yield from _rules(around)
    elif holds in ("pack", "scenario"):
        yield from _files(around, holds, typed)


def entry_word(entry: Entry, label: str) -> Word:
    table = entry.table or entry.written or Table(entry.key.place)
    detail = "pattern" if entry.is_pattern else entry.kind
    detail += "" if entry.pack.id == SCENARIO_PACK else f" of {entry.pack.id}"
    figures = [f"{key} {table[key]}" for key in _FIGURES if key in table]
    figures += table.get("traits", ()) if isinstance(table.get("traits"), list) else ()
    values = table.get("figures", {})
    text = re.sub(r"\{(\w+)\}", lambda at: str(values.get(at[1], at[0])), table.get("text", ""))
    doc = "\n\n".join(filter(None, [table.get("name"), ", ".join(figures), text.strip()]))
    return Word(label, "id", detail, doc, entry.key.place)


def entry_words(
    around: Surroundings, kind: str, *, in_full: bool = False, patterns: bool = False
) -> Iterator[Word]:
    """Those of the nearest pack come first. One whose id would mean another has its pack's too."""
    catalogue, place = around.catalogue, around.place
    found = [*catalogue.visible(place), *(catalogue.patterns if patterns else ())]
    for entry in sorted(found, key=lambda one: -catalogue.packs.index(one.pack)):
        if entry.kind == kind:
            rivals = [e for e in catalogue.candidates(fold(entry.key), place) if e.kind == kind]
            is_bare = not in_full and rivals in ([entry], [entry.in_game], [])
            yield entry_word(entry, entry.key if is_bare else entry.full_id)


def figure_words(around: Surroundings, entry: Entry | None) -> Iterator[Word]:
    figures = around.figures(entry)
    for word, (name, how) in declarations(entry).items() if entry else ():
        detail = f"figure: {figures[word].type}" if word in figures else "figure"
        value = f"It is {figures[word].value}." if word in figures else ""
        yield Word(name, "variable", detail, f"{how.get('text', '')} {value}".strip(), name.place)


def roster_words(around: Surroundings, *types: Type) -> Iterator[Word]:
    written = {}
    for owner, holder in [*around.table.get("players", {}).items(), (None, around.table)]:
        written[owner.place if owner else None] = {"army": holder.get("army")}
        for name, piece in (
            *holder.get("blocks", {}).items(),
            *holder.get("artifacts", {}).items(),
        ):
            written[name.place] = {"owner": owner, **piece}
    for name, type_ in around.roster.names.values():
        if type_ in types:
            facts = written.get(name.place, {}).items()
            doc = ", ".join(f"{key}: {value}" for key, value in facts if isinstance(value, str))
            yield Word(name, "id", "team" if type_ == TEAM else str(type_), doc, name.place)


def region_word(around: Surroundings, name: str) -> Word:
    written = part(around.table, "map", "regions") or ()
    home = next((key.place for key in written if fold(key) == fold(name)), None)
    home = home or part(around.table, "map").place
    return Word(name, "id", "region", " ".join(around.board.regions[name]), home)


def hex_words(around: Surroundings, tile: Entry | None = None) -> Iterator[Word]:
    board = around.board
    if tile and any(tile is entry for entry, _ in around.catalogue.of_kind("tile")):
        board = around.legend.tile(tile.id)
    for hex_ in board.hexes:
        yield Word(hex_, "id", *_about_hex(board, hex_), partial(_cell, around, tile, hex_))


def _about_hex(board: Board, hex_: str) -> tuple[str, str]:
    city = board.cities.get(hex_)
    lines = [f"A {'port' if city.port else 'city'} of value {city.value}."] if city else []
    lines += [f"Sites: {', '.join(sites)}."] if (sites := board.sites.get(hex_)) else []
    sides = ((other, board.hexsides.get(hexside(hex_, other))) for other in board.neighbours[hex_])
    lines += [f"To {other}: {feature}." for other, feature in sides if feature]
    name = f", {city.name}" if city and city.name else ""
    return f"hex: {board.terrain[hex_]}{name}", " ".join(lines)


def _cell(around: Surroundings, tile: Entry | None, hex_: str) -> Place | None:
    """The hex's symbol in its grid, which may be that of a tile in some pack."""
    table = tile.table if tile else around.table.get("map")
    if table and "tiles" in table:
        tables = {entry.id: one for entry, one in around.catalogue.of_kind("tile")}
        for placed in lay_out(table["tiles"], around.legend, Problems()) or ():
            for own in (own for own, on_map in placed.hexes.items() if on_map == hex_):
                return _symbol_at(tables[placed.id]["grid"], own)
    return _symbol_at(table["grid"], hex_) if table and "grid" in table else None


def _symbol_at(grid: Text, hex_: str) -> Place:
    column, row = coordinates(hex_)
    line = [*re.finditer(r"\S.*", grid)][row]
    at = line.start() + [*re.finditer(r"\S", line[0])][column].start()
    return grid.place_at(at, at + 1)


def _symbols(around: Surroundings, typed: str) -> Iterator[Word]:
    """Each tells the name of the hex that it would be."""
    *above, own = typed.split("\n")
    column = len("".join(own[:-1].split()))
    if column >= MAX_COLUMNS:
        return
    hex_ = hex_name(column, sum(bool(line.strip()) for line in above))
    for entry, table in around.catalogue.of_kind("terrain"):
        word = entry_word(entry, table["symbol"])
        yield replace(word, detail=f"{entry.id} at {hex_}")


def _settings(around: Surroundings, slot: Slot, entry: Entry | None) -> Iterator[Word]:
    meaning: Constant | Variable | None
    if "figures" in slot.keys[2:3]:
        meaning = around.figures(entry).get(slot.keys[-1])
    else:
        entry = entry or around.entry(("options", slot.keys[1]))
        meaning = around.glossary.defined.get(entry) if entry else None
        if entry and part(entry.table, "optional"):
            yield Word("none", "keyword")
    yield from values_of(around, meaning.type) if meaning else ()


def values_of(around: Surroundings, type_: Type) -> Iterator[Word]:
    """All that a file names of a type, or of a set's items."""
    type_ = type_.item or type_
    for word in ("true", "false") if type_ == FLAG else type_.words:
        yield Word(word, "keyword", str(type_))
    yield from hex_words(around) if type_ == HEX else roster_words(around, type_)
    for entry in around.catalogue.visible(around.place):
        meaning = around.glossary.defined.get(entry)
        if isinstance(meaning, Constant) and meaning.type == type_ and entry.kind != "option":
            yield entry_word(entry, entry.key)


def _rules(around: Surroundings) -> Iterator[Word]:
    if rules := around.rules:
        homes = {one.rule.lower(): one.place for one in rules.all_actions}
        homes |= {d.rule.lower(): d.place for d in rules.declarations if isinstance(d, Restriction)}
        for rule in rule_ids(rules):
            yield Word(rule, "id", "rule", home=homes.get(rule) or in_manual("rules.md", "", rule))


def _files(around: Surroundings, kind: str, typed: str) -> Iterator[Word]:
    def top(path: Path) -> Place:
        return Source(str(path / "pack.yaml" if files.is_folder(path) else path), "").place(0)

    files, own = around.buffer.files, around.buffer.path
    texts = {pack.id: pack.text for pack in around.catalogue.packs}
    for name, path in (shipped_packs() if kind == "pack" else shipped_scenarios()).items():
        yield Word(name, "pack", f"shipped {kind}", texts.get(name, ""), partial(top, path))
    lead = typed[: typed.rfind("/") + 1]
    with suppress(InvalidFile, OSError, ValueError):
        folder = own.parent / lead
        folders = [path.parent.name for path in folder.glob("*/pack.yaml") if kind == "pack"]
        names = [lead + name for name in sorted([*files.names_in(folder), *folders])]
        for name in dict.fromkeys([*names, typed]):
            if name and (found := files.find(name, own)) and found != own:
                yield Word(name, "file", home=partial(top, found))

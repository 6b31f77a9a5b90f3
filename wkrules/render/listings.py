"""The rows of `wkrules list`: as plain data, and as tables for a terminal."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from wkrules import shipped
from wkrules.content import Entry, Pack, listed
from wkrules.content.kinds import SECTIONS
from wkrules.content.packs import is_scenario, read_pack
from wkrules.documents import DISK, CopiedFiles, Problems, read_source, top_keys
from wkrules.engine import kind_of
from wkrules.messages import ENGLISH, spoken
from wkrules.render.columns import fitted
from wkrules.render.library import Library, house_rules, short_path
from wkrules.render.lines import line, one_line, paragraphs, table, value_words
from wkrules.render.patterns import pattern_card, pattern_tables
from wkrules.scenario.document import read_chapter, read_scenario
from wkrules.translating.headings import heading

Row = dict[str, Any]
Listing = tuple[object, list[Text]]
"""As plain data, and for a terminal."""

COLUMNS = {
    "unit": ("id", "combat", "steps", "move", "cost", "traits"),
    "spell": ("id", "level", "phase", "text"),
    "artifact": ("id", "kind", "steps", "combat", "cost", "spells", "lost"),
    "card": ("id", "figures", "suit", "phase", "text"),
    "deck": ("id", "size", "cards"),
    "army": ("id", "blocks", "text"),
    "set": ("id", "size", "blocks"),
    "tile": ("id", "columns", "rows", "value", "cities", "ports", "text"),
    "option": ("id", "value", "text"),
    "pack": ("id", "version", "name", "requires"),
    "scenario": ("id", "name", "players"),
    "example": ("id", "folder", "name"),
}
"""What a table shows of each kind. The data has more."""

_BY_PACK = ("unit", "spell", "artifact", "trait")


def entry_rows(library: Library, kind: str) -> list[Row]:
    return [
        {
            "id": entry.id,
            "pack": entry.pack.id,
            "name": library.name(entry),
            "text": library.text(entry),
            **_figures(library, entry),
        }
        for entry in library.entries(kind)
    ]


def _figures(library: Library, entry: Entry) -> Row:
    it = library.compiled(entry)
    if entry.kind in ("unit", "artifact"):
        own = {"move": it.move} if entry.kind == "unit" else {"kind": it.kind}
        if entry.kind == "artifact":
            own["lost"] = "captured" if it.captured else "destroyed"
        rating = it.rating and str(it.rating)
        lists = {"traits": list(it.traits), "spells": list(it.spells)}
        return {"combat": rating, "steps": it.steps, "cost": it.cost, **own, **lists}
    if entry.kind == "spell":
        return {"level": it.level, "phase": it.phase, "known_by": library.users(entry)}
    if entry.kind == "card":
        figures = [f"{name} {number}" for name, number in it.figures.items()]
        return {"figures": figures, "suit": it.suit, "phase": list(it.phases)}
    if entry.kind == "deck":
        return {"size": len(it.cards), "cards": dict(Counter(map(kind_of, it.cards)))}
    if entry.kind == "army":
        return {"colour": it.colour, "blocks": dict(Counter(it.blocks))}
    if entry.kind == "set":
        blocks = {army: dict(Counter(pieces)) for army, pieces in it.blocks.items()}
        return {"size": sum(map(len, it.blocks.values())), "blocks": blocks}
    if entry.kind == "tile":
        cities = it.board.cities.values()
        return {
            "columns": it.board.columns,
            "rows": it.board.rows,
            "value": sum(city.value for city in cities),
            "cities": len(cities),
            "ports": sum(city.port for city in cities),
        }
    return {"value": it} if entry.kind == "option" else {}


def pack_rows(library: Library) -> list[Row]:
    """The loaded packs in load order, and then the house rules, of which only headers are read."""
    rows = [_pack_row(pack, loaded=True) for pack in library.catalogue.packs]
    for id_, path in house_rules().items():
        if all(row["id"] != id_ for row in rows):
            rows.append(_pack_row(read_pack(path, Problems()), loaded=False))
    return rows


def _pack_row(pack: Pack, *, loaded: bool) -> Row:
    return {
        "id": pack.id,
        "name": heading(pack.name, pack.path),
        "version": pack.version,
        "text": pack.text.strip(),
        "needs": pack.needs,
        "requires": [str(wanted) for wanted in pack.wanted],
        "path": short_path(pack.path or pack.place.source.name),
        "loaded": loaded,
    }


def scenario_files() -> tuple[list[Path], list[Path]]:
    """The shipped scenarios that are for playing, and the rest: examples and chapters."""
    games, examples = list[Path](), list[Path]()
    for path in DISK.yaml_files(shipped.SCENARIOS):
        source = read_source(path)
        if is_scenario(source):
            is_chapter = path.parent.parent.name == "campaigns"
            keys = {*top_keys(source)}
            # A campaign's test keeps its scripts in its chapters.
            is_scripted = {"script", "setup"} & keys or {"extends", "chapters"} <= keys
            (examples if is_chapter or is_scripted else games).append(path)
    return games, examples


def scenario_row(path: Path, *, playable: bool) -> Row:
    keys = read_scenario(path, Problems()).table
    first = next(iter(keys.get("chapters", {}).values()), None)
    opening = read_chapter(first, Problems(), DISK, CopiedFiles(), False).table if first else keys
    seats = opening.get("players", {})
    return {
        "id": path.stem,
        "name": heading(keys.get("name", path.stem)),
        "text": str(keys.get("text", "")).strip(),
        "players": [str(n) for n, seat in seats.items() if seat.get("seat", "player") == "player"],
        "packs": [str(pack) for pack in listed(keys.get("packs"))],
        "playable": playable,
        "folder": folder_of(path),
        "path": short_path(path),
    }


def folder_of(scenario: Path) -> str:
    return scenario.parent.relative_to(shipped.SCENARIOS).as_posix()


def table_of(rows: Sequence[Row], kind: str, width: int) -> list[Text]:
    """The pack stands beside the first of its entries, where there is more than one."""
    columns = COLUMNS.get(kind, ("id", "text"))
    if spoken() is not ENGLISH and "name" not in columns:  # An id is no guide to it.
        columns = ("id", "name", *columns[1:])
    if kind in _BY_PACK and len({row["pack"] for row in rows}) > 1:
        columns = ("pack", *columns)
    cells = [
        [
            "" if key == "pack" and before and before[key] == row[key] else _cell(key, row[key])
            for key in columns
        ]
        for before, row in zip([None, *rows], rows, strict=False)
    ]
    return fitted(cells, width, ["cyan" if key == "id" else "" for key in columns], columns)


def _cell(key: str, value: Any) -> str:
    if isinstance(value, dict) and any(isinstance(inner, dict) for inner in value.values()):
        return "\n".join(f"{army}: {_cell(key, blocks)}" for army, blocks in value.items())
    if isinstance(value, dict):
        return ", ".join(f"{id_} x{n}" if n > 1 else id_ for id_, n in value.items())
    return one_line(value_words(value)) if key == "value" or value not in (None, []) else ""


def listing(library: Library, kind: str, width: int) -> Listing:
    if kind == "pattern":
        cards = [pattern_card(one) for one in library.rules.patterns]
        return cards, pattern_tables(cards, width) or [line("There are none.")]
    rows = pack_rows(library) if kind == "pack" else entry_rows(library, kind)
    parts = [table_of([row for row in rows if row.get("loaded", True)], kind, width)]
    if optional := [row for row in rows if not row.get("loaded", True)]:
        title = line("House rules, loaded only when asked for:")
        parts.append([title, *table_of(optional, kind, width)])
    return rows, paragraphs(parts) or [line("There are none.")]


def scenario_listing(width: int, *, with_examples: bool) -> Listing:
    playable, scripted = scenario_files()
    games = [scenario_row(path, playable=True) for path in playable]
    examples = [scenario_row(path, playable=False) for path in scripted if with_examples]
    title = "Scripted examples, for `wkrules run`"
    if with_examples:
        rest = [line(f"{title}:"), *table_of(examples, "example", width)]
    else:
        counts = [(f"{folder}/", str(n)) for folder, n in Counter(map(folder_of, scripted)).items()]
        rest = [line(f"{title}; --all lists them:"), *table(counts, indent="  ")]
    return games + examples, paragraphs([table_of(games, "scenario", width), rest])


def overview(library: Library) -> Listing:
    counts = {section: len(library.entries(kind)) for section, kind in SECTIONS.items()}
    counts["patterns"] = len(library.rules.patterns)
    counts["packs"] = len(pack_rows(library))
    counts["scenarios"] = sum(map(len, scenario_files()))
    rows = [(line(kind, style="cyan"), f"{count:>5}") for kind, count in counts.items() if count]
    hint = line("`wkrules list KIND` lists one of these, and `wkrules show ID` describes an entry.")
    return counts, paragraphs([table(rows), [hint]])

"""A map or tile as far as it can be read from unsaved text, and where edits to it are written."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wkrules.board import Board, Placement, lay_out, parse_hex, read_map
from wkrules.content import Catalogue, Pack, PackLegend, listed, load_packs, resolve
from wkrules.content.packs import BASE_PACK, SCENARIO_PACK, is_scenario
from wkrules.content.targets import Target, targets_at
from wkrules.documents import (
    InvalidFile,
    Items,
    Problems,
    Source,
    Table,
    Text,
    UnsavedFiles,
    did_you_mean,
    fold,
    quoted,
)
from wkrules.editing.spans import EditError, KeyPath, must_mend
from wkrules.editing.yaml_text import YamlText
from wkrules.scenario.checking import pack_name
from wkrules.scenario.document import read_scenario


@dataclass(frozen=True)
class MapDraft:
    board: Board
    legend: PackLegend
    table: Table
    """The map's or tile's keys, with those that it inherits."""

    @property
    def catalogue(self) -> Catalogue:
        return self.legend.catalogue

    @property
    def players(self) -> list[str]:
        return list(self.legend.players.values())

    @property
    def placements(self) -> list[Placement]:
        layout = self.table.get("tiles")
        return (layout and lay_out(layout, self.legend, Problems())) or []

    @property
    def tiles(self) -> list[list[dict[str, Any] | None]]:
        """The layout's rows, with None for a gap. Empty for a grid."""
        layout = self.table.get("tiles", [])
        rows = layout if any(isinstance(row, Items) for row in layout) else [layout]
        return [[_placed(entry) for entry in listed(row)] for row in rows if layout]


def _placed(entry: Text | Table) -> dict[str, Any] | None:
    keys: dict[Any, Any] = entry if isinstance(entry, Table) else {"tile": entry}
    return None if fold(keys["tile"]) == "none" else {"home": None, "turned": False, **keys}


def tiles_path(text: str) -> KeyPath:
    return ["content", "tiles"] if is_scenario(Source("", text)) else ["tiles"]


def tiles_in(text: str) -> list[str]:
    """The ids of the tiles that a file defines."""
    tiles = YamlText(text).get(tiles_path(text))
    return list(tiles) if isinstance(tiles, dict) else []


def read_draft(path: Path, text: str, tile: str | None = None) -> MapDraft:
    """A scenario's map, or a tile that the file defines. Mistakes elsewhere do not matter."""
    try:
        legend, table = read_content(path, text)
        if tile is None:
            return _map_of(table, legend)
        for entry, table in legend.catalogue.of_kind("tile"):
            if fold(entry.key) == fold(tile) and entry.key.place.source.text == text:
                return MapDraft(legend.tile(entry.id), legend, table)
        legend.catalogue.problems.check()
    except InvalidFile as error:
        raise must_mend(error) from None
    raise EditError(f"This file has no tile {quoted(tile)}.")


def _map_of(scenario: Table | None, legend: PackLegend) -> MapDraft:
    problems = legend.catalogue.problems
    if scenario is None or "map" not in scenario:
        problems.check()
        raise EditError("This file has no map.")
    return MapDraft(read_map(scenario["map"], legend, problems), legend, scenario["map"])


def read_content(path: Path, text: str) -> tuple[PackLegend, Table | None]:
    """What the file can use, and its keys if it is a scenario. Raises InvalidFile."""
    files, problems, table = UnsavedFiles({path: text}), Problems(), None
    if is_scenario(Source("", text)):
        table, content = read_scenario(path, problems, files)
        packs = load_packs(table.get("packs", [BASE_PACK]), problems, (), files)
        own = Pack(SCENARIO_PACK, "", "", "", table.place, content, [], requires=set(packs))
        packs.append(own)
    else:
        whole = next(one.path for one in targets_at(path, files) if isinstance(one, Target))
        packs = load_packs([], problems, [pack_name(whole)], files)
    catalogue = Catalogue(packs, problems)
    resolve(catalogue)
    return PackLegend(catalogue, table.get("players", ()) if table else ()), table


class MapText:
    """The text of a file, with the one map or tile in it that is being edited."""

    def __init__(self, path: Path, yaml: YamlText, tile: str | None):
        self.path, self.yaml, self.tile = path, yaml, tile
        self.is_tile = tile is not None
        self.notes: list[str] = []
        self.root: KeyPath = ["map"] if tile is None else [*tiles_path(yaml.text), tile]
        self._read: tuple[str, MapDraft] | None = None

    @property
    def draft(self) -> MapDraft:
        """Of the text as it now is."""
        text = self.yaml.text
        if self._read is None or (self.is_tile and self._read[0] != text):
            draft = read_draft(self.path, text, self.tile)
            # The loader reads a misspelt key as the right one, which an edit would then hide.
            is_misspelt = not all(self.yaml.has([*self.root, key]) for key in draft.table)
            if is_misspelt and not self.inherits and draft.catalogue.problems.errors:
                raise must_mend(InvalidFile(draft.catalogue.problems.errors))
            self._read = text, draft
        elif self._read[0] != text:  # Editing a map changes no pack, so they need no reading.
            legend, problems = self._read[1].legend, Problems()
            legend.catalogue.problems = problems
            try:
                table = read_scenario(self.path, problems, UnsavedFiles({self.path: text})).table
                self._read = text, _map_of(table, legend)
            except InvalidFile as error:
                raise must_mend(error) from None
        return self._read[1]

    @property
    def board(self) -> Board:
        return self.draft.board

    @property
    def inherits(self) -> bool:
        return self.yaml.has([*self._holder, "extends"])

    @property
    def _holder(self) -> KeyPath:
        """Of `extends` and `unset`."""
        return [] if self.tile is None else self.root

    def own(self, section: str) -> dict[str, Any]:
        """The entries that this file itself writes under `cities`, say."""
        entries = self.yaml.get([*self.root, section])
        return entries if isinstance(entries, dict) else {}

    def key_for(self, section: str, hex: str) -> str:
        """As the file, or one that it extends, spells the hex."""
        keys = [*self.own(section), *self.draft.table.get(section, ())]
        return next((str(key) for key in keys if parse_hex(key) == hex), hex)

    def remove(self, *keys: str) -> None:
        """Take a key out of the map, and `unset` it if it is inherited too."""
        self.yaml.remove([*self.root, *keys], prune=int(len(keys) == 2))
        if self.inherits:
            table: Any = self.draft.table
            for key in keys:
                table = next((value for k, value in table.items() if fold(k) == fold(key)), None)
                if table is None:
                    return
            self.unset(*keys)

    def unset(self, *keys: str) -> None:
        name = ".".join(("map", *keys) if self.tile is None else keys)
        path = [*self._holder, "unset"]
        if self.yaml.has(path):
            self.yaml.insert(path, name)
        else:
            self.yaml.set(path, [name], after="extends")

    def hex(self, name: str) -> str:
        if (hex := parse_hex(name)) is None or hex not in self.board.index:
            raise EditError(f"{quoted(name)} is not a hex of this map.")
        return hex

    def id_of(self, kind: str, name: str) -> str:
        return id_of(self.draft.catalogue, kind, name)

    def need_grid(self, to: str) -> None:
        if "tiles" in self.draft.table:
            raise EditError(f"This map is made of tiles. Make it a plain grid to {to}.")


def id_of(catalogue: Catalogue, kind: str, name: str) -> str:
    ids = {fold(entry.id): entry.id for entry, _ in catalogue.of_kind(kind)}
    if fold(name) not in ids:
        hint = did_you_mean(name, ids.values()) or "add a pack that has some"
        raise EditError(f"There is no {kind} {quoted(name)}: {hint}")
    return ids[fold(name)]

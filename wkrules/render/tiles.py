"""A tile on its own: finding it, and drawing it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.content.model import Tile
from wkrules.content.packs import shipped_packs
from wkrules.content.targets import Target, targets_at
from wkrules.documents import DISK, fold, refusal
from wkrules.engine import board_view
from wkrules.render.hexmap import text_map
from wkrules.render.library import open_library
from wkrules.render.lines import line, one_line, paragraphs, wrapped
from wkrules.render.svg import sheet
from wkrules.scenario.document import shipped_scenarios


def tiles_named(word: str, packs: Sequence[str]) -> tuple[Ruleset, list[Tile]] | None:
    """The tile with this id, or those of this pack. None for a scenario, or for nothing known."""
    path = DISK.find(word, None)
    is_pack = _is_pack(path) if path else word in shipped_packs()
    if fold(word) in map(fold, shipped_scenarios()) or (path and not is_pack):
        return None
    library = open_library([*packs, word] if is_pack else packs)
    rules = library.rules
    if is_pack:
        ids = tuple(entry.id for entry in library.entries("tile") if entry.pack.asked_as == word)
    else:
        ids = rules.find("tile", word)
    if is_pack and not ids and path:
        hint = f"to see it in a game, write `wkrules map SCENARIO --pack {word}`"
        raise refusal(None, f"{word} is a pack, not a scenario, and it has no tiles", hint)
    return (rules, [rules.tiles[id_] for id_ in ids]) if ids else None


def _is_pack(path: Path) -> bool:
    if DISK.archive_of(path) == path:
        return all(one.kind == "pack" for one in targets_at(path, DISK) if isinstance(one, Target))
    if DISK.is_folder(path):
        return DISK.find(str(path / "pack.yaml"), None) is not None
    return targets_at(path, DISK) == [Target("pack", path)] or path.name == "pack.yaml"


def tile_text(tile: Tile, rules: Ruleset, width: int) -> list[Text]:
    board = tile.board
    heading = [line(tile.name, style="bold"), line(_size(tile), style="dim")]
    exits = ", ".join(f"{hex_}-{way} {kind}" for (hex_, way), kind in board.edges.items())
    off = wrapped(f"Off its edge: {exits}.", width) if exits else []
    return paragraphs([heading, text_map(board_view(rules, board), rules, width), off])


def tile_sheet(tile: Tile, rules: Ruleset) -> str:
    view = board_view(rules, tile.board)
    edges = {"-".join(edge): kind for edge, kind in tile.board.edges.items()}
    view = replace(view, hexsides={**view.hexsides, **edges})
    return sheet(view, rules, tile.name, one_line(tile.text) or _size(tile))


def _size(tile: Tile) -> str:
    return f"Tile {tile.id}, {tile.board.columns} columns by {tile.board.rows} rows"

"""A tile on its own: finding it, and drawing it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.content.model import Tile
from wkrules.content.packs import shipped_packs
from wkrules.content.targets import Target, targets_at
from wkrules.documents import DISK, fold, quoted, refusal, suggest
from wkrules.engine import board_view
from wkrules.messages import Message
from wkrules.render.hexmap import text_map
from wkrules.render.library import Library, open_library
from wkrules.render.lines import line, paragraphs, prose, wrapped
from wkrules.render.svg import sheet
from wkrules.scenario.checking import pack_name
from wkrules.scenario.document import shipped_scenarios


def tiles_named(word: str, packs: Sequence[str]) -> tuple[Library, list[str]] | None:
    """The tile with this id, or those of this pack. None for a scenario, or for nothing known."""
    path = DISK.find(word, None)
    pack = _pack_at(path) if path else word if word in shipped_packs() else None
    if not pack and (path or fold(word) in map(fold, shipped_scenarios())):
        return None
    library = open_library([*packs, pack] if pack else packs)
    rules, tiles = library.rules, library.entries("tile")
    ids = [e.id for e in tiles if e.pack.asked_as == pack] if pack else rules.find("tile", word)
    if ids:
        return library, list(ids)
    if path:
        hint = f"to see it in a game, write `wkrules map SCENARIO --pack {word}`"
        raise refusal(None, f"{word} is a pack, not a scenario, and it has no tiles", hint)
    if (guess := suggest(word, [*shipped_scenarios(), *rules.tiles])) in rules.tiles:
        message = f"there is no scenario or tile {quoted(word)}"
        raise refusal(None, message, f"did you mean `{guess}`?")
    return None


def _pack_at(path: Path) -> str | None:
    """A file of a pack's folder stands for the whole pack."""
    if DISK.is_folder(path) and DISK.archive_of(path) != path:
        return pack_name(path) if DISK.find(str(path / "pack.yaml"), None) else None
    found = [one for one in targets_at(path, DISK) if isinstance(one, Target)]
    packs = {one.path for one in found if one.kind == "pack"}
    has_scenario = any(o.kind != "pack" and packs.isdisjoint(o.path.parents) for o in found)
    return pack_name(packs.pop()) if len(packs) == 1 and not has_scenario else None


def tile_text(tile: Tile, rules: Ruleset, width: int) -> list[Text]:
    board = tile.board
    heading = [line(tile.name, style="bold"), line(_size(tile), style="dim")]
    exits = [
        Message("caption.exit", hex=hex_, direction=way, hexside=rules.hexsides[kind].name)
        for (hex_, way), kind in board.edges.items()
    ]
    off = wrapped(Message("caption.exits", exits=exits), width) if exits else []
    return paragraphs([heading, text_map(board_view(rules, board), rules, width), off])


def tile_sheet(tile: Tile, rules: Ruleset) -> str:
    view = board_view(rules, tile.board)
    edges = {"-".join(edge): kind for edge, kind in tile.board.edges.items()}
    view = replace(view, hexsides={**view.hexsides, **edges})
    return sheet(view, rules, tile.name, prose(tile.text) or _size(tile))


def _size(tile: Tile) -> str:
    columns = Message("caption.columns", count=tile.board.columns)
    rows = Message("caption.rows", count=tile.board.rows)
    return str(Message("caption.tile", tile=tile.id, columns=columns, rows=rows))

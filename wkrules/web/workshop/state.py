"""All that the page is sent."""

import re
from contextlib import suppress
from functools import lru_cache

from wkrules import editing
from wkrules.content import Catalogue
from wkrules.documents import Place, Problem, printable
from wkrules.web.picture import Json, digest
from wkrules.web.workshop import parts
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.drawing import map_state
from wkrules.web.workshop.session import Workshop

_QUOTED = re.compile("`[^`]*`")
_HEX = re.compile(r"\b[A-Z]{1,2}[0-9]+\b")


def shown_tile(workshop: Workshop) -> str | None:
    """None for a scenario's own map."""
    draft = workshop.draft
    if workshop.tile in draft.tiles:
        return workshop.tile
    return draft.tiles[0] if draft.kind == "pack" and draft.tiles else None


def state_of(workshop: Workshop) -> Json:
    """`stamp` changes whenever anything else does."""
    with workshop.lock:
        if workshop.opened is None:
            return {"stamp": "", "file": None}
        file, draft, tile = workshop.file, workshop.draft, shown_tile(workshop)
        status = {
            "identity": workshop.identity,
            "saved": not file.unsaved,
            "canUndo": file.can_undo,
            "canRedo": file.can_redo,
            "conflict": file.conflict,
            "notice": file.notice,
            "tile": tile,
        }
        return _shown(draft, tile) | status | {"stamp": digest(f"{workshop.readings}{status}")}


@lru_cache(maxsize=1)
def _shown(draft: Draft, tile: str | None) -> Json:
    shown = None
    with suppress(editing.EditError):  # The problems say why.
        made = editing.read_draft(draft.path, draft.text, tile)
        shown = map_state(made, None if tile else draft)
    return {
        "file": printable(draft.path.name),
        "kind": draft.kind,
        "text": draft.text,
        "playable": draft.loaded is not None,
        "tiles": draft.tiles,
        "map": shown,
        "problems": [_problem(problem, draft) for problem in draft.problems],
        **{key: part(draft) for key, part in parts.STATE.items()},
    }


def _problem(problem: Problem, draft: Draft) -> Json:
    """With the hexes that it names, and the tile that they are on if they are not the map's."""
    place = problem.place
    here = place is not None and draft.is_here(place.source.path)
    tile = _tile_around(place, draft.catalogue) if place and draft.catalogue else None
    if tile and not here:  # The page cannot show another file's tile.
        return problem.as_json() | {"here": False, "hexes": [], "tile": None}
    # What is quoted may be a rating, such as `B2`.
    hexes = dict.fromkeys(_HEX.findall(_QUOTED.sub("", problem.message)))
    return problem.as_json() | {"here": here, "hexes": list(hexes), "tile": tile}


def _tile_around(place: Place, catalogue: Catalogue) -> str | None:
    for entry in catalogue.entries:
        start, end = entry.key.place, entry.written.place.end if entry.written else None
        is_beside = entry.kind == "tile" and start.source.name == place.source.name
        if is_beside and end and (start.line, start.column) <= (place.line, place.column) < end:
            return str(entry.key)
    return None

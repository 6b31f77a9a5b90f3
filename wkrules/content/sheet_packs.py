"""Spreadsheets among other packs: what their words may stand for, and what they then require."""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from wkrules.content.catalogue import Catalogue
from wkrules.content.figures import declarations
from wkrules.content.load_order import load_packs
from wkrules.content.packs import BASE_PACK, SCENARIO_PACK, Pack, shipped_packs, standard_packs
from wkrules.content.requirements import moved_requirement
from wkrules.content.resolving import resolve
from wkrules.documents import DISK, FileSet, Problems, Text, fold, refusal
from wkrules.documents.places import CellAddress
from wkrules.sheets.cells import read_sheets
from wkrules.sheets.draft import Draft
from wkrules.sheets.exporting import Exporter, Record
from wkrules.sheets.importing import Importer, pack_row, required_by
from wkrules.sheets.names import Known, default_name, id_from
from wkrules.sheets.rows import read_rows

_UNDER_WAY: ContextVar[tuple[Path, ...]] = ContextVar("sheets being read", default=())
_sheets_of = lru_cache(maxsize=4)(read_sheets)
"""A workbook is slow to open, and one command may load it several times."""


def pack_id(stem: str) -> str:
    """For a pack that is named after its file. No shipped pack has it."""
    return id_from(stem, {"pack", "rules", SCENARIO_PACK, *map(fold, shipped_packs())}, "my_pack")


def pack_title(stem: str) -> str:
    words = re.sub(r"[-_\s]+", " ", stem).strip() or stem
    return words[:1].upper() + words[1:]


def draft_of(
    path: Path,
    data: bytes,
    problems: Problems,
    files: FileSet = DISK,
    stem: str = "",
    *,
    replace: bool = False,
) -> Draft:
    """The pack that a sheet makes. With no `pack` row it is named after `stem`, or the file.

    The sheet's own mistakes go to `problems`; those of the pack are for its loader to find. Raises
    InvalidFile if there is nothing to make a pack from.
    """
    if files.identity(path) in _UNDER_WAY.get():
        raise refusal(None, f"{path} requires itself, directly or through another pack")
    rows = read_rows(str(path), _sheets_of(str(path), data), problems)
    if not rows:
        problems.check()
        raise refusal(None, f"{path} has no blocks", "fill in a row under the column names")
    if all(row.kind == "pack" for row in rows) and not problems.count:
        problems.warn(None, f"{path} has no blocks yet", "fill in a row under the column names")
    header, stem = pack_row(rows), stem or path.stem
    title = " ".join(header.text("name").split()) if header else ""
    id_ = (header and header.text("id")) or pack_id(title or stem)
    if replace and fold(id_) in map(fold, shipped_packs()):  # As when it was exported from one.
        id_ = pack_id(id_)
    wanted = [Text(name, cell.place) for name, cell in required_by(rows)]
    reading = _UNDER_WAY.set((*_UNDER_WAY.get(), files.identity(path)))
    try:
        catalogue = standard_catalogue(wanted, problems, files)
    finally:
        _UNDER_WAY.reset(reading)
    # A pack with a shipped one's id stands in for it, and so cannot build on what requires that.
    packs = [p for p in catalogue.packs if fold(id_) not in (fold(x.id) for x in (p, *p.requires))]
    named = load_packs(wanted, Problems(), files=files)
    importer = Importer(
        id_, title or pack_title(stem), known_entries(catalogue, packs), problems, replace=replace
    )
    draft = importer.run(rows)
    used = importer.names.shipped_packs_used() - {pack.id for pack in named}
    missing = [p for p in packs if p.id in used]
    added = [pack.id for pack in missing if not any(pack in other.requires for other in missing)]
    base = [] if fold(id_) == BASE_PACK else [BASE_PACK]
    draft.data["pack"]["requires"] = [*map(str, wanted), *added] or base
    return draft


def records_of(pack: Pack, catalogue: Catalogue, folder: Path) -> list[tuple[str, Record]]:
    """The rows of a sheet in `folder`. The catalogue has the pack and those that it requires."""
    whole = Draft()
    for document in pack.documents:
        for key, value in plain_data(document).items():
            whole.put((key,), value, CellAddress("", 1, 1))
    home = pack.place.source.path.parent
    whole.data["pack"]["requires"] = [moved_requirement(one, home, folder) for one in pack.wanted]
    return Exporter(plain_data(whole.data), known_entries(catalogue, pack.requires)).records()


def standard_catalogue(wanted: list[Text], problems: Problems, files: FileSet = DISK) -> Catalogue:
    """The wanted packs, and all that is shipped but the house rules."""
    with problems.reported_together():
        catalogue = Catalogue(load_packs(wanted, Problems(), standard_packs(), files), Problems())
    resolve(catalogue)
    return catalogue


def known_entries(catalogue: Catalogue, packs: Iterable[Pack]) -> list[Known]:
    """Those of shipped packs come first, so that an author's own hide them."""
    shipped, packs = set(shipped_packs().values()), set(packs)
    known = [
        Known(
            entry.kind,
            entry.pack.id,
            str(entry.key),
            str(entry.table.get("name", default_name(entry.key))),
            plain_data(entry.table),
            {name: str(how.get("type", "")) for name, (_, how) in declarations(entry).items()},
            is_shipped=entry.pack.path in shipped,
            is_pattern=entry.is_pattern,
        )
        for entry in (*catalogue.patterns, *catalogue.entries)
        if entry.table is not None and entry.pack in packs
    ]
    return sorted(known, key=lambda entry: not entry.is_shipped)


def plain_data(value: Any) -> Any:
    """Without places."""
    if isinstance(value, dict):
        return {str(key): plain_data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain_data(item) for item in value]
    return str(value) if isinstance(value, str) else value

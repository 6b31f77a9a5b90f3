"""Checking the pack that a spreadsheet makes, and writing it as a file of its own."""

from pathlib import Path
from typing import Any

from wkrules.content import Catalogue
from wkrules.content.requirements import moved_requirement
from wkrules.documents import Problems, UnsavedFiles, printable
from wkrules.documents.english import counted, either
from wkrules.scenario.checking import pack_name
from wkrules.scenario.loading import load_content
from wkrules.scenario.warnings import warn_of_pack
from wkrules.sheets.draft import Draft

_COUNTED = {"units": "unit", "artifacts": "artifact", "spells": "spell", "traits": "trait"}


def check(draft: Draft, sheet: Path, problems: Problems) -> Catalogue:
    """Raises InvalidFile, with the mistakes in `problems` and the pack's own, each at its cell."""
    files = UnsavedFiles({sheet: draft.with_cells()})
    catalogue, rules = load_content([pack_name(sheet)], problems, files)
    warn_of_pack(catalogue, rules)
    return catalogue


def as_pack(draft: Draft, sheet: Path, folder: Path) -> str:
    """The text of a file in `folder`."""
    header = draft.data["pack"]
    requires = [moved_requirement(one, sheet.parent, folder) for one in header["requires"]]
    moved = Draft(draft.data | {"pack": header | {"requires": requires}})
    return f"# Imported from {printable(sheet.name)}.\n{moved.readable()}"


def summary(pack: dict[str, Any]) -> str:
    """As in "a set of 6 blocks, with 5 new units and 1 new spell"."""
    pools = [
        f"the army `{id_}` of {counted(sum(army.get('blocks', {}).values()), 'block')}"
        for id_, army in pack.get("armies", {}).items()
    ]
    for id_, one in pack.get("sets", {}).items():
        size = sum(sum(counts.values()) for counts in one.get("blocks", {}).values())
        pools.append(f"the set `{id_}` of {counted(size, 'block')}")
    parts = [
        counted(len(pack[key]), f"new {noun}") for key, noun in _COUNTED.items() if key in pack
    ]
    if changed := sum(map(len, pack.get("patch", {}).values())):
        parts.append(f"changes to {changed} of other packs' entries")
    return ", with ".join(either(words, "and") for words in (pools, parts) if words) or "a pack"

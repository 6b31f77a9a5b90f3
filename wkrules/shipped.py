"""Where the packs, schemas and scenarios that come with wkrules are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout keeps them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = _DATA / "content"
SCHEMAS = _DATA / "schemas"
SCENARIOS = _DATA / "scenarios"
DOCS = _DATA / "docs"
"""A wheel has only the pages that an editor's "go to definition" opens."""
IN_A_SAVE = Path("(wkrules)")
"""Stands for wherever wkrules is installed."""


def has(path: Path) -> bool:
    """Whether it is a shipped pack or scenario, or a save's copy of one."""
    return any(map(path.is_relative_to, (CONTENT, SCENARIOS, IN_A_SAVE)))

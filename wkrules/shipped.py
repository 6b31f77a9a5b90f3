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

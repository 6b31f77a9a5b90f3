"""How one file names a pack that it needs: by id or by path, and perhaps with versions."""

import os
import re
from pathlib import Path

from wkrules.content.packs import shipped_packs
from wkrules.documents import DISK, fold, real_path

_REQUIREMENT = re.compile(r"(?P<name>.*?)\s*(?P<versions>(?:[<>]|[=!~]=).*)?", re.DOTALL)


def split_requirement(requirement: str) -> tuple[str, str]:
    """Its id or path, and its versions."""
    match = _REQUIREMENT.fullmatch(requirement.strip())
    assert match is not None
    return match["name"].replace("\\", "/"), match["versions"] or ""


def path_from(folder: Path, path: Path) -> str:
    """How a pack in `folder` requires the one at `path`."""
    try:
        relative = Path(os.path.relpath(real_path(path), real_path(folder))).as_posix()
    except ValueError:  # On another drive.
        return real_path(path).as_posix()
    return relative if relative.startswith("../") else f"./{relative}"


def moved_requirement(requirement: str, old: Path, new: Path) -> str:
    """What a file in the folder `new` must write, for what one in `old` has."""
    name, versions = split_requirement(requirement)
    is_id = not looks_like_path(name) and fold(name) in map(fold, shipped_packs())
    if is_id or not DISK.find(str(old / name), None):
        return requirement
    return f"{path_from(new, old / name)} {versions}".strip()


def looks_like_path(name: str) -> bool:
    return "/" in name or "." in name

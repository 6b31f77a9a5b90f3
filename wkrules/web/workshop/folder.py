"""The files that the workshop offers to open, and starting a new one."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from wkrules.content.packs import is_scenario
from wkrules.content.sheet_packs import pack_id, pack_title
from wkrules.documents import DISK, InvalidFile, printable
from wkrules.documents.files import is_yaml
from wkrules.errors import reason_for
from wkrules.web.guards import text_in
from wkrules.web.picture import Json
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused

LARGEST_NEW = 60
_SCENARIO = """\
format: 1
name: {title}
packs: [armies, tiles]
rules: {{turns: 10}}

map:
  grid: |
{grid}

players:
  red:
    colour: "#c8372d"
  blue:
    colour: "#2f62b8"
"""
_TILE = """\
format: 1
pack:
  id: {id}
  name: {title}

tiles:
  {id}:
    grid: |
{grid}
"""
_NEW = {"scenario": (_SCENARIO, 4), "tile": (_TILE, 6)}


def files_in(folder: Path) -> dict[str, tuple[Path, str]]:
    """The YAML files of its scenarios and packs, by the name shown, with their kind."""
    found = {}
    for item in Shelf(folder).search().items:
        for path in DISK.yaml_files(item.path) if item.path.is_dir() else [item.path]:
            with suppress(InvalidFile):
                if is_yaml(path) and not DISK.archive_of(path):
                    shown = printable(Path(os.path.relpath(path, folder)).as_posix())
                    found[shown] = path, "scenario" if is_scenario(DISK.read(path)) else "pack"
    return dict(sorted(found.items()))


def create(folder: Path, form: Json) -> Path:
    """A blank scenario, or a pack of one blank tile. Nothing is overwritten."""
    name, kind = text_in(form, "name").strip(), text_in(form, "kind")
    if kind not in _NEW:
        raise Refused(400, "`kind` must be `scenario` or `tile`")
    if not re.fullmatch(r"\w[\w .'-]{0,79}", name):
        raise Refused(422, "a file's name may have letters, digits, spaces and hyphens")
    columns, rows = _size(form, "columns"), _size(form, "rows")
    path = folder / (name if is_yaml(Path(name)) else f"{name}.yaml")
    template, indent = _NEW[kind]
    text = template.format(
        title=json.dumps(pack_title(path.stem), ensure_ascii=False),
        id=pack_id(path.stem),
        grid="\n".join(" " * (indent + row % 2) + " ".join("." * columns) for row in range(rows)),
    )
    try:
        with path.open("xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise Refused(409, f"{path.name} already exists; open it, or pick another name") from None
    except OSError as error:
        raise Refused(409, f"cannot write {path.name}: {reason_for(error)}") from None
    return path


def _size(form: Json, key: str) -> int:
    size = form.get(key)
    if type(size) is not int or not 1 <= size <= LARGEST_NEW:
        raise Refused(422, f"{key} must be a whole number from 1 to {LARGEST_NEW}")
    return size

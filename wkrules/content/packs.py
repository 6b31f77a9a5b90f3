"""A pack, where the shipped ones lie, and reading one from its files."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from wkrules import shipped
from wkrules.content.targets import kind_by_keys
from wkrules.documents import (
    DISK,
    FileSet,
    Place,
    Problem,
    Problems,
    Source,
    Table,
    Text,
    fold,
    read_document,
    refusal,
    top_keys,
)
from wkrules.documents.files import YAML_SUFFIXES

BASE_PACK = "core"
"""What a pack requires, and a scenario loads, when it does not say."""

SCENARIO_PACK = "scenario"
"""The pack that a scenario's own content forms."""


@dataclass(eq=False)
class Pack:
    id: str
    name: str
    version: str
    text: str
    place: Place
    documents: list[Table]
    wanted: list[Text]
    """Its `requires`, as written."""
    path: Path | None = None
    needs: str = ""
    """What a scenario must supply, in its author's words."""
    requires: set[Pack] = field(default_factory=set)
    """Every pack that it stands on, directly or not."""
    asked_as: str = ""
    """The path or id that was given for it beside a scenario, as by `--pack`."""
    is_added: bool = False
    """It would not be loaded, but for such a pack."""

    def sees(self, other: Pack) -> bool:
        return other is self or other in self.requires


def shipped_packs() -> dict[str, Path]:
    """A shipped pack's id is the name of its file or folder."""
    return {path.stem: path for path in _packs_under(shipped.CONTENT)}


def _packs_under(folder: Path) -> Iterator[Path]:
    for name in sorted(os.listdir(folder)):
        path = folder / name
        if name.endswith(YAML_SUFFIXES) or os.path.isfile(f"{path}/pack.yaml"):
            yield path
        elif path.is_dir():
            yield from _packs_under(path)


def house_rules() -> dict[str, Path]:
    """The shipped packs that change the rules, and so are loaded only when asked for."""
    folder = shipped.CONTENT / "house-rules"
    return {id_: path for id_, path in shipped_packs().items() if folder in path.parents}


def shipped_armies() -> list[str]:
    """Each is a pack with the army's id. The one named for their folder only gathers them."""
    folder = shipped.CONTENT / "armies"
    return [path.stem for path in DISK.yaml_files(folder) if path.stem != folder.name]


def standard_packs() -> list[str]:
    """By id, so that a pack given by path can stand in for the shipped one."""
    optional = house_rules()
    return [id_ for id_ in shipped_packs() if id_ not in optional]


def is_scenario(source: Source) -> bool:
    return kind_by_keys(top_keys(source)) == "scenario"


@lru_cache(maxsize=256)
def _read_part(name: str, text: str, allowance: int) -> tuple[Table | None, list[Problem]]:
    """A pack's file and its mistakes; None for a scenario. Many scenarios load the same packs."""
    source, problems = Source(name, text, allowance), Problems()
    table = None if is_scenario(source) else read_document(source, "pack", problems)
    return table, problems.errors


def _source_of(path: Path, problems: Problems, files: FileSet) -> Source:
    data = files.sheet_bytes(path)
    if data is None:
        return files.read(path)
    from wkrules.content.sheet_packs import draft_of  # It loads packs in its turn.

    return Source(str(path), draft_of(path, data, problems, files).with_cells())


def read_pack(path: Path, problems: Problems, files: FileSet = DISK) -> Pack:
    """Read a YAML file, a spreadsheet, or every YAML file under a folder that is not a scenario."""
    documents, is_folder = [], files.is_folder(path)
    for warning in files.passed_over(path) if is_folder else ():
        problems.warn(None, warning)
    for file in files.yaml_files(path) if is_folder else [path]:
        source = _source_of(file, problems, files)
        document, mistakes = _read_part(source.name, source.text, source.allowance)
        for mistake in mistakes:
            problems.error(mistake.place, mistake.message, mistake.hint, mistake.notes)
        if document is not None:
            documents.append(document)
        elif not is_folder:
            raise refusal(Place(source, 1, 1), "this is a scenario, not a pack")
    headers = [document["pack"] for document in documents if "pack" in document]
    if not headers:
        problems.check()
        place = documents[0].place if documents else None
        hint = "begin one file with `pack: {id: my_pack, name: My pack}`"
        hint += "" if documents else ", or give a spreadsheet's own path"
        raise refusal(place, f"{path.name} has no `pack:` header", hint)
    header = headers[0]
    for other in headers[1:]:
        notes = ((header.place, "the first is here"),)
        problems.error(other.place, "a pack has one `pack:` header", "move this pack out", notes)
    pack_id = header["id"]
    if fold(pack_id) in (SCENARIO_PACK, "rules"):
        problems.error(pack_id.place, f"a pack cannot be called `{pack_id}`")
    base = [] if fold(pack_id) == BASE_PACK else [Text(BASE_PACK, header.place)]
    return Pack(
        id=str(pack_id),
        name=str(header.get("name", pack_id)),
        version=str(header.get("version", "1")),
        text=str(header.get("text", "")),
        place=pack_id.place,
        documents=documents,
        wanted=list(header.get("requires", base)),
        path=path,
        needs=" ".join(header.get("needs", "").split()),
    )

"""Scenarios and packs in one zip file, with every file that they name by path.

Files keep their bytes, and their places beside each other. A path is rewritten only if it could not
work in the zip: one that is absolute, goes through a link or into another zip, or names a shipped
file.
"""

import json
import os
import posixpath
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

import networkx as nx

from wkrules import shipped
from wkrules.content.packs import is_scenario, shipped_packs
from wkrules.content.requirements import looks_like_path, split_requirement
from wkrules.content.targets import CONTENTS, Target
from wkrules.documents import (
    DISK,
    CopiedFiles,
    FileSet,
    InvalidFile,
    Problem,
    Problems,
    Source,
    Text,
    read_document,
)
from wkrules.documents.archives import Archive, unzipped, zipped
from wkrules.documents.disk import DiskFiles
from wkrules.documents.files import is_sheet
from wkrules.documents.translation_names import stem_of
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.loading import load, load_content

_PREFACE = "# Made by `wkrules bundle`. It stands for these; the other files are what they need.\n"


class Bundle(NamedTuple):
    data: bytes
    names: list[str]
    """Of the author's files in it."""
    rewritten: list[tuple[str, str, str]]
    """A file's name, a path as it was written there, and as it now is."""
    sources: list[Path]


def bundle(targets: Sequence[Target], path: Path, problems: Problems) -> Bundle:
    """To be written at `path`. Raises InvalidFile unless every target loads, before and after."""
    needs = _Needs(targets, _loaded(targets, DISK, problems))
    names = needs.laid_out()
    # A sheet's cells cannot be rewritten, so one that needs it goes in as the pack that it makes.
    while sheets := [
        f for f in needs.files if is_sheet(Path(names[f])) and any(needs.changes(f, names))
    ]:
        names |= {sheet: f"{names[sheet]}.yaml" for sheet in sheets}
    files, rewritten = [], []
    for file in sorted(needs.files, key=names.__getitem__):
        data = DISK.read_bytes(file)
        if changes := dict(needs.changes(file, names)):
            data = _with_paths(Source(str(file), needs.files[file]), changes).encode()
            rewritten += [(names[file], old, new) for old, new in changes.items()]
        files.append((names[file], data))
    files += sorted(dict(needs.translations(names)).items())
    given = sorted({(kind, names[_home(one)]) for kind, one in targets})
    contents = _PREFACE + "".join(f"{kind} {name}\n" for kind, name in given)
    data = zipped([*files, (CONTENTS, contents.encode())])
    try:
        unwritten = _Unwritten(path, unzipped(path, data))
        _loaded([Target(kind, path / name) for kind, name in given], unwritten, Problems())
    except InvalidFile as error:
        first = Problem(None, f"{path} was not written, since it could not have been used")
        raise InvalidFile([first, *error.problems]) from None
    return Bundle(data, [name for name, _ in files], rewritten, list(needs.files))


def _loaded(targets: Sequence[Target], files: FileSet, problems: Problems) -> list[CopiedFiles]:
    """What each one read."""
    copies = []
    for kind, path in targets:
        own = Problems()  # One's mistakes would stop the next from loading.
        try:
            if kind == "scenario":
                copies.append(load(path, own, files=files).files)
            else:
                copies.append(CopiedFiles())
                load_content([os.path.join(".", path)], own, files, copies[-1])
        except InvalidFile as error:
            for one in error.problems:
                problems.error(one.place, one.message, one.hint, one.notes)
        for one in own.warnings:
            problems.warn(one.place, one.message, one.hint, one.notes)
    problems.check()
    return copies


@dataclass(frozen=True)
class _Unwritten(DiskFiles):
    """The disk as it will be, once the zip is on it."""

    path: Path
    archive: Archive

    def archive_of(self, path: Path) -> Path | None:
        return self.path if path.is_relative_to(self.path) else None

    def opened(self, archive: Path) -> Archive:
        return self.archive


class _Needs:
    """The files that some targets name by path, directly or not. Each path is a `_home`."""

    def __init__(self, targets: Sequence[Target], copies: list[CopiedFiles]) -> None:
        self.folders: dict[Path, list[Path]] = {}
        self.links: dict[Path, dict[str, Path]] = {}
        for copy in copies:
            self.folders |= {
                _home(top): [*map(_home, under)] for top, under in copy.folders.items()
            }
            for (written_in, name), path in copy.links.items():
                if written_in and _is_path(name, written_in, path):
                    self.links.setdefault(_home(written_in), {})[name] = _home(path)
        known = (*shipped_scenarios().items(), *shipped_packs().items())
        self.ids = {path: id_ for id_, path in known}
        texts = {_home(path): text for copy in copies for path, text in copy.texts.items()}
        self.files: dict[Path, str] = {}
        """With the text of each, which for a sheet is YAML."""
        self.wholes: set[Path] = set()
        """Each scenario's file, and each pack's file or folder."""
        waiting = [_home(target.path) for target in targets]
        for whole in waiting:
            if whole not in self.wholes:
                self.wholes.add(whole)
                for file in self.folders.get(whole, [whole]):
                    self.files[file] = texts[file]
                    named = self.links.get(file, {}).values()
                    waiting += [path for path in named if not self.shipped_id(file, path)]

    def shipped_id(self, file: Path, named: Path) -> str | None:
        """What a file should write for a shipped one, unless it is bundled as its neighbour."""
        if file.is_relative_to(shipped.SCENARIOS) and named.is_relative_to(shipped.SCENARIOS):
            return None
        is_part = named.is_relative_to(shipped.SCENARIOS) and named in self.ids
        return None if is_part and not is_scenario(DISK.read(named)) else self.ids.get(named)

    def laid_out(self) -> dict[Path, str]:
        """The name in the zip of each file and pack. No folder above what it needs is named."""
        together: nx.Graph[Path] = nx.Graph()
        together.add_nodes_from(paths := self.files.keys() | self.wholes)
        for path in paths:
            near = [outer for outer in path.parents if outer in self.wholes]
            for name, named in self.links.get(path, {}).items():
                is_direct = _leads(path.as_posix(), name, named.as_posix())
                near += [named] if is_direct and named in paths else []
            archive = DISK.archive_of(path)
            together.add_edges_from((path, one) for one in near if DISK.archive_of(one) == archive)
        names: dict[Path, str] = {}
        taken = {CONTENTS}
        groups = map(_from_their_top, nx.connected_components(together))
        for group in sorted(groups, key=lambda one: (sorted(one.values()), min(one))):
            tops = {name.split("/")[0].casefold() for name in group.values()}
            if tops & taken:
                spare = next(name for n in count(2) if (name := f"part-{n}") not in taken)
                group, tops = {path: f"{spare}/{name}" for path, name in group.items()}, {spare}
            names |= group
            taken |= tops
        return names

    def translations(self, names: dict[Path, str]) -> Iterator[tuple[str, bytes]]:
        """Each is named for its pack or scenario, as that is named in the zip."""
        for whole in self.wholes:
            name = Path(names[whole])
            folder = name if whole in self.folders else name.parent
            for code, file in DISK.translations(whole).items():
                yield (folder / f"{stem_of(name)}.{code}.po").as_posix(), file.data

    def changes(self, file: Path, names: dict[Path, str]) -> Iterator[tuple[str, str]]:
        """Each path in a file that would not work in the zip, and what would."""
        for name, named in self.links.get(file, {}).items():
            if named not in names:
                if name != self.ids[named]:
                    yield name, self.ids[named]
            elif not _leads(names[file], name, names[named]):
                way = posixpath.relpath(f"/{names[named]}", posixpath.dirname(f"/{names[file]}"))
                yield name, way if way.split("/")[0] in (".", "..") else f"./{way}"


def _home(path: Path) -> Path:
    """One spelling for each path. A link to a file stays put, since its paths start from there."""
    return DISK.identity(path) if DISK.is_folder(path) else DISK.identity(path.parent) / path.name


def _is_path(name: str, written_in: Path, loaded: Path) -> bool:
    """And not an id: of a shipped file, or of a pack that another file named by path."""
    found = DISK.find(name, written_in)
    return found is not None and (looks_like_path(name) or _home(found) == _home(loaded))


def _leads(file: str, name: str, named: str) -> bool:
    """Whether a relative path in a file comes to `named`, by its spelling alone."""
    name = unicodedata.normalize("NFC", name.replace("\\", "/"))
    end = posixpath.normpath(posixpath.join(posixpath.dirname(file), name))
    ends = (unicodedata.normalize("NFC", one) for one in (named, f"{named}/pack.yaml"))
    return not Path(name).anchor and unicodedata.normalize("NFC", end) in ends


def _from_their_top(paths: set[Path]) -> dict[Path, str]:
    top, names = os.path.commonpath([path.parent for path in paths]), {}
    for path in paths:
        first, *rest = path.relative_to(top).parts
        if DISK.archive_of(path) == Path(top, first):  # The zip was itself a pack's folder.
            first = Path(first).stem
        name = "/".join([first, *rest]).encode(errors="replace").decode()
        names[path] = unicodedata.normalize("NFC", name.replace("\\", "_"))
    return names


def _with_paths(source: Source, changes: dict[str, str]) -> str:
    """The text, with nothing else touched."""
    is_pack = not is_scenario(source)
    table = read_document(source, "pack" if is_pack else "scenario", Problems())
    packs = table.get("pack", {}).get("requires", []) if is_pack else table.get("packs", [])
    scenarios = [table.get("extends"), *(c["scenario"] for c in table.get("chapters", {}).values())]
    written: list[tuple[Text, str, str]] = [(one, *split_requirement(one)) for one in packs]
    written += [(one, one, "") for one in scenarios if one]
    edits = {
        ((text.place.line, text.place.column), text.place.end): f"{changes[name]} {versions}"
        for text, name, versions in written
        if name in changes and text.place.end
    }
    lines = source.text.split("\n")
    for ((first, start), (last, end)), new in sorted(edits.items(), reverse=True):
        quoted = json.dumps(new.strip(), ensure_ascii=False)
        lines[first - 1 : last] = [
            lines[first - 1][: start - 1] + quoted + lines[last - 1][end - 1 :]
        ]
    return "\n".join(lines)

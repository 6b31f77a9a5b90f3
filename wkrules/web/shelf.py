"""The host's own scenarios and packs: those near the working folder, and those of `--pack`.

The folder may be a home folder, so the search is bounded and looks only at how a file begins.
"""

import os
import re
import zipfile
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wkrules import shipped
from wkrules.content.packs import shipped_packs
from wkrules.content.targets import CONTENTS, Kind, Target, kind_by_keys, short, targets_at
from wkrules.documents import DISK, InvalidFile, Source, fold, printable, real_path, top_keys
from wkrules.documents.archives import is_zip
from wkrules.documents.files import is_sheet, is_yaml
from wkrules.documents.limits import MAX_ARCHIVE_BYTES

MAX_DEPTH = 3
MAX_NAMES = 20_000
MAX_FOLDERS = 300
MAX_OPENED = 400
_HEAD = 64 * 1024
_TOP_KEY = re.compile(r"""^["']?(\w+)["']?[ \t]*:""", re.MULTILINE)
_FORMAT = re.compile(r"""(^|["'{]|, )format["']? *: *\d""", re.MULTILINE | re.IGNORECASE)
_PASSED_OVER = ("tests", "node_modules", "site-packages", "__pycache__")
_DAMAGE = (OSError, ValueError, KeyError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error)


class Item(NamedTuple):
    kind: Kind
    path: Path
    is_given: bool = False
    """By `--pack`."""

    @property
    def id(self) -> str:
        """What a page calls it. It is only ever compared with those that the search finds."""
        return "own-" + sha256(os.fsencode(DISK.identity(self.path))).hexdigest()[:16]

    @property
    def file(self) -> str:
        return printable(short(self.path.absolute()).as_posix())


class Found(NamedTuple):
    items: list[Item]
    """Those given, then the nearest, and of those the newest."""
    is_whole: bool
    """False if the search stopped at a limit."""


class Shelf:
    def __init__(self, folder: Path | None = None, given: Iterable[str] = ()) -> None:
        self.folder, self.given = folder, list(given)

    def search(self) -> Found:
        items, is_whole = [], True
        for word in self.given:
            path = Path(word) if os.path.lexists(word) else _shipped(word)
            if os.path.isdir(path):
                search = _Search()
                found, is_whole = [*search.under(path)], is_whole and search.is_whole
                items += [Item(*one, is_given=one.path == path) for one in found]
            else:
                items += [Item(*one, is_given=True) for one in _targets(path)]
        if self.folder:
            search = _Search()
            items += [Item(*one) for one in search.under(self.folder)]
            is_whole &= search.is_whole
        once: dict[str, Item] = {}
        for item in items:
            once.setdefault(item.id, item)
        return Found(list(once.values()), is_whole)


def is_there(word: str) -> bool:
    return os.path.exists(word) or _shipped(word).exists()


def _shipped(word: str) -> Path:
    return next((p for id_, p in shipped_packs().items() if fold(id_) == fold(word)), Path(word))


def _targets(path: Path) -> list[Target]:
    """One that cannot be read is kept, so that the page can say why."""
    try:
        return [one for one in targets_at(path, DISK) if isinstance(one, Target)]
    except InvalidFile:
        return [Target("pack", path)]


class _Search:
    """Breadth first, so that what a limit cuts off is the farthest."""

    def __init__(self) -> None:
        self.is_whole = True
        self._names, self._opened = MAX_NAMES, MAX_OPENED

    def under(self, top: Path) -> Iterator[Target]:
        queue = deque([(top, 0, False)])
        ours = real_path(shipped.CONTENT), real_path(shipped.SCENARIOS)
        for _ in range(MAX_FOLDERS):
            if not queue:
                return
            folder, depth, is_in_pack = queue.popleft()
            if depth and real_path(folder) in ours:
                continue
            files, folders = self._listing(folder)
            if not is_in_pack and folder / "pack.yaml" in files and _kind(folder / "pack.yaml"):
                is_in_pack = True
                yield Target("pack", folder)
            self.is_whole &= len(files) <= self._opened
            files = files[: self._opened]
            self._opened -= len(files)
            for found in (one for path in files for one in _held_by(path)):
                if found.kind == "scenario" or not (is_in_pack and is_yaml(found.path)):
                    yield found
            if depth < MAX_DEPTH:
                queue += [(inner, depth + 1, is_in_pack) for inner in folders]
        self.is_whole &= not queue

    def _listing(self, folder: Path) -> tuple[list[Path], list[Path]]:
        """The files that may be content, newest first; and the folders that are not links."""
        files, folders = [], []
        with suppress(OSError), os.scandir(folder) as listing:
            for entry in islice(listing, self._names):
                self._names -= 1
                name = entry.name
                with suppress(OSError):
                    if name.startswith((".", "~$")) or name in _PASSED_OVER:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(folder / name)
                    elif _is_candidate(Path(name)) and entry.is_file():
                        files.append((-entry.stat().st_mtime, folder / name))
        self.is_whole &= self._names > 0
        return [path for _, path in sorted(files)], sorted(folders)


def _is_candidate(name: Path) -> bool:
    return is_yaml(name) or is_sheet(name) or is_zip(name.name)


def _held_by(path: Path) -> list[Target]:
    with suppress(*_DAMAGE):
        if is_yaml(path):
            kind = _kind(path)
            return _targets(path) if kind == "pack" else [Target(kind, path)] if kind else []
        if path.suffix.lower() in (".csv", ".tsv"):
            heads = set(re.findall(r"\w+", _head(path).partition("\n")[0].lower()))
            return [Target("pack", path)] if {"combat", "steps"} <= heads else []
        if path.stat().st_size <= MAX_ARCHIVE_BYTES:
            with zipfile.ZipFile(path) as archive:
                if is_zip(path.name):
                    names = {name.rpartition("/")[2] for name in archive.namelist()}
                    return _targets(path) if names & {CONTENTS, "pack.yaml"} else []
                with archive.open("xl/workbook.xml") as sheets:
                    return [Target("pack", path)] if b'"Blocks"' in sheets.read(_HEAD) else []
    return []


def _head(path: Path) -> str:
    """Good enough to find keys in, whatever the encoding. Loading the file reads it properly."""
    with path.open("rb") as file:
        return file.read(_HEAD).decode("ascii", "ignore").replace("\0", "").replace("\r", "\n")


def _kind(path: Path) -> Kind | None:
    """By its keys alone, so one with mistakes is found and another program's YAML is not."""
    try:
        text = _head(path) if is_yaml(real_path(path)) else ""
    except OSError:
        return None
    keys = [fold(key) for key in _TOP_KEY.findall(text)]
    if _FORMAT.search(text):
        keys = keys or top_keys(Source("", text))
    elif not {"map", "players"} <= set(keys):
        return None
    kind = kind_by_keys(keys)
    return "pack" if kind == "header" else "scenario" if kind else None

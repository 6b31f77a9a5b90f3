"""The files on the disk and in its zips, perhaps with texts that are not saved yet."""

import os
import posixpath
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wkrules.documents.archives import Archive, is_zip, open_archive
from wkrules.documents.file_sets import FileSet, folder_of
from wkrules.documents.files import decoded, is_sheet, is_yaml, read_bytes, real_path, too_large
from wkrules.documents.limits import MAX_FILE_BYTES
from wkrules.documents.places import Source
from wkrules.documents.problems import InvalidFile, refusal
from wkrules.documents.translation_names import TRANSLATION_NAME, File, stem_of
from wkrules.errors import reason_for


@dataclass(frozen=True)
class DiskFiles(FileSet):
    """A name is a path from the file that holds it, or from the working folder.

    A zip file is a folder, as in `marsh.zip/tests/newt.yaml`, whose files name only each other.
    """

    def find(self, name: str, written_in: Path | None) -> Path | None:
        path = folder_of(written_in) / name
        archive, home = self.archive_of(path), written_in and self.archive_of(written_in)
        if home and (archive != home or Path(name).anchor or _inner(path, home).startswith("../")):
            hint = "a zip must hold all that it needs; `wkrules bundle` sees to that"
            raise refusal(None, f"`{name}` leads out of {home}", hint)
        if archive:
            found = self.opened(archive).find(_inner(path, archive))
            return None if found is None else archive / found
        try:
            return path if path.exists() else None
        except (OSError, ValueError):
            return None

    def read(self, path: Path) -> Source:
        return decoded(str(path), self.read_bytes(path))

    def read_bytes(self, path: Path) -> bytes:
        if not (archive := self.archive_of(path)):
            return read_bytes(path)
        opened = self.opened(archive)
        data = opened.files.get(opened.find(_inner(path, archive)) or "")
        if data is None:
            raise refusal(None, f"cannot read {path}: there is no such file")
        if len(data) > MAX_FILE_BYTES:
            raise too_large(str(path))
        return data

    def is_folder(self, path: Path) -> bool:
        if archive := self.archive_of(path):
            opened = self.opened(archive)
            return opened.find(_inner(path, archive)) in opened.folders
        return os.path.isdir(path)

    def yaml_files(self, folder: Path) -> list[Path]:
        if archive := self.archive_of(folder):
            return list(filter(is_yaml, self._zipped_under(folder, archive)))
        return _walk(folder)[0]

    def sheets_in(self, archive: Path) -> list[Path]:
        sheets = filter(is_sheet, self._zipped_under(archive, archive))
        return [path for path in sheets if not path.name.startswith("~$")]  # Excel's lock file.

    def _zipped_under(self, folder: Path, archive: Path) -> list[Path]:
        """All but hidden files."""
        top = _inner(folder, archive).removeprefix("./")
        names = (name[len(top) :] for name in self.opened(archive).files if name.startswith(top))
        return sorted(folder / name for name in names if "/." not in f"/{name}")

    def passed_over(self, folder: Path) -> list[str]:
        return [] if self.archive_of(folder) else _walk(folder)[1]

    def translations(self, path: Path) -> dict[str, File]:
        """A pack's folder may have been renamed, so it also takes a pack's that has no file."""
        if not self.is_folder(path):
            return self.translations_in(path.parent, stem_of(path))
        inside, found = self.listing(path), dict[str, File]()
        taken = {one.stem for one in inside if is_yaml(one) or is_sheet(one)} - {"pack"}
        stems = {named["stem"] for one in inside if (named := TRANSLATION_NAME.fullmatch(one.name))}
        for stem in sorted(stems - taken):
            others = self.translations_in(path, stem).items()
            found |= {code: file for code, file in others if b'"pack.name"' in file.data}
        return found | self.translations_in(path, stem_of(path))

    def translations_in(self, folder: Path, stem: str) -> dict[str, File]:
        """The files `STEM.LANGUAGE.po`. A link is passed over, as it might lead anywhere."""
        found = {}
        for path in self.listing(folder, f"{stem}."):
            named = TRANSLATION_NAME.fullmatch(path.name)
            if named and named["stem"] == stem and not os.path.islink(path):
                with suppress(InvalidFile):  # `wkrules check` tells of it.
                    found[named["code"]] = File(str(path), self.read_bytes(path))
        return found

    def listing(self, folder: Path, start: str = "") -> list[Path]:
        """What is directly in it, and not hidden."""
        try:
            if archive := self.archive_of(folder):
                names = [p.name for p in self._zipped_under(folder, archive) if p.parent == folder]
            else:
                names = sorted(os.listdir(folder))
        except (OSError, ValueError):
            return []
        return [folder / name for name in names if name.startswith(start) and name[0] != "."]

    def identity(self, path: Path) -> Path:
        archive = self.archive_of(path)
        if archive and not is_zip(real_path(archive).name):  # A link, to a file of another name.
            return real_path(archive.parent) / archive.name / _inner(path, archive)
        return real_path(path)

    def may_be_named(self, path: Path) -> bool:
        return self.is_folder(path) or is_yaml(real := real_path(path)) or is_sheet(real)

    def sheet_bytes(self, path: Path) -> bytes | None:
        return self.read_bytes(path) if is_sheet(path) else None

    def names_in(self, folder: Path) -> list[str]:
        if self.archive_of(folder):
            return [path.name for path in self.yaml_files(folder) if path.parent == folder]
        try:
            return [path.name for path in folder.glob("*.y*ml") if path.is_file()]
        except (OSError, ValueError):
            return []

    def archive_of(self, path: Path) -> Path | None:
        for count, part in enumerate(path.parts, 1):
            if is_zip(part) and os.path.isfile(leading := Path(*path.parts[:count])):
                return leading
        return None

    def opened(self, archive: Path) -> Archive:
        return open_archive(archive)


DISK = DiskFiles()


def _inner(path: Path, archive: Path) -> str:
    """Its name in the archive, with a `/` at the end."""
    return posixpath.normpath(path.relative_to(archive).as_posix()) + "/"


def _walk(top: Path) -> tuple[list[Path], list[str]]:
    """The YAML files, and warnings. A link could lead to anything private, which errors quote."""
    found: list[Path] = []
    reasons, folders = {}, [top]
    for folder in folders:
        try:
            with os.scandir(folder) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(".")]
            files = {entry.name for entry in entries if entry.is_file(follow_symlinks=False)}
        except OSError as error:
            reasons[folder] = f"which cannot be read: {reason_for(error)}"
            continue
        found += filter(is_yaml, (folder / name for name in files))
        inside = real_path(folder)  # Only the rest can be links, which are slow to resolve.
        for path in (folder / entry.name for entry in entries if entry.name not in files):
            target, is_folder = real_path(path), os.path.isdir(path)
            if target == inside / path.name and not os.path.islink(path):
                if is_folder:
                    folders.append(path)
                elif is_yaml(path):
                    found.append(path)
            elif is_yaml(path) and is_yaml(target) and os.path.isfile(target):
                found.append(path)
            elif is_folder or is_yaml(path):
                reasons[path] = "since a link is followed only to a YAML file"
    return sorted(found), [f"passed over {path}, {why}" for path, why in sorted(reasons.items())]


@dataclass(frozen=True)
class UnsavedFiles(DiskFiles):
    """The disk, as it would be if these texts were saved. Their files need not exist yet."""

    texts: Mapping[Path, str]

    @cached_property
    def _by_identity(self) -> dict[Path, str]:
        return {self.identity(path): text for path, text in self.texts.items()}

    def _is_given(self, path: Path) -> bool:
        return self.identity(path) in self._by_identity

    def find(self, name: str, written_in: Path | None) -> Path | None:
        path = folder_of(written_in) / name
        return super().find(name, written_in) or (path if self._is_given(path) else None)

    def read(self, path: Path) -> Source:
        text = self._by_identity.get(self.identity(path))
        if text is None:
            return super().read(path)
        return decoded(str(path), text.encode("utf-8", "surrogatepass"))

    def yaml_files(self, folder: Path) -> list[Path]:
        return sorted({*super().yaml_files(folder), *self._new_under(folder)})

    def names_in(self, folder: Path) -> list[str]:
        new = (path.name for path in self._new_under(folder) if path.parent == folder)
        return list(dict.fromkeys([*super().names_in(folder), *new]))

    def _new_under(self, folder: Path) -> list[Path]:
        top = self.identity(folder)
        new = (path for path in self._by_identity if is_yaml(path) and not os.path.exists(path))
        inner = (path.relative_to(top) for path in new if path.is_relative_to(top))
        return [folder / path for path in inner if "/." not in f"/{path.as_posix()}"]

    def sheet_bytes(self, path: Path) -> bytes | None:
        return None if self._is_given(path) else super().sheet_bytes(path)

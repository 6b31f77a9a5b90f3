"""Which .po files `wkrules translate` writes, and where."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from wkrules import shipped
from wkrules.documents import (
    DISK,
    CopiedFiles,
    InvalidFile,
    Problem,
    Problems,
    quoted,
    real_path,
    refusal,
    write_whole,
)
from wkrules.documents.translation_names import LANGUAGE_CODE, File, stem_of
from wkrules.errors import reason_for
from wkrules.messages import ENGLISH
from wkrules.scenario.checking import one_target
from wkrules.scenario.saves import SavedGame, is_save
from wkrules.translating.checking import read
from wkrules.translating.languages import (
    file_beside,
    files_of,
    namesakes,
    own_folder,
    stem_for,
    usual_code,
)
from wkrules.translating.phrases import PROGRAM, phrases_of
from wkrules.translating.po import Translation
from wkrules.translating.updating import as_text, shipped_files, updated


def checked_code(typed: str) -> str:
    if not re.fullmatch(rf"{LANGUAGE_CODE}(\.UTF-?8)?", typed, re.IGNORECASE | re.ASCII):
        hint = "give a code such as de, pt-BR or zh-TW"
        raise refusal(None, f"{quoted(typed)} is not a language's code", hint)
    if (code := usual_code(typed)).partition("-")[0] == ENGLISH.code:
        raise refusal(None, "English is what is translated from", "name another language")
    return code


def english_name(code: str) -> str | None:
    try:
        return Locale.parse(code, sep="-").english_name
    except (ValueError, UnknownLocaleError):
        return english_name(code.partition("-")[0]) if "-" in code else None


class Written(NamedTuple):
    path: Path
    is_changed: bool
    total: int
    left: int
    mistakes: int


class _Job(NamedTuple):
    whole: Path
    files: CopiedFiles
    folder: Path | None
    """Where its file goes, if not beside it."""
    sharing: Sequence[Path] = ()


class Plan:
    def __init__(self, code: str) -> None:
        self.code = code
        self._jobs: dict[Path, _Job] = {}
        self._others: dict[Path, CopiedFiles] = {}
        """What is loaded with them, and is shipped or in a zip."""

    def add(self, name: str) -> None:
        """With what it loads: all of it for a shipped one, and otherwise its author's own."""
        if name == stem_of(PROGRAM):
            self._jobs[PROGRAM] = _Job(PROGRAM, CopiedFiles(), own_folder())
            return
        if is_save(Path(name)):
            files = SavedGame.read(Path(name)).loaded.files
            for whole in (one for one in files.wholes() if not shipped.has(one)):
                first, *others = namesakes(whole, files)
                self._jobs[Path(name, first)] = _Job(first, files, Path(name).parent, others)
            self._others |= dict.fromkeys((PROGRAM, *filter(shipped.has, files.wholes())), files)
            return
        if archive := DISK.archive_of(Path(name)):
            hint = "unzip it, translate its files, and `wkrules bundle` them again"
            raise refusal(None, f"cannot write a translation into {archive}", hint)
        target = one_target(name)
        if is_shipped := shipped.has(real_path(target.path)):
            target = target._replace(path=real_path(target.path))
        files, _ = read(target)
        self._others[PROGRAM] = files
        for whole in files.wholes():
            if is_shipped or not (shipped.has(real_path(whole)) or DISK.archive_of(whole)):
                folder = own_folder() if is_shipped else None
                self._jobs[real_path(whole)] = _Job(whole, files, folder)
            else:
                self._others[whole] = files

    def add_shipped(self) -> None:
        files = shipped_files()
        self._jobs |= {one: _Job(one, files, own_folder()) for one in (PROGRAM, *files.wholes())}

    def zipped(self) -> list[Path]:
        return [whole for whole in self._others if DISK.archive_of(whole)]

    def lacking(self) -> list[str]:
        """The names of the program and the shipped content that have no file in this language."""
        return [
            stem_of(whole)
            for whole, files in self._others.items()
            if not DISK.archive_of(whole) and self.code not in files_of(whole, files)
        ]

    def written(self) -> Iterator[Written]:
        """If any file that is there cannot be read, none is written."""
        for job in self._jobs.values():
            self._old(job, self._path(job))
        return map(self._write, self._jobs.values())

    def _path(self, job: _Job) -> Path:
        """The file that is there may spell its language in another way."""
        stem = stem_for(job.whole, job.files)
        there = (
            DISK.translations_in(job.folder, stem) if job.folder else DISK.translations(job.whole)
        )
        same = [Path(file.name) for code, file in there.items() if usual_code(code) == self.code]
        new = (job.folder or file_beside(job.whole, self.code).parent) / f"{stem}.{self.code}.po"
        return same[-1] if same else new

    def _old(self, job: _Job, path: Path) -> Translation | None:
        """A first file starts from the translation that is shipped, or is in the save."""
        try:
            if os.path.islink(path):
                raise refusal(None, "it is a link, which no game would follow")
            if os.path.exists(path):
                return Translation(File(str(path), DISK.read_bytes(path)))
        except InvalidFile as error:
            first = Problem(None, f"nothing was written, since {path} cannot be read")
            raise InvalidFile([first, *error.problems]) from None
        known = files_of(job.whole, job.files).get(self.code, []) if job.folder else []
        for file in reversed(known):
            if Path(file.name).name.startswith(f"{stem_for(job.whole, job.files)}."):
                with suppress(InvalidFile):
                    return Translation(file)
        return None

    def _write(self, job: _Job) -> Written:
        path, problems = self._path(job), Problems()
        phrases = phrases_of(job.whole, job.files, job.sharing)
        old = self._old(job, path)
        catalog = updated(job.whole, self.code, phrases, old)
        data = as_text(catalog).encode()
        try:
            if is_changed := not path.exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, data)
        except OSError as error:
            raise refusal(None, f"cannot write {path}: {reason_for(error)}") from None
        done = Translation(File(str(path), data)).of(phrases, problems)
        return Written(path, is_changed, len(phrases), len(phrases) - len(done), problems.count)

"""Zip files: reading one as a folder in memory, however it was made, and writing one."""

import io
import posixpath
import re
import stat
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wkrules.documents.files import is_yaml, too_large
from wkrules.documents.limits import (
    MAX_ARCHIVE_BYTES,
    MAX_ARCHIVE_DEPTH,
    MAX_ARCHIVE_ENTRIES,
    MAX_FILE_BYTES,
)
from wkrules.documents.problems import InvalidFile, refusal
from wkrules.errors import reason_for

if TYPE_CHECKING:
    from zipfile import ZipInfo

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LIMIT = f"the limit of {MAX_ARCHIVE_BYTES // 2**20} MB"
_OTHER_FORMATS = {
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"<": "a web page",
}


class Archive:
    """What a zip holds. Its names have `/` between folders, and its top is `.`."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.folders = {".", *(name[: s.start()] for name in files for s in re.finditer("/", name))}
        self._caseless = {name.casefold(): name for name in sorted([*self.folders, *files])}

    def find(self, name: str) -> str | None:
        """In any letter case, since Windows and macOS found it so before it was zipped."""
        name = _plain(name)
        is_exact = name in self.files or name in self.folders
        return name if is_exact else self._caseless.get(name.casefold())


def is_zip(name: str) -> bool:
    """By its name, since a workbook is a zip file too."""
    return name.lower().endswith(".zip")


def open_archive(path: Path) -> Archive:
    """Raises InvalidFile, with the cause. A load asks often, so recent ones are kept."""
    try:
        status = path.stat()
        return _opened(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        raise _refused(path, reason_for(error)) from None


@lru_cache(maxsize=8)
def _opened(path: Path, *version: int) -> Archive:
    with path.open("rb") as file:
        return unzipped(path, file.read(MAX_ARCHIVE_BYTES + 1))


def unzipped(path: Path, data: bytes) -> Archive:
    """`path` is only for messages."""
    import zipfile  # Slow to import, and most commands meet no zip.

    if len(data) > MAX_ARCHIVE_BYTES:
        raise _refused(path, f"it is larger than {_LIMIT}")
    # zipfile lists every entry before it can be asked how many, whatever count is declared.
    if data.count(b"PK\x01\x02") > MAX_ARCHIVE_ENTRIES:
        raise _refused(path, f"it holds more than the limit of {MAX_ARCHIVE_ENTRIES:,} files")
    damage = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except damage:
        raise _not_whole(path, data) from None
    entries = [(_checked_name(path, entry), entry) for entry in archive.infolist()]
    if sum(entry.file_size for _, entry in entries) > MAX_ARCHIVE_BYTES:
        raise _refused(path, f"unpacked, it is larger than {_LIMIT}")
    files: dict[str, bytes] = {}
    for name, entry in entries:
        if entry.filename.endswith(("/", "\\")) or "__MACOSX" in name.split("/"):
            continue
        if name in files:
            raise _refused(path, f"it holds two files called `{name}`")
        if is_yaml(Path(name)) and entry.file_size > MAX_FILE_BYTES:
            raise too_large(str(path / name))
        try:
            # No more is unpacked than was declared. If there is more, the checksum is wrong.
            with archive.open(entry) as file:
                files[name] = file.read(entry.file_size + 1)
        except damage:
            reason = f"`{name}` in it is damaged, or is not of the size that it declares"
            raise _refused(path, reason, "get another copy, or zip it again") from None
    return Archive(files)


def _checked_name(path: Path, entry: "ZipInfo") -> str:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        try:  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
        except UnicodeError:  # In Big5 or Shift JIS, a backslash may be half of a character.
            name = re.sub(r"(?<=[^ -~])\\(?=\.\w+$)", "_", name)
    written, name = name, _plain(name)
    if re.match(r"/|[A-Za-z]:", name) or name.split("/")[0] == "..":
        raise _refused(path, f"the name `{written}` leads out of the archive")
    if name.count("/") > MAX_ARCHIVE_DEPTH:
        limit = f"the limit of {MAX_ARCHIVE_DEPTH} folders deep"
        raise _refused(path, f"`{name[:40]}...` in it is past {limit}")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _refused(path, f"`{name}` in it is a link", "zip the file itself in its place")
    if entry.flag_bits & _ENCRYPTED:
        raise _refused(path, "it is encrypted", "unpack it, or zip it again without a password")
    # zipfile puts no bound on what one read of bzip2 or LZMA unpacks.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        reason = f"`{name}` in it is compressed by a method other than Deflate"
        raise _refused(path, reason, "zip it again with the usual settings")
    return name


def _not_whole(path: Path, data: bytes) -> InvalidFile:
    if data.startswith(b"PK"):
        reason = "it is cut short or damaged, since its list of files cannot be read"
        return _refused(path, reason, "get another copy, or zip it again")
    start = data[:100].lstrip()
    other = next((what for mark, what in _OTHER_FORMATS.items() if start.startswith(mark)), None)
    reason = f"it is {other}, not a zip file" if other else "it is not a zip file"
    hint = "renaming a file does not zip it; `wkrules bundle` makes one"
    return _refused(path, reason, hint) if data else _refused(path, "it is empty")


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same bytes on any day and machine: so not compressed, which varies with zlib's build."""
    import zipfile

    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content)
    return data.getvalue()


def _plain(name: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", name.replace("\\", "/")))


def _refused(path: Path, reason: str, hint: str = "") -> InvalidFile:
    return refusal(None, f"cannot read {path}: {reason}", hint)

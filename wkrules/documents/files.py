"""Reading a file however an editor saved it, and writing one whole or not at all."""

import codecs
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from wkrules.documents.limits import MAX_FILE_BYTES
from wkrules.documents.places import Place, Source
from wkrules.documents.problems import InvalidFile, refusal
from wkrules.errors import reason_for

YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
"""The last three are known only so as to say how to save them."""

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_WAITS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)
_T = TypeVar("_T")
_SAVE_AGAIN = "save it as plain text, with the encoding UTF-8"


def read_source(path: Path) -> Source:
    return decoded(str(path), read_bytes(path))


def decoded(name: str, data: bytes) -> Source:
    """Read UTF-8, or UTF-16 or UTF-32 with a byte order mark. Raises InvalidFile otherwise."""
    if data.startswith(b"PK\x03\x04"):
        hint = "a zip is opened if its name ends in .zip, and it is not inside another"
        raise refusal(None, f"{name} is a zip file or a workbook, not text", hint)
    encoding = encoding_of(data)
    try:
        source = Source(name, data.decode(encoding))
    except UnicodeDecodeError as error:
        before = Source(name, data[: error.start].decode(encoding, "replace"))
        place = Source(name, data.decode(encoding, "replace")).place(len(before.text))
        raise refusal(place, f"this file is not {encoding} text", _SAVE_AGAIN) from None
    if "\0" in source.text:
        place = source.place(source.text.index("\0"))
        raise refusal(place, "this file holds binary data, not UTF-8 text", _SAVE_AGAIN)
    return source


def encoding_of(data: bytes) -> str:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "UTF-8")


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in SHEET_SUFFIXES


def read_bytes(path: Path) -> bytes:
    try:
        # Checked before opening, which would wait for ever on a pipe.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            raise _unreadable(path, "it is a folder" if stat.S_ISDIR(mode) else "it is not a file")
        if is_yaml(path) and not is_yaml(real_path(path)):
            raise _unreadable(path, "a link is followed only to a YAML file")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise _unreadable(path, "there is no such file") from None
    except OSError as error:
        raise _unreadable(path, reason_for(error)) from None
    except ValueError:
        raise _unreadable(path, "that is not a possible file name") from None
    if len(data) > MAX_FILE_BYTES:
        raise too_large(str(path))
    return data


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """If it raises OSError, the file is as it was. A `private` one is for its owner alone."""
    if path.exists() and not path.is_file():  # A pipe or a device cannot be swapped for another.
        path.write_bytes(data)
        return
    whole = real_path(path)
    draft, mode = whole.with_name(f".{whole.name}.new"), 0o600 if private else 0o666
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        if whole.exists() and not private:
            draft.chmod(whole.stat().st_mode)
        when_free(lambda: os.replace(draft, whole))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # Its fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some file systems, such as a network's, have only fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def when_free(action: Callable[[], _T]) -> _T:
    """Windows denies access to a file while another reads or replaces it, so try for a while."""
    for seconds in _WAITS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which before Python 3.13 raises for a link that leads to itself."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:  # No file has such a name, as reading it will say.
        return path


def too_large(name: str) -> InvalidFile:
    """The error for a file past the size limit."""
    message = f"this file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB"
    return refusal(Place(Source(name, ""), 1, 1), message)


def _unreadable(path: Path, reason: str) -> InvalidFile:
    return refusal(None, f"cannot read {path}: {reason}")

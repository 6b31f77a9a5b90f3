"""A saved game's file: its lock, writing it whole or not at all, and reading it back checked."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules import shipped
from wkrules.documents import printable, write_whole
from wkrules.documents.file_sets import YAML_SUFFIXES
from wkrules.errors import WkrulesError, reason_for
from wkrules.scenario.document import SAVE_KIND

FORMAT = 2
MAX_SIZE = 100_000_000


class SaveError(WkrulesError):
    """A saved game cannot be opened or written. Its file is as it was."""

    def __str__(self) -> str:
        return printable(super().__str__())


def as_text(value: Any) -> str:
    """The one spelling that the checksum is taken over."""
    return json.dumps(value, separators=(",", ":"))


def is_save(path: Path) -> bool:
    """By its name or its first bytes, so that a damaged one is still reported as a save."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return SAVE_KIND.encode() in file.read(200) or path.suffix.lower() == ".json"
    except (OSError, ValueError):
        return False


def lock(path: Path) -> BaseFileLock:
    """The system holds it, so it ends with its process."""
    whole = path.resolve()
    held = FileLock(whole.with_name(f".{whole.name}.lock"), timeout=0, thread_local=False)
    try:
        held.acquire()
    except Timeout:
        raise SaveError(f"{path} is open in another process; close the game there first") from None
    except OSError as error:
        raise SaveError(f"cannot write beside {path}: {reason_for(error)}") from None
    return held


def write(path: Path, parts: Mapping[str, str]) -> None:
    """`parts` holds each key's value, already as text, since most do not change between orders."""
    texts = {"kind": as_text(SAVE_KIND), "format": str(FORMAT), **parts}
    body = ("{" + ",".join(f'"{key}":{text}' for key, text in texts.items())).encode()
    checksum = sha256(body + b"}").hexdigest()
    try:
        # It shows every hidden block, and holds the seats' links.
        write_whole(path, body + f',"checksum":"{checksum}"}}\n'.encode(), private=True)
    except OSError as error:
        raise SaveError(f"cannot save {path}: {reason_for(error)}; it is as it was") from None


def read(path: Path) -> dict[str, Any]:
    try:
        if not path.is_file() or path.stat().st_size > MAX_SIZE:
            fault = f"past the limit of {MAX_SIZE:,} bytes" if path.is_file() else "not a file"
            raise SaveError(f"{path} is {fault}" if path.exists() else f"there is no file {path}")
        if path.suffix in YAML_SUFFIXES and not is_save(path):
            raise SaveError(f"{path} is not a saved game; `wkrules run` tells a scenario's script")
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise SaveError(f"cannot read {path}: {reason_for(error)}") from None
    except json.JSONDecodeError as error:
        raise damaged(f"{path}:{error.lineno}:{error.colno}", "its JSON breaks off here") from None
    except (ValueError, RecursionError):
        raise damaged(path, "it is not JSON text") from None
    if not isinstance(data, dict) or data.get("kind") != SAVE_KIND:
        raise SaveError(f"{path} is not a saved game of wkrules")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise SaveError(f"{path} is in format {data['format']}, which needs a newer wkrules")
    schema = json.loads((shipped.SCHEMAS / "save.schema.json").read_text(encoding="utf-8"))
    if fault_found := best_match(Draft202012Validator(schema).iter_errors(data)):
        raise damaged(path, f"{fault_found.json_path} is not as it should be")
    checksum = data.pop("checksum")
    if checksum != sha256(as_text(data).encode()).hexdigest():
        raise damaged(path, "it has changed since it was saved")
    return data


def damaged(where: Path | str, how: str) -> SaveError:
    return SaveError(f"{where}: this saved game is damaged: {how}. It has not been touched")

"""A saved game's file: its lock, writing it whole or not at all, and reading it back checked."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules import shipped
from wkrules.documents import printable, real_path, write_whole
from wkrules.documents.files import YAML_SUFFIXES, when_free
from wkrules.errors import WkrulesError, reason_for
from wkrules.messages import Message
from wkrules.scenario.document import SAVE_KIND, begins_as_save

FORMAT = 2
MAX_SIZE = 100_000_000
MAX_READ_SIZE = 1_000_000_000
"""For a save that has been indented, or that was written in format 1, which had no limit."""

_END = re.compile(rb',"checksum":"[0-9a-f]{64}"\}\s*\Z')
_ORDER = re.compile(rb',"order":"(?:[^"\\]|\\.)*","events":\d')


class SaveError(WkrulesError):
    """A saved game cannot be opened or written. Its file is as it was."""

    def __init__(self, why: object) -> None:
        super().__init__(printable(str(why)))  # Now, while the reader's language is spoken.
        self.why = why


def as_text(value: Any, *, sort_keys: bool = False) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys)


class Part(NamedTuple):
    """A value as text. Most do not change between orders, and so are encoded only once."""

    text: str
    sorted_text: str
    """What the checksum is taken over, since a JSON tool may put keys in any order."""

    @classmethod
    def of(cls, value: Any) -> "Part":
        return cls(as_text(value), as_text(value, sort_keys=True))

    @classmethod
    def list_of(cls, parts: Sequence["Part"]) -> "Part":
        texts, sorted_texts = zip(*parts, strict=True) if parts else ((), ())
        return cls(f"[{','.join(texts)}]", f"[{','.join(sorted_texts)}]")


class Summary(NamedTuple):
    """What a list of saved games shows."""

    seats: dict[str, str]
    notes: dict[str, Any]
    orders: int
    turn: int
    is_over: bool


def is_save(path: Path) -> bool:
    """By its name or its first bytes, so that a damaged one is still reported as a save."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(200).decode("utf-8-sig", "replace")
    except (OSError, ValueError):
        return False
    return begins_as_save(start) or path.suffix.lower() == ".json"


def unused_path(folder: Path, stem: str) -> Path:
    """A game that is being played keeps its name even if its file is deleted."""
    paths = (folder / f"{stem}-{number}.json" for number in count(1))
    return next(path for path in paths if not any(map(os.path.lexists, (path, _lock_file(path)))))


def _lock_file(save: Path) -> Path:
    whole = real_path(save)
    return whole.parent / f".{whole.name}.lock"


class Lock:
    """Keeps other processes from playing a game. The system holds it, so it ends with this one."""

    def __init__(self, save: Path) -> None:
        self._path = _lock_file(save)
        self._held = FileLock(self._path, timeout=0, thread_local=False)
        try:
            while not self._acquire():
                self._held.release()
        except Timeout:
            raise SaveError(Message("save.in_use", file=save)) from None
        except (OSError, ValueError) as error:
            raise SaveError(Message("save.cannot_lock", file=save, why=reason_for(error))) from None

    def _acquire(self) -> bool:
        """False if the last holder deleted the file meanwhile, so that the lock stops nobody."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        seen = os.open(self._path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
        try:
            self._held.acquire()
            return os.path.samestat(os.fstat(seen), self._path.stat())
        except FileNotFoundError:
            return False
        finally:
            os.close(seen)

    def release(self) -> None:
        # Windows deletes no open file, but there filelock deletes it as it lets go.
        with suppress(OSError):
            self._path.unlink()
        self._held.release()


def write(path: Path, parts: Mapping[str, Part]) -> None:
    """`summarize` reads only what comes before `rules`, so `parts` gives the small ones first."""
    parts = {"kind": Part.of(SAVE_KIND), "format": Part.of(FORMAT), **parts}
    size = sum(len(part.text) for part in parts.values())
    try:
        if size > MAX_SIZE:
            was_larger = path.exists() and path.stat().st_size > MAX_SIZE + 1000
            if size > (limit := MAX_READ_SIZE - 1000 if was_larger else MAX_SIZE):
                raise SaveError(Message("save.would_pass_limit", file=path, limit=f"{limit:,}"))
        checksum = _checksum(_object({key: parts[key].sorted_text for key in sorted(parts)}))
        text = _object(
            {key: part.text for key, part in parts.items()} | {"checksum": as_text(checksum)}
        )
        # It shows every hidden block, and holds the seats' links.
        write_whole(path, f"{text}\n".encode(), private=True)
    except OSError as error:
        raise SaveError(Message("save.cannot_write", file=path, why=reason_for(error))) from None


def _object(texts: Mapping[str, str]) -> str:
    return "{" + ",".join(f'"{key}":{text}' for key, text in texts.items()) + "}"


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def summarize(path: Path) -> Summary:
    """Much quicker than `read`: it passes over the rules and the history, and damage there."""
    raw = _read_bytes(path)
    with suppress(ValueError, RecursionError):
        head = json.loads(raw[: raw.index(b',"rules":{')] + b"}")
        seats, notes = head.get("seats"), head.get("notes")
        is_known = head.get("kind") == SAVE_KIND and head.get("format") in range(1, FORMAT + 1)
        if (
            is_known
            and isinstance(seats, dict)
            and isinstance(notes, dict)
            and _END.search(raw[-99:])
        ):
            start = raw.index(b',"state":{') + len(b',"state":')
            state = json.loads(raw[start : raw.index(b',"steps":[{', start)])
            return Summary(seats, notes, len(_ORDER.findall(raw)), *_progress(state))
    data = read(path)  # It has been reformatted, or this says what is wrong with it.
    return Summary(data["seats"], data["notes"], len(data["steps"]) - 1, *_progress(data["state"]))


def _progress(state: Any) -> tuple[int, bool]:
    turn = state.get("turn") if isinstance(state, dict) else None
    return (turn, bool(state.get("outcome"))) if isinstance(turn, int) else (0, False)


def _read_bytes(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise SaveError(Message("save.not_a_file", file=path))
        if size > MAX_READ_SIZE:
            raise SaveError(Message("save.past_limit", file=path, limit=f"{MAX_READ_SIZE:,}"))
        return when_free(path.read_bytes)
    except FileNotFoundError:
        raise SaveError(Message("save.missing", file=path)) from None
    except (OSError, ValueError) as error:
        raise SaveError(Message("save.cannot_read", file=path, why=reason_for(error))) from None
    except MemoryError:
        raise too_large(path) from None


def read(path: Path) -> dict[str, Any]:
    raw = _read_bytes(path)
    if path.suffix in (*YAML_SUFFIXES, ".zip") and not is_save(path):
        raise SaveError(Message("save.is_scenario", file=path))
    try:
        return _checked(path, json.loads(raw))
    except json.JSONDecodeError as error:
        where = f"{path}:{error.lineno}:{error.colno}"
        raise damaged(where, Message("damage.breaks_off")) from None
    except (ValueError, RecursionError):
        raise damaged(path, Message("damage.not_json")) from None
    except MemoryError:
        raise too_large(path) from None


def _checked(path: Path, data: Any) -> dict[str, Any]:
    if not isinstance(data, dict) or data.get("kind") != SAVE_KIND:
        raise SaveError(Message("save.not_ours", file=path))
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise SaveError(Message("save.newer", file=path, format=data["format"]))
    schema = json.loads((shipped.SCHEMAS / "save.schema.json").read_text(encoding="utf-8"))
    if fault_found := best_match(Draft202012Validator(schema).iter_errors(data)):
        raise damaged(path, Message("damage.part", part=fault_found.json_path))
    checksum = data.pop("checksum")
    # Format 1 took it over the keys in the order that they were written.
    if any(checksum == _checksum(as_text(data, sort_keys=sort)) for sort in (True, False)):
        return data
    if data["format"] == 1 and list(data)[:2] != ["kind", "format"]:
        raise SaveError(Message("save.reordered", file=path))
    raise damaged(path, Message("damage.changed"))


def damaged(where: Path | str, how: Message) -> SaveError:
    return SaveError(Message("save.damaged", file=where, how=how))


def too_large(path: Path) -> SaveError:
    return SaveError(Message("save.no_memory", file=path))

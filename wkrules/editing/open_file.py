"""The file being edited: its history, saving it, and noticing what other editors do to it."""

import os
import re
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path
from time import monotonic
from typing import Any

from wkrules.documents import InvalidFile, Source, real_path, write_whole
from wkrules.documents.files import decoded, encoding_of, is_yaml, read_bytes
from wkrules.documents.limits import MAX_FILE_BYTES
from wkrules.editing.commands import apply
from wkrules.editing.spans import EditError
from wkrules.errors import reason_for

MAX_UNDO = 500
TYPING_PAUSE = 2.0
"""Seconds without typing after which the next keys are a new step to undo."""

_LINE_END = re.compile(r"\r\n?|\n")


class OpenFile:
    """`text` has LF line ends and no byte order mark. Saving puts the file's own back."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = ""
        self.version = 0
        self.conflict: str | None = None
        """The other editor's text, while both have changed the file."""
        self.notice = ""
        """Why the file on disk cannot be read, if it cannot."""
        self._undo: list[str] = []
        self._redo: list[str] = []
        self._typed_at: float | None = None
        self._seen: bytes | None = None
        """What was on disk at the last look."""
        self._saved: str | None = None
        """The text that ours is an edit of; None if there is no file."""
        self._model = b""
        """The file as another program last wrote it, for its encoding and line ends."""
        self._is_unreadable = False
        if os.path.exists(path):
            self._saved = ""
            self.poll()
            self._undo.clear()

    @property
    def unsaved(self) -> bool:
        return self.text != self._saved or (self._seen is None and not self._is_unreadable)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def data(self) -> bytes:
        """What saving writes."""
        return _encoded(self.text, self._model)

    def apply(self, command: Any) -> list[str]:
        """One step to undo. Gives notes for the author, or raises EditError."""
        text, notes = apply(self.path, self.text, command)
        self.change(text)
        return notes

    def change(self, text: str) -> None:
        """Replace the whole text, as one step to undo."""
        if (text := _checked(text)) != self.text:
            self._undo = [*self._undo[1 - MAX_UNDO :], self.text]
            self._redo.clear()
            self._show(text)

    def type(self, text: str, clock: Callable[[], float] = monotonic) -> None:
        """As `change`, but a run of typing is one step."""
        if (text := _checked(text)) != self.text:
            goes_on = self._typed_at is not None and clock() - self._typed_at < TYPING_PAUSE
            (self._show if goes_on else self.change)(text)
            self._typed_at = clock()

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.text)
            self._show(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.text)
            self._show(self._redo.pop())

    def save(self) -> None:
        """Raises EditError, with the file as it was, if saving would lose anything."""
        self.poll()
        name = self.path.name
        if self.conflict is not None:
            raise EditError(f"Another editor has changed {name}. Choose which text to keep.")
        if self._is_unreadable:
            raise EditError(self.notice)
        if not self.unsaved:
            return
        if not is_yaml(real_path(self.path)):
            raise EditError(f"Cannot save {name}: its name must end in .yaml.")
        # Swapping a file in needs only the folder's permission, so the file's is checked here.
        if self._seen is not None and not _is_writable(self.path):
            raise EditError(f"Cannot save {name}: it is read-only.")
        if len(data := self.data) > MAX_FILE_BYTES:
            raise EditError(f"Cannot save {name}: it would be too large to read again.")
        try:
            write_whole(self.path, data)
        except OSError as error:
            raise EditError(f"Cannot save {name}: {reason_for(error)}.") from None
        self._seen, self._saved, self.notice, self._typed_at = data, self.text, "", None

    def poll(self) -> bool:
        """Look at the disk. Gives whether anything that the author sees has changed."""
        before = (self.version, self.conflict, self.notice, self.unsaved)
        self._is_unreadable = False
        if os.path.exists(self.path):
            try:
                self._take(read_bytes(self.path))
            except InvalidFile as error:
                self._is_unreadable = True
                self.notice = _unreadable(self.path, error)
        elif self._saved is not None and (self._seen is not None or self.notice):
            # `_saved` stays, since some editors save by deleting the file and writing another.
            self._seen, self.conflict = None, None
            self.notice = f"{self.path.name} has been deleted or moved. Save to write it again."
        return before != (self.version, self.conflict, self.notice, self.unsaved)

    def settle(self, keep: str) -> None:
        """End a conflict by keeping "mine" or "theirs". Neither writes the file."""
        if keep not in ("mine", "theirs"):
            raise EditError("Choose `mine` or `theirs`.")
        if self.conflict is not None:
            self._saved, self.conflict = self.conflict, None
            if keep == "theirs":
                self.change(self._saved)

    def _take(self, data: bytes) -> None:
        if data != self._seen:
            theirs = decoded(str(self.path), data).text
            self._seen, self._model, self.conflict = data, data, None
            if self.text in (self._saved, theirs):
                self.change(theirs)
                self._saved = theirs
            elif theirs != self._saved:
                self.conflict = theirs
        self.notice = ""

    def _show(self, text: str) -> None:
        self.text, self._typed_at = text, None
        self.version += 1


def _checked(text: str) -> str:
    if re.search(r"[\0\ud800-\udfff]", text):
        raise EditError("The text holds a character that a text file cannot.")
    return Source("", text).text


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _unreadable(path: Path, error: InvalidFile) -> str:
    problem = error.problems[0]
    where = f"{path.name}, line {problem.place.line}: " if problem.place else ""
    said = "; ".join(filter(None, [where + problem.message, problem.hint]))
    return f"{said}. It will not be overwritten."


def _encoded(text: str, model: bytes) -> bytes:
    """In the model's encoding. Its lines keep their ends, and new ones get its most common."""
    encoding = encoding_of(model)
    old = model.decode(encoding)
    mark = "\ufeff" if old.startswith("\ufeff") else ""
    old_ends = _LINE_END.findall(old)
    lines = text.split("\n")
    ends = [Counter(old_ends or "\n").most_common(1)[0][0]] * (len(lines) - 1)
    if len(set(old_ends)) > 1:
        old_lines = _LINE_END.split(old.removeprefix(mark))
        for was, now, size in SequenceMatcher(
            None, old_lines[:-1], lines[:-1]
        ).get_matching_blocks():
            ends[now : now + size] = old_ends[was : was + size]
    return (mark + "".join(map(str.__add__, lines, [*ends, ""]))).encode(encoding)

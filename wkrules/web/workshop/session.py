"""The file that a workshop has open, and the changes made to it."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request

from wkrules.documents import real_path
from wkrules.documents.limits import MAX_FILE_BYTES
from wkrules.editing import OpenFile
from wkrules.web.app import hosted
from wkrules.web.lobby import Lobby
from wkrules.web.picture import digest
from wkrules.web.table import Refused, Table
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.simulating import BackgroundSimulation

MAX_EDIT = 3 * MAX_FILE_BYTES
"""Room for the largest file as JSON, which escapes quotes and line ends."""


class Workshop:
    """`folder` has the files on offer, and `suggested` is the name for a new one.

    `packs` are offered beside the folder's.
    """

    def __init__(
        self, lobby: Lobby, folder: Path, suggested: str = "", packs: Sequence[str] = ()
    ) -> None:
        self.lobby, self.folder, self.suggested, self.packs = lobby, folder, suggested, packs
        self.lock = threading.RLock()
        self.is_closed = False
        self.opened: OpenFile | None = None
        self.identity = ""
        """Of the open file. A page sends it back, since another may have opened a different one."""
        self.tile: str | None = None
        """The one being shown, in place of the scenario's map."""
        self.readings = 0
        """How many drafts there have been."""
        self.games: dict[int, Table] = {}
        """Those tried, by number."""
        self.simulation: BackgroundSimulation | None = None
        self._draft: Draft | None = None
        self._times: dict[Path, int] = {}

    def end_trials(self) -> None:
        with self.lock:
            if self.simulation:
                self.simulation.close()
            self.games, self.simulation = {}, None

    def open(self, path: Path) -> None:
        with self.lock:
            self.end_trials()
            self.opened, self.tile, self._draft = OpenFile(path), None, None
            self.identity = digest(str(real_path(path)))

    @property
    def file(self) -> OpenFile:
        if self.opened is None:
            raise Refused(409, "no file is open")
        return self.opened

    @property
    def draft(self) -> Draft:
        with self.lock:
            if self._draft is None or self._draft.text != self.file.text:
                self._draft = Draft(self.file.path, self.file.text)
                self._times = _times_of(self._draft.others)
                self.readings += 1
            return self._draft

    def change(self, rewrite: Callable[[Draft], str]) -> None:
        """One step to undo."""
        with self.lock:
            self.file.change(rewrite(self.draft))

    def look_at_disk(self) -> None:
        """Another editor may have changed the file, or a pack that it uses."""
        with self.lock:
            if self.opened:
                self.opened.poll()
            if self._draft and _times_of(self._draft.others) != self._times:
                self._draft = None


def _times_of(paths: list[Path]) -> dict[Path, int]:
    times = {}
    for path in paths:
        with suppress(OSError):
            times[path] = path.stat().st_mtime_ns
    return times


def workshop_of(request: Request) -> Workshop:
    """Refuses any link but the host's."""
    hosted(request)
    workshop: Workshop = request.app.state.workshop
    return workshop

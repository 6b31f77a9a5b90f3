"""The table's server, with a workshop on it."""

import sys
from signal import SIGINT
from socket import socket
from types import FrameType

from wkrules.documents import printable
from wkrules.web.server import Server
from wkrules.web.workshop.routes import mount
from wkrules.web.workshop.session import Workshop


class WorkshopServer(Server):
    def __init__(self, workshop: Workshop, host: str) -> None:
        super().__init__(workshop.lobby, host, [mount(workshop)])
        self._workshop = workshop
        self._warned_of: str | None = None

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C loses unsaved work only after a warning."""
        file = self._workshop.opened
        if sig == SIGINT and file and file.unsaved and file.text != self._warned_of:
            self._warned_of = file.text
            advice = "Save in the page, or press Ctrl-C again to lose them."
            print(f"\n{printable(file.path.name)} has unsaved changes. {advice}", file=sys.stderr)
        else:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        self._workshop.is_closed = True  # This ends the pages' long polls.
        self._workshop.end_trials()
        await super().shutdown(sockets)

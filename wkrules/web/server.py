"""Listening, and stopping without waiting on open pages."""

import errno
import socket
from collections.abc import Callable, Sequence

import uvicorn
from starlette.routing import BaseRoute

from wkrules.documents import printable
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.web.app import make_app
from wkrules.web.guards import EVERY_ADDRESS
from wkrules.web.lobby import Lobby


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        id_ = "serve.port_taken" if taken else "serve.cannot_listen"
        raise WkrulesError(Message(id_, host=printable(host), port=port)) from None
    # Connections inherit this. Without it, a reply's body waits on its headers for some 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def address(host: str, listening: socket.socket) -> str:
    name = socket.gethostname() if host in EVERY_ADDRESS else host
    return f"http://{f'[{name}]' if ':' in name else name}:{listening.getsockname()[1]}"


class Server(uvicorn.Server):
    """It keeps no access log, since the paths are the seats' secrets."""

    def __init__(
        self, lobby: Lobby, host: str, more: Sequence[BaseRoute] = (), lang: str | None = None
    ) -> None:
        config = uvicorn.Config(
            make_app(lobby, host, more, lang),
            access_log=False,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._release: Callable[[], None] = lobby.close

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._release()  # This also ends the pages' long polls.
        await super().shutdown(sockets)

"""What every request must pass, and the headers on every response."""

import json
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wkrules.web.picture import Json
from wkrules.web.table import Refused

MAX_BODY = 16 * 1024
EVERY_ADDRESS = ("0.0.0.0", "::")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # A page's address is its seat's secret.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value, separators=(",", ":")), status, None, "application/json")


class Guard:
    """Turns away what another site's page could make a browser send. `host` is what is bound."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app, self.open = app, host in EVERY_ADDRESS
        self.names = {*_LOOPBACK, host.lower()}
        if self.open:
            name = socket.gethostname().lower()
            self.names |= {name, f"{name}.local"}

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            # Only a name can be pointed here by someone else, so any plain address will do.
            return "@" not in host and (
                name in self.names or (self.open and bool(ip_address(name)))
            )
        except ValueError:
            return False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            host = headers.get("host", "")
            if not self._is_ours(host):
                app = as_json({"error": "this server does not answer to that name"}, 400)
            elif headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
                app = as_json({"error": "requests from other sites are refused"}, 403)
        await app(scope, receive, send_guarded)


async def body_of(request: Request, limit: int = MAX_BODY) -> Json:
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise Refused(415, "send application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise Refused(413, f"a request has a limit of {limit:,} bytes")
        found = json.loads(body)
        json.dumps(found, ensure_ascii=False).encode()  # Half a character is no text.
    except (ValueError, RecursionError, ClientDisconnect):
        raise Refused(400, "the request is not JSON") from None
    if not isinstance(found, dict):
        raise Refused(400, "the request must be a JSON object")
    return found


def texts_in(body: Json, key: str) -> tuple[str, ...]:
    value = body.get(key)
    if not isinstance(value, list) or not all(isinstance(one, str) for one in value):
        raise Refused(400, f"the request needs `{key}`, as a list of text")
    return tuple(value)


def text_in(body: Json, key: str) -> str:
    value = body.get(key)
    if not isinstance(value, str):
        raise Refused(400, f"the request needs `{key}`, as text")
    return value

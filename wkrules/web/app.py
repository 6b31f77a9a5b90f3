"""The routes. `/host/KEY/` is the start page, and `/play/LINK/` a seat's."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from wkrules.engine import whole_number
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.scenario.saves import SaveError
from wkrules.translating import shown
from wkrules.web import aids
from wkrules.web.army import army_screen
from wkrules.web.guards import Guard, as_json, body_of, text_in, texts_in
from wkrules.web.language import Speaking, files_behind, page_words
from wkrules.web.lobby import Lobby
from wkrules.web.picture import Json
from wkrules.web.table import Refused, Table

POLL_SECONDS = 25
_STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(
    lobby: Lobby, host: str = "127.0.0.1", more: Sequence[BaseRoute] = (), lang: str | None = None
) -> ASGIApp:
    """`lang` is for the pages whose readers have not chosen a language."""
    app = Starlette(routes=[*ROUTES, *more], exception_handlers={WkrulesError: failed})
    app.state.lobby = lobby
    return Guard(Speaking(app, lobby, lang), host)


def failed(request: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        if request.url.path.endswith("/"):
            words = str(Message("name.sentence", words=error))
            return PlainTextResponse(words[:1].upper() + words[1:], error.status)
        return as_json({"error": str(error)}, error.status)
    if "key" in request.path_params:
        return as_json({"error": str(error)}, 422)
    # It may quote the host's files, or a rule about a hidden block.
    print(error, file=sys.stderr)
    why = Message("request.not_saved" if isinstance(error, SaveError) else "request.rule_failed")
    return as_json({"error": str(why)}, 409)


def _front(request: Request) -> Response:
    return page("front.html")


def _static(request: Request) -> Response:
    for path in _STATIC.iterdir():
        if path.name == request.path_params["name"] and path.suffix in _TYPES:
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])
    raise Refused(404, "there is no such file")


def _words(request: Request) -> Response:
    return as_json(page_words(files_behind(request.app.state.lobby, request.url.path)))


def page(name: str) -> Response:
    return Response((_STATIC / name).read_bytes(), media_type="text/html")


def hosted(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    if not lobby.is_host(request.path_params["key"]):
        raise Refused(404, Message("request.not_host"))
    return lobby


def _start_page(request: Request) -> Response:
    hosted(request)
    return page("start.html")


def _choices(request: Request) -> Response:
    return as_json(hosted(request).choices())


def _greeting(request: Request) -> Response:
    """Lets a page that remembers a host's link see whether it still holds."""
    return as_json(request.app.state.lobby.is_host(request.query_params.get("key", "")))


async def _rename(request: Request) -> Response:
    lobby, body = hosted(request), await body_of(request)
    name = " ".join(text_in(body, "name").split())[:60]
    await run_in_threadpool(lobby.rename, text_in(body, "save"), name)
    return as_json(await run_in_threadpool(lobby.saves))


async def _delete(request: Request) -> Response:
    lobby = hosted(request)
    await run_in_threadpool(lobby.delete, text_in(await body_of(request), "save"))
    return as_json(await run_in_threadpool(lobby.saves))


async def _game(request: Request) -> Response:
    table = await run_in_threadpool(hosted(request).request, await body_of(request))
    links = [{"seats": seats, "path": f"/play/{link}/"} for link, seats in table.links.items()]
    return as_json({"name": shown(table.saved.loaded).name, "links": links})


async def _map(request: Request) -> Response:
    return as_json(await run_in_threadpool(hosted(request).preview, await body_of(request)))


def _reader(request: Request) -> tuple[Table, str | None, list[str], str]:
    """The table, the player, all the link's seats, and the id of the ground that the page has.

    A watcher's link has no seats and no player.
    """
    lobby: Lobby = request.app.state.lobby
    table, seats = lobby.seat(request.path_params["link"])
    player = request.query_params.get("seat") or next(iter(seats), None)
    if player is not None and player not in seats:
        raise Refused(403, Message("request.not_your_seat"))
    return table, player, seats, request.query_params.get("ground", "")


async def _scenario(request: Request) -> Response:
    return as_json(await run_in_threadpool(hosted(request).offers.about, await body_of(request)))


def _seat(request: Request) -> tuple[Table, str, list[str], str]:
    table, player, seats, ground = _reader(request)
    if player is None:
        raise Refused(403, Message("request.watching"))
    return table, player, seats, ground


def _table_page(request: Request) -> Response:
    _reader(request)
    return page("table.html")


def _about(request: Request) -> Response:
    table, _, seats, _ = _reader(request)
    return as_json(table.about(seats))


async def _state(request: Request) -> Response:
    """With `after`, it waits until the seat's state has another stamp, or gives 204."""
    table, player, seats, ground = await run_in_threadpool(_reader, request)
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    patience = 0 if "now" in request.query_params else POLL_SECONDS

    def listener() -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(changed.set)

    table.listeners.add(listener)
    try:
        deadline = loop.time() + patience
        while True:
            changed.clear()
            state: Json = await run_in_threadpool(table.state, player, seats, ground)
            if state["stamp"] != request.query_params.get("after"):
                return as_json(state)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), deadline - loop.time())
            if table.closed or not changed.is_set():
                return Response(status_code=204)
    finally:
        table.listeners.discard(listener)


def _log(request: Request) -> Response:
    table, player, *_ = _reader(request)
    return as_json(table.log(None if "whole" in request.query_params else player))


def _replay(request: Request) -> Response:
    table, _, _, ground = _reader(request)
    word = request.query_params.get("step")
    step = None if word is None else whole_number(word)
    if word is not None and step is None:
        raise Refused(400, "`step` must be a whole number")
    return as_json(table.replay(step, ground))


async def _order(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    order, token = text_in(body, "order"), text_in(body, "token")
    return as_json(await run_in_threadpool(table.answer, player, order, token, seats, ground))


async def _undo(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    token = text_in(await body_of(request), "token")
    return as_json(await run_in_threadpool(table.undo, player, token, seats, ground))


async def _standing(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    token = text_in(body, "token") if "token" in body else None
    asked = (player, text_in(body, "topic"), text_in(body, "rule"), token, seats, ground)
    return as_json(await run_in_threadpool(table.set_standing, *asked))


async def _resign(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    await body_of(request)
    return as_json(await run_in_threadpool(table.resign, player, seats, ground))


async def _draft(request: Request) -> Response:
    table, player, *_ = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    token = text_in(body, "token")
    return as_json(await run_in_threadpool(army_screen, table, player, token, body))


async def _army(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    orders, token = texts_in(body, "orders"), text_in(body, "token")
    return as_json(await run_in_threadpool(table.answer_all, player, orders, token, seats, ground))


async def _together(request: Request) -> Response:
    table, player, seats, ground = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    asked = texts_in(body, "blocks"), text_in(body, "hex"), text_in(body, "token")
    return as_json(await run_in_threadpool(table.answer_together, player, *asked, seats, ground))


async def _odds(request: Request) -> Response:
    table, player, *_ = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    asked = texts_in(body, "blocks"), text_in(body, "hex"), text_in(body, "token")
    with suppress(Refused):
        return as_json(await run_in_threadpool(aids.odds, table, player, *asked))
    return as_json({})  # The page asks by itself, and may be overtaken by an order.


async def _hint(request: Request) -> Response:
    table, player, *_ = await run_in_threadpool(_seat, request)
    token = text_in(await body_of(request), "token")
    return as_json(await run_in_threadpool(aids.hint, table, player, token))


async def _choice(request: Request) -> Response:
    table, player, *_ = await run_in_threadpool(_seat, request)
    body = await body_of(request)
    begun, token = text_in(body, "order"), text_in(body, "token")
    return as_json(await run_in_threadpool(table.next_choice, player, begun, token))


async def _pace(request: Request) -> Response:
    table, *_ = await run_in_threadpool(_reader, request)
    await run_in_threadpool(table.set_pace, text_in(await body_of(request), "pace"))
    return as_json({})


async def _next_chapter(request: Request) -> Response:
    table, *_ = await run_in_threadpool(_reader, request)
    await body_of(request)
    await run_in_threadpool(request.app.state.lobby.next_chapter, table)
    return as_json({})


async def _why(request: Request) -> Response:
    table, player, *_ = await run_in_threadpool(_seat, request)
    order = text_in(await body_of(request), "order")
    return as_json({"reason": await run_in_threadpool(table.why, player, order)})


ROUTES = [
    Route("/", _front),
    Route("/words", _words),
    Route("/is-host", _greeting),
    Route("/static/{name}", _static),
    Route("/host/{key}/", _start_page),
    Route("/host/{key}/choices", _choices),
    Route("/host/{key}/games", _game, methods=["POST"]),
    Route("/host/{key}/rename", _rename, methods=["POST"]),
    Route("/host/{key}/delete", _delete, methods=["POST"]),
    Route("/host/{key}/map", _map, methods=["POST"]),
    Route("/host/{key}/scenario", _scenario, methods=["POST"]),
    Route("/play/{link}/", _table_page),
    Route("/play/{link}/words", _words),
    Route("/play/{link}/about", _about),
    Route("/play/{link}/state", _state),
    Route("/play/{link}/log", _log),
    Route("/play/{link}/replay", _replay),
    Route("/play/{link}/order", _order, methods=["POST"]),
    Route("/play/{link}/draft", _draft, methods=["POST"]),
    Route("/play/{link}/army", _army, methods=["POST"]),
    Route("/play/{link}/together", _together, methods=["POST"]),
    Route("/play/{link}/odds", _odds, methods=["POST"]),
    Route("/play/{link}/hint", _hint, methods=["POST"]),
    Route("/play/{link}/choice", _choice, methods=["POST"]),
    Route("/play/{link}/undo", _undo, methods=["POST"]),
    Route("/play/{link}/standing", _standing, methods=["POST"]),
    Route("/play/{link}/resign", _resign, methods=["POST"]),
    Route("/play/{link}/pace", _pace, methods=["POST"]),
    Route("/play/{link}/next", _next_chapter, methods=["POST"]),
    Route("/play/{link}/why", _why, methods=["POST"]),
]

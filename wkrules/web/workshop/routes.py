"""The workshop's routes, all under the host's link."""

import asyncio

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from wkrules import editing
from wkrules.errors import WkrulesError
from wkrules.web.app import POLL_SECONDS, failed, page
from wkrules.web.guards import as_json, body_of, text_in
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop import folder, parts
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.drawing import tile_picture
from wkrules.web.workshop.session import MAX_EDIT, Workshop, workshop_of
from wkrules.web.workshop.state import state_of

_LOOK_SECONDS = 0.25


def mount(workshop: Workshop) -> Mount:
    app = Starlette(routes=[*_ROUTES, *parts.ROUTES], exception_handlers={WkrulesError: failed})
    app.state.lobby, app.state.workshop = workshop.lobby, workshop
    return Mount("/host/{key}/edit", app)


def _page(request: Request) -> Response:
    workshop_of(request)
    return page("workshop.html")


async def _state(request: Request) -> Response:
    """With `after`, it waits until the state has another stamp, or gives 204."""
    workshop = workshop_of(request)
    for _ in range(int(POLL_SECONDS / _LOOK_SECONDS)):
        await run_in_threadpool(workshop.look_at_disk)
        state = await run_in_threadpool(state_of, workshop)
        if state["stamp"] != request.query_params.get("after"):
            return as_json(state)
        await asyncio.sleep(_LOOK_SECONDS)
        if workshop.is_closed or await request.is_disconnected():
            break
    return Response(status_code=204)


def _files(request: Request) -> Response:
    workshop = workshop_of(request)
    found = folder.files_in(workshop.folder)
    files = [{"name": name, "kind": kind} for name, (_, kind) in found.items()]
    return as_json({"files": files, "suggested": workshop.suggested, "largest": folder.LARGEST_NEW})


def _tile(request: Request) -> Response:
    draft, id_ = workshop_of(request).draft, request.query_params.get("id")
    made = editing.read_draft(draft.path, draft.text)
    for entry, _ in made.catalogue.of_kind("tile"):
        if entry.id == id_:
            return Response(tile_picture(made, entry.id), media_type="image/svg+xml")
    raise Refused(404, "there is no such tile")


async def _command(request: Request) -> Response:
    workshop = workshop_of(request)
    return as_json(await run_in_threadpool(_obey, workshop, await body_of(request, MAX_EDIT)))


def _obey(workshop: Workshop, command: Json) -> Json:
    """The new state, with any notes for the author."""
    notes: list[str] = []
    with workshop.lock:
        if command.pop("identity", workshop.identity) != workshop.identity:
            raise Refused(409, "another page has opened a different file, so nothing was done")
        match text_in(command, "op"):
            case "open" | "create":
                _open(workshop, command)
            case "show":
                workshop.tile = text_in(command, "tile") or None
            case "text":
                workshop.file.type(text_in(command, "text"))
            case "undo":
                workshop.file.undo()
            case "redo":
                workshop.file.redo()
            case "save":
                workshop.file.save()
            case "settle":
                workshop.file.settle(text_in(command, "keep"))
            case _:
                workshop.change(lambda draft: _edited(draft, command, notes))
        return state_of(workshop) | {"notes": notes}


def _open(workshop: Workshop, command: Json) -> None:
    """The page names a file on offer, and never a path."""
    if workshop.opened and workshop.opened.unsaved and command.get("discard") is not True:
        raise Refused(409, "the open file has changes that are not saved")
    if command["op"] == "create":
        workshop.open(folder.create(workshop.folder, command))
    elif found := folder.files_in(workshop.folder).get(text_in(command, "name")):
        workshop.open(found[0])
    else:
        raise Refused(404, "there is no such file in the folder")


def _edited(draft: Draft, command: Json, notes: list[str]) -> str:
    """A batch may mix the panes' commands with those of `editing`."""
    steps = command.get("commands") if command["op"] == "batch" else [command]
    if not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
        raise Refused(400, "`commands` must be a list of commands")
    text = draft.text
    for step in steps:
        if own := parts.COMMANDS.get(text_in(step, "op")):
            text = own(draft if text == draft.text else Draft(draft.path, text), step)
        else:
            text, said = editing.apply(draft.path, text, step)
            notes += said
    return text


_ROUTES = [
    Route("/", _page),
    Route("/state", _state),
    Route("/files", _files),
    Route("/tile", _tile),
    Route("/command", _command, methods=["POST"]),
]

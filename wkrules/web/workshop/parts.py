"""What the panes add to the workshop."""

from collections.abc import Callable

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wkrules.web.guards import as_json, body_of
from wkrules.web.picture import Json
from wkrules.web.workshop import changes, forces, objectives, outline, packs, text, trying
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.session import MAX_EDIT, Workshop, workshop_of


def _route(path: str, answer: Callable[[Workshop, Json], Json], method: str = "POST") -> Route:
    async def endpoint(request: Request) -> Response:
        workshop = workshop_of(request)
        body = await body_of(request, 2 * MAX_EDIT) if method == "POST" else {}  # Two texts.
        return as_json(await run_in_threadpool(answer, workshop, body))

    return Route(path, endpoint, methods=[method])


STATE: dict[str, Callable[[Draft], object]] = {"outline": outline.outline}
"""Each gives a key of the page's state."""
COMMANDS: dict[str, Callable[[Draft, Json], str]] = {
    "put": changes.put,
    "add pack": packs.add_pack,
    "remove pack": packs.remove_pack,
    "add player": forces.add_player,
    "remove player": forces.remove_player,
    "place block": forces.place_block,
    "place artifact": forces.place_artifact,
    "change name": forces.rename,
    "add objective": objectives.add_objective,
}
"""By `op`. Each gives the new text."""
ROUTES = [
    _route("/packs", packs.offer, "GET"),
    _route("/type", text.typed),
    _route("/complete", text.complete),
    _route("/explain", text.explain),
    _route("/trials", trying.trials, "GET"),
    _route("/play", trying.play),
    _route("/keep", trying.keep),
    _route("/simulate", trying.simulate),
    _route("/stop", trying.stop),
    Route("/report", trying.report),
    Route("/report.css", trying.report_style),
]

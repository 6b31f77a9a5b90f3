"""Trying the text as it is: playing it, simulating it, and keeping a game as its test."""

import json

from starlette.requests import Request
from starlette.responses import Response

from wkrules.bots.seating import SHIPPED
from wkrules.documents import InvalidFile
from wkrules.documents.english import counted
from wkrules.render.report.page import STYLE
from wkrules.render.score import ending
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.document import SCRIPT_KEYS
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.recording import script_keys
from wkrules.scenario.runner import try_script
from wkrules.scenario.seats import PERSON
from wkrules.web.picture import Json, digest
from wkrules.web.table import Refused, Table
from wkrules.web.workshop.changes import changed, table_of
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.session import Workshop, workshop_of
from wkrules.web.workshop.simulating import BackgroundSimulation

MAX_GAMES = 100_000
_USUAL_BOT = "greedy"


def _loaded(draft: Draft) -> LoadedScenario:
    if draft.loaded is None or draft.loaded.chapter:
        raise Refused(422, "only a scenario with no mistake in it can be tried")
    return draft.loaded


def trials(workshop: Workshop, body: Json) -> Json:
    """The games that are still open, the newest first, and the last simulation."""
    with workshop.lock:
        games = [_game(n, table) for n, table in reversed(workshop.games.items())]
        return {
            "bots": sorted(SHIPPED, key=lambda bot: bot != _USUAL_BOT),
            "games": games,
            "simulation": workshop.simulation and workshop.simulation.progress(),
        }


def _game(number: int, table: Table) -> Json:
    saved, links = table.saved, []
    game, rules = saved.game, saved.loaded.config.rules
    for link, seats in table.links.items():
        words = "All on one screen" if seats[1:] else f"Play {seats[0]}" if seats else "Watch"
        links.append({"words": words, "path": f"/play/{link}/"})
    stage = f"Turn {game.turn}" if game.turn else "Setting up"
    going = f"{stage}, after {counted(len(saved.orders), 'order')}."
    return {
        "number": number,
        "seats": ", ".join(f"{seat}: {who}" for seat, who in saved.seats.items()),
        "standing": str(ending(game.outcome, rules)) if game.outcome else going,
        "fault": table.fault,
        "links": links,
    }


def play(workshop: Workshop, body: Json) -> Json:
    seats = body.get("seats", {})
    if not isinstance(seats, dict) or not all(isinstance(who, str) for who in seats.values()):
        raise Refused(400, f"`seats` must give `{PERSON}` or a bot for each player")
    with workshop.lock:
        table = workshop.lobby.start(_loaded(workshop.draft), seats, keep=False)
        games = workshop.games | {max(workshop.games, default=0) + 1: table}
        workshop.games = {number: one for number, one in games.items() if not one.closed}
    return trials(workshop, body)


def keep(workshop: Workshop, body: Json) -> Json:
    """The script is put in only if it passes against the text as it now is."""
    table = next((t for number, t in workshop.games.items() if number == body.get("game")), None)
    if table is None:
        raise Refused(404, "there is no such game")

    def with_script(draft: Draft) -> str:
        if {"script", "setup"} & {*table_of(draft)} and body.get("replace") is not True:
            raise Refused(409, "the file already has a script")
        saved = table.saved
        keys = script_keys(saved.loaded, saved.seed, table.orders_given(), after_script=False)
        if "script" not in keys or not saved.orders:
            raise Refused(422, "too little of that game has been played for it to test anything")
        keys = json.loads(json.dumps({"seed": saved.seed, **keys}))
        text = changed(draft, [([key], keys.get(key)) for key in ("seed", *reversed(SCRIPT_KEYS))])
        _require_pass(Draft(draft.path, text))
        return text

    workshop.change(with_script)
    return trials(workshop, body)


def _require_pass(draft: Draft) -> None:
    try:
        if draft.loaded is None:
            raise InvalidFile(draft.problems)
        try_script(draft.loaded)
    except (InvalidFile, ScriptFailure) as error:
        why = error.problems[0].message
        raise Refused(
            422, f"that game would not pass as a test of the text as it is: {why}"
        ) from None


def simulate(workshop: Workshop, body: Json) -> Json:
    games, bot = body.get("games"), body.get("bot", _USUAL_BOT)
    if not isinstance(games, int) or not 1 <= games <= MAX_GAMES:
        raise Refused(422, f"the number of games must be from 1 to {MAX_GAMES:,}")
    if bot not in [*SHIPPED]:
        raise Refused(422, f"no bot is called `{bot}`")
    with workshop.lock:
        loaded = _loaded(draft := workshop.draft)
        if workshop.simulation:
            workshop.simulation.close()
        workshop.simulation = BackgroundSimulation(loaded, games, bot, digest(draft.text))
    return trials(workshop, body)


def stop(workshop: Workshop, body: Json) -> Json:
    if workshop.simulation:
        workshop.simulation.stop()
    return trials(workshop, body)


def report(request: Request) -> Response:
    """With `file`, as the one file that `simulate --report` writes."""
    simulation, is_file = workshop_of(request).simulation, "file" in request.query_params
    page = simulation and simulation.report(None if is_file else "report.css")
    if page is None:
        raise Refused(404, "no simulation has finished a game")
    return Response(page, media_type="text/html")


def report_style(request: Request) -> Response:
    workshop_of(request)
    return Response(STYLE, media_type="text/css")

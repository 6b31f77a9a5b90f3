"""`wkrules serve --as SEAT`."""

import secrets
import socket
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from rich.text import Text

from wkrules.cli.own_seats import own_seats, sit
from wkrules.cli.seating import seating
from wkrules.messages import Message
from wkrules.render.lines import line, wrapped
from wkrules.scenario.by_file import new_notes
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.save_file import unused_path
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import console
from wkrules.translating import shown
from wkrules.web.by_file import ByFileLobby
from wkrules.web.server import Server, address


def title(saved: SavedGame) -> Text:
    said = Message("serve.saved_in", game=shown(saved.loaded).name, file=saved.path)
    return line(*(line(str(part), style="bold" * (name == "game")) for name, part in said.parts()))


def begin(
    loaded: LoadedScenario,
    bots: Sequence[str],
    own: Sequence[str],
    seed: int | None,
    folder: Path,
) -> Path:
    """Save a new game, and give its file."""
    path = unused_path(folder, loaded.path.stem)
    seats, seed = seating(loaded, bots, {}), secrets.randbits(53) if seed is None else seed
    own_seats(loaded, own, seats)  # So that a mistake leaves no file.
    SavedGame.new(loaded, path, seed=seed, seats=seats, notes=new_notes()).close()
    return path


def serve(
    path: Path,
    bots: Sequence[str],
    own: Sequence[str],
    host: str,
    listening: socket.socket,
    *,
    accept: bool,
    pace: float,
    lang: str | None,
) -> None:
    with SavedGame.open(path) as saved:
        saved.seats = seating(saved.loaded, bots, saved.seats)
        by_file = sit(saved, own, accept=accept)
        with closing(ByFileLobby(by_file, partial(sit, words=own), pace)) as lobby:
            said = [by_file.greeting, *filter(None, [by_file.errand()])]
            console.show(
                [
                    title(saved),
                    *wrapped(Message("note.all", notes=said), console.width()),
                    line(f"  {address(host, listening)}/play/{lobby.link}/"),
                    line(),
                    line(Message("serve.running")),
                ]
            )
            with suppress(KeyboardInterrupt):
                Server(lobby, host, lang=lang).run([listening])

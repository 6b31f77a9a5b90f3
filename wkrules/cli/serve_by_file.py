"""`wkrules serve --as SEAT`."""

import secrets
import socket
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from wkrules.cli.arguments import load_game
from wkrules.cli.own_seats import own_seats, sit
from wkrules.cli.seating import seating
from wkrules.documents import Problems
from wkrules.render.lines import line, wrapped
from wkrules.scenario.by_file import new_notes
from wkrules.scenario.document import locate
from wkrules.scenario.save_file import unused_path
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import console
from wkrules.web.by_file import ByFileLobby
from wkrules.web.server import Server, address


def begin(
    scenario: str,
    packs: Sequence[str],
    armies: Sequence[str],
    bots: Sequence[str],
    own: Sequence[str],
    seed: int | None,
    folder: Path,
) -> Path:
    """Save a new game, and give its file."""
    source = locate(scenario)
    loaded, path = load_game(source, packs, armies, Problems()), unused_path(folder, source.stem)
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
) -> None:
    with SavedGame.open(path) as saved:
        saved.seats = seating(saved.loaded, bots, saved.seats)
        by_file = sit(saved, own, accept=accept)
        with closing(ByFileLobby(by_file, partial(sit, words=own), pace)) as lobby:
            said = [by_file.greeting, *filter(None, [by_file.errand()])]
            console.show(
                [
                    line(line(saved.loaded.name, style="bold"), f", saved in {path}"),
                    *wrapped(" ".join(map(str, said)), console.width()),
                    line(f"  {address(host, listening)}/play/{lobby.link}/"),
                    line(),
                    line("Every order is saved. Ctrl-C stops the server."),
                ]
            )
            with suppress(KeyboardInterrupt):
                Server(lobby, host).run([listening])

"""What the words on a command line name: a scenario, a seat, a file to write."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from wkrules.cli import terminal
from wkrules.documents import Problems, did_you_mean, fold, printable
from wkrules.scenario.loading import Loaded, load
from wkrules.scenario.origin import sources_of


def load_for(path: Path, packs: Iterable[str], player: str | None) -> tuple[Loaded, str | None]:
    """The scenario, and the seat that `--as` names. With none, its warnings are printed."""
    problems = Problems()
    loaded = load(path, problems, packs)
    if player is not None:  # A warning quotes the file, which may be about a hidden block.
        return loaded, seat_named(loaded, player, "--as")
    for warning in problems.warnings:
        terminal.complain(warning.render())
    return loaded, None


def seat_named(loaded: Loaded, name: str, option: str) -> str:
    """The player that an option names, in any letter case."""
    seats = loaded.setting.seats
    for seat in seats:
        if fold(seat) == fold(name):
            return seat
    message = f"no player is called `{name}`; {did_you_mean(name, seats)}"
    raise click.BadParameter(printable(message), param_hint=option)


def output_path(name: str, option: str, scenario: Path, loaded: Loaded) -> Path:
    """A file to write later. Checked first, so that no game is played in vain."""
    path, fault = Path(name), None
    if os.path.isdir(path):
        fault = "it is a folder"
    elif not os.path.isdir(path.parent):
        fault = f"there is no folder {path.parent}"
    elif not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        fault = "permission denied"
    elif os.path.exists(path) and any(path.samefile(s.name) for s in sources_of(scenario, loaded)):
        fault = "the game is set up from that file"
    if fault:
        raise click.BadParameter(printable(f"cannot write {name}: {fault}"), param_hint=option)
    return path

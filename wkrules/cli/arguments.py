"""What the words on a command line name: a scenario, a seat, an army, a file to write."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from wkrules.cli.options import bad_value
from wkrules.content import Ruleset
from wkrules.content.model import Booster
from wkrules.content.packs import shipped_armies
from wkrules.documents import (
    DISK,
    Problems,
    did_you_mean,
    fold,
    printable,
    real_path,
    suggest,
    write_whole,
)
from wkrules.documents.files import YAML_SUFFIXES
from wkrules.documents.problems import refusal
from wkrules.errors import reason_for
from wkrules.scenario.document import SAVE_KIND
from wkrules.scenario.loading import Armies, LoadedScenario, load
from wkrules.scenario.notes import idle_in, notes_on
from wkrules.scenario.origin import Origin
from wkrules.terminal import console

PLAYED_BY_BOTS = "Played by bots."
"""How a recording begins."""


def load_game(
    path: Path, packs: Iterable[str], armies: Sequence[str], problems: Problems
) -> LoadedScenario:
    """With `--pack` and `--army`. What the user should know of those is printed."""
    packs = list(packs)
    written = loaded = load(path, Problems() if armies else problems, packs)
    if armies:
        brought, chosen = _armies_named(written, armies)
        loaded = load(path, problems, [*packs, *brought], armies=chosen)
    say_notes(notes_on(loaded))
    if armies and (written.script.turns or "setup" in written.table):
        say_notes(["The file's script was written for other armies, and is not played."])
    return loaded


def say_notes(notes: Iterable[str]) -> None:
    for note in notes:
        console.complain(printable(f"note: {note}"))


def load_for(
    path: Path, packs: Iterable[str], player: str | None, armies: Sequence[str] = ()
) -> tuple[LoadedScenario, str | None]:
    """The scenario, and the seat that `--as` names. With none, its warnings are printed."""
    problems = Problems()
    loaded = load_game(path, packs, armies, problems)
    if player is not None:  # A warning quotes the file, which may be about a hidden block.
        return loaded, seat_named(loaded, player, "--as")
    for warning in problems.warnings:
        console.complain(warning.render())
    return loaded, None


def load_one_game(path: Path, packs: Iterable[str], armies: Sequence[str] = ()) -> LoadedScenario:
    """For a command that does not go on to a campaign's later chapters."""
    loaded, _ = load_for(path, packs, None, armies)
    if loaded.chapter:
        first = f"only its first chapter, `{loaded.chapter.id}`, is played"
        console.complain(printable(f"note: this is a campaign, and {first}"))
    return loaded


def seat_named(loaded: LoadedScenario, name: str, option: str) -> str:
    """The player that an option names, in any letter case."""
    seats = loaded.config.seats
    for seat in seats:
        if fold(seat) == fold(name):
            return seat
    message = f"no player is called `{name}`; {did_you_mean(name, seats)}"
    raise bad_value(option, message)


def _armies_named(loaded: LoadedScenario, options: Sequence[str]) -> tuple[list[str], Armies]:
    """The packs of shipped armies that the scenario lacks, and each seat's army."""
    chosen: dict[str, tuple[str, ...]] = {}
    brought, rules = list[str](), loaded.config.rules
    for option in options:
        word, equals, army = option.rpartition("=")
        if not equals:
            raise bad_value("--army", f"write SEAT={army or 'ARMY'}")
        seat, found = seat_named(loaded, word, "--army"), rules.find("army", army)
        if not found and fold(army) in shipped_armies():
            found = (fold(army),)
            brought += found
        if len(found) != 1 or seat in chosen:
            hint = did_you_mean(army, found or rules.armies) or "`wkrules list armies` has some"
            if not found and (guess := suggest(army, shipped_armies())):
                hint = hint if hint.startswith("did") else f"did you mean `{guess}`?"
            message = f"no army is called `{army}`; {hint}"
            message = f"two armies are given for {seat}" if seat in chosen else message
            raise bad_value("--army", message)
        chosen[seat] = found
    return brought, tuple(chosen.items())


def origin_of(path: Path, loaded: LoadedScenario) -> Origin:
    """Of a game that `load_game` gave."""
    return replace(Origin.of(path, loaded.added_packs), armies=loaded.armies)


def booster_named(rules: Ruleset, name: str | None) -> Booster:
    """With no name, the first to be loaded."""
    found = tuple(rules.boosters)[:1] if name is None else rules.find("booster", name)
    if len(found) == 1:
        return rules.boosters[found[0]]
    if name is None or not rules.boosters:
        raise click.UsageError("these packs have nothing under `boosters` to draw from")
    if found:
        message = f"`{name}` is ambiguous; write {' or '.join(found)}"
    else:
        message = f"no booster is called `{name}`; {did_you_mean(name, rules.boosters)}"
    raise bad_value("--from", message)


def check_comparison(without: LoadedScenario, with_: Origin, name: str) -> None:
    loaded = with_.load()
    before, after = ({pack.path for pack in x.catalogue.packs} for x in (without, loaded))
    if {path and real_path(path) for path in before} == {
        path and real_path(path) for path in after
    }:
        message = f"the scenario already loads {name}, so there is nothing to compare"
        raise bad_value("--compare", message)
    say_notes(why for word, why in idle_in(loaded).items() if word == str(with_.packs[-1]))


def write_output(name: str, text: str | bytes, *, overwrite: bool = True) -> None:
    try:
        if not overwrite and Path(name).exists():
            raise refusal(None, f"{name} already exists", "add --force to replace it")
        write_whole(Path(name), text.encode() if isinstance(text, str) else text)
    except OSError as error:
        raise refusal(None, f"cannot write {name}: {reason_for(error)}") from None


def output_path(name: str, option: str, loaded: LoadedScenario) -> Path:
    """A file to write later. Checked first, so that no game is played in vain."""
    path, fault = Path(name), None
    if os.path.isdir(path):
        fault = "it is a folder"
    elif not os.path.isdir(path.parent):
        fault = f"there is no folder {path.parent}"
    elif not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        fault = "permission denied"
    elif os.path.exists(path) and any(
        path.samefile(DISK.archive_of(read) or read) for read in loaded.files.texts
    ):
        fault = "the game is set up from that file"
    elif _is_someones_work(path, recording=option == "--record"):
        fault = "a scenario, pack or saved game is there; remove it first, or choose another name"
    if fault:
        raise bad_value(option, f"cannot write {name}: {fault}")
    return path


def output_folder(name: str, option: str) -> Path:
    """A folder to make and write in later."""
    path = Path(name)
    nearest = next(one for one in (path, *path.absolute().parents) if os.path.lexists(one))
    if not os.path.isdir(nearest):
        raise bad_value(option, f"cannot write in {name}: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise bad_value(option, f"cannot write in {name}: permission denied")
    return path


def _is_someones_work(path: Path, *, recording: bool) -> bool:
    """Results may replace results, and a recording a recording."""
    try:
        if not os.path.isfile(path):
            return False
        with path.open("rb") as file:
            start = file.read(200)
    except OSError:
        return True
    if not start or (recording and start.startswith(f"# {PLAYED_BY_BOTS}".encode())):
        return False
    return SAVE_KIND.encode() in start or path.suffix.lower() in (*YAML_SUFFIXES, ".zip")

"""`--as` and `--accept`, for a game that is played by file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from wkrules.cli.arguments import seat_named
from wkrules.cli.options import bad_value
from wkrules.scenario.by_file import ByFile
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON


def own_seats(loaded: LoadedScenario, words: Sequence[str], seats: Mapping[str, str]) -> list[str]:
    """Less any that is only in other chapters of a campaign."""
    chapter = loaded.chapter
    here = [w for w in words if not (chapter and chapter.is_seated_elsewhere(w, loaded.config))]
    found = [seat_named(loaded, word, "--as") for word in here]
    for seat in found:
        if seat not in seats:
            raise bad_value("--as", f"{seat} plays itself in this scenario")
        if seats[seat] != PERSON:
            how = f"to take it over, add --bot {seat}={PERSON}"
            raise bad_value("--as", f"{seat} is played by the bot `{seats[seat]}`; {how}")
    return found


def sit(saved: SavedGame, words: Sequence[str], *, accept: bool = False) -> ByFile:
    seats = own_seats(saved.loaded, words, saved.seats)
    return ByFile(saved, seats, Path(click.get_app_dir("wkrules")) / "seen", accept=accept)

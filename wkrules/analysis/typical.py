"""A typical win for each side: choosing it, and saving it to be stepped through."""

import json
import os
import re
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from wkrules.analysis.course import best_turn, margin
from wkrules.analysis.plan import Fixture
from wkrules.analysis.reasons import median
from wkrules.analysis.referee import Result
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.save_file import summarize
from wkrules.scenario.saves import SavedGame, SaveError
from wkrules.scenario.seats import PERSON

_NOTE = "typical_win"
"""In a save's notes, so that a later run knows that it may replace the file."""


class _Kind(NamedTuple):
    """Wins that are alike in all this need only one example."""

    ending: tuple[str, str]
    turns: int
    margin: int


class Win(NamedTuple):
    fixture: Fixture
    facts: dict[str, Any]
    record: bytes


class TypicalWins:
    def __init__(self) -> None:
        self._counts: dict[str, Counter[_Kind]] = defaultdict(Counter)
        self._first: dict[tuple[str, _Kind], Win] = {}

    def add(self, result: Result) -> None:
        assert result.outcome is not None
        ending = (result.outcome.reason, result.outcome.objective or "")
        for side in result.winners:
            kind = _Kind(ending, result.turns, margin(result.scores, side))
            self._counts[side][kind] += 1
            known = self._first.get((side, kind))
            if known is None or result.fixture < known.fixture:
                self._first[side, kind] = Win(result.fixture, _facts(result, side), result.record)

    def of(self, side: str) -> Win:
        """Of those with its commonest ending, the median in length, and then in margin."""
        kinds, endings = self._counts[side], Counter[tuple[str, str]]()
        for kind, count in kinds.items():
            endings[kind.ending] += count
        ending = max(sorted(endings), key=endings.__getitem__)
        lengths = Counter(kind.turns for kind in kinds.elements() if kind.ending == ending)
        turns = median(lengths)
        margins = {
            kind.margin: count for kind, count in kinds.items() if kind[:2] == (ending, turns)
        }
        return self._first[side, _Kind(ending, turns, median(margins))]


def _facts(result: Result, side: str) -> dict[str, Any]:
    assert result.outcome is not None
    turn = best_turn(result.course, side)
    deeds = [deed for deed in result.course.deeds if deed.turn == turn and deed.side == side]
    return {
        "game": result.fixture.number,
        "seed": result.fixture.seed,
        "turns": result.turns,
        "reason": result.outcome.reason,
        "objective": result.outcome.objective,
        "scores": result.scores,
        "best_turn": turn,
        "deeds": [{"kind": deed.kind, "what": deed.what} for deed in dict.fromkeys(deeds)],
        "saved": None,
    }


def file_name(side: str, taken: set[str]) -> str:
    """A team may be called anything, and some systems do not tell capitals apart."""
    name = re.sub(r"\W+", "-", side.lower())[:40].strip("-") or "side"
    while name in taken:
        name += "_"
    taken.add(name)
    return name


def save(win: Win, loaded: LoadedScenario, path: Path) -> None:
    """It replaces an earlier typical win, and nothing else. Raises WkrulesError."""
    if os.path.lexists(path) and not _is_typical_win(path):
        raise SaveError(f"{path} is another file, which is kept")
    seats = dict.fromkeys(loaded.config.played, PERSON)
    saved = SavedGame.new(loaded, None, seed=win.fixture.seed, seats=seats, notes={_NOTE: True})
    for player, order in json.loads(zlib.decompress(win.record)):
        saved.apply(player, order)
    saved.write_to(path)


def _is_typical_win(path: Path) -> bool:
    try:
        return _NOTE in summarize(path).notes
    except (SaveError, OSError):
        return False

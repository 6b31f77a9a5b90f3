"""Keeps a simulation's tallies, rows and failed games."""

import csv
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from wkrules.analysis import typical
from wkrules.analysis.fairness import Sweep
from wkrules.analysis.plan import Fixture, Plan
from wkrules.analysis.referee import Result
from wkrules.analysis.tally import Comparison, Tally, measures
from wkrules.documents import printable
from wkrules.engine import NEUTRAL
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import RecordingError, save_failure
from wkrules.scenario.settings import Setting

FAILURES_LISTED = 10
_HOPELESS = 20
"""A run with no set length stops when so many games have failed, and fewer finished."""
_FORMULA = re.compile(r"[\s\"']*[=+\-@＝＋－＠]")


class Simulation(ExitStack):
    def __init__(
        self,
        plan: Plan,
        loads: Mapping[Origin, LoadedScenario],
        failures: Path,
        rows: Path | None = None,
        varied: Sequence[Mapping[Setting, Any]] = (),
    ) -> None:
        """Games that fail are saved in the folder `failures`. `rows` gets a line of CSV a game.

        For a sweep, `varied` has each arm's values.
        """
        super().__init__()
        self.plan, self.loads, self.folder = plan, loads, failures
        self.tallies = [Tally(arm, [loads[s.origin] for s in arm], plan.until) for arm in plan.arms]
        self.comparison = Comparison(*self.tallies) if plan.arms[1:] and not varied else None
        self.sweep = Sweep(self.tallies, self._judged_by(varied[0])) if varied else None
        self.values = [{one.name: value for one, value in arm.items()} for arm in varied]
        self.stopped: str | None = None
        """Why no more games are wanted, under `until`: `known`, `failures` or `cap`."""
        self.failures: list[dict[str, Any]] = []
        self.played = 0
        self._rows = rows
        self._written = 0

    def add(self, result: Result) -> None:
        fixture, script = result.fixture, None
        self.played += 1
        self.tallies[fixture.arm].add(result)
        if self.comparison:
            self.comparison.add(result)
        if self.sweep:
            self.sweep.add(result)
        if result.failure:
            script = self._save(result)
        if self._rows:
            self._write(self._row(result, script))
        self.stopped = self._why_stop(fixture)

    def _why_stop(self, last: Fixture) -> str | None:
        """Only once every arm and seating has had as many games, with none left out."""
        plan = self.plan
        is_whole = self.played == last.number * len(plan.arms)
        if not plan.until or not is_whole or last.number % len(plan.arms[0]):
            return None
        if all(tally.is_known(plan.until) for tally in self.tallies):
            return "known"
        if any(one.failed.total() >= max(_HOPELESS, one.finished) for one in self.tallies):
            return "failures"
        return "cap" if self.played == plan.total else None

    def _judged_by(self, settings: Mapping[Setting, Any]) -> str:
        """Where armies move round the seats, a change to one of them does not show in a seat."""
        armies_move = len({seating.origin for seating in self.plan.arms[0]}) > 1
        return "army" if armies_move and all(one.goes_with_an_army for one in settings) else "seat"

    def figures(self) -> dict[str, Any]:
        """The report's figures, for the games that have been added."""
        seatings = [
            {seat: {"army": self._army(origin, seat), "bot": bot} for seat, bot in bots.items()}
            for origin, bots in self.plan.arms[0]
        ]
        arms, until, vary = [tally.summary() for tally in self.tallies], None, None
        if self.plan.until:
            until = {"points": self.plan.until.points, "cap": self.plan.games}
        if self.sweep:
            vary = self.sweep.summary()
            for one, values, arm in zip(vary["values"], self.values, arms, strict=True):
                one |= {"set": values, "results": arm}
        return {
            "seed": self.plan.seed,
            "planned": self.played if self.stopped else self.plan.total,
            "played": self.played,
            "seatings": seatings,
            "results": arms[(vary and vary["fairest"]) or 0],
            "with_pack": arms[1] if self.comparison else None,
            "difference": self.comparison and self.comparison.summary(),
            "failures": self.failures,
            "until": until and {**until, "stopped": self.stopped},
            "vary": vary,
        }

    def save_wins(self, figures: dict[str, Any], folder: Path) -> list[str]:
        """Those of the arms that the report tells in full. Gives a note for each that failed.

        `figures` is from `figures()`, and gets the files' names.
        """
        told = {(figures["vary"] and figures["vary"]["fairest"]) or 0: figures["results"]}
        told |= {1: figures["with_pack"]} if self.comparison else {}
        notes = []
        for at, (arm, results) in enumerate(told.items()):
            names: set[str] = set()
            for winner in results["why"]["winners"]:
                win = self.tallies[arm].typical.of(winner["side"])
                origin = self.plan.seating(win.fixture).origin
                name = f"{origin.path.stem[:80]}-{typical.file_name(winner['side'], names)}"
                path = folder / f"{name}{'-with-pack' * at}.json"
                try:
                    typical.save(win, self.loads[origin], path)
                    winner["typical"]["saved"] = str(path)
                except WkrulesError as error:
                    notes.append(f"A typical win for {winner['side']} was not saved: {error}.")
        return notes

    def _army(self, origin: Origin, seat: str) -> str:
        return "+".join(self.loads[origin].config.seats[seat].armies)

    def _save(self, result: Result) -> str | None:
        fixture, message = result.fixture, result.message
        origin, bots = self.plan.seating(fixture)
        name = f"{origin.path.stem[:80]}-seed{self.plan.seed}-game{fixture.number}"
        path: Path | None
        with_pack = bool(self.comparison and fixture.arm)
        name += f"-value{fixture.arm + 1}" if self.sweep else "-with-pack" * with_pack
        path = self.folder / f"{name}.yaml"
        note = f"{message}\nPlayed by bots. {', '.join(f'{s}: {b}' for s, b in bots.items())}."
        try:
            save_failure(origin, self.loads[origin], fixture.seed, result.orders, path, note)
        except RecordingError as error:
            path, message = None, f"{message} (not saved: {error})"
        script = str(path) if path else None
        facts: dict[str, Any] = {
            "game": fixture.number,
            "with_pack": with_pack,
            "seed": fixture.seed,
        }
        facts |= {"set": self.values[fixture.arm]} if self.sweep else {}
        if len(self.failures) < FAILURES_LISTED:
            self.failures.append(
                {**facts, "kind": result.failure, "message": message, "script": script}
            )
        return script

    def _row(self, result: Result, script: str | None) -> dict[str, Any]:
        fixture, outcome = result.fixture, result.outcome
        origin, bots = self.plan.seating(fixture)
        row: dict[str, Any] = {"game": fixture.number, "seed": fixture.seed}
        if self.comparison:
            row["with_pack"] = fixture.arm
        if self.sweep:
            row |= self.values[fixture.arm]
        for seat, bot in bots.items():
            row |= {f"army_{seat}": self._army(origin, seat), f"bot_{seat}": bot}
        row["result"] = result.ending
        row["winner"] = outcome and outcome.winner
        row["reason"] = outcome.reason if outcome else result.failure
        row["objective"] = outcome and outcome.objective
        row |= {name: value if outcome else None for name, value in measures(result).items()}
        for one in self.loads[origin].config.seats.values():
            if one.kind != NEUTRAL:
                row[f"score_{one.side}"] = result.scores.get(one.side)
        return {**row, "error": result.message, "script": script}

    def _write(self, row: dict[str, Any]) -> None:
        assert self._rows is not None
        if not self._written:  # Not before, so that a run that plays nothing replaces nothing.
            self._csv = csv.writer(self.enter_context(self._rows.open("w", 1, "utf-8", newline="")))
            self._csv.writerow(map(cell, row))
        self._csv.writerow(map(cell, row.values()))
        self._written += 1


def cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it.

    That includes text after a semicolon, at which spreadsheets in many countries split a line.
    """
    if not isinstance(value, str):
        return value
    return ";".join("'" + p if _FORMULA.match(p) else p for p in printable(value).split(";"))

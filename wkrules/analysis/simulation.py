"""Keeps a simulation's tallies, rows and failed games."""

import csv
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from wkrules.analysis.plan import Plan
from wkrules.analysis.referee import Result
from wkrules.analysis.tally import Comparison, Tally, measures
from wkrules.documents import printable
from wkrules.engine import NEUTRAL
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import RecordingError, save_failure

FAILURES_LISTED = 10
_FORMULA = re.compile(r"[\s\"']*[=+\-@＝＋－＠]")


class Simulation(ExitStack):
    def __init__(
        self,
        plan: Plan,
        loads: Mapping[Origin, LoadedScenario],
        failures: Path,
        rows: Path | None = None,
    ) -> None:
        """Games that fail are saved in the folder `failures`. `rows` gets a line of CSV a game."""
        super().__init__()
        self.plan, self.loads, self.folder = plan, loads, failures
        self.tallies = [Tally(arm, [loads[s.origin] for s in arm]) for arm in plan.arms]
        self.comparison = Comparison(*self.tallies) if plan.arms[1:] else None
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
        if result.failure:
            script = self._save(result)
        if self._rows:
            self._write(self._row(result, script))

    def figures(self) -> dict[str, Any]:
        """The report's figures, for the games that have been added."""
        seatings = [
            {seat: {"army": self._army(origin, seat), "bot": bot} for seat, bot in bots.items()}
            for origin, bots in self.plan.arms[0]
        ]
        return {
            "seed": self.plan.seed,
            "planned": self.plan.total,
            "played": self.played,
            "seatings": seatings,
            "results": self.tallies[0].summary(),
            "with_pack": self.tallies[1].summary() if self.comparison else None,
            "difference": self.comparison and self.comparison.summary(),
            "failures": self.failures,
        }

    def _army(self, origin: Origin, seat: str) -> str:
        return "+".join(self.loads[origin].config.seats[seat].armies)

    def _save(self, result: Result) -> str | None:
        fixture, message = result.fixture, result.message
        origin, bots = self.plan.seating(fixture)
        name = f"{origin.path.stem[:80]}-seed{self.plan.seed}-game{fixture.number}"
        path: Path | None
        path = self.folder / f"{name}{'-with-pack' * fixture.arm}.yaml"
        note = f"{message}\nPlayed by bots. {', '.join(f'{s}: {b}' for s, b in bots.items())}."
        try:
            save_failure(origin, self.loads[origin], fixture.seed, result.orders, path, note)
        except RecordingError as error:
            path, message = None, f"{message} (not saved: {error})"
        script = str(path) if path else None
        facts = {"game": fixture.number, "with_pack": bool(fixture.arm), "seed": fixture.seed}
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

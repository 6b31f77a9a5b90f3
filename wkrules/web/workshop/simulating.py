"""A simulation that runs beside the server."""

import threading
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from wkrules.analysis.plan import Fixture, Plan, Seating
from wkrules.analysis.referee import Referee, Result
from wkrules.analysis.runner import Runner
from wkrules.analysis.simulation import Simulation
from wkrules.errors import WkrulesError
from wkrules.render.report.page import report_page
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.notes import notes_on
from wkrules.scenario.origin import Origin
from wkrules.web.picture import Json

_UNWON = {"draw": "Drawn", "defeat": "Lost", "failed": "Went wrong"}


class BackgroundSimulation:
    """It begins at once, and plays the games that `wkrules simulate` would.

    `version` tells which text it was given.
    """

    def __init__(self, loaded: LoadedScenario, games: int, bot: str, version: str) -> None:
        self._loaded, self._version = loaded, version
        self._origin = Origin(loaded.path).carrying(loaded)
        seating = Seating(self._origin, dict.fromkeys(loaded.config.played, bot))
        self._plan = Plan(((seating,),), games, loaded.seed)
        self._runner = Runner[Fixture, Result](Referee(self._plan))
        self._endings: list[tuple[str, str | None]] = []
        self._error = ""
        self._figures: Json | None = None
        self._failures = TemporaryDirectory(prefix="wkrules-failures-")
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """The games that have finished still make a report."""
        self._runner.interrupted = True
        self._thread.join()

    def close(self) -> None:
        self.stop()
        self._failures.cleanup()

    def _run(self) -> None:
        loaded, runner = self._loaded, self._runner
        simulation = Simulation(self._plan, {self._origin: loaded}, Path(self._failures.name))
        try:
            with runner, simulation:
                for result in runner.results(self._plan.fixtures()):
                    simulation.add(result)
                    self._note(result)
            heading = {"scenario": loaded.name, "compare": None, "notes": notes_on(loaded)}
            self._figures = heading | simulation.figures() if simulation.played else None
            self._error = str(runner.error or self._error)
        except WkrulesError as error:
            self._error = str(error)

    def _note(self, result: Result) -> None:
        """A side is shown in the colour of its first player."""
        winners, seats = sorted(result.winners), self._loaded.config.seats.values()
        player = next((seat.name for seat in seats if seat.side in winners), None)
        words = f"Won by {' and '.join(winners)}" if winners else _UNWON[result.ending]
        self._endings.append((words, player))
        self._error = self._error or result.message

    def progress(self) -> Json:
        running, endings = self._thread.is_alive(), Counter(list(self._endings))
        return {
            "running": running,
            "played": endings.total(),
            "planned": self._plan.total,
            "endings": [[*ending, count] for ending, count in endings.most_common()],
            "error": self._error,
            "version": self._version,
        }

    def report(self, stylesheet: str | None) -> str | None:
        return (
            report_page(self._figures, self._loaded.config, stylesheet) if self._figures else None
        )

"""Full games at trial costs, as a job for the runner."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from wkrules.analysis.plan import Fixture, Plan, Seating
from wkrules.analysis.referee import Referee
from wkrules.documents import InvalidFile
from wkrules.engine import Given
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin

SCENARIO, BOT = "duel", "greedy"
_KEPT = 16
"""Loaded games in each process: enough for one army against eight, in both seats."""

Figures = tuple[tuple[str, str, int], ...]
"""Each is `unit`, `artifact` or `spell`, a full id, and a cost or level."""


class Duel(NamedTuple):
    armies: tuple[str, ...]
    """In the order of the seats."""
    figures: Figures
    seed: int


class Played(NamedTuple):
    armies: tuple[str, ...]
    winner: str | None = None
    bought: frozenset[str] = frozenset()
    failure: str = ""


def as_changes(figures: Figures) -> dict[str, dict[str, dict[str, int]]]:
    """What goes under `patch`."""
    patch: dict[str, Any] = {}
    for kind, id_, figure in figures:
        patch.setdefault(f"{kind}s", {})[id_] = {"level" if kind == "spell" else "cost": figure}
    return patch


@dataclass
class DuelJob:
    origin: Origin
    """With a copy of its files, so that another machine needs none of them."""

    @classmethod
    def of(cls, packs: Iterable[str], armies: Iterable[str]) -> tuple["DuelJob", LoadedScenario]:
        """Raises InvalidFile if the game cannot be played with these packs."""
        path = shipped_scenarios()[SCENARIO]
        # The packs may have taken away the armies that the file names.
        seats = zip(Origin.of(path).load().config.played, armies, strict=False)
        origin = replace(Origin.of(path, packs), armies=tuple((s, (army,)) for s, army in seats))
        loaded = origin.load()
        return cls(origin.carrying(loaded)), loaded

    def prepare(self) -> None:
        self._loaded = self.origin.load()
        self._referee = lru_cache(_KEPT)(self._new_referee)

    def _new_referee(self, armies: tuple[str, ...], figures: Figures) -> Referee:
        seats = self._loaded.config.played
        origin = self.origin.changed(self._loaded, {"content": {"patch": as_changes(figures)}})
        origin = replace(origin, armies=tuple(zip(seats, zip(armies), strict=True)))
        referee = Referee(Plan(((Seating(origin, dict.fromkeys(seats, BOT)),),), 1, 0))
        referee.prepare()
        return referee

    def play(self, duel: Duel, on_order: Callable[[Given], None]) -> Played:
        try:
            referee = self._referee(duel.armies, duel.figures)
        except InvalidFile as error:
            return Played(duel.armies, failure=error.problems[0].message)
        result, config = referee.play(Fixture(1, 0, 0, duel.seed), on_order), self._loaded.config
        seated = zip(config.played, duel.armies, strict=True)
        winners = [army for seat, army in seated if config.side[seat] in result.winners]
        bought = frozenset(id_ for kind, id_ in result.users if kind != "spell")
        return Played(
            duel.armies, winners[0] if len(winners) == 1 else None, bought, result.message
        )

    def failed(self, duel: Duel, kind: str, message: str, orders: list[Given]) -> Played:
        return Played(duel.armies, failure=message)

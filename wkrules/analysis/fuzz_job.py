"""Fuzzing, as a job for the runner. A task is a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wkrules.analysis.fuzzing import Fault, Trial, random_trial
from wkrules.engine import Given
from wkrules.scenario.origin import Origin


class Fuzzed(NamedTuple):
    orders: int
    faulty: Trial | None
    """The game, if it showed a fault."""
    can_replay: bool = True
    """False if playing it again might hang or kill this process."""


@dataclass
class FuzzJob:
    origin: Origin
    max_turns: int | None = None

    def prepare(self) -> None:
        self._loaded = self.origin.load()

    def play(self, seed: int, on_order: Callable[[Given], None]) -> Fuzzed:
        trial = random_trial(self._loaded, seed, self.max_turns, on_order)
        return Fuzzed(len(trial.orders), trial if trial.fault else None)

    def failed(self, seed: int, kind: str, message: str, orders: list[Given]) -> Fuzzed:
        cause = "an order takes too long" if kind == "endless" else "the game kills its process"
        trial = Trial(seed, orders, 0, Fault(kind, cause, message))
        return Fuzzed(len(orders), trial, can_replay=False)

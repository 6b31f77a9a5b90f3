"""A job together with its files, for workers on other machines."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wkrules.analysis.fuzz_job import FuzzJob
from wkrules.analysis.plan import Plan, Seating
from wkrules.analysis.referee import Referee, Result
from wkrules.analysis.shipment import Shipment
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import Given


class ShippedJob:
    def __init__(self, job: Any, loads: Mapping[Origin, LoadedScenario]) -> None:
        plan = Plan(((Seating(job.origin, {}),),), 0, 0) if isinstance(job, FuzzJob) else job.plan
        self._job, self._shipment = job, Shipment.of(plan, loads)

    def prepare(self) -> None:
        with TemporaryDirectory(prefix="wkrules-") as self._folder:
            try:
                plan = self._shipment.unpack(Path(self._folder))
                if isinstance(self._job, FuzzJob):
                    self._job = replace(self._job, origin=plan.arms[0][0].origin)
                else:
                    self._job = Referee(plan)
                self._job.prepare()
            except WkrulesError as error:
                raise WkrulesError(str(error).replace(self._folder, "")) from None

    def play(self, task: Any, on_order: Callable[[Given], None]) -> Any:
        result = self._job.play(task, on_order)
        if isinstance(result, Result):
            result.message = result.message.replace(self._folder, "")
        elif trial := result.faulty:
            fault = trial.fault._make(text.replace(self._folder, "") for text in trial.fault)
            result = result._replace(faulty=trial._replace(fault=fault))
        return result

    def failed(self, task: Any, kind: str, message: str, orders: list[Given]) -> Any:
        return self._job.failed(task, kind, message, orders)

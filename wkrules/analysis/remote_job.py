"""What a job needs on another machine: the same wkrules, and the code of users' bots."""

from collections.abc import Callable, Iterable
from typing import Any

from wkrules.analysis.bot_code import BotCode
from wkrules.analysis.workers import Job
from wkrules.engine import Given
from wkrules.errors import WkrulesError
from wkrules.version import __version__


class RemoteJob:
    def __init__(self, job: Job[Any, Any], bots: Iterable[str]) -> None:
        self._job, self._bots, self._version = job, BotCode(bots), __version__

    def prepare(self) -> None:
        if self._version != __version__:
            hint = "install the same wkrules on every machine"
            raise WkrulesError(f"it has wkrules {__version__}, not {self._version}; {hint}")
        self._bots.install()
        self._job.prepare()

    def play(self, task: Any, on_order: Callable[[Given], None]) -> Any:
        return self._job.play(task, on_order)

    def failed(self, task: Any, kind: str, message: str, orders: list[Given]) -> Any:
        return self._job.failed(task, kind, message, orders)

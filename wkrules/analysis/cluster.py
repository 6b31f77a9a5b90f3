"""Playing a pool's games on a Dask cluster."""

import time
from collections.abc import Callable
from copy import copy
from functools import partial
from importlib import import_module
from typing import Any

from wkrules.analysis.workers import Pool, WorkerError
from wkrules.documents import printable

CONNECT_SECONDS = 10
WAIT_SECONDS = 60
"""How long to wait on a cluster that has no workers."""


class Cluster:
    """Games run in children of Dask's workers, so none can hold or kill a worker."""

    def __init__(self, pool: Pool, address: str, say: Callable[[str], None]) -> None:
        dask, hint = _dask(), "give the address that `dask scheduler` prints, as in tcp://HOST:8786"
        if not address.strip():  # Dask would start a cluster of its own.
            raise WorkerError(f"--scheduler is empty; {hint}")
        try:
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            raise WorkerError(printable(f"cannot reach {address}: {error}; {hint}")) from None
        # As a task, it is sent once, and made again if every worker that held it dies.
        self._pool = _ask(self._client.submit, copy, pool, pure=False)
        self._counted = self._last_seen = time.monotonic()
        self._threads = self._count_threads()
        if not self._threads:
            say("note: the cluster has no workers yet; waiting for one")

    def capacity(self) -> int:
        now = time.monotonic()
        if now - self._counted > 1:
            self._threads, self._counted = self._count_threads(), now
        if self._threads:
            self._last_seen = now
        elif now - self._last_seen > WAIT_SECONDS:
            raise WorkerError(f"the cluster has had no workers for {WAIT_SECONDS} seconds")
        return self._threads

    def submit(self, task: object) -> Any:
        # In a partial, or Dask would take a tuple apart to look for futures.
        return _ask(self._client.submit, partial(_play, task), self._pool, pure=False)

    def result(self, future: Any) -> Any:
        return _ask(future.result, timeout=WAIT_SECONDS)

    def close(self) -> None:
        self._client.close()

    def _count_threads(self) -> int:
        return int(sum(_ask(self._client.nthreads).values()))


def _dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        hint = "`python3 -m pip install 'wkrules[dask]'`, or '.[dask]' in a checkout"
        raise WorkerError(f"--scheduler needs Dask; install it with {hint}") from None


def _ask(method: Callable[..., Any], *arguments: object, **keywords: object) -> Any:
    """Call Dask, which may raise anything."""
    try:
        return method(*arguments, **keywords)
    except WorkerError as error:
        raise WorkerError(f"on a worker: {error}") from None
    except Exception as error:
        hint = "its scheduler and workers need the same Python and wkrules as this machine"
        fault = f"the cluster failed: {type(error).__name__}: {error}; {hint}"
        raise WorkerError(printable(" ".join(fault.split()))) from None


def _play(task: object, pool: Pool) -> Any:
    """Runs on a Dask worker, which marks the task as cancelled when the client has gone."""
    worker = _dask().get_worker()
    state = worker.state.tasks[worker.get_current_task()]
    return pool.play(task, lambda: state.state == "cancelled")

"""Playing many games at once, on this machine or on a Dask cluster."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, Generic, Self, TypeVar

from wkrules.analysis.cluster import Cluster
from wkrules.analysis.workers import POLL_SECONDS, Job, Pool, WorkerError

Task = TypeVar("Task")
Result = TypeVar("Result")
PATIENCE_SECONDS = 300
_SENT_AHEAD = 3
"""Games for each worker, so that none waits for its next."""


class Runner(Generic[Task, Result]):
    """A context manager. Leaving it, at any time, ends every game and process.

    Within it Ctrl-C is noted and not raised, so that no result is left half counted.
    """

    def __init__(
        self,
        job: Job[Task, Result],
        *,
        jobs: int | None = None,
        scheduler: str | None = None,
        patience: float | None = None,
        say: Callable[[str], None] = print,
    ) -> None:
        """A game fails if `patience` seconds go by with no order. `say` is given any notes."""
        self.interrupted = False
        self.error: WorkerError | None = None
        """What cut the run short after some games had finished."""
        self._exits = ExitStack()
        pool = Pool(job, patience or PATIENCE_SECONDS)
        self._executor = (
            _Local(pool, jobs or _cores()) if scheduler is None else Cluster(pool, scheduler, say)
        )

    def __enter__(self) -> Self:
        self._exits.enter_context(_on_interrupt(self._note_interrupt))
        self._exits.callback(self._executor.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._exits.close()

    def results(
        self, tasks: Iterable[Task], on_finish: Callable[[], None] = lambda: None
    ) -> Iterator[Result]:
        """In the order of `tasks`, so that where a caller stops does not depend on timing.

        Tasks are drawn as they are needed. `on_finish` is called as each game ends. A run that is
        cut short still gives all the games that have finished.
        """
        early: dict[int, Result] = {}
        given = 0
        try:
            for number, result in self._as_finished(enumerate(tasks)):
                on_finish()
                early[number] = result
                while given in early:
                    yield early.pop(given)
                    given += 1
        except WorkerError as error:
            if not given and not early:
                raise
            self.error = error
        yield from (early[number] for number in sorted(early))

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """For slow work between results. Ctrl-C abandons the block, as well as the run."""
        try:
            with _on_interrupt(signal.default_int_handler):
                yield
        except KeyboardInterrupt:
            self.interrupted = True

    def _as_finished(self, tasks: Iterator[tuple[int, Task]]) -> Iterator[tuple[int, Result]]:
        running: dict[Any, int] = {}
        finished = SimpleQueue[Any]()
        while not self.interrupted:
            room = _SENT_AHEAD * max(1, self._executor.capacity()) - len(running)
            for number, task in islice(tasks, max(0, room)):
                future = self._executor.submit(task)
                running[future] = number
                future.add_done_callback(finished.put)
            if not running:
                return
            try:
                future = finished.get(timeout=POLL_SECONDS)
            except Empty:
                continue
            yield running.pop(future), self._executor.result(future)

    def _note_interrupt(self, *signal_and_frame: object) -> None:
        self.interrupted = True


class _Local:
    """As Cluster, on this machine."""

    def __init__(self, pool: Pool, jobs: int) -> None:
        self._pool, self._jobs = pool, jobs
        self._threads, self._closed = ThreadPoolExecutor(jobs), threading.Event()

    def capacity(self) -> int:
        """How many games can be played at once."""
        return self._jobs

    def submit(self, task: object) -> Future[Any]:
        return self._threads.submit(self._pool.play, task, self._closed.is_set)

    def result(self, future: Future[Any]) -> Any:
        return future.result()

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()


def _cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def _on_interrupt(handler: Any) -> Iterator[None]:
    """Only the main thread is interrupted, and only it may set a handler."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    former = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, former)

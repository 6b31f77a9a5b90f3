"""Processes that play a job's games, and what is done when one stalls or dies."""

import gc
import os
import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, Protocol, TypeVar

from wkrules.engine import Given
from wkrules.errors import WkrulesError

Task_contra = TypeVar("Task_contra", contravariant=True)
Result_co = TypeVar("Result_co", covariant=True)
POLL_SECONDS = 0.1
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class WorkerError(WkrulesError):
    """Games cannot be played at all where they were sent."""


class Job(Protocol[Task_contra, Result_co]):
    """A job, its tasks and their results are pickled. A result must depend on its task alone."""

    def prepare(self) -> None:
        """Called once in each process, to load what the games need."""

    def play(self, task: Task_contra, on_order: Callable[[Given], None], /) -> Result_co:
        """Play one game, calling `on_order` before each order is applied."""

    def failed(
        self, task: Task_contra, kind: str, message: str, orders: list[Given], /
    ) -> Result_co:
        """The result of a game that stalled (`endless`) or kept killing its process (`worker`)."""


class Pool:
    """Any number of threads may call `play`, and each gets a process to itself."""

    def __init__(self, job: Job[Any, Any], patience: float) -> None:
        self._job, self._patience = job, patience
        self._idle = SimpleQueue[_Worker]()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy on another machine starts its own processes."""
        return Pool, (self._job, self._patience)

    def play(self, task: object, cancelled: Callable[[], bool]) -> Any:
        """The task's result, or None once `cancelled` holds.

        A game whose process dies is played again in a new one, which reports each order at once.
        So a process killed from outside costs nothing, and a fatal game can still be saved.
        """
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = _Worker(self._job)
        kind, value, orders = worker.play(task, self._patience, cancelled)
        if kind == "ended":
            worker.stop()
            worker = _Worker(self._job)
            kind, value, orders = worker.play(task, self._patience, cancelled, at_once=True)
        if kind == "result":
            self._idle.put(worker)
            return value
        code = worker.stop()
        if kind == "cancelled":
            return None
        if kind == "stalled":
            message = f"a bot gave no order for {self._patience:g} s, and was stopped"
            return self._job.failed(task, "endless", message, orders)
        if kind == "error":
            raise WorkerError(value)
        if not worker.is_ready:
            raise WorkerError(f"a worker died twice before any game began, with exit code {code}")
        message = f"the process playing this game died twice, with exit code {code}"
        return self._job.failed(task, "worker", message, orders)

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().stop()


class _Worker:
    """Not from `multiprocessing`, which starts no process from a daemon such as a Dask worker."""

    def __init__(self, job: Job[Any, Any]) -> None:
        try:
            child = subprocess.Popen(
                [sys.executable, "-c", _START, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # So that Ctrl-C reaches only the process that reports, on POSIX and on Windows.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerError(f"cannot start a worker: {error}; try fewer --jobs") from None
        assert child.stdin and child.stdout
        self._link, self.is_ready = _Link(child.stdout, child.stdin), False
        self.stop = weakref.finalize(self, _stop, child)  # Dask only drops a pool.
        self._link.send("job", job)

    def play(
        self, task: object, patience: float, cancelled: Callable[[], bool], *, at_once: bool = False
    ) -> tuple[str, Any, list[Given]]:
        """How the game ended, the value that came with that, and the orders reported."""
        self._link.send("play", (task, at_once))
        # Polls are counted and no clock is read, so that a suspended run does not seem stalled.
        orders, silence = list[Given](), 0.0
        while silence <= patience + POLL_SECONDS:
            if cancelled():
                return "cancelled", None, orders
            try:
                kind, value = self._link.inbox.get(timeout=POLL_SECONDS)
            except Empty:
                silence += POLL_SECONDS if self.is_ready else 0
                continue
            if kind != "orders":
                return kind, value, orders
            orders, silence, self.is_ready = orders + value, 0, True
        return "stalled", None, orders


def _stop(child: subprocess.Popen[bytes]) -> int:
    """Gives the exit code, which is the child's own if it had died."""
    child.kill()
    with suppress(OSError):
        assert child.stdin
        child.stdin.close()
    return child.wait()


class _Link:
    """Pickled messages on a pair of pipes. The last that arrives is `ended`."""

    def __init__(
        self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], None] = lambda: None
    ) -> None:
        self._outgoing, self.inbox = outgoing, SimpleQueue[tuple[str, Any]]()
        Thread(target=self._receive, args=(incoming, on_end), daemon=True).start()

    def send(self, kind: str, value: object) -> None:
        with suppress(OSError):  # `_receive` finds that the other end has gone.
            self._outgoing.write(pickle.dumps((kind, value)))
            self._outgoing.flush()

    def _receive(self, incoming: IO[bytes], on_end: Callable[[], None]) -> None:
        with incoming, suppress(Exception):
            while True:
                self.inbox.put(pickle.load(incoming))
        on_end()
        self.inbox.put(("ended", None))


def serve() -> None:
    """A worker's main function. It ends with its parent, even in the middle of a game."""
    gc.set_threshold(50_000)  # Games make many objects, and hardly any cycles.
    link = _Link(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), lambda: os._exit(0))
    # A bot may print, or read its input, without disturbing the messages or the report.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    unsent, lock, at_once = list[Given](), Lock(), False

    def note(given: Given) -> None:
        with lock:
            unsent.append(given)
        if at_once:
            report()

    def report() -> None:
        with lock:
            if unsent:
                link.send("orders", unsent)
                unsent.clear()

    def report_regularly() -> None:
        while True:  # In batches, since a message for each order would slow the game down.
            time.sleep(POLL_SECONDS)
            report()

    Thread(target=report_regularly, daemon=True).start()
    try:
        _, job = link.inbox.get()
        job.prepare()
        link.send("orders", [])  # Patience runs from here.
        while True:
            _, (task, at_once) = link.inbox.get()
            result = job.play(task, note)
            with lock:
                unsent.clear()
                link.send("result", result)
    except WkrulesError as error:
        link.send("error", str(error))

"""Playing a plan's games in processes on this machine."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from typing import Any

from wkrules.analysis.plan import Fixture, Plan
from wkrules.analysis.referee import Referee, Result
from wkrules.errors import WkrulesError
from wkrules.scenario.recording import Given

POLL_SECONDS = 0.1
PATIENCE_SECONDS = 300


class WorkerError(WkrulesError):
    """Games cannot be played at all where they were sent."""


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_here(
    plan: Plan, jobs: int, stopped: Callable[[], bool], patience: float = PATIENCE_SECONDS
) -> Generator[Result, None, None]:
    """Each game's result as it finishes, until all have or `stopped` holds.

    A game fails if `patience` seconds go by with no order.
    """
    fixtures = plan.fixtures()
    workers: list[_Worker] = []
    try:
        for _ in range(min(jobs, plan.total)):
            workers.append(_Worker(plan, patience, next(fixtures)))
        while workers and not stopped():
            ready = wait([worker.pipe for worker in workers], POLL_SECONDS)
            for worker in list(workers):
                if worker.pipe in ready or not worker.process.is_alive():
                    if result := worker.hear():
                        if fixture := next(fixtures, None):
                            worker.give(fixture)
                        else:
                            workers.remove(worker)
                            worker.close()
                        yield result
    finally:
        for worker in workers:
            worker.close()


class _Worker:
    """Has one game at a time, so that a death is laid at the right door.

    A game whose process dies is played again in a new one, which this time sends each order as it
    is given. So a process killed from outside costs nothing, and a fatal game can still be saved.
    """

    def __init__(self, plan: Plan, patience: float, fixture: Fixture) -> None:
        self.plan, self.patience = plan, patience
        self.is_open = False
        self.give(fixture)

    def give(self, fixture: Fixture, *, again: bool = False) -> None:
        if not self.is_open:
            self._start()
        self.fixture, self.again, self.orders = fixture, again, list[Given]()
        with suppress(OSError):  # If it has died, `hear` will find that.
            self.pipe.send((fixture, again))

    def _start(self) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(self.plan, self.patience, theirs))
        try:
            # It inherits this, so that Ctrl-C reaches only the process that reports.
            with on_interrupt(signal.SIG_IGN):
                self.process.start()
        except OSError as error:
            raise WorkerError(f"cannot start a worker: {error}; try fewer --jobs") from None
        theirs.close()
        self.is_open, self.has_loaded = True, False

    def hear(self) -> Result | None:
        try:
            if not self.pipe.poll():
                raise EOFError
            kind, message = self.pipe.recv()
        except (EOFError, OSError):
            return self._died()
        if kind == "error":
            raise WorkerError(message)
        self.has_loaded = True
        if kind == "order":
            self.orders.append(message)
        elif kind == "stalled":
            self.close()  # Nothing else can stop the bot.
        return message if kind in ("result", "stalled") else None

    def _died(self) -> Result | None:
        self.process.join(1)
        code = self.process.exitcode
        self.close()
        if not self.again:
            self.give(self.fixture, again=True)
            return None
        if not self.has_loaded:
            raise WorkerError(f"a worker died twice before any game began, with exit code {code}")
        message = f"the process playing this game died twice, with exit code {code}"
        return Result(self.fixture, None, "worker", message, self.orders)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.process.kill()
            self.process.join()
            self.pipe.close()


@contextmanager
def on_interrupt(handler: Any) -> Iterator[None]:
    """Only the main thread is ever interrupted, and only it may say what then happens."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    former = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, former)


def end_with_parent() -> None:
    """A worker in the middle of a long game would otherwise outlive a parent that was killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _serve(plan: Plan, patience: float, pipe: Connection) -> None:
    end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a bot prints is not the report.
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError):
        try:
            referee = Referee(plan)
        except WkrulesError as error:
            pipe.send(("error", str(error)))
            return
        pipe.send(("loaded", None))
        while True:
            fixture, again = pipe.recv()
            _WatchedGame(pipe, fixture, again).play(referee, patience)


class _WatchedGame:
    """One game in a worker, watched by a thread that speaks up if the orders stop coming."""

    def __init__(self, pipe: Connection, fixture: Fixture, tells_orders: bool) -> None:
        self.pipe, self.fixture, self.tells_orders = pipe, fixture, tells_orders
        self.orders: list[Given] = []
        self.over = threading.Event()
        self.speaking = threading.Lock()

    def play(self, referee: Referee, patience: float) -> None:
        threading.Thread(target=self._watch, args=(patience,), daemon=True).start()
        self._tell("result", referee.play(self.fixture, self._note))

    def _note(self, given: Given) -> None:
        self.orders.append(given)
        if self.tells_orders:
            self._tell("order", given)

    def _watch(self, patience: float) -> None:
        heard, since = 0, time.monotonic()
        while not self.over.wait(min(1.0, patience / 4)):
            if len(self.orders) > heard:
                heard, since = len(self.orders), time.monotonic()
            elif time.monotonic() - since > patience:
                message = f"a bot gave no order for {patience:g} s, and was stopped"
                stalled = Result(self.fixture, None, "endless", message, self.orders[:heard])
                self._tell("stalled", stalled)

    def _tell(self, kind: str, message: Given | Result) -> None:
        """Nothing follows the first word of how the game ended."""
        with self.speaking, suppress(OSError):
            if not self.over.is_set():
                if kind != "order":
                    self.over.set()
                self.pipe.send((kind, message))

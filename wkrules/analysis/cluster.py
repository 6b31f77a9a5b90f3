"""Playing a plan's games on a Dask cluster. Its workers need wkrules, and none of the files."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

from wkrules.analysis.plan import Fixture, Plan
from wkrules.analysis.referee import Referee, Result
from wkrules.analysis.shipment import Shipment, forget
from wkrules.analysis.workers import POLL_SECONDS, WorkerError
from wkrules.bots.seating import bot_class
from wkrules.documents import printable
from wkrules.engine.model.orders import Order
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import Given

CONNECT_SECONDS = 10
WAIT_SECONDS = 60
"""How long to wait on a cluster that has no workers."""
_GAMES_A_THREAD = 3
"""Sent ahead, so that no worker waits for the network."""


def _dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        hint = (
            "install it with `python3 -m pip install 'wkrules[dask]'`, or '.[dask]' in a checkout"
        )
        raise WorkerError(f"--scheduler needs Dask; {hint}") from None


@contextmanager
def connect(address: str) -> Iterator[Any]:
    dask, hint = _dask(), "give the address that `dask scheduler` prints, as in tcp://HOST:8786"
    if not address.strip():  # Dask would start a cluster of its own.
        raise WorkerError(f"--scheduler is empty; {hint}")
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise WorkerError(printable(f"cannot reach {address}: {error}; {hint}")) from None
    try:
        yield client
    finally:
        client.close()


def play_there(
    client: Any,
    plan: Plan,
    loads: Mapping[Origin, LoadedScenario],
    stopped: Callable[[], bool],
    say: Callable[[str], None],
) -> Generator[Result, None, None]:
    """As `play_here`."""
    try:
        yield from _Dispatch(client, Shipment.of(plan, loads), stopped, say).results(
            plan.fixtures()
        )
    except WorkerError:
        raise
    except Exception as error:
        hint = "its scheduler and workers need the same Python and wkrules as this machine"
        fault = f"the cluster failed: {type(error).__name__}: {error}; {hint}"
        raise WorkerError(printable(" ".join(fault.split()))) from None


class _Dispatch:
    def __init__(
        self,
        client: Any,
        shipment: Shipment,
        stopped: Callable[[], bool],
        say: Callable[[str], None],
    ) -> None:
        self.client, self.stopped, self.say = client, stopped, say
        # As a task, it is made again if every worker that held it dies.
        self.shipment = client.submit(_same, shipment, pure=False)
        self.out: dict[Any, Fixture] = {}
        self.back: SimpleQueue[Any] = SimpleQueue()
        self.threads, self.counted, self.last_manned = 0, float("-inf"), time.monotonic()

    def results(self, fixtures: Iterator[Fixture]) -> Iterator[Result]:
        """Dask blames a death on every game that the worker held, so each is tried again alone."""
        suspects: list[Fixture] = []
        while not self.stopped():
            while not suspects and len(self.out) < _GAMES_A_THREAD * max(1, self.threads):
                if (fixture := next(fixtures, None)) is None:
                    break
                self.send(fixture, None)
            if self.out:
                fixture, result = self.receive()
                if result:
                    yield result
                elif fixture:
                    suspects.append(fixture)
            elif suspects:
                yield from self.alone(suspects.pop())
            else:
                return

    def alone(self, fixture: Fixture) -> Iterator[Result]:
        journal = _dask().Queue(client=self.client)
        self.send(fixture, journal.name)
        ended, result = self.receive()
        if result:
            yield result
        elif ended:
            # Each attempt gives the same orders, so their numbers tell the repeats.
            orders = dict(map(_read_entry, journal.get(batch=True) if journal.qsize() else ()))
            message = "the workers that played this game kept dying"
            yield Result(fixture, None, "worker", message, [orders[at] for at in sorted(orders)])
        journal.close()

    def send(self, fixture: Fixture, journal: str | None) -> None:
        future = self.client.submit(_play, self.shipment, tuple(fixture), journal, pure=False)
        self.out[future] = fixture
        future.add_done_callback(self.back.put)

    def receive(self) -> tuple[Fixture | None, Result | None]:
        """The next game to end, with no result if its workers died. Neither, once stopped."""
        while not self.stopped():
            self.count_threads()
            try:
                future = self.back.get(timeout=POLL_SECONDS)
            except Empty:
                continue
            fixture = self.out.pop(future)
            try:
                return fixture, future.result(timeout=WAIT_SECONDS)
            except (_dask().KilledWorker, TimeoutError):
                return fixture, None
        return None, None

    def count_threads(self) -> None:
        now = time.monotonic()
        if now - self.counted < 1:
            return
        is_first = self.counted < 0
        self.threads, self.counted = sum(self.client.nthreads().values()), now
        if self.threads:
            self.last_manned = now
        elif now - self.last_manned > WAIT_SECONDS:
            raise WorkerError(f"the cluster has had no workers for {WAIT_SECONDS} seconds")
        elif is_first:
            self.say("note: the cluster has no workers yet; waiting for one")


def _read_entry(entry: Any) -> tuple[int, Given]:
    at, player, text = entry
    return at, (player, Order.parse(text))


# What follows runs on the workers.


def _same(shipment: Shipment) -> Shipment:
    return shipment


class _Desk:
    """The simulation that this process last worked for, unpacked and loaded."""

    lock = threading.Lock()
    """Games share a ruleset's caches, and threads would gain nothing."""
    current: _Desk | None = None

    def __init__(self, shipment: Shipment) -> None:
        self.id = shipment.id
        self.store = TemporaryDirectory(prefix="wkrules-")
        self.folder = Path(self.store.name)
        try:
            plan = shipment.unpack(self.folder)
            for bot in plan.arms[0][0].bots.values():
                bot_class(bot)
            self.referee = Referee(plan)
        except WkrulesError as error:
            self.clear()
            raise WorkerError(f"on a worker: {self.as_at_home(str(error))}") from None

    def as_at_home(self, message: str) -> str:
        return message.replace(str(self.folder), "")

    def clear(self) -> None:
        forget(self.folder)
        self.store.cleanup()


def _play(shipment: Shipment, fixture: tuple[int, int, int, int], journal: str | None) -> Result:
    with _Desk.lock:
        desk = _Desk.current
        if desk is None or desk.id != shipment.id:
            if desk:
                _Desk.current = None
                desk.clear()
            desk = _Desk.current = _Desk(shipment)
        result = desk.referee.play(Fixture(*fixture), _writer(journal) if journal else None)
        result.message = desk.as_at_home(result.message)
        return result


def _writer(journal: str) -> Callable[[Given], None]:
    queue, numbers = _dask().Queue(journal, client=_dask().get_client()), count()
    return lambda given: queue.put([next(numbers), given[0], str(given[1])])

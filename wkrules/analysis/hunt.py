"""Fuzzing many seeds, in as many processes as are allowed."""

import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context

from wkrules.analysis.fuzzing import Trial, random_trial
from wkrules.analysis.workers import WorkerError, end_with_parent, on_interrupt
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin

_LEAST_SHARE = 25
"""Fewer games than this do not repay the start of a process."""


def trials(
    origin: Origin, loaded: LoadedScenario, seeds: range, max_turns: int | None, jobs: int
) -> Generator[Trial, None, None]:
    """In the order of the seeds, whatever `jobs` is. `loaded` is what `origin` loads."""
    jobs = min(jobs, (seeds.stop - seeds.start) // _LEAST_SHARE)
    if jobs < 2:
        yield from (random_trial(loaded, seed, max_turns) for seed in seeds)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), end_with_parent)
    ahead = deque[Future[Trial]]()
    try:
        # Processes start with the first games. They inherit this, and leave Ctrl-C to us.
        with on_interrupt(signal.SIG_IGN):
            ahead.extend(pool.submit(_trial, origin, seed, max_turns) for seed in seeds[: 4 * jobs])
        for seed in seeds[4 * jobs :]:
            yield ahead.popleft().result()
            ahead.append(pool.submit(_trial, origin, seed, max_turns))
        yield from (future.result() for future in ahead)
    except BrokenProcessPool:
        raise WorkerError("a process that was playing games died; try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _trial(origin: Origin, seed: int, max_turns: int | None) -> Trial:
    return random_trial(_loaded(origin), seed, max_turns)


_loaded = cache(Origin.load)

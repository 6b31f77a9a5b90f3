"""Playing many games for a command: the runner that its options ask for, and a progress bar."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import click

from wkrules.analysis.runner import Result, Runner, Task
from wkrules.analysis.shipped_job import ShippedJob
from wkrules.analysis.workers import Job
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.terminal import console


def runner_for(
    job: Job[Task, Result],
    loads: Mapping[Origin, LoadedScenario],
    jobs: int | None,
    patience: int | None,
    scheduler: str | None,
) -> Runner[Task, Result]:
    if scheduler is not None:
        if jobs:
            raise click.UsageError("--jobs cannot be used with --scheduler, whose workers all play")
        job = ShippedJob(job, loads)
    return Runner(job, jobs=jobs, scheduler=scheduler, patience=patience, say=console.complain)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call as each game ends. There is a bar only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        "Playing", *columns, console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)

"""Playing many games for a command: the runner that its options ask for, and a progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from wkrules.analysis.remote_job import RemoteJob
from wkrules.analysis.runner import Result, Runner, Task
from wkrules.analysis.workers import Job
from wkrules.cli import exits
from wkrules.terminal import console


def runner_for(
    job: Job[Task, Result],
    bots: Iterable[str],
    jobs: int | None,
    patience: int | None,
    scheduler: str | None,
) -> Runner[Task, Result]:
    if scheduler is not None:
        if jobs:
            raise click.UsageError("--jobs cannot be used with --scheduler, whose workers all play")
        job = RemoteJob(job, bots)
    return Runner(job, jobs=jobs, scheduler=scheduler, patience=patience, say=console.complain)


def leave(runner: Runner[Task, Result], *, failed: bool) -> None:
    """Once the report is out, end the command as the run ended."""
    if runner.error:
        raise runner.error
    if runner.interrupted or failed:
        raise click.exceptions.Exit(exits.INTERRUPTED if runner.interrupted else exits.FAILED)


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

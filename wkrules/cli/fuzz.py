"""`wkrules fuzz`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wkrules.cli import options

if TYPE_CHECKING:
    from wkrules.analysis.fuzzing import Trial
    from wkrules.scenario.loading import LoadedScenario
    from wkrules.scenario.origin import Origin


@click.command("fuzz")
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="Default 100.")
@options.seed_option("The first game's. Default 0.", default=0, metavar="S")
@options.army_option
@options.pack_option
@options.failures_option
@options.max_turns_option
@options.runner_options
@click.option("--json", "as_json", is_flag=True, help="Print what was found as JSON.")
def command(
    scenario: str,
    games: int,
    seed: int,
    armies: tuple[str, ...],
    packs: tuple[str, ...],
    failures: str,
    max_turns: int | None,
    as_json: bool,
    **runner_options: Any,
) -> None:
    """Play random games, looking for faults in a scenario, its packs or the engine.

    It looks for crashes, effects that go wrong, dead ends, endless games, broken invariants and
    leaks of hidden facts, and saves each game that fails as a script.
    """
    from wkrules.analysis.fuzz_job import FuzzJob
    from wkrules.analysis.fuzzing import shortened
    from wkrules.cli import arguments
    from wkrules.cli.many_games import leave, progress_bar, runner_for
    from wkrules.documents.english import counted
    from wkrules.render.lines import line
    from wkrules.scenario.document import locate
    from wkrules.terminal import console

    path = locate(scenario)
    origin = arguments.origin_of(path, arguments.load_one_game(path, packs, armies))
    loaded = origin.load()  # As each process will, so that all name files alike.
    totals = Counter(games=0, orders=0)
    found: dict[tuple[str, str], dict[str, Any]] = {}
    runner = runner_for(FuzzJob(origin.carrying(loaded), max_turns), (), **runner_options)
    with runner, progress_bar(games) as advance:
        for orders, trial, can_replay in runner.results(range(seed, seed + games), advance):
            totals.update(games=1, orders=orders)
            if trial and (fault := trial.fault):
                # Shortening costs dozens of games, so only a fault's first game gets it.
                if can_replay and fault[:2] not in found and not runner.interrupted:
                    with runner.interruptible():
                        trial = shortened(loaded, trial)
                script = _save(origin, loaded, trial, Path(failures))
                first = {**(trial.fault or fault)._asdict(), "script": script, "seeds": []}
                found.setdefault(fault[:2], first)["seeds"].append(trial.seed)
    if as_json:
        console.show_json({**totals, "faults": list(found.values())})
    else:
        for one in found.values():
            title = f"{one['kind']}, in {counted(len(one['seeds']), 'game')}: {one['cause']}"
            details = [line("  ", part) for part in one["detail"].split("\n")]
            console.show(
                [line(title, style="bold"), *details, line(f"  First: {one['script']}"), line()]
            )
        size = f"{counted(totals['games'], 'game')} and {totals['orders']:,} orders"
        console.say(f"{size}: {counted(len(found), 'fault') if found else 'no faults'}.")
    leave(runner, failed=bool(found))


def _save(origin: Origin, loaded: LoadedScenario, trial: Trial, folder: Path) -> str:
    """Gives the script's path, or why there is none."""
    from wkrules.scenario.recording import RecordingError, save_failure

    assert trial.fault is not None
    path = folder / f"{origin.path.stem[:80]}-fuzz{trial.seed}.yaml"
    note = f"{trial.fault.kind}: {trial.fault.cause}\n{trial.fault.detail}"
    try:
        save_failure(origin, loaded, trial.seed, trial.orders, path, note)
    except RecordingError as error:
        return f"seed {trial.seed}, not saved: {error}"
    return str(path)

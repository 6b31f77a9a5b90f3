"""`wkrules simulate`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from wkrules.cli import options


@click.command("simulate")
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="Default 100.")
@click.option("--seed", type=int, metavar="S", help="Decides every game. Default: the file's.")
@options.bot_option(
    "[SEAT=]BOT", "random, greedy (the default), search or module:Class. May be repeated."
)
@options.army_option
@click.option("--swap", is_flag=True, help="Move armies and bots round the seats.")
@options.pack_option
@click.option("--compare", metavar="PACK", help="Play each game with and without this pack.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--csv", "csv_file", metavar="FILE", help="Also write a row for each game.")
@click.option("--report", "page", metavar="FILE.html", help="Also write a page with charts.")
@options.failures_option
@options.max_turns_option
@options.runner_options
def command(
    scenario: str,
    games: int,
    seed: int | None,
    bots: tuple[str, ...],
    armies: tuple[str, ...],
    swap: bool,
    packs: tuple[str, ...],
    compare: str | None,
    as_json: bool,
    csv_file: str | None,
    page: str | None,
    failures: str,
    max_turns: int | None,
    **runner_options: Any,
) -> None:
    """Have bots play many games, to see whether a scenario is fair.

    SCENARIO is a YAML file, or the name of a shipped scenario. Games start from its opening
    position. Ctrl-C reports those that have finished.
    """
    if csv_file and page and os.path.realpath(csv_file) == os.path.realpath(page):
        raise click.UsageError("--csv and --report name the same file")

    from wkrules.analysis import plan as planning
    from wkrules.analysis.referee import Referee
    from wkrules.analysis.simulation import Simulation
    from wkrules.cli import arguments
    from wkrules.cli.many_games import leave, progress_bar, runner_for
    from wkrules.cli.seating import bots_named
    from wkrules.documents import printable, write_whole
    from wkrules.errors import WkrulesError
    from wkrules.render.report.page import report_page
    from wkrules.render.report.text import report_lines
    from wkrules.scenario.document import locate
    from wkrules.scenario.origin import Origin
    from wkrules.terminal import console

    path = locate(scenario)
    written = arguments.load_one_game(path, packs)
    seated = bots_named(written, bots, default="greedy")
    origin, notes = arguments.with_armies(Origin.of(path, packs), written, armies)
    loads = {origin: origin.load()}
    if written.script.turns:
        notes.append("Games start from the opening position; the file's script is not played.")
    seatings: tuple[planning.Seating, ...] = (planning.Seating(origin, seated),)
    if swap:
        seatings, words = planning.rotations(origin, loads[origin], seated)
        notes.append(words)
    arms = [seatings]
    if compare is not None:
        more = (*origin.packs, *Origin.of(path, [compare]).packs)
        arms.append(tuple(s._replace(origin=replace(s.origin, packs=more)) for s in seatings))
        arguments.check_comparison(loads[origin], Origin(origin.path, more), compare)
    for one in (seating.origin for arm in arms for seating in arm):
        loads[one] = loads.get(one) or one.load()
    if extra := -games % len(seatings):
        notes.append(
            f"The count is rounded up, to give all {len(seatings)} seatings as many games."
        )
    seed = written.seed if seed is None else seed
    plan = planning.Plan(tuple(arms), games + extra, seed, max_turns)
    rows_path, page_path = (
        None if name is None else arguments.output_path(name, option, loads[arms[-1][0].origin])
        for name, option in ((csv_file, "--csv"), (page, "--report"))
    )

    referee = Referee(plan.carrying(loads))
    try:
        with (
            runner_for(referee, seated.values(), **runner_options) as runner,
            Simulation(plan, loads, Path(failures), rows_path) as simulation,
            progress_bar(plan.total) as advance,
        ):
            for result in runner.results(plan.fixtures(), advance):
                simulation.add(result)
            report = {"scenario": written.name, "compare": compare, "notes": notes}
            report |= simulation.figures()
        if page_path and simulation.played:
            write_whole(page_path, report_page(report).encode())
    except OSError as error:
        raise WkrulesError(printable(f"cannot write the results: {error}")) from None
    if as_json:
        console.show_json(report)
    else:
        console.show(report_lines(report, console.width()))
    leave(runner, failed=bool(simulation.failures))

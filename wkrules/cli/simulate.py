"""`wkrules simulate`."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from wkrules.cli import options


def _points(context: click.Context, option: click.Parameter, words: str | None) -> float | None:
    if words is None:
        return None
    with suppress(ValueError):
        if 0.5 <= (points := float(words.removesuffix("%"))) <= 50:
            return points
    raise options.bad_value("--until", "give percentage points from 0.5 to 50, as in --until 5")


@click.command("simulate")
@click.argument("scenario")
@click.option(
    "--games", type=click.IntRange(1), metavar="N", help="Default 100. With --until, the most."
)
@click.option(
    "--until",
    metavar="POINTS",
    callback=_points,
    help="Play until every win rate is known to this many percentage points.",
)
@click.option("--seed", type=int, metavar="S", help="Decides every game. Default: the file's.")
@options.bot_option(
    "[SEAT=]BOT", "random, greedy (the default), search or module:Class. May be repeated."
)
@options.army_option
@click.option("--swap", is_flag=True, help="Move armies and bots round the seats.")
@options.pack_option
@click.option("--compare", metavar="PACK", help="Play each game with and without this pack.")
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME=VALUES",
    help="Find the fairest value of an option or figure, as in turns=6,8,10 or "
    "red.budget=40..60:5 or huntress.cost=3..5. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--csv", "csv_file", metavar="FILE", help="Also write a row for each game.")
@click.option("--report", "page", metavar="FILE.html", help="Also write a page with charts.")
@click.option(
    "--wins",
    metavar="FOLDER",
    help="Save a typical win for each side there. With --report, by default beside the page.",
)
@options.failures_option
@options.max_turns_option
@options.runner_options
def command(
    scenario: str,
    games: int | None,
    until: float | None,
    seed: int | None,
    bots: tuple[str, ...],
    armies: tuple[str, ...],
    swap: bool,
    packs: tuple[str, ...],
    compare: str | None,
    vary: tuple[str, ...],
    as_json: bool,
    csv_file: str | None,
    page: str | None,
    wins: str | None,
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
    if vary and compare is not None:
        raise click.UsageError("--vary cannot be used with --compare; add the pack with --pack")

    from wkrules.analysis import plan as planning
    from wkrules.analysis.intervals import Precision
    from wkrules.analysis.referee import Referee
    from wkrules.analysis.simulation import Simulation
    from wkrules.cli import arguments, sweeps
    from wkrules.cli.many_games import leave, progress_bar, runner_for
    from wkrules.cli.seating import bots_named
    from wkrules.documents import printable, write_whole
    from wkrules.errors import WkrulesError
    from wkrules.render.report.page import report_page
    from wkrules.render.report.text import report_lines
    from wkrules.scenario.document import locate
    from wkrules.scenario.notes import notes_on
    from wkrules.scenario.origin import Origin
    from wkrules.terminal import console

    path = locate(scenario)
    written = arguments.load_one_game(path, packs, armies)
    seated = bots_named(written, bots, default="greedy")
    origin, notes = arguments.origin_of(path, written), notes_on(written)
    loads = {origin: origin.load()}
    if written.script.turns:
        notes.append("Games start from the opening position; the file's script is not played.")
    seatings: tuple[planning.Seating, ...] = (planning.Seating(origin, seated),)
    if swap:
        seatings, words = planning.rotations(origin, loads[origin], seated, same_seeds=not until)
        notes.append(words)
    arms = [seatings]
    if compare is not None:
        more = (*origin.packs, *Origin.of(path, [compare]).packs)
        arms.append(tuple(s._replace(origin=replace(s.origin, packs=more)) for s in seatings))
        arguments.check_comparison(loads[origin], replace(origin, packs=more), compare)
    for one in (seating.origin for arm in arms for seating in arm):
        loads[one] = loads.get(one) or one.load()
    if values := sweeps.values_to_try(loads[origin], vary) if vary else []:
        arms = [sweeps.varied(seatings, one, loads) for one in values]
    precision = Precision(until) if until else None
    if games is None:
        games = precision.usual_cap + -precision.usual_cap % len(seatings) if precision else 100
    if extra := -games % len(seatings):
        notes.append(
            f"The count is rounded up, to give all {len(seatings)} seatings as many games."
        )
    seed = written.seed if seed is None else seed
    rows_path, page_path = (
        None if name is None else arguments.output_path(name, option, loads[arms[-1][0].origin])
        for name, option in ((csv_file, "--csv"), (page, "--report"))
    )
    folder = page_path and page_path.with_name(f"{page_path.stem}-wins")
    if wins is not None:
        folder = arguments.output_folder(wins, "--wins")
    plan = planning.Plan(tuple(arms), games + extra, seed, max_turns, precision, bool(folder))

    referee = Referee(plan.carrying(loads))
    try:
        with (
            runner_for(referee, seated.values(), **runner_options) as runner,
            Simulation(plan, loads, Path(failures), rows_path, values) as simulation,
            progress_bar(plan.total) as advance,
        ):
            for result in runner.results(plan.fixtures(), advance):
                simulation.add(result)
                if simulation.stopped:
                    break
            report = {"scenario": written.name, "compare": compare, "notes": notes}
            report |= simulation.figures()
        if folder:
            notes += simulation.save_wins(report, folder)
        if page_path and simulation.played:
            write_whole(page_path, report_page(report, written.config).encode())
    except OSError as error:
        raise WkrulesError(printable(f"cannot write the results: {error}")) from None
    if as_json:
        console.show_json(report)
    else:
        console.show(report_lines(report, written.config, console.width()))
    leave(runner, failed=bool(simulation.failures))

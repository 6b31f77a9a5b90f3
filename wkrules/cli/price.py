"""`wkrules price`."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wkrules.cli.options import bad_value, pack_option, runner_options, seed_option

if TYPE_CHECKING:
    from wkrules.analysis.pricing.evening import Evening
    from wkrules.analysis.pricing.prices import Price
    from wkrules.content import Entry, Pack
    from wkrules.documents import CopiedFiles
    from wkrules.render.library import Library

BATTLES, GAMES = 96, 600


@click.command("price")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@pack_option
@click.option(
    "--battles",
    type=click.IntRange(4, 10_000),
    default=BATTLES,
    metavar="N",
    help=f"In each trial. Fewer are quicker and rougher. Default {BATTLES}.",
)
@click.option(
    "--games",
    type=click.IntRange(0, 1_000_000),
    metavar="N",
    help=f"The most duels to play, to make the armies even. Default {GAMES} with --write, else 0.",
)
@seed_option("Default 0.", default=0)
@click.option("--write", metavar="FILE", help="Save the suggestions as a patch.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@runner_options
@click.option("--json", "as_json", is_flag=True, help="Print the prices as JSON.")
def command(ids: tuple[str, ...], packs: tuple[str, ...], **options: Any) -> None:
    """Suggest a cost for each block and artifact, and a level for each spell.

    Each is tried in battles, marches and quiet turns, and compared with the armies' troops. An ID
    may also be an army, a set or a pack. With none, all that --pack adds or changes is priced.
    With --write, full games then mark an army's pieces up or down until it wins about half.

    wkrules price --pack my_set.yaml --write prices.yaml
    """
    from wkrules.analysis.pricing.job import PricingJob
    from wkrules.analysis.pricing.prices import prices, trials
    from wkrules.analysis.pricing.reference import Reference
    from wkrules.cli import arguments, many_games
    from wkrules.documents import CopiedFiles, Problems
    from wkrules.documents.english import counted
    from wkrules.errors import WkrulesError
    from wkrules.render.duels import duels_json, duels_report
    from wkrules.render.library import Library, standard_packs
    from wkrules.render.lines import paragraphs
    from wkrules.render.prices import as_json, as_patch, price_report
    from wkrules.scenario.loading import load_content
    from wkrules.terminal import console

    if not ids and not packs:
        raise click.UsageError("name what to price, or give its pack with --pack")
    files, standard, output = CopiedFiles(), tuple(standard_packs()), options["write"]
    catalogue, rules = load_content(packs, Problems(), copy=files, beside=standard)
    library = Library(catalogue, rules)
    entries = _chosen(library, ids, packs, files)
    if output is not None:
        _check_output(output, files, force=options["force"])

    reference, wanted = Reference.of(catalogue, rules), [(e.kind, e.id) for e in entries]
    tasks = trials(rules, reference, wanted)
    battles, seed = options["battles"], options["seed"]
    job = PricingJob(packs, standard, files, reference.troops, reference.walls, battles, seed)
    where = (options["jobs"], options["patience"], options["scheduler"])
    with (
        many_games.runner_for(job, (), *where) as runner,
        many_games.progress_bar(len(tasks)) as advance,
    ):
        measured = dict(runner.results(tasks, advance))
    many_games.leave(runner, failed=False)

    found = prices(rules, reference, wanted, measured)

    def report(evening: Evening | None) -> list[Price]:
        played = evening if evening and evening.played else None
        final, width = played.prices() if played else found, console.width()
        if options["as_json"]:
            figures = {"prices": list(map(as_json, final)), "battles": battles, "seed": seed}
            console.show_json({**figures, "duels": played and duels_json(played)})
        else:
            table = price_report(rules, final, battles, width)
            console.show(paragraphs([table, duels_report(evening, width) if evening else []]))
        return final

    try:
        evening = _even_out(
            library, _in_play(library, ids, packs, entries), entries, found, options
        )
    except (WkrulesError, click.exceptions.Exit):
        report(None)  # The trials took minutes, and still hold.
        raise
    found = report(evening)
    if output is not None:
        text = as_patch(entries, found, _pack_id(library, output), Path(output).parent)
        arguments.write_output(output, text)
        count = counted(sum(price.advice != price.cost for price in found), "change")
        shown = console.for_shell(output)
        console.complain(f"Wrote {count} to {output}. To play with them, add --pack {shown}")


def _in_play(
    library: Library, ids: tuple[str, ...], packs: tuple[str, ...], entries: list[Entry]
) -> list[str]:
    """The packs of a game with what is priced: the shipped ones that it needs, and those given."""
    from wkrules.analysis.pricing.reference import is_shipped

    needed = [entry.pack for entry in entries]
    for named, some in map(library.named, ids):
        needed += [*(entry.pack for entry in named), *some]
    return [*dict.fromkeys(pack.id for pack in needed if is_shipped(pack)), *packs]


def _even_out(
    library: Library,
    packs: list[str],
    entries: list[Entry],
    prices: list[Price],
    options: dict[str, Any],
) -> Evening | None:
    """None if every army has the pieces alike, or no duel can be set up."""
    from wkrules.analysis.pricing.duels import BOT, DuelJob
    from wkrules.analysis.pricing.evening import Evening
    from wkrules.analysis.pricing.reference import stock_pieces
    from wkrules.cli import many_games
    from wkrules.documents import InvalidFile
    from wkrules.terminal import console

    games = options["games"]
    games = GAMES * bool(options["write"]) if games is None else games
    try:
        job, duel = DuelJob.of(packs, library.rules.armies)
    except InvalidFile as error:
        if games:
            console.complain(
                f"note: no duel can be played with these packs: {error.problems[0].message}"
            )
        return None
    evening = Evening(duel, entries, prices, stock_pieces(library.catalogue, library.rules))
    if not evening.ladders:
        if options["games"]:
            console.complain(
                "note: no duel was played, since no army has more of these new pieces than another"
            )
        return None
    if games:
        where = (options["jobs"], options["patience"], options["scheduler"])
        with (
            many_games.runner_for(job, [BOT], *where) as runner,
            many_games.progress_bar(games) as advance,
        ):
            evening.search(lambda duels: runner.results(duels, advance), games, options["seed"])
        many_games.leave(runner, failed=False)
    return evening


def _chosen(
    library: Library, ids: tuple[str, ...], packs: tuple[str, ...], files: CopiedFiles
) -> list[Entry]:
    from wkrules.analysis.pricing.reference import authors, is_shipped, priceable, stock_pieces
    from wkrules.documents import fold, quoted

    catalogue, rules = library.catalogue, library.rules

    def within(some: list[Pack]) -> list[Entry]:
        return [entry for entry in catalogue.entries if any(p in some for p in authors(entry))]

    if not ids:
        named = {fold(pack) for pack in packs}
        paths = [files.find(pack, None) for pack in packs]
        given = [pack for pack in catalogue.packs if fold(pack.id) in named or pack.path in paths]
        added = [*given, *(pack for pack in catalogue.packs if not is_shipped(pack))]
        found = priceable(catalogue, rules, within(added))
        # A set may deal spare troops, whose costs hold in every other game too.
        stock = stock_pieces(catalogue, rules)
        found = [entry for entry in found if entry not in stock or entry.pack in added]
        if not found:
            raise bad_value("--pack", "it adds or changes no block, artifact or spell to price")
        return found
    found = []
    for word in ids:
        entries, some = library.named(word)
        more = priceable(catalogue, rules, [*entries, *within(some)])
        # A pack may be only a list of others.
        more = more or priceable(catalogue, rules, within([r for p in some for r in p.requires]))
        if not more:
            raise bad_value("ID", f"{quoted(word)} is no block, artifact or spell, and has none")
        found += more
    return list(dict.fromkeys(found))


def _check_output(name: str, files: CopiedFiles, *, force: bool) -> None:
    """First, so that no trial is run in vain."""
    path, fault = Path(name), None
    if os.path.isdir(path):
        fault = "it is a folder"
    elif not os.path.isdir(path.parent):
        fault = f"there is no folder {path.parent}"
    elif path.suffix.lower() not in (".yaml", ".yml"):
        fault = "a patch is a pack, whose name ends in .yaml"
    elif any(
        os.path.exists(one) and path.resolve().is_relative_to(one.resolve())
        for one in (*files.texts, *files.folders)
    ):
        fault = "it would be part of a pack that is being priced"
    elif os.path.exists(path) and not force:
        fault = "it already exists; add --force to replace it"
    if fault:
        raise bad_value("--write", f"cannot write {name}: {fault}")


def _pack_id(library: Library, name: str) -> str:
    """From the file's name, and unlike that of any pack that it may be loaded with."""
    from wkrules.documents import fold

    stem = Path(name).stem.lower().removeprefix("prices")
    id_ = re.sub(r"[^a-z0-9]+", "_", f"prices {stem}").strip("_")
    while any(fold(pack.id) == fold(id_) for pack in library.catalogue.packs):
        id_ += "_again"
    return id_

"""`wkrules list`."""

from collections import Counter

import click

from wkrules.cli.options import pack_option


@click.command("list")
@click.argument("what", required=False, metavar="[KIND]")
@pack_option
@click.option("--scenario", metavar="FILE", help="List only what this scenario plays with.")
@click.option("--all", "examples", is_flag=True, help="With scenarios, list the examples too.")
@click.option("--json", "as_json", is_flag=True, help="Print the rows as JSON.")
def command(
    what: str | None, packs: tuple[str, ...], scenario: str | None, examples: bool, as_json: bool
) -> None:
    """List the units, spells, packs or scenarios that there are.

    KIND is units, spells, artifacts, traits, armies, sets, tiles, packs or scenarios, or any other
    section of a pack. Without it, each kind is counted. The words of the effect language are under
    values, properties, functions, questions, orders and events.
    """
    from wkrules.content.kinds import SECTIONS
    from wkrules.render import language, listings
    from wkrules.render.library import open_library
    from wkrules.render.lines import line, paragraphs
    from wkrules.terminal import console

    kind = None if what is None else _kind(what)
    if kind == "scenario":
        _list_scenarios(examples=examples, as_json=as_json)
        return
    if kind in language.TABLES:
        if as_json:
            console.show_json(language.words(kind))
        else:
            console.show(language.word_table(language.words(kind), console.width()))
        return
    library, width = open_library(packs, scenario), console.width()
    if kind is None:
        counts = {section: len(library.entries(one)) for section, one in SECTIONS.items()}
        counts["packs"] = len(listings.pack_rows(library))
        counts["scenarios"] = sum(map(len, listings.scenario_files()))
        if as_json:
            console.show_json(counts)
        else:
            console.show(listings.overview(counts))
        return
    rows = listings.pack_rows(library) if kind == "pack" else listings.entry_rows(library, kind)
    if as_json:
        console.show_json(rows)
        return
    parts = [listings.table_of([row for row in rows if row.get("loaded", True)], kind, width)]
    if optional := [row for row in rows if not row.get("loaded", True)]:
        heading = line("House rules, loaded only when asked for:")
        parts.append([heading, *listings.table_of(optional, kind, width)])
    console.show(paragraphs(parts) or [line("There are none.")])


def _kind(word: str) -> str:
    from wkrules.content.kinds import SECTIONS
    from wkrules.documents import did_you_mean, fold, printable, quoted
    from wkrules.render.language import TABLES

    kinds = {**SECTIONS, "packs": "pack", "scenarios": "scenario"}
    kinds |= {table: table for table in TABLES}
    for plural, kind in kinds.items():
        if fold(word) in (plural, kind.replace(" ", "_")):
            return kind
    message = f"there is no list of {quoted(word)}; {did_you_mean(word, kinds)}"
    raise click.BadParameter(printable(message), param_hint="KIND")


def _list_scenarios(*, examples: bool, as_json: bool) -> None:
    from wkrules.render.lines import line, paragraphs, table
    from wkrules.render.listings import folder_of, scenario_files, scenario_row, table_of
    from wkrules.terminal import console

    playable, scripted = scenario_files()
    games = [scenario_row(path, playable=True) for path in playable]
    others = [scenario_row(path, playable=False) for path in scripted if examples]
    if as_json:
        console.show_json(games + others)
        return
    width, folders = console.width(), Counter(map(folder_of, scripted))
    counts = table([(f"{folder}/", str(n)) for folder, n in folders.items()], indent="  ")
    heading = "Scripted examples, for `wkrules run`" + ("" if examples else "; --all lists them")
    rest = table_of(others, "example", width) if examples else counts
    console.show(paragraphs([table_of(games, "scenario", width), [line(f"{heading}:"), *rest]]))

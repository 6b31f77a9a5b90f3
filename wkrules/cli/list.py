"""`wkrules list`."""

import click

from wkrules.cli.options import bad_value, lang_option, pack_option


@click.command("list")
@click.argument("what", required=False, metavar="[KIND]")
@pack_option
@click.option("--scenario", metavar="FILE", help="List only what this scenario plays with.")
@click.option("--all", "examples", is_flag=True, help="With scenarios, list the examples too.")
@click.option("--json", "as_json", is_flag=True, help="Print the rows as JSON.")
@lang_option
def command(
    what: str | None,
    packs: tuple[str, ...],
    scenario: str | None,
    examples: bool,
    as_json: bool,
    lang: str | None,
) -> None:
    """List the units, spells, packs or scenarios that there are.

    KIND is units, spells, artifacts, traits, armies, sets, tiles, patterns, packs or scenarios, or
    any other section of a pack. Without it, each kind is counted. The words of the effect language
    are under values, properties, functions, questions, orders and events.
    """
    from wkrules.cli.arguments import say_notes
    from wkrules.cli.language import speak
    from wkrules.cli.reading import spoken_library
    from wkrules.render import language, listings
    from wkrules.render.library import Library, open_library
    from wkrules.terminal import console

    def opened() -> Library:
        library = open_library(packs, scenario)
        say_notes(library.notes)
        return spoken_library(lang, library)

    lang = None if as_json else lang
    kind = None if what is None else _kind(what)
    width = console.width()
    data: object
    if packs and kind in ("scenario", *language.TABLES) and kind not in ("functions", "events"):
        say_notes([f"No pack changes the list of {what}."])
    if kind == "scenario":
        speak(lang)
        data, lines = listings.scenario_listing(width, with_examples=examples)
    elif kind in language.TABLES:
        data = words = language.words(kind)
        if kind in ("functions", "events"):
            words += language.pack_words(opened().rules, kind)
        lines = language.word_table(words, width)
    elif kind is None:
        data, lines = listings.overview(opened())
    else:
        data, lines = listings.listing(opened(), kind, width)
    if as_json:
        console.show_json(data)
    else:
        console.show(lines)


def _kind(word: str) -> str:
    from wkrules.content.kinds import SECTIONS
    from wkrules.documents import did_you_mean, fold, quoted
    from wkrules.render.language import TABLES

    if fold(word) in ("function", "event"):  # Those of packs are listed with the language's.
        return f"{fold(word)}s"
    kinds = {**SECTIONS, "patterns": "pattern", "packs": "pack", "scenarios": "scenario"}
    kinds |= {table: table for table in TABLES}
    for plural, kind in kinds.items():
        if fold(word) in (plural, kind.replace(" ", "_")):
            return kind
    message = f"there is no list of {quoted(word)}; {did_you_mean(word, kinds)}"
    raise bad_value("KIND", message)

"""`wkrules print`."""

from pathlib import Path

import click

from wkrules.cli.options import army_option, bad_value, lang_option, pack_option

_SMALLEST, _LARGEST = 10, 60


@click.command("print")
@click.argument("name", metavar="SCENARIO|PACK")
@click.option("--output", "-o", required=True, metavar="FILE.html", help="The file to write.")
@click.option(
    "--label-size",
    type=float,
    default=20,
    metavar="MM",
    help=f"The side of a block's label, from {_SMALLEST} to {_LARGEST} mm. Default 20.",
)
@pack_option
@army_option
@lang_option
def command(
    name: str,
    output: str,
    label_size: float,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
    lang: str | None,
) -> None:
    """Make block labels, cards and scenario sheets to print.

    Takes a scenario or a pack, by path or shipped name. Open the file in a browser, and print it
    at 100% on A4 or Letter.
    """
    # This also keeps a slip of the hand from replacing the scenario.
    if Path(output).suffix.lower() not in (".html", ".htm"):
        raise bad_value("--output", "the file's name must end in .html; a browser makes the PDF")
    if not _SMALLEST <= label_size <= _LARGEST:
        raise bad_value("--label-size", f"it must be from {_SMALLEST} to {_LARGEST} millimetres")

    from wkrules.cli import arguments
    from wkrules.cli.language import speak
    from wkrules.cli.reading import spoken_library
    from wkrules.content import load_packs
    from wkrules.content.idle_packs import OF_THE_MAP, Wording, general_rules, idle_packs
    from wkrules.documents import CopiedFiles, Problems, printable
    from wkrules.messages import Message
    from wkrules.render.kit import pack_kit, scenario_kit
    from wkrules.render.library import Library
    from wkrules.scenario.checking import one_target, pack_name
    from wkrules.scenario.loading import load_content
    from wkrules.terminal import console

    target = one_target(name)
    if target.kind == "scenario":
        loaded, _ = arguments.load_for(target.path, packs, None, armies)
        if loaded.chapter:
            first = f"only its first chapter, `{loaded.chapter.id}`, is printed"
            hint = "print a later one from its own file"
            console.complain(printable(f"note: this is a campaign, and {first}; {hint}"))
        speak(lang, loaded)
        page = scenario_kit(loaded, label_size)
    elif armies:
        raise click.UsageError("--army needs a SCENARIO")
    else:
        problems, files, named = Problems(), CopiedFiles(), pack_name(target.path)
        catalogue, rules = load_content(packs, problems, copy=files, beside=[named])
        for warning in problems.warnings:
            console.complain(warning.render())
        id_ = load_packs((), Problems(), [named])[-1].id
        pack = next(pack for pack in catalogue.packs if pack.id == id_)
        own = [(e.kind, e.id) for e in catalogue.entries if e.pack is pack or e.kind in OF_THE_MAP]
        wording = Wording(f"the pack {id_}", "it does not list")
        arguments.say_notes(
            idle_packs(catalogue, [*own, *general_rules(catalogue)], wording).values()
        )
        library = Library(catalogue, rules, files=files)
        page = pack_kit(library, spoken_library(lang, library).rules, pack, label_size)
    arguments.write_output(output, page)
    console.say(str(Message("wrote.kit", file=output)))

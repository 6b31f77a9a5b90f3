"""`wkrules import`."""

from pathlib import Path

import click

_TO_CHOOSE = (
    "Your blocks have only what their rows give them. To choose a stand-in yourself, add a column"
    " Replaces, and write the shipped block's name in your block's row."
)


@click.command("import")
@click.argument("sheet", metavar="SHEET")
@click.option("--output", "-o", metavar="FILE", help="Write the pack here instead of printing it.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option(
    "--replace", is_flag=True, help="Put these blocks in place of their armies' shipped ones."
)
def command(sheet: str, output: str | None, force: bool, replace: bool) -> None:
    """Make a pack from a spreadsheet: a CSV, TSV or .xlsx file.

    Each row is a block, with the columns Army, Name, Combat, Steps, Move, Cost, Traits, Spells and
    Count in any order. `wkrules new set NAME --sheet` writes a workbook to fill in.

    Every mistake is named by its cell, and then nothing is written.
    """
    from wkrules.cli import arguments
    from wkrules.content.sheet_packs import draft_of
    from wkrules.content.targets import chosen
    from wkrules.documents import DISK, Problems
    from wkrules.documents.files import is_yaml
    from wkrules.documents.problems import refusal
    from wkrules.render.lines import line, paragraphs, wrapped
    from wkrules.render.stand_ins import stand_in_tables
    from wkrules.scenario import imported
    from wkrules.terminal import console

    path, problems = chosen(Path(sheet), "pack", DISK), Problems()
    if is_yaml(path) or (DISK.archive_of(path) and DISK.is_folder(path)):
        raise refusal(None, f"{sheet} is not a spreadsheet", "`wkrules export` makes one of a pack")
    if output is not None and not is_yaml(Path(output)):
        raise refusal(None, f"cannot write {output}: a pack's name must end in .yaml")
    try:
        draft = draft_of(
            path, DISK.read_bytes(path), problems, stem=Path(output or sheet).stem, replace=replace
        )
        catalogue = imported.check(draft, path, problems)
    finally:
        for warning in problems.warnings:
            console.complain(warning.render())

    if tables := list(stand_in_tables(catalogue, console.width())):
        tables.append(wrapped(_TO_CHOOSE, console.width()))
    elif replace:
        hint = "in the Army column write the army to replace, and leave Set empty"
        raise refusal(None, f"no block of {sheet} is in an army that it could replace", hint)
    text = imported.as_pack(draft, path, Path(output or "").parent)
    if output is None:
        # As bytes: a pack is UTF-8, whatever the terminal's encoding.
        click.echo(text.encode(), nl=False)
        for one in paragraphs(tables):
            console.complain(one.plain)
        return
    arguments.write_output(output, text, overwrite=force)
    wrote = line(f"Wrote {output}: {imported.summary(draft.data)}.")
    console.show(paragraphs([[wrote], *tables]))

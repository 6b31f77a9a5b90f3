"""`wkrules export`."""

from pathlib import Path

import click


@click.command("export")
@click.argument("name", metavar="PACK")
@click.option(
    "--output", "-o", required=True, metavar="SHEET", help="A .xlsx, .csv or .tsv file to write."
)
@click.option("--force", is_flag=True, help="Replace SHEET if it exists.")
def command(name: str, output: str, force: bool) -> None:
    """Write a pack as a spreadsheet, to edit and import again.

    PACK is a path, or the id of a shipped pack such as `elves` or `champions`.
    """
    from wkrules.cli import arguments
    from wkrules.content.sheet_packs import records_of
    from wkrules.documents import Problems
    from wkrules.documents.english import counted, either
    from wkrules.documents.problems import refusal
    from wkrules.render.sheet_guide import guide
    from wkrules.scenario.checking import one_target, pack_name
    from wkrules.scenario.loading import load_content
    from wkrules.sheets.writing import sheet_bytes
    from wkrules.terminal import console

    kind, path = one_target(name)
    if kind != "pack":
        raise refusal(None, f"{name} is a scenario, not a pack", "`wkrules list packs` has some")
    catalogue, _ = load_content([pack_name(path)], Problems())
    pack, sheet = catalogue.packs[-1], Path(output)
    records = records_of(pack, catalogue, sheet.parent)
    if len(records) == 1:
        hint = f"export a pack that it requires: {either(pack.wanted)}" if pack.wanted[1:] else ""
        raise refusal(None, f"`{pack.id}` has no blocks, spells or traits of its own", hint)
    data = sheet_bytes(sheet, records, lambda: guide(console.for_shell(sheet.name)))
    arguments.write_output(output, data, overwrite=force)
    console.say(f"Wrote {output}: the pack `{pack.id}`, in {counted(len(records), 'row')}.")

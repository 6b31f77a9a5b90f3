"""`wkrules bundle`."""

import os
from pathlib import Path

import click

from wkrules.cli.options import bad_value


@click.command("bundle")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--output", "-o", required=True, metavar="FILE.zip", help="Write the bundle here.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(paths: tuple[str, ...], output: str, force: bool) -> None:
    """Put scenarios and packs, with all that they need, in one zip file to share.

    A PATH is a file or a folder. Every command opens the zip, wherever it takes a path.
    """
    from wkrules.cli import arguments
    from wkrules.documents import DISK, InvalidFile, Problems, printable
    from wkrules.documents.archives import is_zip
    from wkrules.documents.english import counted
    from wkrules.render.lines import line
    from wkrules.scenario.bundle import bundle
    from wkrules.scenario.checking import find_targets, nothing_under
    from wkrules.terminal import console

    path, problems = Path(output), Problems()
    if not is_zip(path.name):
        raise bad_value("--output", f"a bundle's name ends in .zip, and `{output}` does not")
    targets, found = find_targets(paths)
    if missing := [problem for problem in found if problem.severity == "error"]:
        raise InvalidFile(missing)
    if not targets:
        raise InvalidFile([nothing_under(paths)])
    made = bundle(targets, path, problems)
    if os.path.isfile(path) and any(path.samefile(DISK.archive_of(s) or s) for s in made.sources):
        raise bad_value("--output", f"cannot write {output}: the bundle is made from that file")
    arguments.write_output(output, made.data, overwrite=force)

    for warning in dict.fromkeys(one.render() for one in (*found, *problems.warnings)):
        console.complain(warning)
    lines = [f"Wrote {output}, with {counted(len(made.names), 'file')}:"]
    lines += [f"  {name}" for name in made.names]
    lines += [
        f"In its copy of {name}, `{old}` is now `{new}`." for name, old, new in made.rewritten
    ]
    console.show([line(printable(text)) for text in lines])

"""`wkrules edit`."""

from contextlib import closing, suppress
from pathlib import Path

import click

from wkrules.cli import exits

_HOST = "127.0.0.1"
_BOT_PACE = 0.15


@click.command("edit")
@click.argument("file", type=click.Path(path_type=Path), default=".", metavar="[FILE]")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8471, metavar="P", help="By default 8471."
)
@click.option(
    "--pack",
    "packs",
    multiple=True,
    type=click.Path(exists=True),
    metavar="PATH",
    help="Also offer this pack, or this folder's. May be repeated.",
)
def command(file: Path, port: int, packs: tuple[str, ...]) -> None:
    """Make a scenario or a map tile in a browser.

    It prints a link to the workshop. FILE is a scenario, or a YAML file of a pack. With a folder, a
    new name or no FILE, the page offers that folder's files and a blank scenario or tile.
    """
    from wkrules.documents import refusal
    from wkrules.documents.files import is_yaml
    from wkrules.render.lines import line
    from wkrules.terminal import console
    from wkrules.web.lobby import Lobby
    from wkrules.web.server import address, listen
    from wkrules.web.workshop.server import WorkshopServer
    from wkrules.web.workshop.session import Workshop

    folder = file if file.is_dir() else file.parent
    if not folder.is_dir():
        raise refusal(None, f"there is no folder {folder}")
    if file.is_file() and not is_yaml(file):
        hint = "unpack a zip, or turn a spreadsheet into YAML with `wkrules import`"
        raise refusal(None, f"{file} is not a YAML file", hint)

    with (
        exits.unwinding_on_signals(),
        listen(_HOST, port) as listening,
        closing(Lobby(Path("saves"), pace=_BOT_PACE)) as lobby,
    ):
        workshop = Workshop(lobby, folder, "" if file.exists() else file.name, packs)
        if file.is_file():
            workshop.open(file)
        link = f"{address(_HOST, listening)}/host/{lobby.key}/edit/"
        console.show([line(f"The workshop: {link}"), line("Ctrl-C stops the server.")])
        with suppress(KeyboardInterrupt):
            WorkshopServer(workshop, _HOST).run([listening])

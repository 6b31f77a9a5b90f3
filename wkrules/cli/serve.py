"""`wkrules serve`."""

from contextlib import closing, suppress
from pathlib import Path

import click

from wkrules.cli import exits
from wkrules.cli.options import (
    army_option,
    bot_option,
    by_file_options,
    lang_option,
    pack_option,
    seed_option,
)

_BOT_PACE = 0.15


@click.command("serve")
@click.argument("game", metavar="[SCENARIO|SAVE]", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8470, metavar="P", help="By default 8470."
)
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="Listen here, and not only on loopback."
)
@click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    default="saves",
    metavar="FOLDER",
    help="Where new games are saved. By default ./saves.",
)
@bot_option("SEAT=NAME", "Give a seat to a bot. May be repeated.")
@seed_option("Seed a SCENARIO's dice. By default at random.")
@pack_option
@army_option
@by_file_options
@lang_option
def command(
    game: str | None,
    port: int,
    host: str,
    saves: Path,
    bots: tuple[str, ...],
    seed: int | None,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
    own: tuple[str, ...],
    accept: bool,
    lang: str | None,
) -> None:
    """Play in a browser.

    It prints a link to the start page, where games are started and resumed. With a SCENARIO or a
    SAVE, it also starts or resumes that game and prints each seat's link.

    The page lists the scenarios, packs and bundles of the working folder and of --pack, and reads
    them afresh for each new game.
    """
    from wkrules.cli.arguments import load_game
    from wkrules.cli.language import opening_a_save, speak
    from wkrules.cli.seating import seating
    from wkrules.cli.serve_by_file import begin, serve, title
    from wkrules.documents import Problems
    from wkrules.messages import Message
    from wkrules.render.lines import line, table
    from wkrules.scenario.document import locate
    from wkrules.scenario.loading import load_content
    from wkrules.scenario.saves import SavedGame, is_save
    from wkrules.terminal import console
    from wkrules.web.lobby import Lobby
    from wkrules.web.server import Server, address, listen
    from wkrules.web.shelf import Shelf, is_there

    resuming = game is not None and is_save(Path(game))
    if game is None and (bots or own):
        raise click.UsageError(f"{'--bot' if bots else '--as'} needs a SCENARIO or a SAVE")
    if accept and not own:
        raise click.UsageError("--accept needs --as")
    if packs and resuming:
        raise click.UsageError("--pack is not for a SAVE, which holds its own packs")
    if missing := [word for word in packs if not is_there(word)]:
        load_content(missing, Problems())  # It says what may have been meant.
    for option, is_given in (("--army", armies), ("--seed", seed is not None)):
        if is_given and (game is None or resuming):
            raise click.UsageError(f"{option} needs a SCENARIO")

    with opening_a_save(lang):
        saved = SavedGame.read(Path(game)) if game and resuming else None
    loaded = saved.loaded if saved else None
    if game is not None and not loaded:
        loaded = load_game(locate(game), packs, armies, Problems())
    speak(lang, loaded)
    if own and game and loaded:
        with exits.unwinding_on_signals(), listen(host, port) as listening:
            path = Path(game) if resuming else begin(loaded, bots, own, seed, saves)
            serve(path, bots, own, host, listening, accept=accept, pace=_BOT_PACE, lang=lang)
        return
    with (
        exits.unwinding_on_signals(),
        listen(host, port) as listening,
        closing(Lobby(saves, pace=_BOT_PACE, shelf=Shelf(Path(), packs))) as lobby,
    ):
        site, lines = address(host, listening), []
        if game and loaded:
            seats = seating(loaded, bots, saved.seats if saved else {})
            lobby.trusted = set(seats.values())
            laid = lobby.resume(Path(game), seats) if resuming else lobby.start(loaded, seats, seed)
            rows = [
                (
                    who[0]
                    if len(who) == 1
                    else str(Message("serve.shared" if who else "serve.watch")),
                    f"{site}/play/{link}/",
                )
                for link, who in laid.links.items()
            ]
            lines = [title(laid.saved), *table(rows, indent="  "), line()]
        lines.append(line(Message("serve.start_page", link=f"{site}/host/{lobby.key}/")))
        console.show([*lines, line(Message("serve.running"))])
        with suppress(KeyboardInterrupt):
            Server(lobby, host, lang=lang).run([listening])

"""`wkrules play`."""

import os
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import click

from wkrules.cli.options import army_option, bot_option, pack_option, seed_option


@click.command("play")
@click.argument("source", metavar="SCENARIO|SAVE")
@bot_option("SEAT=NAME", "Seat random, greedy, search, module:Class or person. May be repeated.")
@click.option("--save", metavar="FILE", help="Save a new game here. It must not exist yet.")
@seed_option("Seed a new game's dice.")
@pack_option
@army_option
def command(
    source: str,
    bots: tuple[str, ...],
    save: str | None,
    seed: int | None,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
) -> None:
    """Play a game in the terminal, or resume a saved one.

    People play every seat that --bot does not name. The game is saved after every order.

    To start with: wkrules play island-of-the-dead
    """
    import secrets

    from wkrules.cli import arguments, exits
    from wkrules.cli.seating import seating
    from wkrules.documents import Problems
    from wkrules.errors import WkrulesError
    from wkrules.render.lines import line, wrapped
    from wkrules.scenario.document import locate
    from wkrules.scenario.saves import SavedGame, is_save
    from wkrules.terminal import console
    from wkrules.terminal.table import TerminalGame

    path = Path(source)
    if resumed := is_save(path) or path.suffix.lower() == ".json":
        given = {"--save": save, "--seed": seed, "--pack": packs or None, "--army": armies or None}
        if option := next((name for name, value in given.items() if value is not None), None):
            raise click.UsageError(f"{option} is for a new game; a saved one keeps its own")
        saved = SavedGame.open(path)
    else:
        scenario = locate(source)
        # A warning could quote a hidden block.
        loaded = arguments.load_game(scenario, packs, armies, Problems())
        path = _unused(scenario.stem) if save is None else Path(save)
        seed = secrets.randbits(53) if seed is None else seed
        saved = SavedGame.new(loaded, path, seed=seed, seats=seating(loaded, bots, {}))

    name = console.for_shell(str(path))
    resume = [line("The game is saved. To resume it: ", line(f"wkrules play {name}", style="bold"))]
    with exits.unwinding_on_signals(), saved, ExitStack() as held:
        if resumed and (seats := seating(saved.loaded, bots, saved.seats)) != saved.seats:
            saved.seats = seats
            saved.write()
        who = ", ".join(f"{seat} ({name})" for seat, name in saved.seats.items())
        where = f"{'Resumed from' if resumed else 'Saved in'} {path}. Seats: {who or 'nobody'}."
        try:
            briefed = resumed and bool(saved.orders)
            where += " Type `briefing` for the story." * briefed
            while progress := TerminalGame(saved).play(
                wrapped(where, console.width()), briefed=briefed
            ):
                saved = held.enter_context(saved.next_chapter(progress, {}))
                saved.seats = seating(saved.loaded, bots, saved.seats)
                where, briefed = f"The campaign goes on in {path}.", False
        except EOFError:
            console.show(resume)
        except KeyboardInterrupt:
            console.show(resume)
            raise click.exceptions.Exit(exits.INTERRUPTED) from None
        except WkrulesError:
            console.show(resume)
            raise
        else:
            console.say(f"To read it all, nothing hidden: wkrules replay {name}")


def _unused(stem: str) -> Path:
    return next(path for n in count(1) if not os.path.lexists(path := Path(f"{stem}-{n}.json")))

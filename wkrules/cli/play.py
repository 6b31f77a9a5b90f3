"""`wkrules play`."""

from contextlib import ExitStack
from pathlib import Path

import click

from wkrules.cli.options import (
    army_option,
    bot_option,
    by_file_options,
    lang_option,
    pack_option,
    seed_option,
)


@click.command("play")
@click.argument("source", metavar="SCENARIO|SAVE")
@bot_option("SEAT=NAME", "Seat random, greedy, search, module:Class or person. May be repeated.")
@click.option("--save", metavar="FILE", help="Save a new game here. It must not exist yet.")
@seed_option("Seed a new game's dice.")
@pack_option
@army_option
@by_file_options
@lang_option
def command(
    source: str,
    bots: tuple[str, ...],
    save: str | None,
    seed: int | None,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
    own: tuple[str, ...],
    accept: bool,
    lang: str | None,
) -> None:
    """Play a game in the terminal, or resume a saved one.

    People play every seat that --bot does not name. The game is saved after every order.

    To start with: wkrules play island-of-the-dead
    """
    import secrets

    from wkrules.cli import arguments, exits
    from wkrules.cli.language import opening_a_save, speak
    from wkrules.cli.own_seats import own_seats, sit
    from wkrules.cli.seating import seating
    from wkrules.documents import Problems
    from wkrules.errors import WkrulesError
    from wkrules.messages import Message
    from wkrules.render.lines import wrapped
    from wkrules.render.players import Players
    from wkrules.render.words import played_by
    from wkrules.scenario.by_file import new_notes, refuse_without_a_seat
    from wkrules.scenario.document import locate
    from wkrules.scenario.save_file import unused_path
    from wkrules.scenario.saves import SavedGame, is_save
    from wkrules.terminal import console
    from wkrules.terminal.table import TerminalGame

    if accept and not own:
        raise click.UsageError("--accept needs --as")
    path = Path(source)
    if resumed := is_save(path) or path.suffix.lower() == ".json":
        given = {"--save": save, "--seed": seed, "--pack": packs or None, "--army": armies or None}
        if option := next((name for name, value in given.items() if value is not None), None):
            raise click.UsageError(f"{option} is for a new game; a saved one keeps its own")
        with opening_a_save(lang):
            saved = SavedGame.open(path)
    else:
        scenario = locate(source)
        # A warning could quote a hidden block.
        loaded = arguments.load_game(scenario, packs, armies, Problems())
        speak(lang, loaded)
        path = unused_path(Path(), scenario.stem) if save is None else Path(save)
        seed = secrets.randbits(53) if seed is None else seed
        seats = seating(loaded, bots, {})
        own_seats(loaded, own, seats)  # So that a mistake leaves no file.
        saved = SavedGame.new(
            loaded, path, seed=seed, seats=seats, notes=new_notes() if own else {}
        )

    in_language = f" --lang {console.for_shell(lang)}" if lang else ""
    name = "".join([console.for_shell(str(path)), *(f" --as {console.for_shell(s)}" for s in own)])
    with exits.unwinding_on_signals(), saved, ExitStack() as held:
        if resumed:
            speak(lang, saved.loaded)
        again = f"wkrules play {name}{in_language}"
        resume = [Players({}).text(Message("terminal.to_resume", command=again))]
        if not own:
            refuse_without_a_seat(saved)
        kept, saved.seats = saved.seats, seating(saved.loaded, bots, saved.seats)
        by_file = sit(saved, own, accept=accept) if own else None
        if saved.seats != kept:
            saved.write()
        who = [
            Message("terminal.seat", player=seat, who=played_by(by))
            for seat, by in saved.seats.items()
        ]
        id_ = "terminal.resumed" if resumed else "terminal.saved"
        where = [Message(id_, file=path, seats=who or [Message("cell.nobody")])]
        briefed = any(map(by_file.told, by_file.seats)) if by_file else bool(saved.orders)
        where += [Message("terminal.see_briefing")] * briefed
        where += [by_file.greeting] if by_file else []
        try:
            while progress := TerminalGame(saved, by_file).play(
                wrapped(Message("note.all", notes=where), console.width()), briefed=briefed
            ):
                saved = held.enter_context(
                    by_file.next_chapter(progress)
                    if by_file
                    else saved.next_chapter(progress, saved.notes)
                )
                saved.seats = seating(saved.loaded, bots, saved.seats)
                by_file = by_file and sit(saved, own)
                where, briefed = [Message("terminal.campaign_goes_on", file=path)], False
        except EOFError:
            console.show(resume)
        except KeyboardInterrupt:
            console.show(resume)
            raise click.exceptions.Exit(exits.INTERRUPTED) from None
        except WkrulesError:
            console.show(resume)
            raise
        else:
            if saved.game.outcome:
                whole = console.for_shell(str(path)) + in_language
                console.say(str(Message("terminal.to_replay", command=f"wkrules replay {whole}")))

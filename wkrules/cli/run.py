"""`wkrules run`."""

from functools import partial

import click

from wkrules.cli.options import army_option, bot_option, lang_option, pack_option, seed_option


@click.command("run")
@click.argument("scenario")
@seed_option("Seed the dice that the script does not give.")
@click.option("--as", "player", metavar="PLAYER", help="Show only what this player sees.")
@click.option("--json", "as_json", is_flag=True, help="Print the events and final state as JSON.")
@click.option("--quiet", "-q", is_flag=True, help="Print only the result.")
@click.option("--trace", is_flag=True, help="Show each effect that fires or changes a value.")
@pack_option
@army_option
@bot_option(
    "[SEAT=]BOT", "Finish the game with random, greedy, search or module:Class. May be repeated."
)
@click.option("--explain", is_flag=True, help="Give each bot's aims, in a line a turn.")
@click.option("--record", metavar="FILE", help="Write the game as a scenario that replays it.")
@lang_option
def command(
    scenario: str,
    seed: int | None,
    player: str | None,
    as_json: bool,
    quiet: bool,
    trace: bool,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
    bots: tuple[str, ...],
    explain: bool,
    record: str | None,
    lang: str | None,
) -> None:
    """Play a scenario's script and tell the game.

    SCENARIO is a YAML file, or the name of a shipped scenario or campaign. With --bot, bots take
    over where the script ends.
    """
    if trace and player is not None:
        raise click.UsageError("--trace would show hidden blocks, so it cannot be used with --as")
    if record is not None and not bots:
        raise click.UsageError("--record writes the game that bots finish, so it needs --bot")
    if explain and not bots:
        raise click.UsageError("--explain gives the aims of bots, so it needs --bot")
    if quiet and (as_json or trace):
        raise click.UsageError(f"--quiet cannot be used with {'--json' if as_json else '--trace'}")

    from wkrules.cli import arguments, playing
    from wkrules.cli.language import speak
    from wkrules.documents import InvalidFile, printable
    from wkrules.messages import ENGLISH, speaking
    from wkrules.render.lines import paragraphs
    from wkrules.scenario.document import locate
    from wkrules.terminal import console

    try:
        path = locate(scenario)
        loaded, player = arguments.load_for(path, packs, player, armies)
    except InvalidFile as error:
        if as_json:
            console.show_json({"ok": False, "failure": playing.failure_as_json(error)})
        raise

    speak(lang, loaded)
    seating = None
    if bots:
        from wkrules.cli.seating import bots_named

        seating = partial(bots_named, options=bots)
    seated = seating and seating(loaded)
    target = None if record is None else arguments.output_path(record, "--record", loaded)
    with console.prints_aside(), speaking(ENGLISH):
        games = playing.play_through(
            loaded, seed=seed, player=player, trace=trace, bots=seating, explain=explain
        )
    first, last = games[0], games[-1]
    for seat, bot in (seated or {}).items() if explain else ():
        from wkrules.bots.seating import bot_class

        if not hasattr(bot_class(bot), "explain"):
            console.complain(printable(f"note: {seat}'s bot, {bot}, does not tell its aims"))
    if target and first.orders is not None:
        from wkrules.scenario.recording import recording, save

        note = ", ".join(f"{seat}: {bot}" for seat, bot in (seated or {}).items())
        text = recording(
            arguments.origin_of(path, loaded),
            loaded,
            loaded.seed if seed is None else seed,
            first.orders,
            folder=target.parent,
            after_script=True,
            later=[(one.loaded, one.orders or ()) for one in games[1:]],
            note=arguments.PLAYED_BY_BOTS + f" {note}." * bool(note),
        )
        save(target, text)
    if as_json:
        chapters = {"chapters": [one.as_json() for one in games]} if loaded.chapter else {}
        console.show_json(last.as_json() | chapters)
    elif not quiet:
        console.show(paragraphs(one.account(console.width()) for one in games))
    elif not last.failure:
        console.show(text for one in games for text in one.in_brief())
    if last.failure:
        raise last.failure

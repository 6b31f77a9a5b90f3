"""`wkrules replay`."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wkrules.cli.options import bad_value, lang_option
from wkrules.errors import reason_for

if TYPE_CHECKING:
    from wkrules.scenario.saves import SavedGame


@click.command("replay")
@click.argument("save")
@click.option("--as", "player", metavar="PLAYER", help="Show only what this player saw.")
@click.option("--json", "as_json", is_flag=True, help="Print the events and last state as JSON.")
@click.option("--script", metavar="FILE", help="Write the game as a scripted scenario instead.")
@lang_option
def command(
    save: str, player: str | None, as_json: bool, script: str | None, lang: str | None
) -> None:
    """Tell a saved game from the events stored in it.

    Without --as, it shows everything, even of a game that is not over. One that is played by
    file needs --as until it is.
    """
    if script is not None and (player is not None or as_json):
        other = "--json" if as_json else "--as"
        raise click.UsageError(f"--script writes the whole game, so it cannot be used with {other}")

    from wkrules.cli import arguments, playing
    from wkrules.cli.language import opening_a_save, speak
    from wkrules.engine import opening_view
    from wkrules.messages import Message
    from wkrules.render.lines import line
    from wkrules.render.score import result
    from wkrules.scenario.by_file import refuse_without_a_seat
    from wkrules.scenario.saves import SavedGame
    from wkrules.terminal import console
    from wkrules.translating import shown

    with opening_a_save(lang):
        saved = SavedGame.read(Path(save))
    speak(lang, saved.loaded)
    if player is None and saved.game.outcome is None:
        refuse_without_a_seat(saved)
    if script is not None:
        rules = _write_script(saved, Path(script))
        console.say(f"Wrote {script}, and in {rules} the rules that it needs.")
        return
    loaded, width = saved.loaded, console.width()
    player = None if player is None else arguments.seat_named(loaded, player, "--as")
    opening, events = opening_view(loaded.config, player), saved.game.events(player)
    last, seed = saved.game.view(player), None if player else saved.seed
    played = playing.Played(loaded, seed, opening, events, last, None)
    if as_json:
        console.show_json(played.as_json())
        return
    ending = result(last, shown(loaded).config.rules)
    if last.outcome is None:
        ending = line(
            str(Message("account.in_turn" if last.turn else "account.in_setup", turn=last.turn))
        )
    title = str(Message("account.final" if last.outcome else "account.position"))
    console.show(played.told(width, (title, ending), with_seed=False))


def _write_script(saved: SavedGame, path: Path) -> Path:
    """The script extends a copy of the game's own rules, in a folder beside it, which is given."""
    from wkrules.errors import WkrulesError
    from wkrules.scenario import standalone
    from wkrules.scenario.origin import Origin
    from wkrules.scenario.recording import recording, save

    def refused(reason: object) -> click.BadParameter:
        return bad_value("--script", f"cannot write {path}: {reason}")

    if saved.loaded.chapter and saved.loaded.chapter.number > 1:
        raise refused("a later chapter of a campaign is not a scenario by itself")
    if path.suffix not in (".yaml", ".yml"):
        raise refused("a scenario's name ends in .yaml")
    rules = path.with_name(f"{path.stem}-rules")
    if taken := next(filter(os.path.lexists, (path, rules)), None):
        raise refused(f"{taken} already exists")
    try:
        rules.mkdir()
    except (OSError, ValueError) as error:
        raise refused(reason_for(error)) from None
    try:
        origin = Origin.of(standalone.write(saved.loaded, rules))
        save(path, recording(origin, origin.load(), saved.seed, saved.orders, folder=path.parent))
    except (OSError, WkrulesError) as error:
        shutil.rmtree(rules, ignore_errors=True)
        raise refused(reason_for(error)) if isinstance(error, OSError) else error from None
    return rules

"""`wkrules map`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wkrules.cli.options import army_option, lang_option, pack_option

if TYPE_CHECKING:
    from wkrules.content import Ruleset


@click.command("map")
@click.argument("scenario")
@click.option("--output", "-o", metavar="FILE.svg", help="Draw a picture instead of printing text.")
@click.option("--as", "player", metavar="PLAYER", help="Show only what this player sees.")
@click.option("--end", is_flag=True, help="Show the position where the script ends.")
@pack_option
@army_option
@lang_option
def command(
    scenario: str,
    output: str | None,
    player: str | None,
    end: bool,
    packs: tuple[str, ...],
    armies: tuple[str, ...],
    lang: str | None,
) -> None:
    """Show a scenario's opening position, or a lone tile, as text or as SVG.

    SCENARIO is a YAML file, or the name of a shipped scenario. It may also be a tile's id, or a
    pack that has tiles.
    """
    # This also keeps a slip of the hand from replacing the scenario.
    if output is not None and Path(output).suffix.lower() != ".svg":
        raise click.BadParameter("the file's name must end in .svg", param_hint="--output")

    from wkrules.cli import arguments, playing
    from wkrules.cli.language import speak
    from wkrules.cli.reading import spoken_library
    from wkrules.documents.problems import refusal
    from wkrules.engine import opening_view
    from wkrules.messages import Message
    from wkrules.render.lines import line, paragraphs
    from wkrules.render.position import position
    from wkrules.render.svg import sheet
    from wkrules.render.tiles import tiles_named
    from wkrules.scenario.document import locate
    from wkrules.terminal import console
    from wkrules.translating import shown

    if found := tiles_named(scenario, packs):
        if player or end or armies:
            raise click.UsageError("--as, --end and --army are for a scenario, not a tile")
        library, ids = found
        _show_tiles(scenario, spoken_library(lang, library).rules, ids, output)
        return
    loaded, player = arguments.load_for(locate(scenario), packs, player, armies)
    if not end:
        view, caption = opening_view(loaded.config, player), Message("caption.opening")
    elif not loaded.script.turns:
        raise refusal(None, f"{scenario} has no script to play to its end", "leave out --end")
    else:
        played = playing.play(loaded, seed=None, player=player, trace=False)
        if played.failure:
            raise played.failure
        assert played.final is not None
        view, caption = played.final, Message("caption.after", turn=played.final.turn)
    if player:
        caption = Message("caption.seen", position=caption, player=player)

    speak(lang, loaded)
    title, rules = shown(loaded).name, shown(loaded).config.rules
    if output is None:
        heading = [line(title, style="bold"), line(caption, style="dim")]
        console.show(paragraphs([heading, position(view, rules, console.width())]))
        return
    colours = {name: seat.colour for name, seat in loaded.config.seats.items()}
    arguments.write_output(output, sheet(view, rules, title, str(caption), colours))
    console.say(str(Message("wrote.picture", file=output)))


def _show_tiles(word: str, rules: Ruleset, ids: list[str], output: str | None) -> None:
    from wkrules.cli import arguments
    from wkrules.documents.names import listed
    from wkrules.documents.problems import refusal
    from wkrules.messages import Message
    from wkrules.render.lines import paragraphs
    from wkrules.render.tiles import tile_sheet, tile_text
    from wkrules.terminal import console

    tiles = [rules.tiles[id_] for id_ in ids]
    if output is None:
        console.show(paragraphs([tile_text(tile, rules, console.width()) for tile in tiles]))
    elif tiles[1:]:
        hint = f"name one, as in `wkrules map {tiles[0].id} --pack {word}`"
        names = listed(ids)
        raise refusal(None, f"a picture is of one tile, and {word} has {names}", hint)
    else:
        arguments.write_output(output, tile_sheet(tiles[0], rules))
        console.say(str(Message("wrote.picture", file=output)))

"""`wkrules show`."""

import click

from wkrules.cli.options import lang_option, pack_option


@click.command("show")
@click.argument("word", metavar="ID")
@pack_option
@click.option("--scenario", metavar="FILE", help="Show it as this scenario has it.")
@click.option("--json", "as_json", is_flag=True, help="Print a list of the matches as JSON.")
@lang_option
def command(
    word: str, packs: tuple[str, ...], scenario: str | None, as_json: bool, lang: str | None
) -> None:
    """Describe a unit, spell, tile or other entry, a pattern, a pack, or a word of effects.

    Gives its final values, what it does, and the file and line that set each value. An ID is bare
    or written pack.id; a bare one shows everything of that name. A displayed name does too.
    """
    from wkrules.cli.arguments import say_notes
    from wkrules.cli.reading import spoken_library
    from wkrules.documents import InvalidFile, fold
    from wkrules.engine import board_view
    from wkrules.render import language
    from wkrules.render.cards import drawn, entry_card, pack_card
    from wkrules.render.hexmap import text_map
    from wkrules.render.library import house_rules, open_library
    from wkrules.render.lines import line, paragraphs
    from wkrules.render.patterns import pattern_card
    from wkrules.terminal import console

    # A house rule is loaded when it, or something in it, is asked for.
    asked = [id_ for id_ in house_rules() if fold(id_) == fold(word).partition(".")[0]]
    library = open_library([*packs, *([] if scenario else asked)], scenario)
    say_notes(library.notes if packs else ())
    told = spoken_library(lang, library)
    library = library if as_json else told
    patterns, words = [pattern_card(one) for one in library.patterns(word)], []
    try:
        entries, named_packs = told.named(word)
    except InvalidFile:
        entries, named_packs, words = [], [], language.named(word)
        if not (words or patterns):
            raise
    cards = [entry_card(library, entry) for entry in entries]
    cards += [pack_card(library, pack) for pack in named_packs]
    cards += patterns
    if as_json:
        console.show_json([*words, *cards])
        return
    width, rules = console.width(), library.rules
    maps = {
        at: text_map(board_view(rules, library.compiled(entry).board), rules, width)
        for at, entry in enumerate(entries)
        if entry.kind == "tile" and not entry.removed
    }
    rule = [line("-" * width, style="dim")]
    parts = [p for at, c in enumerate(cards) for p in (rule, drawn(c, width, maps.get(at, ())))]
    console.show(paragraphs([language.word_table(words, width), *parts] if words else parts[1:]))

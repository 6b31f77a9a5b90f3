"""What a person may type that is not an order, and the answers that only read the game."""

import re
from collections.abc import Sequence

from rich.text import Text

from wkrules.board import parse_hex
from wkrules.content import Ruleset
from wkrules.documents import did_you_mean, fold
from wkrules.engine import SHAPES, MalformedOrder, Order
from wkrules.render.columns import glossary
from wkrules.render.hands import card_table, drawn_hand
from wkrules.render.lines import line, paragraphs, wrapped
from wkrules.render.presenter import Presenter
from wkrules.terminal import standing
from wkrules.terminal.cards import ids_of
from wkrules.terminal.menus import explained, folded, listed
from wkrules.terminal.shorthand import meant, next_words

COMMANDS = {
    "help": ("[VERB]", "The orders that make sense now, or what one means."),
    "orders": ("[VERB|BLOCK]", "Every legal order, or those of one verb or block."),
    "map": ("[HEX]", "The map, cities and blocks; or the part around a hex."),
    "show": ("ID", "All about a block, unit, spell, trait, city or hex."),
    "hand": ("", "Your cards, the table and the discards."),
    "briefing": ("", "The story, the special rules and how to win."),
    "log": ("", "All that you have seen happen."),
    "hint": ("", "What the greedy bot would do."),
    "interrupt": ("PLAYER", "Hand the screen to a player who would act out of turn."),
    "standing": ("[TOPIC RULE]", "Your standing orders for tied hits, dispels and firing."),
    "resign": ("[PLAYER]", "Give up the game."),
    "undo": ("", "Take back an order, unless something came of it."),
    "quit": ("", "Leave. The game is saved after every order."),
}
LATE_COMMANDS = ("standing", "resign")
"""Packs had these words first, so there even the word alone is theirs."""
_ALIASES = {"?": "help", "exit": "quit"}
_TIPS = (
    "Tab completes a word. Any part of a name will do if it fits only one, and a city's name for"
    " its hex. Words that leave no choice may be left out, as in `fire`. Enter alone shows the"
    " decision again.\nA block of 4 steps and combat B3, or 4xB3, rolls 4 dice that hit on 3 or"
    " less, after the A blocks and before the C."
)


def command_in(words: Sequence[str], rules: Ruleset) -> str | None:
    """A pack's action always has a subject, and then it wins. `/show` is always the command."""
    first = fold(words[0])
    if first in rules.actions and (words[1:] or first in LATE_COMMANDS):
        return None
    name = _ALIASES.get(first.removeprefix("/"), first.removeprefix("/"))
    return name if name in COMMANDS else None


def _commands(presenter: Presenter) -> list[str]:
    """Those that are of any use in this game."""
    useful = {"interrupt": presenter.rules.out_of_turn, "hand": presenter.rules.decks}
    return [name for name in COMMANDS if useful.get(name, True)]


def completions(
    presenter: Presenter, words: Sequence[str], begun: Order | None = None
) -> list[str]:
    if begun:
        return next_words(presenter, [begun.verb, *begun.args, *words])
    if not words:
        return list(dict.fromkeys([*presenter.verbs, *_commands(presenter)]))
    command = command_in([*words, ""], presenter.rules)
    if command is None:
        return next_words(presenter, words)
    topics = {"help": presenter.verbs, "orders": [*presenter.verbs, *presenter.subjects]}
    topics["show"] = [*presenter.blocks, *ids_of(presenter.rules)]
    topics["interrupt"] = list(presenter.view.sides)
    topics["map"] = list(presenter.view.terrain)
    if command == "standing":
        return standing.next_words(words[1:])
    return [] if words[1:] else topics.get(command, [])


def help_(presenter: Presenter, word: str | None, width: int) -> list[Text]:
    actions = presenter.rules.actions
    if word and presenter.is_verb(fold(word)):
        return explained(presenter, [fold(word)], width)
    if word and fold(word) not in COMMANDS:
        hint = did_you_mean(word, [*SHAPES, *actions, *COMMANDS])
        raise MalformedOrder(f"`{word}` is not an order or a command", 1, hint)
    rows = [
        (f"{'/' * (name in actions)}{name} {shape}".strip(), meaning)
        for name, (shape, meaning) in COMMANDS.items()
        if (name == fold(word) if word else name in _commands(presenter))
    ]
    commands = glossary(rows, width)
    if word:
        return commands
    now = [line("Orders now", style="bold"), *explained(presenter, presenter.verbs, width)]
    return paragraphs([now, [line("At any time", style="bold"), *commands], wrapped(_TIPS, width)])


def hand(presenter: Presenter, width: int) -> list[Text]:
    view, rules = presenter.view, presenter.rules
    if not view.decks:
        return [line("This game has no cards.")]
    return paragraphs([drawn_hand(view, rules, width, alone=True), card_table(view, rules)])


def orders(presenter: Presenter, word: str | None, width: int) -> list[Text]:
    found = presenter.options
    if word and presenter.is_verb(fold(word)):
        found = presenter.starting(fold(word))
    elif word:
        subject = parse_hex(word) if parse_hex(word) in presenter.view.terrain else None
        subject = subject or meant(word, presenter.subjects, [*presenter.blocks, *presenter.words])
        found = [option for option in found if subject in option.order.args]
    if not found:
        verbs = ", ".join(presenter.verbs)
        return wrapped(f"There is no order for `{word}` now. Orders now: {verbs}.", width)
    rows = folded(found)
    notes = ["Take one from each {list}."] if len(rows) < len(found) else []
    if any(option.later for option in found):
        notes.append("Tab lists what a word in capitals may be.")
    if any(row.startswith("move") and re.search(r"\d [A-Z]+\d+[,}]", row) for row in rows):
        notes.append("A whole route is given where the way in makes a difference.")
    return [*listed(rows, width), *(line(note, style="dim") for note in notes)]

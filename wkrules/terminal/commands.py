"""What a person may type that is not an order, and the answers that only read the game."""

import re
from collections.abc import Sequence

from rich.text import Text

from wkrules.board import parse_hex
from wkrules.content import Ruleset
from wkrules.documents import fold
from wkrules.engine import SHAPES, MalformedOrder, Order, suggestion
from wkrules.messages import Message
from wkrules.render.columns import glossary
from wkrules.render.hands import card_table, drawn_hand
from wkrules.render.lines import line, paragraphs, wrapped
from wkrules.render.presenter import Presenter
from wkrules.render.words import beside, shape
from wkrules.terminal import standing
from wkrules.terminal.cards import entries_of
from wkrules.terminal.menus import explained, folded, listed
from wkrules.terminal.order_words import named, shown, shown_verbs
from wkrules.terminal.other_names import (
    keyword_meant,
    other_names,
    otherwise_named,
    verb_names,
    with_english_verb,
)
from wkrules.terminal.shorthand import meant_piece, next_words, other_next_words

COMMANDS = {
    "help": "[VERB]",
    "orders": "[VERB|BLOCK]",
    "map": "[HEX]",
    "show": "NAME",
    "hand": "",
    "briefing": "",
    "log": "",
    "hint": "",
    "interrupt": "PLAYER",
    "standing": "[TOPIC RULE]",
    "resign": "[PLAYER]",
    "undo": "",
    "quit": "",
}
"""Each with the words that it takes."""
LATE_COMMANDS = ("standing", "resign")
"""Packs had these words first, so there even the word alone is theirs."""
_ALIASES = {"?": "help", "exit": "quit"}


def command_in(words: Sequence[str], rules: Ruleset) -> str | None:
    """A pack's action always has a subject, and then it wins. `/show` is always the command."""
    first = fold(words[0])
    if first in rules.actions and (words[1:] or first in LATE_COMMANDS):
        return None
    name = keyword_meant(first.removeprefix("/"), [*COMMANDS])
    name = _ALIASES.get(name, name)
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
        return list(dict.fromkeys([*shown_verbs(presenter), *map(beside, _commands(presenter))]))
    words = with_english_verb(presenter, words, [*COMMANDS])
    command = command_in([*words, ""], presenter.rules)
    if command is None:
        return next_words(presenter, words)
    subjects = [shown(presenter, "SUBJECT", word) for word in presenter.subjects]
    topics = {"help": shown_verbs(presenter), "orders": [*shown_verbs(presenter), *subjects]}
    topics["show"] = [*map(presenter.names.called, presenter.blocks), *entries_of(presenter.rules)]
    topics["interrupt"] = list(presenter.view.sides)
    topics["map"] = list(presenter.view.terrain)
    if command == "standing":
        return standing.next_words(words[1:])
    return [] if words[1:] else topics.get(command, [])


def other_completions(
    presenter: Presenter, words: Sequence[str], begun: Order | None = None
) -> list[str]:
    """By the names that are not shown, such as those of other languages."""
    if begun:
        return other_next_words(presenter, [begun.verb, *begun.args, *words])
    if words:
        words = with_english_verb(presenter, words, [*COMMANDS])
        if not words[1:] and command_in([*words, ""], presenter.rules) == "show":
            entries = other_names(presenter, "ENTRY", (), every=True)
            return list(dict.fromkeys(name for names in entries for name, _ in names if name))
        return other_next_words(presenter, words)
    usable = {*presenter.verbs, *_commands(presenter)}
    groups = verb_names(presenter, [*COMMANDS], every=True)
    names = (name for names in groups for name, verb in names if verb in usable)
    return [name for name in dict.fromkeys(names) if "/" not in name]


def _as_verb(presenter: Presenter, word: str | None) -> str | None:
    return word and " ".join(with_english_verb(presenter, word.split(), [*COMMANDS], every=False))


def help_(presenter: Presenter, word: str | None, width: int) -> list[Text]:
    actions, word = presenter.rules.actions, _as_verb(presenter, word)
    if word and presenter.is_verb(fold(word)):
        return explained(presenter, [fold(word)], width)
    if word and fold(word) not in COMMANDS:
        hint = suggestion(word, [*SHAPES, *actions, *COMMANDS])
        raise MalformedOrder(Message("typed.not_a_verb", word=word), 1, hint)
    rows = [
        (
            f"{'/' * (name in actions)}{beside(name)} {shape(slots)}".strip(),
            str(Message(f"command.{name}")),
        )
        for name, slots in COMMANDS.items()
        if (name == fold(word) if word else name in _commands(presenter))
    ]
    commands = glossary(rows, width)
    if word:
        return commands
    now = [line(Message("help.now"), style="bold"), *explained(presenter, presenter.verbs, width)]
    return paragraphs(
        [
            now,
            [line(Message("help.any_time"), style="bold"), *commands],
            wrapped(Message("help.tips"), width),
        ]
    )


def hand(presenter: Presenter, width: int) -> list[Text]:
    view, rules = presenter.view, presenter.rules
    if not view.decks:
        return [line(Message("terminal.no_cards"))]
    return paragraphs([drawn_hand(view, rules, width, alone=True), card_table(view, rules)])


def orders(presenter: Presenter, word: str | None, width: int) -> list[Text]:
    found = presenter.options
    whole, count = named(presenter, "SUBJECT", presenter.subjects, (word or "").split())
    verb = fold((word if whole else _as_verb(presenter, word)) or "")
    if presenter.is_verb(verb):
        found = presenter.starting(verb)
    elif word:
        subject = parse_hex(word) if parse_hex(word) in presenter.view.terrain else None
        subject = subject or (whole[0] if count == len(word.split()) else None)
        known = [*presenter.blocks, *presenter.words]
        subject = subject or meant_piece(presenter, word, presenter.subjects, known)
        if subject not in known:
            others, _ = otherwise_named(presenter, "SUBJECT", known, word.split(), every=True)
            subject = others[0] if others else subject
        found = [option for option in found if subject in option.order.args]
    if not found:
        return wrapped(Message("listing.none", word=word, verbs=shown_verbs(presenter)), width)
    rows = folded(presenter, found)
    notes = [Message("listing.take_one")] if len(rows) < len(found) else []
    if any(option.later for option in found):
        notes.append(Message("listing.capitals"))
    if any(row.startswith("move") and re.search(r"[A-Z]\d+ [A-Z]+\d+[,、}]", row) for row in rows):
        notes.append(Message("listing.routes"))
    return [*listed(rows, width), *(line(note, style="dim") for note in notes)]

"""Names that are understood though they are not shown: a block's unit, and other languages'.

English needs no file, but another language is read only once a word has not been understood.
"""

from collections.abc import Iterator, Sequence

from wkrules.content import Ruleset
from wkrules.content.model import Action
from wkrules.documents import fold
from wkrules.engine import SHAPES
from wkrules.messages import ENGLISH, Language, speaking, spoken
from wkrules.render.lines import spaced
from wkrules.render.piece_names import PieceNames, name_key
from wkrules.render.presenter import Presenter
from wkrules.render.words import beside, keyword
from wkrules.terminal.order_words import CHOICES, PIECES, entry_names, longest, named, verb_word
from wkrules.translating import language_called, languages, shown

Names = list[tuple[str, str]]
"""Each name, and the word of an order that it stands for."""


def _languages(presenter: Presenter, *, every: bool) -> Iterator[tuple[Language, Ruleset]]:
    """The one that is spoken, then English, and then with `every` the game's others."""
    yield spoken(), presenter.rules
    if not (loaded := presenter.loaded):
        return
    if spoken() is not ENGLISH:
        yield ENGLISH, loaded.config.rules
    for code in languages(loaded.files) if every else ():
        if code not in (ENGLISH.code, spoken().code):
            language = language_called(code, loaded.files)
            with speaking(language):
                rules = shown(loaded).config.rules
            yield language, rules


def other_names(
    presenter: Presenter, kind: str, legal: Sequence[str], *, every: bool
) -> Iterator[Names]:
    """For that `kind` of slot, in groups from the likeliest down."""
    for language, rules in _languages(presenter, every=every):
        with speaking(language):
            names = list(_names_in(presenter, rules, kind, legal))
        yield names
        kinds = presenter.names.kinds
        yield [(rules.piece(kinds[one]).name, one) for one in presenter.pieces if kind in PIECES]


def _names_in(
    presenter: Presenter, rules: Ruleset, kind: str, legal: Sequence[str]
) -> Iterator[tuple[str, str]]:
    names, word = presenter.names, rules.phrases.word
    yield from ((name, id_) for id_, name in entry_names(rules, kind).items())
    for hex_, city in presenter.view.cities.items() if kind in ("HEX", *CHOICES) else ():
        yield word(city.name), hex_
    stems = PieceNames(rules, names.players)
    for piece in presenter.pieces if kind in PIECES else ():
        label = names.pieces.labels[piece]._replace(stem=stems.stem(piece, names.kinds[piece]))
        yield str(label), piece
    for one in legal:
        if one not in names.pieces.labels:
            yield from ((name, one) for name in (word(spaced(one)), keyword(one)))


def otherwise_named(
    presenter: Presenter, kind: str, legal: Sequence[str], words: Sequence[str], *, every: bool
) -> tuple[list[str], int]:
    """What the most of these words name, and how many they are. What is `legal` comes first."""
    best: tuple[bool, int, list[str]] = (False, 0, [])
    for names in other_names(presenter, kind, legal, every=every):
        found, count = longest(names, words)
        allowed = [one for one in found if one in legal]
        best = max(best, (bool(allowed), count, allowed or found), key=lambda one: one[1::-1])
        if allowed and every:
            break
    return best[2], best[1]


def verb_names(presenter: Presenter, commands: Sequence[str], *, every: bool) -> Iterator[Names]:
    """Of the orders, the packs' actions and the commands, a language at a time."""
    for language, rules in _languages(presenter, every=every):
        actions: list[Action] = list(rules.all_actions)
        with speaking(language):
            names = [(keyword(verb), verb) for verb in SHAPES if verb not in rules.actions]
            names += [(one.name, one.id) for one in actions]
            names += [(verb_word(rules, one.id), one.id) for one in actions]
            names += [(keyword(one), "/" * (one in rules.actions) + one) for one in commands]
            names += [(beside(verb.lstrip("/"), name), verb) for name, verb in names]
        yield names


def with_english_verb(
    presenter: Presenter, words: Sequence[str], commands: Sequence[str], *, every: bool = True
) -> list[str]:
    """The words, with the verb or command that they begin with as the game spells it."""
    is_verb = presenter.is_verb(fold(words[0])) or fold(words[0]).lstrip("/") in commands
    for names in verb_names(presenter, commands, every=every and not is_verb):
        found, count = longest(names, words)
        # An action's name may begin with a verb, as `Dig In` does.
        if is_verb and (count < 2 or named(presenter, "SUBJECT", presenter.words, words[1:])[0]):
            continue
        if found:
            usable = [verb for verb in found if verb in presenter.verbs]
            return [(usable or found)[0], *words[count:]]
    return list(words)


def keyword_meant(word: str, options: Sequence[str]) -> str:
    """The option that is called so in the language being spoken, or else the word."""
    if fold(word) in options:
        return fold(word)
    spellings = ((name, one) for one in options for name in (keyword(one), beside(one)))
    return next((one for name, one in spellings if name_key(name) == name_key(word)), word)

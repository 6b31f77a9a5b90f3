"""The shape of each order, and its words put into the game's own spelling."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wkrules.board import parse_hex
from wkrules.content import Ruleset
from wkrules.content.kinds import PIECES
from wkrules.documents import fold, suggest
from wkrules.documents.names import MOST_LISTED
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.orders import MalformedOrder, Order, whole_number
from wkrules.engine.model.state import ATTACKER, DEFENDER
from wkrules.messages import Message

SHAPES = {
    "move": "BLOCK HEX...",
    "sail": "BLOCK HEX",
    "enter": "BLOCK HEX",
    "cast": "BLOCK SPELL [CHOICE...]",
    "give": "ARTIFACT BLOCK",
    "drop": "ARTIFACT",
    "join": "PLAYER CAMP",
    "fight": "HEX",
    "wield": "BLOCK",
    "fire": "BLOCK",
    "retreat": "BLOCK HEX...",
    "pass": "BLOCK",
    "hit": "BLOCK",
    "dispel": "BLOCK",
    "regroup": "BLOCK HEX",
    "build": "PIECE [STEPS]",
    "recruit": "UNIT HEX",
    "merge": "BLOCK BLOCK [STEPS]",
    "disband": "BLOCK",
    "lose": "BLOCK",
    "raise": "UNIT HEX [STEPS]",
    "deploy": "BLOCK HEX",
    "choose": "CHOICE...",
    "done": "[PLAYER]",
    "resign": "[PLAYER]",
}
RESIGN, PLAIN_RESIGN = "resign", "/resign"
"""The second resigns even in a game whose packs have an action called `resign`."""
ACTION_SHAPE = "SUBJECT [CHOICE...]"
RESERVED_NAMES = ("roll", "as", "none", "draw", "order", "winner")
NAMING_VERBS = ("recruit", "raise")
_NAME = re.compile(r"[^\s,，、#/\"'`\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]{1,60}")


class Slot(NamedTuple):
    kind: str
    optional: bool
    repeats: bool


def _slots(shape: str) -> tuple[Slot, ...]:
    return tuple(Slot(w.strip("[.]"), w[0] == "[", "..." in w) for w in shape.split())


_SLOTS = {verb: _slots(shape) for verb, shape in SHAPES.items()}
_SLOTS[PLAIN_RESIGN] = _SLOTS[RESIGN]
_ACTION_SLOTS = _slots(ACTION_SHAPE)


def name_fault(name: str) -> Message | None:
    """Why a block, artifact or player cannot have this name."""
    if parse_hex(name) or re.fullmatch(r"[a-z]{1,2}[0-9]+", fold(name)):
        return Message("order.name_like_hex", word=name)
    if fold(name) in RESERVED_NAMES:
        return Message("order.name_reserved", word=name)
    if not _NAME.fullmatch(name):
        return Message("order.name_not_a_word", word=name)
    return None


def kinds_of(rules: Ruleset, order: Order) -> Iterator[str]:
    """What each of the order's words must be. Raises MalformedOrder for a wrong shape."""
    slots = _ACTION_SLOTS if order.verb in rules.actions else _SLOTS.get(order.verb)
    if slots is None:
        hint = suggestion(order.verb, [*SHAPES, *rules.actions])
        raise MalformedOrder(Message("order.unknown_verb", word=order.verb), 0, hint)
    given = len(order.args)
    if given < len(slots) and not slots[given].optional:
        missing = Message("order.too_few_words", slot=slots[given].kind)
        raise MalformedOrder(missing, given + 1, _usage(order))
    if given > len(slots) and not slots[-1].repeats:
        extra = Message("order.too_many_words", word=order.args[len(slots)])
        raise MalformedOrder(extra, len(slots) + 1, _usage(order))
    if order.name is not None and order.verb not in NAMING_VERBS:
        raise MalformedOrder(Message("order.needless_name"), given + 2)
    if order.name is not None and (fault := name_fault(order.name)):
        raise MalformedOrder(fault, given + 2)
    return (slots[min(at, len(slots) - 1)].kind for at in range(given))


def normalized(config: GameConfig, order: Order, named: Callable[[str], str]) -> Order:
    """The order in the game's spelling. `named` does the same for a block's or artifact's name.

    An unknown name is left for the rules to refuse, just as they would a hidden one.
    """
    known, key = config.spellings, order[:3]
    verb, words = known.get(key) or known.keep(key, _spelt(config, order))
    args = tuple([word or named(typed) for word, typed in zip(words, order.args, strict=True)])
    return order if (verb, args) == key[:2] else order._replace(verb=verb, args=args)


def _spelt(config: GameConfig, order: Order) -> tuple[str, list[str | None]]:
    """Its verb and words, with None for the name of a piece."""
    if order.verb not in _SLOTS:
        order = order._replace(verb=fold(order.verb))
    words = enumerate(zip(kinds_of(config.rules, order), order.args, strict=True), 1)
    return order.verb, [_word(config, kind, word, at) for at, (kind, word) in words]


def _word(config: GameConfig, kind: str, word: str, at: int) -> str | None:
    rules = config.rules
    if kind in ("BLOCK", "ARTIFACT", "PIECE"):
        return None
    if kind == "HEX":
        found = word if word in config.board.index else parse_hex(word)
        if found is None:
            raise MalformedOrder(
                Message("order.not_a_hex", word=word), at, Message("order.hint_hex")
            )
        if found not in config.board.index:
            raise MalformedOrder(Message("order.off_the_map", word=word), at)
        return found
    if kind == "STEPS":
        if not (steps := whole_number(word)):
            hint = Message("order.hint_steps")
            raise MalformedOrder(Message("order.not_steps", word=word), at, hint)
        return str(steps)
    if kind == "PLAYER":
        return _one_of(word, tuple(config.seats), Message("order.unknown_player", word=word), at)
    if kind == "CAMP":
        return _one_of(word, (ATTACKER, DEFENDER), Message("order.unknown_camp", word=word), at)
    if kind in ("SPELL", "UNIT"):
        kinds = ("spell",) if kind == "SPELL" else PIECES
        ids = [id_ for one in kinds for id_ in rules.find(one, word)]
        if not ids:
            known = rules.spells if kind == "SPELL" else [*rules.units, *rules.artifacts]
            unknown = Message(
                "order.unknown_spell" if kind == "SPELL" else "order.unknown_unit", word=word
            )
            raise MalformedOrder(unknown, at, suggestion(word, known))
        return ids[0] if len(ids) == 1 else word  # The caster's list or the pool may settle it.
    if kind == "SUBJECT":
        player = next((name for name in config.seats if fold(name) == fold(word)), None)
        return player or parse_hex(word)
    return word


def _one_of(word: str, options: tuple[str, ...], unknown: Message, at: int) -> str:
    for option in options:
        if option == word or fold(option) == fold(word):
            return option
    raise MalformedOrder(unknown, at, suggestion(word, options))


def suggestion(word: str, options: Iterable[str]) -> Message | str:
    """A hint that names the closest option, or else lists them."""
    words = list(dict.fromkeys(options))
    if guess := suggest(word, words):
        return Message("order.hint_guess", word=guess)
    if (rest := len(words) - MOST_LISTED) > 0:
        return Message("order.hint_many_options", words=words[:MOST_LISTED], count=rest)
    return Message("order.hint_options", words=words) if words else ""


def _usage(order: Order) -> Message:
    shape = SHAPES.get(order.verb, ACTION_SHAPE).replace("CAMP", "attacker|defender")
    naming = " [as NAME]" if order.verb in NAMING_VERBS else ""
    return Message("order.hint_usage", usage=f"{order.verb} {shape}{naming}")

"""The shape of each order, and its words put into the game's own spelling."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wkrules.board import parse_hex
from wkrules.content import Ruleset
from wkrules.content.kinds import PIECES
from wkrules.documents import did_you_mean, fold
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.orders import MalformedOrder, Order, whole_number
from wkrules.engine.model.state import ATTACKER, DEFENDER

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
}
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
_ACTION_SLOTS = _slots(ACTION_SHAPE)


def name_fault(name: str) -> str | None:
    """Why a block, artifact or player cannot have this name."""
    if parse_hex(name) or re.fullmatch(r"[a-z]{1,2}[0-9]+", fold(name)):
        return f"`{name}` looks like a hex, so it cannot be a name"
    if fold(name) in RESERVED_NAMES:
        return f"`{name}` is a word of the script, so it cannot be a name"
    if not _NAME.fullmatch(name):
        return f"`{name}` cannot be a name: use one word of up to 60 letters, digits, _ or -"
    return None


def kinds_of(rules: Ruleset, order: Order) -> Iterator[str]:
    """What each of the order's words must be. Raises MalformedOrder for a wrong shape."""
    slots = _ACTION_SLOTS if order.verb in rules.actions else _SLOTS.get(order.verb)
    if slots is None:
        hint = did_you_mean(order.verb, [*SHAPES, *rules.actions])
        raise MalformedOrder(f"`{order.verb}` is not an order", 0, hint)
    given = len(order.args)
    if given < len(slots) and not slots[given].optional:
        raise MalformedOrder(f"this needs a {slots[given].kind}", given + 1, _usage(order))
    if given > len(slots) and not slots[-1].repeats:
        extra = order.args[len(slots)]
        raise MalformedOrder(f"`{extra}` is one word too many", len(slots) + 1, _usage(order))
    if order.name is not None:
        fault = (
            name_fault(order.name) if order.verb in NAMING_VERBS else "only a new block takes `as`"
        )
        if fault:
            raise MalformedOrder(fault, given + 2)
    return (slots[min(at, len(slots) - 1)].kind for at in range(given))


def normalized(config: GameConfig, order: Order, named: Callable[[str], str]) -> Order:
    """The order in the game's spelling. `named` does the same for a block's or artifact's name.

    An unknown name is left for the rules to refuse, just as they would a hidden one.
    """
    if order.verb not in _SLOTS:
        order = order._replace(verb=fold(order.verb))
    args = tuple(
        _word(config, kind, str(word), at + 1, named)
        for at, (kind, word) in enumerate(
            zip(kinds_of(config.rules, order), order.args, strict=True)
        )
    )
    return order if args == order.args else order._replace(args=args)


def _word(config: GameConfig, kind: str, word: str, at: int, named: Callable[[str], str]) -> str:
    rules = config.rules
    if kind in ("BLOCK", "ARTIFACT", "PIECE"):
        return named(word)
    if kind == "HEX":
        found = word if word in config.board.index else parse_hex(word)
        if found not in config.board.index:
            where = "on the map" if found else "a hex"
            raise MalformedOrder(
                f"`{word}` is not {where}", at, "" if found else "hexes look like B2"
            )
        return found
    if kind == "STEPS":
        if not (steps := whole_number(word)):
            raise MalformedOrder(f"`{word}` is not a number of steps", at, "write 1 or more")
        return str(steps)
    if kind == "PLAYER":
        return _one_of(word, tuple(config.seats), "player", at)
    if kind == "CAMP":
        return _one_of(word, (ATTACKER, DEFENDER), "side of a battle", at)
    if kind in ("SPELL", "UNIT"):
        kinds = ("spell",) if kind == "SPELL" else PIECES
        ids = [id_ for one in kinds for id_ in rules.find(one, word)]
        if not ids:
            known = rules.spells if kind == "SPELL" else [*rules.units, *rules.artifacts]
            raise MalformedOrder(f"no {kinds[0]} is called `{word}`", at, did_you_mean(word, known))
        return ids[0] if len(ids) == 1 else word  # The caster's list or the pool may settle it.
    if kind == "SUBJECT":
        player = next((name for name in config.seats if fold(name) == fold(word)), None)
        return player or parse_hex(word) or named(word)
    return word


def _one_of(word: str, options: tuple[str, ...], what: str, at: int) -> str:
    for option in options:
        if option == word or fold(option) == fold(word):
            return option
    raise MalformedOrder(f"no {what} is called `{word}`", at, did_you_mean(word, options))


def _usage(order: Order) -> str:
    shape = SHAPES.get(order.verb, ACTION_SHAPE).replace("CAMP", "attacker|defender")
    return f"write `{order.verb} {shape}{' [as NAME]' * (order.verb in NAMING_VERBS)}`"

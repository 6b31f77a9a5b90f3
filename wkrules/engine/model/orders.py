"""Orders as small values whose text parses back, and the ways in which one can be wrong."""

import re
import unicodedata
from typing import NamedTuple

from wkrules.documents import printable
from wkrules.errors import WkrulesError

MAX_ORDER_LENGTH = 10_000
_WORD = re.compile(r"[^\s,，、]+")


class MalformedOrder(WkrulesError):
    """The text is not an order. `word` counts from 0 to the word at fault."""

    def __init__(self, message: str, word: int = 0, hint: str = "") -> None:
        super().__init__(message, word, hint)
        self.message = message
        self.word = word
        self.hint = hint

    def __str__(self) -> str:
        return printable(f"{self.message}; {self.hint}" if self.hint else self.message)


class IllegalOrder(WkrulesError):
    """The rules refuse the order. `rule` is the rule's id, and `reason` says why."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return printable(f"{self.reason} ({self.rule})")


class Refusal(NamedTuple):
    rule: str
    reason: str


class Order(NamedTuple):
    """`str(order)` is the order as a script writes it, and `Order.parse` reads that back."""

    verb: str
    args: tuple[str, ...] = ()
    name: str | None = None
    """From `as NAME`."""
    dice: tuple[int, ...] | None = None
    """From `roll 2 4 6`, which only scripts may give."""

    @classmethod
    def parse(cls, text: str) -> "Order":
        """Split the text into its parts. Raises MalformedOrder; the game checks the words."""
        if len(text) > MAX_ORDER_LENGTH:
            raise MalformedOrder(f"this order is past the limit of {MAX_ORDER_LENGTH:,} characters")
        words = [match.group() for match in words_of(text)]
        if not words:
            raise MalformedOrder("the order is empty")
        lowered = [word.lower() for word in words]
        dice = name = None
        if "roll" in lowered:
            start = lowered.index("roll")
            if start == len(words) - 1:
                raise MalformedOrder("`roll` needs dice after it", start, "as in `roll 2 4 6`")
            dice = tuple(_die(word, at) for at, word in enumerate(words) if at > start)
            words = words[: max(start, 1)]
        if "as" in lowered[1 : len(words)]:
            start = lowered.index("as", 1)
            if start != len(words) - 2:
                raise MalformedOrder("`as` takes one name", start, "as in `as guard`")
            words, name = words[:start], words[-1]
        return cls(lowered[0], tuple(words[1:]), name, dice)

    def __str__(self) -> str:
        words = [self.verb, *self.args]
        if self.name:
            words += ["as", self.name]
        if self.dice:
            words += [*([] if self.verb == "roll" else ["roll"]), *map(str, self.dice)]
        return " ".join(words)


def as_order(given: object) -> Order:
    """An Order or its text, as a program gave it, with every word a string."""
    if isinstance(given, str):
        return Order.parse(given)
    if not isinstance(given, Order):
        raise MalformedOrder(f"an order is an Order or its text, not {type(given).__name__}")
    verb, args, name, dice = given
    if not isinstance(args, (tuple, list)) or not isinstance(dice, (tuple, list, type(None))):
        raise MalformedOrder("an order's `args` and `dice` are tuples")
    return Order(str(verb), tuple(map(str, args)), None if name is None else str(name), dice)


def as_one_word(text: str) -> str:
    """Any text as a word that an order can hold, and that does not begin its dice or its name."""
    word = "_".join(_WORD.findall(text))
    return f"{word}_" if word.lower() in ("", "roll", "as") else word


def words_of(text: str) -> list[re.Match[str]]:
    return list(_WORD.finditer(text))


def whole_number(word: str) -> int | None:
    digits = unicodedata.normalize("NFKC", word)
    return int(digits) if re.fullmatch(r"[0-9]{1,9}", digits) else None


def _die(word: str, position: int) -> int:
    face = whole_number(word)
    if not face:
        raise MalformedOrder(
            f"`{word}` is not a roll of a die", position, "write dice as `roll 2 4 6`"
        )
    return face

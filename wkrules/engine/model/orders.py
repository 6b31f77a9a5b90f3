"""Orders as small values whose text parses back, and the ways in which one can be wrong."""

import re
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

from wkrules.documents import printable
from wkrules.errors import WkrulesError
from wkrules.messages import Message, in_english

MAX_ORDER_LENGTH = 10_000
_WORD = re.compile(r"[^\s,，、]+")


class MalformedOrder(WkrulesError):
    """The text is not an order. `word` counts from 0 to the word at fault.

    `message` and `hint` are English, and `messages` holds the same as Messages.
    """

    def __init__(self, message: Message | str, word: int = 0, hint: Message | str = "") -> None:
        self.message, self.word, self.hint = in_english(message), word, in_english(hint)
        super().__init__(self.message, word, self.hint)
        self.messages = tuple(as_message(one) for one in (message, hint) if one)

    def __str__(self) -> str:
        return printable(f"{self.message}; {self.hint}" if self.hint else self.message)


class IllegalOrder(WkrulesError):
    """The rules refuse the order. `rule` is the rule's id, and `reason` is `message` in English."""

    def __init__(self, rule: str, reason: Message | str) -> None:
        self.rule = rule
        self.message = as_message(reason)
        self.reason = in_english(reason).strip()
        super().__init__(rule, self.reason)

    def __str__(self) -> str:
        return printable(f"{self.reason} ({self.rule})")


class Refusal(NamedTuple):
    """Why an order cannot be given, and the id of the rule that says so."""

    rule: str
    message: Message

    @property
    def reason(self) -> str:
        return in_english(self.message).strip()


def refuse(rule: str, message: str, /, **values: Any) -> Refusal:
    return Refusal(rule, Message(message, **values))


def as_message(words: Message | str) -> Message:
    """An author's or a caller's own words stay as they are."""
    return words if isinstance(words, Message) else Message("game.text", text=words)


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
            raise MalformedOrder(Message("order.too_long", limit=f"{MAX_ORDER_LENGTH:,}"))
        words = [match.group() for match in words_of(text)]
        if not words:
            raise MalformedOrder(Message("order.empty"))
        lowered = [word.lower() for word in words]
        dice = name = None
        if "roll" in lowered:
            start = lowered.index("roll")
            if start == len(words) - 1:
                hint = Message("order.hint_as_in", example="roll 2 4 6")
                raise MalformedOrder(Message("order.no_dice"), start, hint)
            dice = tuple(_die(word, at) for at, word in enumerate(words) if at > start)
            words = words[: max(start, 1)]
        if "as" in lowered[1 : len(words)]:
            start = lowered.index("as", 1)
            if start != len(words) - 2:
                raise MalformedOrder(Message("order.one_name"), start, Message("order.hint_name"))
            words, name = words[:start], words[-1]
        return cls(lowered[0], tuple(words[1:]), name, dice)

    def __str__(self) -> str:
        words = [self.verb, *self.args]
        if self.name:
            words += ["as", self.name]
        if self.dice:
            words += [*([] if self.verb == "roll" else ["roll"]), *map(str, self.dice)]
        return " ".join(words)


@lru_cache(maxsize=50_000)
def listed_order(verb: str, *args: str) -> Order:
    """The same orders are listed again and again, and are quicker to find than to make."""
    return Order(verb, args)


def as_order(given: object) -> Order:
    """An Order or its text, as a program gave it, with every word a string."""
    if isinstance(given, str):
        return Order.parse(given)
    if not isinstance(given, Order):
        raise MalformedOrder(Message("order.wrong_type", type=type(given).__name__))
    verb, args, name, dice = given
    if not isinstance(args, (tuple, list)) or not isinstance(dice, (tuple, list, type(None))):
        raise MalformedOrder(Message("order.not_tuples"))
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
            Message("order.not_a_die", word=word), position, Message("order.hint_dice")
        )
    return face

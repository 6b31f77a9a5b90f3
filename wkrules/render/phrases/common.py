"""The table of phrases, and the lines that they give."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from wkrules.messages import Message
from wkrules.render.naming import Naming


class Told(NamedTuple):
    """One line of an account, before it is made into text."""

    message: Message
    depth: int = 0
    """A phrase gives it relative to its event, and the narrator adds the event's own."""
    role: Literal["plain", "turn", "phase", "camp", "lineup", "story", "trace"] = "plain"
    hexes: tuple[str, ...] = ()


Data = Mapping[str, Any]
Phrase = Callable[[Naming, Data], Message | list[Told]]

PHRASES: dict[str, Phrase] = {}
"""By kind of event."""


def tells(kind: str) -> Callable[[Phrase], Phrase]:
    return lambda phrase: PHRASES.setdefault(kind, phrase)

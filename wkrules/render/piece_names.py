"""What one reader calls each block and artifact.

The game's own name for a recruit, such as `red-levy-3`, tells how many came before it. A reader
knows it by its unit's name, and numbers only those that they have themselves seen.
"""

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from wkrules.content import Ruleset
from wkrules.documents import fold
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook

_UNOWNED = "lost"
"""In place of the owner, in the game's name for an artifact that was made on the ground."""


class Label(NamedTuple):
    owner: str | None
    """None for an artifact."""
    stem: str
    number: int = 1

    def __str__(self) -> str:
        if self.number == 1:
            return self.stem
        return str(Message("name.numbered", name=self.stem, number=self.number))


def name_key(words: str) -> str:
    """The key under which shown names compare."""
    return "_".join(re.findall(r"#?[^\s,，、#]+|#", fold(words)))


def given_name(name: str, phrases: Phrasebook = UNTRANSLATED) -> str:
    """A name from a scenario or a player: `old_guard-2` reads `old guard #2`."""
    if counted := re.fullmatch(r"(.+)-([0-9]+)", name):
        stem = given_name(counted[1], phrases)
        return str(Message("name.numbered", name=stem, number=counted[2]))
    return phrases.word(name.replace("_", " ").strip() or name)


class PieceNames:
    """A piece keeps its label while it has the same owner and unit."""

    def __init__(self, rules: Ruleset, players: Iterable[str]) -> None:
        self._rules = rules
        owners = "|".join(map(re.escape, sorted([*players, _UNOWNED], key=len, reverse=True)))
        self._generated = re.compile(rf"(?:{owners})-(.+)-[0-9]+")
        self._kinds = {id_.rpartition(".")[2]: id_ for id_ in (*rules.artifacts, *rules.units)}
        self.labels: dict[str, Label] = {}
        self._holders: dict[tuple[str | None, str], str] = {}
        self._settled: dict[str, tuple[str | None, str | None]] = {}
        """The owner and kind that each living piece was last labelled for."""
        self._gone: set[str] = set()

    def kind_in(self, name: str) -> str | None:
        """The unit or artifact that the game named it after; None if somebody gave the name."""
        match = self._generated.fullmatch(name)
        return self._kinds.get(match[1]) if match else None

    def stem(self, name: str, kind: str | None = None) -> str:
        if named_after := self.kind_in(name):
            return self._rules.piece(kind or named_after).name
        return given_name(name, self._rules.phrases)

    def meet(self, name: str, owner: str | None, kind: str | None) -> None:
        if self._settled.get(name) == (owner, kind):
            return
        self._settled[name] = owner, kind
        stem = self.stem(name, kind)
        for number in count(1):
            label = Label(owner, stem, number)
            if self._holders.setdefault((owner, name_key(str(label))), name) == name:
                self.labels[name] = label
                return

    def lose(self, name: str) -> None:
        self._gone.add(name)

    def regain(self, name: str) -> None:
        self._gone.discard(name)

    def free_the_fallen(self) -> None:
        """Their labels may be taken again. Not for a battle, which must never have two alike."""
        if self._gone:
            self._holders = {
                key: one for key, one in self._holders.items() if one not in self._gone
            }
            self._settled = {one: v for one, v in self._settled.items() if one not in self._gone}
            self._gone = set()

    def namesakes(self, name: str) -> list[str]:
        """Other owners' pieces that go by the same label."""
        key = name_key(str(self.labels[name]))
        return [one for (_, held), one in self._holders.items() if held == key and one != name]

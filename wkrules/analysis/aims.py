"""What bots said that they were trying to do, turn by turn."""

from collections.abc import Iterable
from typing import NamedTuple

from wkrules.messages import Message

Aim = str | Message


class TurnAims(NamedTuple):
    turn: int
    player: str
    aims: list[Aim]


class AimLog:
    def __init__(self) -> None:
        self._said: dict[tuple[int, str], dict[bool, dict[Aim, None]]] = {}

    def note(self, turn: int, player: str, aims: Iterable[Aim], *, is_moving: bool) -> None:
        said = self._said.setdefault((turn, player), {})
        said.setdefault(is_moving, {}).update(dict.fromkeys(aims))

    def told(self, reader: str | None) -> list[TurnAims]:
        """Those of a bot's move, if it had any, since before that it may still have last turn's.

        A player is told only their own.
        """
        return [
            TurnAims(turn, player, list(said.get(True) or said.get(False, {})))
            for (turn, player), said in self._said.items()
            if reader in (None, player)
        ]

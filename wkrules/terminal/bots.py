"""Asking the bots at the table."""

from random import Random

from wkrules.bots.seating import ask, make_bot
from wkrules.bots.situation import Bot, Situation
from wkrules.engine.model.orders import Order
from wkrules.scenario.saves import SavedGame


class Bots:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._made: dict[tuple[str, str], Bot] = {}

    def ask(self, player: str, name: str) -> Order:
        """What the bot would do in that seat. The same game gets the same answer when resumed."""
        saved = self._saved
        if (player, name) not in self._made:
            self._made[player, name] = make_bot(name)
        random = Random(f"{saved.seed} {player} {len(saved.orders)}")
        return ask(self._made[player, name], Situation(saved.game, player, random))

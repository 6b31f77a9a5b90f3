"""Asking the bots at the table."""

from random import Random

from wkrules.bots.seating import BotError, bot_class
from wkrules.bots.situation import Bot, Situation
from wkrules.documents import printable
from wkrules.engine.orders import Order
from wkrules.scenario.saves import SavedGame


class Bots:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._made: dict[tuple[str, str], Bot] = {}

    def ask(self, player: str, name: str) -> Order:
        """What the bot would do in that seat. The same game gets the same answer when resumed."""
        saved, make = self._saved, bot_class(name)
        random = Random(f"{saved.seed} {player} {len(saved.orders)}")
        try:
            if (player, name) not in self._made:
                self._made[player, name] = make()
            answer = self._made[player, name].decide(Situation(saved.game, player, random))
            return answer if isinstance(answer, Order) else Order.parse(answer)
        except Exception as error:
            raise BotError(printable(f"{type(error).__name__}: {error}")) from error

"""Which spells are worth trying out, going by what they came to the last time."""

from collections.abc import Mapping, Sequence
from random import Random

from wkrules import Order

_UNTRIED, _WORST = 1.0, -1.0
_RECOVERY = 0.2
"""For each chance that a poor spell sits out, since things may have changed."""


class Hunches:
    """Kept by a bot for a game. Trying a spell is slow, and most are of use only at times."""

    def __init__(self, *, most: int, bar: float) -> None:
        """It tries up to `most` at a time. One that last gained `bar` is tried half the time."""
        self.most, self.bar = most, bar
        self._gains: dict[str, float] = {}

    def pick(self, orders: Sequence[Order], random: Random) -> list[Order]:
        """The orders, less those of the spells that are to sit this chance out."""
        hopes = {}
        for spell in dict.fromkeys(order.args[1] for order in orders if order.verb == "cast"):
            gain = self._gains.get(spell, _UNTRIED)
            self._gains[spell] = max(gain, min(gain + _RECOVERY, self.bar))
            if (hope := gain + random.gauss(0, 1)) > self.bar:
                hopes[spell] = hope
        best = sorted(hopes, key=hopes.__getitem__)[-self.most :]
        return [order for order in orders if order.verb != "cast" or order.args[1] in best]

    def note(self, gains: Mapping[Order, float]) -> None:
        """A spell is judged by its best use."""
        for order in sorted(gains, key=gains.__getitem__):
            if order.verb == "cast":
                self._gains[order.args[1]] = max(gains[order], _WORST)

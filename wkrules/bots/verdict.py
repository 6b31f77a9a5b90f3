"""Who wins as this turn ends, given the chance of holding each city.

Points add up, and wins do not: a side that leads by one on the last turn should not stake a city
worth one on an even chance of a city worth three.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import inf

from wkrules import Sandbox
from wkrules.bots.arithmetic import add_up

_SWING = 4
"""The most points that a side is likely to gain in a turn."""


class Verdict:
    """For two sides, whose scores are their cities' values."""

    def __init__(self, game: Sandbox, side: str, *, is_last_turn: bool) -> None:
        self.game, self.side = game, side
        self.target = 0 if is_last_turn else game.config.victory_points or inf

    def is_at_hand(self) -> bool:
        game = self.game
        return max(game.scores().values()) + _SWING >= self.target and len(game.contenders()) == 2

    def expected(self, chances: Mapping[str, float]) -> float:
        """The chance of winning, less that of losing."""
        scores = {(0, 0): 1.0}
        for hex_, chance in chances.items():
            value, lost = self.game.board.cities[hex_].value, self._goes_to_rival(hex_)
            after: dict[tuple[int, int], float] = defaultdict(float)
            for (own, theirs), share in scores.items():
                if chance > 0.01:
                    after[own + value, theirs] += share * chance
                if chance < 0.99:
                    after[own, theirs + value * lost] += share * (1 - chance)
            scores = after
        return add_up(
            share if own > theirs else -share
            for (own, theirs), share in scores.items()
            if own != theirs and max(own, theirs) >= self.target
        )

    def _goes_to_rival(self, hex_: str) -> bool:
        """If the side does not hold it. One that belongs to no contender is taken to stay so."""
        holder = self.game.control[hex_]
        return holder is not None and self.game.config.seats[holder].kind != "neutral"

    def pivots(self, chances: Mapping[str, float]) -> dict[str, float]:
        """How far the result turns on each city, from 0 to 2."""
        return {
            hex_: self.expected({**chances, hex_: 1.0}) - self.expected({**chances, hex_: 0.0})
            for hex_ in chances
        }

"""Who wins as this turn ends, given the chance of holding each city.

Points add up, and wins do not: a side that leads by one on the last turn should not stake a city
worth one on an even chance of a city worth three.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from math import inf

from wkrules import Sandbox

_SWING = 3
"""The most points that a side is likely to gain in a turn."""
_SURE = 0.03
"""A chance that is too small to reckon with."""
_Doubts = tuple[tuple[int, int, float], ...]
"""For each city in doubt: what it scores for the side and for its rival, and the side's chance."""
_Spread = dict[tuple[int, int], float]
"""The chance of each pair of scores from them."""


class Verdict:
    """For two sides, whose scores are their cities' values."""

    def __init__(self, game: Sandbox, side: str, *, is_last_turn: bool) -> None:
        self.game, self.side = game, side
        self.target = 0 if is_last_turn else game.config.victory_points or inf
        self._spreads: dict[_Doubts, _Spread] = {(): {(0, 0): 1.0}}

    def is_at_hand(self) -> bool:
        game = self.game
        return max(game.scores().values()) + _SWING >= self.target and len(game.contenders()) == 2

    def expected(self, chances: Mapping[str, float]) -> float:
        """The chance of winning, less that of losing."""
        ours = rivals = 0
        doubtful: _Doubts = ()
        for hex_, chance in chances.items():
            value, lost = self._values[hex_]
            if chance > 1 - _SURE:
                ours += value
            elif chance < _SURE:
                rivals += lost
            else:
                doubtful += ((value, lost, chance),)
        result, target = 0.0, self.target
        for (more, less), share in self._spread(doubtful).items():
            own, theirs = ours + more, rivals + less
            if own != theirs and (own >= target or theirs >= target):
                result += share if own > theirs else -share
        return result

    @cached_property
    def _values(self) -> dict[str, tuple[int, int]]:
        """What each city scores for the side, and what for its rival."""
        cities = self.game.board.cities.items()
        return {h: (city.value, city.value * self._goes_to_rival(h)) for h, city in cities}

    def _spread(self, doubtful: _Doubts) -> _Spread:
        if doubtful not in self._spreads:
            value, lost, chance = doubtful[-1]
            spread: _Spread = defaultdict(float)
            for (own, theirs), share in self._spread(doubtful[:-1]).items():
                spread[own + value, theirs] += share * chance
                spread[own, theirs + lost] += share * (1 - chance)
            self._spreads[doubtful] = spread
        return self._spreads[doubtful]

    def _goes_to_rival(self, hex_: str) -> bool:
        """If the side does not hold it. One that belongs to no contender is taken to stay so."""
        holder = self.game.control[hex_]
        return holder is not None and self.game.config.seats[holder].kind != "neutral"

    def pivots(self, chances: Mapping[str, float]) -> dict[str, float]:
        """How far the result turns on each city, from 0 to 2."""
        now = self.expected(chances)

        def given(hex_: str, chance: float) -> float:
            is_so = abs(chances[hex_] - chance) < _SURE
            return now if is_so else self.expected({**chances, hex_: chance})

        return {hex_: given(hex_, 1.0) - given(hex_, 0.0) for hex_ in chances}

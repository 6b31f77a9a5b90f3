"""How near one game came to each objective."""

from contextlib import suppress

from wkrules.effects import EffectError
from wkrules.engine import Sandbox


class Approach:
    """It looks at the game as each turn's first order is given, and at the end."""

    def __init__(self, game: Sandbox) -> None:
        self.shares: dict[str, float] = {}
        """The most that any player covered of the way from the start; 1 if the condition held."""
        self._game, self._turn = game, 0
        self._start: dict[tuple[str, str], float] = {}
        self.look()

    def before_order(self) -> None:
        if not self._game.turn:  # To raise an army is not yet to approach anything.
            self._start, self.shares = {}, {}
        elif self._game.turn != self._turn:
            self._turn = self._game.turn
            self.look()

    def look(self) -> None:
        objectives = self._game.rules.objectives
        if not objectives:
            return
        copy = self._game.fork()  # In the game itself, a condition that held would count as met.
        for id_ in objectives:
            with suppress(EffectError):  # It may make sense only when the rules test it.
                for player, nearness in copy.nearness(id_).items():
                    start = self._start.setdefault((id_, player), nearness)
                    share = (nearness - start) / (1 - start) if start < 1 else 0
                    share = 1 if nearness == 1 else min(0.99, round(share, 2))
                    self.shares[id_] = max(share, self.shares.get(id_, 0))

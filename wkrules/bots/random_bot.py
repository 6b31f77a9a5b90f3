"""`random`: any legal order."""

from collections.abc import Sequence
from functools import lru_cache

from wkrules import Order, Situation
from wkrules.bots.arithmetic import add_up

_WEIGHTS = {"move": 12.0, "raise": 30.0, "fire": 6.0, "cast": 2.0, "build": 4.0, "recruit": 3.0}
_WEIGHTS |= {"done": 1.0, "pass": 0.3, "drop": 0.2, "merge": 0.3, "disband": 0.02}
_INTERRUPTS = 0.05
"""How often it acts out of turn when it can."""


class RandomBot:
    """Picks a kind of order first, so that a block's many moves do not drown out all else.

    It rarely disbands, and for a move picks the block before the route.
    """

    _unmoved: Sequence[str] = ()
    """The blocks that it has yet to move, as long as it does nothing else."""

    def decide(self, situation: Situation) -> Order:
        verbs = tuple(situation.verbs())
        while True:
            weights, total = _weighed(verbs)
            at, left = 0, situation.random.random() * total - weights[0]
            while left > 0 and at + 1 < len(verbs):
                at += 1
                left -= weights[at]
            verb = verbs[at]
            if verb == "move":
                if order := self._a_move(situation):
                    return order
            elif order := situation.random_order(verb=verb):
                self._unmoved = ()
                return order
            verbs = verbs[:at] + verbs[at + 1 :]

    def _a_move(self, situation: Situation) -> Order | None:
        is_fresh = not self._unmoved
        names = self._unmoved = list(self._unmoved or situation.blocks("move"))
        while names:
            name = names.pop(int(situation.random.random() * len(names)))
            if order := situation.random_order(verb="move", block=name):
                return order
        return None if is_fresh else self._a_move(situation)

    def interrupt(self, situation: Situation) -> Order | None:
        if situation.random.random() < _INTERRUPTS:
            return situation.random.choice(situation.legal_orders())
        return None


@lru_cache(maxsize=1024)
def _weighed(verbs: tuple[str, ...]) -> tuple[list[float], float]:
    weights = [_WEIGHTS.get(verb, 1.0) for verb in verbs]
    return weights, add_up(weights)

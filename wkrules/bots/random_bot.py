"""`random`: any legal order."""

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

    def decide(self, situation: Situation) -> Order:
        rng, verbs = situation.random, list(situation.verbs())
        weights = [_WEIGHTS.get(verb, 1.0) for verb in verbs]
        while True:
            at, left = 0, rng.random() * add_up(weights) - weights[0]
            while left > 0 and at + 1 < len(verbs):
                at += 1
                left -= weights[at]
            verb = verbs.pop(at)
            del weights[at]
            orders = (
                _a_blocks_moves(situation) if verb == "move" else situation.legal_orders(verb=verb)
            )
            if orders:
                return orders[int(rng.random() * len(orders))]

    def interrupt(self, situation: Situation) -> Order | None:
        if situation.random.random() < _INTERRUPTS:
            return situation.random.choice(situation.legal_orders())
        return None


def _a_blocks_moves(situation: Situation) -> list[Order]:
    names = list(situation.blocks("move"))
    while names:
        name = names.pop(int(situation.random.random() * len(names)))
        if orders := situation.legal_orders(verb="move", block=name):
            return orders
    return []

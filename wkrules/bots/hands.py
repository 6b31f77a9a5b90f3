"""What it is worth to hold cards, in gold."""

from wkrules import Sandbox
from wkrules.bots.arithmetic import add_up

_CARD = 0.8
_EACH_FURTHER = 0.9
"""Each card in a hand is worth this share of the one before, since not all will be used."""
_FIGURE = 0.01


def hand_lead(game: Sandbox, player: str) -> float:
    """The side's cards less its enemies'. On the last turn, nothing is worth keeping for long."""
    if not game.rules.cards:
        return 0.0
    lead = 0.0
    for holder, side in game.sides.items():
        hand = game.hand(holder)
        worth = _CARD * add_up(_EACH_FURTHER**place for place in range(len(hand)))
        if holder == player:  # Of two cards that do the same now, the higher is kept.
            figures = (add_up(game.rules.cards[kind].figures.values()) for kind in hand)
            worth += _FIGURE * add_up(min(10, figure) for figure in figures)
        lead += worth if side == game.sides[player] else -worth
    return 0.1 * lead if game.turn == game.rules.options.get("turns") else lead

"""The weights that make one plan differ from another."""

from typing import NamedTuple


class Style(NamedTuple):
    point: float = 2.8
    """A point of score in gold, while the end is far off."""
    daring: float = 0.87
    """How strong it takes its own attacks to be."""
    caution: float = 0.55
    """How likely it takes a threat to be carried out by an enemy who has yet to move."""
    foresight: float = 0.0
    """The same, for a threat that must wait for the next turn. Heeding it wins no more duels."""
    temptation: float = 4.0
    """How many times likelier a threat is to a capital that is left empty."""
    loot: float = 1.0
    """What a city's gold and income add to it: they mend whoever holds it, far from home."""
    relief: float = 0.82
    """The share of the enemies in reach that it expects to join a battle it starts."""
    pull: float = 0.27
    """What a hex nearer to the goal is worth, as a share of a block's worth."""
    rest: float = 1.6
    """What it is worth to stand where a coin can be spent on the block."""
    thrift: float = 0.1
    """From 0, which buys the best blocks, to 1, which buys the most for the gold."""
    whims: bool = True
    """Whether it raises by tastes that differ from game to game, or by merit alone."""
    tenacity: float = 1.7
    """How much it will lose, beyond what the hex is worth, before it retreats."""
    replans: int = 1
    """How many spells and actions it may plan a whole move for, before it chooses."""
    hasty: bool = True
    """Whether, in a large fight for cities alone, it leaves out the thought that seldom pays."""
    goal: str | None = None
    """The hex to march on, if it is not to choose."""

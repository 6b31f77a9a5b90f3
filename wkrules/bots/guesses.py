"""What an enemy's stacks are likely to hold."""

from collections.abc import Mapping, Sequence

from wkrules import Block, Sandbox, Sighting
from wkrules.bots.forces import NOBODY, Force, force_of, total

_STEP_COST = 1.5
"""What a step of an unseen recruit is taken to have cost."""


class Guesses:
    """An average over what may be hidden, so that no one imagined game sways a plan.

    A remembered block counts in each hex by its chance of being there. Any other counts as the
    average of those that have not been seen.
    """

    def __init__(self, game: Sandbox, enemy: str, hidden: Mapping[str, Block]) -> None:
        self.game, self.hidden = game, hidden
        seen = [
            one
            for one in game.recalled
            if one.owner == enemy and (one.name in hidden or one.name not in game.blocks)
        ]
        names = {one.name for one in seen}
        others = [block for name, block in hidden.items() if name not in names]
        others = others or [*hidden.values()]
        self.usual = total(force_of(game, block) for block in others).times(1 / (len(others) or 1))
        self._recalled: dict[tuple[str, bool], Force] = {}
        """By hex, and whether it can move."""
        for one in seen if hidden else ():
            force, moves = self._force(one), not one.unit or bool(game.rules.units[one.unit].move)
            for hex_, chance in one.places.items():
                there = self._recalled.get((hex_, moves), NOBODY)
                self._recalled[hex_, moves] = there.plus(force, chance)

    def _force(self, one: Sighting) -> Force:
        if one.unit is None:
            share = min(1.0, max(1.0, one.gold / _STEP_COST) / self.usual.steps)
            return Force(blocks=1.0 - share * self.usual.blocks).plus(self.usual, share)
        unit, hex_ = self.game.rules.units[one.unit], max(one.places, key=one.places.__getitem__)
        steps = max(1, one.steps + round(one.gold / max(unit.cost, 1)))
        return force_of(self.game, self.game.trial_block(one.unit, one.owner, hex_, steps))

    def stack(self, hex_: str, blocks: Sequence[Block]) -> tuple[Force, Force]:
        """The blocks that can march, and those that cannot."""
        game, recalled = self.game, self._recalled
        mobile, fixed = recalled.get((hex_, True), NOBODY), recalled.get((hex_, False), NOBODY)
        shown = [block for block in blocks if block.name not in self.hidden]
        unseen, known = len(blocks) - len(shown), mobile.blocks + fixed.blocks
        if known > unseen:
            mobile, fixed = mobile.times(unseen / known), fixed.times(unseen / known)
        else:
            mobile = mobile.plus(self.usual, unseen - known)
        for block in shown:
            if game.rules.units[block.unit].move:
                mobile = mobile.plus(force_of(game, block))
            else:
                fixed = fixed.plus(force_of(game, block))
        return mobile, fixed

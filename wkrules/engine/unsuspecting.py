"""The game as a player would reckon it, who does not know what effects hidden blocks have."""

from copy import copy

from wkrules.engine.model.block_effects import BlockEffects
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.vocabulary.runtime import EffectRuntime


class Unsuspecting(EffectRuntime):
    """For warnings and limits. It shares the game's state, so it may only be questioned."""

    def __init__(self, world: World, player: str) -> None:
        super().__init__(world.config, world.state, [])
        self.watch, self._player = world.watch, player

    def effects_of(self, block: Block) -> BlockEffects:
        effects = super().effects_of(block)
        if not effects.own or self.sees(self._player, block):
            return effects
        silent = copy(effects)
        silent.own, silent.far = {}, {}
        return silent

"""A game that checks itself as it is played, for fuzzing."""

from collections.abc import Iterator
from random import Random

from wkrules.engine.game import opening_world
from wkrules.engine.model.config import GameConfig
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.engine.referee.leaks import NameWatch, StoryWatch, view_leaks
from wkrules.engine.referee.scripted import ScriptedGame


class Audit:
    """Each check gives what is wrong, and the details."""

    def __init__(self, config: GameConfig, seed: int) -> None:
        self._world = StoryWatch(config, opening_world(config, seed).state, [])
        self._names = NameWatch(self._world)
        self.game = ScriptedGame(self._world)

    def broken_invariants(self) -> Iterator[tuple[str, str]]:
        self._world.spent = 0
        return broken_invariants(self._world)

    def event_leaks(self) -> Iterator[tuple[str, str]]:
        """Among the events since it was last asked."""
        return self._names.leaks()

    def view_leaks(self, player: str) -> Iterator[tuple[str, str]]:
        return view_leaks(self._world, player, Random(self._world.state.rolls))

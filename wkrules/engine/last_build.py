"""Whether a build can change nothing, since the game then ends whatever is built.

The rest of the game is tried with nothing built. If it ends, and no effect on the way looked at
anything that building changes, then every build ends it in the same way.
"""

from typing import Any

from wkrules.effects import EffectError
from wkrules.engine import kernel
from wkrules.engine.model.world import World
from wkrules.engine.rules.build.phase import Building

_HEARD_IN_BUILDING = frozenset({"on recruit", "on arrive", "on build", "on disband"})
_DECIDING = frozenset({"score", "points", "in_play", "reverts"})
_UNCHANGED_BY_BUILDING = frozenset(
    {"controller", "cities", "score", "allies", "out", "eliminated", "fallen", "friendly"}
    | {"name", "value", "home", "port", "city", "terrain", "sites", "hexes", "distance", "say"}
    | {"count", "any", "first", "item", "take", "highest", "lowest", "total", "min", "max"}
)
"""Words of the effect language, besides the stable ones. Any other is taken to matter."""


class _BuildWatch:
    """Is told what effects read, as a `SecretWatch` is."""

    matters = False

    def read(self, world: World, word: Any, /, *given: Any) -> None:
        self.matters |= not (word.stable or word.name in _UNCHANGED_BY_BUILDING)

    def consulted(self, world: World, hook: str, *about: Any) -> None:
        """A new block might be one that hears the event."""
        self.matters |= hook.startswith("on ") and hook in world.rules.block_hooks

    def recalled(self, world: World, variable: str, holder: str | None) -> None:
        pass

    def identified(self, world: World, /, *holders: str | None) -> None:
        pass


def is_needless(world: World) -> bool:
    """False if it is not a build, or if there is any doubt."""
    rules, state = world.rules, world.state
    if not state.waiting or not isinstance(state.stack[-1], Building):
        return False
    if rules.out_of_turn or rules.hooks & _HEARD_IN_BUILDING or rules.block_hooks & _DECIDING:
        return False
    if rules.action_phases & {state.phase, *state.within}:
        return False
    trial = world.fork()
    watch = trial.watch = _BuildWatch()
    tried = trial.state

    def build_nothing() -> kernel.Given | None:
        frame, player = tried.stack[-1], tried.waiting[0]
        is_this_build = isinstance(frame, Building) and tried.screen is state.screen
        return (player, frame.default(trial, player)) if is_this_build else None

    def is_in_doubt() -> bool:
        is_asking = tried.waiting and tried.screen is not state.screen
        return watch.matters or tried.turn > state.turn or bool(is_asking)

    try:
        kernel.run(trial, build_nothing, is_in_doubt)
    except EffectError:  # The pack's fault, which is reported when play meets it.
        return False
    return tried.outcome is not None and tried.rolls == state.rolls and not watch.matters

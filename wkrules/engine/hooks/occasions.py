"""Noting each occasion on which a secret could have been set, for `rehearsal` to play again."""

from wkrules.effects import Body, Names
from wkrules.engine.model.dice import GIVEN_DICE
from wkrules.engine.model.state import Occasion
from wkrules.engine.model.world import World

_KEPT_FIRST, _KEPT_LAST = 60, 140
"""Most secrets are set as a game begins, or were set lately."""


def note_event(world: World, event: str, names: Names) -> None:
    """Whether or not a trigger fires, since that may be a secret too."""
    if event in world.rules.secret_events:
        subject = names["block"] and world.block(names["block"])
        _note(world, f"on {event}", names, world.witnesses(subject) if subject else None)


def run_ability(world: World, body: Body, names: Names, audience: tuple[str, ...] | None) -> None:
    """Run a spell's or an action's effect. The audience is told of it, and of its choices."""
    if body.name not in world.rules.secret_abilities:
        body.run(world, names)
        return
    log, logged, held = world.log, len(world.log), len(world.state.held)
    body.run(world, names)
    showed = any(record.audience is None for record in (*log[logged:], *world.state.held[held:]))
    _note(world, body.name, names, audience, logged=logged, showed=showed)


def _note(
    world: World,
    what: str,
    names: Names,
    audience: tuple[str, ...] | None,
    *,
    logged: int | None = None,
    showed: bool = False,
) -> None:
    state = world.state
    bound = tuple(pair for pair in names.items() if pair[0] != GIVEN_DICE)
    at = len(world.log) if logged is None else logged
    new = Occasion(what, state.turn, state.phase, bound, audience, showed, state.acting, at)
    earlier = state.occasions
    state.occasions = (*earlier[:_KEPT_FIRST], *earlier[_KEPT_FIRST:][1 - _KEPT_LAST :], new)

"""Noting each occasion on which a secret could have been set, for `rehearsal` to play again."""

from wkrules.effects import Body, Names
from wkrules.engine.model.dice import GIVEN_DICE
from wkrules.engine.model.state import Occasion
from wkrules.engine.model.world import World

_MOST_PLACES = 16
_KEPT_FIRST, _KEPT_LAST = 60, 140
"""Most secrets are set as a game begins, or were set lately."""


def note_event(world: World, event: str, names: Names) -> None:
    """Whether or not a trigger fires, since that may be a secret too."""
    if event in world.rules.secret_events:
        subject = names["block"] and world.block(names["block"])
        audience = world.witnesses(subject) if subject else None
        _note(world, _occasion(world, f"on {event}", names, audience))


def note_trigger(world: World, trigger: str, names: Names) -> None:
    """One that is set off in plain sight, and by no event: a card's."""
    if trigger in world.rules.secret_triggers:
        _note(world, _occasion(world, trigger, names, None))


def run_ability(world: World, body: Body, names: Names, audience: tuple[str, ...] | None) -> None:
    """Run a spell's or an action's effect. The audience is told of it, and of its choices."""
    if body.name not in world.rules.secret_abilities:
        body.run(world, names)
        return
    occasion = _occasion(world, body.name, names, audience)
    logged, held = len(world.log), len(world.state.held)
    body.run(world, names)
    told = (*world.log[logged:], *world.state.held[held:])
    _note(world, occasion._replace(showed=any(record.audience is None for record in told)))


def _occasion(world: World, what: str, names: Names, audience: tuple[str, ...] | None) -> Occasion:
    state, rules = world.state, world.rules
    bound = tuple(pair for pair in names.items() if pair[0] != GIVEN_DICE)
    values = tuple(
        ((counter.id, holder), state.variables.get((counter.id, holder), counter.start))
        for counter in (() if state.acting else rules.secret_inputs)
        for holder in (world.side if counter.per else (None,))
    )
    blocks = state.blocks.values() if len(state.blocks) <= _MOST_PLACES else ()
    places = tuple([(b.name, b.owner, b.hex, b.name in state.this_turn.moved) for b in blocks])
    return Occasion(
        what, state.turn, state.phase, bound, audience, False, state.acting, values, places
    )


def _note(world: World, new: Occasion) -> None:
    earlier = world.state.occasions
    world.state.occasions = (*earlier[:_KEPT_FIRST], *earlier[_KEPT_FIRST:][1 - _KEPT_LAST :], new)

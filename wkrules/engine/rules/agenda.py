"""What is left of a turn, and which phase comes next (rule game.turn)."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from wkrules.content.model import Phase
from wkrules.engine.model.world import World
from wkrules.engine.rules.turn_order import next_player, taking_part

_PHASE_OF = attrgetter("phase")


class Pending(NamedTuple):
    """Something still to do about a phase."""

    phase: str
    task: str = "repeat"
    """`repeat`: see if it has another go. `each`: find its next player. `play` it. `close` it."""
    player: str | None = None
    within: tuple[str, ...] = ()
    """The phases that hold it."""
    goes: int = 0
    gone: tuple[str, ...] = ()
    """The players who have had this go."""


class Part(NamedTuple):
    """A phase as it is played once: for one player, or for all."""

    phase: str
    player: str | None = None


@lru_cache(maxsize=1024)
def of_sequence(
    phases: tuple[str, ...], player: str | None = None, within: tuple[str, ...] = ()
) -> tuple[Pending, ...]:
    return tuple(Pending(phase, player=player, within=within) for phase in phases)


def unfold(world: World, item: Pending) -> tuple[Pending, ...]:
    """What a `repeat` or an `each` comes to just now."""
    phase = world.rules.phase(item.phase)
    if item.task == "each":
        left = (name for name in world.state.order if name not in item.gone)
        if world.state.unrevealed and not any(is_due(world, item._replace(player=p)) for p in left):
            return ()  # Nobody's turn has come, so nobody's place is shown.
        player = next_player(world, item.gone)
        if player is None:
            return ()
        return item._replace(task="play", player=player), item._replace(gone=(*item.gone, player))
    if not _has_another_go(world, phase, item):
        return ()
    go = item._replace(task="each" if phase.for_each_player else "play")
    return (go, item._replace(goes=item.goes + 1)) if phase.times or phase.until else (go,)


def _has_another_go(world: World, phase: Phase, item: Pending) -> bool:
    names = {"player": item.player}
    if item.goes and not (phase.for_each_player or is_due(world, item)):
        return False
    if phase.times and item.goes >= phase.times(world, names):
        return False
    return not (item.goes and phase.until and phase.until(world, names))


def is_due(world: World, item: Pending) -> bool:
    if item.player and item.player not in world.state.order:
        return False
    when = world.rules.phase(item.phase).when
    return when is None or bool(when(world, {"player": item.player}))


def renew(world: World, earlier: tuple[Part, ...]) -> None:
    """As a phase begins, give back what may be used once in each. `earlier` came before it."""
    state, rules = world.state, world.rules
    used, phase = state.this_turn, state.phase
    used.secret_changes = frozenset()
    if used.actions:
        anew = {action.id for action in rules.all_actions if action.limit_per_phase}
        used.actions = {key: count for key, count in used.actions.items() if key[0] not in anew}
    if phase not in map(_PHASE_OF, earlier):
        return
    players = taking_part(world)
    theirs = {block.name for block in state.blocks.values() if block.owner in players}
    used.casts = frozenset(
        (name, when)
        for name, when in used.casts
        if when != phase or (name not in theirs and phase != "combat")
    )
    if phase == "combat":
        used.retreats, used.wielded = {}, {}
    elif phase == "move":
        _renew_moves(world, earlier, theirs)


def _renew_moves(world: World, earlier: tuple[Part, ...], theirs: set[str]) -> None:
    """Players who move one after another share the ports, as they do in a single move phase."""
    used, players = world.state.this_turn, taking_part(world)
    moves = [at for at, part in enumerate(earlier) if part.phase == "move"]
    movers = [earlier[at].player for at in moves]
    goes = [movers.count(None) + movers.count(player) for player in world.state.order]
    own_goes = movers.count(None) + movers.count(players[0])
    if own_goes:
        used.moved -= theirs
        used.arrived -= theirs
        used.attacks = {key: count for key, count in used.attacks.items() if key[0] not in players}
    if own_goes == max(goes):
        used.voyages = {}
    if any(part.phase == "combat" for part in earlier[moves[-1] :]):
        used.arrived = frozenset()

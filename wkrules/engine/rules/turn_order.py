"""Who acts when: the initiative, and an order that is kept secret (rule game.initiative).

While an order is secret, `State.order` holds only what everyone knows, so no rule can give it away.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.model import dice
from wkrules.engine.model.config import NEUTRAL
from wkrules.engine.model.frames import Asked, Frame
from wkrules.engine.model.world import World

Rolls = list[dict[str, list[int]]]


def settle_order(world: World) -> None:
    state, seats = world.state, world.config.seats
    seated = [name for name, seat in seats.items() if name in state.order and seat.kind != NEUTRAL]
    neutrals = [name for name in seats if name in state.order and name not in seated]
    named: Sequence[str] = ask(world, "turn_order", ())
    named = [player for player in named if player in seated]
    rolls: Rolls = []
    at = seated.index(_first_player(world, seated, named, rolls))
    order = tuple(dict.fromkeys([*named, *seated[at:], *seated[:at]]))
    state.planned_first = state.planned_initiative = None
    is_secret = ask(world, "secret_order", False)
    if is_secret and order[1:]:
        state.order, state.unrevealed = (*seated, *neutrals), order
        world.emit("initiative", {"rolls": [], "order": [], "secret": True})
    else:
        state.order, state.unrevealed = (*order, *neutrals), ()
        world.emit("initiative", {"rolls": rolls, "order": list(state.order)})


def _first_player(world: World, seated: list[str], named: Sequence[str], rolls: Rolls) -> str:
    state = world.state
    first = named[0] if named else ask(world, "first_player", None)
    if first in seated and (state.planned_initiative or state.planned_first not in (None, first)):
        raise dice.WrongDice(f"the rules give {first} the initiative this turn")
    first = first if first in seated else state.planned_first
    if first and first not in seated:
        raise dice.WrongDice(f"{first} is not in the turn order, and cannot go first")
    return first or _highest_roller(world, seated, rolls)


def _highest_roller(world: World, tied: list[str], rolls: Rolls) -> str:
    given = {player: list(faces) for player, faces in world.state.planned_initiative or ()}

    def throw(player: str) -> list[int]:
        if player not in given:
            return list(dice.roll(world, 2))
        if len(given[player]) < 2:
            raise dice.WrongDice(
                f"{player} must roll two dice {'again ' * bool(rolls)}for initiative"
            )
        return [given[player].pop(0), given[player].pop(0)]

    while len(tied) > 1 or (given and not rolls):
        rolls.append({player: throw(player) for player in tied})
        by_total: dict[int, list[str]] = {}
        for player, faces in rolls[-1].items():
            total = ask(world, "initiative", sum(faces), None, None, (("player", player),))
            by_total.setdefault(total, []).append(player)
        tied = by_total[max(by_total)] if len(rolls) <= 20 else tied[:1]  # Modifiers may tie all.
    for player, left in given.items():
        if left:
            raise dice.WrongDice(f"{player} has initiative dice left over: {left}")
    return tied[0]


def taking_part(world: World) -> tuple[str, ...]:
    """The players of the phase: everyone, or the one whose part of the turn it is."""
    active = world.state.active
    return (active,) if active else world.state.order


def next_player(world: World, gone: Container[str]) -> str | None:
    """The first in turn order who has not gone. If that was a secret, everyone now learns it."""
    state = world.state
    player = next((name for name in state.order if name not in gone), None)
    if player not in state.unrevealed:
        return player
    due, *later = (name for name in state.unrevealed if name in state.order)
    rest = [name for name in state.order if name != due]
    rest.insert(state.order.index(player), due)
    state.order, state.unrevealed = tuple(rest), tuple(later)
    world.emit("up_next", {"player": due})
    return due


@dataclass
class InTurn(Frame):
    """Gives the players of a phase a frame each, finding out who is next only as it comes to it."""

    gone: tuple[str, ...] = ()

    interrupts = False

    def frame_for(self, player: str) -> Frame:
        raise NotImplementedError

    def step(self, world: World) -> Asked:
        player = world.state.active or next_player(world, self.gone)
        if player is None or player in self.gone:
            return self.leave(world)
        self.gone += (player,)
        world.cause(self.frame_for(player))
        return ()

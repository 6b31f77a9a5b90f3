"""The game's dice: those that a script gives, and otherwise a seeded stream in the state."""

from dataclasses import dataclass
from hashlib import shake_128
from struct import unpack

from wkrules.effects import Names, failure
from wkrules.effects.limits import MAX_DICE
from wkrules.engine.model.frames import Asked, Frame
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World
from wkrules.errors import WkrulesError

SIDES = 6
GIVEN_DICE = "!dice"
"""Bound, in an effect's names, when its order came with dice."""


class WrongDice(WkrulesError):
    """A script gave dice that do not fit. `order` is the text of the order that carried them."""

    def __init__(self, message: str, order: str | None = None) -> None:
        super().__init__(message)
        self.order = order


@dataclass
class ScriptedDice(Frame):
    """Holds the dice that a script gave with an order, and checks that all were rolled."""

    order: str
    dice: tuple[int, ...]
    used: int = 0

    tag = "scripted_dice"

    def step(self, world: World) -> Asked:
        _check_count(self.order, len(self.dice), self.used)
        return self.leave(world)


def carry(world: World, order: Order) -> Names:
    """Set the order's dice aside for its effect, which must be run with the names returned."""
    if order.dice is None:
        return {}
    world.state.stack.append(ScriptedDice(str(order), order.dice))
    return {GIVEN_DICE: True}


def roll(world: World, count: int, sides: int = SIDES) -> tuple[int, ...]:
    """Dice that no order carries."""
    if count > MAX_DICE:
        raise failure(world.place, f"a roll of {count:,} dice is past the limit of {MAX_DICE:,}")
    state = world.state
    given: tuple[int, ...] = ()
    if state.next_dice:
        given, state.next_dice = state.next_dice[:count], state.next_dice[count:]
        _check_faces(given, sides, None)
    wanted = count - len(given)
    if wanted <= 0:
        return given
    # A hash of seed and position, so the stream is two small numbers and never varies by platform.
    stream = shake_128(b"%d %d" % (state.seed, state.rolls)).digest(4 * wanted)
    state.rolls += 1
    return given + tuple([word % sides + 1 for word in unpack(f">{wanted}I", stream)])


def roll_for_order(world: World, order: Order, count: int) -> tuple[int, ...]:
    if order.dice is None:
        return roll(world, count)
    _check_count(str(order), len(order.dice), count)
    _check_faces(order.dice, SIDES, str(order))
    return order.dice


def roll_for_effect(world: World, names: Names, count: int, sides: int = SIDES) -> tuple[int, ...]:
    if GIVEN_DICE not in names:
        return roll(world, count, sides)
    frame = world.innermost(ScriptedDice)
    assert frame is not None
    dice = frame.dice[frame.used : frame.used + count]
    frame.used += count
    if len(dice) < count:
        _check_count(frame.order, len(frame.dice), frame.used)
    _check_faces(dice, sides, frame.order)
    return dice


def _check_count(order: str, given: int, rolled: int) -> None:
    if given != rolled:
        dice = {0: "no dice", 1: "1 die"}.get(rolled, f"{rolled} dice")
        raise WrongDice(f"this order rolls {dice}, but the script gives {given}", order)


def _check_faces(dice: tuple[int, ...], sides: int, order: str | None) -> None:
    if dice and max(dice) > sides:
        raise WrongDice(f"a die with {sides} sides cannot roll {max(dice)}", order)

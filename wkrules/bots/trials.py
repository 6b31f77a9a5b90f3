"""Trying an order in an imagined game, to see what it does."""

from collections.abc import Callable, Sequence
from random import Random

from wkrules.engine import kernel
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.errors import WkrulesError

_MOST_STEPS = 500


def fork(world: World) -> EffectRuntime:
    return EffectRuntime(world.config, world.state.copy(), [])


def give(world: World, player: str, order: Order) -> bool:
    """Carry out an order and all that it sets off, but stop short of whatever comes next.

    Anyone asked on the way gives the default answer. False if the order is refused or goes wrong.
    """
    state = world.state
    depth = len(state.stack)
    try:
        kernel.carry_out(world, player, *kernel.check(world, player, order))
        _settle(world, depth)
    except WkrulesError:
        return False
    if state.stack and not state.waiting:
        state.waiting = (player,)
    return True


def suppose(world: World, change: Callable[[World], object]) -> World | None:
    """A copy of the world after something that no order does, and all that it sets off."""
    trial = fork(world)
    state = trial.state
    depth, state.waiting = len(state.stack), ()
    try:
        change(trial)
        state.stack += reversed(trial.caused)
        trial.caused = []
        _settle(trial, depth)
    except WkrulesError:
        return None
    state.waiting = world.state.waiting
    return trial


def _settle(world: World, depth: int) -> None:
    state = world.state
    for _ in range(_MOST_STEPS):
        if not state.stack or not (len(state.stack) > depth or state.stack[-1].interrupts):
            return
        if not state.waiting:
            kernel.step(world)
        elif len(state.stack) <= depth:
            return
        else:
            asked = state.waiting[0]
            answer = state.stack[-1].default(world, asked)
            kernel.carry_out(world, asked, *kernel.check(world, asked, answer))


def tried(world: World, player: str, order: Order, dice: tuple[int, ...] = ()) -> World | None:
    """A copy of the world after the order."""
    trial = fork(world)
    trial.state.next_dice = dice
    if not give(trial, player, order):
        return None
    trial.state.next_dice = ()
    return trial


def outcomes(world: World, player: str, order: Order) -> list[World]:
    """What may come of an order: one world, or a few if it rolls dice."""
    found: list[World] = []
    for luck in range(3):
        trial = fork(world)
        trial.state.seed += luck
        if give(trial, player, order):
            found.append(trial)
        if trial.state.rolls == world.state.rolls:
            break
    return found


def shortlist(orders: Sequence[Order], each: int, random: Random) -> list[Order]:
    """At most `each` ways of using any one spell or action. The largest amount is always one."""
    kinds: dict[tuple[str, ...], list[Order]] = {}
    for order in orders:
        kind = (order.verb, *order.args[: 2 if order.verb == "cast" else 1])
        kinds.setdefault(kind, []).append(order)
    chosen: list[Order] = []
    for ways in kinds.values():
        if len(ways) <= each:
            chosen += ways
        elif ways[-1].args[-1].isdigit():
            chosen += [ways[-1], *random.sample(ways[:-1], each - 1)]
        else:
            chosen += random.sample(ways, each)
    return chosen

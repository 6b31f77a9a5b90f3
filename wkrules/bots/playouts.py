"""Playing an imagined game on, with `greedy` in every seat, and judging where it gets to."""

from collections.abc import Sequence
from contextlib import suppress
from math import tanh
from random import Random

from wkrules.bots.forces import force_of
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.situation import Situation
from wkrules.bots.spending import exposure
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style
from wkrules.bots.trials import fork
from wkrules.engine import kernel
from wkrules.engine.game import Game
from wkrules.engine.model.config import NEUTRAL
from wkrules.engine.model.orders import IllegalOrder, Order
from wkrules.engine.model.world import World
from wkrules.engine.rules import victory
from wkrules.errors import WkrulesError

_MOST_ORDERS = 3_000
_HASTY = Style(patience=0)


class _Imagined(Situation):
    """The game is made up already, so a copy will do for a guess."""

    def imagine(self) -> Game:
        return Game(fork(self._game._world))


def play_out(start: World, player: str, orders: Sequence[Order], number: int) -> float:
    """Give the orders, and play to the end of the next turn. From -1 to 1.

    Playouts of one `start` and `number` share their luck: a battle that two plans both fight gets
    the same dice in each. Successive numbers give the next initiative to each player in turn.
    """
    game = Game(fork(start))
    world = game._world
    seed, last = start.state.seed, start.state.turn + 1
    bots = {name: GreedyBot(_HASTY) for name in world.side}
    random, scene = Random(seed), None
    seated = [p for p in start.state.order if world.config.seats[p].kind != NEUTRAL]
    if "first_player" not in world.rules.hooks and len(victory.contenders(world)) == 2:
        world.state.planned_first = seated[number % len(seated)]
    waiting = list(reversed(orders))
    try:
        for _ in range(_MOST_ORDERS):
            state = world.state
            if not state.waiting or state.turn > last:
                break
            if waiting and player in state.waiting and len(state.stack) == len(start.state.stack):
                with suppress(IllegalOrder):  # It was planned for other hidden blocks.
                    game.apply(player, waiting.pop())
                continue
            if scene != (state.turn, state.battle):
                scene = (state.turn, state.battle)
                place = world.board.index[state.battle] + 1 if state.battle else 0
                state.rolls = (state.turn << 40) + (place << 20)
            asked = state.waiting[0]
            order = bots[asked].decide(_Imagined(game, asked, random))
            # As `game.apply`, less the checks and the copy to go back to.
            kernel.carry_out(world, asked, kernel.verb_for(world, order), order)
            kernel.advance(world)
        return judge(world, player)
    except (WkrulesError, RecursionError):  # A made-up game can go wrong where the real one won't.
        return 0.0


def judge(world: World, player: str) -> float:
    """The chance of winning less that of losing, roughly, as a turn begins."""
    side, outcome = world.side[player], world.state.outcome
    if outcome:
        return 0.0 if outcome.draw else 1.0 if outcome.winner == side else -1.0
    stakes = Stakes(world, player)
    rivals = max(1, len(victory.contenders(world)) - 1)
    strength = 0.0
    for block in world.state.blocks.values():
        force = force_of(world, block)
        worth = (
            force.worth * max(0.3, 1 - 0.08 * exposure(world, block.owner, block.hex))
            + 0.5 * force.keep
        )
        strength += worth if world.side[block.owner] == side else -worth / rivals
    strength += 0.4 * stakes.goods(world)
    lead = stakes.standing(world) / stakes.point
    # The weights are a logistic fit to who won duels between greedy bots.
    return tanh(((0.05 + 0.15 / (1 + stakes.turns_left) ** 1.5) * lead + 0.06 * strength) / 2)

"""Resigning (rule game.resign). It is never listed, so only someone who means to can do it."""

from wkrules.content import Ruleset
from wkrules.engine.model.frames import Verb
from wkrules.engine.model.order_syntax import PLAIN_RESIGN, RESIGN
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.world import World
from wkrules.engine.rules import victory


def resignation(rules: Ruleset, player: str) -> Order:
    return Order(PLAIN_RESIGN if RESIGN in rules.actions else RESIGN, (player,))


def is_resignation(rules: Ruleset, order: Order) -> bool:
    return order.verb in (RESIGN, PLAIN_RESIGN) and order.verb not in rules.actions


class Resign(Verb):
    name = RESIGN
    own_block = False
    is_out_of_turn = True

    def complete(self, world: World, player: str, order: Order) -> Order:
        return order if order.args else order._replace(args=(player,))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] != player:
            other = order.args[0]
            return refuse("game.resign", "game.answers_for_another", player=player, other=other)
        if world.state.outcome:
            return refuse("game.turn", "game.over")
        if player not in world.state.order:
            return refuse("game.resign", "game.already_out", player=player)
        if player in world.config.automatic:
            return refuse("game.resign", "game.plays_itself", player=player)
        return None

    def apply(self, world: World, player: str, order: Order) -> None:
        state = world.state
        acting, state.acting = state.acting, None  # All are told at once, even behind the screen.
        world.emit("resign", {"player": player})
        state.acting = acting
        victory.resign(world, player)
        if state.outcome:
            state.stack = []


RESIGNING = Resign()

"""Actions that a player may take out of turn: at anyone's decision, or at an event's pause."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.content.model import Action
from wkrules.effects import Names
from wkrules.engine.hooks.triggers import SealedTrigger
from wkrules.engine.model.frames import Asked, Done, Frame, verbs
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block, Bound
from wkrules.engine.model.world import World
from wkrules.engine.rules.actions import Act, action_for
from wkrules.messages import Message


def action_of(world: World, player: str, order: Order) -> Action | None:
    """The out-of-turn action that an order is for, if it is for one."""
    if order.verb not in world.rules.out_of_turn or not order.args:
        return None
    action = action_for(world, player, order) or world.rules.out_of_turn[order.verb]
    return action if action.is_out_of_turn else None


def is_out_of_turn(world: World, legal: Order) -> bool:
    subject = legal.args[0]
    if subject in world.board.index:
        return action_of(world, "", legal) is not None
    player = subject if subject in world.side else world.block(subject).owner
    return action_of(world, player, legal) is not None


def may_act(world: World, player: str) -> bool:
    """While players decide in secret only those who are asked may: what is settled stays so."""
    state = world.state
    if not state.waiting or state.screen or isinstance(state.stack[-1], SealedTrigger):
        return player in state.waiting
    return player in state.order


def is_paused_for(world: World, player: str, action: Action, subject: str) -> bool:
    pause = world.state.stack[-1]
    if not isinstance(pause, Pause) or pause.players[:1] != (player,):
        return False
    names = {**dict(pause.names), "self": subject}
    return any(
        moment.event == pause.event and (not moment.condition or moment.condition(world, names))
        for moment in action.moments
    )


def _is_open(world: World, player: str, action: Action, subject: str) -> bool:
    at_any_decision = action.at_any_decision and world.state.turn > 0
    return at_any_decision or is_paused_for(world, player, action, subject)


class ActOutOfTurn(Act):
    is_out_of_turn = True

    def in_play(self, world: World) -> bool:
        return True

    def offers(
        self, world: World, player: str, blocks: Sequence[Block]
    ) -> list[tuple[Action, str]]:
        return [
            one for one in super().offers(world, player, blocks) if _is_open(world, player, *one)
        ]

    def names_for(self, world: World, player: str, action: Action, subject: str) -> Names:
        pause = world.state.stack[-1]
        told = pause.names if isinstance(pause, Pause) and not action.at_any_decision else ()
        return {**dict(told), "self": subject, "player": player}

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        action = action_for(world, player, order)
        if action and not _is_open(world, player, action, order.args[0]):
            return refuse("game.turn", "action.not_its_moment", action=action.id, text=action.text)
        return super().refusal(world, player, order)


_ACT = ActOutOfTurn()


class _OutOfTurn(Frame):
    """It takes these orders beside the top frame, and is never on the stack."""

    verbs = verbs(_ACT)


OUT_OF_TURN = _OutOfTurn()


@dataclass
class Pause(Frame):
    """After an event that is some action's moment. It asks only those who could take one."""

    event: str
    names: Bound
    players: tuple[str, ...]
    """Those who have not yet let it pass, in turn order."""

    tag = "pause"
    kind = "react"
    verbs = verbs(Done())

    def step(self, world: World) -> Asked:
        while self.players and not self._actions(world, self.players[0]):
            self.players = self.players[1:]
        return self.players[:1] or self.leave(world)

    def _actions(self, world: World, player: str) -> list[str]:
        found: dict[str, str] = {}
        blocks = self.actors(world, player)
        for begun in _ACT.beginnings(world, player, blocks) if player in world.state.order else ():
            action = _ACT.asker(world, player, begun)[0]
            is_due = action.id not in found and is_paused_for(world, player, action, begun.args[0])
            if is_due and any(_ACT.endings(world, player, begun)):
                found[action.id] = action.name
        return list(found.values())

    def answered(self, world: World, player: str, order: Order) -> None:
        self.players = self.players[1:]

    def prompt(self, world: World, player: str) -> Message:
        actions, names = self._actions(world, player), dict(self.names)
        if self.event == "approach":  # Neither the map nor the log shows it yet.
            mover = {"player": names["player"], "hex": names["hex"]}
            return Message("prompt.react_to_approach", actions=actions, **mover)
        return Message("prompt.react", actions=actions)

"""Announcing events to content, and running what they set off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, cast

from wkrules.effects import Names, Run, Trigger
from wkrules.engine.hooks import choices, listeners, occasions
from wkrules.engine.hooks.modifiers import trace, trace_nothing
from wkrules.engine.hooks.offers import NO_MORE
from wkrules.engine.model import dice, piles
from wkrules.engine.model.block_effects import Listener
from wkrules.engine.model.frames import FRAMES, Asked, Frame, OrderContext, verbs
from wkrules.engine.model.limits import MAX_DEPTH, TRIGGER_COST
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import ON_MAP, WAITING, Block, Bound
from wkrules.engine.model.world import World
from wkrules.messages import Message

_PARTING_HOOKS = frozenset({"on retreat", "on drop", "on wield", "on cast", "on battle_end"})
"""Events that can themselves use up an artifact, or end a grant or a change to the map."""


def announce(
    world: World,
    event: str,
    block: Block | None = None,
    hex_: str | None = None,
    player: str | None = None,
    **given: Any,
) -> None:
    """Put each trigger that hears the event on the stack. Its condition is tested as it fires."""
    if event in world.rules.heard_events:
        heard = listeners_for(world, event, block, hex_, player)
        announce_to(world, event, heard, block, hex_, player, given)


def listeners_for(
    world: World, event: str, block: Block | None, hex_: str | None, player: str | None
) -> list[Listener]:
    if event not in world.rules.heard_events:
        return []
    hook = f"on {event}"
    heard = listeners.of_all(world, hook, block, hex_, player)
    return heard if hex_ else listeners.of_every_place(world, hook) + heard


def announce_to(
    world: World,
    event: str,
    heard: list[Listener],
    block: Block | None,
    hex_: str | None,
    player: str | None,
    given: Names,
) -> None:
    """As `announce`, to listeners that were found earlier."""
    if not (heard or event in world.rules.secret_events or event in world.rules.pausing_events):
        return
    names = {**listeners.names_for(world, block, hex_, player), **given}
    occasions.note_event(world, event, names)
    for effect, bound in heard:
        frame = SealedTrigger if cast(Trigger, effect).is_sealed else PendingTrigger
        world.cause(frame(effect.name, tuple({**names, **bound}.items())))
    if event in world.rules.pausing_events:
        pause: Any = FRAMES[
            "pause"
        ]  # By its tag, since the actions that it offers announce events.
        world.cause(pause(event, tuple(names.items()), world.state.order))


def victim_of(world: World, event: str, block: Block, **given: Any) -> Block | None:
    """Run an immediate event. Gives the block that it now falls on, or None if it is cancelled."""
    if event not in world.rules.heard_events:
        return block
    outer, falls_on = world.victims, [block.name]
    if len(outer) >= MAX_DEPTH:
        raise world.runaway(f"`{event}` went past the limit of {MAX_DEPTH} deep")
    world.victims = (*outer, falls_on)
    try:
        known = {**listeners.names_for(world, block, block.hex, None), **given}
        occasions.note_event(world, event, known)
        for effect, bound in listeners_for(world, event, block, block.hex, None):
            trigger, names = cast(Trigger, effect), {**known, **bound}
            if falls_on == [block.name] and _is_due(world, trigger, names):
                _run(world, trigger, names)
    finally:
        world.victims = outer
    victim = world.state.blocks.get(falls_on[0])
    if falls_on != [block.name]:
        data = {"player": block.owner, "block": block.name, "what": event.removeprefix("before_")}
        seen = victim and world.witnesses(victim) in (None, world.witnesses(block))
        world.emit(
            "spared", {**data, "instead": falls_on[0] if seen else None}, world.witnesses(block)
        )
    return victim


def _holder(names: Names) -> str | None:
    return cast("str | None", names["self"] or names.get("here"))


def note_parting(world: World) -> None:
    """What an event has itself taken away still hears of that event."""
    for frame in world.caused:
        if isinstance(frame, PendingTrigger):
            trigger = world.rules.triggers[frame.trigger]
            if trigger.hook in _PARTING_HOOKS:
                frame.parting = _has_gone(world, trigger, dict(frame.names))


def _has_gone(world: World, trigger: Trigger, names: Names) -> bool:
    """Whether the terrain, site, trait, unit, artifact, grant or card with the trigger has gone."""
    block = world.state.blocks.get(names["self"]) or world.state.off_map.get(names["self"])
    if block and block.status in (ON_MAP, WAITING):
        heard = world.effects_of(block).own.get(trigger.hook, [])
        return all(listener.effect is not trigger for listener in heard)
    if not names["self"] and names.get("here"):
        holders = listeners.holders_at(world, names["here"])
        return not [effect for holder in holders for effect in holder.effects if effect is trigger]
    if "holder" in names and "this_card" in names:
        return all(one.card != names["this_card"] for one in piles.face_up(world))
    return False


def _pass_over(world: World, trigger: Trigger, why: Message) -> None:
    trace_nothing(world, trigger.name, trigger.place, why)


def _is_due(world: World, trigger: Trigger, names: Names, *, parting: bool = False) -> bool:
    if not parting and _has_gone(world, trigger, names):
        holder = _holder(names)
        why = Message("nothing.gone", holder=holder) if holder else Message("nothing.card_gone")
        _pass_over(world, trigger, why)
        return False
    holder = names["self"]
    if holder and holder not in world.state.blocks and holder != names["block"]:
        _pass_over(world, trigger, Message("nothing.off_map", block=holder))
        return False
    if trigger.once and (trigger.name, _holder(names)) in world.state.fired:
        return False
    world.spend(1, trigger.place)
    return trigger.condition is None or bool(trigger.condition(world, names))


def _run(world: World, trigger: Trigger, names: Names) -> None:
    world.chain.append((trigger.place, trigger.hook))
    world.spend(TRIGGER_COST, trigger.place)
    if trigger.once:
        world.state.fired += ((trigger.name, _holder(names)),)
    if world.tracing:
        trace(world, trigger, trigger.hook, _holder(names))
    trigger.effect.run(world, names)


class Choose(choices.Choosing):
    name = "choose"
    own_block = False
    head = 0

    def beginnings(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return (Order("choose"),)

    def asker(self, world: World, player: str, order: Order) -> tuple[Trigger, Names]:
        frame = world.top(PendingTrigger)
        return world.rules.triggers[frame.trigger], frame.names_for(player)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        fault = self.choice_fault(world, player, order)
        return Refusal("effect.choose", fault) if fault else None

    def context_with(self, world: World, player: str, order: Order, names: Names) -> OrderContext:
        trigger = self.asker(world, player, order)[0]
        block = world.state.blocks.get(names["self"])
        return OrderContext(block, block and block.hex, choices.picked(trigger, names))

    def has_nothing_to_pick(self, world: World, player: str, first_answer: Order) -> bool:
        """Whether the player could only decline, and so need not be asked."""
        trigger = self.asker(world, player, first_answer)[0]
        may_decline = all(choice.is_optional or choice.is_several for choice in trigger.choices)
        if not may_decline or set(first_answer.args) != {NO_MORE}:
            return False
        return not any(islice(self.endings(world, player, Order("choose")), 1, 2))

    def apply(self, world: World, player: str, order: Order) -> None:
        trigger = self.asker(world, player, order)[0]
        world.emit("choose", {"player": player, "choices": _words(trigger, order)}, (player,))
        world.top(PendingTrigger).take(world, player, order)


def _words(trigger: Trigger, order: Order) -> list[str]:
    """Without the `none` that only ends a choice of several."""
    picks = [word for word in order.args if word != NO_MORE]
    return picks if picks and any(c.is_several for c in trigger.choices) else list(order.args)


_CHOOSE = Choose()


@dataclass
class PendingTrigger(Frame):
    """A trigger about to fire, or waiting for its choices."""

    trigger: str
    names: Bound
    parting: bool = False
    """Its own event took away what had it, so it fires all the same."""

    tag = "pending_trigger"
    kind = "choose"
    verbs = verbs(_CHOOSE)

    def step(self, world: World) -> Asked:
        trigger, names = world.rules.triggers[self.trigger], dict(self.names)
        due = _is_due(world, trigger, names, parting=self.parting)
        if due and trigger.choices:
            chooser = self._chooser(world, trigger, names)
            answer = self._first_answer(world, chooser) if chooser in world.state.order else None
            if answer and not _CHOOSE.has_nothing_to_pick(world, chooser, answer):
                return (chooser,)
            if not answer:
                why = "nothing.no_choice" if chooser in world.state.order else "nothing.no_chooser"
                _pass_over(world, trigger, Message(why))
            due, names = bool(answer), _CHOOSE.bound(world, chooser, answer) if answer else names
        self.leave(world)
        if due:
            _run(world, trigger, names)
        return ()

    def names_for(self, player: str) -> Names:
        """Those that the question and the choices are worked out with."""
        return dict(self.names)

    def take(self, world: World, player: str, answer: Order) -> None:
        names = _CHOOSE.bound(world, player, answer)
        self.leave(world)
        _run(world, world.rules.triggers[self.trigger], {**names, **dice.carry(world, answer)})

    def _chooser(self, world: World, trigger: Trigger, names: Names) -> str:
        if trigger.chooser:
            return cast(str, trigger.chooser(world, names))
        return cast(str, world.block(names["self"]).owner if names["self"] else names["player"])

    def _first_answer(self, world: World, player: str) -> Order | None:
        return next(_CHOOSE.endings(world, player, Order("choose")), None)

    def prompt(self, world: World, player: str) -> Message:
        trigger = world.rules.triggers[self.trigger]
        if trigger.question:
            question = trigger.question(world, self.names_for(player))
            return Message("prompt.question", question=question)
        names = [choice.name.replace("_", " ") for choice in trigger.choices]
        return Message("prompt.choose", choices=names)

    def default(self, world: World, player: str) -> Order:
        return cast(Order, self._first_answer(world, player))


@dataclass
class SealedTrigger(PendingTrigger):
    """It asks several players at once, and nothing comes of an answer until all are in."""

    answers: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    """Each player who has answered, with a value for each choice."""

    tag = "sealed_trigger"

    def step(self, world: World) -> Asked:
        trigger, names = world.rules.triggers[self.trigger], dict(self.names)
        if not _is_due(world, trigger, names, parting=self.parting):
            return self.leave(world)
        if asked := self.to_answer(world):
            return asked
        for player, only in self._unanswered(world):
            self.take(world, player, only)
        self.leave(world)
        for at, choice in enumerate(trigger.choices):
            names[choice.sealed_key] = tuple(sorted((p, made[at]) for p, made in self.answers))
        if self.answers:
            _run(world, trigger, names)
        return ()

    def to_answer(self, world: World) -> Asked:
        left = self._unanswered(world)
        return tuple(p for p, first in left if not _CHOOSE.has_nothing_to_pick(world, p, first))

    def _unanswered(self, world: World) -> list[tuple[str, Order]]:
        """In turn order, those who have yet to answer and can, each with their first answer."""
        chooser = cast(Run, world.rules.triggers[self.trigger].chooser)
        left = set(chooser(world, dict(self.names))) - dict(self.answers).keys()
        firsts = ((p, self._first_answer(world, p)) for p in world.state.order if p in left)
        return [(player, first) for player, first in firsts if first]

    def names_for(self, player: str) -> Names:
        return {**dict(self.names), "player": player}

    def take(self, world: World, player: str, answer: Order) -> None:
        if answer.dice:
            message = "a sealed answer rolls no dice; put a lone `roll` before it"
            raise dice.WrongDice(message, str(answer))
        names = _CHOOSE.bound(world, player, answer)
        made = tuple(names[choice.key] for choice in world.rules.triggers[self.trigger].choices)
        self.answers += ((player, made),)

    def prompt(self, world: World, player: str) -> Message:
        asked = super().prompt(world, player)
        return Message("prompt.sealed", question=asked)


@dataclass
class PendingBody(Frame):
    """An effect's body, waiting its turn: a `then` block."""

    body: str
    names: Bound

    tag = "pending_body"

    def step(self, world: World) -> Asked:
        self.leave(world)
        world.rules.bodies[self.body].run(world, dict(self.names))
        return ()

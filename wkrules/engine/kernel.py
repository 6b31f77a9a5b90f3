"""The one kernel: listing, checking and applying orders, and running the stack between them."""

from collections.abc import Callable, Container, Sequence
from random import Random
from typing import cast

from wkrules.documents.english import either
from wkrules.effects import failure
from wkrules.engine.automatic import AutomaticSeats
from wkrules.engine.blame import with_cause
from wkrules.engine.hooks import restrictions
from wkrules.engine.hooks.choices import Choosing
from wkrules.engine.model import inquiry
from wkrules.engine.model.dice import WrongDice
from wkrules.engine.model.frames import DONE, Frame, Verb
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.limits import MAX_AUTOMATIC_ORDERS
from wkrules.engine.model.order_syntax import normalized
from wkrules.engine.model.orders import IllegalOrder, Order, Refusal, as_order
from wkrules.engine.model.state import REGROUP, Block
from wkrules.engine.model.world import World
from wkrules.engine.rules import out_of_turn, victory
from wkrules.engine.rules.resigning import RESIGNING, is_resignation
from wkrules.engine.rules.settling import settle
from wkrules.messages import Message

_HOME_RULE = {
    "cast": "magic.phase",
    "merge": "build.merge",
    "give": "artifact.give",
    "drop": "artifact.give",
}
"""What an order cites in the wrong phase, where that is not game.turn."""
Given = tuple[str, Order]
"""A player, and their order."""


def frames_for(world: World, player: str) -> list[Frame]:
    """Those that take the player's orders now."""
    frames = world.state.stack[-1:] if player in world.state.waiting else []
    if world.rules.out_of_turn and out_of_turn.may_act(world, player):
        frames.append(out_of_turn.OUT_OF_TURN)
    return frames


def verbs_on_offer(world: World, player: str) -> list[str]:
    """Those that the player's decision takes, with a pack's actions by their own verbs."""
    state = world.state
    names: list[str] = []
    if player in state.waiting:
        names += _names_in_play(world, state.stack[-1].offered(world, player))
    if world.rules.out_of_turn and out_of_turn.may_act(world, player):
        names += [name for name in world.rules.out_of_turn if name not in names]
    return names


def _names_in_play(world: World, offered: tuple[Verb, ...]) -> tuple[str, ...]:
    state, known = world.state, world.config.answers
    key = (offered, state.phase, state.round == REGROUP, not state.artifacts)
    found: tuple[str, ...] | None = known.get(key)
    if found is None:
        names: list[str] = []
        for verb in offered:
            if verb.is_out_of_turn:
                names += [name for name in world.rules.out_of_turn if name not in names]
            elif verb.in_play(world):
                names += world.rules.actions if verb.name == "act" else (verb.name,)
        found = known.keep(key, tuple(names))
    return found


def able_blocks(world: World, player: str, verb: str | None = None) -> Sequence[Block]:
    """The blocks that may be given an order, less those that plainly have none of the verb."""
    frame: Frame = world.state.stack[-1]
    actors = frame.actors(world, player)
    return frame.verbs[verb].able(world, actors) if verb in frame.verbs and verb else actors


def legal_orders(
    world: World,
    player: str,
    verb: str | None = None,
    block: str | None = None,
    random: Random | None = None,
) -> list[Order]:
    """All of a player's legal orders, or those of one verb, or those for one block.

    With `random`, it may be just one of them, fairly drawn.
    """
    orders: list[Order] = []
    state, outer = world.state, inquiry.begin(world)
    try:
        if world.rules.out_of_turn and out_of_turn.may_act(world, player):
            for frame in frames_for(world, player):
                orders += _listed(world, frame, player, verb, block, None)
        elif player in state.waiting:
            orders += _listed(world, state.stack[-1], player, verb, block, random)
        if orders:
            world.charge(len(orders))
    except RecursionError:
        raise world.too_deep() from None
    finally:
        inquiry.end(world, outer)
    return orders


def _listed(
    world: World,
    frame: Frame,
    player: str,
    verb: str | None,
    block: str | None,
    random: Random | None,
) -> Sequence[Order]:
    offered = frame.offered(world, player)
    only = frame.verbs.get("act" if verb in world.rules.actions else verb) if verb else None
    if verb is not None and not (only and only in offered and only.in_play(world)):
        return ()
    actors: Sequence[Block] = ()
    if not only or only.needs_blocks:
        actors = frame.actors(world, player) if block is None else frame.named(world, player, block)
    if only and only.name == verb and (block is None or only.own_block):
        return _legal(world, frame, only, player, actors, random)
    in_play = [only] if only else [one for one in offered if one.in_play(world)]
    orders = [order for one in in_play for order in _legal(world, frame, one, player, actors)]
    if only and only.name != verb:
        orders = [order for order in orders if order.verb == verb]
    if block is not None and not (only and only.own_block):
        orders = [order for order in orders if block in order.args[: 1 + (order.verb == "give")]]
    return orders


def begun_orders(world: World, player: str) -> list[Order]:
    """As `legal_orders`, but an order that has choices is given once, with none of them made."""
    with Inquiry(world):
        return [o for frame in frames_for(world, player) for o in _begun(world, frame, player)]


def _begun(world: World, frame: Frame, player: str) -> list[Order]:
    orders: list[Order] = []
    actors = frame.actors(world, player)
    for verb in frame.offered(world, player):
        if verb.in_play(world) and isinstance(verb, Choosing):
            begun = list(verb.beginnings(world, player, verb.able(world, actors)))
            orders += [order for order in begun if can_finish(world, player, order)]
        elif verb.in_play(world):
            orders += _legal(world, frame, verb, player, actors)
    return orders


def can_finish(world: World, player: str, begun: Order) -> bool:
    """Whether the choices that an order has left can be made so that it is legal."""
    with Inquiry(world):
        return any(cast(Choosing, verb_for(world, begun)).endings(world, player, begun))


def _legal(
    world: World,
    frame: Frame,
    verb: Verb,
    player: str,
    actors: Sequence[Block],
    random: Random | None = None,
) -> Sequence[Order]:
    name, actors = verb.name, verb.able(world, actors)
    restricted: Container[str] | None = ()
    if verb.own_block and not actors:
        return []
    if name in world.rules.restricted_verbs:
        own = verb.own_block or verb.about_block
        actors, restricted = restrictions.unbarred(world, name, actors, own=own)
    if isinstance(verb, Choosing):
        chosen: list[Order] = []
        blocks = world.state.blocks
        for begun in verb.beginnings(world, player, actors):
            # What a hex or a player does may be forbidden by any of their blocks.
            subject = begun.args[0] if begun.args else ""
            is_restricted = restricted is None or subject in restricted or subject not in blocks
            chosen += verb.endings(world, player, begun, restricted=is_restricted)
        return chosen
    is_filtered = name in frame.filtered_verbs
    if random and not (is_filtered or restricted or restricted is None):
        return verb.some(world, player, actors, random)
    orders = verb.legal(world, player, actors)
    if is_filtered:
        orders = [order for order in orders if not frame.refusal(world, player, order)]
    if restricted is None:
        return [order for order in orders if not _forbidden(world, verb, player, order)]
    if restricted:
        return [
            o
            for o in orders
            if o.args[0] not in restricted or not _forbidden(world, verb, player, o)
        ]
    return orders


def _forbidden(world: World, verb: Verb, player: str, order: Order) -> Refusal | None:
    if verb.name not in world.rules.restricted_verbs:
        return None
    if verb.own_block and not restrictions.may_hear(world, verb.name, world.block(order.args[0])):
        return None
    return restrictions.forbidden(world, verb.name, player, verb.context(world, player, order))


def check(world: World, player: str, order: Order) -> tuple[Verb, Order]:
    """The order in full, with its verb. Raises IllegalOrder. Changes nothing and rolls nothing."""
    with Inquiry(world):
        return _checked(world, player, order)


def _checked(world: World, player: str, order: Order) -> tuple[Verb, Order]:
    state = world.state
    if is_resignation(world.rules, order):
        order = RESIGNING.complete(world, player, order)
        if refusal := RESIGNING.refusal(world, player, order):
            raise IllegalOrder(*refusal)
        return RESIGNING, order
    name = "act" if order.verb in world.rules.actions else order.verb
    block = state.blocks.get(order.args[0]) if order.args else None
    if block and block.owner != player:
        block = None
    if block and name != "hit" and (refusal := restrictions.barred(world, name, block)):
        raise IllegalOrder(*refusal)
    is_out_of_turn = order.verb in world.rules.out_of_turn and out_of_turn.action_of(
        world, player, order
    )
    if not (out_of_turn.may_act(world, player) if is_out_of_turn else player in state.waiting):
        why = (
            Message("game.over") if state.outcome else Message("game.not_your_turn", player=player)
        )
        raise IllegalOrder("game.turn", why)
    frame: Frame = out_of_turn.OUT_OF_TURN if is_out_of_turn else state.stack[-1]
    verb = frame.verbs.get(name)
    if verb is None:
        prompt = frame.prompt(world, player)
        why = Message("game.wrong_moment", verb=order.verb, player=player, prompt=prompt)
        raise IllegalOrder(_HOME_RULE.get(name, "game.turn"), why)
    if verb.own_block and block is None:
        why = Message("game.no_such_block", player=player, block=order.args[0])
        raise IllegalOrder(verb.no_block_rule, why)
    refusal = frame.refusal(world, player, order)
    if refusal is None:
        order = verb.complete(world, player, order)
        refusal = verb.refusal(world, player, order) or _forbidden(world, verb, player, order)
    if refusal:
        raise IllegalOrder(refusal.rule, _explained(world, player, verb, order, refusal))
    return verb, order


def _explained(world: World, player: str, verb: Verb, order: Order, refusal: Refusal) -> Message:
    def again(watched: World) -> None:
        if not watched.state.stack[-1].refusal(watched, player, order):
            verb.refusal(watched, player, order)

    return with_cause(world, player, refusal.message, again)


def check_as_typed(world: World, player: str, order: Order | str) -> tuple[Verb, Order]:
    """As `check`, for an order from a person or a program. Also raises MalformedOrder."""
    order = as_order(order)
    if order.dice is not None:
        raise IllegalOrder("game.dice", Message("game.dice_given"))
    return check(world, player, normalized(world.config, order, world.naming(player)))


def refusal_of(world: World, player: str, order: Order | str) -> Refusal | None:
    try:
        check_as_typed(world, player, order)
    except IllegalOrder as error:
        return Refusal(error.rule, error.message)
    return None


def give(world: World, player: str, order: Order) -> None:
    """Check an order and apply it. What it causes is left on the stack."""
    carry_out(world, player, *check(world, player, order))


def carry_out(world: World, player: str, verb: Verb, order: Order) -> None:
    """Apply a checked order. What it causes is left on the stack."""
    state = world.state
    if order.dice and not verb.takes_dice:
        message = "this order rolls no dice; a lone `roll` before it gives a trigger's"
        raise WrongDice(message, str(order))
    state.waiting, state.acting = (), player if state.screen else None
    world.spent, world.traced = 0, frozenset()
    world.chain.clear()
    if not verb.is_out_of_turn:
        state.stack[-1].answered(world, player, order)
    verb.apply(world, player, order)
    settle(world)
    if world.caused:
        _push_caused(world)


def run(
    world: World,
    answer: Callable[[], Given | None] | None = None,
    until: Callable[[], object] | None = None,
) -> None:
    """The one loop: it plays until the game is over, `until` holds, or a decision has no answer.

    `until` is tested before each step and each order. `answer` is offered each decision; if it
    gives None, a side that plays itself answers, if one is asked.
    """
    state, automatic, automatic_orders = world.state, world.config.automatic, 0
    seats: AutomaticSeats | None = None
    try:
        while state.stack and not (until and until()):
            if not state.waiting:
                _step(world)
            elif state.stack[-1].is_idle(world, state.waiting[0]):
                state.stack[-1].answered(world, state.waiting[0], DONE)
                state.waiting = ()
            elif answer and (given := answer()):
                automatic_orders, seats = 0, None
                give(world, *given)
            elif automatic.isdisjoint(state.waiting):
                return
            elif (automatic_orders := automatic_orders + 1) > MAX_AUTOMATIC_ORDERS:
                raise _endless(world, seats.last_verb if seats else None)
            else:
                seats = seats or AutomaticSeats(world, legal_orders)
                give(world, *seats.order())
    except RecursionError:
        raise world.too_deep() from None


def is_idle(world: World) -> bool:
    """Whether the game waits at a question with nothing to decide, which `run` will pass."""
    state = world.state
    return bool(state.waiting and state.stack[-1].is_idle(world, state.waiting[0]))


def _step(world: World) -> None:
    """Move the game on by one step. Afterwards it may be waiting, or over."""
    state = world.state
    frame: Frame = state.stack[-1]
    if world.rules.sudden_objectives and not frame.interrupts and state.turn and not state.screen:
        playing = state.order
        victory.check_objectives(world, "at_once")
        if state.order != playing and not state.outcome:
            settle(world)  # The blocks of a side that is out have left the map.
    if state.outcome is None and not world.caused:
        state.waiting = frame.step(world)
    if not (state.waiting or state.outcome):
        settle(world)
    if state.outcome:
        state.stack, state.waiting, world.caused = [], (), []
    elif world.caused:
        _push_caused(world)


def _push_caused(world: World) -> None:
    world.state.stack += reversed(world.caused)
    world.caused = []


def _endless(world: World, verb: str | None) -> Exception:
    preferring = (one for one in world.rules.declarations if one.hook == f"prefer {verb}")
    return failure(
        next((one.place for one in preferring), None),
        f"{either(sorted(world.config.automatic) or ['the rules'], 'and')} passed the limit of "
        f"{MAX_AUTOMATIC_ORDERS:,} orders with no player having a say",
        "look for a `prefer` that always holds, or a game with no last turn",
    )


def verb_for(world: World, order: Order) -> Verb:
    """For an order that is known to be legal."""
    frame: Frame = world.state.stack[-1]
    if order.verb not in world.rules.actions:
        return frame.verbs.get(order.verb, RESIGNING)
    if order.verb in world.rules.out_of_turn and out_of_turn.is_out_of_turn(world, order):
        frame = out_of_turn.OUT_OF_TURN
    return frame.verbs["act"]

"""Whether an order may be taken back. Neither the answer nor its reason tells a secret."""

from contextlib import suppress

from wkrules.effects import EffectError
from wkrules.engine.decision import decision
from wkrules.engine.game import Game
from wkrules.engine.model.events import Event
from wkrules.engine.model.orders import Order
from wkrules.engine.pieces.screen import as_known_to
from wkrules.engine.view import view
from wkrules.engine.vocabulary.secrets import SecretWatch, ShownWatch, could_hear, is_hidden
from wkrules.messages import Message

_MOVING_ON = frozenset({"phase", "up_next", "turn", "spending", "choose", "game_over"})
_REVEALING = frozenset({"battle", "scout", "convert"})
_SETTLED = ("stands", "max_steps")
"""The questions that are asked again of a block after any change."""


def apply_watched(game: Game, player: str, order: Order) -> tuple[list[Event], Message | None]:
    """As `Game.apply`; and why the order is final, if it is."""
    world = game._world
    rolls, before = world.state.rolls, dict(world.state.blocks)
    watch = world.watch = SecretWatch(world, player)
    try:
        events = game.apply(player, order)
    finally:
        world.watch = None
    # What the player saw happen comes first, so that the reason adds nothing to it.
    kinds = {event.kind for event in events}
    if player not in game.waiting_for or kinds & _MOVING_ON:
        return events, Message("undo.moved_on")
    if kinds & _REVEALING:
        return events, Message("undo.revealed")
    if "cards" in kinds:
        return events, Message("undo.cards")
    if any(e.kind != "control" and e.data.get("player", player) != player for e in events):
        return events, Message("undo.of_another")
    changed = {b.hex for b in world.blocks_of(player) if b != before.get(b.name)}
    if (
        watch.found
        or any("/" in word for word in order.args)  # It picked a hidden block.
        or any(could_hear(world, player, q, hex_) for q in _SETTLED for hex_ in (None, *changed))
    ):
        return events, Message("undo.secret")
    return events, Message("undo.rolled") if world.state.rolls != rolls else None


def why_position_tells(game: Game, player: str) -> Message | None:
    """The order that led here is final too if what the player is now shown rests on a secret."""
    known = as_known_to(game._world, player)
    state = known.state
    state.aura_blocks = tuple(b for b in state.aura_blocks if not is_hidden(known, player, b))
    watch = known.watch = ShownWatch(known, player)
    with suppress(EffectError):  # The pack's fault, which is reported when play meets it.
        view(known, player)
        if asked := decision(known, player):
            _ = asked.options, asked.prices
    return Message("undo.secret") if watch.found else None

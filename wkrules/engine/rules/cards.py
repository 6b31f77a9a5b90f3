"""Playing a card (rule card.play)."""

from dataclasses import dataclass

from wkrules.effects import Names, Trigger
from wkrules.engine.hooks import choices, listeners, occasions
from wkrules.engine.hooks.triggers import PendingTrigger, announce
from wkrules.engine.model import piles
from wkrules.engine.model.dice import GIVEN_DICE
from wkrules.engine.model.frames import Asked, Frame
from wkrules.engine.model.orders import Order
from wkrules.engine.model.piles import DISCARDS, TABLE, deck_of, kind_of
from wkrules.engine.model.state import Mark
from wkrules.engine.model.world import World
from wkrules.engine.pieces import cards
from wkrules.engine.rules.actions import current_phase
from wkrules.messages import Message


def _names(world: World, card: str, player: str | None) -> Names:
    return {**listeners.names_for(world, None, None, player), "self": None, "this_card": card}


class _Rehearsal(choices.Choosing):
    """The choices of a card that has yet to be played."""

    name = "choose"
    head = 0

    def __init__(self, played: Trigger, names: Names) -> None:
        self._asker = (played, names)

    def asker(self, world: World, player: str, order: Order) -> tuple[Trigger, Names]:
        return self._asker


def why_not_play(world: World, card: str, player: str | None, *, by_order: bool) -> Message | None:
    kind, names = world.rules.cards[kind_of(card)], _names(world, card, player)
    if by_order and current_phase(world) not in kind.phases:
        why = "card.wrong_phase" if kind.phases else "card.never_played"
        return Message(why, card=kind.id, phases=kind.phases)
    if (kind.id, player) in world.weighing:  # It is no reason why it can itself be played.
        return Message("card.no_target", card=kind.id)
    outer, world.weighing = world.weighing, (*world.weighing, (kind.id, player))
    try:
        if kind.played.condition and not kind.played.condition(world, names):
            return Message("card.not_now", card=kind.id, text=kind.text)
        ways = _Rehearsal(kind.played, names).endings(
            world, player or "", Order("choose"), restricted=False
        )
        return None if any(ways) else Message("card.no_target", card=kind.id)
    finally:
        world.weighing = outer


def play(world: World, card: str, player: str | None, *, has_dice: bool) -> None:
    """It lies face up while it works. One that lay face up already stays as long as it would."""
    state, kind = world.state, world.rules.cards[kind_of(card)]
    mark = state.card_marks.get(card, piles.UNMARKED)
    lasts = kind.lasts(world, {}) if kind.lasts else None if mark.face_down else mark.lasts
    cards.move(world, "play", (card,), lambda _: (TABLE, player or ""), Mark(lasts))
    announce(world, "play", player=player, card=card)
    world.cause(CardPlay(card, player, has_dice))


@dataclass
class CardPlay(Frame):
    """A card that has been played. If a trigger has taken it off the table, it does nothing."""

    card: str
    player: str | None
    has_dice: bool = False
    """A script gave dice with the order that played it."""
    has_worked: bool = False

    tag = "card_play"

    def step(self, world: World) -> Asked:
        if all(one.card != self.card for one in piles.face_up(world)):
            return self.leave(world)
        if not self.has_worked:
            self.has_worked = True
            names = _names(world, self.card, self.player)
            names |= {GIVEN_DICE: True} if self.has_dice else {}
            played = world.rules.cards[kind_of(self.card)].played
            occasions.note_trigger(world, played.name, names)
            world.cause(PendingTrigger(played.name, tuple(names.items())))
            return ()
        if world.state.card_marks[self.card].lasts is None:
            cards.put(world, self.card, (DISCARDS, deck_of(self.card)))
        return self.leave(world)

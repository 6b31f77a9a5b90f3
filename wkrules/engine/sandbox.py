"""A game with every block face up, to try orders in and to rearrange."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any, Self

from wkrules.engine import kernel
from wkrules.engine.game import Game, opening_world
from wkrules.engine.guessing.memory import Sighting
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import piles
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import Block, ThisTurn
from wkrules.engine.model.world import World
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.placing import index_block, relocate
from wkrules.engine.position import Position
from wkrules.engine.rules import cards
from wkrules.engine.rules.artifacts import hand_to
from wkrules.engine.rules.battle.regroup import Regrouping
from wkrules.engine.rules.move.phase import PlayerMove
from wkrules.engine.rules.pack_phases import PlayerPhase
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.vocabulary import VOCABULARY

_MOST_STEPS = 500
"""That one supposition may set off."""
_MANY_ORDERS = (SimultaneousPhase, PlayerMove, PlayerPhase, Regrouping)
"""Frames that ask again until they hear `done`."""


class Sandbox(Position):
    """A game that is made up, so that nothing in it is secret and anything may be supposed.

    A supposition changes this sandbox, and one that raises an EffectError is left half done: make
    it on a `fork`.
    """

    recalled: Sequence[Sighting] = ()
    """The sightings that it was imagined with, until it is played on."""

    @classmethod
    def imagine(
        cls, game: Game, player: str, random: Random, recalled: Sequence[Sighting] = ()
    ) -> Self:
        """A game that fits what the player knows, with the hidden blocks and the dice made up."""
        made = cls(sample(game._world, game._seated(player), random, recalled))
        made.recalled = recalled
        return made

    @classmethod
    def opening(cls, config: GameConfig) -> Self:
        """The position that the scenario sets up, which everyone may know. Nobody is asked yet."""
        return cls(opening_world(config))

    def fork(self) -> Self:
        """A copy with no events so far, so that its events are those of what is tried in it."""
        twin = type(self)(self._world.fork())
        twin._listed, twin.recalled = self._listed, self.recalled
        return twin

    def submit(self, player: str, order: Order | str) -> None:
        self._rollback.forget()  # Anything may have been supposed since the last order.
        self.recalled = ()
        super().submit(player, order)

    def _changing(self) -> World:
        self._listed = ("", ())
        return self._asking()

    def try_order(self, player: str, order: Order | str) -> None:
        """Carry out an order and all that it sets off, but stop short of whatever comes next.

        Anyone asked on the way gives the default answer. A player who is setting up, moving,
        regrouping or building may then give more orders; otherwise nobody is asked until `play`.
        """
        verb, order = self._checked(player, order)
        world = self._changing()
        state = world.state
        frame, depth, waiting = state.stack[-1], len(state.stack), state.waiting
        kernel.carry_out(world, player, verb, order)
        self._settle(depth)
        goes_on = isinstance(frame, _MANY_ORDERS) and order.verb != "done"
        if goes_on and state.stack and state.stack[-1] is frame:
            state.waiting = waiting

    def play(self, decide: Callable[[str], Order | str | None]) -> None:
        """Play on, asking `decide(player)` for each order, until it gives None or the game ends."""
        world, self.recalled = self._changing(), ()

        def answer() -> kernel.Given | None:
            waiting = world.state.waiting
            if not world.config.automatic.isdisjoint(waiting):
                return None  # Sides that play themselves go first.
            player = waiting[0]
            if (order := decide(player)) is None:
                return None
            order = self._checked(player, order)[1]
            self._listed = ("", ())
            return player, order

        kernel.run(world, answer)

    def place(self, block: str, hex: str) -> Block:
        """Stand a block of the map in another hex, with no battle, capture or trigger."""
        world = self._changing()
        state = world.state
        if hex not in world.board.index:
            raise KeyError(hex)
        origin = state.blocks[block].hex
        del state.occupants[origin]
        for other in state.at.pop(origin):
            if other != block:
                index_block(state, state.blocks[other])
        placed = state.blocks[block] = state.blocks[block].standing_at(hex)
        index_block(state, placed)
        if placed.artifact:
            state.artifacts[placed.artifact] = state.artifacts[placed.artifact]._replace(hex=hex)
        for other in [
            b.name for b in world.blocks_at(origin) if b.carrier == block and hex != origin
        ]:
            self.place(other, hex)
        return placed

    def bring(self, block: str, hex: str) -> None:
        """As if it had just moved there, however far. What that sets off waits for `play`."""
        world = self._changing()
        mover, state = self.blocks[block], world.state
        if hex not in world.board.index:
            raise KeyError(hex)
        state.waiting = ()
        for event in ("approach", "move"):
            announce(world, event, mover, hex, origin=mover.hex, path=(hex,))
        relocate(world, mover, hex)
        state.stack += reversed(world.caused)
        world.caused = []

    def eliminate(self, block: str) -> None:
        """As if by a hit, with all that it sets off."""
        fallen = self.blocks[block]
        self._suppose(lambda world: eliminate(world, fallen, "hit"))

    def hand_over(self, artifact: str, block: str) -> None:
        """Put an artifact in a block's empty hands, with all that it sets off."""
        given, taker = self.artifacts[artifact], self.blocks[block]
        if taker.artifact:
            raise ValueError(f"{block} already carries {taker.artifact}")
        self._suppose(lambda world: hand_to(world, given, taker))

    def play_card(self, kind: str, player: str) -> None:
        """Play a card from the player's hand, whatever the phase, with all that it sets off."""
        held = self._world.state.piles.get((piles.HAND, self._seated(player)), ())
        card = {piles.kind_of(card): card for card in held}[kind]
        self._suppose(lambda world: cards.play(world, card, player, has_dice=False))

    def announce(
        self, event: str, *, block: str | None = None, hex: str | None = None, **given: Any
    ) -> None:
        """Run the triggers that hear an event, such as `round_end`, though it has not happened."""
        subject = self.block(block) if block else None
        unsaid = set(VOCABULARY.events[event].given) - {"block", "hex", "player"}
        given = dict.fromkeys(sorted(unsaid)) | given
        self._suppose(lambda world: announce(world, event, subject, hex, **given))

    def set_control(self, city: str, player: str | None) -> None:
        """With no trigger."""
        control = self._changing().state.control
        if city not in control:
            raise KeyError(city)
        control[city] = player and self._seated(player)

    def set_dice(
        self, *, seed: int | None = None, rolls: int | None = None, first: Sequence[int] = ()
    ) -> None:
        """The next dice show the faces in `first`. The rest follow from `seed` and `rolls`."""
        state = self._world.state
        if seed not in (None, state.seed) or rolls not in (None, state.rolls):
            self._changing()  # They also number the hidden blocks and cards that orders name.
        state.seed = state.seed if seed is None else seed
        state.rolls = state.rolls if rolls is None else rolls
        state.next_dice = tuple(first)

    def set_first_player(self, player: str) -> None:
        """Give the player the next initiative."""
        self._world.state.planned_first = self._seated(player)

    def clear_turn(self) -> None:
        """Forget all that has been used this turn: moves, casts, actions, hexsides and ports."""
        self._changing().state.this_turn = ThisTurn()

    def _suppose(self, change: Callable[[World], object]) -> None:
        """Something that no order does, and all that it sets off. The decision stays as it was."""
        world = self._changing()
        state = world.state
        depth, waiting, state.waiting = len(state.stack), state.waiting, ()
        change(world)
        state.stack += reversed(world.caused)
        world.caused = []
        self._settle(depth)
        state.waiting = waiting if state.stack else ()

    def _settle(self, depth: int) -> None:
        """Play out all above this depth of the stack, and whatever was interrupted beneath."""
        world, steps = self._world, count()
        state = world.state

        def is_settled() -> bool:
            if len(state.stack) > depth or (kernel.is_idle(world) and state.stack[-1].interrupts):
                return next(steps) > _MOST_STEPS
            return bool(state.waiting) or not state.stack[-1].interrupts

        def default() -> kernel.Given:
            return state.waiting[0], state.stack[-1].default(world, state.waiting[0])

        kernel.run(world, default, is_settled)

"""A game that can stop between any two steps, as scripts, recordings and odds need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Self, cast

from wkrules.documents import Place
from wkrules.effects import Run
from wkrules.engine import kernel
from wkrules.engine.game import Game, opening_world
from wkrules.engine.hooks.card_words import hidden_word_for
from wkrules.engine.hooks.choices import word_for_block
from wkrules.engine.hooks.triggers import PendingTrigger
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.limits import MAX_WARNING_STEPS
from wkrules.engine.model.order_syntax import normalized
from wkrules.engine.model.orders import IllegalOrder, Order
from wkrules.engine.model.piles import kind_of
from wkrules.engine.model.state import Artifact, Block
from wkrules.engine.pieces.placing import artifact_brought, new_name
from wkrules.engine.referee import dealing, matching
from wkrules.engine.rules.agenda import Part
from wkrules.engine.rules.battle.phase import CombatPhase, next_battles
from wkrules.engine.rules.battle.rounds import Round
from wkrules.engine.rules.turn import TurnLoop
from wkrules.engine.sandbox import Sandbox


class Moment(NamedTuple):
    """A phase of a turn. An earlier one is less than a later one."""

    turn: int
    phase: int
    """How many of the turn's phases have begun; one more once it is over."""


class ScriptedGame(Sandbox):
    """It plays by the same rules as any game, but moves on only in `run`."""

    @classmethod
    def new(cls, config: GameConfig, seed: int, *, trace: bool = False) -> Self:
        """At the opening position, before any step. `trace` adds the `trace` events."""
        world = opening_world(config, seed)
        world.tracing = trace
        return cls(world)

    @classmethod
    def of(cls, game: Game) -> Self:
        """A copy of a game, with no events."""
        return cls(game._world.fork())

    def run(
        self,
        answer: Callable[[], kernel.Given | None] | None = None,
        until: Callable[[], object] | None = None,
    ) -> None:
        """As `kernel.run`. With no arguments, on to the next decision of a player."""
        kernel.run(self._changing(), answer, until)

    def checked(self, player: str, order: Order) -> Order:
        """The order in full. It may give dice, and name hidden blocks. Raises IllegalOrder."""
        world = self._world
        if order.verb == "choose":  # Its `as PLAYER` only says whose it is.
            order = order._replace(name=None)
        order = normalized(world.config, order, world.naming(None))
        try:
            return kernel.check(world, player, order)[1]
        except IllegalOrder:
            masked = self._as_player_names(player, order)
            if masked == order:
                raise
        return kernel.check(world, player, masked)[1]

    def _as_player_names(self, player: str, order: Order) -> Order:
        """With each hidden piece among its choices called what the player would call it."""
        world, args = self._world, list(order.args)
        first = 1 if order.verb in world.rules.actions else {"choose": 0, "cast": 2}.get(order.verb)
        for at in range(len(args) if first is None else first, len(args)):
            if isinstance(piece := self.piece(args[at]), Block):
                args[at] = word_for_block(world, player, piece)
            elif kinds := world.rules.find("card", args[at]):
                args[at] = hidden_word_for(world, player, kinds[0], args) or args[at]
        return order._replace(args=tuple(args))

    def give(self, player: str, checked: Order) -> None:
        """Carry out an order from `checked`. What it causes waits for `run`."""
        world = self._changing()
        kernel.carry_out(world, player, kernel.verb_for(world, checked), checked)

    def skip_to_turn(self, turn: int) -> None:
        """Give the turn that is just beginning a later number."""
        self._changing().state.turn = turn

    # Where the game is.

    @property
    def moment(self) -> Moment:
        return Moment(self.turn, len(self._parts) + (self.phase == "between"))

    @property
    def _parts(self) -> tuple[Part, ...]:
        stack = self._world.state.stack
        return cast(TurnLoop, stack[0]).played if stack else ()

    @property
    def active(self) -> str | None:
        """Whose part of the turn the phase is, if it is one player's."""
        return self._parts[-1].player if self._parts else None

    @property
    def closing(self) -> str | None:
        """The phase whose `phase_end` is being heard."""
        triggers = self._world.rules.triggers
        for frame in self._world.state.stack:
            if isinstance(frame, PendingTrigger) and triggers[frame.trigger].hook == "on phase_end":
                return cast(str, dict(frame.names)["phase"])
        return None

    def time_of(self, phase: str, player: str | None) -> int:
        """Which time this turn it is being played, for the player if given; 0 if it is not."""
        if phase != self.phase or self.outcome or player not in (None, self.active):
            return 0
        if not self.turn:
            return 1
        return sum(part.phase == phase and player in (None, part.player) for part in self._parts)

    @property
    def asks_a_player(self) -> bool:
        """Whether it waits, and not for a side that plays itself. Those go first."""
        return bool(self.waiting_for) and self.config.automatic.isdisjoint(self.waiting_for)

    @property
    def is_idle(self) -> bool:
        """Whether it asks a question with nothing to decide, which a live game passes."""
        return kernel.is_idle(self._world)

    @property
    def is_resolving(self) -> bool:
        """Whether something that an order or an event set off is still under way."""
        return bool(self._world.state.stack[-1].interrupts)

    @property
    def battles_to_choose(self) -> list[str]:
        """Those that may be fought next, if that is being asked."""
        is_asked = isinstance(self._world.state.stack[-1], CombatPhase)
        return next_battles(self._world) if is_asked else []

    @property
    def due(self) -> tuple[str, ...]:
        """The blocks whose turn in a round is being asked for."""
        frame = self._world.state.stack[-1]
        return frame.due if isinstance(frame, Round) else ()

    def default_turn(self, block: str, verb: str) -> Order:
        """One of the `due` blocks fires or passes, as `verb` says, unless it cannot."""
        return self._world.top(Round).default_for(self._world, self.block(block), verb)

    def owner_of(self, order: Order) -> str | None:
        """Whose order a script's entry is. None if its block does not exist yet."""
        return matching.owner_of(self._world, order)

    def player_for(self, order: Order) -> str | None:
        """Who gives the order, if the pending decision is the one that it answers."""
        return matching.player_for(self._world, order)

    def needs_a_pause(self, order: Order) -> bool:
        """Whether it is an action that has only its `moments`, on a subject that exists."""
        action, subject = self.rules.out_of_turn.get(order.verb), "".join(order.args[:1])
        exists = subject in self._world.board.index or subject in self._world.side
        return bool(action and not action.at_any_decision and (exists or self.piece(subject)))

    def piece(self, word: str) -> Block | Artifact | None:
        """The block or artifact of that name, however it is spelt."""
        state, name = self._world.state, self._world.naming(None)(word)
        return state.blocks.get(name) or state.off_map.get(name) or state.artifacts.get(name)

    def artifact_of(self, block: Block) -> Artifact | None:
        """What it carries, or will bring."""
        return self.artifacts.get(block.artifact or "") or artifact_brought(self._world, block)

    def name_for_new(self, player: str, piece: str) -> str:
        return new_name(self._world, player, piece)

    def evaluate(self, expression: Run, place: Place, **names: Any) -> Any:
        world = self._asking()
        world.place = place
        return expression(world, names)

    def search_budget(self) -> Inquiry:
        """Within it, all questions share the budget of `check`."""
        return Inquiry(self._world, MAX_WARNING_STEPS)

    @property
    def is_over_budget(self) -> bool:
        return self._world.spent > self._world.limit

    def is_runtime(self, runtime: object) -> bool:
        """Whether an effect that was handed this is running here, and not in an imagined game."""
        return runtime is self._world

    # A script's cards.

    def cards_in(self, zone: str, player: str) -> list[str]:
        """The kinds of those in a player's `hand`, or on their `table`."""
        return list(map(kind_of, self._world.state.piles.get((zone, player), ())))

    def set_hand(self, player: str, kinds: Sequence[str]) -> str | None:
        """Gives a kind of card that was not to be had."""
        with Inquiry(self._changing()):
            return dealing.set_hand(self._world, player, kinds)

    def stack(self, deck: str, kinds: Sequence[str]) -> None:
        dealing.stack(self._changing(), deck, kinds)

    def end_stacking(self) -> None:
        """What was stacked stays on top, but only until the next shuffle."""
        self._world.state.stacked = {}

    def kept_cards(self, deck: str) -> list[dealing.Kept]:
        return dealing.kept(self._world, deck)

    def restore_cards(self, deck: str, places: Iterable[dealing.Kept]) -> None:
        dealing.restore(self._changing(), deck, places)

    # A script's dice.

    @property
    def dice_to_come(self) -> tuple[int, ...]:
        return self._world.state.next_dice

    def plan_initiative(
        self, first: str | None, dice: tuple[tuple[str, tuple[int, ...]], ...] | None
    ) -> None:
        state = self._world.state
        state.planned_first, state.planned_initiative = first, dice

"""A game in progress, as programs use it."""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import Self

from wkrules.board import Board
from wkrules.content import Ruleset
from wkrules.documents import did_you_mean
from wkrules.engine import kernel, last_build
from wkrules.engine.decision import (
    Decision,
    Overstacked,
    decision,
    hexsides_used,
    known_world,
    opportunity,
    overstacked,
)
from wkrules.engine.guessing.memory import Memory, Sighting
from wkrules.engine.hooks.triggers import SealedTrigger
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.events import Event, seen_by
from wkrules.engine.model.frames import Frame, Verb
from wkrules.engine.model.options import HexsideUse
from wkrules.engine.model.orders import IllegalOrder, Order, Refusal
from wkrules.engine.model.state import Outcome, State
from wkrules.engine.rollback import Rollback
from wkrules.engine.rules import resigning, victory
from wkrules.engine.view import View, view
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.errors import WkrulesError
from wkrules.messages import Message

_ONLOOKER = ""
"""No player's name, so it is in no event's audience."""


class UnknownPlayer(WkrulesError, LookupError):
    """No player of the game has that name."""


class Game:
    """Made by `Scenario.start`. It is always waiting for at least one player, or over.

    Whoever holds a Game can see everything. Hand a player only what its methods give for them.
    """

    def __init__(self, world: EffectRuntime) -> None:
        self._world = world
        self._listed: tuple[str, tuple[Order, ...]] = ("", ())
        """The orders last found legal for a player, which need no second check."""
        self._rollback = Rollback()
        self._memories: dict[str, Memory] = {}

    @property
    def players(self) -> tuple[str, ...]:
        """Every seat, clockwise, including those that play themselves."""
        return tuple(self._world.side)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players with a decision pending: several while all build, none once it is over."""
        return self._world.state.waiting

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._world.state.outcome

    @property
    def turn(self) -> int:
        """0 during set-up."""
        return self._world.state.turn

    @property
    def juncture(self) -> tuple[int, str, str | None, int]:
        """The turn, the phase, the hex of the battle under way, and its round."""
        state = self._world.state
        return state.turn, state.phase, state.battle, state.round

    @property
    def is_secret(self) -> bool:
        """Whether players are deciding at once, and may not know what the others have done."""
        return self._world.state.screen is not None

    @property
    def is_sealed(self) -> bool:
        """Whether a sealed choice is being asked: nothing comes of it until all have answered."""
        state = self._world.state
        return bool(state.waiting) and isinstance(state.stack[-1], SealedTrigger)

    @property
    def is_build_needless(self) -> bool:
        """Whether players are building, and the game will end in the same way whatever they do."""
        return last_build.is_needless(self._world)

    def resignation(self, player: str) -> Order:
        """The order by which the player resigns, in or out of turn. It is never listed."""
        return resigning.resignation(self._world.rules, self._seated(player))

    def resignation_warning(self, player: str) -> Message | None:
        """What resigning would do. None if the player cannot resign."""
        if resigning.RESIGNING.refusal(self._world, player, self.resignation(player)):
            return None
        goes_on = victory.after_resigning(self._world, player)[1] is None
        return Message("resigning.goes_on" if goes_on else "resigning.ends", player=player)

    def decision(self, player: str) -> Decision | None:
        """What the player is being asked, if anything."""
        return decision(self._world, self._seated(player))

    def opportunity(self, player: str) -> Decision | None:
        """What a player who is not being asked may do out of turn, if anything."""
        return opportunity(self._world, self._seated(player))

    @property
    def out_of_turn_verbs(self) -> Collection[str]:
        """The packs' actions that may be taken out of turn. Most games have none."""
        return self._world.rules.out_of_turn.keys()

    def decision_kind(self, player: str) -> str | None:
        """`decision(player).kind`, without the cost of a Decision."""
        state = self._world.state
        if self._seated(player) not in state.waiting:
            return None
        frame: Frame = state.stack[-1]
        return frame.kind_for(player)

    def legal_orders(
        self, player: str, *, verb: str | None = None, block: str | None = None
    ) -> list[Order]:
        """Every order that the player may give now, or those of one verb, or for one block.

        It is never empty, unfiltered, for a player with a decision. Any other has only their
        actions out of turn. Of several routes that do the same thing, only the shortest is listed;
        `apply` takes any. So too for a choice of several that can be made in very many ways:
        `Decision.narrow` reaches them all.
        """
        orders = kernel.legal_orders(self._world, self._seated(player), verb, block)
        self._listed = (player, tuple(orders))
        return orders

    def random_order(
        self, player: str, random: Random, *, verb: str | None = None, block: str | None = None
    ) -> Order | None:
        """One of `legal_orders`, each as likely, and quicker. None if there is none."""
        orders = kernel.legal_orders(self._world, self._seated(player), verb, block, random)
        if not orders:
            return None
        order = orders[int(random.random() * len(orders))]
        self._listed = (player, (order,))
        return order

    def verbs(self, player: str) -> list[str]:
        """The verbs that the player's decision takes. Some may have no legal order just now."""
        return kernel.verbs_on_offer(self._world, self._seated(player))

    def able_blocks(self, player: str, verb: str | None = None) -> list[str]:
        """The blocks that may be given an order, or one of a verb. Some may have none."""
        world = self._world
        asked = self._seated(player) in world.state.waiting
        return [block.name for block in kernel.able_blocks(world, player, verb)] if asked else []

    def apply(self, player: str, order: Order | str) -> list[Event]:
        """Give an order, and play on to the next decision. Returns the events that the player sees.

        Raises MalformedOrder, IllegalOrder, or EffectError if a pack's rules go wrong. Then nothing
        has changed and no die has been rolled.
        """
        logged = len(self._world.log)
        self.submit(player, order)
        return seen_by(player, self._world.log[logged:])

    def submit(self, player: str, order: Order | str) -> None:
        """As `apply`, for a caller that would not read the events. They are built if asked for."""
        verb, order = self._checked(player, order)
        self._listed = ("", ())
        self._rollback.play(self._world, player, verb, order)

    def check(self, player: str, order: Order | str) -> Refusal | None:
        """Why `apply` would refuse the order, if it would. Raises MalformedOrder."""
        try:
            _, in_full = kernel.check_as_typed(self._world, self._seated(player), order)
        except IllegalOrder as error:
            return Refusal(error.rule, error.message)
        if in_full == order:  # One that was filled in may name what is hidden.
            self._listed = (player, (in_full,))
        return None

    def default_order(self, player: str) -> Order | None:
        """What a script gives for a player who says nothing. None if they have no decision."""
        if self._seated(player) not in self.waiting_for:
            return None
        frame: Frame = self._world.state.stack[-1]
        self._world.spent = 0
        return frame.default(self._world, player)

    def view(self, player: str | None) -> View:
        """What the player knows now; with None, everything."""
        return view(self._world, None if player is None else self._seated(player))

    def hexsides_used(self, player: str) -> tuple[HexsideUse, ...]:
        """As `Decision.hexsides`, but also while the player waits."""
        return hexsides_used(known_world(self._world, self._seated(player)), player)

    def overstacked(self, player: str) -> tuple[Overstacked, ...]:
        """As `Decision.overstacked`, but also while the player waits."""
        return overstacked(known_world(self._world, self._seated(player)), player)

    def events(self, player: str | None) -> list[Event]:
        """All that the player has seen happen so far; with None, everything. It only ever grows."""
        who = None if player is None else self._seated(player)
        return seen_by(who, self._world.log)

    def sightings(self, player: str) -> tuple[Sighting, ...]:
        """What the player's events have shown of others' blocks, and where those may be now."""
        log, memory = self._world.log, self._memories.get(self._seated(player))
        if memory is None or not memory.follows(log):
            memory = self._memories[player] = Memory(self._world.config, player)
        return memory.sightings(log)

    def public_events(self) -> list[Event]:
        """All that an onlooker has seen happen so far."""
        return seen_by(_ONLOOKER, self._world.log)

    def copy(self) -> Self:
        """An independent game, which rolls the same dice for the same orders."""
        world = self._world
        return type(self)(EffectRuntime(world.config, world.state.copy(), world.log.copy()))

    def _checked(self, player: str, order: Order | str) -> tuple[Verb, Order]:
        lister, listed = self._listed
        if player == lister and isinstance(order, Order) and order in listed:
            return kernel.verb_for(self._world, order), order
        return kernel.check_as_typed(self._world, self._seated(player), order)

    def _restore(self, state: State, logged: int) -> None:
        self._rollback.forget()
        self._listed = ("", ())
        self._world.restore(state, logged)

    def _seated(self, player: str) -> str:
        if player not in self._world.side:
            hint = did_you_mean(str(player), self._world.side)
            raise UnknownPlayer(f"no player is called {player!r}; {hint}")
        return player


def opening_world(config: GameConfig, seed: int = 0) -> EffectRuntime:
    """The position that a scenario sets up, before any step."""
    state = config.opening.copy()
    state.seed = seed
    return EffectRuntime(config, state, [])


def start_game(config: GameConfig, seed: int) -> Game:
    world = opening_world(config, seed)
    kernel.run(world)
    return Game(world)


def opening_view(config: GameConfig, player: str | None) -> View:
    return view(opening_world(config), player)


def board_view(rules: Ruleset, board: Board) -> View:
    """Of a map with nobody on it."""
    state = State(0, control=dict.fromkeys(board.cities))
    state.gold = {hex_: city.gold for hex_, city in board.cities.items()}
    return opening_view(GameConfig(rules, board, [], state), None)

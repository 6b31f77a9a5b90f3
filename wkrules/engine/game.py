"""A game in progress, as programs use it."""

from __future__ import annotations

from wkrules.documents import did_you_mean
from wkrules.engine import kernel
from wkrules.engine.model.events import Event, seen_by
from wkrules.engine.model.frames import Decision, Verb
from wkrules.engine.model.order_syntax import normalized
from wkrules.engine.model.orders import IllegalOrder, Order, as_order
from wkrules.engine.model.state import Outcome, State
from wkrules.engine.view import View, view
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.errors import WkrulesError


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

    def decision(self, player: str) -> Decision | None:
        """What the player is being asked, if anything."""
        return kernel.decision(self._world, self._seated(player))

    def legal_orders(
        self, player: str, *, verb: str | None = None, block: str | None = None
    ) -> list[Order]:
        """Every order that the player may give now, or those of one verb, or for one block.

        It is never empty, unfiltered, for a player with a decision. Of several routes that do the
        same thing, only the shortest is listed; `apply` takes any.
        """
        orders = kernel.legal_orders(self._world, self._seated(player), verb, block)
        self._listed = (player, tuple(orders))
        return orders

    def verbs(self, player: str) -> list[str]:
        """The verbs that the player's decision takes. Some may have no legal order just now."""
        world = self._world
        asked = self._seated(player) in world.state.waiting
        return kernel.verbs_on_offer(world, player) if asked else []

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
        world, logged = self._world, len(self._world.log)
        if isinstance(order, Order) and player == self._listed[0] and order in self._listed[1]:
            verb = kernel.verb_for(world, order)
        else:
            verb, order = self._check(self._seated(player), order)
        self._listed = ("", ())
        kernel.play(world, player, verb, order)
        return seen_by(player, world.log[logged:])

    def _check(self, player: str, order: Order | str) -> tuple[Verb, Order]:
        world = self._world
        order = as_order(order)
        if order.dice is not None:
            raise IllegalOrder("game.dice", "the game rolls the dice; only a script may give them")
        return kernel.check(world, player, normalized(world.config, order, world.naming(player)))

    def view(self, player: str | None) -> View:
        """What the player knows now; with None, everything."""
        return view(self._world, None if player is None else self._seated(player))

    def events(self, player: str | None) -> list[Event]:
        """All that the player has seen happen so far; with None, everything. It only ever grows."""
        who = None if player is None else self._seated(player)
        return seen_by(who, self._world.log)

    def copy(self) -> Game:
        """An independent game, which rolls the same dice for the same orders."""
        world = self._world
        return Game(EffectRuntime(world.config, world.state.copy(), world.log.copy()))

    def _restore(self, state: State, logged: int) -> None:
        self._listed = ("", ())
        self._world.restore(state, logged)

    def _seated(self, player: str) -> str:
        if player not in self._world.side:
            hint = did_you_mean(str(player), self._world.side)
            raise UnknownPlayer(f"no player is called {player!r}; {hint}")
        return player

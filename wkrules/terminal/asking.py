"""One decision, as the person who must make it knows it."""

from dataclasses import dataclass
from functools import cached_property

from wkrules.content import Ruleset
from wkrules.engine import BlockView, Decision, Game, Order, View
from wkrules.engine.model.world import World
from wkrules.engine.pieces.screen import as_known_to


@dataclass
class Asking:
    """Good until the next order. Everything shown to a person is made from one of these."""

    _game: Game
    player: str
    rules: Ruleset

    @cached_property
    def decision(self) -> Decision:
        decision = self._game.decision(self.player)
        assert decision is not None
        return decision

    @cached_property
    def view(self) -> View:
        return self._game.view(self.player)

    @cached_property
    def orders(self) -> list[Order]:
        return self._game.legal_orders(self.player)

    @cached_property
    def verbs(self) -> list[str]:
        return list(dict.fromkeys(order.verb for order in self.orders))

    @cached_property
    def blocks(self) -> dict[str, BlockView]:
        """Those whose faces the player can see, by name."""
        view = self.view
        return {block.name: block for block in (*view.blocks, *view.waiting_blocks) if block.name}

    @cached_property
    def own(self) -> dict[str, BlockView]:
        return {name: block for name, block in self.blocks.items() if block.owner == self.player}

    @cached_property
    def movers(self) -> set[str]:
        return {order.args[0] for order in self.orders if order.verb in ("move", "sail", "enter")}

    @cached_property
    def market(self) -> World:
        """For the player's own prices alone. It lacks what others have bought behind the screen."""
        return as_known_to(self._game._world, self.player)

    @cached_property
    def spells(self) -> list[str]:
        """Those that the decision is about: the one to dispel, or those that can be cast."""
        if self.decision.kind != "dispel":
            return list(dict.fromkeys(order.args[1] for order in self.starting("cast")))
        return [e.data["spell"] for e in self._game.events(self.player) if e.kind == "cast"][-1:]

    def starting(self, *words: str) -> list[Order]:
        """The legal orders that begin with these words."""
        verb, args = words[0], words[1:]
        return [o for o in self.orders if o.verb == verb and o.args[: len(args)] == args]

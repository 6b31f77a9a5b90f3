"""What a bot is handed, and what it must be."""

from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random
from typing import Protocol

from wkrules.engine import Decision, Game, Order, Refusal, Sandbox, Sighting, View


class Situation:
    """One decision of one player. All that it gives is the same whatever is hidden from them.

    It is good only until `decide` returns. Each part is worked out when first asked for.
    """

    def __init__(self, game: Game, player: str, random: Random) -> None:
        self._game = game
        self.player = player
        self.random = random
        """The bot's own seeded stream, apart from the game's dice."""

    @cached_property
    def decision(self) -> Decision:
        decision = self._game.decision(self.player) or self._game.opportunity(self.player)
        assert decision is not None
        return decision

    @property
    def kind(self) -> str:
        """`decision.kind`, but quicker."""
        return self._game.decision_kind(self.player) or "out_of_turn"

    @property
    def moment(self) -> tuple[int, str, str | None, int]:
        """As `Game.juncture`."""
        return self._game.juncture

    @property
    def out_of_turn_verbs(self) -> Collection[str]:
        """As `Game.out_of_turn_verbs`. Their orders leave the decision unanswered."""
        return self._game.out_of_turn_verbs

    def check(self, order: Order | str) -> Refusal | None:
        """As `Game.check`."""
        return self._game.check(self.player, order)

    @cached_property
    def view(self) -> View:
        return self._game.view(self.player)

    def legal_orders(self, *, verb: str | None = None, block: str | None = None) -> list[Order]:
        """As `Game.legal_orders`."""
        return self._game.legal_orders(self.player, verb=verb, block=block)

    def random_order(self, *, verb: str | None = None, block: str | None = None) -> Order | None:
        """As `Game.random_order`, drawn from `random`."""
        return self._game.random_order(self.player, self.random, verb=verb, block=block)

    def verbs(self) -> Sequence[str]:
        """The verbs that such a decision takes. Some may have no legal order just now."""
        return self._game.verbs(self.player)

    def blocks(self, verb: str | None = None) -> Sequence[str]:
        """The blocks that may be given an order, or one of a verb. Some may have none."""
        return self._game.able_blocks(self.player, verb)

    @cached_property
    def sightings(self) -> Sequence[Sighting]:
        """As `Game.sightings`."""
        return self._game.sightings(self.player)

    def imagine(self) -> Sandbox:
        """A whole game that fits the view and the sightings, with the rest made up at random.

        It stands at this decision, and is the bot's to play on.
        """
        return Sandbox.imagine(self._game, self.player, self.random, self.sightings)


class Bot(Protocol):
    """One is made, with no arguments, for each seat of each game.

    It may also have `interrupt(situation)`, which gives an order out of turn, or None.
    """

    def decide(self, situation: Situation) -> Order | str:
        """A legal order for the situation's player."""

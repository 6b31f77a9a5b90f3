"""Playing on for a short way, to see what a choice lets the player do."""

from collections.abc import Callable
from random import Random

from wkrules import Order, Sandbox, Situation
from wkrules.bots.trials import suppose

Decide = Callable[[Situation], Order]
_MOST_ORDERS = 400


def situation_in(game: Sandbox, player: str, random: Random) -> Situation:
    """The game is made up already, so a copy will do for a guess."""
    situation = Situation(game, player, random)
    situation.imagine = game.fork  # type: ignore[method-assign]
    return situation


class _Glimpse:
    """Gives the orders up to the end of the coming moves, or of the battles under way."""

    def __init__(self, start: Sandbox, game: Sandbox, player: str, bot: Callable[[], Decide]):
        self.game, self.player = game, player
        self.bots = {name: bot() for name in game.players}
        self.random = Random(game.seed)
        self.turn = start.turn + (start.turn == 0 or start.phase in ("build", "end"))
        self.is_fighting = start.phase == "combat"
        self.has_moved, self.orders_left = False, _MOST_ORDERS

    def decide(self, asked: str) -> Order | None:
        situation = situation_in(self.game, asked, self.random)
        self.orders_left -= 1
        if self.orders_left < 0 or self._has_ended(asked, situation.kind):
            return None
        self.has_moved |= situation.kind == "move"
        return self.bots[asked](situation)

    def _has_ended(self, asked: str, kind: str) -> bool:
        game = self.game
        if game.turn != self.turn:
            return game.turn > self.turn
        if self.is_fighting:
            return game.phase != "combat"
        asked_again = self.has_moved and (asked, kind) == (self.player, "choose")
        return game.phase in ("combat", "build") or (asked_again and game.phase != "move")


def glimpse(
    start: Sandbox, trial: Sandbox, player: str, bot: Callable[[], Decide]
) -> Sandbox | None:
    """`trial` is `start` after the choice. Battles that the moves bring on are left to forecast."""
    return suppose(trial, lambda game: game.play(_Glimpse(start, game, player, bot).decide))


def at_phase_end(game: Sandbox) -> Sandbox:
    """As it would be if nobody did anything more in this phase."""

    def finish(later: Sandbox) -> None:
        orders = iter(range(1, _MOST_ORDERS))

        def default(asked: str) -> Order | None:
            goes_on = (later.turn, later.phase) == (game.turn, game.phase)
            return later.default_order(asked) if goes_on and next(orders, 0) else None

        later.play(default)

    return suppose(game, finish) or game

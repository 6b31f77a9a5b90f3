"""Bots playing one game to its end."""

from collections.abc import Callable, Mapping

from wkrules.analysis.aims import AimLog
from wkrules.bots.seating import Bots
from wkrules.content import Ruleset
from wkrules.engine import Game, Given, ScriptedGame
from wkrules.errors import WkrulesError

MAX_TURNS = 200
"""For a game with no last turn."""
MAX_ORDERS_A_TURN = 5_000


class Endless(WkrulesError):
    """A game was stopped because it showed no sign of ending."""

    def __init__(self, what: str, message: str) -> None:
        super().__init__(message)
        self.what = what
        """`the game` or `a turn`."""


class Clock:
    """Counts a game's turns and orders, and raises Endless when there are too many."""

    def __init__(self, game: Game, rules: Ruleset, max_turns: int | None) -> None:
        self._game = game
        self._last = max_turns or rules.options.get("turns") or MAX_TURNS
        self._turn, self._orders = -1, 0

    def count_order(self) -> None:
        turn = self._game.turn
        self._turn, self._orders = turn, self._orders + 1 if turn == self._turn else 1
        if turn > self._last:
            message = f"the game was still going after {self._last:,} turns, and was stopped"
            raise Endless("the game", message)
        if self._orders > MAX_ORDERS_A_TURN:
            message = f"turn {turn} was still going after {MAX_ORDERS_A_TURN:,} orders"
            raise Endless("a turn", message)


def finish(
    game: ScriptedGame,
    bots: Mapping[str, str],
    on_order: Callable[[Given], None],
    max_turns: int | None = None,
    aims: AimLog | None = None,
) -> None:
    """Play on with a bot, by name, in each seat. Raises Endless, BotError or EffectError.

    `on_order` hears each order before it is applied, so the last may be the one at fault.
    """
    seated = Bots.named(bots, game.seed)
    game.run()
    clock = Clock(game, game.rules, max_turns)
    for player, order in seated.play(game):
        clock.count_order()
        if aims and (said := seated.aims(player)) is not None:
            aims.note(game.turn, player, said, is_moving=game.phase == "move")
        on_order((player, order))

"""The thread in which a served game's bots play, and the pace that a watcher sets."""

import sys
import threading
from collections.abc import Callable, Sequence

from wkrules.analysis.match import Clock
from wkrules.bots.seating import Bots
from wkrules.documents import printable
from wkrules.engine import Game
from wkrules.messages import Message
from wkrules.scenario.saves import SavedGame

PACES = {"slow": 1.5, "normal": 0.5, "fast": 0.05}
"""The seconds between orders in a game of bots alone."""
PAUSE, STEP = "pause", "step"


class BotThread:
    """It calls `moved` under the table's lock after each order, and then `tell` without it.

    `report` is given the fault of a bot that stops.
    """

    def __init__(
        self,
        saved: SavedGame,
        people: Sequence[str],
        pace: float,
        *,
        lock: threading.RLock,
        closed: threading.Event,
        moved: Callable[[], None],
        tell: Callable[[], None],
        report: Callable[[str], None],
    ) -> None:
        self._saved, self._people, self._pace = saved, people, pace
        self._lock, self._closed = lock, closed
        self._moved, self._tell, self._report = moved, tell, report
        self.bots = Bots.named(saved.seats, saved.seed, len(saved.orders))
        self.watching = None if people else PAUSE
        """The watcher's pace, in a game of bots alone."""
        self.failed: set[str] = set()
        """The players whose bots have stopped."""
        self._clock = Clock(saved.game, saved.loaded.config.rules, None)
        self._thinking = False

    def wake(self) -> None:
        """Set the bots thinking, if one has a decision."""
        with self._lock:
            if not self._thinking and self.bots.next_to_play(self._saved.game, self.failed):
                self._thinking = True
                threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        """One thread asks them all in turn, so that no race between them shapes the game."""
        while self._step():
            self._tell()
            self._closed.wait(PACES.get(self.watching or "", 0))

    def _step(self) -> bool:
        """The bot thinks on a copy, without the lock, so that it holds no person up."""
        saved = self._saved
        with self._lock:
            player = self.bots.next_to_play(saved.game, self.failed)
            if self._closed.is_set() or player is None or self.watching == PAUSE:
                self._thinking = False
                return False
            game, before = saved.game.copy(), _known_to(saved.game, player)
        try:
            order = self.bots.ask(game, player)
            if not any(map(game.resignation_warning, self._people)):
                self._clock.count_order()  # Nobody is left to end a game that will not end.
            if self._people and self._pace and not game.is_secret:
                self._closed.wait(self._pace)
            with self._lock:
                if not self._closed.is_set() and before == _known_to(saved.game, player):
                    saved.apply(player, order)
                    self._moved()
                    self.watching = PAUSE if self.watching == STEP else self.watching
        except Exception as error:  # Its words may name hidden blocks, so only the host gets them.
            with self._lock:
                fault = str(Message("table.bot_stopped", player=player, why=error))
                self._report(fault)
                print(printable(fault), file=sys.stderr)
                self.failed.add(player)
        return True


def _known_to(game: Game, player: str) -> object:
    return game.decision(player), game.events(player), game.view(player)

"""Playing a simulation's games, wherever that is done, and what comes back from each."""

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from wkrules.analysis.coverage import Watch
from wkrules.analysis.ledger import Ledger
from wkrules.analysis.match import Endless, finish
from wkrules.analysis.plan import Fixture, Plan
from wkrules.bots.seating import BotError, bot_class
from wkrules.documents import InvalidFile
from wkrules.engine import NEUTRAL, Given, Outcome, ScriptedGame
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin


@dataclass
class Result:
    fixture: Fixture
    outcome: Outcome | None = None
    failure: str | None = None
    """With no outcome: `effect`, `bot`, `endless`, `crash` or `worker`."""
    message: str = ""
    orders: list[Given] = field(default_factory=list)
    """Kept only for a game that failed."""
    turns: int = 0
    scores: dict[str, int] = field(default_factory=dict)
    """By the scenario's sides. Each has the score of the side that its first player ended on."""
    shared_by: frozenset[str] = frozenset()
    """If sides changed: each of the scenario's that had a player among the winners."""
    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    users: dict[tuple[str, str], set[str]] = field(default_factory=dict)
    granted: set[str] = field(default_factory=set)
    fired: int = 0

    @property
    def winners(self) -> frozenset[str]:
        """Of the scenario's sides."""
        winner = self.outcome and self.outcome.winner
        return self.shared_by or frozenset([winner] if winner else [])

    @property
    def ending(self) -> str:
        if self.outcome is None:
            return "failed"
        return "draw" if self.outcome.draw else "win" if self.outcome.winner else "defeat"


class Referee:
    """A simulation, as a job for the runner. A task is one of the plan's fixtures."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._tables: dict[Origin, tuple[LoadedScenario, Watch]] = {}

    def prepare(self) -> None:
        for bot in self.plan.arms[0][0].bots.values():
            bot_class(bot)
        for origin in dict.fromkeys(seating.origin for arm in self.plan.arms for seating in arm):
            loaded = origin.load()
            self._tables[origin] = (loaded, Watch(loaded))

    def failed(self, fixture: Fixture, kind: str, message: str, orders: list[Given]) -> Result:
        return Result(fixture, None, kind, message, orders)

    def play(self, fixture: Fixture, on_order: Callable[[Given], None]) -> Result:
        origin, bots = self.plan.seating(fixture)
        loaded, watch = self._tables[origin]
        watch.game = game = loaded.new_game(fixture.seed)
        result, orders = Result(fixture), list[Given]()

        def note(given: Given) -> None:
            orders.append(given)
            on_order(given)

        try:
            finish(game, bots, note, self.plan.max_turns)
            ledger = Ledger(loaded.config, game.events(None))
            _note_sides(result, game)
        except Exception as error:
            (result.failure, result.message), result.orders = _diagnosis(error), orders
        else:
            result.outcome, result.counts = game.outcome, ledger.counts
            result.users, result.granted = ledger.users, ledger.granted
        result.turns, result.fired = game.turn, watch.fired
        return result


def _note_sides(result: Result, game: ScriptedGame) -> None:
    """The report goes by the scenario's sides, whatever became of them in play."""
    scores, winner = game.scores(), game.outcome and game.outcome.winner
    seats = [seat for seat in game.config.seats.values() if seat.kind != NEUTRAL]
    for seat in seats:
        result.scores.setdefault(seat.side, scores[game.sides[seat.name]])
    if game.sides != game.config.side:
        result.shared_by = frozenset(seat.side for seat in seats if game.sides[seat.name] == winner)


def _diagnosis(error: BaseException) -> tuple[str, str]:
    # An effect may go wrong as a bot lists its orders, which is no fault of the bot's.
    for fault in (error, error.__cause__):
        if isinstance(fault, InvalidFile):
            problem = fault.problems[0]
            return "effect", f"{problem.place}: " * bool(problem.place) + problem.message
    if isinstance(error, (Endless, BotError)):
        return "endless" if isinstance(error, Endless) else "bot", str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return "crash", f"{type(error).__name__}: {error} (at {frame.filename}:{frame.lineno})"

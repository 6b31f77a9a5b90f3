"""Playing a simulation's games, wherever that is done, and what comes back from each."""

import json
import traceback
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from wkrules.analysis.approach import Approach
from wkrules.analysis.course import Course, course_of
from wkrules.analysis.coverage import Watch
from wkrules.analysis.ledger import Ledger
from wkrules.analysis.match import Endless, finish
from wkrules.analysis.plan import Fixture, Plan
from wkrules.bots.seating import BotError, bot_class
from wkrules.documents import InvalidFile
from wkrules.effects import EffectError
from wkrules.engine import NEUTRAL, Given, Outcome, Sandbox, ScriptedGame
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
    course: Course = field(default_factory=Course)
    approached: dict[str, float] = field(default_factory=dict)
    """For each objective, the most that anyone covered of the way from the opening to it."""
    record: bytes = b""
    """The orders of a win that may be saved, as compressed JSON, since many are held."""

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
        self._last_played: dict[Origin, int] = {}

    def prepare(self) -> None:
        for bot in self.plan.arms[0][0].bots.values():
            bot_class(bot)
        for origin in dict.fromkeys(seating.origin for arm in self.plan.arms for seating in arm):
            watch = Watch(origin.load)
            self._tables[origin] = (watch.loaded, watch)

    def failed(self, fixture: Fixture, kind: str, message: str, orders: list[Given]) -> Result:
        return Result(fixture, None, kind, message, orders)

    def play(self, fixture: Fixture, on_order: Callable[[Given], None]) -> Result:
        origin, bots = self.plan.seating(fixture)
        loaded, watch = self._tables[origin]
        if self.plan.until and fixture.number < self._last_played.get(origin, 0):
            watch.forget()  # The run may stop short of that later game, which must then not count.
        self._last_played[origin] = fixture.number
        watch.game = game = loaded.new_game(fixture.seed)
        result, orders, approach = Result(fixture), list[Given](), Approach(game)

        def note(given: Given) -> None:
            orders.append(given)
            on_order(given)
            approach.before_order()

        try:
            finish(game, bots, note, self.plan.max_turns)
            approach.look()
            result.approached = approach.shares
            events = game.events(None)
            ledger = Ledger(loaded.config, events)
            result.course = course_of(loaded.config, _opening_scores(loaded), events)
            _note_sides(result, game)
        except Exception as error:
            (result.failure, result.message), result.orders = _diagnosis(error), orders
        else:
            result.outcome, result.counts = game.outcome, ledger.counts
            result.users, result.granted = ledger.users, ledger.granted
            if self.plan.keeps_wins and result.winners:
                written = json.dumps([(player, str(order)) for player, order in orders])
                result.record = zlib.compress(written.encode())
        result.turns, result.fired = game.turn, watch.fired
        return result


def _opening_scores(loaded: LoadedScenario) -> dict[str, int]:
    with suppress(EffectError):  # A score may rely on what set-up does.
        return Sandbox.opening(loaded.config).scores()
    return {}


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

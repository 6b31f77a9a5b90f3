"""Playing the games of one pack under every check."""

import copy
import json
import traceback
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from generated import checks
from generated.checks import Fault
from generated.effects import DIVISOR
from generated.reach import Reach

from wkrules import EffectError, Situation
from wkrules.bots import aims
from wkrules.bots.effort import Effort
from wkrules.bots.seating import make_bot
from wkrules.documents import Problems
from wkrules.engine import Audit, Game, codec
from wkrules.engine.model.caches import Cache
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.scenario.loading import load
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import recording
from wkrules.scenario.runner import play_script
from wkrules.scenario.saves import SavedGame

GREEDY_EVERY = 10
_MOST_ORDERS = 600
_LOOP_ORDERS = 80
_THOROUGH = 0.25
"""The share of decisions at which routes, options and an imagined game are checked too."""
_MOST_BLOCKS = 60
"""A pack may breed blocks, and the checks try every pair of them."""
_FEW_RETRIES = patch("wkrules.engine.guessing.rehearsal._RETRIES_IN_ALL", 4)
"""Many games are imagined, and their secrets need only be possible, not likely."""
_BRIEF = Effort(6, 3, 2)
_BRIEF_SCHEMES = patch.multiple(aims, HASTY=_BRIEF, effort_for=lambda game, player: _BRIEF)
"""In games this small `greedy` would play out thousands of turns."""


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    errors: Counter = field(default_factory=Counter)
    """A pack's own mistakes, which are no faults, by their message."""
    faults: dict = field(default_factory=dict)
    """By cause: the first game that showed it, the details, and the orders until then."""
    reached: set = field(default_factory=set)


def play_pack(path, games, scratch, on_order=lambda given: None, *, discreet=False):
    """`games` are their seeds. The first to finish is also saved to a file, and recorded."""
    origin, reach, found = Origin.of(path), Reach(), Findings()
    found.reached = reach.reached
    with _noting(found, None, []), reach.probing(), _FEW_RETRIES, _BRIEF_SCHEMES:
        with reach.counting():  # Some questions are asked only of the opening position.
            loaded = origin.load()
        is_kept = False
        for seed in games:
            match = Match(loaded, seed, reach, found, discreet=discreet)
            with _noting(found, seed, match.orders):
                if match.play(on_order) and not is_kept:
                    is_kept = True
                    check_save_file(match, scratch / "game.json")
                    check_recording(match, origin, scratch / "recorded.yaml")
            found.counts.update(games=1, greedy=match.bot == "greedy", orders=len(match.orders))
    return found


def of_any_verb(listed, rng):
    """So that rare kinds of order get their turn."""
    verbs = list(dict.fromkeys(order.verb for order in listed))
    [verb] = rng.choices(verbs, [0.1 if verb == "disband" else 1 for verb in verbs])
    return rng.choice([order for order in listed if order.verb == verb])


@contextmanager
def _noting(found, seed, orders):
    try:
        yield
    except Fault as fault:
        found.faults.setdefault(fault.cause, (seed, fault.detail, orders))
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"crash: {type(error).__name__} in {where.name}"
        found.faults.setdefault(cause, (seed, traceback.format_exc(-8), orders))


class Match:
    """One game, played twice in step.

    The second has no caches, and is reloaded from JSON at every decision.
    """

    def __init__(self, loaded, seed, reach, found, *, discreet):
        self.loaded, self.seed, self.reach, self.found = loaded, seed, reach, found
        self.discreet = discreet
        self.bot = "greedy" if seed % GREEDY_EVERY == 1 else "random"
        self.rng, self.orders = Random(f"game {seed}"), []
        self.audit = Audit(loaded.config, seed)
        self.game = self.audit.game
        self._bare = copy.copy(loaded.config)
        for name, value in vars(loaded.config).items():
            if isinstance(value, Cache):
                setattr(self._bare, name, Cache(value.limit))
        # Each of these is keyed on all that its value is made from. They last for one decision.
        self._bare.block_effects.enabled = self._bare.boards.enabled = True
        self._bots = {player: make_bot(self.bot) for player in loaded.config.played}
        self._twin = None

    def play(self, on_order):
        """Whether the game came to its end."""
        game = self.game
        try:
            with self.reach.counting():
                game.run()
        except EffectError as error:
            self._note_error(error)
            return False
        self._check_position()
        while game.waiting_for:
            if self._asks_for_ever():
                self.found.errors["effects that set each other off ask a player each time"] += 1
                self.found.counts["stopped"] += 1
                return False
            if len(game._world.state.blocks) > _MOST_BLOCKS:
                self.found.errors["it makes too many blocks to check"] += 1
                self.found.counts["stopped"] += 1
                return False
            if len(self.orders) > _MOST_ORDERS:
                raise Fault("endless: the game does not end")
            player = self._interrupter() or self.rng.choice(game.waiting_for)
            listed = self._check_decision(player)
            others = self.rng.sample(listed, len(listed))
            for order in dict.fromkeys([self._choose(player, listed), *others]):
                on_order((player, order))
                if self._give(player, order):
                    break
            else:
                if player not in game.waiting_for:
                    continue
                self.found.counts["stopped"] += 1  # By the pack's own mistake, whatever is ordered.
                return False
            self._check_position()
        kinds = Counter(event.kind for event in game.events(None))
        self.found.counts.update(battles=kinds["battle"], spells=kinds["cast"])
        return True

    def _asks_for_ever(self):
        """No limit ends such a loop, since a player has a say in every turn of it."""
        verbs = [order.verb for _, order in self.orders[-_LOOP_ORDERS:]]
        return len(verbs) == _LOOP_ORDERS and {*verbs} <= {"choose", "hit"}

    def _interrupter(self):
        """Now and then, a player who is not being asked and can act out of turn."""
        game = self.game
        if game.out_of_turn_verbs and self.rng.random() < 0.15:
            player = self.rng.choice(self.loaded.config.played)
            return player if game.opportunity(player) else None
        return None

    def _choose(self, player, listed):
        is_asked = player in self.game.waiting_for
        if not is_asked or (self.bot == "random" and self.rng.random() < 0.4):
            return of_any_verb(listed, self.rng)
        try:
            return self._bots[player].decide(Situation(self.game, player, self.rng))
        except EffectError as error:
            raise Fault("imagined: a fault in a bot's game gets out", error) from error

    def _check_position(self):
        checks.invariants(self.game)
        for where, what in self.audit.event_leaks():
            raise Fault(f"fog: {where} names a hidden block", what)

    def _check_decision(self, player):
        game, rng = self.game, self.rng
        state = game._world.state
        before, is_thorough = state.copy(), rng.random() < _THOROUGH
        reloaded = codec.decode(json.loads(json.dumps(codec.encode(state))))
        if reloaded != state:
            raise Fault("reload: the state is not what was saved", _difference(state, reloaded))
        try:
            listed = game.legal_orders(player)
            if is_thorough:
                decision = game.decision(player) or game.opportunity(player)
                checks.options(game, decision, listed)
        except EffectError as error:
            raise Fault("lock-out: the orders cannot be listed", error) from error
        checks.listing(game, player, listed, rng)
        if is_thorough and player in game.waiting_for:
            checks.routes(game, player, listed, rng)
        if is_thorough:
            checks.fog(game, decision, rng, discreet=self.discreet)
        self._bare.clear_caches()
        with self._uncached():
            self._twin = Game(EffectRuntime(self._bare, reloaded, game._world.log.copy()))
            verb = rng.choice([*game.verbs(player), *(order.verb for order in listed[:9])])
            block = rng.choice(game.able_blocks(player) or [None]) if verb == "move" else None
            again = self._twin.legal_orders(player, verb=verb, block=block)
        some = [o for o in listed if o.verb == verb and block in (None, *o.args[:1])]
        if again != some:
            detail = sorted(map(str, set(again) ^ set(some)))
            raise Fault("twin: other orders are legal when reloaded with no caches", detail)
        if game._world.state != before:
            raise Fault("looking changes the game", _difference(before, game._world.state))
        return listed

    def _give(self, player, order):
        """False if the pack's own rules go wrong."""
        world, twin = self.game._world, self._twin
        before, logged = world.state.copy(), len(world.log)
        self.orders.append((player, order))
        try:
            self.game.apply(player, str(order))
        except EffectError as error:
            self._note_error(error)
            if (world.state, len(world.log)) != (before, logged):
                raise Fault("error: the game is not left as it was", error) from error
            self.orders.pop()
            return False
        with self._uncached():
            twin.apply(player, order)
        cause = "twin: another game is played when reloaded with no caches"
        if twin._world.state != world.state:
            raise Fault(cause, _difference(world.state, twin._world.state))
        if twin._world.log[logged:] != world.log[logged:]:
            raise Fault(cause, f"{world.log[logged:]} became {twin._world.log[logged:]}")
        return True

    def _note_error(self, error):
        problem = error.problems[0]
        if problem.place is None:
            raise Fault("error: it has no place", error) from error
        # A pack divides only by this, which is 0 until one of its `setup_start` triggers sets it.
        if "divides by zero" in problem.message and self.game._world.state.variables.get(
            (DIVISOR, None)
        ):
            raise Fault("imagined: the real game is blamed", error) from error
        self.found.errors[problem.message.partition(":")[0]] += 1

    @contextmanager
    def _uncached(self):
        Cache.enabled = False
        try:
            with self.reach.counting():
                yield
        finally:
            Cache.enabled = True


def check_save_file(match, path):
    """Saved at some point and opened with the rules in the file, it plays on to the same end."""
    cut = match.rng.randint(0, len(match.orders))
    seats = dict.fromkeys(match.loaded.config.played, "person")
    path.unlink(missing_ok=True)
    with SavedGame.new(match.loaded, path, seed=match.seed, seats=seats) as saved:
        with patch.object(saved, "write"):  # The disk is slow, and the last write holds it all.
            for player, order in match.orders[:cut]:
                saved.apply(player, order)
                if saved.can_undo(player):
                    saved.undo(player)
                    saved.apply(player, order)
        saved.write()
    game = SavedGame.read(path).game
    for player, order in match.orders[cut:]:
        game.apply(player, order)
    _check_same_events("save: the game goes on differently from its file", match, game)


def check_recording(match, origin, path):
    text = recording(origin, match.loaded, match.seed, match.orders, folder=path.parent)
    path.write_text(text, encoding="utf-8")
    again = load(path, Problems())
    play_script(game := again.new_game(), again.script)
    if again.script.turns:
        _check_same_events("recording: it replays differently", match, game)


def _check_same_events(cause, match, game):
    """The order in which players took turns behind the screen is not kept."""
    played, again = (sorted(map(_as_text, one.events(None))) for one in (match.game, game))
    if played != again:
        raise Fault(
            cause, list((Counter(played) - Counter(again)) or Counter(again) - Counter(played))
        )


def _as_text(event):
    return json.dumps(event, sort_keys=True)


def _difference(one, other):
    return {k: (v, getattr(other, k)) for k, v in vars(one).items() if v != getattr(other, k)}

"""A bot's scheme for the objectives: making it each turn, following it, and telling of it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from wkrules import Message, Order, Sandbox, Situation, WkrulesError
from wkrules.bots.dry_runs import TURN, Prospector
from wkrules.bots.effort import (
    HASTY,
    can_end_it,
    effort_for,
    enemies_of,
    has_opponents,
    has_own_ends,
    is_a_match,
    marching_steps,
    needs_schemes,
)
from wkrules.bots.openings import best_opening
from wkrules.bots.scheming import Scheming
from wkrules.bots.stakes import SCORING
from wkrules.bots.tasks import Scheme, Task
from wkrules.bots.ways import BARRED, chasers

_MOST_REPLIES = 2
_MOST_REFUSED = 30
_FADE = 0.85
_WORTH_DOING = 2.0
_OCCUPYING = ("move", "sail", "regroup", "cast", "drop", "merge", "disband")


class Aims:
    """Kept by a bot for a game.

    A scheme that nobody is likely to upset is firm, and its blocks keep to it. Any other only
    draws them on, and the move is planned with the risks in mind.
    """

    def __init__(self, *, schemes: bool = True) -> None:
        self.lures: dict[str, dict[str, float]] = {}
        """By block and hex."""
        self.refused: set[Order] = set()
        """This turn's orders that would have spoiled it."""
        self._is_needed: bool | None = None if schemes else False
        self._turn = self._horizon = 0
        self._allowance, self._effort = 0.0, HASTY
        self._scheme: Scheme | None = None
        self._expected: dict[str, Sequence[Task]] = {}
        """Of each enemy."""
        self._is_firm = self._is_wary = False
        self._told: list[Message] = []
        self._opening: list[Order] | None = None

    @property
    def is_plain_war(self) -> bool:
        """Whether the game is a large one that needs no schemes."""
        return self._is_needed is False and self._effort == HASTY

    def order(self, situation: Situation) -> Order | None:
        """The scheme's next order, if it has one for this decision."""
        if self._is_needed is False:
            return None
        if situation.kind == "setup":
            return self._set_up(situation)
        turn, _, battle, _ = situation.moment
        is_time_to_think = turn > self._turn and not battle
        if not (is_time_to_think or (self._scheme and self._scheme.tasks)):
            return None
        game = situation.imagine()
        if self._is_needed is None:
            self._is_needed = needs_schemes(game, situation.player)
            self._effort = effort_for(game, situation.player)
            self._allowance = self._effort.first
        if self._is_needed and is_time_to_think:
            is_first, self._turn = not self._turn, game.turn
            self._think(game, situation, is_first)
        order = self._scheme.order(game, marches=self._is_firm) if self._scheme else None
        return order if order and situation.check(order) is None else None

    def allows(self, situation: Situation, order: Order) -> bool:
        """Whether an order that the bot would give for other reasons leaves the scheme whole."""
        scheme = self._scheme
        if not scheme or order.verb in ("done", "fire", "hit", "fight"):
            return True
        if self._is_firm and order.verb in _OCCUPYING and situation.kind != "battle_turn":
            if order.args[0] in scheme.present():
                return False
        if not self._is_wary:
            return True
        game = situation.imagine()
        if order == game.default_order(situation.player):
            return True
        prospector = Prospector(game, situation.player, self._horizon, situation.imagine)
        after, otherwise = prospector.usually(scheme, order), prospector.usually(scheme)
        if self._is_firm and otherwise.chance and not otherwise.is_chancy:  # Nothing is risked.
            return not after.is_chancy and after.worth > otherwise.worth - 0.9 * TURN
        margin = prospector.stakes.win * (1 if self._is_firm else 2)
        return after.worth > otherwise.worth - margin

    def refuse(self, situation: Situation, order: Order) -> Order | None:
        """Note an order that is not allowed. If the bot is stuck, this gives one to use instead."""
        is_stuck = order in self.refused or len(self.refused) >= _MOST_REFUSED
        self.refused.add(order)
        if is_stuck or situation.kind not in ("move", "regroup", "build", "phase"):
            return situation.imagine().default_order(situation.player)
        return None

    def explain(self) -> list[Message]:
        return list(self._told)

    def _set_up(self, situation: Situation) -> Order | None:
        if self._opening is None:
            stream = situation.random.getstate()  # Put back, so that a look changes no plain game.
            game, player, self._opening = situation.imagine(), situation.player, []
            situation.random.setstate(stream)
            is_known = not any(game.budget(enemy) for enemy in enemies_of(game, player))
            if has_own_ends(game) and is_known and (effort := effort_for(game, player)) != HASTY:
                self._opening = best_opening(game, player, effort.horizon, effort.first / 5)
        while self._opening:
            if situation.check(order := self._opening.pop(0)) is None:
                return order
        return None

    def _think(self, game: Sandbox, situation: Situation, is_first: bool) -> None:
        player = situation.player
        most, more, self._horizon = self._effort
        is_small = self._effort != HASTY
        allowance = min(most, self._allowance + more)
        self.refused = set()
        if allowance <= 0 and not is_small:  # It goes on as it was, until it can afford to think.
            self._allowance, self._is_firm = allowance, False
            return
        prospector = Prospector(game, player, self._horizon, situation.imagine)
        former = self._scheme.remaining(game) if self._scheme else []
        if self._scheme:
            prospector.ways.shunned = self._scheme.ways.shunned
        self._scheme, self.lures, self._told = None, {}, []
        is_contested = has_opponents(game, player)
        if not is_small:  # The search is too short to trust, even against sides that are foreseen.
            is_contested = is_a_match(game, player, enemies_of(game, player))
        work = allowance
        with suppress(WkrulesError):
            prospector.any_win = not (is_contested and can_end_it(game, player))
            scheming = self._search(prospector, allowance, former, is_small)
            work = prospector.work
            if is_small:
                scheming.comb(most if is_first else more)
            gain, win = scheming.prospect.worth - scheming.idle.worth, prospector.stakes.win
            tasks = scheming.tasks if gain > _WORTH_DOING else ()
            outcome, otherwise = scheming.prospect.end.outcome, scheming.idle.end.outcome
            if is_small and not tasks and otherwise and otherwise.objective:
                tasks = _holding(game, player) if scheming.idle.chance == 1 else ()
            is_decisive = gain > win and any(o and o.objective for o in (outcome, otherwise))
            is_soon = is_small or scheming.prospect.end.turn <= game.turn + 1
            self._is_firm = not is_contested or (is_decisive and is_soon)
            if prospector.stakes.cities_only or not (self._is_firm or is_decisive):
                tasks = () if all(_is_plain(prospector, task) for task in tasks) else tasks
            self._is_wary = is_small and bool(tasks or has_own_ends(game))
            # A hidden block may be imagined somewhere else at the next decision.
            self._scheme = prospector.scheme([task._replace(quarry=None) for task in tasks])
            self._draw_blocks(game, self._scheme, min(gain, win))
            self._told = _described(tasks, prospector.rivals[0].values())
        self._allowance = allowance - work
        if not (is_small or self._told):  # In vain, so it leaves the next turn out.
            self._allowance = min(self._allowance, -more)

    def _search(
        self, prospector: Prospector, allowance: float, former: Sequence[Task], is_small: bool
    ) -> Scheming:
        """In a small game the enemy then looks for a way round, and the scheme must meet both."""
        rivals = _rivals(prospector, allowance / 4, self._expected, is_small)
        self._expected = {enemy: scheme.tasks for enemy, scheme in rivals.items()}
        prospector.rivals = [rivals]
        while True:
            scheming = Scheming(prospector, allowance)
            scheming.search(former)
            former, left = scheming.tasks, allowance - prospector.work
            may_reply = is_small and len(prospector.rivals) <= _MOST_REPLIES
            if not (may_reply and former and left > 0):
                return scheming
            if not (rivals := _rivals(prospector, left / 4, {}, is_small, former)):
                return scheming
            prospector.rivals.append(rivals)

    def _draw_blocks(self, game: Sandbox, scheme: Scheme, gain: float) -> None:
        present = scheme.present()
        for name, task in present.items():
            if task.hex and name in game.blocks:
                costs = scheme.ways.toward(game, game.blocks[name], task.hex)
                barred = costs.get(game.blocks[name].hex, 0) // BARRED * BARRED
                share = 0.5 * gain / len(present)
                self.lures[name] = {
                    hex_: share * _FADE ** max(0, cost - barred) for hex_, cost in costs.items()
                }


def _rivals(
    prospector: Prospector,
    allowance: float,
    expected: Mapping[str, Sequence[Task]],
    is_small: bool,
    own: Sequence[Task] = (),
) -> dict[str, Scheme]:
    """The scheme of each enemy who could win in spite of `own`: by an objective, or in a small
    game by the author's own points."""
    game, player, found = prospector.game, prospector.player, {}
    by_points = is_small and not game.rules.hooks.isdisjoint(SCORING)
    enemies = [
        enemy
        for enemy in enemies_of(game, player)
        if game.config.seats[enemy].kind == "player" and marching_steps(game, enemy)
        if (by_points or can_end_it(game, enemy)) and marching_steps(game, player)
    ]
    for enemy in enemies:
        theirs = Prospector(game, enemy, prospector.horizon)
        theirs.rivals = [{player: prospector.scheme(own)} if own else {}]
        scheming = Scheming(theirs, allowance / len(enemies))
        scheming.search(expected.get(enemy, ()))
        outcome = scheming.prospect.end.outcome
        if (
            scheming.tasks
            and scheming.prospect.chance
            and outcome
            and (by_points or outcome.objective)
        ):
            found[enemy] = theirs.scheme(scheming.tasks)
        prospector.charge(theirs.work / 2)
    return found


def _holding(game: Sandbox, player: str) -> tuple[Task, ...]:
    """For a side that wins if nobody moves. The enemy was found to have no way past it as it is."""
    own = game.blocks_of(player) if chasers(game, player) else []
    return tuple(Task((block.name,), block.hex) for block in own if game.move(block))


def _is_plain(prospector: Prospector, task: Task) -> bool:
    """A march on a city by an open way, which is better planned with the fighting in mind."""
    game, ways = prospector.game, prospector.ways
    if task.order or not task.hex or task.hex not in game.board.cities:
        return False
    blocks = [game.blocks[name] for name in task.blocks if name in game.blocks]
    return all(ways.toward(game, block, task.hex).get(block.hex, 0) < BARRED for block in blocks)


def _described(tasks: Sequence[Task], rivals: Iterable[Scheme]) -> list[Message]:
    told = [
        Message("aim.rival", player=scheme.player, hexes=hexes)
        for scheme in rivals
        if (hexes := list(dict.fromkeys(task.hex for task in scheme.tasks if task.hex)))
    ]
    for at, task in enumerate(tasks):
        is_later = any(set(task.blocks) & set(other.blocks) for other in tasks[:at])
        if task.order and task.hex:
            told.append(Message("aim.act_at", order=str(task.order), hex=task.hex))
        elif task.order:
            told.append(Message("aim.act", order=str(task.order)))
        else:
            told.append(
                Message("aim.go_on" if is_later else "aim.go", blocks=task.blocks, hex=task.hex)
            )
    return told

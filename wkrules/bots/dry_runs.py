"""What would come of a scheme: it is played out, while everyone else keeps to theirs or waits."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wkrules import Order, Sandbox, WkrulesError
from wkrules.bots.arithmetic import add_up
from wkrules.bots.stakes import Stakes
from wkrules.bots.tasks import Scheme, Task
from wkrules.bots.ways import Ways

TURN = 2.0
"""What it is worth to win a turn sooner."""
_MOST_ORDERS = 150
"""Of a turn."""
_LUCKS = 4
_GATE = 15.0
_MOST_AT_GATES = 4
_HEXES_A_TURN = 60
"""Finding ways over so many is as much work as playing a turn."""


class Prospect(NamedTuple):
    worth: float
    chance: float
    """Of winning."""
    end: Sandbox
    afterwards: Sequence[Sandbox]
    """The player's first decision of each turn, once the tasks are done."""
    is_chancy: bool


class Prospector:
    """It counts its work, in turns played, so that thinking is bounded without a clock."""

    def __init__(
        self, game: Sandbox, player: str, horizon: int, imagine: Callable[[], Sandbox] | None = None
    ) -> None:
        """`imagine` gives other guesses at what is hidden, so that no fight rests on one."""
        self._guesses, self._imagine = [game], imagine or game.fork
        self.game, self.player, self.horizon = game, player, horizon
        self.stakes = Stakes(game, player)
        self.ways = Ways(player)
        self.rivals: list[Mapping[str, Scheme]] = [{}]
        """Each is one guess at what the other players will do. Runs of luck take them in turn."""
        self.any_win = True
        """Whether a lead as the game runs out is a win. Against a real enemy it is not safe."""
        self._turns, self._has_gates = 0.0, bool(game.gates(player))
        seats = game.config.seats
        unled = [b for b in game.blocks.values() if seats[b.owner].kind != "player"]
        self._unled = len([block for block in unled if game.move(block)])
        """Blocks that move by the rules' preferences, which is slow."""
        self._turn_cost = 1 + len(game.blocks) / 20

    @property
    def work(self) -> float:
        return self._turns * self._turn_cost + self.ways.work / _HEXES_A_TURN

    def charge(self, turns: float) -> None:
        self._turns += turns

    def worth(self, game: Sandbox) -> float:
        stakes, sides = self.stakes, game.sides
        ours = sides[self.player]
        steps = [b.steps if sides[b.owner] == ours else -b.steps for b in game.blocks.values()]
        point = stakes.point if self.any_win else stakes.point / 4
        value = point * stakes.lead(game) + stakes.progress(game) + 0.1 * add_up(steps)
        outcome = game.outcome
        if outcome and outcome.reason == "last_turn" and not self.any_win:
            return value
        if self.player not in game.turn_order or (outcome and not outcome.draw):
            decided = 3 * stakes.win - TURN * (game.turn - self.game.turn)
            return 0.3 * value + decided if self.has_won(game) else value - decided
        return value

    def opening(self, game: Sandbox) -> float:
        """A guide to the search, and no part of the worth: how near the gates are to opening."""
        if game.outcome or not self._has_gates:
            return 0.0
        names = [block.name for block in game.blocks_of(self.player)][:_MOST_AT_GATES]
        by_block = [game.gates(self.player, name) for name in names] or [game.gates(self.player)]
        leans = [max(same) for same in zip(*by_block, strict=True)]
        return _GATE * add_up([0.3 if lean > 0 else lean for lean in leans])

    def hope(self, game: Sandbox) -> float:
        return self.worth(game) + self.opening(game)

    def has_won(self, game: Sandbox) -> bool:
        return bool(game.outcome and game.outcome.winner == game.sides[self.player])

    def scheme(self, tasks: Sequence[Task]) -> Scheme:
        return Scheme(self.player, tasks, self.ways)

    def play(
        self, game: Sandbox, turns: int, decide: Callable[[], Order | None], luck: int = 0
    ) -> None:
        """To the player's first decision so many turns on. `decide` gives None for the default."""
        first, left = game.turn, _MOST_ORDERS * turns
        guess = self.rivals[-1 - luck % len(self.rivals)]
        rivals = {name: scheme.copy() for name, scheme in guess.items() if turns > 1}

        def answer(asked: str) -> Order | None:
            nonlocal left
            left -= 1
            if left < 0 or game.turn >= first + turns + (asked != self.player):
                return None
            rival = rivals.get(asked)
            order = decide() if asked == self.player else rival.order(game) if rival else None
            return order or game.default_order(asked)

        try:
            game.play(answer)
        finally:
            given = _MOST_ORDERS * turns - left
            self.charge(0.5 + given / 6 + self._unled * (game.turn - first))

    def once(self, scheme: Scheme, first: Order | None = None, luck: int = 0) -> Prospect:
        """`first` is an order to give before the scheme's own."""
        while len(self._guesses) <= luck:
            self._guesses.append(self._imagine())
        game, scheme = self._guesses[luck].fork(), scheme.copy()
        game.set_dice(seed=game.seed + luck)
        afterwards: list[Sandbox] = []
        turn, is_chancy, rolls = -1, len(self.rivals) > 1, game.rolls

        def decide() -> Order | None:
            nonlocal turn, first, is_chancy, rolls
            order, first = first or scheme.order(game), None
            if game.turn > turn and not order and scheme.is_done():
                afterwards.append(game.fork())
            is_chancy |= game.turn == turn and game.rolls != rolls
            turn, rolls = game.turn, game.rolls
            return order

        try:
            self.play(game, self.horizon, decide, luck)
            is_chancy |= game.turn == turn and game.rolls != rolls
            return Prospect(self.worth(game), self.has_won(game), game, afterwards, is_chancy)
        except WkrulesError:
            return Prospect(-4 * self.stakes.win, 0.0, self.game, (), is_chancy=False)

    def usually(
        self, scheme: Scheme, first: Order | None = None, tried: Prospect | None = None
    ) -> Prospect:
        """With several runs of luck, if dice come into it. `tried` is the first of them."""
        tried = tried or self.once(scheme, first)
        if not tried.is_chancy:
            return tried
        all_ = [tried, *(self.once(scheme, first, luck) for luck in range(1, _LUCKS))]
        return max(all_, key=lambda one: (bool(one.afterwards), one.worth))._replace(
            worth=add_up([one.worth for one in all_]) / _LUCKS,
            chance=add_up([one.chance for one in all_]) / _LUCKS,
        )

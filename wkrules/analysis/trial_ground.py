"""Asking the engine what the rules make of each kind of ground, on hexes laid out for that."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from wkrules.board import Board, hex_name
from wkrules.content import Ruleset
from wkrules.content.model import FULL_STRENGTH, TURN, Content, Piece, Rating, Unit
from wkrules.effects import EffectError
from wkrules.engine import Block, GameConfig, Opening, Sandbox, Seat

T = TypeVar("T")
_PLAIN = "(plain)"
"""A unit with no traits, and a player whom no rule names. No file can use this id."""
_RATING = Rating("C", False, 3)


class Mover(NamedTuple):
    name: str
    unit: str = _PLAIN
    player: str = _PLAIN


PLAIN = Mover("")


class Passage(NamedTuple):
    is_open: bool
    stands: bool = False
    stops: bool = False
    cost: int = 1


FREE, CLOSED = Passage(True, stands=True), Passage(False)


class TrialGround:
    """Two hexes for each terrain and hexside. They lie apart from a scenario's own map, which its
    rules may name. An answer is None if a rule fails on them."""

    def __init__(self, game: GameConfig | Ruleset, pieces: Iterable[Piece]) -> None:
        if isinstance(game, Ruleset):
            game = Opening.empty(game, Board({}, {}, {}, {}, {}), []).config
        rules, board = game.rules, game.board
        special = [one for one in pieces if isinstance(one, Unit) and one.effects]
        units = {f"({id_})": _unit(f"({id_})", one, (id_,)) for id_, one in rules.traits.items()}
        self.movers = [
            *(Mover(unit.name, id_) for id_, unit in units.items()),
            *(Mover(one.name, one.id) for one in special),
            *(Mover(name, player=name) for name in game.seats),
        ]
        """Whoever the ground may treat differently: each trait, special unit and player."""
        self._traits_of = {one.id: _unit(f"(as {one.id})", one, one.traits) for one in special}
        units |= {unit.id: unit for unit in self._traits_of.values()}
        units[_PLAIN] = _unit(_PLAIN, rules.phase(TURN), ())

        kinds = [(land, side) for land in rules.terrain for side in (None, *rules.hexsides)]
        rows = {kind: board.rows + 2 + 2 * at for at, kind in enumerate(kinds)}
        self._pairs = {kind: (hex_name(0, row), hex_name(1, row)) for kind, row in rows.items()}
        terrain = {hex_: land for (land, _), pair in self._pairs.items() for hex_ in pair}
        sides = {pair: side for (_, side), pair in self._pairs.items() if side}
        board = replace(board, terrain=board.terrain | terrain, hexsides=board.hexsides | sides)
        state = game.opening.copy()
        state.pools[_PLAIN] = ()
        seats = [*game.seats.values(), Seat(_PLAIN, _PLAIN)]
        rules = replace(rules, units={**rules.units, **units})
        self._game = Sandbox.opening(GameConfig(rules, board, seats, state))

    def usual(self, mover: Mover) -> Mover:
        """The one to compare it with: for a special unit, a plain one with the same traits."""
        like = self._traits_of.get(mover.unit)
        return Mover("", like.id) if like else PLAIN

    def passage(self, mover: Mover, land: str, side: str | None = None) -> Passage | None:
        origin, hex_ = self._pairs[land, side]
        step = _asked(lambda: self._game.exits(self._block(mover, origin), origin)[hex_])
        if step is None:
            return None
        return CLOSED if step.closed else Passage(True, step.stands, step.stops, step.cost)

    def firepower(self, mover: Mover, land: str) -> int | None:
        return _asked(self._game.firepower, self._block(mover, self._pairs[land, None][1]))

    def limit(self, land: str, side: str | None = None) -> int | None:
        return _asked(self._game.hexside_limit, *self._pairs[land, side], _PLAIN)

    def stacking(self, land: str) -> int | None:
        return _asked(self._game.stacking_limit, self._pairs[land, None][1], _PLAIN)

    def navigable(self, land: str, side: str | None = None) -> bool | None:
        return _asked(self._game.navigable, *self._pairs[land, side])

    def steps(self, piece: Piece) -> int:
        """The most that it has on any ground. A trait may overrule the figure written."""
        return max(filter(None, self._everywhere(self._game.max_steps, piece)), default=piece.steps)

    def rating(self, piece: Piece) -> Rating | None:
        """As written, but with the + that a trait may always give it."""
        written: Rating | None = getattr(piece, "rating", None)
        plus = written and written._replace(plus=True)
        return plus if plus and self._everywhere(self._game.rank, piece) == {plus.rank} else written

    def _everywhere(self, question: Callable[[Block], T], piece: Piece) -> set[T | None]:
        """The answers for a unit on each terrain. An artifact has none."""
        hexes = [pair[1] for (_, side), pair in self._pairs.items() if side is None]
        mover = Mover("", piece.id)
        return {_asked(question, self._block(mover, h)) for h in hexes if isinstance(piece, Unit)}

    def _block(self, mover: Mover, hex_: str) -> Block:
        return self._game.trial_block(mover.unit, mover.player, hex_)


def _unit(id_: str, like: Content, traits: tuple[str, ...]) -> Unit:
    return Unit(
        id_, like.name, "", like.place, (), {}, FULL_STRENGTH, 1, (), traits, _RATING, 2, ""
    )


def _asked(question: Callable[..., T], *arguments: object) -> T | None:
    try:
        return question(*arguments)
    except EffectError:
        return None

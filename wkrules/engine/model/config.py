"""What stays the same all game: the rules, the printed map and who sits where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from wkrules.board import Board
from wkrules.content import Ruleset
from wkrules.documents import fold
from wkrules.engine.model.block_effects import BlockEffects
from wkrules.engine.model.caches import Cache
from wkrules.engine.model.map_changes import ChangedMap
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import State

PLAYED, AUTOMATIC, NEUTRAL = "player", "automatic", "neutral"


@dataclass(frozen=True)
class Seat:
    name: str
    side: str
    """Its team, or its own name."""
    kind: str = PLAYED
    """An automatic seat acts by the rules' preferences. A neutral one does too, and cannot win."""
    armies: tuple[str, ...] = ()
    colour: str = ""
    budget: int | None = None
    """Gold to raise blocks with before turn 1."""
    ground: tuple[str, ...] | None = None
    """Where it may raise and deploy; None for its own cities, by `setup.cities`."""


class Arrival(NamedTuple):
    """How a waiting block comes onto the map."""

    how: str
    """`appear` by itself, or by the order `enter` or `deploy`, or `waiting` for an effect."""
    hexes: tuple[str, ...] | None
    turn: int = 1
    artifact: str | None = None
    """One that it brings, which is in no hex until then."""


def allies_by(side: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Each player's side, themselves included."""
    return {
        name: tuple(other for other in side if side[other] == own) for name, own in side.items()
    }


class GameConfig:
    def __init__(
        self,
        rules: Ruleset,
        board: Board,
        seats: Iterable[Seat],
        opening: State,
    ) -> None:
        self.rules = rules
        self.board = board
        self.seats = {seat.name: seat for seat in seats}
        self.arrivals: dict[str, Arrival] = {}
        """By the name of the waiting block."""
        self.opening = opening
        """The position that the scenario sets up, which every player may know."""
        self.side = {name: seat.side for name, seat in self.seats.items()}
        self.allies = allies_by(self.side)
        """These two are as the game begins. `World` has them as they now are."""
        self.automatic = frozenset(n for n, seat in self.seats.items() if seat.kind != PLAYED)
        self.played = tuple(name for name in self.seats if name not in self.automatic)
        """The seats that need a person or a bot."""
        self.boards: Cache[Any, ChangedMap] = Cache(100)
        self.block_effects: Cache[Any, BlockEffects] = Cache(2_000)
        self.answers: Cache[Any, Any] = Cache(100_000)
        self.routes: Cache[Any, Any] = Cache(25_000)
        self.moves: Cache[Any, tuple[Order, ...]] = Cache(20_000)
        self.spellings: Cache[Any, tuple[str, list[str | None]]] = Cache(2_000)

    def clear_caches(self) -> None:
        for cache in vars(self).values():
            if isinstance(cache, Cache):
                cache.clear()

    def members(self, side: str) -> tuple[str, ...]:
        """The players that a player's or team's name stands for."""
        word = fold(side)
        return tuple(n for n, seat in self.seats.items() if word in (fold(n), fold(seat.side)))

    @property
    def victory_points(self) -> int | None:
        chosen: int | None = self.rules.options.get("victory_points")
        if chosen is None and self.board.tiles:
            per_two = self.rules.options.get("points_per_two_tiles")
            return -(-self.board.tiles * per_two // 2) if per_two else None
        return chosen

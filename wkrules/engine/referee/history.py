"""A game's past and present as a save holds them, and going back to an earlier moment."""

from collections.abc import Iterable
from typing import Any

from wkrules.engine import codec
from wkrules.engine.game import Game
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.state import State
from wkrules.engine.pieces.screen import reindex
from wkrules.engine.view import View, view
from wkrules.engine.vocabulary.runtime import EffectRuntime

Json = dict[str, Any]
_TABLES = (
    "blocks",
    "off_map",
    "artifacts",
    "pools",
    "control",
    "gold",
    "battles",
    "variables",
    "piles",
    "card_marks",
)
_VALUES = (
    *("turn", "phase", "order", "unrevealed", "active"),
    *("battle", "round", "revealed", "outcome", "changes"),
)
_GONE = object()


class Checkpoint:
    """A moment of a game, which it can be put back to."""

    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game._world.state.copy()
        self.logged = len(game._world.log)
        """How many of `encoded_events` there were."""

    def restore(self) -> None:
        self._game._restore(self._state.copy(), self.logged)

    def is_same_secret_phase(self) -> bool:
        screen = self._state.screen
        return screen is not None and self._game._world.state.screen is screen


def encoded_state(game: Game) -> Json:
    return dict(codec.encode(game._world.state))


def encoded_events(game: Game, start: int) -> list[Json]:
    """Each with its audience."""
    return [codec.encode_record(record) for record in game._world.log[start:]]


def referees_events(game: Game, logged: int) -> int:
    """How many of the first `encoded_events` the referee sees. The rest repeat those for others."""
    return sum(record.told is None for record in game._world.log[:logged])


def decoded_game(config: GameConfig, state: Json, events: Iterable[Json]) -> Game:
    log = [codec.decode_record(event) for event in events]
    return Game(EffectRuntime(config, codec.decode(state), log))


def board_changes(game: Game, since: Checkpoint | None) -> Json:
    """Since a checkpoint, or from nothing. For a table: pairs to set, and keys to delete."""
    before, after = since._state if since else State(0), game._world.state
    found = {
        name: codec.encode(getattr(after, name))
        for name in _VALUES
        if getattr(after, name) != getattr(before, name)
    }
    for name in _TABLES:
        old, new = getattr(before, name), getattr(after, name)
        if old != new:
            changed = [pair for pair in new.items() if old.get(pair[0], _GONE) != pair[1]]
            found[name] = codec.encode([changed, [key for key in old if key not in new]])
    return found


def view_after(config: GameConfig, changes: Iterable[Json]) -> View:
    """The referee's view of the board that these `board_changes` lead to."""
    state = State(0)
    for one in changes:
        for name, data in one.items():
            if name in _TABLES:
                table, (changed, gone) = getattr(state, name), codec.decode(data)
                table.update(changed)
                for key in gone:
                    del table[key]
            else:
                setattr(state, name, codec.decode(data))
    world = EffectRuntime(config, state, [])
    reindex(world)
    return view(world, None)

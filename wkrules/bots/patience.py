"""Giving up a city that is too strong, so that no army sits before it for the rest of the game."""

from wkrules import Sandbox

_LONGEST_WAIT = 3
"""The turns on which a block may stay beside a city, for others to come up."""
_AWAY = 3
"""The turns for which the city is then left alone: enough to get to another."""


class Patience:
    """Kept by a bot for a game."""

    def __init__(self) -> None:
        self._since: dict[tuple[str, str], int] = {}
        """By block and hex, the first turn that it began there."""
        self._until: dict[str, int] = {}

    def given_up(self, game: Sandbox, player: str) -> list[str]:
        """The cities not to march on. It is to be asked each turn."""
        board, turn = game.board, game.turn
        places = [(b.name, b.hex) for b in game.blocks_of(player) if b.hex not in board.cities]
        self._since = {place: self._since.get(place, turn) for place in places}
        for (name, hex_), since in self._since.items():
            if turn - since >= _LONGEST_WAIT and game.move(game.blocks[name]):
                beside = [other for other in board.neighbours[hex_] if other in board.cities]
                self._until |= dict.fromkeys(beside, turn + _AWAY)
        return [city for city, until in self._until.items() if turn < until]

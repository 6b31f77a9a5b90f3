"""What reading a map needs to know about the content."""

from collections.abc import Mapping
from typing import Protocol

from wkrules.board.board import Board
from wkrules.documents import Text


class Legend(Protocol):
    """Turns the symbols and names written on a map into content ids."""

    @property
    def symbols(self) -> Mapping[str, str]:
        """The terrain id for each character of a grid."""

    def removal(self, symbol: str) -> str:
        """Who took away the terrain that had this symbol, as a hint. Empty if nobody did."""

    def find(self, kind: str, name: Text) -> str | None:
        """The id of a "hexside", "site", "tile" or "player"; None once the mistake is reported."""

    def allows_port(self, terrain: str) -> bool:
        """Whether a city on this terrain may be a port."""

    def tile(self, id: str) -> Board:
        """The tile with an id that `find` gave."""

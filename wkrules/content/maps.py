"""What map grids and tiles need from the packs."""

from collections.abc import Iterable

from wkrules.board import Board, read_tile
from wkrules.content.catalogue import Catalogue
from wkrules.documents import Text, did_you_mean, fold


class PackLegend:
    def __init__(self, catalogue: Catalogue, players: Iterable[str] = ()) -> None:
        self.catalogue = catalogue
        self.players = {fold(name): str(name) for name in players}
        self.symbols: dict[str, str] = {}
        self._ports: set[str] = set()
        self._tiles: dict[str, Board] = {}
        taken: dict[str, Text] = {}
        for entry, table in catalogue.of_kind("terrain"):
            symbol = table["symbol"]
            if symbol in taken:
                notes = ((taken[symbol].place, "it is taken here"),)
                message = f"two terrains have the symbol `{symbol}`"
                catalogue.problems.error(symbol.place, message, "change or patch one", notes)
            elif symbol in "xX":
                catalogue.problems.error(symbol.place, "`x` already means no hex")
            taken[symbol] = symbol
            self.symbols[str(symbol)] = entry.id
            if table.get("allows_port"):
                self._ports.add(entry.id)

    def find(self, kind: str, name: Text) -> str | None:
        if kind != "player":
            return self.catalogue.find_id(kind, name)
        if fold(name) not in self.players:
            hint = did_you_mean(name, self.players.values())
            self.catalogue.problems.error(name.place, f"no player is called `{name}`", hint)
        return self.players.get(fold(name))

    def removal(self, symbol: str) -> str:
        return self.catalogue.removal_hint(
            entry
            for entry in self.catalogue.entries
            if entry.written and entry.kind == "terrain" and entry.written.get("symbol") == symbol
        )

    def allows_port(self, terrain: str) -> bool:
        return terrain in self._ports

    def tile(self, id: str) -> Board:
        if id not in self._tiles:
            table = next(table for e, table in self.catalogue.of_kind("tile") if e.id == id)
            self._tiles[id] = read_tile(table, self, self.catalogue.problems)
        return self._tiles[id]

"""Reading a scenario's map or a pack's tile, from a table that satisfies the schema.

Mistakes go to `problems`, and the board returned is then whatever could be made of the rest.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from wkrules.board.board import Board, City
from wkrules.board.grid import read_grid
from wkrules.board.hexes import DIRECTIONS, beside, hexside, parse_hex
from wkrules.board.legend import Legend
from wkrules.board.regions import find_hex, read_hexes
from wkrules.board.sides import CHAIN, FLANKS, WORD, Bank, along, bank_in, crossed, hand_of, side_at
from wkrules.board.sides import sides_named as sides_named
from wkrules.board.tiles import join_tiles
from wkrules.documents import Place, Problems, Table, Text, fold, quoted
from wkrules.documents.english import either
from wkrules.documents.names import joined_ids, listed, parts_of


def read_map(table: Table, legend: Legend, problems: Problems) -> Board:
    """The board of a `map:`: its `grid` or its `tiles`, with its other keys applied on top."""
    base = None
    if "grid" in table and "tiles" in table:
        problems.error(table.key_place("tiles"), "a map has either `grid` or `tiles`, not both")
    elif "grid" in table:
        base = read_grid(table["grid"], legend, problems)
    elif "tiles" in table:
        base = join_tiles(table["tiles"], legend, problems)
    elif not table.dropped:
        problems.error(table.place, "a map needs `grid` or `tiles`")
    return _furnished(base, table, legend, problems, is_tile=False)


def read_tile(table: Table, legend: Legend, problems: Problems) -> Board:
    """The board of one tile, whose hexsides may lead off its edge."""
    base = None
    if "grid" in table:
        base = read_grid(table["grid"], legend, problems)
    elif not table.dropped:
        problems.error(table.place, "a tile needs `grid`")
    return _furnished(base, table, legend, problems, is_tile=True)


def _furnished(
    base: Board | None, table: Table, legend: Legend, problems: Problems, *, is_tile: bool
) -> Board:
    if base is None:
        return Board({}, {}, {}, {}, {})
    reader = _Features(base, legend, problems, is_tile)
    hexsides, edges = reader.hexsides(table.get("hexsides", {}))
    return replace(
        base,
        hexsides=base.hexsides | hexsides,
        edges=edges,
        cities=base.cities | reader.cities(table.get("cities", {})),
        sites={h: s for h, s in (base.sites | reader.sites(table.get("sites", {}))).items() if s},
        regions=base.regions | reader.regions(table.get("regions", {})),
    )


def _words(key: Text, matches: Iterable[re.Match[str]]) -> list[Text]:
    return [Text(word[0], key.place_at(*word.span())) for word in matches]


class _Features:
    """Reads what stands on and between the hexes of `board`."""

    def __init__(self, board: Board, legend: Legend, problems: Problems, is_tile: bool) -> None:
        self._board = board
        self._legend = legend
        self._problems = problems
        self._is_tile = is_tile
        self._given: dict[str, Place] = {}

    def cities(self, table: Table) -> dict[str, City]:
        cities = {}
        for key, entry in table.items():
            hex = find_hex(key, self._board, self._problems)
            if hex and self._is_first(f"the city at {hex}", key.place):
                cities[hex] = self._city(hex, entry)
        return cities

    def _city(self, hex: str, entry: Table) -> City:
        """A city that a tile has already put here keeps whatever `entry` does not give."""
        old = self._board.cities.get(hex, City("", 1))
        home = old.home
        if "home" in entry and self._is_tile:
            hint = "give `home` where a map places the tile"
            self._problems.error(entry.key_place("home"), "a tile's city has no `home`", hint)
        elif "home" in entry:
            home = self._legend.find("player", entry["home"])
        terrain = self._board.terrain[hex]
        if entry.get("port") and not self._legend.allows_port(terrain):
            message = f"{hex} is {terrain}, where a city cannot be a port"
            self._problems.error(entry.key_place("port"), message)
        return City(
            name=str(entry.get("name", old.name)),
            value=entry.get("value", old.value),
            home=home,
            port=entry.get("port", old.port),
            gold=entry.get("gold", old.gold),
        )

    def sites(self, table: Table) -> dict[str, tuple[str, ...]]:
        sites = {}
        for key, value in table.items():
            hex = find_hex(key, self._board, self._problems)
            names = value if isinstance(value, list) else [value]
            ids = [self._legend.find("site", name) for name in names]
            if hex and self._is_first(f"the site at {hex}", key.place):
                sites[hex] = tuple(dict.fromkeys(id for id in ids if id is not None))
        return sites

    def regions(self, table: Table) -> dict[str, tuple[str, ...]]:
        """By folded name."""
        regions = {}
        for name, value in table.items():
            if parse_hex(name):
                self._problems.error(name.place, f"the region name {quoted(name)} looks like a hex")
            else:
                regions[fold(name)] = read_hexes(value, self._board, self._problems)
        return regions

    def hexsides(
        self, table: Table
    ) -> tuple[dict[tuple[str, str], str], dict[tuple[str, str], str]]:
        """The features between two hexes, and those that lead off the edge.

        A pair or a chain replaces what a bank gives, as a bridge does a river.
        """
        banks: dict[tuple[str, str], str] = {}
        single: dict[tuple[str, str], str] = {}
        for key, value in table.items():
            names = value if isinstance(value, list) else [value]
            feature = joined_ids(self._legend.find("hexside", name) or "" for name in names)
            if bank := bank_in(key):
                for side in self._bank(key, bank):
                    banks[side] = joined_ids([*parts_of(banks.get(side)), *parts_of(feature)])
            elif CHAIN.fullmatch(key):
                for side in self._chain(_words(key, WORD.finditer(key))):
                    if self._is_first(f"the hexside {'-'.join(side)}", key.place):
                        single[side] = feature
            else:
                hint = "write adjacent hexes, such as B1-C1, or B1-C1-D1 for two hexsides"
                self._problems.error(key.place, f"{quoted(key)} is not a hexside", hint)
        between: dict[tuple[str, str], str] = {}
        edges: dict[tuple[str, str], str] = {}
        for side, feature in (banks | single).items():
            if feature:
                (edges if side[1] in DIRECTIONS else between)[side] = feature
        return between, edges

    def _chain(self, words: list[Text]) -> Iterator[tuple[str, str]]:
        """Each hexside that a chain of hexes crosses, as far as its first mistake."""
        if len(words) > 2 and "of" in (word.lower() for word in words[:2]):
            hint = f"write {either(FLANKS)}, as in `south of A3-B3-C3`"
            self._problems.error(words[0].place, f"{quoted(words[0])} is not a side of a run", hint)
            return
        for first, second in pairwise(words):
            if (side := self._side(first, second)) is None:
                return
            yield side

    def _bank(self, key: Text, bank: Bank) -> list[tuple[str, str]]:
        """The hexsides on one flank of a run of hexes."""
        board, problems, words = self._board, self._problems, _words(key, bank.run)
        if len(words) < 2:
            hint = f"write two or more adjacent hexes, as in `{bank.flank} of B2-B3-C4`"
            problems.error(key.place, "a bank needs a run of hexes", hint)
            return []
        run = [hex for word in words if (hex := find_hex(word, board, problems))]
        if len(run) < len(words) or len([*self._chain(words)]) < len(run) - 1:
            return []
        hand = hand_of(bank.flank, run)
        if hand is None:
            message = f"a run from {run[0]} to {run[-1]} has no {bank.flank} side"
            problems.error(key.place, message, "write `left of` or `right of`, as one walks it")
            return []
        ways = {side_at(hex, way): (hex, way) for hex, way in along(run, hand)}
        left_out: set[tuple[str, str]] = set()
        for exception in bank.exceptions:
            named = crossed([word[0] for word in exception])
            if not named or not named.keys() <= ways.keys():
                place = key.place_at(exception[0].start()) if exception else key.place
                hint = f"its hexsides are {listed([f'{a}-{b}' for a, b in ways])}"
                problems.error(place, "`except` needs a hexside of this bank", hint)
            left_out.update(named)
        sides = [
            side if beside(*edge) in board.index else edge
            for side, edge in ways.items()
            if side not in left_out and (self._is_tile or beside(*edge) in board.index)
        ]
        if not sides and not left_out:
            hint = "name the other side, or the hexes of the other bank"
            problems.error(key.place, f"no hex of the map lies {bank.flank} of this run", hint)
        return sides

    def _side(self, first: Text, second: Text) -> tuple[str, str] | None:
        """A pair of hexes, or for the edge of a tile a hex and a direction."""
        board, problems = self._board, self._problems
        a = find_hex(first, board, problems)
        if a is None:
            return None
        b, way = parse_hex(second), second.lower()
        if self._is_tile and way in DIRECTIONS:
            b = beside(a, way)
            if b not in board.index:
                return a, way
        if b is not None and b in board.neighbours[a]:
            return hexside(a, b)
        hint = f"{a} is adjacent to {', '.join(board.neighbours[a]) or 'no other hex'}"
        if b is None:
            message = f"{quoted(second)} is not a hex"
        elif b in board.index:
            message = f"{a} and {b} are not adjacent"
        else:
            message = f"{b} is not on the map"
        if self._is_tile and b not in board.index:
            hint += f"; to lead off the tile, write a direction: {', '.join(DIRECTIONS)}"
        problems.error(second.place, message, hint)
        return None

    def _is_first(self, what: str, place: Place) -> bool:
        if what not in self._given:
            self._given[what] = place
            return True
        notes = [(self._given[what], "it is first given here")]
        self._problems.error(place, f"{what} is given twice", "remove one of them", notes)
        return False

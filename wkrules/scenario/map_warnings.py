"""Slips in a map's rivers and roads. What is like which comes from each hexside's own data."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import pairwise

from wkrules.board import DIRECTIONS, Board, Placement, beside, lay_out, shortest_routes
from wkrules.board.courses import Course
from wkrules.board.sides import FLANKS, WORD, Side, hand_of, is_bank, sides_named
from wkrules.content import Catalogue, PackLegend, Ruleset
from wkrules.content.model import Feature
from wkrules.documents import Place, Problems, Source, Table, Text
from wkrules.documents.english import either
from wkrules.documents.names import parts_of
from wkrules.scenario.loading import LoadedScenario

_RIVERS, _ROADS = ("stream", "span"), ("path", "span")
_LINES = (_RIVERS, ("crest",), ("wall",))
_LONGEST_LINK = 5


def warn_of_lines(loaded: LoadedScenario, problems: Problems) -> None:
    """Of a scenario's map. What lies wholly in one tile is that tile's own affair."""
    table, config = loaded.table["map"], loaded.config
    legend = PackLegend(loaded.catalogue, config.seats)
    placed = lay_out(table["tiles"], legend, problems) if "tiles" in table else None
    lines = _Lines(config.board, table, config.rules, problems, placed or ())
    lines.warn_of_breaks()
    lines.warn_of_seams()


def warn_of_tiles(
    catalogue: Catalogue, rules: Ruleset, own: Container[Source], *, are_placed: bool
) -> None:
    """Where they are placed, the seams tell more of their roads than the rims do."""
    for entry, table in catalogue.of_kind("tile"):
        if table.key_place("hexsides").source in own or (are_placed and entry in catalogue.used):
            lines = _Lines(rules.tiles[entry.id].board, table, rules, catalogue.problems)
            lines.warn_of_breaks()
            if not are_placed:
                lines.warn_of_rim()


def _look_of(feature: Feature) -> str:
    """One that does not say is known by the questions that it answers."""
    hooks = {effect.hook for effect in feature.effects}
    return feature.look or ("stream" if "crosses" in hooks else "path" if "stops" in hooks else "")


class _Lines:
    def __init__(
        self,
        board: Board,
        table: Table,
        rules: Ruleset,
        problems: Problems,
        placed: Iterable[Placement] = (),
    ) -> None:
        self.board, self.table, self.problems = board, table, problems
        self.looks = {id_: _look_of(feature) for id_, feature in rules.hexsides.items()}
        self.keys: list[Text] = sorted(table.get("hexsides", ()), key=is_bank, reverse=True)
        self.written = {side: key for key in self.keys for side in sides_named(key)}
        self.tile_at = {hex_: one for one in placed for hex_ in one.hexes.values()}
        self.edges = board.edges | {e: f for one in placed for e, f in one.edges.items()}
        self.seas = {id_ for id_, terrain in rules.terrain.items() if terrain.look == "waves"}
        self.waters = self.seas | {
            id_
            for id_, terrain in rules.terrain.items()
            for one in (id_, *terrain.counts_as)
            if any(effect.hook == "navigable" for effect in rules.terrain[one].effects)
        }
        self.roads: dict[str, list[Side]] = defaultdict(list)
        for side in self._sides(_ROADS):
            for hex_ in side:
                self.roads[hex_].append(side)

    def _like(self, features: str | None, looks: Container[str]) -> str | None:
        return next((id_ for id_ in parts_of(features) if self.looks[id_] in looks), None)

    def _sides(self, looks: Container[str]) -> dict[Side, str]:
        found = self.board.hexsides.items()
        return {side: id_ for side, features in found if (id_ := self._like(features, looks))}

    def _place(self, *sides: Side) -> Place:
        """The key that gives one of them, or else where its tile is placed."""
        places = [self.written[side].place for side in sides if side in self.written]
        places += [self.tile_at[h].place for side in sides for h in side if h in self.tile_at]
        return places[0] if places else self.table.place

    def warn_of_breaks(self) -> None:
        for looks in _LINES:
            if sides := self._sides(looks):
                course = Course(self.board, sides)
                stubs = {side for key in self.keys for side in self._stubs(key, sides, course)}
                if looks is _RIVERS:  # A gap in a ridge or a wall is a pass or a gate.
                    self._warn_of_gaps(sides, course, stubs)

    def _stubs(self, key: Text, sides: dict[Side, str], course: Course) -> list[Side]:
        """Those of a chain that was meant as a bank, which is warned of."""
        named = [] if is_bank(key) else list(sides_named(key))
        own = [side for side in named if side in sides and self.looks[sides[side]] != "span"]
        pieces = len({course.piece_of(side) for side in own})
        if pieces < 2:
            return []
        run = [word.upper() for word in WORD.findall(key) if word.lower() not in DIRECTIONS]
        flanks = sorted(FLANKS, key=lambda flank: -_squareness(flank, run))[:2]
        forms = either([f"`{flank} of {'-'.join(run)}`" for flank in flanks])
        self.problems.warn(
            key.place,
            f"a chain gives the hexsides that it crosses, so this {sides[own[0]]} is in"
            f" {pieces} stubs that do not meet",
            f"for one that runs beside these hexes, write {forms}; if stubs are meant, write pairs",
        )
        return own

    def _warn_of_gaps(self, sides: dict[Side, str], course: Course, stubs: set[Side]) -> None:
        water = {hex_ for hex_, kind in self.board.terrain.items() if kind in self.waters}
        spans = [id_ for id_, look in self.looks.items() if look == "span"]
        for ends, missing in course.gaps(water):
            tiles = {id(self.tile_at.get(hex_)) for side in (*ends, *missing) for hex_ in side}
            is_written = not self.written.keys().isdisjoint((*ends, *missing))
            is_a_tiles = self.tile_at and len(tiles) == 1 and not is_written
            if is_a_tiles or stubs.intersection(ends) or any(map(self._is_filled, missing)):
                continue
            river = min((sides[end] for end in ends), key=spans.__contains__)
            names = ["-".join(side) for side in missing]
            hint = f"add {either([f'`{name}: {river}`' for name in names], 'and')}"
            crossing = [side for side in missing if self.board.feature(*side)]
            if crossing and spans:
                hint = f"where a road crosses it, write `{'-'.join(crossing[0])}: {spans[0]}`"
            elif not crossing:
                hint += "; for a ford, give that hexside a feature of your own"
            message = f"the {river} has a gap at {either(names, 'and')}"
            self.problems.warn(self._place(*crossing, *ends), message, hint)

    def _is_filled(self, side: Side) -> bool:
        """By something that was put there, such as a ford, and not by a road on its way past."""
        onward = {other for hex_ in side for other in self.roads.get(hex_, ())} - {side}
        passing = {id_ for other in onward for id_ in self.board.features(*other)}
        return not passing.issuperset(self.board.features(*side))

    def _dead_ends(self) -> dict[str, tuple[Side, str]]:
        """Each hex where a road stops with nothing to stop for, and its last hexside."""
        board, paths = self.board, self._sides(("path",))
        leaving = {
            hex_
            for (hex_, way), features in self.edges.items()
            if self._like(features, _ROADS) and beside(hex_, way) not in board.index
        }
        return {
            hex_: (sides[0], paths[sides[0]])
            for hex_, sides in self.roads.items()
            if len(sides) == 1 and sides[0] in paths and hex_ not in leaving
            if hex_ not in board.cities and hex_ not in board.sites
            if board.terrain[hex_] not in self.seas
        }

    def warn_of_rim(self) -> None:
        for hex_, (side, road) in self._dead_ends().items():
            if ways := [way for way in DIRECTIONS if beside(hex_, way) not in self.board.index]:
                message = f"the {road} ends at {hex_}, on the tile's rim, and does not leave it"
                hint = f"to cross the seam, add {either([f'`{hex_}-{w}: {road}`' for w in ways])}"
                self.problems.warn(self._place(side), message, hint)

    def warn_of_seams(self) -> None:
        board, tile_at, linked = self.board, self.tile_at, set()
        ends = self._dead_ends()
        for hex_, (side, road) in ends.items():
            own = tile_at.get(hex_)
            is_on_seam = any(tile_at.get(other) is not own for other in board.neighbours[hex_])
            if not is_on_seam or side in self.written or hex_ in linked:
                continue
            hint = "continue it under the map's `hexsides`"
            if link := self._link(hex_, side, ends):
                hint += f", as in `{'-'.join(link)}: {road}`"
                linked.add(link[-1])
            hint += ", or slide a tile with `down` or `right`"
            before = next(other for other in side if other != hex_)
            message = f"the {road} ends at {hex_}, at a seam between tiles"
            self.problems.warn((tile_at.get(before) or tile_at[hex_]).place, message, hint)

    def _link(self, end: str, last: Side, others: Container[str]) -> list[str]:
        """The shortest way by bare hexsides to another dead end or another tile's road or city."""
        board, before = self.board, next(hex_ for hex_ in last if hex_ != end)

        def cost(a: str, b: str) -> int | None:
            return None if board.feature(a, b) or board.terrain[b] in self.seas else 1

        routes = [
            [end, *route]
            for goal, (_, route) in shortest_routes(board, end, _LONGEST_LINK, cost).items()
            if route and (goal in self.roads or goal in board.cities)
            if goal in others or self.tile_at.get(goal) is not self.tile_at.get(before)
        ]
        return min(routes, key=len, default=[])


def _squareness(flank: str, run: list[str]) -> float:
    """How well a word names a side of a run: the share of its steps that agree."""
    hand = hand_of(flank, run)
    if flank == hand:
        return 0.75
    return sum(hand_of(flank, step) == hand for step in pairwise(run)) / len(run[1:]) if hand else 0

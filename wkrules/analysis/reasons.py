"""Why a side wins: the courses of many games, added up in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import sqrt
from typing import Any

from wkrules.analysis.course import Standing, ahead_since
from wkrules.analysis.intervals import wilson
from wkrules.analysis.referee import Result
from wkrules.engine import NEUTRAL, GameConfig

_Point = tuple[str, str, str]
"""A side, a kind of deed, and what it was done to."""
_POINTS_A_SIDE = 4
_FEWEST_GAMES = 3
"""With a deed, and without it, for the two to be compared."""
_WORTH_TELLING, _CLEAR = 1.96, 3.3
"""In standard errors. Dozens of deeds are tried, so only one in a thousand may be clear by luck."""


class Reasons:
    def __init__(self, config: GameConfig) -> None:
        self._config = config
        seats = config.seats.values()
        self._sides = list(dict.fromkeys(seat.side for seat in seats if seat.kind != NEUTRAL))
        self._games = 0
        self._wins: Counter[str] = Counter()
        self._reached: Counter[tuple[str | None, int]] = Counter()
        """By winner, or None for all games, and turn."""
        self._sums: Counter[tuple[str | None, int, str, str]] = Counter()
        self._leads: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        self._first_done: dict[_Point, Counter[int]] = defaultdict(Counter)
        self._won_after: Counter[_Point] = Counter()
        self._places: dict[str, Counter[str]] = defaultdict(Counter)
        self._by_side: Counter[tuple[str, str, str]] = Counter()

    def add(self, result: Result) -> None:
        course = result.course
        self._games += 1
        self._wins.update(result.winners)
        for winner in (None, *result.winners):
            for turn, standing in course.standings.items():
                self._reached[winner, turn] += 1
                for measure, figures in zip(Standing._fields, standing, strict=True):
                    for side, figure in figures.items():
                        self._sums[winner, turn, measure, side] += figure
        for side in result.winners:
            for measure in Standing._fields:
                if (turn_ahead := ahead_since(course, side, measure)) is not None:
                    self._leads[side, measure][turn_ahead] += 1
        self._add_deeds(result)
        falls = [deed.what for deed in course.deeds if deed.kind == "takes_city"]
        for what, hexes in (("battles", course.battles), ("falls", falls)):
            for hex_, count in Counter(hexes).items():
                self._places[hex_].update({what: count, f"games_with_{what}": 1})

    def _add_deeds(self, result: Result) -> None:
        deeds, first = result.course.deeds, dict[_Point, int]()
        for turn, side, kind, what in deeds:
            first.setdefault((side, kind, what), turn)
            self._by_side[side, kind, what] += 1
        if battle := next((deed for deed in deeds if deed.kind == "wins_battle"), None):
            first[battle.side, "wins_first_battle", ""] = battle.turn
        for point, turn in first.items():
            self._first_done[point][turn] += 1
            self._won_after[point] += point[0] in result.winners

    def summary(self) -> dict[str, Any]:
        winners = [side for side in self._sides if self._wins[side]]
        return {
            "by_turn": self._by_turn(None),
            "winners": [
                {
                    "side": side,
                    "wins": self._wins[side],
                    "ahead_in_score": self._lead(side, "scores"),
                    "ahead_in_strength": self._lead(side, "strength"),
                    "by_turn": self._by_turn(side),
                }
                for side in winners
            ],
            "turning_points": [point for side in winners for point in self._turning_points(side)],
            "places": [
                self._place(hex_) for hex_ in self._config.board.hexes if hex_ in self._places
            ],
        }

    def _by_turn(self, winner: str | None) -> list[dict[str, Any]]:
        """Averages over the games that lasted so long."""
        sides = {"scores": self._sides, "strength": dict.fromkeys(self._config.side.values())}
        rows = []
        for turn in sorted(turn for who, turn in self._reached if who == winner):
            games = self._reached[winner, turn]
            row: dict[str, Any] = {"turn": turn, "games": games}
            for measure, names in sides.items():
                row[measure] = {
                    side: round(self._sums[winner, turn, measure, side] / games, 2)
                    for side in names
                }
            rows.append(row)
        return rows

    def _lead(self, side: str, measure: str) -> dict[str, Any]:
        turns = self._leads[side, measure]
        return {"games": turns.total(), "since": median(turns) if turns else None}

    def _turning_points(self, side: str) -> list[dict[str, Any]]:
        """The deeds that best tell the side's wins from its other games."""
        found = sorted(self._contrasts(side), key=lambda one: (-round(one[0], 6), one[1]))
        points, seen = [], set()
        for errors, point in found:
            games, won = self._first_done[point].total(), self._won_after[point]
            # To win the battle in a city and to take it are mostly one thing.
            subject = point[2] if point[1] in ("wins_battle", "takes_city") else point
            if subject not in seen:
                seen.add(subject)
                points.append(
                    {
                        **dict(zip(("side", "kind", "what"), point, strict=True)),
                        "games": games,
                        "turn": median(self._first_done[point]),
                        "with": wilson(won, games),
                        "without": wilson(self._wins[side] - won, self._games - games),
                        "clear": errors >= _CLEAR,
                    }
                )
        return points[:_POINTS_A_SIDE]

    def _contrasts(self, side: str) -> Iterator[tuple[float, _Point]]:
        rate = self._wins[side] / self._games
        for point, turns in self._first_done.items():
            games, others = turns.total(), self._games - turns.total()
            if point[0] == side and min(games, others) >= _FEWEST_GAMES and rate < 1:
                won = self._won_after[point]
                difference = won / games - (self._wins[side] - won) / others
                spread = 1 / games + 1 / others
                # With Yates's correction, or a handful of games would seem to prove something.
                errors = (abs(difference) - spread / 2) / sqrt(rate * (1 - rate) * spread)
                if errors >= _WORTH_TELLING:
                    yield errors, point

    def _place(self, hex_: str) -> dict[str, Any]:
        city, counts = self._config.board.cities.get(hex_), self._places[hex_]
        place: dict[str, Any] = {"hex": hex_, "city": (city and city.name) or None}
        for figure in ("battles", "games_with_battles", "falls", "games_with_falls"):
            place[figure] = counts[figure]
        for key, kind in (("won_by", "wins_battle"), ("taken_by", "takes_city")):
            times = {side: self._by_side[side, kind, hex_] for side in self._config.side.values()}
            place[key] = {side: count for side, count in times.items() if count}
        return place


def median(counts: Mapping[int, int]) -> int:
    """The lower, if there are two."""
    left = (sum(counts.values()) + 1) // 2
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value

"""How one game went, read from its events: where each turn left the sides, and what they did."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wkrules.engine import NEUTRAL, Event, GameConfig

Data = Mapping[str, Any]


class Standing(NamedTuple):
    """By the scenario's sides, whatever became of them in play."""

    scores: dict[str, int]
    strength: dict[str, int]
    """Steps on the map. Neutral sides have it too."""


class Deed(NamedTuple):
    turn: int
    side: str
    kind: str
    """`moves_first` on turn 1; `wins_battle` or `takes_city`, at a hex; `loses_block`, one that
    the scenario names; `takes_action`; or `carries`, a kind of artifact."""
    what: str


@dataclass
class Course:
    standings: dict[int, Standing] = field(default_factory=dict)
    """After each turn, and for 0, after set-up."""
    deeds: list[Deed] = field(default_factory=list)
    battles: list[str] = field(default_factory=list)
    """The hex of each."""
    visited: set[tuple[str, str]] = field(default_factory=set)
    """Each side, with each hex that its blocks stood in."""
    arrived: set[str] = field(default_factory=set)
    """Of the blocks that the scenario keeps waiting."""


def course_of(config: GameConfig, opening: Mapping[str, int], events: Iterable[Event]) -> Course:
    """`opening` has the scores before the game."""
    reader = _Reader(config, opening)
    for kind, data in events:
        if read := _READERS.get(kind):
            read(reader, data)
    return reader.course


def margin(figures: Mapping[str, int], side: str) -> int:
    """Over the best of the others."""
    return figures[side] - max((n for other, n in figures.items() if other != side), default=0)


def ahead_since(course: Course, side: str, measure: str) -> int | None:
    """The turn from whose end the side led for good, in `scores` or in `strength`."""
    since = None
    for turn, standing in reversed(course.standings.items()):
        if margin(getattr(standing, measure), side) <= 0:
            break
        since = turn
    return since


def best_turn(course: Course, side: str) -> int | None:
    """The one that most improved the side's margins, each as a share of the most in play."""
    turns, gains = list(course.standings), [0.0] * (len(course.standings) - 1)
    for figures in zip(*course.standings.values(), strict=True):
        most = max(sum(map(abs, one.values())) for one in figures) or 1
        for at in range(len(gains)):
            gains[at] += (margin(figures[at + 1], side) - margin(figures[at], side)) / most
    return turns[1 + gains.index(max(gains))] if gains and max(gains) > 0 else None


class _Reader:
    def __init__(self, config: GameConfig, opening: Mapping[str, int]) -> None:
        self.course, self._config, self._opening = Course(), config, opening
        self._turn = 0
        self._sides: Mapping[str, str] = config.side
        """As they now are."""
        blocks = config.opening.blocks.values()
        self._owners = {block.name: block.owner for block in blocks}
        self._steps = {block.name: block.steps for block in blocks}
        """Of the blocks on the map."""
        self._camps: dict[str, list[str]] = {}
        self.course.visited = {(config.side[block.owner], block.hex) for block in blocks}

    def _note(self, player: str, kind: str, what: str = "") -> None:
        self.course.deeds.append(Deed(self._turn, self._config.side[player], kind, what))

    def _stand(self, scores: Mapping[str, int]) -> None:
        standing = Standing({}, dict.fromkeys(self._config.side.values(), 0))
        for seat in self._config.seats.values():
            if seat.kind != NEUTRAL:
                standing.scores.setdefault(seat.side, scores.get(self._sides[seat.name], 0))
        for block, steps in self._steps.items():
            standing.strength[self._config.side[self._owners[block]]] += steps
        self.course.standings[self._turn] = standing

    def begin_turn(self, data: Data) -> None:
        if not self._turn:
            self._stand(self._opening)
        self._turn = data["turn"]

    def score(self, data: Data) -> None:
        self._stand(data["scores"])

    def change_sides(self, data: Data) -> None:
        self._sides = data["sides"]

    def initiative(self, data: Data) -> None:
        if self._turn == 1 and data["order"]:
            self._note(data["order"][0], "moves_first")

    def appear(self, data: Data) -> None:
        self._owners[data["block"]], self._steps[data["block"]] = data["player"], data["steps"]
        if data["block"] in self._config.opening.off_map:
            self.course.arrived.add(data["block"])
        self.move(data)

    def move(self, data: Data) -> None:
        self.course.visited.add((self._config.side[data["player"]], data["hex"]))

    def set_steps(self, data: Data) -> None:
        if data["block"] in self._steps:
            self._steps[data["block"]] = data["steps"]

    def pay(self, data: Data) -> None:
        if (payer := data.get("payer", data["block"])) in self._steps:
            self._steps[payer] -= data["cost"]

    def merge(self, data: Data) -> None:
        self._steps[data["block"]] -= data["change"]
        self._steps[data["into"]] = data["steps"]

    def convert(self, data: Data) -> None:
        self._owners[data["block"]] = data["player"]

    def leave(self, data: Data) -> None:
        self._steps.pop(data["block"], None)

    def eliminate(self, data: Data) -> None:
        self.leave(data)
        opening = self._config.opening
        if data["block"] in opening.blocks or data["block"] in opening.off_map:
            self._note(data["player"], "loses_block", data["block"])

    def battle(self, data: Data) -> None:
        self.course.battles.append(data["hex"])
        self._camps = {
            camp: [block["player"] for block in data[f"{camp}s"]]
            for camp in ("attacker", "defender")
        }

    def swap(self, data: Data) -> None:
        self._camps = dict(zip(self._camps, reversed(self._camps.values()), strict=True))

    def end_battle(self, data: Data) -> None:
        winners = self._camps.get(data["winner"], ())
        for player in {self._config.side[player]: player for player in winners}.values():
            self._note(player, "wins_battle", data["hex"])

    def control(self, data: Data) -> None:
        player, former = data["player"], data["former"]
        if player and self._turn and self._sides[player] != self._sides.get(former):
            self._note(player, "takes_city", data["hex"])

    def act(self, data: Data) -> None:
        self._note(data["player"], "takes_action", data["action"])

    def give(self, data: Data) -> None:
        self._note(data["player"], "carries", data["kind"])


_READERS = {
    **dict.fromkeys(("raise", "recruit", "appear"), _Reader.appear),
    **dict.fromkeys(("move", "sail", "teleport", "retreat", "regroup"), _Reader.move),
    **dict.fromkeys(("hit", "steps", "build", "transform"), _Reader.set_steps),
    **dict.fromkeys(("cast", "dispel"), _Reader.pay),
    **dict.fromkeys(("withdraw", "disband"), _Reader.leave),
    **dict.fromkeys(("score", "game_over"), _Reader.score),
    "turn": _Reader.begin_turn,
    "side_change": _Reader.change_sides,
    "initiative": _Reader.initiative,
    "merge": _Reader.merge,
    "convert": _Reader.convert,
    "eliminate": _Reader.eliminate,
    "battle": _Reader.battle,
    "swap": _Reader.swap,
    "battle_end": _Reader.end_battle,
    "control": _Reader.control,
    "action": _Reader.act,
    "give": _Reader.give,
}

"""What a player can remember of blocks that are face down again, from their own events alone."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.events import Record, seen_by

Data = Mapping[str, Any]
_FAINT = 0.02
"""A chance too small to keep."""
_CARRIED = 0.1
"""How likely a block with no move is to be the one that sails, regroups or is spirited away."""
_UNSEEN_NEED = 0.25
"""How likely a block that was never seen is to be short of steps."""


class Sighting(NamedTuple):
    """Another player's block, as it was last seen. One only seen being recruited has no name."""

    owner: str
    name: str | None
    unit: str | None
    steps: int
    gold: float
    """Its likely share of what has been spent since, in the cities where it stood."""
    places: Mapping[str, float]
    """By hex, the chance that it is there. What is short of 1 is the chance that it has gone."""


@dataclass(eq=False)
class _Trail:
    owner: str
    name: str | None
    unit: str | None
    steps: int
    places: dict[str, float]
    gold: float = 0.0


class Memory:
    """When a hidden block leaves a stack, any of those that can move may be the one."""

    def __init__(self, config: GameConfig, player: str) -> None:
        self.units, self.player = config.rules.units, player
        self._stacks = Counter((block.owner, block.hex) for block in config.opening.blocks.values())
        """How many blocks each player has in each hex, which everyone can see."""
        self._trails: list[_Trail] = []
        self._read = 0
        self._last: Record | None = None

    def follows(self, log: Sequence[Record]) -> bool:
        """False once an event that it has read is undone."""
        return not self._read or (len(log) >= self._read and log[self._read - 1] is self._last)

    def sightings(self, log: Sequence[Record]) -> tuple[Sighting, ...]:
        if len(log) > self._read:
            telling = [record for record in log[self._read :] if record.kind in _READERS]
            for kind, data in seen_by(self.player, telling):
                _READERS[kind](self, data)
            self._read, self._last = len(log), log[-1]
            self._trails = [trail for trail in self._trails if trail.places]
        return tuple(
            [Sighting(t.owner, t.name, t.unit, t.steps, t.gold, {**t.places}) for t in self._trails]
        )

    def _named(self, name: str | None) -> _Trail | None:
        for trail in self._trails if name else ():
            if trail.name == name and trail.places:
                return trail
        return None

    def _at(self, owner: str, hex_: str) -> list[_Trail]:
        return [trail for trail in self._trails if hex_ in trail.places and trail.owner == owner]

    def _see(self, faces: Sequence[Data], hex_: str | None = None) -> None:
        shown: dict[tuple[str, str], list[str]] = {}
        for face in faces:
            owner, name, where = face["player"], face["block"], hex_ or face["hex"]
            if old := self._named(name):
                old.places = {}
            if where and owner != self.player:
                self._trails.append(_Trail(owner, name, face["unit"], face["steps"], {where: 1.0}))
                shown.setdefault((owner, where), []).append(name)
        for (owner, where), names in shown.items():
            if len(names) >= self._stacks[owner, where]:
                for trail in self._at(owner, where):
                    if trail.name not in names:
                        _rule_out(trail, where)

    def _line_up(self, data: Data) -> None:
        self._see([*data["attackers"], *data["defenders"]], data["hex"])

    def _arrive(self, data: Data) -> None:
        self._stacks[data["player"], data["hex"]] += 1
        if "unit" in data:
            self._see([data])

    def _recruit(self, data: Data) -> None:
        self._arrive(data)
        if "unit" not in data:
            self._trails.append(_Trail(data["player"], None, None, 0, {data["hex"]: 1.0}))

    def _travel(self, data: Data, slow: float = _CARRIED) -> None:
        if data["player"] != self.player and data["origin"] != data["hex"]:
            self._leave(data["player"], data.get("block"), data["origin"], data["hex"], slow)

    def _vanish(self, data: Data) -> None:
        self._leave(data["player"], data.get("block"), data["hex"], None)

    def _convert(self, data: Data) -> None:
        trail, hex_ = self._named(data.get("block")), data["hex"]
        self._leave(data["former"], data.get("block"), hex_, None)
        self._stacks[data["player"], hex_] += 1
        if trail and hex_ and data["player"] != self.player:
            self._trails.append(
                _Trail(data["player"], trail.name, trail.unit, trail.steps, {hex_: 1.0})
            )

    def _leave(
        self, owner: str, name: str | None, origin: str, to: str | None, slow: float = 1.0
    ) -> None:
        there = self._at(owner, origin)
        if name:
            if trail := self._named(name):
                trail.places = {to: 1.0} if to else {}
        elif there:
            self._share_out(there, self._stacks[owner, origin], origin, to, slow)
        self._stacks[owner, origin] -= 1
        if to:
            self._stacks[owner, to] += 1
        if self._stacks[owner, origin] <= 0:
            for trail in there:
                if origin in trail.places:
                    _rule_out(trail, origin)

    def _share_out(
        self, there: list[_Trail], count: int, origin: str, to: str | None, slow: float
    ) -> None:
        """`slow` is how likely a block with no move is to be the one, against any other."""
        fixed = [t for t in there if t.unit and not self.units[t.unit].move]
        weights = count - (1 - slow) * fsum(trail.places[origin] for trail in fixed)
        for trail in there:
            here = trail.places.pop(origin)
            gone = here * (slow if trail in fixed and weights >= 1 else 1) / max(weights, 1)
            if here - gone > _FAINT:
                trail.places[origin] = here - gone
            if to and (gone > _FAINT or to in trail.places):
                trail.places[to] = trail.places.get(to, 0.0) + gone

    def _steps(self, data: Data) -> None:
        if (trail := self._named(data.get("payer", data.get("block")))) and "steps" in data:
            trail.steps, trail.gold = data["steps"], 0.0
            trail.unit = data.get("unit", trail.unit)

    def _dispel(self, data: Data) -> None:
        if trail := self._named(data["block"]):
            trail.steps -= data.get("cost", 1)  # An old save does not say.

    def _spending(self, data: Data) -> None:
        for city in data["cities"]:
            hex_, spent = city["hex"], -city["change"]
            there = [trail for trail in self._trails if hex_ in trail.places]
            if there and spent > 0:
                self._spend(there, hex_, spent)

    def _spend(self, there: list[_Trail], hex_: str, gold: int) -> None:
        """It is shared among the blocks that are short of steps."""
        unseen, needy = float(self._stacks[there[0].owner, hex_]), 0.0
        for trail in there:
            unseen -= trail.places[hex_]
            needy += trail.places[hex_] * (self._lack(trail) > 0)
        needy += _UNSEEN_NEED * max(0.0, unseen)
        for trail in there:
            trail.gold += min(self._lack(trail), gold * trail.places[hex_] / max(needy, 1.0))

    def _lack(self, trail: _Trail) -> float:
        """The gold that it could yet take."""
        if trail.unit is None:
            return float("inf")
        unit = self.units[trail.unit]
        return max(0.0, (unit.steps - trail.steps) * unit.cost - trail.gold)


def _rule_out(trail: _Trail, hex_: str) -> None:
    """One with no name may be among those seen there, so it is no likelier elsewhere."""
    chance = trail.places.pop(hex_)
    if chance > 1 - _FAINT or (trail.name is None and chance >= 0.5):
        trail.places = {}
    elif trail.name:
        trail.places = {other: share / (1 - chance) for other, share in trail.places.items()}


_READERS: dict[str, Callable[[Memory, Data], None]] = {
    "battle": Memory._line_up,
    "commit": lambda memory, data: memory._see([data]),
    "scout": lambda memory, data: memory._see(data["blocks"]),
    "move": lambda memory, data: memory._travel(data, slow=0.0),
    "recruit": Memory._recruit,
    "convert": Memory._convert,
    "dispel": Memory._dispel,
    "spending": Memory._spending,
    **dict.fromkeys(("raise", "appear"), Memory._arrive),
    **dict.fromkeys(("sail", "teleport", "retreat", "regroup", "aside"), Memory._travel),
    **dict.fromkeys(("eliminate", "disband", "withdraw"), Memory._vanish),
    **dict.fromkeys(("hit", "steps", "cast", "build", "transform"), Memory._steps),
}

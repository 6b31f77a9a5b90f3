"""What each unit and spell did in one game, read from its events."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from wkrules.engine.events import Event
from wkrules.engine.setting import Setting

Data = Mapping[str, Any]
_NEXT_ORDER = frozenset(
    {"fire", "pass", "cast", "action", "move", "sail", "round", "battle_end", "phase", "score"}
)
"""What happens after one of these is no longer the last spell's doing."""


@dataclass
class _Blow:
    """Hits that were rolled and have yet to land."""

    block: str | None
    spell: str | None
    left: int


class Ledger:
    def __init__(self, setting: Setting, events: Iterable[Event]) -> None:
        self.counts: Counter[tuple[str, str, str]] = Counter()
        """By `unit`, `spell` or `game`, an id, and a figure."""
        self.users: dict[tuple[str, str], set[str]] = {}
        """The sides that fielded each unit, or cast each spell."""
        self.granted: set[str] = set()
        self._setting = setting
        self._blocks: dict[str, tuple[str, str]] = {}
        """Each block's unit and side."""
        self._blows: list[_Blow] = []
        self._cast: Data | None = None
        for block in setting.opening.blocks.values():
            facts = {"block": block.name, "unit": block.unit, "steps": block.steps}
            self._appear({**facts, "player": block.owner})
        for kind, data in events:
            if kind in _NEXT_ORDER:
                self._blows, self._cast = [], None
            if read := _READERS.get(kind):
                read(self, data)

    def _unit(self, block: str | None, figure: str, amount: int = 1) -> None:
        if block in self._blocks:
            self.counts["unit", self._blocks[block][0], figure] += amount

    def _spell(self, figure: str, amount: int = 1) -> None:
        if self._cast:
            self.counts["spell", self._cast["spell"], figure] += amount

    def _field(self, data: Data) -> None:
        side = self._setting.side[data["player"]]
        self._blocks[data["block"]] = (data["unit"], side)
        self.users.setdefault(("unit", data["unit"]), set()).add(side)
        self._unit(data["block"], "blocks")

    def _appear(self, data: Data) -> None:
        """A block that nobody paid for counts at its printed price."""
        self._field(data)
        printed = self._setting.rules.units[data["unit"]].cost * data["steps"]
        self._unit(data["block"], "gold", data.get("cost", printed))
        if data.get("how") in ("summon", "conjure"):
            self._spell("steps_gained", data["steps"])

    def _convert(self, data: Data) -> None:
        if known := self._blocks.get(data["block"]):
            self._blocks[data["block"]] = (known[0], self._setting.side[data["player"]])

    def _build(self, data: Data) -> None:
        self._unit(data["block"], "gold", data["cost"])

    def _roll(self, data: Data) -> None:
        spell = self._cast["spell"] if self._cast and self._cast["block"] == data["block"] else None
        self._blows.append(_Blow(data["block"], spell, data["hits"]))

    def _hit(self, data: Data) -> None:
        self._unit(data["block"], "steps_lost")
        self._land(data)

    def _land(self, data: Data) -> None:
        """It is from the latest roll with hits left, or failing that from the spell being cast."""
        blow = next((blow for blow in reversed(self._blows) if blow.left), None)
        if blow is None:
            self._harm(data, 1)
            return
        blow.left -= 1
        if self._are_enemies(blow.block, data):
            self._unit(blow.block, "hits")
            if blow.spell:
                self.counts["spell", blow.spell, "hits"] += 1

    def _harm(self, victim: Data, steps: int) -> None:
        if self._cast and self._are_enemies(self._cast["block"], victim):
            self._unit(self._cast["block"], "hits", steps)
            self._spell("hits", steps)

    def _are_enemies(self, block: str | None, victim: Data) -> bool:
        return (
            block in self._blocks and self._blocks[block][1] != self._setting.side[victim["player"]]
        )

    def _rout(self, data: Data) -> None:
        if self._cast:
            self._land(data)

    def _steps(self, data: Data) -> None:
        if data["change"] > 0:
            self._spell("steps_gained", data["change"])
        else:
            self._unit(data["block"], "steps_lost", -data["change"])
            self._harm(data, -data["change"])

    def _eliminate(self, data: Data) -> None:
        self._unit(data["block"], "eliminated")

    def _casting(self, data: Data) -> None:
        self._cast = data
        self._spell("casts")
        self._spell("steps_paid", data["cost"])
        side = self._setting.side[data["player"]]
        self.users.setdefault(("spell", data["spell"]), set()).add(side)

    def _dispel(self, data: Data) -> None:
        self._spell("dispelled", int(data["success"]))

    def _grant(self, data: Data) -> None:
        if data["trait"]:
            self.granted.add(data["trait"])

    def _battle(self, data: Data) -> None:
        self.counts["game", "", "battles"] += 1

    def _control(self, data: Data) -> None:
        """From one side to another: taking a city that nobody held does not count."""
        side, player, former = self._setting.side, data["player"], data["former"]
        if player and former and side[player] != side[former]:
            self.counts["game", "", "cities_changed"] += 1


_READERS = {
    **dict.fromkeys(("raise", "recruit", "appear"), Ledger._appear),
    **dict.fromkeys(("fire", "strike"), Ledger._roll),
    "transform": Ledger._field,
    "convert": Ledger._convert,
    "build": Ledger._build,
    "hit": Ledger._hit,
    "rout": Ledger._rout,
    "steps": Ledger._steps,
    "eliminate": Ledger._eliminate,
    "cast": Ledger._casting,
    "dispel": Ledger._dispel,
    "grant": Ledger._grant,
    "battle": Ledger._battle,
    "control": Ledger._control,
}

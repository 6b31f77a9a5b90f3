"""What each unit, spell and artifact did in one game, read from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from wkrules.engine import Event, GameConfig

Data = Mapping[str, Any]
Means = tuple[str, str]
"""`spell` or `artifact`, and an id: what shares the credit for a block's deed."""
_NEXT_ORDER = frozenset(
    {"fire", "pass", "cast", "action", "move", "sail", "round", "battle_end", "phase", "score"}
)
"""What happens after one of these is no longer the last spell's doing."""


@dataclass
class _Roll:
    """Hits that were rolled and have yet to land."""

    block: str | None
    means: tuple[Means, ...]
    left: int


class Ledger:
    def __init__(self, config: GameConfig, events: Iterable[Event]) -> None:
        self.counts: Counter[tuple[str, str, str]] = Counter()
        """By `unit`, `spell`, `artifact` or `game`, an id, and a figure."""
        self.users: dict[tuple[str, str], set[str]] = defaultdict(set)
        """The sides that fielded each unit, cast each spell, or carried each artifact."""
        self.granted: set[str] = set()
        self._config = config
        self._blocks: dict[str, tuple[str, str]] = {}
        """Each block's unit and player."""
        self._sides: Mapping[str, str] = config.side
        """As they now are. `users` goes by those of the scenario."""
        self._artifacts: dict[str, str] = {}
        """Each artifact's kind."""
        self._wielding: dict[str, str] = {}
        self._rolls: list[_Roll] = []
        self._cast: Data | None = None
        for block in config.opening.blocks.values():
            facts = {"block": block.name, "unit": block.unit, "steps": block.steps}
            self._appear({**facts, "player": block.owner})
        for one in config.opening.artifacts.values():
            facts = {"artifact": one.name, "kind": one.kind, "change": one.steps}
            self._charge(facts)
            if one.carrier:
                self._give({**facts, "player": one.owner})
        for kind, data in events:
            if kind in _NEXT_ORDER:
                self._rolls, self._cast = [], None
            if read := _READERS.get(kind):
                read(self, data)

    def _unit(self, block: str | None, figure: str, amount: int = 1) -> None:
        if block in self._blocks:
            self.counts["unit", self._blocks[block][0], figure] += amount

    def _magic(self) -> tuple[Means, ...]:
        """The spell being cast, and the item that paid for it."""
        if self._cast is None:
            return ()
        spell, item = ("spell", self._cast["spell"]), self._artifacts.get(self._cast["payer"])
        return (spell, ("artifact", item)) if item else (spell,)

    def _spell(self, figure: str, amount: int = 1) -> None:
        for kind, id_ in self._magic():
            self.counts[kind, id_, figure] += amount

    def _field(self, data: Data) -> None:
        side = self._config.side[data["player"]]
        self._blocks[data["block"]] = (data["unit"], data["player"])
        self.users["unit", data["unit"]].add(side)
        self._unit(data["block"], "blocks")

    def _appear(self, data: Data) -> None:
        """A block that nobody paid for counts at its printed price."""
        self._field(data)
        printed = self._config.rules.units[data["unit"]].cost * data["steps"]
        self._unit(data["block"], "gold", data.get("cost", printed))
        if data.get("how") in ("summon", "conjure"):
            self._spell("steps_gained", data["steps"])

    def _transform(self, data: Data) -> None:
        if data["block"] in self._blocks:  # One that has yet to come on is counted when it does.
            self._field(data)

    def _convert(self, data: Data) -> None:
        if known := self._blocks.get(data["block"]):
            self._blocks[data["block"]] = (known[0], data["player"])

    def _side_change(self, data: Data) -> None:
        self._sides = data["sides"]

    def _build(self, data: Data) -> None:
        self._unit(data["block"], "gold", data["cost"])

    def _roll(self, data: Data) -> None:
        means = self._magic() if self._cast and self._cast["block"] == data["block"] else ()
        self._rolls.append(_Roll(data["block"], means, data["hits"]))

    def _fire(self, data: Data) -> None:
        weapon = self._wielding.get(data["block"])
        means = (("artifact", weapon),) if weapon else ()
        self._rolls.append(_Roll(data["block"], means, data["hits"]))

    def _hit(self, data: Data) -> None:
        self._unit(data["block"], "steps_lost")
        self._land(data)

    def _land(self, data: Data) -> None:
        """It is from the latest roll with hits left, or failing that from the spell being cast."""
        roll = next((roll for roll in reversed(self._rolls) if roll.left), None)
        if roll is None:
            self._harm(data, 1)
            return
        roll.left -= 1
        if self._are_enemies(roll.block, data):
            self._unit(roll.block, "hits")
            for kind, id_ in roll.means:
                self.counts[kind, id_, "hits"] += 1

    def _harm(self, victim: Data, steps: int) -> None:
        if self._cast and self._are_enemies(self._cast["block"], victim):
            self._unit(self._cast["block"], "hits", steps)
            self._spell("hits", steps)

    def _are_enemies(self, block: str | None, victim: Data) -> bool:
        side = self._sides
        return block in self._blocks and side[self._blocks[block][1]] != side[victim["player"]]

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
        self.users["spell", data["spell"]].add(self._config.side[data["player"]])

    def _dispel(self, data: Data) -> None:
        self._spell("dispelled", int(data["success"]))

    def _charge(self, data: Data) -> None:
        """Each step counts at its printed price, whether bought, listed or found."""
        name, kind = data["artifact"], data["kind"]
        cost = self._config.rules.artifacts[kind].cost
        self.counts["artifact", kind, "pieces"] += name not in self._artifacts
        self.counts["artifact", kind, "gold"] += cost * max(data["change"], 0)
        self._artifacts[name] = kind

    def _give(self, data: Data) -> None:
        self.users["artifact", data["kind"]].add(self._config.side[data["player"]])

    def _wield(self, data: Data) -> None:
        self._wielding[data["block"]] = data["kind"]
        self.counts["artifact", data["kind"], "wielded"] += 1

    def _stop_wielding(self, data: Data) -> None:
        self._wielding.clear()

    def _grant(self, data: Data) -> None:
        if data["trait"]:
            self.granted.add(data["trait"])

    def _battle(self, data: Data) -> None:
        self.counts["game", "", "battles"] += 1

    def _control(self, data: Data) -> None:
        """From one side to another: taking a city that nobody held does not count."""
        side, player, former = self._sides, data["player"], data["former"]
        if player and former and side[player] != side[former]:
            self.counts["game", "", "cities_changed"] += 1


_READERS = {
    **dict.fromkeys(("raise", "recruit", "appear"), Ledger._appear),
    **dict.fromkeys(("round", "battle_end"), Ledger._stop_wielding),
    "fire": Ledger._fire,
    "strike": Ledger._roll,
    "artifact": Ledger._charge,
    "give": Ledger._give,
    "wield": Ledger._wield,
    "transform": Ledger._transform,
    "convert": Ledger._convert,
    "side_change": Ledger._side_change,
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

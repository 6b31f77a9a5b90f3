"""How far to trust a simulation: the parts of the scenario that its games did not test."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from wkrules.analysis import coverage
from wkrules.analysis.referee import Result
from wkrules.content.packs import SCENARIO_PACK
from wkrules.effects import EffectError
from wkrules.engine import ScriptedGame
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.reach import ground_of_sides, sides_apart

Doubt = dict[str, Any]
"""Its `kind`, the `names` that it is about, and any figures."""
_APPROACHED = 0.1
"""Of the way to an objective. Blocks that wander cover less by chance."""


class Doubts:
    def __init__(self, loads: Sequence[LoadedScenario]) -> None:
        """There is a load for each seating."""
        self._loads, self._loaded = loads, loads[0]
        self._fielded: set[str] = set()
        self._cast: set[str] = set()
        self._arrived: set[str] = set()
        self._visited: set[tuple[str, str]] = set()
        self._battles = 0
        self._endings: Counter[str] = Counter()
        self._won_by: Counter[tuple[str, str]] = Counter()
        self._nearer: Counter[str] = Counter()
        self._nearest: dict[str, float] = {}

    def add(self, result: Result) -> None:
        assert result.outcome is not None
        self._fielded |= {id_ for kind, id_ in result.users if kind != "spell"}
        self._cast |= {id_ for kind, id_ in result.users if kind == "spell"}
        self._arrived |= result.course.arrived
        self._visited |= result.course.visited
        self._battles += len(result.course.battles)
        self._endings[result.outcome.reason] += 1
        self._won_by.update((result.outcome.reason, side) for side in result.winners)
        for objective, share in result.approached.items():
            self._nearer[objective] += share >= _APPROACHED
            self._nearest[objective] = max(share, self._nearest.get(objective, 0))

    def summary(self, silent: Sequence[Mapping[str, str]]) -> list[Doubt]:
        """`silent` are the rules that never fired."""
        if not self._endings:
            return []
        unmet = [_id(rule) for rule in silent if rule["kind"] == "objective"]
        found = [*map(self._objective, unmet), *self._default_endings(), *self._map()]
        unused = {
            "action": [rule["what"] for rule in silent if rule["kind"] == "action"],
            **self._unfielded(),
            "spell": [id_ for id_ in self._castable() if id_ not in self._cast],
            "card": [_id(rule) for rule in silent if rule["kind"] == "card"],
        }
        found += [
            {"kind": f"unused_{kind}", "names": list(dict.fromkeys(names))}
            for kind, names in unused.items()
            if names
        ]
        return found

    def _objective(self, id_: str) -> Doubt:
        doubt = {"kind": "unmet_objective", "names": [id_]}
        return {**doubt, "games": self._nearer[id_], "nearest": self._nearest.get(id_)}

    def _default_endings(self) -> Iterator[Doubt]:
        """A game with no ending of its own is meant to end by the standard ones."""
        loaded = self._loaded
        rules, written = loaded.config.rules, loaded.table.get("rules", {})
        chosen = {str(option) for option in written} | {
            entry.id for entry, _ in loaded.catalogue.of_kind("option") if entry.patches
        }
        has_target = "victory_points" in chosen and loaded.config.victory_points is not None
        has_score = any(one.hook in ("score", "points") for one in rules.declarations)
        is_default = {
            "last_turn": "turns" not in chosen
            or ((bool(rules.objectives) or has_target) and not has_score),
            "victory_points": bool(rules.objectives) and not has_target,
            "last_side": bool(rules.objectives),
        }
        for reason, default in is_default.items():
            if default and self._endings[reason]:
                wins = {side: self._won_by[reason, side] for side in loaded.config.side.values()}
                yield {
                    "kind": "default_ending",
                    "names": [reason],
                    "games": self._endings[reason],
                    "won_by": {side: count for side, count in wins.items() if count},
                    "default_turns": None if "turns" in chosen else rules.options.get("turns"),
                }

    def _map(self) -> Iterator[Doubt]:
        """Where the printed map lets each side go, and wherever else effects took it in play."""
        config = self._loaded.config
        ground = self._ground()
        for side, hex_ in self._visited if ground else ():
            ground[side].add(hex_)
        parts = sides_apart(config, ground)
        if parts[1:]:
            yield {"kind": "map_in_parts", "names": [", ".join(part) for part in parts]}
        elif not self._battles and len({side for side, _ in self._visited}) > 1:
            yield {"kind": "no_battles", "names": []}
        reached = set[str]().union(*ground.values())
        if ground and (cities := [hex_ for hex_ in config.board.cities if hex_ not in reached]):
            yield {"kind": "cities_out_of_reach", "names": cities}

    def _ground(self) -> dict[str, set[str]]:
        """Empty if the rules go wrong in the search, or make it too long."""
        ground: dict[str, set[str]] = {}
        for loaded in self._loads:
            game, found = ScriptedGame.opening(loaded.config), None
            with suppress(EffectError), game.search_budget():
                found = ground_of_sides(game)
            if found is None:
                return {}
            for side, hexes in found.items():
                ground.setdefault(side, set()).update(hexes)
        return ground

    def _castable(self) -> list[str]:
        """By the pieces that were fielded."""
        brought = coverage.brought_by(self._loaded, self._fielded)
        return [id_ for id_ in self._loaded.config.rules.spells if f"spell {id_}" in brought]

    def _unfielded(self) -> dict[str, list[str]]:
        loaded, rules = self._loaded, self._loaded.config.rules
        armies = {
            a for one in self._loads for seat in one.config.seats.values() for a in seat.armies
        }
        sets, in_armies = [], {piece for army in rules.armies.values() for piece in army.blocks}
        for id_, one in rules.sets.items():
            pieces = {p for army, blocks in one.blocks.items() if army in armies for p in blocks}
            # One more block of a unit that the army has anyway says nothing of the set.
            if self._fielded.isdisjoint(pieces - in_armies or pieces):
                sets.append(id_)
        present = set[str]().union(*map(coverage.within_reach, self._loads))
        parents = {parent for entry in loaded.catalogue.entries for parent in entry.ancestors}
        present |= {
            f"{entry.kind} {entry.id}"
            for entry in loaded.catalogue.entries
            if entry.pack.id == SCENARIO_PACK and entry not in parents
        }
        idle = {
            kind: [id_ for id_ in ids if f"{kind} {id_}" in present and id_ not in self._fielded]
            for kind, ids in (("unit", rules.units), ("artifact", rules.artifacts))
        }
        waiting = [name for name in loaded.config.opening.off_map if name not in self._arrived]
        return {"set": sets, **idle, "block": waiting}


def _id(rule: Mapping[str, str]) -> str:
    return rule["of"].partition(" ")[2]

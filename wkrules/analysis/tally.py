"""Results added up as they come. Every sum is of whole numbers, so their order cannot matter."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from wkrules.analysis import coverage
from wkrules.analysis.doubts import Doubts
from wkrules.analysis.intervals import Precision, mean, paired_rates, wilson
from wkrules.analysis.plan import Seating
from wkrules.analysis.reasons import Reasons
from wkrules.analysis.referee import Result
from wkrules.analysis.typical import TypicalWins
from wkrules.content.model import Piece
from wkrules.engine import NEUTRAL
from wkrules.scenario.loading import LoadedScenario

GROUPS = ("seat", "army", "bot")
Label = tuple[str, str]
"""One of GROUPS, and a name."""
_FIGURES = {
    "unit": ("blocks", "gold", "hits", "steps_lost", "eliminated"),
    "spell": ("casts", "steps_paid", "dispelled", "hits", "steps_gained"),
    "artifact": ("pieces", "gold", "wielded", "casts", "hits", "steps_gained"),
}


def measures(result: Result) -> dict[str, int]:
    counted = {name: result.counts["game", "", name] for name in ("battles", "cities_changed")}
    return {"turns": result.turns, **counted}


def entrants(loaded: LoadedScenario, seating: Seating) -> dict[Label, set[str]]:
    """The sides whose victory is a win for each seat, army and bot."""
    found: dict[Label, set[str]] = {}
    for name, seat in loaded.config.seats.items():
        labels = [("seat", seat.side)] * (seat.kind != NEUTRAL)
        if name in seating.bots:
            labels += [("army", "+".join(seat.armies))] * bool(seat.armies)
            labels.append(("bot", seating.bots[name]))
        for label in labels:
            found.setdefault(label, set()).add(seat.side)
    return found


class Tally:
    """One arm's games."""

    def __init__(
        self,
        seatings: Sequence[Seating],
        loads: Sequence[LoadedScenario],
        until: Precision | None = None,
    ) -> None:
        self.loads = loads
        self._rate = until.estimate if until else wilson
        self.entrants = [entrants(*pair) for pair in zip(loads, seatings, strict=True)]
        everyone = list(dict.fromkeys(label for table in self.entrants for label in table))
        everyone.sort(key=lambda label: GROUPS.index(label[0]))
        sizes = Counter(group for group, _ in everyone)
        self.labels = [one for one in everyone if one[0] == "seat" or sizes[one[0]] > 1]
        """One bot in every seat wins every game, which says nothing."""
        self.finished = self.draws = self.shared = self.with_changes = self.fired = 0
        self.failed: Counter[str] = Counter()
        self.wins: Counter[Label] = Counter()
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[tuple[str, str, str]] = Counter()
        self.sums: Counter[tuple[str, int]] = Counter()
        self.counts: Counter[tuple[str, str, str]] = Counter()
        self.granted: set[str] = set()
        self.doubts, self.reasons = Doubts(loads), Reasons(loads[0].config)
        self.typical = TypicalWins()

    def winners(self, result: Result) -> set[Label]:
        return {
            k
            for k, sides in self.entrants[result.fixture.seating].items()
            if sides & result.winners
        }

    def add(self, result: Result) -> None:
        self.fired |= result.fired
        if (outcome := result.outcome) is None:
            self.failed[str(result.failure)] += 1
            return
        self.finished += 1
        for part in (self.doubts, self.reasons, self.typical):
            part.add(result)
        self.draws += outcome.draw
        self.shared += len(result.winners) > 1
        self.wins.update(self.winners(result))
        self.lengths[result.turns] += 1
        self.endings[outcome.reason, outcome.objective or "", result.ending] += 1
        _add_powers(self.sums, figures := measures(result))
        self.with_changes += figures["cities_changed"] > 0
        self.counts.update(result.counts)
        self.granted |= result.granted
        for (kind, id_), sides in result.users.items():
            self.counts[kind, id_, "games"] += 1
            self.counts[kind, id_, "users"] += 0 if outcome.draw else len(sides)
            self.counts[kind, id_, "wins"] += len(sides & result.winners)

    def is_known(self, precision: Precision) -> bool:
        """Shares of decided games are not waited for where nine games in ten are drawn."""
        decided, wins = self.finished - self.draws, [self.wins[label] for label in self.labels]
        rates = [(count, self.finished) for count in (*wins, self.draws)]
        rates += [(count, decided) for count in wins if 10 * decided > self.finished]
        return all(precision.is_met(*rate) for rate in rates)

    def summary(self) -> dict[str, Any]:
        games, loaded = self.finished, self.loads[0]
        rules = loaded.config.rules
        levels = {id_: spell.level for id_, spell in rules.spells.items()}
        fielded = {id_ for kind, id_, _ in self.counts if kind in ("unit", "artifact")}
        reach = coverage.brought_by(loaded, fielded).union(*map(coverage.within_reach, self.loads))
        reach |= {f"trait {t}" for t in rules.with_included(self.granted)}
        reach |= {f"spell {id_}" for kind, id_, _ in self.counts if kind == "spell"}
        endings = sorted(self.endings.items(), key=lambda item: (-item[1], item[0]))
        averages = _means(self.sums, games)
        for average in averages.values():
            average["low"] = average["low"] and max(0.0, average["low"])
        fired, why = coverage.never_fired(loaded, self.fired, reach), self.reasons.summary()
        for winner in why["winners"]:
            winner["typical"] = self.typical.of(winner["side"]).facts
        return {
            "finished": games,
            "failed": dict(sorted(self.failed.items())),
            "draws": {"games": self.draws, "rate": self._rate(self.draws, games)},
            "shared_wins": self.shared,
            "wins": {
                group: [self._wins(label) for label in self.labels if label[0] == group]
                for group in GROUPS
            },
            "averages": averages,
            "lengths": [{"turns": turns, "games": n} for turns, n in sorted(self.lengths.items())],
            "cities_changed": {
                "games": self.with_changes,
                "rate": wilson(self.with_changes, games),
            },
            "endings": [
                {"reason": reason, "objective": objective or None, "result": how, "games": count}
                for (reason, objective, how), count in endings
            ],
            "units": self._uses("unit", _costs(rules.units), reach, "gold"),
            "spells": self._uses("spell", levels, reach, "steps_paid"),
            "artifacts": self._uses("artifact", _costs(rules.artifacts), reach, "gold"),
            "rules": fired,
            "doubts": self.doubts.summary(fired["never_fired"]),
            "why": why,
        }

    def _wins(self, label: Label) -> dict[str, Any]:
        wins, decided = self.wins[label], self.finished - self.draws
        rates = {"rate": self._rate(wins, self.finished), "of_decided": self._rate(wins, decided)}
        return {"name": label[1], "wins": wins, **rates}

    def _uses(
        self, kind: str, costs: Mapping[str, int], reach: set[str], price: str
    ) -> list[dict[str, Any]]:
        rows = []
        for id_, cost in costs.items():
            if f"{kind} {id_}" in reach:
                row: dict[str, Any] = {
                    figure: self.counts[kind, id_, figure] for figure in ("games", *_FIGURES[kind])
                }
                gain = row["hits"] + row.get("steps_gained", 0)
                row["worth"] = round(gain / row[price], 4) if row[price] else None
                won = wilson(self.counts[kind, id_, "wins"], self.counts[kind, id_, "users"])
                rows.append({"id": id_, "cost": cost, **row, "win_rate": won})
        return rows


class Comparison:
    """The difference that a pack makes, between games of the same seed and seating."""

    def __init__(self, without: Tally, with_: Tally) -> None:
        self.tallies = (without, with_)
        self.pairs = 0
        self.alone: dict[int, Result] = {}
        """Games whose twins are still being played."""
        self.won: Counter[tuple[Label, bool, bool]] = Counter()
        self.sums: Counter[tuple[str, int]] = Counter()

    def add(self, result: Result) -> None:
        twin = self.alone.pop(result.fixture.number, None)
        if twin is None:
            self.alone[result.fixture.number] = result
        elif twin.outcome and result.outcome:
            old, new = (twin, result) if result.fixture.arm else (result, twin)
            self.pairs += 1
            before, after = self._marks(old), self._marks(new)
            self.won.update((one, one in before, one in after) for one in before | after)
            _add_powers(self.sums, {k: n - measures(old)[k] for k, n in measures(new).items()})

    def _marks(self, result: Result) -> set[Label]:
        assert result.outcome is not None
        return {_DRAW} if result.outcome.draw else self.tallies[result.fixture.arm].winners(result)

    def summary(self) -> dict[str, Any]:
        rates = []
        for label in (*self.tallies[0].labels, _DRAW):
            both, gained, lost = (
                self.won[label, *games] for games in ((True, True), (False, True), (True, False))
            )
            rates.append(
                {
                    "group": label[0],
                    "name": label[1],
                    "without": wilson(both + lost, self.pairs),
                    "with": wilson(both + gained, self.pairs),
                    "change": paired_rates(gained, lost, self.pairs),
                }
            )
        return {"pairs": self.pairs, "rates": rates, "averages": _means(self.sums, self.pairs)}


_DRAW = ("draw", "")


def _costs(pieces: Mapping[str, Piece]) -> dict[str, int]:
    return {id_: piece.cost for id_, piece in pieces.items()}


def _add_powers(sums: Counter[tuple[str, int]], figures: dict[str, int]) -> None:
    for name, value in figures.items():
        sums[name, 1] += value
        sums[name, 2] += value * value


def _means(sums: Counter[tuple[str, int]], count: int) -> dict[str, Any]:
    names = ("turns", "battles", "cities_changed")
    return {name: mean(sums[name, 1], sums[name, 2], count) for name in names}

"""Every balance figure of the shipped content, with `greedy` in every seat.

Name parts to run only those: armies, sets, games, or the name of one game. The exit status is 1 if
a target is missed. docs/balance-figures.md has the method and the last results.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations, count
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from wkrules import shipped
from wkrules.analysis.intervals import wilson
from wkrules.analysis.plan import Plan, Seating, rotations
from wkrules.analysis.referee import Referee
from wkrules.analysis.runner import Runner
from wkrules.analysis.simulation import Simulation
from wkrules.content import booster
from wkrules.documents import Problems
from wkrules.engine import NEUTRAL
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load_content
from wkrules.scenario.origin import Origin

ARMY_TARGET, SIDE_TARGET = (0.45, 0.55), (0.40, 0.60)
READY_SETS = ("champions", "high_tide", "old_rites")
RIVER_DUEL = """
format: 1
extends: duel
map:
  tiles: [[{tile: weald, home: red}], [{tile: weald, home: blue, turned: true}]]
"""


def origin_of(name, packs=()):
    return Origin.of(locate(name), packs)


def rivals(rules):
    """Each army, and the next in the alphabet."""
    armies = sorted(rules.armies)
    return dict(zip(armies, armies[1:] + armies[:1], strict=True))


def percent(wins, games):
    rate = wilson(wins, games)
    return "{value:.1%} ({low:.1%} to {high:.1%})".format(**rate) if games else "none"


def span(target):
    return f"{100 * target[0]:.0f} to {target[1]:.0%}"


def is_within(wins, games, target):
    return games > 0 and target[0] <= wins / games <= target[1]


class Study:
    def __init__(self, options):
        self.options = options
        self.misses = []
        self.casts = Counter()

    def check(self, what, met):
        if not met:
            self.misses.append(what)
        return "met" if met else "MISSED"

    def play(self, origin, games, seed, *, swap=False):
        """What `wkrules simulate --json` gives under `results`."""
        loaded = origin.load()
        bots = dict.fromkeys(loaded.config.played, "greedy")
        seatings = rotations(origin, loaded, bots)[0] if swap else (Seating(origin, bots),)
        loads = {s.origin: loaded if s.origin == origin else s.origin.load() for s in seatings}
        plan = Plan((seatings,), games + -games % len(seatings), seed)
        simulation = Simulation(plan, loads, Path("failed-games"))
        with Runner(Referee(plan), jobs=self.options.jobs) as runner:
            for result in runner.results(plan.fixtures()):
                simulation.add(result)
        if runner.error or runner.interrupted:
            sys.exit(str(runner.error or "interrupted"))
        for failure in simulation.failures:
            print(f"A game failed: {failure['message']} ({failure['script']})")
            self.check(f"every game of {origin.path.stem} ends", met=False)
        return simulation.figures()["results"]

    def duel(self, pair, games, seed, packs=(), scenario="duel"):
        origin = origin_of(scenario, packs)
        seats = origin.load().config.played
        armies = tuple((seat, (army,)) for seat, army in zip(seats, pair, strict=True))
        results = self.play(replace(origin, armies=armies), games, seed, swap=True)
        self.casts.update({spell["id"]: spell["casts"] for spell in results["spells"]})
        return results

    def spells(self, what, ids):
        casts = sorted((self.casts[id_], id_) for id_ in ids)
        print("Casts:", ", ".join(f"{id_} {times}" for times, id_ in casts))
        cast = sum(times > 0 for times, _ in casts)
        verdict = self.check(f"all {what} are cast", cast == len(casts))
        print(f"{cast} of the {len(casts)} {what} were cast: {verdict}\n", flush=True)

    def armies(self):
        rules = origin_of("duel").load().config.rules
        armies = sorted(rules.armies)
        each = -(-self.options.games // (len(armies) - 1))
        wins, decided, played, seats, totals = (Counter() for _ in range(5))
        for seed, pair in enumerate(combinations(armies, 2), self.options.seed):
            results = self.duel(pair, each, seed)
            wins.update({row["name"]: row["wins"] for row in results["wins"]["army"]})
            seats.update({row["name"]: row["wins"] for row in results["wins"]["seat"]})
            games = results["finished"]
            score = ", ".join("{name} {wins}".format(**row) for row in results["wins"]["army"])
            print(f"Of {games} duels: {score}", flush=True)
            played.update(dict.fromkeys(pair, games))
            decided.update(dict.fromkeys(pair, games - results["draws"]["games"]))
            totals.update(games=games, changed=results["cities_changed"]["games"])
        print(f"\n| Army | Duels | Decided | Won | Of decided | {span(ARMY_TARGET)} |")
        print("| --- " * 6 + "|")
        for army in armies:
            won, games = wins[army], decided[army]
            verdict = self.check(army, is_within(won, games, ARMY_TARGET))
            print(
                f"| {army} | {played[army]} | {games} | {won} | {percent(won, games)} | {verdict} |"
            )
        print("\nSeats:", ", ".join(f"{s} {percent(n, seats.total())}" for s, n in seats.items()))
        changed, games = totals["changed"], totals["games"]
        verdict = self.check("cities change hands", 2 * changed > games)
        print(f"A city changed hands in {changed} of {games}, {percent(changed, games)}: {verdict}")
        self.by_the_river(rules, 2 * each)
        self.spells("army spells", rules.spells)

    def by_the_river(self, rules, games):
        """The duel's tile has no river, so an army with an uncast spell also plays by one."""
        for army, rival in rivals(rules).items():
            known = {id_ for unit in rules.armies[army].blocks for id_ in rules.units[unit].spells}
            if uncast := sorted(id_ for id_ in known if not self.casts[id_]):
                with TemporaryDirectory() as folder:
                    path = Path(folder, "river-duel.yaml")
                    path.write_text(RIVER_DUEL, encoding="utf-8")
                    results = self.duel((army, rival), games, self.options.seed, scenario=str(path))
                print(f"For {', '.join(uncast)}: {results['finished']} more duels, on the Weald.")

    def sets(self):
        """Each army meets the next, with each ready set; then boosters bring what those lack."""
        plain = origin_of("duel").load().config.rules
        catalogue, rules = load_content((booster.CATALOGUE_PACK,), Problems())
        rival, seeds = rivals(plain), count(self.options.seed)
        each = -(-self.options.games // (2 * len(rival)))
        unseen = {id_ for id_ in rules.spells if id_ not in plain.spells}
        wanted, self.casts = set(unseen), Counter()
        for name in READY_SETS:
            for pair in rival.items():
                results = self.duel(pair, each, next(seeds), [name])
                unseen -= {spell["id"] for spell in results["spells"]}
        while unseen:
            seed = next(seeds)
            hands = booster.draw(next(iter(rules.boosters.values())), seed)
            for army, hand in hands.items():
                if found := unseen & {s for one in hand for s in rules.piece(one.piece).spells}:
                    print(f"The booster of seed {seed} gives {army} {', '.join(sorted(found))}.")
                    unseen -= found
                    with TemporaryDirectory() as folder:
                        path, needed = (
                            Path(folder, "drawn.yaml"),
                            booster.packs_needed(hands, catalogue),
                        )
                        text = booster.as_pack(hands, seed, rules, needed, path.parent)
                        path.write_text(text, encoding="utf-8")
                        self.duel((army, rival[army]), 2 * each, seed, [str(path)])
        self.spells("rituals and item spells", wanted)

    def games(self, names):
        print(f"| Game | Played | Drawn | Side | Won | Of decided | {span(SIDE_TARGET)} |")
        print("| --- " * 7 + "|")
        for name in names:
            results = self.play(origin_of(name), self.options.games, self.options.seed)
            games, draws = results["finished"], results["draws"]["games"]
            for row in results["wins"]["seat"]:
                side, won = row["name"], row["wins"]
                verdict = self.check(f"{name}: {side}", is_within(won, games - draws, SIDE_TARGET))
                figures = f"{won} | {percent(won, games - draws)} | {verdict}"
                print(f"| `{name}` | {games} | {draws} | {side} | {figures} |", flush=True)
            if self.options.endings:
                endings = [(e["objective"] or e["reason"], e["games"]) for e in results["endings"]]
                print("Endings:", ", ".join(f"{ending} {times}" for ending, times in endings))


def two_sided_games():
    for path in sorted((shipped.SCENARIOS / "games").glob("*.yaml")):
        seats = origin_of(path.stem).load().config.seats.values()
        if len({seat.side for seat in seats if seat.kind != NEUTRAL}) == 2:
            yield path.stem


def main():
    games = list(two_sided_games())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=204, help="for each army, set and game")
    parser.add_argument("--seed", type=int, default=0, help="tune below 10000, judge from 100000")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--endings", action="store_true", help="also say how the games ended")
    options = parser.parse_args()
    parts = options.parts or ["armies", "sets", "games"]
    if unknown := set(parts) - {"armies", "sets", "games", *games}:
        parser.error(
            f"no part is called {min(unknown)}; try armies, sets, games, {', '.join(games)}"
        )
    if min(options.games, options.jobs) < 1:
        parser.error("--games and --jobs must be 1 or more")
    study = Study(options)
    if "armies" in parts:
        study.armies()
    if "sets" in parts:
        study.sets()
    if names := [name for name in games if name in parts or "games" in parts]:
        study.games(names)
    print(f"\nMissed: {'; '.join(study.misses) or 'nothing'}.")
    return 1 if study.misses else 0


if __name__ == "__main__":
    sys.exit(main())

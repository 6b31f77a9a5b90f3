"""Whether `wkrules price` can be trusted. docs/pricing.md has the last results.

Name parts to run only those: troops, order, planted, rivals, time. The exit status is 1 if a
target is missed.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from balance import Study, is_within, origin_of, percent  # noqa: E402

from wkrules.analysis.pricing.job import PricingJob  # noqa: E402
from wkrules.analysis.pricing.prices import prices, trials  # noqa: E402
from wkrules.analysis.pricing.reference import Reference  # noqa: E402
from wkrules.analysis.runner import Runner  # noqa: E402
from wkrules.cli.price import BATTLES  # noqa: E402
from wkrules.documents import DISK  # noqa: E402
from wkrules.render.library import open_library, standard_packs  # noqa: E402
from wkrules.scenario.writing import as_yaml  # noqa: E402

PARTS = ("troops", "order", "planted", "rivals", "time")
PLANTED = sorted((ROOT / "benchmarks" / "planted").glob("*.yaml"))
COSTS, FAIR, MOST_SECONDS = (1, 2, 4), (0.40, 0.60), 360
TRAITS = ("flyer", "woodfolk", "mountainfolk", "amphibian", "fury", "lance", "regeneration", "mob")


def unseen_blocks(random, count):
    """By id: a random block, and then each that is better than it in one way."""
    for number in range(count):
        letter, traits = random.randrange(4), random.sample(TRAITS, random.randint(1, 3))
        figures = (random.randint(1, 3), letter, random.randint(1, 5), random.randint(0, 3), 1)
        for way, change in enumerate([0, 1, -1, 1, 1, -1]):
            steps, letter, power, move, first = (
                figure + change * (at + 1 == way) for at, figure in enumerate(figures)
            )
            combat = f"{'ABCD'[letter] if letter >= 0 else 'A+'}{power}"
            unit = {"steps": steps, "combat": combat, "move": move, "traits": traits[first:]}
            yield f"block_{number}_{way}", {**unit, "cost": random.randint(1, 9)}


class Pricing(Study):
    def __init__(self, options, folder):
        super().__init__(options)
        self.folder = Path(folder)

    def pack(self, id_, **keys):
        path = self.folder / f"{id_}.yaml"
        header = {"format": 1, "pack": {"id": id_, "requires": ["armies"]}}
        path.write_text(as_yaml(header | keys), encoding="utf-8")
        return str(path)

    @cached_property
    def measured(self):
        """The trials are played with every troop at one cost, so they can tell nothing of it."""
        blocks = dict(unseen_blocks(Random(self.options.seed), 25))
        unseen = self.pack("unseen", units=blocks)
        library = open_library([unseen])
        reference = Reference.of(library.catalogue, library.rules)
        level = {troop: {"cost": 3} for troop in reference.troops}
        packs = (unseen, self.pack("hidden", patch={"units": level}))
        where = (packs, tuple(standard_packs()), DISK, reference.troops, reference.walls)
        tasks = trials(library.rules, reference, [("unit", id_) for id_ in blocks])
        with Runner(PricingJob(*where, BATTLES, self.options.seed), jobs=self.options.jobs) as run:
            return library.rules, reference, list(blocks), dict(run.results(tasks))

    def alone(self, id_):
        """Its suggestion, in a run of its own and with a false cost."""
        rules, reference, _, measured = self.measured
        rules = replace(rules, units={**rules.units, id_: replace(rules.units[id_], cost=99)})
        others = replace(reference, trusted=tuple(t for t in reference.trusted if t != id_))
        return prices(rules, others, [("unit", id_)], measured)[0].suggested

    def troops(self):
        rules, reference, _, _ = self.measured
        costs = {t: cost for t in reference.troops if (cost := rules.units[t].cost) in COSTS}
        found = {troop: self.alone(troop) for troop in costs}
        wrong = [
            f"{troop} ({cost}) at {found[troop].value}"
            for troop, cost in costs.items()
            if sum(abs(found[troop].value - c) <= abs(found[troop].value - cost) for c in COSTS) > 1
        ]
        right = len(costs) - len(wrong)
        verdict = self.check("troops", right >= 0.8 * len(costs))
        print(f"{right} of {len(costs)} troops are nearest their own cost: {verdict}")
        print("The others:", ", ".join(wrong) or "none")
        held = sum(found[t].low <= cost <= found[t].high for t, cost in costs.items())
        print(f"The range holds the cost of {held}.", flush=True)

    def order(self):
        rules, _, blocks, _ = self.measured
        values = {id_: self.alone(id_).value for id_ in blocks}

        def figures(id_):
            unit = rules.units[id_]
            traits = (trait in unit.traits for trait in TRAITS)
            return (unit.steps, -unit.rating.rank, unit.rating.firepower, unit.move, *traits)

        pairs = [
            (better, worse)
            for better, worse in product(blocks, repeat=2)
            if figures(better) != figures(worse)
            and all(a >= b for a, b in zip(figures(better), figures(worse), strict=True))
        ]
        wrong = [pair for pair in pairs if values[pair[0]] < values[pair[1]]]
        verdict = self.check("order", pairs and not wrong)
        print(f"Of {len(blocks)} random blocks, one is better in {len(pairs)} pairs.")
        print(f"It is cheaper in {len(wrong)}: {verdict} {wrong or ''}", flush=True)

    def price(self, *arguments):
        """Run the command, and give its CPU seconds, workers included."""
        command = [sys.executable, str(ROOT / "cli.py"), "price", "--jobs", str(self.options.jobs)]
        before = os.times()
        subprocess.run([*command, *map(str, arguments)], check=True)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])

    def record(self, army, packs, games):
        """Its wins, and the games decided, against each other army and in both seats."""
        rivals = [other for other in origin_of("duel").load().config.rules.armies if other != army]
        wins = Counter()
        for seed, rival in enumerate(rivals, self.options.seed):
            results = self.duel((army, rival), games // len(rivals), seed, packs)
            wins.update({row["name"]: row["wins"] for row in results["wins"]["army"]})
        return wins[army], wins.total()

    def spares(self, rules, armies, count):
        """A set that gives each of the armies so many more of its own troops."""
        blocks = {}
        for army in armies:
            units = map(rules.piece, dict.fromkeys(rules.armies[army].blocks))
            troops = [unit.id for unit in units if unit.move and not unit.spells]
            blocks[army] = dict(Counter(islice(cycle(troops), count)))
        return self.pack("spares", sets={"spares": {"blocks": blocks}})

    @property
    def sets(self):
        return [path for path in PLANTED if self.options.set in (None, path.stem)]

    def planted(self):
        for path in self.sets:
            self.reprice(path, with_spares=False)

    def rivals(self):
        for path in self.sets:
            self.reprice(path, with_spares=True)

    def reprice(self, path, *, with_spares):
        """With spares, each rival gets as many more blocks. `price` never sees the last seeds."""
        rules, packs = open_library([str(path)]).rules, [str(path)]
        ((army, pieces),) = rules.sets[path.stem].blocks.items()
        if with_spares:
            packs.append(self.spares(rules, [a for a in rules.armies if a != army], len(pieces)))
        patch = self.folder / "patch.yaml"
        self.price(*(f"--pack={pack}" for pack in packs), "--write", patch, "--force")
        wins, decided = self.record(army, [*packs, str(patch)], self.options.games)
        what = f"{path.stem} {'against spares' if with_spares else 'alone'}"
        verdict = self.check(what, is_within(wins, decided, FAIR))
        print(f"{what}: {wins} of {decided}, {percent(wins, decided)}: {verdict}\n", flush=True)

    def time(self):
        seconds = self.price("champions", "--write", self.folder / "champions.yaml")
        verdict = self.check("time", seconds <= MOST_SECONDS)
        print(f"The 21 blocks of `champions` took {seconds:.0f} CPU seconds: {verdict}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=300, help="for each repriced set")
    parser.add_argument("--seed", type=int, default=0, help="of the games, troops and order")
    parser.add_argument("--set", choices=[path.stem for path in PLANTED], help="only this one")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}; try {', '.join(PARTS)}")
    with TemporaryDirectory() as folder:
        study = Pricing(options, folder)
        for part in options.parts or PARTS:
            getattr(study, part)()
    print(f"\nMissed: {'; '.join(study.misses) or 'nothing'}.")
    return 1 if study.misses else 0


if __name__ == "__main__":
    sys.exit(main())

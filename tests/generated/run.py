"""Plays games on generated packs, and reports what goes wrong. See docs/testing.md."""

import argparse
import gc
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from generated.games import Findings, play_pack
from generated.packs import is_discreet, write_pack
from generated.reach import words

from wkrules.analysis.runner import Runner

GAMES = 10


@dataclass
class PackJob:
    """For the runner. A task is a pack's seed."""

    games: int = GAMES
    written: Path | None = None
    """A folder with the pack as an earlier run wrote it, to be played in place of a new one."""

    def prepare(self):
        gc.set_threshold(100_000)

    def play(self, seed, on_order=lambda given: None):
        started, games = time.process_time(), range(seed * GAMES, seed * GAMES + self.games)
        with tempfile.TemporaryDirectory() as folder:
            path = self.written / "scenario.yaml" if self.written else write_pack(seed, folder)
            found = play_pack(path, games, Path(folder), on_order, discreet=is_discreet(seed))
        found.counts["seconds"] = time.process_time() - started
        return seed, found

    def failed(self, seed, kind, message, orders):
        return seed, Findings(faults={f"{kind}: the process was lost": (None, message, [])})


class Report:
    def __init__(self):
        self.counts, self.errors, self.reached = Counter(), Counter(), set()
        self.faults = defaultdict(list)
        """By cause: each pack's seed, with its game, the details and the orders."""

    def add(self, seed, found):
        self.counts.update(found.counts, packs=1)
        self.errors.update(found.errors)
        self.reached |= found.reached
        for cause, fault in found.faults.items():
            self.faults[cause].append((seed, *fault))

    def lines(self):
        counts = self.counts
        yield (
            f"{counts['packs']:,} packs, {counts['games']:,} games ({counts['greedy']:,} greedy), "
            f"{counts['orders']:,} orders, {counts['battles']:,} battles, "
            f"{counts['spells']:,} spells; {counts['seconds'] / (counts['games'] or 1):.3f} "
            "CPU-seconds a game"
        )
        yield f"Packs' own errors: {self.errors.total():,}, which stopped {counts['stopped']} games"
        yield from (f"  {count:,}  {message}" for message, count in self.errors.most_common())
        unreached = [word for word in words() if word not in self.reached]
        yield f"Words reached: {len(words()) - len(unreached)} of {len(words())}"
        if 0 < len(unreached) <= 20:
            yield f"  Not {', '.join(unreached)}"
        yield f"Faults: {sum(map(len, self.faults.values()))}"
        for cause, cases in sorted(self.faults.items()):
            seed, game, detail, orders = min(cases, key=lambda case: len(case[3]))
            yield f"\n{cause}\n  in packs {' '.join(str(case[0]) for case in cases)}"
            yield f"  soonest in pack {seed}, game {game}, after {len(orders)} orders:"
            yield "  " + detail[-1200:].strip().replace("\n", "\n  ")


def write_faults(seed, found, folder):
    write_pack(seed, folder)
    for cause, (game, detail, orders) in found.faults.items():
        given = "".join(f"{player}: {order}\n" for player, order in orders)
        (folder / f"game-{game}.txt").write_text(f"{cause}\n{detail}\n\n{given}", "utf-8")


def main():
    parser = argparse.ArgumentParser(prog="dev.py generated", description=__doc__)
    parser.add_argument("--packs", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=GAMES, help="on each pack")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    parser.add_argument("--out", type=Path, default=Path("build/generated"), help="for faults")
    parser.add_argument("--replay", type=int, metavar="SEED", help="a pack that is in --out")
    arguments, report = parser.parse_args(), Report()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.packs)
    job = PackJob(arguments.games)
    if arguments.replay is not None:
        seeds, job.written = [arguments.replay], arguments.out.resolve() / str(arguments.replay)
        if not job.written.is_dir():
            parser.error(f"there is no folder {job.written}")
    with Runner(job, jobs=arguments.jobs) as runner:
        for seed, found in runner.results(seeds):
            report.add(seed, found)
            if found.faults and not job.written:
                write_faults(seed, found, folder := arguments.out / str(seed))
                print(f"{folder}: {'; '.join(found.faults)}", file=sys.stderr)
            if report.counts["packs"] % 100 == 0:
                print(next(report.lines()), file=sys.stderr)
    print(*report.lines(), sep="\n")
    if runner.error:
        print(runner.error, file=sys.stderr)
    return int(bool(report.faults or runner.interrupted or runner.error))


if __name__ == "__main__":
    from generated import run  # Workers find the job by its module's name.

    sys.exit(run.main())

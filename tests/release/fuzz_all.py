"""`wkrules fuzz` on everything that is shipped: about 12,000 games at the default `--scale`.

Games that fail are saved in failed-games/, and the exit status is then 1.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from wkrules import InvalidFile, load_scenario, shipped
from wkrules.content.packs import is_scenario
from wkrules.documents import DISK, read_source

WKRULES = [sys.executable, str(Path(__file__).parents[2] / "cli.py")]
ARMIES = sorted(load_scenario("duel")._loaded.config.rules.armies)
READY_SETS = sorted(path.stem for path in (shipped.CONTENT / "heroes-and-treasures").glob("*.yaml"))


def scenarios(*folders):
    files = (path for name in folders for path in DISK.yaml_files(shipped.SCENARIOS / name))
    return [str(path) for path in files if is_scenario(read_source(path))]


def duel(folder, number, packs):
    """Each number pairs other armies."""
    red, blue = ARMIES[number % 7], ARMIES[(number + 1 + number // 7 % 6) % 7]
    path = folder / f"duel-{red}-{blue}-{'-'.join(Path(pack).stem for pack in packs)}.yaml"
    players = {"red": {"army": red}, "blue": {"army": blue}}
    path.write_text(
        yaml.safe_dump({"format": 1, "extends": "duel", "packs": packs, "players": players}),
        encoding="utf-8",
    )
    return str(path)


def loads(path):
    """Some house rules need seats or options that a duel lacks."""
    try:
        return bool(load_scenario(path))
    except InvalidFile:
        return False


def booster(folder, seed):
    path = folder / f"booster{seed}.yaml"
    command = [*WKRULES, "booster", "--seed", str(seed), "--force", "-o", path]
    subprocess.run(command, check=True, capture_output=True)
    return str(path)


def cases(folder):
    """Each group's name, its scenarios, and the games for each."""
    house_rules = [path.stem for path in DISK.yaml_files(shipped.CONTENT / "house-rules")]
    ruled = [duel(folder, at, [rule, READY_SETS[at % 3]]) for at, rule in enumerate(house_rules)]
    sets = [duel(folder, at, [READY_SETS[at // 7]]) for at in range(7 * len(READY_SETS))]
    yield "games", scenarios("games"), 200
    yield "duels with a ready set", sets, 80
    yield "duels with a booster", [duel(folder, at, [booster(folder, at)]) for at in range(42)], 30
    yield "duels with a house rule and a set", list(filter(loads, ruled)), 60
    yield "house rules' scenarios", scenarios("house-rules"), 130
    yield "rule and ability examples", scenarios("rules", "abilities"), 14


def fuzz(path, games, seed):
    command = [*WKRULES, "fuzz", path, "--games", str(games), "--seed", str(seed), "--json"]
    done = subprocess.run([*command, "--jobs", "1"], capture_output=True, text=True)
    if done.returncode not in (0, 1) or not done.stdout:
        sys.exit(f"{path}: {done.stderr}")
    return json.loads(done.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="each scenario's first game's")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=2, help="scenarios to fuzz at once")
    options, overall = parser.parse_args(), Counter()
    print("| What | Scenarios | Games | Orders | Faults |", "| --- " * 5 + "|", sep="\n")
    with TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        for group, paths, usual in cases(Path(folder)):
            games, count = max(1, round(usual * options.scale)), Counter(scenarios=len(paths))
            reports = [pool.submit(fuzz, path, games, options.seed) for path in paths]
            for path, report in zip(paths, (one.result() for one in reports), strict=True):
                count.update(games=report["games"], orders=report["orders"])
                for fault in report["faults"]:
                    count.update(faults=1)
                    print(f"{Path(path).stem}: {fault}", file=sys.stderr, flush=True)
            overall += count
            print(row(group, count), flush=True)
    print(row("all", overall))
    return int(overall["faults"] > 0)


def row(name, count):
    figures = (f"{count[key]:,}" for key in ("scenarios", "games", "orders", "faults"))
    return f"| {name.capitalize()} | {' | '.join(figures)} |"


if __name__ == "__main__":
    sys.exit(main())

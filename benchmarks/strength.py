"""Plays a bot against the released `greedy`, or another bot, in duels with the seats swapped.

    python benchmarks/strength.py --games 200 --first-seed 0
    python benchmarks/strength.py --bot search --against greedy

The released bot is taken from git, and plays on today's engine.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from wkrules import Sandbox, load_scenario
from wkrules.bots.seating import Bots, make_bot

RELEASED_BOTS = "f41a85b"
"""Its bots play the release's games, and use only the public API."""
ROOT = Path(__file__).resolve().parents[1]
TARGETS = {("greedy", None): 0.65, ("search", "greedy"): 0.70}


def git(*words):
    return subprocess.run(["git", *words], cwd=ROOT, capture_output=True, check=True).stdout


def released_greedy():
    """The class, from a copy of its package under another name."""
    with TemporaryDirectory() as folder:
        package = Path(folder) / "released"
        package.mkdir()
        for path in git("ls-tree", "--name-only", RELEASED_BOTS, "wkrules/bots/").decode().split():
            source = git("show", f"{RELEASED_BOTS}:{path}")
            (package / Path(path).name).write_bytes(source.replace(b"wkrules.bots", b"released"))
        sys.path.append(folder)
        return import_module("released.greedy").GreedyBot


class Forgetful:
    """Seats a bot as the release did: its imagined games recall nothing."""

    def __init__(self, bot, game):
        self.bot, self.game = bot, game

    def decide(self, situation):
        situation.imagine = lambda: Sandbox.imagine(self.game, situation.player, situation.random)
        return self.bot.decide(situation)


def duel(scenario, bot, rival, number):
    """The game, and the bot's seat. Each seed is played twice, once from each seat."""
    seed, seat = number // 2, scenario.players[number % 2]
    game = scenario.start(seed=seed)
    for _ in Bots({p: bot if p == seat else rival(game) for p in game.players}, seed).play(game):
        pass
    return game, seat


def tally(results):
    return ", ".join(f"{what} {results[what]}" for what in ("won", "lost", "drawn"))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--against", help="a bot of this version, instead of the released one")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    scenario, released, results, turns = load_scenario("duel"), released_greedy(), Counter(), 0

    def rival(game):
        return make_bot(args.against) if args.against else Forgetful(released(), game)

    start, pace = time.process_time(), ""
    for number in range(2 * args.first_seed, 2 * args.first_seed + args.games):
        game, seat = duel(scenario, make_bot(args.bot), rival, number)
        winner, turns = game.outcome.winner, turns + game.turn
        results["drawn" if winner is None else "won" if winner == seat else "lost"] += 1
        pace = f"{(time.process_time() - start) / turns:.2f} CPU-seconds a turn"
        if results.total() % 10 == 0:
            print(f"So far: {tally(results)}; {pace}", file=sys.stderr)
    share = results["won"] / (results["won"] + results["lost"] or 1)
    verdict = f"{share:.1%}"
    if target := TARGETS.get((args.bot, args.against)):
        verdict += f" (target {target:.0%}: {'met' if share >= target else 'MISSED'})"
    against = f"`{args.against}`" if args.against else "the released `greedy`"
    print(f"`{args.bot}` against {against}: {tally(results)}; {verdict}; {pace}")


if __name__ == "__main__":
    main()

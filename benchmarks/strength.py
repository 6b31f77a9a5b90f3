"""Plays a bot against the released `greedy`, in duels with the seats swapped.

    python benchmarks/strength.py --games 200 --first-seed 0

The released bot is taken from git, and plays on today's engine.
"""

import argparse
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from wkrules import Sandbox, load_scenario
from wkrules.bots.seating import Bots, make_bot

RELEASED_BOTS = "f41a85b"
"""Its bots play the release's games, and use only the public API."""
ROOT = Path(__file__).resolve().parents[1]
TARGET = 0.65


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


def duel(scenario, new, old, number):
    """The game, and the new bot's seat. Each seed is played twice, once from each seat."""
    seed, seat = number // 2, scenario.players[number % 2]
    game = scenario.start(seed=seed)
    bots = {p: new if p == seat else Forgetful(old, game) for p in game.players}
    for _ in Bots(bots, seed).play(game):
        pass
    return game, seat


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    scenario, released, results = load_scenario("duel"), released_greedy(), Counter()
    for number in range(2 * args.first_seed, 2 * args.first_seed + args.games):
        game, seat = duel(scenario, make_bot(args.bot), released(), number)
        winner = game.outcome.winner
        results["drawn" if winner is None else "won" if winner == seat else "lost"] += 1
    share = results["won"] / (results["won"] + results["lost"] or 1)
    tally = ", ".join(f"{what} {results[what]}" for what in ("won", "lost", "drawn"))
    verdict = f"target {TARGET:.0%}: {'met' if share >= TARGET else 'MISSED'}"
    print(f"`{args.bot}` against the released `greedy`: {tally}; {share:.0%} ({verdict})")


if __name__ == "__main__":
    main()

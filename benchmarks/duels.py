"""Plays seeded duels with whichever wkrules is on the path: `duels.py BOT FIRST_SEED GAMES`.

For each line on standard input it plays so many more, and prints their CPU seconds and a digest of
each game's events. It uses only what every release has.
"""

import hashlib
import json
import sys
import time
from itertools import count, islice
from random import Random

from wkrules import Situation, load_scenario
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.random_bot import RandomBot


def play(duel, bot, seed):
    game = duel.start(seed=seed)
    seats = {player: (bot(), Random(f"{seed} {player}")) for player in game.players}
    while game.waiting_for:
        player = game.waiting_for[0]
        seated, random = seats[player]
        game.apply(player, seated.decide(Situation(game, player, random)))
    return game


def digest(game):
    """Of what happened, and to whom. An event may gain other fields in a later release."""
    told = [(kind, data.get("block"), data.get("steps")) for kind, data in game.events(None)]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()


if __name__ == "__main__":
    bot = {"greedy": GreedyBot, "random": RandomBot}[sys.argv[1]]
    duel, seeds = load_scenario("duel"), count(int(sys.argv[2]))
    for _ in sys.stdin:
        start = time.process_time()
        games = [play(duel, bot, seed) for seed in islice(seeds, int(sys.argv[3]))]
        seconds = time.process_time() - start
        print(json.dumps([seconds, [digest(game) for game in games]]), flush=True)

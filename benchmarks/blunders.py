"""Counts the plain mistakes that `greedy` makes in duels against itself, from the events.

    python benchmarks/blunders.py --games 100
    python benchmarks/blunders.py --games 100 --release

It uses only what every release has.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from duels import play

from wkrules import load_scenario
from wkrules.board import distance
from wkrules.bots.greedy import GreedyBot

RELEASE = "efb0c6d"
ROOT = Path(__file__).resolve().parents[1]
BLUNDERS = {
    "garrison": "Leading on the last turn, gave up a city that would have won",
    "capital": "Left its capital empty beside an enemy, before the last turn",
    "gamble": "The same, with the nearest enemy two hexes away",
    "blessing": "Cast a blessing on blocks that neither fought nor marched",
    "last_step": "Spent a caster's last step on one hit or none, before the last turn",
    "castle": "Bought a one-step castle in a city that fell the next turn",
    "gold": "Conjured gold that was not spent in the next two builds",
    "idle": "Left a block idle for five turns, with nothing to guard",
}
IDLE_TURNS = 5
LAST_TURN = yaml.safe_load((ROOT / "scenarios/games/duel.yaml").read_bytes())["rules"]["turns"]
TRAVEL = ("move", "sail", "teleport", "retreat", "regroup")


@dataclass
class Piece:
    owner: str
    unit: str
    hex: str
    steps: int
    busy: int
    """The last turn on which it did anything."""


class Tally:
    """Follows one game's events. `cities` are the opening view's, and `fixed` units cannot move."""

    def __init__(self, cities, fixed, events):
        self.cities, self.fixed, self.events = cities, fixed, events
        self.found, self.raised, self.fielded = Counter(), defaultdict(list), set()
        self.blocks, self.turn, self.phase, self.mover = {}, 0, None, None
        self.control = {hex_: city.home for hex_, city in self.cities.items()}
        self.garrisons, self.lead, self.given_up, self.castles = {}, 0, [], []
        for self.at, (kind, data) in enumerate(events):
            if kind in ("move", "sail") and data["player"] != self.mover:
                self.pass_move_to(data["player"])
            if block := self.blocks.get(data.get("block")):
                block.busy = self.turn
                block.hex = data["hex"] if kind in TRAVEL else block.hex
                block.steps = data.get("steps", block.steps)
            if reader := getattr(self, f"on_{kind}", None):
                reader(data)

    def later(self, until):
        """The events after this one, up to the first of any of these kinds."""
        return list(takewhile(lambda event: event.kind not in until, self.events[self.at + 1 :]))

    def margin(self, player):
        held = [(self.cities[hex_].value, who) for hex_, who in self.control.items() if who]
        return sum(value if who == player else -value for value, who in held)

    def owners(self, hex_):
        return [block.owner for block in self.blocks.values() if block.hex == hex_]

    def enemies_near(self, player, hex_, reach):
        return [
            block
            for block in self.blocks.values()
            if block.owner != player and distance(block.hex, hex_) <= reach
            if block.unit not in self.fixed
        ]

    def on_appear(self, data):
        self.fielded.add(data["unit"])
        piece = Piece(data["player"], data["unit"], data["hex"], data["steps"], self.turn)
        self.blocks[data["block"]] = piece

    def on_raise(self, data):
        self.on_appear(data)
        self.raised[data["player"]].append((data["unit"], data["steps"]))

    def on_recruit(self, data):
        self.on_appear(data)
        built = any(k == "build" and d["block"] == data["block"] for k, d in self.later(["turn"]))
        if data["unit"] in self.fixed and not built:
            self.castles.append((data["player"], data["hex"], self.turn + 1))

    def on_eliminate(self, data):
        self.blocks.pop(data["block"], None)

    on_disband = on_eliminate

    def on_battle(self, data):
        for face in (*data["attackers"], *data["defenders"]):
            self.blocks[face["block"]].busy = self.turn

    def on_turn(self, data):
        self.turn = data["turn"]
        for block in self.blocks.values():
            city = self.cities.get(block.hex)
            holds = city and city.home != block.owner and len(self.owners(block.hex)) == 1
            if holds or (city and self.enemies_near(block.owner, block.hex, 3)):
                block.busy = self.turn
            elif self.turn - block.busy > IDLE_TURNS and block.unit not in self.fixed:
                self.found["idle"] += 1
                block.busy = self.turn

    def on_phase(self, data):
        self.phase = data["phase"]
        self.pass_move_to(None)

    def pass_move_to(self, player):
        """No event says whose move it is, so that is told by whose block moves."""
        if self.mover:
            self.check_capital(self.mover)
        self.mover = player
        self.garrisons = {hex_: self.owners(hex_) for hex_ in self.cities}
        self.lead = self.margin(self.mover)

    def check_capital(self, player):
        homes = [hex_ for hex_, city in self.cities.items() if city.home == player]
        capital = max(homes, key=lambda hex_: self.cities[hex_].value)
        if player in self.garrisons[capital] and not self.owners(capital):
            near = self.enemies_near(player, capital, 2)
            away = [distance(b.hex, capital) for b in near if player not in self.owners(b.hex)]
            if away and not self.is_last_turn():
                self.found["capital" if min(away) == 1 else "gamble"] += 1

    def on_control(self, data):
        hex_, former = data["hex"], data["former"]
        self.control[hex_] = data["player"]
        self.found["castle"] += (former, hex_, self.turn) in self.castles
        if self.mover and former == self.mover and self.lead > 0 and self.is_last_turn():
            self.given_up.append((former, hex_))

    def is_last_turn(self):
        return self.turn == LAST_TURN

    def on_game_over(self, _):
        self.found["garrison"] += any(
            self.control[hex_] != player and -2 * self.cities[hex_].value < self.margin(player) <= 0
            for player, hex_ in self.given_up
        )

    def on_cast(self, data):
        ends = ("cast", "fire", "pass", "round", "battle_end", "phase", "move", "sail")
        effects = self.later(ends)
        if data["payer"] == data["block"] and not data["steps"] and self.phase == "combat":
            hits = sum(kind == "hit" for kind, _ in effects)
            self.found["last_step"] += hits <= 1 and not self.is_last_turn()
        blessed = {told["block"] for kind, told in effects if kind == "grant"}
        if blessed and self.phase == "move":
            self.found["blessing"] += blessed.isdisjoint(self.active_this_turn())
        for kind, told in effects:
            if kind == "gold" and told["change"] > 0:
                self.found["gold"] += self.lies_unspent(told)

    def active_this_turn(self):
        for kind, data in self.later(["turn"]):
            if kind == "battle":
                yield from (face["block"] for face in (*data["attackers"], *data["defenders"]))
            elif kind in ("move", "sail"):
                yield data["block"]

    def lies_unspent(self, gift):
        """Whether all that was bought there could have been bought without it."""
        builds, least = 0, gift["gold"]
        for kind, data in self.later([]):
            builds += kind == "score"
            for city in data["cities"] if kind == "spending" and builds < 2 else ():
                least = min(least, city["gold"]) if city["hex"] == gift["hex"] else least
        return least >= gift["change"]


def fixed_units():
    files = sorted((ROOT / "content" / "armies").glob("*.yaml"))
    packs = [yaml.safe_load(file.read_text("utf-8")) for file in files]
    return {name for p in packs for name, unit in p.get("units", {}).items() if not unit["move"]}


def count(seeds):
    duel, found, armies, fielded = load_scenario("duel"), Counter(), defaultdict(set), set()
    opening, fixed = duel.start().view(None), fixed_units()
    for seed in seeds:
        tally = Tally(opening.cities, fixed, play(duel, GreedyBot, seed).events(None))
        found.update(tally.found)
        fielded |= tally.fielded
        for player, army in tally.raised.items():
            armies[player].add(tuple(sorted(army)))
    print(f"In {len(seeds)} duels:")
    for name, text in BLUNDERS.items():
        print(f"{found[name]:5}  {text}")
    for player, pool in opening.pools.items():
        raised = {unit for army in armies[player] for unit, _ in army}
        unraised, unfielded = (", ".join(sorted({*pool} - s)) or "none" for s in (raised, fielded))
        never = f"never raised: {unraised}; never fielded: {unfielded}"
        print(f"{len(armies[player]):5}  Different armies raised by {player} ({never})")


def at_the_release(words):
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        environment = os.environ | {"PYTHONPATH": folder}
        subprocess.run([sys.executable, __file__, *words], env=environment, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--release", action="store_true", help=f"count them at {RELEASE}")
    args = parser.parse_args()
    if args.release:
        at_the_release([f"--games={args.games}", f"--first-seed={args.first_seed}"])
    else:
        count(range(args.first_seed, args.first_seed + args.games))

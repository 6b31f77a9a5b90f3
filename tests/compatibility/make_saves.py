"""Makes the corpus of saved games for a release: `python tests/compatibility/make_saves.py`.

It plays random games, and keeps a save whenever the state holds a frame at a stage, or a kind of
value, that no save before it did. It never replaces a corpus.
"""

import json
import lzma
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

sys.path.insert(0, str(Path(__file__).parents[1]))
from random_play import random_order

from wkrules import load_scenario
from wkrules.cli import main
from wkrules.scenario.save_file import FORMAT
from wkrules.scenario.saves import SavedGame

FOLDER = Path(__file__).with_name("saves")
ODD = FOLDER.parents[1] / "play" / "odd"
GAMES = {FOLDER / "every-moment.yaml": 60, ODD / "circus.yaml": 20}
GAMES |= {"duel": 1, "island-of-the-dead": 1, "treasure-hunt": 1}
ORDERS_AFTER = 60


def replayed(path, player):
    words = ["replay", str(path), "--json", *(["--as", player] if player else [])]
    return json.loads(CliRunner().invoke(main, words, catch_exceptions=False).stdout)


def filled(data, prefix):
    """Each field of each record that holds something."""
    if isinstance(data, dict):
        prefix = data.get("$", prefix)
        yield from (f"{prefix}.{key}" for key, value in data.items() if value)
    if isinstance(data, (dict, list)):
        for value in data.values() if isinstance(data, dict) else data:
            yield from filled(value, prefix)


def marks(state, game):
    """What a state holds: each frame with its stage and flags, and each kind of value."""
    for at, frame in enumerate(state["stack"], 1):
        flags = {k: v for k, v in frame.items() if k in ("$", "stage") or isinstance(v, bool)}
        phase = state["phase"] if at == 1 else ""
        yield f"{phase} {flags} {'asking' * (at == len(state['stack']))}".strip()
    yield from filled(state, "")
    yield from (f"decision {game.decision(player).kind}" for player in game.waiting_for)


def sample(scenario, seed, given, path):
    """A save after these orders, what `replay` tells of it, and how it plays on."""
    path.unlink(missing_ok=True)
    seats, rng = dict.fromkeys(scenario._loaded.config.played, "person"), random.Random(seed)
    with SavedGame.new(scenario._loaded, path, seed=seed, seats=seats) as saved:
        for player, order in given:
            saved.apply(player, order)
        game, readers = saved.game, ["", *seats]
        kept = {"save": path.read_text("utf-8"), "told": {p: replayed(path, p) for p in readers}}
        kept["legal"] = {p: [str(order) for order in game.legal_orders(p)] for p in seats}
        kept["orders"] = []
        while game.waiting_for and len(kept["orders"]) < ORDERS_AFTER:
            player = rng.choice(game.waiting_for)
            kept["orders"].append([player, str(random_order(game, player, rng))])
            saved.apply(*kept["orders"][-1])
        return kept | {"then": {p: replayed(path, p) for p in readers}}


def moments(scenario, seeds):
    """Each decision of some random games, with all that its state holds."""
    from wkrules.engine import codec

    for seed in range(seeds):
        game, rng, given = scenario.start(seed=seed), random.Random(seed), []
        while True:
            yield set(marks(codec.encode(game._world.state), game)), scenario, seed, [*given]
            if game.outcome:
                break
            player = rng.choice(game.waiting_for)
            given.append((player, random_order(game, player, rng)))
            game.apply(*given[-1])


def corpus(folder):
    """The fewest saves that hold everything, as a greedy cover finds them."""
    found = []
    for name, seeds in GAMES.items():
        for held, *moment in moments(load_scenario(name), seeds):
            found.append((held | {f"game {Path(name).stem}"}, *moment))
    left = set().union(*(held for held, *_ in found))
    while left:
        held, *moment = max(found, key=lambda one: (len(one[0] & left), -len(one[3])))
        yield {"holds": sorted(held & left), **sample(*moment, folder / "game.json")}
        left -= held


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        saves = list(corpus(Path(folder)))
    with lzma.open(FOLDER / f"format-{FORMAT}.json.xz", "xt", encoding="utf-8", preset=9) as file:
        json.dump(saves, file)
    print(*sorted(mark for save in saves for mark in save["holds"]), sep="\n")
    print(f"{len(saves)} saves")

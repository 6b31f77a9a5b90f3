"""Random scenarios, and random legal play of any game."""

import json
import random
from pathlib import Path

import yaml

from wkrules import load_scenario, shipped
from wkrules.board import beside, hex_name

DRILL = shipped.SCENARIOS / "rules" / "drill.yaml"
PLAYERS = ["red", "blue", "green", "grey", "brown", "orange", "black"]
_UNITS = yaml.safe_load(DRILL.read_text())["units"]
_LAND = [unit for unit in _UNITS if unit != "serpent"]
_WEIGHTS = {"move": 12, "fire": 6, "cast": 5, "sail": 8, "disband": 0.02, "drop": 0.2, "pass": 0.3}
_WEIGHTS |= {"build": 3, "recruit": 3, "raise": 30}


def random_order(game, player, rng):
    """A kind of order first, and then one of that kind."""
    by_verb = {}
    for order in game.legal_orders(player):
        by_verb.setdefault(order.verb, []).append(order)
    (verb,) = rng.choices(list(by_verb), [_WEIGHTS.get(verb, 1) for verb in by_verb])
    return rng.choice(by_verb[verb])


def random_game(game, seed):
    """Yields each player and order just before it is applied."""
    rng = random.Random(seed)
    while game.outcome is None:
        player = rng.choice(game.waiting_for)
        order = random_order(game, player, rng)
        yield player, order
        game.apply(player, order)


def play_out(game, seed):
    for _ in random_game(game, seed):
        pass
    return game


def transcript(game):
    return json.dumps([game.events(None), game.view(None).as_json()])


def drill_scenario(seed, players=2, turns=4):
    """A crowded map with every terrain and hexside, as the mapping that its file would hold."""
    rng = random.Random(seed)
    columns, rows = 4 + players // 2, 4 + players // 3
    ground = {hex_name(c, r): rng.choice("....cfsdm") for r in range(rows) for c in range(columns)}
    ground |= {hex_name(c, 0): rng.choice("c~") for c in range(columns)}
    ground |= {hex_name(c, 1): "c" for c in range(columns)}
    sites = rng.sample([h for h in ground if ground[h] not in "~m"], 3 * players + 1)
    hexsides = {}
    for hex_ in rng.sample(list(ground), 10):
        if (other := beside(hex_, rng.choice(["e", "se", "sw"]))) in ground:
            hexsides[f"{hex_}-{other}"] = rng.choice(["road", "bridge", "river", "ridge"])
    cities = {h: {"value": rng.randint(1, 3), "port": ground[h] == "c"} for h in sites[1:]}
    seats = {}
    for at, name in enumerate(PLAYERS[:players]):
        homes = sites[1 + 3 * at : 3 + 3 * at]
        for hex_ in homes:
            cities[hex_]["home"] = name
        units = ["sorcerer", *rng.choices(_LAND, k=6)]
        blocks = {f"{name}_{n}": {"unit": u, "at": homes[n % 2]} for n, u in enumerate(units)}
        seats[name] = {
            "blocks": blocks,
            "artifacts": {
                f"{name}_blade": {"artifact": "sword", "carrier": f"{name}_1"},
                f"{name}_rod": {"artifact": "wand", "at": homes[0]},
            },
            "pool": {"levy": 3, "serpent": 1, "priest": 1, "sword": 1},
        }
        if players > 2 and rng.random() < 0.5:
            seats[name]["team"] = rng.choice(["east", "west"])
    grid = "\n".join(" ".join(ground[hex_name(c, r)] for c in range(columns)) for r in range(rows))
    return {
        "format": 1,
        "packs": ["core", str(DRILL)],
        "seed": seed,
        "rules": {"turns": turns},
        "map": {"grid": grid, "cities": cities, "hexsides": hexsides, "sites": {sites[0]: "henge"}},
        "players": seats,
    }


def loaded(scenario, folder, name="scenario.yaml"):
    path = Path(folder) / name
    path.write_text(yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return load_scenario(path)

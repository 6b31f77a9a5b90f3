"""Small positions with one right answer."""

from random import Random

import pytest
from random_play import DRILL, loaded

from wkrules.bots.forces import Force, forecast
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.search import SearchBot
from wkrules.bots.seating import Bots


class Idle:
    """Stands still, and fires when it can."""

    def decide(self, situation):
        orders = situation.legal_orders()
        return min(orders, key=lambda order: order.verb not in ("done", "fire"))


@pytest.fixture
def play(tmp_path):
    def play(grid, cities, red, blue, *, turns=3, bot=GreedyBot, seed=0, sides=None, **more):
        def seat(blocks):
            return blocks if "blocks" in blocks else {"blocks": blocks}

        scenario = {
            "format": 1,
            "packs": ["armies", "catalogue", str(DRILL)],
            "rules": {"turns": turns},
            "map": {"grid": grid, "cities": cities, **({"hexsides": sides} if sides else {})},
            "players": {"red": seat(red), "blue": seat(blue)},
            **more,
        }
        game = loaded(scenario, tmp_path).start(seed=seed)
        given = Bots({"red": bot(), "blue": Idle()}, seed).play(game)
        return game, [order for player, order in given if player == "red"]

    return play


def levies(hex_, *names, steps=4):
    return {name: {"unit": "levy", "at": hex_, "steps": steps} for name in names}


def verbs(orders):
    return [order.verb for order in orders]


def test_it_marches_to_an_empty_city_and_stays(play):
    cities = {"F1": {"value": 2, "home": "blue"}}
    game, _ = play(
        ". . . . . .\n. . . . . .", cities, levies("A1", "a"), levies("A2", "z"), turns=5
    )
    assert game.view(None).cities["F1"].controller == "red"


def test_it_gathers_over_several_hexsides(play):
    red = levies("A2", "a", "b", "c", "d")
    cities = {"B2": {"value": 3, "home": "blue"}}
    _, orders = play(". . .\n. . .\n. . .", cities, red, levies("B2", "y", "z"), turns=1)
    entries = [("A2", *order.args[1:])[-2] for order in orders if order.args[-1:] == ("B2",)]
    assert len(entries) == 4
    assert len(set(entries)) > 1


def test_it_makes_no_hopeless_attack(play):
    cities = {"C1": {"value": 1, "home": "blue"}}
    game, _ = play(". . .", cities, levies("A1", "a", steps=1), levies("C1", "x", "y", "z"))
    assert "battle" not in [event.kind for event in game.events(None)]


def test_it_takes_a_block_to_its_objective(play):
    objectives = {"home": {"text": "Get there.", "for": "red", "win": "a.on_map and a.hex == G1"}}
    cities = {"A1": {"value": 1, "home": "blue"}}
    grid = ". . . . . . .\n. . . . . . ."
    red, blue = levies("C1", "a"), levies("A2", "z")
    game, _ = play(grid, cities, red, blue, turns=4, content={"objectives": objectives})
    assert (game.outcome.winner, game.outcome.objective) == ("red", "home")


def test_it_picks_up_a_weapon_and_wields_it(play):
    red = {
        "blocks": levies("A1", "a", "b"),
        "artifacts": {"blade": {"artifact": "magic_sword", "at": "A1"}},
    }
    cities = {"C1": {"value": 3, "home": "blue"}}
    _, orders = play(". . .", cities, red, levies("C1", "z", steps=3))
    assert {"give", "wield"} <= set(verbs(orders))


def test_it_carries_idle_gold_to_the_front(play):
    red = {
        "blocks": levies("A1", "a"),
        "artifacts": {"bags": {"artifact": "saddlebags", "carrier": "a"}},
        "pool": {"keep": 9},
    }
    cities = {"A1": {"value": 1, "home": "red", "gold": 20}, "C1": {"value": 1, "home": "red"}}
    cities["E1"] = {"value": 1, "home": "blue"}
    _, orders = play(". . . . .", cities, red, levies("E1", "x", "y", "z"), turns=4)
    assert [verb for verb in verbs(orders) if "load" in verb][:2] == ["load", "unload"]


def spells(orders):
    return {order.args[1] for order in orders if order.verb == "cast"}


def test_it_bridges_a_river_that_bars_its_way(play):
    red = {"mage": {"unit": "runesmith", "at": "A1"}, **levies("A1", "a")}
    cities = {"B1": {"value": 3, "home": "blue"}}
    game, orders = play(". . . .", cities, red, levies("D1", "z"), sides={"A1-B1": "river"})
    assert "stone_bridge" in spells(orders)
    assert game.outcome.winner == "red"


def test_it_heals_with_an_item(play):
    red = {
        "blocks": {**levies("A1", "a"), "b": {"unit": "huntress", "at": "A1", "steps": 1}},
        "artifacts": {"cup": {"artifact": "healing_chalice", "carrier": "a"}},
    }
    cities = {"B1": {"value": 3, "home": "blue"}}
    _, orders = play(". .", cities, red, levies("B1", "z"), turns=1)
    assert "draught_of_life" in spells(orders)


def test_it_floods_a_field_for_its_amphibians(play):
    red = {
        name: {"unit": "javelineer", "at": hex_}
        for name, hex_ in zip("abcd", ("A1", "C1") * 2, strict=True)
    }
    red["mage"] = {"unit": "enchantress", "at": "A2", "steps": 2}
    cities = {"B1": {"value": 3, "home": "blue"}}
    blue = levies("B1", "x", "y", "z")
    games = (play(". . .\n. . .", cities, red, blue, turns=1, seed=seed) for seed in range(4))
    assert any("monsoon" in spells(orders) for _, orders in games)


@pytest.mark.parametrize("phase", ["move", "combat", "build"])
@pytest.mark.thorough
def test_a_free_order_that_always_gains_does_not_go_on_for_ever(play, phase):
    action = {"phase": phase, "uses": "nothing", "limit": "none", "effect": "player.coins += 1"}
    mint = {"actions": {"mint": action}, "effects": "worth += 50 * player.coins"}
    content = {"special_rules": {"mint": mint}, "variables": {"coins": {"per": "player"}}}
    cities = {"A1": {"value": 1, "home": "red"}, "B1": {"value": 3, "home": "blue"}}
    red, blue = levies("A1", "a", "b"), levies("B1", "z", steps=1)
    game, orders = play(". .", cities, red, blue, turns=2, content=content)
    assert game.outcome
    assert 2 < verbs(orders).count("mint") < 100


def test_search_takes_a_win(play):
    cities = {"A1": {"value": 1, "home": "red"}, "C1": {"value": 2, "home": "blue"}}
    red, blue = levies("A1", "a"), levies("E1", "z")
    game, _ = play(". . . . .", cities, red, blue, turns=1, bot=lambda: SearchBot(playouts=4))
    assert game.outcome.winner == "red"


@pytest.mark.parametrize(("men", "foes"), [(4, 4), (8, 4), (8, 3), (12, 8), (16, 8)])
def test_the_forecast_is_near_what_dice_do(men, foes):
    rng, taken = Random(0), 0
    for _ in range(1_000):
        left = [foes, men]
        for turn in range(6):  # Three rounds at firepower 2, the defenders first.
            hits = sum(rng.random() < 2 / 6 for _ in range(left[turn % 2]))
            left[1 - turn % 2] = max(0, left[1 - turn % 2] - hits)
        taken += not left[0]
    attack, defence = (Force(1, steps, steps / 3, 6 * steps / 3) for steps in (men, foes))
    assert forecast(attack, defence, 3)[0] == pytest.approx(taken / 1_000, abs=0.12)


@pytest.mark.parametrize(("homes", "moves"), [({"G1": 2, "H1": 3}, False), ({}, True)])
def test_it_does_not_stake_a_sure_win_on_more_points(play, homes, moves):
    """Either garrison could be spared, but the attack on B1 needs both."""
    cities = {hex_: {"value": 1, "home": "blue"} for hex_ in ("A1", "C1")}
    cities |= {"B1": {"value": 3, "home": "blue"}}
    cities |= {hex_: {"value": value, "home": "red"} for hex_, value in homes.items()}
    red = {name: {"unit": "raider", "at": hex_} for name, hex_ in (("a", "A1"), ("c", "C1"))}
    blue = {"z": {"unit": "stockade", "at": "B1", "steps": 3}}
    last = {"special_rules": {"red_last": {"effects": "first_player = blue"}}}
    _, orders = play(". " * 8, cities, red, blue, turns=1, content=last)
    assert any(order.verb == "move" for order in orders) == moves


def test_it_gives_up_a_city_that_is_too_strong_and_takes_a_poor_one(play):
    cities = {"A1": {"value": 3, "home": "blue"}, "H1": {"value": 1, "home": "blue"}}
    cities["E1"] = {"value": 1, "home": "red"}
    walls = {name: {"unit": "stockade", "at": "A1", "steps": 4} for name in "wxyz"}
    walls |= {name: {"unit": "huntress", "at": "A1", "steps": 4} for name in "uv"}
    game, _ = play(". " * 8, cities, levies("B1", "a", "b"), walls, turns=9)
    assert game.view(None).cities["H1"].controller == "red"

"""Positions in which `greedy` could throw something away."""

from random import Random

import pytest
from random_play import DRILL, loaded

from wkrules import Situation, load_scenario
from wkrules.bots.greedy import GreedyBot


@pytest.fixture
def orders_of(tmp_path):
    """Red's orders in its first decision of a kind. Red moves first, and until then all wait."""

    def orders_of(kind, grid, cities, red, blue, *, turns=6, army=None, seed=0):
        scenario = {
            "format": 1,
            "packs": ["armies", str(DRILL)],
            "rules": {"turns": turns},
            "map": {"grid": grid, "cities": cities},
            "players": {
                "red": {"blocks": red, **({"army": army} if army else {})},
                "blue": {"blocks": blue},
            },
            "content": {"special_rules": {"red_first": {"effects": "first_player = red"}}},
        }
        game = loaded(scenario, tmp_path).start(seed=seed)
        while game.decision_kind("red") != kind:
            game.apply(game.waiting_for[0], game.default_order(game.waiting_for[0]))
        bot, random, given = GreedyBot(), Random(seed), []
        while (order := bot.decide(Situation(game, "red", random))).verb != "done":
            game.apply("red", order)
            given.append(str(order))
        return given

    return orders_of


def block(unit, hex_, steps=4):
    return {"unit": unit, "at": hex_, "steps": steps}


def city(value, home, **more):
    return {"value": value, "home": home, **more}


@pytest.mark.parametrize(("rear", "sails"), [(3, False), (1, True)])
def test_on_the_last_turn_it_gambles_only_if_it_must(orders_of, rear, sails):
    """The garrison of A1 could sail to save E1, which the enemy will surely take otherwise."""
    cities = {
        "A1": city(1, "blue", port=True),
        "E1": city(3, "red", port=True),
        "A3": city(rear, "red"),
    }
    grid = "c ~ ~ ~ c .\n~ ~ ~ ~ ~ ~\n. ~ ~ ~ ~ ~"
    red, blue = {"guard": block("spearman", "A1")}, {"foe": block("berserker", "F1")}
    orders = orders_of("move", grid, cities, red, blue, turns=1)
    assert any(order.startswith("sail guard") for order in orders) == sails


@pytest.mark.parametrize(("foe", "stays"), [("A1", True), ("L1", False)])
def test_it_leaves_its_capital_only_when_no_enemy_is_near(orders_of, foe, stays):
    cities = {"B1": city(3, "red"), "H1": city(2, "blue")}
    red, blue = {"guard": block("spearman", "B1")}, {"foe": block("spearman", foe)}
    assert (orders_of("move", ". " * 12, cities, red, blue) == []) == stays


@pytest.mark.parametrize(("gold", "steps"), [(0, 0), (2, 2)])
def test_it_begins_a_castle_only_with_two_steps(orders_of, gold, steps):
    """All else of its army is in the field."""
    army = ["enchantress", "tracker", "shieldmaiden", "huntress", "war_chariot"]
    army += ["javelineer"] * 2
    red = {f"{unit}_{n}": block(unit, f"{'KL'[n % 2]}1", 3) for n, unit in enumerate(army)}
    blue = {name: block("spearman", "E1") for name in "xy"}
    cities = {"A1": city(2, "red", gold=gold)}
    orders = orders_of("build", ". " * 12, cities, red, blue, army="amazons")
    assert orders == ["recruit stockade A1", "build red-stockade-1 1"][:steps]


@pytest.mark.parametrize(("turns", "builds"), [(1, False), (2, True)])
def test_it_builds_nothing_as_the_game_ends(orders_of, turns, builds):
    red, blue = {"weak": block("spearman", "A1", 2)}, {"foe": block("levy", "L1")}
    orders = orders_of("build", ". " * 12, {"A1": city(2, "red")}, red, blue, turns=turns)
    assert orders == ["build weak 1"] * builds


@pytest.mark.parametrize(("foe", "stays"), [("A1", True), ("L1", False)])
def test_a_rich_city_does_not_draw_it_from_a_capital_with_an_enemy_beside(orders_of, foe, stays):
    cities = {"B1": city(2, "red"), "D1": city(3, "blue")}
    red, blue = {"guard": block("spearman", "B1")}, {"foe": block("spearman", foe)}
    assert (orders_of("move", ". " * 12, cities, red, blue) == []) == stays


def test_a_weak_block_waits_for_the_gold_that_will_mend_it(orders_of):
    cities = {"A1": city(2, "red", gold=2), "H1": city(2, "blue")}
    red = {"weak": block("spearman", "A1", 2), "sound": block("spearman", "A1")}
    orders = orders_of("move", ". " * 12, cities, red, {"foe": block("levy", "L1")})
    assert [order.split()[1] for order in orders] == ["sound"]


def test_idle_gold_replaces_a_remnant(orders_of):
    cities = {"A1": city(2, "red", gold=60)}
    red, blue = {"last": block("war_chariot", "B1", 1)}, {"foe": block("levy", "E1")}
    red |= {name: block("javelineer", "C1") for name in "ab"}
    red |= {"c": block("tracker", "C1"), "d": block("shieldmaiden", "C1")}
    orders = orders_of("build", ". " * 5, cities, red, blue, army="amazons")
    assert orders[-3:] == ["disband last", "recruit war_chariot A1", "build red-war_chariot-1 3"]


@pytest.mark.parametrize(("home", "recalls"), [("red", True), ("blue", False)])
def test_a_hoard_recalls_a_far_block_to_defend_it_unless_that_is_a_garrison(
    orders_of, home, recalls
):
    cities = {"A1": city(3, "red", gold=20), "K1": city(1, home)}
    red = {"far": block("spearman", "K1")}
    blue = {"near": block("levy", "C1"), "other": block("levy", "L1")}
    orders = orders_of("build", ". " * 12, cities, red, blue)
    assert (orders[:2] == ["disband far", "recruit spearman A1"]) == recalls


def test_it_raises_many_armies_and_every_block_of_the_pool():
    game = load_scenario("duel").start(seed=0)
    armies = set()
    for seed in range(12):
        orders = GreedyBot().plan(Situation(game, "red", Random(seed)), "setup")
        armies.add(frozenset(order.args[::2] for order in orders if order.verb == "raise"))
    assert len(armies) >= 3
    assert {unit for army in armies for unit, _ in army} == set(game.view("red").pools["red"])

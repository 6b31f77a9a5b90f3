"""A decision holds all that a front end shows of the rules."""

import pickle

import pytest
from random_play import DRILL, drill_scenario, loaded, random_game

from wkrules import Message, Order

SCENARIO = {
    "format": 1,
    "packs": [str(DRILL)],
    "special_rules": {"odd": {"effects": "first_player = red"}},
    "map": {
        "grid": ". . .\n . . .",
        "cities": {"A1": {"value": 3, "home": "red"}},
    },
    "players": {
        "red": {
            "blocks": {
                "ann": {"unit": "sorcerer", "at": "A1", "steps": 2},
                "pike": {"unit": "spearman", "at": "A1"},
                "bow": {"unit": "bowman", "at": "A1"},
                "fort": {"unit": "keep", "at": "A1", "steps": 1},
            },
            "pool": {"levy": 1, "bowman": 1},
        },
        "blue": {
            "blocks": {
                "seer": {"unit": "sorcerer", "at": "B1", "steps": 1},
                "gob": {"unit": "levy", "at": "B1"},
            }
        },
    },
}


@pytest.fixture
def game(tmp_path):
    return loaded(SCENARIO, tmp_path).start()


def give(game, *orders):
    for order in orders:
        game.apply(game.waiting_for[0], order)
    return game.decision(game.waiting_for[0])


def option(decision, text):
    return decision.narrow(Order.parse(text))


def test_a_move_shows_hexside_use_and_who_is_held_back(game):
    decision = give(game, "move ann B1")
    assert decision.hexsides == (("A1", "B1", 1, 2),)
    assert option(decision, "move pike B1").crossing == ("A1", "B1", 1, 2)
    assert option(decision, "move pike A2").crossing is None
    reasons = {name: why.message.id for name, why in decision.held_back.items()}
    assert reasons == {"ann": "move.already_moved", "fort": "move.immobile"}
    pinned = give(game, "move pike B1", "done").pinned
    assert pinned["gob"].message == Message("move.pinned", block="gob", count=2, hex="B1")


def test_a_battle_shows_the_firing_order_the_costs_and_the_spell(game):
    decision = give(game, "move ann B1", "move pike B1", "done", "done", "pass seer")
    assert decision.firing_order == (("seer",), ("ann",), ("pike",), ("gob",))
    assert (decision.acted, decision.due) == (("seer",), ("ann",))
    assert decision.held_back["ann"].rule == "retreat.round"
    fire, bolt = option(decision, "fire ann"), option(decision, "cast ann bolt")
    assert (fire.dice, fire.needs) == (2, 1)
    assert (bolt.name, bolt.steps, bolt.choice, bolt.targets) == ("Bolt", 2, "foe", ("seer", "gob"))
    assert bolt.warnings == (Message("warning.last_step", block="ann"),)
    assert option(decision, "cast ann storm") is None

    decision = give(game, "cast ann spark")
    assert decision.spell == ("spark", "ann")
    assert option(decision, "dispel seer").needs == 4


def test_a_build_shows_prices_also_of_what_is_out_of_reach(game):
    give(game, "done", "done")
    decision = game.decision("red")
    prices = {(price.piece, price.name): price.step_cost for price in decision.prices}
    assert (decision.cities, prices["bowman", None], prices["keep", "fort"]) == (("A1",), 4, 2)
    assert option(decision, "recruit levy A1").gold == 1
    assert option(decision, "recruit bowman A1") is None
    assert decision.refusal("recruit bowman A1").rule == "build.gold"


def test_it_stays_as_it_was_when_the_game_moves_on(game):
    decision = game.decision("red")
    game.apply("red", "move pike A2")
    assert option(decision, "move pike A2") and "pike" not in decision.held_back


def test_it_is_still_the_tuple_that_was_released(game):
    decision = game.decision("red")
    assert tuple(decision) == ("red", "move", str(decision.message), None)
    assert pickle.loads(pickle.dumps(decision)) == decision


def test_a_spell_with_two_map_choices_is_asked_one_choice_at_a_time(tmp_path):
    gate = {"level": 1, "phase": "move", "choose": {"a": "map", "b": "map where it != a"}}
    scenario = SCENARIO | {
        "map": {"grid": "\n".join([". " * 25] * 25)},
        "special_rules": {
            "odd": {"effects": 'first_player = red\nforbid cast as no "No." if C3 in places'}
        },
        "content": {
            "spells": {"gate": gate | {"effect": "set_terrain([a, b], forest)"}},
            "patch": {"units": {"sorcerer": {"spells": ["gate"]}}},
        },
    }
    game = loaded(scenario, tmp_path).start()
    decision = game.decision("red")
    (first,) = [one for one in decision.options if one.order.verb == "cast"]
    assert (first.choice, first.choice_type, len(first.targets)) == ("a", "hex", 624)
    second = option(decision, "cast ann gate D4")
    assert (second.choice, len(second.targets)) == ("b", 623)
    assert option(decision, "cast ann gate C3") is option(decision, "cast ann gate D4 D4") is None
    whole = option(decision, "cast ann gate D4 E5")
    assert whole.choice is None and game.apply("red", whole.order)


def spelt_out(decision, one):
    if one.choice is None:
        return [one.order]
    longer = (one.order._replace(args=(*one.order.args, word)) for word in one.targets)
    return [order for begun in longer for order in spelt_out(decision, decision.narrow(begun))]


def test_the_options_lead_to_exactly_the_legal_orders(tmp_path):
    game, kinds = loaded(drill_scenario(5, 2, 2), tmp_path).start(seed=26), set()
    for player, _ in random_game(game, 26):
        decision = game.decision(player)
        kinds.add(decision.kind)
        orders = [order for one in decision.options for order in spelt_out(decision, one)]
        assert orders == game.legal_orders(player)
    assert {"move", "battle_turn", "build"} <= kinds

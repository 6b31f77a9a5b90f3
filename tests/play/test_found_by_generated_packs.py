"""Faults that `dev.py generated` has found, each cut down to the stage of the language's tests."""

import pytest
from effects.stage import ATTACK, staged

from wkrules import Order
from wkrules.engine.game import start_game

RED_FIRST = "first_player = red\n"


def started(rule="", *orders, **more):
    """Red moves first. Each order is given by whoever is asked."""
    game = start_game(staged(RED_FIRST + rule, **more).config, 0)
    for order in orders:
        game.apply(game.waiting_for[0], order)
    return game


def in_battle(rule="", **more):
    return started(rule, *ATTACK, "done", "done", **more)


def test_a_block_in_battle_does_not_show_the_enemy_what_it_carries():
    sword = {"traits": ["flyer"], "effects": "firepower += 1"}
    game = in_battle(content={"artifacts": {"sword": sword}})
    red, blue = (
        next(block for block in game.view(player).blocks if block.name == "ann")
        for player in ("red", "blue")
    )
    assert (red.rating, set(red.traits)) == ("B3", {"flyer", "woodfolk"})
    assert (blue.rating, blue.traits) == ("B2", ("woodfolk",))


@pytest.mark.parametrize("subject", ["hex", "player"])
def test_an_action_that_a_bystander_forbids_is_not_listed(subject):
    toll = {"subject": subject, "phase": "move", "effect": "n += 1"}
    game = started(
        pike='forbid act as pike.watch "the pikes are watching"',
        special_rules={"tolls": {"actions": {"toll": toll}}},
    )
    watched = Order("toll", ("A1" if subject == "hex" else "red",))
    assert game.check("red", watched).rule == "pike.watch"
    assert watched not in game.legal_orders("red")

"""Legal but unusual content, through the engine and onto the screens."""

import pytest
import yaml
from effects.stage import staged
from random_play import loaded
from release.screens import ODD, play_with_screens

from wkrules import InvalidFile, load_scenario
from wkrules.cli.playing import play
from wkrules.scenario.loading import Scenario


def scenario(text, folder):
    return loaded({"format": 1, "map": {"grid": ". . . ."}, **yaml.safe_load(text)}, folder)


def red_first(effects):
    return Scenario(staged(f"first_player = red\n{effects}")).start()


@pytest.mark.parametrize("path", ODD, ids=lambda path: path.stem)
@pytest.mark.thorough
def test_every_decision_can_be_drawn(path):
    assert play_with_screens(load_scenario(path)._loaded, 0, turns=2) > 20


def test_a_battle_won_by_a_conjured_block_alone_is_told(tmp_path):
    text = """
    packs: [barbarians, orcs]
    players:
      red: {blocks: {seer: {unit: shaman, at: A1, steps: 2}}}
      blue: {blocks: {grunt: {unit: goblin, at: B1, steps: 1}}}
    script:
      - turn: 1
        first: red
        move: [move seer B1]
        combat: [{at: B1, round 1: [cast seer ancestor_call, fire red-ancestor-1 roll 1 1 1]}]
    """
    played = play(scenario(text, tmp_path)._loaded, seed=0, player=None, trace=False)
    assert "Nobody is left to hold B1." in [line.plain.strip() for line in played.account(80)]


def test_a_withdrawn_block_is_in_no_hex():
    waiting = red_first("on turn_start { withdraw(ann) }").view("red").waiting_blocks
    assert {block.name: block.hex for block in waiting} == {"ann": None, "late": None}


def test_a_battle_does_not_show_a_block_that_was_withdrawn_from_its_hex():
    game = red_first(
        "on turn_start { withdraw(gob) }\n"
        "on round_start choose foe from blue.waiting by red { n += 1 }"
    )
    for player, order in [("red", "move ann B1"), ("red", "done"), ("blue", "done")]:
        game.apply(player, order)
    assert list(map(str, game.legal_orders("red"))) == ["choose blue/waiting/1"]


def test_choosing_an_enemys_waiting_block_does_not_name_it():
    game = red_first("on turn_start choose foe from red.waiting by blue { disband(foe) }")
    (order,) = game.legal_orders("blue")
    assert "late" not in str([order, game.apply("blue", str(order))])
    assert not game.view("red").waiting_blocks


@pytest.mark.parametrize("word", ["roll", "As", "stand, fast", "", "roll 6", "a，b"])
def test_any_text_can_be_chosen(word):
    game = red_first(f'on turn_start choose what from ["{word}", "go"] by red {{ case = what }}')
    (order,) = [order for order in game.legal_orders("red") if order.args != ("go",)]
    game.apply("red", str(order))
    assert game.view(None).variables["case"] == word


@pytest.mark.parametrize("id_", ["roll", "as"])
def test_a_unit_cannot_be_a_word_of_orders(tmp_path, id_):
    text = f"""
    content: {{units: {{{id_}: {{steps: 4, combat: C2, move: 2, cost: 1}}}}}}
    players: {{red: {{pool: {{{id_}: 1}}}}}}
    """
    with pytest.raises(InvalidFile, match="is a word of orders"):
        scenario(text, tmp_path)


def test_one_pack_need_not_be_in_a_list_and_a_seed_must_be_whole():
    duel = load_scenario("duel", packs="champions")
    assert "war_queen" in duel.start().view("red").pools["red"]
    with pytest.raises(TypeError):
        duel.start(seed=1.5)

"""What a player remembers of hidden blocks, and what a bot makes of it."""

from random import Random

import pytest
from invariants import check_state
from random_play import DRILL, drill_scenario, loaded, random_game

from wkrules import Situation, load_scenario
from wkrules.bots.greedy import GreedyBot

BLUE = {
    "fort": {"unit": "hill_fort", "at": "B1", "steps": 4},
    "horse": {"unit": "horse_archer", "at": "B1", "steps": 1},
    "foot": {"unit": "tribesman", "at": "B1", "steps": 2},
}


def play_to(game, player, kind):
    """Nobody fires, so a battle only shows the blocks."""
    while game.decision_kind(player) != kind:
        asked = game.waiting_for[0]
        passes = game.legal_orders(asked, verb="pass")
        game.apply(asked, passes[0] if passes else game.default_order(asked))


@pytest.fixture
def probed(tmp_path):
    """Red has attacked B1 and gone back. Blue is about to build."""

    def probed(blue=BLUE, value=1, turns=3):
        scenario = {
            "format": 1,
            "packs": ["armies", str(DRILL)],
            "rules": {"turns": turns},
            "map": {"grid": ". . . . .", "cities": {"B1": {"value": value, "home": "blue"}}},
            "players": {
                "red": {"blocks": {"probe": {"unit": "shieldmaiden", "at": "A1"}}},
                "blue": {"blocks": blue},
            },
        }
        game = loaded(scenario, tmp_path).start(seed=0)
        play_to(game, "red", "move")
        assert game.sightings("red") == ()
        game.apply("red", "move probe B1")
        play_to(game, "blue", "build")
        return game

    return probed


def places(game):
    return {one.name: one.places for one in game.sightings("red")}


def imagined(game, seed):
    blocks = Situation(game, "red", Random(seed)).imagine().blocks_of("blue")
    return {block.name: (block.hex, block.steps) for block in blocks}


def test_it_is_imagined_as_the_battle_showed_it(probed):
    game = probed()
    assert all(block.unit is None for block in game.view("red").blocks if block.owner == "blue")
    for seed in range(5):
        assert imagined(game, seed) == {"fort": ("B1", 4), "horse": ("B1", 1), "foot": ("B1", 2)}


@pytest.mark.parametrize(("first", "second"), [("horse", "foot"), ("foot", "horse")])
def test_any_block_that_can_move_may_be_the_one_that_left(probed, first, second):
    game = probed()
    play_to(game, "blue", "move")
    game.apply("blue", f"move {first} C1")
    either = {"B1": 0.5, "C1": 0.5}
    assert places(game) == {"fort": {"B1": 1}, "horse": either, "foot": either}
    assert {imagined(game, seed)["horse"] for seed in range(12)} == {("B1", 1), ("C1", 1)}
    game.apply("blue", f"move {second} C1")
    assert places(game) == {"fort": {"B1": 1}, "horse": {"C1": 1}, "foot": {"C1": 1}}


def test_gold_spent_in_its_city_is_taken_for_steps(probed):
    game = probed({"foot": {"unit": "tribesman", "at": "B1", "steps": 1}}, value=2)
    game.apply("blue", "build foot 2")
    assert imagined(game, 0) == {"foot": ("B1", 1)}  # Nothing is told until all have built.
    play_to(game, "red", "move")
    assert imagined(game, 0) == {"foot": ("B1", 3)}


def test_what_is_undone_is_forgotten(probed):
    game = probed()
    play_to(game, "blue", "move")
    state, logged, before = game._world.state.copy(), len(game._world.log), places(game)
    game.apply("blue", "move horse C1")
    assert places(game) != before
    game._restore(state, logged)
    game.apply("blue", "move horse C1 D1")
    assert places(game)["horse"] == {"B1": 0.5, "D1": 0.5}


@pytest.mark.parametrize(("steps", "attacks"), [(1, True), (4, False)])
def test_greedy_goes_back_only_for_a_garrison_that_it_found_weak(probed, steps, attacks):
    game = probed({"guard": {"unit": "berserker", "at": "B1", "steps": steps}})
    play_to(game, "red", "move")
    for seed in range(4):
        order = GreedyBot().decide(Situation(game, "red", Random(seed)))
        assert (str(order) == "move probe B1") == attacks


@pytest.mark.parametrize("players", [3, "duel"])
def test_what_it_is_sure_of_is_true(tmp_path, players):
    scenario = (
        load_scenario("duel") if players == "duel" else loaded(drill_scenario(7, 3, 3), tmp_path)
    )
    sure = 0
    for seed in range(2):
        game = scenario.start(seed=seed)
        for number, (player, _) in enumerate(random_game(game, seed)):
            if number % 7 or game.is_secret:
                continue
            true = {block.name: block.hex for block in game.view(None).blocks}
            assert game.sightings(player) == game.copy().sightings(player)
            for one in game.sightings(player):
                for hex_, chance in one.places.items():
                    if one.name and chance > 0.999:
                        assert true[one.name] == hex_
                        sure += 1
            check_state(Situation(game, player, Random(number)).imagine())
    assert sure > 10

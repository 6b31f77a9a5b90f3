"""An imagined game fits the player's view, and owes nothing to what is hidden."""

import random

import pytest
from invariants import check_state
from random_play import drill_scenario, loaded, play_out, random_game

from wkrules import load_scenario
from wkrules.bots.situation import Situation


def imagined(game, player, seed=0):
    return Situation(game, player, random.Random(seed)).imagine()


def public(view):
    """All but the order of the fallen, which is no fact of the position."""
    return {**view.as_json(), "eliminated": sorted(map(str, view.eliminated))}


@pytest.mark.parametrize("players", [2, 4, "duel"])
def test_it_shows_the_same_view_and_plays_on(tmp_path, players):
    scenario = (
        load_scenario("duel")
        if players == "duel"
        else loaded(drill_scenario(7, players, 3), tmp_path)
    )
    game, differed = scenario.start(), 0
    for number, (player, _) in enumerate(random_game(game, 7)):
        if number % 3 == 0:
            twin = imagined(game, player, number)
            check_state(twin)
            assert public(twin.view(player)) == public(game.view(player))
            assert twin.legal_orders(player) == game.legal_orders(player)
            differed += twin.view(None).blocks != game.view(None).blocks
            if number % 90 == 0:
                assert play_out(twin, number).outcome
    assert differed > 10


SHIPS = """\
format: 1
content: {units: {
  levy: {steps: 4, combat: C1, move: 2, cost: 1},
  boat: {extends: levy, traits: [aquatic]}}}
map: {grid: . c c ~ c}
special_rules: {first: {effects: first_player = red}}
players:
  red: {blocks: {ann: {unit: levy, at: A1}}}
  blue:
    pool: {levy: 2}
    blocks: {bob: {unit: levy, at: C1}, cog: {unit: boat, at: D1}, dan: {unit: levy, at: E1}}
"""


@pytest.mark.parametrize("at_sea", ["boat", "levy"])
def test_no_imagined_block_drowns(tmp_path, at_sea):
    text = SHIPS
    if at_sea == "levy":  # Only a grant lets it stand there.
        swim = '"first_player = red; on game_start { grant { stands = true } to cog for good }'
        swim = swim.replace(" for good }", ' for good; teleport(cog, D1) }"')
        text = text.replace("boat, at: D1", "levy, at: E1").replace("first_player = red", swim)
    (tmp_path / "ships.yaml").write_text(text, "utf-8")
    game = load_scenario(tmp_path / "ships.yaml").start()
    for seed in range(8):
        twin = imagined(game, "red", seed)
        check_state(twin)
        assert public(twin.view("red")) == public(game.view("red"))
        twin.apply("red", "move ann B1")
        assert [b.unit for b in twin.blocks.values() if b.hex == "D1"] == [at_sea]


def test_it_is_the_same_whatever_is_hidden():
    scenario, games = load_scenario("duel"), []
    for army in (0, 1):
        game, rng = scenario.start(seed=army), random.Random(army)
        for city in sorted({order.args[1] for order in game.legal_orders("blue", verb="raise")}):
            cheap = [o for o in game.legal_orders("blue", verb="raise") if o.args[1] == city]
            game.apply("blue", rng.choice([o for o in cheap if o.args[2] == str(1 + army)]))
        games.append(game)
    one, two = games
    assert one.view(None).blocks != two.view(None).blocks
    assert imagined(one, "red")._world.state == imagined(two, "red")._world.state
    for game in games:
        game._world.state.planned_first = "red"
        game.apply("blue", "done")
        game.apply("red", "done")
    states = [imagined(game, "red")._world.state for game in games]
    assert states[0] == states[1]
    assert len(states[0].blocks) == len(one.view(None).blocks) > 0
    assert imagined(one, "red", 1)._world.state != states[0]

"""How near an objective is to holding."""

from random import Random

import pytest

from wkrules import Sandbox, load_scenario

SCENARIO = """
format: 1
name: Stones
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
map:
  grid: . . . . . . .
  cities: {C1: {value: 1}}
  regions: {stones: [A1, B1]}
players:
  red: {blocks: {a: {unit: levy, at: E1}, b: {unit: levy, at: E1}}}
  blue: {blocks: {x: {unit: levy, at: G1}, y: {unit: levy, at: G1}}}
functions:
  held:
    parameters: {who: player}
    effect: let places = stones
    value: count(places where friendly(it, who))
  both: {parameters: {who: player}, value: held(who) == 2}
special_rules:
  hint: {effects: worth += 7 if a.hex == A1 and player == red}
  gate: {effects: 'on turn_end if turn > 9 and friendly(A1, red) and b.hex == B1 { say("Open.") }'}
objectives:
  aim: {text: Do it., for: red, win: 'CONDITION'}
"""


def opening(tmp_path, condition):
    path = tmp_path / "stones.yaml"
    path.write_text(SCENARIO.replace("CONDITION", condition))
    return Sandbox.imagine(load_scenario(path).start(seed=1), "red", Random(0))


@pytest.mark.parametrize(
    "condition",
    [
        "friendly(A1, player) and friendly(B1, player)",
        "not (not friendly(A1, player) or not friendly(B1, player))",
        "count(stones where friendly(it, player)) >= 2",
        "1 < count(player.blocks where it.hex in stones)",
        "not any(stones where not friendly(it, player))",
        "count(player.blocks where it.hex not in stones) == 0",
        "total(player.blocks, by=distance(it.hex, stones)) <= 0",
        "if turn > 5 then false else both(player)",
        "held(player) > 0 and 4 / held(player) == 2",
    ],
)
def test_each_step_brings_a_condition_nearer_and_only_the_last_meets_it(tmp_path, condition):
    game = opening(tmp_path, condition)
    start = game.nearness("aim")["red"]
    game.place("a", "A1")
    halfway = game.nearness("aim")["red"]
    game.place("b", "B1")
    assert 0 <= start < halfway < 1
    assert game.nearness("aim") == {"red": 1}


def test_a_condition_that_holds_leans_less_as_it_is_undone(tmp_path):
    game = opening(tmp_path, "any(blue.blocks)")
    before = game.leaning("aim")["red"]
    game.eliminate("x")
    assert 0 < game.leaning("aim")["red"] < before


def test_a_city_is_nearer_to_being_held_as_a_block_draws_near(tmp_path):
    game = opening(tmp_path, "C1.controller == player")
    start = game.nearness("aim")["red"]
    game.place("a", "D1")
    assert 0 < start < game.nearness("aim")["red"] < 1


def test_a_gate_leans_by_the_parts_that_name_a_place(tmp_path):
    game = opening(tmp_path, "turn > 3")
    (start,) = game.gates("red")
    game.place("a", "A1")
    (halfway,) = game.gates("red")
    game.place("b", "B1")
    assert start < halfway < 0 < game.gates("red")[0]


def test_a_hint_is_worth_what_the_author_says(tmp_path):
    game = opening(tmp_path, "turn > 3")
    game.place("a", "A1")
    assert (game.worth("red"), game.worth("blue")) == (7, 0)

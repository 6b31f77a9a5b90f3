"""Errors, warnings, refusals and accounts that must name the real cause."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from effects.stage import ATTACK, play, staged, turn
from inputs.command import SAMPLES, wkrules, written

from wkrules.cli import main
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import Scenario

FILES = SAMPLES / "messages"


@pytest.mark.parametrize(
    ("command", "name", "status", "said", "unsaid"),
    [
        ("check", "anchor-in-chinese", 2, ":4:14: error: .* only ASCII", "quot"),
        ("check", "option-of-the-wrong-type", 2, ":7:22: error: .*`rounds` as a number", "Trace"),
        ("check", "none-dropped-from-choice", 0, "warning: .* hold `none`.*`or none`", "error:"),
        ("check", "paren-statement", 2, ":11:9: error: .*hint: .*`let ", "on EVENT"),
        ("run", "stands-message", 1, "because of the special rule R: One block a hex", "Clear"),
        ("run", "set-home-story", 0, "A1 is now blue's home city", "city worth"),
        ("run", "strike-at-self", 0, "a brings a blow on itself", "strikes at a"),
    ],
)
def test_it_says_what_is_so(command, name, status, said, unsaid):
    result = wkrules(command, FILES / f"{name}.yaml")
    assert result.exit_code == status
    assert re.search(said, result.output, re.DOTALL)
    assert unsaid not in result.output.replace(f"{name}.yaml", "")


def test_a_fault_after_resuming_names_the_file_and_its_line(tmp_path):
    save, scenario = str(tmp_path / "game.json"), str(FILES / "error-after-resuming.yaml")
    begin = ["play", scenario, "--save", save, "--bot", "blue=random", "--seed", "1"]
    CliRunner().invoke(main, begin, "quit\n")
    CliRunner().invoke(main, ["play", save], "move ann B1\nquit\n")
    report = Path(f"{save}.faults.txt").read_text("utf-8")
    assert "error-after-resuming.yaml:10:23: error: this divides by zero" in report


@pytest.mark.parametrize(
    ("options", "kind"), [("player.cities + none", "warning"), ("none + player.cities", "error")]
)
def test_none_added_to_a_set_is_pointed_out(tmp_path, options, kind):
    text = (FILES / "none-dropped-from-choice.yaml").read_text("utf-8")
    result = wkrules("check", written(tmp_path, text, {"[none] + player.cities": options}))
    assert f"{kind}: a set cannot hold `none`" in result.output and "`or none`" in result.output


@pytest.mark.parametrize(
    ("modifier", "order"),
    [
        ("stands = false if hex == A2", "move ann A2"),
        ("enters = false if hex == A2", "move ann A2"),
        ("crosses = false if hex == A2", "move ann A2"),
        ("enters = false if hex == A2", "move ann A2 B2"),
        ("stops = true if hex == A2", "move ann A2 A3"),
        ("move = 0", "move ann A2"),
        ("move -= 1", "move ann A3"),
        ("move_cost += 1", "move ann A2 A3"),
        ("hexside_limit = 0", "move ann B1"),
        ("sails = false", "sail tar D3"),
        ("navigable = false if hex == B3", "sail tar D3"),
        ("capacity = 0", "sail tar D3"),
        ("stands = false if hex == D3", "sail tar D3"),
        ("spells -= mend", "cast mage mend ann"),
        ("spell_cost += 5", "cast mage mend ann"),
    ],
)
def test_a_refusal_names_the_rule_whose_modifier_caused_it(modifier, order):
    game = Scenario(staged(f"first_player = red\n{modifier}")).start()
    assert "because of the special rule Rule" in game.check("red", order).reason


@pytest.mark.parametrize(
    ("modifier", "order"),
    [("retreat_round = 3", "retreat hag C1"), ("rank = 8 if block == gob", "fire gob")],
)
def test_so_does_a_refusal_in_battle(modifier, order):
    game = Scenario(staged(f"first_player = red\n{modifier}")).start()
    for given in ATTACK:
        game.apply("red", given)
    while game.decision_kind("blue") != "battle_turn":
        game.apply(game.waiting_for[0], "done")
    assert "because of the special rule Rule" in game.check("blue", order).reason


@pytest.mark.parametrize(
    ("modifier", "rounds"),
    [
        ("battle_rounds = 1", {"r2": ["pass hag", "pass imp", "fire mage"]}),
        ("dispel_cost = 4 if block == hag", {"r1": ["cast mage spark gob", "dispel hag"]}),
    ],
)
def test_and_later_in_the_battle(modifier, rounds):
    second = {"blue": {"blocks": {"imp": {"unit": "seer", "at": "B1"}}}}
    with pytest.raises(ScriptFailure, match="because of the special rule Rule"):
        play(modifier, turn(**rounds), players=second)

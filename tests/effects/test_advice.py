"""What authors try first is answered with what to write instead."""

import pytest
import yaml
from random_play import DRILL

from wkrules import InvalidFile, load_scenario
from wkrules.scenario.checking import Target, problems_of

GAME = f"""\
format: 1
packs: [{DRILL}]
map: {{grid: . . ., cities: {{A1: {{name: Ash, value: 3, home: red}}}}}}
variables: {{tolls: {{}}}}
players:
  red: {{blocks: {{al: {{unit: levy, at: A1}}}}}}
  blue: {{blocks: {{bo: {{unit: levy, at: C1}}}}}}
"""


@pytest.fixture
def write(tmp_path):
    def written(effects=None, more=""):
        rule = {"special_rules": {"one": {"effects": effects}}} if effects else {}
        (tmp_path / "game.yaml").write_text(GAME + more + (yaml.safe_dump(rule) if rule else ""))
        return tmp_path / "game.yaml"

    return written


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ("on turn_end { al.steps -= 1 }", "`lose_steps`"),
        ("on turn_end { red.score += 1 }", "`score += player.ID`"),
        ("on turn_end { win(red) }", "`objectives`"),
        ("on turn_end { tolls = d6 }", "`1d6`"),
        ("firepower += 1 if block == levy", "`.unit`"),
        ("firepower += 1 if self.hex == A1", "block, player"),
        ("income *= 0.5", "whole numbers"),
        ("income /= 2", "hex.value / 2"),
        ("move += 1 if hex in A1..B1", "`regions`"),
        ("on turn 3 { tolls = 1 }", "if turn == 3"),
        ("move += 1 unless turn == 1", "`if not`"),
        ("move += 1 if turn is 1", "`==`"),
        ("on turn_end { grant flyer to al for 3 turns }", "keep a variable"),
        ("forbid move if turn == 1", "as my.rule"),
    ],
)
def test_a_hint_says_what_to_write(write, effects, words):
    with pytest.raises(InvalidFile) as error:
        load_scenario(write(effects))
    assert words in error.value.problems[0].hint


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("special_rules:\n  one:\n    effects:\n      move += 1\n      dice += 1\n", "put `|`"),
        ("script: [{turn: 1, expect: {tolls: x}}]", "`tolls == 1`"),
        ("script: [{turn: 1, expect: {Ash: {gold: 3}}}]", "its hex, A1"),
    ],
)
def test_so_does_one_about_the_file(write, more, words):
    with pytest.raises(InvalidFile) as error:
        load_scenario(write(more=more))
    assert words in error.value.problems[0].hint


@pytest.mark.parametrize(
    ("effects", "more", "words"),
    [
        ("on turn_end { rout(bo) }", "", "`rout` works only in battle"),
        ("on round_start { rout(bo) }", "", None),
        (None, "objectives: {o: {text: Live., win: al.on_map}}", "makes a draw"),
        (None, "objectives: {o: {text: Live., win: al.on_map, for: red}}", None),
        (None, "rules: {victory_points: 3}", "red starts with 3 points"),
        (None, "rules: {victory_points: 4}", None),
    ],
)
def test_check_warns_of_what_cannot_be_meant(write, effects, more, words):
    found = [p.message for p in problems_of(Target("scenario", write(effects, more)))]
    found = [message for message in found if "tolls" not in message]
    assert [words in message for message in found] == [True] * bool(words)


def test_a_trigger_asks_its_question_in_words(write):
    asks = 'on move_start choose pay from [true, false] "Pay, {player}?" { if pay { tolls += 1 } }'
    game = load_scenario(write(asks)).start()
    (player,) = game.waiting_for
    assert game.decision(player).prompt == f"choose: Pay, {player}?"
    game.apply(player, "choose Yes")
    assert game.view(player).variables == {"tolls": 1}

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
        ("on turn_end { grant flyer to al for 3 turns }", "`for turns(3)`"),
        ("on turn_end { add_site(B1, henge, lasts=3) }", "`turns(3)`"),
        ("on death { tolls = 1 }", "`elimination`"),
        ("on sunrise { tolls = 1 }", "`wkrules list events`"),
        ('forbid attack as my.rule "no"', "hostile(hex, player)"),
        ("on turn_end { move(al, B1) }", "`teleport`"),
        ("on turn_end if terrain == swamp { tolls = 1 }", "the names here are"),
        ("on turn_end { al.dented = true }", "`per: block`"),
        ("on turn_end { for b in blocks where it.moved { tolls = 1 } }", "each item is `b`"),
        ("move += 1 if turn in 3..5", "`numbers(3, 5)`"),
        ("rank = A+; move = 1", "1 is A+"),
        ("rank = A", "1 is A+"),
        ("on hit { strike(dice: 6, 2) }", "`strike(dice=3"),
        ("move += 1 if block is flyer", "in block.traits"),
        ("move += 1 if block.unit == flyer", "in block.traits"),
        ("on turn_end { moon = full }", "cycles are fixed"),
        ("on turn_end { ally(red, blue) }", "`join_side` and `leave_side`"),
        ("on turn_end { red.gold += 1 }", "kept in cities"),
        ("once on turn_end if 1d6 > 4 { tolls = 1 }", "`once` would be spent"),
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
        ("script: [{turn: 1, expect: {al: {firepower: 2}}}]", "write a condition"),
        ("content: {variables: {seen: {default: false}}}", "`start`"),
        ("content: {units: {monk: {extends: levy, rituals: [blink]}}}", "`spells`"),
        ("objectives: {o: {text: Live., win: player.out, secret: true}}", "`hidden` variable"),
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
        ("prefer move by 1", "", "no side plays itself"),
        (None, "objectives: {o: {text: 'Hold {player.prize}.', win: player.out}}", "as typed"),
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


def test_a_syntax_error_hides_no_other_line(write):
    lines = ["move += 1 if turn = 3", "on turn_end {", "  win(red)", "}", "dice += 1 && 2"]
    with pytest.raises(InvalidFile) as error:
        load_scenario(write("\n".join(lines)))
    assert [problem.hint[:7] for problem in error.value.problems] == [
        "compare",
        "declare",
        "write `",
    ]


def test_a_lost_choice_is_one_mistake(write):
    spell = "{level: 1, phase: move, choose: {place: [[a]]}, effect: 'teleport(self, place)'}"
    with pytest.raises(InvalidFile) as error:
        load_scenario(write(more=f"content: {{spells: {{hop: {spell}}}}}"))
    assert len(error.value.problems) == 1


def test_a_test_that_names_its_pack_by_id_is_given_the_path(tmp_path):
    (tests := tmp_path / "gears" / "tests").mkdir(parents=True)
    (tests.parent / "pack.yaml").write_text("pack: {id: gears}")
    (tests / "one.yaml").write_text(GAME.replace(str(DRILL), "gears"))
    with pytest.raises(InvalidFile, match=r"write `\.\.`"):
        load_scenario(tests / "one.yaml")


def test_a_team_may_be_named_for_a_player_who_names_none(tmp_path):
    (path := tmp_path / "game.yaml").write_text(GAME + "  green: {team: red}\n")
    assert load_scenario(path).start().view(None).sides["green"] == "red"


def test_hexsides_may_be_a_chain(tmp_path):
    (path := tmp_path / "game.yaml").write_text(
        GAME.replace(". . .,", ". . ., hexsides: {A1-B1-C1: road},")
    )
    assert load_scenario(path).start().view(None).hexsides == {"A1-B1": "road", "B1-C1": "road"}
    path.write_text(path.read_text().replace("B1-C1", "B1-B1"))
    with pytest.raises(InvalidFile, match=r"3:37: error: B1 and B1 are not adjacent"):
        load_scenario(path)

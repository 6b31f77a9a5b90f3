"""Choices that several players make at once, and budgets that effects change."""

from random import Random

import pytest
import yaml
from effects.stage import STAGE, events, load_text, play, staged, story, turn

from wkrules import Situation
from wkrules.bots.greedy import GreedyBot
from wkrules.documents import InvalidFile
from wkrules.engine import start_game
from wkrules.engine.referee import history
from wkrules.scenario.complaints import ScriptFailure

TELL = '{ say("{red.x} {blue.x}") }'


def sealed(offer="numbers(1, 9)", body=TELL, by="players"):
    return f"first_player = red\nonce on turn_start choose x from {offer} by {by} {body}"


def asked(*arguments, **more):
    return start_game(staged(sealed(*arguments, **more)).config, 1)


@pytest.mark.parametrize(
    ("rule", "answers", "told"),
    [
        (sealed(), ["3", "4"], "3 4"),
        (sealed(), ["3 as blue", "4"], "4 3"),
        (sealed(), ["3 as blue"], "1 3"),
        (sealed(by="[blue]"), ["3"], "0 3"),
        (sealed("player.blocks"), ["tom", "hag"], "tom hag"),
        (sealed("player.blocks where it.steps == 1"), ["tar"], "tar none"),
        (sealed("(player.blocks where it.steps == 1) at most 2"), ["tar"], "tar none"),
        (sealed("numbers(1, 9), y from [x + 1]", '{ say("{blue.y}") }'), ["2 3", "5 6"], "6"),
        (sealed(body='{ then { say("{total(players, by=it.x)}") } }'), ["3", "4"], "7"),
        (sealed(body='{ grant { move += red.x } to ann for turn; say("{ann.move}") }'), ["3"], "5"),
    ],
)
def test_the_body_runs_once_with_every_answer(rule, answers, told):
    assert story(play(rule, turn(start=[f"choose {one}" for one in answers]))) == [told]


def test_with_nothing_for_anyone_to_choose_it_does_not_fire():
    assert story(play(sealed("player.blocks where false"))) == []


def test_an_answer_shows_in_nothing_that_the_other_player_gets():
    def known_after(bid):
        game = asked()
        game.apply("red", f"choose {bid}")
        assert game.waiting_for == ("blue",)
        imagined = Situation(game, "blue", Random(1)).imagine()
        assert imagined.waiting_for == ("red", "blue")
        state = history.encoded_state(imagined)
        return game.view("blue"), game.events("blue"), game.decision("blue").options, state

    assert known_after(2) == known_after(7)


def test_an_answer_is_kept_in_a_save():
    game = asked("player.blocks at least 1")
    game.apply("blue", "choose gob hag")
    resumed = history.decoded_game(game._world.config, history.encoded_state(game), [])
    assert resumed.check("blue", "choose gob").rule == "game.turn"
    resumed.apply("red", "choose tom")
    assert story(resumed._world) == ["tom gob and hag"]


def test_a_side_that_plays_itself_answers_by_its_preferences():
    rule = sealed() + "\nprefer choose by amount"
    world = play(rule, turn(start=["choose 2"]), players={"blue": {"seat": "automatic"}})
    assert story(world) == ["2 9"]


def test_a_script_gives_the_bodys_dice_by_a_lone_roll():
    rule = sealed(body='{ say("{red.x + 1d6}") }')
    assert story(play(rule, turn(start=["choose 2", "roll 5", "choose 1"]))) == ["7"]
    with pytest.raises(ScriptFailure, match="lone `roll`"):
        play(rule, turn(start=["choose 2 roll 5"]))


def test_greedy_sees_what_comes_of_its_answer():
    game = asked("player.blocks", "{ for p in players { heal(p.x, 4) } }")
    assert str(GreedyBot().decide(Situation(game, "red", Random(1)))) == "choose tar"


def test_greedy_bids_nothing_for_nothing():
    rule = "on setup_start choose x from numbers(0, 40) by players { take_budget(red, red.x) }"
    game = start_game(staged(rule, players={"red": {"budget": 40}}).config, 1)
    assert str(GreedyBot().decide(Situation(game, "red", Random(1)))) == "choose 0"


@pytest.mark.parametrize(
    ("rule", "script", "said"),
    [
        (sealed(body="{ n = x }"), [], "say whose"),
        (sealed(body="{ red.x = 1 }"), [], "not a variable"),
        (sealed(by="blocks"), [], "a player or a set of them"),
        (sealed(), ["choose 1 as bleu"], "blue"),
        ("on setup_start { red.budget += 1 }", [], "give_budget"),
    ],
)
def test_mistakes_are_found_at_load(rule, script, said):
    with pytest.raises(InvalidFile, match=said):
        staged(rule, turn(start=script))


def test_a_budget_can_be_given_to_a_player_with_none_and_never_goes_below_nothing():
    rule = "on setup_start { give_budget(red, 3) }\non raise { n = take_budget(players, 9) }"
    world = play(rule, setup=["raise levy D3 1", {"expect": "n == 2 and red.budget == 0"}])
    assert {(one["change"], one["gold"]) for one in events(world, "budget")} == {(3, 3), (-2, 0)}
    assert {one.audience for one in world.log if one.event.kind == "budget"} == {("red",)}


def test_a_budget_does_not_change_after_set_up():
    assert events(play("on turn_start { give_budget(red, 3) }"), "budget") == []


def test_a_listed_army_in_a_custom_game_is_no_budget_until_an_effect_gives_one():
    def set_up(rule):
        red = {"army": "host", "blocks": {"ann": {"unit": "pike", "at": "A1"}}}
        cities = {"A1": {"value": 2, "home": "red"}, "C1": {"value": 2, "home": "blue"}}
        scenario = {
            "format": 1,
            "rules": {"budget": 20},
            "content": yaml.safe_load(STAGE)["content"],
            "map": {"grid": ". . .", "cities": cities},
            "players": {"red": red, "blue": {"army": "host"}},
            "special_rules": {"gift": {"effects": f"on setup_start {{ {rule} }}"}},
        }
        return start_game(load_text(yaml.safe_dump(scenario, sort_keys=False)).config, 1)

    assert set_up("give_budget(blue, 3)").waiting_for == ("blue",)
    assert set_up("give_budget(red, 3)").decision("red").gold_left == 3

"""Actions that are taken out of turn."""

from random import Random

import pytest
import yaml
from effects.stage import ATTACK, STAGE, events, merged, play, staged, story, turn

from wkrules import Situation
from wkrules.analysis.fuzzing import random_trial
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.seating import BotError, Bots
from wkrules.documents import InvalidFile, Problems
from wkrules.engine import start_game
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.warnings import warn_of_scenario

FIRST = "first_player = red"
RALLY = {"out_of_turn": True, "when": "self.steps < 4", "effect": "heal(self, 1)"}
AMBUSH = {
    "moments": "move if hex == self.hex and block.owner != self.owner",
    "effect": "lose_steps(block, 1)",
}


def levies(**actions):
    return {"units": {"levy": {"actions": actions}}}


def started(rule="", **actions):
    return start_game(staged(f"{FIRST}\n{rule}", content=levies(**actions)).config, 1)


def test_it_is_open_at_anothers_decision_which_then_stands():
    game = started(rally=RALLY)
    assert (game.waiting_for, game.decision("blue")) == (("red",), None)
    assert [str(one.order) for one in game.opportunity("blue").options] == ["rally gob"]
    game.apply("blue", "rally gob")
    assert (game.waiting_for, game.decision_kind("red")) == (("red",), "move")
    assert game.opportunity("blue") is None
    assert game.check("blue", "rally gob").message.id == "action.used_up"
    assert "action" not in [event.kind for event in game.events("red")]


def test_it_takes_no_turn_in_a_battle():
    world = play("", turn(r1=["rally gob", "fire gob roll 6 6 6"]), content=levies(rally=RALLY))
    assert world.state.blocks["gob"].steps == 3


def test_a_phase_limits_it():
    game = started(rally=RALLY | {"phase": "combat"})
    assert game.check("blue", "rally gob").message.id == "action.wrong_phase"


def test_a_moment_asks_only_a_player_who_could_act():
    game = started(ambush=AMBUSH)
    assert game.check("blue", "ambush gob").message.id == "action.not_its_moment"
    game.apply("red", "move mage A2")
    assert game.waiting_for == ("red",)
    game.apply("red", "move ann B1")
    assert (game.waiting_for, game.decision_kind("blue")) == (("blue",), "react")
    game.apply("blue", "ambush gob")
    assert (game.waiting_for, game._world.block("ann").steps) == (("red",), 2)


@pytest.mark.parametrize("event", ["battle_end", "phase_end if phase == combat"])
def test_a_moment_needs_no_trigger_to_hear_its_event(event):
    cheer = {"moments": event, "effect": 'say("Hurrah")'}
    script = turn(move=ATTACK, combat=["cheer gob"])
    assert story(play("", script, content=levies(cheer=cheer))) == ["Hurrah"]


def test_a_script_lets_a_moment_pass_and_says_when_none_came():
    content = levies(ambush=AMBUSH)
    assert not events(play("", turn(move=ATTACK), content=content), "action")
    with pytest.raises(ScriptFailure, match="never paused for blue to ambush"):
        play("", turn(move=["ambush gob"]), content=content)


def test_a_question_goes_when_the_action_takes_away_its_block():
    rule = "on move if ann in blocks choose x from [1, 2] by red { n += x }"
    game = started(rule, smite={"out_of_turn": True, "effect": "eliminate(ann)"})
    game.apply("red", "move ann A2")
    game.apply("blue", "smite gob")
    assert (game.decision_kind("red"), events(game._world, "choose")) == ("move", [])


def test_a_player_who_has_given_a_sealed_answer_must_wait():
    game = started("on turn_start choose x from [1, 2] by players {}", rally=RALLY)
    assert game.check("blue", "rally gob") is None
    game.apply("blue", "choose 1")
    assert game.check("blue", "rally gob").rule == "game.turn"


def test_greedy_acts_out_of_turn_when_it_gains():
    game, bots = started(rally=RALLY), Bots({"blue": GreedyBot()}, 1)
    assert bots.next_to_play(game) == "blue"
    assert str(bots.ask(game, "blue")) == "rally gob"
    harm = started(rally=RALLY | {"effect": "lose_steps(self, 1)"})
    assert GreedyBot().interrupt(Situation(harm, "blue", Random(1))) is None


def test_a_bot_that_fails_out_of_turn_is_blamed_when_asked():
    class Clumsy:
        def interrupt(self, situation):
            raise ValueError

    game, bots = started(rally=RALLY), Bots({"blue": Clumsy()}, 1)
    with pytest.raises(BotError, match="blue's bot failed"):
        bots.ask(game, bots.next_to_play(game))


@pytest.mark.parametrize("seed", range(4))
def test_random_games_survive_blocks_that_vanish_at_any_time(seed):
    vanish = {"out_of_turn": True, "choose": {"foe": "friends + enemies"}}
    content = levies(vanish=vanish | {"effect": "withdraw(foe)"}, ambush=AMBUSH)
    assert random_trial(staged(content=content, rules={"turns": 3}), seed).fault is None


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ({"moments": "before_hit"}, "cannot wait"),
        ({"moments": "batle_start"}, "battle_start"),
        ({"out_of_turn": True, "uses": "turn"}, "uses no turn"),
        ({"moments": ["hit", "turn_start"], "when": "striker == self"}, "striker"),
    ],
)
def test_mistakes_are_found_at_load(action, said):
    with pytest.raises(InvalidFile, match=said):
        staged(content=levies(wave={"effect": "n += 1", **action}))


def test_one_with_no_phase_may_strike_without_a_warning(tmp_path):
    volley = {"moments": "round_start", "effect": "strike(dice=1, firepower=6)"}
    world = play("", turn(r1=["volley gob roll 1"]), content=levies(volley=volley))
    assert len(events(world, "hit")) == 1
    for phase, is_warned in (({}, False), ({"phase": "move"}, True)):
        path, problems = tmp_path / "volley.yaml", Problems()
        scenario = merged(yaml.safe_load(STAGE), {"content": levies(volley=volley | phase)})
        path.write_text(yaml.safe_dump(scenario, sort_keys=False), "utf-8")
        warn_of_scenario(load(path, problems), problems)
        assert any("only in battle" in one.message for one in problems.warnings) == is_warned

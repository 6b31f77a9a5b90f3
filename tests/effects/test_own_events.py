"""Events that a pack names, and that its bodies announce."""

from random import Random

import pytest
from effects.stage import play, staged, story, turn

from wkrules.effects import EffectError
from wkrules.engine import kernel
from wkrules.engine.guessing import sampling
from wkrules.errors import WkrulesError

GAMBLE = {"gamble": {"parameters": {"player": "player", "pot": "number"}}}
AGAIN = """on turn_start { gamble(red, 1) }
on gamble choose again from [true, false] "Stake {pot}?" {
  if again { gamble(player, pot * 2) } else { n = pot }
}"""


def test_a_question_is_asked_again_with_new_values():
    answers = ["choose true", "choose true", "choose false"]
    play(AGAIN, turn(start=answers, expect="n == 4"), events=GAMBLE)


def test_it_is_heard_after_the_body_and_by_whom_it_is_about():
    rule = 'on turn_start { hail(tom); hail(ann); say("called") }'
    pike = 'on hail { say("{block} of {player} at {hex}, {times}") }'
    events = {"hail": {"parameters": {"block": "block", "times": {"default": 2}}}}
    told = story(play(rule, pike=pike, events=events))
    assert told == [
        "called",
        "ann of red at Oakhall (A1), 2",
    ]


def test_an_authors_event_hides_the_games():
    rule = "on turn_start { move(3) }\non move { n += far }"
    events = {"move": {"parameters": {"far": "number"}}}
    play(rule, turn(move=["move ann A2"], expect="n == 3"), events=events)


def test_that_of_a_pack_is_reached_by_its_full_name(tmp_path):
    pack = tmp_path / "base.yaml"
    pack.write_text("format: 1\npack: {id: base}\nevents: {bell: {}}")
    rule = "on turn_start { base.bell() }\non base.bell { n += 1 }\non bell { n += 10 }"
    play(rule, turn(expect="n == 1"), packs=[str(pack)], events={"bell": {}})


def test_an_action_may_wait_for_one():
    heckle = {"subject": "player", "moments": ["gamble if pot == 5"], "effect": "n += 1"}
    rules = {"crowd": {"actions": {"heckle": heckle}}}
    script = turn(start=["heckle red"], expect="n == 1")
    play("on turn_start { gamble(red, 5) }", script, events=GAMBLE, special_rules=rules)


def test_one_that_never_ends_is_an_error():
    with pytest.raises(EffectError, match="trigger loop"):
        play("on turn_start { gamble(red, 1) }\non gamble { gamble(red, 1) }", events=GAMBLE)


@pytest.mark.parametrize(
    ("rule", "events", "message"),
    [
        ("on turn_start { gamble(red) }", GAMBLE, "`gamble` needs `pot`"),
        ("on gambel { n = 1 }", GAMBLE, "did you mean `gamble`"),
        ("firepower += 1 if gamble(red, 1)", GAMBLE, "cannot announce it"),
        ("", {"bell": {"parameters": {"hex": "number"}}}, "`hex` must be a hex"),
    ],
)
def test_mistakes_are_found_at_load(rule, events, message):
    with pytest.raises(WkrulesError, match=message):
        staged(rule, events=events)


def test_a_secret_that_it_carries_is_imagined_afresh():
    rule = "on game_start { gamble(red, 1d100) }\non gamble { prize = pot }"
    variables = {"prize": {"start": 0, "hidden": True}}
    world = staged(rule, events=GAMBLE, variables=variables).new_game()._world
    kernel.run(world)
    twins = [sampling.sample(world, "blue", Random(seed)) for seed in range(6)]
    prizes = {twin.state.variables["prize", None] for twin in twins}
    assert len(prizes) > 2

"""Who sees an effect's dice, and how long what it gives lasts."""

import pytest
from effects.stage import events, play, turn

from wkrules.engine.model.events import seen_by
from wkrules.render.score import ending
from wkrules.scenario.complaints import ScriptFailure


def rolls_seen(world, player):
    return [event for event in seen_by(player, world.log) if event.kind == "roll"]


@pytest.mark.parametrize(
    ("body", "variable", "seen"),
    [
        ("kept = 1d6", {}, 1),
        ("kept = 1d6", {"hidden": True}, 0),
        ("let die = 1d6; if die > 0 { then { kept = die } }", {"hidden": True}, 0),
        ("kept = 1; then { n = 1d6 }", {"hidden": True}, 0),
        ("red.kept = random(cities)", {"hidden": True, "per": "player", "type": "hex"}, 0),
        ("kept = random(blocks)", {"type": "block"}, 0),
    ],
)
def test_the_dice_of_a_body_that_sets_a_secret_are_secret(body, variable, seen):
    world = play(f"on game_start {{ {body} }}", variables={"kept": variable})
    assert (len(rolls_seen(world, "blue")), len(rolls_seen(world, None))) == (seen, 1)


def test_other_bodies_of_that_rule_roll_in_the_open():
    rule = "on game_start { kept = 1d6 }\non turn_start { n = 1d6 }"
    assert len(rolls_seen(play(rule, variables={"kept": {"hidden": True}}), "blue")) == 1


def test_a_grant_for_the_battle_hears_of_its_end():
    gift = "grant { on battle_end { n += 1 } } to gob for battle"
    play(f"on battle_start {{ {gift} }}", turn(r1=[], expect="n == 1"))


def test_each_player_is_asked_as_the_game_starts():
    rule = "on player_start choose pick from [1, 2] { n = 10 * n + pick }"
    play(rule, turn(expect="n == 21"), setup=["choose 2", "choose 1"])


@pytest.mark.parametrize("span", [0, 1, 2, 3, 4])
def test_so_many_turns(span):
    rule = f"""on turn_start if turn == 1 {{
        grant flyer to ann for turns({span})
        set_terrain(D1, swamp, turns({span}))
        conjure(levy, E2, red, 1, turns({span}))
    }}
    on turn_end {{ if flyer in ann.traits and D1.terrain == swamp and any(E2.blocks) {{ n += 1 }} }}
    """
    gone = "flyer not in ann.traits and D1.terrain == clear and not any(E2.blocks)"
    play(rule, turn(5, expect=[f"n == {max(span, 1)}", gone]))


def test_a_short_change_to_the_map_gives_way_to_the_longer_one_beneath():
    rule = """on turn_start if turn == 1 {
        set_terrain(D1, swamp, turns(4)); set_terrain(D1, desert, turns(3))
    }"""
    play(rule, turn(2, expect="D1.terrain == desert"), turn(3, expect="D1.terrain == swamp"))


def test_a_withdrawn_block_loses_what_it_had_for_some_turns():
    rule = "on turn_start { grant flyer to tom for turns(5); withdraw(tom) }"
    play(rule, turn(expect="flyer not in tom.traits"))


def test_a_draw_names_each_objective_that_was_met():
    goals = {
        side: {"text": f"Be {side}.", "for": side, "win": "turn == 1"} for side in ("red", "blue")
    }
    world = play(objectives={f"{side}_wins": goal for side, goal in goals.items()})
    (over,) = events(world, "game_over")
    assert {over["objective"], *over["other_objectives"]} == {"red_wins", "blue_wins"}
    reasons = ending(world.state.outcome, world.rules).values["reasons"]
    assert {reason.values["objective"] for reason in reasons} == {f"Be {side}." for side in goals}


def test_dice_given_too_late_are_reported_with_the_failure_that_they_cause():
    late = turn(move=["move ann A2", "roll 6", {"expect": "n == 7"}])
    with pytest.raises(ScriptFailure, match="nothing rolled these dice: 6"):
        play("on move { n = 1d6 }", late)

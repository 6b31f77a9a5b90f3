"""The open steps of a battle, and blocks that are out of the fight.

Red's ann (B2, 3 steps) and mage (A+1, 4) attack blue's gob (C1, 2) and hag (A+1, 3) at B1.
"""

from random import Random

import pytest
from effects.stage import ATTACK, events, play, staged, story, turn

from wkrules.engine import kernel
from wkrules.engine.codec import decode, encode
from wkrules.engine.model.orders import as_order
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.engine.referee.leaks import view_leaks
from wkrules.engine.rollback import Rollback
from wkrules.engine.view import view

VOLLEY = "fire mage roll 1 1 1 6"


def victims(world):
    return [hit["block"] for hit in events(world, "hit")]


def in_battle(rule):
    """A live game at the first decision of the battle."""
    world = staged(rule + "\nfirst_player = red").new_game()._world
    kernel.run(world)
    for player, order in [*(("red", one) for one in (*ATTACK, "done")), ("blue", "done")]:
        Rollback().play(world, player, *kernel.check(world, player, as_order(order)))
    return world


@pytest.mark.parametrize(
    ("rule", "answers", "expected"),
    [
        ("", ["hit gob"], ["hag", "gob", "hag"]),
        ("hits_together = true", [], ["hag", "hag", "hag"]),
        ("hits_together = true\nexposure = 0", ["hit gob"], ["gob", "gob", "hag"]),
        ("exposure = 9 if block == gob and striker == mage", [], ["gob", "gob", "hag"]),
    ],
)
def test_hits_are_shared_out_as_effects_say(rule, answers, expected):
    assert victims(play(rule, turn(r1=[VOLLEY, *answers]))) == expected


@pytest.mark.parametrize(("rule", "picker"), [("", "blue"), ("picks_target = true", "red")])
def test_the_owner_or_the_firer_picks(rule, picker):
    world = in_battle(f"exposure = 0\nfirepower = 6\n{rule}")
    for player, order in (("red", "done"), ("blue", "pass hag"), ("red", "fire mage")):
        Rollback().play(world, player, *kernel.check(world, player, as_order(order)))
    assert world.state.waiting == (picker,)
    assert [str(order) for order in kernel.legal_orders(world, picker)] == ["hit gob", "hit hag"]


def test_a_half_hit_draws_the_next_and_ends_with_the_battle():
    half = {"expect": "hag.steps == 2 and gob.steps == 2 and gob.partial_hits == 1"}
    script = turn(r1=[VOLLEY, "hit gob", half, "fire ann roll 1 6 6"])
    world = play("hits_per_step = 2", script)
    assert victims(world) == ["hag", "hag", "gob", "gob"]
    assert [hit["steps"] for hit in events(world, "hit")] == [3, 2, 2, 1]


def test_half_hits_can_be_cleared():
    rule = "hits_per_step = 2\non round_end { clear_hits(hex.blocks) }"
    shot = ["fire mage roll 1 6 6 6"]
    assert play(rule, turn(r1=shot, r2=shot)).block("hag").steps == 3


@pytest.mark.parametrize(
    ("timing", "mage", "ann"), [("at_once", 3, 2), ("after_rank", 4, 2), ("after_round", 4, 3)]
)
def test_simultaneous_fire(timing, mage, ann):
    shots = ["fire hag roll 1 1 6", *(["hit ann"] if timing != "after_round" else [])]
    shots.insert(1 + (timing == "at_once"), "fire mage roll" + " 6" * mage)
    shots.append("fire ann roll" + " 6" * ann)
    shots += ["hit ann"] if timing == "after_round" else []
    world = play(f"hits_land = {timing}", turn(r1=shots))
    assert [len(shot["dice"]) for shot in events(world, "fire")] == [3, mage, ann]
    assert victims(world) == ["mage", "ann"]


def test_simultaneous_fire_can_leave_nobody_and_is_saved():
    world = in_battle("hits_land = after_round\nfirepower = 6\ndice = 9")
    while world.state.revealed:
        assert encode(decode(encode(world.state))) == encode(world.state)
        player = world.state.waiting[0]
        kernel.give(world, player, world.state.stack[-1].default(world, player))
        kernel.run(world)
    assert events(world, "battle_end") == [{"hex": "B1", "winner": None, "keeper": None}]


@pytest.mark.parametrize(("rule", "passes"), [("", 13), ("pursuit = false", 12)])
def test_with_no_pursuit_the_defenders_do_not_act(rule, passes):
    world = play(rule, turn(r1=[]))
    assert len(events(world, "pass")) == passes
    assert len(events(world, "retreat")) == 2


def test_an_adjourned_battle_is_fought_again_next_turn():
    world = play("adjourns = true", turn(r1=[]), {"turn": 2, "combat": [{"at": "B1"}]})
    assert [one["round"] for one in events(world, "round")] == [1, 2, 3] * 2
    assert len(world.state.at["B1"]) == 4
    assert not events(world, "retreat")


def test_a_camp_cannot_keep_everyone_back():
    world = play("in_reserve = block != mage", turn(r1=[]))
    (battle,) = events(world, "battle")
    assert [one["block"] for one in battle["attackers"]] == ["mage"]
    assert len(battle["defenders"]) == 2
    assert [one["block"] for one in events(world, "commit")] == ["ann"]  # For the pursuit.


def test_a_reserve_is_hidden_even_from_imagined_games():
    world = in_battle("in_reserve = block == hag")
    assert "hag" not in str(view(world, "red").as_json())
    assert [b.aside for b in view(world, "blue").blocks if b.name == "hag"] == ["reserve"]
    assert not [*view_leaks(world, "red", Random(1)), *broken_invariants(world)]


def test_a_block_out_of_the_fight_is_no_target_and_has_no_aura():
    aura = 'nearby firepower += 3\non round_start { say("heard") }'
    script = turn(
        r1=[{"refuse": "cast hag spark ann", "because": "magic.target"}, "fire hag roll 6 6 6"]
    )
    world = play("in_reserve = block == ann and round == 1", script, pike=aura)
    assert events(world, "fire")[0]["firepower"] == 1
    assert len(story(world)) == 3


def test_those_who_shelter_fall_with_the_hex():
    world = play("on game_start { shelter(hag) }", turn(r1=["fire mage roll 1 1 1 1"]))
    falls = [(one["block"], one["cause"]) for one in events(world, "eliminate")]
    assert falls == [("gob", "hit"), ("hag", "trapped")]
    assert events(world, "battle_end")[0]["winner"] == "attacker"


def test_a_siege_is_a_shelter_that_adjourns():
    world = play("on game_start { shelter(B1.blocks) }\nadjourns = true", turn(move=ATTACK))
    assert world.block("hag").steps == 3
    assert "B1" in world.state.battles
    assert not events(world, "battle")


def test_a_passenger_retreats_with_its_carrier_and_keeps_its_things():
    rule = "on game_start { grant flyer to ann for good\nembark(ann, mage) }"
    script = turn(move=["move mage B1"], r2=["retreat mage A1"])
    ann = play(rule, script).block("ann")
    assert (ann.hex, ann.carrier, ann.artifact, len(ann.grants)) == ("A1", "mage", "blade", 1)


def test_a_passenger_sails_and_neither_stacks_nor_uses_the_port():
    rule = "on game_start { embark(tar, tom) }\nstacking = 1 if hex == D3"
    refused = {"refuse": "sail tar D3", "because": "combat.aside"}
    world = play(rule, turn(move=[refused, "sail tom D3"]))
    assert world.state.at["D3"] == ("tar", "tom")


@pytest.mark.parametrize(
    "loss", ["eliminate(mage)", "disband(mage)", "withdraw(mage)", "convert(mage, blue)"]
)
def test_a_passenger_that_loses_its_carrier_is_put_down_and_fights(loss):
    rule = f"on game_start {{ embark(ann, mage) }}\non round_start if round == 1 {{ {loss} }}"
    world = play(rule, turn(move=["move mage B1"], r1=["fire ann roll 1 6 6"]))
    assert victims(world)
    assert [one["block"] for one in events(world, "commit")] == ["ann"]


def test_no_block_carries_itself_or_an_enemy():
    world = play("on game_start { embark(ann, mage)\nembark(mage, ann)\nembark(gob, mage) }")
    assert [b.name for b in world.state.blocks.values() if b.carrier] == ["ann"]


def test_an_effect_hands_an_artifact_over():
    rule = """on game_start {
      say("{give_artifact(blade, gob)} {give_artifact(blade, gob)} {ann.artifact}")
    }"""
    world = play(rule)
    assert story(world) == ["true false none"]
    assert world.artifact("blade")[2:6] == ("blue", "B1", 2, "gob")
    (record,) = [one for one in world.log if one.event.kind == "give"]
    assert set(record.seen_by("red").data) == {"artifact", "kind", "hex"}


def test_an_authors_names_outrank_the_new_words():
    variables = {"arrived": {"per": "block", "start": 7}, "striker": {"start": 5}}
    variables["at_once"] = {"start": 2}
    rule = 'on game_start { say("{ann.arrived} {at_once}") }\nexposure += striker if block == gob'
    world = play(rule, turn(r1=[VOLLEY]), variables=variables)
    assert story(world) == ["7 2"]
    assert victims(world)[0] == "gob"


def test_hits_that_nobody_can_take_are_wasted():
    world = play("hittable = striker != mage or block == gob", turn(r1=[VOLLEY]))
    assert victims(world) == ["gob", "gob"]


def test_reserves_are_picked_before_anything_is_shown():
    rule = """on battle_declared choose kept from hex.blocks where it.camp == defender
      by first(hex.defenders) { hold_back(kept) }"""
    round_1 = {"at": "B1", "round 1": [{"expect": "hag.in_reserve"}]}
    round_1["round 2"] = [{"expect": "hag.fighting"}]
    world = play(rule, turn(move=ATTACK, combat=["choose hag", round_1]))
    assert [one["block"] for one in events(world, "battle")[0]["defenders"]] == ["gob"]
    assert [one["block"] for one in events(world, "aside")] == ["hag"]


def test_a_camp_cannot_be_held_back_whole_before_the_battle():
    world = play("on battle_declared { hold_back([gob, hag]) }", turn(r1=[]))
    assert len(events(world, "battle")[0]["defenders"]) == 2
    assert not events(world, "aside")


def test_a_captive_changes_sides_and_fights_from_the_next_round():
    rule = """
    on before_elimination if block == gob {
      cancel(); convert(gob, striker.owner); hold_back(gob)
    }
    exposure = 9 if block == gob"""
    first = [VOLLEY, {"expect": "gob.in_reserve and gob.owner == red and hag.steps == 2"}]
    world = play(rule, turn(r1=first, r2=["fire gob roll 1"]))
    assert victims(world)[-2:] == ["hag", "hag"]


def test_reserves_can_be_thrown_in_to_take_hits_when_the_line_breaks():
    rule = """
    in_reserve = block == hag and round == 1
    on elimination if round == 1 {
      let late = hex.blocks where it.in_reserve
      emerge(late)
      grant { forbid fire, cast as late.tired "{self} has only just come up" } to late for round
    }"""
    tired = {"refuse": "fire hag", "because": "late.tired"}
    world = play(rule, turn(r1=["fire mage roll 1 1 6 6", tired, "fire ann roll 1 6 6"]))
    assert victims(world) == ["gob", "gob", "hag"]


def test_a_neighbour_marches_to_the_guns_and_may_go_back():
    rule = "on game_start { teleport(tom, C1) }\non round_end if round == 1 { reinforce(tom) }"
    world = play(rule, turn(r2=["fire tom roll 1 6"], r3=["retreat tom C1"]))
    assert [one["block"] for one in events(world, "commit")] == ["tom"]
    assert victims(world) == ["hag"]


def test_a_battle_can_be_declined_unseen_or_broken_off_after_a_round():
    rule = "on battle_declared if turn == 1 { adjourn() }\non fire { adjourn() }"
    second = {"turn": 2, "combat": [{"at": "B1", "round 1": ["fire mage roll 6 6 6 6"]}]}
    world = play(rule, turn(move=ATTACK), second)
    assert (len(events(world, "unfought")), len(events(world, "battle"))) == (1, 1)
    assert (len(events(world, "round")), len(events(world, "pass"))) == (1, 3)


def test_whoever_has_the_turn_can_attack_in_a_standing_battle():
    rule = """
    adjourns = true
    battle_rounds = 1
    on combat_start {
      for front in map where active_player in front.defenders { swap_camps(front) }
    }"""
    script = {"turn": 1, "phases": [{"phase": "move", "player": "red", "orders": ATTACK}]}
    world = play(rule, script, packs=["player-turns"])
    assert [one["attackers"][0]["player"] for one in events(world, "battle")] == ["red", "blue"]


def test_a_waiting_block_can_begin_at_sea():
    rule = "stands = true if block == tom\non game_start { teleport(tom, B3); embark(late, tom) }"
    world = play(rule)
    assert (world.block("late").hex, world.block("late").carrier) == ("B3", "tom")


def test_a_block_that_takes_no_turn_is_not_asked_but_can_be_hit():
    world = play("takes_turn = false if block != mage", turn(r1=[VOLLEY, "hit gob"]))
    assert {one["block"] for one in events(world, "pass")} == {"mage"}
    assert "gob" in victims(world)
    assert world.block("ann").hex != "B1"  # It still had to retreat.

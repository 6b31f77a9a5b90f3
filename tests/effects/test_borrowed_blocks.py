"""Blocks converted for a time, and strikes on another block's behalf."""

import pytest
from effects.stage import ATTACK, events, play, staged, story, turn

from wkrules.engine import kernel
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.engine.view import view
from wkrules.render.position import whereabouts

SPARK = "cast mage spark gob"
GREEN = {"green": {"blocks": {"elf": {"unit": "levy", "at": "E3"}}}}


def checked(*arguments, **more):
    world = play(*arguments, **more)
    assert [f for f in broken_invariants(world) if f[1] != "the game"] == []
    return world


def then(condition):
    return {"expect": condition}


@pytest.mark.parametrize(("lasts", "last"), [("turn", 1), ("next_turn", 2), ("turns(3)", 3)])
@pytest.mark.parametrize("name", ["tar, tom", "late"])
def test_it_goes_back_when_its_time_is_up(lasts, last, name):
    rule = f"on game_start {{ convert([{name}], blue, {lasts}) }}"
    one = name.split(",")[0]
    held = f"{one}.owner == blue and {one}.true_owner == red"
    checked(rule, turn(last, build=[then(held)], expect=f"{one}.owner == red"))


def test_for_a_round_it_goes_back_and_the_battle_goes_on():
    rule = "once on round_start { convert([gob, hag], red, round) }"
    checked(rule, turn(r2=[then("gob.owner == blue and gob.camp == defender")]))


@pytest.mark.parametrize("loss", ["eliminate", "disband"])
@pytest.mark.parametrize("name", ["tom", "late"])
def test_it_returns_to_its_own_pool(loss, name):
    world = checked(f"on game_start {{ convert({name}, blue, turn); {loss}({name}) }}")
    assert world.state.pools["red"].count("levy") == 2
    assert "levy" not in world.state.pools["blue"]
    assert world.block(name).owner == "red"


CHARM = "on battle_start { convert([gob, hag], red, battle) }"


def test_among_the_winners_it_must_regroup_or_be_lost():
    expect = "gob.hex == C1 and gob.owner == blue and hag in blue.fallen and not B1.contested"
    world = checked(CHARM, turn(regroup=["regroup gob C1"], expect=expect))
    assert events(world, "battle_end")[0]["keeper"] == "red"


def test_if_it_alone_is_left_its_true_owner_has_won():
    rule = "on battle_start { convert([gob, hag], red, battle); eliminate([ann, mage]) }"
    (end,) = events(checked(rule, turn(move=ATTACK)), "battle_end")
    assert (end["winner"], end["keeper"]) == ("defender", "blue")


def test_it_goes_back_as_it_leaves_the_battle():
    rule = "on battle_start { convert(gob, red, battle) }"
    checked(rule, turn(r2=["retreat gob A1", then("gob.owner == blue")]))


def test_among_enemies_it_attacks_them_next_turn():
    rule = "on game_start { convert([tar, tom], blue, turn); convert(tom, blue) }"
    checked(rule, turn(expect="A3.contested and tar.camp == attacker and tom.owner == blue"))


def test_converted_twice_it_goes_back_by_stages():
    rule = "on game_start { convert(elf, red, next_turn); convert(elf, blue, turn) }"
    script = [
        turn(build=[then("elf.owner == blue")], expect="elf.owner == red"),
        turn(2, expect="elf.owner == green"),
    ]
    checked(rule, *script, players=GREEN)


def test_withdrawn_it_goes_back():
    rule = "on game_start { convert(tom, blue, turns(3)); withdraw(tom) }"
    checked(rule, turn(expect="tom in red.waiting"))


def test_its_true_owner_is_still_in_the_game():
    rule = "on game_start { convert(elf, red, turns(3)) }"
    assert "green" in checked(rule, players=GREEN).state.order


@pytest.mark.parametrize(
    ("loan", "fate"),
    [("[tar, tom], green", "tom.owner == red and tom.on_map"), ("elf, red", "not elf.on_map")],
)
def test_when_a_player_is_put_out(loan, fate):
    rule = f"on game_start {{ convert({loan}, turns(3)) }}\nin_play = false if player == green"
    checked(rule, turn(expect=fate), players=GREEN)


def test_a_strike_by_another_falls_on_its_enemies_and_is_no_spell():
    spells = {"spells": {"spark": {"effect": "deal_hits(9, by=foe)"}}}
    rule = 'once on hit { say("{striker == gob} {magic} {spell}") }'
    script = turn(r1=[SPARK], expect="ann.eliminated and mage.eliminated and gob.steps == 2")
    assert story(checked(rule, script, content=spells)) == ["true false none"]


def test_a_strike_by_none_is_not_rolled():
    rule = "on battle_start { strike(2, 6, by=first(red.fallen)) }"
    assert not events(checked(rule, turn(move=ATTACK)), "strike")


def test_a_view_marks_it_for_those_who_see_it():
    world = (
        staged("on game_start { convert(tom, blue, turn); convert(tar, blue) }").new_game()._world
    )
    kernel.run(world)
    marked = [one for one in view(world, "blue").blocks if one.borrowed_from]
    assert [(one.name, whereabouts(one)) for one in marked] == [("tom", "A3 borrowed from red")]
    assert not any(one.borrowed_from for one in view(world, "red").blocks if not one.name)

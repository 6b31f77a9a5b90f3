"""Quiet variables, their types, cities' names, `count`, and spells of several phases."""

import pytest
from effects.stage import events, play, staged, story, turn

from wkrules.documents import InvalidFile
from wkrules.engine.view import view


def test_a_quiet_variable_is_seen_but_not_told():
    world = play("on game_start { n = 1d1 }", variables={"n": {"quiet": True}})
    assert not events(world, "variable")
    assert view(world, "blue").variables["n"] == 1
    assert [r.audience for r in world.log if r.event.kind == "roll"] == [None]


def test_a_variable_may_have_any_type():
    variables = {
        "omens": {"type": "set of text", "start": ["A comet", "Red rain"]},
        "prize": {"type": "artifact kind", "start": "sword"},
        "lasting": {"type": "duration"},
        "moons": {"type": "set of moon"},
        "role": {"type": "camp", "start": "defender"},
    }
    rule = """on game_start {
        omens += "Two suns"; omens -= "A comet"; lasting = turns(3); moons += [moon, full]
        say("{item(omens, 2)}; {omens}; {prize} {role} {count(moons)}")
    }"""
    world = play(rule, turn(expect=['"Red rain" in omens']), variables=variables)
    assert story(world) == ["Two suns; Red rain and Two suns; sword defender 2"]


def test_a_citys_name_is_its_hex_unless_the_word_means_something_else():
    cities = {"E1": {"name": "King's Landing"}, "A3": {"name": "Turn"}, "D3": {"name": "Forest"}}
    expect = [
        'Oakhall.gold == A1.gold and Kings_Landing == E1 and E1 == "King\'s Landing"',
        "turn == 1 and C1.terrain == forest and D3 == Forest and seat == A1",
        {"Oakhall": {"control": "red"}},
    ]
    variables = {"seat": {"type": "hex", "start": "Oakhall"}}
    play("", turn(expect=expect), map={"cities": cities}, variables=variables)
    with pytest.raises(InvalidFile, match="write A1 or E1"):
        staged("income = Oakhall.value", map={"cities": {"E1": {"name": "Oakhall"}}})


def test_count_gives_several_like_blocks():
    players = {"red": {"blocks": {"guard": {"unit": "levy", "at": "A2", "count": 3}}}}
    expect = ["count(guard) == 3 and guard_2.hex == A1", {"guard-3": {"at": "A2"}}]
    play("", turn(move=["move guard-2 A1"], expect=expect), players=players)
    with pytest.raises(InvalidFile, match="several blocks"):
        staged("", turn(expect=[{"guard": {"at": "A2"}}]), players=players)


def test_a_spell_for_two_phases():
    content = {"spells": {"mend": {"phase": ["move", "combat"]}}}
    first = turn(move=["cast mage mend ann"], expect=["mage.steps == 2"])
    second = turn(2, r1=[{"refuse": "cast mage mend gob"}, "cast mage mend ann"])
    assert len(events(play("", first, second, content=content), "cast")) == 2

"""`block.chaos` bars the chaos block alone, and packs can still remove it by its released text."""

import pytest
from effects.stage import merged, staged

from wkrules.engine.game import start_game

HEAD = 'forbid cast, act, choose as block.chaos "a chaos block cannot choose an enemy as a target"'
CONDITION = "if any(targets where opposed(self, it))"
CURSE = {"phase": "move", "choose": {"foe": "blue.blocks"}, "effect": "n += 1"}
CHOICE = "on turn_start choose foe from blue.blocks by red { n += 1 }"
CHAOS = {"units": {"pike": {"traits": ["chaos"]}}}


def started(rule="", content=CHAOS, **more):
    return start_game(staged("first_player = red\n" + rule, content=content, **more).config, 0)


def curses(subject):
    return {"curses": {"actions": {"curse": {**CURSE, "subject": subject}}}}


@pytest.mark.parametrize(("subject", "word"), [("player", "red"), ("hex", "A1"), ("block", "mage")])
def test_others_may_target_an_enemy(subject, word):
    assert started(special_rules=curses(subject)).check("red", f"curse {word} B1/1") is None


def test_a_special_rule_may_ask_for_an_enemy():
    assert started(CHOICE).check("red", "choose B1/1") is None


def test_the_chaos_block_may_not():
    game = started(special_rules=curses("block"))
    assert game.check("red", "curse ann B1/1").rule == "block.chaos"
    game = started(pike="on turn_start choose foe from blocks { n += 1 }")
    assert game.check("red", "choose B1/1").rule == "block.chaos"


def without(lines):
    return merged(CHAOS, {"patch": {"traits": {"chaos": {"effects": {"remove": lines}}}}})


@pytest.mark.parametrize("lines", [f"{HEAD} {CONDITION}", [HEAD, CONDITION], HEAD])
def test_the_restriction_can_be_removed(lines):
    game = started(content=without(lines), special_rules=curses("block"))
    assert game.check("red", "curse ann B1/1") is None
    [left] = game._world.rules.traits["chaos"].effects
    assert left.hook == "any_army"


def test_its_condition_can_be_removed():
    game = started(content=without(CONDITION), special_rules=curses("player"))
    assert game.check("red", "curse red B1/1").rule == "block.chaos"


def test_a_removed_line_does_not_leave_its_condition_to_the_line_above():
    patch = {"units": {"pike": {"effects": {"remove": "move += 1"}}}}
    game = started(pike="firepower += 1\nmove += 1\n  if turn == 9", content={"patch": patch})
    assert next(b.rating for b in game.view("red").blocks if b.name == "ann") == "B3"

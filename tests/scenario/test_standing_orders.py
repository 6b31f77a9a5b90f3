"""Standing orders, and passing a build that can change nothing."""

import pytest
import yaml
from random_play import DRILL

from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.standing import NoSuchRule, StandingOrders

PEOPLE = {"red": "person", "blue": "person"}


def at(hex_, **units):
    return {name: {"unit": unit, "at": hex_} for name, unit in units.items()}


@pytest.fixture
def begin(tmp_path):
    def make(red, blue, *, rule="", path=None, **more):
        effects = f"first_player = red\n{rule}"
        cities = {"A1": {"value": 3, "home": "red"}, "C1": {"value": 2, "home": "blue"}}
        scenario = {
            "format": 1,
            "packs": ["core", str(DRILL)],
            "rules": {"turns": 1},
            "variables": {"fame": {"start": 0}},
            "special_rules": {"house": {"effects": effects, **more.pop("house", {})}},
            "map": {"grid": ". . .", "cities": cities},
            "players": {
                "red": {"blocks": at("A1", **red), "pool": {"levy": 1}},
                "blue": {"blocks": at("B1", **blue)},
            },
        }
        (tmp_path / "game.yaml").write_text(yaml.safe_dump(scenario | more), "utf-8")
        return SavedGame.new(load(tmp_path / "game.yaml", Problems()), path, seed=1, seats=PEOPLE)

    return make


def attack(saved):
    for block in saved.game.able_blocks("red"):
        saved.apply("red", f"move {block} B1")
    saved.apply("red", "done")
    saved.apply("blue", "done")
    return StandingOrders(saved)


def given(saved, player):
    return [str(order) for who, order in saved.orders if who == player and order.verb != "move"][1:]


def test_a_round_of_fire_lapses_and_leaves_the_rule_before_it(begin):
    saved = begin({"one": "levy", "two": "levy"}, {"wall": "keep"}, rule="firepower = 0")
    with pytest.raises(NoSuchRule, match="only while a battle"):
        StandingOrders(saved).set("red", "fire", "round")
    standing = attack(saved)
    standing.set("blue", "fire", "always")
    standing.set("red", "fire", "round")
    standing.follow()
    assert given(saved, "red") == ["fire one", "fire two"]
    assert (saved.game.juncture[3], standing.rule("red", "fire")) == (2, "ask")
    standing.set("red", "fire", "battle")
    standing.follow()
    assert saved.game.juncture[3] == 4
    assert saved.game.decision("red").verbs == ("retreat",)


def test_ties_fall_on_the_cheapest_step_and_cannot_be_undone(begin):
    rule = "firepower = 6\ndice = 1"
    saved = begin({"bow": "bowman"}, {"dear": "rider", "cheap": "priest"}, rule=rule)
    standing = attack(saved)
    saved.apply("red", "fire bow")
    assert not standing.give_one()
    standing.set("blue", "hits", "cheapest")
    standing.follow()
    assert given(saved, "blue") == ["hit cheap"]
    assert "standing orders" in str(saved.why_no_undo("blue"))


@pytest.mark.parametrize(("rule", "answer"), [("always", "dispel rival"), ("never", "done")])
def test_dispels_and_a_caster_who_is_still_asked(begin, rule, answer):
    saved = begin({"mage": "sorcerer"}, {"rival": "adept"})
    standing = attack(saved)
    standing.set("red", "fire", "troops")
    standing.set("blue", "dispel", rule)
    assert not standing.give_one()
    saved.apply("red", "cast mage spark")
    standing.follow()
    assert given(saved, "blue") == [answer]


def test_they_are_kept_in_the_save_and_can_be_turned_off(begin, tmp_path):
    path = tmp_path / "game.json"
    with begin({"one": "levy"}, {"wall": "keep"}, path=path) as saved:
        StandingOrders(saved).set("red", "fire", "always")
    with SavedGame.open(path) as saved:
        standing = attack(saved)
        assert [standing.rule(seat, "fire") for seat in PEOPLE] == ["always", "ask"]
        standing.set("red", "fire", "ask")
        assert not standing.give_one()
        saved.notes["standing"] = {"red": {"fire": ["always"], "for_now": 3}, "blue": 7}
        assert [standing.rule(seat, "fire") for seat in PEOPLE] == ["ask", "ask"]


RAISING = {"actions": {"feast": {"subject": "player", "phase": "build", "effect": "fame += 1"}}}


@pytest.mark.parametrize(
    ("changes", "is_asked"),
    [
        ({}, False),
        ({"rules": {"turns": 5, "victory_points": 3}}, False),
        ({"rule": "on turn_end { fame += count(red.cities) }\nscore += fame"}, False),
        ({"objectives": {"hold": {"text": "Win.", "win": "C1.controller == player"}}}, False),
        ({"rules": {"turns": 2}}, True),
        ({"rule": "score += count(player.blocks)"}, True),
        ({"rule": "score += A1.gold"}, True),
        ({"rule": "on turn_end { fame += count(blocks) }"}, True),
        ({"rule": "on turn_end { fame += roll(1) }"}, True),
        ({"rule": "on recruit { fame += 1 }"}, True),
        ({"house": RAISING}, True),
        ({"objectives": {"host": {"text": "Win.", "win": "count(player.blocks) > 1"}}}, True),
    ],
)
def test_the_last_build_is_passed_only_if_it_can_change_nothing(begin, changes, is_asked):
    saved = begin({"one": "levy"}, {"wall": "keep"}, **changes)
    saved.apply("red", "done")
    saved.apply("blue", "done")
    assert saved.game.decision_kind("red") == "build"  # The engine still asks, so old games replay.
    StandingOrders(saved).follow()
    assert (saved.game.outcome is None) == is_asked
    assert len(saved.orders) == (2 if is_asked else 4)

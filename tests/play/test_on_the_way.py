"""Stopping a block on its way, going among enemies, and moments that are not offered."""

import json
from random import Random

import pytest

from wkrules.engine import ScriptedGame
from wkrules.engine.game import Game, start_game
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.origin import Origin
from wkrules.scenario.runner import play_script

RAID = "move r-1 B1 C1 D1"
MINE = "on approach if hex == C1 { halt(block); lose_steps(block, 1) }"


@pytest.fixture
def load(tmp_path):
    def load(rule="", **turn):
        scenario = {
            "format": 1,
            "name": "On the way",
            "packs": ["core" if rule else "interception"],
            "map": {
                "grid": ". . . . .\n . . . . .\n",
                "cities": {"A1": {"value": 1, "home": "red"}}
                | {hex_: {"value": 1, "home": "blue"} for hex_ in ("B1", "D1")},
            },
            "content": {
                "units": {"foot": {"steps": 3, "combat": "C2", "move": 3, "cost": 1}},
                "special_rules": {"rule": {"effects": f"first_player = red\n{rule}"}},
            },
            "players": {
                "red": {"blocks": {"r": {"unit": "foot", "at": "A1", "count": 3}}},
                "blue": {"blocks": {"b": {"unit": "foot", "at": "C2"}}},
            },
            "unscripted": "pass",
            **({"script": [{"turn": 1, **turn}]} if turn else {}),
        }
        (tmp_path / "way.yaml").write_text(json.dumps(scenario))
        return Origin.of(tmp_path / "way.yaml").load()

    return load


def play(loaded):
    game = ScriptedGame.new(loaded.config, 0)
    play_script(game, loaded.script)
    return game


def expect(condition):
    return {"expect": condition}


def test_a_halted_block_takes_no_city_before_or_beyond(load):
    game = play(load(MINE, move=[RAID, expect("r_1.hex == C1 and r_1.steps == 2")]))
    told = [event for event in game.events(None) if event.kind in ("move", "control")]
    assert [(event.kind, event.data["path"]) for event in told] == [("move", ["B1", "C1"])]
    assert "halt" in {event.kind for event in game.events("red")}
    assert "halt" not in {event.kind for event in game.events("blue")}


@pytest.mark.parametrize(
    ("body", "camp"),
    [
        ("reinforce(b, hex); halt(block)", "attacker"),
        ("reinforce(b, hex)", "attacker"),
        ("halt(block); reinforce(b, hex)", "defender"),
    ],
)
def test_whoever_is_there_first_defends(load, body, camp):
    rule = f"on approach if hex == C1 {{ {body} }}"
    play(load(rule, move=[RAID, expect(f"r_1.hex == C1 and b.hex == C1 and r_1.camp == {camp}")]))


def test_a_block_stops_short_of_a_full_hexside(load):
    rule = "hexside_limit = 0\non approach if hex == C1 { reinforce(b, hex); halt(block) }"
    again = {"refuse": "move r-1 A1", "because": "move.once"}
    play(load(rule, move=[RAID, expect("r_1.hex == B1 and not C1.contested"), again]))


def test_a_block_that_is_eliminated_on_the_way_never_arrives(load):
    rule = "on approach if hex == C1 { eliminate(block) }"
    play(load(rule, move=[RAID, expect("r_1.eliminated and D1.controller == blue")]))


def test_a_retreat_is_announced_too(load):
    rule = "on approach if phase == combat { halt(block); lose_steps(block, 1) }"
    battle = {
        "at": "C2",
        "round 2": ["retreat r-1 C1"],
        "expect": "r_1.hex == C1 and r_1.steps == 2",
    }
    play(load(rule, move=["move r-1 B1 C1 C2"], combat=[battle]))


def test_the_one_who_is_asked_learns_the_hex_and_no_more(load):
    game = start_game(load().config, 0)
    game.apply("red", RAID)
    assert "red nears C1" in str(game.decision("blue").prompt)
    twin = sample(game._world, "blue", Random(0))
    assert "D1" not in repr(twin.state.stack)
    imagined = Game(twin)
    imagined.apply("blue", "intercept C2")
    assert not list(broken_invariants(imagined._world))
    game.apply("blue", "done")
    assert "red nears D1" in str(game.decision("blue").prompt)


FAILED = ["move r-1 B1 C1", "intercept C2 roll 1 1", "move r-2 B1 C1"]


def test_a_script_can_say_that_a_moment_is_not_offered(load):
    play(load(move=[*FAILED, {"refuse": "intercept C2"}, "move r-3 B1", expect("r_3.hex == B1")]))


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ([RAID, {"refuse": "intercept C2"}], "but it is legal"),
        ([*FAILED, "intercept C2"], "never paused for anyone to intercept there"),
        ([*FAILED, {"refuse": "intercept C2", "because": "move.once"}], "found game.turn"),
    ],
)
def test_a_script_that_is_wrong_about_a_moment_fails(load, entries, said):
    with pytest.raises(ScriptFailure, match=said):
        play(load(move=entries))

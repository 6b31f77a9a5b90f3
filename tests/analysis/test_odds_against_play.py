"""`odds` gives what a game gives in which the same blocks move in."""

import json

import pytest
from click.testing import CliRunner
from random_play import loaded

from wkrules.cli import main

_SURE = "grant { firepower += 6 } to self for turn"


def scenario(folder, own="", foe="", rule="", sequence=None):
    def unit(rating, effects):
        return {
            "steps": 1,
            "combat": rating,
            "move": 2,
            "cost": 1,
            "effects": effects or "pins = 1",
        }

    document = {
        "format": 1,
        "name": "Charge",
        "content": {
            "units": {"charger": unit("A0", own), "dummy": unit("D0", foe)},
            "sites": {"pit": {"effects": "on arrive { eliminate(block) }"}},
        },
        "map": {"grid": ". ."},
        "players": {
            "red": {"blocks": {"a": {"unit": "charger", "at": "A1"}}},
            "blue": {"blocks": {"b": {"unit": "dummy", "at": "B1"}}},
        },
        "variables": {"luck": {"hidden": True}},
        "special_rules": {"rule": {"effects": rule or "pins = 1"}},
    }
    if sequence:
        phases = ["initiative", "start", *sequence, "end"]
        document["content"]["patch"] = {"phases": {"turn": {"sequence": phases}}}
    return loaded(document, folder)


def odds(folder, *more, battles=5):
    words = ["odds", "--scenario", str(folder / "scenario.yaml"), "-a", "charger", "-d", "dummy"]
    result = CliRunner().invoke(main, [*words, "--json", "--battles", str(battles), *more])
    assert result.exit_code == 0, result.output
    return {kind: found["value"] for kind, found in json.loads(result.output)["chances"].items()}


def red_wins(game):
    while game.turn == 1 and game.waiting_for:
        player = game.waiting_for[0]
        attacks = game.legal_orders(player, verb="move") if player == "red" else []
        game.apply(player, attacks[0] if attacks else game.default_order(player))
    return [b.owner for b in game.view(None).blocks if b.hex == "B1"] == ["red"]


@pytest.mark.parametrize(
    ("effects", "wins"),
    [
        ({}, False),
        ({"own": "firepower = 6 if self.moved"}, True),
        ({"own": f"on move if count(path) == 1 and origin != hex {{ {_SURE} }}"}, True),
        ({"own": f"on arrive {{ {_SURE} }}"}, True),
        ({"own": f"on turn_start {{ {_SURE} }}"}, True),
        ({"own": f"on move_start {{ {_SURE} }}"}, True),
        ({"own": f"on move_end {{ {_SURE} }}"}, True),
        ({"own": "on move { eliminate(enemies) }"}, True),
        ({"own": "firepower = 6; on turn_start { eliminate(self) }"}, False),
        ({"own": "firepower = 6", "foe": "nearby on arrive { eliminate(block) }"}, False),
        ({"own": "firepower = 6 / luck", "rule": "on game_start { luck = 1 }"}, True),
        ({"own": "on move choose n from [6] { luck = n }; firepower = luck"}, True),
        ({"own": "firepower = 6 if self.moved", "rule": "first_player = item(players, 2)"}, True),
    ],
)
def test_effects_before_the_battle_count(tmp_path, effects, wins):
    assert red_wins(scenario(tmp_path, **effects).start(seed=1)) is wins
    assert odds(tmp_path)["attacker_wins"] == wins
    assert odds(tmp_path, "--bot", "greedy", battles=2)["attacker_wins"] == wins


def test_a_roll_on_the_way_is_made_for_each_battle(tmp_path):
    charge = scenario(tmp_path, own=f"on move {{ if 1d6 <= 2 {{ {_SURE} }} }}")
    played = sum(red_wins(charge.start(seed=seed)) for seed in range(200)) / 200
    assert played == pytest.approx(1 / 3, abs=0.1)
    assert odds(tmp_path, battles=200)["attacker_wins"] == pytest.approx(1 / 3, abs=0.1)


def test_the_hexside_crossed_the_site_entered_and_the_turn_count(tmp_path):
    crossing = f"on move if hexside_between(origin, hex) == road {{ {_SURE} }}"
    scenario(tmp_path, own=f"{crossing}; on turn_start if turn == 7 {{ {_SURE} }}")
    for more, wins in [("", 0), ("--hexside road", 1), ("--turn 7", 1), ("--turn 7 --site pit", 0)]:
        assert odds(tmp_path, *more.split())["attacker_wins"] == wins, more


@pytest.mark.parametrize("sequence", [["combat", "move", "build"], ["move", "move", "combat"]])
def test_it_follows_a_packs_sequence(tmp_path, sequence):
    own = "on move { grant { firepower += 6 } to self for good }"
    scenario(tmp_path, own=own, sequence=sequence)
    assert odds(tmp_path)["attacker_wins"] == 1


def test_rules_with_no_combat_are_refused(tmp_path):
    scenario(tmp_path, sequence=["move"])
    words = f"odds -a charger -d dummy --battles 2 --scenario {tmp_path / 'scenario.yaml'}"
    result = CliRunner().invoke(main, words.split())
    assert result.exit_code == 2
    assert "no move phase and then a combat phase" in result.output

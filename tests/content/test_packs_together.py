"""Packs of which neither requires the other give one game, in whatever order they are listed."""

import json
import re
from pathlib import Path

import pytest

import wkrules
from wkrules.content.values import ENGINE_OPTIONS
from wkrules.documents import InvalidFile, Problems
from wkrules.engine import Sandbox
from wkrules.scenario import saved_rules
from wkrules.scenario.loading import load

BASE = """\
units:
  pike: {steps: 4, combat: B2, move: 2, cost: 2, traits: [nomad], effects: move += 1,
         figures: {reach: 1}}
variables: {mark: {}, mood: {per: block}}
options: {tempo: {default: 1}}
tiles:
  brook: {grid: ". . .\\n . . .", hexsides: {A1-B1-C1: river}}
"""
GAME = """\
players:
  red: {blocks: {a: {unit: pike, at: A1}}}
  blue: {blocks: {b: {unit: pike, at: C1}}}
"""


@pytest.fixture(params=["east.yaml, west.yaml", "west.yaml, east.yaml"])
def together(request, tmp_path):
    def game(east, west, more="map: {tiles: [brook]}"):
        (tmp_path / "base.yaml").write_text(f"format: 1\npack: {{id: base}}\n{BASE}")
        for name, text in (("east", east), ("west", west)):
            header = f"format: 1\npack: {{id: {name}, requires: [base.yaml]}}\n"
            (tmp_path / f"{name}.yaml").write_text(header + text)
        (tmp_path / "game.yaml").write_text(f"format: 1\npacks: [{request.param}]\n{GAME}{more}")
        problems = Problems()
        return load(tmp_path / "game.yaml", problems), problems.warnings

    game.is_reversed = request.param.startswith("west")
    return game


def pike(patch):
    return f"patch: {{units: {{pike: {patch}}}}}"


def move_of_a(loaded):
    game = Sandbox.opening(loaded.config)
    return game.move(game.blocks["a"])


@pytest.mark.parametrize(
    ("east", "west", "move", "traits"),
    [
        ("{traits: {remove: nomad}}", "{traits: {remove: nomad}}", 3, ()),
        ("{unset: effects}", "{unset: effects}", 2, ("nomad",)),
        ("{effects: {remove: move += 1}}", "{effects: {remove: move+=1}}", 2, ("nomad",)),
        ("{unset: figures}", "{unset: figures.reach}", 3, ("nomad",)),
    ],
)
def test_the_same_removal_is_agreement(together, east, west, move, traits):
    loaded, warnings = together(pike(east), pike(west))
    assert (move_of_a(loaded), loaded.config.rules.units["pike"].traits) == (move, traits)
    assert not warnings


def test_so_it_is_from_an_heir_and_its_parent(together):
    heir = "units: {heir: {extends: pike, traits: {remove: nomad}}}"
    loaded, _ = together(pike("{traits: {remove: nomad}}"), heir)
    assert loaded.config.rules.units["heir"].traits == ()


def test_to_remove_what_was_never_there_is_still_a_mistake(together):
    with pytest.raises(InvalidFile, match="no `haven` to remove"):
        together(pike("{traits: {remove: haven}}"), pike("{traits: {remove: haven}}"))


@pytest.mark.parametrize(
    "pack",
    [
        "patch: {units: {pike: {effects: {add: move = N}}}}",
        "special_rules: {rN: {effects: move = N}}",
        "traits: {tN: {effects: move = N}}\npatch: {units: {pike: {traits: {add: tN}}}}",
    ],
)
def test_of_two_settings_the_same_one_wins_with_a_warning(together, pack):
    loaded, (warning,) = together(pack.replace("N", "4"), pack.replace("N", "5"))
    assert move_of_a(loaded) == 5 + 1
    assert "`west` wins" in warning.message and "east" in str(warning.notes[0][0])


def special(name, effects):
    return f"special_rules: {{{name}: {{effects: '{effects}'}}}}"


@pytest.mark.parametrize(
    ("east", "west", "move", "is_warned"),
    [
        ("move at least 6", "move at most 2", 2, True),
        ("move at most 2", "move at least 6", 6, True),
        ("move at least 6", "move at least 4", 6, False),
        ("move += 2", "move -= 1", 4, False),
    ],
)
def test_opposite_bounds_apply_in_one_order(together, east, west, move, is_warned):
    loaded, warnings = together(special("e", east), special("w", west))
    assert (move_of_a(loaded), bool(warnings)) == (move, is_warned)


def test_so_do_changes_to_a_set(together):
    east, west = "turn_order += players", "turn_order -= first(players)"
    loaded, (warning,) = together(special("e", east), special("w", west))
    assert [name for name in loaded.config.rules.special_rules if name in "ew"] == ["e", "w"]
    assert "both change `turn_order`; `west` goes second" in warning.message


def test_a_game_that_began_in_format_1_keeps_the_listed_order(together):
    loaded, _ = together(*(pike(f"{{effects: {{add: move = {n}}}}}") for n in (4, 5)))
    rules = json.loads(json.dumps(saved_rules.encode(loaded)))
    assert move_of_a(saved_rules.decode(rules)) == 6
    old = saved_rules.decode(rules | {"began_in_format_1": True})
    assert move_of_a(old) == (5 if together.is_reversed else 6)


def test_triggers_fire_in_one_order(together):
    rule = 'special_rules: {rN: {effects: "on game_start { mark = N }"}}'
    loaded, warnings = together(rule.replace("N", "1"), rule.replace("N", "2"))
    events = wkrules.Scenario(loaded).start().events(None)
    assert [event.data["value"] for event in events if event.kind == "variable"] == [1, 2]
    assert len(warnings) == together.is_reversed


def test_added_phases_come_in_one_order(together):
    loaded, (_,) = together(
        *(f"patch: {{cycles: {{moon: {{phases: {{add: {p}}}}}}}}}" for p in "pq")
    )
    assert loaded.config.rules.cycles["moon"].phases[-2:] == ("p", "q")


def brook(patch):
    return f"patch: {{tiles: {{brook: {patch}}}}}"


@pytest.mark.parametrize(
    ("patch", "first"),
    [
        ("{hexsides: {B1-A1: bridge}}", "bridge"),
        ("{hexsides: {A1-e: bridge}}", "bridge"),
        ("{unset: hexsides.b1-a1}", None),
    ],
)
def test_a_hexside_is_one_key_however_it_is_spelt(together, patch, first):
    sides = together(brook(patch), brook(patch))[0].config.board.hexsides
    assert (sides.get(("A1", "B1")), sides["B1", "C1"]) == (first, "river")


def test_two_spellings_of_a_hexside_conflict(together):
    with pytest.raises(InvalidFile, match="patches conflict"):
        together(brook("{hexsides: {B1-A1: bridge}}"), brook("{hexsides: {A1-B1: road}}"))


def test_a_scenario_overrides_its_parents_hexside(together, tmp_path):
    together("", "", "map: {grid: . . ., hexsides: {A1-B1: river}}")
    child = tmp_path / "child.yaml"
    child.write_text("format: 1\nextends: game.yaml\nmap: {hexsides: {B1-A1: bridge}}")
    assert load(child, Problems()).config.board.hexsides == {("A1", "B1"): "bridge"}


@pytest.mark.parametrize(
    ("removal", "use"),
    [
        ("traits: [haven]", "special_rules: {r: {effects: move += 1 if haven in block.traits}}"),
        ("traits: haven", "special_rules: {r: {effects: move += 1 if core.haven in block.traits}}"),
        ("traits: [haven]", "units: {u: {extends: pike, traits: [haven]}}"),
        ("traits: [haven]", "variables: {v: {type: trait, start: haven}}"),
        ("variables: [mark]", 'special_rules: {r: {effects: "on turn_end { mark = 1 }"}}'),
        ("variables: [mood]", "special_rules: {r: {effects: move += block.mood}}"),
        ("options: [tempo]", "special_rules: {r: {effects: move += rules.tempo}}"),
        ("terrain: [swamp]", 'tiles: {t: {grid: "s\\n s"}}'),
    ],
)
def test_an_error_names_the_pack_that_removed_the_entry(together, removal, use):
    with pytest.raises(InvalidFile) as caught:
        together(f"remove: {{{removal}}}", use)
    (problem,) = (p for p in caught.value.problems if p.place.source.name.endswith("west.yaml"))
    assert "the pack `east`" in problem.message + problem.hint


@pytest.mark.parametrize(
    "patch",
    [
        "rounds: {type: text, default: many}",
        "turns: {values: [few, many], default: few}",
        "sea_range: {default: true}",
        "pinning: {default: 3}",
        "deployment: {unset: values, default: 3}",
    ],
)
def test_an_option_that_the_engine_reads_keeps_its_type(together, patch):
    with pytest.raises(InvalidFile) as caught:
        together(f"patch: {{options: {{{patch}}}}}", "")
    (problem,) = caught.value.problems
    assert "the engine reads" in problem.message and problem.place.source.name.endswith("east.yaml")


def test_a_packs_own_option_may_share_a_name_with_the_engines(together):
    loaded, _ = together("options: {rounds: {type: text, default: many}}", "")
    assert loaded.config.rules.options["rounds"] == 3


def test_every_option_that_wkrules_reads_has_a_type():
    code = "".join(path.read_text() for path in Path(wkrules.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'rules\.options(?:\.get\(|\[)"(\w+)"', code)) == set(ENGINE_OPTIONS)

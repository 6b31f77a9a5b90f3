"""`--army` on the commands that play, and the note on a `--pack` that changes nothing."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.scenario.saves import SavedGame

HOSTS = """\
format: 1
pack: {id: hosts}
units:
  pike: {steps: 4, combat: C1, move: 2, cost: 1}
  club: {steps: 2, combat: C2, move: 2, cost: 1}
  imp: {steps: 1, combat: A1, move: 2, cost: 1}
  ghost: {steps: 1, combat: A1, move: 2, cost: 1}
armies: {north: {blocks: {pike: 2}}, south: {blocks: {club: 2}}, west: {blocks: {imp: 2}}}
"""
GAME = """\
format: 1
packs: [./hosts.yaml]
rules: {turns: 2}
map: {grid: . . . ., cities: {A1: {value: 2, home: red}, D1: {value: 1, home: blue}}}
players:
  red: {army: north, blocks: {ann: {unit: pike, at: A1, steps: 3}}}
  blue: {army: north, blocks: {bob: {unit: pike, at: D1}}}
special_rules: {haunt: {effects: "on turn_start if turn == 9 { conjure(ghost, A1, red) }"}}
script: [{turn: 1, expect: {ann: {steps: 3}}}]
"""
CAMPAIGN = """\
format: 1
chapters: {one: {scenario: game.yaml, next: two}, two: {scenario: later.yaml}}
"""
BY_BOTS = "--army RED=south --bot random --record r.yaml"
TAKEN = "note: The blocks of red are taken by role: club for pike.\n"


@pytest.fixture(autouse=True)
def files(write):
    write("hosts.yaml", text=HOSTS)
    write("game.yaml", text=GAME)
    write("later.yaml", "blue: {army: north", "blue: {army: west", GAME)
    write("war.yaml", text=CAMPAIGN)


def pack(write, content):
    return write("extra.yaml", text=f"pack: {{id: extra, requires: [./hosts.yaml]}}\n{content}\n")


@pytest.mark.parametrize("game", ["game.yaml", "war.yaml"])
def test_a_recording_keeps_the_army(wkrules, game):
    first = wkrules("run", game, *BY_BOTS.split(), "--json")
    again = wkrules("run", "r.yaml", "--json")
    assert (first.exit_code, again.exit_code) == (0, 0)
    assert "club for pike" in first.stderr and "is not played" in first.stderr
    one, two = (json.loads(run.stdout) for run in (first, again))
    assert one["events"] == two["events"] and one["state"] == two["state"]
    assert "club" in json.dumps(two["state"]["blocks"])


def test_a_save_keeps_the_army(wkrules):
    played = CliRunner().invoke(main, "play game.yaml --army red=south --save s.json", input="")
    assert played.exit_code == 0 and played.stderr.startswith(TAKEN)
    ann = SavedGame.read(Path("s.json")).loaded.config.opening.blocks["ann"]
    assert (ann.unit, ann.steps) == ("club", 2)
    assert wkrules("replay", "s.json", "--script", "again.yaml").exit_code == 0
    assert wkrules("run", "again.yaml", "-q").stderr == TAKEN
    for command in ("play", "serve"):
        refused = wkrules(command, "s.json", "--army", "red=west")
        assert refused.exit_code == 2 and "--army" in refused.stderr


def test_serve_fields_the_army(wkrules, monkeypatch):
    monkeypatch.setattr("wkrules.web.server.Server.run", lambda *_: None)
    served = wkrules("serve", "game.yaml", "--army", "red=south", "--port", "0")
    assert served.exit_code == 0 and served.stderr.startswith(TAKEN)
    (save,) = Path("saves").glob("*.json")
    assert SavedGame.read(save).loaded.config.seats["red"].armies == ("south",)


def test_a_shipped_army_is_suggested_and_a_pack_is_not_one(wkrules):
    assert "did you mean `elves`" in wkrules("run", "game.yaml", "--army", "red=elvs").stderr
    assert "no army is called" in wkrules("run", "game.yaml", "--army", "red=tiles").stderr


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "it has no content of its own"),
        ("sets: {s: {blocks: {south: {imp: 1}}}}", "the set s is for south, which no seat fields"),
        ("armies: {east: {blocks: {imp: 1}}}", "--army SEAT=east"),
        ("armies: {south: {replaces: south, blocks: {imp: 1}}}", "no seat fields the army south"),
        ("units: {ogre: {extends: pike}}", "no player has ogre"),
        ("patch: {units: {club: {cost: 2}}}", "it patches club, which is not here"),
        ("patch: {units: {pike: {cost: 1}}}", "its patch leaves pike the same"),
        ("patch: {terrain: {swamp: {stacking: 1}}}", "it patches swamp"),
        ("sites: {well: {}}", "the map has no well"),
        ("traits: {brave: {}}", "nothing here uses brave"),
        ("remove: {armies: [west]}", "it removes west"),
    ],
)
def test_a_pack_that_changes_nothing_says_why(wkrules, write, content, why):
    result = wkrules("run", "game.yaml", "-q", "--pack", pack(write, content))
    assert result.exit_code == 0
    assert result.stderr.startswith("note: The pack extra changes nothing in this game: ")
    assert why in result.stderr


@pytest.mark.parametrize(
    "content",
    [
        "sets: {s: {blocks: {north: {imp: 1}, south: {imp: 1}}}}",
        "patch: {units: {pike: {cost: 2}}}",
        "patch: {units: {ghost: {cost: 2}}}",
        "patch: {terrain: {clear: {stacking: 3}}}",
        "patch: {options: {rounds: {default: 4}}}",
        "units: {ghost: {extends: ghost, move: 1}}",
        "special_rules: {rain: {effects: move -= 1}}",
        "armies: {north: {replaces: north, blocks: {club: 1}}}",
    ],
)
def test_a_pack_that_changes_something_has_no_such_note(wkrules, write, content):
    result = wkrules("map", "game.yaml", "--pack", pack(write, content))
    assert result.exit_code == 0 and "changes nothing" not in result.stderr


def test_other_armies_and_later_chapters_count(wkrules, write):
    extra = pack(write, "sets: {s: {blocks: {west: {club: 1}}}}")
    assert "changes nothing" in wkrules("map", "game.yaml", "--pack", extra).stderr
    for words in (["war.yaml"], ["game.yaml", "--army", "red=west"]):
        assert "changes nothing" not in wkrules("map", *words, "--pack", extra).stderr


@pytest.mark.parametrize(
    "words",
    [
        "play game.yaml --pack",
        "odds -a pike -d pike --battles 1 --scenario game.yaml --pack",
        "list units --scenario game.yaml --pack",
        "show pike --scenario game.yaml --pack",
        "booster --pack",
        "print game.yaml -o kit.html --pack",
    ],
)
def test_each_command_says_so(wkrules, write, words):
    result = wkrules(*words.split(), pack(write, "sets: {s: {blocks: {south: {imp: 1}}}}"))
    assert result.exit_code == 0 and result.stderr.count("The pack extra changes nothing") == 1


def test_a_pack_that_the_scenario_has_already(wkrules):
    assert "loaded already" in wkrules("map", "game.yaml", "--pack", "hosts.yaml").stderr

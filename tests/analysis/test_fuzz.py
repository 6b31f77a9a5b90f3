"""`wkrules fuzz` finds each kind of fault that is planted, and none in what is shipped."""

import json

import pytest
import yaml
from click.testing import CliRunner
from random_play import drill_scenario

from wkrules import shipped
from wkrules.cli import main
from wkrules.engine.model import frames, world
from wkrules.engine.rules import travel
from wkrules.engine.rules.build import phase

SHIPPED = sorted((shipped.SCENARIOS / "games").glob("*.yaml"))
SHIPPED += sorted((shipped.SCENARIOS / "house-rules").glob("*.yaml"))


@pytest.fixture
def fuzz(tmp_path, monkeypatch, no_workers):
    monkeypatch.chdir(tmp_path)

    def run(*args, effects="", **more):
        scenario = drill_scenario(3, turns=2) | more
        scenario["special_rules"] = {"planted": {"effects": effects}} if effects else {}
        (tmp_path / "game.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False))
        result = CliRunner().invoke(main, ["fuzz", "game.yaml", "--json", "--games", "2", *args])
        assert result.exit_code == 1, result.output
        return json.loads(result.output)["faults"][0]

    return run


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
@pytest.mark.thorough
def test_nothing_shipped_has_a_fault(path, tmp_path, no_workers):
    result = CliRunner().invoke(main, ["fuzz", str(path), "--games", "1", "--failures", tmp_path])
    assert (result.exit_code, result.output.endswith("no faults.\n")) == (0, True), result.output


def test_a_faulty_effect_is_saved_as_a_short_script_that_shows_it(fuzz):
    fault = fuzz(effects="on battle_end { give_gold(hex, 1 / 0) }")
    assert (fault["kind"], fault["seeds"]) == ("effect", [0, 1])
    replayed = CliRunner().invoke(main, ["run", fault["script"], "--quiet"])
    assert (replayed.exit_code, "divides by zero" in replayed.output) == (2, True)
    with open(fault["script"]) as file:
        turns = yaml.safe_load(file)["script"]
    assert sum(len(turn.get("move", ())) for turn in turns) <= 4


def test_a_story_that_names_a_hidden_block_is_a_leak(fuzz):
    fault = fuzz(effects='on turn_start { say("Enter {red_1}!") }')
    assert (fault["kind"], fault["cause"]) == ("leak", "a `story` event")


@pytest.mark.parametrize(
    "face", ["block.unit", "block.steps * 2", "count(blocks where it.steps > 1)"]
)
def test_a_story_that_describes_a_hidden_block_is_a_leak(fuzz, face):
    fault = fuzz(effects=f'on move {{ say("It is {{{face}}}.") }}')
    assert (fault["kind"], fault["cause"]) == ("leak", "a `story` event")


def test_a_story_may_tell_what_its_hearers_can_see(desk, wkrules, no_workers):
    effects = [
        'on move { say("One of {block.owner} is at {block.hex}.") }',
        'on move { say("A {block.unit} has moved.", to=block.owner) }',
        'on hit { say("A {block.unit} is down to {block.steps}.") }',
    ]
    scenario = {"extends": "ford.yaml", "special_rules": {"told": {"effects": "\n".join(effects)}}}
    (desk / "told.yaml").write_text(yaml.safe_dump({"format": 1, **scenario}))
    assert wkrules("fuzz told.yaml --games 10").output.endswith("no faults.\n")


def test_a_game_with_no_end(fuzz):
    assert fuzz("--max-turns", "2", rules={"turns": "none"})["kind"] == "endless"


def test_an_event_that_tells_everyone(fuzz, monkeypatch):
    emit = world.World.emit
    monkeypatch.setattr(world.World, "emit", lambda self, kind, data, *_: emit(self, kind, data))
    assert fuzz()["kind"] == "leak"


def test_a_view_that_shows_too_much(fuzz, monkeypatch):
    monkeypatch.setattr("wkrules.engine.view._pool", lambda w, p: {"all": str(w.state.pools)})
    assert fuzz()["cause"] == "a view's `pools`"


def test_a_broken_invariant(fuzz, monkeypatch):
    pay = phase.add_gold
    monkeypatch.setattr(phase, "add_gold", lambda world, hex_, gold: pay(world, hex_, gold * 9))
    assert fuzz()["cause"] == "gold is never negative"


def test_a_dead_end(fuzz, monkeypatch):
    monkeypatch.setattr(frames.Done, "candidates", lambda *args: ())
    for player in (scenario := drill_scenario(3))["players"].values():
        del player["artifacts"]
    assert fuzz(players=scenario["players"])["kind"] == "dead end"


def test_a_crash(fuzz, monkeypatch):
    monkeypatch.setattr(travel, "relocate", lambda *args: {}["nowhere"])
    assert fuzz()["cause"] == "KeyError in <lambda>"


def test_what_is_found_does_not_depend_on_the_jobs(desk, wkrules):
    (desk / "ford.yaml").write_text(
        (desk / "ford.yaml").read_text().replace('"dawn"', '"{1 / (1d9 - 1)}"')
    )
    one, two = (
        wkrules(f"fuzz ford.yaml --games 20 --json --jobs {jobs}").stdout for jobs in (1, 2)
    )
    (fault,) = json.loads(one)["faults"]
    assert one == two and 0 < len(fault["seeds"]) < 20


def test_an_added_army_is_fielded_or_else_that_is_said(desk, wkrules, no_workers):
    imp = "{steps: 1, combat: A1, move: 1, cost: 1, effects: 'on raise { heal(self, 1 / 0) }'}"
    (desk / "imps.yaml").write_text(
        f"pack: {{id: imps}}\nunits: {{imp: {imp}}}\narmies: {{imps: {{blocks: {{imp: 3}}}}}}"
    )
    idle = wkrules("fuzz ford.yaml --games 1 --pack imps.yaml")
    assert idle.exit_code == 0 and "--army SEAT=imps" in idle.stderr
    fielded = wkrules("fuzz ford.yaml --games 1 --pack imps.yaml --army red=imps")
    assert (fielded.exit_code, fielded.stderr) == (1, "") and "divides by zero" in fielded.stdout

"""What a simulation says of how far to trust it, and of why a side wins."""

import json
from collections import Counter
from pathlib import Path

import pytest

from wkrules.analysis.course import Course, Standing, ahead_since, best_turn, course_of
from wkrules.analysis.match import finish
from wkrules.scenario.document import locate
from wkrules.scenario.origin import Origin
from wkrules.scenario.runner import play_script

ISLES = """\
format: 1
name: Isles
rules: {turns: 2}
content:
  units:
    levy: {steps: 4, combat: C1, move: 1, cost: 1}
    giant: {steps: 4, combat: A4, move: 1, cost: 9}
    ghost: {steps: 1, combat: A4, move: 1, cost: 9}
  armies: {folk: {blocks: {levy: 1}}}
  sets: {giants: {blocks: {folk: {giant: 1}}}}
map:
  grid: . . ~ . ~ .
  cities: {A1: {value: 2, home: red}, D1: {value: 1, home: blue}, F1: {value: 1}}
players:
  red: {army: folk, blocks: {ann: {unit: levy, at: A1}, late: {unit: levy, at: A1, turn: 9}}}
  blue: {blocks: {bob: {unit: levy, at: D1}}}
variables: {prayers: {}, days: {}}
special_rules:
  shrine:
    effects: on turn_start { days += 1 }
    actions:
      pray: {phase: move, when: self.hex == F1, effect: prayers += 1}
objectives:
  devout: {text: Pray., for: blue, win: prayers >= 3}
  patient: {text: Wait., for: blue, win: days >= 4}
"""
# The one battle decides who holds the town, and so the game.
TOWN = """\
format: 1
rules: {turns: 2}
content: {units: {levy: {steps: 1, combat: C3, move: 1, cost: 9}}}
map: {grid: . ., cities: {B1: {name: Ash, value: 1, home: blue}}}
players:
  red: {seat: automatic, blocks: {ann: {unit: levy, at: A1}}}
  blue: {seat: automatic, blocks: {bob: {unit: levy, at: B1}}}
special_rules: {charge: {effects: prefer move by 1 if hex == B1}}
"""


@pytest.fixture
def simulate(desk, wkrules, no_workers):
    def results(text, words="--games 2"):
        (desk / "game.yaml").write_text(text)
        done = wkrules(f"simulate game.yaml --bot random --json {words}")
        assert done.exit_code == 0, done.stderr
        return json.loads(done.stdout)["results"]

    return results


def kinds(results):
    return {doubt["kind"] for doubt in results["doubts"]}


def test_what_the_games_left_untested(simulate, wkrules):
    doubts = simulate(ISLES)["doubts"]
    assert [(doubt["kind"], *doubt["names"]) for doubt in doubts] == [
        ("unmet_objective", "devout"),
        ("unmet_objective", "patient"),
        ("default_ending", "last_turn"),
        ("map_in_parts", "red", "blue"),
        ("cities_out_of_reach", "F1"),
        ("unused_action", "pray"),
        ("unused_set", "giants"),
        ("unused_unit", "giant", "ghost"),
        ("unused_block", "late"),
    ]
    assert (doubts[0]["games"], doubts[0]["nearest"]) == (0, 0)
    assert doubts[1]["games"] == 2 and 0.1 < doubts[1]["nearest"] < 0.9
    assert (doubts[2]["games"], doubts[2]["won_by"]) == (2, {"red": 2})
    text = wkrules("simulate game.yaml --bot random --games 2 --report page.html").stdout
    for told in (text, Path("page.html").read_text("utf-8")):
        assert told.index("Actions never taken: pray.") < told.index("Of decided")
    assert "devout was never met, or even approached" in text
    assert "9 warnings" in text.splitlines()[-1]


def test_an_effect_that_crosses_the_water_joins_the_map(simulate):
    assert "map_in_parts" not in kinds(simulate(ISLES.replace("days += 1", "teleport(bob, B1)")))


def test_a_scenario_that_was_played_in_full_has_no_warning(simulate):
    assert not kinds(simulate(TOWN))


@pytest.mark.parametrize(
    ("text", "is_default"),
    [
        (ISLES.replace("days >= 4", "days >= 2"), False),
        (ISLES.replace("on turn_start { days += 1 }", "score += prayers"), False),
        (ISLES.partition("objectives")[0], False),
        (ISLES.partition("objectives")[0].replace("turns: 2", "rounds: 2"), True),
        (ISLES.partition("objectives")[0].replace("turns: 2", "turns: 2, victory_points: 9"), True),
    ],
    ids=["objective met", "own score", "own last turn", "no last turn", "target missed"],
)
def test_whose_ending_it_was(simulate, text, is_default):
    assert ("default_ending" in kinds(simulate(text, "--games 1"))) == is_default


def test_why_a_side_wins(simulate, wkrules):
    results = simulate(TOWN, "--games 40 --wins wins")
    why, wins = results["why"], {one["name"]: one["wins"] for one in results["wins"]["seat"]}
    start = {"scores": {"red": 0, "blue": 1}, "strength": {"red": 1, "blue": 1}}
    assert why["by_turn"][0] == {"turn": 0, "games": 40, **start}
    (place,) = why["places"]
    assert (place["hex"], place["city"], place["games_with_battles"]) == ("B1", "Ash", 40)
    assert place["taken_by"] == {"red": wins["red"]} and place["won_by"]["red"] == wins["red"]
    point = next(one for one in why["turning_points"] if one["kind"] == "takes_city")
    assert (point["side"], point["what"], point["turn"], point["clear"]) == ("red", "B1", 1, True)
    assert (point["with"]["value"], point["without"]["value"]) == (1, 0)
    assert [one["ahead_in_score"]["since"] for one in why["winners"]] == [1, 0]
    for winner in why["winners"]:
        told = json.loads(wkrules("replay --json", winner["typical"]["saved"]).stdout)
        assert told["events"][-1]["data"]["winner"] == winner["side"]


def test_a_typical_win_is_the_game_that_was_played_and_replaces_only_its_like(
    desk, wkrules, no_workers
):
    words = "simulate ford.yaml --bot random --games 6 --json --report page.html"
    wkrules(words, "--seed", "1")
    win = json.loads(wkrules(words).stdout)["results"]["why"]["winners"][0]["typical"]
    saved = json.loads(wkrules("replay --json", win["saved"]).stdout)
    run = json.loads(wkrules(f"run ford.yaml --bot random --json --seed {win['seed']}").stdout)
    assert saved["events"] == run["events"] and Path(win["saved"]).parent.name == "page-wins"
    Path(win["saved"]).write_text("mine")
    assert "is another file" in json.loads(wkrules(words).stdout)["notes"][0]
    assert Path(win["saved"]).read_text() == "mine"
    assert "kit.yaml is not a folder" in wkrules(words, "--wins", "kit.yaml").stderr


def test_leads_and_swings():
    scores = [(5, 5), (6, 4), (3, 7), (7, 3), (8, 2)]
    standings = [Standing({"a": a, "b": b}, {"a": 9, "b": 1}) for a, b in scores]
    course = Course(dict(enumerate(standings)))
    assert [ahead_since(course, "a", measure) for measure in Standing._fields] == [3, 0]
    assert ahead_since(course, "b", "scores") is None
    assert (best_turn(course, "a"), best_turn(course, "b")) == (3, 2)


@pytest.mark.parametrize("name", ["duel", "game-whole-campaign", "artifact-who-pays"])
def test_strength_read_from_events_is_what_stands_on_the_map(name):
    loaded = Origin.of(locate(name)).load()
    game = loaded.new_game()
    play_script(game, loaded.script)
    finish(game, dict.fromkeys(loaded.config.played, "random"), lambda given: None)
    steps = Counter()
    for block in game.blocks.values():
        steps[loaded.config.side[block.owner]] += block.steps
    course = course_of(loaded.config, {}, game.events(None))
    assert Counter(course.standings[game.turn].strength) == steps

"""Linked scenarios: what carries over, which comes next, and each command that takes them."""

import json

import pytest
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.scenario.saves import SavedGame

FILES = {
    "shared.yaml": """\
format: 1
pack: {id: shared}
units:
  pike: {steps: 4, combat: B2, move: 2, cost: 1}
artifacts:
  axe: {kind: weapon, steps: 3, combat: A4}
variables:
  fame: {start: 0}
  scars: {per: block}
  seen: {type: set of hex}
""",
    "one.yaml": """\
format: 1
packs: [shared.yaml]
rules: {turns: 1}
map: {grid: . . . ., cities: {A1: {value: 1, home: red}}}
players:
  red:
    blocks:
      hero: {unit: pike, at: A1}
      squire: {unit: pike, at: B1}
      doomed: {unit: pike, at: A1}
      straggler: {unit: pike, at: C1}
    artifacts: {biter: {artifact: axe, carrier: squire, steps: 2}}
  blue: {blocks: {foe: {unit: pike, at: D1}}}
special_rules:
  war:
    effects: |
      move = 0 if block == foe
      on turn_end {
        lose_steps(hero, 1); lose_steps(squire, 2); eliminate(doomed)
        grant flyer to squire for good
        fame = 5; squire.scars = 2; seen = [A1, D1]
      }
""",
    "two.yaml": """\
format: 1
packs: [shared.yaml]
rules: {turns: 1}
map: {grid: . . ., cities: {A1: {value: 1, home: red}}}
players:
  red: {blocks: {hero: {unit: pike, at: B1}, doomed: {unit: pike, at: B1}}}
  blue: {blocks: {foe: {unit: pike, at: C1}}}
""",
    "saga.yaml": """\
format: 1
name: Saga
carry: {survivors: red, variables: [fame, scars, seen]}
chapters:
  one:
    scenario: one.yaml
    carry: {if: block.hex != C1}
    next:
      - {if: [{winner: red}, fame > 3], to: two, text: Onward.}
      - {text: All is lost.}
  two:
    scenario: two.yaml
    survivors: {red: {deploy: A1}}
    next: [{text: And so to bed.}]
""",
    "test.yaml": """\
format: 1
extends: saga.yaml
chapters:
  one: {script: [{turn: 1}]}
  two:
    script:
      - turn: 1
        expect:
          - hero: {at: B1, steps: 3}
            squire: {at: A1, steps: 2}
            biter: {carrier: squire, steps: 2}
            doomed: eliminated
            foe: {steps: 4}
          - fame == 5 and squire.scars == 2 and seen == [A1] and flyer in squire.traits
          - count(red.blocks) == 2
""",
}


@pytest.fixture
def saga(write):
    def make(name="", old="", new=""):
        for file, text in FILES.items():
            write(file, *((old, new) if file == name else ()), text=text)

    make()
    return make


@pytest.mark.parametrize("way", ["deploy: A1", "at: A1", "at: A1, turn: 1"])
def test_survivors_artifacts_and_variables_carry_over(saga, wkrules, way):
    saga("saga.yaml", "deploy: A1", way)
    result = wkrules("run", "test.yaml")
    assert result.exit_code == 0, result.stderr
    assert all(words in result.stdout for words in ("Saga 2: two", "Onward.", "And so to bed."))


def test_a_block_converted_for_a_time_goes_on_as_its_true_owners(saga, wkrules):
    saga("one.yaml", "fame = 5;", "convert(squire, blue, turns(3)); fame = 5;")
    result = wkrules("run", "test.yaml")
    assert result.exit_code == 0, result.stderr


def test_the_ending_picks_the_next_and_a_script_that_never_comes_fails(saga, wkrules):
    saga("one.yaml", "fame = 5", "fame = 1")
    told = json.loads(wkrules("run", "saga.yaml", "--bot", "random", "--json").stdout)
    assert [chapter["scenario"] for chapter in told["chapters"]] == ["Saga 1: one"]
    result = wkrules("test", "test.yaml")
    assert result.exit_code == 1 and "test.yaml:6:5" in result.stderr


def test_a_recording_plays_every_chapter_again(wkrules, saga):
    words = ("saga.yaml", "--bot", "greedy", "--json")
    played = json.loads(wkrules("run", *words, "--record", "again.yaml").stdout)
    again = json.loads(wkrules("run", "again.yaml", "--json").stdout)
    assert len(played["chapters"]) > 1 and again == played


def test_one_save_holds_the_campaign_and_needs_no_file(saga, tmp_path):
    def play(*words, typed):
        return CliRunner().invoke(main, ["play", *words], input=typed, catch_exceptions=False)

    first = play("saga.yaml", "--bot", "blue=greedy", "--save", "g.json", typed="quit\n")
    for name in FILES:
        (tmp_path / name).unlink()
    second = play("g.json", typed="done\ndone\n")
    assert "Onward." in second.stdout and "Onward." not in first.stdout
    saved = SavedGame.read(tmp_path / "g.json")
    assert (saved.loaded.name, saved.seats["blue"]) == ("Saga 2: two", "greedy")
    assert [block.name for block in saved.game.view("red").waiting_blocks] == ["squire"]
    assert not list(broken_invariants(saved.game._world))
    assert SavedGame.read(tmp_path / "g-chapter-1.json").game.outcome.winner == "red"
    last = play("g.json", typed="deploy squire A1\n" + "done\n" * 6)
    assert "And so to bed." in last.stdout


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("saga.yaml", "to: two", "to: tow", "did you mean `two`"),
        ("saga.yaml", "fame > 3", "fmae > 3", "saga.yaml:9:30"),
        ("saga.yaml", "survivors: red,", "survivors: rde,", "did you mean `red`"),
        ("saga.yaml", "[fame,", "[fume,", "no chapter has a variable"),
        ("saga.yaml", "deploy: A1", "deploy: H9", "saga.yaml:13:"),
        ("saga.yaml", "scenario: two.yaml", "scenario: saga.yaml", "must be a scenario"),
        ("saga.yaml", "name: Saga", "rules: {turns: 2}", "chapter's scenario"),
        ("saga.yaml", "      - {if: [{winner: red}, fame > 3], to", "      - {to", "never taken"),
        ("one.yaml", "players:", "content: {units: {ogre: {extends: pike}}}\nplayers:", None),
    ],
)
def test_mistakes_are_found_at_load(saga, wkrules, write, name, old, new, words):
    saga(name, old, new)
    if words is None:
        text = FILES[name].replace(old, new).replace("squire: {unit: pike", "squire: {unit: ogre")
        write(name, text=text)
    result = wkrules("check", "saga.yaml")
    assert result.exit_code == 2 and (words or "could bring `ogre`") in result.stderr


def test_a_campaign_that_cannot_end_is_refused(saga, wkrules, write):
    write("loop.yaml", text="format: 1\nchapters: {one: {scenario: one.yaml, next: one}}")
    assert "can never end" in wkrules("check", "loop.yaml").stderr

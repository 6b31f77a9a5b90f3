import sys

import pytest
from click.testing import CliRunner

from wkrules.cli import main

FORD = """\
format: 1
name: Ford
packs: [./kit.yaml]
rules: {turns: 3, budget: 12}
map:
  grid: . . .
  cities: {A1: {value: 2, home: red}, C1: {value: 2, home: blue}}
players: {red: {army: north}, blue: {army: south}}
special_rules:
  omens:
    effects: |
      on turn_start { say("dawn") }
      on turn_start if turn > 9 { say("never") }
      firepower += 1 if turn > 1
      firepower += 1 if turn > 9
      forbid disband as omens.stay "stay" if turn > 0
      forbid move as omens.halt "halt" if turn > 9
"""
KIT = """\
pack: {id: kit, name: Kit}
units:
  pike: {steps: 4, combat: A4, move: 2, cost: 1}
  club: {steps: 4, combat: C1, move: 2, cost: 2}
armies:
  north: {blocks: {pike: 4}}
  south: {blocks: {club: 4}}
"""
BOTS = """\
import os

from habits import FATAL_TURN

from wkrules.bots.random_bot import RandomBot


class Plain(RandomBot):
    pass


class Faulty(RandomBot):
    def decide(self, situation):
        print("thinking")
        if situation.view.turn == FATAL_TURN and situation.random.random() < 0.2:
            return "move nobody A1"
        return super().decide(situation)
"""


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """An author's working folder, with a scenario, its pack and some bots."""
    folder = tmp_path / "desk"
    folder.mkdir()
    files = {"ford.yaml": FORD, "kit.yaml": KIT, "mine.py": BOTS, "habits.py": "FATAL_TURN = 2\n"}
    for name, text in files.items():
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    yield folder
    for name in ("mine", "habits"):
        sys.modules.pop(name, None)


@pytest.fixture
def wkrules():
    return lambda words, *more: CliRunner().invoke(
        main, [*words.split(), *more], catch_exceptions=False
    )

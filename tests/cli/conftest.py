import pytest
from click.testing import CliRunner

from wkrules.cli import main

SCENARIO = """\
format: 1
name: Skirmish
content: {units: {
  spearman: {name: Spearman, steps: 4, combat: B2, move: 2, cost: 2},
  bowman: {name: Bowman, steps: 3, combat: A2, move: 2, cost: 4}}}
map:
  grid: . . . .
  cities: {A1: {name: 京都, value: 2, home: red}}
players:
  red: {blocks: {pike: {unit: spearman, at: A1}}}
  blue: {blocks: {archer: {unit: bowman, at: D1}}}
script:
  - turn: 1
    move:
      - move pike B1
    expect:
      pike: {at: B1}
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the scenario above, with one change, into the working folder."""
    monkeypatch.chdir(tmp_path)

    def make(name="case.yaml", old="", new="", text=SCENARIO):
        assert old in text
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace(old, new), "utf-8")
        return name

    return make


@pytest.fixture
def wkrules():
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)

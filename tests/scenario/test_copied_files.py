"""The copy of its files that a load keeps, for saves and for workers."""

import json
import os
import pickle
import shutil
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from wkrules import shipped
from wkrules.cli import replay
from wkrules.documents import InvalidFile, Problems, UnsavedFiles
from wkrules.effects import EffectError
from wkrules.scenario import save_file
from wkrules.scenario.loading import load
from wkrules.scenario.origin import Origin
from wkrules.scenario.saves import SavedGame, SaveError

FILES = {
    "games/ford.yaml": """\
format: 1
extends: ../common/base.yaml
packs: [../mine]
players:
  red: {blocks: {ann: {unit: levy, at: A1}}}
  blue: {blocks: {gob: {unit: pike, at: D1}}}
script:
  - turn: 1
""",
    "common/base.yaml": "format: 1\npacks: [core]\nmap: {grid: . . . .}\n",
    "mine/pack.yaml": "format: 1\npack: {id: mine, requires: [core, ../common/units.yaml]}\n",
    "mine/rules/faulty.yaml": """\
format: 1
variables:
  n: {start: 0}
special_rules:
  bad:
    effects: |
      on move { n = 1 / n }  # Oops.
""",
    "mine/tests/unrelated.yaml": "format: 1\nextends: duel\n",
    "common/units.yaml": """\
format: 1
pack: {id: troops}
units:
  levy: {steps: 4, combat: C1, move: 2, cost: 1}
  pike: {steps: 3, combat: B1, move: 2, cost: 1}
armies:
  levies: {blocks: {levy: 2}}
""",
    "other/units.yaml": "format: 1\npack: {id: more}\n",
}


@pytest.fixture
def home(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "home" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return tmp_path / "home"


def save(loaded, path):
    SavedGame.new(loaded, path, seed=1, seats={"red": "person", "blue": "person"}).close()
    return path


def forge(path, change):
    data = json.loads(path.read_text())
    del data["checksum"]
    change(data["rules"])
    checksum = sha256(save_file.as_text(data).encode()).hexdigest()
    path.write_text(json.dumps(data | {"checksum": checksum}))


def effect_error(game):
    if game.waiting_for[0] == "blue":
        game.apply("blue", "done")
    with pytest.raises(EffectError) as caught:
        game.apply("red", "move ann B1")
    return caught.value.problems[0]


def test_an_error_after_resuming_names_and_quotes_the_authors_line(home, tmp_path, monkeypatch):
    monkeypatch.chdir(home)
    path = save(load(Path("games/ford.yaml"), Problems()), tmp_path / "game.json")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(home)
    with SavedGame.open(path) as saved:
        problem = effect_error(saved.game)
    assert str(problem.place) == f"{Path('mine/rules/faulty.yaml')}:7:23"
    assert "on move { n = 1 / n }  # Oops." in problem.render()


def test_a_save_holds_no_absolute_path_and_no_file_that_it_does_not_need(home, tmp_path):
    loaded = load(home / "games/ford.yaml", Problems(), [str(home / "other/units.yaml")])
    path = save(loaded, tmp_path / "game.json")
    text = path.read_text()
    assert home.as_posix() not in text
    assert shipped.CONTENT.as_posix() not in text
    assert {name for name in json.loads(text)["rules"]["files"] if "(wkrules)" not in name} == {
        "ford.yaml",
        "base.yaml",
        "mine/pack.yaml",
        "mine/rules/faulty.yaml",
        "units.yaml",
        "units (2).yaml",
    }
    again = SavedGame.read(path).loaded
    assert [pack.id for pack in again.catalogue.packs][:-1] == ["core", "troops", "mine", "more"]
    assert (again.name, len(loaded.script.turns), len(again.script.turns)) == ("ford", 1, 0)


def test_a_pack_that_stands_in_for_a_shipped_one_still_does_after_resuming(home, tmp_path):
    (home / "own.yaml").write_text("format: 1\npack: {id: tiles, name: My tiles}")
    (home / "game.yaml").write_text("format: 1\nextends: games/ford.yaml\npacks: [tiles]")
    loaded = load(home / "game.yaml", Problems(), [str(home / "own.yaml")])
    again = SavedGame.read(save(loaded, tmp_path / "game.json")).loaded
    assert [pack.name for pack in again.catalogue.packs if pack.id == "tiles"] == ["My tiles"]


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_pack_that_is_named_in_two_ways_is_saved_once(home, tmp_path):
    (home / "alias").symlink_to(home / "mine")
    packs = [str(home / "alias"), str(home / "mine/pack.yaml")]
    loaded = load(home / "games/ford.yaml", Problems(), packs)
    again = SavedGame.read(save(loaded, tmp_path / "game.json")).loaded
    assert [pack.id for pack in again.catalogue.packs][:-1] == ["core", "troops", "mine"]


@pytest.mark.parametrize("how", ["main", "added", "link", "folder", "path", "id", "extends"])
def test_a_forged_save_reads_nothing_outside_itself(home, tmp_path, how):
    """Each forgery names a sound file, with which the save would open."""
    path = save(load(home / "games/ford.yaml", Problems()), tmp_path / "game.json")
    outside = (home / "other/units.yaml").as_posix()

    def retyped(old, new):
        return lambda r: r["files"].update(
            {"ford.yaml": FILES["games/ford.yaml"].replace(old, new)}
        )

    forgeries = {
        "main": lambda r: r.update(main=str(home / "games/ford.yaml")),
        "added": lambda r: r["added_packs"].append(outside),
        "link": lambda r: r["links"]["ford.yaml"].update({"../mine": str(home / "mine")}),
        "folder": lambda r: r["folders"]["mine"].append(str(home / "mine/tests/unrelated.yaml")),
        "path": retyped("[../mine]", f"[../mine, '{outside}']"),
        "id": retyped("[../mine]", "[../mine, tiles]"),
        "extends": retyped("../common/base.yaml", (home / "common/base.yaml").as_posix()),
    }
    forge(path, forgeries[how])
    with pytest.raises(SaveError, match="in its rules, there is no"):
        SavedGame.read(path)


def test_a_script_is_written_inside_its_folder_whatever_the_save_calls_its_files(home, tmp_path):
    path = save(load(home / "games/ford.yaml", Problems()), tmp_path / "game.json")

    def climb(rules):
        rules["files"]["../../escaped.yaml"] = rules["files"].pop("units.yaml")
        rules["links"]["mine/pack.yaml"]["../common/units.yaml"] = "../../escaped.yaml"
        rules["links"]["../../escaped.yaml"] = rules["links"].pop("units.yaml")

    forge(path, climb)
    shutil.rmtree(home)
    script = tmp_path / "a" / "b" / "again.yaml"
    script.parent.mkdir(parents=True)
    assert CliRunner().invoke(replay.command, [str(path), "--script", str(script)]).exit_code == 0
    rules = script.with_name("again-rules")
    assert [p for p in tmp_path.rglob("*.yaml") if not p.is_relative_to(rules)] == [script]
    assert "pike" in load(script, Problems()).config.rules.units


def test_an_origin_that_carries_its_files_loads_without_them(home):
    origin = Origin.of(home / "games/ford.yaml", [str(home / "other/units.yaml"), "tiles"])
    origin = replace(origin, armies=(("red", ("levies",)),))
    here = origin.load()
    sent = pickle.dumps(origin.carrying(here))
    shutil.rmtree(home)
    there = pickle.loads(sent).load()
    assert there.config.seats["red"].armies == ("levies",)
    assert there.files == here.files
    assert pickle.loads(sent) in {origin.carrying(here)}
    with pytest.raises(InvalidFile):
        origin.load()


def test_other_armies_are_saved(home, tmp_path):
    loaded = load(home / "games/ford.yaml", Problems(), armies=(("blue", ("levies",)),))
    again = SavedGame.read(save(loaded, tmp_path / "game.json")).loaded
    assert again.config.seats["blue"].armies == ("levies",)


def test_unsaved_text_takes_the_place_of_a_file(home):
    path = home / "common/units.yaml"  # The scenario reaches it by way of `..`.
    files = UnsavedFiles({path: FILES["common/units.yaml"].replace("steps: 3", "steps: 2")})
    rules = load(home / "games/ford.yaml", Problems(), files=files).config.rules
    assert rules.units["pike"].steps == 2

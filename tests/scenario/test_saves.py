"""Saved games."""

import errno
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from random_play import DRILL, drill_scenario, loaded, play_out, random_order, transcript

from wkrules import load_scenario
from wkrules.engine import Game, codec
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.scenario.saves import SavedGame, SaveError, is_save

FIXTURE = Path(__file__).with_name("format-1.save.json")


def begin(scenario, path, seed=1):
    seats = dict.fromkeys(scenario.players, "person")
    return SavedGame.new(scenario._loaded, path, seed=seed, seats=seats)


def play(saved, orders, rng):
    for _ in range(orders):
        if saved.game.outcome is None:
            player = rng.choice(saved.game.waiting_for)
            saved.apply(player, random_order(saved.game, player, rng))


@pytest.fixture
def small(tmp_path):
    with begin(loaded(drill_scenario(1), tmp_path), tmp_path / "game.json") as saved:
        yield saved


def test_saving_and_reloading_at_every_decision_gives_the_same_game(tmp_path):
    scenario, path = loaded(drill_scenario(5, 2, 2), tmp_path), tmp_path / "g.json"
    begin(scenario, path, seed=26).close()
    straight, kinds, rng = scenario.start(seed=26), set(), random.Random(26)
    while straight.outcome is None:
        with SavedGame.open(path) as saved:
            assert saved.game._world.state == straight._world.state
            player = rng.choice(straight.waiting_for)
            kinds.add(saved.game.decision(player).kind)
            order = random_order(straight, player, rng)
            assert saved.apply(player, order) == straight.apply(player, order)
    assert {"dispel", "build", "battle_turn"} <= kinds
    resumed = SavedGame.read(path).game
    assert transcript(resumed) == transcript(straight)
    assert resumed.events("red") == straight.events("red")


@pytest.mark.parametrize("name", ["duel", "island-of-the-dead", "treasure-hunt", "siege"])
def test_the_state_survives_json_at_every_decision(tmp_path, name):
    """Against the rules as they come back from the file."""
    scenario, rng = load_scenario(name), random.Random(2)
    begin(scenario, tmp_path / "g.json").close()
    straight, resumed = scenario.start(seed=1), SavedGame.read(tmp_path / "g.json").game
    while straight.outcome is None:
        world = resumed._world
        state = codec.decode(json.loads(json.dumps(codec.encode(world.state))))
        assert state == straight._world.state
        resumed = Game(EffectRuntime(world.config, state, world.log))
        player = rng.choice(straight.waiting_for)
        order = random_order(straight, player, rng)
        assert resumed.apply(player, order) == straight.apply(player, order)


def test_it_opens_after_its_files_are_gone(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    scenario = drill_scenario(1) | {"packs": ["drill.yaml"], "name": "渡口 \x1b \u2028"}
    shutil.copy(DRILL, folder)
    with begin(loaded(scenario, folder), tmp_path / "g.json") as saved:
        play(saved, 30, random.Random(0))
    shutil.rmtree(folder)
    with SavedGame.open(tmp_path / "g.json") as resumed:
        assert (resumed.loaded.name, resumed.orders) == (saved.loaded.name, saved.orders)
        assert transcript(play_out(resumed.game.copy(), 0)) == transcript(
            play_out(saved.game.copy(), 0)
        )


def test_a_save_in_format_1_opens_in_mid_spell_and_plays_on():
    saved = SavedGame.read(FIXTURE)
    (player,) = saved.game.waiting_for
    assert saved.game.decision(player).kind == "dispel"
    assert saved.game.events(None)[-1].kind == "cast"
    assert saved.position(len(saved.orders)) == saved.game.view(None)
    assert play_out(saved.game, 0).outcome


def test_each_position_can_be_looked_at_again(small):
    rng, seen = random.Random(1), [(small.game.view(None), len(small.game.events(None)))]
    for _ in range(120):
        play(small, 1, rng)
        seen.append((small.game.view(None), len(small.game.events(None))))
    again = SavedGame.read(small.path)
    for orders in range(0, len(small.orders), 7):
        assert (again.position(orders), again.events_after(orders)) == seen[orders]


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk_loses_nothing(small, monkeypatch, call):
    def full(*args):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    file, game = small.path.read_bytes(), transcript(small.game)
    player = small.game.waiting_for[0]
    with monkeypatch.context() as patch, pytest.raises(SaveError, match="no space left"):
        patch.setattr(os, call, full)
        small.apply(player, "done")
    assert (small.path.read_bytes(), transcript(small.game), small.orders) == (file, game, [])
    assert not list(small.path.parent.glob("*.new"))
    small.apply(player, "done")
    assert transcript(SavedGame.read(small.path).game) == transcript(small.game)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-200], "breaks off"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "[1]", "not a saved game"),
        (lambda text: text.replace('"steps":4', '"steps":3', 1), "changed since it was saved"),
        (lambda text: text.replace('"seats"', '"stools"'), "not as it should be"),
        (lambda text: text.replace('"format":2', '"format":3', 1), "needs a newer wkrules"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(small, damage, words):
    small.close()
    text = damage(small.path.read_text())
    small.path.write_text(text)
    assert is_save(small.path)
    with pytest.raises(SaveError, match=words):
        SavedGame.open(small.path)
    assert small.path.read_text() == text


def test_reformatting_is_no_damage(small):
    small.path.write_text(json.dumps(json.loads(small.path.read_text()), indent=2), newline="\r\n")
    assert SavedGame.read(small.path).game.view(None) == small.game.view(None)


def test_a_second_process_is_refused(small):
    code = (
        "import pathlib, sys; from wkrules.scenario.saves import SavedGame; "
        "SavedGame.open(pathlib.Path(sys.argv[1]))"
    )
    root = Path(__file__).parents[2]
    other = subprocess.run(
        [sys.executable, "-c", code, small.path], capture_output=True, text=True, cwd=root
    )
    assert "open in another process" in other.stderr
    with pytest.raises(SaveError, match="not open for play"):
        SavedGame.read(small.path).apply(small.game.waiting_for[0], "done")
    small.close()
    SavedGame.open(small.path).close()


def test_a_new_game_replaces_no_file(small):
    small.close()
    with pytest.raises(SaveError, match="already exists"):
        SavedGame.new(small.loaded, small.path, seed=2, seats={})


def test_undo_goes_back_to_the_last_roll_reveal_or_change_of_player(tmp_path):
    saved = begin(load_scenario("combat-same-rank"), tmp_path / "g.json")
    if saved.game.waiting_for == ("blue",):
        saved.apply("blue", "done")
    start = saved.path.read_bytes()
    assert not saved.can_undo("red")
    saved.apply("red", "move pike B1")
    saved.apply("red", "move lancer B1")
    assert not saved.can_undo("blue")
    assert [str(saved.undo("red")) for _ in range(2)] == ["move lancer B1", "move pike B1"]
    assert saved.path.read_bytes() == start
    with pytest.raises(SaveError, match="Nothing to undo"):
        saved.undo("red")
    for order in ("move pike B1", "move lancer B1", "done"):
        saved.apply("red", order)
    assert not saved.can_undo("red")
    if saved.game.decision("blue").kind == "move":
        saved.apply("blue", "done")
    saved.apply("blue", "pass guard")
    saved.apply("red", "pass pike")
    assert saved.can_undo("red")
    saved.undo("red")
    saved.apply("red", "fire pike")
    assert not saved.can_undo("red")


def test_each_player_undoes_their_own_secret_orders():
    saved = begin(load_scenario("duel"), None)
    red, blue = (saved.game.legal_orders(p, verb="raise")[0] for p in ("red", "blue"))
    opening = saved.game.view("red")
    saved.apply("red", red)
    saved.apply("blue", blue)
    blues = saved.game.view("blue"), saved.game.events("blue")
    assert saved.undo("red") == red
    assert saved.game.view("red") == opening
    assert (saved.game.view("blue"), saved.game.events("blue")) == blues
    assert saved.orders == [("blue", blue)]
    assert saved.can_undo("blue")

"""What is written opens again, and the saves folder tells the truth about what it holds."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

import pytest
from filelock import FileLock

from wkrules.documents import Problems
from wkrules.effects import EffectError
from wkrules.scenario import save_file, standalone
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame, SaveError, is_save
from wkrules.web import lobby as lobby_module
from wkrules.web.lobby import Lobby

FORMAT_1 = Path(__file__).with_name("format-1.save.json")
GAME = """\
format: 1
name: Ford
map: {grid: . . . .}
players:
  red: {blocks: {ann: {unit: levy, at: A1}}}
  blue: {blocks: {gob: {unit: levy, at: D1}}}
special_rules: {lead: {effects: first_player = red}}
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
"""
LORE = "lore " * 1800
ALIASES = f"    u0: {{extends: levy, text: &t {LORE}}}\n" + "".join(
    f"    u{number}: {{extends: levy, text: *t}}\n" for number in range(1, 250)
)


@pytest.fixture
def begin(tmp_path):
    def start(text=GAME, name="game.json"):
        (tmp_path / "game.yaml").write_text(text)
        loaded, seats = (
            load(tmp_path / "game.yaml", Problems()),
            {"red": "person", "blue": "person"},
        )
        return SavedGame.new(loaded, tmp_path / name, seed=1, seats=seats)

    return start


def sort_keys(path):
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True, indent=2))


def test_a_game_whose_aliases_spell_out_past_a_files_limit_opens(begin):
    with begin(GAME + ALIASES) as saved:
        assert SavedGame.read(saved.path).game.view("red") == saved.game.view("red")


def test_so_does_one_that_format_1_saved_spelt_out(begin):
    with begin() as saved:
        rules = standalone._documents(saved.loaded)
    old = json.loads(FORMAT_1.read_text())
    del old["checksum"]
    levy = rules["content"][-1]["units"]["levy"]
    old["rules"]["content"].append({"units": {f"u{n}": levy | {"text": LORE} for n in range(500)}})
    old["checksum"] = sha256(save_file.as_text(old).encode()).hexdigest()
    saved.path.write_text(json.dumps(old))
    with SavedGame.open(saved.path) as again:
        again.write()
    assert "u499" in SavedGame.read(saved.path).loaded.config.rules.units


def test_what_would_be_too_large_to_open_is_refused_unplayed(begin, monkeypatch, tmp_path):
    with begin() as saved:
        monkeypatch.setattr(save_file, "MAX_SIZE", saved.path.stat().st_size - 200)
        with pytest.raises(SaveError, match="limit"):
            saved.apply("red", "move ann B1")
        assert saved.orders == SavedGame.read(saved.path).orders == []
    with pytest.raises(SaveError, match="limit"):
        begin(name="other.json")
    assert sorted(os.listdir(tmp_path)) == ["game.json", "game.yaml"]


def test_a_save_that_was_already_past_the_limit_plays_on(begin, monkeypatch):
    with begin() as saved:
        monkeypatch.setattr(save_file, "MAX_SIZE", 1000)
    with SavedGame.open(saved.path) as again:
        again.apply("red", "move ann B1")
    assert len(SavedGame.read(saved.path).orders) == 1


def test_an_effect_that_fails_as_orders_are_listed_is_no_damage(begin):
    faulty = GAME.replace("cost: 1}", "cost: 1, effects: move += 1 / (turn - 1)}")
    with begin(faulty) as saved, pytest.raises(EffectError):
        SavedGame.read(saved.path).game.decision("red").options  # noqa: B018
    assert SavedGame.read(saved.path).game.events(None) == saved.game.events(None)


@pytest.mark.parametrize("name", ["game.json", "game.sav"])
def test_sorted_keys_are_no_damage(begin, name):
    with begin(name=name) as saved:
        saved.apply("red", "move ann B1")
    sort_keys(saved.path)
    assert is_save(saved.path)
    with SavedGame.open(saved.path) as again:
        assert list(again.seats) == ["red", "blue"]
        assert again.apply("red", "done") == saved.game.apply("red", "done")
    assert len(SavedGame.read(saved.path).orders) == 2


def test_format_1_with_sorted_keys_says_what_happened(tmp_path):
    path = tmp_path / "old.json"
    path.write_bytes(FORMAT_1.read_bytes())
    sort_keys(path)
    with pytest.raises(SaveError, match="keys put in another order"):
        SavedGame.read(path)


def test_opening_needs_no_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert SavedGame.read(FORMAT_1).orders


def test_a_lock_on_a_file_that_its_last_holder_deleted_is_taken_again(tmp_path, monkeypatch):
    acquire, name = FileLock.acquire, tmp_path / ".game.json.lock"

    def overtaken(lock):
        monkeypatch.setattr(FileLock, "acquire", acquire)
        acquire(lock)
        name.unlink()

    monkeypatch.setattr(FileLock, "acquire", overtaken)
    held = save_file.Lock(tmp_path / "game.json")
    with pytest.raises(SaveError, match="open in another process"):
        save_file.Lock(tmp_path / "game.json")
    held.release()
    assert not name.exists()


def test_a_game_that_is_killed_leaves_no_lock_file(begin, tmp_path):
    begin().close()
    command = [sys.executable, Path(__file__).parents[2] / "cli.py", "play", tmp_path / "game.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as playing:
        assert playing.stdout.readline()
        playing.terminate()
        assert playing.wait() == 128 + signal.SIGTERM
    assert sorted(os.listdir(tmp_path)) == ["game.json", "game.yaml"]


def test_every_file_in_the_saves_folder_is_listed_and_none_stops_it(begin, tmp_path):
    with begin() as saved:
        saved.notes["title"] = "Ford \ud800"
        saved.apply("red", "move ann B1")
    text = saved.path.read_text()
    damaged = {"cut": text[:-500], "deep": "[" * 100_000, "empty": "", "list": "[1]"}
    damaged["newer"] = text.replace('"format":2', '"format":3')
    for name, content in (damaged | {"sorted": text, "old": FORMAT_1.read_text()}).items():
        (tmp_path / f"{name}.json").write_text(content)
    sort_keys(tmp_path / "sorted.json")
    (tmp_path / "loop.json").symlink_to("loop.json")
    (tmp_path / "folder.json").mkdir()
    os.mkfifo(tmp_path / "pipe.json")
    rows = {row["file"].removesuffix(".json"): row for row in Lobby(tmp_path).saves()}
    assert {name for name in rows if rows[name]["problem"]} == {*damaged, "loop", "folder", "pipe"}
    orders = [rows[name]["orders"] for name in ("game", "sorted", "old")]
    assert orders == [1, 1, len(SavedGame.read(FORMAT_1).orders)]
    assert json.dumps(rows, ensure_ascii=False).encode()


def test_the_list_parses_no_game_and_reads_only_what_has_changed(begin, tmp_path, monkeypatch):
    begin(name="other.json").close()
    monkeypatch.setattr(save_file, "read", None)
    with begin() as saved:
        lobby, read = Lobby(tmp_path), []
        summarize = lobby_module.summarize
        monkeypatch.setattr(lobby_module, "summarize", lambda p: read.append(p) or summarize(p))
        saved.apply("red", "move ann B1")
        assert sorted(row["orders"] for row in lobby.saves()) == [0, 1]
    assert read == [saved.path]

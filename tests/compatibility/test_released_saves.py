"""Every save of every release opens, tells the same game, and plays on as it did."""

import json
import lzma
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from compatibility.holdings import every_mark, held
from compatibility.make_saves import FOLDER, going_on, replayed, standing, told

import wkrules
from wkrules import shipped
from wkrules.engine.model.frames import FRAMES
from wkrules.scenario import saved_rules
from wkrules.scenario.by_file import ByFile
from wkrules.scenario.migration import upgrade
from wkrules.scenario.save_file import FORMAT
from wkrules.scenario.saves import SavedGame
from wkrules.web.links import links_in

SAVES = {
    f"{path.name.partition('.')[0]}-{at}": save
    for path in sorted(FOLDER.glob("*.json.xz"))
    for at, save in enumerate(json.loads(lzma.decompress(path.read_bytes())))
}


def within(released, now):
    """`now`, less the keys that a later release may add."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: within(value, now[key]) for key, value in released.items() if key in now}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return [within(*pair) for pair in zip(released, now, strict=True)]
    return now


def assert_tells(saved, reports):
    assert within(reports, told(saved, reports)) == reports


@cache
def rules_of(text, decode=saved_rules.decode):
    """Many saves have the same rules, and loading those is most of the work."""
    return decode(json.loads(text))


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_and_plays_on(tmp_path, monkeypatch, name):
    monkeypatch.setattr(saved_rules, "decode", lambda rules: rules_of(json.dumps(rules)))
    kept, path = SAVES[name], tmp_path / "game.json"
    path.write_text(kept["save"], encoding="utf-8")
    with SavedGame.open(path) as opened:
        assert_tells(opened, kept["told"])
        for player, legal in kept["legal"].items():
            assert [str(order) for order in opened.game.legal_orders(player)] == legal
        with going_on(opened) as saved:
            with patch.object(saved, "write"):  # The last write holds it all.
                for player, order in kept["orders"]:
                    saved.apply(player, order)
            saved.write()
    assert_tells(SavedGame.read(path), kept["then"])


@pytest.mark.parametrize("name", [name for name, kept in SAVES.items() if "standing" in kept])
def test_what_a_released_save_carries_beside_its_state_is_still_read(tmp_path, name):
    kept, path, records = SAVES[name], tmp_path / "game.json", tmp_path / "records"
    path.write_text(kept["save"], encoding="utf-8")
    for code, words in kept["translated"].items():
        account = replayed(path, "red", "--lang", code)
        assert all(word in account for word in words), account
    records.mkdir()
    for file, text in kept["records"].items():
        (records / file).write_text(text, encoding="utf-8")
    notes = json.loads(kept["save"])["notes"]
    with SavedGame.open(path) as saved:
        assert within(kept["standing"], standing(saved)) == kept["standing"]
        assert links_in(saved.notes) == notes["links"]
        if kept["records"]:
            post = ByFile(saved, ["red"], records)
            assert (post.greeting.id, post.told("red")) == ("by_file.again", notes["told"]["red"])


OPEN_ALL = """
import sys
from pathlib import Path
from wkrules.engine.model.frames import FRAMES
from wkrules.scenario.saves import SavedGame

assert all(frame.__name__.startswith("Renamed") for frame in FRAMES.values())
for path in Path(sys.argv[1]).glob("*.json"):
    with SavedGame.open(path) as saved:
        for player in saved.game.waiting_for[:1]:
            saved.apply(player, saved.game.default_order(player))
    print(path.stem)
"""


def test_every_frame_of_every_format_opens_with_its_class_renamed(tmp_path):
    seen = set()
    for name, kept in SAVES.items():
        save = upgrade(json.loads(kept["save"]))
        frames = {(name.rpartition("-")[0], frame["$"]) for frame in save["state"]["stack"]}
        if frames - seen:
            (tmp_path / f"{name}.json").write_text(kept["save"], encoding="utf-8")
        seen |= frames
    paths = sorted(tmp_path.glob("*.json"))
    for path in paths[::8]:
        with SavedGame.open(path) as saved:
            saved.write()  # In today's format, by today's classes.
    copy = tmp_path / "wkrules"
    shutil.copytree(Path(wkrules.__file__).parent, copy)
    shutil.copytree(shipped.SCHEMAS, tmp_path / "schemas")
    classes = re.compile(rf"(?<![\w\"])({'|'.join(f.__name__ for f in FRAMES.values())})\b")
    for path in (copy / "engine").rglob("*.py"):
        text, changes = classes.subn(r"Renamed\1", path.read_text("utf-8"))
        if changes:  # The rest keep their bytecode.
            path.write_text(text, "utf-8")
    command = [sys.executable, "-c", OPEN_ALL, tmp_path]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert len(done.stdout.split()) == len(paths), done.stderr


# Only a script gives dice, or says what comes next, and a scripted game is never saved.
SCRIPTED = {"scripted_dice", "scripted_dice.order", "scripted_dice.dice", "scripted_dice.used"}
SCRIPTED |= {"state.next_dice", "state.planned_first", "state.planned_initiative", "state.stacked"}
SCRIPTED |= {"card_play.has_dice"}
# These last for one step, in which nobody can be asked anything.
FLEETING = {"turn_loop.stage = setup_start", "turn_loop.stage = new_turn"}
FLEETING |= {"arming.done", "player_move.done", "player_phase.done", "regrouping.done"}
# What is added to a format after its release goes here, until the next format has a corpus.
NEWER = set()


def test_the_corpus_holds_every_frame_stage_and_field():
    saves = [json.loads(kept["save"]) for kept in SAVES.values()]
    states = [save["state"] for save in saves if save["format"] == FORMAT]
    assert set(every_mark()) - set(held(states)) == SCRIPTED | FLEETING | NEWER

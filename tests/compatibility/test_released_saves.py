"""Every save of every release opens, tells the same game, and plays on as it did."""

import json
import lzma
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from compatibility.make_saves import FOLDER, replayed

import wkrules
from wkrules import shipped
from wkrules.engine.model.frames import FRAMES
from wkrules.engine.rules.turn import PHASES, first_stage
from wkrules.scenario.migration import upgrade
from wkrules.scenario.saves import SavedGame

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


def assert_tells(path, told):
    with patch.object(SavedGame, "read", return_value=SavedGame.read(path)):  # Once for all.
        for player, report in told.items():
            assert within(report, replayed(path, player)) == report


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_and_plays_on(tmp_path, name):
    kept, path = SAVES[name], tmp_path / "game.json"
    path.write_text(kept["save"], encoding="utf-8")
    assert_tells(path, kept["told"])
    with SavedGame.open(path) as saved:
        for player, legal in kept["legal"].items():
            assert [str(order) for order in saved.game.legal_orders(player)] == legal
        with patch.object(saved, "write"):  # The last write holds it all.
            for player, order in kept["orders"]:
                saved.apply(player, order)
        saved.write()
    assert_tells(path, kept["then"])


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


def test_every_save_opens_with_every_frame_class_renamed(tmp_path):
    for name, kept in SAVES.items():
        (tmp_path / f"{name}.json").write_text(kept["save"], encoding="utf-8")
    for name in list(SAVES)[::4]:
        with SavedGame.open(tmp_path / f"{name}.json") as saved:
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
    assert len(done.stdout.split()) == len(SAVES), done.stderr


def test_the_corpus_holds_every_frame_at_every_stage():
    stacks = [upgrade(json.loads(kept["save"]))["state"]["stack"] for kept in SAVES.values()]
    held = {(frame["$"], frame.get("stage")) for stack in stacks for frame in stack}
    every = {(tag, stage) for tag, frame in FRAMES.items() for stage in frame.stages or [None]}
    # No decision can come before these, and only a script gives dice.
    never_saved = {("turn_loop", first_stage(phase)) for phase in PHASES if phase != "between"}
    never_saved |= {("battle_loop", "reveal"), ("scripted_dice", None)}
    newer = {"moves_in_turn", "phase_in_turn", "player_phase", "phase_at_once"}
    newer |= {"pause", "sealed_trigger", "card_play", "journey"}
    every -= {(tag, None) for tag in newer}
    every -= {("turn_loop", stage) for stage in ("new_turn", "begin_phase", "pack_phase")}
    assert every - held == never_saved

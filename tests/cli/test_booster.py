"""`wkrules booster`."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from wkrules import load_scenario
from wkrules.cli import main

NEWT = "{steps: 2, combat: C1, move: 2, cost: 1}"
TINY = """
boosters:
  tiny:
    draw: 1
    blocks:
      elves: {deadeye: 1, swan_ship: 1, stag_riders: 1}
      orcs: {taskmaster: 1, pirate_den: 1, raft_raiders: 1}
    shared:
      odd: {draw: 3, blocks: {hydra: 1, kraken: 1, werewolf: 1, strongbox: 1, magic_sword: 1}}
"""


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def booster(*args, code=0):
    result = CliRunner().invoke(main, ["booster", *map(str, args)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def blocks(text):
    (only,) = yaml.safe_load(text)["sets"].values()
    return only["blocks"]


def pack(text, name="mine.yaml", pack_id="mine", requires="catalogue"):
    Path(name).parent.mkdir(exist_ok=True)
    header = f"format: 1\npack: {{id: {pack_id}, requires: [{requires}]}}\n"
    Path(name).write_text(header + text, encoding="utf-8")
    return name


def patch(text):
    return f"patch: {{boosters: {{standard: {text}}}}}\n"


def pool(*packs, army="elves"):
    Path("game.yaml").write_text(
        f"format: 1\npacks: [armies]\nmap: {{grid: . .}}\nplayers: {{red: {{army: {army}}}}}\n"
    )
    return Counter(load_scenario("game.yaml", packs=packs)._loaded.config.opening.pools["red"])


def test_two_boosters_join_one_game():
    assert "21 blocks with seed 1" in booster("--seed", 1, "-o", "one.yaml")
    booster("--seed", 2, "-o", "two.yaml")
    one, two = (blocks(Path(name).read_text()) for name in ("one.yaml", "two.yaml"))
    assert one != two
    assert [sum(own.values()) for own in one.values()] == [3] * 7
    assert pool("one.yaml", "two.yaml") - pool() == Counter(one["elves"]) + Counter(two["elves"])


def test_a_seed_gives_the_same_bytes_in_another_process():
    booster("--seed", 5, "-o", "five.yaml")
    command = [sys.executable, Path(__file__).parents[2] / "cli.py", "booster", "--seed", "5"]
    env = {**os.environ, "PYTHONHASHSEED": "99"}
    printed = subprocess.run(command, capture_output=True, check=True, env=env).stdout
    assert printed == Path("five.yaml").read_bytes()


def test_what_a_seed_draws_never_changes():
    assert blocks(booster("--seed", 1, "--pack", pack(TINY), "--from", "tiny")) == {
        "elves": {"swan_ship": 1, "hydra": 1, "strongbox": 1},
        "orcs": {"pirate_den": 1, "kraken": 1},
    }


def test_without_a_seed_the_file_says_which_was_picked():
    text = booster()
    assert booster("--seed", re.search(r"--seed (\d+)", text)[1]) == text


def test_a_file_is_replaced_only_by_force():
    Path("set.yaml").write_text("precious")
    assert "--force" in booster("--seed", 1, "-o", "set.yaml", code=2)
    booster("--seed", 1, "-o", "set.yaml", "--force", "--pack", "missing.yaml", code=2)
    assert Path("set.yaml").read_text() == "precious"
    booster("--seed", 1, "-o", "set.yaml", "--force")
    assert len(blocks(Path("set.yaml").read_text())) == 7


def test_an_authors_blocks_are_drawn_and_found_from_the_new_file():
    pack(f"units: {{newt: {NEWT}}}", "my packs/beasts.yaml", "beasts")
    only_newts = "{unset: blocks.elves, blocks: {elves: {newt: 1, eft: 1}}}"
    pack(f"units: {{eft: {NEWT}}}\n{patch(only_newts)}", "my packs/more.yaml", "more", "beasts")
    Path("sets").mkdir()
    packs = ["--pack", "my packs/beasts.yaml", "--pack", "my packs/more.yaml"]
    booster("--seed", 1, *packs, "-o", "sets/new.yaml")
    found = pool("sets/new.yaml")
    assert found["newt"] == found["eft"] == 1


def test_awkward_ids_and_texts_stay_what_they_are():
    unit = '{extends: yeti, name: "a\\nformat: 2", text: "\\e[31m\\u2028sets: {}"}'
    lot = '{blocks: {elves: {hydra: 1, "null": 1, "*竜": 1}}, draw: 3}'
    pack(f'units: {{hydra: {unit}, "null": {NEWT}, "*竜": {NEWT}}}\nboosters: {{odd: {lot}}}')
    booster("--seed", 1, "--pack", "mine.yaml", "--from", "odd", "-o", "new.yaml")
    assert "\x1b" not in Path("new.yaml").read_text(encoding="utf-8")
    assert pool("new.yaml") - pool() == {"mine.hydra": 1, "null": 1, "*竜": 1}


def test_the_proportions_are_data():
    text = patch("{draw: 0, shared: {chaos: {draw: 0}, artifact: {draw: 2}}}")
    booster("--seed", 1, "--pack", pack(text), "-o", "new.yaml")
    drawn = blocks(Path("new.yaml").read_text())
    assert sorted(map(len, drawn.values())) == [0, 0, 0, 1, 1, 1, 1]
    assert pool("new.yaml") - pool() == drawn["elves"]


def test_a_block_from_two_lots_is_counted_twice():
    lots = "{draw: 1, blocks: {elves: {yeti: 1}}, shared: {more: {draw: 2, blocks: {yeti: 2}}}}"
    text = booster("--seed", 1, "--pack", pack(f"boosters: {{own: {lots}}}"), "--from", "own")
    assert blocks(text) == {"elves": {"yeti": 3}}


def test_unrelated_packs_add_to_one_lot_in_either_order():
    for name in ("newt", "eft"):
        lot = patch(f"{{blocks: {{elves: {{{name}: 9}}}}}}")
        pack(f"units: {{{name}: {NEWT}}}\n{lot}", f"{name}.yaml", f"{name}s")
    one = blocks(booster("--seed", 3, "--pack", "newt.yaml", "--pack", "eft.yaml"))
    assert one == blocks(booster("--seed", 3, "--pack", "eft.yaml", "--pack", "newt.yaml"))
    assert {"newt", "eft"} & set(one["elves"])


def test_a_set_that_would_come_along_is_warned_of():
    text = f"units: {{newt: {NEWT}}}\nsets: {{pond: {{blocks: {{orcs: {{newt: 1}}}}}}}}\n"
    pack(text + patch("{unset: blocks.elves, blocks: {elves: {newt: 2}}}"))
    said = booster("--seed", 1, "--pack", "mine.yaml", "-o", "new.yaml")
    assert "mine.yaml:4:8: warning: the set `pond` will join" in said


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("{blocks: {elves: {dedeye: 1}}}", r"mine.yaml:3:\d+: .*`dedeye`[\s\S]*deadeye"),
        ("{blocks: {elfs: {yeti: 1}}}", r"mine.yaml:3:\d+: error: no army is called `elfs`"),
        ("{shared: {chaos: {blocks: {hidra: 1}}}}", r"mine.yaml:3:\d+: .*`hidra`"),
        ("{shared: {caos: {blocks: {yeti: 1}}}}", r"`caos` needs `draw`[\s\S]*mean `chaos`"),
        ("{shared: {chaos: {draw: 50}}}", r"yaml:\d+:\d+: error: cannot draw 50 from the lot"),
        ("{unset: blocks, blocks: {}}", "has no army"),
        ("{draw: many}", r"mine.yaml:3:\d+: error"),
    ],
)
def test_a_mistake_in_a_lot_is_reported_and_nothing_is_written(change, expected):
    said = booster("--seed", 1, "--pack", pack(patch(change)), "-o", "new.yaml", code=2)
    assert re.search(expected, said), said
    assert not Path("new.yaml").exists()


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (["--seed", "-1"], "from 0 to"),
        (["--seed", "seven"], "not a valid integer"),
        (["--from", "standart"], "did you mean `standard`"),
        (["-o", "."], "it is a folder"),
        (["-o", "nowhere/new.yaml"], "cannot write nowhere/new.yaml"),
    ],
)
def test_a_mistake_on_the_command_line(args, expected):
    assert expected in booster(*args, code=2)

"""Bots that misbehave, runs that are cut short, and files that are in the way."""

import errno
import json
import os
import sys

import pytest

from wkrules.analysis.runner import Runner

ODD_BOTS = """\
import sys

from wkrules import Order
from wkrules.bots.random_bot import RandomBot

print("imported")


class Talker(RandomBot):
    def decide(self, situation):
        print("thinking")
        return super().decide(situation)


class Idler:
    def decide(self, situation):
        return "done"


class Quitter:
    def decide(self, situation):
        sys.exit(0)


class Unborn:
    def __init__(self):
        sys.exit(0)

    def decide(self, situation):
        pass


class Yielder:
    def decide(self, situation):
        yield "done"


class Careless:
    def decide(self, situation):
        return Order("raise", ("pike", (hex_ for hex_ in ["A1"]), 1))
"""
FAULTS = {
    "Quitter": "SystemExit: 0 (at ",
    "Unborn": "cannot make the bot `odd:Unborn`: SystemExit",
    "Yielder": "an order is an Order or its text, not generator",
    "Careless": "is not a hex",
}


@pytest.fixture(autouse=True)
def odd_bots(desk):
    (desk / "odd.py").write_text(ODD_BOTS)
    yield
    sys.modules.pop("odd", None)


@pytest.mark.parametrize(
    "words", ["run ford.yaml", "odds --scenario ford.yaml -a pike -d club --battles 2"]
)
def test_what_a_bot_prints_is_not_in_the_report(wkrules, words):
    done = wkrules(f"{words} --bot odd:Talker --json")
    assert json.loads(done.stdout) and done.stderr.startswith("imported\nthinking\n")


@pytest.mark.parametrize(("bot", "words"), FAULTS.items())
@pytest.mark.parametrize("command", ["run", "play"])
def test_a_bots_fault_is_named(wkrules, command, bot, words):
    done = wkrules(f"{command} ford.yaml --bot odd:{bot}")
    assert done.exit_code != 0 and words in done.stderr


@pytest.mark.parametrize("bot", ["Yielder", "Careless"])
def test_an_answer_that_cannot_leave_its_worker_fails_only_its_game(wkrules, bot):
    done = wkrules(f"simulate ford.yaml --bot odd:{bot} --games 1 --jobs 1 --json")
    (failure,) = json.loads(done.stdout)["failures"]
    assert failure["kind"] == "bot" and FAULTS[bot] in failure["message"]


def test_bots_alone_do_not_play_for_ever(desk, wkrules, monkeypatch):
    monkeypatch.setattr("wkrules.analysis.match.MAX_TURNS", 1)
    (desk / "long.yaml").write_text("format: 1\nextends: ford.yaml\nrules: {turns: none}")
    done = wkrules("play long.yaml --bot odd:Idler")
    assert done.exit_code != 0 and "still going after 1 turns" in done.stderr


def test_a_fault_before_the_first_order_is_met_by_its_script(desk, wkrules):
    rule = "special_rules:\n  bad:\n    effects: on game_start { give_gold(A1, 1 / turn) }"
    (desk / "bad.yaml").write_text(f"format: 1\nextends: ford.yaml\n{rule}")
    (fault,) = json.loads(wkrules("fuzz bad.yaml --games 1 --json").stdout)["faults"]
    assert "divides by zero" in wkrules("run", fault["script"]).stderr


@pytest.mark.parametrize(
    "words", ["run ford.yaml --record", "simulate ford.yaml --csv", "simulate ford.yaml --report"]
)
def test_no_scenario_or_save_is_written_over(desk, wkrules, words):
    (desk / "other.yaml").write_text("format: 1\nextends: ford.yaml\n")
    wkrules("play ford.yaml --save game.json")
    for name in ("other.yaml", "game.json"):
        before = (desk / name).read_bytes()
        done = wkrules(f"{words} {name} --bot random")
        assert done.exit_code == 2 and "remove it first" in done.stderr
        assert (desk / name).read_bytes() == before


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("run ford.yaml --bot random --record", "game.yaml"),
        ("map ford.yaml -o", "ford.svg"),
        ("booster --force -o", "drawn.yaml"),
    ],
)
def test_a_file_is_replaced_whole_or_not_at_all(desk, wkrules, monkeypatch, words, name):
    def full(file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    assert wkrules(words, name).exit_code == 0
    (desk / name).chmod(0o640)
    assert wkrules(words, name).exit_code == 0
    assert (desk / name).stat().st_mode & 0o777 == 0o640
    before = (desk / name).read_bytes() + b"\n"
    (desk / name).write_bytes(before)
    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in wkrules(words, name).stderr
    assert (desk / name).read_bytes() == before and not list(desk.glob(".*.new"))


def test_a_run_that_plays_nothing_keeps_the_last_results(desk, wkrules, monkeypatch):
    monkeypatch.setattr(Runner, "results", lambda *tasks: ())
    for name in ("games.csv", "page.html"):
        (desk / name).write_text("the last")
    assert "0 games" in wkrules("simulate ford.yaml --csv games.csv --report page.html").stdout
    assert (desk / "games.csv").read_text() == (desk / "page.html").read_text() == "the last"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        *((f"{one} ford.yaml --seed {2**64 + 1}", "to 2^64") for one in ("run", "play", "fuzz")),
        ("run ford.yaml --bot ./odd.py:Talker", "is a path; write module:Class"),
        ("replay ford.yaml", "is not a saved game"),
        ("run game.json", "is a saved game, not a scenario"),
        ("simulate combat-fire --army red=nobody", "`nobody`; `wkrules list armies`"),
    ],
)
def test_the_wrong_kind_of_thing_is_named(wkrules, words, message):
    wkrules("play ford.yaml --save game.json")
    done = wkrules(words)
    assert done.exit_code == 2 and message in done.stderr


@pytest.mark.parametrize("seed", [-(2**63), 2**64])
def test_any_seed_that_is_taken_can_be_recorded(wkrules, seed):
    played = wkrules(f"run ford.yaml --bot random -q --seed {seed} --record game.yaml")
    assert (played.exit_code, played.stdout) == (0, wkrules("run game.yaml -q").stdout)

"""`run --explain`."""

import json
import sys

import pytest

TALKERS = """\
from wkrules.bots.random_bot import RandomBot


class Talker(RandomBot):
    def decide(self, situation):
        self.said = [f"Plan {situation.player}{situation.view.turn}", "Be\\nbold\\x1b"]
        return super().decide(situation)

    def explain(self):
        return self.said


class Stammerer(RandomBot):
    def explain(self):
        return 1 / 0
"""
RUN = "run ford.yaml --bot talkers:Talker"


@pytest.fixture(autouse=True)
def talkers(desk):
    (desk / "talkers.py").write_text(TALKERS)
    yield
    sys.modules.pop("talkers", None)


def test_each_bot_has_a_line_under_each_turn_and_the_game_is_the_same(wkrules):
    lines = wkrules(RUN, "--explain").stdout.splitlines()
    assert [one for one in lines if "'s aims" not in one] == wkrules(RUN).stdout.splitlines()
    at = next(at for at, one in enumerate(lines) if one.startswith("Turn 2"))
    assert sorted(lines[at + 1 : at + 3]) == [
        f"  {player}'s aims: Plan {player}2. Be bold\\x1b" for player in ("blue", "red")
    ]


def test_a_player_is_told_only_their_own(wkrules):
    aims = json.loads(wkrules(RUN, "--explain", "--as", "red", "--json").stdout)["aims"]
    assert {one["player"] for one in aims} == {"red"}
    assert [one["aims"][0] for one in aims[:2]] == ["Plan red0", "Plan red1"]


def test_bots_that_say_nothing_or_fail_to(wkrules):
    done = wkrules(RUN, "--bot", "blue=random", "--explain", "-q")
    assert "blue's bot, random, does not tell its aims" in done.stderr
    assert "Turn 1: red's aims: Plan red1." in done.stdout and "blue's aims" not in done.stdout
    done = wkrules("run ford.yaml --bot talkers:Stammerer --explain")
    assert done.exit_code == 2 and "failed to explain itself: ZeroDivisionError" in done.stderr
    assert "needs --bot" in wkrules("run ford.yaml --explain").stderr

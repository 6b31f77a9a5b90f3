"""`play` at a pseudo-terminal: keys, history, and the screen between two people."""

import io
import os
import sys
from pathlib import Path

import pytest

from wkrules.scenario.saves import SavedGame
from wkrules.terminal.keyboard import WIPE

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
CLI = Path(__file__).parents[2] / "cli.py"
UP, TAB = "\x1b[A", "\t"


@pytest.fixture
def sit(write):
    started = []

    def start(*arguments):
        settings = {"TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        settings |= {"LINES": "60", "COLUMNS": "100"}  # pytest's workers inherit readline's 24.
        child = pexpect.spawn(
            sys.executable,
            [str(CLI), "play", write(), "--seed", "1", *arguments],
            env={**os.environ, **settings},
            dimensions=(60, 100),
            encoding="utf-8",
            timeout=15,
        )
        child.logfile_read = io.StringIO()
        started.append(child)
        return child

    yield start
    for child in started:
        child.close(force=True)


def say(child, prompt, keys):
    """Type once the prompt is up."""
    child.expect_exact(prompt)
    child.send(keys)


def test_two_people_share_a_screen_but_no_secrets(sit):
    child = sit()
    say(child, "only red can see", "\r")
    child.expect_exact("red, move your blocks")
    say(child, "red>", f"mov{TAB}")
    child.expect(r"mov(\x1b\[[\d;?]*[A-Za-z])*e")  # A busy machine draws the completion apart.
    child.send(f"p{TAB}")
    say(child, "ike", "B1\r")
    child.expect_exact("to B1")
    say(child, "red>", "done\r")
    say(child, "only blue can see", "\r")
    child.expect_exact("blue, move your blocks")
    say(child, "blue>", f"{UP}{UP}move archer C1\r")  # Red's orders are not in this history.
    child.expect_exact("to C1")
    say(child, "blue>", "undo\r")
    child.expect_exact("Taken back")
    say(child, "blue>", UP)
    say(child, "undo", UP)
    say(child, "archer C1", "\r")
    child.expect_exact("to C1")
    say(child, "blue>", "\x04")
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0

    _, red, between, blue, after = child.logfile_read.getvalue().split(WIPE)
    assert "pike" in red
    assert "archer" not in red + between + after
    assert "pike" not in between + blue + after
    assert "one of red's blocks moves" in blue
    assert "wkrules play case-1.json" in after
    orders = [str(order) for _, order in SavedGame.read(Path("case-1.json")).orders]
    assert orders == ["move pike B1", "done", "move archer C1"]


def test_ctrl_c_leaves_the_game_saved(sit):
    child = sit("--bot", "blue=random")
    say(child, "Press Enter to begin.", "\r")
    say(child, "red>", "move pike B1\r")
    child.expect_exact("to B1")
    say(child, "red>", "\x03")
    child.expect_exact("To resume it: wkrules play case-1.json")
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 130
    assert WIPE not in child.logfile_read.getvalue()
    with SavedGame.open(Path("case-1.json")) as saved:
        assert str(saved.orders[-1][1]) == "move pike B1"

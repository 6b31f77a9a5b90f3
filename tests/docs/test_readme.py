"""Runs the README's commands as they are printed. tests/release/installs.py does its install."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
FIRST = [line.partition(" #")[0].strip() for line in README.split("```")[1].splitlines()[1:]]
TABLE = re.findall(r"\| `(wkrules .*)` \|", README)
# What each must print, and what is added so that it is quick and takes a free port.
EXPECTED = {
    "serve": ("Start page", ["--port", "0"]),
    "edit": ("The workshop", ["--port", "0"]),
    "play": ("The game is saved", []),
    "new": ("wkrules", []),
    "odds": ("Attackers", ["--battles", "50"]),
    "simulate": ("Wins", ["--games", "2", "--jobs", "1"]),
}


def test_the_first_command_prints_what_is_shown():
    _, script, *arguments = shlex.split(FIRST[0])
    if Path(sys.prefix).resolve() != (ROOT / ".venv").resolve():
        script, arguments = "cli.py", arguments[1:]  # Or dev.py would install a second environment.
    done = subprocess.run(
        [sys.executable, script, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    for part in README.split("```text\n")[1].split("```")[0].split("...\n"):
        assert part in done.stdout


def test_the_second_command_is_the_one_that_ci_runs():
    assert FIRST[1:] == ["python3 dev.py test"]
    assert FIRST[1] in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


def test_the_table_is_found():
    assert {command.split()[1] for command in TABLE} == set(EXPECTED)


@pytest.mark.parametrize("command", TABLE)
def test_a_command_of_the_table(command, tmp_path):
    arguments = shlex.split(command)[1:]
    words, more = EXPECTED[arguments[0]]
    with subprocess.Popen(
        [sys.executable, ROOT / "cli.py", *arguments, *more],
        cwd=tmp_path,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            if "--port" in more:
                output = process.stdout.readline()
                link = re.search(r"http://\S+", output)[0]
                assert b"<html" in build_opener(ProxyHandler({})).open(link, timeout=60).read()
            else:
                output = process.stdout.read()
                assert process.wait() == 0
        finally:
            process.terminate()
    assert words in output

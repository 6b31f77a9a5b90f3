"""What only a real process shows: imports, terminals, pipes and signals."""

import contextlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, str(ROOT / "cli.py")]
posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals and signals")


def environment(**extra):
    return {k: v for k, v in os.environ.items() if k != "NO_COLOR"} | {"TERM": "xterm"} | extra


def on_a_terminal(*arguments, **extra):
    ours, theirs = os.openpty()
    output = b""
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, env=environment(**extra)):
        os.close(theirs)
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                output += chunk
    os.close(ours)
    return output


def test_help_imports_no_heavy_library():
    program = """
import sys
from wkrules.cli import COMMANDS, main
for arguments in (["--help"], ["--version"], *([name, "--help"] for name in COMMANDS)):
    main(arguments, standalone_mode=False)
sys.exit(", ".join({"networkx", "lark", "jsonschema", "yaml", "rich"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "--trace" in done.stdout


@posix
def test_a_terminal_gets_colour_unless_told_not_to(write):
    name = write(old="Skirmish", new='"[blink]\\e[2J"')
    coloured, plain = on_a_terminal("run", name), on_a_terminal("run", name, NO_COLOR="1")
    assert b"\x1b[31m" in coloured and b"\x1b" not in plain
    assert re.sub(rb"\x1b\[[0-9;]*m", b"", coloured) == plain
    assert plain.startswith(b"[blink]\\x1b[2J")


def test_a_pipe_gets_no_colour_and_only_what_it_can_encode(write):
    env = environment(PYTHONIOENCODING="ascii", FORCE_COLOR="1")
    done = subprocess.run([*COMMAND, "run", write()], capture_output=True, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"| ????  |" in done.stdout and b"\x1b" not in done.stdout


@posix
def test_a_closed_pipe_is_quiet(write):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "run", write()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
def test_ctrl_c_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "test", str(ROOT / "scenarios" / "rules")],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, errors.strip()) == (130, b"interrupted")

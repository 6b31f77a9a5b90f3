"""What other tools, Pythons and systems need. Windows and macOS are played by stand-ins."""

import ast
import ctypes
import errno
import fcntl
import io
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from wkrules import shipped
from wkrules.bots.arithmetic import add_up
from wkrules.cli import exits, main
from wkrules.documents import write_whole
from wkrules.documents.shapes import load_shape
from wkrules.render.lines import line
from wkrules.terminal import console, windows
from wkrules.terminal.keyboard import WIPE, Keyboard

ROOT = Path(__file__).parents[1]


def check_jsonschema(*arguments):
    command = [sys.executable, "-m", "check_jsonschema", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_check_jsonschema_takes_the_schemas():
    check_jsonschema("--check-metaschema", *shipped.SCHEMAS.glob("*.json"))


@pytest.mark.parametrize(
    ("schema", "folder"), [("pack", shipped.CONTENT), ("scenario", shipped.SCENARIOS / "games")]
)
def test_check_jsonschema_takes_what_is_shipped(schema, folder):
    path = shipped.SCHEMAS / f"{schema}.schema.json"
    check_jsonschema("--base-uri", path.as_uri(), "--schemafile", path, *folder.rglob("*.yaml"))


def test_the_loader_refuses_a_schema_keyword_that_it_would_pass_over(tmp_path):
    path = tmp_path / "odd.schema.json"
    path.write_text(json.dumps({"properties": {"tags": {"anyOf": [{"uniqueItems": True}]}}}))
    with pytest.raises(ValueError, match=r"properties/tags/anyOf/0.*uniqueItems"):
        load_shape(path)


def test_the_bots_add_from_left_to_right():
    assert add_up([1e16, 1.0, -1e16]) == 0  # From Python 3.12, `sum` gives 1.
    using_sum = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "wkrules" / "bots").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Name) and node.id == "sum"
    ]
    assert not using_sum, "use bots.arithmetic.add_up"


def test_this_python_draws_as_3_11_did():
    """Python promises that only of `random()`."""
    rng, cards = random.Random("1 red"), list(range(6))
    rng.shuffle(cards)
    drawn = [rng.choice(range(99)), rng.randint(1, 99), rng.getrandbits(63) % 1000]
    drawn += [*rng.sample(range(9), 2), *rng.sample(range(999), 2), round(rng.gauss(0, 1), 9)]
    assert cards + drawn == [2, 1, 4, 0, 5, 3, 7, 85, 947, 2, 6, 700, 14, 1.021035588]


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


@pytest.mark.parametrize(("refusals", "kept"), [(3, b"new"), (99, b"old")])
def test_windows_waits_for_a_reader_to_let_go(on_windows, monkeypatch, tmp_path, refusals, kept):
    path, replace, tries = tmp_path / "game.json", os.replace, iter(range(99))
    path.write_bytes(b"old")

    def busy(*paths):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    if kept == b"old":
        with pytest.raises(PermissionError):
            write_whole(path, b"new")
    else:
        write_whole(path, b"new")
    assert (path.read_bytes(), os.listdir(tmp_path)) == (kept, ["game.json"])


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_flushes_the_drive_or_else_what_it_can(monkeypatch, tmp_path, is_supported):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if not is_supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("fsync"))
    write_whole(tmp_path / "game.json", b"new")
    assert calls == ([51] if is_supported else [51, "fsync"])


def test_printed_paths_suit_the_shell(monkeypatch):
    paths = [r"saves\京都.json", "my game.json", "-x"]
    assert [*map(console.for_shell, paths)] == [r"'saves\京都.json'", "'my game.json'", "./-x"]
    monkeypatch.setattr(sys, "platform", "win32")
    assert [*map(console.for_shell, paths)] == [r"saves\京都.json", '"my game.json"', "./-x"]


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.mark.parametrize("is_modern", [True, False])
def test_a_windows_console_is_sent_escape_codes_only_once_it_takes_them(monkeypatch, is_modern):
    import rich.console  # noqa: F401 (as it is on Linux)

    modes, commands, screen = [], [], Terminal()
    kernel = SimpleNamespace(
        GetConsoleMode=lambda handle, mode: True,
        SetConsoleMode=lambda handle, mode: modes.append(mode) or is_modern,
    )
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda number: 7))
    monkeypatch.setattr(windows, "enable_escape_codes", windows.enable_escape_codes.__wrapped__)
    monkeypatch.setattr(os, "system", lambda command: commands.append(command) or 0)
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setenv("TERM", "")
    monkeypatch.delenv("NO_COLOR", raising=False)
    console.show([line("red", style="red")])
    Keyboard().wipe()
    assert modes[0] & 0x0004
    if is_modern:
        assert (screen.getvalue(), commands) == (f"\x1b[31mred\x1b[0m\n{WIPE}", [])
    else:
        assert (screen.getvalue(), commands) == ("red\n", ["cls"])


def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch):
    def closed(text, stream):
        monkeypatch.setattr(sys, "platform", "win32")
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(console, "_write", closed)
    result = CliRunner().invoke(main, ["show", "forest"], catch_exceptions=False)
    assert (result.exit_code, result.output) == (exits.PIPE_CLOSED, "")


@pytest.mark.parametrize("arguments", [["--help"], ["show", "forest"]])
def test_output_to_a_full_disk_is_reported(arguments):
    with open("/dev/full", "w") as full:
        command = [sys.executable, ROOT / "cli.py", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == exits.INVALID
    assert done.stderr == "error: cannot go on: no space left on device\n"

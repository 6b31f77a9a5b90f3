"""Follows docs/tutorial.md to the letter: its commands, what they print, and its edits."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from wkrules.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    assert {line[0] for line in lines} <= set(" +-")
    old, new = ("".join(line[1:] for line in lines if line[0] != mark) for mark in "+-")
    text = path.read_text("utf-8")
    assert text.count(f"\n{old}") == 1, f"no one place to make this edit:\n{diff}"
    path.write_text(text.replace(f"\n{old}", f"\n{new}"), "utf-8")


def type_in(listing):
    for step in re.split(r"^\$ ", listing, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        program, *arguments = shlex.split(command)
        assert program == "wkrules"
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        pattern = "".join(r"(.*\n)*" if s == "..." else re.escape(s) + r" *\n" for s in shown)
        assert re.fullmatch(pattern, result.output), f"{command} printed:\n{result.output}"
        assert bool(result.exit_code) == ("error:" in step), command


def test_a_newcomer_can_follow_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "tutorial.md").read_text("utf-8")
    for kind, body in re.findall(r"^```(\w*)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        assert kind in ("console", "diff")
        if kind == "diff":
            edit(Path("mill.yaml"), body)
        else:
            type_in(body)
    assert "winner: red" in Path("mill.yaml").read_text("utf-8")
    drawn, pictured = (
        path.read_text("utf-8") for path in (Path("mill.svg"), DOCS / "images/mill.svg")
    )
    assert drawn.splitlines() == pictured.splitlines(), "redraw docs/images/mill.svg as in step 2"

"""One scenario saved in many ways plays the same, and each single mistake is named at its line."""

import csv
import re

import pytest
from inputs.command import SAMPLES, wkrules

with (SAMPLES / "bad" / "expected.tsv").open(encoding="utf-8") as table:
    EXPECTED = {row["file"]: row for row in csv.DictReader(table, delimiter="\t")}


def rolls_and_result(path):
    """What a game comes to, whatever its blocks and cities are called."""
    result = wkrules("run", path)
    assert result.exit_code == 0, result.output
    figures = re.findall(r"\d+", result.stdout.splitlines()[-1])
    return re.findall(r"needing.*|\d steps? left|retreats from.*", result.stdout), figures


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("ok/*")), ids=lambda path: path.name)
def test_plays_like_the_clean_file(path):
    assert wkrules("check", path).exit_code == 0
    played = rolls_and_result(path)
    assert played[0] and played == rolls_and_result(SAMPLES / "ok" / "clean.yaml")


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize("path", sorted(SAMPLES.glob("bad/*.yaml")), ids=lambda path: path.name)
def test_a_mistake_is_named_at_its_line(path, command):
    result, row = wkrules(command, path), EXPECTED[path.name]
    assert result.exit_code == 2
    assert result.stderr.count(": error: ") == 1
    assert f"{path.name}:{row['line'].strip('-')}" in result.stderr
    assert row["word"].lower() in result.stderr.replace(path.name, "").lower()

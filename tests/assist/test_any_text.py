"""No text makes a question fail, and the problems are those of `check`."""

import json
import random
from itertools import pairwise

import pytest
from assist.mangling import FILES, mangled
from click.testing import CliRunner

from wkrules import assist
from wkrules.cli import main


def ask_everything(path, text, offset):
    for one in assist.problems(path, text):
        assert one.path != path or 0 <= one.start <= one.end <= len(text)
    found = assist.completions(path, text, offset)
    assert 0 <= found.start <= found.end <= len(text)
    assert not {"\r", "\n"} & set(text[found.start : found.end])
    if hover := assist.hover(path, text, offset):
        assert hover.title and 0 <= hover.start <= hover.end <= len(text)
        assist.definition(path, text, offset)
    if usage := assist.signature(path, text, offset):
        assert all(name in usage.label for name in usage.parameters)
    spans = assist.highlights(path, text)
    assert all(text[one.start : one.end].strip() and one.kind in assist.KINDS for one in spans)
    assert all(one.end <= other.start for one, other in pairwise(spans))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_cut_and_mangled_texts(path):
    rng = random.Random(path.stem)
    for _ in range(4):
        ask_everything(path, *mangled(path.read_text("utf-8"), rng))


def test_the_problems_are_those_of_check(tmp_path):
    rng, path, total = random.Random(1), tmp_path / "own.yaml", 0
    for _ in range(15):
        text, _ = mangled(rng.choice(FILES[1:]).read_text("utf-8"), rng)
        path.unlink(missing_ok=True)
        found = assist.problems(path, text)
        path.write_bytes(text.encode("utf-8", "surrogatepass"))
        checked = json.loads(CliRunner().invoke(main, ["check", "--json", str(path)]).stdout)
        keys = ("line", "column", "end_line", "end_column", "severity", "message", "hint")
        assert [[getattr(one, key) for key in keys] for one in found] == [
            [one[key] for key in keys] for one in checked["problems"]
        ]
        total += len(found)
    assert total >= 10

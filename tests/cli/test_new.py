import json
import shlex
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from wkrules.documents import Problems
from wkrules.scenario.checking import load_pack

KINDS = ["pack", "set", "scenario"]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("scenario", "ford.yml"),
        ("scenario", "a/b/赤壁: #1 {{id}}"),
        ("scenario", "-x"),
        ("pack", "core"),
        ("pack", "mods/पहाड़ी it's"),
        ("pack", "1.5"),
        ("pack", "!!!"),
        ("set", "no"),
        ("set", "Ёлки"),
    ],
)
def test_what_it_says_to_run_next_works(wkrules, kind, name):
    made = wkrules("new", kind, "--", name)
    assert made.exit_code == 0
    here, _, browser = made.stdout.partition("Next:\n")[2].partition("\nIn a browser:\n")
    steps = [shlex.split(step)[1:] for step in here.splitlines()]
    assert [step.split()[1] for step in browser.splitlines()] == ["edit", "serve"]
    assert "test" in [step[0] for step in steps]
    for step in [*steps, ["check", "."]]:
        result = wkrules(*step)
        assert (result.exit_code, result.stderr) == (0, ""), step


@pytest.mark.parametrize("kind", KINDS)
def test_an_editor_finds_the_schema_after_a_move_and_has_no_complaint(wkrules, kind):
    wkrules("new", kind, "here/mine")
    shutil.move("here" if kind == "scenario" else "here/mine", "there")
    files = list(Path("there").rglob("*.yaml"))
    assert len(files) == (1 if kind == "scenario" else 2)
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        beside = {p.name: json.loads(p.read_text("utf-8")) for p in schema.parent.iterdir()}
        registry = Registry().with_resources(
            (name, Resource.from_contents(contents)) for name, contents in beside.items()
        )
        Draft202012Validator(beside[schema.name], registry=registry).validate(yaml.safe_load(text))
    assert wkrules("test", "there").exit_code == 0


def test_a_set_has_the_published_proportions(wkrules):
    wkrules("new", "set", "mine")
    rules = load_pack(Path("mine"), Problems())
    blocks = rules.sets["mine"].blocks
    assert {army: len(held) for army, held in blocks.items()} == dict.fromkeys(rules.armies, 3)

    def sort(piece):
        if piece in rules.artifacts:
            return "treasure" if rules.artifacts[piece].kind == "treasure" else "artifact"
        return next((t for t in ("werebeast", "chaos") if t in rules.units[piece].traits), "own")

    sorts = Counter(sort(piece) for held in blocks.values() for piece in held)
    assert sorts == {"own": 14, "chaos": 4, "werebeast": 1, "artifact": 1, "treasure": 1}


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_overwritten(wkrules, kind):
    wkrules("new", kind, "mine")
    for path in everything():
        path.write_text("edited")
    before = everything()
    again = wkrules("new", kind, "mine")
    assert again.exit_code == 2 and "already exists" in again.stderr
    assert everything() == before
    assert wkrules("new", kind, "other").exit_code == 0
    assert everything().items() > before.items()


@pytest.mark.parametrize("name", ["", ".", "..", " ", ".hidden", "a\x1b[2J", "file/x", "x" * 300])
def test_a_name_that_cannot_be_used_is_refused(wkrules, name):
    Path("file").touch()
    result = wkrules("new", "pack", name)
    assert result.exit_code == 2 and "\x1b" not in result.output
    assert list(Path().iterdir()) == [Path("file")]

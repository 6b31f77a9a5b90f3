"""Links, and long chains of files: nothing private is quoted, and nothing ends in a traceback."""

import sys
from pathlib import Path

import pytest

NEWT = "format: 1\nunits: {newt: {steps: 4, combat: C1, move: 2, cost: 1}}\n"


@pytest.fixture
def bog(write):
    write("bog/pack.yaml", text="format: 1\npack: {id: bog}\n")
    write("common/units.yaml", text=NEWT)
    write("private.txt", text="format: [hunter2\n")
    return Path("bog")


def test_a_link_to_a_yaml_file_is_followed(bog, wkrules):
    (bog / "units.yaml").symlink_to("../common/units.yaml")
    assert wkrules("show", "newt", "--pack", "bog").exit_code == 0


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("parts", "../common"),
        ("parts", "."),
        ("parts.yaml", "../private.txt"),
        ("parts.yaml", "parts.yaml"),
        ("parts.yaml", "nothing.yaml"),
    ],
)
def test_any_other_link_is_passed_over_and_check_says_so(bog, write, wkrules, name, target):
    (bog / name).symlink_to(target)
    for path in ("bog", write(old="name: Skirmish", new="packs: [./bog]")):
        result = wkrules("check", path)
        assert result.exit_code == 0 and "hunter2" not in result.output
        assert result.output.count(f"passed over {bog / name},") == 1


@pytest.mark.parametrize("target", ["private.txt", "link.yaml"])
@pytest.mark.parametrize(
    "command",
    [
        *("check link.yaml", "test link.yaml", "run link.yaml", "play link.yaml", "map link.yaml"),
        *(
            "replay link.yaml",
            "fuzz link.yaml",
            "run case.yaml --pack link.yaml",
            "check heir.yaml",
        ),
        *("play case.yaml --save link.yaml", "play case.yaml --save link.yaml/game.json"),
        *("run case.yaml --record link.yaml/out.yaml", "simulate case.yaml --pack ./link.yaml"),
    ],
)
def test_a_named_link_to_anything_else_is_refused(bog, write, wkrules, command, target):
    Path("link.yaml").symlink_to(target)
    write(), write("heir.yaml", text="format: 1\nextends: link.yaml")
    result = wkrules(*command.split())
    assert result.exit_code == 2 and "hunter2" not in result.output
    assert not list(Path().glob(".*.lock"))


def test_a_chain_of_requires_may_be_longer_than_pythons_stack(write, wkrules):
    for number in range(length := sys.getrecursionlimit() + 20):
        requires = f"p{number + 1}.yaml" if number + 1 < length else ""
        write(f"p{number}.yaml", text=f"format: 1\npack: {{id: p{number}, requires: [{requires}]}}")
    assert wkrules("show", "forest", "--pack", "p0.yaml").exit_code == 0

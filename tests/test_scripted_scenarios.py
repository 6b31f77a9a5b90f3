"""Every shipped scenario loads, and every script holds."""

import pytest

from wkrules import shipped
from wkrules.cli.playing import play_through
from wkrules.content.packs import is_scenario
from wkrules.documents import DISK, Problems, read_source
from wkrules.scenario.loading import load

FILES = [path for path in DISK.yaml_files(shipped.SCENARIOS) if is_scenario(read_source(path))]
FILES.sort(key=lambda path: path.parent.name != "rules")  # They say most plainly what is broken.


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_script_holds(path):
    for played in play_through(load(path, Problems()), seed=None):
        if played.failure:
            raise played.failure
        scripted = (turn.number for turn in played.loaded.script.turns)
        assert played.final.turn >= max(scripted, default=0)


def test_names_are_unique():
    names = [path.stem for path in FILES]
    assert len(names) == len(set(names))

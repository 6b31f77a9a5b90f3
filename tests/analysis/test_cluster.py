"""`--scheduler`, on a cluster of this machine whose workers cannot read the author's folder."""

import json
import sys
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")

GUARD = """\
import os, sys

def guard(event, arguments):
    if event in ("open", "os.listdir", "os.scandir") and str(arguments[0]).startswith({desk!r}):
        raise PermissionError(13, "not on this machine")

sys.addaudithook(guard)
"""


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """Asked for before `desk`, so that its workers inherit neither that folder nor its path."""
    monkeypatch.chdir(tmp_path)
    with distributed.LocalCluster(
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        n_workers=1,
        threads_per_worker=2,
        local_directory=str(tmp_path / "scratch"),
        preload=[GUARD.format(desk=str(tmp_path / "desk"))],
    ) as running:
        yield running


def test_the_same_results_with_no_files_on_the_workers(cluster, desk, wkrules):
    with distributed.Client(cluster) as client, pytest.raises(PermissionError):
        client.submit(Path.read_text, desk / "kit.yaml").result()
    (desk / "variants").mkdir()
    (desk / "variants" / "long.yaml").write_text(
        "format: 1\nextends: ../ford.yaml\nrules: {turns: 4}"
    )
    (desk / "keen.yaml").write_text(
        f"pack: {{id: keen, name: Keen, requires: [core, '{desk}/kit.yaml']}}\n"
        "special_rules: {keen: {effects: firepower += 1}}"
    )
    words = (
        "simulate variants/long.yaml --bot mine:Faulty --games 6 --swap --compare keen.yaml --json"
    )
    there = ("--scheduler", cluster.scheduler_address)
    far, near = wkrules(words, "--csv", "far.csv", *there), wkrules(words, "--csv", "near.csv")
    assert far.stdout == near.stdout, far.stderr
    assert Path("far.csv").read_text() == Path("near.csv").read_text()
    results = json.loads(far.stdout)["results"]
    assert results["finished"] and results["failed"]

    (desk / "habits.py").write_text("FATAL_TURN = 99\n")
    assert json.loads(wkrules(words, *there).stdout)["failures"] == []


def test_a_missing_extra_says_how_to_install_it(desk, wkrules, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    done = wkrules("simulate ford.yaml --bot random --scheduler tcp://127.0.0.1:1")
    assert done.exit_code == 2 and "wkrules[dask]" in done.stderr

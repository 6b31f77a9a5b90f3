"""Stalls, deaths and Ctrl-C, handled alike on this machine and on a Dask cluster."""

import json
import os
import signal
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path

import pytest

from wkrules.analysis.runner import Runner
from wkrules.analysis.workers import WorkerError

CLI = Path(__file__).parents[2] / "cli.py"
# Python imports this as it starts. It hides the author's folder from the cluster's processes.
GUARD = """\
import os, sys

def guard(event, arguments):
    if event in ("open", "os.listdir", "os.scandir") and "desk" in str(arguments[0]).split(os.sep):
        if "wkrules-" not in str(arguments[0]):
            raise PermissionError(13, "not on this machine")

sys.addaudithook(guard)
"""
# In turn 2, the first game to get there meets the mishap that its bot is named for.
MISHAPS = """\
import os, time
from pathlib import Path

from wkrules.bots.random_bot import RandomBot

MARKS = Path({marks!r})


def is_first(name):
    try:
        (MARKS / name).mkdir()
    except FileExistsError:
        return False
    return True


class Bot(RandomBot):
    def decide(self, situation):
        if situation.view.turn == 2 and not hasattr(self, "met"):
            self.met = True
            self.mishap(str(situation.random.getstate()[1][:4]))
        return super().decide(situation)


class Unlucky(Bot):
    def mishap(self, game):
        if is_first("struck"):
            os._exit(7)


class Fatal(Bot):
    def mishap(self, game):
        if (is_first("struck") and is_first(game)) or (MARKS / game).exists():
            os._exit(7)


class Stuck(Bot):
    def mishap(self, game):
        if is_first("struck"):
            (MARKS / f"{{os.getpid()}}.pid").touch()
            time.sleep(600)
        else:
            is_first(game)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    distributed = pytest.importorskip("distributed")
    folder = tmp_path_factory.mktemp("cluster")
    (folder / "sitecustomize.py").write_text(GUARD)
    with distributed.LocalCluster(
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        n_workers=1,
        threads_per_worker=2,
        local_directory=str(folder),
        env={"PYTHONPATH": str(folder)},
    ) as running:
        yield running


@pytest.fixture(params=["local", pytest.param("dask", marks=pytest.mark.thorough)])
def where(request):
    """Asked for before `desk`, so that the cluster inherits neither that folder nor its path."""
    if request.param == "local":
        return "--jobs 2"
    return f"--scheduler {request.getfixturevalue('cluster').scheduler_address}"


@pytest.fixture
def marks(desk, tmp_path):
    (desk / "mishaps.py").write_text(MISHAPS.format(marks=str(tmp_path)))
    yield tmp_path
    sys.modules.pop("mishaps", None)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(words):
    return subprocess.Popen(
        [sys.executable, CLI, *words.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def stuck_process_is_alive(marks):
    (mark,) = marks.glob("*.pid")
    state = subprocess.run(["ps", "-o", "stat=", "-p", mark.stem], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def test_a_worker_that_dies_is_replaced(marks, wkrules):
    done = wkrules("simulate ford.yaml --bot mishaps:Unlucky --games 3 --json --jobs 1")
    assert (marks / "struck").exists() and json.loads(done.stdout)["results"]["finished"] == 3


# A cluster's worker uses the same pool of processes as this machine, so one mishap will do there.
@pytest.mark.parametrize(
    ("where", "bot", "kind", "words"),
    [
        ("local", "Fatal", "worker", "exit code 7"),
        ("local", "Stuck", "endless", "for 2 s"),
        pytest.param("dask", "Stuck", "endless", "for 2 s", marks=pytest.mark.thorough),
    ],
    indirect=["where"],
)
def test_a_mishap_fails_its_game_and_no_other(where, marks, wkrules, bot, kind, words):
    done = wkrules(f"simulate ford.yaml --bot mishaps:{bot} --games 4 --patience 2 --json {where}")
    report = json.loads(done.stdout)
    (failure,) = report["failures"]
    assert (done.exit_code, report["results"]["finished"], failure["kind"]) == (1, 3, kind)
    assert words in failure["message"]
    assert "raise pike" in Path(failure["script"]).read_text()
    assert "Undecided after turn 2" in wkrules("run -q", failure["script"]).stdout


@posix
def test_ctrl_c_reports_the_games_finished_and_ends_the_rest(where, marks):
    words = "simulate ford.yaml --bot mishaps:Stuck --games 1000000000 --json --csv games.csv"
    process = start(f"{words} {where}")
    try:
        wait_until(lambda: len(list(marks.iterdir())) > 20)
        assert stuck_process_is_alive(marks)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    finally:
        process.kill()
    assert process.returncode == 130 and "Traceback" not in errors
    report, rows = json.loads(output), Path("games.csv").read_text().splitlines()[1:]
    assert report["played"] == report["results"]["finished"] == len(rows) > 5
    wait_until(lambda: not stuck_process_is_alive(marks))


@posix
def test_a_killed_run_leaves_no_worker(where, marks):
    with start(f"simulate ford.yaml --bot mishaps:Stuck --games 4 {where}") as process:
        try:
            wait_until(lambda: list(marks.glob("*.pid")))
            assert stuck_process_is_alive(marks)
        finally:
            process.kill()
    wait_until(lambda: not stuck_process_is_alive(marks))


def test_ctrl_c_while_fuzz_shortens_a_game_keeps_that_game(desk, wkrules, monkeypatch):
    def interrupted(loaded, trial):
        signal.raise_signal(signal.SIGINT)
        pytest.fail("it went on")

    monkeypatch.setattr("wkrules.analysis.fuzzing.shortened", interrupted)
    plant_a_fault(desk)
    done = wkrules("fuzz ford.yaml --games 1000000000 --jobs 1 --json")
    (fault,) = json.loads(done.stdout)["faults"]
    assert done.exit_code == 130 and "divides by zero" in wkrules("run", fault["script"]).stderr


def test_fuzz_saves_a_game_that_kills_its_process_without_replaying_it(desk, wkrules):
    (desk / "sitecustomize.py").write_text(
        "import os\nfrom wkrules.bots.random_bot import RandomBot\ndecide = RandomBot.decide\n"
        "RandomBot.decide = lambda bot, s: os._exit(7) if s.view.turn == 2 else decide(bot, s)"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", os.pathsep.join([str(desk), str(CLI.parent)]))
        patch.setattr("wkrules.analysis.fuzzing.shortened", lambda *game: pytest.fail("replayed"))
        (fault,) = json.loads(wkrules("fuzz ford.yaml --games 1 --json").stdout)["faults"]
    assert fault["kind"] == "worker" and "raise pike" in Path(fault["script"]).read_text()


def plant_a_fault(desk):
    text = (desk / "ford.yaml").read_text()
    (desk / "ford.yaml").write_text(text.replace('"dawn"', '"{1 / (1d9 - 1)}"'))


@pytest.mark.thorough
def test_fuzz_finds_the_same_on_a_cluster(cluster, desk, wkrules):
    plant_a_fault(desk)
    words = "fuzz ford.yaml --games 12 --json"
    far = wkrules(words, "--scheduler", cluster.scheduler_address)
    assert far.stdout == wkrules(words, "--jobs", "1").stdout, far.stderr
    assert json.loads(far.stdout)["faults"]


@pytest.mark.thorough
def test_a_sweep_stops_at_the_same_game_on_a_cluster(cluster, desk, wkrules, request):
    words = "simulate ford.yaml --bot random --until 45 --games 30 --vary pike.cost=1,3 --json"
    far = wkrules(words, "--wins", "wins", "--scheduler", cluster.scheduler_address)
    request.getfixturevalue("no_workers")
    assert far.stdout == wkrules(words, "--wins", "wins").stdout, far.stderr
    assert json.loads(far.stdout)["until"]["stopped"] == "known" and any(Path("wins").iterdir())


@pytest.mark.thorough
def test_the_same_results_with_no_files_on_the_workers(cluster, desk, wkrules):
    with cluster.get_client() as client:
        reading = [sys.executable, "-c", f"open({str(desk / 'kit.yaml')!r})"]
        tried = client.submit(subprocess.run, reading, capture_output=True, text=True)
        assert "not on this machine" in tried.result().stderr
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


SQUARES = """\
import time

from wkrules.errors import WkrulesError


class Squares:
    def prepare(self):
        pass

    def play(self, number, on_order):
        if number < 0:
            raise WkrulesError("negative")
        time.sleep(0.5 if number == 0 else 0)
        return number * number
"""


@pytest.fixture
def squares(desk):
    (desk / "squares.py").write_text(SQUARES)
    yield __import__("squares").Squares()
    del sys.modules["squares"]


def test_results_come_in_order_and_a_caller_may_stop_early(squares):
    with Runner(squares, jobs=2) as runner:
        assert list(islice(runner.results(count()), 5)) == [0, 1, 4, 9, 16]


def test_an_error_keeps_the_results_before_it(squares):
    with Runner(squares, jobs=1) as runner:
        assert list(runner.results([2, -1, 3])) == [4] and str(runner.error) == "negative"
        with pytest.raises(WorkerError, match="negative"):
            list(runner.results([-1]))

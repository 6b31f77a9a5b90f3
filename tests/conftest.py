"""What all tests share."""

import gc
from random import Random

import pytest

from wkrules.analysis.runner import Runner


def pytest_collection_finish():
    """As the command line does: games make many objects, and hardly any cycles."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    """A game that is started with no seed gets the same one in every run of the tests."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)


@pytest.fixture(autouse=True, scope="session")
def in_english(tmp_path_factory):
    """Whatever language, and translations, the one who runs the tests has."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("WKRULES_LANG", raising=False)
        patch.setenv("WKRULES_LANGUAGES", str(tmp_path_factory.mktemp("none")))
        yield


@pytest.fixture
def languages(tmp_path_factory, monkeypatch):
    """The user's own folder of translations, empty."""
    folder = tmp_path_factory.mktemp("languages")
    monkeypatch.setenv("WKRULES_LANGUAGES", str(folder))
    return folder


@pytest.fixture
def records(tmp_path, monkeypatch):
    """Keeps what was seen of games by file out of the user's own folder."""
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / "own"))
    return tmp_path / "own" / "seen"


@pytest.fixture
def no_workers(monkeypatch):
    """Plays in this process, and backwards, where the test is not about workers."""

    def backwards(runner, tasks):
        job = runner._executor._pool._job
        job.prepare()
        for number, task in reversed(list(tasks)):
            yield number, job.play(task, lambda given: None)

    monkeypatch.setattr(Runner, "_as_finished", backwards)

"""`serve --as`."""

import shutil
from contextlib import closing
from functools import partial

import pytest

from wkrules.cli.own_seats import sit
from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame, SaveError
from wkrules.web.by_file import ByFileLobby


@pytest.fixture
def own(lay, lobby, records):
    """Red's lobby, for a game that began at a shared server; and the links that it had there."""
    shared = lay()
    shared.close()
    as_red = partial(sit, words=["red"])
    with closing(ByFileLobby(as_red(SavedGame.open(shared.saved.path)), as_red, 0)) as own:
        yield own, shared.links


def give(client, at, order):
    token = client.get(f"{at}state").json()["token"]
    return client.post(f"{at}order", json={"order": order, "token": token}).json()


def test_only_the_seats_own_link_opens_anything(own, serve, lobby):
    own, old_links = own
    client, at = serve(own), f"/play/{own.link}/"
    assert client.get(f"{at}about").json()["seats"] == ["red"]
    for path in (f"{at}state?seat=blue", f"{at}log?whole=1", f"{at}replay"):
        assert client.get(path).status_code == 403
    for path in (f"/host/{own.key}/", *(f"/play/{link}/state" for link in old_links)):
        assert client.get(path).status_code == 404
    assert own.key not in client.get("/", follow_redirects=True).text
    give(client, at, "done")
    path = own.table.saved.path
    assert own.link not in path.read_text("utf-8")
    with pytest.raises(SaveError, match="played by file"):
        lobby.resume(shutil.copy(path, path.with_name("copy.json")))


def test_the_file_that_comes_back_is_checked_and_played_on(own, serve, tmp_path):
    own, _ = own
    client, at, path = serve(own), f"/play/{own.link}/", own.table.saved.path
    old = path.read_bytes()
    state = give(client, at, "done")
    assert state["by_file"]["errand"].endswith("to blue.") and not state["undo"]
    with SavedGame.open(shutil.copy(path, tmp_path / "blues.json")) as blues:
        sit(blues, ["blue"])
        blues.apply("blue", "move mob D1")
        blues.apply("blue", "done")
    path.write_bytes(old)
    with pytest.raises(SaveError, match="has been replaced"):
        own.table.saved.write()
    assert "an older copy" in client.get(f"{at}state").json()["error"]
    shutil.copy(blues.path, path)
    back = client.get(f"{at}state").json()
    assert (back["decision"]["kind"], back["by_file"]["errand"]) == ("build", "")
    assert back["by_file"]["since"] == len(state["log"]["lines"]) < len(back["log"]["lines"])


def test_a_chapter_ends_for_all_before_the_next_begins(lay, serve, records, tmp_path):
    lay()
    chapters = "{one: {scenario: ford.yaml, next: two}, two: {scenario: ford.yaml}}"
    (tmp_path / "saga.yaml").write_text(f"format: 1\nchapters: {chapters}\n", "utf-8")
    loaded, path = load(tmp_path / "saga.yaml", Problems()), tmp_path / "saga.json"
    SavedGame.new(loaded, path, seed=1, seats={"red": "person", "blue": "person"}).close()
    for seat, goes_on in (("red", False), ("blue", True)):
        as_seat = partial(sit, words=[seat])
        with closing(ByFileLobby(as_seat(SavedGame.open(path)), as_seat, 0)) as own:
            client, at = serve(own), f"/play/{own.link}/"
            client.post(f"{at}resign", json={})
            assert client.get(f"{at}state").json()["campaign"]["goes_on"] == goes_on
            client.post(f"{at}next", json={})
            assert (client.get(f"{at}state").json()["outcome"] is None) == goes_on

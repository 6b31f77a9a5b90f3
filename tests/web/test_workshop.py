"""The workshop's routes: who may use them, which files they touch, and what the page is sent."""

from signal import SIGINT

import pytest
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.web.workshop import parts
from wkrules.web.workshop.server import WorkshopServer
from wkrules.web.workshop.session import Workshop

FORD = """\
format: 1
packs: [moor.yaml]
map:
  grid: |
    . . .
     . . ~
  cities:
    A1: {name: Redgate, home: red}  # The capital.
players:
  red:
    blocks:
      pike: {unit: levy, at: A1}
"""
MOOR = """\
format: 1
pack: {id: moor}
units:
  levy: {steps: 2, combat: C1, move: 2, cost: 1}
terrain:
  heath: {name: <b>Heath</b>, symbol: h, limit: 2, stacking: 4}
tiles:
  low: {grid: h h}
  high:
    grid: h . .
    hexsides: {A1-C1: road}
"""
PAINT = {"op": "paint", "hexes": ["B1"], "terrain": "forest"}


@pytest.fixture
def workshop(lobby, tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD)
    (tmp_path / "moor.yaml").write_text(MOOR.replace("A1-C1", "A1-B1"))
    workshop = Workshop(lobby, tmp_path)
    workshop.open(tmp_path / "ford.yaml")
    return workshop


@pytest.fixture
def client(serve, workshop):
    client = serve(workshop.lobby, WorkshopServer(workshop, "127.0.0.1"))
    client.base_url = client.base_url.join(f"/host/{workshop.lobby.key}/edit/")
    return client


def do(client, status=200, **command):
    reply = client.post("command", json=command)
    assert reply.status_code == status, reply.text
    return reply.json()


def test_only_the_hosts_link_and_own_pages_reach_it(client, workshop):
    for path in ("/", "/state", "/files", "/tile", "/command", *(r.path for r in parts.ROUTES)):
        address = client.base_url.join(f"/host/guess/edit{path}")
        replies = client.get(address), client.post(address, json=PAINT)
        assert {reply.status_code for reply in replies} == {404, 405}, path
    assert client.post("command", json=PAINT, headers={"Origin": "null"}).status_code == 403
    assert workshop.file.text == FORD
    assert "unsafe" not in client.get("").headers["content-security-policy"]


def test_it_opens_and_makes_files_only_in_its_folder(client, workshop, tmp_path):
    workshop.folder = tmp_path / "inner"
    workshop.folder.mkdir()
    new = {"op": "create", "kind": "scenario", "columns": 8, "rows": 11}
    do(client, 404, op="open", name="../moor.yaml")
    do(client, 422, **new, name="../out")
    do(client, 422, **new | {"rows": 0}, name="flat")
    for kind, name in (("scenario", "渡し 1"), ("tile", "no"), ("tile", "7")):
        state = do(client, **new | {"kind": kind}, name=name)
        assert (state["problems"], len(state["map"]["hexes"]), state["saved"]) == ([], 88, True)
    assert "already exists" in do(client, 409, **new, name="no")["error"]
    offered = {one["name"]: one["kind"] for one in client.get("files").json()["files"]}
    assert offered == {"7.yaml": "pack", "no.yaml": "pack", "渡し 1.yaml": "scenario"}
    assert {path.name for path in workshop.folder.iterdir()} == set(offered)


def test_it_offers_the_packs_that_the_start_page_would(client, workshop, tmp_path):
    workshop.folder, workshop.packs = tmp_path / "inner", [str(tmp_path / "moor.yaml")]
    (fen := workshop.folder / "sets/fen").mkdir(parents=True)
    (fen / "pack.yaml").write_text("format: 1\npack: {id: fen}\n")
    (fen / "tiles.yaml").write_text("format: 1\ntiles: {bog: {grid: . .}}\n")
    (workshop.folder / "compose.yaml").write_text("format: json\n")
    offered = [one["name"] for one in client.get("files").json()["files"]]
    assert offered == ["sets/fen/pack.yaml", "sets/fen/tiles.yaml"]
    own = [one["written"] for one in client.get("packs").json()["packs"] if "/" in one["written"]]
    assert own == ["./moor.yaml", "./inner/sets/fen"]


def test_a_conflict_is_settled_only_by_a_clear_choice(client, workshop):
    mine = do(client, **PAINT)["text"]
    workshop.file.path.write_text(FORD + "# Theirs.\n")
    do(client, 422, op="save")
    do(client, 422, op="settle", keep="both")
    assert workshop.file.text == mine and workshop.file.conflict


def test_unsaved_work_is_not_left_unasked(client, workshop, capsys):
    first = do(client, **PAINT)
    do(client, 409, op="open", name="moor.yaml")
    server = WorkshopServer(workshop, "127.0.0.1")
    server.handle_exit(SIGINT, None)
    assert not server.should_exit and "ford.yaml has unsaved changes" in capsys.readouterr().err
    server.handle_exit(SIGINT, None)
    assert server.should_exit
    do(client, op="open", name="moor.yaml", discard=True)
    # A page that still shows the first file.
    do(client, 409, op="text", text=FORD, identity=first["identity"])
    assert not workshop.file.unsaved


def test_a_large_text_is_taken_whole(client, tmp_path):
    text = FORD + '# "渡し"\n' * 20_000
    do(client, op="text", text=text)
    assert do(client, op="save")["saved"]
    assert (tmp_path / "ford.yaml").read_text("utf-8") == text


def test_a_change_to_a_pack_ends_the_wait(client, tmp_path):
    stamp = client.get("state").json()["stamp"]
    (tmp_path / "moor.yaml").write_text(MOOR)
    (problem,) = client.get("state", params={"after": stamp}).json()["problems"]
    assert "not adjacent" in problem["message"]
    assert (problem["here"], problem["hexes"]) == (False, [])  # They are not this map's hexes.


def test_a_problem_is_marked_on_its_own_tile(client):
    do(client, op="open", name="moor.yaml")
    state = do(client, op="text", text=MOOR)
    assert [(p["tile"], p["hexes"]) for p in state["problems"]] == [("high", ["A1", "C1"])]
    assert state["tile"] == "low" and state["map"]["hexes"] == {"A1": "heath", "B1": "heath"}
    assert len(do(client, op="show", tile="high")["map"]["hexes"]) == 3


@pytest.mark.parametrize(
    ("old", "new", "has_map"),
    [
        ("unit: levy", "unit: levvy", True),
        ("players:", "players:\n  '': {}", True),
        ("[moor.yaml]", "[]", False),
        ("at: A1}", "at: A1", False),
        (FORD, "", False),
    ],
)
def test_a_text_with_mistakes_shows_what_it_can(client, old, new, has_map):
    state = do(client, op="text", text=FORD.replace(old, new))
    assert state["problems"] and not state["playable"]
    assert bool(state["map"]) == has_map
    assert not has_map or ">pike<" in state["map"]["svg"]["pieces"]


def test_a_reinforcement_is_drawn_with_its_turn(client):
    late = {"unit": "levy", "at": "B1", "turn": 3}
    state = do(client, op="set", path=["players", "red", "blocks", "late"], value=late)
    assert state["map"]["svg"]["pieces"].count(">T3<") == 1


def test_a_painted_grid_can_be_joined_to_a_tile(client):
    before = client.get("state").json()["map"]
    join = {"op": "place_tile", "row": 0, "column": -1, "id": "low"}
    state = do(client, op="batch", commands=[{"op": "grid_to_tile", "id": "own"}, join])
    assert [one["id"] for one in state["map"]["layout"]] == ["low", "own"]
    assert state["map"]["cities"] == {"C1": before["cities"]["A1"]}
    assert "# The capital." in state["text"] and state["playable"]
    assert "<svg" in client.get("tile", params={"id": "own"}).text
    assert do(client, op="undo")["text"] == FORD


@pytest.mark.parametrize(("name", "said"), [("set.xlsx", "not a YAML"), ("no/a.yaml", "no folder")])
def test_the_command_says_what_it_cannot_open(tmp_path, name, said):
    (tmp_path / "set.xlsx").touch()
    result = CliRunner().invoke(main, ["edit", str(tmp_path / name)])
    assert result.exit_code == 2 and said in result.output

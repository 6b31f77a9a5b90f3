"""The host's own files on the start page."""

import os
from contextlib import closing

import pytest
from inputs.command import wkrules

from wkrules.web import shelf
from wkrules.web.lobby import Lobby
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused

PACK = """\
format: 1
pack: {id: moors, name: The Moors}
units: {reiver: {steps: 4, combat: C1, move: 2, cost: 1}}
armies: {elves: {name: Moor elves, blocks: {reiver: 4}}}
tiles: {weald: {name: Moor, grid: "..\\n..\\n..", cities: {A2: {name: Peel, value: 3}}}}
"""
GAME = """\
format: 1
name: Border
packs: [orcs]
map: {grid: . . ., cities: {A1: {home: red}, C1: {home: blue}}}
players: {red: {army: orcs, budget: 5}, blue: {army: orcs, budget: 5}}
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moors.yaml").write_text(PACK)
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "border.yaml").write_text(GAME, "utf-16")
    return tmp_path


@pytest.fixture
def lobby(home):
    with closing(Lobby(home / "saves", shelf=Shelf(home))) as lobby:
        yield lobby


def files(found):
    return sorted(item.file for item in found.items)


def test_own_games_are_read_afresh_and_field_any_army(home, lobby, client):
    host = f"/host/{lobby.key}/"
    choices = client.get(host + "choices").json()
    [game], [pack] = choices["own"], choices["custom"]["packs"]
    assert (game["name"], game["file"], pack["name"]) == (
        "Border",
        "games/border.yaml",
        "The Moors",
    )
    army, tile = choices["custom"]["armies"][-1]["id"], choices["custom"]["tiles"][-1]["id"]

    (home / "games" / "border.yaml").write_text(GAME.replace("Border", "March"))
    loaded = lobby.offers.load({"scenario": game["id"], "armies": {"red": army, "blue": "dwarves"}})
    fielded = [loaded.config.rules.armies[s.armies[0]].name for s in loaded.config.seats.values()]
    assert (loaded.name, fielded) == ("March", ["Moor elves", "Dwarves"])

    form = {"sets": [], "house_rules": [], "budget": 9, "turns": 1}
    form["players"] = [{"name": "a", "team": "", "army": army}]
    form["players"] += [{"name": "b", "team": "", "army": "elves"}]
    form["tiles"] = [
        {"tile": t, "home": n, "turned": True} for t, n in ((tile, "a"), ("weald", "b"))
    ]
    cities = lobby.request({"custom": form}).saved.loaded.config.board.cities.values()
    assert {"Peel", "Withy"} <= {city.name for city in cities}

    (home / "games" / "border.yaml").write_text(GAME.replace(". . .", ". ? ."))
    now = client.post(host + "scenario", json={"scenario": game["id"]}).json()
    assert "border.yaml:4:15: error: no terrain has the symbol `?`" in now["problem"]
    assert client.post("/host/guess/scenario", json={"scenario": game["id"]}).status_code == 404


@pytest.mark.parametrize(
    "asked",
    [
        {"scenario": "games/border.yaml"},
        {"scenario": "duel", "packs": ["moors.yaml"]},
        {"scenario": "duel", "packs": "x"},
        {"scenario": "duel", "armies": {"red": "moors.yaml/elves"}},
        {"scenario": "duel", "armies": ["elves"]},
    ],
)
def test_a_page_names_entries_and_never_paths(lobby, asked):
    with pytest.raises(Refused):
        lobby.request(asked)


def test_an_odd_folder(home):
    (home / "ci.yml").write_text("script: make\nextends: base\nformat: json\n")
    (home / "noise.yaml").write_bytes(bytes(range(256)))
    (home / "photos.zip").write_bytes(b"PK\x03\x04")
    (home / "accounts.csv").write_text("name,cost\n")
    (home / "blocks.csv").write_text("Name,Combat,Steps\n")
    (home / "half.yaml").write_text("format: 1\nname: [\nmap:\n")
    assert wkrules("bundle", "games/border.yaml", "-o", "b.zip").exit_code == 0
    if os.name == "posix":
        (home / "loop").symlink_to(home)
        (home / "gone.yaml").symlink_to(home / "gone.yaml")
        os.mkfifo(home / "pipe.yaml")
    found = Shelf(home).search()
    assert found.is_whole
    assert [name.partition(".zip")[0] for name in files(found)] == [
        *("b", "blocks.csv", "games/border.yaml", "half.yaml", "moors.yaml")
    ]


def test_the_search_stops_at_its_limit_but_not_for_what_is_given(home, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_OPENED", 1)
    found = Shelf(home).search()
    assert (files(found), found.is_whole) == (["moors.yaml"], False)
    found = Shelf(None, ["games", "./moors.yaml", "sieges"]).search()
    assert [(item.kind, item.is_given) for item in found.items] == [
        *(("scenario", False), ("pack", True), ("pack", True))
    ]

"""Banks, and tiles of any size."""

import random
from itertools import combinations

import networkx as nx
import pytest
from board.test_layout import TILES, Legend, located, read

from wkrules.board import DIRECTIONS, beside, distance, lay_out, read_tile
from wkrules.board.courses import Course
from wkrules.board.sides import sides_named, without_sides
from wkrules.documents import Problems


def grid(columns, rows, symbol="."):
    return (symbol * columns + "\n") * rows


def sides(**keys):
    board, errors = read(grid=grid(5, 5), hexsides=keys)
    assert errors == []
    return {"-".join(side): feature for side, feature in board.hexsides.items()}


@pytest.mark.parametrize(
    ("key", "wanted"),
    [
        ("south of A1-B1", "A1-A2 B1-A2 B1-B2"),
        ("Right of a1 b1", "A1-A2 B1-A2 B1-B2"),
        ("left of B1-A1 except B1-se", "A1-A2 B1-A2"),
        ("east of B2-C3", "B2-C2 C1-B2 C2-C3 C3-D3"),
        ("right of B2-C2-C3", "B2-B3 B3-C3"),  # Inside a sharp bend.
    ],
)
def test_a_bank(key, wanted):
    assert sorted(sides(**{key: "river"})) == wanted.split()


def test_a_ring_shuts_its_hexes_in():
    assert len(sides(**{"left of B2-C2-C3-B2": "river"})) == 12


def test_a_pair_replaces_a_bank_and_banks_add_up():
    keys = {"A2-B1": "bridge", "south of A1-B1": "river", "south of B1-C1": "ridge"}
    found = sides(**keys)
    assert (found["B1-A2"], found["B1-B2"], found["C1-B2"]) == ("bridge", "river,ridge", "ridge")


def test_a_bank_is_one_line_that_cuts_the_map_in_two():
    chance = random.Random(1)
    for _ in range(40):
        run = ["J1"]
        while not run[-1].endswith("9"):
            run.append(beside(run[-1], chance.choice(["se", "sw"])))
        key = f"{chance.choice(['east', 'west'])} of {'-'.join(run)}"
        board, _ = read(grid=grid(20, 9), hexsides={key: "river"})
        dry = nx.Graph(edge for edge in board.graph.edges if not board.feature(*edge))
        assert nx.number_connected_components(dry) == 2
        assert len(set(map(Course(board, board.hexsides).piece_of, board.hexsides))) == 1
        assert board.hexsides.keys() <= sides_named(key).keys()
        gone = chance.choice(list(board.hexsides))
        less, _ = read(grid=grid(20, 9), hexsides={without_sides(key, {gone})[0]: "river"})
        assert less.hexsides.keys() == board.hexsides.keys() - {gone}


def test_tiles_of_any_size_keep_their_shape_and_touch(monkeypatch):
    chance = random.Random(2)
    for at in range(8):
        monkeypatch.setitem(TILES, f"t{at}", {"grid": grid(2 + at % 3, 2 + at // 2)})
    for _ in range(60):
        layout = [
            [
                {"tile": f"t{chance.randrange(8)}", "turned": chance.random() < 0.5}
                for _ in range(chance.randint(1, 3))
            ]
            for _ in range(chance.randint(1, 3))
        ]
        board, errors = read(tiles=layout)
        placed = lay_out(located(layout), Legend(Problems()), Problems())
        names = [hex_ for one in placed for hex_ in one.hexes.values()]
        assert (errors, len(set(names))) == ([], len(names)), layout
        assert nx.is_strongly_connected(board.graph), layout
        for one in placed:
            for a, b in combinations(one.hexes, 2):
                assert distance(a, b) == distance(one.hexes[a], one.hexes[b]), layout


@pytest.mark.parametrize("turned", [False, True])
def test_roads_and_rivers_meet_across_odd_tiles(monkeypatch, turned):
    lines = {"A3-w": "road", "A3-B3-C3-e": "road", "south of A1-B1-C1": "river"}
    monkeypatch.setitem(TILES, "odd", {"grid": grid(3, 5), "hexsides": lines})
    board, _ = read(tiles=["odd", {"tile": "odd", "turned": turned}])
    roads = nx.Graph(side for side, kind in board.hexsides.items() if kind == "road")
    assert nx.is_connected(roads)
    assert len(board.hexes) == 30 + 3 * turned
    rivers = [side for side, kind in board.hexsides.items() if kind == "river"]
    assert len(set(map(Course(board, rivers).piece_of, rivers))) == 1 + turned


def test_a_tile_slides_and_a_bank_leads_off_it():
    board, _ = read(tiles=["tall", {"tile": "vale", "down": 2}])
    assert board.cities.keys() == {"C3"}
    tile, _ = read(read_tile, grid=grid(2, 1), hexsides={"north of A1-B1": "river"})
    assert set(tile.edges) == {(hex_, way) for hex_ in ("A1", "B1") for way in DIRECTIONS[:2]}

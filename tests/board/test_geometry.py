import pickle
import random

import networkx as nx
import pytest

from wkrules.board import (
    DIRECTIONS,
    Board,
    Change,
    City,
    beside,
    coordinates,
    distance,
    hex_name,
    hexside,
    parse_hex,
    reading_key,
    shortest_routes,
)


def plain(columns, rows):
    terrain = {hex_name(c, r): "clear" for c in range(columns) for r in range(rows)}
    return Board(terrain, {("B1", "A1"): "road"}, {"B2": City("Oak", 1)}, {}, {})


def test_names():
    assert [parse_hex(t) for t in ("b2", "aa010", "abc1", "B", "2")] == ["B2", "AA10", *[None] * 3]
    assert [hex_name(c, 0) for c in (25, 26, 701)] == ["Z1", "AA1", "ZZ1"]
    assert all(coordinates(hex_name(c, 11)) == (c, 11) for c in range(702))
    assert hexside("A10", "B9") == ("B9", "A10")


def test_neighbours():
    assert [beside("B2", way) for way in DIRECTIONS] == ["B1", "C1", "A2", "C2", "B3", "C3"]
    assert [beside("A1", way) for way in DIRECTIONS] == [None, None, None, "B1", None, "A2"]
    board = plain(4, 4)
    assert board.neighbours["B3"] == ("A2", "B2", "A3", "C3", "A4", "B4")
    assert tuple(board.graph.successors("B3")) == board.neighbours["B3"]


def test_distance_is_the_number_of_steps():
    board = plain(5, 6)
    for a, steps in nx.all_pairs_shortest_path_length(board.graph):
        assert steps == {b: distance(a, b) for b in board.hexes}
        for n in range(7):
            assert board.within(a, n) == tuple(b for b in board.hexes if steps[b] <= n)
    assert board.within("A1", 1) == ("A1", "B1", "A2")
    assert board.within("A1", 10**30) == board.hexes


def test_changes_make_a_new_board_and_leave_the_old():
    board = plain(3, 3)
    changes = (
        Change("terrain", "A1", "sea"),
        Change("terrain", "A1", "swamp"),
        Change("hexside", ("B1", "A1"), None),
        Change("city", "A1", City("Elm", 2)),
        Change("sites", "C3", ("henge",)),
    )
    after = board.changed(changes)
    assert (after.terrain["A1"], after.feature("A1", "B1")) == ("swamp", None)
    assert (list(after.cities), after.sites) == (["A1", "B2"], {"C3": ("henge",)})
    assert (board.terrain["A1"], board.feature("B1", "A1")) == ("clear", "road")
    assert after.graph is board.graph
    assert board.changed((*changes,)) is after
    assert board.changed(()) is board
    assert pickle.loads(pickle.dumps(after)).terrain == after.terrain
    with pytest.raises(AttributeError):
        board.tiles = 2


@pytest.mark.parametrize("seed", range(40))
def test_routes_match_brute_force(seed):
    chance = random.Random(seed)
    board = plain(4, 4)
    costs = {step: chance.choice([None, 0, 1, 1, 1, 2, 2]) for step in board.graph.edges}
    origin, limit = chance.choice(board.hexes), chance.randrange(6)
    every = {}

    def walk(route, spent):
        every.setdefault(route[-1], []).append((spent, route[1:]))
        for step in board.neighbours[route[-1]]:
            cost = costs[route[-1], step]
            if step not in route and cost is not None and spent + cost <= limit:
                walk((*route, step), spent + cost)

    walk((origin,), 0)
    assert shortest_routes(board, origin, limit, lambda a, b: costs[a, b]) == {
        hex: min(routes, key=lambda found: (found[0], [*map(reading_key, found[1])]))
        for hex, routes in every.items()
    }

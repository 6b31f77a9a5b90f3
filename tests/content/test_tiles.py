"""The shipped tiles, alone and joined in every way."""

from functools import cache
from itertools import combinations, product

import networkx as nx
import pytest

from wkrules import IllegalOrder, load_scenario
from wkrules.board import coordinates, distance, read_map
from wkrules.content import Catalogue, PackLegend, load_packs, resolve
from wkrules.documents import Problems, Source, read_document

COLUMNS, ROWS, SEA_RANGE = 7, 6, 4
WATER = ("sea", "coast")


@cache
def legend():
    problems = Problems()
    catalogue = Catalogue(load_packs([], problems, ["tiles"]), problems)
    resolve(catalogue)
    problems.check()
    return PackLegend(catalogue)


TILES = [entry.id for entry, _ in legend().catalogue.of_kind("tile")]


def layout(one, one_turned, two, two_turned, beside):
    a, b = f"{{tile: {one}, turned: {one_turned}}}", f"{{tile: {two}, turned: {two_turned}}}"
    return f"[[{a}, {b}]]" if beside else f"[[{a}], [{b}]]"


def joined(tiles):
    problems = legend().catalogue.problems
    table = read_document(
        Source("map", f"format: 1\nmap: {{tiles: {tiles}}}"), "scenario", problems
    )
    board = read_map(table["map"], legend(), problems)
    problems.check()
    return board


def land(board):
    """The steps that a block with no traits can take in both directions."""

    def is_open(a, b):
        ground, side = {board.terrain[a], board.terrain[b]}, board.feature(a, b)
        if "sea" in ground or side in ("river", "ridge"):
            return False
        return "mountain" not in ground or side in ("road", "bridge")

    return nx.Graph([edge for edge in board.graph.edges if is_open(*edge)])


def water(board):
    edges = board.graph.subgraph(h for h in board.hexes if board.terrain[h] in WATER).edges
    return nx.Graph([edge for edge in edges if board.feature(*edge) != "ridge"])


def roads(board):
    return nx.Graph([side for side, kind in board.hexsides.items() if kind in ("road", "bridge")])


def ports_without_a_voyage(board):
    ports, graph = {hex_ for hex_, city in board.cities.items() if city.port}, water(board)
    reach = {port: nx.single_source_shortest_path_length(graph, port, SEA_RANGE) for port in ports}
    return [port for port in ports if reach[port].keys() & ports == {port}]


@pytest.mark.parametrize("tile", TILES)
def test_a_tile_alone(tile):
    board = legend().tile(tile)
    graph = land(board)
    assert (board.columns, board.rows) == (COLUMNS, ROWS)
    assert sum(city.value for city in board.cities.values()) == 10
    assert sum(city.port for city in board.cities.values()) >= 2
    assert not ports_without_a_voyage(board)
    assert board.sites
    assert all(nx.has_path(graph, "D1", hex_) for hex_ in (*board.cities, *board.sites))
    # No one block can bar the way between two cities.
    assert all(nx.node_connectivity(graph, *pair) >= 2 for pair in combinations(board.cities, 2))
    assert nx.is_connected(roads(board))


def test_between_them_the_tiles_have_everything():
    boards = [legend().tile(tile) for tile in TILES]
    ids = {
        kind: {entry.id for entry, _ in legend().catalogue.of_kind(kind)}
        for kind in ("terrain", "hexside", "site")
    }
    assert len(boards) == 4
    assert {kind for b in boards for kind in b.terrain.values()} == ids["terrain"]
    assert {kind for b in boards for kind in b.hexsides.values()} == ids["hexside"]
    assert {kind for b in boards for here in b.sites.values() for kind in here} == ids["site"]
    assert len({city.name for b in boards for city in b.cities.values()} - {""}) == 20


@pytest.mark.parametrize(("one", "two"), list(product(TILES, repeat=2)))
def test_two_tiles_join_in_every_way(one, two):
    for one_turned, two_turned, beside in product(("false", "true"), ("false", "true"), (1, 0)):
        tiles = layout(one, one_turned, two, two_turned, beside)
        board = joined(tiles)
        first = {h for h in board.hexes if coordinates(h)[0] < COLUMNS and coordinates(h)[1] < ROWS}
        ours, theirs = board.cities.keys() & first, board.cities.keys() - first
        graph = land(board)

        assert board.cities.keys() <= nx.node_connected_component(graph, min(ours)), tiles
        assert nx.is_connected(roads(board)), tiles
        assert any((a in first) != (b in first) for a, b in water(board).edges), tiles
        assert not ports_without_a_voyage(board), tiles
        assert min(distance(a, b) for a in ours for b in theirs) >= 3, tiles
        march = nx.multi_source_dijkstra_path_length(graph, ours)
        assert min(march[city] for city in theirs) <= 5, tiles

        graph.add_edges_from([*(("ours", h) for h in ours), *(("theirs", h) for h in theirs)])
        ways = nx.node_disjoint_paths(graph, "ours", "theirs", cutoff=3)
        assert len(list(ways)) == 3, tiles


def game_on(tmp_path, tiles, red, blue, content=""):
    def blocks(name, hexes):
        return ", ".join(f"{name}_{n}: {{unit: foot, at: {h}}}" for n, h in enumerate(hexes))

    (tmp_path / "game.yaml").write_text(
        f"""
        format: 1
        packs: [tiles]
        content:
          units: {{foot: {{steps: 1, combat: C1, move: 2, cost: 1}}}}
          tiles:
            wood: {{grid: "f f f\\nf f f", hexsides: {{C1-e: road, C2-e: river}}}}
          {content}
        special_rules: {{red_first: {{effects: first_player = red}}}}
        map: {{tiles: {tiles}}}
        players:
          red: {{blocks: {{{blocks("red", red)}}}}}
          blue: {{blocks: {{{blocks("blue", blue)}}}}}
        """
    )
    return load_scenario(tmp_path / "game.yaml").start()


def refused(game, order):
    with pytest.raises(IllegalOrder) as refusal:
        game.apply("red", order)
    return refusal.value.rule


@pytest.mark.parametrize(
    ("tiles", "road", "river"),
    [
        ("[wood, wood]", "C1 D1 E1", "C2 D2"),
        ("[{tile: wood, turned: true}, {tile: wood, turned: true}]", "D2 C2 B2", "D1 C1"),
    ],
)
def test_hexsides_that_lead_off_a_tile_work_across_the_seam(tmp_path, tiles, road, river):
    (start, *route), (bank, beyond) = road.split(), river.split()
    game = game_on(tmp_path, tiles, [start, bank], [])
    assert refused(game, f"move red_1 {beyond} {route[1]}") == "move.terrain"
    game.apply("red", f"move red_0 {' '.join(route)}")  # The first forest does not stop it.
    assert route[1] in [block.hex for block in game.view("red").blocks]


@pytest.mark.parametrize("turned", ["false", "true"])
@pytest.mark.parametrize(("beside", "near", "far"), [(1, "G4", "H3"), (0, "D6", "D7")])
def test_the_road_over_a_seam_sets_the_hexside_limit(tmp_path, turned, beside, near, far):
    tiles = layout("weald", "false", "fens", turned, beside)
    narrow = "patch: {terrain: {clear: {limit: 0}}}"  # So only a road lets an attacker in.
    game = game_on(tmp_path, tiles, [near] * 3, [far], content=narrow)
    game.apply("red", f"move red_0 {far}")
    game.apply("red", f"move red_1 {far}")
    assert refused(game, f"move red_2 {far}") == "move.hexside"


def test_a_block_sails_across_a_seam(tmp_path):
    tiles = "[{tile: fens, home: red}, {tile: weald, home: red}]"
    game = game_on(tmp_path, tiles, ["F2"], [])
    game.apply("red", "sail red_0 I2")
    assert [block.hex for block in game.view("red").blocks] == ["I2"]

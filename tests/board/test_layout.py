import pytest

from wkrules.board import City, read_hexes, read_map, read_tile
from wkrules.documents import Items, Problems, Source, Table, Text

PLACE = Source("m.yaml", "").place(0)
GRID = ". . f .\n\n  ..Fx\nc ~ ~\n"
TILES = {
    "vale": {
        "grid": "f.\n..",
        "cities": {"A1": {"name": "Oak", "value": 2}},
        "hexsides": {"A1-e": "river", "B1-e": "road", "A1-nw": "road"},
        "sites": {"B1": "henge"},
        "regions": {"wood": "A1"},
    },
    "ford": {"grid": "..\n..", "hexsides": {"A1-w": "river"}},
    "rim": {"grid": "fx\nxx"},
    "tall": {"grid": "..\n..\n..\n.."},
}


def located(value):
    if isinstance(value, dict):
        table = Table(PLACE)
        for key, item in value.items():
            table.put(Text(key, PLACE), located(item), PLACE)
        return table
    if isinstance(value, list):
        items = Items(PLACE)
        for item in value:
            items.add(located(item), PLACE)
        return items
    return Text(value, PLACE) if isinstance(value, str) else value


class Legend:
    def __init__(self, problems):
        self.symbols = {".": "clear", "f": "forest", "c": "coast", "C": "cliff", "~": "sea"}
        self.problems = problems

    def find(self, kind, name):
        if name == "unknown":
            return self.problems.error(name.place, f"no such {kind}")
        return name.lower()

    def removal(self, symbol):
        return ""

    def allows_port(self, terrain):
        return terrain == "coast"

    def tile(self, id):
        return read_tile(located(TILES[id]), self, self.problems)


def read(reader=read_map, **keys):
    problems = Problems()
    return reader(located(keys), Legend(problems), problems), problems.errors


def test_a_grid_and_what_is_on_it():
    board, errors = read(
        grid=GRID,
        cities={"a3": {"value": 1, "port": True, "home": "Red"}},
        hexsides={"c1 \u2013 b1": "Road", "B2 C2": "river"},
        sites={"D1": "henge", "A1": ["henge", "ruin"]},
        regions={"North-East": "D2..C1", "odd": ["C3, a1 B1", "A1"]},
    )
    assert errors == []
    assert " ".join(board.hexes) == "A1 B1 C1 D1 A2 B2 C2 A3 B3 C3"
    assert (board.terrain["C2"], board.terrain["A3"]) == ("forest", "coast")
    assert (board.columns, board.rows, board.tiles) == (4, 3, 0)
    assert board.cities == {"A3": City("", 1, "red", True)}
    assert board.hexsides == {("B1", "C1"): "road", ("B2", "C2"): "river"}
    assert list(board.sites.items()) == [("A1", ("henge", "ruin")), ("D1", ("henge",))]
    assert board.regions == {"north_east": ("C1", "D1", "C2"), "odd": ("A1", "B1", "C3")}
    assert read_hexes(located("north-east A1"), board, Problems()) == ("A1", "C1", "D1", "C2")


def test_tiles_join_and_turn():
    board, errors = read(
        tiles=[
            [{"tile": "vale", "home": "red"}, "ford"],
            ["none", {"tile": "vale", "turned": True}],
        ],
        cities={"A1": {"gold": 3}},
    )
    assert errors == []
    assert (board.tiles, len(board.hexes), board.terrain["D4"]) == (3, 12, "forest")
    assert board.cities == {"A1": City("Oak", 2, "red", gold=3), "D4": City("Oak II", 2)}
    assert board.hexsides == {("A1", "B1"): "river", ("B1", "C1"): "road", ("C4", "D4"): "river"}
    assert list(board.sites) == ["B1", "C4"]
    assert board.regions == {"wood": ("A1", "D4")}


def test_a_turned_tile_turns_its_edges_and_keeps_its_gaps():
    board, _ = read(tiles=[{"tile": "ford", "turned": True}, "vale"])
    assert board.feature("B2", "C2") == "river"
    board, _ = read(tiles=["rim", {"tile": "rim", "turned": True}])
    assert board.hexes == ("A1", "D2")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({}, "needs `grid` or `tiles`"),
        ({"grid": GRID, "tiles": ["vale"]}, "not both"),
        ({"grid": "x x", "cities": {"A1": {}}}, "no hexes"),
        ({"grid": "..\n. ?", "cities": {"B2": {}}}, ":2:3: error: no terrain has the symbol `?`"),
        ({"grid": "." * 703}, "limit is 702"),
        ({"grid": ("." * 100 + "\n") * 101}, "limit is 10,000"),
        ({"grid": GRID, "hexsides": {"B1-D1": "road"}}, "B1 is adjacent to A1, C1, A2, B2"),
        ({"grid": GRID, "hexsides": {"D1-D2": "road"}}, "D2 is not on the map"),
        ({"grid": GRID, "hexsides": {"A1-w": "road"}}, "`w` is not a hex"),
        ({"grid": GRID, "hexsides": {"A1": "road"}}, "not a hexside"),
        ({"grid": GRID, "hexsides": {"A1-B1": "road", "B1-A1": "river"}}, "given twice"),
        ({"grid": GRID, "cities": {"A1": {"port": True}}}, "cannot be a port"),
        ({"grid": GRID, "cities": {"Z9": {}}}, "runs from A1 to D3"),
        ({"grid": GRID, "sites": {"D2": "henge"}}, "gap"),
        ({"grid": GRID, "regions": {"far": "A1..Z99"}}, "Z99 is not on the map"),
        ({"grid": GRID, "regions": {"far": "A1 oops"}}, ":1:4: error: `oops` is not a hex"),
        ({"grid": GRID, "regions": {"b2": "A1"}}, "looks like a hex"),
        ({"grid": GRID, "hexsides": {"south of A1": "river"}}, "needs a run of hexes"),
        ({"grid": GRID, "hexsides": {"below of A1-B1": "river"}}, "`below` is not a side"),
        ({"grid": GRID, "hexsides": {"south of A1-C1": "river"}}, "not adjacent"),
        ({"grid": GRID, "hexsides": {"south of A1-e": "river"}}, "`e` is not a hex"),
        ({"grid": GRID, "hexsides": {"east of A1-B1": "river"}}, "has no east side"),
        ({"grid": GRID, "hexsides": {"north of A1-B1": "river"}}, "no hex of the map lies north"),
        ({"grid": GRID, "hexsides": {"south of A1-B1 except C1-D1": "river"}}, "A1-A2"),
        ({"grid": GRID, "hexsides": {"south of A1-B1 except": "river"}}, "`except` needs"),
        ({"tiles": ["none"]}, "no tiles"),
        ({"tiles": ["vale", "unknown"], "sites": {"C1": "henge"}}, "no such tile"),
        ({"reader": read_tile, "grid": ".\n.", "cities": {"A1": {"home": "red"}}}, "no `home`"),
    ],
)
def test_one_mistake_gives_one_error(keys, words):
    _, [error] = read(**keys)
    assert words in error.render()

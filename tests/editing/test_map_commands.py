import pytest

from wkrules.documents import InvalidFile, Problems
from wkrules.editing import EditError, OpenFile, data_of, read_draft
from wkrules.scenario.loading import load

FORD = """\
format: 1
packs: [feudals]
map:
  grid: |  # north is up
    . . . . .
     . . . . .
    . . . . .
     . . . . .
  cities:
    b2: {name: Ash, home: red}  # the capital
  regions: {bank: A1..C2}
players:
  red:
    army: feudals
    blocks:
      guard: {unit: peasant, at: B2}
      late: {unit: peasant, at: [A1, E4], turn: 2}
  blue: {army: feudals}
objectives:
  hold: {for: blue, text: Take B2 with a C1., win: B2.controller == blue}
"""
TILED = """\
format: 1
packs: [feudals, tiles]
map:
  tiles:
    - [{tile: weald, home: red}, fens]  # the north
  cities: {D3: {gold: 4}}
  hexsides: {A1-B1: ridge, G1-H1: ridge}
players:
  red: {army: feudals, blocks: {guard: {unit: peasant, at: D3}}}
  blue: {army: feudals, blocks: {scout: {unit: peasant, at: K3}}}
"""


@pytest.fixture
def opened(tmp_path):
    def open_(text, name="ford.yaml"):
        (tmp_path / name).write_bytes(text.encode())
        return OpenFile(tmp_path / name)

    return open_


def draw(file, sides, feature, **more):
    sides = [side.split("-") for side in sides.split()]
    file.apply({"op": "hexsides", "sides": sides, "feature": feature, **more})
    return data_of(file.text).get("map", {}).get("hexsides")


def loaded(file):
    file.save()
    return load(file.path, Problems()).config


def test_painting_keeps_the_spacing(opened):
    file = opened("format: 1\nmap:\n  grid: |\n    .\t.\t.  \n\n    ..\n    f   f   f\n")
    file.apply({"op": "paint", "hexes": ["B1", "C2", "C3"], "terrain": "sea"})
    assert file.text == "format: 1\nmap:\n  grid: |\n    .\t~\t.  \n\n    ..\t~\n    f   f   ~\n"


def test_a_road_over_a_river_is_a_bridge_and_comes_apart_again(opened):
    file, river = opened(FORD), {"south of B2-C2-D2": "river"}
    assert draw(file, "B2-B3 B2-C3 C2-C3 C2-D3 D2-D3 D2-E3", "river") == river
    crossed = {**river, "C1-C2": "road", "C2-C3": "bridge", "C3-C4": "road"}
    assert draw(file, "C1-C2 C2-C3 C3-C4", "road") == crossed
    assert draw(file, "C1-C2 C2-C3 C3-C4", "road", erase=True) == river
    assert draw(file, "B2-B3 B2-C3 C2-C3 C2-D3 D2-D3 D2-E3", None, erase=True) is None
    assert file.text == FORD


def test_a_road_drawn_a_step_at_a_time_is_one_chain_until_it_is_cut(opened):
    file = opened(FORD)
    for side in ("B1-C1", "A1-B1", "C1-D1"):
        draw(file, side, "road")
    assert draw(file, "D1-E1", "road") == {"A1-B1-C1-D1-E1": "road"}
    assert draw(file, "C1-B1", "road", erase=True) == {"A1-B1": "road", "C1-D1-E1": "road"}


@pytest.mark.parametrize("written", ["\n    A1-B1: road  # old", " {A1-B1: road}"])
def test_changing_the_only_hexside_keeps_the_style(opened, written):
    file = opened(FORD.replace("  regions", f"  hexsides:{written}\n  regions"))
    before = file.text
    draw(file, "A1-B1", "river")
    assert file.text == before.replace("road", "bridge")


def test_a_packs_own_stream_takes_its_own_span_or_none(opened):
    own = "content:\n  hexsides:\n    lava: {look: stream}\n"
    file = opened(FORD + own)
    draw(file, "A1-B1", "road")
    assert draw(file, "A1-B1", "lava") == {"A1-B1": ["lava", "road"]}
    file = opened(FORD + own + "    arch: {look: span}\n")
    draw(file, "A1-B1", "road")
    assert draw(file, "A1-B1", "lava") == {"A1-B1": "arch"}
    assert draw(file, "A1-B1", "lava", erase=True) == {"A1-B1": "road"}


def test_a_grid_made_a_tile_gets_no_target_to_win(opened):
    file = opened(FORD)
    file.apply({"op": "grid_to_tile", "id": "own"})
    config = loaded(file)
    assert (config.board.tiles, config.victory_points) == (1, None)


def test_resizing_renames_hexes_and_says_what_it_could_not(opened):
    file = opened(FORD)
    notes = file.apply({"op": "resize", "left": 1, "top": 2, "right": -1})
    data = data_of(file.text)
    assert "    C4: {name: Ash, home: red}  # the capital\n" in file.text
    assert data["map"]["regions"] == {"bank": "B3..D4"}
    assert [block["at"] for block in data["players"]["red"]["blocks"].values()] == ["C4", ["B3"]]
    assert data["objectives"]["hold"]["win"] == "C4.controller == blue"
    assert data["objectives"]["hold"]["text"] == "Take C4 with a C1."  # That may be a rating.
    assert notes == ["Check `objectives.hold.text`: hexes there keep their old names."]
    assert loaded(file).board.columns == 5


def test_resizing_renames_the_hexes_of_options_and_scripts_but_no_rating(opened):
    more = """\
rules: {lair: [B2]}
content:
  options: {lair: {type: set of hex, default: [A1]}}
  units: {ogre: {extends: peasant, combat: B2}}
script:
  - {turn: 1, move: [move guard C2], expect: {guard: {at: c2}}}
"""
    file = opened(FORD + more)
    file.apply({"op": "resize", "left": 1})
    for was, now in [("[B2]", "[C2]"), ("[A1]", "[B1]"), (" C2", " D2"), (" c2", " D2")]:
        more = more.replace(was, now)
    assert file.text.endswith(more)


def test_cutting_drops_what_stood_there(opened):
    file = opened(FORD)
    notes = " ".join(file.apply({"op": "resize", "top": -2}))
    for words in (
        "city at b2",
        "region bank",
        "blocks.guard",
        "hold.win` names a hex that is gone",
    ):
        assert words in notes
    assert data_of(file.text)["players"]["red"]["blocks"].keys() == {"late"}


def test_an_effect_never_passes_to_the_hex_that_takes_a_name(opened):
    file = opened(
        FORD + "script:\n  - {turn: 1, expect: {B2: {control: red}, D2: {control: red}}}\n"
    )
    file.apply({"op": "resize", "left": -2})
    assert "expect: {gone_B2: {control: red}, B2: {control: red}}" in file.text
    with pytest.raises(InvalidFile, match="gone_B2"):
        loaded(file)
    assert "win: gone_B2.controller" in file.text


def test_an_inherited_map_is_changed_only_in_the_open_file(opened):
    draw(parent := opened(FORD), "A1-B1 B1-C1", "road")
    parent.save()
    file = opened("format: 1\nextends: ford.yaml\n", "heir.yaml")
    draw(file, "A1-B1", "road", erase=True)
    file.apply({"op": "city", "hex": "B2", "city": None})
    file.apply({"op": "paint", "hexes": ["E1"], "terrain": "forest"})
    board = loaded(file).board
    assert (board.hexsides, board.cities) == ({("B1", "C1"): "road"}, {})
    assert board.terrain["E1"] == "forest"
    with pytest.raises(EditError, match="extends"):
        file.apply({"op": "resize", "left": 1})


def test_what_stands_on_a_tile_follows_it(opened):
    file = opened(TILED)
    file.apply({"op": "turn_tile", "row": 0, "column": 0})
    file.apply({"op": "move_tile", "row": 0, "column": 0, "to_row": 1, "to_column": 1})
    data, board = data_of(file.text), loaded(file).board
    at = [one["at"] for player in data["players"].values() for one in player["blocks"].values()]
    assert [board.cities[hex].name for hex in at] == ["Twobridges", "Eelmarket"]
    assert board.cities[at[0]].gold == 4
    assert data["map"]["hexsides"] == {"F12-G12": "ridge"}
    assert "# the north" in file.text
    assert "scout" in " ".join(file.apply({"op": "remove_tile", "row": 0, "column": 0}))
    assert loaded(file).board.cities["D4"].name == "Twobridges"


def test_flattening_keeps_the_board_and_the_target(opened):
    file = opened(TILED)
    with pytest.raises(EditError, match="plain grid"):
        file.apply({"op": "paint", "hexes": ["A1"], "terrain": "forest"})
    before = loaded(file)
    file.apply({"op": "flatten"})
    after = loaded(file)
    for layer in ("terrain", "hexsides", "cities", "sites"):
        assert getattr(after.board, layer) == getattr(before.board, layer)
    assert (after.board.tiles, after.victory_points) == (0, 15)


def test_a_new_tile_of_a_pack_takes_its_terrain_and_a_road_off_its_edge(opened):
    file = opened(
        "format: 1\npack: {id: ice}\nterrain:\n  ice: {symbol: '#', limit: 1, stacking: 2}\n"
    )
    file.apply({"op": "new_tile", "id": "floe", "columns": 3, "rows": 2, "terrain": "ice"})
    draw(file, "B1-A1 A1-w", "road", tile="floe")
    tile = {"grid": "# # #\n # # #\n", "hexsides": {"B1-A1-w": "road"}}
    assert data_of(file.text)["tiles"] == {"floe": tile}
    assert read_draft(file.path, file.text, "floe").board.edges == {("A1", "w"): "road"}


def test_a_map_with_mistakes_can_still_be_edited(opened):
    text = FORD.replace("peasant", "pesant").replace(". . . . .", "? . . . .", 1) + "colour: 3\n"
    file = opened(text.replace("  regions", "  hexsides: {A1-D4: road}\n  regions"))
    file.apply({"op": "paint", "hexes": ["A1"], "terrain": "clear"})
    assert "?" not in file.text
    assert draw(file, "A1-B1", "road") == {"A1-D4": "road", "A1-B1": "road"}


def test_a_misspelt_section_must_be_mended_before_an_edit_hides_it(opened):
    file = opened(FORD.replace("cities", "citys"))
    with pytest.raises(EditError, match="unknown key `citys`"):
        file.apply({"op": "city", "hex": "A1", "city": {}})


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"op": "paint", "hexes": ["Z9"], "terrain": "sea"}, "not within"),
        ({"op": "paint", "hexes": ["A1"], "terrain": "forrest"}, "did you mean `forest`"),
        ({"op": "hexsides", "sides": [["A1", "C1"]], "feature": "road"}, "not a hexside"),
        ({"op": "hexsides", "sides": [["A1", "w"]], "feature": "road"}, "not a hexside"),
        ({"op": "city", "hex": "A1", "city": {"port": True}}, "cannot be a port"),
        ({"op": "city", "hex": "A1", "city": {"value": 4}}, "`value`"),
        ({"op": "region", "name": "C3", "hexes": ["A1"]}, "look like a hex"),
        ({"op": "resize", "left": -5}, "at least one"),
        ({"op": "resize", "bottom": 10**9}, "at most"),
        ({"op": "turn_tile", "row": 0, "column": 0}, "no tile there"),
        ({"op": "sites", "hex": "A1", "sites": [], "tile": "weald"}, "no tile `weald`"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(opened, command, words):
    file = opened(FORD)
    with pytest.raises(EditError, match=words):
        file.apply(command)
    assert (file.text, file.can_undo) == (FORD, False)

"""What `check` says of rivers, roads, seams and parts."""

import json

import pytest
from inputs.command import wkrules, written

FIELD = """\
format: 1
content:
  units: {levy: {steps: 4, combat: C1, move: 2, cost: 1}}
map:
  grid: |
    . . . . .
     . . . . .
    . . . . .
     . . . . .
  hexsides:
    LINES
players:
  red: {blocks: {ann: {unit: levy, at: A1}}}
  blue: {blocks: {bob: {unit: levy, at: E1}}}
"""
TILED = """\
format: 1
packs: [tiles, armies]
content:
  tiles:
    moor:
      grid: |
        . . .
         . . .
        . . .
         . . .
        . . .
      hexsides: {C2-e: road, C2-B2-A2: road}
map:
  tiles: [{tile: weald, home: red}, moor]
players:
  red: {army: elves}
rules: {budget: 9}
"""
RIVER = "south of A2-B2-C2-D2-E2"
BROKEN = f"{RIVER} except C2-C3"


@pytest.fixture
def warned(tmp_path):
    def check(lines="{}", changes=(), text=FIELD):
        path = written(tmp_path, text.replace("LINES", lines.replace("; ", "\n    ")), changes)
        result = wkrules("check", "--json", path)
        problems = json.loads(result.stdout)["problems"]
        assert result.exit_code == 0, problems
        return [f"{one['line']}: {one['message']}. {one['hint']}" for one in problems]

    return check


def own(section):
    return {"content:\n": f"content:\n  {section}\n"}


def test_a_chain_of_stubs_is_told_the_form_to_use(warned):
    [said] = warned("A2-B2-C2-D2: river")
    assert said.startswith("11: a chain gives the hexsides that it crosses, so this river is in 3")
    assert "`north of A2-B2-C2-D2` or `south of A2-B2-C2-D2`" in said
    assert warned("A2-B3-B2-C3: river; B1-C1-D1: road") == []


def test_a_gap_in_a_river(warned):
    assert warned(f"{RIVER}: river; C2-C3: bridge") == []
    assert "11: the river has a gap at C2-C3. add `C2-C3: river`" in warned(f"{BROKEN}: river")[0]
    assert "at C2-C3 and C2-D3" in warned(f"{BROKEN} except C2-D3: river")[0]
    assert "12: the river has a gap at C2-C3. where a road crosses it, write `C2-C3: bridge`" in (
        warned(f"{RIVER}: river; C1-C2-C3: road")
    )


def test_what_is_no_gap(warned):
    assert warned("south of B2-C2: river") == []
    assert warned(f"{BROKEN}: ridge") == []
    assert warned("B2-C2: river; C2-D2: river") == []
    lake = {"    . . . . .\n     . . . . .\n  h": "    . . ~ . .\n  h"}
    assert warned(f"{BROKEN}: river", lake) == []
    assert warned(f"{RIVER}: river; C2-C3: ford", own("hexsides: {ford: {look: path}}")) == []


@pytest.mark.parametrize("data", ["look: stream", "extends: river", "effects: crosses = false"])
def test_a_packs_own_river(warned, data):
    [said] = warned(f"{BROKEN}: canal", own(f"hexsides: {{canal: {{{data}}}}}"))
    assert "the canal has a gap at C2-C3" in said


def test_a_bank_under_extends_keeps_its_other_sides(warned, tmp_path):
    (tmp_path / "base.yaml").write_text(FIELD.replace("LINES", f"{RIVER}: river"))
    heir = "format: 1\nextends: base.yaml\n"
    assert warned(text=heir + "map: {hexsides: {C3-C2: bridge}}") == []
    assert "gap at C2-C3." in warned(text=heir + "unset: map.hexsides.C3-C2")[0]


def test_a_map_in_parts(warned):
    wall = "east of C1-C2-C3-C4: river"
    assert "5: the map is in 2 parts that never meet, by land or sea: red; blue" in warned(wall)[0]
    assert warned(wall, {"cost: 1": "cost: 1, traits: [flyer]"}) == []
    cut = {". . . . .": ". . x . ."}
    assert "5: the map is in 2 parts that never meet: A1 to B4, D1 to E4" in warned(changes=cut)[0]


def test_homes_are_not_apart_before_anyone_has_a_block(warned):
    homes = "format: 1\nmap: {grid: . . ., cities: {A1: {home: red}, C1: {home: blue}}}\n"
    assert warned(text=homes + "players: {red: {}, blue: {}}\n") == []


def test_a_packs_teleport_joins_the_parts(warned, tmp_path):
    gate = 'sites: {gate: {effects: "on turn_end { teleport(here.blocks, here) }"}}'
    (tmp_path / "gates.yaml").write_text(f"format: 1\npack: {{id: gates}}\n{gate}")
    cut = {". . . . .": ". . x . .", "content:": "packs: [gates.yaml]\ncontent:"}
    assert len(warned(changes=cut)) == 1
    assert warned(changes=cut | {"  hexsides:": "  sites: {A1: gate}\n  hexsides:"}) == []


def test_a_road_that_ends_at_a_seam(warned):
    [said] = warned(text=TILED)
    assert said.startswith("14: the road ends at H2, at a seam between tiles.")
    link = said.split("`")[3]
    assert warned(text=TILED, changes={"players:": f"  hexsides: {{{link}}}\nplayers:"}) == []
    assert warned(text=TILED, changes={"C2-B2-A2": "C2-B2-A2-A3-sw"}) == []


def test_a_road_that_stops_short_of_a_tiles_rim(warned):
    tiles = TILED[TILED.index("tiles:\n") : TILED.index("map:")]
    pack = "format: 1\npack: {id: moors}\n" + tiles
    assert "ends at A2, on the tile's rim" in warned(text=pack)[0]
    assert warned(text=pack, changes={"B2-A2": "B2-A2-w"}) == []


def test_no_victory_points_on_tiles_names_the_switch(warned):
    duel = "format: 1\nextends: duel\nrules: {victory_points: none}\n"
    assert warned(text=duel) == [
        "3: a map of tiles sets its own target, so 15 points still win."
        " for no target, write `points_per_two_tiles: none`"
    ]
    assert warned(text=duel, changes={"victory_points": "points_per_two_tiles"}) == []


@pytest.mark.parametrize("name", ["case", "case.yml", "cases.yaml", "other"])
def test_a_missing_pack_is_never_taken_for_a_scenario(tmp_path, name):
    (tmp_path / "other.yaml").write_text(FIELD)
    path = written(tmp_path, f"packs: [{name}]\n" + FIELD.replace("LINES", "{}"))
    hint = wkrules("check", path).stderr.partition("hint:")[2]
    assert hint
    assert ".yaml" not in hint

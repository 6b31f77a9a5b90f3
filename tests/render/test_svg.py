import json
import re
from dataclasses import replace
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from wkrules import shipped
from wkrules.board.hexes import DIRECTIONS, beside
from wkrules.documents import Problems
from wkrules.engine import BattleView, opening_view
from wkrules.render.svg import geometry, ground, liveries, looks, sheet
from wkrules.render.svg.blocks import BLOCK, bold_face, edges, face
from wkrules.render.svg.ground import Scenery
from wkrules.render.svg.paint import Style
from wkrules.scenario.loading import load

UNIT = {"steps": 4, "combat": "B2", "move": 2, "cost": 1}


@pytest.fixture
def opening(tmp_path):
    def make(content=(), board=(), players=None, name="Levy"):
        scenario = {
            "format": 1,
            "content": {"units": {"levy": UNIT | {"name": name}}, **dict(content)},
            "map": {"grid": ". f .", **dict(board)},
            "players": players or {"red": {"blocks": {"one": {"unit": "levy", "at": "A1"}}}},
        }
        (tmp_path / "case.yaml").write_text(json.dumps(scenario))
        loaded = load(tmp_path / "case.yaml", Problems())
        return opening_view(loaded.config, None), loaded.config.rules

    return make


def drawn(seen, rules, title="Title"):
    return ElementTree.fromstring(sheet(seen, rules, title, "Caption").encode())


def of_class(element, name):
    return [one for one in element.iter() if name in one.get("class", "").split()]


def words(element):
    return [one.text for one in element.iterfind(".//{*}text")]


def test_neighbours_share_two_corners():
    def corners(hex_):
        x, y = geometry.centre(hex_)
        return [(x + dx, y + dy) for dx, dy in geometry.CORNERS]

    for hex_ in ("B2", "C3"):
        for other in (beside(hex_, direction) for direction in DIRECTIONS):
            assert sum(dist(a, b) < 0.01 for a in corners(hex_) for b in corners(other)) == 2


def test_a_hit_turns_a_block_by_one_edge():
    assert edges(4, 4) == [4, 3, 2, 1]
    assert edges(3, 4) == [3, 2, 1, 4]
    assert edges(1, 3) == [1, 0, 3, 2]


@pytest.mark.parametrize("steps", [1, 4, 8])
def test_the_top_pips_stand_out_and_keep_to_the_block(steps):
    drawn = face(liveries({"red": "red"}, {})["red"], "Levy", "C1", [steps, 3, 2, 1])
    pips = [(float(x), float(r)) for x, r in re.findall(r'cx="(\S+)" cy="-26" r="(\S+)"', drawn)]
    assert all(abs(x) + r < BLOCK / 2 for x, r in pips)
    assert pips[0][1] > (2 if steps <= 4 else 1) * pips[-1][1]


def test_a_face_shows_its_strength_on_top_with_its_name_rating_and_letter(opening):
    players = {"red": {"blocks": {"one": {"unit": "levy", "at": "A1", "steps": 2}}}}
    (block,) = of_class(drawn(*opening(players=players)), "block")
    upright = [pips for pips in of_class(block, "pips") if "rotate" not in pips.get("transform")]
    assert [len(pips) for pips in upright] == [2]
    assert words(block) == ["Levy", "R", "B2"]


@pytest.mark.parametrize("each", [1, 3, 6, 9])
def test_a_battle_keeps_its_blocks_apart_and_shows_them_all(opening, each):
    seen, rules = opening(players={"red": {"blocks": {"one": {"unit": "levy", "at": "A1"}}}})
    crowd = [replace(seen.blocks[0], owner=owner) for owner in ("red", "blue") for _ in range(each)]
    battles = {"A1": BattleView(("blue",), ("red",), ())}
    sides = {"red": "red", "blue": "blue"}
    picture = drawn(replace(seen, sides=sides, blocks=tuple(crowd), battles=battles), rules)
    (stack,) = of_class(picture, "pieces")[0]
    cells = [cell for cell in stack if of_class(cell, "block")]
    assert "B" in words(cells[0]) and "R" in words(cells[-1]) and of_class(stack, "battle")
    spots = [[*map(float, re.findall(r"-?[\d.]+", c.get("transform"))), 1][:3] for c in cells]
    for (ax, ay, scale), (bx, by, _) in combinations(spots, 2):
        assert max(abs(ax - bx), abs(ay - by)) >= BLOCK * scale
    close_up = of_class(of_class(picture, "legend")[0], "block")
    assert len(close_up if each > 3 else cells) == 2 * each


def test_the_legend_has_only_what_is_there(opening):
    board = {"hexsides": {"A1-B1": "river"}, "cities": {"C1": {"value": 2}}}
    listed = set(words(of_class(drawn(*opening(board=board)), "legend")[0]))
    assert {"Clear", "Forest", "River", "City's value", "red"} <= listed
    assert not {"Sea", "Road", "Henge", "Port", "Its holder", "Hidden block"} & listed


def test_terrain_is_drawn_by_its_look_and_not_its_id(opening):
    seen, rules = opening()
    renamed = {"wood" if id_ == "forest" else id_: one for id_, one in rules.terrain.items()}
    twin = replace(seen, terrain={**seen.terrain, "B1": "wood"}), replace(rules, terrain=renamed)
    assert ground(*twin) == ground(seen, rules)


def test_a_feature_with_no_look_of_its_own_shows_its_symbol(opening):
    bare = {"limit": 1, "stacking": 4}
    content = {
        "terrain": {
            "lava": bare | {"symbol": "火"},
            "ice": bare | {"symbol": "<"},
            "jungle": {"extends": "forest", "symbol": "j"},
        },
        "hexsides": {"ward": {"symbol": "!"}},
        "sites": {"shrine": {"name": "Shrine"}},
    }
    board = {"grid": ". 火 < j f", "hexsides": {"A1-B1": "ward"}, "sites": {"A1": "shrine"}}
    seen, rules = opening(content, board)
    shown = set(words(of_class(drawn(seen, rules), "ground")[0]))
    assert shown == {"火", "<", "j", "!", "S", *seen.terrain}
    styles = Scenery.of(rules).terrain
    assert styles["lava"].colour != styles["ice"].colour


def test_every_look_in_the_schema_has_its_own_drawing():
    schema = json.loads((shipped.SCHEMAS / "pack.schema.json").read_text("utf-8"))
    offered = re.findall(r'"look": \{[^{}]*?"enum": (\[.*?\])', json.dumps(schema))
    terrain, hexsides, sites = map(json.loads, offered)
    for names, draw in [
        ([*terrain, ""], looks.terrain),
        ([*hexsides, ""], lambda style: looks.along(style, "#000000") + looks.over(style)),
        (sites, looks.site),
    ]:
        assert len({draw(Style(name, "#808080", "")) for name in names}) == len(names)


def test_players_differ_in_colour_and_letter_even_with_one_army():
    names = ["blue", "brown", "black", "曹操", "曹丕", "孙权", *(f"p{n}" for n in range(8))]
    given = liveries({name: name for name in names}, dict.fromkeys(names, "#c8372d"))
    assert len({one.colour for one in given.values()}) == len(names)
    assert len({one.letter for one in given.values()}) == len(names)
    assert given["孙权"].letter == "孙"


def test_a_seat_named_for_a_colour_has_it_unless_it_asks_for_another(tmp_path):
    (tmp_path / "named.yaml").write_text("""\
format: 1
packs: [elves, amazons]
map: {grid: ". ."}
players:
  queen: {army: amazons}
  Red: {army: elves}
  gold: {army: elves}
  blue: {army: elves, colour: "#123456"}
  king: {army: elves}
""")
    config = load(tmp_path / "named.yaml", Problems()).config
    given = liveries(config.side, {name: seat.colour for name, seat in config.seats.items()})
    queen, *others = (one.colour for one in given.values())
    assert others == ["#c8372d", "#d4a017", "#123456", "#2e8b45"] and queen not in others


def test_an_authors_text_stays_text(opening):
    odd = '</text><script a="b">&\x1b\x00\uffff\u202e' + "长" * 70
    content = {"sites": {"shrine": {"name": odd, "symbol": "&"}}}
    board = {"cities": {"A1": {"name": odd, "value": 1}}, "sites": {"B1": "shrine"}}
    seen, rules = opening(content, board, name=odd)
    picture = drawn(seen, rules, odd)
    tags = {one.tag.partition("}")[2] for one in picture.iter()}
    shapes = {"rect", "circle", "ellipse", "path", "polygon"}
    assert tags <= {"svg", "title", "g", "defs", "use", "text", *shapes}
    assert picture.find("{*}title").text.startswith('</text><script a="b">&\\x1b\\x00')
    assert max(len(one or "") for one in words(picture)) < 70
    assert all(one.get("href").startswith("#") for one in picture.iterfind(".//{*}use"))


@pytest.mark.parametrize(
    "lines", [["Man at", "Arms"], ["Necro-", "mancer"], ["长弓手", "护卫队"], ["Pikeman"]]
)
def test_a_long_name_takes_two_lines(opening, lines):
    name = (" " if lines[0] == "Man at" else "").join(lines).replace("-", "")
    (block,) = of_class(drawn(*opening(name=name)), "block")
    assert words(block)[:-2] == lines


@pytest.mark.parametrize(
    ("name", "short"),
    [("Court Mage", "CMag"), ("宮廷法師", "宮廷法師"), ("月之女祭司", "月之女祭司")],
)
def test_a_small_face_abbreviates_letters_but_keeps_a_chinese_name_whole(name, short):
    small = bold_face(liveries({"red": "red"}, {})["red"], name, "A1", 3)
    assert ElementTree.fromstring(small).findtext("text") == short

import pytest
from rich.cells import cell_len

from wkrules.engine import opening_view
from wkrules.render.glance import glance
from wkrules.render.hexmap import text_map
from wkrules.render.position import position


def drawn(loaded, width=80, player=None, draw=text_map):
    lines = draw(opening_view(loaded.config, player), loaded.config.rules, width)
    return [line.plain for line in lines]


def test_a_small_map(scenario):
    cities = {"A1": {"name": "Ash", "value": 2, "home": "red"}}
    board = {"grid": ". . f\n ~ . x", "cities": cities, "sites": {"B2": "henge"}}
    board["hexsides"] = {"A1-B1": "river", "B1-B2": "road"}
    assert drawn(scenario(map=board)) == [
        r"   / \     / \     / \ ".rstrip(),
        r" / A1  \ / B1  \ / C1  \ ".rstrip(),
        r"|  Ash  ~       |       |",
        r"|  1R   ~       |  1B   |",
        r" \. R*2/ \. . .= \f f f/",
        r"   \ / A2  \ = B2  \ /",
        r"    |       |   Π   |",
        r"    |       |       |",
        r"     \~ ~ ~/ \. . ./",
        r"       \ /     \ /",
        "",
        "Terrain   . Clear   f Forest   ~ Sea",
        "Hexsides  = Road   ~ River",
        "Places    Π Henge   * city (holder before, value after)",
        "Players   R red   B blue   (2R is two blocks)",
    ]


@pytest.mark.parametrize("name", ["京", "京都", "京都の大きな町", "Cafe\u0301 du Nord"])
def test_wide_and_combining_characters_line_up(scenario, name):
    cities = {"A1": {"name": name, "value": 2}, "B1": {"name": "Oak", "value": 3}}
    lines = drawn(scenario(map={"grid": ". . .", "cities": cities}), draw=position)
    assert [cell_len(part) for part in lines[2].split("|")] == [0, 7, 7, 7, 0]
    rows = [line for line in lines if line.startswith(("A1", "B1"))][:2]
    assert cell_len(rows[0].rpartition("2")[0]) == cell_len(rows[1].rpartition("3")[0])


@pytest.mark.parametrize("width", [40, 80, 100, 250])
def test_a_huge_map_fits_and_shows_each_hex_once(scenario, width):
    grid = "\n".join(" " * (row % 2) + " ".join("f" * 56) for row in range(16))
    lines = drawn(scenario(map={"grid": grid}), width)
    assert max(map(cell_len, lines)) <= width
    text = "\n".join(lines)
    assert text.count("|f") + text.count("f f f") == 56 * 16
    assert "BD" in text and "16" in text


def test_hidden_blocks_are_counted_but_not_named(scenario):
    text = "\n".join(drawn(scenario(), player="red", draw=position))
    assert "1B" in text and "1 hidden" in text and "Spearman" in text
    assert "archer" not in text and "Bowman" not in text


def test_players_with_one_initial_get_different_letters(scenario):
    players = {name: {"blocks": {}} for name in ("blue", "black", "lime", "東")}
    legend = drawn(scenario(map={"grid": ". ."}, players=players))[-1]
    assert legend.endswith("B blue   A black   L lime   C 東")


def test_variables_are_listed(scenario):
    lines = drawn(scenario(variables={"omens": {"start": 3}}), draw=position)
    assert lines[-1].split() == ["Omens", "3"]


def glanced(loaded, width, height, focus=()):
    seen = opening_view(loaded.config, None)
    return [one.plain for one in glance(seen, loaded.config.rules, width, height, focus, "Part.")]


def test_a_squat_map(scenario):
    cities = {"A1": {"name": "Ash", "value": 2, "home": "red"}}
    board = {"grid": ". . f\n ~ . x", "cities": cities, "sites": {"B2": "henge"}}
    board["hexsides"] = {"A1-B1": "river", "B1-B2": "road"}
    assert glanced(scenario(map=board), 80, 6) == [
        r"  /A1 \   /B1 \   /C1 \ ".rstrip(),
        r"|R*2 1R ~       |  1B   |",
        r"  \.../A2 \...=B2 \fff/",
        r"    |       |   Π   |",
        r"      \~~~/   \.../",
        "A1 Ash",
    ]


@pytest.mark.parametrize("focus", ["A1", "M9", "Z16"])
def test_a_glance_at_a_huge_map_fits_and_holds_its_focus(scenario, focus):
    grid = "\n".join(" " * (row % 2) + " ".join("f" * 26) for row in range(16))
    loaded = scenario(map={"grid": grid})
    lines = glanced(loaded, 80, 12, [focus])
    assert len(lines) <= 12 and max(map(cell_len, lines)) <= 80
    assert f"/{focus:3}\\" in "\n".join(lines) and lines[-1] == "Part."
    assert glanced(loaded, 80, 6) == []

"""`wkrules print`, read back as a browser would read it."""

import re
import zipfile
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

import pytest

NASTY = "<script>x</script> & *京都*"
PACK = f"""\
format: 1
pack: {{id: odd, name: "{NASTY}"}}
terrain:
  lava: {{symbol: L, limit: 1, stacking: 2, text: It burns., effects: "move_cost = 3"}}
traits:
  fireproof: {{effects: "move_cost = 1 if terrain == lava"}}
spells:
  zap: {{level: 2, phase: combat, text: "{NASTY}", effect: "strike(dice=2, firepower=2)"}}
units:
  mage: {{name: "{NASTY}", steps: 3, combat: B2, move: 2, cost: 2, traits: [wizard], spells: [zap]}}
  champion: {{steps: 4, combat: C3, move: 2, cost: 5, traits: [hero]}}
  guard: {{name: 天朝禁卫军重装铁甲骑兵, steps: 4, combat: C1, move: 1, cost: 1}}
  camel: {{steps: 2, combat: C1, move: 3, cost: 1, effects: "stops = false if terrain == desert"}}
cards:
  omen: {{text: Nothing comes of it., figures: {{value: 7}}}}
decks:
  omens: {{cards: {{omen: 4}}}}
"""
ARMY = "armies: {pale: {colour: '#fffff0', blocks: {guard: 70, mage: 1}}}\n"
GAME = """\
format: 1
packs: [./odd.yaml]
rules: {rounds: 5}
map: {grid: ". . . . .", cities: {A1: {name: Ash, value: 2, home: red, gold: 3}}}
players:
  red:
    pool: {camel: 2}
    blocks:
      first: {unit: guard, at: A1, steps: 2}
      late: {unit: guard, at: [A1, B1], turn: 4, count: 2}
      early: {unit: camel, enter: A1..D1, turn: 2}
  blue:
    blocks:
      sage: {unit: mage, deploy: E1}
      ambush: {unit: champion, waiting: true}
"""
SCHEDULE = [
    f"At set-up: blue places {NASTY} (3 steps) in E1.",
    "From turn 2: red may bring on Camel (2 steps) at any hex from A1 to D1.",
    "Turn 4: red gets 2 × 天朝禁卫军重装铁甲骑兵 (4 steps) "
    "at the first of A1 and B1 with no enemy.",
]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        if tag != "meta":
            self.tree.start(tag, dict(attrs))

    def handle_endtag(self, tag):
        assert self.tree.end(tag).tag == tag

    def handle_data(self, data):
        self.tree.data(data)


@pytest.fixture
def kit(wkrules, write):
    write("odd.yaml", text=PACK)
    write("game.yaml", text=GAME)

    def printed(*arguments):
        result = wkrules("print", *arguments, "-o", "kit.html")
        assert result.exit_code == 0, result.output
        reader = _Reader()
        reader.feed(Path("kit.html").read_text("utf-8").partition("\n")[2])
        return reader.tree.close()

    return printed


def words(node):
    return " ".join("".join(node.itertext()).split())


def of_class(node, name):
    return [one for one in node.iter() if name in one.get("class", "").split()]


def labels(page):
    return Counter(label.findtext("title") for label in of_class(page, "label"))


def chart(page):
    rows = (row for table in of_class(page, "chart") for row in table.iterfind("tbody/tr"))
    return {words(row[1]): [words(cell) for cell in row[2:]] for row in rows}


def test_a_set_has_a_label_for_each_block_in_its_armys_colour(kit):
    page = kit("champions")
    colours = {
        one.findtext("title"): one.find("rect").get("fill") for one in of_class(page, "label")
    }
    assert labels(page).total() == len(colours) == 21
    assert colours["Deadeye"] == colours["Chimera"] == "#2e8b45"
    assert sorted(Counter(colours.values()).values()) == [3] * 7
    assert [words(card[0][0]) for card in of_class(page, "card")] == ["Strongbox", "Magic sword"]


def test_turning_a_label_shows_the_steps_that_the_engine_gives_it(kit):
    found = {one.findtext("title"): one for one in of_class(kit("odd.yaml"), "label")}
    pips = {name: [len(edge) for edge in of_class(one, "pips")] for name, one in found.items()}
    assert pips == {
        NASTY: [3, 2, 1, 0],
        "Champion": [1, 0, 0, 0],
        "天朝禁卫军重装铁甲骑兵": [4, 3, 2, 1],
        "Camel": [2, 1, 0, 0],
    }
    assert "B+2" in [line.text for line in found[NASTY].iter("text")]
    lines = [line.text for line in found["天朝禁卫军重装铁甲骑兵"].iter("text") if line.text]
    assert lines[0] + lines[1] == "天朝禁卫军重装铁甲骑兵"


def test_authors_words_stay_text_and_the_file_needs_no_other(kit):
    page = kit("game.yaml")
    assert not list(page.iter("script"))
    assert NASTY in words(of_class(page, "card")[0])
    links = [one.get("href") or one.get("src") for one in page.iter()]
    ids = {f"#{one.get('id')}" for one in page.iter()}
    assert set() < set(filter(None, links)) <= ids


@pytest.mark.parametrize(("size", "sheets"), [("20", 2), ("12.5", 1), ("60", 13)])
def test_labels_have_the_size_asked_and_each_sheet_a_ruler(kit, write, size, sheets):
    write("odd.yaml", text=PACK + ARMY)
    page = kit("odd.yaml", "--label-size", size)
    assert {(x.get("width"), x.get("height")) for x in of_class(page, "label")} == {
        (f"{size}mm",) * 2
    }
    assert labels(page).total() == 73
    assert [len(of_class(one, "ruler")) for one in of_class(page, "labels")] == [1] * sheets


def test_a_scenario_has_every_piece_its_schedule_and_its_deck(kit):
    page = kit("game.yaml")
    assert labels(page) == {"天朝禁卫军重装铁甲骑兵": 3, "Camel": 3, NASTY: 1, "Champion": 1}
    sheet = of_class(page, "page")[0]
    assert [words(item) for item in sheet.iter("li")][:3] == SCHEDULE
    assert "Ash (A1) with 3 gold" in words(sheet)
    assert "Rounds: 5." in words(sheet)
    assert len(of_class(of_class(page, "deck")[0], "card")) == 4


def test_the_chart_follows_the_rules_in_play(kit, write):
    usual = chart(kit("game.yaml"))
    assert usual["Forest"][:4] == ["must stop", "1", "4", "No"]
    assert "Woodfolk: open, +1 firepower." in usual["Forest"][4]
    assert "By road or bridge: open." in usual["Mountain"][4]
    assert "Hero, Flyer, Camel: open." in usual["Desert"][4]
    assert usual["Lava"][0] == "costs 3 moves"
    assert usual["Lava"][4].endswith("Flyer, Fireproof: open. It burns.")
    assert usual["Ridge"] == ["closed", "1", "", "Barred", "Mountainfolk, Hero, Flyer: open."]
    rules = """special_rules:
  paths:
    effects: |
      stops = false if terrain == forest
      stacking += 1 if terrain == forest
      hexside_limit = 3 if hexside == road
      move_cost = 2 if terrain == forest and player == blue
      move_cost = 9 if hex == A1
"""
    write("game.yaml", text=GAME + rules)
    changed = chart(kit("game.yaml"))
    assert changed["Forest"][:3] == ["open", "1", "5"]
    assert "blue: costs 2 moves." in changed["Forest"][4]
    assert "Stops" not in changed["Forest"][4]
    assert (changed["Road"][1], changed["Clear"]) == ("3", usual["Clear"])


def test_a_unit_that_only_a_spell_brings_has_a_label_if_the_spell_is_in_play(kit, write):
    text = GAME.replace("odd.yaml", "odd.yaml, barbarians")
    assert "Ancestor" not in labels(kit(write("game.yaml", text=text)))
    assert (
        labels(kit(write("game.yaml", "pool: {camel: 2}", "army: barbarians", text)))["Ancestor"]
        == 1
    )


def test_a_patch_prints_only_what_it_changes(kit, write):
    patch = "format: 1\npack: {id: dear, requires: [elves]}\n"
    patch += "patch: {units: {glade_guard: {cost: 3}}}\n"
    assert labels(kit(write("dear.yaml", text=patch))) == {"Glade Guard": 2}


def test_a_wide_map_is_turned_to_fit_one_page(kit, write):
    write("game.yaml", ". . . . .", ". " * 60, GAME)
    (picture,) = of_class(kit("game.yaml"), "map")[0]
    assert picture.get("height") == "252mm"
    assert float(picture.get("width").removesuffix("mm")) < 186


def test_a_spreadsheet_prints_as_a_set(kit, write):
    write("owls.csv", text="army,name,steps,combat,move,cost,count\nelves,Mist Owl,2,B1,4,2,3\n")
    assert labels(kit("owls.csv")) == {"Mist Owl": 3}


def test_a_zipped_pack_goes_before_its_tests(kit):
    with zipfile.ZipFile("odd.zip", "w") as archive:
        archive.writestr("odd/pack.yaml", PACK)
        archive.writestr("odd/tests/game.yaml", GAME.replace("./odd.yaml", ".."))
    assert labels(kit("odd.zip")).total() == 4


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["case.yaml", "-o", "case.yaml"], "must end in .html"),
        (["case.yaml", "-o", "kit.html", "--label-size", "nan"], "from 10 to 60"),
        (["case.yaml", "-o", "nowhere/kit.html"], "cannot write nowhere/kit.html"),
        (["champion", "-o", "kit.html"], "did you mean `champions`?"),
        ([".", "-o", "kit.html"], "holds 2 scenarios"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(wkrules, write, arguments, complaint):
    write(), write("other.yaml")
    result = wkrules("print", *arguments)
    assert result.exit_code != 0
    assert complaint in result.output
    assert not list(Path().rglob("*.html"))


@pytest.mark.usefixtures("kit")
def test_the_briefing_gives_the_schedule_but_not_an_enemys_blocks(wkrules):
    def told(*arguments):
        part = wkrules("run", "game.yaml", *arguments).stdout.split("Reinforcements")[1]
        return re.split(" ?- ", " ".join(part.split("\n\n")[0].split()))[1:]

    assert told() == [*SCHEDULE, "When a rule calls for it: blue gets Champion (1 step)."]
    assert told("--as", "red") == ["At set-up: blue places 1 block in E1.", *SCHEDULE[1:]]

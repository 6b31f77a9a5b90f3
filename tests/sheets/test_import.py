"""Sheets as people save them, and their mistakes."""

import datetime
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from wkrules import load_scenario
from wkrules.analysis import coverage
from wkrules.documents import Problems
from wkrules.scenario import saved_rules
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load
from wkrules.sheets.cells import MAX_UNPACKED
from wkrules.sheets.figures import split_figures

FILES = Path(__file__).with_name("files")
CLEAN = (FILES / "ok" / "clean.csv").read_text("utf-8")
HEADER = "Army,Name,Combat,Steps,Move,Cost,Traits,Spells,Count"
FIVE = {
    "thorn_stalker": ("Thorn Stalker", "A2", 3, 3, 3, ["woodfolk"]),
    "mist_owl": ("Mist Owl", "B1", 2, 4, 2, ["flyer", "woodfolk"]),
    "bog_shaman": (
        "Bog Shaman",
        "B+1",
        3,
        2,
        2,
        ["wizard", "amphibian"],
        ["black_fire", "bloodlust"],
    ),
    "götterhammer": ("Götterhammer", "D4", 4, 1, 4),
    "骨龍": ("骨龍", "B3", 4, 3, 6, ["flyer", "chaos"]),
}


def assert_is_the_five(pack):
    assert {id_: tuple(unit.values()) for id_, unit in pack["units"].items()} == FIVE
    (only,) = pack["sets"].values()
    assert only["blocks"] == {
        "elves": {"thorn_stalker": 2, "mist_owl": 1},
        "orcs": {"bog_shaman": 1},
        "dwarves": {"götterhammer": 1},
        "undead": {"骨龍": 1},
    }


def errors_at(output):
    return re.findall(r"cell (\S+): error", output)


def workbook(*rows, title="Blocks"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in (HEADER.split(","), *rows):
        book.active.append(row)
    return book


def saved(book):
    book.save("mine.xlsx")
    return Path("mine.xlsx")


@pytest.mark.parametrize("path", sorted((FILES / "ok").iterdir()), ids=lambda path: path.name)
def test_each_way_of_saving_gives_the_same_five_units(imported, path):
    assert_is_the_five(imported(path))


@pytest.mark.parametrize(
    ("name", "parts"),
    {
        "bad-rating.csv": ["cell C3", "a rating such as B2"],
        "misspelt-trait.csv": ["cell G2", "did you mean `woodfolk`"],
        "no-cost-column.csv": ["`cost` is missing", "Army, Name, Combat, Steps, Move, Traits"],
        "big5.csv": ["not UTF-8", '"CSV UTF-8"', "workbook"],
        "one-name-two-blocks.csv": ["rows 3 and 7"],
    }.items(),
)
def test_a_bad_file_is_refused_with_its_cause(refused, name, parts):
    output = refused(FILES / "bad" / name)
    assert [part for part in parts if part not in output] == []
    assert output.count("error:") == 1


def test_an_untidy_file_gives_the_same_five_units(imported):
    text = (
        "sep=|\r\nName|Qty|Army|Rating|Steps (max)|Move|Cost|Trait 1|Trait 2|Spells|Notes\r\n"
        "|| Elves\r\nThorn Stalker||Elves|a 2|3.0|3,0|３|Woodfolk|-|n/a|bought in May\r\n"
        "Mist  Owl||elves|B1|2E+00|4|2|flyer|woodfolk\r\n"
        "Name|Count|Army|Combat|Steps|Move|Cost|Traits|Spells\r\n"
        "THORN STALKER||Elves|A2|3|3|3|woodfolk\r\n"
        'Bog Shaman||Orcs|B+1|3|2|2|wizard amphibian|"Black Fire\nBloodlust"\r\n'
        "Go\u0308tterhammer||Dwarves|D4|4|1|4\r\n骨龍||Undead|Ｂ３|4|3|6|flyer、chaos\r\nTotal|6"
    )
    assert_is_the_five(imported(text))


def test_the_sheet_s_mistakes_and_the_checker_s_come_in_one_go(refused, wkrules):
    output = refused(
        f"sep=,\n{HEADER},Trait 2,Kind,Pattern,Figures,Effect\n"
        "Elvs,One,A9,5,x,,wizrd,fireblal,-1,flyre\n"
        "Orcs,Two,A1,1,1,1,,,,,,,,firepower += nope\n"
        ",Zap,,,,,,,,,spell,volley,dise 4\n"
        ",Zip,,,,,,,,,spell,voley\n"
        ",Zop,,,,,,,,,spell\n"
        "Orcs,,A1,1,1,1\n"
        "Orcs,Three,A1,1,1,1,,volley,,,,,,,stray\n"
    )
    cells = ["A2", "C2", "D2", "E2", "F2", "G2", "H2", "I2", "J2", "N3", "M4", "L5", "L6", "B7"]
    assert errors_at(output) == [*cells, "H8", "O8"]
    for guess in ("Elves", "wizard", "fireball", "flyer", "dice", "volley"):
        assert f"did you mean `{guess}`" in output
    problems = json.loads(wkrules("check", "mine.csv", "--json").stdout)["problems"]
    assert [(one["cell"], one["line"], one["column"]) for one in problems[:2]] == [
        ("A2", 2, 1),
        ("C2", 2, 3),
    ]


def test_a_quotation_mark_cannot_swallow_the_rows_after_it(refused):
    output = refused(f'{HEADER},Text\nElves,A,A1,1,1,1,,,1,"Tall\nElves,B,A1,1,1,1\n')
    assert errors_at(output) == ["J2"]


def test_what_excel_does_to_cells(imported, refused, wkrules):
    book = workbook(
        ["Elves", "Owl", "B1", 2.0, "4", 0.1 * 3 * 10], [None, 1066, "B1", 2, 4, "=1+2"]
    )
    book.active.merge_cells("A2:A3")
    book.active.row_dimensions[3].hidden = True
    book.create_sheet("Old").append(HEADER.split(","))
    book["Old"].append(["Orcs", "Gone", "B1", 2, 4, 1])
    book["Old"].sheet_state = "hidden"
    assert "Blocks!F3: error: this cell holds a formula that has never" in refused(saved(book))

    with zipfile.ZipFile("mine.xlsx") as old, zipfile.ZipFile("cached.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>3</v>", old.read(name)))
    pack = imported(Path("cached.xlsx"))
    assert pack["sets"]["cached"]["blocks"] == {"elves": {"owl": 1, "my_1066": 1}}
    assert [(u["steps"], u["move"], u["cost"]) for u in pack["units"].values()] == [(2, 4, 3)] * 2
    warnings = wkrules("check", "cached.xlsx").output
    assert "Blocks!B3: warning: this row is hidden" in warnings
    assert "the sheet `Old`" in warnings

    book = workbook(
        ["Elves", datetime.date(2024, 3, 1), "B1", datetime.date(2024, 1, 2), "#REF!", 2.5]
    )
    output = refused(saved(book))
    assert errors_at(output) == ["Blocks!B2", "Blocks!D2", "Blocks!E2", "Blocks!F2"]
    assert "holds a date" in output


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", CLEAN.encode(), "not an Excel workbook"),
        ("a.xlsx", (FILES / "ok" / "workbook.xlsx").read_bytes()[:3000], "damaged"),
        ("a.csv", (FILES / "ok" / "workbook.xlsx").read_bytes(), "not a CSV file"),
        ("a.xls", b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel file"),
        ("a.csv", b"", "no row of column names"),
        ("a.csv", HEADER.encode(), "has no blocks"),
    ],
    ids=range(6),
)
def test_a_file_that_is_not_what_it_seems(refused, name, data, cause):
    Path(name).write_bytes(data)
    assert cause in refused(Path(name))


def test_a_strict_workbook_is_not_taken_for_an_empty_one(refused):
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    with zipfile.ZipFile(saved(workbook())) as old, zipfile.ZipFile("strict.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(usual, rb"purl.oclc.org/ooxml/\1", old.read(name)))
    assert "Strict Open XML" in refused(Path("strict.xlsx"))


def test_a_workbook_may_have_a_sheet_for_each_army(imported):
    book = openpyxl.Workbook()
    for army, rating in (("Elves", "A+1"), ("Orcs", "B+1")):
        book.create_sheet(army).append(["Name", "Combat", "Steps", "Move", "Cost", "Lore"])
        book[army].append(["Mage", rating, 4, 2, 2, "Old"])
    blocks = imported(saved(book))["sets"]["mine"]["blocks"]
    assert blocks == {"elves": {"elves_mage": 1}, "orcs": {"orcs_mage": 1}}


def test_a_workbook_that_unpacks_past_the_limit_is_not_opened(refused):
    with zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/workbook.xml", bytes(MAX_UNPACKED + 1))
    assert "limit of 20 MB" in refused(Path("big.xlsx"))


def test_nothing_is_overwritten(wkrules):
    Path("out.yaml").write_text("mine")
    assert wkrules("import", FILES / "ok" / "clean.csv", "-o", "out.yaml").exit_code == 2
    assert Path("out.yaml").read_text() == "mine"
    assert wkrules("import", FILES / "ok" / "clean.csv", "-o", "out.yaml", "--force").exit_code == 0
    pools = load_scenario("seven-kings", packs="out.yaml").start().view(None).pools
    assert [pool.get("thorn_stalker") for pool in pools.values() if "thorn_stalker" in pool] == [2]


def test_a_row_may_use_change_or_share_the_name_of_a_shipped_block(imported):
    pack = imported(
        f"{HEADER},Id\nElves,Deadeye\nElves,Ranger,A1,3,3,1\n"
        "Orcs,Hydra,C3,4,2,5,,,2,catalogue.hydra\n"
        "Elves,Mage,A+1,4,2,2\nOrcs,Mage,B+1,4,2,2\n"
    )
    assert pack["sets"]["mine"]["blocks"] == {
        "elves": {"deadeye": 1, "my_ranger": 1, "elves_mage": 1},
        "orcs": {"hydra": 2, "orcs_mage": 1},
    }
    assert pack["patch"] == {"units": {"hydra": {"cost": 5, "traits": []}}}
    assert pack["pack"]["requires"] == ["catalogue"]


def test_spells_and_abilities_are_made_from_patterns_in_one_csv(imported):
    pack = imported(
        f"{HEADER},Kind,Pattern,Figures,Level\n"
        "Elves,Seer,A+1,3,2,2,Wizard; Ambusher,Fireball; Call\n"
        ',Fireball,,,,,,,,spell,Volley,"5 dice, aimed, except Blood Drinker",2\n'
        ",Call,,,,,,,,spell,summon,unit Glade Guard\n"
        ',Ambusher,,,,,,,,ability,bonus,"firepower +1, terrain forest, swamp"\n'
    )
    assert pack["units"]["seer"]["spells"] == ["my_fireball", "call"]
    assert pack["spells"]["my_fireball"] == {
        "name": "Fireball",
        "extends": "patterns.volley",
        "figures": {"dice": 5, "aimed": True, "except": "blood_drinker"},
        "level": 2,
    }
    assert pack["spells"]["call"]["figures"] == {"unit": "glade_guard"}
    assert pack["traits"]["ambusher"]["figures"] == {"firepower": 1, "terrain": ["forest", "swamp"]}


@pytest.mark.parametrize(
    "text",
    [
        "full moon 5, in forest or swamp",
        "{full_moon: 5, in: [forest, swamp]}",
        "full\xa0moon\xa05 in forest or swamp",
        "Full-Moon=5; in = forest/swamp",
        "5 full moon\nin forest and swamp",
    ],
)
def test_figures_may_be_typed_in_several_ways(text):
    types = {"full": "", "full_moon": "", "in": "set of terrain"}
    assert split_figures(text, types) == [("full_moon", ["5"]), ("in", ["forest", "swamp"])]


@pytest.mark.parametrize(
    ("text", "figures"),
    {
        "dice 4 firepower 3 aimed": "dice=4 firepower=3 aimed=true",
        "4 dice at firepower 3": "dice=4 firepower=3",
        "+1 die and 2 firepower when attacking": "dice=+1 firepower=2 when=attacking",
        "1 step、dice 2": "steps=1 dice=2",
        "lasts 3 turns": "lasts=3 turns",
        "only Wizard, Step": "only=Wizard|Step",
    }.items(),
)
def test_figures_may_be_typed_as_a_card_says_them(text, figures):
    types = dict.fromkeys(["dice", "firepower", "aimed", "when", "steps", "lasts", "turns"], "")
    found = split_figures(text, types | {"only": "set of trait"})
    assert " ".join(f"{name}={'|'.join(values)}" for name, values in found) == figures


def test_a_ready_made_block_takes_a_cost_and_keeps_the_rest(imported, refused):
    pack = imported(f"{HEADER}\nElves,YETI,,,,7\nOrcs,yeti,,,,7\nOrcs,Saddlebags,,,,9\n")
    assert pack["patch"] == {
        "units": {"yeti": {"cost": 7}},
        "artifacts": {"saddlebags": {"cost": 9}},
    }
    assert pack["sets"]["mine"]["blocks"]["orcs"] == {"yeti": 1, "saddlebags": 1}
    assert errors_at(refused(f"{HEADER}\nElves,Newt,,,,7\n")) == ["C2", "D2", "E2"]


def test_a_mistake_is_shown_as_it_was_typed_and_not_as_yaml(refused):
    output = refused(
        f'{HEADER},Effect,Kind\nElves,Owl,2B,1,1,1,"flyer, Wood flok"\n'
        "Orcs,Gourd,,1,,1,,,,,item\nOrcs,Bat,B1,1,1,1,,,,dice += nope\n"
    )
    shown = [line for line in output.splitlines() if line.startswith(" ")]
    assert shown == ["  2B", "  ^", "  Wood flok", "  ^", "  dice += nope", "          ^"]
    assert errors_at(output) == ["C2", "G2", "B3", "J4"]


def test_a_date_or_a_formula_with_no_value_is_named_in_any_column(refused):
    book = workbook(["=Z1", "Owl", "B1", 2, 4, 2, None, None, 1, datetime.date(2024, 1, 2)])
    book.active["J1"] = "Set"
    output = refused(saved(book))
    assert errors_at(output) == ["Blocks!A2", "Blocks!J2"]
    assert output.count("this cell holds") == 2


def test_reports_place_a_sheet_s_rules_by_their_cells(wkrules):
    Path("mine.csv").write_text(
        'Kind,Name,Level,Phase,Effect,More\nspell,Mend,1,combat,"heal(self, 1)",pattern: Mends.\n'
        'spell,Idle,1,combat,"heal(self, 1)"\n'
    )
    assert "mine.csv, cell B2" in wkrules("show", "mend", "--pack", "mine.csv").output
    rules = load(locate("duel"), Problems(), [str(Path("mine.csv").resolve())]).config.rules
    assert coverage._place(rules.spells["idle"].place) == "mine.csv: cell B3"


def test_no_pack_of_a_bundle_is_silently_left_out(wkrules):
    Path("mine.csv").write_text(CLEAN, "utf-8")
    assert "give its own path" in wkrules("bundle", ".", "-o", "both.zip").output
    assert "spreadsheet's own path" in wkrules("show", "sly", "--pack", ".").output
    Path("lore.yaml").write_text("format: 1\npack: {id: lore}\ntraits: {sly: {}}\n")
    assert wkrules("bundle", "mine.csv", "lore.yaml", "-o", "both.zip").exit_code == 0
    assert "both.zip holds 2 packs" in wkrules("show", "sly", "--pack", "both.zip").output


def test_a_sheet_is_a_pack_wherever_one_is_named_and_a_save_needs_no_sheet(wkrules):
    Path("mine.xlsx").write_bytes((FILES / "ok" / "workbook.xlsx").read_bytes())
    Path("game.yaml").write_text("format: 1\nextends: duel\npacks: [mine.xlsx]\n")
    (card,) = json.loads(wkrules("show", "mist_owl", "--pack", "mine.xlsx", "--json").stdout)
    assert card["cell"].endswith(f"!B{card['line']}")
    assert "`duel --pack mine.xlsx`" in wkrules("run", "mine.xlsx").output
    assert wkrules("bundle", "game.yaml", "-o", "game.zip").exit_code == 0
    kept = json.dumps(saved_rules.encode(load(locate("game.yaml"), Problems())))
    Path("mine.xlsx").unlink()
    for loaded in (saved_rules.decode(json.loads(kept)), load(locate("game.zip"), Problems())):
        assert loaded.config.rules.pool_of("elves").count("thorn_stalker") == 2


def test_a_sheet_may_require_a_pack_of_one_s_own_but_not_itself(wkrules, refused):
    Path("lore.yaml").write_text("format: 1\npack: {id: lore}\ntraits: {sly: {name: Very sly}}\n")
    rows = f"{HEADER},Kind,Requires\nElves,Fox,A1,1,1,1,Very sly\n,Foxes,,,,,,,,pack,"
    assert "requires itself" in refused(f"{rows}mine.csv")
    Path("mine.csv").write_text(f"{rows}lore.yaml")
    Path("packs").mkdir()
    assert wkrules("import", "mine.csv", "-o", "packs/foxes.yaml").exit_code == 0
    assert "requires: [../lore.yaml, elves]" in Path("packs/foxes.yaml").read_text()

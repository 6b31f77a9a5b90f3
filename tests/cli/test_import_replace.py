"""`wkrules import --replace`."""

import re
from pathlib import Path

import pytest

from wkrules import load_scenario
from wkrules.documents import Problems
from wkrules.scenario.loading import load_content

PAGE = Path(__file__).parents[2] / "docs" / "replacing-armies.md"
SHEET = re.search(r"```csv\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]


def test_the_sheet_of_the_docs_and_a_second_army(wkrules, write):
    more = "Undead,Ranger,D1,1,1,1,,,3,\nUndead,Crypt,,,,,,,1,\n"
    write("elves.csv", text=SHEET + more)
    result = wkrules("import", "elves.csv", "--replace", "-o", "elves.yaml")
    assert result.exit_code == 0
    for row in ("Spellsinger +Seer", "Oak Warden +Spears", "Tree Hall .*lacks the trait castle"):
        assert re.search(row, result.stdout)
    rules = load_content(["./elves.yaml"], Problems())[1]
    assert rules.armies["elves"].blocks == ("seer", *["spears"] * 4, "eagles", "ranger", "ranger")
    assert (rules.units["ranger"].traits, rules.units["ranger"].text) == ((), "")
    blocks = load_scenario("alliance", packs="./elves.yaml").start().view(None).as_json()["blocks"]
    units = {block["unit"] for block in blocks}
    assert {"seer", "ranger", "my_ranger", "crypt"} <= units
    assert units.isdisjoint({"spellsinger", "tree_hall", "necromancer", "skeleton"})


def test_an_army_with_a_name_of_its_own_needs_no_import(wkrules, write):
    rows = "Kind,Army,Name,Combat,Steps,Move,Cost,Replaces\narmy,,Wood Folk,,,,,Elves\n"
    write("folk.csv", text=rows + ",Wood Folk,Spears,C2,4,2,1,\n")
    result = wkrules("run", "alliance", "--pack", "folk.csv")
    assert "Wood Folk" in result.stdout and "spears for tree_hall" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "flags", "message"),
    [
        ("Oak Warden", "Oak Wardn", ["--replace"], "J3: error: .*did you mean `Oak Warden`"),
        ("Starfire,1,", "Starfire,1,oak_warden", ["--replace"], "J3: error: another block"),
        ("", "", [], "J3: error: .*import with --replace"),
        ("Count,Replaces", "Set,Notes", ["--replace"], "no block of elves.csv is in an army"),
    ],
)
def test_mistakes_write_nothing(wkrules, write, old, new, flags, message):
    result = wkrules("import", write("elves.csv", old, new, SHEET), *flags, "-o", "elves.yaml")
    assert result.exit_code == 2 and re.search(message, result.stderr, re.S)
    assert not Path("elves.yaml").exists()

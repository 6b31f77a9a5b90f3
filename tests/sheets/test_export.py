"""A pack as a sheet and back again, and the workbook to fill in."""

import csv
import dataclasses
import re
from pathlib import Path

import openpyxl
import pytest
import yaml

from wkrules import shipped
from wkrules.content.kinds import SECTIONS
from wkrules.content.sheet_packs import plain_data
from wkrules.documents import Problems
from wkrules.scenario.loading import load_content

ARMIES = sorted(p.stem for p in (shipped.CONTENT / "armies").glob("*.yaml") if p.stem != "armies")
SETS = sorted(p.stem for p in (shipped.CONTENT / "heroes-and-treasures").glob("*.yaml"))
FORMULAS = [
    "=1+1",
    "+A1",
    "-2+3",
    "@SUM(A1)",
    "'=quoted",
    "＝1",
    "\t=1",
    "#REF!",
    "1-2",
    "a\x1bb\nc",
]


def ruleset(name):
    """All that the compiled entries say, in their order, and the code that they came from."""

    def tidy(value):
        if isinstance(value, dict):
            return {key: tidy(one) for key, one in value.items() if key != "name"}
        if isinstance(value, list):
            return tidy(value[0]) if len(value) == 1 else [*map(tidy, value)]
        return value.strip() if isinstance(value, str) else value

    def facts(entry):
        values = (getattr(entry, field.name) for field in dataclasses.fields(entry))
        return [one for one in values if " at 0x" not in repr(one) and "Source(" not in repr(one)]

    catalogue, rules = load_content([str(name)], Problems())
    pack = catalogue.packs[-1]
    sections = ("units", "artifacts", "spells", "traits", "armies", "sets")
    return {
        "packs": [one.id for one in catalogue.packs],
        "header": (pack.name, pack.text.strip(), pack.version),
        **{key: [facts(one) for one in getattr(rules, key).values()] for key in sections},
        **{
            kind: {
                entry.full_id: tidy(plain_data(table)) for entry, table in catalogue.of_kind(kind)
            }
            for kind in SECTIONS.values()
        },
    }


def there_and_back(wkrules, pack, sheet):
    for words in (("export", pack, "-o", sheet), ("import", sheet, "-o", "back.yaml")):
        result = wkrules(*words)
        assert result.exit_code == 0, result.output
    return "back.yaml"


@pytest.mark.parametrize(
    ("pack", "sheet"),
    [*((pack, "a.csv") for pack in (*ARMIES, *SETS)), ("elves", "a.xlsx")],
)
def test_a_shipped_pack_comes_back_as_the_same_ruleset(wkrules, pack, sheet):
    assert ruleset(there_and_back(wkrules, pack, sheet)) == ruleset(pack)


def test_what_has_no_column_comes_back_too(wkrules):
    Path("odd.yaml").write_text("""\
format: 1
pack: {id: odd, version: "1.10", requires: [elves, patterns]}
terrain:
  bog: {symbol: B, counts_as: swamp}
units:
  sprite: {extends: sprite, traits: {add: wings}, unset: text}
  bare: {extends: ranger, traits: [], spells: zap}
  bird: {steps: 1, combat: A1, move: 1, cost: 0, traits: flyer}
traits:
  wings: {name: Flyer, effects: [move += 1, dice += 1]}
spells:
  zap: {extends: patterns.volley, figures: {aimed: true, cast_in: [bog, forest], only: []}}
armies:
  birds: {blocks: {sprite: 2}}
sets:
  one: {blocks: {birds: {bare: 1}, elves: {bare: 2, ranger: 1}}}
  two: {blocks: {elves: {bird: 1}}}
patch:
  units:
    ranger: {cost: 3}
""")
    assert ruleset(there_and_back(wkrules, "odd.yaml", "odd.tsv")) == ruleset("odd.yaml")


@pytest.mark.parametrize("sheet", ["a.csv", "a.xlsx"])
def test_text_that_could_be_a_formula_stays_text(wkrules, sheet):
    figures = {"combat": "A1", "steps": 1, "move": 1, "cost": 1}
    units = {
        f"u{at}": {"name": text.partition("\n")[0], "text": text.strip(), **figures}
        for at, text in enumerate(FORMULAS)
    }
    Path("mine.yaml").write_text(yaml.dump({"format": 1, "pack": {"id": "mine"}, "units": units}))
    back = Path(there_and_back(wkrules, "mine.yaml", sheet))
    assert yaml.safe_load(back.read_text("utf-8"))["units"] == units
    if sheet.endswith(".csv"):
        with open(sheet, encoding="utf-8-sig", newline="") as file:
            assert not [cell for row in csv.reader(file) for cell in row if cell[:1] in [*"=+-@"]]
    else:
        cells = (cell for page in openpyxl.load_workbook(sheet) for row in page for cell in row)
        assert {cell.data_type for cell in cells} == {"s", "n"}


def test_a_new_workbook_offers_lists_whose_every_pattern_works(wkrules, imported):
    assert wkrules("new", "set", "marsh", "--sheet").exit_code == 0
    assert wkrules("new", "set", "marsh", "--sheet").exit_code == 2
    book = openpyxl.load_workbook("marsh.xlsx")

    def offered(title, heading):
        (at,) = [cell.column_letter for cell in book[title][1] if cell.value == heading]
        (check,) = [c for c in book[title].data_validations.dataValidation if f"{at}2" in c.sqref]
        assert 0 < len(check.prompt) <= 255  # Excel calls the file damaged if it is longer.
        page, _, cells = check.formula1.replace("$", "").partition("!")
        return [cell.value for (cell,) in book[page][cells]]

    assert "Elves" in offered("Blocks", "Army")
    assert "A+1" in offered("Blocks", "Combat")
    assert "Black Fire" in offered("Blocks", "Spells")
    book["Blocks"].append(["Elves", "Owl", "B1", 2, 4, 2, ", ".join(offered("Blocks", "Traits"))])
    ways = {one: figures for one, figures, *_ in book["Lists"].values if one}  # The last of each.
    real = {"UNIT": "Owl", "TERRAIN": "Forest", "TRAIT": "Flyer", "HEXSIDE": "River"}
    for title in ("Spells", "Abilities"):
        for pattern in offered(title, "Pattern"):
            assert pattern in [row[0] for row in book["Patterns"].values]
            way = re.sub("[A-Z]+", lambda word: real[word[0]], ways[f"{title} {pattern}"])
            book[title].append([f"My {pattern}", pattern, way])
    book.save("marsh.xlsx")
    pack = imported(Path("marsh.xlsx"))
    assert pack["pack"]["name"] == "Marsh"
    assert len(pack["spells"]) + len(pack["traits"]) == len(ways)

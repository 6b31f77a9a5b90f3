"""What people type and paste: each form plays like the clean file, or is refused by name."""

import unicodedata

import pytest
from inputs.command import wkrules, written

STRIKE = "strike(dice=4, firepower=2)"
MOVES = "move:\n      - move archer B1 C1\n      - move mage B1 C1"
NAMES = ["лучник", "رامي", "धनुर्धर", "นักธนู", "Éowyn", "궁수", "ゆみガ", "קַשָּׁת", "Işık", "Straße"]


def says(text, event="turn_end"):
    rule = f"special_rules:\n  tale:\n    effects: |\n      on {event} {{ {text} }}\n"
    return {"unscripted:": f"{rule}unscripted:"}


def told(tmp_path, changes):
    result = wkrules("run", written(tmp_path, changes=changes))
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(("defined", "used"), [("NFC", "NFD"), ("NFD", "NFC")])
@pytest.mark.parametrize("name", NAMES)
def test_names_in_any_script_and_normal_form(tmp_path, name, defined, used):
    one, other = unicodedata.normalize(defined, name), unicodedata.normalize(used, name)
    changes = {"archer: {": f"{one}: {{", "archer": other, "bowman: {": f"{one}2: {{"}
    changes |= {"bowman": f"{other}2", "spark:": f"{one}3:", "spark": f"{other}3"}
    changes |= {"  red:": f"  {one}4:", ": red": f": {other}4"}
    changes |= says(f'if {other}.unit == {other}2 {{ say("left {{{other}.steps}}") }}')
    assert "left 3" in told(tmp_path, changes)


SAME = {
    "wide digits": {"steps: 3": "steps: ３", "2 4 6": "２ ４ ６", "value: 2": "value: ２"},
    "arabic digits": {"steps: 3": "steps: ٣", "2 4 6": "٢ ٤ ٦"},
    "wide commas in dice": {"2 4 6": "2，4、6"},
    "wide hexes": {"B1 C1": "Ｂ１ Ｃ１", "at: A1": "at: Ａ１", "B1-C1": "Ｂ１－Ｃ１"},
    "wide rating": {"combat: A2": "combat: Ａ２"},
    "wide round": {"round 1": "round\u3000１"},
    "wide verb": {"move archer": "ｍｏｖｅ archer", "roll 2": "ｒｏｌｌ 2"},
    "wide effect": {STRIKE: "strike（dice＝４，firepower＝２）"},
    "wide option": {"map:": "rules: {turns: １０}\nmap:"},
    "wide list": {"[wizard]": "[wizard，wizard]"},
    "hard spaces in orders": {"move archer B1": "move\xa0archer\xa0B1", "round 1": "round\xa01"},
    "hard spaces in effects": {STRIKE: "strike(dice\xa0=\xa04,\xa0firepower=2)"},
    "hard spaces as layout": {"\n      archer: {": "\n" + "\xa0" * 6 + "archer:\xa0{"},
    "hard space after a value": {"bowman, at: A1": "bowman\xa0, at: A1\xa0"},
    "invisible spaces": {"unit: bowman": "unit: bow\u200bman", "fire archer": "fire \u200earcher"},
    "smart quotes round an order": {"- move archer B1 C1": "- “move archer B1 C1”"},
    "smart quotes round an effect": {STRIKE: f"“{STRIKE}”"},
    "smart quotes round an id": {"unit: bowman": "unit: ‘bowman’", "steps: 3,": "steps: “3”,"},
    "smart quotes in an effect": {STRIKE: f"if “wizard” in self.traits {{ {STRIKE} }}"},
    "dashes and signs": {STRIKE: "if 2 ≥ 1 { strike(dice=2 × 2, firepower=3 − 1) }"},
    "dash in a hexside": {"B1-C1": "B1 – C1"},
    "capitals": {"round 1": "Round 1", "round 2": "ROUND 2", "move archer": "Move Archer"},
    "rounds run together": {"round 1": "round1", "round 2": "Round_2"},
    "one for a list": {"[wizard]": "wizard", "[spark]": "spark"},
    "trailing commas": {"[wizard]": "[wizard,]", "cost: 1}": "cost: 1,}", "2 4 6": "2, 4, 6,"},
    "trailing comma in a call": {STRIKE: "strike(dice=4, firepower=2,)"},
    "spaces in a rating": {"A+1": "a + 1"},
}


@pytest.mark.parametrize("changes", SAME.values(), ids=SAME)
def test_plays_the_same(tmp_path, changes):
    assert told(tmp_path, changes) == told(tmp_path, {})


def test_story_text_is_kept_as_typed(tmp_path):
    story = "It’s “late”，{１ + 1} – go"
    assert "It’s “late”，2 – go" in told(tmp_path, says(f'say("{story}")'))
    assert "It’s late，go" in told(tmp_path, says("say(“It’s late，go”)"))
    assert "“Oak”，hall" in told(tmp_path, {"Oakhall": "“Oak”，hall"})


def test_numbers_as_names(tmp_path):
    story = told(tmp_path, {"Oakhall": "007", "name: Levy": "name: 1.10", "grunt": "101"})
    assert "007 (A1)" in story and "1.10" in story and "101 retreats" in story


REFUSED = {
    "wide colon": ({"unscripted: pass": "unscripted：pass"}, "full-width"),
    "wide colon in braces": ({"at: A1, steps: 3": "at: A1, steps：3"}, "full-width"),
    "wide comma after a name": ({"name: Oakhall, value": "name: Oakhall，value"}, "full-width"),
    "wide comma, then a key": ({"unit: levy, at": "unit: levy， at"}, "full-width"),
    "one round twice": ({"round 2": "round1"}, "twice"),
    "wide entry": ({"Oakhall, value: 2, home: red": "Oak，home：red, value: 2"}, "full-width"),
    "colour as a comment": ({"  red:\n": "  red:\n    colour: #aa0000\n"}, "comment"),
    "markdown fence": ({"format: 1": "```yaml\nformat: 1"}, "Markdown"),
    "one order for a list": ({"round 2:\n          - ": "round 2: "}, "[retreat grunt D1]"),
    "a section astray": ({"map:": "traits: {bold: {}}\nmap:"}, "under `content`"),
    "one hex twice": ({"    D3:": "    A01:"}, "A1"),
    "a list without brackets": ({"map:": "packs: core, armies\nmap:"}, "[core, armies]"),
    "orders without dashes": ({MOVES: MOVES.replace("- ", "")}, "`- `"),
}


@pytest.mark.parametrize(("changes", "word"), REFUSED.values(), ids=REFUSED)
def test_is_refused_by_name(tmp_path, changes, word):
    result = wkrules("check", written(tmp_path, changes=changes))
    assert result.exit_code == 2 and "case.yaml:" in result.stderr
    assert word in result.stderr and result.stderr.count(": error: ") == 1, result.stderr

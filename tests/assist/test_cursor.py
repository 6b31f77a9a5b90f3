"""Completion, hover, signatures and definitions, at a cursor that is written as `¦`."""

import pytest

from wkrules import assist
from wkrules.assist.effect_words import KEYWORDS
from wkrules.assist.orders import DOCS
from wkrules.effects.parser import grammar
from wkrules.engine import SHAPES, VOCABULARY

PACK = """\
format: 1
pack: {id: marsh}
variables:
  mired: {per: block, start: false, text: Stuck fast.}
  weather: {values: [fair, foul]}
functions:
  soak: {parameters: {who: block, depth: number}, effect: "lose_steps(who, depth)", text: Wets.}
events:
  flood: {parameters: {hex: hex, height: number}}
spells:
  bog:
    {level: 1, phase: combat, choose: {victim: enemies}, figures: {depth: 1},
     effect: "soak(victim, depth)"}
units:
  newt: {name: Giant newt, steps: 3, combat: B2, move: 2, cost: 2, spells: [bog]}
tiles:
  pond: {grid: ". f\\n. .", cities: {A1: {name: Reed, value: 1}}}
"""
GAME = """\
format: 1
packs: [marsh.yaml]
map:
  grid: |
    . . f
     . s .
  cities: {A1: {name: Old Mill, value: 2}}
  regions: {bank: A1..B1}
players:
  red:
    blocks:
      ned: {unit: newt, at: A1}
  blue: {}
"""
RULE = GAME + "special_rules:\n  own:\n    figures: {rate: 2}\n    effects: |\n      "
SCRIPT = GAME + "script:\n  - turn: 1\n    move:\n      - "
OWN = "format: 1\npack: {id: own, requires: [marsh.yaml]}\n"


@pytest.fixture
def ask(tmp_path):
    def asked(question, text):
        others = {tmp_path / "marsh.yaml": PACK}
        return question(tmp_path / "own.yaml", text.replace("¦", ""), text.index("¦"), others)

    return asked


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("¦", "format pack map units", ""),
        (GAME + "ru¦", "rules script", "map players units"),
        (GAME + "rules:\n  ¦\nseed: 1", "turns budget", "map"),
        (GAME + "rules: {deployment: ¦", "secret", "turns"),
        (GAME + "  green:\n    bu¦\n    army: elves\n", "budget blocks", "army"),
        (GAME + "  green: {blocks: {al: {unit: newt, ¦", "at steps", "unit newt"),
        (GAME + "  green: {blocks: {al: {at: B1, unit: ¦}}}", "newt", "bog at"),
        (GAME + "  green: {blocks: {al: {unit: marsh.¦", "marsh.newt", "newt"),
        (GAME + "  green: {blocks: {al: {at: [A1, ¦", "C2 bank", "D1"),
        (GAME + "  green: {seat: ¦", "neutral", "newt"),
        (GAME + "name: {oops\nseed: [1\nrules: {tu¦", "turns", ""),
        ("format: 1\npacks: [core, ¦\n" + GAME.split("\n", 2)[2], "armies marsh.yaml", "own.yaml"),
        ("format: 1\nextends: du¦", "duel", ""),
        ("format: 1\nextends: duel\nplayers: {red: {army: ¦", "elves", ""),
        (OWN + "units:\n  eft: {extends: ¦", "newt", "bog"),
        (OWN + "spells:\n  mire: {extends: bog, figures: {¦", "depth", "level"),
        (OWN + "patch:\n  units:\n    newt: {traits: {add: [fl¦", "flyer", "newt"),
        (OWN + "remove: {spells: [¦]}", "bog", "newt"),
        (OWN + "tiles:\n  t:\n    grid: . .\n    hexsides: {A1-¦", "B1", "C1"),
        ("format: 1\nmap:\n  grid: |\n    . ¦", "f s", "forest"),
        ("format: 1\nmap:\n  grid: " + ". " * 900 + "¦", "", "f"),
        (GAME + "# un¦", "", "unscripted"),
        (SCRIPT + "¦", "move cast refuse", "ned"),
        (SCRIPT + "move ¦", "ned", "A1 red move"),
        (SCRIPT + "move ned B1 ¦", "C1 roll", "ned"),
        (SCRIPT + "cast ned ¦", "bog", "newt"),
        (SCRIPT + "cast ned bog ¦", "ned", "A1"),
        (SCRIPT + "recruit newt A1 as eft\n      - {refuse: move ¦", "ned eft", ""),
        (SCRIPT + "{refuse: move ned B1, because: ¦", "game.fog", ""),
        (SCRIPT + "expect: {ned: {at: ¦", "B2", "ned"),
        (SCRIPT + "expect: ned.¦", "steps mired", "terrain_of"),
        (RULE + "¦", "firepower on forbid", "heal let"),
        (RULE + "on ¦", "hit flood", "firepower"),
        (RULE + "on marsh.¦", "flood", "firepower"),
        (RULE + "forbid move, ¦", "sail", "hit_points turn_start"),
        (RULE + "firepower += ¦", "rate block count turn ned A1 bank", "heal self it"),
        (RULE + "firepower += 1 ¦", "if", "block on"),
        (RULE + "firepower += block.¦", "steps mired hex", "value count weather"),
        (RULE + "firepower += block.hex.¦", "value terrain", "steps mired"),
        (RULE + "firepower += first(blocks).¦", "steps", "value"),
        (RULE + "firepower += rules.¦", "turns", "steps"),
        (RULE + "firepower += 1 if weather == ¦", "fair foul", ""),
        (RULE + "firepower += count(blocks where it.¦", "steps", "value"),
        (RULE + "firepower += count([x.¦ for x in bank])", "value", "steps"),
        (RULE + "on flood { ¦", "heal soak let weather height", "count firepower"),
        (RULE + "on hit { marsh.¦", "soak flood", "heal"),
        (RULE + "on hit { let a = hex; if true { let b = 1 }\n        a.¦", "value", "steps"),
        (RULE + "on hit { if true { let b = 1 }; heal(block, ¦", "steps= rate", "b"),
        (RULE + "on hit {\n        heal(block,\n        for p in players { p.¦", "score", "steps"),
        (RULE + "move = = 1\n      on hit choose h from bank { h.¦", "value", "steps"),
        (RULE + 'on hit { say("{block.¦', "steps", "value"),
        (RULE + 'on hit { say("the ¦', "", "block"),
        (RULE + "on hit { # ¦", "", "heal"),
        (RULE + "on hit { grant flyer to block for ¦", "battle turns", ""),
        (RULE + "on hit { grant { ¦", "firepower", "heal"),
        (OWN + 'traits: {t: {effects: "move += self.¦', "steps mired", "value"),
        (OWN + "traits: {t: {effects: 'move += ¦'}}", "self friends", "ned A1"),
        (OWN + "spells:\n  s:\n    effect: heal(t.¦\n    choose: {t: friends}", "steps", "value"),
        (OWN + "functions:\n  f:\n    parameters: {h: hex}\n    value: h.¦", "value", "steps"),
    ],
)
def test_what_is_offered(ask, text, offered, not_offered):
    labels = {item.label for item in ask(assist.completions, text).items}
    assert labels >= set(offered.split())
    assert not labels & set(not_offered.split())


def test_a_block_has_the_properties_of_the_registry(ask):
    labels = {item.label for item in ask(assist.completions, RULE + "move += block.¦").items}
    assert labels == {"mired", *(n for owner, n in VOCABULARY.properties if owner.name == "block")}


def test_words_of_the_wanted_type_come_first(ask):
    items = ask(assist.completions, RULE + "move += 1 if weather == ¦").items
    assert {item.label for item in items[:3]} == {"fair", "foul", "weather"}


def test_an_item_replaces_the_word_so_far(ask):
    text = "\ufeff" + (GAME + "  green: {colour: '🐸', bud¦}").replace("\n", "\r\n")
    found = ask(assist.completions, text)
    assert text[found.start : found.end] == "bud"
    assert "budget: " in [item.insert for item in found.items]


@pytest.mark.parametrize(
    ("text", "told", "file", "line"),
    [
        (GAME.replace("unit: newt", "unit: ne¦wt"), "Giant newt", "marsh.yaml", "newt: {name"),
        (GAME.replace("at: A1", "at: ¦C1"), "forest", "own.yaml", "f\n"),
        (GAME.replace("at: A1", "a¦t: A1"), "hex", "scenario.schema.json", 'at": {'),
        (GAME.replace(". s .", ". ¦s ."), "swamp at B2", "terrain.yaml", "swamp:"),
        (GAME.replace("marsh.yaml", "ma¦rsh.yaml"), "marsh", "marsh.yaml", "format"),
        (SCRIPT + "mo¦ve ned B1", "move BLOCK HEX...", "scenarios.md", "move` |"),
        (SCRIPT + "move n¦ed B1", "owner: red, unit: newt", "own.yaml", "ned: {unit"),
        (RULE + "on hit { so¦ak(block, 1) }", "soak(who: block", "marsh.yaml", "soak: {"),
        (RULE + "on hit { he¦al(block, 1) }", "heal(", "effect-reference.md", "heal("),
        (RULE + "move += 1 if block.mi¦red", "Stuck fast", "marsh.yaml", "mired: {"),
        (RULE + "move += ra¦te", "It is 2", "own.yaml", "rate: 2"),
        (RULE + "move += block.mo¦ve", "number", "effect-reference.md", "move` | number"),
        (RULE + "on hit { let a = hex; say('{¦a}') }", "a (hex)", "own.yaml", "a = hex"),
        (RULE + "move += 1 if hex == Old_¦Mill", "value 2", "own.yaml", ". . f"),
        (
            "format: 1\npacks: [marsh.yaml]\nmap:\n  tiles: [[pond, pond]]\n  sites: {D¦1: henge}",
            "forest",
            "marsh.yaml",
            "f\\n",
        ),
    ],
)
def test_hover_and_definition(ask, text, told, file, line):
    hover, home = ask(assist.hover, text), ask(assist.definition, text)
    assert told in f"{hover.title} {hover.doc}"
    assert hover.start <= text.index("¦") <= hover.end
    assert home.path.name == file
    written = {"marsh.yaml": PACK, "own.yaml": text.replace("¦", "")}.get(file)
    assert (written or home.path.read_text("utf-8"))[home.start :].startswith(line)


@pytest.mark.parametrize(
    ("text", "active"),
    [
        (RULE + "on hit { soak(¦", "who: block"),
        (RULE + "on hit { soak(first(blocks), 1 + ¦", "depth: number"),
        (RULE + "on hit { soak(block, count(blocks)¦", "depth: number"),
        (RULE + "on hit { soak(depth=¦", "depth: number"),
        (RULE + "on hit { flood(hex, (¦", "height: number"),
        (SCRIPT + "move ned A1 B¦", "HEX..."),
        (SCRIPT + "cast ned bog ¦", "VICTIM"),
    ],
)
def test_signatures(ask, text, active):
    found = ask(assist.signature, text)
    assert found.parameters[found.active] == active


def test_highlights(tmp_path):
    effect = 'on hit if terrain == forest { say(\\"🐸 {block.steps}\\"); let x = 1d6 } # no'
    text = f'{GAME}text: on hit\nspecial_rules: {{a: {{effects: "{effect}"}}}}\nname: [oops'
    found = assist.highlights(tmp_path / "own.yaml", text)
    assert [f"{text[one.start : one.end]} {one.kind}" for one in found] == [
        *("on keyword", "hit event", "if keyword", "terrain variable", "== operator"),
        *("forest enumMember", "say function", '\\"🐸 { string', "block variable"),
        *("steps property", '}\\" string', "let keyword", "x variable", "= operator"),
        *("1d6 number", "# no comment"),
    ]


def test_every_keyword_and_order_is_explained():
    words = {t.name.strip("_").lower() for t in grammar().terminals if t.priority == 2}
    assert words - {"bound", "truth"} == KEYWORDS.keys() - {"at least", "at most", "true", "false"}
    assert DOCS.keys() == {*SHAPES, "roll"}

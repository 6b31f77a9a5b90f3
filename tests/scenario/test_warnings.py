"""What `check` finds doubtful in a valid file."""

import json

import pytest
from inputs.command import wkrules, written

from wkrules import shipped

ISLES = """\
format: 1
content: {units: {
  levy: {steps: 4, combat: C1, move: 2, cost: 1}}}
map:
  grid: . c ~ ~ c .
  cities:
    A1: {value: 1, home: red}
    F1: {name: Far, value: 1}
players:
  red:
    blocks: {ann: {unit: levy, at: A1}}
"""
PACK = """\
format: 1
pack: {id: mine}
traits: {bold: {effects: firepower += 1}}
variables: {tally: {start: 0}}
spells: {zap: {level: 1, phase: combat, effect: deal_hits(1)}}
units: {levy: {steps: 4, combat: C1, move: 2, cost: 1}}
"""
LAND = {"~ ~": ". ."}
FAR = [(8, "no block of any player can reach Far (F1) by land or sea")]


def ports(far):
    both = f"    B1: {{value: 1, port: true}}\n    E1: {{value: 1, port: true{far}}}\n"
    return {"players:": both + "players:"}


@pytest.fixture
def warned(tmp_path):
    def check(changes=(), text=ISLES):
        result = wkrules("check", "--json", written(tmp_path, text, changes))
        problems = json.loads(result.stdout)["problems"]
        assert result.exit_code == 0, problems
        assert all(problem["severity"] == "warning" for problem in problems)
        return [(problem["line"], problem["message"]) for problem in problems]

    return check


def test_a_city_out_of_reach(warned):
    assert warned() == FAR
    assert warned(LAND) == []
    assert warned(LAND | {"move: 2": "move: 0"}) == FAR
    assert warned(LAND | {"players:": "  hexsides: {C1-D1: river}\nplayers:"}) == FAR


def test_a_flyer_must_be_able_to_land(warned):
    assert warned({"move: 2": "move: 3, traits: [flyer]"}) == []
    assert warned({"move: 2": "move: 2, traits: [flyer]"}) == FAR


def test_pools_reinforcements_and_effects_count(warned):
    bird = "bird: {extends: levy, move: 3, traits: [flyer]}, levy:"
    assert warned({"levy:": bird, "    blocks:": "    pool: {bird: 1}\n    blocks:"}) == []
    assert warned({"A1}}": "A1}, bob: {unit: levy, enter: E1, turn: 2}}"}) == []
    gate = 'special_rules: {gate: {effects: "on turn_end { teleport(ann, F1) }"}}\nmap:'
    assert warned({"map:": gate}) == []


@pytest.mark.parametrize(
    ("effects", "opens"),
    [
        ("stands = true if turn > 1; enters = true if turn > 1", True),
        ("on turn_end { grant flyer to ann for good }", True),
        ("on turn_end { let gift = flyer; grant gift to ann for good }", True),
        ("on turn_end { grant { enters = true; stands = true } to ann for turn }", True),
        ("on turn_end { grant { on arrive { teleport(self, F1) } } to ann for turn }", True),
        ("on turn_end { grant { firepower += 1 } to ann for turn }", False),
        ("on turn_end { heal(ann, 1) } # no teleport(ann, F1)", False),
    ],
)
def test_a_rule_may_open_a_way_later(warned, effects, opens):
    rule = f'special_rules: {{gate: {{effects: "{effects}"}}}}\nplayers:'
    assert warned({"players:": rule}) == ([] if opens else FAR)


def test_a_shipped_spell_may_open_a_way(warned):
    changes = {"format: 1": "format: 1\npacks: [amazons]", "cost: 1": "cost: 1, spells: [monsoon]"}
    assert warned(changes) == [(9, f"{FAR[0][1]}, unless a spell or an ability makes a way")]


def test_ships_land_only_in_a_port_of_their_side(warned):
    assert warned(ports(", home: red")) == []
    assert [line for line, _ in warned(ports(""))] == [8, 10]


def test_a_port_with_no_route(warned):
    assert warned(ports("") | LAND) == [
        (9, "no voyage leads from the port B1 to another"),
        (10, "no voyage leads from the port E1 to another"),
    ]


def test_a_deck_is_used_by_an_opening_hand(warned):
    cards = "{cards: {omen: {}}, decks: {fate: {cards: {omen: 1}}}, units"
    assert warned(LAND | {"{units": cards}) == [(2, "nothing uses the deck `fate`")]
    assert warned(LAND | {"{units": cards, "    blocks:": "    hand: [omen]\n    blocks:"}) == []


def test_the_scenarios_own_content_that_nothing_uses(warned):
    more = "variables: {n: {start: 0}}\npacks: [core, elves]\nmap:"
    assert warned(LAND | {"levy:": "spare: {extends: levy}, levy:", "map:": more}) == [
        (3, "nothing uses the unit `spare`"),
        (4, "nothing uses the variable `n`"),
    ]
    ice = "{terrain: {ice: {symbol: i, limit: 1, stacking: 2}}, units"
    assert warned(LAND | {"{units": ice}) == [(2, "nothing uses the terrain `ice`")]
    assert warned({"~ ~": "i i", "{units": ice}) == []


def test_a_packs_content_that_nothing_uses(warned):
    assert [line for line, _ in warned(text=PACK)] == [3, 4, 5]
    used = {"cost: 1": "cost: 1, traits: [bold], spells: [zap]", "hits(1)": "hits(tally)"}
    assert warned(used, PACK) == []
    assert warned(text=PACK.partition("units:")[0]) == []


@pytest.mark.parametrize(
    ("section", "effect", "heard"),
    [
        ("hexsides", "firepower += 1", False),
        ("hexsides", "on move { heal(block, 1) }", False),
        ("hexsides", "move_cost += 1", True),
        ("sites", "score += 1", False),
        ("sites", "on turn_start { heal(here.blocks, 1) }", True),
    ],
)
def test_an_effect_that_is_never_heard(warned, section, effect, heard):
    found = warned(
        text=f"format: 1\npack: {{id: mine}}\n{section}:\n  it:\n    effects: {effect}\n"
    )
    assert [(line, "never hears" in words) for line, words in found] == [(5, True)] * (not heard)


def test_only_check_warns(tmp_path):
    path = written(tmp_path, ISLES)
    assert "case.yaml:8:5: warning: no block" in wkrules("check", path).stderr
    assert wkrules("run", path).stderr == ""


def test_shipped_content_and_games_are_clean():
    result = wkrules("check", shipped.CONTENT, shipped.SCENARIOS / "games")
    assert (result.exit_code, result.stderr) == (0, "")

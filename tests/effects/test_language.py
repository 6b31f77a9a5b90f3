"""The grammar's forms, names, the order of effects, grants and variables."""

import pytest
from effects.stage import ATTACK, play, story, turn

TRUE = [
    "1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 7 - 2 - 1 == 4",
    "7 / 2 == 3 and -7 / 2 == -4 and 7 % 4 == 3 and - -1 == 1",
    "1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 1 != 2",
    "true or false and false",
    "not 1 == 2 AND Not FALSE",
    "true or 1 / n == 0",
    "(if n == 0 then A1 else none) == a1",
    "[1, 2, 1] == [2, 1] and count([none, A1, none]) == 1",
    "[A1] + B1 - A1 == [B1] and [] + [1] == [1]",
    "C1.terrain in [forest, swamp] and ann not in blue.blocks",
    "(blocks where it.steps == 2) == [tom, gob]",
    "[b.hex for b in red.blocks where b.steps < 3] == [A3]",
    "count([p.blocks for p in players]) == 6",
    "C1.controller.score == 0 and not any(tar.artifact.carrier.traits)",
    "first([]) == none and first(numbers(2, 1)) == 0",
    "\"{1 + 1} at {B1}\" == '2 at B1'",
    'core.forest == C1.terrain and "woodfolk" in ann.traits',
    "rules.turns == 10 and rules.deployment == secret and moon == new and phase != move",
]


def test_expressions():
    play("", turn(expect=TRUE))


@pytest.mark.parametrize(
    "rule",
    [
        "on turn_start { n = 1; n += 3; n *= 2; n -= 1 }",
        "# it's first\n\non turn_start {  # (unclosed\n  n = 7 # 8\n}\n",
        "on turn_start {\n  n = max(3,\n7)\n}",
        "on turn_start\n  if turn == 1 {\n  n = 3\n    + 4\n}",
        "on turn_start if true\n  # why\n\n  and true { n = 7 }",
        "on turn_start {\n  if false { n = 1 }\n  # else\n  else if true { n = 7 }\n  else { }\n}",
        "on turn_start { for i in numbers(1, 4) where i > 2 { n += i } }",
        "on turn_start { let x = 7; if true { let x = 1 }; n = x }",
        "on turn_start { n = 7d1 }",
        'on turn_start { if "#" == "#" { n = 7 } }',
        "on turn_start { let x = 6; then { n += x }; n = 1 }",
        "on turn_start { deal_hits(1) then { n = 7 } }",
        "on turn_start {\n  grant { on turn_end { n = 7 } }\n    to tom for turn\n}",
        "on turn_start { let turn = 7; n = turn }",
        "on turn_start { let सेना = 7; n = सेना }",
    ],
)
def test_statements_and_layout(rule):
    play(rule, turn(expect="n == 7"))


def test_modifiers_apply_by_stage_then_by_holder():
    rule = "firepower at most 19\nfirepower *= 2\nfirepower += 1\nfirepower = 4 if block == tom"
    expect = ["tom.firepower == 10", "ann.firepower == 19", "tar.firepower == 4", "ann.move == 5"]
    play(f"{rule}\nmove = 5", turn(expect=expect), pike="firepower = 9; move = 1; move at least 3")


def test_triggers_fire_by_holder_and_depth_first():
    site = {"sites": {"well": {"symbol": "w", "effects": 'on move { say("site") }'}}}
    world = play(
        'on move { say("rule") }\non disband { say("caused") }',
        turn(move=["move ann A2"]),
        pike='on move { disband(tom); say("unit") }',
        content=site,
        map={"sites": {"A2": "well"}},
    )
    assert story(world) == ["site", "unit", "caused", "rule"]


@pytest.mark.parametrize(
    ("reach", "who"), [("", "[ann]"), ("nearby", "[ann, mage]"), ("anywhere", "blocks")]
)
def test_reach(reach, who):
    play("", turn(expect=f"(blocks where it.move == 9) == {who}"), pike=f"{reach} move = 9")


def test_once_is_for_each_holder():
    levy = {"units": {"levy": {"effects": "once on turn_start { n += 1 }"}}}
    play("once on turn_start { n += 10 }", turn(3, expect="n == 13"), content=levy)


def test_choices_build_on_each_other_and_go_to_the_chooser():
    rule = """on turn_start choose a from [1, 2], b from [a * 10, 5] by blue { n += a + b }
on turn_start choose c from C1.blocks by red { n = 0 }"""
    start = [{"refuse": "choose 1 20"}, "choose 2 20"]
    world = play(rule, turn(start=start, expect="n == 22"), turn(2, expect="n == 33"))
    assert {r.audience for r in world.log if r.event.kind == "choose"} == {("blue",)}


@pytest.mark.parametrize(
    ("lasts", "moments"), [("round", 1), ("battle", 2), ("turn", 3), ("next_turn", 4), ("good", 5)]
)
def test_durations(lasts, moments):
    rule = f"""once on round_start {{ let x = 5; grant {{ move += x }} to gob for {lasts} }}
on round_start if round < 3 {{ then {{ say("{{gob.move}}") }} }}
on turn_end {{ say("{{gob.move}}") }}"""
    world = play(rule, turn(move=ATTACK), turn(3))
    assert story(world) == ["7"] * moments + ["2"] * (5 - moments)


def test_a_grant_inside_a_grant_keeps_what_it_captured():
    inner = "grant { move += x } to self for good"
    rule = f"on game_start {{ let x = 5; grant {{ on turn_end {{ {inner} }} }} to tom for good }}"
    play(rule, turn(2, expect="tom.move == 12 and tar.move == 2"))


def test_variables_of_each_kind():
    variables = {
        "lit": {"start": "false"},
        "mood": {"values": ["calm", "cross"]},
        "seen": {"type": "set of hex", "start": ["A1"], "per": "player"},
        "foe": {"type": "block", "per": "block"},
        "depth": {"start": 2, "per": "hex"},
        "motto": {"type": "text", "per": "artifact"},
    }
    rule = """on turn_start {
  lit = true; mood = cross; red.seen += [B1, C1]; red.seen -= A1; ann.foe = gob
  B1.depth *= 3; blade.motto = "for {red}"; tom.foe.foe = ann
}"""
    expect = [
        "lit and mood == cross and red.seen == [B1, C1] and blue.seen == [A1]",
        "ann.foe == gob and tom.foe == none and B1.depth == 6 and A1.depth == 2",
        'blade.motto == "for red"',
    ]
    play(rule, turn(expect=expect), variables=variables)


def test_an_authors_names_hide_the_languages():
    variables = {"round": {"start": 8}, "steps": {"per": "block", "start": 9}}
    play("", turn(expect="round == 8 and ann.steps == 9"), variables=variables)


def test_the_wanted_type_picks_between_kinds():
    content = {"traits": {"forest": {}, "levy": {}}}
    expect = "forest in tom.traits and C1.terrain == forest and tom.unit == levy"
    play("on turn_start { grant forest to tom for good }", turn(expect=expect), content=content)


def test_a_destination_is_not_judged_by_a_variables_old_value():
    hop = {"phase": "move", "effect": "spot = C1; teleport(self, spot)"}
    play(
        "",
        turn(move=["hop ann"], expect="ann.hex == C1"),
        variables={"spot": {"type": "hex", "start": "B1"}},
        content={"units": {"pike": {"actions": {"hop": hop}}}},
    )

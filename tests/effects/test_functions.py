"""Functions that a pack names."""

import json

import pytest
from click.testing import CliRunner
from effects.stage import events, play, run, staged, story, turn

from wkrules.cli import list as list_command
from wkrules.cli import show
from wkrules.documents import InvalidFile
from wkrules.effects import EffectError
from wkrules.scenario.runner import play_script

SCALED = {"parameters": {"x": "number", "times": {"default": 2}}, "value": "x * times"}


def test_parameters_defaults_and_any_order_of_writing():
    functions = {
        "outer": {"effect": "let a = scaled(1)", "value": "a + scaled(times=ten, x=3)"},
        "scaled": SCALED,
    }
    functions["outer"]["figures"] = {"ten": 10}
    world = play('on game_start { let a = 5; say("{outer()} {a}") }', functions=functions)
    assert story(world) == ["32 5"]


def test_an_acting_one_has_its_callers_self_and_may_grant_and_wait():
    effect = "grant { firepower += x } to self for good; then { n += x }; heal(self, 1)"
    functions = {"bless": {"parameters": {"x": "number"}, "effect": effect, "value": "self.steps"}}
    expect = ["ann.firepower == 5 and n == 3"]
    pike = 'on game_start { say("{bless(3)} {n}") }'
    assert story(play("", turn(expect=expect), pike=pike, functions=functions)) == ["4 0"]


def test_it_outranks_a_function_of_the_language():
    world = play('on game_start { say("{count(4)}") }', functions={"count": SCALED})
    assert story(world) == ["8"]


@pytest.mark.parametrize(
    ("value", "stable"),
    [
        ("wizard in who.traits and at_hex.terrain == forest", True),
        ("who.steps > 1", False),
        ("who == ann", False),
        ("any([who for who in [ann] where wizard in who.traits])", False),
        ("n > 0", False),
    ],
)
def test_the_caches_see_through_calls(value, stable):
    parameters = {"who": "block", "at_hex": "hex"}
    functions = {
        "inner": {"parameters": parameters, "value": value},
        "outer": {"parameters": parameters, "value": "inner(who, at_hex)"},
    }
    rule = "dice += 1 if outer(block, hex)\ndice += 1 if outer(block, A1)"
    near, far = staged(rule, functions=functions).config.rules.special_rules["rule"].effects
    assert (near.reads.stable, far.reads.stable) == (stable, False)
    assert near.reads.names == {"block", "hex"}


def test_dice_stay_secret_if_a_function_sets_a_secret():
    functions = {"note": {"parameters": {"x": "number"}, "effect": "n = x"}}
    world = play(
        "on game_start { note(1d6) }", functions=functions, variables={"n": {"hidden": True}}
    )
    assert [r.audience for r in world.log if r.event.kind == "roll"] == [()]


@pytest.mark.parametrize(
    ("functions", "rule", "message"),
    [
        ({"a": {"value": "b()"}, "b": {"value": "a()"}}, "", "`a` calls `b` calls `a`"),
        (
            {f"f{n}x": {"value": f"f{n + 1}x()"} for n in range(21)} | {"f21x": {"value": "1"}},
            "",
            "20 deep",
        ),
        ({"f": {"value": "1d6"}}, "move = f()", "acts or rolls dice"),
        ({"f": {"effect": "n = 1", "value": "1"}}, "move = f()", "acts or rolls dice"),
        ({"f": {"value": "count(friends)"}}, "move = f()", "this needs `self`"),
        ({"f": {"effect": "cancel()"}}, "on hit { f() }", "nothing to cancel"),
        ({"f": {"value": "block.steps"}}, "move = f()", "`block` is not given here"),
        ({"f": {"parameters": {"b": "block"}, "value": "b.move"}}, "move = f(block)", "circular"),
        ({"f": {"parameters": {"b": "blok"}, "value": "1"}}, "move = f(1)", "mean `block`"),
        ({"f": {"text": "Empty."}}, "move = f()", "needs `value` or `effect`"),
        ({"f": {"value": "1", "returns": "flag"}}, "", "expected true or false"),
        ({"scaled": SCALED}, "move = scaeld(1)", "did you mean `scaled`"),
        ({"scaled": SCALED}, "move = scaled(A1)", "expected a number"),
        ({"scaled": SCALED}, "move = scaled()", r"scaled\(x, \[times\]\)"),
        ({"scaled": SCALED}, "move = scaled", "is a function"),
        ({"scaled": SCALED}, "on hit { scaled(1) }", "only gives a value"),
    ],
)
def test_each_mistake_is_reported_once_at_load(functions, rule, message):
    with pytest.raises(InvalidFile, match=message) as caught:
        staged(rule, functions=functions)
    assert len(caught.value.problems) == 1


def test_a_fault_in_play_names_the_calls():
    functions = {"inner": {"value": "1 / n"}, "outer": {"value": "inner()"}}
    with pytest.raises(InvalidFile) as caught:
        play("on game_start { n = outer() }", functions=functions)
    notes = [note for _, note in caught.value.problems[0].notes]
    assert notes[:2] == ["`inner` is called here", "`outer` is called here"]


def test_calls_count_against_the_budget():
    functions = {f"f{n}x": {"value": " + ".join([f"f{n + 1}x()"] * 9)} for n in range(12)}
    functions["f12x"] = {"value": "0" + " " * 5000 + "+ 0"}
    with pytest.raises((EffectError, InvalidFile), match="steps"):
        play("on game_start { n = f0x() }", functions=functions)


def test_calls_are_traced():
    loaded = staged("on game_start { n = scaled(4) }", functions={"scaled": SCALED})
    game = loaded.new_game(trace=True)
    play_script(game, loaded.script)
    calls = [(e["subject"], e["result"]) for e in events(game._world, "trace") if "result" in e]
    assert calls == [("scaled(4, 2)", "8")]


@pytest.fixture
def base(tmp_path):
    path = tmp_path / "base.yaml"
    path.write_text(
        "pack: {id: base}\n"
        "functions: {bonus: {parameters: {x: {default: 1}}, value: x}}\n"
        "special_rules: {told: {effects: 'on game_start { say(\"{bonus()}\") }'}}\n"
    )
    return str(path)


def test_a_patch_reaches_every_caller_and_a_namesake_only_its_own(base):
    rule = 'on game_start { say("{bonus()}") }'
    patch = {"patch": {"functions": {"bonus": {"parameters": {"x": {"default": 7}}}}}}
    assert story(run(staged(rule, packs=[base], content=patch))) == ["7", "7"]
    own = {"bonus": {"value": "base.bonus(2) + 1"}}
    assert story(run(staged(rule, packs=[base], functions=own))) == ["1", "3"]
    with pytest.raises(InvalidFile, match="`bonus` has been removed"):
        staged(packs=[base], content={"remove": {"functions": "bonus"}})


def test_list_and_show(base):
    rows = CliRunner().invoke(list_command.command, ["functions", "--pack", base, "--json"]).output
    assert {"heal", "bonus"} <= {row["id"] for row in json.loads(rows)}
    card = CliRunner().invoke(show.command, ["bonus", "--pack", base]).output
    assert "bonus([x: number = 1]) gives number" in card

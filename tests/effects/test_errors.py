"""Mistakes are reported with their place, at load or in play."""

import pytest
from effects.stage import STAGE, load_text, play, staged, turn

from wkrules.documents import InvalidFile
from wkrules.effects import EffectError
from wkrules.scenario.loading import Scenario

# ^ marks the place. The words are in the message or its hint.
MISTAKES = {
    "^firepwer += 1": "`firepower`",
    "firepower += 1 if terrain == ^forrest": "`forest`",
    "firepower += 1 if terrain ^= forest": "compare with `==`",
    "firepower += 1 if true ^&& true": "write `and`",
    "firepower += ^true": "expected a number, but this is true or false",
    "firepower += ^steps": "`block.steps`",
    "firepower += block.^stpes": "`steps`",
    "firepower += blocks.^steps": "go through it",
    "firepower += ^1d6": "dice cannot be rolled",
    "firepower += ^heal(block, 1)": "cannot use it",
    "firepower += ^first([])": "expected a number, but this is none",
    "firepower += ^9999999999": "past the limit",
    "firepower += rules.^turn": "`turns`",
    "firepower += count(^friends)": "only where `self` is a block",
    "firepower += block.^firepower": "circular modifiers",
    "firepower +=^": "expected a value",
    "stops ^+= 1": "set it with `=`",
    "^nearby move = 1": "a rule already applies everywhere",
    'forbid ^pass as a.b "no"': "cannot be forbidden",
    'forbid move as a.b "no {^blok}"': "`block`",
    'forbid move as a.b ^"no': "close the quote",
    "on ^turn_strat { }": "`turn_start`",
    "on turn_start { ^heel(ann, 1) }": "`heal`",
    "on turn_start { ^heal(ann) }": "needs `steps`",
    "on turn_start { heal(ann, 1, ^2) }": "too many values",
    "on turn_start { heal(ann, ^step=1) }": "`steps`",
    "on turn_start { ^count(blocks) }": "nothing uses it",
    "on turn_start { ^cancel() }": "`on before_hit`",
    "on turn_start { ann.^move = 1 }": "grant {",
    "on turn_start { ^moon = full }": "not a variable",
    "on turn_start { set_terrain(A1, sea, ^none) }": "one of round, battle",
    "on turn_start { grant flyer to ann for ^ever }": "no duration is called",
    "on turn_start ^choose x from map { }": "by PLAYER",
    "on before_hit ^choose x from map { }": "cannot wait",
}


def problems_of(*lines):
    head = STAGE + "special_rules:\n  rule:\n    effects: |\n"
    with pytest.raises(InvalidFile) as caught:
        load_text(head + "".join(f"      {line}\n" for line in lines))
    found = caught.value.problems
    return [(p.place.line - head.count("\n"), p.place.column - 7, p) for p in found]


@pytest.mark.parametrize("marked", MISTAKES)
def test_mistake(marked):
    [(line, column, problem)] = problems_of(marked.replace("^", ""))
    assert MISTAKES[marked] in f"{problem.message} {problem.hint}"
    assert (line, column) == (1, marked.index("^"))


def test_several_at_once_and_none_that_only_follows():
    found = problems_of("mov = 1", "on hit {", "  let x = bad", "  n = x.y + x", "  n = A1", "}")
    assert [(line, column) for line, column, _ in found] == [(1, 0), (3, 10), (5, 6)]


@pytest.mark.parametrize("text", ["(" * 900 + "-" * 900 + "1" + ")" * 900, "1+" * 11_000 + "1"])
def test_huge_text(text):
    [(_, _, problem)] = problems_of(f"move = {text}")
    assert "past the limit" in problem.message


LOOP = "for i in numbers(1, 1000) { for j in numbers(1, 1000) { %s } }"
FAILURES = {
    "n = 1 / (n - 1)": "divides by zero",
    "n = 1 % (n - 1)": "divides by zero",
    "n = 1000000000 + n": "past the limit of 1,000,000,000",
    "n = total(map, by=1000000000)": "past the limit of 1,000,000,000",
    "n = roll(1001)": "1,001 dice",
    "add_to_pool(levy, red, 5000)": "a pool is past",
    LOOP % "": "200,000 steps",
    LOOP % ("if " + " and ".join(["i + j > 0"] * 40) + " { }"): "200,000 steps",
    LOOP % "kept += numbers(j * 1000, j * 1000 + 999)": "10,000 items",
    LOOP % "grant { move += 1 } to tom for good": "100 grants",
    "grant { move += self.dice; dice += self.move } to tom for good; n = tom.move": "circular",
    "grant { on before_elimination { eliminate(self) } } to tom for good; eliminate(tom)": "deep",
}


@pytest.mark.parametrize("body", FAILURES, ids=range(len(FAILURES)))
def test_a_failure_in_play_undoes_the_order(body):
    rule = f"on move {{ n = 1d1; heal(tar, 1); {body} }}\nfirst_player = red"
    game = Scenario(staged(rule, variables={"kept": {"type": "set of number"}})).start()
    before = game.view(None), game.events(None), game.legal_orders("red")
    with pytest.raises(EffectError, match=FAILURES[body]) as caught:
        game.apply("red", "move ann A2")
    assert caught.value.problems[0].place
    assert (game.view(None), game.events(None), game.legal_orders("red")) == before


def test_a_trigger_loop_names_its_chain():
    rule = (
        "on arrive if hex == A2 { teleport(ann, C1) }\non arrive if hex == C1 { teleport(ann, A2) }"
    )
    with pytest.raises(EffectError, match="trigger loop") as caught:
        play(rule, turn(move=["move ann A2"]))
    assert len(caught.value.problems[0].notes) == 2


@pytest.mark.parametrize("deed", ["charge(axe, 1)", "destroy(axe)", "axe.age = 1"])
def test_an_artifact_that_the_script_has_yet_to_make(deed):
    with pytest.raises(InvalidFile, match="axe"):
        play(
            f"on turn_start {{ {deed} }}",
            turn(build=["recruit sword A1 as axe"]),
            players={"red": {"pool": {"sword": 1}}},
            variables={"age": {"per": "artifact"}},
        )


def test_looking_at_a_game_does_not_use_up_its_steps():
    game = Scenario(staged("firepower += count(numbers(1, 1000) where it < 0)")).start()
    assert len({repr(game.view(None)) for _ in range(60)}) == 1


def test_modifiers_that_nest_too_deeply_even_in_a_view():
    further = "first(blocks where it.hex.column == hex.column + 1).firepower"
    row = {f"imp_{c}": {"unit": "levy", "at": f"{c}1"} for c in "CDEFGHIJKLMNOPQRSTUVWXYZ"}
    loaded = staged(
        "firepower = " + "max(0, " * 26 + further + ")" * 26,
        map={"grid": "\n".join([". " * 26, ". " * 26, "c " * 26])},
        players={"blue": {"blocks": row}},
    )
    with pytest.raises(EffectError, match="how deeply"):
        Scenario(loaded).start().view("blue")


def test_a_block_fires_no_more_than_the_limit_of_dice():
    play("", turn(r1=[{"expect": "ann.dice == 1000"}, "fire ann"]), pike="dice = 5000")

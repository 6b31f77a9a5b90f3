"""How a script runs: what holds, what fails (exit 1) and what is not valid (exit 2).

In each script that must not hold, `#!` marks the line that the complaint has to point at.
"""

from textwrap import dedent, indent

import pytest

from wkrules import shipped
from wkrules.documents import InvalidFile, Problems
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

DRILL = (shipped.SCENARIOS / "rules" / "drill.yaml").read_text(encoding="utf-8")
FIELD = """\
format: 1
packs: [core, drill.yaml]
rules: {turns: 3}
map:
  grid: |
    . . . . .
     . . . . .
    f . . ~ m
  cities:
    A1: {value: 2, home: red}
    E1: {value: 2, home: blue}
players:
  red:
    blocks:
      archer: {unit: bowman, at: A1}
      mage: {unit: sorcerer, at: A1}
      scout: {unit: levy, at: A2}
    artifacts:
      blade: {artifact: sword, carrier: archer}
    pool: {levy: 2}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      sentry: {unit: levy, at: B1}
      rival: {unit: adept, at: B2}
      lancer: {unit: rider, at: D1}
    pool: {levy: 1}
  green:
    blocks:
      stranger: {unit: levy, at: C1}
"""
CROWDED = FIELD.replace(
    "      scout:",
    "".join(f"      {name}: {{unit: levy, at: A3}}\n" for name in ("one", "two", "three", "four"))
    + "      scout:",
)


def turn(*lines):
    return "- turn: 1\n  first: red\n" + indent("\n".join(lines), "  ") + "\n"


def volley(*lines):
    """The archer attacks two levies."""
    return turn("move: [move archer B1]", "combat:", "- at: B1", *(f"  {line}" for line in lines))


def duel(*lines):
    """The mage attacks a lesser wizard."""
    return turn("move: [move mage A2 B2]", "combat:", "- at: B2", *(f"  {line}" for line in lines))


@pytest.fixture
def write(tmp_path):
    def write_(script, unscripted="pass", field=FIELD):
        (tmp_path / "drill.yaml").write_text(DRILL, encoding="utf-8")
        path = tmp_path / "case.yaml"
        text = f"{field}unscripted: {unscripted}\nscript:\n{indent(dedent(script), '  ')}"
        path.write_text(text, encoding="utf-8")
        return path

    return write_


def play(path):
    loaded = load(path, Problems())
    game = loaded.new_game()
    play_script(game, loaded.script)
    return game._world.state


def assert_complaint(error, path, words):
    lines = path.read_text(encoding="utf-8").splitlines()
    (marked,) = [number for number, line in enumerate(lines, 1) if "#!" in line]
    (problem,) = error.problems
    assert words in problem.message
    assert problem.place.line == marked


def cases(table):
    return pytest.mark.parametrize("case", table.values(), ids=table)


TWO_BATTLES = "move: [move archer B1, move scout B2]"
RIVAL_BATTLES = "move: [move archer B1, move lancer C1]"
# Each is a script, and the hex and steps that it leaves some blocks with.
HOLDS = {
    "a destination alone": (
        turn("move: [move lancer C3]"),
        {"lancer": ("C3", 3)},
    ),
    "a refusal changes nothing": (
        turn("move: [{refuse: move scout A3 B3}, move scout A3]"),
        {"scout": ("A3", 4)},
    ),
    "a tied hit falls on the first listed": (
        volley("round 1: [fire archer roll 1 6 6]"),
        {"guard": ("B1", 3), "sentry": ("B1", 4), "archer": ("A1", 3)},
    ),
    "hit answers one tie": (
        volley("round 1: [fire archer roll 1 1 1, hit sentry]"),
        {"guard": ("B1", 2), "sentry": ("B1", 3)},
    ),
    "two hits answer two ties": (
        volley("round 1: [fire archer roll 1 1 1, hit guard, hit sentry]"),
        {"guard": ("B1", 3), "sentry": ("B1", 2)},
    ),
    "scripted blocks of a rank act first": (
        volley("round 1: [fire sentry roll 1 6 6 6, fire guard roll 1 6 6 6]"),
        {"archer": ("A1", 1)},
    ),
    "the only forced retreat may be given": (
        volley("round 4: [retreat archer A1]"),
        {"archer": ("A1", 3)},
    ),
    "a forced retreat goes first in reading order": (
        duel("round 1: [cast mage dread rival]"),
        {"rival": ("B1", 4)},
    ),
    "a third party joins the attacker": (
        turn(
            "move: [move archer B1, move stranger B1]",
            "combat: [{at: B1, round 1: [fire guard roll 1 6 6 6]}]",
        ),
        {"stranger": ("C1", 3)},
    ),
    "a refusal waits for its question": (
        duel("round 1: [cast mage spark, {refuse: dispel guard}, dispel rival roll 6]"),
        {"rival": ("B2", 3)},
    ),
    "a player's battles in the order listed": (
        turn(TWO_BATTLES, "combat:", "- {at: B2, round 2: [retreat rival C2]}", "- at: B1"),
        {"rival": ("C2", 4)},
    ),
    "unlisted battles follow the listed": (
        turn(TWO_BATTLES, "combat:", "- {at: B2, expect: {archer: {at: B1}}}"),
        {"archer": ("A1", 3)},
    ),
    "builds interleave, and unnamed blocks are numbered": (
        turn("build: [recruit levy E1, recruit levy A1 as page, build blue-levy-1, build page]"),
        {"blue-levy-1": ("E1", 2), "page": ("A1", 2)},
    ),
    "a refused recruit leaves its name free": (
        turn("build: [{refuse: recruit levy A2 as page}, recruit levy A1 as page]"),
        {"page": ("A1", 1)},
    ),
    "merge moves every step by default": (
        turn("build: [recruit levy A1 as page, recruit levy A1 as boy, merge boy page]"),
        {"page": ("A1", 2)},
    ),
    "a lone roll feeds the next order without dice": (
        volley("round 1: [roll 1 2 6, fire archer]"),
        {"guard": ("B1", 3), "sentry": ("B1", 3)},
    ),
    "a lone roll passes over an order with dice": (
        volley("round 1: [roll 1 1 6 6, fire archer roll 6 6 6, fire guard]"),
        {"archer": ("A1", 1)},
    ),
    "expect inside each list": (
        turn(
            "move: [{expect: archer.hex == A1}, move archer B1, {expect: {archer: {at: B1}}}]",
            "combat:",
            "- at: B1",
            "  round 1: [fire archer roll 1 6 6, {expect: guard.steps == 3}]",
            "  round 2: [retreat guard B2, retreat sentry B2]",
            "  regroup: [{expect: {archer: {at: B1}}}, regroup archer A1]",
            "build: [{expect: {A1: {gold: 2}}}, recruit levy A1, {expect: {A1: {gold: 1}}}]",
            "expect: [archer.steps == 3, {guard: {at: B2, owner: blue}}]",
        ),
        {"archer": ("A1", 3), "guard": ("B2", 3)},
    ),
}


@cases(HOLDS)
def test_script_holds(write, case):
    script, expected = case
    blocks = play(write(script)).blocks
    assert {name: (blocks[name].hex, blocks[name].steps) for name in expected} == expected


def test_unlisted_turns_are_played_and_the_run_stops_after_the_last_listed(write):
    state = play(write("- turn: 2\n"))
    assert (state.turn, state.gold["A1"], state.outcome) == (2, 4, None)


def test_initiative_dice_with_rerolls(write):
    script = "- {turn: 1, initiative: {red: [6, 6, 1, 1], blue: [6, 6, 1, 2], green: [5, 6]}}\n"
    assert play(write(script)).order == ("blue", "green", "red")


def test_unscripted_blocks_fire(write):
    script = volley("round 1: [roll 1 1 1, pass guard, {expect: guard.steps + sentry.steps == 5}]")
    play(write(script, "fire"))
    with pytest.raises(ScriptFailure):
        play(write(script, "pass"))


@pytest.mark.parametrize(("entry", "lost"), [("", "one"), (", lose three", "three")])
def test_stacking_loss(write, entry, lost):
    state = play(write(turn(f"move: [move scout A3{entry}]"), field=CROWDED))
    assert list(state.off_map) == [lost]


def test_lose_ends_the_move(write):
    path = write(turn("move:", "- move scout A3", "- lose two", "- move mage A2 #!"), field=CROWDED)
    with pytest.raises(ScriptFailure) as caught:
        play(path)
    assert_complaint(caught.value, path, "never came")


FAILS = {
    "illegal order": (turn("move: [move scout A3 B3] #!"), "(move.stop)"),
    "too few dice": (volley("round 1: [fire archer roll 1 2] #!"), "3 dice"),
    "too many dice": (volley("round 1: [fire archer roll 1 2 3 4] #!"), "3 dice"),
    "dice for a move": (turn("move: [move scout A3 roll 1] #!"), "no dice"),
    "dice for a pass": (volley("round 1: [pass archer roll 1] #!"), "no dice"),
    "dice for a dispelled spell": (
        duel("round 1:", "- cast mage spark roll 1 1 1 1 #!", "- dispel rival roll 6"),
        "no dice",
    ),
    "two dice for a dispel": (
        duel("round 1:", "- cast mage spark", "- dispel rival roll 6 6 #!"),
        "1 die",
    ),
    "initiative short of a re-roll": (
        "- turn: 1\n  initiative: {red: [6, 6], blue: [6, 6], green: [1, 1]} #!\n",
        "red",
    ),
    "initiative with a spare re-roll": (
        "- turn: 1\n  initiative: {red: [6, 6, 1, 1], blue: [5, 6], green: [1, 1]} #!\n",
        "red",
    ),
    "a lone roll that nothing uses": (turn("move: [roll 3 4] #!"), "nothing rolled these dice"),
    "moves out of turn order": (
        turn("move:", "- move lancer E1", "- move scout A3 #!"),
        "players act in turn order",
    ),
    "ranks out of order": (
        volley("round 1:", "- pass guard", "- pass archer #!"),
        "archer had no turn left",
    ),
    "two turns in a round": (
        volley("round 1:", "- pass archer", "- pass archer #!"),
        "never came in round 1",
    ),
    "a block that is elsewhere": (volley("round 1: [pass scout] #!"), "never came"),
    "wielding late": (volley("round 1:", "- pass archer", "- wield archer #!"), "round begins"),
    "hit with no tie": (
        volley("round 1:", "- fire archer roll 6 6 6", "- hit guard #!"),
        "no hit on its side was tied",
    ),
    "dispel with no spell": (duel("round 1: [dispel rival] #!"), "no spell was cast"),
    "join with no question": (turn("move: [join green defender] #!"), "nobody had to take sides"),
    "lose with no excess": (turn("build: [lose scout] #!"), "no block had to be lost"),
    "a round after the battle": (
        volley("round 2: [retreat archer A1]", "round 3: [pass guard] #!"),
        "round 3 never came",
    ),
    "a round past the pursuit": (volley("round 5: [pass guard] #!"), "round 5 never came"),
    "the loser regroups": (volley("regroup: [regroup archer B1] #!"), "never came in the regroup"),
    "a battle that nobody started": (turn("combat: [{at: B1}] #!"), "no battle is fought at B1"),
    "a battle listed twice": (
        turn("move: [move archer B1]", "combat:", "- at: B1", "- at: B1 #!"),
        "no battle is fought at B1",
    ),
    "battles in an illegal order": (
        turn(RIVAL_BATTLES, "combat:", "- at: C1 #!", "- at: B1"),
        "(combat.battles)",
    ),
    "an accepted refuse": (turn("move: [{refuse: move scout A3}] #!"), "but it is legal"),
    "a wrong because": (
        turn("move:", "- refuse: move scout A3 B3", "  because: move.range #!"),
        "under move.range, but found move.stop",
    ),
    "a refuse whose moment never came": (
        turn("move:", "- move lancer E1", "- refuse: move scout A3 B3 #!"),
        "never came",
    ),
    "a turn after the end": ("- turn: 3\n- turn: 4 #!\n", "the game ended on turn 3"),
    "expect a hex": (turn("expect: {scout: {at: A3}} #!"), "to be A3, but found A2"),
    "expect a fate": (turn("expect: {scout: eliminated} #!"), "found it at A2"),
    "expect a carrier": (turn("expect: {blade: {carrier: none}} #!"), "found archer"),
    "expect destruction": (turn("expect: {blade: destroyed} #!"), "found it at A1"),
    "expect control": (turn("expect: {A1: {control: none}} #!"), "found red"),
    "expect a score": (turn("expect: {red: {score: 3}} #!"), "found 2"),
    "expect an order": (turn("expect: {order: [red, green, blue]} #!"), "found red, blue, green"),
    "expect a winner": (turn("expect: {winner: red} #!"), "found none"),
    "expect a condition": (turn("expect: archer.steps == 2 #!"), "`archer.steps` is 3"),
    "expect a text": (turn('expect: ending == "last_turn" #!'), '`ending` is ""'),
    "expect in a mixed list": (
        turn("expect:", "- archer.steps == 3", "- scout: {steps: 1} #!"),
        "found 4",
    ),
    "expect too early": (
        turn("move:", "- expect: {scout: {at: A3}} #!", "- move scout A3"),
        "found A2",
    ),
}


@cases(FAILS)
def test_script_fails(write, case):
    path = write(case[0])
    with pytest.raises(ScriptFailure) as caught:
        play(path)
    assert_complaint(caught.value, path, case[1])


def test_unscripted_fail_needs_no_entry_to_end_a_phase_or_decline(write):
    script = turn(
        "move: [move archer A2 B2, move mage A2 B2]",
        "combat:",
        "- at: B2",
        "  round 1: [cast mage dread rival, retreat rival C2]",
    )
    assert play(write(script, "fail")).blocks["rival"].hex == "C2"


UNSCRIPTED = {
    "a block's turn": volley("round 1: [pass guard] #!"),
    "a tied hit": volley("round 1:", "- fire archer roll 1 6 6", "- pass guard #!"),
    "a rout": duel("round 1: [cast mage dread rival] #!"),
    "taking sides": turn(
        "move:", "- move archer B1", "- move stranger B1", "- move stranger C1 #!"
    ),
    "which battle": turn(TWO_BATTLES).replace("turn: 1", "turn: 1 #!"),
    "a stacking loss": turn("move:", "- move scout A3", "- move lancer E1 #!"),
}


@cases(UNSCRIPTED)
def test_unscripted_fail_wants_every_real_choice(write, case):
    path = write(case, "fail", CROWDED)
    with pytest.raises(ScriptFailure) as caught:
        play(path)
    assert_complaint(caught.value, path, "unscripted choice")


BAD_SCRIPTS = {
    "block": (turn("move: [move arhcer B1] #!"), "no block is called `arhcer`"),
    "refused block": (turn("move: [{refuse: move ghost B1}] #!"), "no block is called `ghost`"),
    "artifact": (turn("move: [drop axe] #!"), "no artifact is called `axe`"),
    "hex": (turn("move: [move archer Z9] #!"), "Z9"),
    "spell": (turn("move: [cast mage fizzle] #!"), "fizzle"),
    "target": (turn("move: [cast mage mend ghost] #!"), "no block is called `ghost`"),
    "unit": (turn("build: [recruit dragon A1] #!"), "dragon"),
    "verb": (turn("move: [march archer B1] #!"), "march"),
    "joiner": (turn("move: [join pink attacker] #!"), "pink"),
    "first player": ("- {turn: 1, first: pink} #!\n", "no player is called `pink`"),
    "rule": (turn("move: [{refuse: drop blade, because: move.far}] #!"), "no rule has the id"),
    "expected name": (turn("expect: {ghost: eliminated} #!"), "nothing is called `ghost`"),
    "name in a condition": (turn("expect: ghost.steps == 3 #!"), "ghost"),
    "fact": (turn("expect: {archer: {gold: 1}} #!"), "a block has no `gold`"),
    "a seven on a die": (volley("round 1: [fire archer roll 1 2 7] #!"), "cannot roll 7"),
    "a nought on a die": (volley("round 1: [fire archer roll 0 1 2] #!"), "0"),
    "round 0": (volley("round 0: [pass archer] #!"), "round 0"),
    "turns out of order": ("- turn: 2\n- turn: 1 #!\n", "cannot follow turn 2"),
    "recruit with a name in use": (turn("build: [recruit levy A1 as guard] #!"), "used twice"),
    "two recruits of one name": (
        turn("build:", "- recruit levy A1 as page", "- recruit levy A1 as page #!"),
        "used twice",
    ),
    "recruit named like a hex": (turn("build: [recruit levy A1 as ab12] #!"), "hex"),
    "recruit with a reserved name": (turn("build: [recruit levy A1 as winner] #!"), "winner"),
}


@cases(BAD_SCRIPTS)
def test_invalid_script(write, case):
    path = write(case[0])
    with pytest.raises(InvalidFile) as caught:
        load(path, Problems())
    assert_complaint(caught.value, path, case[1])


BAD_BLOCKS = {
    "sailor: {unit: levy, at: D3}": "sea",
    "falcon: {unit: hawk, at: D3}": "sea",
    "walker: {unit: levy, at: E3}": "mountain",
    "snake: {unit: serpent, at: C3}": "clear",
    "giant: {unit: bowman, at: C3, steps: 4}": "at most 3 steps",
    "wisp: {unit: levy, at: C3, steps: 0}": "1",
    "spy: {unit: levy, at: A1}": "enemy blocks",
    "drake: {unit: dragon, at: C3}": "dragon",
    "archer: {unit: levy, at: C3}": "used twice",
    "red: {unit: levy, at: C3}": "used twice",
    "ab12: {unit: levy, at: C3}": "hex",
    **{
        f"{word}: {{unit: levy, at: C3}}": f"`{word}`"
        for word in ("roll", "as", "none", "draw", "order", "winner")
    },
}


@pytest.mark.parametrize(("block", "words"), BAD_BLOCKS.items())
def test_invalid_set_up(write, block, words):
    path = write(turn(), field=f"{FIELD}      {block} #!\n")
    with pytest.raises(InvalidFile) as caught:
        load(path, Problems())
    assert_complaint(caught.value, path, words)


def test_overstacked_set_up(write):
    field = CROWDED.replace("levy, at: A2}", "levy, at: A3} #!")
    path = write(turn(), field=field)
    with pytest.raises(InvalidFile) as caught:
        load(path, Problems())
    assert_complaint(caught.value, path, "(move.stacking)")

"""`simulate --vary`."""

import csv
import json
from collections import Counter

import pytest

from wkrules.analysis.fairness import chances_of_fairest, gap
from wkrules.scenario.origin import Origin
from wkrules.scenario.settings import as_keys, setting_named

# Red wins if a die shows no more than `need`, so 3 is fair.
TOSS = """\
format: 1
rules: {turns: 1}
content:
  units: {levy: {steps: 4, combat: C1, move: 0, cost: 1}}
  patch: {units: {levy: {cost: 2}}}
map: {grid: . ., cities: {A1: {value: 1, home: red}}}
players:
  red: {pool: {levy: 1}, blocks: {ann: {unit: levy, at: A1}}}
  blue: {blocks: {bob: {unit: levy, at: B1}}}
variables: {luck: {}}
special_rules:
  toss:
    figures: {need: 1}
    effects: on turn_start { luck = need - 1d6 }
objectives:
  heads: {text: Heads., for: red, win: luck >= 0}
  tails: {text: Tails., for: blue, win: luck < 0}
"""
VARY = "simulate toss.yaml --bot random --vary"


@pytest.fixture(autouse=True)
def toss(desk, no_workers):
    (desk / "toss.yaml").write_text(TOSS)


def test_the_fair_value_is_found_on_the_same_seeds(desk, wkrules):
    report = json.loads(wkrules(f"{VARY} need=1..5:2 --games 80 --json --csv games.csv").stdout)
    vary, name = report["vary"], "special_rules.toss.figures.need"
    fairest = vary["values"][vary["fairest"]]
    assert fairest["set"] == {name: 3} and fairest["chance"] > 0.8
    assert report["results"] == fairest["results"] and report["with_pack"] is None
    with open("games.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for games in zip(rows[::3], rows[1::3], rows[2::3], strict=True):
        assert [game[name] for game in games] == ["1", "3", "5"]
        assert len({game["seed"] for game in games}) == 1
        won = [game["winner"] == "red" for game in games]
        assert won == sorted(won)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("need=0,1 --games 40", "Even that is not fair: blue wins"),
        ("need=2,4 --games 4", "That is not sure"),
        ("need=0,6 --games 2", "the same gap for 0; 6"),
        ("sea_range=1,2 --games 4", "made no difference to any game"),
        ("need=0,3 --vary turns=1,2 --games 2", "8 games from seed 0, shared among 4 values"),
    ],
)
def test_the_verdict(desk, wkrules, words, said):
    assert said in " ".join(wkrules(f"{VARY} {words} --report page.html").stdout.split())
    assert said in (desk / "page.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("turns", "none", lambda config: config.rules.options["turns"] or "none"),
        ("PINNING", False, lambda config: config.rules.options["pinning"]),
        ("levy.cost", 5, lambda config: config.rules.units["levy"].cost),
        ("units.levy.combat", "A3", lambda config: str(config.rules.units["levy"].rating)),
        ("red.budget", 7, lambda config: config.seats["red"].budget),
        ("bob.steps", 2, lambda config: config.opening.blocks["bob"].steps),
        ("a1.value", 3, lambda config: config.board.cities["A1"].value),
        ("luck", 4, lambda config: config.rules.variables["luck"].start),
    ],
)
def test_what_can_be_varied(desk, name, value, read):
    origin = Origin.of(desk / "toss.yaml")
    loaded = origin.load()
    changed = origin.changed(loaded, as_keys({setting_named(loaded, name): value}))
    assert read(changed.load().config) == value != read(loaded.config)


def test_a_unit_is_judged_by_its_army_when_armies_move(wkrules):
    words = "simulate ford.yaml --bot random --games 2 --swap --json --vary"
    by = [
        json.loads(wkrules(words, v).stdout)["vary"]["by"] for v in ("pike.cost=1,2", "turns=1,2")
    ]
    assert by == ["army", "seat"]


def test_saved_games_keep_their_value(desk, wkrules):
    (desk / "toss.yaml").write_text(TOSS.replace("need - 1d6", "6 / (need - 2)"))
    report = json.loads(wkrules(f"{VARY} need=2,3 --games 1 --json --wins wins").stdout)
    (failure,), (winner,) = report["failures"], report["results"]["why"]["winners"]
    assert "zero" in wkrules("run -q", failure["script"]).stderr
    assert wkrules("replay --script won.yaml", winner["typical"]["saved"]).exit_code == 0
    assert winner["side"] == "red" and wkrules("run -q won.yaml").exit_code == 0


def test_how_sure():
    red, blue = (0,), (1,)
    assert (gap([3, 1], 4), gap([3], 4), gap([2, 2, 0], 4)) == (0.5, 0.5, 0.5)
    one_game = chances_of_fairest(Counter({(red, blue): 1}), [0, 1], 2)
    alike = chances_of_fairest(Counter({(red, red): 60, (blue, blue): 40}), [0, 1], 2)
    assert 0.4 < one_game[0] < 0.6 and 0.4 < alike[0] < 0.6
    apart = Counter({(red, red): 100, (blue, red): 60, (blue, blue): 40})
    assert chances_of_fairest(apart, [0, 1], 2)[0] > 0.98


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("turns", "needs a name and values"),
        ("turns=3", "nothing to compare"),
        ("trns=3,4", "did you mean `turns`"),
        ("levi.cost=3,4", "did you mean `levy.cost`"),
        ("levy.price=3,4", "levy has: units.levy.steps"),
        ("blocks.steps=1,2", "ambiguous; write one of: players.red.blocks.ann.steps"),
        ("turns=0,1", "with rules.turns=0,"),
        ("levy.cost=1,dear", "with units.levy.cost=dear,"),
        ("turns=5..1", "must count upwards"),
        ("turns=1-5", "not a value or a range"),
        ("turns=1,,2", "a value is missing"),
        ("turns=1..999999999999", "limit of 50"),
        ("turns=1,2 --vary rules.turns=3,4", "given twice"),
        ("turns=1,2 --compare kit.yaml", "cannot be used with --compare"),
    ],
)
def test_mistakes(wkrules, words, message):
    done = wkrules(f"{VARY} {words}")
    assert done.exit_code == 2 and message in done.stderr

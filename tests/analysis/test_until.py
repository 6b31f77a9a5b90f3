"""`simulate --until`: stopping early, with ranges that still hold."""

import json
from random import Random

import pytest

from wkrules.analysis.coverage import Watch, rules_of
from wkrules.analysis.intervals import Precision, wilson
from wkrules.analysis.match import finish
from wkrules.scenario.origin import Origin

QUICK = "simulate ford.yaml --bot random --until 30"


def runs_that_ever_miss(rate, misses):
    random, missed = Random(1), 0
    for _ in range(300):
        heads = 0
        for flips in range(1, 301):
            heads += random.random() < rate
            if misses(heads, flips):
                missed += 1
                break
    return missed / 300


@pytest.mark.parametrize("rate", [0.03, 0.3, 0.5])
def test_the_range_holds_however_often_it_is_looked_at(rate):
    assert runs_that_ever_miss(rate, lambda *n: Precision(10).rules_out(rate, *n)) <= 0.05


def test_an_ordinary_range_would_not():
    def misses(*counts):
        return not wilson(*counts)["low"] <= 0.5 <= wilson(*counts)["high"]

    assert runs_that_ever_miss(0.5, misses) > 0.25


@pytest.mark.parametrize(("rate", "most"), [(0, 200), (0.2, 900), (0.5, 1000)])
def test_flipping_stops_when_both_ends_are_near(rate, most):
    precision, random, heads, flips = Precision(5), Random(2), 0, 0
    while not precision.is_met(heads, flips):
        heads, flips = heads + (random.random() < rate), flips + 1
    found = precision.estimate(heads, flips)
    reach = max(found["high"] - found["value"], found["value"] - found["low"])
    assert 0.049 < reach <= 0.0501 and found["low"] <= rate <= found["high"] and flips < most


def test_where_it_stops_depends_on_the_seed_alone(desk, wkrules, request):
    words = f"{QUICK} --swap --games 70 --json"
    shared = wkrules(words, "--jobs", "2", "--csv", "games.csv").stdout
    request.getfixturevalue("no_workers")
    assert wkrules(words).stdout == shared
    report = json.loads(shared)
    assert report["until"] == {"points": 30, "cap": 70, "stopped": "known"}
    assert report["planned"] == report["played"] < 70 and report["played"] % 2 == 0
    for seat in report["results"]["wins"]["seat"]:
        share = seat["of_decided"]
        assert share["value"] - 0.301 < share["low"] and share["high"] < share["value"] + 0.301
    seeds = [row.split(",")[1] for row in (desk / "games.csv").read_text().splitlines()[1:]]
    assert len(set(seeds)) == report["played"]


def test_the_cap_is_told(desk, wkrules, no_workers):
    done = wkrules(f"{QUICK} --games 3")
    assert "stopped at the cap of 3 games" in done.stdout and done.exit_code == 0


def test_it_gives_up_on_games_that_all_fail(desk, wkrules, no_workers):
    path = desk / "ford.yaml"
    path.write_text(path.read_text().replace('"dawn"', '"{1 / (turn - 1)}"'))
    report = json.loads(wkrules(f"{QUICK} --games 22 --json").stdout)
    assert (report["played"], report["until"]["stopped"]) == (20, "failures")


def test_a_watch_shares_no_rule_with_another_load(desk):
    load = Origin.of(desk / "ford.yaml").load
    loads = [load(), Watch(load).loaded, Watch(load).loaded, load()]
    probed = [{id(rule.closure[0]) for rule in rules_of(one)} for one in loads]
    assert len(set().union(*probed)) == sum(map(len, probed)) > 0


def test_a_watch_that_forgets_hears_the_same_rules_again(desk):
    watch, heard = Watch(Origin.of(desk / "ford.yaml").load), []
    loaded = watch.loaded
    for seed in (1, 2, 1):
        watch.forget()
        assert not watch.fired
        watch.game = loaded.new_game(seed)
        finish(watch.game, dict.fromkeys(("red", "blue"), "random"), lambda given: None)
        heard.append(watch.fired)
    assert heard[0] == heard[2] != 0


@pytest.mark.parametrize("points", ["0", "0.05", "nan", "five", "51"])
def test_mistakes(desk, wkrules, points):
    done = wkrules("simulate ford.yaml --until", points)
    assert done.exit_code == 2 and "percentage points from 0.5 to 50" in done.stderr

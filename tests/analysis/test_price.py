"""Suggested prices. Few battles are fought here; benchmarks/pricing.py has the full trials."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from wkrules.analysis.pricing.ground import Ability
from wkrules.analysis.pricing.job import CASTER, CORNERS, PricingJob, Trial, policies
from wkrules.analysis.pricing.prices import Price, Suggestion, prices, trials
from wkrules.analysis.pricing.reference import Reference
from wkrules.analysis.pricing.scale import Scale, Troop
from wkrules.cli import main
from wkrules.content.model import Rating
from wkrules.documents import CopiedFiles, Problems
from wkrules.errors import WkrulesError
from wkrules.render.prices import as_json, price_report
from wkrules.scenario.loading import load_content

PACK = """\
format: 1
pack: {id: trial, requires: [core]}
units:
  levy: {steps: 4, combat: C1, move: 2, cost: 1}
  spear: {steps: 4, combat: B2, move: 2, cost: 2}
  rider: {steps: 4, combat: B2, move: 3, cost: 3}
  lancer: {steps: 4, combat: B3, move: 3, cost: 4}
  plain: {steps: 4, combat: C2, move: 2, cost: 2}
  fast: {extends: plain, move: 4}
  winged: {extends: plain, traits: [flyer]}
  banner: {extends: plain, effects: nearby firepower += 2 if block in friends}
  merchant: {extends: plain, effects: income += 2}
  healer: {extends: plain, effects: "on turn_end { heal(friends where it != self, 1) }"}
  coward: {extends: plain, effects: nearby firepower = 0 if block in friends}
  jailer: {extends: plain, effects: pins = 3}
  priest: {extends: plain, spells: [storm]}
artifacts:
  stick: {kind: weapon, steps: 2, combat: C2}
  sword: {kind: weapon, steps: 2, combat: A5}
  wand: {kind: item, steps: 4, spells: [storm]}
  boots: {kind: item, steps: 1, effects: move += 2}
spells:
  dart: {level: 1, phase: combat, effect: "strike(dice=3, firepower=4)"}
  bolt: {level: 2, phase: combat, effect: "strike(dice=6, firepower=4)"}
  storm: {level: 1, phase: combat, effect: "strike(dice=10, firepower=4)"}
  peek: {level: 1, phase: move, effect: "scout(blocks, player, lasts=turn)"}
"""
TROOPS = ("levy", "spear", "rider", "lancer")
REFERENCE = Reference(TROOPS, (), TROOPS, ("dart", "bolt"))


def job_for(folder, text):
    """Its files are gone by the time that it loads them, as on another machine."""
    path, files = folder / "trial.yaml", CopiedFiles()
    path.write_text(text, encoding="utf-8")
    _, rules = load_content([str(path)], Problems(), copy=files, beside=["tiles"])
    path.unlink()
    job = PricingJob((str(path),), ("tiles",), files, TROOPS, (), battles=12, seed=0)
    job.prepare()
    return rules, job


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    rules, job = job_for(tmp_path_factory.mktemp("price"), PACK)
    tables = {"unit": rules.units, "artifact": rules.artifacts, "spell": ("storm", "peek")}
    wanted = [(kind, id_) for kind, ids in tables.items() for id_ in ids]
    return rules, wanted, dict(job.play(one, print) for one in trials(rules, REFERENCE, wanted))


@pytest.fixture(scope="module")
def priced(tried):
    rules, wanted, measured = tried
    return {price.id: price for price in prices(rules, REFERENCE, wanted, measured)}


@pytest.mark.parametrize(
    ("dearer", "cheaper"),
    [
        *product(["fast", "winged", "banner", "merchant", "healer", "priest"], ["plain"]),
        ("plain", "coward"),
        ("sword", "stick"),
        ("wand", "stick"),
        ("boots", "stick"),
    ],
)
def test_more_than_hits_are_valued(priced, dearer, cheaper):
    assert priced[dearer].suggested.value > priced[cheaper].suggested.value
    assert not priced[dearer].unknown


def test_a_spell_of_ten_dice_is_level_three_or_so_where_three_dice_are_level_one(priced):
    assert 2.5 < priced["storm"].suggested.value < 4
    assert "spells at their suggested levels" in as_json(priced["priest"])["why"]


def test_it_says_what_it_cannot_tell(priced):
    jailer, peek = as_json(priced["jailer"]), as_json(priced["peek"])
    assert jailer["suggested"] == priced["plain"].suggested._asdict()
    assert peek["suggested"] == {"value": None, "low": None, "high": None}
    for price in (jailer, peek):
        assert "cannot tell" in price["why"]
        assert not price["complete"]


@pytest.mark.parametrize(
    ("kind", "value", "unknown", "advice"),
    [("unit", 0.2, (), 1), ("unit", 6.5, (), 7), ("spell", 6.5, (), 4), ("unit", 1, ("x",), 3)],
)
def test_advice_is_a_figure_that_can_be_printed(kind, value, unknown, advice):
    assert Price(kind, "it", 3, Suggestion(value, 0, 9), {}, unknown).advice == advice


def test_no_trial_and_no_price_reads_a_pieces_own_cost(tmp_path, tried):
    rules, _, measured = tried
    text = PACK.replace("cost: 2}", "cost: 9}").replace("storm: {level: 1", "storm: {level: 4")
    _, job = job_for(tmp_path, text)
    storm = Ability("spell", "storm")
    for trial in (
        Trial("battles", Ability("unit", "banner"), CORNERS[-1]),
        Trial("battles", storm, CASTER, policies(rules, storm)[0]),
    ):
        assert job.play(trial, print)[1] == measured[trial]
    dearer = replace(rules, units={**rules.units, "spear": replace(rules.units["spear"], cost=3)})
    one, other = (prices(r, REFERENCE, [("unit", "spear")], measured)[0] for r in (rules, dearer))
    assert one.suggested == other.suggested


@pytest.mark.parametrize("seed", range(4))
def test_a_better_block_is_never_cheaper_however_the_dice_fall(tried, seed):
    """The abilities' battles, and those of the ranks that no troop has, are made noise."""
    rules, _, measured = tried
    random, measured = Random(seed), dict(measured)
    for trial, results in measured.items():
        if trial.what == "battles" and (trial.ability.id or trial.body.rank == 1):
            noise = [random.choice((-5, 5)) for _ in results]
            measured[trial] = [
                one._replace(lead=one.lead + more) for one, more in zip(results, noise, strict=True)
            ]

    def cost(id_, steps, rank, firepower):
        unit = replace(rules.units[id_], rating=Rating.of_rank(rank, firepower))
        march = Trial("march", piece=id_)
        results = {**measured, march: measured[march]._replace(steps=steps)}
        changed = replace(rules, units={**rules.units, id_: unit})
        return prices(changed, REFERENCE, [("unit", id_)], results)[0].suggested.value

    for id_ in ("plain", "banner", "merchant", "priest"):
        steps, rank, firepower = random.randint(1, 3), random.randint(2, 8), random.randint(0, 5)
        worse = cost(id_, steps, rank, firepower)
        assert cost(id_, steps + 1, rank, firepower) >= worse
        assert cost(id_, steps, rank - 1, firepower) >= worse
        assert cost(id_, steps, rank, firepower + 1) >= worse


def test_troops_whose_costs_say_nothing_are_refused():
    for costs in ((2, 2, 2), (4, 2, 1), ()):
        with pytest.raises(WkrulesError, match="cannot price"):
            Scale.fit([Troop(worth, 10, cost) for worth, cost in enumerate(costs, 1)])


MINE = """\
format: 1
pack: {id: mine, requires: [armies]}
units:
  ogre: {steps: 4, combat: A5, move: 2, cost: 1}
sets:
  mine:
    blocks:
      barbarians: {ogre: 1, berserker: 1}
patch:
  units:
    slinger: {cost: 9}
"""


@pytest.fixture
def price(tmp_path, monkeypatch, no_workers):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(MINE, encoding="utf-8")
    return lambda words: CliRunner().invoke(main, ["price", *words.split()], catch_exceptions=False)


def test_the_command_prices_what_a_pack_adds_or_changes_and_writes_a_patch(price):
    Path("out").mkdir()
    done = price("--pack mine.yaml --battles 4 --games 2 --jobs 1 --json --write out/fair.yaml")
    found = {row["id"]: row for row in json.loads(done.stdout)["prices"]}
    assert {id_: row["verdict"] for id_, row in found.items()} == {
        "slinger": "dear",
        "ogre": "cheap",
    }
    (mark_up,) = json.loads(done.stdout)["duels"]["mark_ups"]
    assert (mark_up["armies"], mark_up["pieces"]) == (["barbarians"], ["slinger", "ogre"])
    assert mark_up["after"]["games"] == 2
    _, rules = load_content(["out/fair.yaml"], Problems())
    for id_, row in found.items():
        assert row["suggested"]["low"] < row["suggested"]["value"] < row["suggested"]["high"]
        assert rules.units[id_].cost == row["advice"] != row["cost"]


def test_the_table_gives_each_name_as_typed_and_a_whole_number_to_write():
    _, rules = load_content(["armies"], Problems())
    rules = replace(rules, units={"wave": replace(rules.units["slinger"], name="[b]浪 Rider")})
    found = Price("unit", "wave", 3, Suggestion(0.1, 0.1, 0.2), {"C1": 0.1}, ())
    row = str(price_report(rules, [found], 4, 100)[1]).split()
    assert row == ["[b]浪", "Rider", "3", "0.1", "0.1", "to", "0.2", "dear", "1", "C1", "0.1"]
    twins = replace(rules, units=dict.fromkeys(["wave", "surf"], rules.units["wave"]))
    assert str(price_report(twins, [found], 4, 100)[1]).split()[0] == "wave"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "name what to price"),
        ("forest", "`forest` is no block, artifact or spell"),
        ("--pack mine.yaml --write mine.yaml --force", "a pack that is being priced"),
    ],
)
def test_a_mistake_is_told_before_any_trial(price, words, message):
    done = price(words)
    assert done.exit_code == 2
    assert message in done.stderr
    assert Path("mine.yaml").read_text(encoding="utf-8") == MINE

"""The mark-ups that full games ask for. Most duels here are decided by a known curve."""

from math import exp, log
from random import Random
from statistics import fmean

import pytest

from wkrules.analysis.pricing.duels import Duel, DuelJob, Played
from wkrules.analysis.pricing.evening import Evening, figures_of
from wkrules.analysis.pricing.prices import Price, Suggestion
from wkrules.analysis.pricing.reference import is_shipped, priceable, stock_pieces
from wkrules.render.duels import duels_json, duels_report
from wkrules.render.library import open_library

PACK = """\
format: 1
pack: {id: mine, requires: [armies]}
units:
  minotaur: {steps: 4, combat: B3, move: 2, cost: 1}  # The catalogue has one too.
  mule: {steps: 4, combat: C1, move: 3, cost: 1}
  owl: {steps: 2, combat: A2, move: 4, cost: 1}
  bull: {extends: mine.minotaur, combat: B4}
sets:
  mine:
    blocks:
      dwarves: {mine.minotaur: 1, mule: 1, owl: 1, slinger: 1}
"""
WORTH = {"mine.minotaur": 4.2, "mine.mule": 1.8, "mine.owl": 3.3, "mine.bull": 5.0}


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    path = tmp_path_factory.mktemp("duels") / "mine.yaml"
    path.write_text(PACK, encoding="utf-8")
    library = open_library([str(path)])
    own = [entry for entry in library.catalogue.entries if not is_shipped(entry.pack)]
    entries = priceable(library.catalogue, library.rules, own)
    prices = [
        Price("unit", e.id, 1, Suggestion(WORTH.get(e.full_id, 2), 0, 9), {}, ()) for e in entries
    ]
    job, duel = DuelJob.of([str(path)], library.rules.armies)
    return job, (duel, entries, prices, stock_pieces(library.catalogue, library.rules))


def chance(figures, lead, slope):
    costs = {id_: cost for _, id_, cost in figures}
    height = fmean(log(costs.get(id_, 1) / round(WORTH[id_])) for id_ in list(WORTH)[:3])
    return 1 / (1 + exp(slope * height - lead))


def searched(mine, lead, slope, seed=0):
    def play(duels):
        for armies, figures, dice in duels:
            (rival,) = set(armies) - {"dwarves"}
            wins = Random(f"{dice} {armies}").random() < chance(figures, lead, slope)
            yield Played(armies, "dwarves" if wins else rival, frozenset({"minotaur", "mule"}))

    evening = Evening(*mine[1])
    evening.search(play, 600, seed)
    return evening, " ".join(line.plain for line in duels_report(evening, 999))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("lead", "slope"), [(1.6, 2), (0.7, 1), (2.5, 5), (-1.2, 2)])
def test_an_uneven_army_is_brought_near_even(mine, lead, slope, seed):
    evening, words = searched(mine, lead, slope, seed)
    assert 0.42 < chance(evening.figures(), lead, slope) < 0.58
    assert "times those costs" in words
    assert "never bought owl." in words


def test_an_even_army_keeps_its_costs_and_needs_fewer_games(mine):
    evening, words = searched(mine, 0, 2)
    assert evening.prices() == mine[1][2]
    assert evening.played < 600
    assert "about even" in words


def test_it_says_when_no_cost_helps(mine):
    evening, words = searched(mine, 1.5, 0)
    assert not duels_json(evening)["mark_ups"][0]["even"]
    assert "No costs were found" in words


def test_a_mark_up_raises_a_better_block_and_leaves_troops_and_suggestions_alone(mine):
    found = searched(mine, 2.5, 3)[0].prices()
    advice = {price.id: price.advice for price in found}
    assert advice["bull"] >= advice["mine.minotaur"] > 6
    assert advice["slinger"] == 2
    assert [price.suggested for price in found] == [price.suggested for price in mine[1][2]]


def test_a_block_does_not_follow_the_new_cost_of_what_it_extends(mine):
    _, entries, prices, _ = mine[1]
    prices = [p._replace(suggested=None) if p.id == "bull" else p for p in prices]
    assert ("unit", "mine.bull", 1) in figures_of(entries, prices)


def test_a_duel_is_played_at_the_costs_that_it_is_given(mine):
    job = mine[0]
    job.prepare()
    for cost, is_bought in ((1, True), (99, False)):
        duel = Duel(("elves", "dwarves"), (("unit", "mine.minotaur", cost),), 0)
        played = job.play(duel, lambda given: None)
        assert not played.failure
        assert ("minotaur" in played.bought) == is_bought

"""The arithmetic behind a simulation's report."""

import pytest
from random_play import drill_scenario, loaded, play_out

from wkrules import load_scenario
from wkrules.analysis.coverage import Watch, rules_of
from wkrules.analysis.intervals import mean, paired_rates, wilson
from wkrules.analysis.ledger import Ledger
from wkrules.engine import Event
from wkrules.scenario.runner import play_script


def bounds(estimate):
    return pytest.approx((estimate["low"], estimate["high"]), abs=2e-3)


def test_intervals():
    # The ends of Wilson's interval are the rates from which the count is 1.96 deviations away.
    for end in (wilson(81, 263)[key] for key in ("low", "high")):
        assert abs(81 - 263 * end) / (263 * end * (1 - end)) ** 0.5 == pytest.approx(1.96, abs=0.01)
    assert bounds(wilson(0, 20)) == (0, 3.8415 / 23.8415)
    assert wilson(0, 0)["value"] is None
    assert bounds(paired_rates(0, 0, 98)) == (-0.0196, 0.0196)
    assert paired_rates(30, 10, 100)["low"] == -paired_rates(10, 30, 100)["high"] > 0
    sample = range(1, 11)
    assert bounds(mean(sum(sample), sum(n * n for n in sample), 10)) == (3.334, 7.666)


def test_hits_go_to_whoever_rolled_them(tmp_path):
    config = loaded(drill_scenario(0), tmp_path)._loaded.config
    units = {name: block.unit for name, block in config.opening.blocks.items()}
    foe = next(name for name in units if name[0] == "b" and units[name] != units["red_0"])
    hit, hit_back = {"player": "blue", "block": foe}, {"player": "red", "block": "red_0"}
    events = [
        ("cast", {"player": "red", "block": "red_0", "spell": "bolt", "cost": 2, "payer": "red_0"}),
        ("strike", {"block": "red_0", "hits": 4}),
        ("hit", hit),
        ("strike", {"block": foe, "hits": 1}),
        ("hit", hit_back),
        ("hit", hit),
        ("rout", hit),
        ("fire", {"block": "red_0", "hits": 1}),
        ("hit", hit),
    ]
    counts = Ledger(config, [Event(*event) for event in events]).counts
    assert [counts["spell", "bolt", key] for key in ("casts", "steps_paid", "hits")] == [1, 2, 3]
    assert [counts["unit", units["red_0"], key] for key in ("hits", "steps_lost")] == [4, 1]
    assert [counts["unit", units[foe], key] for key in ("hits", "steps_lost")] == [1, 3]


@pytest.mark.parametrize(
    ("example", "kind", "figures"),
    [
        # Two hits with the sword; in the next round the squire fires without it.
        ("artifact-weapon", "sword", {"pieces": 1, "gold": 2, "wielded": 1, "hits": 2}),
        ("artifact-item", "wand", {"pieces": 1, "gold": 3, "casts": 2, "hits": 2}),
        # The first spell is the caster's own.
        ("artifact-who-pays", "wand", {"casts": 1, "steps_paid": 2, "hits": 0}),
    ],
)
def test_an_artifact_is_credited_with_its_own_uses(example, kind, figures):
    scenario = load_scenario(example)._loaded
    played = scenario.new_game()
    play_script(played, scenario.script)
    ledger = Ledger(scenario.config, played.events(None))
    assert {key: ledger.counts["artifact", kind, key] for key in figures} == figures
    assert ledger.users["artifact", kind] == {"red"}


def test_a_watch_misses_nothing_that_a_trace_shows_and_changes_no_game(tmp_path):
    def play(*, tracing):
        def load():
            return loaded(drill_scenario(1, turns=3), tmp_path)._loaded

        watch = None if tracing else Watch(load)
        game = watch.loaded if watch else load()
        played = game.new_game(trace=tracing)
        if watch:
            watch.game = played
        played.run()
        return play_out(played, 1).events(None), watch, rules_of(game)

    traced, _, _ = play(tracing=True)
    events, watch, rules = play(tracing=False)
    assert events == [event for event in traced if event.kind != "trace"]
    fired = {rule.closure[0].name for at, rule in enumerate(rules) if watch.fired >> at & 1}
    notes = [data for kind, data in traced if kind == "trace" and "reason" not in data]
    shown = {note["effect"] for note in notes if note["hook"][:3] != "on "}
    assert len(shown) > 5 and shown <= fired and len(fired) < len(rules)

"""What holds of random legal games."""

import os
import re
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from invariants import check_game
from random_play import drill_scenario, loaded, play_out, random_game, transcript
from renaming import rename_packs, renamed_scenario, swap

from wkrules.engine.model.caches import Cache


@settings(max_examples=4, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6), players=st.integers(1, 7))
def test_random_games_keep_the_invariants(tmp_path_factory, seed, players):
    scenario = loaded(drill_scenario(seed, players, turns=3), tmp_path_factory.mktemp("game"))
    check_game(scenario.start(), seed, every=2)


def test_every_listed_order_is_accepted(tmp_path):
    check_game(loaded(drill_scenario(1, 3, turns=2), tmp_path).start(), 1, most=None)


def test_a_random_order_is_one_of_the_list(tmp_path):
    game, drawn = loaded(drill_scenario(1, 3, turns=2), tmp_path).start(), Counter()
    random = Random(0)
    for player, order in random_game(game, 1):
        subject = order.args[0] if order.args else None
        for verb, block in ((None, None), ("move", None), ("move", subject), (order.verb, subject)):
            found = game.random_order(player, random, verb=verb, block=block)
            listed = game.legal_orders(player, verb=verb, block=block)
            assert found in (listed or [None])
            drawn[found and found.verb] += 1
    assert drawn["move"] and drawn["fire"] and drawn[None]


def test_each_move_of_a_block_is_drawn_as_often(tmp_path):
    game, random = loaded(drill_scenario(1, 3, turns=2), tmp_path).start(), Random(0)
    ways_into_one_hex = 0
    moves = ((player, order) for player, order in random_game(game, 1) if order.verb == "move")
    for player, order in islice(moves, 12):
        asked = {"verb": "move", "block": order.args[0]}
        listed = game.legal_orders(player, **asked)
        drawn = Counter(game.random_order(player, random, **asked) for _ in listed * 100)
        assert drawn.keys() == set(listed)
        assert min(drawn.values()) > 60 and max(drawn.values()) < 145
        ways_into_one_hex += len(listed) - len({one.args[-1] for one in listed})
    assert ways_into_one_hex


def test_random_play_reaches_the_whole_game(tmp_path):
    seen = Counter()
    for seed in range(6):
        scenario = loaded(drill_scenario(seed, 4, turns=5), tmp_path)
        seen += check_game(scenario.start(), seed, most=1, every=5)
    verbs = "move sail cast join fight fire berserk retreat hit dispel regroup build recruit merge"
    for verb in (*verbs.split(), "give", "drop", "wield", "lose"):
        assert seen["order", verb], verb
    for kind in ("battle", "rout", "eliminate", "teleport", "control", "game_over"):
        assert seen["event", kind], kind
    assert seen["made up", True]
    assert seen["made up", False]
    assert seen["order", "disband"] < seen["order", "build"] / 10


def test_looking_and_copying_do_not_change_the_game(tmp_path):
    scenario = loaded(drill_scenario(2, 3), tmp_path)
    plain, watched = play_out(scenario.start(), 2), scenario.start()
    for number, (player, _) in enumerate(random_game(watched, 2)):
        watched.view(player)
        if number % 60 == 0:
            play_out(watched.copy(), number)
    assert transcript(watched) == transcript(plain)


def test_the_seed_decides_the_dice(tmp_path):
    scenario = loaded(drill_scenario(3), tmp_path)
    one, same, other = (transcript(play_out(scenario.start(seed=s), 0)) for s in (1, 1, 2))
    assert one == same != other


def test_one_seed_gives_one_game_under_any_hash_seed(tmp_path):
    code = (
        "from random_play import *\n"
        f"print(transcript(play_out(loaded(drill_scenario(4, 5), {str(tmp_path)!r}).start(), 4)))"
    )
    tests = Path(__file__).parents[1]
    paths = os.pathsep.join([str(tests), str(tests.parent)])
    games = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": paths},
        )
        for hash_seed in ("0", "1", "77")
    }
    assert len(games) == 1
    assert b'"fire"' in games.pop()


def test_caches_change_nothing(tmp_path, monkeypatch):
    seed = 0
    scenario = drill_scenario(seed, 3, turns=3)
    cached = transcript(play_out(loaded(scenario, tmp_path).start(), seed))
    monkeypatch.setattr(Cache, "enabled", False)
    game = play_out(loaded(scenario, tmp_path).start(), seed)
    assert not game._world.config.answers
    assert transcript(game) == cached


def test_renaming_every_id_gives_the_same_games(tmp_path):
    new, old = rename_packs(tmp_path)
    assert len(new) > 50
    for seed in range(2):
        scenario = drill_scenario(seed, 4)
        renamed = renamed_scenario(new, scenario)
        theirs = transcript(play_out(loaded(renamed, tmp_path).start(), seed))
        assert not set(re.findall(r"\w+", theirs)) & set(new)
        assert swap(old, theirs) == transcript(play_out(loaded(scenario, tmp_path).start(), seed))

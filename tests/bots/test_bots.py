"""What holds for every bot that thinks: it is fair, knows no ids, and finishes any game."""

from pathlib import Path
from random import Random

import pytest
from invariants import check_state
from random_play import drill_scenario, loaded, transcript
from renaming import rename_packs, renamed_scenario, swap

from wkrules import load_scenario
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.search import SearchBot
from wkrules.bots.seating import Bots, bot_class

BOTS = {"greedy": GreedyBot, "search": lambda: SearchBot(playouts=2)}


@pytest.fixture(scope="module")
def duel():
    return load_scenario("duel")


def played(scenario, make, seed=0, **others):
    game = scenario.start(seed=seed)
    bots = {player: others.get(player, make)() for player in game.players}
    for count, _ in enumerate(Bots(bots, seed).play(game)):
        assert count < 5_000
    assert game.outcome
    return game


def test_greedy_beats_random_from_either_seat(duel):
    for seed, seat in enumerate(("red", "blue") * 3):
        assert played(duel, RandomBot, seed, **{seat: GreedyBot}).outcome.winner == seat


def test_greedy_duels_are_fought(duel):
    events = [{event.kind for event in played(duel, GreedyBot, n).events(None)} for n in range(4)]
    assert all({"battle", "control", "recruit", "build"} <= kinds for kinds in events)
    assert {"sail", "cast", "retreat", "regroup"} <= set().union(*events)


@pytest.mark.parametrize("name", BOTS)
def test_hidden_blocks_do_not_change_its_orders(duel, name):
    views, plans = [], []
    for army in (0, 1):
        game, rng = duel.start(seed=army), Random(army)
        for city in sorted({order.args[1] for order in game.legal_orders("blue", verb="raise")}):
            ways = game.legal_orders("blue", verb="raise")
            game.apply("blue", rng.choice([o for o in ways if o.args[1:] == (city, str(1 + army))]))
        game._world.state.planned_first = "red"
        game.apply("blue", "done")
        orders = []
        for _, order in Bots({"red": BOTS[name]()}, 5).play(game):
            orders.append(order)
            if order.verb == "done" and game.view(None).turn:
                break
        views.append([block for block in game.view(None).blocks if block.owner == "blue"])
        plans.append(orders)
    assert views[0] != views[1]
    assert plans[0] == plans[1]
    assert {"raise", "move"} <= {order.verb for order in plans[0]}


@pytest.mark.parametrize("name", BOTS)
def test_renaming_every_id_gives_the_same_games(tmp_path, name):
    new, old = rename_packs(tmp_path)
    scenario = drill_scenario(2, 2, 4 if name == "greedy" else 2)
    renamed = renamed_scenario(new, scenario)
    theirs = transcript(played(loaded(renamed, tmp_path), BOTS[name]))
    assert "thing_" in theirs
    assert swap(old, theirs) == transcript(played(loaded(scenario, tmp_path), BOTS[name]))


def test_earlier_games_do_not_change_a_later_one(tmp_path):
    scenario = drill_scenario(3, 2, 2)
    used = loaded(scenario, tmp_path)
    played(used, GreedyBot, 1)
    warm = transcript(played(used, GreedyBot, 2))
    assert transcript(played(loaded(scenario, tmp_path), GreedyBot, 2)) == warm


def test_greedy_finishes_a_game_of_four(tmp_path):
    check_state(played(loaded(drill_scenario(4, 4, 3), tmp_path), GreedyBot))


def test_the_example_in_the_docs_plays(duel, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "grabber.py").write_text(page.split("```python\n")[1].split("```")[0])
    monkeypatch.syspath_prepend(tmp_path)
    game = played(duel, RandomBot, red=bot_class("grabber:Grabber"))
    assert any(e.kind == "control" and e.data["player"] == "red" for e in game.events(None))

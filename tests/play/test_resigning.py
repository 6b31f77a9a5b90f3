"""Resigning (rule game.resign)."""

import random
from unittest.mock import Mock

import pytest
import yaml
from invariants import check_state
from random_play import drill_scenario, loaded, random_order

from wkrules import IllegalOrder
from wkrules.bots.seating import BotError, Bots
from wkrules.engine import start_game
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import recording
from wkrules.scenario.runner import play_script


def game_of(folder, seats, **more):
    players = {
        name: {"blocks": {f"{name}_pike": {"unit": "pike", "at": f"{'ACEG'[at]}1"}}, **seat}
        for at, (name, seat) in enumerate(seats.items())
    }
    scenario = {
        "format": 1,
        "content": {"units": {"pike": {"steps": 4, "combat": "B2", "move": 2, "cost": 2}}},
        "map": {"grid": ". . . . . . .", "cities": {"C1": {"value": 2}, "E1": {"value": 1}}},
        "players": players,
    }
    return loaded(scenario | more, folder).start(seed=1)


EAST, ROBOT = {"team": "east"}, {"seat": "automatic"}


@pytest.mark.parametrize(
    ("seats", "winner"),
    [
        ({"red": {}, "blue": {}}, "blue"),
        ({"red": {}, "blue": EAST, "green": EAST}, "east"),
        ({"red": EAST, "blue": EAST | ROBOT, "green": {}}, "green"),
        ({"red": {}, "blue": ROBOT, "green": ROBOT}, "blue"),
        ({"red": {}, "blue": {"seat": "neutral"}}, None),
    ],
)
def test_a_resignation_that_ends_the_game(tmp_path, seats, winner):
    game = game_of(tmp_path, seats)
    assert game.resignation_warning("red").id == "resigning.ends"
    game.apply("red", "resign")
    assert game.outcome[:3] == (winner, "resignation", False)
    assert game.waiting_for == ()
    assert len(game.view(None).blocks) == len(seats)
    assert game.resignation_warning("blue") is None


def test_nobody_resigns_twice_or_for_another(tmp_path):
    game = game_of(tmp_path, {"red": {}, "blue": {}, "green": {}, "grey": ROBOT})
    assert game.resignation_warning("red").id == "resigning.goes_on"
    game.apply("red", "resign")
    for player, order in (("red", "resign"), ("blue", "resign green"), ("grey", "resign")):
        with pytest.raises(IllegalOrder, match=r"game\.resign"):
            game.apply(player, order)


def test_a_bot_may_not_resign(tmp_path):
    game, quitter = game_of(tmp_path, {"red": {}, "blue": {}}), Mock(decide=lambda _: "resign")
    with pytest.raises(BotError, match="may not resign"):
        next(Bots({"red": quitter, "blue": quitter}, 1).play(game))


def test_a_packs_action_keeps_the_word(tmp_path):
    action = {"subject": "player", "phase": "move", "effect": 'say("The cabinet falls.")'}
    rules = {"politics": {"actions": {"resign": action}}}
    game = game_of(tmp_path, {"red": {}, "blue": {}}, special_rules=rules)
    (player,) = game.waiting_for
    assert [event.kind for event in game.apply(player, f"resign {player}")] == ["action", "story"]
    assert str(game.resignation(player)) == f"/resign {player}"
    game.apply(player, "/resign")
    assert game.outcome.reason == "resignation"


@pytest.mark.parametrize(("seed", "players"), [(1, 3), (2, 4), (3, 7)])
def test_players_may_resign_at_any_decision_and_the_game_replays(tmp_path, seed, players):
    path = tmp_path / "game.yaml"
    path.write_text(yaml.safe_dump(drill_scenario(seed, players), sort_keys=False), "utf-8")
    origin, rng = Origin.of(path), random.Random(seed)
    scenario = origin.load()
    game, orders, gone = start_game(scenario.config, seed), [], set()
    while game.outcome is None:
        assert gone.isdisjoint(game.waiting_for)
        player = rng.choice(game.waiting_for)
        assert "resign" not in {order.verb for order in game.legal_orders(player)}
        order = random_order(game, player, rng)
        if game.decision_kind(player) != "move" and rng.random() < 0.15:
            player = rng.choice([player, rng.choice(game.view(None).order)])
            order = game.resignation(player)
            gone.add(player)
        game.apply(player, order)
        orders.append((player, order))
        check_state(game)
    assert gone
    script = tmp_path / "recorded.yaml"
    script.write_text(recording(origin, scenario, seed, orders, folder=tmp_path), "utf-8")
    again = Origin.of(script).load()
    replayed = again.new_game()
    play_script(replayed, again.script)
    assert replayed.events(None) == game.events(None)

"""Custom games: tiles, the target, and raising and deploying an army."""

import random
import re
from collections import Counter

import pytest
import yaml
from random_play import DRILL, PLAYERS, loaded, random_order

from wkrules import IllegalOrder, InvalidFile, Message, load_scenario, shipped
from wkrules.board import coordinates, distance
from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

TILES = ("weald", "fens", "crags", "sands")
ARMY = {"sorcerer": 1, "keep": 1, "levy": 8, "bowman": 2}
SET = {"serpent": 1, "sword": 1, "champion": 1}
RED, BLUE = ("B2", "F2", "D3", "B5", "F5"), ("I2", "M2", "K3", "I5", "M5")
"""The cities of a game for two. Those in columns B and I are ports."""


def custom(players=2, each=1, rules=None, **seats):
    """A column of tiles for each player. `seats` adds to what a player has."""
    names = PLAYERS[:players]
    rows = [
        [{"tile": TILES[(at + row) % 4], "home": name} for at, name in enumerate(names)]
        for row in range(each)
    ]
    return {
        "format": 1,
        "packs": ["tiles", str(DRILL)],
        "content": {
            "armies": {"host": {"blocks": dict(ARMY)}},
            "sets": {"extras": {"blocks": {"host": dict(SET)}}},
        },
        "rules": {"budget": 50, **(rules or {})},
        "map": {"tiles": rows},
        "players": {name: {"army": "host", **seats.get(name, {})} for name in names},
    }


@pytest.fixture
def start(tmp_path):
    return lambda *args, **keys: loaded(custom(*args, **keys), tmp_path).start()


def give(game, player, *orders):
    for order in orders:
        game.apply(player, order)


def refused(game, player, order):
    with pytest.raises(IllegalOrder) as refusal:
        game.apply(player, order)
    return refusal.value.rule


def places(game, player, verb="raise"):
    return {order.args[1] for order in game.legal_orders(player, verb=verb)}


def seen(game, player, owner):
    return [(b.hex, b.unit, b.steps) for b in game.view(player).blocks if b.owner == owner]


def all_known_to(game, player):
    orders = game.legal_orders(player)
    return game.view(player), game.events(player), game.decision(player), orders


@pytest.mark.parametrize(
    ("players", "each", "target"),
    [(2, 1, 15), (2, 2, 30), (3, 1, 23), (4, 1, 30), (5, 1, 38), (6, 2, 90), (7, 2, 105)],
)
def test_the_target_follows_the_tiles(start, players, each, target):
    game = start(players, each)
    assert game._world.config.victory_points == target
    assert game.view(None).scores == dict.fromkeys(PLAYERS[:players], 10 * each)
    names = [city.name for city in game.view(None).cities.values()]
    assert len(set(names)) == 5 * players * each


@pytest.mark.parametrize(("taken", "wins"), [(("K3", "I2"), True), (("K3", "M5"), False)])
def test_fifteen_wins_on_two_tiles_and_fourteen_does_not(start, taken, wins):
    game = start(red={"ground": list(taken)}, blue={"ground": "I5"})
    give(game, "red", *(f"raise levy {city}" for city in taken))
    while game.outcome is None and game.view(None).turn < 2:
        game.apply(game.waiting_for[0], "done")
    assert game.view(None).scores["red"] == (15 if wins else 14)
    assert (game.outcome and game.outcome.winner) == ("red" if wins else None)


def test_the_budget_is_cost_times_steps(start):
    game = start(rules={"budget": 20})
    give(game, "red", "raise bowman B2", "raise sorcerer F2 3")
    assert game.decision("red").message == Message("prompt.raise", gold=2)
    assert game.decision("blue").message == Message("prompt.raise", gold=20)
    assert refused(game, "red", "raise levy D3 3") == "setup.budget"
    assert refused(game, "red", "raise levy D3 5") == "build.steps"
    assert refused(game, "red", "raise sorcerer D3 1") == "build.pool"
    assert refused(game, "red", "raise rider D3 1") == "build.pool"
    game.apply("red", "raise levy D3 2")
    assert [str(order) for order in game.legal_orders("red")] == ["done"]
    assert seen(game, "red", "red") == [
        ("B2", "bowman", 3),
        ("F2", "sorcerer", 3),
        ("D3", "levy", 2),
    ]
    assert game.view("red").pools["red"] == {"levy": 7, "bowman": 1, "keep": 1, **SET}


def test_every_city_gets_a_block_before_any_gets_two(start):
    game = start()
    for hex_ in ("C2", "I2"):
        assert refused(game, "red", f"raise levy {hex_}") == "setup.cities"
    assert refused(game, "red", "raise serpent D3") == "setup.cities"
    for city in RED[:-1]:
        game.apply("red", f"raise levy {city} 1")
        assert refused(game, "red", "raise levy B2") == "setup.cities"
    give(game, "red", "raise levy F5", "raise serpent B2")
    assert places(game, "red") == set(RED)


def test_an_artifact_is_bought_like_a_block_but_fills_no_city(start):
    game = start()
    give(game, "red", "raise levy B2 1", "raise sword B2 as blade")
    assert game.decision("red").message == Message("prompt.raise", gold=47)
    assert refused(game, "red", "raise sword F2") == "build.pool"
    give(game, "blue", "raise sword I2 1", "raise levy I2")
    assert [(a.name, a.hex, a.steps) for a in game.view("red").artifacts] == [("blade", "B2", 2)]
    give(game, "blue", "done")
    give(game, "red", "done")
    while "red" not in game.waiting_for:
        game.apply("blue", "done")
    game.apply("red", "give blade red-levy-1")
    assert [a.kind for a in game.view("blue").artifacts] == ["sword"]


def test_too_many_in_one_city_are_lost_when_the_player_is_done(start):
    game = start(red={"ground": "B2"})
    give(game, "red", *["raise levy B2 1"] * 7, "raise champion B2", "done")
    assert game.decision("red").kind == "lose"
    assert refused(game, "red", "raise levy B2") == "move.stacking"
    assert not game.view("blue").eliminated
    game.apply("red", "lose red-levy-3")
    assert game.waiting_for == ("blue",)


@pytest.mark.parametrize(("players", "each"), [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 2)])
def test_nothing_a_player_knows_depends_on_what_others_raise(start, players, each):
    """Two games in which red does the same, and everyone else, allies too, does not."""
    team = {"team": "north"} if players > 2 else {}
    busy = start(players, each, red=team, blue=team)
    quiet, rng = busy.copy(), random.Random(players)
    assert busy.waiting_for == tuple(PLAYERS[:players])
    for _ in range(6):
        for other in busy.waiting_for[1:]:
            busy.apply(other, random_order(busy, other, rng))
        assert all_known_to(busy, "red") == all_known_to(quiet, "red")
        order = rng.choice(busy.legal_orders("red", verb="raise") or [None])
        if order:
            assert busy.apply("red", order) == quiet.apply("red", order)
    assert busy.view(None).blocks != quiet.view(None).blocks

    while busy.view(None).phase == "setup":
        busy.apply(busy.waiting_for[0], "done")
    enemy = PLAYERS[players - 1]
    assert seen(busy, "red", enemy) == [(hex_, None, None) for hex_, *_ in seen(busy, None, enemy)]
    raised = [e.data for e in busy.events("red") if e.kind == "raise" and e.data["player"] == enemy]
    assert raised
    assert all(data.keys() == {"player", "hex"} for data in raised)
    if team:
        assert seen(busy, "red", "blue") == seen(busy, None, "blue")


def test_the_order_in_which_players_raise_changes_nothing(start):
    orders = {"red": ["raise levy B2", "raise keep D3", "done"], "blue": ["raise keep K3", "done"]}
    one = start()
    two = one.copy()
    for player in orders:
        give(one, player, *orders[player])
    for player in reversed(orders):
        give(two, player, *orders[player])
    assert all(all_known_to(one, player) == all_known_to(two, player) for player in orders)


def test_in_turn_each_sees_where_those_before_have_set_up(start):
    shared = {"ground": "G3 G4"}
    game = start(rules={"deployment": "in_turn"}, red=shared, blue=shared)
    assert game.waiting_for == ("red",)
    assert refused(game, "blue", "raise levy G3") == "game.turn"
    give(game, "red", "raise levy G3", "done")
    assert seen(game, "blue", "red") == [("G3", None, None)]
    assert places(game, "blue") == {"G4"}
    assert refused(game, "blue", "raise levy G3") == "setup.cities"


def test_enemies_cannot_share_ground_in_secret(start):
    with pytest.raises(InvalidFile, match="red and blue could both set up at G4"):
        start(red={"ground": "G3 G4"}, blue={"ground": "G4"})


def test_a_players_own_budget_and_ground(start):
    fixed = {"fort": {"unit": "keep", "at": "D3"}}
    game = start(red={"budget": 6, "ground": "A1..B2", "blocks": fixed})
    assert game.decision("red").message == Message("prompt.raise", gold=6)
    assert game.decision("blue").message == Message("prompt.raise", gold=50)
    assert refused(game, "red", "raise keep B2 1") == "build.pool"
    assert refused(game, "red", "raise levy A1") == "setup.cities"  # The sea.
    assert refused(game, "red", "raise levy F2") == "setup.cities"
    give(game, "red", "raise levy B1 1", "raise levy B1 1", "raise serpent A1 1")
    assert places(game, "blue") == set(BLUE)


def to_deploy(**units):
    return {"blocks": {name: {"unit": unit, "deploy": True} for name, unit in units.items()}}


def test_listed_blocks_are_deployed_in_secret_and_all_of_them(start):
    game = start(red=to_deploy(mage="sorcerer", foot="levy"))
    before = all_known_to(game, "blue")
    assert game.decision("red").message == Message("prompt.deploy")
    assert refused(game, "red", "raise levy B2") == "setup.budget"
    assert refused(game, "blue", "deploy mage I2") == "setup.cities"
    game.apply("red", "deploy mage D3")
    assert refused(game, "red", "done") == "setup.cities"
    assert refused(game, "red", "deploy foot D3") == "setup.cities"
    assert places(game, "red", "deploy") == set(RED) - {"D3"}
    give(game, "red", "deploy foot F5", "done")
    assert all_known_to(game, "blue") == before


def test_a_block_that_fits_no_empty_city_is_still_deployed(start):
    game = start(red=to_deploy(one="levy", two="levy", eel="serpent"))
    give(game, "red", "deploy one B2", "deploy two B5")
    assert refused(game, "red", "done") == "setup.cities"
    assert places(game, "red", "deploy") == {"B2", "B5"}


def scripted(tmp_path, scenario):
    path = tmp_path / "scripted.yaml"
    path.write_text(yaml.safe_dump(scenario, sort_keys=False))
    found = load(path, Problems())
    game = found.new_game()
    play_script(game, found.script)
    return game._world


@pytest.mark.parametrize("deployment", ["secret", "in_turn"])
def test_a_script_raises_and_deploys(tmp_path, deployment):
    scenario = custom(3, rules={"deployment": deployment}, green=to_deploy(one="levy", two="keep"))
    scenario["setup"] = [
        "raise sorcerer D3 2 as mage",
        {"refuse": "raise levy D3", "because": "setup.cities"},
        "raise sword D3 as blade",
        "raise levy K3",
        {"refuse": "raise bowman I2 4", "because": "build.steps"},
        "deploy two R3",
    ]
    expect = {"mage": {"at": "D2", "steps": 2}, "blade": {"carrier": "mage"}}
    moves = ["give blade mage", "move mage D2"]
    scenario["script"] = [{"turn": 1, "first": "red", "move": moves, "expect": expect}]
    blocks = scripted(tmp_path, scenario).state.blocks
    assert {name: (block.owner, block.hex) for name, block in blocks.items()} == {
        "mage": ("red", "D2"),
        "blue-levy-1": ("blue", "K3"),
        "two": ("green", "R3"),
        "one": ("green", "P2"),
    }


def test_a_script_may_interleave_players_and_go_back_to_one(tmp_path):
    scenario = custom(red={"ground": "G3"}, blue={"ground": "H3"})
    scenario["setup"] = [
        "raise levy H3",
        "raise keep G3",
        "raise keep H3",
        "done blue",
        "raise levy G3",
    ]
    blocks = scripted(tmp_path, scenario).state.blocks.values()
    assert Counter((block.owner, block.hex) for block in blocks) == {
        ("red", "G3"): 2,
        ("blue", "H3"): 2,
    }


def written(*blocks, **more):
    listed = {f"block_{n}": {"unit": unit, "at": at} for n, (unit, at) in enumerate(blocks)}
    return {"blocks": listed, **more}


def test_an_army_written_in_the_file_comes_out_of_the_pool(start):
    sword = {"blade": {"artifact": "sword", "carrier": "block_0"}}
    army = written(("bowman", "B2"), ("keep", "D3"), artifacts=sword)
    game = start(rules={"budget": 22}, red=army)
    assert game.waiting_for == ("blue",)
    pool = {"sorcerer": 1, "levy": 8, "bowman": 1, "serpent": 1, "champion": 1}
    assert game.view("red").pools["red"] == pool


@pytest.mark.parametrize(
    ("army", "words"),
    [
        (written(("bowman", "B2"), ("bowman", "D3")), "costs 24 gold, over the budget of 22"),
        (written(("levy", "C2")), "must start in a city of red (setup.cities)"),
        (written(("levy", "K3")), "must start in a city of red (setup.cities)"),
        (written(("levy", "B2"), ("levy", "B2")), "B2 gets no second block while F2 is empty"),
        (written(("keep", "B2"), ("keep", "D3")), "host has no keep left"),
        (written(("rider", "B2")), "host has no rider left"),
        (written(("serpent", "D3")), "put it where it can stand"),
        (
            written(("levy", "B2"), artifacts={"blade": {"artifact": "sword", "at": "C2"}}),
            "must start in a city of red",
        ),
    ],
)
def test_an_army_written_in_the_file_is_checked(start, army, words):
    with pytest.raises(InvalidFile, match=re.escape(words)) as error:
        start(rules={"budget": 22}, red=army)
    (problem,) = error.value.problems
    assert problem.place.source.name.endswith("scenario.yaml")


def test_the_duel_is_the_same_from_both_seats():
    view = load_scenario("duel").start().view(None)
    width, height = (max(axis) for axis in zip(*map(coordinates, view.terrain), strict=True))
    across = {(width - coordinates(h)[0], height - coordinates(h)[1]): h for h in view.terrain}
    twin = {hex_: across[coordinates(hex_)] for hex_ in view.terrain}
    assert all(view.terrain[hex_] == view.terrain[twin[hex_]] for hex_ in twin)
    red = [hex_ for hex_, city in view.cities.items() if city.home == "red"]
    assert {view.cities[twin[hex_]].home for hex_ in red} == {"blue"}
    assert min(distance(ours, twin[theirs]) for ours in red for theirs in red) == 3


@pytest.mark.parametrize(("name", "target"), [("duel", 15), ("custom-game", 30)])
def test_a_shipped_game_is_raised_and_played(name, target):
    game, rng = (
        load_scenario(shipped.SCENARIOS / "games" / f"{name}.yaml").start(),
        random.Random(1),
    )
    assert game._world.config.victory_points == target
    assert game.waiting_for == game.players
    while game.outcome is None and game.view(None).turn < 2:
        for player in game.waiting_for[:1]:
            game.apply(player, random_order(game, player, rng))
    assert {block.owner for block in game.view(None).blocks} == set(game.players)


def test_a_block_that_takes_the_last_coin_is_offered(tmp_path):
    (path := tmp_path / "game.yaml").write_text("format: 1\nextends: duel\nrules: {budget: 2}")
    raisings = load_scenario(path).start().legal_orders("red", verb="raise")
    assert {order.args[2] for order in raisings if order.args[0] == "tracker"} == {"1", "2"}

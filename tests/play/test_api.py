"""The public API, as a program uses it."""

import json
import pickle
import re
from dataclasses import fields
from pathlib import Path

import pytest

import wkrules
from wkrules import Game, IllegalOrder, MalformedOrder, Order, Scenario, View, load_scenario

PAGE = (Path(__file__).parents[2] / "docs" / "python-api.md").read_text(encoding="utf-8")


@pytest.fixture
def game():
    game = load_scenario("move-hexside-terrain").start()
    if game.waiting_for != ("red",):
        game.apply("blue", "done")
    return game


def test_the_pages_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert "game_over" in capsys.readouterr().out


def test_the_page_names_everything_public():
    for name in wkrules.__all__:
        assert getattr(wkrules, name)
        assert f"`{name}" in PAGE
    for kind in (Game, Scenario):
        for name in (name for name in vars(kind) if not name.startswith("_")):
            assert f"`{kind.__name__}.{name}" in PAGE
    assert all(f"`{field.name}`" in PAGE for field in fields(View))


def test_a_refusal_cites_its_rule_in_a_players_words(game):
    game.apply("red", "move hunter B1")
    with pytest.raises(IllegalOrder) as refusal:
        game.apply("red", "move reserve B2 B1")
    assert refusal.value.rule == "move.hexside"
    values = {"count": 1, "origin": "B2", "hex": "B1", "hexside": ("terrain", "forest", "Forest")}
    assert refusal.value.message == wkrules.Message("move.hexside_full", **values)
    assert "forest" in refusal.value.reason
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize(
    "order",
    ["", "mvoe hunter B1", "move hunter", "move hunter Z9", "fire a b", "build hunter 0", 7, None],
)
def test_what_is_not_an_order_is_malformed(game, order):
    with pytest.raises(MalformedOrder):
        game.apply("red", order)


def test_orders_are_read_in_any_case(game):
    (event,) = game.apply("red", "Move HUNTER b1")
    assert (event.kind, event.data["block"], event.data["hex"]) == ("move", "hunter", "B1")


def test_only_scripts_give_dice(game):
    with pytest.raises(IllegalOrder, match=r"game\.dice"):
        game.apply("red", "fire hunter roll 1 1 1 1")
    with pytest.raises(IllegalOrder, match=r"game\.dice"):
        game.apply("red", "roll 6")


def test_a_player_orders_only_their_own_blocks_in_their_own_turn(game):
    for player, order in [("blue", "move outlaw C1"), ("red", "move outlaw C1")]:
        with pytest.raises(IllegalOrder, match=r"game\.turn"):
            game.apply(player, order)
    assert (game.decision("blue"), game.legal_orders("blue")) == (None, [])
    with pytest.raises(wkrules.UnknownPlayer, match="did you mean `red`"):
        game.view("rde")


def test_orders_are_listed_by_verb_and_block(game):
    everything = game.legal_orders("red")
    assert game.legal_orders("red", verb="done") == [Order("done")]
    assert game.legal_orders("red", block="reserve") == [
        order for order in everything if order.args[:1] == ("reserve",)
    ]
    assert Order("move", ("reserve", "B2", "C3")) in everything


def test_a_copy_goes_its_own_way(game):
    before, twin = game.view(None), game.copy()
    twin.apply("red", "move hunter B1")
    assert game.view(None) == before != twin.view(None)
    assert len(twin.events(None)) == len(game.events(None)) + 1


def test_a_view_hides_the_enemy_and_is_json(game):
    seen = json.loads(json.dumps(game.view("red").as_json()))
    assert seen == game.view("red").as_json()
    assert {(b["owner"], b["unit"] is None) for b in seen["blocks"]} == {
        ("red", False),
        ("blue", True),
    }
    assert list(seen["pools"]) == ["red"]

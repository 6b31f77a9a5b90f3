"""Small scenarios that a person solves at a glance. The first line of each says how."""

from pathlib import Path
from random import Random

import pytest

from wkrules import Situation, load_scenario
from wkrules.bots.greedy import GreedyBot

PUZZLES = Path(__file__).with_name("puzzles")
SLOW = ("plug-the-pass", "round-the-wolves", "stop-the-runner")


def played(path, turns=12):
    game, random = load_scenario(path).start(seed=0), Random(0)
    bots = {player: GreedyBot() for player in game.players}
    while not game.outcome and game.turn <= turns:
        player = game.waiting_for[0]
        game.apply(player, bots[player].decide(Situation(game, player, random)))
    return game, bots


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.thorough] * (path.stem in SLOW))
        for path in sorted(PUZZLES.glob("*.yaml"))
    ],
)
def test_greedy_solves(path):
    game, _ = played(path)
    assert game.outcome.winner == "red"


def test_greedy_says_what_it_means_to_do():
    _, bots = played(PUZZLES / "three-prayers.yaml", turns=1)
    assert "It means to give the order `pray a` at A1." in map(str, bots["red"].explain())


def test_no_block_is_said_to_go_to_two_places_at_once():
    _, bots = played(PUZZLES / "two-keys.yaml", turns=1)
    told = sorted(str(line).split()[2:] for line in bots["red"].explain())
    assert [words[:2] for words in told] == [["a", "to"], ["b", "to"]]


@pytest.mark.thorough
def test_a_hint_sends_a_block_where_nothing_else_would(tmp_path):
    plain = (PUZZLES / "two-keys.yaml").read_text("utf-8").partition("objectives:")[0]
    path = tmp_path / "hinted.yaml"
    hint = "worth += 500 if a.hex == A3 and player == red"
    path.write_text(plain + "special_rules:\n  hint:\n    effects: " + hint)
    game, _ = played(path, turns=2)
    assert [b.hex for b in game.view("red").blocks if b.name == "a"] == ["A3"]


def test_a_plain_fight_for_cities_is_played_with_no_scheming(monkeypatch):
    monkeypatch.delattr("wkrules.bots.aims.Scheming")
    game, _ = played("duel", turns=1)
    assert game.turn == 2


def test_combing_stops_when_it_has_listed_too_many_orders(monkeypatch):
    monkeypatch.setattr("wkrules.bots.combing._MOST_STEPS", 10)
    game, _ = played(PUZZLES / "frost-and-wind.yaml")
    assert game.outcome.winner != "red"

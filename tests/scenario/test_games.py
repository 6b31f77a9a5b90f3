"""The playable games: each has a briefing, a script for every ending, and holds up in play."""

from collections import Counter
from functools import cache

import pytest
import yaml
from invariants import check_game

from wkrules import load_scenario, shipped
from wkrules.documents import Problems
from wkrules.scenario.loading import load

GAMES = {path.stem: path for path in sorted((shipped.SCENARIOS / "games").glob("*.yaml"))}
ENDINGS = shipped.SCENARIOS / "endings"
FINISHED = [name for name in GAMES if name != "custom-game"]  # That one is a template to copy.


@cache
def loaded(name):
    return load(GAMES[name], Problems())


def scripted_endings(name):
    """What the game's scripts assert. tests/test_scripted_scenarios.py plays them."""
    found = set()
    for path in ENDINGS.glob(f"{name}--*.yaml"):
        script = yaml.safe_load(path.read_text(encoding="utf-8"))
        assert script["extends"] == name, path.name
        winner, ending = script["script"][-1]["expect"][-2:]
        assert winner["winner"] != "none", path.name
        assert ending.startswith("ending == "), path.name
        found.add(ending.split('"')[1])
    return found


@pytest.mark.parametrize("name", FINISHED)
def test_every_ending_has_a_script(name):
    config = loaded(name).config
    endings = set(config.rules.objectives)
    if config.victory_points is not None:
        endings.add("victory_points")
    if config.rules.options["turns"] is not None:
        endings.add("last_turn")
    assert endings
    assert endings - scripted_endings(name) == set()


def test_every_ending_script_is_of_a_game():
    assert {path.stem.split("--")[0] for path in ENDINGS.glob("*.yaml")} == set(FINISHED)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_a_briefing_and_is_in_the_docs(name):
    game = loaded(name)
    assert len(game.text.split()) >= 20
    rules = game.config.rules
    for entry in [*rules.objectives.values(), *rules.special_rules.values()]:
        assert entry.text, entry.id
    assert f"`{name}`" in (shipped.SCENARIOS.parent / "docs" / "games.md").read_text("utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_random_play_keeps_the_invariants(name):
    game = load_scenario(name).start(seed=1)
    seen = check_game(game, seed=1, most=2, every=40)
    assert game.outcome is not None
    assert seen["order", "move"]


def idle_game(scenario, seed):
    """The living give no orders, except to fire when they are attacked."""
    game = scenario.start(seed=seed)
    while game.outcome is None:
        orders = game.legal_orders("living")
        idle = [order for order in orders if order.verb in ("done", "fire")]
        game.apply("living", (idle or orders)[0])
    return game


def test_the_dead_beat_a_player_who_does_nothing():
    scenario, seen = load_scenario("island-of-the-dead"), Counter()
    for seed in range(6):
        game = idle_game(scenario, seed)
        assert game.outcome.winner == "dead"
        seen[game.outcome.objective] += 1
        for event in game.events(None):
            if event.kind == "battle":
                seen["attack"] += event.data["attackers"][0]["player"] == "dead"
            elif event.data.get("player") == "dead":
                seen[event.kind] += 1
        view = game.view(None)
        assert {"F1", "F5", "G3"} <= {block.hex for block in view.blocks}, "a city has no guard"
    for deed in ("move", "attack", "cast", "control", "build"):
        assert seen[deed] >= 6, deed
    assert seen["light_put_out"] >= 3


def test_a_fallen_skeleton_rises_at_barrowgate(tmp_path):
    path = tmp_path / "rising.yaml"
    path.write_text(
        """
format: 1
extends: island-of-the-dead
special_rules:
  accident: {effects: "once on turn_end { eliminate(bones) }"}
"""
    )
    game = load_scenario(path).start(seed=0)
    while game.view(None).turn < 2:
        game.apply("living", "done")
    (risen,) = [event.data for event in game.events(None) if event.data.get("how") == "conjure"]
    assert (risen["player"], risen["unit"], risen["hex"]) == ("dead", "skeleton", "G3")

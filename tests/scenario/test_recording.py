"""A recorded game replays to the same events."""

from pathlib import Path

import pytest
import yaml
from random_play import drill_scenario, loaded, random_game

from wkrules import shipped
from wkrules.analysis.match import finish
from wkrules.documents import Problems
from wkrules.engine import Order
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.origin import Origin
from wkrules.scenario.recording import RecordingError, recording
from wkrules.scenario.runner import play_script

GAMES = sorted((shipped.SCENARIOS / "games").glob("*.yaml"))
CHOICES = """\
format: 1
rules: {turns: 4}
content: {units: {pike: {steps: 4, combat: B2, move: 2, cost: 2}}}
special_rules:
  omens:
    effects: |
      on turn_start choose foe from blue.blocks by red { if roll(1) > 4 { lose_steps(foe, 1) } }
      on battle_start choose n from [1, 2] by blue { say("{n} and {roll(n)}") }
      on battle_end choose n from [1, 2] by red { say("{n}") }
      on combat_end choose n from [1, 2] by blue { say("{n}") }
      on game_start choose n from [1, 2] by blue { say("{n}") }
map: {grid: ". . .", cities: {A1: {value: 2, home: red}, C1: {value: 2, home: blue}}}
players:
  red: {blocks: {ann: {unit: pike, at: A1}, bea: {unit: pike, at: A1}}, pool: {pike: 2}}
  blue: {blocks: {cal: {unit: pike, at: B1}, dan: {unit: pike, at: B1}}, pool: {pike: 2}}
"""


def replayed(text, folder):
    path = Path(folder) / "recorded.yaml"
    path.write_text(text, encoding="utf-8")
    again = load(path, Problems())
    played = again.new_game()
    play_script(played, again.script)
    return played


def check_replay(path, seed, folder, *, interleaved=False, after_script=False):
    """Gives the recording of a random game, once it has replayed."""
    origin = Origin.of(path)
    game = origin.load()
    played, orders = game.new_game(seed), []
    if after_script:
        play_script(played, game.script)
    if interleaved:
        played.run()
        orders = list(random_game(played, seed))
    else:
        finish(played, dict.fromkeys(game.config.played, "random"), orders.append)
    text = recording(origin, game, seed, orders, folder=folder, after_script=after_script)
    again = replayed(text, folder)
    assert again._world.log == played._world.log
    assert again.outcome == played.outcome is not None
    return text


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
@pytest.mark.thorough
def test_each_shipped_game(path, tmp_path):
    assert yaml.safe_load(check_replay(path, 1, tmp_path))["extends"] == path.stem


def test_crowded_games_with_players_building_at_once(tmp_path):
    verbs = set()
    for seed in range(6):
        loaded(drill_scenario(seed, players=2 + seed % 3), tmp_path)
        text = check_replay(tmp_path / "scenario.yaml", seed, tmp_path, interleaved=True)
        verbs |= {line.split()[1] for line in text.splitlines() if line.lstrip().startswith("- ")}
    assert verbs >= {"join", "dispel", "wield", "give", "cast", "hit", "regroup", "recruit"}


def test_choices_of_triggers_and_hidden_blocks(tmp_path):
    path = tmp_path / "omens.yaml"
    path.write_text(CHOICES)
    texts = "".join(check_replay(path, seed, tmp_path) for seed in range(6))
    assert "choose B1/" in texts and "- at: " in texts


def test_the_scripted_part_is_kept_with_its_dice(tmp_path):
    path = tmp_path / "omens.yaml"
    script = "[{turn: 1, first: red, move: [move ann B1], combat: [{at: B1, round1: [R]}]}]"
    script = script.replace("R", "fire cal roll 6 6 6 6")
    path.write_text(f"{CHOICES.replace('> 4', '> 6')}unscripted: pass\nscript: {script}")
    text = check_replay(path, 5, tmp_path, after_script=True)
    assert "fire cal roll 6 6 6 6" in text and "turn: 2" in text


def test_the_end_is_expected(tmp_path):
    path = tmp_path / "omens.yaml"
    path.write_text(CHOICES)
    written = yaml.safe_load(check_replay(path, 0, tmp_path))
    written["script"][-1]["expect"]["red"]["score"] += 1
    with pytest.raises(ScriptFailure, match="the score of red"):
        replayed(yaml.safe_dump(written, sort_keys=False), tmp_path)


def test_orders_of_another_game_are_refused():
    origin = Origin.of(shipped.SCENARIOS / "games" / "duel.yaml")
    orders = [("red", Order.parse("move nobody A1")), ("red", Order("done"))]
    with pytest.raises(RecordingError, match="order 1"):
        recording(origin, origin.load(), 0, orders)


def test_either_of_two_allies_may_raise_first_on_shared_ground(tmp_path):
    ally = {"team": "league", "ground": "A1", "budget": 4, "pool": {"levy": 1}}
    scenario = drill_scenario(0) | {"map": {"grid": ". ."}}
    loaded(scenario | {"players": {"red": ally, "green": dict(ally)}}, tmp_path)
    origin = Origin.of(tmp_path / "scenario.yaml")
    text = recording(origin, origin.load(), 0, [("green", Order.parse("raise levy A1 1"))])
    assert "raise levy A1 1 as green-levy-1" in text
    (tmp_path / "again.yaml").write_text(text)
    again = load(tmp_path / "again.yaml", Problems())
    play_script(played := again.new_game(), again.script)
    assert [block.owner for block in played.blocks.values()] == ["green"]


def test_an_unusual_sequence(tmp_path):
    path = tmp_path / "unusual.yaml"
    path.write_text(
        f"""format: 1
extends: {shipped.SCENARIOS / "rules/game-phase-twice.yaml"}
packs: [player-turns, secret-order, winter]
rules: {{turns: 5}}
content:
  phases:
    omens: {{before: impulse, times: 2, sequence: [initiative, muster]}}
    muster: {{}}
  patch: {{phases: {{turn: {{sequence: [start, impulse, player_turn, end]}}}}}}
  special_rules:
    omens:
      effects: |
        on phase_start choose h from map by first(players) {{ say("{{h}}") }}
        on phase_end choose h from map by first(players) {{ say("{{h}}") }}
"""
    )
    check_replay(path, 1, tmp_path)


def test_alliances_made_in_play_and_a_shared_victory(tmp_path):
    path = shipped.SCENARIOS / "house-rules" / "34-alliances.yaml"
    texts = [check_replay(path, seed, tmp_path) for seed in range(6)]
    assert any("+" in (replayed(text, tmp_path).outcome.winner or "") for text in texts)

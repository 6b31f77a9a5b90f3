"""Set-ups that the rules cannot allow, or must charge for."""

import pytest
from random_play import DRILL, loaded

from wkrules import InvalidFile, load_scenario


def scenario(red, **more):
    cities = {"A1": {"home": "red"}}
    board = {"grid": ". . .", "cities": cities}
    return {"format": 1, "packs": [str(DRILL)], "map": board, "players": {"red": red}, **more}


@pytest.mark.parametrize(
    ("red", "words"),
    [
        ({"blocks": {"eel": {"at": "A1"}}}, "`eel` needs `unit`"),
        ({"artifacts": {"rod": {"at": "A1"}}}, "`rod` needs `artifact`"),
        ({"blocks": {"eel": {"unit": "serpent", "deploy": True}}}, "cannot stand on the clear"),
    ],
)
def test_it_is_refused(tmp_path, red, words):
    with pytest.raises(InvalidFile, match=words):
        loaded(scenario(red), tmp_path)


def test_a_listed_artifact_comes_out_of_the_budget(tmp_path):
    red = {"artifacts": {"rod": {"artifact": "wand", "at": "A1"}}, "pool": {"levy": 1}}
    game = loaded(scenario(red, rules={"budget": 10}), tmp_path).start()
    assert game.decision("red").gold_left == 7


def test_allies_who_raise_at_once_cannot_start_overstacked(tmp_path):
    ally = {"team": "league", "ground": "B1", "budget": 9, "pool": {"levy": 4}}
    both = scenario(ally) | {"players": {"red": ally, "green": dict(ally)}}
    game = loaded(both, tmp_path).start()
    for player in ("red", "green"):
        for order in ["raise levy B1 1"] * 4 + ["done"]:
            game.apply(player, order)
    while (decision := game.decision(game.waiting_for[0])).kind == "lose":
        game.apply(decision.player, game.legal_orders(decision.player)[0])
    assert (game.view(None).turn, len(game.view(None).blocks)) == (1, 6)


def test_a_first_value_stays_as_it_was_written(tmp_path):
    path = tmp_path / "game.yaml"
    loaded(scenario({}), tmp_path, path.name)
    variables = "variables: {spy: {type: text, start: 007}, lamp: {values: [on, off], start: off}}"
    path.write_text(path.read_text() + variables)
    assert load_scenario(path).start().view("red").variables == {"lamp": "off", "spy": "007"}

"""How `search` judges the end of a playout."""

from random import Random

import pytest
from random_play import DRILL, loaded

from wkrules import Sandbox
from wkrules.bots.evaluation import judge


@pytest.fixture
def odds(tmp_path):
    """Red's, with one levy each and a city at each end of a road."""

    def odds(red, blue, steps=4):
        scenario = {
            "format": 1,
            "packs": ["armies", str(DRILL)],
            "rules": {"turns": 3},
            "map": {
                "grid": ". . . . . . . .",
                "cities": {"A1": {"value": 2, "home": "red"}, "H1": {"value": 2, "home": "blue"}},
            },
            "players": {
                "red": {"blocks": {"a": {"unit": "levy", "at": red, "steps": steps}}},
                "blue": {"blocks": {"z": {"unit": "levy", "at": blue, "steps": 4}}},
            },
        }
        start = loaded(scenario, tmp_path).start(seed=0)
        game = Sandbox.opening(Sandbox.imagine(start, "red", Random(0)).config)
        assert judge(game, "blue") == pytest.approx(-judge(game, "red"))
        return judge(game, "red")

    return odds


def test_an_even_position_is_even_and_lost_steps_tell(odds):
    assert odds("A1", "H1") == pytest.approx(0)
    assert odds("A1", "H1", steps=1) < -0.03


def test_an_empty_city_within_reach_counts_for_more_than_the_march(odds):
    far, near, in_reach = (odds(red, "B1") for red in ("D1", "E1", "F1"))
    assert 0 < 3 * (near - far) < in_reach - near

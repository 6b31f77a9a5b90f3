"""Where a script gives the answers and dice of triggers."""

import pytest
from effects.stage import ATTACK, play, turn

from wkrules.scenario.complaints import ScriptFailure

OPENING = "on battle_start choose bet from [1, 2] by red { n = bet }"
DAYS = {
    "phases": {"day": {"sequence": ["move", "combat"], "times": 2}},
    "patch": {"phases": {"turn": {"sequence": ["initiative", "start", "day", "end"]}}},
}
DUSK = """on phase_end if phase == combat { n += 100 }
on phase_end if phase == day choose bet from [1, 2] by red { n += bet * 1d6 }"""


def test_answers_for_the_start_of_a_battle_go_ahead_of_it():
    play(OPENING, turn(move=ATTACK, combat=["choose 2", {"at": "B1"}], expect="n == 2"))
    with pytest.raises(ScriptFailure, match="ahead of the battle"):
        play(OPENING, turn(r1=["choose 2"]))


def test_the_end_of_each_time_that_a_sequence_is_played():
    phases = [
        {"phase": "day", "at_end": ["choose 2 roll 6"]},
        {"phase": "move", "orders": ["move ann A2"]},
        {"phase": "day", "at_end": ["roll 3"]},
    ]
    play(DUSK, turn(phases=phases, expect="n == 215"), content=DAYS)


def test_an_end_that_nothing_hears():
    with pytest.raises(ScriptFailure, match="no trigger heard the end of the day phase"):
        play("", turn(phases=[{"phase": "day", "at_end": ["roll 3"]}]), content=DAYS)

"""An order that could have told a secret is final, whatever the secret was."""

import pytest
from random_play import loaded

from wkrules.scenario.saves import SavedGame, SaveError

LEVY = {"steps": 4, "combat": "C1", "move": 2, "cost": 1}


def begun(folder, effects="", *, mine="B1", foe="levy", lurker="", actions=None, **more):
    laying = f"first_player = red; on game_start {{ blue.mines += {mine} }}"
    scenario = {
        "format": 1,
        "name": "Minefield",
        "content": {
            "units": {
                "levy": LEVY,
                "lurker": LEVY | ({"effects": lurker} if lurker else {}),
            }
        },
        "map": {"grid": ". . . .", "cities": {"A1": {"value": 2, "home": "red"}}},
        "players": {
            "red": {
                "blocks": {"a": {"unit": "levy", "at": "A1"}, "c": {"unit": "levy", "at": "A1"}}
            },
            "blue": {"blocks": {"b": {"unit": foe, "at": "C1"}}},
        },
        "variables": {
            "mines": {"per": "player", "type": "set of hex", "hidden": True},
            "marks": {"per": "block"},
            "tally": {},
        },
        "special_rules": {
            "rule": {
                "effects": f"{laying}\n{effects}",
                "actions": actions or {},
            }
        },
        **more,
    }
    return SavedGame.new(loaded(scenario, folder)._loaded, None, seed=1, seats={})


def reason_after(saved, *orders):
    for order in orders:
        saved.apply("red", order)
    why = saved.why_no_undo("red")
    return why and why.id


@pytest.mark.parametrize("mine", ["B1", "D1"])
@pytest.mark.parametrize(
    "effects",
    [
        "on move if hex in blue.mines { lose_steps(block, 2) }",
        'on arrive { if hex in blue.mines { say("Tick.") } }',
        "on move if hex in blue.mines { lose_steps(block, 1d2) }",
        "max_steps -= 1 if hex in blue.mines",
        "firepower += 1 if hex in blue.mines",
        "score += 1 if any(red.blocks where it.hex in blue.mines)",
        'forbid move as r.r "no" if any(player.blocks where it.hex in blue.mines)',
    ],
)
def test_a_move_is_as_final_without_a_mine_as_with_one(tmp_path, effects, mine):
    saved = begun(tmp_path, effects, mine=mine)
    assert reason_after(saved, "move a B1") == "undo.secret"
    with pytest.raises(SaveError, match="something hidden"):
        saved.undo("red")


@pytest.mark.parametrize(
    "reading",
    [
        "any(C1.blocks where it.unit == lurker)",
        "any(C1.blocks where it.steps > 9)",
        "any(C1.blocks where it.marks > 0)",
        "b.hex == D1",
        "b in D1.blocks",
        "first(C1.blocks) == b",
        "any(C1.artifacts)",
        "any(blue.waiting)",
        "in_pool(levy, blue) > 0",
        "march(first(C1.blocks), C1, A1) > 9",
    ],
)
def test_a_word_that_reads_something_hidden_makes_an_order_final(tmp_path, reading):
    saved = begun(tmp_path, f"on move if {reading} {{ tally += 1 }}")
    assert reason_after(saved, "move a B1") == "undo.secret"


@pytest.mark.parametrize(
    "effects",
    [
        'on move { say("{block} marches to {hex}.") }',
        "on move if hex in red.mines or block.steps > 2 { red.mines += hex; block.marks += 1 }",
        "on move if any(C1.blocks where it.owner != player and it.hex != hex) { tally += 1 }",
        "on move if block == b or b.eliminated or opposed(block, first(C1.blocks)) { tally += 1 }",
        "on move if player == blue and hex in blue.mines { tally += 1 }",
        "pins = block.steps",
        "max_steps += 1 if block.steps > 9",
        "score += total(player.blocks, by=it.steps)",
    ],
)
def test_an_order_that_reads_only_what_its_player_knows_can_be_undone(tmp_path, effects):
    saved = begun(tmp_path, effects)
    before = saved.game.view("red")
    assert reason_after(saved, "move a B1", "move c C1") is None
    assert [saved.undo("red").args[0] for _ in range(2)] == ["c", "a"]
    assert saved.game.view("red") == before


@pytest.mark.parametrize("foe", ["levy", "lurker"])
@pytest.mark.parametrize(
    ("lurker", "near", "among"),
    [
        ("anywhere on move if distance(hex, here) == 1 { lose_steps(block, 1) }", True, True),
        ("nearby on arrive { lose_steps(block, 1) }", False, True),
        ("nearby max_steps -= 1 if opposed(self, block)", False, True),
    ],
)
def test_an_ambush_that_might_have_been_is_as_final_as_one(tmp_path, foe, lurker, near, among):
    saved = begun(tmp_path, foe=foe, lurker=lurker)
    assert reason_after(saved, "move a B1") == ("undo.secret" if near else None)
    assert reason_after(saved, "move c C1") == ("undo.secret" if among else None)


@pytest.mark.parametrize("mine", ["B1", "D1"])
def test_an_objective_that_may_be_met_at_once_is_a_secret_too(tmp_path, mine):
    prize = {
        "text": "Both.",
        "win": "a.hex in blue.mines and c.hex in blue.mines",
        "check": "at_once",
    }
    saved = begun(tmp_path, mine=mine, objectives={"prize": prize})
    assert reason_after(saved, "move a B1") == "undo.secret"


@pytest.mark.parametrize(
    ("effect", "reason"),
    [('say("{count(blue.blocks)}", to=player)', "undo.secret"), ("self.marks += 1", None)],
)
def test_an_action_that_looks_behind_the_screen_is_final(tmp_path, effect, reason):
    saved = begun(tmp_path, actions={"spy": {"phase": "build", "effect": effect}})
    saved.apply("red", "done")
    saved.apply("blue", "done")
    assert reason_after(saved, "spy a") == reason


def test_undo_stops_at_the_order_that_told(tmp_path):
    saved = begun(tmp_path, "on move if block == a and hex in blue.mines { tally += 1 }")
    assert reason_after(saved) == "undo.nothing"
    assert reason_after(saved, "move a B1", "move c B1") is None
    saved.undo("red")
    assert reason_after(saved) == "undo.secret"
    assert reason_after(saved, "done") == "undo.moved_on"

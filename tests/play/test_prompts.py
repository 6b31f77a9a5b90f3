"""A decision, and an event, says what a player needs to know."""

from random_play import DRILL, loaded

from wkrules import Message
from wkrules.render.narration import Narrator


def battle(folder, effect, rule=""):
    """Red's caster has cast at blue's wizard and levy, which are as strong as each other."""
    blue = {"seer": {"unit": "sorcerer", "at": "B1"}, "gob": {"unit": "levy", "at": "B1"}}
    bolt = {"level": 1, "phase": "combat", "figures": {"n": 2}, "effect": effect}
    scenario = {
        "format": 1,
        "packs": [str(DRILL)],
        "special_rules": {"odd": {"effects": f"first_player = red\n{rule}"}},
        "content": {
            "spells": {"bolt": bolt},
            "patch": {"units": {"sorcerer": {"spells": ["bolt"]}}},
        },
        "map": {"grid": ". ."},
        "players": {
            "red": {"blocks": {"ann": {"unit": "sorcerer", "at": "A1"}}},
            "blue": {"blocks": blue},
        },
    }
    game = loaded(scenario, folder).start()
    for order in ("move ann B1", "done", "done", "pass seer", "cast ann bolt"):
        game.apply(game.waiting_for[0], order)
    return game


def test_a_dispel_is_asked_with_the_die_that_it_needs(tmp_path):
    game = battle(tmp_path, "deal_hits(3)", "dispel_target += 1")
    assert game.decision("blue").message == Message(
        "prompt.dispel", block="ann", spell=("spell", "scenario.bolt", "Bolt"), needs=[5]
    )


def test_a_hit_is_asked_with_those_still_to_come(tmp_path):
    game = battle(tmp_path, "deal_hits(3)")
    game.apply("blue", "done")
    assert game.decision("blue").message == Message("prompt.hits", blocks=["seer", "gob"], count=2)
    game.apply("blue", "hit gob")
    assert game.decision("blue").message.id == "prompt.hit"


def test_a_grant_tells_what_it_plainly_adds(tmp_path):
    gift = "firepower += n; move -= 1; dice += 1 if turn > 1; rank += self.steps; nearby pins += 1"
    game = battle(tmp_path, f"grant {{ {gift} }} to self for round")
    narrator = Narrator(game._world.rules, game.view("blue"))
    (told,) = (line for event in game.apply("blue", "done") for line in narrator.lines(event))
    assert [bonus.values for bonus in told.message.values["bonuses"]] == [
        {"amount": "+2", "stat": "firepower"},
        {"amount": "-1", "stat": "move"},
    ]
    assert told.message.values["duration"].id == "duration.round"

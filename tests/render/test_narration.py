import pytest
import yaml
from random_play import drill_scenario, play_out

from wkrules import load_scenario
from wkrules.engine.model.events import KINDS, Event
from wkrules.engine.pieces.durations import DURATIONS
from wkrules.engine.view import view
from wkrules.render.briefing import briefing
from wkrules.render.narration import Narrator
from wkrules.render.phrases import PHRASES
from wkrules.render.phrases.effects import LASTS
from wkrules.render.position import position
from wkrules.scenario.runner import play_script


def plain(lines):
    return "\n".join(line.plain for line in lines)


def told(loaded, player=None, tracing=False):
    world = loaded.new_world()
    narrator = Narrator(loaded.config.rules, view(world, player))
    world.tracing = tracing
    play_script(world, loaded.script)
    return plain(narrator.tell(filter(None, (record.seen_by(player) for record in world.log))))


def test_every_kind_of_event_and_duration_has_words():
    assert set(PHRASES) == set(KINDS)
    assert set(LASTS) == set(DURATIONS)


@pytest.mark.parametrize("seed", range(3))
def test_random_games_are_told_to_every_reader(tmp_path, seed):
    path = tmp_path / "random.yaml"
    path.write_text(yaml.safe_dump(drill_scenario(seed, players=2 + seed, turns=2)))
    scenario = load_scenario(path)
    game, loaded = play_out(scenario.start(), seed), scenario._loaded
    for player in (None, *game.players):
        events = game.events(player)
        text = plain(Narrator(loaded.config.rules, view(loaded.new_world(), player)).tell(events))
        assert text.count(" fires, ") == sum(event.kind == "fire" for event in events)
        assert "The game is over" in text
        assert "None" not in text


def test_a_battle_marks_the_dice_that_hit_and_empty_phases_are_passed_over(scenario):
    battle = {"at": "C1", "round 1": ["fire archer roll 1 3 6", "fire pike roll 1 2 2"]}
    turn = {"turn": 1, "first": "red", "move": ["move pike B1 C1"], "combat": [battle]}
    text = told(scenario(script=[turn]))
    assert "red's pike (Spearman) moves from Ash (A1) by B1 to C1, into battle." in text
    assert "Defending  blue  archer  Bowman    A2  3 steps" in text
    assert "archer fires, needing 2 or less: [1] 3 6 - 1 hit." in text
    assert "red wins as the last side standing" in text
    quiet = told(scenario(script=[{"turn": 1}]))
    assert "Turn 1 (Moon: new)" in quiet
    assert "Move" not in quiet and "Combat" not in quiet


def test_fog_hides_the_block_and_its_path(scenario):
    text = told(scenario(script=[{"turn": 1, "move": ["move pike B1"]}]), "blue")
    assert "one of red's blocks moves from Ash (A1) to B1." in text
    assert "pike" not in text and "Spearman" not in text


EFFECTS = {
    "omens = 2": "Omens is now 2.",
    "omens = 2d1": "A roll of 2d1: 1 1, making 2.",
    'say("The [bold]wind[/] rises.")': "> The [bold]wind[/] rises.",
    "convert(pike, blue)": "pike (Spearman) at Ash (A1) goes over from red to blue.",
    "transform(pike, levy)": "pike is transformed: now Levy, with 4 steps.",
    "grant flyer to pike for good": "red's pike (Spearman) gains Flyer for good.",
    "grant flyer to pike for turn; revoke(pike, flyer)": "red's pike (Spearman) loses Flyer.",
    "add_to_pool(levy, red, 2)": "red's pool gains 2 Levy blocks.",
    "give_gold(A1, 3)": "Ash (A1) gains 3 gold, and has 3.",
    "scout(archer, red)": "blue's archer (Bowman) at C1, 3 steps",
}


@pytest.mark.parametrize(("effect", "words"), EFFECTS.items())
def test_effects_are_told(scenario, effect, words):
    rule = {"omen": {"effects": f"on turn_start {{ {effect} }}"}}
    loaded = scenario(variables={"omens": {"start": 0}}, special_rules=rule, script=[{"turn": 1}])
    assert words in told(loaded)
    assert "Turn 1" in told(loaded, "blue")


RED = {"player": "red", "block": "pike"}
SWORD = {"artifact": "edge", "kind": "sword", "hex": "B1"}
MAP = {"where": "B1", "lasts": "good"}
RARE = [
    ("spared", RED | {"what": "hit", "instead": "archer"}, "is spared a hit; it falls on blue's"),
    ("choose", {"player": "red", "choices": ["A1"]}, "red chooses Ash (A1)."),
    ("raise", {"player": "red", "hex": "A1"}, "red raises a block at Ash (A1)."),
    ("artifact", SWORD | {"steps": 2, "change": 2}, "edge (Sword) appears at B1, with 2 steps."),
    ("artifact", SWORD | {"steps": 1, "change": -1}, "loses 1 step, and has 1."),
    ("map", MAP | {"what": "site", "value": ["henge"]}, "B1 now has Henge."),
    ("map", MAP | {"what": "city", "value": None}, "B1 is no longer a city"),
    ("control", {"hex": "A1", "player": "red", "former": "blue"}, "returns from blue to red."),
]


def test_rare_events_are_told(scenario):
    loaded = scenario()
    narrator = Narrator(loaded.config.rules, view(loaded.new_world(), None))
    for kind, data, words in RARE:
        assert words in plain(narrator.words(Event(kind, data)))


def test_a_trace_names_the_effect_the_change_and_the_line(scenario, tmp_path):
    rules = {"mud": {"effects": "move -= 1"}}
    loaded = scenario(special_rules=rules, script=[{"turn": 1, "move": ["move pike B1"]}])
    lines = (tmp_path / "case.yaml").read_text().splitlines()
    number = next(at for at, line in enumerate(lines, 1) if "move -= 1" in line)
    (trace,) = (line for line in told(loaded, tracing=True).splitlines() if "for pike" in line)
    assert "mud" in trace and "changes move" in trace and "from 2 to 1" in trace
    assert f"case.yaml:{number}:" in trace


def test_the_briefing_and_the_ending_use_an_objectives_own_text(scenario):
    loaded = scenario(
        rules={"turns": 4, "victory_points": 7},
        special_rules={"mud": {"text": "Blocks are slow.", "effects": "move -= 1"}},
        objectives={"ford": {"text": "Reach the ford", "win": "pike.hex == B1", "for": "red"}},
        script=[{"turn": 1, "move": ["move pike B1"]}],
    )
    text = plain(briefing(loaded.name, "Once upon a time.", loaded.config, 80))
    for words in ("Once upon", "Mud: Blocks are slow.", "Victory for red", "Reach the ford."):
        assert words in text
    assert "7 points" in text and "After turn 4" in text
    assert "red wins. Objective: Reach the ford." in told(loaded)


def test_authors_text_stays_text(scenario):
    nasty = "[red]\x1b[2J\u202e"
    unit = {"name": nasty, "steps": 2, "combat": "B2", "move": 2, "cost": 1}
    loaded = scenario(
        map={"grid": ". . f", "cities": {"A1": {"name": nasty, "value": 1, "home": "red"}}},
        content={"units": {"spearman": unit}},
        packs=["core"],
        players={"red": {"blocks": {"pike": {"unit": "spearman", "at": "A1"}}}},
        special_rules={"mud": {"name": nasty, "text": nasty, "effects": "move += 1"}},
        script=[{"turn": 1, "move": ["move pike B1"]}],
    )
    for text in (
        told(loaded),
        plain(briefing(nasty, nasty, loaded.config, 80)),
        plain(position(view(loaded.new_world(), None), loaded.config.rules, 80)),
    ):
        assert "[red]\\x1b[2J\\u202e" in text
        assert "\x1b" not in text and "\u202e" not in text

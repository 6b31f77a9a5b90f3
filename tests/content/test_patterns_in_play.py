"""What is made from the shipped patterns does what its card says."""

import json
import re
from pathlib import Path

import pytest
import yaml
from random_play import DRILL

from wkrules import shipped
from wkrules.documents import Problems
from wkrules.scenario.loading import load, load_content
from wkrules.scenario.runner import play_script

HERE = Path(__file__).parent
LINES = yaml.safe_load((HERE / "shipped_as_patterns.yaml").read_text())
SCRIPTS = {
    path.stem.removeprefix("spell-").replace("-", "_"): path
    for path in (shipped.SCENARIOS / "abilities").rglob("spell-*.yaml")
}


def written(scenario, folder):
    (folder / "scenario.yaml").write_text(json.dumps(scenario))
    return folder / "scenario.yaml"


def played(path):
    scenario = load(path, Problems())
    game = scenario.new_game()
    play_script(game, scenario.script)
    return game


def story(game):
    """Less the id of the scenario's pack. A pattern may split a grant, so those that tell
    nothing are left out."""
    events = game.events(None)
    told = (e for e in events if e.kind != "grant" or e.data["trait"] or e.data["adds"])
    return [repr((e.kind, e.data)).replace("'scenario.", "'") for e in told]


@pytest.mark.parametrize("spell", LINES)
@pytest.mark.thorough
def test_a_shipped_spells_script_tells_the_same_story_with_a_pattern(spell, tmp_path):
    path = SCRIPTS[spell]
    scenario = yaml.load(path.read_text(), yaml.CSafeLoader)
    packs = [str(path.parent / pack) if "/" in pack else pack for pack in scenario["packs"]]
    scenario["packs"] = [*packs, "patterns"]
    del scenario["content"]["patch"]["spells"][spell]
    scenario["content"].setdefault("spells", {})[spell] = LINES[spell]
    game = played(written(scenario, tmp_path))
    assert f"scenario.{spell}" in [e.data["spell"] for e in game.events(None) if e.kind == "cast"]
    assert story(game) == story(played(path))


def test_the_docs_name_the_spells_that_have_no_pattern():
    spells = load_content(["catalogue"], Problems())[1].spells
    page = (HERE.parents[1] / "docs" / "patterns.md").read_text("utf-8")
    section = page.partition("## The shipped spells")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) == spells.keys() - LINES.keys()
    assert f"{len(LINES)} of the {len(spells)} " in section


def skirmish(folder, content, script, ground="."):
    """Red's `hero`, who has `it`, and `mate` are at A1; blue's `foe` holds a city at B1."""
    section = next(iter(content))
    hero = {"steps": 4, "combat": "A2", "move": 2, "cost": 1, section: ["it"]}
    red = {"hero": {"unit": "tested", "at": "A1", "steps": 3}}
    red["mate"] = {"unit": "spearman", "at": "A1", "steps": 2}
    blue = {"foe": {"unit": "rider", "at": "B1"}, "far": {"unit": "levy", "at": "D1"}}
    scenario = {
        "format": 1,
        "packs": ["patterns", str(DRILL)],
        "content": {**content, "units": {"tested": hero}},
        "map": {
            "grid": f". {ground} . .",
            "cities": {"A1": {"value": 1, "home": "red"}, "B1": {"value": 1, "home": "blue"}},
        },
        "players": {"red": {"blocks": red}, "blue": {"blocks": blue}},
        "unscripted": "pass",
        "script": [{"turn": n, "first": "red", **turn} for n, turn in enumerate(script, 1)],
    }
    return played(written(scenario, folder))


def attack(*rounds, **more):
    battle = {"at": "B1", **{f"round {n}": list(one) for n, one in enumerate(rounds, 1)}}
    return {"move": ["move hero B1", "move mate B1"], "combat": [battle], **more}


def holds(condition):
    return {"expect": [condition]}


WIN = "fire hero roll 1 1 1"
TRAITS = [
    ("bonus", {"firepower": 2, "terrain": "forest"}, [holds("hero.firepower == 2")]),
    ("bonus", {"dice": 1, "when": "attacking", "city": True}, [attack(["fire hero roll 6 6 6 6"])]),
    ("bonus", {"dice": 1, "when": "defending"}, [attack(["fire hero roll 6 6 6"])]),
    ("bonus", {"dice": 1, "against": "castle"}, [attack(["fire hero roll 6 6 6"])]),
    (
        "bonus",
        {"dice": 1, "first_round": True, "outnumbering": True},
        [attack(["fire hero roll 6 6 6 6"], ["fire hero roll 6 6 6"])],
    ),
    ("aura", {"firepower": 1}, [holds("mate.firepower == 3 and hero.firepower == 2")]),
    ("aura", {"dice": 2, "only": "flyer"}, [holds("mate.dice == 2")]),
    (
        "fear",
        {"firepower": 5, "dice": 1},
        [attack(["fire foe roll 1 2"], **holds("hero.steps == 2 and mate.steps == 2"))],
    ),
    ("speed", {"move": 2}, [holds("hero.move == 4")]),
    ("armour", {}, [attack(["fire foe roll 1 1 6"], **holds("hero.steps == 2"))]),
    ("first_strike", {"dice": 100}, [attack(**holds("foe.eliminated"))]),
    ("regenerate", {}, [{}, holds("hero.steps == 4")]),
    (
        "regenerate",
        {"after": "hit"},
        [attack(["fire hero roll 1 6 6"], ["fire hero roll 6 6 6 6"])],
    ),
    ("regenerate", {"after": "round"}, [attack(["pass hero"], ["fire hero roll 6 6 6 6"])]),
    ("regenerate", {"after": "victory"}, [{}, attack([WIN], **holds("hero.steps == 4"))]),
    ("healer", {"steps": 2}, [holds("mate.steps == 4 and hero.steps == 3")]),
    ("income", {"gold": 2}, [holds("A1.gold == 3")]),
    ("income", {"gold": 2, "port": True}, [holds("A1.gold == 1")]),
    ("plunder", {"gold": 5}, [attack([WIN], **holds("B1.gold == 6"))]),
]


@pytest.mark.parametrize(("pattern", "figures", "script"), TRAITS, ids=[t[0] for t in TRAITS])
def test_a_trait(tmp_path, pattern, figures, script):
    trait = {"extends": f"patterns.{pattern}", "figures": figures}
    skirmish(tmp_path, {"traits": {"it": trait}}, script)


def test_a_native_enters_its_terrain_and_fights_better_there(tmp_path):
    trait = {"extends": "patterns.native", "figures": {"terrain": "forest"}}
    turn = {"move": ["move hero B1"], "combat": [{"at": "B1", "round 1": ["fire hero roll 3 3 4"]}]}
    skirmish(tmp_path, {"traits": {"it": trait}}, [turn | holds("foe.steps == 1")], ground="f")


def test_a_charmed_block_changes_sides_for_so_many_turns(tmp_path):
    spell = {"extends": "patterns.charm", "level": 1, "figures": {"steps": 3, "lasts": "3 turns"}}
    ours = holds("foe.owner == red")
    script = [attack(["cast hero it foe"], **ours), ours, {}, holds("foe.owner == blue")]
    skirmish(tmp_path, {"spells": {"it": spell}}, script)

"""An effect that is kept from an earlier load is the one that compiling it again would give."""

import pytest
import yaml
from effects.stage import play, story

from wkrules import InvalidFile
from wkrules.documents import Problems
from wkrules.effects.reuse import versions_of
from wkrules.scenario import checking
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load

KIT = """\
pack: {id: kit, name: Kit}
options: {bonus: {default: 1}}
variables: {lit: {start: false}, fed: {start: false}}
traits:
  keen:
    figures: {edge: 1}
    effects: on turn_start { say("{rules.bonus} {edge} {count([levy, none])}") }
  spare: {}
units: {levy: {steps: 4, combat: C1, move: 2, cost: 1}}
special_rules:
  rite:
    effects: |
      on turn_start if lit and fed { grant { move += 1 } to blocks for turn; then { lit = false } }
      on turn_end { grant spare to blocks for turn }
"""


@pytest.fixture
def kit(tmp_path):
    (tmp_path / "kit.yaml").write_text(KIT)
    return tmp_path / "kit.yaml"


def game_with(kit, **more):
    path = kit.with_name("game.yaml")
    scenario = {"format": 1, "packs": ["kit.yaml"], "map": {"grid": ". ."}, "players": {"red": {}}}
    path.write_text(yaml.safe_dump(scenario | more))
    return path


def all_that_compiling_leaves(path):
    loaded = checking.load(path, problems := Problems())
    rules, entries = loaded.config.rules, loaded.catalogue.entries
    return rules.declarations, {
        "effects": [(one.name, str(one.place), one.reads) for one in rules.declarations],
        "names": [*rules.bodies, *rules.granted, len(rules.gates), *rules.named_hexes],
        "used": [entry.full_id for entry in entries if entry in loaded.catalogue.used],
        "mentions": [sorted(other.full_id for other in entry.mentions) for entry in entries],
        "warnings": [warning.render() for warning in problems.warnings],
    }


@pytest.mark.parametrize("name", ["kit", "duel"])
def test_a_second_load_shares_the_effects_and_leaves_all_the_same(kit, name):
    path = game_with(kit) if name == "kit" else locate(name)
    versions_of.cache_clear()
    (effects, first), (shared, second) = (all_that_compiling_leaves(path) for _ in range(2))
    assert shared == effects
    assert second == first
    assert name != "kit" or any("cannot hold `none`" in one for one in second["warnings"])


def test_it_means_what_each_scenario_makes_it_mean(kit):
    def said(content=(), **more):
        content = {"units": {"pike": {"traits": ["keen"]}}, **dict(content)}
        return story(play(packs=[str(kit)], content=content, **more))

    assert said() == ["1 1 1"]
    assert said(rules={"bonus": 5}) == ["5 1 1"]
    assert said({"patch": {"traits": {"keen": {"figures": {"edge": 7}}}}}) == ["1 7 1"]
    assert said() == ["1 1 1"]


def test_a_mistake_is_told_at_every_load_and_spoils_no_other(kit):
    for _ in range(2):
        checking.load(game_with(kit), Problems())
        for _ in range(2):
            with pytest.raises(InvalidFile, match=r"kit\.yaml:14:\d+: error: .*`spare`"):
                checking.load(game_with(kit, content={"remove": {"traits": ["spare"]}}), Problems())


def test_an_edit_moves_its_place(kit):
    def line():
        rules = checking.load(game_with(kit), Problems()).config.rules
        return rules.traits["keen"].effects[0].place.line

    before = line()
    kit.write_text("\n" + KIT)
    assert line() == before + 1


def test_a_load_leaves_the_kept_file_as_it_was():
    path = locate("combat-fire")
    assert not load(path, Problems(), with_script=False).script.turns
    assert load(path, Problems()).script.turns

"""Terrain that counts as others, and hexsides with several features."""

import pytest
from effects.stage import events, play, run, staged, story, turn

from wkrules.documents import InvalidFile
from wkrules.engine.view import view
from wkrules.render.hexmap import text_map
from wkrules.render.svg import ground
from wkrules.scenario.warnings import warn_of_scenario

PEAK = {"symbol": "W", "counts_as": ["mountain", "forest"]}
MAP = {
    "grid": ". . f W J\n . . . m .\nc ~ ~ c .",
    "cities": {},
    "hexsides": {"A2-B2": ["ridge", "river"], "B2-C2": "river"},
}


def mixed(rule="", *script, jungle=None, patch=None, **more):
    terrain = {"peak": PEAK, "jungle": {"symbol": "J", **(jungle or {"counts_as": "peak"})}}
    return staged(
        rule, *script, content={"terrain": terrain, "patch": patch or {}}, map=MAP, **more
    )


def test_comparisons():
    true = [
        "D1.terrain == forest and mountain == D1.terrain and D1.terrain == peak",
        "D1.terrain != swamp and not (D1.terrain != forest)",
        "C1.terrain != peak and C1.terrain not in [peak, swamp]",
        "D1.terrain in [swamp, forest] and D1.terrain not in [swamp]",
        "E1.terrain == forest and E1.terrain == peak and D1.terrain != jungle",
        "mountain in [h.terrain for h in [A1, D1]]",
        "not any([D1.terrain] - forest)",
        "hexside_between(A2, B2) == river and hexside_between(B2, A2) == ridge",
        "hexside_between(A2, B2) != road and hexside_between(A2, B2) != none",
        "hexside_between(A1, A2) not in [hexside_between(A2, B2)]",
        "A2.hexsides == [river, ridge]",
    ]
    run(mixed("", turn(expect=true)))


def test_figures_are_taken_over_and_effects_come_once():
    loaded = mixed(
        jungle={"extends": "forest", "counts_as": ["forest", "coast"], "stacking": 5},
        patch={"terrain": {"forest": {"effects": {"add": "firepower += 1"}, "stacking": 3}}},
    )
    rules = loaded.config.rules
    peak, jungle = rules.terrain["peak"], rules.terrain["jungle"]
    assert (peak.limit, peak.stacking, peak.look, peak.allows_port) == (1, 3, "peaks", False)
    assert (jungle.stacking, jungle.allows_port) == (5, True)
    for terrain in ("peak", "jungle"):
        hooks = [e.hook for holder in rules.terrain_holders[terrain] for e in holder.effects]
        assert hooks.count("firepower") == 1


@pytest.mark.parametrize(
    ("jungle", "message"),
    [({"counts_as": "forrest"}, "did you mean `forest`"), ({"counts_as": "jungle"}, "`limit`")],
)
def test_mistakes(jungle, message):
    with pytest.raises(InvalidFile, match=message):
        mixed(jungle=jungle)


@pytest.mark.parametrize("said", [{}, {"counts_as": "forest"}, {"counts_as": []}])
def test_check_suggests_it_for_terrain_that_extends_another(said):
    loaded = mixed(jungle={"extends": "forest", **said})
    warn_of_scenario(loaded, problems := loaded.catalogue.problems)
    assert any("counts_as: forest" in w.hint for w in problems.warnings) == (not said)


def test_each_feature_lasts_as_long_as_it_likes():
    rule = """on game_start {
        remove_hexside(A2, B2, river, lasts=turn)
        add_hexside(A2, B2, road)
        set_hexside(A1, A2, [road, river])
    }"""
    world = run(mixed(rule, turn(), turn(2)))
    assert [e.get("features", e["value"]) for e in events(world, "map")] == [
        "ridge",
        ["ridge", "road"],
        ["road", "river"],
        ["ridge", "river", "road"],
    ]
    seen = view(world, "red")
    assert (seen.hexsides["A1-A2"], seen.more_hexsides["A1-A2"]) == ("road", ("river",))


def test_a_mixed_terrain_is_copied_kept_told_and_chosen_by_its_ids():
    rule = """on game_start {
        set_terrain(B2, D1.terrain)
        kept = D1.terrain
        say("{kept} {kept == forest} {hexside_between(A2, B2)}")
    }
    on move_start if player == red choose t from [D1.terrain] { say("{t}") }"""
    variables = {"kept": {"type": "terrain"}}
    world = run(mixed(rule, turn(move=["choose forest"]), variables=variables))
    assert world.board.terrain["B2"] == view(world, "red").variables["kept"] == "peak"
    assert story(world) == ["peak true ridge and river", "forest"]


def test_maps_show_every_feature():
    world = play(map={"hexsides": {"A2-B2": ["road", "ridge"]}})
    seen = view(world, "red")
    assert "A2-B2 =^" in "\n".join(map(str, text_map(seen, world.rules, 80)))
    for feature in ("road", "ridge"):
        assert world.rules.hexsides[feature].colour in ground(seen, world.rules)

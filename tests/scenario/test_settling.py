"""What is checked again after a change, and what is not. docs/rulings.md states each outcome."""

from pathlib import Path

import pytest
from effects.stage import ATTACK, events, play, run, staged, story, turn

from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

SCRIPTS = sorted(Path(__file__).with_name("rulings").glob("*.yaml"))
SWORD = "content", "artifacts", "sword", "effects"


def first(body):
    return f"on turn_start if turn == 1 {{ {body} }}"


def nested(keys, value):
    return {keys[0]: nested(keys[1:], value)} if keys else value


def traced(*arguments, **more):
    """The reasons that a trace gives for what was left undone."""
    loaded = staged(*arguments, **more)
    game = loaded.new_game()
    game._world.tracing = True
    play_script(game, loaded.script)
    return [data["why"] for data in events(game._world, "trace") if "why" in data]


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_script_holds(path):
    loaded = load(path, Problems())
    assert run(loaded).state.turn == loaded.script.turns[-1].number


@pytest.mark.parametrize(
    ("condition", "then", "move"),
    [
        ("any(block.friends - block)", "", ["move mage A2"]),
        ("hex == A1", "", ["move ann A2"]),
        ("block.artifact != none", "", ["drop blade"]),
        ("block.artifact != none", "destroy(blade)", []),
        ("terrain == clear", "set_terrain(A1, desert)", []),
        ("hex.city", "raze(A1)", []),
        ("hex.gold > 0", "take_gold(A1, 99)", []),
        ("n == 0", "n = 1", []),
        ("player == red", "convert(ann, blue)", []),
        ("any(red.waiting)", "disband(late)", []),
        ("in_pool(levy, red) < 2", "add_to_pool(levy, red)", []),
        ("not block.moved", "", ["move ann A2"]),
        ("phase in [setup, initiative, start] or turn == 1", "", []),
        ("turn < 2", "", []),
    ],
)
def test_a_block_is_within_its_maximum_whatever_lowers_it(condition, then, move):
    rule = f"on move_end if player == red {{ {then} }}" if then else ""
    script = (
        turn(move=[{"expect": "ann.steps == 3"}, *move]),
        turn(2, move=[{"expect": "ann.steps == 1"}]),
    )
    play(rule, *script, pike=f"max_steps = 1 if not ({condition})")


def test_steps_lost_to_a_fallen_maximum_do_not_come_back():
    rule = first("grant { max_steps = 1 } to ann for turn")
    play(rule, turn(2, expect=["ann.max_steps == 4", "ann.steps == 1"]))


@pytest.mark.parametrize(
    ("gift", "loss"),
    [
        ("grant aquatic to tar for good", "revoke(tar)"),
        ("add_site(B3, raft)", "remove_site(B3, raft)"),
        ("set_terrain(B3, clear, lasts=turn)", ""),
        ("add_site(B3, raft, lasts=turn)", ""),
    ],
)
def test_a_block_is_stranded_by_the_loss_of_whatever_let_it_stand(gift, loss):
    rule = first(f"{gift}; teleport(tar, B3)") + (f"\non turn_end {{ {loss} }}" if loss else "")
    script = turn(move=[{"expect": {"tar": {"at": "B3"}}}]), turn(2, expect={"tar": "eliminated"})
    world = play(rule, *script, content={"sites": {"raft": {"effects": "stands = true"}}})
    assert [lost["cause"] for lost in events(world, "eliminate")] == ["stranded"]


def test_a_flood_and_a_gift_of_swimming_that_end_together_drown_nobody():
    rule = first("grant aquatic to A1.blocks for turn; set_terrain(A1, sea, lasts=turn)")
    assert not events(play(rule, turn(2)), "eliminate")


def test_a_rule_about_other_blocks_keeps_blocks_out_and_kills_none():
    rule = "stands = false if n == 1 and count(hex.blocks) > 1\n" + first("n = 1")
    assert not events(play(rule, turn(2)), "eliminate")


@pytest.mark.parametrize("later", ["", "set_terrain(D2, mountain)"])
def test_a_block_keeps_its_mountain_when_only_the_road_goes(later):
    body = f"add_hexside(D2, C2, road); teleport(tar, D2); set_hexside(D2, C2, none); {later}"
    play(first(body), turn(2, expect={"tar": {"at": "D2"}}))


def test_a_block_returns_to_its_last_owner_as_its_last_unit():
    rule = first("transform(tar, pike); convert(tar, blue); eliminate(tar)")
    expected = ["in_pool(pike, blue) == 1", "in_pool(levy, red) == 1", "in_pool(pike, red) == 0"]
    play(rule, turn(expect=expected))


def test_a_block_is_transformed_where_its_grants_let_it_stand():
    rule = first("grant aquatic to tar for good; teleport(tar, B3); transform(tar, pike)")
    play(rule, turn(expect=["tar.unit == pike", "tar.hex == B3"]))


def test_a_weapon_that_is_wielded_serves_for_the_round_though_it_is_lost():
    script = turn(r1=["wield ann", "fire ann roll 4 6 6"])
    assert len(events(play("on wield { destroy(artifact) }", script), "hit")) == 1


def test_an_artifact_outlasts_a_flood():
    play(first("disarm(ann); set_terrain(A1, sea)"), turn(expect="blade.hex == A1"))


def test_a_fallen_stacking_limit_waits_for_the_next_check():
    rule = "stacking = 1 if hex == A3 and n == 1\n" + first("n = 1")
    move = [{"expect": "count(A3.blocks) == 2"}, "move tar A2"]
    assert not events(play(rule, turn(move=move)), "eliminate")


def test_a_third_player_put_into_a_battle_that_is_won_picks_a_side_in_the_next():
    rule = """once on battle_end {
        let a = conjure(levy, B1, blue); let b = conjure(levy, B1, green) }
        once on round_start { eliminate([gob, hag]) }"""
    green = {"green": {"blocks": {"imp": {"unit": "levy", "at": "E2"}}}}
    world = play(rule, turn(move=ATTACK), players=green)
    assert [joined["player"] for joined in events(world, "join")] == ["green"]


@pytest.mark.parametrize(
    "loss", ["destroy(blade)", "disarm(ann)", "withdraw(ann)", "charge(blade, -9)"]
)
def test_an_artifact_that_has_gone_does_not_fire(loss):
    more = nested(SWORD, 'on move { say("glint") }')
    script = turn(move=["move ann A2"])
    assert story(play("", script, **more)) == ["glint"]
    assert not story(play("", script, pike=f"on move {{ {loss} }}", **more))
    assert traced("", script, pike=f"on move {{ {loss} }}", **more) == ["ann no longer has it"]


@pytest.mark.parametrize(
    ("gift", "loss"),
    [
        ('grant { on move { say("heard") } } to ann for good', "revoke(ann)"),
        ("grant keen to ann for good", "revoke(ann, keen)"),
        ("add_site(A2, bell)", "remove_site(A2, bell)"),
    ],
)
def test_nor_does_a_grant_trait_or_site(gift, loss):
    heard = {"effects": 'on move { say("heard") }'}
    content = {"traits": {"keen": heard}, "sites": {"bell": heard}}
    script = turn(move=["move ann A2"])
    assert story(play(first(gift), script, content=content)) == ["heard"]
    content["patch"] = {
        "terrain": {
            "clear": {
                "effects": f"on move {{ {loss.replace('ann', 'block').replace('A2', 'here')} }}"
            }
        }
    }
    assert not story(play(first(gift), script, content=content))


def test_nor_does_a_card_that_has_left_the_table():
    effects = 'on move {{ {} }}\non move {{ say("heard") }}'
    for loss, heard in (("n = 1", ["heard"]), ("discard(this_card)", [])):
        content = {"cards": {"omen": {"effects": effects.format(loss)}}}
        content["decks"] = {"fate": {"cards": {"omen": 1}}}
        assert story(play(first("lay(omen)"), turn(move=["move ann A2"]), content=content)) == heard


def test_nor_does_a_unit_that_the_block_no_longer_is():
    pike = 'on move { transform(self, levy) }\non move { say("heard") }'
    assert not story(play("", turn(move=["move ann A2"]), pike=pike))


def test_what_an_event_itself_takes_away_still_hears_of_it():
    more = nested(SWORD, 'on drop { say("clang") }')
    assert story(play("", turn(move=["drop blade"]), **more)) == ["clang"]


def test_a_body_that_has_begun_runs_to_its_end():
    more = nested(SWORD, 'on move { destroy(self.artifact); then { say("shards") } }')
    assert story(play("", turn(move=["move ann A2"]), **more)) == ["shards"]


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ("on turn_start choose b from blue.waiting by red { n = 1 }", "nothing to choose from"),
        ("on turn_start choose b from blocks by C1.controller { n = 1 }", "no player in the game"),
        (first("grant flyer to late for good"), "late is not on the map"),
        (first("grant flyer to blue.waiting for good"), "is none, or empty"),
        (first("heal([late, ann], 1)"), "late is not on the map"),
    ],
)
def test_the_trace_tells_of_a_trigger_or_statement_that_does_nothing(rule, why):
    (told,) = traced(rule)
    assert why in told


def test_a_hit_is_not_lost_by_being_sent_out_of_the_battle():
    world = play("on before_hit { redirect(tar) }", turn(r1=["fire ann roll 1 6 6"]))
    assert [hit["block"] for hit in events(world, "hit")] == ["hag"]


FOREST, SWAMP = "set_terrain(C2, forest, lasts={})", "set_terrain(C2, swamp, lasts={})"
TERRAIN, HENGE = "C2.terrain", "henge in A2.sites"
RIVER, ROAD = (f"hexside_between(A2, B2) == {feature}" for feature in ("river", "road"))


@pytest.mark.parametrize(
    ("body", "asked", "turns"),
    [
        (f"{FOREST.format('turn')}; {SWAMP.format('next_turn')}", TERRAIN, "swamp swamp clear"),
        (f"{FOREST.format('next_turn')}; {SWAMP.format('turn')}", TERRAIN, "swamp forest clear"),
        (f"{FOREST.format('turn')}; {SWAMP.format('good')}", TERRAIN, "swamp swamp swamp"),
        (f"{FOREST.format('good')}; {SWAMP.format('turn')}", TERRAIN, "swamp forest forest"),
        ("add_site(A2, henge, lasts=turn)", HENGE, "true true true"),
        ("remove_site(A2, henge, next_turn); add_site(A2, henge, turn)", HENGE, "true false true"),
        (
            "remove_site(A2, henge, turn); remove_site(A2, henge, next_turn)",
            HENGE,
            "false false true",
        ),
        (
            "set_hexside(A2, B2, none, turn); remove_hexside(B2, A2, river)",
            RIVER,
            "false false false",
        ),
        ("set_hexside(A2, B2, none, turn); add_hexside(B2, A2, road)", RIVER, "false true true"),
        ("add_hexside(A2, B2, road, turn); set_hexside(A2, B2, road)", ROAD, "true true true"),
        (
            "add_hexside(A2, B2, road); set_hexside(A2, B2, none, next_turn)",
            ROAD,
            "false false true",
        ),
    ],
)
def test_the_latest_change_that_has_not_ended_holds(body, asked, turns):
    rule = first(body) + f'\non turn_end {{ say("{{{asked}}}") }}'
    assert story(play(rule, turn(3))) == turns.split()


@pytest.mark.parametrize(
    ("change", "terrains"),
    [
        ("on combat_start { set_terrain(A2, forest, lasts=battle) }", "forest forest clear"),
        ("on combat_start { set_terrain(A2, forest, lasts=round) }", "forest forest clear"),
        ("once on battle_start { set_terrain(A2, forest, lasts=battle) }", "forest clear clear"),
    ],
)
def test_a_change_for_a_battle_waits_for_the_one_at_its_place(change, terrains):
    rule = f"""{change}
        on round_start if round == 1 {{ say("{{A2.terrain}}") }}
        on combat_end {{ say("{{A2.terrain}}") }}"""
    blue = {"blue": {"blocks": {"imp": {"unit": "levy", "at": "A2"}}}}
    world = play(rule, turn(move=["move ann B1", "move tar A2"]), players=blue)
    assert [battle["hex"] for battle in events(world, "battle")] == ["B1", "A2"]
    assert story(world) == terrains.split()

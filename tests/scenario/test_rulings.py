"""Effects that pull the ground from under the game. docs/rulings.md states each outcome."""

import random

import pytest
from effects.stage import ATTACK, events, play, staged, turn
from invariants import check_game, check_state
from random_play import drill_scenario, loaded

from wkrules import InvalidFile
from wkrules.effects import EffectError
from wkrules.scenario.loading import Scenario

REMOVE, TELEPORT, CONVERT = "eliminate({})", "teleport({}, A2)", "convert({}, blue)"


def after(event, act, whom):
    return f"once on {event} {{ {act.format(whom)} }}"


@pytest.mark.parametrize(
    ("act", "expected"),
    [
        (REMOVE, {"ann": "eliminated", "blade": "destroyed"}),
        (TELEPORT, {"ann": {"at": "A2"}, "blade": {"at": "A2"}}),
        (CONVERT, {"ann": {"at": "B1", "owner": "blue"}, "blade": {"carrier": "ann"}}),
    ],
)
def test_a_block_in_its_own_move(act, expected):
    script = turn(move=["move ann B1", {"expect": expected}])
    assert not events(play(after("move", act, "block"), script), "battle")


def test_a_teleported_block_has_still_used_its_move():
    game = Scenario(staged(after("move", TELEPORT, "block") + "; first_player = red")).start()
    game.apply("red", "move ann B1")
    assert {order.args[0] for order in game.legal_orders("red", verb="move")} == {
        *("mage", "tar", "tom")
    }


@pytest.mark.parametrize(
    ("act", "mage"),
    [(REMOVE, "eliminated"), (TELEPORT, {"at": "A2", "steps": 3}), (CONVERT, {"owner": "blue"})],
)
def test_a_spell_that_is_paid_for_works_whatever_befalls_its_caster(act, mage):
    entries = ["cast mage spark gob", {"expect": {"mage": mage, "gob": {"steps": 1}}}]
    assert len(events(play(after("cast", act, "block"), turn(r1=entries)), "hit")) == 1


@pytest.mark.parametrize(
    ("act", "struck"),
    [(REMOVE, ["hag", "gob"]), (TELEPORT, ["hag", "gob"]), (CONVERT, ["hag", "ann"])],
)
def test_hits_already_rolled_fall_on_the_same_camp(act, struck):
    world = play(after("hit", act, "striker"), turn(r1=["fire ann roll 1 1 6"]))
    assert [hit["block"] for hit in events(world, "hit")] == struck


def test_a_flood_drowns_those_who_cannot_swim_and_spares_the_city():
    flood = "on turn_start { grant aquatic to mage for good; set_terrain(A1, sea) }"
    expected = {"ann": "eliminated", "mage": {"at": "A1"}, "A1": {"control": "red"}}
    world = play(flood, turn(expect=expected))
    assert [loss["cause"] for loss in events(world, "eliminate")] == ["stranded"]


def test_a_flooded_battle_ends():
    world = play("on round_end { set_terrain(B1, sea) }", turn(move=ATTACK))
    assert len(events(world, "eliminate")) == 4
    assert len(events(world, "battle_end")) == 1 and not world.state.battles


def test_a_city_razed_in_mid_build():
    orders = ["build ann", {"refuse": "recruit levy A1"}, "build tar"]
    expected = {"ann": {"at": "A1", "steps": 4}, "tar": {"steps": 2}}
    world = play("once on build { raze(hex) }", turn(build=orders, expect=expected))
    assert "A1" not in world.state.gold and "A1" not in world.state.control


@pytest.mark.parametrize(
    ("event", "fought"),
    [
        *((e, 1) for e in ("game_start", "turn_start", "move_start", "move_end", "combat_start")),
        *((e, 2) for e in ("combat_end", "build_start", "build_end", "turn_end")),
    ],
)
def test_a_block_spawned_among_enemies_attacks_in_the_next_combat_phase(event, fought):
    rule = f"once on {event} {{ conjure(levy, B1, red) }}\n"
    rule += "on battle_start if first(hex.blocks where it.conjured).camp == attacker { n = turn }"
    assert len(events(play(rule, turn(), turn(2, expect=f"n == {fought}")), "battle")) == 1


@pytest.mark.parametrize(("event", "battles"), [("round_start", 1), ("battle_end", 2)])
def test_a_block_spawned_in_the_combat_phase_fights_in_it(event, battles):
    rule = f"once on {event} {{ conjure(levy, B1, red) }}\non fire if block.conjured {{ n += 1 }}"
    world = play(f"{rule}\nfirepower = 0", turn(move=ATTACK, expect="n > 0"), unscripted="fire")
    assert len(events(world, "battle")) == battles


def test_circular_modifiers_in_one_entry_are_refused_at_load():
    with pytest.raises(InvalidFile, match=r"stage.yaml:\d+:\d+: error: circular modifiers"):
        staged("firepower += block.dice; dice += block.firepower")


def test_circular_modifiers_of_two_entries_stop_the_game_at_their_place():
    with pytest.raises(EffectError, match=r"stage.yaml:\d+:\d+: error: circular modifiers"):
        script = turn(move=ATTACK)
        play("firepower += block.dice", script, pike="dice += self.firepower", unscripted="fire")


def test_a_battle_that_nobody_can_win_stops_with_a_diagnosis():
    with pytest.raises(EffectError, match=r"nobody can win the battle at B1.*ann \(B0, 3 dice\)"):
        play("battle_rounds = 0; firepower = 0", turn(move=ATTACK), unscripted="fire")


def test_a_trigger_loop_names_its_chain_and_leaves_the_game_as_victimwas():
    rule = "on arrive if hex == A2 { n += 1; teleport(block, A1) }\nfirst_player = red\n"
    game = Scenario(staged(rule + "on arrive if hex == A1 { teleport(block, A2) }")).start()
    state, told = game._world.state.copy(), game.events(None)
    with pytest.raises(EffectError, match="trigger loop") as error:
        game.apply("red", "move ann A2")
    assert str(error.value).count("note: `on arrive` is in the chain") == 2
    assert (game._world.state, game.events(None)) == (state, told)
    game.apply("red", "move ann B1")
    check_state(game)


EVENTS = """move sail retreat regroup fire hit before_hit before_elimination elimination cast dispel
pick_up wield recruit build""".split()  # noqa: SIM905
MOMENTS = """move_start move_end combat_start battle_start round_start round_end battle_end capture
combat_end build_start build_end turn_end""".split()  # noqa: SIM905
UPSETS = [
    "eliminate(victim)",
    "disband(victim)",
    "teleport(victim, random(map))",
    "convert(victim, random(players))",
    "set_terrain(victim.hex, random([sea, clear, mountain]), LASTS)",
    "raze(victim.hex)",
    "set_city(victim.hex, 2)",
    "conjure(levy, victim.hex, random(players))",
    "rout(victim)",
]


def upheaval(seed):
    rng, lines = random.Random(seed), []
    for event in [*EVENTS, *MOMENTS]:
        whom = "block" if event in EVENTS else "random(blocks)"
        upset = rng.choice(UPSETS).replace("LASTS", rng.choice(["turn", "good"]))
        lines.append(f"on {event} {{ if 1d5 == 1 {{ let victim = {whom}; {upset} }} }}")
    scenario = drill_scenario(seed, players=2 + seed % 2, turns=3)
    return scenario | {"special_rules": {"upheaval": {"effects": "\n".join(lines)}}}


@pytest.mark.parametrize("seed", range(6))
def test_random_play_through_upheavals(tmp_path, seed):
    seen = check_game(loaded(upheaval(seed), tmp_path).start(), seed, most=1, every=4)
    assert any(seen["event", kind] for kind in ("map", "convert", "teleport", "appear"))

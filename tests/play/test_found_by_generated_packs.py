"""Faults that `dev.py generated` has found, each cut down to the stage of the language's tests."""

from random import Random

import pytest
from effects.stage import ATTACK, events, load_text, play, staged, turn

from wkrules import EffectError, IllegalOrder, InvalidFile, Order, Situation
from wkrules.bots.seating import make_bot
from wkrules.engine import Audit
from wkrules.engine.game import Game, start_game
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.referee.invariants import broken_invariants

NO_PACKS = """
format: 1
name: No packs
packs: []
map: {grid: ". ."}
content: {units: {foot: {steps: 1, combat: C1, move: 1, cost: 1}}}
players:
  red: {blocks: {r: {unit: foot, at: A1}}}
  blue: {blocks: {b: {unit: foot, at: B1}}}
"""
RED_FIRST = "first_player = red\n"


def started(rule="", *orders, **more):
    """Red moves first. Each order is given by whoever is asked."""
    game = start_game(staged(RED_FIRST + rule, **more).config, 0)
    for order in orders:
        game.apply(game.waiting_for[0], order)
    return game


def in_battle(rule="", **more):
    return started(rule, *ATTACK, "done", "done", **more)


def test_a_block_in_battle_does_not_show_the_enemy_what_it_carries():
    sword = {"traits": ["flyer"], "effects": "firepower += 1"}
    game = in_battle(content={"artifacts": {"sword": sword}})
    red, blue = (
        next(block for block in game.view(player).blocks if block.name == "ann")
        for player in ("red", "blue")
    )
    assert (red.rating, set(red.traits)) == ("B3", {"flyer", "woodfolk"})
    assert (blue.rating, blue.traits) == ("B2", ("woodfolk",))


@pytest.mark.parametrize("subject", ["hex", "player"])
def test_an_action_that_a_bystander_forbids_is_not_listed(subject):
    toll = {"subject": subject, "phase": "move", "effect": "n += 1"}
    game = started(
        pike='forbid act as pike.watch "the pikes are watching"',
        special_rules={"tolls": {"actions": {"toll": toll}}},
    )
    watched = Order("toll", ("A1" if subject == "hex" else "red",))
    assert game.check("red", watched).rule == "pike.watch"
    assert watched not in game.legal_orders("red")


@pytest.mark.parametrize("test", ["gob.on_map and hag.on_map", "wand.steps > 0"])
def test_a_game_can_be_imagined_though_a_rule_names_hidden_pieces(test):
    wand = {"artifacts": {"wand": {"artifact": "sword", "carrier": "hag"}}}
    game = started(f"max_steps += 1 if turn > 0 and {test}", players={"blue": wand})
    imagined = Game(sample(game._world, "red", Random(0)))
    assert imagined.view("red") == game.view("red")


def test_an_imagined_game_keeps_no_hidden_name_in_a_grant():
    game = started("""on game_start {
      let witch = conjure(seer, E1, blue)
      grant { move += witch.steps } to ann for good
    }""")
    imagined = Game(sample(game._world, "red", Random(0)))
    assert imagined._world.block("ann").grants[0].bound[0][1] is None
    assert imagined.check("red", "move ann B1") is None


@pytest.mark.parametrize("asked", ["red", "players"])
def test_a_game_can_be_imagined_at_a_question_about_a_hidden_block(asked):
    game = started(f"""on game_start {{ conjure(pike, E1, blue) }}
      on arrive choose town from block.owner.cities + A1 by {asked} {{ heal(block, 1) }}""")
    imagined = Game(sample(game._world, "red", Random(0)))
    assert imagined.legal_orders("red") == game.legal_orders("red")
    assert imagined._world.block(dict(imagined._world.state.stack[-1].names)["block"]).hex == "E1"


def building(effect, **more):
    """Behind the screen, red has recruited a block, and then blue has done a deed."""
    deed = {"subject": "player", "phase": "build", "effect": effect}
    game = started("", "done", "done", special_rules={"deeds": {"actions": {"deed": deed}}}, **more)
    game.apply("red", "recruit levy A1")
    game.apply("blue", "deed blue")
    return game


def test_a_variable_may_be_set_on_a_block_that_is_recruited_in_secret():
    game = building("for b in blocks { b.marks += 1 }", variables={"marks": {"per": "block"}})
    assert game.view("blue").variables["gob.marks"] == 1
    assert Game(sample(game._world, "blue", Random(0))).view("blue") == game.view("blue")


def test_a_lent_block_that_is_disbanded_in_secret_stays_on_its_lenders_map():
    rule = "on build_start { convert(ann, blue, turn) }\non build_start { scout(ann, red) }"
    game = started(rule, "done", "done")
    game.apply("blue", "disband ann")
    imagined = sample(game._world, "red", Random(0)).state
    assert imagined.blocks["ann"].steps == 3
    assert "ann" not in imagined.off_map


def test_a_rule_may_name_a_block_that_changed_hands_behind_the_screen():
    game = building("convert(tom, blue)", pike="firepower += 1 if turn > 0 and tom.on_map")
    assert [block.name for block in game.view("red").blocks if block.hex == "A3"] == ["tar"]


def test_a_block_that_is_shown_behind_the_screen_is_no_leak():
    audit = Audit(staged(RED_FIRST + "on recruit { scout(block, blue) }").config, 0)
    game = audit.game
    game.run()
    for order in ("done", "done", "recruit levy A1 as new", "build new 1", "done", "done"):
        game.apply(game.waiting_for[0], order)
    told = [event.kind for event in game.events("blue") if event.kind in ("scout", "build")]
    assert told == ["build", "scout"]
    assert not list(audit.event_leaks())


def test_the_order_of_several_picks_makes_no_difference():
    game = started("""on turn_start choose two from [ann, mage] exactly 2 by red { n += 1 }
      forbid choose as made.up "no" if first(targets) == mage""")
    assert game.legal_orders("red") == [Order("choose", ("ann", "mage"))]
    assert game.check("red", "choose mage ann") is None


def test_a_game_can_be_imagined_at_a_question_about_a_secret_recruit():
    rule = "on recruit choose town from block.owner.cities by blue { n += 1 }"
    game = started(rule, "done", "done", "recruit levy A1")
    imagined = Game(sample(game._world, "blue", Random(0)))
    assert imagined.legal_orders("blue") == game.legal_orders("blue")


def test_a_rating_does_not_tell_which_hidden_block_has_moved():
    game = started("firepower += 1 if ann.moved", "move ann A2")
    assert [block.rating for block in game.view("blue").blocks if block.name == "gob"] == ["C1"]


def test_a_rating_does_not_count_the_artifacts_of_hidden_blocks():
    game = started("firepower += count(artifacts)")
    assert [block.rating for block in game.view("blue").blocks if block.name == "gob"] == ["C1"]


def test_a_seat_that_prefers_an_order_for_ever_is_shown_the_line(monkeypatch):
    monkeypatch.setattr("wkrules.engine.kernel.MAX_AUTOMATIC_ORDERS", 30)
    red = {"seat": "automatic", "blocks": {"tar": {"steps": 3}, "tom": {"steps": 3}}}
    with pytest.raises(EffectError, match="prefer merge by 1"):
        started("prefer merge by 1", "done", "done", players={"red": red})


def test_secrets_can_be_rehearsed_beside_a_block_that_has_lost_its_footing():
    rule = """on game_start choose pick from [true, false] by red { secret = 1d6 }
      stands = count(hex.blocks) == 0 if turn == 0 and secret > 0"""
    game = started(rule, "choose true", variables={"secret": {"hidden": True}})
    assert sample(game._world, "blue", Random(0)).state.variables["secret", None] in range(1, 7)


def test_a_script_can_place_a_hit_that_is_tied_between_the_camps():
    rule = "on round_start if round == 1 { deal_hits(1, [ann, hag]) }"
    world = play(rule, turn(r1=["hit hag"]))
    assert events(world, "hit")[0]["block"] == "hag"


@pytest.mark.parametrize(
    "effects",
    [
        {"rule": "stacking = 1 if turn == 1"},
        {"pike": "stacking = 1 if turn == 1"},
        {"pike": "anywhere stacking = 1 if turn == 1 and hex == A3"},
        {"rule": "on turn_start { grant { stacking = 1 } to ann for turn }"},
    ],
)
def test_a_limit_that_falls_as_a_turn_begins_breaks_no_invariant(effects):
    game = started(**effects)
    assert game.overstacked("red")
    assert not list(broken_invariants(game._world))


def test_a_phase_can_call_a_function():
    content = {"functions": {"two": {"value": "2"}}}
    patch = {"phases": {"move": {"when": "turn >= two()"}}}
    game = started(content={**content, "patch": patch})
    while game.view("red").phase != "move":
        game.apply(game.waiting_for[0], "done")
    assert game.view("red").turn == 2


def test_a_scenario_with_no_terrain_is_told_so():
    with pytest.raises(InvalidFile, match="no terrain has the symbol"):
        load_text(NO_PACKS)


def test_a_game_can_be_imagined_though_a_rule_names_a_block_that_the_player_has_lost():
    game = started("on turn_start { convert([tar, tom], blue) }\npoints += tom.partial_hits")
    imagined = Game(sample(game._world, "red", Random(0)))
    assert imagined._world.block("tom").owner == "blue"
    assert imagined.view("red") == game.view("red")


def test_greedy_stops_building_in_a_city_that_its_purchase_razes():
    game = started("on build { raze(hex) }", "done", "done")
    order = make_bot("greedy").decide(Situation(game, "red", Random(0)))
    assert order.verb in ("build", "recruit", "merge")


def test_greedy_can_weigh_a_carriers_action_that_founds_a_city():
    settle = {"phase": "move", "effect": "n += 1; set_city(A3, 1)"}
    game = started(
        "on game_start { raze(A3) }", content={"units": {"pike": {"actions": {"settle": settle}}}}
    )
    assert not game.check("red", make_bot("greedy").decide(Situation(game, "red", Random(0))))


def test_a_block_teleported_into_the_fight_is_shown():
    game = in_battle("on battle_start { eliminate([gob, hag]); teleport(tar, B1) }")
    [shown] = [event for event in game.events("blue") if event.kind == "commit"]
    assert (shown.data["block"], shown.data["unit"]) == ("tar", "levy")


@pytest.mark.parametrize("lost", ["[gob, hag]", "[gob, hag, ann, mage]"])
def test_no_block_is_left_in_reserve_by_a_battle_that_is_over(lost):
    rule = f"""once on battle_start {{ eliminate({lost}) }}
      once on battle_end {{
        reinforce([tar, tom], B1); reinforce(conjure(levy, E1, blue), B1); hold_back(tar)
      }}"""
    game = in_battle(rule)
    while game._world.state.battle and not game._world.state.revealed:
        game.apply(game.waiting_for[0], game.default_order(game.waiting_for[0]))
    assert game._world.block("tar").hex == "B1"
    assert not game._world.block("tar").aside


@pytest.mark.parametrize(("hand", "playable"), [(["encore"] * 8, False), (["encore", "nod"], True)])
@pytest.mark.parametrize("offer", ["player.playable", "player.hand"])
def test_a_card_may_play_another(offer, hand, playable):
    cards = {
        "encore": {"phase": "move", "choose": {"other": offer}, "effect": "play(other)"},
        "nod": {"phase": "move", "effect": "n += 1"},
    }
    content = {"cards": cards, "decks": {"fate": {"cards": {"encore": 8, "nod": 1}}}}
    game = started(content=content, players={"red": {"hand": hand}})
    assert (Order("play", ("red", "encore")) in game.legal_orders("red")) == playable


def test_too_long_a_chain_of_cards_is_an_error_with_a_place():
    cards = {f"c{n}_": {"phase": "move", "effect": f"play(c{n + 1}_)"} for n in range(200)}
    cards["c200_"] = {"effect": "n += 1"}
    content = {"cards": cards, "decks": {"fate": {"cards": dict.fromkeys(cards, 1)}}}
    game = started(content=content, players={"red": {"hand": [*cards]}})
    with pytest.raises(EffectError, match=r"stage\.yaml.*how deeply they may nest"):
        game.legal_orders("red")


def test_a_script_can_answer_for_a_block_that_a_new_turn_strands():
    rule = """on elimination choose gift from [1, 2] { n = gift }
      stands = false if turn == 1 and block == tar"""
    world = play(rule, {"turn": 1, "phases": [{"phase": "initiative", "orders": ["choose 2"]}]})
    assert world.state.variables["n", None] == 2


def test_a_player_sees_what_they_have_left_to_spend_after_a_secret_theft():
    game = building("take_gold([A3, E1], 99)")
    assert game.check("red", "build tar").rule == "build.gold"
    assert game.view("red").cities["A3"].gold == 0
    assert game.view("red").cities["E1"].gold == 3


def test_a_listed_order_is_checked_again_when_the_dice_renumber_hidden_blocks():
    jinx = {"phase": "move", "choose": {"foe": "take(blue.blocks, 1)"}, "effect": "n = 1"}
    game = started(content={"units": {"pike": {"actions": {"jinx": jinx}}}})
    sandbox = Situation(game, "red", Random(0)).imagine()
    [order] = sandbox.legal_orders("red", verb="jinx")
    refusals = 0
    for seed in range(8):
        trial = sandbox.fork()
        trial.set_dice(seed=seed)
        try:
            trial.try_order("red", order)
        except IllegalOrder:
            refusals += 1
    assert 0 < refusals < 8


def test_secrets_can_be_rehearsed_where_they_would_now_bring_a_player_into_a_battle():
    rule = """on turn_start {
        secret = 1d6
        if count(A2.blocks) > 1 { conjure(levy, A2, green) }
      }"""
    green = {"blocks": {"elf": {"unit": "levy", "at": "D3"}}}
    orders = ("move ann A2", "done", "move gob A2")
    game = started(rule, *orders, players={"green": green}, variables={"secret": {"hidden": True}})
    assert sample(game._world, "green", Random(0)).state.variables["secret", None] in range(1, 7)

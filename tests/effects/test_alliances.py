"""Alliances made and broken in play: the rulings of docs/rulings.md."""

import re
from pathlib import Path

import pytest
from effects.stage import ATTACK, events, play, story, turn

import wkrules.engine
from wkrules.engine.codec import decode, encode
from wkrules.engine.model.world import World
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.engine.view import view

JOIN, LEAVE = "join_side(green, red)", "leave_side(green)"


def three(rule, *script, at="C1", team=None, **more):
    """Green's elf is added to the stage."""
    green = {"blocks": {"elf": {"unit": "levy", "at": at}}} | ({"team": team} if team else {})
    world = play(rule, *script, players={"green": green}, **more)
    assert [f for f in broken_invariants(world) if f[1] != "the game"] == []
    return world


def then(condition):
    return {"expect": condition}


@pytest.mark.parametrize(
    ("body", "team", "sides"),
    [
        (JOIN, None, "red+green blue red+green"),
        (f"{JOIN}; join_side(green, blue)", None, "red blue+green blue+green"),
        (f"{JOIN}; join_side(red.allies, blue)", None, "red+blue+green " * 3),
        (f"{JOIN}; leave_side(players)", None, "red blue green"),
        (LEAVE, "red", "red blue green"),
        (f"{LEAVE}; {JOIN}", "red", "red blue red"),
        ("join_side(green, green); leave_side(blue)", "red", "red blue red"),
    ],
)
def test_who_is_on_which_side_and_what_it_is_called(body, team, sides):
    world = three(f"on game_start {{ {body} }}", team=team)
    assert list(view(world, "blue").sides.values()) == sides.split()
    assert World(world.config, decode(encode(world.state)), []).side == world.side


def test_a_trigger_hears_who_was_gained_and_lost():
    rule = """on game_start { join_side(green, blue) }
on side_change { say("{player} {gained} {lost}") }"""
    assert story(three(rule, team="red")) == ["green blue red"]


def test_an_order_that_goes_wrong_takes_its_alliance_back():
    world = three("")
    before = world.state.copy()
    world.state.sides = (("red", "a"), ("blue", "a"), ("green", "green"))
    world.refresh_sides()
    world.restore(before, 0)
    assert world.allies["red"] == ("red",)


def test_the_leaver_attacks_in_a_shared_hex():
    expect = "ann.camp == attacker and elf.camp == defender and A1.controller == red"
    three("on turn_start { leave_side(red) }", turn(move=[then(expect)]), at="A1", team="red")


def test_a_battle_yet_to_be_fought_is_called_off():
    rule = "on move_end if player == red { join_side(red, blue) }"
    world = three(rule, turn(move=ATTACK, expect="ann.hex == B1 and not B1.contested"))
    assert not events(world, "battle")


def test_a_battle_being_fought_ends_with_no_winner_and_all_may_regroup():
    rule = """on round_end { join_side(red, blue) }
on battle_end { say("{count(winners + losers)} {player}") }"""
    script = turn(regroup=["regroup ann A1", "regroup gob B2"], expect="mage.hex == hag.hex")
    world = three(rule, script)
    assert story(world) == ["0 none"]
    assert len(events(world, "round")) == 1


def test_a_turncoat_takes_the_new_allys_camp():
    rule = "once on round_end { join_side(green, red) }"
    script = turn(r1=[then("elf.camp == defender")], r2=[then("elf.camp == attacker")])
    three(rule, script, at="B1", team="blue")


def test_a_leaver_fights_on_in_the_same_camp_and_then_must_leave():
    rule = f"on battle_start {{ {LEAVE} }}\non round_end {{ eliminate([ann, mage]) }}"
    script = turn(r1=[then("elf.camp == defender")], expect="elf.eliminated and gob.hex == B1")
    three(rule, script, at="B1", team="blue")


def test_those_left_at_odds_by_a_truce_have_a_battle_of_their_own():
    rule = "on move_end if player == green { join_side(red, blue) }"
    moves = [*ATTACK, "move elf B1", "join green defender"]
    world = three(rule, turn(move=moves))
    (battle,) = events(world, "battle")
    assert [block["block"] for block in battle["attackers"]] == ["elf"]


def test_sight_follows_the_side_and_scouting_goes_with_the_players():
    rule = f"""on game_start {{ scout(gob, red, good); {JOIN} }}
on turn_end {{ {LEAVE} }}"""
    seen = "sees(green, gob) and sees(red, gob) and not sees(green, hag)"
    allied = then(f"{seen} and sees(green, ann)")
    three(rule, turn(move=[allied], expect=f"{seen} and not sees(green, ann)"))


def test_a_city_goes_back_to_a_new_ally_and_is_taken_from_an_old_one():
    rule = """on turn_start { join_side(green, blue) }
on turn_end { leave_side(green) }
on capture { say("{player}") }"""
    script = turn(move=[then("E1.controller == blue")], expect="E1.controller == green")
    assert story(three(rule, script, at="E1")) == ["green"]


def test_ports_still_serve_in_the_move_phase():
    rule = f"on move_start if player == red {{ {JOIN} }}"
    three(rule, turn(move=["sail tar D3"]))


def test_a_passenger_is_put_down_by_a_former_ally():
    rule = f"on game_start {{ embark(elf, tom); {LEAVE} }}"
    three(rule, turn(move=[then("elf.carrier == none and A3.contested")]), at="A3", team="red")


def test_behind_the_screen_it_waits_until_all_have_built():
    rule = f"on build {{ {JOIN} }}"
    build = ["build ann", then("green not in red.allies")]
    three(rule, turn(build=build, expect="green in red.allies"))


def test_allies_win_and_are_put_out_together():
    goal = {"text": "Be green.", "win": "player == green"}
    rule = f"on game_start {{ {JOIN} }}"
    world = three(rule, turn(expect={"winner": "red"}), objectives={"goal": goal})
    assert world.state.outcome.winner == "red+green"
    goal = {"text": "Be green.", "lose": "player == green"}
    three(rule, turn(expect={"winner": "blue"}), objectives={"goal": goal})


def test_an_ally_keeps_a_player_in_who_has_nothing():
    rule = f"on game_start {{ {JOIN}; eliminate(elf) }}\non turn_start if turn == 2 {{ {LEAVE} }}"
    three(rule, turn(expect="green in players"), turn(2, expect="green not in players"))


SUE = {"subject": "player", "out_of_turn": True, "effect": "join_side(players, player)"}


def test_peace_made_out_of_turn_settles_what_was_being_asked():
    rules = {"peace": {"actions": {"sue": SUE}}}
    script = turn(move=[*ATTACK, "move elf B1", "sue red"], expect="elf.hex == B1")
    assert not events(three("", script, special_rules=rules), "join")


def test_the_rules_go_by_the_sides_as_they_now_are():
    engine = Path(wkrules.engine.__file__).parent
    stale = re.compile(r"config\.(allies|side)\b")
    readers = {path.name for path in engine.rglob("*.py") if stale.search(path.read_text("utf-8"))}
    assert readers == {"world.py", "alliances.py"}


def test_a_battle_with_only_rivals_in_one_camp_ends_when_they_ally():
    rule = f"on move_end if player == green {{ convert([gob, hag], red); {JOIN} }}"
    moves = [*ATTACK, "move elf B1", "join green attacker"]
    world = three(rule, turn(move=moves, expect="elf.hex == B1 and ann.hex == B1"))
    assert events(world, "standoff") == [{"hex": "B1", "battle": False}]

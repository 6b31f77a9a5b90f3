"""Every question changes play, and every order and event is heard with the names it promises."""

import re
from functools import cache

import pytest
from effects.stage import ATTACK, events, play, run, staged, story, turn

from wkrules.documents import InvalidFile
from wkrules.engine import VOCABULARY
from wkrules.scenario.complaints import ScriptFailure


def no(order):
    return {"refuse": order}


def then(condition):
    return {"expect": condition}


def moves(*entries, **more):
    return [turn(move=list(entries), **more)]


SPARK = "cast mage spark gob"
BLUE_LEAVES = ["move ann B1", "move gob C1", "move hag C1"]
# The script plays with the modifier, and fails without it.
QUESTIONS = {
    "firepower = 6": [turn(r1=["fire ann roll 6 6 6", then("gob.steps + hag.steps == 2")])],
    "dice = 1": [turn(r1=["fire ann roll 6"])],
    "plus = true": [turn(expect="ann.rank == 3")],
    "rank = 1 if block == gob": [turn(r1=["pass gob", "pass mage"])],
    "move += 1": moves("move tom A2 A1 B1"),
    "max_steps = 3 if block == ann": [turn(build=[no("build ann")])],
    "step_cost = 5": [turn(build=["build ann"], expect="A1.gold == 2")],
    "spells += mend": moves("cast ann mend mage"),
    "spell_cost = 0 if spell == mend": moves("cast mage mend ann", then("mage.steps == 4")),
    "dispels = true": [turn(r1=[SPARK, "dispel gob roll 6"])],
    "dispel_target = 1": [turn(r1=[SPARK, "dispel hag roll 1", then("gob.steps == 2")])],
    "dispel_cost = 2": [turn(r1=[SPARK, "dispel hag roll 6", then("hag.steps == 1")])],
    "spell_proof = true": [turn(r1=[SPARK], expect="gob.steps == 2")],
    "movable = false": [turn(2, expect="tom.hex == A3")],
    "exposure = -block.steps": [turn(r1=["fire ann roll 1 6 6", then("gob.steps == 1")])],
    "in_reserve = block == hag": [turn(r1=[then("not sees(red, hag)")])],
    "hits_land = after_round": [turn(r1=["fire hag roll 1 6 6", "fire mage roll 6 6 6 6"])],
    "hits_together = true": [turn(r1=["fire ann roll 1 1 1", then("hag.eliminated")])],
    "hits_per_step = 2": [turn(r1=["fire ann roll 1 6 6", then("hag.steps == 3")])],
    "adjourns = true": [turn(move=ATTACK, expect="B1.contested")],
    "stacks = false": [turn(3, expect="tar.on_map and ann.on_map and mage.on_map")],
    "pins = 0": moves(*BLUE_LEAVES),
    "pinnable = false": moves(*BLUE_LEAVES),
    "passes_enemies = true": moves("move ann B1 C1"),
    "retreat_range = 2": [turn(r2=["retreat gob B2 C2"])],
    "retreat_round = 1": [turn(r1=["retreat ann A1"])],
    "sails = false": moves(no("sail tar D3")),
    "blocks_voyages = true": moves(no("sail tar D3")),
    "returns_to_pool = false": [turn(build=["disband ann"], expect="pike not in red.pool")],
    "stands = false if hex == A2": moves(no("move ann A2")),
    "enters = false if origin == A1": moves(no("move ann A2")),
    "crosses = true if hexside == river": moves("move ann A2 B2"),
    "stops = true": moves(no("move ann A2 A3")),
    "move_cost = 2": moves(no("move ann A2 A3")),
    "hexside_limit = 0 if hex == B1": moves(no("move ann B1")),
    "navigable = false if terrain == sea": moves(no("sail tar D3")),
    "stacking = 1 if hex == A2": moves("move ann A2", "move mage A2", expect="ann.eliminated"),
    "capacity = 2": moves("sail tar D3", "sail tom D3"),
    "income *= 3": [turn(expect="A1.gold == 11")],
    "points = 1": [turn(expect="red.score == 3")],
    "reverts = false": [
        turn(move=["move ann A2", "move mage A2", "move gob A1"]),
        turn(2, move=["move gob B1"], expect="A1.controller == none"),
    ],
    "battle_rounds = 5": [turn(r5=["pass ann"])],
    "score += 2 if player == red": [turn(expect="red.score == 6")],
    "initiative += 20 if player == blue": [
        turn(initiative={"red": [6, 6], "blue": [1, 1]}, expect="first(players) == blue")
    ],
    "in_play = false if player == blue": [turn(expect={"winner": "red"})],
    "first_player = blue": [{"turn": t, "expect": "first(players) == blue"} for t in range(1, 9)],
    "turn_order = [blue, red]": [
        {"turn": t, "expect": "first(players) == blue"} for t in (1, 2, 3)
    ],
    "secret_order = true": [turn(first="blue", start=[then("first(players) == red")])],
    "price = 1 if unit == levy": [],
    "any_army = true": [],
}
IN_TEST_BATTLE_STEPS = {"hittable", "picks_target", "pursuit", "takes_turn"}
IN_TEST_PUZZLES = {"worth"}
# What a case needs besides its modifier.
BESIDES = {
    "retreat_range": {"players": {"blue": {"blocks": {"imp": {"unit": "levy", "at": "C2"}}}}},
    "movable": {"pike": "on turn_start { teleport(tom, C1) }"},
    "stacks": {"pike": "anywhere stacking = 1 if turn == 2"},
    "blocks_voyages": {
        "map": {"grid": ". . f . .\n. . . m .\nc c ~ c ."},
        "players": {"red": {"blocks": {"tom": {"at": "B3"}}}},
    },
    "price": {
        "players": {"red": {"budget": 1, "ground": "A1"}},
        "setup": ["raise levy A1 4"],
    },
    "any_army": {
        "rules": {"budget": 50},
        "content": {"armies": {"coven": {"blocks": {"seer": 3, "levy": 4, "sword": 1}}}},
        "players": {
            "red": {"army": "coven", "blocks": {"tom": {"at": "D3"}}},
            "blue": {"army": "coven", "blocks": {"gob": {"at": "E1"}, "hag": {"at": "E1"}}},
        },
    },
}


def test_every_question_has_a_case():
    asked = {modifier.split()[0] for modifier in QUESTIONS}
    assert asked | IN_TEST_BATTLE_STEPS | IN_TEST_PUZZLES == set(VOCABULARY.questions)


@pytest.mark.parametrize("modifier", QUESTIONS)
def test_question(modifier):
    name, script = modifier.split()[0], QUESTIONS[modifier]
    more = BESIDES.get(name, {})
    if name == "any_army":  # It is asked as the file loads.
        staged(modifier, **more)
        with pytest.raises(InvalidFile, match="pike"):
            staged("", **more)
        return
    joiner = " and" if " if " in modifier else " if"
    loaded = staged(f'{modifier}{joiner} case == "on"', *script, **more)
    run(loaded, "on")
    with pytest.raises(ScriptFailure):
        run(loaded)


# One game with every order and event in it.
CAMPAIGN = {
    "players": {
        "red": {
            "budget": 4,
            "ground": "A1",
            "pool": {"levy": 2},
            "blocks": {
                "scout": {"unit": "levy", "deploy": "D1"},
                "extra": {"unit": "levy", "turn": 1, "enter": "E3"},
            },
        }
    },
    "content": {
        "units": {
            "levy": {
                "actions": {
                    "wave": {"phase": "move", "choose": {"far": "[7]"}, "effect": "n = far"}
                }
            }
        }
    },
    "setup": ["raise levy A1 2 as new", "deploy scout D1"],
    "script": [
        turn(
            start=["choose A2"],
            move=[
                *("enter extra E3", "sail tar D3", "wave tom 7"),
                *("move scout E1", *ATTACK),
            ],
            r1=["give blade mage", "wield mage", SPARK, "dispel hag roll 6", "fire ann roll 1 1 1"],
            r2=["retreat hag C1"],
            regroup=["drop blade", "regroup ann A1"],
            build=["build ann", "recruit levy A1 as cub", "merge cub new", "disband tom"],
        )
    ],
}
ASKS = "on turn_start choose spot from [A2, B2] by red { }"
ORDERS = {
    "move": "scout red E1 clear D1 E1",
    "sail": "tar red D3 coast A3 D3",
    "retreat": "hag blue C1 forest B1 C1",
    "regroup": "ann red A1 clear B1 A1",
    "enter": "extra red E3 clear none E3",
    "deploy": "scout red D1 clear none D1",
    "fire": "ann red B1 clear",
    "cast": "mage red B1 clear spark gob none none 0 1",
    "dispel": "hag blue B1 clear spark 1",
    "act": "tom red A3 coast wave none none none 7",
    "give": "mage red B1 clear blade",
    "drop": "mage red B1 clear blade",
    "wield": "mage red B1 clear",
    "raise": "red A1 clear levy none 2",
    "recruit": "red A1 clear levy none 1",
    "build": "ann red A1 clear pike 1",
    "merge": "cub red A1 clear",
    "disband": "tom red A3 coast",
}
EVENTS = {
    "approach": "tar red D3 coast A3 D3",
    "player_start": "red",
    **dict.fromkeys(("phase_start", "phase_end"), "initiative none"),
    **dict.fromkeys(("game_start", "turn_start", "combat_start", "combat_end"), ""),
    **dict.fromkeys(("setup_start", "build_start", "build_end", "turn_end"), ""),
    **dict.fromkeys(("move_start", "move_end"), "red"),
    **dict.fromkeys(("battle_start", "round_start", "round_end"), "B1 clear"),
    **{name: ORDERS[name] for name in ("move", "sail", "retreat", "regroup")},
    **dict.fromkeys(("before_hit", "hit"), "gob blue B1 clear ann false none"),
    **dict.fromkeys(("before_elimination", "elimination"), "gob blue B1 clear ann hit"),
    **dict.fromkeys(("capture", "control_change"), "red E1 clear blue"),
    "arrive": "new red A1 clear none",
    "disband": "cub red A1 clear",  # Merged away.
    "battle_end": "red B1 clear red blue",
    "battle_declared": "B1 clear",
    "side_change": "blue red none",
    "commit": "gob blue B1 clear",
    "fire": "ann red B1 clear 3",
    "cast": "mage red B1 clear spark gob none none 0",
    "dispel": "hag blue B1 clear spark true",
    **{name: ORDERS[name] for name in ("act", "drop")},
    "pick_up": "mage red B1 clear blade",
    "wield": "mage red B1 clear blade",
    "raise": "new red A1 clear",
    "recruit": "cub red A1 clear",
    "build": "ann red A1 clear 1",
}
WITH_OWN_TESTS = ("choose", "pass", "hit", "lose", "join", "fight")


def sentence(hook):
    return f"<{hook.name}|" + " ".join(f"{{{name}}}" for name in hook.given) + ">"


def heard(text):
    found = re.findall(r"<(\w+)\|(.*?)>", text.replace("Oakhall (A1)", "A1"))
    return dict(reversed(found))


@cache
def campaign():
    orders = (VOCABULARY.orders[name] for name in ORDERS)
    lines = [f'forbid {h.name} as my.rule "{sentence(h)}" if case == "{h.name}"' for h in orders]
    lines += [f'on {h.name} {{ say("{sentence(h)}") }}' for h in VOCABULARY.events.values()]
    lines.append("on battle_start { shelter(gob); emerge(gob) }")
    lines.append("on turn_end { join_side(blue, red) }")
    return staged("\n".join([ASKS, *lines]), **CAMPAIGN)


def test_every_order_has_a_case():
    assert {*ORDERS, *WITH_OWN_TESTS} == set(VOCABULARY.orders)


def test_every_event_is_heard_with_its_names():
    assert heard(" ".join(story(run(campaign())))) == EVENTS


@pytest.mark.parametrize("order", ORDERS)
def test_forbidding(order):
    with pytest.raises(ScriptFailure, match=r"my\.rule") as caught:
        run(campaign(), order)
    assert heard(caught.value.problems[0].message) == {order: ORDERS[order]}


def test_forbidding_one_answer_to_a_trigger():
    rule = f'{ASKS}\nforbid choose as my.rule "no" if A2 in places and block == none'
    play(rule, turn(start=[{"refuse": "choose A2", "because": "my.rule"}, "choose B2"]))


GREEN = {"seat": "automatic", "blocks": {"elf": {"unit": "levy", "at": "C1"}}}


def automatic(rule, script):
    return play(rule, script, players={"blue": {"seat": "automatic"}})


def test_preferring_to_pass():
    assert events(automatic("", turn(move=ATTACK)), "fire")
    assert not events(automatic("prefer pass by 1", turn(move=ATTACK)), "fire")


@pytest.mark.parametrize("name", ["gob", "hag"])
def test_preferring_a_hit_and_a_loss(name):
    prefer = f"prefer pass by 1\nprefer hit, lose by 1 if block == {name}\n"
    fire = turn(r1=["fire ann roll 1 6 6"])
    assert events(automatic(prefer + "exposure = 1", fire), "hit")[0]["block"] == name
    crowded = prefer + "stacking = 1 if hex == B1 and turn == 1"
    automatic(crowded, turn(expect=f"blue.fallen == [{name}]"))


@pytest.mark.parametrize("camp", ["attacker", "defender"])
def test_preferring_a_move_and_a_camp(camp):
    rule = f"""prefer move by 1 if block == elf and hex == B1
prefer join by 1 if camp == {camp}
once on battle_start {{ say("{{elf.camp}}") }}"""
    world = play(rule, turn(move=ATTACK), players={"green": GREEN})
    assert story(world) == [camp]


@pytest.mark.parametrize("first", ["A1", "A3"])
def test_preferring_a_battle(first):
    rule = f"""once on turn_start {{ conjure(levy, A3, blue); conjure(levy, A1, blue) }}
prefer fight by 1 if hex == {first}
once on battle_start {{ say("{{hex == {first}}}") }}"""
    assert story(automatic(rule, turn())) == ["true"]

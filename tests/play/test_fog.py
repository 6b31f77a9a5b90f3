"""Two games that differ only in Blue's hidden blocks look the same to Red."""

import copy
import json
import random

import pytest
from invariants import made_up_order
from random_play import drill_scenario, loaded, random_game, random_order

from wkrules import IllegalOrder, MalformedOrder, Order, load_scenario
from wkrules.render.presenter import per_target

REVEALING = ("battle", "eliminate")


def disguised(scenario, rng):
    """Blue's blocks stand where they did, with other names, units, steps, order and artifacts."""
    twin = copy.deepcopy(scenario)
    blue = twin["players"]["blue"]
    blocks = list(blue["blocks"].items())
    rng.shuffle(blocks)
    units = ["levy", "hawk", "rider", "priest", "brute", "champion", "newt"]
    blue["blocks"] = {
        f"twin_{name}": {"unit": rng.choice(units), "at": block["at"], "steps": 1}
        for name, block in blocks
    }
    del blue["artifacts"]["blue_blade"]
    blue["pool"] = {"ram": 2}
    return twin


def parts_of(decision):
    """Everything public, so that a part added later is compared too, and each next choice."""
    names = [name for name in dir(decision) if not name.startswith("_")]
    parts = {name: part for name in names if not callable(part := getattr(decision, name))}
    begun = [one.order for option in decision.options for one in per_target(option)]
    return parts | {"narrowed": [decision.narrow(order) for order in begun]}


def sight(game):
    decision = game.decision("red")
    asked = decision and parts_of(decision)
    standing = game.overstacked("red"), game.hexsides_used("red")
    return game.view("red"), game.events("red"), game.legal_orders("red"), asked, standing


def reply(game, order):
    try:
        return game.copy().apply("red", order) and None
    except (IllegalOrder, MalformedOrder) as error:
        return str(error)


def same_move(one, two, rng):
    """A move that Blue can make in both games, for each of them; else the end of the move."""
    theirs = set(two.legal_orders("blue", verb="move"))
    pairs = [
        (order, twin)
        for order in one.legal_orders("blue", verb="move")
        if not one.view("blue").battles
        and (twin := Order("move", (f"twin_{order.args[0]}", *order.args[1:]))) in theirs
        and order.args[0] != "blue_1"
    ]
    return rng.choice(pairs) if pairs and rng.random() < 0.7 else (Order("done"), Order("done"))


def test_red_cannot_tell_the_games_apart(tmp_path):
    compared = turns = 0
    for seed in range(14):
        rng = random.Random(seed)
        scenario = drill_scenario(seed)
        one, two = (
            loaded(scenario, tmp_path).start(),
            loaded(disguised(scenario, rng), tmp_path).start(),
        )
        assert one.view(None) != two.view(None)
        while not any(e.kind in REVEALING for game in (one, two) for e in game.events("red")):
            if "lose" in [d.kind for g in (one, two) if (d := g.decision("blue"))] or one.outcome:
                break
            assert sight(one) == sight(two)
            guess = made_up_order(one, rng)
            if guess.verb not in ("done", "lose"):
                assert reply(one, guess) == reply(two, guess)
            compared += 1
            player = rng.choice(one.waiting_for)
            orders = same_move(one, two, rng) if player == "blue" else None
            if orders is None:
                # Red mostly keeps out of battle, so that the games stay hidden for longer.
                for _ in range(20):
                    order, trial = random_order(one, "red", rng), one.copy()
                    trial.apply("red", order)
                    if not trial.view("red").battles or rng.random() < 0.1:
                        break
                orders = (order, order)
            one.apply(player, orders[0])
            two.apply(player, orders[1])
        turns += one.view("red").turn - 1
    assert compared > 300
    assert turns > 5


@pytest.mark.parametrize("seed", range(4))
def test_builds_are_secret_until_all_are_done(tmp_path, seed):
    game, checked = loaded(drill_scenario(seed, 3), tmp_path).start(), 0
    for player, order in random_game(game, seed):
        if game.decision(player).kind == "build" and player != "red" and "red" in game.waiting_for:
            after = game.copy()
            after.apply(player, order)
            assert sight(after) == sight(game)
            checked += order.verb != "done"
    assert checked


@pytest.mark.parametrize("seed", range(4))
def test_no_name_reaches_a_player_before_a_rule_reveals_it(tmp_path, seed):
    scenario = drill_scenario(seed) | {"seed": 987654321}
    game, told, hidden = (
        loaded(scenario, tmp_path).start(),
        0,
        set(scenario["players"]["blue"]["blocks"]),
    )
    for _ in random_game(game, seed):
        events = game.events("red")
        for event in events[told:]:
            words = json.dumps(event)
            if event.kind in REVEALING:
                hidden -= {name for name in hidden if f'"{name}"' in words}
            assert not [name for name in hidden if f'"{name}"' in words], event
        told, view = len(events), game.view("red")
        words = json.dumps([view.as_json(), game.legal_orders("red"), game.decision("red")])
        assert not [word for word in (*hidden, "987654321") if word in words]
        assert all(
            b.name is None for b in view.blocks if b.owner == "blue" and b.hex != view.battle
        )


def test_a_decision_does_not_tell_what_is_raised_behind_the_screen():
    one, two = (load_scenario("duel").start(seed=1) for _ in range(2))
    for game, at in ((one, 0), (two, -1)):
        game.apply("blue", game.legal_orders("blue", verb="raise")[at])
    two.apply("blue", two.legal_orders("blue", verb="raise")[0])
    assert one.view(None) != two.view(None) and one.decision("red").prices
    assert sight(one) == sight(two)


def test_a_decision_in_battle_does_not_tell_of_a_hidden_block_elsewhere(tmp_path):
    scenario = drill_scenario(0)
    dread = {"effects": "anywhere firepower += 2 if block.owner != self.owner"}
    scenario["content"] = {"patch": {"units": {"adept": dread}}}
    scenario["map"] = {"grid": ". . . ."}
    games = []
    for unit in ("levy", "adept"):
        blue = {"mob": {"unit": "levy", "at": "B1"}, "lurker": {"unit": unit, "at": "D1"}}
        red = {"mage": {"unit": "sorcerer", "at": "A1"}}
        scenario["players"] = {"red": {"blocks": red}, "blue": {"blocks": blue}}
        games.append(game := loaded(scenario, tmp_path).start(seed=1))
        while not game.view("red").battle:
            attack = game.legal_orders("red", verb="move")
            game.apply(game.waiting_for[0], attack[0] if attack else "done")
    assert {"fire", "cast"} <= set(games[0].decision("red").verbs)
    assert parts_of(games[0].decision("red")) == parts_of(games[1].decision("red"))


@pytest.mark.parametrize(
    "effects",
    [
        "stacking = 1",
        "anywhere stacking = 1 if hex == D1",
        "hexside_limit += 1",
        "anywhere stacks = false",
    ],
)
def test_warnings_and_limits_do_not_tell_what_a_hidden_block_is(tmp_path, effects):
    scenario = drill_scenario(0)
    scenario["content"] = {"patch": {"units": {"adept": {"effects": effects}}}}
    scenario["map"] = {"grid": ". . . ."}
    red = {f"red_{n}": {"unit": "levy", "at": "A1" if n < 6 else "C1"} for n in range(8)}
    sights = []
    for unit in ("levy", "adept"):
        blue = {"lurker": {"unit": unit, "at": "D1"}}
        scenario["players"] = {"red": {"blocks": red}, "blue": {"blocks": blue}}
        scenario["special_rules"] = {"first": {"effects": "first_player = red"}}
        game = loaded(scenario, tmp_path).start(seed=1)
        before = parts_of(game.decision("red"))
        game.apply("red", "move red_6 D1")
        game.apply("red", "move red_0 B1")
        sights.append((before, parts_of(game.decision("red")), game.overstacked("red")))
    assert any(option.warnings for option in sights[0][0]["options"])
    assert sights[0] == sights[1]


def test_a_rating_does_not_tell_what_a_hidden_block_is(tmp_path):
    scenario = drill_scenario(0)
    dread = {"effects": "anywhere firepower += 2 if block.owner != self.owner"}
    scenario["content"] = {"patch": {"units": {"adept": dread}}}
    plain = loaded(scenario, tmp_path).start()
    scenario["players"]["blue"]["blocks"]["blue_0"]["unit"] = "adept"
    feared = loaded(scenario, tmp_path).start()
    assert [b.rating for b in plain.view(None).blocks if b.owner == "red"] != [
        b.rating for b in feared.view(None).blocks if b.owner == "red"
    ]
    assert plain.view("red") == feared.view("red")


def test_a_spell_cast_outside_battle_is_not_told_to_the_enemy():
    game = load_scenario("magic-teleport").start()
    if game.waiting_for != ("red",):
        game.apply(game.waiting_for[0], "done")
    game.apply("red", game.legal_orders("red", verb="cast")[0])
    told = {player: [event.kind for event in game.events(player)] for player in ("red", "blue")}
    assert "cast" in told["red"] and "cast" not in told["blue"]

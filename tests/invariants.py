"""What must hold of every game at every decision."""

import random
from collections import Counter

import pytest
from random_play import random_game

from wkrules import IllegalOrder, MalformedOrder, Order
from wkrules.engine import SHAPES
from wkrules.engine.referee.invariants import broken_invariants


def check_state(game):
    assert not list(broken_invariants(game._world))


def check_listed_orders(game, player, rng, most=4):
    """Every kind of listed order is accepted, by its text too, on a copy of the game."""
    orders = game.legal_orders(player)
    assert orders
    assert game.decision(player).prompt
    assert len(set(orders)) == len(orders)
    for order in orders if most is None else rng.sample(orders, min(most, len(orders))):
        assert Order.parse(str(order)) == order
        assert order in game.legal_orders(player, verb=order.verb)
        game.copy().apply(player, str(order))


def made_up_order(game, rng):
    """An order of the right shape, with any words of the game in it."""
    world = game._world
    state = world.state
    blocks = [*state.blocks, *state.off_map]
    near = rng.choice([*state.at, *world.board.cities])
    words = {
        "BLOCK": [*state.at.get(near, ()), *state.at.get(state.battle, ())] or blocks,
        "HEX": world.board.within(state.battle or near, 1),
        "ARTIFACT": state.artifacts,
        "SPELL": world.rules.spells,
        "UNIT": world.rules.units,
        "STEPS": "123",
        "PLAYER": world.side,
        "CAMP": ["attacker", "defender"],
    }
    words |= {"PIECE": words["BLOCK"], "CHOICE": [*words["BLOCK"], *words["HEX"]]}
    listed = {verb: shape for verb, shape in SHAPES.items() if verb != "resign"}
    shapes = listed | dict.fromkeys(world.rules.actions, "BLOCK [CHOICE...]")
    usual = [order.verb for player in state.waiting for order in game.legal_orders(player)]
    verb = rng.choice([rng.choice(list(shapes)), rng.choice(usual)])
    args = []
    for slot in shapes[verb].split():
        for _ in range(rng.randint(slot[0] != "[", 1 + ("..." in slot))):
            args.append(rng.choice([*words[slot.strip("[.]")]] or ["nothing"]))
    return Order(verb, tuple(args))


def check_made_up_order(game, rng):
    """An accepted order is one that was listed, or its like; a refused one changes nothing."""
    player, order, trial = rng.choice(game.waiting_for), made_up_order(game, rng), game.copy()
    try:
        trial.apply(player, order)
    except (IllegalOrder, MalformedOrder):
        assert trial._world.state == game._world.state
        assert trial._world.log == game._world.log
        return False
    goes = order.verb in ("move", "retreat")
    if not (goes and order.args[-1] == game._world.state.blocks[order.args[0]].hex):
        assert any(
            (legal.args[0], legal.args[-1]) == (order.args[0], order.args[-1])
            if goes
            else legal.args[: len(order.args)] == order.args or order.verb == "done"
            for legal in game.legal_orders(player, verb=order.verb)
        ), order
    return True


def check_game(game, seed, most=4, every=1):
    """Play a game out at random under all the checks. Counts its orders and events by kind."""
    rng, seen = random.Random(seed), Counter()
    for number, (player, order) in enumerate(random_game(game, seed)):
        check_state(game)
        seen["order", order.verb] += 1
        if number % every == 0:
            before = game._world.state.copy()
            check_listed_orders(game, player, rng, most)
            seen["made up", check_made_up_order(game, rng)] += 1
            assert game._world.state == before, "listing orders changed the game"
        if number > 20_000:
            pytest.fail("the game does not end")
    check_state(game)
    seen.update(("event", event.kind) for event in game.events(None))
    return seen

"""What pieces are worth buying; raising an army, and deploying it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import repeat
from random import Random
from typing import Any

from wkrules import Block, Order, Sandbox, distance
from wkrules.bots.forces import step_value
from wkrules.bots.style import Style
from wkrules.bots.trials import DONE, give


def merit(game: Sandbox, piece: str) -> float:
    """What a step of a unit or artifact adds to an army."""
    return _merit(game.rules, piece)


@lru_cache(maxsize=128)
def _merit(rules: Any, piece: str) -> float:
    unit = rules.units.get(piece)
    if unit is None:
        kind = rules.artifacts[piece]
        return float(0.7 * kind.cost**0.8 if kind.rating or kind.spells else 0.4)
    value = step_value(unit.rating.firepower, unit.rating.rank) + 1.2 * bool(unit.spells)
    value += 0.1 * min(2, len(unit.traits) + len(unit.effects))
    return float(value * (0.8 + 0.15 * min(unit.move, 4)) * (1.0 if unit.move else 0.7))


def bargain(game: Sandbox, piece: str, cost: int, style: Style) -> float:
    return float(merit(game, piece) / max(cost, 0.5) ** style.thrift)


def distances_to_front(game: Sandbox, player: str, hexes: Iterable[str]) -> dict[str, int]:
    """How far each hex is from the nearest place that is not the side's."""
    side = game.sides
    front = [h for h, who in game.control.items() if not who or side[who] != side[player]]
    front += [h for h in game.stacks if game.has_enemy(h, player)]
    return {hex_: min(map(distance, repeat(hex_), front), default=0) for hex_ in hexes}


def has_room(game: Sandbox, player: str, hex_: str) -> bool:
    return len(game.stacks.get(hex_, ())) < game.stacking_limit(hex_, player)


def setup_orders(game: Sandbox, player: str, style: Style) -> list[Order]:
    """The best blocks go nearest to the enemy, and the rear gets what its own gold can build up."""
    orders: list[Order] = []
    away = distances_to_front(game, player, game.board.hexes)

    def crowding(hex_: str) -> float:
        city, there = game.board.cities.get(hex_), len(game.stacks.get(hex_, ()))
        full = 0 if has_room(game, player, hex_) else 99
        appeal = 0.6 * city.value + 3 * (not there) if city else 0
        return 1.35 * away[hex_] + 0.5 * there - appeal + full

    def take(order: Order) -> bool:
        if given := give(game, player, order):
            orders.append(order)
        return given

    while deployments := game.legal_orders(player, verb="deploy"):
        name = max(deployments, key=lambda o: _deploys_early(game, game.block(o.args[0]))).args[0]
        ways = [order for order in deployments if order.args[0] == name]
        if not take(min(ways, key=lambda order: crowding(order.args[1]))):
            break
    tastes = _tastes(game, player) if style.whims else {}
    # Each city must have a block before any has two, so the rear is seen to first, and cheaply.
    vacant = sorted(game.unfilled_cities(player), key=lambda hex_: -away[hex_])
    for hex_ in vacant:
        if away[hex_] > away[vacant[-1]] + 2:
            ways = [o for o in game.legal_orders(player, verb="raise") if o.args[1:] == (hex_, "1")]
            ways = [o for o in ways if o.args[0] in game.rules.units]
            if ways:
                take(max(ways, key=lambda o: _for_the_rear(game, o.args[0], tastes)))
    appeal = cache(
        lambda piece, steps: tastes.get(piece, 1) * _appeal(game, piece, int(steps), style)
    )
    while offers := _raisings_with_room(game, player):
        same = offers[max(offers, key=lambda bought: appeal(*bought))]
        if not take(min(same, key=lambda order: crowding(order.args[1]))):
            break
    return [*orders, DONE]


def massed_setup(game: Sandbox, player: str, style: Style) -> list[Order]:
    """As `setup_orders`, with the blocks changing places so that the best can march together."""
    bought = setup_orders(game.fork(), player, style)[:-1]
    massed, trial = _massed(game, player, bought), game.fork()
    return [*(massed if all(give(trial, player, order) for order in massed) else bought), DONE]


def _massed(game: Sandbox, player: str, orders: list[Order]) -> list[Order]:
    """Each hex gets as many blocks as before, and the largest stack gets the strongest."""
    units = game.rules.units
    raised = {at: o.args for at, o in enumerate(orders) if o.verb == "raise" and o.args[0] in units}
    hexes = {at: args[1] for at, args in raised.items()}
    away, sizes = distances_to_front(game, player, hexes.values()), Counter(hexes.values())

    def prominence(at: int) -> tuple[int, float]:
        city = game.board.cities.get(hexes[at])
        return sizes[hexes[at]], (0.6 * city.value if city else 0) - away[hexes[at]]

    weakest_first = sorted(raised.values(), key=lambda args: merit(game, args[0]) * int(args[2]))
    massed = list(orders)
    for at, (unit, _, steps) in zip(sorted(raised, key=prominence), weakest_first, strict=True):
        massed[at] = Order("raise", (unit, hexes[at], steps))
    return massed


def _tastes(game: Sandbox, player: str) -> dict[str, float]:
    """How much it likes each piece today, so that many games try many armies.

    One piece that will not take much of the budget is its fancy, and is bought whatever its merit.
    """
    random, budget, pool = Random(game.seed), game.budget(player), game.pools[player]
    pieces = {piece: game.rules.piece(piece) for piece in pool}
    tastes = {piece: random.uniform(0.75, 1.25) for piece in pieces}
    for piece in pieces:  # A castle is better begun later, where it turns out to be needed.
        if piece in game.rules.units and not game.rules.units[piece].move:
            tastes[piece] *= 0.45
    costs = {piece: pool.count(piece) * kind.cost * kind.steps for piece, kind in pieces.items()}
    if modest := [piece for piece, cost in costs.items() if 3 * cost <= budget]:
        tastes[random.choice(modest)] = 100.0
    return tastes


def _raisings_with_room(game: Sandbox, player: str) -> dict[tuple[str, str], list[Order]]:
    """By piece and steps."""
    found, is_roomy = defaultdict(list), cache(partial(has_room, game, player))
    for order in game.legal_orders(player, verb="raise"):
        piece, hex_, steps = order.args
        if is_roomy(hex_):
            found[piece, steps].append(order)
    return found


def _deploys_early(game: Sandbox, block: Block) -> float:
    return merit(game, block.unit) * block.steps + 99 * (not game.rules.units[block.unit].move)


def _for_the_rear(game: Sandbox, piece: str, tastes: dict[str, float]) -> float:
    unit = game.rules.units[piece]
    fitness = min(unit.move, 3) - 2 * unit.cost - 9 * bool(unit.spells) - 9 * (not unit.move)
    return fitness - 6 * min(tastes.get(piece, 1), 1.25)  # Those that it likes are for the front.


def _appeal(game: Sandbox, piece: str, steps: int, style: Style) -> float:
    cost = game.rules.piece(piece).cost
    return float(bargain(game, piece, cost, style) * steps**0.3)

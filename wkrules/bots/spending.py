"""Raising an army, deploying it, and building."""

from collections.abc import Iterator

from wkrules.board import distance
from wkrules.bots.forces import force_of, punch
from wkrules.bots.style import Style
from wkrules.bots.trials import give
from wkrules.engine import kernel
from wkrules.engine.model.frames import DONE
from wkrules.engine.model.orders import Order
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.rules import setup
from wkrules.engine.rules.build import buying
from wkrules.engine.rules.build.phase import builder_at
from wkrules.engine.rules.stacking import stacking_limit


def merit(world: World, piece: str) -> float:
    """What a step of a unit or artifact adds to an army."""
    unit = world.rules.units.get(piece)
    if unit is None:
        kind = world.rules.artifacts[piece]
        return 0.7 * kind.cost**0.8 if kind.rating or kind.spells else 0.4
    value = punch(unit.rating.firepower, unit.rating.rank) + 1.2 * bool(unit.spells)
    value += 0.1 * min(2, len(unit.traits) + len(unit.effects))
    return value * (0.8 + 0.1 * min(unit.move, 4)) * (1.0 if unit.move else 0.8)


def _bargain(world: World, piece: str, cost: int, style: Style) -> float:
    return float(merit(world, piece) / max(cost, 0.5) ** style.thrift)


def exposure(world: World, player: str, hex_: str) -> int:
    """How far a hex is from the nearest place that is not the side's."""
    side = world.side
    places = [h for h, who in world.state.control.items() if not who or side[who] != side[player]]
    places += [h for h in world.state.at if world.has_enemy(h, player)]
    return min([distance(hex_, place) for place in places], default=0)


def _has_room(world: World, player: str, hex_: str) -> bool:
    return len(world.state.at.get(hex_, ())) < stacking_limit(world, hex_, player)


def muster_orders(world: World, player: str, style: Style) -> list[Order]:
    """The best blocks go nearest to the enemy, and the rear gets what its own gold can build up."""
    orders: list[Order] = []
    away = {hex_: exposure(world, player, hex_) for hex_ in world.board.hexes}

    def crowding(hex_: str) -> float:
        city, there = world.board.cities.get(hex_), len(world.state.at.get(hex_, ()))
        full = 0 if _has_room(world, player, hex_) else 99
        return away[hex_] + 0.5 * there - (0.6 * city.value + 3 * (not there) if city else 0) + full

    def take(order: Order) -> bool:
        if given := give(world, player, order):
            orders.append(order)
        return given

    while deployments := kernel.legal_orders(world, player, "deploy"):
        name = max(deployments, key=lambda o: _deploys_early(world, world.block(o.args[0]))).args[0]
        ways = [order for order in deployments if order.args[0] == name]
        if not take(min(ways, key=lambda order: crowding(order.args[1]))):
            break
    # Each city must have a block before any has two, so the rear is seen to first, and cheaply.
    vacant = sorted(setup.unfilled(world, player), key=lambda hex_: -away[hex_])
    for hex_ in vacant:
        if away[hex_] > away[vacant[-1]] + 2:
            ways = [o for o in _raisings(world, player) if o.args[1:] == (hex_, "1")]
            ways = [o for o in ways if o.args[0] in world.rules.units]
            if ways:
                take(max(ways, key=lambda o: _for_the_rear(world, o.args[0], hex_)))
    while ways := [o for o in _raisings(world, player) if _has_room(world, player, o.args[1])]:
        best = max(ways, key=lambda order: _appeal(world, order, style))
        same = [order for order in ways if order.args[::2] == best.args[::2]]
        if not take(min(same, key=lambda order: crowding(order.args[1]))):
            break
    return [*orders, DONE]


def _raisings(world: World, player: str) -> list[Order]:
    return kernel.legal_orders(world, player, "raise")


def _deploys_early(world: World, block: Block) -> float:
    return merit(world, block.unit) * block.steps + 99 * (not world.rules.units[block.unit].move)


def _for_the_rear(world: World, piece: str, hex_: str) -> float:
    unit = world.rules.units[piece]
    return min(unit.move, 3) - 2 * unit.cost - 9 * bool(unit.spells) - 9 * (not unit.move)


def _appeal(world: World, order: Order, style: Style) -> float:
    piece, steps = order.args[0], int(order.args[2])
    cost = world.rules.piece(piece).cost
    return float(_bargain(world, piece, cost, style) * steps**0.3)


def build_orders(world: World, player: str, style: Style) -> list[Order]:
    """The cities nearest to the enemy have first call on the pool."""
    orders = list(_merges(world, player))
    cities = [hex_ for hex_ in world.board.cities if builder_at(world, hex_) == player]
    away = {hex_: exposure(world, player, hex_) for hex_ in cities}
    for hex_ in sorted(cities, key=away.__getitem__):
        refused: list[Order] = []
        while order := _next_purchase(world, player, hex_, away[hex_], style, refused):
            (orders if give(world, player, order) else refused).append(order)
            if len(orders) + len(refused) > 200:  # Steps may be free, and come back.
                break
    return [*orders, DONE]


def _merges(world: World, player: str) -> Iterator[Order]:
    """Two remnants in the field make one sound block, and free the other for a city to recruit."""
    for hex_, names in list(world.state.at.items()):
        if len(names) < 2 or (hex_ in world.board.cities and _has_room(world, player, hex_)):
            continue
        own = [b for b in world.blocks_at(hex_) if b.owner == player and not b.conjured]
        own.sort(key=lambda block: block.steps)
        for at, giver in enumerate(own):
            unit = world.rules.units[giver.unit]
            for taker in own[at + 1 :]:
                fits = taker.unit == giver.unit and giver.steps + taker.steps <= unit.steps
                if fits and not giver.artifact and not unit.spells:
                    order = Order("merge", (giver.name, taker.name, str(giver.steps)))
                    if giver == world.state.blocks.get(giver.name) and give(world, player, order):
                        yield order


def _next_purchase(
    world: World, player: str, hex_: str, away: int, style: Style, refused: list[Order]
) -> Order | None:
    gold, state = world.state.gold[hex_], world.state
    income = world.board.cities[hex_].value
    offers: list[tuple[float, int, Order]] = []
    own = [block for block in world.blocks_at(hex_) if block.owner == player]
    for block in own:
        if block.steps < stats.max_steps(world, block) and not block.conjured:
            cost = stats.step_cost(world, block)
            value = _bargain(world, block.unit, cost, style) * (
                1.1 + 0.03 * force_of(world, block).keep
            )
            offers.append((value, cost, Order("build", (block.name, "1"))))
    for artifact in state.artifacts.values():
        kind = world.rules.artifacts[artifact.kind]
        if artifact.hex == hex_ and artifact.owner == player and artifact.steps < kind.steps:
            value = _bargain(world, kind.id, kind.cost, style)
            offers.append((value, kind.cost, Order("build", (artifact.name, "1"))))
    for piece in buying.pool_of(world, player) if gold else ():
        why_not, most, cost = buying.offer(world, piece, player, hex_)
        unit = world.rules.units.get(piece)
        if why_not or cost > gold:
            continue
        if unit is None:
            if all(block.artifact for block in own) or _lies_here(world, hex_):
                continue
        elif not _has_room(world, player, hex_) or (not unit.move and away > 4):
            continue
        # A block is worth starting as far as this city can soon finish it.
        soon = min(most, (gold + income) / max(cost, 0.5)) / most
        value = _bargain(world, piece, cost, style) * (0.5 + 0.5 * soon)
        offers.append((value, cost, Order("recruit", (piece, hex_))))
    offers = [offer for offer in offers if offer[1] <= gold and offer[2] not in refused]
    return max(offers, key=lambda offer: offer[0])[2] if offers else None


def _lies_here(world: World, hex_: str) -> bool:
    return any(a.hex == hex_ and not a.carrier for a in world.state.artifacts.values())

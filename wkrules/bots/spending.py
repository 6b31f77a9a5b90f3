"""Raising an army, deploying it, and building."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from wkrules import Block, Order, Sandbox, distance
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import force_of, step_value
from wkrules.bots.style import Style
from wkrules.bots.trials import DONE, give


def merit(game: Sandbox, piece: str) -> float:
    """What a step of a unit or artifact adds to an army."""
    unit = game.rules.units.get(piece)
    if unit is None:
        kind = game.rules.artifacts[piece]
        return 0.7 * kind.cost**0.8 if kind.rating or kind.spells else 0.4
    value = step_value(unit.rating.firepower, unit.rating.rank) + 1.2 * bool(unit.spells)
    value += 0.1 * min(2, len(unit.traits) + len(unit.effects))
    return value * (0.8 + 0.1 * min(unit.move, 4)) * (1.0 if unit.move else 0.8)


def _bargain(game: Sandbox, piece: str, cost: int, style: Style) -> float:
    return float(merit(game, piece) / max(cost, 0.5) ** style.thrift)


def distances_to_front(game: Sandbox, player: str, hexes: Iterable[str]) -> dict[str, int]:
    """How far each hex is from the nearest place that is not the side's."""
    side = game.sides
    front = [h for h, who in game.control.items() if not who or side[who] != side[player]]
    front += [h for h in game.stacks if game.has_enemy(h, player)]
    return {hex_: min([distance(hex_, place) for place in front], default=0) for hex_ in hexes}


def has_room(game: Sandbox, player: str, hex_: str) -> bool:
    return len(game.stacks.get(hex_, ())) < game.stacking_limit(hex_, player)


def setup_orders(game: Sandbox, player: str, style: Style) -> list[Order]:
    """The best blocks go nearest to the enemy, and the rear gets what its own gold can build up."""
    orders: list[Order] = []
    away = distances_to_front(game, player, game.board.hexes)

    def crowding(hex_: str) -> float:
        city, there = game.board.cities.get(hex_), len(game.stacks.get(hex_, ()))
        full = 0 if has_room(game, player, hex_) else 99
        return away[hex_] + 0.5 * there - (0.6 * city.value + 3 * (not there) if city else 0) + full

    def take(order: Order) -> bool:
        if given := give(game, player, order):
            orders.append(order)
        return given

    while deployments := game.legal_orders(player, verb="deploy"):
        name = max(deployments, key=lambda o: _deploys_early(game, game.block(o.args[0]))).args[0]
        ways = [order for order in deployments if order.args[0] == name]
        if not take(min(ways, key=lambda order: crowding(order.args[1]))):
            break
    # Each city must have a block before any has two, so the rear is seen to first, and cheaply.
    vacant = sorted(game.unfilled_cities(player), key=lambda hex_: -away[hex_])
    for hex_ in vacant:
        if away[hex_] > away[vacant[-1]] + 2:
            ways = [o for o in game.legal_orders(player, verb="raise") if o.args[1:] == (hex_, "1")]
            ways = [o for o in ways if o.args[0] in game.rules.units]
            if ways:
                take(max(ways, key=lambda o: _for_the_rear(game, o.args[0])))
    tastes = _tastes(game, player)
    appeal = cache(
        lambda piece, steps: tastes.get(piece, 1) * _appeal(game, piece, int(steps), style)
    )
    while ways := _raisings_with_room(game, player):
        best = max(ways, key=lambda order: appeal(*order.args[::2]))
        same = [order for order in ways if order.args[::2] == best.args[::2]]
        if not take(min(same, key=lambda order: crowding(order.args[1]))):
            break
    return [*orders, DONE]


def _tastes(game: Sandbox, player: str) -> dict[str, float]:
    """How much it likes each piece today, so that many games try many armies.

    One piece that will not take much of the budget is its fancy, and is bought whatever its merit.
    """
    random, budget, pool = Random(game.seed), game.budget(player), game.pools[player]
    pieces = {piece: game.rules.piece(piece) for piece in pool}
    tastes = {piece: random.uniform(0.75, 1.25) for piece in pieces}
    costs = {piece: pool.count(piece) * kind.cost * kind.steps for piece, kind in pieces.items()}
    if modest := [piece for piece, cost in costs.items() if 3 * cost <= budget]:
        tastes[random.choice(modest)] = 100.0
    return tastes


def _raisings_with_room(game: Sandbox, player: str) -> list[Order]:
    roomy = cache(lambda hex_: has_room(game, player, hex_))
    return [order for order in game.legal_orders(player, verb="raise") if roomy(order.args[1])]


def _deploys_early(game: Sandbox, block: Block) -> float:
    return merit(game, block.unit) * block.steps + 99 * (not game.rules.units[block.unit].move)


def _for_the_rear(game: Sandbox, piece: str) -> float:
    unit = game.rules.units[piece]
    return min(unit.move, 3) - 2 * unit.cost - 9 * bool(unit.spells) - 9 * (not unit.move)


def _appeal(game: Sandbox, piece: str, steps: int, style: Style) -> float:
    cost = game.rules.piece(piece).cost
    return float(_bargain(game, piece, cost, style) * steps**0.3)


def build_orders(game: Sandbox, player: str, style: Style) -> list[Order]:
    """First call on the pool goes to cities near the enemy, and those that can pay for much."""
    orders = list(_merges(game, player))
    cities = [hex_ for hex_ in game.board.cities if game.builder(hex_) == player]
    away = distances_to_front(game, player, cities)
    cities.sort(key=lambda hex_: away[hex_] - 0.6 * min(game.gold[hex_], 8))
    for hex_ in cities:
        refused: list[Order] = []
        while order := _next_purchase(game, player, hex_, away[hex_], style, refused):
            (orders if give(game, player, order) else refused).append(order)
            if len(orders) + len(refused) > 200:  # Steps may be free, and come back.
                break
    for hex_ in cities:
        orders += _raised_anew(game, player, hex_)
    return [*orders, DONE]


def _raised_anew(game: Sandbox, player: str, hex_: str) -> list[Order]:
    """Gold that has nothing to buy replaces a remnant in the field with a sound block here."""
    gold, cities = game.gold.get(hex_, 0), game.board.cities
    if gold < 3 or game.builder(hex_) != player or not has_room(game, player, hex_):
        return []
    best, most = None, 1.0
    for block in game.blocks_of(player):
        unit = game.rules.units[block.unit]
        steps = min(unit.steps, gold // max(unit.cost, 1))
        if steps > block.steps and block.hex not in cities and _is_plain(game, block):
            away = distances_to_front(game, player, (hex_, block.hex))
            gain = merit(game, unit.id) * (steps - block.steps) - 0.25 * unit.cost * steps
            gain += 0.6 * (away[block.hex] - away[hex_])
            if gain > most:
                best, most = (block, steps), gain
    if best is None:
        return []
    block, steps = best
    orders = [Order("disband", (block.name,)), Order("recruit", (block.unit, hex_))]
    trial = game.fork()
    if not all(give(trial, player, order) for order in orders):
        return []
    recruits = [name for name in trial.stacks.get(hex_, ()) if name not in game.blocks]
    orders += [Order("build", (name, str(steps - 1))) for name in recruits[:1]]
    return [order for order in orders if give(game, player, order)]


def _is_plain(game: Sandbox, block: Block) -> bool:
    """Whether a new block of its unit would be as good, as far as can be told."""
    if game.rules.objectives or "score" in game.rules.hooks:
        return False
    borrowed = block.true_owner != block.owner
    marked = block.artifact or block.grants or block.conjured or block.aside or borrowed
    noted = any(block.name in (holder, value) for (_, holder), value in game.variables.items())
    return not (marked or noted) and game.returns_to_pool(block)


def _is_falling(game: Sandbox, player: str, hex_: str) -> bool:
    """More enemies are within a march of the city than it has blocks to meet them."""
    foes = add_up(
        len(names)
        for at, names in game.stacks.items()
        if distance(at, hex_) <= 3 and game.has_enemy(at, player)
    )
    return foes > len(game.stacks.get(hex_, ()))


def _merges(game: Sandbox, player: str) -> Iterator[Order]:
    """Two remnants in the field make one sound block, and free the other for a city to recruit."""
    for hex_, names in list(game.stacks.items()):
        if len(names) < 2 or (hex_ in game.board.cities and has_room(game, player, hex_)):
            continue
        own = [b for b in game.blocks_at(hex_) if b.owner == player and not b.conjured]
        own.sort(key=lambda block: block.steps)
        for at, giver in enumerate(own):
            unit = game.rules.units[giver.unit]
            for taker in own[at + 1 :]:
                fits = taker.unit == giver.unit and giver.steps + taker.steps <= unit.steps
                if fits and not giver.artifact and not unit.spells:
                    order = Order("merge", (giver.name, taker.name, str(giver.steps)))
                    if giver == game.blocks.get(giver.name) and give(game, player, order):
                        yield order


def _next_purchase(
    game: Sandbox, player: str, hex_: str, away: int, style: Style, refused: list[Order]
) -> Order | None:
    if game.builder(hex_) != player:  # What a purchase sets off may raze a city.
        return None
    gold = game.gold[hex_]
    income = game.board.cities[hex_].value
    offers: list[tuple[float, int, Order]] = []
    own = [block for block in game.blocks_at(hex_) if block.owner == player]
    for block in own:
        if block.steps < game.max_steps(block) and not block.conjured:
            cost = game.step_cost(block)
            value = _bargain(game, block.unit, cost, style) * (
                1.1 + 0.03 * force_of(game, block).last_worth
            )
            steps = min(game.max_steps(block) - block.steps, gold // max(cost, 1))
            order = Order("build", (block.name, str(steps)))
            if not steps or order in refused:
                order = Order("build", (block.name, "1"))
            offers.append((value, cost, order))
    for artifact in game.artifacts.values():
        kind = game.rules.artifacts[artifact.kind]
        if artifact.hex == hex_ and artifact.owner == player and artifact.steps < kind.steps:
            value = _bargain(game, kind.id, kind.cost, style)
            offers.append((value, kind.cost, Order("build", (artifact.name, "1"))))
    roomy = has_room(game, player, hex_)
    for piece, (most, cost) in game.offers(player, hex_).items() if gold else ():
        unit = game.rules.units.get(piece)
        if cost > gold:
            continue
        if unit is None:
            if all(block.artifact for block in own) or _lies_here(game, hex_):
                continue
        elif not roomy or (not unit.move and away > 4):
            continue
        elif not unit.move and gold < min(2, most) * cost and _is_falling(game, player, hex_):
            continue  # It could not hold, and it could not get away.
        # A block is worth starting as far as this city can soon finish it.
        soon = min(most, (gold + income) / max(cost, 0.5)) / most
        value = _bargain(game, piece, cost, style) * (0.5 + 0.5 * soon)
        offers.append((value, cost, Order("recruit", (piece, hex_))))
    offers = [offer for offer in offers if offer[1] <= gold and offer[2] not in refused]
    return max(offers, key=lambda offer: offer[0])[2] if offers else None


def _lies_here(game: Sandbox, hex_: str) -> bool:
    return any(a.hex == hex_ and not a.carrier for a in game.artifacts.values())

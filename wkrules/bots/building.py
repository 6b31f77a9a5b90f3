"""Spending the cities' gold."""

from collections.abc import Iterator
from math import inf

from wkrules import Block, Order, Sandbox, distance
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import force_of
from wkrules.bots.spending import bargain, distances_to_front, has_room, merit
from wkrules.bots.style import Style
from wkrules.bots.trials import DONE, give

_HOARD = 3
"""The least gold left over for which a block is brought from elsewhere."""
_DEFENCE = 2.0
"""For each point of a threatened city, what its only defender is worth."""
_RELIEF = 4.0
"""A castle in a city that was taken, which lets the garrison march on."""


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
        if moved := _raised_anew(game, player, hex_):
            orders += moved + _raised_anew(game, player, hex_)
    return [*orders, DONE]


def _raised_anew(game: Sandbox, player: str, hex_: str) -> list[Order]:
    """Gold that has nothing to buy disbands a block elsewhere, and recruits it afresh here."""
    gold = game.gold.get(hex_, 0)
    if gold < _HOARD or game.builder(hex_) != player or not has_room(game, player, hex_):
        return []
    own, stacks = game.blocks_of(player), game.stacks
    away = distances_to_front(game, player, {hex_, *(block.hex for block in own)})
    needs = [_need(game, player, hex_, len(stacks.get(hex_, ())), move) for move in (0, 1)]
    best, most = None, 1.0
    for block in own:
        unit = game.rules.units[block.unit]
        steps = min(unit.steps, gold // max(unit.cost, 1))
        if steps and block.hex != hex_:
            gain = merit(game, unit.id) * (steps - block.steps) - 0.25 * unit.cost * steps
            gain += 0.6 * (away[block.hex] - away[hex_]) * bool(unit.move)
            gain += needs[bool(unit.move)] * steps / unit.steps
            if gain > most and _is_plain(game, block):
                gain -= _need(game, player, block.hex, len(stacks[block.hex]) - 1, unit.move)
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
    orders += [Order("build", (name, str(steps - 1))) for name in recruits[:1] if steps > 1]
    return [order for order in orders if give(game, player, order)]


def _need(game: Sandbox, player: str, hex_: str, others: int, move: int) -> float:
    """What a block is worth to a city that has so many others."""
    city = game.board.cities.get(hex_)
    if city is None:
        return 0.0
    is_taken = city.home is None or game.sides[city.home] != game.sides[player]
    if is_taken and not others:
        return inf
    need = _DEFENCE * city.value / (1 + others) if _foes_near(game, player, hex_) > others else 0.0
    return need + _RELIEF * (is_taken and not move)


def _is_plain(game: Sandbox, block: Block) -> bool:
    """Whether a new block of its unit would be as good, as far as can be told."""
    if game.rules.objectives or "score" in game.rules.hooks:
        return False
    borrowed = block.true_owner != block.owner
    marked = block.artifact or block.grants or block.conjured or block.aside or borrowed
    noted = any(block.name in (holder, value) for (_, holder), value in game.variables.items())
    return not (marked or noted) and game.returns_to_pool(block)


def _foes_near(game: Sandbox, player: str, hex_: str) -> int:
    """The enemy blocks within a march of a hex."""
    return add_up(
        len(names)
        for at, names in game.stacks.items()
        if game.has_enemy(at, player) and distance(at, hex_) <= 3
    )


def _is_falling(game: Sandbox, player: str, hex_: str) -> bool:
    return _foes_near(game, player, hex_) > len(game.stacks.get(hex_, ()))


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
            value = bargain(game, block.unit, cost, style) * (
                1.3 + 0.03 * force_of(game, block).last_worth
            )
            steps = min(game.max_steps(block) - block.steps, gold // max(cost, 1))
            order = Order("build", (block.name, str(steps)))
            if not steps or order in refused:
                order = Order("build", (block.name, "1"))
            offers.append((value, cost, order))
    for artifact in game.artifacts.values():
        kind = game.rules.artifacts[artifact.kind]
        if artifact.hex == hex_ and artifact.owner == player and artifact.steps < kind.steps:
            value = bargain(game, kind.id, kind.cost, style)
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
        value = bargain(game, piece, cost, style) * (0.5 + 0.5 * soon)
        offers.append((value, cost, Order("recruit", (piece, hex_))))
    offers = [offer for offer in offers if offer[1] <= gold and offer[2] not in refused]
    return max(offers, key=lambda offer: offer[0])[2] if offers else None


def _lies_here(game: Sandbox, hex_: str) -> bool:
    return any(a.hex == hex_ and not a.carrier for a in game.artifacts.values())

"""Spending the cities' gold."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter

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
_WALL = 2
"""The fewest steps that a castle is begun with: one could not hold, and could not get away."""
_Offer = tuple[float, int, Order]
"""How good a purchase is, and what a step costs."""


def build_orders(game: Sandbox, player: str, style: Style) -> list[Order]:
    """They are tried in `game`, which is of no more use afterwards."""
    last, target = game.rules.options.get("turns"), game.config.victory_points
    may_end = game.turn == last or (target and max(game.scores().values()) >= target)
    if may_end and game.is_build_needless:
        return [DONE]
    return [*_Builder(game, player, style).spend(), DONE]


class _Builder:
    def __init__(self, game: Sandbox, player: str, style: Style) -> None:
        self.game, self.player, self.style = game, player, style
        self.cities = [hex_ for hex_ in game.board.cities if game.builder(hex_) == player]
        self.away = distances_to_front(game, player, self.cities)
        self.foes = {h: len(names) for h, names in game.stacks.items() if game.has_enemy(h, player)}

    def spend(self) -> list[Order]:
        """First call on the pool goes to cities near the enemy, and those that can pay for much."""
        game, orders = self.game, list(_merges(self.game, self.player))
        self.cities.sort(key=lambda hex_: self.away[hex_] - 0.6 * min(game.gold[hex_], 8))
        for hex_ in self.cities:
            refused: list[Order] = []
            while order := self._next_purchase(hex_, refused):
                (orders if give(game, self.player, order) else refused).append(order)
                if len(orders) + len(refused) > 200:  # Steps may be free, and come back.
                    break
        for hex_ in self.cities:
            if moved := self._raised_anew(hex_):
                orders += moved + self._raised_anew(hex_)
        return orders

    def _next_purchase(self, hex_: str, refused: list[Order]) -> Order | None:
        game = self.game
        if game.builder(hex_) != self.player:  # What a purchase sets off may raze a city.
            return None
        gold, own = game.gold[hex_], [b for b in game.blocks_at(hex_) if b.owner == self.player]
        offers = [*self._repairs(hex_, own, gold, refused), *self._recruits(hex_, own, gold)]
        offers = [offer for offer in offers if offer[1] <= gold and offer[2] not in refused]
        return max(offers, key=itemgetter(0))[2] if offers else None

    def _repairs(
        self, hex_: str, own: list[Block], gold: int, refused: list[Order]
    ) -> Iterator[_Offer]:
        game, style = self.game, self.style
        for block in own:
            room = 0 if block.conjured else game.max_steps(block) - block.steps
            if room <= 0 or (cost := game.step_cost(block)) > gold:
                continue
            value = bargain(game, block.unit, cost, style)
            value *= 1.3 + 0.03 * force_of(game, block).last_worth
            if block.steps < _WALL and not game.rules.units[block.unit].move:
                value = inf
            steps = min(room, gold // max(cost, 1))
            order = Order("build", (block.name, str(steps)))
            if not steps or order in refused:
                order = Order("build", (block.name, "1"))
            yield value, cost, order
        for artifact in game.artifacts.values():
            kind = game.rules.artifacts[artifact.kind]
            is_here = artifact.hex == hex_ and artifact.owner == self.player
            if is_here and artifact.steps < kind.steps:
                value = bargain(game, kind.id, kind.cost, style)
                yield value, kind.cost, Order("build", (artifact.name, "1"))

    def _recruits(self, hex_: str, own: list[Block], gold: int) -> Iterator[_Offer]:
        game = self.game
        if not gold or not game.pools[self.player]:
            return
        is_full, income = not has_room(game, self.player, hex_), game.board.cities[hex_].value
        for piece, (most, cost) in game.offers(self.player, hex_).items():
            unit = game.rules.units.get(piece)
            if cost > gold or (unit and is_full):
                continue
            if unit is None and (all(block.artifact for block in own) or _lies_here(game, hex_)):
                continue
            if unit and not unit.move and (self.away[hex_] > 4 or gold < min(_WALL, most) * cost):
                continue
            # A block is worth starting as far as this city can soon finish it.
            soon = min(most, (gold + income) / max(cost, 0.5)) / most
            value = bargain(game, piece, cost, self.style) * (0.5 + 0.5 * soon)
            yield value, cost, Order("recruit", (piece, hex_))

    def _raised_anew(self, hex_: str) -> list[Order]:
        """Gold that has nothing to buy disbands a block elsewhere, and recruits it afresh here."""
        game, player = self.game, self.player
        if game.gold.get(hex_, 0) < _HOARD or game.builder(hex_) != player:
            return []
        if not has_room(game, player, hex_) or not (best := self._best_to_recall(hex_)):
            return []
        block, steps = best
        orders = [Order("disband", (block.name,)), Order("recruit", (block.unit, hex_))]
        trial = game.fork()
        if not all(give(trial, player, order) for order in orders):
            return []
        recruits = [name for name in trial.stacks.get(hex_, ()) if name not in game.blocks]
        builds = [Order("build", (name, str(steps - 1))) for name in recruits[:1] if steps > 1]
        self.game = trial
        return orders + [order for order in builds if give(trial, player, order)]

    def _best_to_recall(self, hex_: str) -> tuple[Block, int] | None:
        """With the steps that it would have here."""
        game, away = self.game, self.away
        own, stacks, gold = game.blocks_of(self.player), game.stacks, game.gold[hex_]
        if unmeasured := {block.hex for block in own}.difference(away):
            away |= distances_to_front(game, self.player, unmeasured)
        needs = [self._need(hex_, len(stacks.get(hex_, ())), move) for move in (0, 1)]
        best, most = None, 1.0
        for block in own:
            unit = game.rules.units[block.unit]
            steps = min(unit.steps, gold // (unit.cost or 1))
            if block.hex != hex_ and steps >= (1 if unit.move else min(_WALL, unit.steps)):
                gain = merit(game, unit.id) * (steps - block.steps) - 0.25 * unit.cost * steps
                gain += 0.8 * (away[block.hex] - away[hex_]) * bool(unit.move)
                gain += needs[bool(unit.move)] * steps / unit.steps
                if gain > most:
                    gain -= self._need(block.hex, len(stacks[block.hex]) - 1, unit.move)
                    if gain > most and _is_plain(game, block):
                        best, most = (block, steps), gain
        return best

    def _need(self, hex_: str, others: int, move: int) -> float:
        """What a block is worth to a city that has so many others."""
        city, sides = self.game.board.cities.get(hex_), self.game.sides
        if city is None:
            return 0.0
        is_taken = city.home is None or sides[city.home] != sides[self.player]
        if is_taken and not others:
            return inf
        near = add_up([count for at, count in self.foes.items() if distance(at, hex_) <= 3])
        need = _DEFENCE * city.value / (1 + others) if near > others else 0.0
        return need + _RELIEF * (is_taken and not move)


def _is_plain(game: Sandbox, block: Block) -> bool:
    """Whether a new block of its unit would be as good, as far as can be told."""
    if game.rules.objectives or "score" in game.rules.hooks:
        return False
    borrowed = block.true_owner != block.owner
    marked = block.artifact or block.grants or block.conjured or block.aside or borrowed
    noted = any(block.name in (holder, value) for (_, holder), value in game.variables.items())
    return not (marked or noted) and game.returns_to_pool(block)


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


def _lies_here(game: Sandbox, hex_: str) -> bool:
    return any(a.hex == hex_ and not a.carrier for a in game.artifacts.values())

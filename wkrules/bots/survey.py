"""The map as one player weighs it: what it is worth to end a move with a force in each hex."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from copy import copy
from typing import Self

from wkrules import Block, Sandbox
from wkrules.bots.forces import NOBODY, Force, battle_rounds, force_of, forecast
from wkrules.bots.guesses import Guesses
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style

_PRICELESS = 1e9
_LAST_FORESIGHT = 0.3
_HOME = 1.15
"""How much more a home city is worth, since it needs no garrison."""
_CAPITAL_RISK = 0.5
"""The least for an empty capital in an enemy's reach: they may move first next turn."""
_OUTLYING = 0.35
"""The share of a threat to a lesser home city that counts: whoever takes it must leave a guard."""
_MASS = 0.013
"""Times the square of a stack's steps, since blocks that start together can attack together."""
_SPOILS = 1.25
"""How much more the enemy's losses in its own attack count than its own."""
_MENDING = 0.5
"""The most that a coin to be spent on a wound adds to a position, or wounds would be a gain."""


class Survey:
    def __init__(
        self,
        game: Sandbox,
        player: str,
        style: Style,
        loss_costs: Mapping[str, float],
        prizes: Mapping[str, float] | None = None,
    ) -> None:
        """`loss_costs` holds what more it would cost to lose a block, in points or the game.

        `prizes` holds the worth of cities that are not to be priced again.
        """
        self.loss_costs = loss_costs
        self.game, self.player, self.style = game, player, style
        order, side = game.turn_order, game.sides
        self.board, self.battles, self.gold = game.board, game.battles, game.gold
        self.stakes = Stakes(game, player, style.point)
        self.rounds, self.rest = battle_rounds(game), min(style.rest, _MENDING)
        known, scores = prizes or {}, game.scores()
        self.prizes = {
            hex_: known[hex_] if hex_ in known else self._prize(hex_, scores)
            for hex_ in self.board.cities
        }
        homes = {h: city.value for h, city in self.board.cities.items() if city.home == player}
        richest = max(homes.values(), default=0)
        self.capitals = {hex_ for hex_, value in homes.items() if value == richest}
        self.foresight = style.foresight * bool(self.stakes.turns_left)
        if self.stakes.turns_left == 1:  # What is lost on the last turn cannot be won back.
            self.foresight = max(self.foresight, _LAST_FORESIGHT)
        later = order[order.index(player) + 1 :] if self._moving() else ()
        self.enemy_to_move = any(side[other] != side[player] for other in later)
        """An enemy has yet to move this turn."""
        self.risk = self.foresight
        if self.enemy_to_move:
            self.risk = style.caution if self.stakes.turns_left else max(style.caution, 0.8)
        self.foes: dict[str, Force] = {}
        self.allies: dict[str, Force] = {}
        self._attackers: dict[str, list[tuple[Force, float, str]]] = defaultdict(list)
        self._threats: dict[str, Force] = {}
        self._forces: dict[tuple[str, str], Force] = {}
        self._rooms: dict[str, int] = {}
        for other in side:
            if side[other] != side[player]:
                self._weigh_enemy(other)
            elif other != player:
                for block in game.blocks_of(other):
                    there = self.allies.get(block.hex, NOBODY)
                    self.allies[block.hex] = there.plus(force_of(game, block))

    def _prize(self, hex_: str, scores: dict[str, int]) -> float:
        wealth = min(self.gold[hex_], 12) + self.board.cities[hex_].value
        loot = self.style.loot * wealth if self.stakes.turns_left else 0.0
        prize = self.stakes.prize(self.game, hex_, scores) + loot
        is_home = self.board.cities[hex_].home == self.player
        return _HOME * prize if is_home and self.stakes.turns_left else prize

    def _moving(self) -> bool:
        return self.game.phase == "move" and self.player in self.game.turn_order

    def _weigh_enemy(self, enemy: str) -> None:
        game, units = self.game, self.game.rules.units
        blocks = game.blocks_of(enemy)
        hidden = {block.name: block for block in blocks if not game.sees(self.player, block)}
        guesses = Guesses(game, enemy, hidden)
        stacks: dict[str, list[Block]] = {}
        for block in blocks:
            stacks.setdefault(block.hex, []).append(block)
        mobile = [block for block in blocks if units[block.unit].move]
        paces = Counter(units[block.unit].move for block in mobile)
        pace = min(paces, default=0)
        walker = min(mobile, key=lambda block: len(units[block.unit].traits), default=None)
        cities, battles, attackers = self.board.cities, self.battles, self._attackers
        for hex_, stack in stacks.items():
            force, fixed = guesses.stack(hex_, stack)
            self.foes[hex_] = self.foes.get(hex_, NOBODY).plus(force).plus(fixed)
            if walker is None or enemy not in game.turn_order or force.blocks < 0.1:
                continue
            share = 1.0  # A city that was taken keeps a guard, and a battle holds half.
            if hex_ in cities and fixed.blocks < 0.5:
                share -= (0.15 if cities[hex_].home == enemy else 0.85) / len(stack)
            share *= 0.5 if hex_ in battles else 1.0
            scout = walker if game.stands(walker, hex_) else stack[0]
            scout, swift = scout.standing_at(hex_), 1 - paces[pace] / len(mobile)
            for route in game.reach(scout, pace + bool(swift)):
                weight = share if len(route) <= pace else share * swift
                attackers[route[-1]].append((force, weight, route[-2] if len(route) > 1 else hex_))

    def threat(self, hex_: str) -> Force:
        """The enemies who could attack a hex, as far as its hexsides let them."""
        found = self._threats.get(hex_)
        if found is None:
            found, attackers = NOBODY, self._attackers.get(hex_)
            if attackers:
                stacks: dict[int, tuple[Force, float]] = {}
                for force, weight, _ in attackers:
                    if weight > stacks.get(id(force), (force, 0.0))[1]:
                        stacks[id(force)] = (force, weight)
                for force, weight in stacks.values():
                    found = found.plus(force, weight)
                room = self._room_to_attack(hex_, found.blocks)
                if found.blocks > room:
                    found = found.times(room / found.blocks)
            self._threats[hex_] = found
        return found

    def _room_to_attack(self, hex_: str, wanted: float) -> int:
        """How many blocks its hexsides let in, counted only as far as is wanted."""
        room = 0 if hex_ in self.game.stacks else 2
        for entry in dict.fromkeys([entry for _, _, entry in self._attackers[hex_]]):
            if room >= wanted or room >= 6:
                break
            room += self.game.hexside_limit(entry, hex_, self.player)
        return min(room, 6)

    def force(self, block: Block, hex_: str) -> Force:
        """One of the player's blocks, as it would fight in a hex."""
        key = (block.name, self.board.terrain[hex_])
        found = self._forces.get(key)
        if found is None:
            found = force_of(self.game, block.standing_at(hex_) if block.hex else block)
            if block.name in self.loss_costs:
                found = found._replace(last_worth=found.last_worth + self.loss_costs[block.name])
            self._forces[key] = found
        return found

    def room(self, hex_: str) -> int:
        if hex_ not in self._rooms:
            self._rooms[hex_] = self.game.stacking_limit(hex_, self.player)
        return self._rooms[hex_]

    def for_planning(self, prizes: dict[str, float]) -> Self:
        """With these prizes, and the style's whole wish to be mended."""
        twin = copy(self)
        twin.prizes, twin.rest = prizes, self.style.rest
        return twin

    def chances(self, stacks: Mapping[str, Force]) -> dict[str, float]:
        """Of holding each city as the turn ends, with the side's blocks in these stacks."""
        # Beside such a prize, all else in a hex's value is nothing.
        twin = self.for_planning(dict.fromkeys(self.prizes, _PRICELESS))
        twin.foresight, twin.risk = 0.0, self.risk * self.enemy_to_move
        return {h: twin.value(h, stacks.get(h, NOBODY)) / _PRICELESS for h in self.prizes}

    def value(self, hex_: str, force: Force) -> float:
        """`force` is the whole side's."""
        foes = self.foes.get(hex_)
        if foes is None:
            return self._held(hex_, force, self.risk)
        if force.blocks < 0.01:
            return 0.0
        style, battle = self.style, self.battles.get(hex_)
        if self.enemy_to_move:
            foes = foes.plus(self.threat(hex_), style.relief)
        if battle and any(
            camp == "attacker" and self.game.sides[who] != self.stakes.side
            for who, camp in battle.camps
        ):
            lost, dealt, suffered = forecast(foes, force, self.rounds)
            won = 1 - lost
        else:
            bold = force if style.daring == 1 else force.times(style.daring)
            won, suffered, dealt = forecast(bold, foes, self.rounds)
        left = force.times(max(0.2, 1 - suffered / force.steps))
        risk = self.foresight
        return (
            _SPOILS * foes.loss(dealt) - force.loss(suffered) + won * self._held(hex_, left, risk)
        )

    def _held(self, hex_: str, force: Force, risk: float) -> float:
        cities, prize = self.board.cities, self.prizes.get(hex_, 0.0)
        if force.blocks < 0.01:
            home = cities[hex_].home if prize else None
            if home is None or self.game.sides[home] != self.stakes.side:
                return 0.0
            comers = 1.5 * self.threat(hex_).blocks
            if hex_ in self.capitals:  # Even a garrison would set out for it.
                comers *= self.style.temptation
                risk = min(risk * self.style.temptation, max(risk, 0.9))
                risk = max(risk, _CAPITAL_RISK * bool(self.stakes.turns_left))
            elif self.stakes.turns_left:
                risk *= _OUTLYING
            return prize * (1 - risk * min(1.0, comers))
        value, threat = prize, self.threat(hex_)
        if self.stakes.turns_left:
            value += _MASS * force.steps * force.steps
        if prize and force.repair_cost and self.stakes.turns_left:
            purse = self.gold[hex_] + cities[hex_].value
            value += self.rest * min(force.repair_cost, purse)
        if threat.blocks and risk:
            taken, suffered, dealt = forecast(threat, force, self.rounds)
            harm = taken * prize + force.loss(dealt) - threat.loss(suffered)
            # An attack that looks a little unsound may be made all the same.
            value -= risk * max(harm, 0.25 * taken * prize)
        return value

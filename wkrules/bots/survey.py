"""The map as one player weighs it: what it is worth to end a move with a force in each hex."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Self

from wkrules import Block, Sandbox, distance
from wkrules.bots.forces import NOBODY, Force, battle_rounds, force_of, forecast
from wkrules.bots.guesses import Guesses
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style

_PRICELESS = 1e9
_WARY = 0.3
"""The least foresight where a loss may be for good: as the end nears, or by the author's rules."""
_HOME = 1.15
"""How much more a home city is worth, since it needs no garrison."""
_CAPITAL_RISK = 0.5
"""The least for an empty capital in an enemy's reach: they may move first next turn."""
_BESIDE_CAPITAL = 2.0
"""The same with an enemy in the next hex. At more than 1, even a prize elsewhere does not pay."""
_OUTLYING = 0.22
"""The share of a threat to a lesser home city that counts: whoever takes it must leave a guard."""
_MASS = 0.013
"""Times the square of a stack's steps, since blocks that start together can attack together."""
_SPOILS = 1.25
"""How much more the enemy's losses in its own attack count than its own."""
_MENDING = 0.5
"""The most that a coin to be spent on a wound adds to a position, or wounds would be a gain."""
_Routes = tuple[Sequence[Sequence[str]], list[str]]
"""Routes, those to one hex together, and the hex that each ends in."""


@dataclass(slots=True)
class _Host:
    """An enemy stack that could march."""

    hex: str
    force: Force
    share: float
    """Of it that is free to."""
    scout: Block
    """It is taken to go where this block could."""
    first: Block
    """Or this one, if that cannot stand here."""
    pace: int
    swift: float
    """The share of the army that can go a hex further."""
    routes: _Routes | None = None
    """Once they are wanted."""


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
        ours = side[player]
        self.board, self.battles, self.gold = game.board, game.battles, game.gold
        self._stacks = game.stacks
        self.stakes = Stakes(game, player, style.point)
        self.rounds, self.rest = battle_rounds(game), min(style.rest, _MENDING)
        cities = self.board.cities
        known = prizes or {}
        self.prizes = self._prizes([hex_ for hex_ in cities if hex_ not in known])
        self.prizes |= {hex_: prize for hex_, prize in known.items() if hex_ in cities}
        self.homes = {h for h, city in cities.items() if city.home and side[city.home] == ours}
        own = {h: city.value for h, city in cities.items() if city.home == player}
        richest = max(own.values(), default=0)
        self.capitals = {hex_ for hex_, value in own.items() if value == richest}
        self.looks_ahead = bool(self.stakes.turns_left)
        self.foresight = style.foresight * self.looks_ahead
        if self.stakes.turns_left == 1 or (self.looks_ahead and not self.stakes.cities_only):
            self.foresight = max(self.foresight, _WARY)
        later = order[order.index(player) + 1 :] if self._moving() else ()
        self.enemy_to_move = any(side[other] != side[player] for other in later)
        """An enemy has yet to move this turn."""
        self.risk = self.foresight
        if self.enemy_to_move:
            self.risk = style.caution if self.stakes.turns_left else max(style.caution, 0.8)
        self._besieged = {
            hex_
            for hex_, battle in self.battles.items()
            if any(camp == "attacker" and side[who] != ours for who, camp in battle.camps)
        }
        self.foes: dict[str, Force] = {}
        self.allies: dict[str, Force] = {}
        self._hosts: list[_Host] = []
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

    def _prizes(self, hexes: Sequence[str]) -> dict[str, float]:
        prizes = self.stakes.prizes(self.game, hexes) if hexes else {}
        for hex_ in hexes if self.stakes.turns_left else ():
            city = self.board.cities[hex_]
            prize = prizes[hex_] + self.style.loot * (min(self.gold[hex_], 12) + city.value)
            prizes[hex_] = _HOME * prize if city.home == self.player else prize
        return prizes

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
        paces = [units[block.unit].move for block in mobile]
        pace = min(paces, default=0)
        swift = 1 - paces.count(pace) / (len(paces) or 1)
        walker = min(mobile, key=lambda block: len(units[block.unit].traits), default=None)
        cities, battles = self.board.cities, self.battles
        for hex_, stack in stacks.items():
            force, fixed = guesses.stack(hex_, stack)
            self.foes[hex_] = self.foes.get(hex_, NOBODY).plus(force).plus(fixed)
            if walker is None or enemy not in game.turn_order or force.blocks < 0.1:
                continue
            share = 1.0  # A city that was taken keeps a guard, and a battle holds half.
            if hex_ in cities and fixed.blocks < 0.5:
                share -= (0.15 if cities[hex_].home == enemy else 0.85) / len(stack)
            share *= 0.5 if hex_ in battles else 1.0
            self._hosts.append(_Host(hex_, force, share, walker, stack[0], pace, swift))

    def _routes(self, host: _Host) -> _Routes:
        game, scout = self.game, host.scout
        scout = scout.standing_at(host.hex) if game.stands(scout, host.hex) else host.first
        routes = game.reach(scout, host.pace + bool(host.swift))
        return routes, [*map(itemgetter(-1), routes)]

    def threat(self, hex_: str) -> Force:
        """The enemies who could attack a hex, as far as its hexsides let them."""
        found = self._threats.get(hex_)
        if found is None:
            found = NOBODY
            entries: dict[str, None] = {}
            for host in self._hosts:
                if host.routes is None:
                    if distance(host.hex, hex_) > host.pace + 1:
                        continue
                    host.routes = self._routes(host)
                routes, ends = host.routes
                if hex_ in ends:
                    share, first = host.swift, ends.index(hex_)
                    for route in routes[first : first + ends.count(hex_)]:
                        entries[route[-2] if len(route) > 1 else host.hex] = None
                        share = 1.0 if len(route) <= host.pace else share
                    found = found.plus(host.force, share * host.share)
            if entries and found.blocks > (room := self._room_to_attack(hex_, entries, found)):
                found = found.times(room / found.blocks)
            self._threats[hex_] = found
        return found

    def _room_to_attack(self, hex_: str, entries: Iterable[str], force: Force) -> int:
        """How many blocks its hexsides let in, counted only as far as is needed."""
        room = 0 if hex_ in self._stacks else 2
        for entry in entries:
            if room >= force.blocks or room >= 6:
                break
            room += self.game.hexside_limit(entry, hex_, self.player)
        return room if room < 6 else 6

    def force(self, block: Block, hex_: str) -> Force:
        """One of the player's blocks, as it would fight in a hex."""
        key = (block.name, self.board.terrain[hex_])
        found = self._forces.get(key)
        if found is None:
            found = force_of(self.game, block.standing_at(hex_) if block.hex else block)
            if block.name in self.loss_costs:
                found = found.dearer(self.loss_costs[block.name])
            self._forces[key] = found
        return found

    def room(self, hex_: str) -> int:
        if hex_ not in self._rooms:
            self._rooms[hex_] = self.game.stacking_limit(hex_, self.player)
        return self._rooms[hex_]

    def for_planning(self, prizes: dict[str, float]) -> Self:
        """With these prizes, and the style's whole wish to be mended."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.prizes, twin.rest = prizes, self.style.rest
        return twin

    def chances(self, stacks: Mapping[str, Force]) -> dict[str, float]:
        """Of holding each city as the turn ends, with the side's blocks in these stacks."""
        # Beside such a prize, all else in a hex's value is nothing.
        twin = self.for_planning(dict.fromkeys(self.prizes, _PRICELESS))
        twin.looks_ahead, twin.foresight, twin.risk = False, 0.0, self.risk * self.enemy_to_move
        return {h: twin.value(h, stacks.get(h, NOBODY)) / _PRICELESS for h in self.prizes}

    def value(self, hex_: str, force: Force) -> float:
        """`force` is the whole side's."""
        foes = self.foes.get(hex_)
        if foes is None:
            return self._held(hex_, force, self.risk)
        if force.blocks < 0.01:
            return 0.0
        style = self.style
        if self.enemy_to_move:
            foes = foes.plus(self.threat(hex_), style.relief)
        if hex_ in self._besieged:
            lost, dealt, suffered = forecast(foes, force, self.rounds)
            won = 1.0 - lost
        else:
            won, suffered, dealt = forecast(force.times(style.daring), foes, self.rounds)
        share = 1.0 - suffered / force.steps
        held = self._held(hex_, force.times(share if share > 0.2 else 0.2), self.foresight)
        return _SPOILS * foes.loss(dealt) - force.loss(suffered) + won * held

    def _held(self, hex_: str, force: Force, risk: float) -> float:
        prize = self.prizes.get(hex_, 0.0)
        if force.blocks < 0.01:
            return prize * (1.0 - self._exposure(hex_, risk)) if hex_ in self.homes else 0.0
        value = prize
        if self.stakes.turns_left:
            value += _MASS * force.steps * force.steps
            if prize and force.repair_cost:
                purse = self.gold[hex_] + self.board.cities[hex_].value
                value += self.rest * min(force.repair_cost, purse)
        if risk and (threat := self.threat(hex_)).blocks:
            taken, suffered, dealt = forecast(threat, force, self.rounds)
            harm = taken * prize + force.loss(dealt) - threat.loss(suffered)
            # An attack that looks a little unsound may be made all the same.
            least = 0.25 * taken * prize
            value -= risk * (harm if harm > least else least)
        return value

    def _exposure(self, home: str, risk: float) -> float:
        """The share of a home city's prize that is lost by leaving it empty."""
        comers = 1.5
        if home in self.capitals:  # Even a garrison would set out for it.
            comers *= self.style.temptation
            risk = min(risk * self.style.temptation, max(risk, 0.9))
            if self.looks_ahead:
                is_beside = any(distance(host.hex, home) == 1 for host in self._hosts)
                risk = max(risk, _BESIDE_CAPITAL if is_beside else _CAPITAL_RISK)
        elif self.stakes.turns_left:
            risk *= _OUTLYING
        return risk and risk * min(1.0, comers * self.threat(home).blocks)

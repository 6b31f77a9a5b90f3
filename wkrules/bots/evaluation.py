"""How likely a side is to win from a position."""

from math import tanh

from wkrules import Block, Sandbox, distance
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import NOBODY, Force, battle_rounds, force_of, forecast, total
from wkrules.bots.goals import distances
from wkrules.bots.stakes import Stakes

_GARRISON = 0.3
"""The share of a lone block that is free to leave a city it has taken."""
_ENOUGH = 0.8
"""The chance of taking a city at which no more blocks are sent."""


def judge(game: Sandbox, player: str) -> float:
    """The chance of winning less that of losing, roughly, as a turn begins."""
    ours, outcome = game.sides[player], game.outcome
    if outcome:
        return 0.0 if outcome.draw else 1.0 if outcome.winner == ours else -1.0
    stakes = Stakes(game, player)
    late, contenders = 1 / (1 + stakes.turns_left), game.contenders()
    forces = {name: force_of(game, block) for name, block in game.blocks.items()}
    # The weights are from a logistic fit to who won duels between greedy bots.
    odds = (0.15 + 0.16 * late) * stakes.standing(game) / stakes.point
    for side in dict.fromkeys(game.sides.values()):
        army = _Army(game, side, forces)
        might = army.strength(late) + (1 - late) * army.wealth()
        if side in contenders:
            might += 0.39 * late * army.conquests() + 0.166 * army.pressure()
        odds += might if side == ours else -might / max(1, len(contenders) - 1)
    return tanh(odds / 2)


class _Army:
    """A side's blocks, and the cities that it does not hold."""

    def __init__(self, game: Sandbox, side: str, forces: dict[str, Force]) -> None:
        self.game, self.side, self.forces = game, side, forces
        self.blocks = [block for block in game.blocks.values() if self._is_ours(block.owner)]
        self.goals = [hex_ for hex_, holder in game.control.items() if not self._is_ours(holder)]
        self.marches = {
            block.name: {goal: distances(game, block.unit, goal)[block.hex] for goal in self.goals}
            for block in self.blocks
            if game.rules.units[block.unit].move
        }
        self.paces = {name: game.rules.units[game.blocks[name].unit].move for name in self.marches}
        self.free = {b.name: self._free_force(b) for b in self.blocks if b.name in self.marches}

    def _is_ours(self, player: str | None) -> bool:
        return player is not None and self.game.sides[player] == self.side

    def strength(self, late: float) -> float:
        """Late on, a block in the field counts for more; early, one that cannot be replaced."""
        strength, cities = 0.0, self.game.board.cities
        for block in self.blocks:
            force, weight = self.forces[block.name], 0.011
            if block.name in self.marches:
                weight = 0.039 + 0.04 * late * (block.hex not in cities)
            strength += weight * force.worth + 0.048 * (1 - late) * (force.last_worth - 1)
        return strength

    def wealth(self) -> float:
        """Its cities' gold, short of hoards, and the gold that lies within a march."""
        wealth = 0.0
        for hex_, gold in self.game.gold.items():
            if hex_ not in self.goals:
                wealth += 0.04 * min(gold, 6)
            elif any(marches[hex_] <= self.paces[name] for name, marches in self.marches.items()):
                wealth += 0.03 * min(gold, 8)
        return wealth

    def pressure(self) -> float:
        """The points of each city to be taken, by its share of the strength near that city."""
        cities, points = self.game.board.cities, 0.0
        for goal in self.goals:
            ours, theirs = self._bearing_on(goal), self._guarding(goal)
            points += cities[goal].value * ours**2 / (ours**2 + theirs**2 + 4)
        return points

    def _bearing_on(self, goal: str) -> float:
        free = self.free.items()
        return add_up([force.worth * 0.75 ** self.marches[name][goal] for name, force in free])

    def _guarding(self, goal: str) -> float:
        """The others' blocks that are there, or could come."""
        units = self.game.rules.units
        return add_up(
            self.forces[block.name].worth * 0.6 ** distance(block.hex, goal)
            for block in self.game.blocks.values()
            if not self._is_ours(block.owner) and (block.hex == goal or units[block.unit].move)
        )

    def conquests(self) -> float:
        """The points that it can expect to take in one move, if each block attacks one city."""
        game, rounds, cities = self.game, battle_rounds(self.game), self.game.board.cities
        free, paces = dict(self.free), self.paces
        strongest = sorted(free, key=lambda name: -free[name].fire)

        def attack(goal: str) -> tuple[float, list[str]]:
            stack, chance, sent = NOBODY, 0.0, []
            guards = (b for b in game.blocks_at(goal) if not self._is_ours(b.owner))
            guard = total(self.forces[block.name] for block in guards)
            for name in strongest:
                if name in free and chance < _ENOUGH and self.marches[name][goal] <= paces[name]:
                    stack = stack.plus(free[name])
                    chance = forecast(stack, guard, rounds)[0] * min(1.0, stack.blocks)
                    sent.append(name)
            return chance * cities[goal].value, sent

        gains = []
        for goal in sorted(self.goals, key=lambda goal: -attack(goal)[0]):
            gain, sent = attack(goal)
            gains.append(gain)
            for name in sent:
                del free[name]
        return add_up(gains)

    def _free_force(self, block: Block) -> Force:
        city, force = self.game.board.cities.get(block.hex), self.forces[block.name]
        is_tied = city and not self._is_ours(city.home) and len(self.game.stacks[block.hex]) == 1
        return force.times(_GARRISON) if is_tied else force

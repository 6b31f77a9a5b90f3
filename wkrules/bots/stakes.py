"""What the score, the objectives and each city are worth to a player, in gold."""

from wkrules.bots.forces import force_of
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.rules import victory

GOLD = 0.35
"""A coin in a city, against one already spent on a step."""
SEEN = 0.4
"""Knowing what an enemy block is."""


class Stakes:
    """Points count for more, and so blocks for less, as the last turn nears."""

    def __init__(self, world: World, player: str, point: float = 3.0) -> None:
        self.player, self.side = player, world.side[player]
        last = world.rules.options.get("turns")
        self.turns_left = 9 if last is None else max(0, last - world.state.turn)
        self.point = point + 24 / (1 + self.turns_left) ** 2
        self.win = 40 + 6 * self.point
        rules = world.rules
        self.plain = not rules.objectives and rules.hooks.isdisjoint(("score", "points"))
        """The score is the cities' values and nothing else, which spares asking."""

    def standing(self, world: World, scores: dict[str, int] | None = None) -> float:
        """The lead in points, and any victory or defeat that is at hand."""
        world.spent = 0
        if outcome := world.state.outcome:
            return 0.0 if outcome.draw else self.win * (3 if outcome.winner == self.side else -3)
        scores = scores or victory.scores(world)
        own = scores.get(self.side, 0)
        others = [score for side, score in scores.items() if side != self.side] or [0]
        best = max(others)
        value = self.point * (own - (best + sum(others) / len(others)) / 2)
        target = world.config.victory_points
        if target is not None and max(own, best) >= target and own != best:
            value += self.win if own > best else -self.win
        # Near the end a lead matters more than its size: who is behind must press.
        value += 0.5 * self.win * max(-1.0, min(1.0, (own - best) / 2)) / (1 + self.turns_left) ** 2
        return value + self._objectives(world) if world.rules.objectives else value

    def _objectives(self, world: World) -> float:
        value = 0.0
        for objective in world.rules.objectives.values():
            named = [p for side in objective.sides for p in world.config.members(side)]
            met = {
                world.side[player] == self.side
                for player in named or world.state.order
                if objective.condition(world, {"player": player})
            }
            weight = self.win / (1 + self.turns_left if objective.check == "game_end" else 1)
            value += sum(weight if ours == objective.wins else -weight for ours in met)
        return value

    def prize(self, world: World, hex_: str, scores: dict[str, int] | None = None) -> float:
        """Holding a city, against its being the enemy's. Found by changing its flag and looking."""
        state, side, city = world.state, world.side, world.board.cities.get(hex_)
        if city is None:
            return 0.0
        holder = state.control[hex_]
        claimants = (holder, *state.occupants.get(hex_, ()), city.home, *side)
        rival = next((p for p in claimants if p and side[p] != self.side), None)
        values = []
        for player in (self.player, rival):
            if self.plain:
                changed = dict(scores or victory.scores(world))
                for who, change in ((holder, -city.value), (player, city.value)):
                    if who and side[who] in changed:
                        changed[side[who]] += change
                values.append(self.standing(world, changed))
            else:
                state.control[hex_] = player
                values.append(self.standing(world))
                state.control[hex_] = holder
        wealth = 0.5 * city.value * min(self.turns_left, 4) + min(state.gold[hex_], 12)
        return max(0.0, values[0] - values[1]) + GOLD * wealth * bool(self.turns_left)

    def goods(self, world: World) -> float:
        """Gold, ours less theirs. A hoard counts for less than its coins."""
        state, value = world.state, 0.0
        for hex_, holder in state.control.items():
            if holder:
                coins = state.gold[hex_]
                worth = GOLD * (coins + min(coins, 6))
                value += worth if world.side[holder] == self.side else -worth
        return value if self.turns_left else 0.0

    def gain(self, before: World, after: World) -> float:
        """How much better the position has become, leaving aside where the blocks stand."""
        old, new = before.state, after.state
        value = self.goods(after) - self.goods(before)
        if not self.plain or new.control != old.control:
            value += self.standing(after) - self.standing(before)
        for world, other, sign in ((after, old, 1), (before, new, -1)):
            for name, block in world.state.blocks.items():
                if block.artifact or other.blocks.get(name) is not block:
                    value += sign * self._signed(world, block)
        return value

    def _signed(self, world: World, block: Block) -> float:
        force = force_of(world, block)
        if world.side[block.owner] == self.side:
            return force.worth + force.keep
        return -force.worth - force.keep + (SEEN if world.sees(self.player, block) else 0.0)

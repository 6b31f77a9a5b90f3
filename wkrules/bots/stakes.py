"""What the score, the objectives and each city are worth to a player, in gold."""

from wkrules import Block, Sandbox
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import force_of
from wkrules.bots.hands import hand_lead

GOLD = 0.35
"""A coin in a city, against one already spent on a step."""
SEEN = 0.4
"""Knowing what an enemy block is."""
SCORING = frozenset({"score", "points", "worth"})
"""The questions by which effects change what a position is worth."""


class Stakes:
    """Points count for more, and so blocks for less, as the last turn nears."""

    def __init__(self, game: Sandbox, player: str, point: float = 3.0) -> None:
        self.player, self.side = player, game.sides[player]
        last = game.rules.options.get("turns")
        self.turns_left = 9 if last is None else max(0, last - game.turn)
        self.point = point + 50 / (1 + self.turns_left) ** 2
        self.win = 40 + 6 * self.point
        rules = game.rules
        self.cities_only = not rules.objectives and rules.hooks.isdisjoint(SCORING)
        """The score is the cities' values and nothing else, which spares asking."""
        self._standings: dict[tuple[object, ...], float] = {}
        """By outcome and scores, where `cities_only`."""

    def standing(self, game: Sandbox, scores: dict[str, int] | None = None) -> float:
        """The lead in points, and any victory or defeat that is at hand."""
        ours = game.sides[self.player]
        if outcome := game.outcome:
            return 0.0 if outcome.draw else self.win * (3 if outcome.winner == ours else -3)
        scores = scores or game.scores()
        own = scores.get(ours, 0)
        others = [score for side, score in scores.items() if side != ours] or [0]
        best = max(others)
        value = self.point * (own - (best + add_up(others) / len(others)) / 2)
        target = game.config.victory_points
        if target is not None and max(own, best) >= target and own != best:
            value += self.win if own > best else -self.win
        # Near the end a lead matters more than its size: who is behind must press.
        value += 0.5 * self.win * max(-1.0, min(1.0, (own - best) / 2)) / (1 + self.turns_left) ** 2
        return value if self.cities_only else value + self.progress(game)

    def lead(self, game: Sandbox) -> int:
        """In points, over the best of the other sides."""
        scores, ours = game.scores(), game.sides[self.player]
        return scores.pop(ours, 0) - max(scores.values(), default=0)

    def progress(self, game: Sandbox) -> float:
        """How near each side is to each objective, and what the author's hints add."""
        value, sides, ours = 0.0, game.sides, game.sides[self.player]
        for objective in game.rules.objectives.values():
            weight = self.win / (1 + self.turns_left / 2 if objective.check == "game_end" else 1)
            leans: dict[bool, float] = {}
            for player, lean in game.leaning(objective.id).items():
                is_ours = sides[player] == ours
                leans[is_ours] = max(lean, leans.get(is_ours, -1.0))
            for is_ours, lean in leans.items():
                share = 1 + 0.2 * lean if lean > 0 else 0.5 * (1 + lean)
                value += share * (weight if is_ours == objective.wins else -weight)
        for player in game.turn_order if "worth" in game.rules.hooks else ():
            value += game.worth(player) * (1 if sides[player] == ours else -1)
        return value

    def prize(self, game: Sandbox, hex_: str, scores: dict[str, int] | None = None) -> float:
        """Holding a city, against its being the enemy's. Found by changing its flag and looking."""
        side, city = game.sides, game.board.cities.get(hex_)
        if city is None:
            return 0.0
        holder = game.control[hex_]
        claimants = (holder, *game.occupants.get(hex_, ()), city.home, *side)
        rival = next((p for p in claimants if p and side[p] != self.side), None)
        values = []
        for player in (self.player, rival):
            if self.cities_only:
                changed = dict(scores or game.scores())
                for who, change in ((holder, -city.value), (player, city.value)):
                    if who and side[who] in changed:
                        changed[side[who]] += change
                key = (game.outcome, *changed.values())
                if key not in self._standings:
                    self._standings[key] = self.standing(game, changed)
                values.append(self._standings[key])
            else:
                game.set_control(hex_, player)
                values.append(self.standing(game))
                game.set_control(hex_, holder)
        wealth = 0.5 * city.value * min(self.turns_left, 4) + min(game.gold[hex_], 12)
        return max(0.0, values[0] - values[1]) + GOLD * wealth * bool(self.turns_left)

    def gold_lead(self, game: Sandbox) -> float:
        """Gold, ours less theirs. A hoard counts for less than its coins."""
        gold, sides, value = game.gold, game.sides, 0.0
        for hex_, holder in game.control.items():
            if holder:
                coins = gold[hex_]
                worth = GOLD * (coins + min(coins, 6))
                value += worth if sides[holder] == sides[self.player] else -worth
        return value if self.turns_left else 0.0

    def gain(self, before: Sandbox, after: Sandbox) -> float:
        """How much better the position has become, leaving aside where the blocks stand."""
        value = self.gold_lead(after) - self.gold_lead(before)
        value += hand_lead(after, self.player) - hand_lead(before, self.player)
        realigned = after.sides != before.sides
        if realigned or not self.cities_only or after.control != before.control:
            value += self.standing(after) - self.standing(before)
        for game, other, sign in ((after, before.blocks, 1), (before, after.blocks, -1)):
            for name, block in game.blocks.items():
                if block.artifact or realigned or other.get(name) is not block:
                    value += sign * self._signed(game, block)
        return value

    def _signed(self, game: Sandbox, block: Block) -> float:
        force = force_of(game, block)
        if game.sides[block.owner] == game.sides[self.player]:
            return force.worth + force.last_worth
        return -force.worth - force.last_worth + (SEEN if game.sees(self.player, block) else 0.0)

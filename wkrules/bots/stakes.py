"""What the score, the objectives and each city are worth to a player, in gold."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from wkrules import Block, Sandbox
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import force_of
from wkrules.bots.hands import hand_lead

GOLD = 0.35
"""A coin in a city, against one already spent on a step."""
SEEN = 0.3
"""Knowing what an enemy block is."""
SCORING = frozenset({"score", "points", "worth"})
"""The questions by which effects change what a position is worth."""


class _Scale(NamedTuple):
    point: float
    win: float
    turns_left: int
    target: int | None

    def lead_worth(self, side: str, scores: Mapping[str, int]) -> float:
        own = scores.get(side, 0)
        others = [score for other, score in scores.items() if other != side] or [0]
        best = max(others)
        value = self.point * (own - (best + add_up(others) / len(others)) / 2)
        if self.target is not None and max(own, best) >= self.target and own != best:
            value += self.win if own > best else -self.win
        # Near the end a lead matters more than its size: who is behind must press.
        lead = max(-1.0, min(1.0, (own - best) / 2))
        return value + 0.5 * self.win * lead / (1 + self.turns_left) ** 2


@lru_cache(maxsize=4096)
def _plain_swing(
    scale: _Scale,
    scores: tuple[tuple[str, int], ...],
    points: int,
    holder: str | None,
    side: str,
    rival: str | None,
) -> float:
    """What a city is worth to a side, where it only adds its points to the holder's score."""

    def held_by(taker: str | None) -> float:
        after = {who: n + points * ((who == taker) - (who == holder)) for who, n in scores}
        return scale.lead_worth(side, after)

    return held_by(side) - held_by(rival)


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
        self._scale = _Scale(self.point, self.win, self.turns_left, game.config.victory_points)

    def standing(self, game: Sandbox) -> float:
        """The lead in points, and any victory or defeat that is at hand."""
        ours = game.sides[self.player]
        if outcome := game.outcome:
            return 0.0 if outcome.draw else self.win * (3 if outcome.winner == ours else -3)
        value = self._scale.lead_worth(ours, game.scores())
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

    def prizes(self, game: Sandbox, hexes: Iterable[str]) -> dict[str, float]:
        """Holding each city, against its being the enemy's."""
        side, cities, control, gold = game.sides, game.board.cities, game.control, game.gold
        rivals = [player for player in side if side[player] != self.side]
        scores = tuple(game.scores().items()) if self.cities_only and not game.outcome else None
        turns, found = min(self.turns_left, 4), {}
        for hex_ in hexes:
            city, holder = cities[hex_], control[hex_]
            rival = rivals[0] if rivals else None
            if rivals[1:]:
                claimants = (holder, *game.occupants.get(hex_, ()), city.home, rival)
                rival = next(player for player in claimants if player in rivals)
            if scores is None:
                swing = self._swing(game, hex_, rival)
            else:
                sides = holder and side[holder], self.side, rival and side[rival]
                swing = _plain_swing(self._scale, scores, city.value, *sides)
            wealth = 0.5 * city.value * turns + min(gold[hex_], 12) if turns else 0
            found[hex_] = max(0.0, swing) + GOLD * wealth
        return found

    def _swing(self, game: Sandbox, city: str, rival: str | None) -> float:
        """Found by changing its flag and looking."""
        holder, values = game.control[city], []
        for player in (self.player, rival):
            game.set_control(city, player)
            values.append(self.standing(game))
        game.set_control(city, holder)
        return values[0] - values[1]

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

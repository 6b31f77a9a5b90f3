"""Choices within a battle, each weighed by a forecast of the rest of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from wkrules import Block, Order, Sandbox
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import NOBODY, Force, battle_rounds, force_of, forecast, total
from wkrules.bots.hands import hand_lead
from wkrules.bots.spending import has_room
from wkrules.bots.stakes import Stakes
from wkrules.bots.style import Style
from wkrules.bots.trials import DONE, outcomes, suppose, tried

_MISSES = (6,) * 60
_DOUBT = 0.35
_PRECIOUS = 3.0
"""The least that the last step of a block is worth, if it is to be saved by itself."""


class BattleJudge:
    """The battle being fought, for one player."""

    def __init__(
        self, game: Sandbox, player: str, style: Style, loss_costs: Mapping[str, float]
    ) -> None:
        assert game.battle
        self.game, self.player, self.style, self.hex = game, player, style, game.battle
        self.loss_costs = loss_costs
        self.stakes = Stakes(game, player, style.point)
        self.prize = 1.0
        if self.hex in game.board.cities:
            self.prize += 0.75 * self.stakes.prizes(game, [self.hex])[self.hex]
        self.attacking = game.battles[self.hex].camp(player) == "attacker"
        self.rounds = max(0, battle_rounds(game) - game.round + 1)
        if not game.rules.options.get("rounds"):
            self.rounds = 3
        self._known: dict[tuple[Block, str, float], Force] = {}
        self._first = game.blocks_at(self.hex)
        self.gains: dict[Order, float] = {}
        """What `best` has found each order to gain over the best that is not a spell."""
        self._friends = {one for one in game.players if not game.opposed(player, one, self.hex)}

    def _is_ours(self, block: Block) -> bool:
        return block.owner in self._friends

    def _force(self, game: Sandbox, block: Block) -> Force:
        # Our own spells to come are paid for in steps, so little of their fire is gain.
        casting = 0.25 if self._is_ours(block) else 1 - self._warded(game, block)
        key = (block, game.board.terrain[self.hex], casting)
        found = None if block.artifact or game.auras else self._known.get(key)
        if found is None:
            found = force_of(game, block, casting).dearer(self.loss_costs.get(block.name, 0.0))
            self._known[key] = found
        return found

    def _warded(self, game: Sandbox, caster: Block) -> float:
        """The share of our blocks that an enemy's spells cannot touch."""
        if not game.rules.units[caster.unit].spells:
            return 0.0
        own = [block for block in game.blocks_at(self.hex) if self._is_ours(block)]
        return add_up(game.spell_proof(block) for block in own) / (len(own) or 1)

    def _with_attrition(self, game: Sandbox, hits: dict[str, float]) -> dict[str, float]:
        """The hits, with the steps that granted effects will take as each round ends."""
        blocks = [block for block in game.blocks_at(self.hex) if block.grants]
        blocks = [block for block in blocks if "on round_end" in game.hooks(block)]
        later = blocks and suppose(game, lambda trial: trial.announce("round_end", hex=self.hex))
        if not later:
            return hits
        hits = dict(hits)
        for block in blocks:
            lost = (block.steps - later.block(block.name).steps) * 0.8 * self.rounds
            hits[block.name] = min(block.steps - 0.5, hits.get(block.name, 0.0) + lost)
        return hits

    def outlook(self, game: Sandbox, hits: dict[str, float] | None = None) -> float:
        """The worth of both camps after the battle, and of the hex. `hits` are about to land."""
        acted, hits = game.acted, self._with_attrition(game, hits or {})
        camps: tuple[list[Force], list[Force]] = ([], [])
        now, value = [0.0, 0.0], 0.0
        for block in game.blocks_at(self.hex):
            theirs, force = not self._is_ours(block), self._force(game, block)
            later = (
                self._force(game, _next_round(block)) if block.grants or block.wielding else force
            )
            share = 1 - hits.get(block.name, 0.0) / block.steps if hits else 1.0
            camps[theirs].append(later if share == 1 else later.times(share))
            if block.name not in acted and not block.aside:
                now[theirs] += force.fire * share
        blocks = game.blocks
        for block in self._first:  # Those that have got away.
            found = blocks.get(block.name)
            if found and found.hex != self.hex:
                force = self._force(game, found)
                value += (force.worth + force.last_worth) * (1 if self._is_ours(found) else -1)
        ours, foes = total(camps[0]), total(camps[1])
        value += ours.worth + ours.last_worth - foes.worth - foes.last_worth
        return value + self._fight(ours, foes, (now[0], now[1]))

    def _fight(self, ours: Force, foes: Force, now: tuple[float, float]) -> float:
        if ours.steps < 0.01 or foes.steps < 0.01:
            return self.prize * (ours.steps >= 0.01)
        if self.attacking:
            won, suffered, dealt = forecast(ours, foes, self.rounds, now)
        else:
            lost, dealt, suffered = forecast(foes, ours, self.rounds, now[::-1])
            won = 1 - lost
        return won * self.prize + foes.loss(dealt) - ours.loss(suffered)

    def worth_of(self, order: Order) -> float:
        """The dice are made to miss, and the hits to be expected are counted instead."""
        trial = tried(self.game, self.player, order, _MISSES)
        if trial and not any(event.kind == "roll" for event in trial.events(None)):
            return self._after(trial, _expected_hits(trial, self.hex, magic=order.verb == "cast"))
        values = [self._after(one, {}) for one in outcomes(self.game, self.player, order)]
        return add_up(values) / len(values) if values else -1e9

    def _after(self, trial: Sandbox, hits: dict[str, float]) -> float:
        value = self.outlook(trial, hits) - self._lost_magic(trial)
        value += hand_lead(trial, self.player)
        if trial.gold != self.game.gold:
            value += self.stakes.gold_lead(trial) - self.stakes.gold_lead(self.game)
        if not self.stakes.cities_only:
            value += self.stakes.standing(trial)
        return value

    def _lost_magic(self, trial: Sandbox) -> float:
        """The doomed often live, so a caster keeps its last step while there is a turn to come."""
        left = trial.blocks
        gone = [b for b in self._first if b.name not in left and self._is_ours(b)]
        casters = [block for block in gone if trial.rules.units[block.unit].spells]
        worth = add_up(force_of(self.game, block).last_worth for block in casters)
        return worth * (40 if self.stakes.turns_left else 4)

    def best(self, orders: Sequence[Order], random: Random) -> Order:
        """Chance settles between spells that the forecast is too rough to tell apart."""
        if len(orders) == 1:
            return orders[0]
        worths = {order: self.worth_of(order) for order in orders}
        free = max((worths[order] for order in orders if order.verb != "cast"), default=-1e9)
        self.gains = {order: worth - free for order, worth in worths.items()}
        for order in orders:
            if order.verb == "cast" and worths[order] > free:
                worths[order] = max(free + 0.01, worths[order] + random.gauss(0, _DOUBT))
        return max(worths, key=worths.__getitem__)

    def gain(self, order: Order) -> float:
        """For an order that takes no turn."""
        return self.worth_of(order) - self._after(self.game, {})

    def precious(self) -> set[str]:
        """The blocks that might leave although the camp stays."""
        return {b.name for b, force in self._forces.items() if force.last_worth >= _PRECIOUS}

    @cached_property
    def _forces(self) -> dict[Block, Force]:
        return {block: self._force(self.game, block) for block in self._first}

    @cached_property
    def _line_up(self) -> tuple[Force, Force, tuple[float, float]]:
        """Our camp and theirs, and the fire that each has left in this round."""
        camps, now, acted = [NOBODY, NOBODY], [0.0, 0.0], self.game.acted
        for block, force in self._forces.items():
            theirs = not self._is_ours(block)
            camps[theirs] = camps[theirs].plus(force)
            now[theirs] += force.fire * (block.name not in acted)
        return camps[0], camps[1], (now[0], now[1])

    def will_to_stay(self, first: Block) -> float:
        """Below 0, the whole camp does better to go, beginning with this block."""
        game, (ours, foes, now) = self.game, self._line_up
        walls = (block for block in self._first if self._is_ours(block) and not game.move(block))
        fixed = total(self._force(game, block) for block in walls)
        others = ours.plus(fixed, -1).plus(self._force(game, first), -1)
        parting = others.loss(min(0.5 * others.steps, 0.5 * now[1])) if others.steps > 0.01 else 0
        going = self._fight(fixed, foes, (fixed.fire, now[1])) - parting
        return self._fight(ours, foes, now) + self.style.tenacity - going

    def should_leave(self, block: Block) -> bool:
        """Either the whole camp does better to go, or this block is too precious to stay."""
        if self.will_to_stay(block) < 0:
            return True
        (ours, foes, now), own = self._line_up, self._force(self.game, block)
        # Hits reach it once the stronger blocks are worn down to its level.
        coming = now[1] + 0.5 * foes.fire * (self.rounds > 1)
        if own.last_worth < _PRECIOUS or coming <= ours.steps - ours.blocks:
            return False
        without = self._fight(ours.plus(own, -1), foes, (now[0] - own.fire, now[1]))
        return without + 0.3 * own.last_worth > self._fight(ours, foes, now)

    def should_dispel(self, order: Order) -> bool:
        game = self.game
        assert game.casting
        block, level = game.block(order.args[0]), game.rules.spells[game.casting].level
        stopped = tried(game, self.player, order, _MISSES)
        allowed = tried(game, self.player, DONE, _MISSES)
        decision = game.decision(self.player)
        option = decision and decision.narrow(order)
        if option is None or block.steps <= option.steps or stopped is None or allowed is None:
            return False
        suffered = self.outlook(allowed, _expected_hits(allowed, self.hex, magic=True))
        harm = self.outlook(game) - suffered
        cost = self.outlook(game) - self.outlook(stopped)
        return harm * max(0, 4 - level) / 6 > cost


def _next_round(block: Block) -> Block:
    lasting = tuple(grant for grant in block.grants if grant.lasts != "round")
    return block._replace(grants=lasting, wielding=None)


def _expected_hits(game: Sandbox, hex_: str, *, magic: bool) -> dict[str, float]:
    """Spread over the blocks aimed at, for all the shots in the game's events."""
    hits: dict[str, float] = {}
    for kind, data in game.events(None):
        if kind not in ("fire", "strike") or data["firepower"] > 5:
            continue
        aimed = data.get("targets")
        striker = game.block(data["block"]).owner if data["block"] else None
        victims = [
            block
            for block in game.blocks_at(hex_)
            if (
                block.name in aimed
                if aimed is not None
                else not striker or game.opposed(striker, block.owner, hex_)
            )
            and not (magic and game.spell_proof(block))
        ]
        steps = add_up(block.steps for block in victims)
        expected = len(data["dice"]) * data["firepower"] / 6
        for block in victims:
            most = block.steps - (0.5 if magic else 0.1)
            hits[block.name] = min(most, hits.get(block.name, 0.0) + expected * block.steps / steps)
    return hits


def hit_cost(game: Sandbox, block: Block) -> float:
    force = force_of(game, block)
    return (force.worth + 3 * force.fire) / block.steps + force.last_worth / block.steps**3


def plain_victim(
    earlier: Sandbox, player: str, hex_: str | None, hits: Sequence[Order]
) -> Order | None:
    """The player's block that is cheapest to have hit, however many steps they have lost since."""
    blocks = [earlier.blocks.get(order.args[0]) for order in hits]
    own = [block.standing_at(hex_) for block in blocks if hex_ and block and block.owner == player]
    if len(own) < len(hits):
        return None
    weak, strong = (
        min(range(len(own)), key=lambda at: hit_cost(earlier, own[at].with_steps(steps)))
        for steps in (1, min(block.steps for block in own))
    )
    return hits[weak] if weak == strong else None


def best_retreat(game: Sandbox, player: str, retreats: Sequence[Order]) -> Order | None:
    """The best of the retreats that overstack nothing: to a city, to friends, away from enemies."""

    def safety(order: Order) -> float:
        hex_ = order.args[-1]
        city, near = game.board.cities.get(hex_), game.board.neighbours[hex_]
        foes = add_up(game.has_enemy(other, player) for other in near)
        return (2 + city.value if city else 0) + len(game.stacks.get(hex_, ())) - foes

    roomy = [order for order in retreats if has_room(game, player, order.args[-1])]
    return max(roomy, key=safety, default=None)

"""What a spell or action does for a plan that is already made, without making it again."""

from collections.abc import Iterable

from wkrules import Block, Order, Sandbox, distance
from wkrules.bots import goals
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import NOBODY, Force, force_of, total
from wkrules.bots.planning import Lures, Plan
from wkrules.bots.survey import Survey

_DETOUR = 8
_NEAR = 3
"""How far from a change to the map a block may be, and still gain by it this turn."""


def alters_rules(game: Sandbox, trial: Sandbox) -> bool:
    """Whether blocks that are themselves unchanged may now move or fight otherwise."""
    return (
        trial.map_changes != game.map_changes
        or tuple(trial.auras) != tuple(game.auras)
        or trial.variables != game.variables
        or trial.face_up != game.face_up
    )


class Prospects:
    """Each method takes the game as it would be after the spell or action."""

    def __init__(self, survey: Survey, plan: Plan, targets: dict[str, float], lures: Lures) -> None:
        self.survey, self.targets, self.lures = survey, targets, lures
        self.game, self.player = survey.game, survey.player
        self.moves = {order.args[0]: order for order in plan.orders}
        self.ends = {block.name: block.hex for block in self.game.blocks_of(self.player)}
        """Where the plan leaves each block."""
        self.ends |= {name: order.args[-1] for name, order in self.moves.items()}
        self._marches: dict[tuple[Sandbox, str], dict[str, list[str]]] = {}

    def _changed(self, trial: Sandbox) -> list[str]:
        """The player's blocks that are new, gone or different."""
        old, new = self.game.blocks, trial.blocks
        names = dict.fromkeys((*self.ends, *(b.name for b in trial.blocks_of(self.player))))
        used = trial.moved - self.game.moved
        return [name for name in names if old.get(name) != new.get(name) or name in used]

    def as_planned(self, trial: Sandbox) -> float:
        """The gain in the hexes where the blocks are to stand, if the plan is kept."""
        ends, changed = dict(self.ends), self._changed(trial)
        for name in changed:
            block, move = trial.blocks.get(name), self.moves.get(name)
            if block is None or block.owner != self.player:
                ends.pop(name, None)
            elif move is None or not self._allows(trial, move):
                ends[name] = block.hex
        hexes = [hex_ for name in changed for hex_ in (self.ends.get(name), ends.get(name)) if hex_]
        if alters_rules(self.game, trial):
            hexes += [hex_ for hex_ in ends.values() if hex_ in self.survey.foes]
        gain = add_up(
            self._value(trial, ends, hex_) - self._value(self.game, self.ends, hex_)
            for hex_ in dict.fromkeys(hexes)
        )
        for name in changed:
            if name in ends and ends[name] != self.ends.get(name, ends[name]):
                now, planned = self._places(trial.blocks[name], (ends[name], self.ends[name]))
                gain += now - planned
        return gain

    def _allows(self, game: Sandbox, order: Order) -> bool:
        """By any route."""
        if order.verb != "move":
            return not game.check(self.player, order)
        return order.args[-1] in self._entries(game, order.args[0])

    def _entries(self, game: Sandbox, name: str) -> dict[str, list[str]]:
        """For each hex that a block can march to, the hexes that it could enter from."""
        found = self._marches.get((game, name))
        if found is None:
            found = self._marches[game, name] = {}
            if block := game.blocks.get(name):
                found[block.hex] = [block.hex]
                for order in game.legal_orders(self.player, verb="move", block=name):
                    args = order.args
                    found.setdefault(args[-1], []).append(args[-2] if args[2:] else block.hex)
        return found

    def _value(self, game: Sandbox, ends: dict[str, str], hex_: str) -> float:
        there = [game.block(name) for name, end in ends.items() if end == hex_]
        if hex_ not in self.survey.foes:  # What lasts a turn is wasted unless there is a battle.
            there = [self._without_blessings(block) for block in there]
        force = total(self._force(game, block, hex_) for block in there)
        return self.survey.value(hex_, force.plus(self.survey.allies.get(hex_, NOBODY)))

    def _without_blessings(self, block: Block) -> Block:
        old = self.game.blocks.get(block.name, block).grants
        kept = tuple(grant for grant in block.grants if grant in old or grant.lasts != "turn")
        return block._replace(grants=kept)

    def _force(self, game: Sandbox, block: Block, hex_: str) -> Force:
        if game is self.game:
            return self.survey.force(block, hex_)
        force = force_of(game, block.standing_at(hex_))
        return force.dearer(self.survey.loss_costs.get(block.name, 0.0))

    def _places(self, block: Block, hexes: Iterable[str]) -> list[float]:
        """What each hex is worth to a block on its way somewhere."""
        old = self.game.blocks[block.name]
        table = goals.heading(self.game, block.unit, old.hex, self.targets)
        pull = self.survey.style.pull * bool(self.survey.stakes.turns_left)
        march, lure = pull * force_of(self.game, old).worth, self.lures.get(block.name, {})
        return [lure.get(h, 0.0) - (march * (table[h] or 1) if table else 0) for h in hexes]

    def promise(self, trial: Sandbox, actor: str) -> float:
        """The most that a new plan seems able to add: by a new attack, or by a quicker march."""
        game = self.game
        changed = [trial.blocks[name] for name in self._changed(trial) if name in trial.blocks]
        able = [block for block in changed if self._is_abler(block)]
        if alters_rules(game, trial):
            at = game.blocks[actor].hex if actor in game.blocks else None
            own = trial.blocks_of(self.player)
            able = [block for block in own if at is None or distance(at, block.hex) <= _NEAR]
        names, attacks = [block.name for block in able], [0.0]
        reached = set[str]().union(*(self._entries(trial, name) for name in names))
        for hex_ in {**self.survey.foes, **game.control} if able else ():
            if hex_ in reached and (hex_ in self.survey.foes or self._is_open_city(hex_)):
                attack = self._attack(trial, hex_, names)
                if attack > max(attacks):
                    attacks.append(attack - max(0, self._attack(game, hex_, names)))
        return max(attacks) + add_up(self._further(trial, block) for block in able)

    def is_used(self, plan: Plan) -> bool:
        """Whether a new plan makes an attack or a move that the old one did not or could not."""
        return any(
            order.args[0] not in self.ends
            or (order.args[-1] in self.survey.foes and order.args[-1] != self.ends[order.args[0]])
            or not self._allows(self.game, order)
            for order in plan.orders
        )

    def _is_abler(self, block: Block) -> bool:
        old = self.game.blocks.get(block.name)
        return not old or block.steps > old.steps or block != old.with_steps(block.steps)

    def _is_open_city(self, hex_: str) -> bool:
        holder = self.game.control.get(hex_, self.player)
        return holder is None or self.game.sides[holder] != self.game.sides[self.player]

    def _attack(self, game: Sandbox, hex_: str, names: list[str]) -> float:
        """The worth of a hex with those planned for it, and as many of these as can get in."""
        force = self.survey.allies.get(hex_, NOBODY)
        entries = {name: ways for name in names if (ways := self._entries(game, name).get(hex_))}
        for name, end in self.ends.items():
            if end == hex_ and name not in entries and name in game.blocks:
                force = force.plus(self._force(game, game.blocks[name], hex_))
        used: list[str] = []
        for name in sorted(entries, key=lambda name: -game.blocks[name].steps):
            for entry in entries[name]:
                if entry == hex_ or used.count(entry) < game.hexside_room(entry, hex_, self.player):
                    used.append(entry)
                    force = force.plus(self._force(game, game.blocks[name], hex_))
                    break
        return self.survey.value(hex_, force)

    def _further(self, trial: Sandbox, block: Block) -> float:
        """What a block gains by the best hex that it could not have reached."""
        name, foes = block.name, self.survey.foes
        before, after = self._entries(self.game, name), self._entries(trial, name)
        new = [hex_ for hex_ in after if hex_ not in before and hex_ not in foes]
        if name not in self.ends or not new:
            return 0.0
        *places, planned = self._places(block, [*new, self.ends[name]])
        return max(0.0, max(places) - planned)

    def is_cut_off(self, block: Block) -> bool:
        """Whether no march would bring it to any of the places that the army is making for."""
        return bool(self.targets) and all(
            goals.distances(self.game, block.unit, goal)[block.hex]
            > distance(block.hex, goal) + _DETOUR
            for goal in self.targets
        )

    def idle_gold(self, game: Sandbox, city: str) -> float:
        """The coins that a city could not spend at its next building."""
        there = [game.block(name) for name, end in self.ends.items() if end == city]
        wants = add_up((game.max_steps(b) - b.steps) * game.step_cost(b) for b in there if b.steps)
        room = min(2, game.stacking_limit(city, self.player) - len(there))
        prices = [most * cost for most, cost in game.offers(self.player, city).values()]
        recruits = add_up(sorted(prices)[len(prices) // 2 :][: max(0, room)])
        cities = game.board.cities
        others = [h for h, who in game.control.items() if who == self.player and h != city]
        rival = max((game.gold[h] + cities[h].value for h in others), default=0)
        wants += max(0, recruits - rival)  # The richest of the others draws on the pool too.
        threat = self.survey.threat(city).steps * self.survey.enemy_to_move
        is_left = not there and city not in self.survey.homes
        if is_left or city in self.survey.foes or threat > add_up(b.steps for b in there) + 1:
            wants = 0  # It may well fall first.
        income = cities[city].value * (game.phase != "build")
        return min(game.gold[city], max(0, game.gold[city] + income - wants))

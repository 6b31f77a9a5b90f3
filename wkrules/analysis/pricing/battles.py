"""Battles that differ only in one block: the same ground, the same troops and the same dice."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple
from zlib import crc32

from wkrules.analysis.pricing.ground import (
    PLAIN,
    THEM,
    US,
    Ground,
    begin,
    default,
    open_to,
    step_lead,
)
from wkrules.engine import Given, Opening, Order, ScriptedGame
from wkrules.errors import WkrulesError

_HEX_WORTH = 1
"""In steps."""
_LATE_ROUND = 3
_NO_WAY: list[str | None] = [None]
_TURNS = 4
"""Battles fall on any of the first so many, for the sake of cycles such as the moon."""
_MOST_ORDERS = 2_000
"""Where the rules set no limit to the rounds, two camps that cannot hit would fight for ever."""


class Policy(NamedTuple):
    """How the stand-in uses the orders that its ability gives it."""

    when: str = "never"
    """`never`, `once`, `always` or `late`."""
    aims_high: bool = True
    """Whether it picks the strongest blocks, or the weakest."""


class Fought(NamedTuple):
    lead: int
    """Our steps left less theirs, and something for the hex."""
    gold: int
    """On the whole map."""
    uses: int


class Battles:
    def __init__(self, ground: Ground, walls: Sequence[str]) -> None:
        """`walls` are the units that cannot move, one of which may help to hold a city."""
        self._walls, boards = walls, [tile.board for tile in ground.tiles]
        fields = [
            (at, hex_, ways)
            for at, tile in enumerate(ground.tiles)
            for hex_ in open_to(tile, tile.board.hexes)
            if len(ways := _ways_in(tile, hex_)) > 2
        ]
        if not fields:
            raise WkrulesError("error: cannot price, since no tile has ground to fight on")
        self._cities = [f for f in fields if f[1] in boards[f[0]].cities] or fields
        terrain = ground.rules.terrain
        kinds = ([f for f in fields if boards[f[0]].terrain[f[1]] == t] for t in terrain)
        self._by_terrain = list(filter(None, kinds))

    def fight(self, ground: Ground, seed: int, number: int, policy: Policy) -> Fought | None:
        """With 0 steps there is no stand-in. None if it cannot be in that battle."""
        random = Random(f"{seed} {number}")
        # Games are about cities, so half the battles are for one. The rest take each terrain.
        country = self._by_terrain[number // 4 % len(self._by_terrain)]
        place, field, ways = random.choice(self._cities if number // 2 % 2 else country)
        tile, steps = ground.tiles[place], ground.body.steps
        game, attacker, defender = tile.fork(), *((US, THEM), (THEM, US))[number % 2]
        sizes = {US: random.randint(2, 3)}
        sizes[THEM] = random.randint(sizes[US], 4)
        # The attackers need ways to retreat by, and leave the defenders one.
        entries = {attacker: cycle(ways[1:]), defender: cycle(_NO_WAY)}
        for side in (defender, attacker):
            units = random.choices(ground.troops, k=sizes[side])
            if self._walls and side == defender and field in tile.board.cities:
                units[0] = random.choice([random.choice(self._walls), units[0], units[0]])
            for at, unit in enumerate(units):
                strength = random.randint(2, 5)
                _add(game, unit, side, f"{side}-{at}", field, next(entries[side]), strength)
            if side == US and steps:
                if not ground.add_stand_in(game, field, steps, next(entries[side])):
                    return None
        dice = random.getrandbits(32) << 32
        game.set_dice(seed=dice)
        begin(game, random.randint(1, _TURNS))
        orders = _Orders(game, ground, policy, dice)
        turn = game.turn
        game.run(orders.next, lambda: orders.is_spent or game.turn > turn or not game.battles)
        holds = US in game.occupants.get(field, ())
        return Fought(step_lead(game) + _HEX_WORTH * holds, sum(game.gold.values()), orders.uses)


def _ways_in(game: Opening, hex_: str) -> list[str | None]:
    steps = game.exits(game.trial_block(PLAIN, US, hex_), hex_)
    ways = [way for way, step in steps.items() if not step.closed and way not in game.board.cities]
    return [*open_to(game, ways)]


def _add(
    game: Opening, unit: str, side: str, name: str, field: str, entry: str | None, steps: int
) -> None:
    trial = game.trial_block(unit, side, field)
    if game.stands(trial, field):
        block = game.new_block(unit, side, min(steps, game.max_steps(trial)), name)
        game.add_fighter(block, field, entry)


class _Orders:
    """Every block fires, and a tied hit goes to the worst shot. No cost is looked at."""

    def __init__(self, game: ScriptedGame, ground: Ground, policy: Policy, dice: int) -> None:
        self._game, self._ground, self._policy, self._dice = game, ground, policy, dice
        self._used: set[tuple[str, int, str]] = set()
        self._given = 0

    @property
    def uses(self) -> int:
        return len(self._used)

    @property
    def is_spent(self) -> bool:
        return self._given > _MOST_ORDERS

    def next(self) -> Given:
        game = self._game
        self._given += 1
        player, order = default(game)
        if order.verb == "hit":
            return player, min(game.legal_orders(player, verb="hit"), key=self._firepower)
        if player == US and order.verb == "choose":
            order = self._aimed(game.legal_orders(US, verb="choose"))
        elif player == US:
            order = self._own_order() or order
        if order.args:
            # A block has its own dice for each round, whatever was rolled before it.
            whose = crc32(f"{order.args[0]} {game.round}".encode())
            game.set_dice(seed=self._dice + whose, rolls=0)
        return player, order

    def _own_order(self) -> Order | None:
        game, when = self._game, self._policy.when
        if when == "never" or (when == "once" and self._used):
            return None
        if when == "late" and game.round < _LATE_ROUND:
            return None
        orders = self._ground.own_orders(game, "subject")
        orders = [o for o in orders if (game.phase, game.round, o.verb) not in self._used]
        if not orders:
            return None
        order = self._aimed(orders)
        self._used.add((game.phase, game.round, order.verb))
        return order

    def _aimed(self, orders: Sequence[Order]) -> Order:
        blocks, sign = self._game.blocks, 1 if self._policy.aims_high else -1

        def appeal(order: Order) -> tuple[int, int]:
            named = [blocks[word] for word in order.args if word in blocks]
            fire = sum(b.steps * self._game.rules.units[b.unit].rating.firepower for b in named)
            return len(order.args), sign * fire

        return max(orders, key=appeal)

    def _firepower(self, hit: Order) -> int:
        return self._game.rules.units[self._game.block(hit.args[0]).unit].rating.firepower

"""A whole phase's movement at once.

Every block starts where it is. A mission sends some of them to one hex; the best mission is taken,
and then the best with the blocks that are left. So an attack that needs four blocks is found,
although none of them gains by going alone.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import starmap
from typing import NamedTuple

from wkrules import Block, Order, Sandbox
from wkrules.bots import goals
from wkrules.bots.arithmetic import add_up
from wkrules.bots.forces import NOBODY, Force
from wkrules.bots.survey import Survey
from wkrules.bots.verdict import Verdict

Lures = Mapping[str, Mapping[str, float]]
"""By block and hex, what standing there is worth apart from the fighting."""
Passage = tuple[str, str]
"""A hexside to attack across, or a port twice over: something that lets only so many through."""
_TRAVEL = ("sail", "move", "enter", "regroup")
_SLIGHT = 0.05
_FRUGAL = 0.22
"""From 0, which takes the greatest gain first, to 1, which takes the greatest for each block."""
_SURE = 0.98
_PIVOTAL = 0.25
"""How much more the game must turn on a city than a plan supposed, for another to be made."""


class Plan(NamedTuple):
    orders: tuple[Order, ...]
    value: float
    """Of the map once they are carried out, and of the way that the blocks have come."""


def plan(
    survey: Survey, targets: dict[str, float], lures: Lures, since: Sandbox | None = None
) -> Plan:
    """With `since`, it is made only for its value, and the way is measured from there."""
    game, stakes = survey.game, survey.stakes
    planner = _Planner(survey, targets, lures, since or game)
    usual = Plan(planner.plan(survey.for_planning(survey.prizes)), planner.worth(survey))
    if stakes.cities_only and not since and not game.battle:
        verdict = Verdict(game, stakes.side, is_last_turn=not stakes.turns_left)
        if verdict.is_at_hand():
            return Plan(_for_the_win(planner, survey, verdict, usual), usual.value)
    return usual


def _for_the_win(
    planner: "_Planner", survey: Survey, verdict: Verdict, first: Plan
) -> tuple[Order, ...]:
    """Plans again, with each city priced by how far the game turns on it."""
    win = survey.stakes.win
    usual = 1.0 if survey.stakes.turns_left else 0.1  # At the very end, little else counts.
    chances = survey.chances(planner.stacks)
    expected, best = verdict.expected(chances), first.orders
    most, planned = usual * first.value + win * expected, dict.fromkeys(chances, 0.0)
    # A city that this plan makes needless may be all that is needed if nobody moves.
    for basis in (chances, None):
        if expected > _SURE:
            break
        pivots = verdict.pivots(basis or survey.chances(planner.unmoved_stacks))
        if all(pivots[hex_] < planned[hex_] + _PIVOTAL for hex_ in pivots):
            continue
        prizes = {hex_: usual * prize + win * pivots[hex_] for hex_, prize in survey.prizes.items()}
        orders, planned = planner.plan(survey.for_planning(prizes)), pivots
        result = verdict.expected(survey.chances(planner.stacks))
        if (worth := usual * planner.worth(survey) + win * result) > most:
            best, most, expected = orders, worth, result
    return best


class _Planner:
    def __init__(
        self, survey: Survey, targets: dict[str, float], lures: Lures, since: Sandbox
    ) -> None:
        self.survey, self.game, self.lures = survey, survey.game, lures
        game, player = survey.game, survey.player
        self.ways: dict[str, dict[str, list[Order]]] = defaultdict(lambda: defaultdict(list))
        """By hex, then by block."""
        self.blocks = {block.name: block for block in game.blocks_of(player)}
        self.free: dict[str, str] = {}
        """The blocks that may yet be sent, each with a hex that it is at or near."""
        for verb in _TRAVEL:
            for order in game.legal_orders(player, verb=verb):
                name, hex_ = order.args[0], order.args[-1]
                self.ways[hex_][name].append(order)
                if name not in self.free:
                    self.blocks[name] = game.block(name)
                    self.free[name] = self.blocks[name].hex or hex_
        self.stacks = dict(survey.allies)
        for block in game.blocks_of(player):
            there = self.stacks.get(block.hex, NOBODY)
            self.stacks[block.hex] = there.plus(survey.force(block, block.hex))
        self.values: dict[str, float] = {}
        self.leaving: dict[str, float] = {}
        """What it costs for each free block to leave its hex."""
        self.rests: dict[str, Force] = {}
        """What each of them would leave behind."""
        self.passages: dict[Passage, int] = {}
        self.spare = {hex_: self._unpinned(hex_) for hex_ in game.battles}
        pull = survey.style.pull * bool(survey.stakes.turns_left)
        self.headings: dict[str, tuple[Mapping[str, int], float]] = {}
        for name, block in self.blocks.items():
            origin = self.free.get(name, block.hex)
            table = goals.heading(game, block.unit, origin, targets)
            self.headings[name] = (table, pull * survey.force(block, origin).worth)
        self.here = {name: self._lure(name, b.hex) for name, b in self.blocks.items()}
        self.pulls = {hex_: self._pulls(hex_) for hex_ in self.ways}
        self.start = add_up(
            self._lure(n, since.blocks.get(n, b).hex) for n, b in self.blocks.items()
        )
        self.unmoved_stacks, self._unmoved = self.stacks, (self.free, self.spare, self.here)

    def _unpinned(self, hex_: str) -> int:
        game, player = self.game, self.survey.player
        if not game.rules.options.get("pinning") or game.phase != "move":
            return len(self.blocks)
        return add_up(
            -game.pins(block)
            if game.opposed(player, block.owner, hex_)
            else block.name not in game.arrived
            for block in game.blocks_at(hex_)
        )

    def _lure(self, name: str, hex_: str) -> float:
        if not hex_:  # Anywhere is better than waiting.
            return -30.0
        table, pull = self.headings[name]
        value = pull * (3 - (table[hex_] or 1)) if table else 0.0
        return value + self.lures[name].get(hex_, 0.0) if name in self.lures else value

    def _pulls(self, hex_: str) -> list[tuple[str, float]]:
        """Each block that can go to a hex, and what it gains by the place alone."""
        here, lure = self.here, self._lure
        return [(name, lure(name, hex_) - here[name]) for name in self.ways[hex_]]

    def _value(self, hex_: str) -> float:
        found = self.values.get(hex_)
        if found is None:
            found = self.values[hex_] = self.survey.value(hex_, self.stacks.get(hex_, NOBODY))
        return found

    def _price_leaving(self) -> None:
        """For the free blocks that have no price yet, or whose stack has changed."""
        for name in self.free:
            if name not in self.leaving:
                block, cost = self.blocks[name], 0.0
                if block.hex:
                    rest = self.rests[name] = self._without(block)
                    cost = self._value(block.hex) - self.survey.value(block.hex, rest)
                self.leaving[name] = cost

    def _passages(self, order: Order) -> Sequence[Passage]:
        verb, args = order.verb, order.args
        origin, hex_ = self.blocks[args[0]].hex, args[-1]
        if verb == "sail":
            return ((origin, origin), (hex_, hex_))
        if verb == "move" and hex_ in self.survey.foes:
            return ((args[-2] if len(args) > 2 else origin, hex_),)
        return ()

    def _room(self, passage: Passage) -> int:
        if passage not in self.passages:
            origin, hex_ = passage
            if origin == hex_:
                self.passages[passage] = self.game.port_room(hex_)
            else:
                self.passages[passage] = self.game.hexside_room(origin, hex_, self.survey.player)
        return self.passages[passage]

    def _way_in(self, orders: list[Order], used: list[Passage]) -> Order | None:
        """Of a block's ways, the last is the longest, and so the one that fewest others have."""
        for order in reversed(orders):
            passages = self._passages(order)
            for passage in passages:
                if used.count(passage) >= self._room(passage):
                    break
            else:
                used += passages
                return order
        return None

    def _mission(self, hex_: str) -> tuple[float, list[Order]]:
        """The blocks best sent to a hex, and the gain."""
        survey, ways, leaving = self.survey, self.ways[hex_], self.leaving
        matters = hex_ in survey.foes or hex_ in survey.prizes
        ranked: list[tuple[float, int, Block, Force, float]] = []
        for name, lure in self.pulls[hex_]:
            if name in leaving and ((alone := lure - leaving[name]) > _SLIGHT or matters):
                block = self.blocks[name]
                force = survey.force(block, hex_)
                might = force.steps + 3 * force.fire if matters else 0
                ranked.append((-alone - 0.6 * might, len(ranked), block, force, lure))
        if not ranked:
            return 0.0, []
        ranked.sort()
        stack, room = self.stacks.get(hex_, NOBODY), survey.room(hex_)
        left: dict[str, tuple[Force, float, int]] = {}
        used: list[Passage] = []
        orders: list[Order] = []
        spent, best, count = self._value(hex_), 0.0, 0
        for _, _, block, force, lure in ranked:
            origin = block.hex
            if stack.blocks > room - 0.5:
                break
            if origin in left and left[origin][2] >= self.spare.get(origin, 99):
                continue
            if origin not in left and self.spare.get(origin, 1) < 1:
                continue
            order = self._way_in(ways[block.name], used)
            if order is None:
                continue
            orders.append(order)
            if origin in left:
                before, was, gone = left[origin]
                rest = before.plus(survey.force(block, origin), -1)
                left[origin] = (rest, survey.value(origin, rest), gone + 1)
                spent += was - left[origin][1]
            elif origin:
                cost, rest = leaving[block.name], self.rests[block.name]
                left[origin] = (rest, self._value(origin) - cost, 1)
                spent += cost
            spent -= lure
            stack = stack.plus(force)
            gain = survey.value(hex_, stack) - spent
            if gain > best + _SLIGHT:
                best, count = gain, len(orders)
        return best, orders[:count]

    def _without(self, block: Block) -> Force:
        return self.stacks[block.hex].plus(self.survey.force(block, block.hex), -1)

    def _send(self, order: Order) -> None:
        block, hex_ = self.blocks[order.args[0]], order.args[-1]
        for passage in self._passages(order):
            self.passages[passage] -= 1
        if block.hex:
            self.stacks[block.hex] = self._without(block)
        if block.hex in self.spare:
            self.spare[block.hex] -= 1
        self.stacks[hex_] = self.stacks.get(hex_, NOBODY).plus(self.survey.force(block, hex_))
        self.here[block.name] = self._lure(block.name, hex_)
        del self.free[block.name]
        self.leaving.pop(block.name, None)
        for changed in (block.hex, hex_):
            self.values.pop(changed, None)
            for name in self.game.stacks.get(changed, ()):
                self.leaving.pop(name, None)

    def plan(self, survey: Survey) -> tuple[Order, ...]:
        """Afresh each time. `survey` is the first one, with any prices."""
        self.survey, self.values, self.leaving, self.passages = survey, {}, {}, {}
        free, spare, here = self._unmoved
        self.free, self.spare, self.here = {**free}, {**spare}, {**here}
        self.stacks = {**self.unmoved_stacks}
        self._price_leaving()
        orders: list[Order] = []
        for _ in range(2):  # The first missions may free or expose blocks for others.
            before = len(orders)
            orders += self._take_missions()
            if len(orders) == before or not self.free:
                break
        orders.sort(key=lambda order: order.verb != "sail")  # While the ports are still held.
        return tuple(orders)

    def worth(self, survey: Survey) -> float:
        """Of the map as the last plan leaves it, and of the way that the blocks have come."""
        stacks = self.stacks | {h: NOBODY for h in survey.prizes if h not in self.stacks}
        held = add_up(starmap(survey.value, stacks.items()))
        return held + add_up(self.here.values()) - self.start

    def _take_missions(self) -> list[Order]:
        """A mission is worked out only when it comes to the top, or if there is a prize or foe."""
        taken: list[Order] = []
        queue: list[tuple[float, int, str, int, list[Order]]] = []

        def weigh(place: int, hex_: str) -> None:
            gain, orders = self._mission(hex_)
            if orders:
                heappush(queue, (-gain / len(orders) ** _FRUGAL, place, hex_, len(taken), orders))

        leaving = self.leaving
        for place, (hex_, pulls) in enumerate(self.pulls.items()):
            if hex_ in self.survey.foes or hex_ in self.survey.prizes:
                weigh(place, hex_)
                continue
            gains, count = 0.0, 0
            for name, lure in pulls:
                if name in leaving and (alone := lure - leaving[name]) > _SLIGHT:
                    gains, count = gains + alone, count + 1
            if count:
                heappush(queue, (-gains / count**_FRUGAL, place, hex_, -1, []))
        while queue and self.free:
            _, place, hex_, known, orders = heappop(queue)
            if known == len(taken):
                for order in orders:
                    self._send(order)
                self._price_leaving()
                taken += orders
            else:
                weigh(place, hex_)
        return taken

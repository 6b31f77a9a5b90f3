"""A whole phase's movement at once.

Every block starts where it is. A mission sends some of them to one hex; the best mission is taken,
and then the best with the blocks that are left. So an attack that needs four blocks is found,
although none of them gains by going alone.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import starmap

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
_WAITING = -30.0
"""For a block that has yet to enter: anywhere is better."""
_SURE = 0.98
_PIVOTAL = 0.25
"""How much more the game must turn on a city than a plan supposed, for another to be made."""


@dataclass
class Plan:
    orders: tuple[Order, ...]
    survey: Survey
    stacks: dict[str, Force]
    """The side's, once the orders are carried out."""
    marched: float
    """The worth of the way that the blocks have come."""

    @cached_property
    def value(self) -> float:
        stacks = dict.fromkeys(self.survey.prizes, NOBODY) | self.stacks
        return add_up(starmap(self.survey.value, stacks.items())) + self.marched


def plan(
    survey: Survey, targets: dict[str, float], lures: Lures, since: Sandbox | None = None
) -> Plan:
    """With `since`, it is made only for its value, and the way is measured from there."""
    game, stakes = survey.game, survey.stakes
    planner = _Planner(survey, targets, lures, since or game)
    usual = planner.plan(survey.prizes)
    if stakes.cities_only and not since and not game.battle:
        verdict = Verdict(game, stakes.side, is_last_turn=not stakes.turns_left)
        if verdict.is_at_hand():
            usual.orders = _for_the_win(planner, survey, verdict, usual)
    return usual


def _for_the_win(
    planner: "_Planner", survey: Survey, verdict: Verdict, first: Plan
) -> tuple[Order, ...]:
    """Plans again, with each city priced by how far the game turns on it."""
    win = survey.stakes.win
    usual = 1.0 if survey.stakes.turns_left else 0.1  # At the very end, little else counts.
    chances = survey.chances(first.stacks)
    expected, best = verdict.expected(chances), first.orders
    most, planned = usual * first.value + win * expected, dict.fromkeys(chances, 0.0)
    # At the very end, a city that this plan makes needless may be all it needs if nobody moves.
    for basis in (chances,) if survey.stakes.turns_left else (chances, None):
        if expected > _SURE:
            break
        others = [] if basis else [planner.standing_still()]
        pivots = verdict.pivots(basis or survey.chances(planner.unmoved_stacks))
        if any(pivots[hex_] >= planned[hex_] + _PIVOTAL for hex_ in pivots):
            prizes = {h: usual * prize + win * pivots[h] for h, prize in survey.prizes.items()}
            others, planned = [planner.plan(prizes), *others], pivots
        for other in [other for other in others if other.stacks != first.stacks]:
            result = verdict.expected(survey.chances(other.stacks))
            if (worth := usual * other.value + win * result) > most:
                best, most, expected = other.orders, worth, result
    return best


class _Planner:
    def __init__(
        self, survey: Survey, targets: dict[str, float], lures: Lures, since: Sandbox
    ) -> None:
        self.survey = self._first_survey = survey
        game, player = survey.game, survey.player
        self.game, self.lures = game, lures
        own = game.blocks_of(player)
        self.blocks = {block.name: block for block in own}
        self.ways: dict[str, dict[str, list[Order]]] = {}
        """For each block that can go anywhere, by hex."""
        verbs = game.verbs(player)
        for verb in _TRAVEL:
            if verb in verbs:
                self._note_ways(game.legal_orders(player, verb=verb))
        self.unmoved_stacks = dict(survey.allies)
        self._at_home = {block.name: survey.force(block, block.hex) for block in own}
        for block in own:
            force, there = self._at_home[block.name], self.unmoved_stacks.get(block.hex)
            self.unmoved_stacks[block.hex] = there.plus(force) if there else force
        self._spare = {hex_: self._unpinned(hex_) for hex_ in game.battles}
        self.pulls: dict[str, dict[str, float]] = defaultdict(dict)
        """By hex, each block that can go there, and what it gains by the place alone."""
        self._marched = 0.0
        for name, block in self.blocks.items():
            start = since.blocks.get(name, block).hex
            if name in self.ways or start != block.hex:
                self._note_pulls(block, start, targets)

    def _note_ways(self, orders: Sequence[Order]) -> None:
        last = None
        for order in orders:
            args = order.args
            if args[0] != last:
                last = args[0]
                ways = self.ways.setdefault(last, {})
                self.blocks[last] = self.game.block(last)
            hex_ = args[-1]
            ways[hex_] = [*ways[hex_], order] if hex_ in ways else [order]

    def _note_pulls(self, block: Block, start: str, targets: dict[str, float]) -> None:
        survey, name, pulls = self.survey, block.name, self.pulls
        hexes = self.ways.get(name, {})
        origin = block.hex or next(iter(hexes))
        table = goals.heading(self.game, block.unit, origin, targets)
        pull = survey.style.pull * survey.force(block, origin).worth
        places = [*hexes, *filter(None, (block.hex, start))]
        if table and survey.stakes.turns_left:
            worth = {hex_: pull * (3 - (table[hex_] or 1)) for hex_ in places}
        else:
            worth = dict.fromkeys(places, 0.0)
        for hex_ in worth.keys() & (lure := self.lures.get(name, {})):
            worth[hex_] += lure[hex_]
        here = worth.get(block.hex, _WAITING)
        self._marched += here - worth.get(start, _WAITING)
        for hex_ in hexes:
            pulls[hex_][name] = worth[hex_] - here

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

    def _value(self, hex_: str) -> float:
        found = self.values.get(hex_)
        if found is None:
            found = self.values[hex_] = self.survey.value(hex_, self.stacks.get(hex_, NOBODY))
        return found

    def _price_leaving(self, names: Iterable[str]) -> None:
        for name in names:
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
        survey, leaving, spare = self.survey, self.leaving, self.spare
        matters = hex_ in survey.foes or hex_ in survey.prizes
        ranked: list[tuple[float, int, Block, Force, float]] = []
        for name, lure in self.pulls[hex_].items():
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
            name, origin = block.name, block.hex
            if stack.blocks > room - 0.5:
                break
            if origin in spare and (left[origin][2] if origin in left else 0) >= spare[origin]:
                continue
            order = self._way_in(self.ways[name][hex_], used)
            if order is None:
                continue
            orders.append(order)
            if origin in left:
                before, was, gone = left[origin]
                rest = before.plus(self._at_home[name], -1)
                left[origin] = (rest, survey.value(origin, rest), gone + 1)
                spent += was - left[origin][1]
            elif origin:
                cost, rest = leaving[name], self.rests[name]
                left[origin] = (rest, self._value(origin) - cost, 1)
                spent += cost
            spent -= lure
            stack = stack.plus(force)
            gain = survey.value(hex_, stack) - spent
            if gain > best + _SLIGHT:
                best, count = gain, len(orders)
        return best, orders[:count]

    def _without(self, block: Block) -> Force:
        return self.stacks[block.hex].plus(self._at_home[block.name], -1)

    def _send(self, order: Order) -> None:
        block, hex_ = self.blocks[order.args[0]], order.args[-1]
        for passage in self._passages(order):
            self.passages[passage] -= 1
        if block.hex:
            self.stacks[block.hex] = self._without(block)
        if block.hex in self.spare:
            self.spare[block.hex] -= 1
        self.stacks[hex_] = self.stacks.get(hex_, NOBODY).plus(self.survey.force(block, hex_))
        self.marched += self.pulls[hex_][block.name]
        del self.leaving[block.name]

    def standing_still(self) -> Plan:
        return Plan((), self._first_survey, self.unmoved_stacks, self._marched)

    def plan(self, prizes: dict[str, float]) -> Plan:
        """Afresh each time, with the cities at these prices."""
        self.survey = self._first_survey.for_planning(prizes)
        self.stacks, self.spare = {**self.unmoved_stacks}, {**self._spare}
        self.marched = self._marched
        self.values: dict[str, float] = {}
        self.leaving: dict[str, float] = {}
        """The blocks that may yet be sent, and what it costs for each to leave its hex."""
        self.rests: dict[str, Force] = {}
        """What each of them would leave behind."""
        self.passages: dict[Passage, int] = {}
        self._price_leaving(self.ways)
        prices = {**self.leaving}
        orders = self._take_missions(self.pulls)
        # Those missions may have left a hex in need, or freed a block for others.
        again = {self.blocks[order.args[0]].hex for order in orders}
        for name, price in self.leaving.items():
            if price < prices[name] - _SLIGHT:
                again.update(self.ways[name])
        if orders and self.leaving:
            orders += self._take_missions([hex_ for hex_ in self.pulls if hex_ in again])
        orders.sort(key=lambda order: order.verb != "sail")  # While the ports are still held.
        return Plan(tuple(orders), self._first_survey, self.stacks, self.marched)

    def _take_missions(self, hexes: Iterable[str]) -> list[Order]:
        """A mission is worked out only when it comes to the top, or if there is a prize or foe."""
        taken: list[Order] = []
        queue: list[tuple[float, int, str, int, list[Order]]] = []

        def weigh(place: int, hex_: str) -> None:
            gain, orders = self._mission(hex_)
            if orders:
                heappush(queue, (-gain / len(orders) ** _FRUGAL, place, hex_, len(taken), orders))

        leaving, pulls, survey = self.leaving, self.pulls, self.survey
        for place, hex_ in enumerate(hexes):
            if hex_ in survey.foes or hex_ in survey.prizes:
                weigh(place, hex_)
                continue
            gains, count = 0.0, 0
            for name, lure in pulls[hex_].items():
                if name in leaving and (alone := lure - leaving[name]) > _SLIGHT:
                    gains, count = gains + alone, count + 1
            if count:
                heappush(queue, (-gains / count**_FRUGAL, place, hex_, -1, []))
        while queue and leaving:
            _, place, hex_, known, orders = heappop(queue)
            if known == len(taken):
                self._launch(hex_, orders)
                taken += orders
            elif not leaving.keys().isdisjoint(pulls[hex_]):
                weigh(place, hex_)
        return taken

    def _launch(self, hex_: str, orders: list[Order]) -> None:
        changed = {hex_}
        for order in orders:
            changed.add(self.blocks[order.args[0]].hex)
            self._send(order)
        for place in changed:
            self.values.pop(place, None)
        self._price_leaving([name for name in self.leaving if self.blocks[name].hex in changed])

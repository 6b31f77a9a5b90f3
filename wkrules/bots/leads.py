"""Tasks that may be worth adding to a scheme, found by supposing blocks in places."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wkrules import Block, Order, Sandbox, WkrulesError, distance
from wkrules.bots.dry_runs import Prospector
from wkrules.bots.tasks import Task
from wkrules.bots.trials import give
from wkrules.bots.ways import chasers

Marks = frozenset[tuple[object, ...]]
ROUTINE = frozenset(
    {"move", "sail", "regroup", "done", "fire", "pass", "hit", "lose", "fight", "join"}
)
_SPENDING = frozenset({"recruit", "merge", "enter"})
"""They are the same wherever some other block stands."""
_UPKEEP = frozenset({"build", "merge", "disband", "enter", "retreat"})
_MOST_BLOCKS = 5
_MOST_WAYS = 12
"""Of using one spell or action, or of answering one question."""
_MOST_PLACES = 40
_SLIGHT = 0.45


class Lead(NamedTuple):
    task: Task
    gain: float
    change: Marks
    """What it would alter. Empty for a place that is tried only because a rule names it."""


def keys(game: Sandbox, player: str) -> Marks:
    """What may open a way, though it is worth nothing in itself."""
    own = game.blocks_of(player)
    return frozenset(
        [
            *[("variable", *item) for item in game.variables.items()],
            *[("map", *change[:3]) for change in game.map_changes],
            *[("artifact", a.name, a.carrier or a.hex) for a in game.artifacts.values()],
            *[("block", b.name, b.unit, b.carrier, *[g.what for g in b.grants]) for b in own],
            *[("card", card) for card in game.piles.get(("table", player), ())],
            *[("hand", *held) for held in Counter(game.hand(player)).items()],
            ("side", game.sides[player]),
            ("others", len(game.blocks) - len(own)),
        ]
    )


def marks(game: Sandbox, player: str) -> Marks:
    """All that a task may change, short of where blocks stand."""
    return keys(game, player).union(
        [("city", *item) for item in game.control.items()],
        [("gold", *item) for item in game.gold.items()],
        [("steps", block.name, block.steps) for block in game.blocks.values()],
    )


def kind_of(game: Sandbox, block: Block) -> object:
    """The same for blocks that differ only in name, place and steps."""
    own = [(id_, v) for (id_, holder), v in game.variables.items() if holder == block.name]
    return block.unit, block.artifact, block.grants, *own


class Leads:
    """From one position, in which the scheme so far has been carried out."""

    def __init__(
        self, prospector: Prospector, game: Sandbox, tasks: Sequence[Task], *, is_thorough: bool
    ) -> None:
        """Unless it `is_thorough`, it looks at only a few of the hexes that seem alike."""
        self.is_thorough = is_thorough
        self.prospector, self.game, self.player = prospector, game, prospector.player
        self.tasks = tasks
        self.busy = [name for task in tasks for name in task.blocks]
        self.mobile = [block for block in game.blocks_of(self.player) if game.move(block)]
        self.harmful: set[str] = set()
        """Hexes found to hurt a block that enters, or to lose the game."""
        self._found: dict[object, Lead] = {}
        self._offered: set[Order] = set()
        self._allowance = 0.0
        self._named = self._standing_out()

    def find(self, allowance: float) -> list[Lead]:
        """The most gainful first. It stops when the prospector's work reaches `allowance`."""
        game, prospector = self.game, self.prospector
        self._allowance = (prospector.work + allowance) / 2  # Half is kept for going somewhere.
        with suppress(WkrulesError):
            idle = self._visit(game.fork(), None, 1)
            self._visit(idle.fork(), None, prospector.horizon // 2)  # What waiting would offer.
            usual = (prospector.hope(idle), marks(idle, self.player))
            kinds, self._allowance = self._kinds(), allowance
            for hex_ in self._places():
                for blocks in kinds:
                    if prospector.work < allowance:
                        with suppress(WkrulesError):
                            self._suppose(self._nearest(blocks, hex_), hex_, idle, *usual)
        return sorted(self._found.values(), key=lambda lead: -round(lead.gain, 1))

    def _kinds(self) -> list[list[Block]]:
        """Blocks that are alike, so that one may stand for all. The unusual come first."""
        game, kinds = self.game, dict[object, list[Block]]()
        for block in self.mobile:
            is_particular = block.name in game.rules.named_blocks or block.name in self.busy
            kinds.setdefault((kind_of(game, block), is_particular and block.name), []).append(block)
        units = Counter(block.unit for block in self.mobile)

        def rank(blocks: list[Block]) -> tuple[bool, bool, int]:
            one = blocks[0]
            is_named = one.name in game.rules.named_blocks or bool(one.artifact)
            return [one.name] != self.busy[-1:], not is_named, units[one.unit]

        return sorted(kinds.values(), key=rank)[:_MOST_BLOCKS]

    def _nearest(self, blocks: Sequence[Block], hex_: str) -> Block:
        return min(blocks, key=lambda block: (distance(block.hex, hex_), -block.steps))

    def _standing_out(self) -> list[str]:
        """The places that stand out: to the rules, or to another player's scheme."""
        game, board = self.game, self.game.board
        wide = {hex_ for hexes in board.regions.values() if len(hexes) > 6 for hex_ in hexes}
        rivals = [scheme for guess in self.prospector.rivals for scheme in guess.values()]
        places = [
            *(task.hex for scheme in rivals for task in scheme.tasks),
            *(item.hex for item in game.artifacts.values() if not item.carrier),
            *(hex_ for hex_ in game.rules.named_hexes if hex_ not in wide),
            *board.sites,
            *game.variables.values(),
            *self._refuges(),
        ]
        return [hex_ for hex_ in dict.fromkeys(places) if hex_ in board.index]

    def _refuges(self) -> list[str]:
        """The hexes furthest from enemies who can give chase."""
        game = self.game
        lairs = {block.hex for block in chasers(game, self.player)}
        if not lairs or not game.rules.objectives:
            return []
        return sorted(game.board.hexes, key=lambda h: -min(distance(h, at) for at in lairs))[:2]

    def _places(self) -> list[str]:
        """Those that stand out, and then of each kind of ground the nearest and the farthest."""
        game, board = self.game, self.game.board
        starts = {block.hex for block in self.mobile}
        if not starts:
            return []
        hexes = sorted(board.hexes, key=lambda hex_: min(distance(at, hex_) for at in starts))
        held = [hex_ for hex_ in hexes if game.has_enemy(hex_, self.player)]
        cities = [hex_ for hex_ in hexes if hex_ in board.cities]
        grounds: dict[object, list[str]] = {}
        for hex_ in hexes:
            regions = [name for name, region in board.regions.items() if hex_ in region]
            grounds.setdefault((board.terrain[hex_], *regions), []).append(hex_)
        samples = [hex_ for like in grounds.values() for hex_ in (*like[:3], like[-1])]
        places = [*self._named, *held, *cities]
        if not self.is_thorough and self._named:
            return list(dict.fromkeys(places))[:_MOST_PLACES]
        places += samples
        places += [near for hex_ in (*self._named, *held) for near in board.neighbours[hex_]][:12]
        return list(dict.fromkeys(places + hexes * self.is_thorough))

    def _suppose(self, block: Block, hex_: str, idle: Sandbox, worth: float, usual: Marks) -> None:
        game, player, name = self.game.fork(), self.player, block.name
        if block.hex == hex_ or not game.stands(block, hex_):
            return
        foes = [b.name for b in game.blocks_at(hex_) if game.opposed(player, b.owner, hex_)]
        if foes and self._may_do_more_than_fire(block, foes):
            fought = game.fork()
            fought.bring(name, hex_)
            self._visit(fought, (name, hex_), 1, fights=True)
        for foe in foes:
            if foe in game.blocks:
                game.eliminate(foe)
        if name in game.blocks and not game.outcome:
            game.bring(name, hex_)
            self._visit(game, (name, hex_), 1)
        gain, change = self.prospector.hope(game) - worth, marks(game, player) ^ usual
        after, before = game.blocks.get(name), idle.blocks.get(name)
        if after and after.hex != hex_:
            change |= {("at", name, after.hex)}
        is_hurt = before and (not after or after.steps < before.steps)
        if not foes and (is_hurt or gain < -self.prospector.stakes.win):
            self.harmful.add(hex_)
        quarry = next((foe for foe in foes if self.game.move(self.game.blocks[foe])), None)
        task = Task((name,), hex_)
        if quarry and gain > _SLIGHT:
            self._note(task._replace(quarry=quarry), gain + 0.1, change, "hunt")
        if change or gain > _SLIGHT:
            self._note(task, gain, change, hex_ if gain > _SLIGHT else None)
        if hex_ in self._named and task not in [lead.task for lead in self._found.values()]:
            self._note(task, 0.0, frozenset(), hex_)

    def _may_do_more_than_fire(self, block: Block, foes: Sequence[str]) -> bool:
        rules = self.game.rules
        acts = any("combat" in one.phases for same in rules.actions.values() for one in same)
        acts |= "on retreat" in rules.hooks
        is_wanted = self.is_thorough or not rules.named_blocks.isdisjoint(foes)
        return is_wanted and (acts or bool(rules.units[block.unit].spells))

    def _note(self, task: Task, gain: float, change: Marks, apart: object = None) -> None:
        """Of the places where a block would do just the same, only the nearest is kept."""
        is_held = bool(task.hex and self.game.has_enemy(task.hex, self.player))
        key = (task.blocks, change, round(gain), task.order and task.order.verb, is_held, apart)
        rival = self._found.get(key)
        if rival is None or self._away(task) < self._away(rival.task):
            self._found[key] = Lead(task, gain if abs(gain) > _SLIGHT else 0.0, change)

    def _away(self, task: Task) -> int:
        block = self.game.blocks.get(task.blocks[0]) if task.blocks else None
        return distance(block.hex, task.hex) if block and task.hex else 0

    def _visit(
        self, game: Sandbox, visitor: tuple[str, str] | None, turns: int, *, fights: bool = False
    ) -> Sandbox:
        """Let time pass, and try what is on offer meanwhile."""

        def look() -> None:
            if self.prospector.work >= self._allowance:
                return
            if fights or not game.battle or game.decision_kind(self.player) == "choose":
                for order in self._on_offer(game, visitor):
                    if self.prospector.work < self._allowance:
                        self._try(game, order, visitor)

        self.prospector.play(game, turns, look)
        return game

    def _on_offer(self, game: Sandbox, visitor: tuple[str, str] | None) -> Iterator[Order]:
        ways: dict[tuple[str, ...], list[Order]] = {}
        for verb in game.verbs(self.player):
            if verb not in ROUTINE and not (visitor and verb in _SPENDING):
                only = visitor[0] if visitor and verb in ("cast", "build", "disband") else None
                for order in game.legal_orders(self.player, verb=verb, block=only):
                    subject = subject_of(game, order, self.player)
                    is_visitors = bool(visitor and subject == visitor[0])
                    is_new = order not in self._offered and not (visitor and subject)
                    if is_visitors or is_new or (visitor and verb == "choose"):
                        kind = (verb, subject or "", *order.args[1:2] * (verb == "cast"))
                        ways.setdefault(kind, []).append(order)
        for orders in ways.values():
            if not visitor:
                self._offered.update(orders)
        # A pack's own orders first, since they are likelier to be the point than a spell is.
        for kind in sorted(ways, key=lambda kind: kind[0] not in game.rules.actions):
            yield from self._shortlist(game, ways[kind])

    def _shortlist(self, game: Sandbox, orders: list[Order]) -> list[Order]:
        """Those that name a place which stands out, the largest amount, and a spread of others."""
        if len(orders) <= _MOST_WAYS:
            return orders
        places = {*self._named, *game.board.cities}
        pointed = [order for order in orders if order.args[-1] in places]
        spread = orders[:: len(orders) * 2 // _MOST_WAYS]
        return list(dict.fromkeys([orders[-1], *pointed[:_MOST_WAYS], *spread]))

    def _try(self, game: Sandbox, order: Order, visitor: tuple[str, str] | None) -> None:
        player, prospector = self.player, self.prospector
        before = marks(game, player)
        for luck in range(8):
            trial = game.fork()
            trial.set_dice(seed=game.seed + luck)
            prospector.charge(0.4)
            if not give(trial, player, order):
                return
            change = marks(trial, player) ^ before
            change |= {
                ("at", name, block.hex)
                for name, block in trial.blocks.items()
                if block.hex != game.blocks.get(name, block).hex
            }
            if change or trial.rolls == game.rolls:
                break
        if change or trial.rolls != game.rolls:
            subject = subject_of(game, order, player)
            where = visitor or (subject and (subject, game.blocks[subject].hex))
            task = Task((where[0],), where[1], order) if where else Task((), None, order)
            task = task._replace(persists=trial.rolls != game.rolls)
            gain = prospector.hope(trial) - prospector.hope(game)
            if gain > _SLIGHT or order.verb not in _UPKEEP or _sets_off(game, trial):
                self._note(task, gain, change or frozenset([("dice",)]))


def _sets_off(game: Sandbox, trial: Sandbox) -> bool:
    return (game.variables, game.map_changes) != (trial.variables, trial.map_changes)


def subject_of(game: Sandbox, order: Order, player: str) -> str | None:
    """The player's block that would carry out an order."""
    if order.verb == "choose" or not order.args:
        return None
    item = game.artifacts.get(order.args[0]) if order.verb == "drop" else None
    name = order.args[-1] if order.verb == "give" else item.carrier if item else order.args[0]
    block = game.blocks.get(name or "")
    return block.name if block and block.owner == player else None

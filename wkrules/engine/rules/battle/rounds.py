"""One round of a battle (rules combat.order, combat.fire, combat.pursuit)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import dice
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import ATTACKER, DEFENDER, Block, Bound
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.rules.actions import Act, action_for
from wkrules.engine.rules.artifacts import Arming
from wkrules.engine.rules.battle.hits import Hits
from wkrules.engine.rules.battle.reserves import camps_of, muster
from wkrules.engine.rules.battle.retreat import RETREAT, LoseTrapped, forced_retreat
from wkrules.engine.rules.magic import Cast
from wkrules.messages import Message

AT_ONCE, AFTER_RANK, AFTER_ROUND = TIMINGS = ("at_once", "after_rank", "after_round")


def camps_present(world: World, hex_: str) -> set[str | None]:
    camps = dict(world.state.battles[hex_].camps)
    return set(map(camps.get, world.state.occupants.get(hex_, ())))


def precedence(world: World, hex_: str, player: str) -> tuple[bool, int]:
    """Defenders go before attackers, and within a camp players go in turn order."""
    order = world.state.order
    seat = order.index(player) if player in order else len(order)
    return world.state.battles[hex_].camp(player) != DEFENDER, seat


def firing_order(world: World, hex_: str, blocks: Iterable[Block]) -> list[tuple[str, ...]]:
    """The blocks of a battle as they act. In a group, their player picks the order."""
    turn = {player: precedence(world, hex_, player) for player in world.state.occupants[hex_]}
    groups: dict[tuple[int, tuple[bool, int]], list[str]] = {}
    for block in blocks:
        groups.setdefault((stats.rank(world, block), turn[block.owner]), []).append(block.name)
    return [tuple(groups[place]) for place in sorted(groups)]


def acted_this_round(world: World) -> tuple[str, ...]:
    frame = world.innermost(Round)
    return frame.acted if frame else ()


def deal(world: World, hits: Hits) -> None:
    """Hits land as their striker's effects say: how, and when (rule combat.hits)."""
    striker = world.state.blocks.get(hits.striker or "")
    if striker:
        hits.together = about(world, "hits_together", False, striker)
        hits.picker = striker.owner if about(world, "picks_target", False, striker) else None
        timing = about(world, "hits_land", AT_ONCE, striker)
        frame = world.innermost(Round) if timing != AT_ONCE else None
        if frame and frame.stage == "turns":
            rank = stats.rank(world, striker) if timing == AFTER_RANK else None
            frame.held += ((rank, tuple(vars(hits).items())),)
            return
    world.cause(hits)


class Fire(Verb):
    name = "fire"
    takes_dice = True

    def option(self, world: World, player: str, order: Order) -> Option:
        block = world.block(order.args[0])
        return Option(order, dice=stats.dice(world, block), needs=stats.firepower(world, block))

    def apply(self, world: World, player: str, order: Order) -> None:
        block = world.state.blocks[order.args[0]]
        firepower = stats.firepower(world, block)
        rolled = dice.roll_for_order(world, order, stats.dice(world, block))
        hits = sum([die <= firepower for die in rolled])
        data = {"player": player, "block": block.name, "dice": list(rolled), "firepower": firepower}
        world.emit("fire", {**data, "hits": hits})
        if hits:
            deal(world, Hits(hits, block.name, player))
        announce(world, "fire", block, block.hex, hits=hits)


class Pass(Verb):
    name = "pass"

    def apply(self, world: World, player: str, order: Order) -> None:
        world.emit("pass", {"player": player, "block": order.args[0]})


@dataclass
class Round(Frame):
    """Who acts next is worked out afresh each time, from the blocks that have not yet acted."""

    hex: str
    pursuit: bool
    stage: str = "round_start"
    acted: tuple[str, ...] = ()
    due: tuple[str, ...] = ()
    """One player's blocks of the rank whose turn it is."""
    held: tuple[tuple[int | None, Bound], ...] = ()
    """Hits that wait: the rank that they follow (None for the round), and the frame's fields."""

    tag = "round"
    kind = "battle_turn"
    stages = ("round_start", "arming", "turns")
    interrupts = False
    verbs = verbs(Fire(), Cast(), Act(), RETREAT, Pass(), LoseTrapped())
    filtered_verbs = ("retreat",)

    def step(self, world: World) -> Asked:
        if self.stage == "round_start":
            self.stage = "arming"
            self._begin(world)
            return ()
        if self.stage == "arming":
            self.stage = "turns"
            self._arm(world)
            return ()
        fighters = world.fighters_at(self.hex)
        blocks = [block for block in fighters if block.name not in self.acted]
        if "takes_turn" in world.rules.hooks:
            blocks = [block for block in blocks if self._takes_turn(world, block)]
        if len(camps_of(world, self.hex, fighters)) < 2:
            blocks = []
        if self.held and self._release(world, blocks):
            return ()
        if not blocks:
            announce(world, "round_end", None, self.hex)
            return self.leave(world)
        self.due = firing_order(world, self.hex, blocks)[0]
        return (world.state.blocks[self.due[0]].owner,)

    def _takes_turn(self, world: World, block: Block) -> bool:
        return self.must_retreat(world, block.owner) or about(world, "takes_turn", True, block)

    def _begin(self, world: World) -> None:
        world.emit("round", {"hex": self.hex, "round": world.state.round, "pursuit": self.pursuit})
        muster(world, self.hex, pursuit=self.pursuit)
        if self.pursuit and not ask(world, "pursuit", True, None, self.hex):
            blocks = world.blocks_at(self.hex)
            self.acted = tuple(b.name for b in blocks if not self.must_retreat(world, b.owner))
        announce(world, "round_start", None, self.hex)

    def _release(self, world: World, to_act: Sequence[Block]) -> bool:
        """Land the hits that have waited long enough. Gives whether there were any."""
        next_rank = min((stats.rank(world, block) for block in to_act), default=0)
        held, self.held = self.held, ()
        for rank, fields in held:
            if to_act and (rank is None or rank >= next_rank):
                self.held += ((rank, fields),)
            else:
                world.cause(Hits(**dict(fields)))
        return self.held != held

    def _arm(self, world: World) -> None:
        players = world.state.occupants.get(self.hex, ())
        for player in sorted(players, key=lambda player: precedence(world, self.hex, player)):
            world.cause(Arming(player))

    def must_retreat(self, world: World, player: str) -> bool:
        return self.pursuit and world.state.battles[self.hex].camp(player) == ATTACKER

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return [world.state.blocks[name] for name in self.due]

    def offered(self, world: World, player: str) -> tuple[Verb, ...]:
        if self.must_retreat(world, player):
            return (RETREAT, self.verbs["lose"])
        due, idle = self.actors(world, player), ["lose", "retreat"]
        for block in due:
            if not self._too_early(world, block):
                idle.pop()
                break
        idle += [name for name in ("cast", "act") if not self.verbs[name].able(world, due)]
        return self.verbs_except(*idle)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks.get(order.args[0])
        if block and block.owner == player and block.name not in self.due:
            if block.aside:
                return why_aside(block)
            if block.hex == self.hex and not self._takes_turn(world, block):
                return refuse("combat.order", "combat.takes_no_turn", block=block.name)
            return refuse("combat.order", "combat.out_of_order", blocks=self.due, block=block.name)
        if self.must_retreat(world, player):
            if order.verb not in ("retreat", "lose"):
                return refuse("combat.pursuit", "combat.must_retreat")
        elif order.verb == "lose":
            return refuse("retreat.trapped", "retreat.not_forced", block=order.args[0])
        elif order.verb == "retreat" and block and self._too_early(world, block):
            return refuse(
                "retreat.round", "retreat.too_early", block=block.name, round=world.state.round
            )
        return None

    def _too_early(self, world: World, block: Block) -> bool:
        return world.state.round < about(world, "retreat_round", 2, block)

    def answered(self, world: World, player: str, order: Order) -> None:
        action = action_for(world, player, order) if order.verb in world.rules.actions else None
        if action is None or action.uses_turn:
            self.acted += (order.args[0],)

    def prompt(self, world: World, player: str) -> Message:
        prompt = "prompt.retreat" if self.must_retreat(world, player) else "prompt.act"
        return Message(prompt, blocks=self.due, round=world.state.round, hex=self.hex)

    def default(self, world: World, player: str) -> Order:
        return self.default_for(world, world.state.blocks[self.due[0]], "fire")

    def default_for(self, world: World, block: Block, verb: str) -> Order:
        """A block fires or passes, as `verb` says, unless it cannot."""
        if self.must_retreat(world, block.owner):
            return forced_retreat(world, block)
        order = Order(verb, (block.name,))
        context = self.verbs[verb].context(world, block.owner, order)
        return Order("pass", order.args) if forbidden(world, verb, block.owner, context) else order

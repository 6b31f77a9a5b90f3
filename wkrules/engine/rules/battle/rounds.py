"""combat.order, combat.fire, combat.pursuit: one round of a battle."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wkrules.documents.english import either
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import dice
from wkrules.engine.model.frames import Asked, Frame, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import ATTACKER, DEFENDER, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.rules.actions import Act, action_for
from wkrules.engine.rules.artifacts import Arming
from wkrules.engine.rules.battle.hits import Hits
from wkrules.engine.rules.battle.retreat import RETREAT, LoseTrapped, forced_retreat
from wkrules.engine.rules.magic import Cast


def camps_present(world: World, hex_: str) -> set[str | None]:
    battle = world.state.battles[hex_]
    return {battle.camp(player) for player in world.state.occupants.get(hex_, ())}


def precedence(world: World, hex_: str, player: str) -> tuple[bool, int]:
    """Defenders go before attackers, and within a camp players go in turn order."""
    return world.state.battles[hex_].camp(player) != DEFENDER, world.state.order.index(player)


class Fire(Verb):
    name = "fire"
    takes_dice = True

    def apply(self, world: World, player: str, order: Order) -> None:
        block = world.state.blocks[order.args[0]]
        firepower = stats.firepower(world, block)
        rolled = dice.roll_for_order(world, order, stats.dice(world, block))
        hits = sum([die <= firepower for die in rolled])
        data = {"player": player, "block": block.name, "dice": list(rolled), "firepower": firepower}
        world.emit("fire", {**data, "hits": hits})
        if hits:
            world.cause(Hits(hits, block.name, player))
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

    tag = "round"
    stages = ("round_start", "arming", "turns")
    interrupts = False
    verbs = verbs(Fire(), Cast(), Act(), RETREAT, Pass(), LoseTrapped())
    screened = ("retreat",)

    def step(self, world: World) -> Asked:
        if self.stage == "round_start":
            self.stage = "arming"
            self._begin(world)
            return ()
        if self.stage == "arming":
            self.stage = "turns"
            self._arm(world)
            return ()
        blocks = [block for block in world.blocks_at(self.hex) if block.name not in self.acted]
        if not blocks or len(camps_present(world, self.hex)) < 2:
            announce(world, "round_end", None, self.hex)
            return self.leave(world)
        turn = {
            player: precedence(world, self.hex, player)
            for player in world.state.occupants[self.hex]
        }
        places = [(stats.rank(world, block), turn[block.owner]) for block in blocks]
        first = min(places)
        self.due = tuple(
            [b.name for b, place in zip(blocks, places, strict=True) if place == first]
        )
        return (world.state.blocks[self.due[0]].owner,)

    def _begin(self, world: World) -> None:
        world.emit("round", {"hex": self.hex, "round": world.state.round, "pursuit": self.pursuit})
        announce(world, "round_start", None, self.hex)

    def _arm(self, world: World) -> None:
        if world.state.artifacts or world.scripted:
            players = world.state.occupants.get(self.hex, ())
            for player in sorted(players, key=lambda player: precedence(world, self.hex, player)):
                world.cause(Arming(player))

    def must_retreat(self, world: World, player: str) -> bool:
        return self.pursuit and world.state.battles[self.hex].camp(player) == ATTACKER

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return [world.state.blocks[name] for name in self.due]

    def offered(self, world: World, player: str) -> Collection[Verb]:
        if self.must_retreat(world, player):
            return (RETREAT, self.verbs["lose"])
        early = all(self._too_early(world, block) for block in self.actors(world, player))
        skipped = ("lose", "retreat") if early else ("lose",)
        return [verb for name, verb in self.verbs.items() if name not in skipped]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks.get(order.args[0])
        if block and block.owner == player and block.name not in self.due:
            return Refusal(
                "combat.order", f"it is the turn of {either(self.due)}, not of {block.name}"
            )
        if self.must_retreat(world, player):
            if order.verb not in ("retreat", "lose"):
                return Refusal("combat.pursuit", "in the pursuit round an attacker must retreat")
        elif order.verb == "lose":
            return Refusal("retreat.trapped", f"{order.args[0]} does not have to retreat")
        elif order.verb == "retreat" and block and self._too_early(world, block):
            return Refusal(
                "retreat.round",
                f"{block.name} cannot choose to retreat in round {world.state.round}",
            )
        return None

    def _too_early(self, world: World, block: Block) -> bool:
        return world.state.round < about(world, "retreat_round", 2, block)

    def answered(self, world: World, player: str, order: Order) -> None:
        action = action_for(world, player, order) if order.verb in world.rules.actions else None
        if action is None or action.uses_turn:
            self.acted += (order.args[0],)

    def question(self, world: World, player: str) -> tuple[str, str]:
        task = "retreat" if self.must_retreat(world, player) else "act with"
        return (
            "battle_turn",
            f"{task} {either(self.due)} in round {world.state.round} at {self.hex}",
        )

    def default(self, world: World, player: str) -> Order:
        return self.default_for(world, world.state.blocks[self.due[0]], "fire")

    def default_for(self, world: World, block: Block, verb: str) -> Order:
        """A block fires or passes, as `verb` says, unless it cannot."""
        if self.must_retreat(world, block.owner):
            return forced_retreat(world, block)
        order = Order(verb, (block.name,))
        context = self.verbs[verb].context(world, block.owner, order)
        return Order("pass", order.args) if forbidden(world, verb, block.owner, context) else order

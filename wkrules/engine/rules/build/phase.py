"""Income, and everyone building at once behind the screen (rules build.*)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Done, Frame, OrderContext, Verb, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, listed_order, refuse
from wkrules.engine.model.state import Artifact, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.control import add_gold
from wkrules.engine.pieces.losses import artifact_witnesses, set_steps
from wkrules.engine.pieces.placing import disband
from wkrules.engine.rules.actions import Act
from wkrules.engine.rules.build.buying import Purchase, offer, offers
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.stacking import LoseExcess
from wkrules.engine.rules.turn_order import taking_part
from wkrules.messages import Message


def builder_at(world: World, hex_: str) -> str | None:
    """Who may build in a city, which is settled as the phase begins."""
    return world.state.this_turn.builders.get(hex_) if hex_ in world.board.cities else None


def not_my_city(world: World, player: str, hex_: str) -> Refusal | None:
    """Why the player cannot build in a hex (rule build.city)."""
    if hex_ not in world.board.cities:
        return refuse("build.city", "build.no_city", hex=hex_)
    if builder_at(world, hex_) != player:
        return refuse("build.city", "build.not_controlled", player=player, hex=hex_)
    if hex_ in world.state.battles:
        return refuse("build.city", "terrain.battle", hex=hex_)
    return None


def _purses(world: World, player: str) -> dict[str, int]:
    """The gold of each city where the player can build."""
    builders, gold, battles = world.state.this_turn.builders, world.state.gold, world.state.battles
    return {
        hex_: gold[hex_]
        for hex_ in world.board.cities
        if builders.get(hex_) == player and hex_ not in battles
    }


def too_dear(world: World, hex_: str, cost: int) -> Refusal | None:
    """Whether the city lacks the gold (rule build.gold)."""
    gold = world.state.gold[hex_]
    if cost > gold:
        return refuse("build.gold", "build.too_costly", cost=cost, hex=hex_, gold=gold)
    return None


def too_strong(world: World, piece: Block | Artifact, more: int) -> Refusal | None:
    """Whether more steps would pass the piece's maximum (rule build.steps)."""
    most = piece_max_steps(world, piece)
    if piece.steps + more <= most:
        return None
    return refuse("build.steps", "build.too_strong", piece=piece.name, count=piece.steps, most=most)


def piece_max_steps(world: World, piece: Block | Artifact) -> int:
    if isinstance(piece, Block):
        return stats.max_steps(world, piece)
    return world.rules.artifacts[piece.kind].steps


def piece_step_cost(world: World, piece: Block | Artifact) -> int:
    if isinstance(piece, Block):
        return stats.step_cost(world, piece)
    return world.rules.artifacts[piece.kind].cost


def _piece(world: World, name: str) -> Block | Artifact | None:
    return world.state.blocks.get(name) or world.state.artifacts.get(name)


class Build(Verb):
    name = "build"
    own_block = False

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> list[Order]:
        """The checks of `refusal`, each made once for all the orders that it decides."""
        pieces: list[Block | Artifact] = [*blocks]
        if world.state.artifacts:
            pieces += [a for a in world.state.artifacts.values() if a.owner == player]
        purses, orders = _purses(world, player), []
        for piece in pieces:
            if piece.hex in purses and (room := piece_max_steps(world, piece) - piece.steps) > 0:
                cost, gold = piece_step_cost(world, piece), purses[piece.hex]
                for steps in range(1, room + 1):
                    if steps * cost <= gold:
                        orders.append(listed_order("build", piece.name, str(steps)))
        return orders

    def complete(self, world: World, player: str, order: Order) -> Order:
        return order if order.args[1:] else order._replace(args=(*order.args, "1"))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        piece, steps = _piece(world, order.args[0]), int(order.args[1])
        if piece is None or piece.owner != player or not piece.hex:
            return refuse("build.city", "build.no_such_piece", player=player, piece=order.args[0])
        return (
            not_my_city(world, player, piece.hex)
            or too_strong(world, piece, steps)
            or too_dear(world, piece.hex, steps * piece_step_cost(world, piece))
        )

    def option(self, world: World, player: str, order: Order) -> Option:
        piece = _piece(world, order.args[0])
        assert piece is not None
        return Option(order, gold=int(order.args[1]) * piece_step_cost(world, piece))

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        piece = _piece(world, order.args[0])
        block = piece if isinstance(piece, Block) else None
        given = {"steps": int(order.args[1]), "unit": block and block.unit}
        return OrderContext(block, piece and piece.hex, given)

    def apply(self, world: World, player: str, order: Order) -> None:
        piece, steps = _piece(world, order.args[0]), int(order.args[1])
        assert piece is not None and piece.hex is not None
        cost = steps * piece_step_cost(world, piece)
        add_gold(world, piece.hex, -cost)
        data = {"hex": piece.hex, "change": steps, "steps": piece.steps + steps}
        paid = {"player": player, "cost": cost}
        if isinstance(piece, Artifact):
            world.state.artifacts[piece.name] = piece._replace(steps=piece.steps + steps)
            data |= {"artifact": piece.name, "kind": piece.kind}
            world.emit("artifact", data | paid, artifact_witnesses(world, piece))
            return
        data |= {"player": player, "block": piece.name, "cost": cost}
        world.emit("build", data, world.witnesses(piece))
        announce(
            world, "build", set_steps(world, piece, piece.steps + steps), piece.hex, steps=steps
        )


class Recruit(Purchase):
    name = "recruit"

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> list[Order]:
        purses = _purses(world, player) if world.state.pools[player] else {}
        return [
            listed_order("recruit", piece, hex_)
            for piece, hex_, (_, _, cost) in offers(world, player, purses)
            if cost <= purses[hex_]
        ]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        piece, hex_ = order.args
        if refusal := not_my_city(world, player, hex_) or self.unavailable(world, player, order):
            return refusal
        if reason := offer(world, piece, player, hex_).why_not:
            return Refusal("build.city", reason)
        return too_dear(world, hex_, offer(world, piece, player, hex_).step_cost)

    def option(self, world: World, player: str, order: Order) -> Option:
        return Option(order, gold=offer(world, order.args[0], player, order.args[1]).step_cost)

    def apply(self, world: World, player: str, order: Order) -> None:
        piece, hex_ = order.args
        cost = offer(world, piece, player, hex_).step_cost
        add_gold(world, hex_, -cost)
        self.buy(world, player, order, 1, cost)


class Merge(Verb):
    name = "merge"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [
            Order("merge", (giver.name, taker.name, str(steps)))
            for giver in blocks
            for taker in world.blocks_at(giver.hex)
            if taker.unit == giver.unit and taker is not giver
            for steps in range(1, giver.steps + 1)
        ]

    def complete(self, world: World, player: str, order: Order) -> Order:
        everything = str(world.state.blocks[order.args[0]].steps)
        return order if order.args[2:] else order._replace(args=(*order.args, everything))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        blocks, steps = world.state.blocks, int(order.args[2])
        giver, taker = blocks[order.args[0]], blocks.get(order.args[1])
        if taker is None or taker.owner != player or taker is giver:
            return refuse(
                "build.merge", "build.nothing_to_merge", player=player, block=order.args[1]
            )
        if (giver.unit, giver.hex) != (taker.unit, taker.hex):
            return refuse("build.merge", "build.unlike_blocks")
        if steps > giver.steps:
            return refuse("build.merge", "build.too_few_steps", block=giver.name, count=giver.steps)
        return too_strong(world, taker, steps)

    def apply(self, world: World, player: str, order: Order) -> None:
        blocks, steps = world.state.blocks, int(order.args[2])
        giver, taker = blocks[order.args[0]], blocks[order.args[1]]
        taker = set_steps(world, taker, taker.steps + steps)
        data = {"player": player, "block": giver.name, "into": taker.name, "hex": taker.hex}
        world.emit("merge", {**data, "change": steps, "steps": taker.steps}, world.allies[player])
        if steps < giver.steps:
            set_steps(world, giver, giver.steps - steps)
        else:
            disband(world, giver)


class Disband(Verb):
    name = "disband"

    def apply(self, world: World, player: str, order: Order) -> None:
        disband(world, world.state.blocks[order.args[0]])


@dataclass
class Building(SimultaneousPhase):
    tag = "building"
    kind = "build"
    verbs = verbs(Build(), Recruit(), Merge(), Disband(), Act(), LoseExcess(), Done())

    def prompt(self, world: World, player: str) -> Message:
        if player in self.done:
            return super().prompt(world, player)
        return Message("prompt.build")


@dataclass
class BuildPhase(Frame):
    begun: bool = False

    tag = "build_phase"
    interrupts = False

    def step(self, world: World) -> Asked:
        if self.begun:
            announce(world, "build_end")
            return self.leave(world)
        self.begun = True
        _collect_income(world)
        announce(world, "build_start")
        world.cause(Building(taking_part(world)))
        return ()


def _collect_income(world: World) -> None:
    """Each controlled city gains gold (rule build.income)."""
    state, cities = world.state, []
    state.this_turn.builders = {hex_: player for hex_, player in state.control.items() if player}
    for hex_, city in world.board.cities.items():
        if (player := state.control[hex_]) and state.active in (None, player):
            amount = ask(world, "income", city.value, None, hex_, (("player", player),))
            if amount > 0:
                add_gold(world, hex_, amount)
                cities.append(
                    {"hex": hex_, "player": player, "amount": amount, "gold": state.gold[hex_]}
                )
    world.emit("income", {"cities": cities})

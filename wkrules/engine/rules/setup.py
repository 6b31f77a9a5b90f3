"""Raising and deploying an army before turn 1 (rules setup.*)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.hooks.restrictions import forbidden
from wkrules.engine.model.frames import Done, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block, added
from wkrules.engine.model.world import World
from wkrules.engine.pieces import terrain
from wkrules.engine.pieces.placing import bring_on
from wkrules.engine.rules.build.buying import Purchase, offer, offers
from wkrules.engine.rules.move.arrivals import due
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.stacking import LoseExcess
from wkrules.engine.rules.travel import Travel
from wkrules.messages import Message


def has_setup(world: World, player: str) -> bool:
    """Whether the player has anything to decide before turn 1."""
    return has_budget(world, player) or bool(due(world, "deploy", player))


def has_budget(world: World, player: str) -> bool:
    """From the scenario, or from an effect."""
    seat = world.config.seats[player]
    return seat.budget is not None or player in world.state.this_turn.budgeted


def gold_left(world: World, player: str) -> int:
    spent = world.state.this_turn.gold_spent.get(player, 0)
    return (world.config.seats[player].budget or 0) - spent


def price(world: World, piece: str, player: str, hex_: str, steps: int) -> int:
    return _price(world, piece, player, hex_, steps, offer(world, piece, player, hex_).step_cost)


def _price(world: World, piece: str, player: str, hex_: str, steps: int, step_cost: int) -> int:
    if "price" not in world.rules.hooks:
        return steps * step_cost
    unit = piece if piece in world.rules.units else None
    given = (("player", player), ("unit", unit), ("steps", steps))
    return max(0, ask(world, "price", steps * step_cost, None, hex_, given))


@lru_cache(maxsize=4096)
def _raisings(piece: str, hex_: str, most: int) -> tuple[Order, ...]:
    return tuple(Order("raise", (piece, hex_, str(steps))) for steps in range(1, most + 1))


def setup_ground(world: World, player: str) -> tuple[str, ...]:
    chosen = world.config.seats[player].ground
    if chosen is not None:
        return chosen
    return tuple([hex_ for hex_, city in world.board.cities.items() if city.home == player])


def misplaced(
    world: World,
    player: str,
    hex_: str,
    hexes: tuple[str, ...] | None = None,
    *,
    spread: bool = True,
) -> Refusal | None:
    """Why a piece cannot be set up there (rule setup.cities). `hexes` replaces the cities."""
    allowed, occupants = hexes or setup_ground(world, player), world.state.occupants
    if hex_ not in allowed:
        reason = "setup.outside_ground" if allowed else "setup.no_ground"
        return refuse("setup.cities", reason, player=player, hexes=allowed)
    if _held_by_enemy(world, player, hex_):
        return refuse("setup.cities", "terrain.enemy_blocks", hex=hex_)
    if (
        spread
        and not hexes
        and player in occupants.get(hex_, ())
        and (empty := unfilled(world, player))
    ):
        return refuse("setup.cities", "setup.empty_city", hex=hex_, city=empty[0])
    return None


def _held_by_enemy(world: World, player: str, hex_: str) -> bool:
    """Only enemies who stood there before the screen went up count: the rest are secret."""
    screen, side = world.state.screen, world.side
    if screen is None or not world.has_enemy(hex_, player):
        return False
    return any(b.hex == hex_ and side[b.owner] != side[player] for b in screen.blocks.values())


def unfilled(world: World, player: str) -> list[str]:
    """The cities that must each have a block before any has two."""
    if world.config.seats[player].ground is not None:
        return []
    return [
        hex_
        for hex_ in setup_ground(world, player)
        if player not in world.state.occupants.get(hex_, ())
        and not _held_by_enemy(world, player, hex_)
    ]


class Raise(Purchase):
    name = "raise"

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> list[Order]:
        """The checks of `refusal`, each made once for all the orders that it decides."""
        if not has_budget(world, player):
            return []
        orders: list[Order] = []
        left, is_priced = gold_left(world, player), "price" in world.rules.hooks
        hexes = [h for h in setup_ground(world, player) if not _held_by_enemy(world, player, h)]
        vacant = unfilled(world, player) or hexes
        for piece, hex_, (_, most, cost) in offers(world, player, hexes):
            if hex_ not in vacant and piece in world.rules.units:
                continue
            if is_priced:
                orders += [
                    order
                    for steps, order in enumerate(_raisings(piece, hex_, most), 1)
                    if _price(world, piece, player, hex_, steps, cost) <= left
                ]
            elif left >= cost:
                orders += _raisings(piece, hex_, most if left >= most * cost else left // cost)
        return orders

    def complete(self, world: World, player: str, order: Order) -> Order:
        order = super().complete(world, player, order)
        piece, hex_, *steps = order.args
        if steps:
            return order
        most = (
            offer(world, piece, player, hex_).max_steps if piece in world.state.pools[player] else 1
        )
        return order._replace(args=(piece, hex_, str(most)))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        piece, hex_, steps = order.args[0], order.args[1], int(order.args[2])
        if not has_budget(world, player):
            return refuse("setup.budget", "setup.no_budget", player=player)
        is_unit = piece in world.rules.units
        if refusal := self.unavailable(world, player, order) or misplaced(
            world, player, hex_, spread=is_unit
        ):
            return refusal
        if reason := offer(world, piece, player, hex_).why_not:
            return Refusal("setup.cities", reason)
        if steps > (most := offer(world, piece, player, hex_).max_steps):
            return refuse("build.steps", "setup.too_many_steps", unit=piece, count=most)
        cost, left = price(world, piece, player, hex_, steps), gold_left(world, player)
        if cost > left:
            return refuse("setup.budget", "setup.over_budget", cost=cost, gold=left)
        return None

    def option(self, world: World, player: str, order: Order) -> Option:
        piece, hex_, steps = order.args
        return Option(order, gold=price(world, piece, player, hex_, int(steps)))

    def apply(self, world: World, player: str, order: Order) -> None:
        steps, this_turn = int(order.args[2]), world.state.this_turn
        cost = price(world, order.args[0], player, order.args[1], steps)
        this_turn.gold_spent = added(this_turn.gold_spent, player, cost)
        self.buy(world, player, order, steps, cost)


class Deploy(Travel):
    name = "deploy"
    own_block = False

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [
            Order("deploy", (block.name, hex_))
            for block, arrival in due(world, "deploy", player)
            for hex_ in arrival.hexes or setup_ground(world, player)
        ]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        name, hex_ = order.args
        waiting = due(world, "deploy", player)
        for block, arrival in waiting:
            if block.name == name:
                reason = terrain.why_not_stand(world, block, hex_)
                # A city that no block left can stand in must not keep those blocks off the map.
                fillable = any(
                    not terrain.why_not_stand(world, other, city)
                    for city in unfilled(world, player)
                    for other, its in waiting
                    if not its.hexes
                )
                refusal = misplaced(world, player, hex_, arrival.hexes, spread=fillable)
                return refusal or (Refusal("setup.cities", reason) if reason else None)
        return refuse("setup.cities", "setup.nothing_to_deploy", player=player, block=name)

    def apply(self, world: World, player: str, order: Order) -> None:
        bring_on(world, world.state.off_map[order.args[0]], order.args[1], how="deploy")


def next_deployment(world: World, player: str) -> Order | None:
    verb = SetupPhase.verbs["deploy"]
    for order in verb.legal(world, player, ()):
        if not forbidden(world, "deploy", player, verb.context(world, player, order)):
            return order
    return None


class EndSetup(Done):
    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if left := next_deployment(world, player):
            return refuse("setup.cities", "setup.undeployed", block=left.args[0])
        return super().refusal(world, player, order)


@dataclass
class SetupPhase(SimultaneousPhase):
    tag = "setup_phase"
    kind = "setup"
    verbs = verbs(Raise(), Deploy(), LoseExcess(), EndSetup())

    def prompt(self, world: World, player: str) -> Message:
        if player in self.done:
            return super().prompt(world, player)
        if not has_budget(world, player):
            return Message("prompt.deploy")
        return Message("prompt.raise", gold=gold_left(world, player))

    def default(self, world: World, player: str) -> Order:
        left = None if player in self.done else next_deployment(world, player)
        return left or super().default(world, player)

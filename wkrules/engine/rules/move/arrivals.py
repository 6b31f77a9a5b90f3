"""Blocks that start off the map: reinforcements that appear, and those that enter along an edge."""

from collections.abc import Iterable, Sequence

from wkrules.engine.model.config import Arrival
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.placing import bring_on
from wkrules.engine.rules.travel import Travel


def due(world: World, how: str, player: str | None = None) -> list[tuple[Block, Arrival]]:
    """The waiting blocks whose turn has come to arrive in this way."""
    state = world.state
    return [
        (block, arrival)
        for name, arrival in world.config.arrivals.items()
        if arrival.how == how
        and arrival.turn <= max(state.turn, 1)
        and (block := state.off_map.get(name))
        and block.status == WAITING
        and not block.hex  # One that was withdrawn comes back only by an effect.
        and player in (None, block.owner)
    ]


def bring_reinforcements(world: World) -> None:
    """Each appears in the first of its hexes that is free of enemies, or else waits a turn."""
    for block, arrival in due(world, "appear"):
        for hex_ in arrival.hexes or ():
            if stats.stands(world, block, hex_) and not world.has_enemy(hex_, block.owner):
                bring_on(world, block, hex_, how="arrive")
                break


class Enter(Travel):
    name = "enter"
    own_block = False

    def in_play(self, world: World) -> bool:
        return bool(world.config.arrivals)

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        waiting = due(world, "enter", player)
        return [Order("enter", (b.name, h)) for b, arrival in waiting for h in arrival.hexes or ()]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        name, hex_ = order.args
        for block, arrival in due(world, "enter", player):
            if block.name == name:
                if arrival.hexes and hex_ not in arrival.hexes:
                    return refuse(
                        "move.enter", "move.enters_elsewhere", block=name, hexes=arrival.hexes
                    )
                if world.has_enemy(hex_, player):
                    return refuse("move.enter", "move.entry_held", block=name, hex=hex_)
                reason = terrain.why_not_stand(world, block, hex_)
                return Refusal("move.enter", reason) if reason else None
        return refuse("move.enter", "move.nothing_to_enter", player=player, block=name)

    def apply(self, world: World, player: str, order: Order) -> None:
        name, hex_ = order.args
        world.state.this_turn.moved |= {name}
        bring_on(world, world.state.off_map[name], hex_, how="enter")

"""The one place that puts the state right after a change, whatever made it (docs/rulings.md).

The kernel calls `settle` after each order and each step. With most rules, only a block whose own
effects or ground have changed needs a look, and such blocks are noted in `World.unsettled`.
"""

from wkrules.engine.hooks.modifiers import untraced
from wkrules.engine.hooks.triggers import note_parting
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.aside import has_lost_carrier, put_down
from wkrules.engine.pieces.control import update_control
from wkrules.engine.pieces.footing import has_footing
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.placing import within_maximum
from wkrules.engine.rules.alliances import honour_pledges
from wkrules.engine.rules.move.sides import TakeSides


def settle(world: World) -> None:
    if world.state.pledges and not world.state.screen:
        honour_pledges(world)
    if world.caused and world.rules.heard_events:
        note_parting(world)
    if world.unsettled or world.rules.shifting_hooks:
        _settle_map(world)
    if world.newcomers:
        _ask_for_sides(world)


def _settle_map(world: World) -> None:
    # One loss may bring on another, as when a ferry is stranded.
    while names := _in_doubt(world):
        world.unsettled = set()
        blocks = world.state.blocks
        for name in sorted(names & blocks.keys(), key=lambda name: blocks[name].serial):
            _settle_block(world, blocks[name])
    if "reverts" in world.rules.shifting_hooks:
        _settle_empty_cities(world)


def _in_doubt(world: World) -> set[str]:
    if not world.rules.shifting_hooks:
        return world.unsettled
    state, last = world.state, world.settled_at
    told = len(world.log) + len(state.held)
    if last and last[0] == told and state.phase == "initiative":
        return world.unsettled  # What the new moon does is told after the turn's heading.
    # Whatever else a modifier can read changes only with an event, or by an effect.
    moment = (state.turn, state.phase, state.within, state.active, state.battle, state.round)
    world.settled_at = (told, *moment, state.revealed)
    if world.settled_at == last and not world.unsettled:
        return world.unsettled
    world.spent += len(state.blocks) // 20
    return set(state.blocks)


def _settle_block(world: World, block: Block) -> None:
    if block.carrier and has_lost_carrier(world, block):
        put_down(world, block)
        return
    # Each block has a budget of its own, so that a large army does not use up the order's.
    spent, world.spent = world.spent, 0
    footing = has_footing(world, block)
    if footing and block.lodged:
        block = world.state.blocks[block.name] = block._replace(lodged=False)
    if footing or block.lodged:
        with untraced(world):
            within_maximum(world, block)
    else:
        eliminate(world, block, "stranded")
    world.spent = spent + world.spent // 100


def _settle_empty_cities(world: World) -> None:
    state = world.state
    with untraced(world):
        for hex_, city in world.board.cities.items():
            if city.home and hex_ not in state.at and state.control[hex_] in (None, city.home):
                update_control(world, hex_)


def _ask_for_sides(world: World) -> None:
    """Before any trigger fires, since those may ask who is on which side (rule move.sides)."""
    state = world.state
    world.caused[:0] = [
        TakeSides(player, hex_)
        for player, hex_ in dict.fromkeys(world.newcomers)
        if hex_ in state.battles and not state.battles[hex_].keeper and player in state.order
        if not set(world.allies[player]).isdisjoint(state.occupants.get(hex_, ()))
    ]
    world.newcomers = ()

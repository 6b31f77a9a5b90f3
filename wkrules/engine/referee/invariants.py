"""What must hold of every game at every decision, whatever its packs."""

from collections.abc import Iterator
from itertools import takewhile

from wkrules.content.model import FULL_STRENGTH
from wkrules.engine.model.state import ABOARD, ON_MAP, RESERVE
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.control import rightful_controller
from wkrules.engine.pieces.footing import is_stranded
from wkrules.engine.pieces.placing import is_shared
from wkrules.engine.rules.move.phase import PlayerMove
from wkrules.engine.rules.stacking import excess


def broken_invariants(world: World) -> Iterator[tuple[str, str]]:
    """Each thing that does not hold, and of what."""
    state = world.state
    if bool(state.waiting) == (state.outcome is not None):
        yield "a game is either over or waiting for someone", "the game"
    secret = [player for player in state.order if player in state.unrevealed]
    if secret != [player for player in world.side if player in secret]:
        yield "a secret turn order does not show in the known one", "the game"
    for name, block in state.blocks.items():
        # The end of the game may change what modifiers say, but it changes no block.
        most = FULL_STRENGTH if state.outcome else stats.max_steps(world, block)
        if not 1 <= block.steps <= most:
            yield "a block has from 1 step to its maximum", name
        if not state.outcome and is_stranded(world, block):
            yield "a block is where it can stand", name
        if bool(world.effects_of(block).far) != (name in state.aura_blocks):
            yield "a block has an aura just while its effects give one", name
        if (
            block.status != ON_MAP
            or name in state.off_map
            or name not in state.at.get(block.hex, ())
        ):
            yield "a block is in one place", name
        under = state.blocks.get(block.carrier or "")
        if (block.aside == ABOARD) != (under is not None and under.hex == block.hex):
            yield "a passenger goes with its carrier", name
        if block.aside == RESERVE and block.hex != state.battle:
            yield "a reserve is in the battle being fought", name
        if block.claims and (block.claims[-1][0], block.claims[0][1]) != (block.owner, "good"):
            yield "a block converted for a time has a player to go back to", name
        carried = state.artifacts.get(block.artifact or "")
        if carried and (carried.hex, carried.carrier) != (block.hex, name):
            yield "an artifact goes with its carrier", carried.name
    if sum(map(len, state.at.values())) != len(state.blocks):
        yield "a block is in one place", "the map"
    for hex_, names in state.at.items():
        owners = {state.blocks[name].owner for name in names}
        if owners != set(state.occupants[hex_]):
            yield "a hex knows who is in it", hex_
        if len({world.side[owner] for owner in owners}) > 1 and hex_ not in state.battles:
            yield "enemies share a hex only in battle", hex_
        if (battle := state.battles.get(hex_)) and not all(map(battle.camp, owners)):
            yield "everyone in a battle has a side", hex_
    for hex_, battle in state.battles.items():
        if len({(world.side[p], camp) for p, camp in battle.camps}) > len(
            {world.side[p] for p, _ in battle.camps}
        ):
            yield "allies are in one camp", hex_
        if hex_ != state.battle and not is_shared(world, hex_):
            yield "a battle yet to be fought has enemies in it", hex_
    if state.waiting and world.newcomers:
        yield "a player who comes into a battle is asked for a side", world.newcomers[0][1]
    for name, artifact in state.artifacts.items():
        most = world.rules.artifacts[artifact.kind].steps
        if (artifact.steps > 0) != (artifact.hex is not None) or artifact.steps > most:
            yield "an artifact in play has from 1 step to its maximum", name
        carrier = state.blocks.get(artifact.carrier or "")
        if artifact.carrier and (carrier is None or carrier.artifact != name):
            yield "an artifact goes with its carrier", name
    printed = [card for deck in world.rules.decks.values() for card in deck.cards]
    if sorted(printed) != sorted(card for cards in state.piles.values() for card in cards):
        yield "a card is in one place", "the cards"
    if not set(state.gold) == set(state.control) == set(world.board.cities):
        yield "every city, and no other hex, has gold and control", "the map"
    for hex_, gold in state.gold.items():
        if gold < 0:
            yield "gold is never negative", hex_
        if hex_ in state.at and state.control[hex_] != rightful_controller(world, hex_):
            yield "a city belongs to whoever occupies it", hex_
    if state.stack and isinstance(state.stack[-1], PlayerMove):
        if not state.this_turn.arrived and world.rules.has_standard_turn and _is_quiet(world):
            for player in state.order:
                for block in excess(world, player)[:1]:
                    if not (_was_called_off(world, block.hex) or _limit_varies(world, block.hex)):
                        yield "a turn begins with no hex overstacked", block.hex


def _is_quiet(world: World) -> bool:
    """Whether no effect has done anything since the turn began."""
    since = takewhile(lambda record: record.kind != "turn", reversed(world.log))
    return all(record.kind in ("initiative", "phase") for record in since)


def _limit_varies(world: World, hex_: str) -> bool:
    """Whether a rule, a block there or an aura bases its stacking on more than the map."""
    blocks = map(world.block, (*world.state.at[hex_], *world.state.aura_blocks))
    return any({"stacking", "stacks"} & world.effects_of(block).uncacheable for block in blocks)


def _was_called_off(world: World, hex_: str) -> bool:
    """Whether two stacks there have ever become one by an alliance."""
    return any(kind == "standoff" and data["hex"] == hex_ for kind, data, *_ in world.log)

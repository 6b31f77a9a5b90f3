"""The screen behind which players raise armies and build at the same time."""

from copy import copy
from operator import attrgetter
from typing import Any, TypeVar

from wkrules.engine.model.state import DISBANDED, Artifact, Block, Mark, Pile, Screen, State
from wkrules.engine.model.world import World

K = TypeVar("K")
Owned = TypeVar("Owned", Block, Artifact)


def as_it_stands(state: State) -> Screen:
    return Screen(
        state.blocks,
        state.off_map,
        state.artifacts,
        state.control,
        state.gold,
        state.variables,
        state.piles,
        state.card_marks,
    )


def put_up_screen(world: World) -> None:
    world.state.screen = Screen._make(map(copy, as_it_stands(world.state)))


def take_down_screen(world: World) -> None:
    """Tell everyone what the others did, in turn order, however their orders were interleaved."""
    state = world.state
    assert state.screen is not None
    before, place = state.screen.gold, {player: at for at, player in enumerate(state.order)}
    world.log += sorted(state.held, key=lambda record: place.get(record.told or "", len(place)))
    state.screen, state.acting, state.held = None, None, ()
    state.this_turn.secret_changes = frozenset()
    cities = [
        {"hex": hex_, "change": gold - before.get(hex_, 0), "gold": gold}
        for hex_, gold in state.gold.items()
        if gold != before.get(hex_, 0)
    ]
    if cities:
        world.emit("spending", {"cities": cities})


def note(world: World, table: str, key: Any) -> None:
    """Remember who changed something behind the screen, since only they may see it."""
    if world.state.acting:
        world.state.this_turn.secret_changes |= {(table, key, world.state.acting)}


def as_known_to(world: World, player: str) -> World:
    """A copy of the game without what others have done behind the screen."""
    twin = world.fork()
    state = twin.state
    if state.screen:
        known = _known_to(state, state.screen, player)
        state.blocks, state.off_map, state.artifacts, control, gold, state.variables = known[:6]
        state.piles, state.card_marks = dict(known.piles), dict(known.card_marks)
        state.control = {hex_: control.get(hex_) for hex_ in world.board.cities}
        state.gold = {hex_: gold.get(hex_, 0) for hex_ in world.board.cities}
        _account_for_pieces(twin, world.state)
        reindex(twin)
    return twin


def _account_for_pieces(known: World, real: State) -> None:
    """An effect may have taken one of the player's pieces, or named another's secret one."""
    state, before = known.state, real.screen
    assert before is not None
    gone = {*real.blocks, *real.off_map, *real.artifacts}
    gone.difference_update(state.blocks, state.off_map, state.artifacts)
    for name in sorted(gone):
        if block := before.blocks.get(name) or before.off_map.get(name):
            state.off_map[name] = block._replace(steps=0, status=DISBANDED, artifact=None)
        elif artifact := before.artifacts.get(name):
            state.artifacts[name] = artifact._replace(hex=None, steps=0, carrier=None)
        else:
            continue
        gone.remove(name)
    if gone:
        forget_names(known, gone)


def forget_names(world: World, gone: set[str]) -> None:
    """Clear variables and grants of pieces that this copy of the game does not have."""
    state, counters = world.state, world.rules.variables

    def without(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(item for item in value if item not in gone)
        return None if value in gone else value

    state.variables = {
        (variable, holder): without(value) if counters[variable].names_pieces else value
        for (variable, holder), value in state.variables.items()
        if holder not in gone
    }
    for table in (state.blocks, state.off_map):
        for block in [block for block in table.values() if block.grants]:
            grants = tuple(
                grant._replace(bound=tuple((name, without(value)) for name, value in grant.bound))
                for grant in block.grants
            )
            table[block.name] = block._replace(grants=grants)


def reindex(world: World) -> None:
    """Work out who is where from the blocks alone. Players keep their order of arrival."""
    state = world.state
    blocks = sorted(state.blocks.values(), key=attrgetter("serial"))
    at: dict[str, tuple[str, ...]] = {}
    occupants: dict[str, tuple[str, ...]] = {}
    for block in blocks:
        hex_ = block.hex
        if hex_ not in at:
            at[hex_], occupants[hex_] = (block.name,), (block.owner,)
            continue
        at[hex_] += (block.name,)
        if block.owner not in occupants[hex_]:
            occupants[hex_] += (block.owner,)
    for hex_, present in occupants.items():
        if len(present) > 1:
            earlier = [player for player in state.occupants.get(hex_, ()) if player in present]
            occupants[hex_] = tuple(dict.fromkeys([*earlier, *present]))
    state.at, state.occupants = at, occupants
    asked = blocks if world.rules.far_hooks else ()
    state.aura_blocks = tuple([block.name for block in asked if world.effects_of(block).far])


def _known_to(state: State, before: Screen, player: str) -> Screen:
    """The player's own pieces, gold and changes as they are, and the rest as they were."""

    def own_pieces(old: dict[str, Owned], new: dict[str, Owned]) -> dict[str, Owned]:
        mine = {name: piece for name, piece in new.items() if piece.owner == player}
        return {name: piece for name, piece in old.items() if piece.owner != player} | mine

    def own_changes(table: str, old: dict[K, Any], new: dict[K, Any]) -> dict[K, Any]:
        changed = state.this_turn.secret_changes
        return old | {k: v for k, v in new.items() if (table, k, player) in changed}

    own_gold = {h: gold for h, gold in state.gold.items() if before.control.get(h) == player}
    blocks, off_map = (
        own_pieces(before.blocks, state.blocks),
        own_pieces(before.off_map, state.off_map),
    )
    return Screen(
        blocks,
        # One that the player lent may have been disbanded in secret, and so be theirs again.
        {name: block for name, block in off_map.items() if name not in blocks},
        own_pieces(before.artifacts, state.artifacts),
        own_changes("control", before.control, state.control),
        own_changes("gold", before.gold, state.gold) | own_gold,
        own_changes("variables", before.variables, state.variables),
        *_cards_known_to(state, before, player),
    )


def _cards_known_to(
    state: State, before: Screen, player: str
) -> tuple[dict[Pile, tuple[str, ...]], dict[str, Mark]]:
    changed = state.this_turn.secret_changes
    own = {card for table, card, by in changed if (table, by) == ("cards", player)}
    piles = {pile: tuple(c for c in cards if c not in own) for pile, cards in before.piles.items()}
    for pile, cards in state.piles.items():
        piles[pile] = (*piles.get(pile, ()), *(card for card in cards if card in own))
    marks = {card: mark for card, mark in before.card_marks.items() if card not in own}
    return piles, marks | {card: mark for card, mark in state.card_marks.items() if card in own}

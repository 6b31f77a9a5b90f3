"""The screen behind which players raise armies and build at the same time."""

from typing import Any, TypeVar

from wkrules.engine.state import Artifact, Block, Screen, State
from wkrules.engine.world import World

K = TypeVar("K")
Owned = TypeVar("Owned", Block, Artifact)


def as_it_stands(state: State) -> Screen:
    return Screen(
        state.blocks, state.off_map, state.artifacts, state.control, state.gold, state.variables
    )


def put_up_screen(world: World) -> None:
    world.state.screen = as_it_stands(world.state.copy())


def take_down_screen(world: World) -> None:
    """Tell everyone what the others did, in turn order, however their orders were interleaved."""
    state = world.state
    assert state.screen is not None
    before, place = state.screen.gold, {player: at for at, player in enumerate(state.order)}
    world.log += sorted(state.held, key=lambda record: place.get(record.told or "", len(place)))
    state.screen, state.acting, state.held = None, None, ()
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
        world.state.tally["secret", table, key, world.state.acting] = 1


def known_to(state: State, player: str | None) -> Screen:
    """The pieces and cities as a player may know them: their own now, the rest as they were."""
    before = state.screen
    if before is None or player is None:
        return as_it_stands(state)

    def own_pieces(old: dict[str, Owned], new: dict[str, Owned]) -> dict[str, Owned]:
        mine = {name: piece for name, piece in new.items() if piece.owner == player}
        return {name: piece for name, piece in old.items() if piece.owner != player} | mine

    def own_changes(table: str, old: dict[K, Any], new: dict[K, Any]) -> dict[K, Any]:
        return old | {k: v for k, v in new.items() if ("secret", table, k, player) in state.tally}

    return Screen(
        own_pieces(before.blocks, state.blocks),
        own_pieces(before.off_map, state.off_map),
        own_pieces(before.artifacts, state.artifacts),
        own_changes("control", before.control, state.control),
        own_changes("gold", before.gold, state.gold),
        own_changes("variables", before.variables, state.variables),
    )

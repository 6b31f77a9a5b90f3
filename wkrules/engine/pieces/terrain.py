"""What the map allows a block, by asking its terrain, hexsides and traits."""

from typing import NamedTuple

from wkrules.engine.hooks.modifiers import ask, is_cacheable, is_cacheable_at
from wkrules.engine.model.block_effects import BlockEffects
from wkrules.engine.model.state import Block, Bound
from wkrules.engine.model.world import World

_GAIT = frozenset({"enters", "crosses", "stops", "move_cost", "stands"})


class Step(NamedTuple):
    """One step of a block, from a hex to the next."""

    closed: str | None
    """`hex` or `hexside`, if it cannot be taken."""
    cost: int
    stops: bool
    stands: bool


def movement_key(world: World, block: Block) -> BlockEffects | None:
    """A key for the block's way of moving; None if that varies with the game."""
    effects = world.effects_of(block)
    return effects if is_cacheable(world, effects, _GAIT) else None


def exits(world: World, block: Block, origin: str, way: BlockEffects | None) -> dict[str, Step]:
    """The step to each next hex. `way` is the block's gait."""
    key = (way, world.map_cache_key(origin, 1), origin)
    found: dict[str, Step] | None = world.config.answers.get(key)
    if found is None:
        found = {hex_: _step(world, block, origin, hex_) for hex_ in world.board.neighbours[origin]}
        if way:
            world.config.answers.keep(key, found)
    return found


def step(world: World, block: Block, origin: str, hex_: str) -> Step:
    way = None if world.tracing else movement_key(world, block)
    return exits(world, block, origin, way)[hex_] if way else _step(world, block, origin, hex_)


def _step(world: World, block: Block, origin: str, hex_: str) -> Step:
    given, closed = _crossing(world, origin, hex_), None
    if not ask(world, "enters", True, block, hex_, given):
        closed = "hex"
    elif not ask(world, "crosses", True, block, hex_, given):
        closed = "hexside"
    cost = max(1, ask(world, "move_cost", 1, block, hex_, given))
    stops = ask(world, "stops", False, block, hex_, given)
    return Step(closed, cost, stops, ask(world, "stands", True, block, hex_))


def why_closed(world: World, block: Block, origin: str, hex_: str) -> str | None:
    closed = step(world, block, origin, hex_).closed
    if closed == "hex":
        return f"{block.name} cannot enter {describe_hex(world, hex_)} from {origin}"
    return closed and f"{block.name} cannot cross {describe_hexside(world, origin, hex_)}"


def why_not_stand(world: World, block: Block, hex_: str) -> str | None:
    if ask(world, "stands", True, block, hex_):
        return None
    return f"{block.name or block.unit} cannot stand on {describe_hex(world, hex_)}"


def hexside_limit(world: World, origin: str, hex_: str, player: str) -> int:
    key = ("limit", world.map_cache_key(hex_, 1), origin, hex_)
    plain: int | None = world.config.answers.get(key)
    cacheable = is_cacheable_at(world, "hexside_limit", hex_) and not world.tracing
    if plain is not None and cacheable:
        return plain
    terrain, of = world.rules.terrain, world.board.terrain
    base = min(terrain[of[origin]].limit, terrain[of[hex_]].limit)
    given = (*_crossing(world, origin, hex_), ("player", player))
    limit = ask(world, "hexside_limit", base, None, hex_, given)
    return world.config.answers.keep(key, limit) if cacheable else limit


def is_navigable(world: World, origin: str, hex_: str) -> bool:
    return ask(world, "navigable", False, None, hex_, _crossing(world, origin, hex_))


def describe_hex(world: World, hex_: str) -> str:
    return f"the {world.rules.terrain[world.board.terrain[hex_]].name.lower()} at {hex_}"


def describe_hexside(world: World, origin: str, hex_: str) -> str:
    rules, board = world.rules, world.board
    feature = board.feature(origin, hex_)
    narrower = min((rules.terrain[board.terrain[h]] for h in (hex_, origin)), key=lambda t: t.limit)
    name = (rules.hexsides[feature] if feature else narrower).name
    return f"the {name.lower()} hexside {origin}-{hex_}"


def _crossing(world: World, origin: str, hex_: str) -> Bound:
    return (("origin", origin), ("hexside", world.board.feature(origin, hex_)))

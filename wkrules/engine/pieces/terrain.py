"""What the map allows a block, by asking its terrain, hexsides and traits."""

from typing import Any, NamedTuple, cast

from wkrules.documents.english import either
from wkrules.documents.names import joined_ids
from wkrules.effects import Reads
from wkrules.engine.hooks.listeners import of_place, of_rules
from wkrules.engine.hooks.modifiers import ask, is_cacheable, is_cacheable_at
from wkrules.engine.model.block_effects import MOVEMENT_QUESTIONS
from wkrules.engine.model.state import Block, Bound
from wkrules.engine.model.world import World
from wkrules.messages import Message, Named


class Step(NamedTuple):
    """One step of a block, from a hex to the next."""

    closed: str | None
    """`hex` or `hexside`, if it cannot be taken."""
    cost: int
    stops: bool
    stands: bool


_OPEN_WATER, _NO_WATER = Step(None, 1, False, True), Step("hex", 1, False, True)


def movement_key(world: World, block: Block) -> object:
    """A key for the block's way of moving; None if that varies with the game."""
    effects = world.effects_of(block)
    return effects.movement_key if is_cacheable(world, effects, MOVEMENT_QUESTIONS) else None


def exits(world: World, block: Block, origin: str, way: object) -> dict[str, Step]:
    """The step to each next hex. `way` is the block's `movement_key`."""
    key = (way, world.map_cache_key(origin, 1), origin)
    found: dict[str, Step] | None = world.config.answers.get(key)
    if found is None:
        world.charge(3 if way else 30)  # Each step is five questions.
        found = {
            hex_: (_step_by_ground(world, block, origin, hex_, way) if way else None)
            or _step(world, block, origin, hex_)
            for hex_ in world.board.neighbours[origin]
        }
        if way:
            world.config.answers.keep(key, found)
    return found


def _step_by_ground(world: World, block: Block, origin: str, hex_: str, way: object) -> Step | None:
    """The step, if it is the same wherever there is such ground. A large map has few kinds."""
    board, known = world.board, world.config.answers
    side = board.feature(origin, hex_)
    key = ("ground", way, board.terrain[hex_], side, board.sites.get(hex_))
    if key not in known:
        heard = [
            listener.effect
            for question in MOVEMENT_QUESTIONS
            for listeners in (
                of_place(world, question, hex_, side),
                world.effects_of(block).own.get(question, ()),
                of_rules(world, question),
            )
            for listener in listeners
        ]
        is_alike = all(_reads_only_ground(effect.reads) for effect in heard)
        found = _step(world, block, origin, hex_) if is_alike else None
        known.keep(key, found)
        return found
    return cast(Step | None, known[key])


def _reads_only_ground(reads: Reads) -> bool:
    return (
        reads.names <= {"terrain", "hexside"}
        and not (reads.calls or reads.depth)
        and all(fact.word in ("terrain", "hexside", "name") for fact in reads.facts)
    )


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


def sea_exits(world: World, origin: str) -> dict[str, Step]:
    """The step of a voyage to each next hex."""
    return {
        hex_: _OPEN_WATER if is_navigable(world, origin, hex_) else _NO_WATER
        for hex_ in world.board.neighbours[origin]
    }


def has_water(world: World, hex_: str) -> bool:
    """Whether a ship could lie in a hex, or come into it from some side."""
    ways = (hex_, *world.board.neighbours[hex_])
    return any(is_navigable(world, origin, hex_) for origin in ways)


def is_navigable(world: World, origin: str, hex_: str) -> bool:
    return ask(world, "navigable", False, None, hex_, _crossing(world, origin, hex_))


def why_closed(world: World, block: Block, origin: str, hex_: str) -> Message | None:
    closed = step(world, block, origin, hex_).closed
    if closed == "hex":
        return Message("terrain.cannot_enter", block=block.name, origin=origin, **at(world, hex_))
    if closed:
        return Message("terrain.cannot_cross", block=block.name, **between(world, origin, hex_))
    return None


def why_not_stand(world: World, block: Block, hex_: str) -> Message | None:
    if ask(world, "stands", True, block, hex_):
        return None
    return Message("terrain.cannot_stand", block=block.name or block.unit, **at(world, hex_))


def hexside_limit(world: World, origin: str, hex_: str, player: str) -> int:
    ground = world.map_cache_key(hex_, 1) if world.changes_by_hex else ()
    key = ("limit", ground, origin, hex_)
    plain: int | None = world.config.answers.get(key)
    cacheable = is_cacheable_at(world, "hexside_limit", hex_) and not world.tracing
    if plain is not None and cacheable:
        return plain
    terrain, of = world.rules.terrain, world.board.terrain
    base = min(terrain[of[origin]].limit, terrain[of[hex_]].limit)
    given = (*_crossing(world, origin, hex_), ("player", player))
    limit = ask(world, "hexside_limit", base, None, hex_, given)
    return world.config.answers.keep(key, limit) if cacheable else limit


def at(world: World, hex_: str) -> dict[str, Any]:
    """A message's values for a hex."""
    kind = world.rules.terrain[world.board.terrain[hex_]]
    return {"hex": hex_, "terrain": Named("terrain", kind.id, kind.name)}


def between(world: World, origin: str, hex_: str) -> dict[str, Any]:
    """A message's values for a hexside. A plain one goes by the terrain that limits it."""
    rules, board = world.rules, world.board
    if features := board.features(origin, hex_):
        name = either([rules.hexsides[feature].name for feature in features], "and")
        named = Named("hexside", joined_ids(features), name)
    else:
        kind = min((rules.terrain[board.terrain[h]] for h in (hex_, origin)), key=lambda t: t.limit)
        named = Named("terrain", kind.id, kind.name)
    return {"origin": origin, "hex": hex_, "hexside": named}


def _crossing(world: World, origin: str, hex_: str) -> Bound:
    return (("origin", origin), ("hexside", world.board.feature(origin, hex_)))

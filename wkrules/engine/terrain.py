"""What the map allows a block, by asking its terrain, hexsides and traits."""

from typing import NamedTuple

from wkrules.engine.questions import ask
from wkrules.engine.state import Block, Bound
from wkrules.engine.world import World

GAIT = ("enters", "crosses", "stops", "move_cost", "stands")
"""The questions whose answers make a way of moving."""


class Step(NamedTuple):
    """One step of a block, from a hex to the next."""

    closed: str | None
    """`hex` or `hexside`, if it cannot be taken."""
    cost: int
    stops: bool


def gait(world: World, block: Block) -> object | None:
    """A key for the block's way of moving on this board; None if it varies with the game."""
    kit, answers = world.kit(block), world.setting.answers
    steady = answers.get(("steady", kit))
    if steady is None:
        effects = [listener.effect for hook in GAIT for listener in kit.own.get(hook, ())]
        effects += [effect for effect in world.rules.common_effects if effect.hook in GAIT]
        steady = answers.keep(("steady", kit), all(effect.reads.stable for effect in effects))
    for name in world.state.far_reaching:
        if not world.kit(world.state.blocks[name]).far.keys().isdisjoint(GAIT):
            return None
    return (world.board, kit) if steady else None


def step(world: World, block: Block, origin: str, hex_: str, way: object | None = None) -> Step:
    """`way` is the block's gait, where the caller has it."""
    key = (way, origin, hex_)
    found: Step | None = world.setting.answers.get(key) if way else None
    if found is None:
        given = _crossing(world, origin, hex_)
        closed = None
        if not ask(world, "enters", True, block, hex_, given):
            closed = "hex"
        elif not ask(world, "crosses", True, block, hex_, given):
            closed = "hexside"
        cost = max(1, ask(world, "move_cost", 1, block, hex_, given))
        found = Step(closed, cost, ask(world, "stops", False, block, hex_, given))
        if way:
            world.setting.answers.keep(key, found)
    return found


def why_closed(world: World, block: Block, origin: str, hex_: str) -> str | None:
    closed = step(world, block, origin, hex_, None if world.tracing else gait(world, block)).closed
    if closed == "hex":
        return f"{block.name} cannot enter {describe_hex(world, hex_)} from {origin}"
    return closed and f"{block.name} cannot cross {describe_hexside(world, origin, hex_)}"


def why_no_footing(world: World, block: Block, hex_: str) -> str | None:
    if ask(world, "stands", True, block, hex_):
        return None
    return f"{block.name or block.unit} cannot stand on {describe_hex(world, hex_)}"


def hexside_limit(world: World, origin: str, hex_: str, player: str) -> int:
    terrain, of = world.rules.terrain, world.board.terrain
    base = min(terrain[of[origin]].limit, terrain[of[hex_]].limit)
    given = (*_crossing(world, origin, hex_), ("player", player))
    return ask(world, "hexside_limit", base, None, hex_, given)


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

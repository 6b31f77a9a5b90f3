"""Functions that only read the game."""

from wkrules import board
from wkrules.content.kinds import ARMY, BLOCK, HEX, HEXSIDE, PLAYER, UNIT
from wkrules.effects import FLAG, NUMBER, Names, Parameter, failure
from wkrules.engine.model.world import World
from wkrules.engine.pieces import control, stats
from wkrules.engine.pieces.durations import for_turns
from wkrules.engine.pieces.routes import FAR, marching_distance
from wkrules.engine.vocabulary import secrets
from wkrules.engine.vocabulary.registry import DURATION, HEXES, VOCABULARY

_function = VOCABULARY.function
_A, _B = Parameter("a", HEX), Parameter("b", HEX)


def own_hex(world: World, names: Names) -> str | None:
    """Where an effect is: with its block, its terrain or site, or its event."""
    holder = names.get("self") or ""
    if holder in world.board.index:
        return holder
    if holder in world.state.blocks or holder in world.state.off_map:
        return world.block(holder).hex or None
    hex_: str | None = names.get("here") or names.get("hex")
    return hex_


@_function(Parameter("within", NUMBER), Parameter("of", HEXES, None), returns=HEXES)
def hexes(world: World, names: Names, within: int, of: tuple[str, ...] | None) -> tuple[str, ...]:
    """The hexes no further than `within` from `of`, itself included. `of` defaults to here."""
    if of is None:
        here = own_hex(world, names)
        if here is None:
            raise failure(world.place, "this effect is in no hex", "say which, with `of=`")
        of = (here,)
    if within < 0 or len(of) == 1:
        return world.board.within(of[0], within) if within >= 0 else ()
    found: set[str] = set()
    for centre in of:
        found.update(near := world.board.within(centre, within))
        world.charge(1 + len(near) // 20)
    return tuple(sorted(found, key=world.board.index.__getitem__))


@_function(_A, Parameter("b", HEXES), returns=NUMBER, stable=True)
def distance(world: World, names: Names, a: str | None, b: tuple[str, ...]) -> int:
    """Hexes from `a` to the nearest of `b`, as the crow flies; 999 if either is missing."""
    world.charge(len(b) // 5)
    return min((board.distance(a, other) for other in b), default=FAR) if a else FAR


@_function(Parameter("block", BLOCK), _A, Parameter("b", HEXES), returns=NUMBER)
def march(world: World, names: Names, block: str | None, a: str | None, b: tuple[str, ...]) -> int:
    """Hexes from `a` to the nearest of `b` by ground that the block can cross; 999 with no way."""
    if block is None or a is None:
        return FAR
    world.charge(len(b) // 5)
    return marching_distance(world, world.block(block), a, b)


@_function(
    Parameter("start", HEXES),
    Parameter("through", HEXES),
    Parameter("within", NUMBER, FAR),
    returns=HEXES,
    stable=True,
)
def spread(
    world: World, names: Names, start: tuple[str, ...], through: tuple[str, ...], within: int
) -> tuple[str, ...]:
    """`start`, and the hexes that a chain of hexes in `through` joins to it, no longer than
    `within`: a supply line, or a flood."""
    world.charge((len(start) + 2 * len(through)) // 5)
    found, edge, left = set(start), set(start), set(through) - set(start)
    for _ in range(within):
        edge = {near for hex_ in edge for near in world.board.neighbours[hex_]} & left
        if not edge:
            break
        found |= edge
        left -= edge
    return tuple(sorted(found, key=world.board.index.__getitem__))


@_function(
    Parameter("player", PLAYER), Parameter("block", BLOCK), returns=FLAG, secret=secrets.never
)
def sees(world: World, names: Names, player: str | None, block: str | None) -> bool:
    """Whether the player can see what the block is: their side's, scouted, or in open battle."""
    return bool(player and block and world.sees(player, world.block(block)))


@_function(
    Parameter("unit", UNIT),
    Parameter("player", PLAYER),
    returns=NUMBER,
    secret=secrets.in_another_pool,
)
def in_pool(world: World, names: Names, unit: str | None, player: str | None) -> int:
    """How many blocks of the unit are in the player's pool."""
    return world.state.pools[player].count(unit) if unit and player else 0


@_function(Parameter("unit", UNIT), Parameter("army", ARMY), returns=NUMBER, stable=True)
def in_army(world: World, names: Names, unit: str | None, army: str | None) -> int:
    """How many blocks of the unit the army has, those of sets included."""
    return world.rules.pool_of(army).count(unit) if unit and army else 0


@_function(_A, _B, returns=HEXSIDE)
def hexside_between(world: World, names: Names, a: str | None, b: str | None) -> str | None:
    """What lies on the hexside between two hexes, or `none`. It equals each feature there."""
    return world.board.feature(a, b) if a and b else None


@_function(Parameter("a", BLOCK), Parameter("b", BLOCK), returns=FLAG, secret=secrets.never)
def opposed(world: World, names: Names, a: str | None, b: str | None) -> bool:
    """Whether two blocks are enemies. In the battle at `a`, that goes by camp."""
    if a is None or b is None:
        return False
    return world.opposed(world.block(a).owner, world.block(b).owner, world.block(a).hex)


@_function(Parameter("hex", HEX), Parameter("player", PLAYER), returns=FLAG)
def friendly(world: World, names: Names, hex_: str | None, player: str | None) -> bool:
    """Whether the hex holds only the player's side's blocks, or is an empty city of theirs."""
    return bool(hex_ and player and control.status(world, hex_, player) == control.FRIENDLY)


@_function(Parameter("hex", HEX), Parameter("player", PLAYER), returns=FLAG)
def hostile(world: World, names: Names, hex_: str | None, player: str | None) -> bool:
    """Whether the hex holds blocks of the player's enemies."""
    return bool(hex_ and player and world.has_enemy(hex_, player))


@_function(Parameter("unit", UNIT), Parameter("hex", HEX), returns=FLAG)
def can_stand(world: World, names: Names, unit: str | None, hex_: str | None) -> bool:
    """Whether a block of the unit could be put in the hex."""
    if unit is None or hex_ is None:
        return False
    with stats.trial_block(
        world, unit, names.get("player") or next(iter(world.side)), hex_
    ) as block:
        return stats.stands(world, block, hex_)


@_function(Parameter("count", NUMBER), returns=DURATION, stable=True)
def turns(world: World, names: Names, count: int) -> str:
    """So many turns, of which this is the first, as in `grant flyer to self for turns(3)`.
    Fewer than one count as one."""
    return for_turns(count)

"""Functions that make, move and change blocks."""

from wkrules.content.kinds import BLOCK, HEX, PLAYER, TRAIT, UNIT
from wkrules.effects import NUMBER, Names, Parameter
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.limits import MAX_BLOCKS, PIECE_COST
from wkrules.engine.model.state import DISBANDED, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import losses, placing, stats, terrain
from wkrules.engine.rules.build import buying
from wkrules.engine.vocabulary.fighting import EACH, on_map
from wkrules.engine.vocabulary.registry import DURATION, VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
_UNIT, _HEX, _PLAYER = Parameter("unit", UNIT), Parameter("hex", HEX), Parameter("player", PLAYER)
_STEPS = Parameter("steps", NUMBER, None)


def _why_not_to(world: World, block: Block, hex_: str) -> Message | None:
    if world.has_enemy(hex_, block.owner):
        return Message("choice.enemies_there", hex=hex_)
    return terrain.why_not_stand(world, block, hex_)


def _teleport_objection(
    world: World, names: Names, blocks: tuple[str, ...], hex_: str | None
) -> Message | None:
    player = names.get("player")
    # A hidden block is not asked about: the answer would tell what it is.
    seen = (b for b in on_map(world, blocks) if player is None or world.sees(player, b))
    return (
        next(filter(None, (_why_not_to(world, block, hex_) for block in seen)), None)
        if hex_
        else None
    )


@_function(EACH, _HEX, objection=_teleport_objection)
def teleport(world: World, names: Names, blocks: tuple[str, ...], hex_: str | None) -> None:
    """Move blocks to a hex where they can stand and no enemy is. It uses none of their move."""
    for block in on_map(world, blocks):
        if hex_ and hex_ != block.hex and about(world, "movable", True, block):
            if not _why_not_to(world, block, hex_):
                world.spent += PIECE_COST
                data = {"player": block.owner, "origin": block.hex, "hex": hex_}
                world.emit(
                    "teleport", {**data, "block": block.name}, world.witnesses(block), tuple(data)
                )
                placing.relocate(world, block, hex_)


def _make(
    world: World,
    unit: str | None,
    hex_: str | None,
    player: str | None,
    steps: int | None,
    lasts: str | None,
) -> str | None:
    if not (unit and hex_ and player in world.state.order) or (steps is not None and steps < 1):
        return None
    assert player is not None
    if buying.offer(world, unit, player, hex_).why_not:
        return None
    world.spent += PIECE_COST
    if lasts is None:
        placing.take_from_pool(world, player, unit)
    most = buying.offer(world, unit, player, hex_).max_steps
    block = placing.new_block(world, unit, player, min(steps or most, most))._replace(
        conjured=lasts
    )
    return placing.bring_on(world, block, hex_, how="conjure" if lasts else "summon").name


@_function(_UNIT, _HEX, _PLAYER, _STEPS, returns=BLOCK, acts=True)
def summon(
    world: World,
    names: Names,
    unit: str | None,
    hex_: str | None,
    player: str | None,
    steps: int | None,
) -> str | None:
    """Bring a block from the player's pool, at full strength unless `steps` says. Gives the
    block, or `none` if the pool has none or it cannot stand there. Among enemies it starts or
    joins a battle."""
    if unit not in world.state.pools.get(player or "", ()):
        return None
    return _make(world, unit, hex_, player, steps, None)


@_function(
    _UNIT, _HEX, _PLAYER, _STEPS, Parameter("lasts", DURATION, "good"), returns=BLOCK, acts=True
)
def conjure(
    world: World,
    names: Names,
    unit: str | None,
    hex_: str | None,
    player: str | None,
    steps: int | None,
    lasts: str,
) -> str | None:
    """As `summon`, for a block that comes from no pool and goes back to none."""
    return _make(world, unit, hex_, player, steps, lasts)


@_function(EACH, _HEX)
def place(world: World, names: Names, blocks: tuple[str, ...], hex_: str | None) -> None:
    """Bring waiting blocks onto the map, if they can stand there."""
    for name in blocks:
        block = world.block(name)
        if hex_ and block.status == WAITING and not terrain.why_not_stand(world, block, hex_):
            placing.bring_on(world, block, hex_, how="arrive")


@_function(EACH)
def withdraw(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Take blocks off the map to wait, with their steps, until `place` brings them back. They drop
    what they carry, and lose what they had for a time. One conjured for a time is disbanded."""
    state = world.state
    for block in on_map(world, blocks):
        if block.conjured not in (None, "good"):
            placing.disband(world, block)
            continue
        world.spent += PIECE_COST
        data = {"player": block.owner, "hex": block.hex}
        world.emit("withdraw", {**data, "block": block.name}, world.witnesses(block), tuple(data))
        if block.artifact:
            placing.drop_artifact(world, block)
        timed = {grant.lasts for grant in block.grants} | {lasts for _, lasts in block.scouted}
        kept = placing.without_durations(world, state.blocks[block.name], timed - {"good"})
        kept = placing.within_maximum(world, kept)
        placing.take_off(world, kept._replace(status=WAITING))


@_function(EACH)
def disband(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Take blocks off the map unseen, as the order does. Waiting blocks will never come."""
    state = world.state
    for block in map(world.block, blocks):
        if block.status == WAITING:
            placing.return_to_pool(world, block)
            state.off_map[block.name] = block._replace(steps=0, status=DISBANDED)
    for block in on_map(world, blocks):
        placing.disband(world, block)


@_function(EACH, _PLAYER)
def convert(world: World, names: Names, blocks: tuple[str, ...], player: str | None) -> None:
    """Give blocks to another player, with what they carry. Among enemies they start or join
    a battle."""
    for block in on_map(world, blocks):
        if player and player in world.state.order and player != block.owner:
            world.spent += PIECE_COST
            data = {"player": player, "former": block.owner, "hex": block.hex}
            seen = world.witnesses(block)
            audience = seen and (*seen, *world.config.allies[player])
            world.emit("convert", {**data, "block": block.name}, audience, tuple(data))
            placing.change_owner(world, block, player)


@_function(EACH, _UNIT)
def transform(world: World, names: Names, blocks: tuple[str, ...], unit: str | None) -> None:
    """Turn blocks into another unit for good, where it can stand. They keep their steps,
    up to its maximum."""
    for block in on_map(world, blocks):
        if unit and not buying.offer(world, unit, block.owner, block.hex).why_not:
            changed = placing.store(world, block._replace(unit=unit))
            changed = losses.set_steps(
                world, changed, min(block.steps, stats.max_steps(world, changed))
            )
            data = {
                "player": block.owner,
                "block": block.name,
                "unit": unit,
                "steps": changed.steps,
            }
            world.emit("transform", data, world.witnesses(block))


@_function(EACH, Parameter("trait", TRAIT, ""))
def revoke(world: World, names: Names, blocks: tuple[str, ...], trait: str | None) -> None:
    """Take back a granted trait, or with none named, all that has been granted."""
    for block in on_map(world, blocks):
        kept = tuple(grant for grant in block.grants if trait not in ("", grant.what))
        if kept != block.grants:
            changed = placing.store(world, block._replace(grants=kept))
            data = {"player": block.owner, "block": block.name, "trait": trait or None}
            world.emit("revoke", data, world.witnesses(block))
            placing.within_maximum(world, changed)


@_function(EACH, _PLAYER, Parameter("lasts", DURATION, "turn"))
def scout(
    world: World, names: Names, blocks: tuple[str, ...], player: str | None, lasts: str
) -> None:
    """Show hidden blocks to a player's side."""
    if player is None:
        return
    side, found = world.side[player], []
    for block in on_map(world, blocks):
        if world.side[block.owner] != side:
            scouted = tuple(dict.fromkeys((*block.scouted, (side, lasts))))
            placing.store(world, block._replace(scouted=scouted))
            known = {"block": block.name, "unit": block.unit, "player": block.owner}
            found.append({**known, "hex": block.hex, "steps": block.steps})
    world.emit("scout", {"player": player, "blocks": found}, world.config.allies[player])


@_function(_UNIT, _PLAYER, Parameter("count", NUMBER, 1))
def add_to_pool(
    world: World, names: Names, unit: str | None, player: str | None, count: int
) -> None:
    """Put blocks in a player's pool, or with a negative count take them out."""
    if unit is None or player is None:
        return
    pool = world.state.pools[player]
    count = max(count, -pool.count(unit))
    if len(pool) + count > MAX_BLOCKS:
        raise world.runaway(f"a pool is past the limit of {MAX_BLOCKS:,} blocks")
    world.spent += len(pool) // 20
    others = tuple(piece for piece in pool if piece != unit)
    world.state.pools[player] = others + (unit,) * (pool.count(unit) + count)
    if count:
        world.emit("pool", {"player": player, "unit": unit, "change": count}, (player,))

"""Functions that make, move and change blocks."""

from wkrules.content.kinds import BLOCK, HEX, PLAYER, TRAIT, UNIT
from wkrules.effects import NUMBER, Names, Parameter
from wkrules.engine.model.limits import MAX_BLOCKS, PIECE_COST
from wkrules.engine.model.state import DISBANDED, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import losses, placing, stats, terrain
from wkrules.engine.rules.build import buying
from wkrules.engine.rules.travel import journey_of
from wkrules.engine.vocabulary import secrets
from wkrules.engine.vocabulary.fighting import EACH, allowed, is_movable, on_map
from wkrules.engine.vocabulary.registry import DURATION, VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
_UNIT, _HEX, _PLAYER = Parameter("unit", UNIT), Parameter("hex", HEX), Parameter("player", PLAYER)
_STEPS = Parameter("steps", NUMBER, None)


def _why_not_to(world: World, block: Block, hex_: str) -> Message | None:
    if world.has_enemy(hex_, block.owner):
        return Message("choice.enemies_there", hex=hex_)
    return terrain.why_not_stand(world, block, hex_)


def _why_not_stay(world: World, block: Block) -> Message | None:
    return None if block.carrier else terrain.why_not_stand(world, block, block.hex)


def is_playing(world: World, player: str) -> bool:
    is_in = player in world.state.order
    return allowed(world, None if is_in else Message("nothing.out", player=player))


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
    """Move `movable` blocks to a hex where they can stand and no enemy is. It uses none of their
    move. To go among enemies, use `reinforce`."""
    for block in on_map(world, blocks):
        if hex_ == block.hex:
            world.pass_over(Message("move.already_there", block=block.name, hex=hex_))
        elif hex_ and is_movable(world, block):
            if allowed(world, _why_not_to(world, block, hex_)):
                world.spent += PIECE_COST
                data = {"player": block.owner, "origin": block.hex, "hex": hex_}
                world.emit(
                    "teleport", {**data, "block": block.name}, world.witnesses(block), tuple(data)
                )
                placing.relocate(world, block, hex_)


@_function(EACH)
def halt(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """In answer to `approach`: the block enters that hex now, if it can stand there, and goes no
    further."""
    for block in on_map(world, blocks):
        journey = journey_of(world, block)
        if journey is None:
            world.pass_over(Message("nothing.not_on_its_way", block=block.name))
        elif allowed(world, terrain.why_not_stand(world, block, journey.hex)):
            world.charge(PIECE_COST)
            journey.end(world, block)


def _make(
    world: World,
    unit: str | None,
    hex_: str | None,
    player: str | None,
    steps: int | None,
    lasts: str | None,
) -> str | None:
    if not (unit and hex_ and player and is_playing(world, player)):
        return None
    if steps is not None and steps < 1:
        return None
    if not allowed(world, buying.offer(world, unit, player, hex_).why_not):
        return None
    world.spent += PIECE_COST
    if lasts is None:
        placing.take_from_pool(world, player, unit)
    most = buying.offer(world, unit, player, hex_).max_steps
    block = placing.new_block(world, unit, player, min(steps or most, most))._replace(
        conjured=lasts
    )
    return placing.bring_on(world, block, hex_, how="conjure" if lasts else "summon").name


@_function(_UNIT, _HEX, _PLAYER, _STEPS, returns=BLOCK, acts=True, secret=secrets.in_another_pool)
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
    if unit and player and unit not in world.state.pools[player]:
        world.pass_over(Message("build.not_in_pool", player=player, unit=unit))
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
        if block.status != WAITING:
            world.pass_over(Message("nothing.not_waiting", block=name))
        elif hex_ and allowed(world, terrain.why_not_stand(world, block, hex_)):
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
        if block.claims:
            placing.set_claims(world, state.off_map[block.name], block.claims[:1], back=True)


@_function(EACH)
def disband(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Take blocks off the map unseen, as the order does. Waiting blocks will never come."""
    for block in on_map(world, blocks, or_waiting=True):
        if block.status == WAITING:
            data = {"player": block.owner, "hex": None, "block": block.name, "unit": block.unit}
            world.emit("disband", data, world.allies[block.owner])
            losses.never_comes(world, block, DISBANDED)
        else:
            placing.disband(world, block)


@_function(EACH, _PLAYER, Parameter("lasts", DURATION, "good"))
def convert(
    world: World, names: Names, blocks: tuple[str, ...], player: str | None, lasts: str
) -> None:
    """Give blocks to another player, with what they carry. Among enemies they start or join
    a battle. A waiting block comes when and where it would have. One given for a time then goes
    back, and if it dies first it returns to its own pool."""
    for block in on_map(world, blocks, or_waiting=True):
        if player == block.owner and not block.claims:
            world.pass_over(Message("nothing.own", block=block.name, player=player))
        elif player and is_playing(world, player):
            world.spent += PIECE_COST + len(block.claims)
            if lasts == "good":
                placing.set_claims(world, block, [(player, lasts)])
            else:
                earlier = [
                    c for c in block.claims or [(block.owner, "good")] if c != (player, lasts)
                ]
                placing.set_claims(world, block, [*earlier, (player, lasts)], lasts=lasts)


@_function(EACH, _UNIT)
def transform(world: World, names: Names, blocks: tuple[str, ...], unit: str | None) -> None:
    """Turn blocks into another unit for good, where it can stand. They keep their steps,
    up to its maximum. Waiting blocks change too."""
    for block in on_map(world, blocks, or_waiting=True) if unit else ():
        assert unit is not None
        changed, waits = block._replace(unit=unit), block.status == WAITING
        table = world.state.off_map if waits else world.state.blocks
        table[block.name] = changed
        if not waits:
            # It is asked as it would be, since what it has been granted or carries still counts.
            if not allowed(world, _why_not_stay(world, placing.store(world, changed))):
                placing.store(world, block)
                continue
        steps = min(block.steps, stats.max_steps(world, changed))
        table[block.name] = changed.with_steps(steps)
        data = {"player": block.owner, "block": block.name, "unit": unit, "steps": steps}
        world.emit("transform", data, world.witnesses(block))


@_function(EACH, Parameter("trait", TRAIT, ""))
def revoke(world: World, names: Names, blocks: tuple[str, ...], trait: str | None) -> None:
    """Take back a granted trait, or with none named, all that has been granted. A unit's own
    traits stay."""
    for block in on_map(world, blocks):
        kept = tuple(grant for grant in block.grants if trait not in ("", grant.what))
        if kept == block.grants:
            world.pass_over(Message("nothing.not_granted", block=block.name))
        else:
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
        if world.side[block.owner] == side:
            world.pass_over(Message("nothing.own", block=block.name, player=side))
        else:
            scouted = tuple(dict.fromkeys((*block.scouted, (side, lasts))))
            placing.store(world, block._replace(scouted=scouted))
            known = {"block": block.name, "unit": block.unit, "player": block.owner}
            found.append({**known, "hex": block.hex, "steps": block.steps})
    world.emit("scout", {"player": player, "blocks": found}, world.allies[player])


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
    if not count:
        return
    others = tuple(piece for piece in pool if piece != unit)
    world.state.pools[player] = others + (unit,) * (pool.count(unit) + count)
    world.emit("pool", {"player": player, "unit": unit, "change": count}, (player,))

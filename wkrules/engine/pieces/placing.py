"""Blocks coming onto, crossing and leaving the map, and the battles that this starts and ends."""

from collections.abc import Container, Sequence
from typing import Any

from wkrules.documents import fold
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.limits import MAX_BLOCKS
from wkrules.engine.model.state import (
    ATTACKER,
    DEFENDER,
    DISBANDED,
    RESERVE,
    WAITING,
    Artifact,
    Battle,
    Block,
    State,
)
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.control import update_control

BATTLE_DURATIONS = ("round", "battle")


def store(world: World, block: Block) -> Block:
    """Store a block, and note whether it has an aura: its effects may have changed."""
    state = world.state
    state.blocks[block.name] = block
    world.unsettled.add(block.name)
    if world.rules.far_hooks:
        if bool(world.effects_of(block).far) != (block.name in state.aura_blocks):
            names = {*state.aura_blocks} ^ {block.name}
            state.aura_blocks = tuple(sorted(names, key=lambda name: state.blocks[name].serial))
    return block


def index_block(state: State, block: Block) -> None:
    hex_, blocks = block.hex, state.blocks
    there = state.at.get(hex_, ())
    if there and blocks[there[-1]].serial > block.serial:
        state.at[hex_] = tuple(sorted((*there, block.name), key=lambda name: blocks[name].serial))
    else:
        state.at[hex_] = (*there, block.name)
    present = state.occupants.get(hex_, ())
    if block.owner not in present:
        state.occupants[hex_] = (*present, block.owner)


def put(world: World, block: Block, hex_: str, entry: str | None = None) -> Block:
    """Stand a block in a hex. Among enemies it starts or joins a battle, coming from `entry`."""
    state = world.state
    is_new = block.name not in state.blocks
    if block.lodged and (is_new or hex_ != block.hex):
        block = block._replace(lodged=False)
    block = block.standing_at(hex_)
    if block.entry != entry:
        block = block._replace(entry=entry)
    if is_new:
        if len(state.blocks) >= MAX_BLOCKS:
            raise world.runaway(f"the map is past the limit of {MAX_BLOCKS:,} blocks")
        state.off_map.pop(block.name, None)
        store(world, block)
    state.blocks[block.name] = block
    if hex_ in state.battles or world.has_enemy(hex_, block.owner):
        _enter_battle(world, block, entry)
    index_block(state, block)
    if block.artifact:
        carried = state.artifacts[block.artifact]
        state.artifacts[carried.name] = carried._replace(hex=hex_, owner=block.owner)
    state.this_turn.arrived |= {block.name}
    update_control(world, hex_)
    return block


def passengers(world: World, block: Block) -> list[Block]:
    blocks, name = world.state.blocks, block.name
    return [blocks[n] for n in world.state.at.get(block.hex, ()) if blocks[n].carrier == name]


def tell_aside(
    world: World, block: Block, how: str, hex_: str, carrier: Block | None = None
) -> None:
    """Those who cannot see the block learn only what they could see: a move, or a reserve."""
    seen = world.witnesses(block)
    public = {"player": block.owner, "how": how, "origin": block.hex, "hex": hex_}
    named = carrier.name if carrier and world.witnesses(carrier) in (None, seen) else None
    shown = tuple(public) if hex_ != block.hex or how == RESERVE else ()
    world.emit("aside", {**public, "block": block.name, "carrier": named}, seen, shown)


def face(world: World, block: Block) -> dict[str, Any]:
    """What a battle shows of a block."""
    return {
        "block": block.name,
        "unit": block.unit,
        "player": block.owner,
        "steps": block.steps,
        "rating": str(stats.rating(world, block)),
    }


def show_if_fighting(world: World, name: str) -> None:
    """Everyone sees a block that comes into the fight after the line-up."""
    block = world.state.blocks.get(name)
    if block and block.hex == world.state.revealed and not block.aside:
        camp = world.state.battles[block.hex].camp(block.owner)
        world.emit("commit", {**face(world, block), "hex": block.hex, "camp": camp})
        announce(world, "commit", block, block.hex)


def relocate(
    world: World, block: Block, hex_: str, entry: str | None = None, *, carried: bool = False
) -> None:
    """Its passengers go too. Unless it is `carried`, it is no longer out of the fight."""
    origin = block.hex
    aboard = passengers(world, block) if len(world.state.at[origin]) > 1 else ()
    if block.aside and not carried:
        block = block._replace(aside=None, carrier=None)
    if origin == world.state.revealed:
        if block.conjured in BATTLE_DURATIONS:
            disband(world, block)
            return
        block = without_durations(world, block, BATTLE_DURATIONS)
    lift(world, block)
    block = put(world, block, hex_, entry)
    announce(world, "arrive", block, hex_, origin=origin)
    for other in aboard:
        tell_aside(world, other, "carried", hex_, block)
        relocate(world, other, hex_, entry, carried=True)
    if world.state.revealed:
        if origin == world.state.revealed:
            end_claims(world, block, BATTLE_DURATIONS)
        show_if_fighting(world, block.name)


def change_owner(world: World, block: Block, player: str, **told: Any) -> None:
    """Of a block on the map, or waiting. `told` is added to the event."""
    waits, seen = block.status == WAITING, world.witnesses(block)
    data = {"player": player, "former": block.owner, "hex": None if waits else block.hex, **told}
    audience = seen and (*seen, *world.allies[player])
    world.emit("convert", {**data, "block": block.name}, audience, tuple(data))
    if waits:
        world.state.off_map[block.name] = block._replace(owner=player)
        if item := artifact_brought(world, block):
            world.state.artifacts[item.name] = item._replace(owner=player)
        return
    world.unsettled.update(other.name for other in (block, *passengers(world, block)))
    _unindex_block(world.state, block)
    put(world, block._replace(owner=player), block.hex)
    _after_leaving(world, block.hex)


def set_claims(world: World, block: Block, claims: Sequence[tuple[str, str]], **told: Any) -> None:
    """The block is the last claimant's."""
    block = block._replace(claims=tuple(claims) if claims[1:] else ())
    if block.owner != claims[-1][0]:
        change_owner(world, block, claims[-1][0], **told)
    elif block.status == WAITING:
        world.state.off_map[block.name] = block
    else:
        world.state.blocks[block.name] = block


def end_claims(world: World, block: Block, ended: Container[str]) -> None:
    """A block that was converted for one of these durations goes back."""
    if block.claims:
        set_claims(world, block, [one for one in block.claims if one[1] not in ended], back=True)


def lift(world: World, block: Block) -> None:
    """Take a block out of its hex. It must be put down or retired next."""
    _unindex_block(world.state, block)
    _after_leaving(world, block.hex)


def _unindex_block(state: State, block: Block) -> None:
    hex_ = block.hex
    there, present = state.at[hex_], state.occupants[hex_]
    if len(there) > 1:
        at = there.index(block.name)
        left = state.at[hex_] = there[:at] + there[at + 1 :]
        if len(present) > 1 and all(state.blocks[name].owner != block.owner for name in left):
            state.occupants[hex_] = tuple([player for player in present if player != block.owner])
    else:
        del state.at[hex_], state.occupants[hex_]


def _after_leaving(world: World, hex_: str) -> None:
    state = world.state
    if hex_ in state.battles and hex_ != state.battle and not is_shared(world, hex_):
        close_battle(world, hex_)
    update_control(world, hex_)


def is_shared(world: World, hex_: str) -> bool:
    present = world.state.occupants.get(hex_)
    return bool(present and world.has_enemy(hex_, present[0]))


def open_battle(world: World, hex_: str, defender: str) -> None:
    """Between enemies who find themselves in one hex. A third side will be asked for its camp."""
    present, allies = world.state.occupants[hex_], world.allies[defender]
    camps = tuple((player, DEFENDER if player in allies else ATTACKER) for player in present)
    starter = next(player for player in present if player not in allies)
    world.state.battles[hex_] = Battle(starter, camps)
    placed = {world.side[defender], world.side[starter]}
    third = {world.side[p]: p for p in reversed(present) if world.side[p] not in placed}
    world.newcomers += tuple((player, hex_) for player in third.values())


def close_battle(world: World, hex_: str) -> None:
    del world.state.battles[hex_]
    for block in world.blocks_at(hex_):
        if block.entry:
            world.state.blocks[block.name] = block._replace(entry=None)
    free_artifacts(world, "lost", hex_)


def free_artifacts(world: World, barred: str, hex_: str | None = None) -> None:
    artifacts = world.state.artifacts
    for artifact in artifacts.values():
        if artifact.barred == barred and hex_ in (None, artifact.hex):
            artifacts[artifact.name] = artifact._replace(barred=None)


def ally_camp(world: World, battle: Battle, player: str) -> str | None:
    """The camp that a player already has, or takes from an ally (rule move.sides)."""
    side = world.side
    return next((camp for other, camp in battle.camps if side[other] == side[player]), None)


def _enter_battle(world: World, block: Block, entry: str | None) -> None:
    state, player = world.state, block.owner
    battle = state.battles.get(block.hex) or Battle(
        player, tuple((other, DEFENDER) for other in state.occupants[block.hex])
    )
    if battle.camp(player) is None:
        camp = ally_camp(world, battle, player)
        if camp is None and block.hex in state.battles and not battle.keeper:
            world.newcomers += ((player, block.hex),)
        battle = battle._replace(camps=(*battle.camps, (player, camp or ATTACKER)))
    if entry:
        battle = battle._replace(entries=(*battle.entries, (entry, player)))
    state.battles[block.hex] = battle


def without_durations(world: World, block: Block, ended: Container[str]) -> Block:
    """Strip what a block had only for a time."""
    if not (block.grants or block.scouted or block.wielding):
        return block
    grants = tuple(grant for grant in block.grants if grant.lasts not in ended)
    scouted = tuple(seen for seen in block.scouted if seen[1] not in ended)
    return store(world, block._replace(grants=grants, scouted=scouted, wielding=None))


def within_maximum(world: World, block: Block) -> Block:
    """Take steps from a block whose maximum has fallen (rule build.steps)."""
    most = stats.max_steps(world, block)
    if block.steps <= most:
        return block
    report_steps(world, block, most - block.steps)
    return store(world, block._replace(steps=most))


def report_steps(world: World, block: Block, change: int) -> None:
    data = {"player": block.owner, "block": block.name, "change": change}
    world.emit("steps", {**data, "steps": block.steps + change}, world.witnesses(block))


def new_name(world: World, player: str, piece: str) -> str:
    """`OWNER-UNIT-N`, with the lowest number that has not been used."""
    stem, number = f"{player}-{piece.rpartition('.')[2]}-", 1
    blocks, off_map, artifacts = world.state.blocks, world.state.off_map, world.state.artifacts
    while (name := f"{stem}{number}") in blocks or name in artifacts or name in off_map:
        number += 1
    return name


def is_taken(world: World, name: str) -> bool:
    state = world.state
    names = (*state.blocks, *state.off_map, *state.artifacts, *world.side, *world.side.values())
    return fold(name) in map(fold, names)


def new_block(world: World, unit: str, player: str, steps: int, name: str | None = None) -> Block:
    serial = len(world.state.blocks) + len(world.state.off_map)
    return Block(name or new_name(world, player, unit), unit, player, "", steps, serial)


def artifact_brought(world: World, block: Block) -> Artifact | None:
    """What a block that has yet to come on will bring with it."""
    arrival = world.config.arrivals.get(block.name)
    item = world.state.artifacts.get(arrival.artifact or "") if arrival else None
    return item if item and item.hex == "" else None


def bring_on(world: World, block: Block, hex_: str, kind: str = "appear", **data: Any) -> Block:
    """A new or waiting block comes onto the map. Others learn only whose it is, and where."""
    data = {"player": block.owner, "hex": hex_, **data, "block": block.name, "unit": block.unit}
    public = ("player", "hex", "how") if "how" in data else ("player", "hex")
    witnesses = world.witnesses(block.standing_at(hex_))
    world.emit(kind, {**data, "steps": block.steps}, witnesses, public)
    if item := artifact_brought(world, block):
        world.state.artifacts[item.name] = item._replace(carrier=block.name)
        block = block._replace(artifact=item.name)
    block = put(world, block, hex_)
    announce(world, "arrive", block, hex_, origin=None)
    return block


def take_from_pool(world: World, player: str, piece: str) -> None:
    pool = list(world.state.pools[player])
    pool.remove(piece)
    world.state.pools[player] = tuple(pool)


def return_to_pool(world: World, block: Block) -> None:
    """Unless it came from no pool, or never returns (rule build.pool)."""
    if not block.conjured and about(world, "returns_to_pool", True, block):
        world.state.pools[block.true_owner] += (block.unit,)


def take_off(world: World, block: Block) -> None:
    """Move a block to `off_map`, with the status that it is given."""
    state = world.state
    world.unsettled.update(other.name for other in passengers(world, block))
    del state.blocks[block.name]
    if block.aside:
        block = block._replace(aside=None, carrier=None)
    state.off_map[block.name] = block
    if block.name in state.aura_blocks:
        state.aura_blocks = tuple(name for name in state.aura_blocks if name != block.name)
    lift(world, block)


def remove_block(world: World, block: Block, status: str) -> None:
    """A block on the map, or waiting, is gone for good. It counts as its true owner's loss."""
    return_to_pool(world, block)
    gone = block._replace(steps=0, status=status, artifact=None)
    if block.status == WAITING:
        world.state.off_map[block.name] = gone
    else:
        take_off(world, gone)
    if block.claims:
        gone = world.state.off_map[block.name]
        world.state.off_map[block.name] = gone._replace(owner=block.true_owner, claims=())


def drop_artifact(world: World, block: Block, *, lost: bool = False) -> None:
    """A block's artifact is left lying in its hex."""
    assert block.artifact
    state = world.state
    battle = state.battles.get(block.hex)
    barred = (
        "lost" if battle and not battle.keeper else "dropped" if state.phase == "move" else None
    )
    artifact = state.artifacts[block.artifact]._replace(carrier=None, barred=barred)
    state.artifacts[artifact.name] = artifact
    store(world, block._replace(artifact=None))
    data = {"artifact": artifact.name, "kind": artifact.kind, "hex": block.hex}
    world.emit("drop", {**data, "steps": artifact.steps, "lost": lost})


def disband(world: World, block: Block) -> None:
    """Take a block off the map without eliminating or revealing it."""
    announce(world, "disband", block, block.hex)
    data = {"player": block.owner, "hex": block.hex, "block": block.name, "unit": block.unit}
    world.emit("disband", data, world.witnesses(block), ("player", "hex"))
    if block.artifact:
        drop_artifact(world, block)
    remove_block(world, world.state.blocks[block.name], DISBANDED)
